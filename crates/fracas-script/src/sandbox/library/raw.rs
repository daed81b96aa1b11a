//! The functions that pass a table's metatable by, which must not show that a table is a partial copy.

use super::{pass_on, replace, within};
use crate::bridge::table_cache::partial;
use crate::vm::{Lua, Slot};
use fracas_core::Result;

pub(super) const REPLACED: &[&str] = &["getmetatable", "rawget", "rawset"];

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    replace(
        lua,
        globals,
        &[(c"getmetatable", get_metatable), (c"ipairs", ipairs), (c"rawget", one_entry), (c"rawset", one_entry)],
    );
    within(lua, globals, c"table", |table| replace(lua, table, &[(c"freeze", freeze)]));
}

fn get_metatable(lua: Lua<'_>) -> Result<i32> {
    if partial::is_partial(lua, 1) {
        lua.push_nil();
        return Ok(1);
    }
    pass_on(lua, 0.0)
}

fn ipairs(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    partial::complete(lua, 1)?;
    lua.push_capture(1);
    lua.push_copy(1);
    lua.call(1, 3);
    Ok(3)
}

fn one_entry(lua: Lua<'_>) -> Result<i32> {
    if lua.top() >= 2 {
        partial::bring(lua, 1, 2)?;
    }
    pass_on(lua, 0.0)
}

fn freeze(lua: Lua<'_>) -> Result<i32> {
    partial::complete(lua, 1)?;
    pass_on(lua, 0.0)
}
