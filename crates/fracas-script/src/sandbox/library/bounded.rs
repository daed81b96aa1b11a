//! Luau's own functions, with their arguments bounded and their work charged.
//!
//! They turn numbers into integers with a cast, and processors disagree on one that does not fit.

use super::list::{count_entries, length};
use super::{made_list, made_text, pass_on, replace, within};
use crate::bridge::held;
use crate::bridge::runtime::spend;
use crate::bridge::table_cache::partial;
use crate::vm::{Lua, Native, Slot, Type};
use fracas_core::Result;
use std::ffi::CStr;

pub(super) const REPLACED: &[&str] = &[
    "string.sub",
    "string.char",
    "math.ldexp",
    "bit32.arshift",
    "bit32.band",
    "bit32.bnot",
    "bit32.bor",
    "bit32.btest",
    "bit32.bxor",
    "bit32.byteswap",
    "bit32.countlz",
    "bit32.countrz",
    "bit32.extract",
    "bit32.lrotate",
    "bit32.lshift",
    "bit32.replace",
    "bit32.rrotate",
    "bit32.rshift",
];

/// Beyond any string or list, and two of them can be added.
const FURTHEST: f64 = ((1 << 30) - 1) as f64;

const GLOBAL: &[(&CStr, Native)] =
    &[(c"select", |lua| with_places(lua, 1..=1, 0.0)), (c"tonumber", |lua| with_places(lua, 2..=2, text_length(lua)))];

const STRING: &[(&CStr, Native)] = &[
    (c"byte", |lua| by_results(lua, 2..=3)),
    (c"char", |lua| with_places(lua, 1..=lua.top(), lua.top().into())),
    (c"find", find_text),
    (c"gmatch", match_all),
    (c"gsub", |lua| made_text(lua, with_places(lua, 4..=4, text_length(lua))?)),
    (c"lower", whole_text),
    (c"match", match_text),
    (c"pack", pack),
    (c"packsize", |lua| pass_on(lua, text_length(lua))),
    (c"rep", repeat),
    (c"reverse", whole_text),
    (c"split", split),
    (c"sub", sub),
    (c"unpack", |lua| with_places(lua, 3..=3, text_length(lua))),
    (c"upper", whole_text),
];

const UTF8: &[(&CStr, Native)] = &[
    (c"char", |lua| with_places(lua, 1..=lua.top(), lua.top().into())),
    (c"codepoint", |lua| by_results(lua, 2..=3)),
    (c"len", |lua| with_places(lua, 2..=3, span(lua))),
    (c"offset", |lua| with_places(lua, 2..=3, lua.number_argument(2).abs().min(text_length(lua)))),
];

const TABLE: &[(&CStr, Native)] = &[
    (c"clear", whole_table),
    (c"clone", clone),
    (c"create", create),
    (c"find", find),
    (c"maxn", whole_table),
    (c"move", move_items),
];

const MATH: &[(&CStr, Native)] = &[(c"ldexp", |lua| with_places(lua, 2..=2, 0.0)), (c"noise", noise)];

const BIT32: &[(&CStr, Native)] = &[
    (c"arshift", |lua| with_bits(lua, 1)),
    (c"band", |lua| with_bits(lua, lua.top())),
    (c"bnot", |lua| with_bits(lua, 1)),
    (c"bor", |lua| with_bits(lua, lua.top())),
    (c"btest", |lua| with_bits(lua, lua.top())),
    (c"bxor", |lua| with_bits(lua, lua.top())),
    (c"byteswap", |lua| with_bits(lua, 1)),
    (c"countlz", |lua| with_bits(lua, 1)),
    (c"countrz", |lua| with_bits(lua, 1)),
    (c"extract", |lua| with_bits(lua, 1)),
    (c"lrotate", rotate),
    (c"lshift", |lua| with_bits(lua, 1)),
    (c"replace", |lua| with_bits(lua, 2)),
    (c"rrotate", rotate),
    (c"rshift", |lua| with_bits(lua, 1)),
];

pub(super) fn install(lua: Lua<'_>, globals: Slot) {
    replace(lua, globals, GLOBAL);
    for (library, natives) in
        [(c"string", STRING), (c"utf8", UTF8), (c"table", TABLE), (c"math", MATH), (c"bit32", BIT32)]
    {
        within(lua, globals, library, |table| replace(lua, table, natives));
    }
}

/// Changes an argument that is a number, or reads as one.
#[inline]
pub(super) fn adjust(lua: Lua<'_>, slot: Slot, change: impl FnOnce(f64) -> f64) {
    let Some(number) = lua.to_number(slot) else { return };
    let changed = change(number);
    if changed.to_bits() != number.to_bits() {
        lua.push_number(changed);
        lua.replace(slot);
    }
}

/// A place or a count that is too large is taken as very large, and NaN as 0.
pub(super) fn place(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-FURTHEST, FURTHEST) }
}

/// The nearest number that 64 bits hold, with a sign.
pub(super) fn signed(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(i64::MIN as f64, (i64::MAX as f64).next_down()) }
}

fn with_places(lua: Lua<'_>, slots: impl IntoIterator<Item = Slot>, items: f64) -> Result<i32> {
    for slot in slots {
        adjust(lua, slot, place);
    }
    pass_on(lua, items)
}

/// For one whose work is in the values that it gives.
fn by_results(lua: Lua<'_>, slots: impl IntoIterator<Item = Slot>) -> Result<i32> {
    let count = with_places(lua, slots, 0.0)?;
    spend(lua, count as usize / super::ITEMS_PER_STEP).map(|()| count)
}

pub(super) fn text_length(lua: Lua<'_>) -> f64 {
    lua.text_length(1) as f64
}

/// The place in the text that an argument stands for, where one below 0 counts from the end.
fn place_in_text(lua: Lua<'_>, slot: Slot, usual: f64) -> f64 {
    let given = lua.to_number(slot).unwrap_or(usual);
    let length = text_length(lua);
    place(if given < 0.0 { length + given } else { given }).clamp(0.0, length)
}

fn span(lua: Lua<'_>) -> f64 {
    place_in_text(lua, 3, -1.0) - place_in_text(lua, 2, 1.0)
}

/// Charged by how far it looked, so that a loop through a text costs as much as the text.
fn find_text(lua: Lua<'_>) -> Result<i32> {
    let start = place_in_text(lua, 3, 1.0);
    let is_anchored = !lua.is_truthy(4) && lua.with_bytes(2, |pattern| pattern.starts_with(b"^")) == Some(true);
    let if_missing = if is_anchored { start } else { text_length(lua) };
    let count = with_places(lua, 3..=3, 0.0)?;
    let end = if count >= 2 { lua.number(1 - count) } else { if_missing };
    spend(lua, (end - start) as usize / super::ITEMS_PER_STEP).map(|()| count)
}

/// Luau counts a step for each place that it tries, but not for the length of a match.
fn match_text(lua: Lua<'_>) -> Result<i32> {
    let count = with_places(lua, 3..=3, 0.0)?;
    let captured: usize = (-count..0).filter_map(|slot| lua.with_bytes(slot, <[u8]>::len)).sum();
    spend(lua, captured / super::ITEMS_PER_STEP)?;
    held::note_made(lua, captured).map(|()| count)
}

/// Paid for at the start, since its iterator is Luau's own.
fn match_all(lua: Lua<'_>) -> Result<i32> {
    held::note_made(lua, lua.text_length(1))?;
    pass_on(lua, text_length(lua))
}

fn whole_text(lua: Lua<'_>) -> Result<i32> {
    made_text(lua, pass_on(lua, text_length(lua))?)
}

fn repeat(lua: Lua<'_>) -> Result<i32> {
    let bytes = text_length(lua).max(1.0) * lua.number_argument(2);
    made_text(lua, with_places(lua, 2..=2, bytes / 16.0)?)
}

fn sub(lua: Lua<'_>) -> Result<i32> {
    with_places(lua, 2..=3, 0.0)?;
    spend(lua, lua.text_length(-1) / 128)?;
    made_text(lua, 1)
}

fn split(lua: Lua<'_>) -> Result<i32> {
    pass_on(lua, text_length(lua))?;
    let pieces = length(lua, lua.top());
    spend(lua, pieces)?;
    held::note_made(lua, lua.text_length(1))?;
    made_list(lua, pieces as f64, 1)
}

/// NaN has a sign, which processors do not agree on either.
pub(crate) fn plain_nan(number: f64) -> f64 {
    if number.is_nan() { f64::NAN } else { number }
}

fn pack(lua: Lua<'_>) -> Result<i32> {
    let format = lua.display(1);
    let mut letters = format.bytes().filter(u8::is_ascii_alphabetic);
    let mut slot = 1;
    while let Some(letter) = letters.next().filter(|_| slot < lua.top()) {
        match letter {
            b'x' => continue,
            // The letter after it is an alignment.
            b'X' => {
                letters.next();
                continue;
            }
            b'c' | b's' | b'z' => {}
            b'f' | b'd' | b'n' => adjust(lua, slot + 1, plain_nan),
            _ => adjust(lua, slot + 1, signed),
        }
        slot += 1;
    }
    pass_on(lua, text_length(lua))?;
    spend(lua, lua.text_length(-1) / super::ITEMS_PER_STEP)?;
    made_text(lua, 1)
}

/// How many entries the table at 1 has, once all of them are there.
fn count_whole_table(lua: Lua<'_>) -> Result<f64> {
    lua.require_table(1);
    partial::complete(lua, 1)?;
    Ok(count_entries(lua, 1) as f64)
}

fn whole_table(lua: Lua<'_>) -> Result<i32> {
    pass_on(lua, count_whole_table(lua)?)
}

fn clone(lua: Lua<'_>) -> Result<i32> {
    let count = count_whole_table(lua)?;
    made_list(lua, count, pass_on(lua, count)?)
}

fn create(lua: Lua<'_>) -> Result<i32> {
    // Empty room weighs nothing, so a list that is not filled gets none. It grows as any other.
    if lua.type_of(2) == Type::Nil {
        adjust(lua, 1, |count| place(count).min(0.0));
    }
    let count = lua.number_argument(1);
    made_list(lua, count, with_places(lua, 1..=1, count)?)
}

fn move_items(lua: Lua<'_>) -> Result<i32> {
    partial::complete(lua, 1)?;
    partial::complete(lua, 5)?;
    let count = lua.number_argument(3) - lua.number_argument(2);
    made_list(lua, count, with_places(lua, 2..=4, count)?)
}

fn find(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    partial::complete(lua, 1)?;
    with_places(lua, 3..=3, 0.0)?;
    let looked_at = lua.to_number(-1).map_or_else(|| length(lua, 1), |place| place as usize);
    spend(lua, looked_at / super::ITEMS_PER_STEP).map(|()| 1)
}

/// It repeats every 256, and in single precision any larger number than these is a multiple of that.
fn noise(lua: Lua<'_>) -> Result<i32> {
    for slot in 1..=3 {
        adjust(lua, slot, |number| if (number as f32).abs() >= i32::MAX as f32 { number * 0.0 } else { number });
    }
    pass_on(lua, 0.0)
}

fn wrapped(number: f64, modulus: f64) -> f64 {
    match number {
        _ if (0.0..modulus).contains(&number) => number,
        _ if number.is_finite() => number.trunc().rem_euclid(modulus),
        _ => 0.0,
    }
}

/// The first `count` arguments are taken modulo 2^32, and the rest are places.
fn with_bits(lua: Lua<'_>, count: Slot) -> Result<i32> {
    for slot in 1..=count {
        adjust(lua, slot, |number| wrapped(number, 4_294_967_296.0));
    }
    with_places(lua, count + 1..=lua.top(), lua.top().into())
}

fn rotate(lua: Lua<'_>) -> Result<i32> {
    adjust(lua, 2, |number| wrapped(number, 32.0));
    with_bits(lua, 1)
}
