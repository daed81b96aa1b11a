//! Whether a script has changed a table, found without copying it.

use crate::vm::{Lua, Slot, Type};
use fracas_core::{Table, Value};
use smallvec::SmallVec;

/// Numbers that have changed, each by its place among a table's entries.
pub(crate) type Numbers = SmallVec<[(usize, f64); 8]>;

/// Whether a table differs from what is known only by finite numbers of its own, which it lists. Most that a hook opens do.
#[inline]
pub(crate) fn differs_by_numbers(lua: Lua<'_>, slot: Slot, known: &Table, numbers: &mut Numbers) -> bool {
    has_keys_of(lua, slot, known, |place, known| match lua.type_of(-1) {
        Type::Number => {
            let number = lua.number(-1);
            if known.as_number() != Some(number) {
                numbers.push((place, number));
            }
            number.is_finite()
        }
        _ => is_unchanged(lua, known),
    })
}

/// Compares the value on top, without copying it.
fn is_unchanged(lua: Lua<'_>, known: &Value) -> bool {
    match (lua.type_of(-1), known) {
        (Type::Number, Value::Number(number)) => lua.number(-1) == *number,
        (Type::Text, Value::Text(text)) => lua.with_bytes(-1, |bytes| bytes == text.as_bytes()) == Some(true),
        (Type::Bool, Value::Bool(value)) => lua.is_truthy(-1) == *value,
        (Type::Vector, Value::Vector(parts)) => lua.vector_argument(-1) == *parts,
        (Type::Handle, Value::Id(id)) => lua.handle(-1) == Some(*id),
        (Type::Table, Value::Table(table)) => has_keys_of(lua, lua.top(), table, |_, known| is_unchanged(lua, known)),
        _ => false,
    }
}

/// `fits` is asked about each value while that is on top, with the place and the value that are known for its key.
#[inline]
fn has_keys_of(lua: Lua<'_>, slot: Slot, known: &Table, mut fits: impl FnMut(usize, &Value) -> bool) -> bool {
    let (list, keyed, mut cursor, mut count) = (known.list(), known.keyed(), 0, 0);
    let named = |name: &[u8]| {
        let order = |(key, _): &(Value, Value)| match key {
            Value::Text(text) => text.as_bytes().cmp(name),
            key => key.key_order(&"".into()),
        };
        keyed.binary_search_by(order).ok().map(|place| (list.len() + place, &keyed[place].1))
    };
    let other = |wanted: Value| {
        let place = keyed.binary_search_by(|(key, _)| key.key_order(&wanted)).ok()?;
        Some((list.len() + place, &keyed[place].1))
    };
    let listed = |key: f64| {
        let place = (key as usize).checked_sub(1).filter(|place| (place + 1) as f64 == key)?;
        Some((place, list.get(place)?))
    };
    lua.reserve(2);
    if crate::convert::has_metatable(lua, slot) {
        return false;
    }
    while let Some(next) = lua.next_entry(slot, cursor) {
        let entry = match lua.type_of(-2) {
            Type::Number => {
                let key = lua.number(-2);
                listed(key).or_else(|| other(key.into()))
            }
            Type::Handle => other(lua.handle(-2).into()),
            _ => lua.with_bytes(-2, named).flatten(),
        };
        let goes_on = entry.is_some_and(|(place, known)| fits(place, known));
        lua.pop(2);
        if !goes_on {
            return false;
        }
        (cursor, count) = (next, count + 1);
    }
    count == list.len() + keyed.len()
}
