//! `expect`: what a test asserts with.

use crate::bridge::convert::read;
use crate::bridge::runtime::spend;
use crate::bridge::table_cache::partial;
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Error, Result};

const DEEPEST: u32 = 100;
const LONGEST_SHOWN: usize = 400;

pub(crate) fn install(lua: Lua<'_>, globals: Slot) {
    lua.push_table(0, 3);
    crate::sandbox::library::replace(lua, lua.top(), &[(c"equal", equal), (c"near", near), (c"fails", fails)]);
    lua.set_field(globals, c"expect");
}

fn show(lua: Lua<'_>, slot: Slot) -> String {
    let top = lua.top();
    let text = read(lua, slot).map_or_else(|_| format!("a {}", lua.display(slot)), |value| value.to_string());
    lua.set_top(top);
    text.char_indices().nth(LONGEST_SHOWN).map_or(text.clone(), |(end, _)| format!("{}...", &text[..end]))
}

/// Whether the values at two absolute slots are alike. Numbers and vectors may be `within` apart.
fn matches(lua: Lua<'_>, a: Slot, b: Slot, within: f64, depth: u32) -> Result<bool> {
    spend(lua, 1)?;
    match (lua.type_of(a), lua.type_of(b)) {
        _ if lua.are_same(a, b) => Ok(true),
        (Type::Number, Type::Number) => Ok((lua.number_argument(a) - lua.number_argument(b)).abs() <= within),
        (Type::Vector, Type::Vector) => {
            let gaps = lua
                .vector_argument(a)
                .into_iter()
                .zip(lua.vector_argument(b))
                .map(|(a, b)| f64::from(a) - f64::from(b));
            Ok(gaps.map(|gap| gap * gap).sum::<f64>().sqrt() <= within)
        }
        (Type::Table, Type::Table) if depth > DEEPEST => Err(Error::new("the tables are nested too deep to compare")),
        (Type::Table, Type::Table) => {
            partial::complete(lua, a)?;
            partial::complete(lua, b)?;
            let top = lua.top();
            let mut cursor = 0;
            while let Some(next) = lua.next_entry(a, cursor) {
                lua.push_copy(-2);
                lua.get(b);
                let is_alike = matches(lua, top + 2, top + 3, within, depth + 1)?;
                lua.set_top(top);
                if !is_alike {
                    return Ok(false);
                }
                cursor = next;
            }
            Ok(count(lua, a) == count(lua, b))
        }
        _ => Ok(false),
    }
}

fn count(lua: Lua<'_>, table: Slot) -> usize {
    std::iter::successors(Some(0), |&cursor| lua.next_entry(table, cursor).inspect(|_| lua.pop(2))).count()
}

fn equal(lua: Lua<'_>) -> Result<i32> {
    lua.set_top(2);
    if matches(lua, 1, 2, 0.0, 0)? {
        Ok(0)
    } else {
        Err(Error::new(format!("expected {}, but got {}", show(lua, 2), show(lua, 1))))
    }
}

fn near(lua: Lua<'_>) -> Result<i32> {
    lua.set_top(3);
    let within = if lua.type_of(3) == Type::Nil { 1e-6 } else { lua.number_argument(3) };
    if matches(lua, 1, 2, within, 0)? {
        Ok(0)
    } else {
        Err(Error::new(format!("expected {} within {within}, but got {}", show(lua, 2), show(lua, 1))))
    }
}

/// A hook that the function sets off cannot throw into it, so a new fault counts as failing too.
fn fails(lua: Lua<'_>) -> Result<i32> {
    lua.require_function(1);
    let wanted = if lua.type_of(2) == Type::Nil { String::new() } else { lua.display(2) };
    let (kept, counted) = lua.world(|world| Ok((world.faults().len(), world.fault_count())))?;
    lua.set_top(1);
    let called = lua.try_call(0, 0);
    // A table that the function left wrong is refused when it is stored.
    let thrown =
        lua.runtime().take_fatal().or(called.and_then(|()| crate::bridge::table_cache::request(lua, |_| Ok(()))).err());
    spend(lua, 1)?;
    let (faults, count) = lua.world(|world| {
        Ok((world.faults()[kept..].iter().map(ToString::to_string).collect::<Vec<_>>(), world.fault_count()))
    })?;
    let messages: Vec<String> = thrown.iter().map(ToString::to_string).chain(faults.iter().cloned()).collect();
    if faults.iter().any(|fault| fault.contains(&wanted)) {
        lua.runtime().testing.borrow_mut().faults_expected += count - counted;
    }
    match messages.first() {
        _ if messages.iter().any(|message| message.contains(&wanted)) => Ok(0),
        Some(other) => Err(Error::new(format!(
            "expected a failure that says \"{wanted}\", but it says: {}",
            other.lines().next().unwrap_or_default()
        ))),
        None => Err(Error::new("expected a failure, but there was none")),
    }
}
