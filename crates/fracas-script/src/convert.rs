//! Between Luau's values and the engine's.

use crate::runtime::Mode;
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Error, Function, Kind, Limits, Result, Table, Value};

/// Definitions are not `data`, and a big map or table of them may be far larger.
const MOST_WHILE_LOADING: usize = 5_000_000;
/// Room for the request that `data` comes in.
const SPARE_DEPTH: u32 = 8;
/// A string counts as one value more for each of these.
const BYTES_PER_VALUE: usize = 256;

#[inline]
pub(crate) fn push(lua: Lua<'_>, value: &Value) -> Result<()> {
    push_with(lua, value, false)
}

#[inline]
pub(crate) fn push_function(lua: Lua<'_>, function: Function) -> Result<()> {
    let stored = lua.runtime().functions.borrow().stored.get(function.index()).copied().flatten();
    lua.push_stored(stored.ok_or_else(|| Error::new("a function written in Rust cannot be read by a script"))?);
    Ok(())
}

#[inline(always)]
fn push_with(lua: Lua<'_>, value: &Value, is_frozen: bool) -> Result<()> {
    match value {
        Value::Number(number) => lua.push_number(*number),
        Value::Text(text) => lua.push_text(text),
        Value::Id(id) if id.kind() != Kind::Record => lua.push_handle(*id),
        _ => return push_other(lua, value, is_frozen),
    }
    Ok(())
}

fn push_other(lua: Lua<'_>, value: &Value, is_frozen: bool) -> Result<()> {
    match value {
        Value::Bool(value) => lua.push_bool(*value),
        Value::Vector(parts) => lua.push_vector(*parts),
        // An event or a bot's memory is a plain table to a script.
        Value::Id(id) => crate::opened::open(lua, *id, Kind::Record.member("data")?)?,
        Value::Function(function) => push_function(lua, *function)?,
        Value::Table(table) => push_table(lua, table, is_frozen)?,
        _ => lua.push_nil(),
    }
    Ok(())
}

pub(crate) fn push_table(lua: Lua<'_>, table: &Table, is_frozen: bool) -> Result<()> {
    lua.reserve(4);
    lua.push_table(table.list().len(), table.keyed().len());
    for (index, item) in table.list().iter().enumerate() {
        push_with(lua, item, is_frozen)?;
        lua.set_item(-2, index + 1);
    }
    for (key, value) in table.keyed().iter().filter(|(key, _)| !key.as_number().is_some_and(f64::is_nan)) {
        push_with(lua, key, is_frozen)?;
        push_with(lua, value, is_frozen)?;
        lua.set(-3);
    }
    if is_frozen {
        lua.freeze(-1);
    }
    Ok(())
}

#[inline]
pub(crate) fn read(lua: Lua<'_>, slot: Slot) -> Result<Value> {
    Reader::new(lua).read(slot, 0)
}

/// Also gives how many values it held.
#[inline]
pub(crate) fn read_counting(lua: Lua<'_>, slot: Slot) -> Result<(Value, usize)> {
    let mut reader = Reader::new(lua);
    reader.read(slot, 0).map(|value| (value, reader.count))
}

struct Reader<'a> {
    lua: Lua<'a>,
    count: usize,
}

impl Reader<'_> {
    fn new(lua: Lua<'_>) -> Reader<'_> {
        Reader { lua, count: 0 }
    }

    #[inline(always)]
    fn read(&mut self, slot: Slot, depth: u32) -> Result<Value> {
        match self.lua.type_of(slot) {
            Type::Nil => Ok(Value::Nil),
            Type::Number => Ok(self.lua.number(slot).into()),
            Type::Handle => Ok(self.lua.handle(slot).into()),
            other => self.read_as(other, slot, depth),
        }
    }

    #[inline(always)]
    fn read_text(&mut self, slot: Slot) -> Option<Result<Value>> {
        self.lua.with_bytes(slot, |bytes| {
            self.count += bytes.len() / BYTES_PER_VALUE;
            let text = std::str::from_utf8(bytes).map(Value::from);
            text.map_err(|_| Error::new("a string that is not UTF-8 cannot be given to the engine"))
        })
    }

    fn read_as(&mut self, kind: Type, slot: Slot, depth: u32) -> Result<Value> {
        let lua = self.lua;
        Ok(match kind {
            Type::Bool => lua.is_truthy(slot).into(),
            Type::Vector => Value::Vector(lua.vector_argument(slot)),
            Type::Text => self.read_text(slot).transpose()?.unwrap_or_default(),
            Type::Table => self.read_table(lua.absolute(slot), depth + 1)?.into(),
            Type::Function => crate::capture::function_at(lua, slot)?.into(),
            _ => return Err(Error::new(format!("a {} cannot be given to the engine", lua.display(slot)))),
        })
    }

    fn read_table(&mut self, table: Slot, depth: u32) -> Result<Table> {
        let (lua, runtime) = (self.lua, self.lua.runtime());
        let Limits { data_depth, data_values, .. } = *runtime.limits.borrow();
        if depth > data_depth + SPARE_DEPTH {
            return Err(Error::limit(
                format!("tables are nested more than {data_depth} deep: is there a cycle, where one holds itself?"),
                "data_depth",
            ));
        }
        let most = if runtime.mode.get() == Mode::Loading { MOST_WHILE_LOADING } else { data_values as usize + 256 };
        lua.reserve(4);
        let (mut entries, mut cursor) = (Vec::new(), 0);
        while let Some(next) = lua.next_entry(table, cursor) {
            let key = match self.read_text(-2) {
                Some(text) => text?,
                None if matches!(lua.type_of(-2), Type::Table | Type::Function) => {
                    let kind = lua.display(-2);
                    return Err(Error::new(format!("a {kind} cannot be a key in a table that the engine keeps")));
                }
                None => self.read(-2, depth)?,
            };
            let value = self
                .read(-1, depth)
                .map_err(|error| if error.is_limit() { error } else { error.under(key.clone()) })?;
            entries.push((key, value));
            (cursor, self.count) = (next, self.count + 1);
            if self.count > most {
                return Err(Error::limit(format!("a table holds more than {data_values} values"), "data_values"));
            }
            lua.pop(2);
        }
        Ok(entries.into())
    }
}
