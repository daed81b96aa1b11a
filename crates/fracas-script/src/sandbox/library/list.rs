//! The length of a list, and the functions that rest on it.
//!
//! Where a table has gaps, Luau's own length is whichever end its layout leads to, and that follows from when the
//! collector ran. This one follows from the keys alone.

use super::bounded::{adjust, place};
use super::{ITEMS_PER_STEP, made_list, made_text, pass_on, replace, within};
use crate::bridge::runtime::spend;
use crate::bridge::table_cache::partial;
use crate::vm::{Direct, Lua, Slot, TableView, Type};
use fracas_core::{Error, Result};

const LONGEST: usize = 1 << 30;
/// `unpack` looks across a gap of up to this many, so that `{ a, nil, c }` gives three values.
const WIDEST_GAP: usize = 8;
const FEW: i32 = 256;

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    lua.push_direct::<Length>(c"#");
    lua.set_field(globals, c"__fracas_length");
    replace(lua, globals, &[(c"rawlen", raw_length), (c"unpack", unpack)]);
    within(lua, globals, c"table", |table| {
        replace(
            lua,
            table,
            &[
                (c"concat", concat),
                (c"getn", raw_length),
                (c"insert", insert),
                (c"remove", remove),
                (c"sort", sort),
                (c"unpack", unpack),
            ],
        );
    });
}

/// `table` must not count from the top.
#[inline]
pub(super) fn length(lua: Lua<'_>, table: Slot) -> usize {
    let of_array = |table: TableView<'_>| table.item_test().filter(|_| table.metatable().is_none()).map(end_of_list);
    if let Some(length) = lua.inspect_table(table, of_array).flatten() {
        return length;
    }
    if partial::is_partial(lua, table) {
        return end_of_list(|index| lua.has_item(table, index) || partial::has_item_to_come(lua, table, index));
    }
    end_of_list(|index| lua.has_item(table, index))
}

/// A place with an item and none after it: found by doubling, and then by halving.
#[inline]
fn end_of_list(has_item: impl Fn(usize) -> bool) -> usize {
    let mut filled = 0;
    let mut empty = 1;
    while empty < LONGEST && has_item(empty) {
        filled = empty;
        empty *= 2;
    }
    while empty - filled > 1 {
        let middle = filled.midpoint(empty);
        if has_item(middle) {
            filled = middle;
        } else {
            empty = middle;
        }
    }
    filled
}

pub(super) fn count_entries(lua: Lua<'_>, table: Slot) -> usize {
    lua.inspect_table(table, |table| table.count(lua.memory())).unwrap_or(0)
}

/// Every `#` is compiled as a call of this.
struct Length;

impl Direct for Length {
    #[inline]
    fn call(lua: Lua<'_>) -> Result<i32> {
        if lua.type_of(1) != Type::Table || !lua.push_metafield(1, c"__len") {
            return raw_length(lua);
        }
        lua.push_copy(1);
        lua.call(1, 1);
        if lua.type_of(-1) == Type::Number { Ok(1) } else { Err(Error::new("'__len' must return a number")) }
    }
}

#[inline]
fn raw_length(lua: Lua<'_>) -> Result<i32> {
    let length = match lua.type_of(1) {
        Type::Table => length(lua, 1),
        Type::Text => lua.text_length(1),
        _ if lua.top() == 0 => return Err(Error::new("attempt to get length of a nil value")),
        _ => return Err(Error::new(format!("attempt to get length of a {} value", lua.display(1)))),
    };
    lua.push_number(length as f64);
    Ok(1)
}

fn insert(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    let end = length(lua, 1) + 1;
    match lua.top() {
        2 => lua.set_item(1, end),
        3 => {
            partial::complete(lua, 1)?;
            let at = place(lua.number_argument(2)).trunc();
            if at >= 1.0 {
                spend(lua, end.saturating_sub(at as usize) / ITEMS_PER_STEP)?;
                for index in (at as usize..end).rev() {
                    lua.get_item(1, index);
                    lua.set_item(1, index + 1);
                }
            }
            lua.push_number(at);
            lua.insert(-2);
            lua.set(1);
        }
        _ => return Err(Error::new("wrong number of arguments to 'insert'")),
    }
    Ok(0)
}

fn remove(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    let last = length(lua, 1);
    let at = if lua.type_of(2) == Type::Nil { last } else { lua.number_argument(2) as usize };
    if !(1..=last).contains(&at) {
        return Ok(0);
    }
    spend(lua, (last - at) / ITEMS_PER_STEP)?;
    if at == last {
        lua.push_number(last as f64);
        partial::bring(lua, 1, lua.top())?;
    } else {
        partial::complete(lua, 1)?;
    }
    lua.get_item(1, at);
    for index in at..last {
        lua.get_item(1, index + 1);
        lua.set_item(1, index);
    }
    lua.push_nil();
    lua.set_item(1, last);
    Ok(1)
}

/// Writes out the range that the arguments at `first` and after it leave open, and gives how many items it spans.
fn fix_range(lua: Lua<'_>, first: Slot, usual_end: impl FnOnce() -> usize) -> f64 {
    lua.require_table(1);
    lua.set_top(first + 1);
    if lua.type_of(first + 1) == Type::Nil {
        lua.push_number(usual_end() as f64);
        lua.replace(first + 1);
    }
    adjust(lua, first, place);
    adjust(lua, first + 1, place);
    lua.number_argument(first + 1) - lua.to_number(first).unwrap_or(1.0) + 1.0
}

/// Copies the items of a partial copy that lie between the arguments at `first` and after it, or all unless they are few.
fn bring_range(lua: Lua<'_>, first: Slot) -> Result<()> {
    let range =
        lua.to_number(first).zip(lua.to_number(first + 1)).map(|(from, to)| place(from) as i32..=place(to) as i32);
    let Some(range) = range.filter(|range| range.end() - range.start() < FEW && partial::is_partial(lua, 1)) else {
        return partial::complete(lua, 1);
    };
    for index in range {
        lua.push_number(index.into());
        partial::bring(lua, 1, lua.top())?;
        lua.pop(1);
    }
    Ok(())
}

fn unpack(lua: Lua<'_>) -> Result<i32> {
    bring_range(lua, 2)?;
    let across_gaps = || {
        let mut last = length(lua, 1);
        while let Some(next) = (last + 1..=last + 1 + WIDEST_GAP).rfind(|index| lua.has_item(1, *index)) {
            last = next;
        }
        last
    };
    let count = pass_on(lua, fix_range(lua, 2, across_gaps) / 2.0)?;
    made_list(lua, count.into(), count)
}

fn concat(lua: Lua<'_>) -> Result<i32> {
    bring_range(lua, 3)?;
    // Numbers are printed on the way, which is slow.
    made_text(lua, pass_on(lua, fix_range(lua, 3, || length(lua, 1)) * ITEMS_PER_STEP as f64)?)
}

/// Sorts a copy, whose layout is known, and writes that back.
fn sort(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    lua.set_top(2);
    partial::complete(lua, 1)?;
    let count = length(lua, 1);
    spend(lua, count * (count.max(1).ilog2() as usize + 1) / 4)?;
    lua.push_table(count, 0);
    for index in 1..=count {
        if !lua.get_item(1, index) {
            return Err(Error::new(format!("a list with a gap at {index} cannot be sorted")));
        }
        lua.set_item(3, index);
    }
    lua.push_capture(1);
    lua.push_copy(3);
    lua.push_copy(2);
    lua.call(2, 0);
    for index in 1..=count {
        lua.get_item(3, index);
        lua.set_item(1, index);
    }
    Ok(0)
}
