//! Values as text, with no address and nothing that depends on the processor.

use super::bounded::{adjust, place, plain_nan, signed, text_length};
use super::{made_text, pass_on, replace, within};
use crate::bridge::runtime::spend;
use crate::vm::{Lua, Slot, Type};
use fracas_core::Result;
use std::io::Write;

/// Printing a number takes as long as this many steps.
const STEPS_PER_NUMBER: usize = 4;

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    replace(lua, globals, &[(c"tostring", to_text), (c"print", print), (c"__fracas_made", |lua| made_text(lua, 1))]);
    within(lua, globals, c"string", |table| replace(lua, table, &[(c"format", format)]));
}

/// Luau would print its address.
fn hide_address(lua: Lua<'_>, slot: Slot) {
    if !matches!(lua.type_of(slot), Type::Table | Type::Function | Type::Other) {
        return;
    }
    if lua.push_metafield(slot, c"__tostring") {
        return lua.pop(1);
    }
    lua.push_text(&lua.display(slot));
    lua.replace(slot);
}

fn to_text(lua: Lua<'_>) -> Result<i32> {
    lua.set_top(1);
    hide_address(lua, 1);
    lua.push_as_text(1);
    Ok(1)
}

/// The letter of each `%` that takes a value.
fn conversions(format: &[u8]) -> smallvec::SmallVec<[u8; 8]> {
    let mut letters = smallvec::SmallVec::new();
    let mut bytes = format.iter().copied();
    while bytes.any(|byte| byte == b'%') {
        let letter = bytes.find(|byte| !b"-+ #0123456789.".contains(byte));
        letters.extend(letter.filter(|letter| *letter != b'%'));
    }
    letters
}

/// Interpolated strings come here too.
fn format(lua: Lua<'_>) -> Result<i32> {
    let letters = lua.with_bytes(1, conversions).unwrap_or_default();
    for (slot, letter) in (2..=lua.top()).zip(letters) {
        hide_address(lua, slot);
        match letter {
            b'c' => adjust(lua, slot, place),
            b'd' | b'i' => adjust(lua, slot, signed),
            b'o' | b'u' | b'x' | b'X' => adjust(lua, slot, |number| match number > 0.0 {
                true => number.min((u64::MAX as f64).next_down()),
                false => signed(number),
            }),
            b'e' | b'E' | b'f' | b'g' | b'G' => adjust(lua, slot, plain_nan),
            _ => {}
        }
    }
    spend(lua, (lua.top() - 1).max(0) as usize * STEPS_PER_NUMBER)?;
    pass_on(lua, text_length(lua))?;
    spend(lua, lua.text_length(-1) / 64)?;
    made_text(lua, 1)
}

fn print(lua: Lua<'_>) -> Result<i32> {
    let show = |slot| match crate::bridge::convert::read(lua, slot) {
        Ok(value) if lua.type_of(slot) != Type::Text => value.to_string(),
        _ => lua.display(slot),
    };
    let line = (1..=lua.top()).map(show).collect::<Vec<_>>().join("\t");
    // Dear, so that an endless loop does not flood the terminal first.
    spend(lua, 1000 + line.len())?;
    // A reader that has gone away is no fault of the pack's.
    _ = writeln!(std::io::stderr(), "{}", crate::printable(&line));
    Ok(0)
}
