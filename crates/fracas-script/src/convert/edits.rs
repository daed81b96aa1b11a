//! What a script has changed in a table, found without copying the rest.

use super::read::{FirstError, Reader, placed};
use super::{BYTES_PER_STEP, push_with};
use crate::opened::partial;
use crate::runtime::spend;
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Edit, Edited, Error, Result, Table, Value};

/// The edits that turn `known` into the table at `table`, which must not count from the top.
#[inline]
pub(crate) fn edits_since(lua: Lua<'_>, table: Slot, known: &Table, is_kept: bool) -> Result<Vec<Edit>> {
    if partial::source_of(lua, table).is_some_and(|source| source != *known) {
        partial::complete(lua, table)?;
    }
    let mut reader = Reader::new(lua, is_kept);
    let edits = reader.compare(table, known, 1);
    let steps = reader.count + reader.compared / 2 + edits.as_deref().map_or(0, weight) / BYTES_PER_STEP;
    // How far it had got when it passed a limit depends on the order.
    if steps > 0 && !edits.as_ref().is_err_and(Error::is_limit) {
        // What a hook has written stands even if its steps have run out, so that is left to its next step.
        _ = spend(lua, steps);
    }
    edits
}

fn weight(edits: &[Edit]) -> usize {
    let of_edit = |edit: &Edit| match &edit.edited {
        Edited::To(value) => value.weight(),
        Edited::Within(edits) => weight(edits),
    };
    edits.iter().map(of_edit).sum()
}

/// The place and the value that a table has for the key at `key`.
#[inline]
pub(crate) fn find<'t>(lua: Lua<'_>, key: Slot, table: &'t Table) -> Option<(usize, &'t Value)> {
    match lua.type_of(key) {
        Type::Text => lua.with_bytes(key, |text| table.find_text(text))?,
        Type::Number => table.find(&lua.number(key).into()),
        Type::Handle => table.find(&lua.handle(key).into()),
        Type::Bool => table.find(&lua.is_truthy(key).into()),
        Type::Vector => table.find(&Value::Vector(lua.vector_argument(key))),
        _ => None,
    }
}

pub(crate) fn key_at(table: &Table, place: usize) -> Value {
    place.checked_sub(table.list().len()).map_or_else(|| (place + 1).into(), |place| table.keyed()[place].0.clone())
}

impl Reader<'_> {
    /// If the table is a partial copy, it must be one of `known`.
    pub(super) fn compare(&mut self, table: Slot, known: &Table, depth: u32) -> Result<Vec<Edit>> {
        let lua = self.lua;
        lua.reserve(4);
        let copied = partial::count_copied(lua, table);
        if copied.is_none() {
            self.check_metatable(table)?;
        }
        let top = lua.top();
        let mut edits = Vec::new();
        let mut wrong = FirstError::default();
        let mut still_there = 0;
        let mut cursor = 0;
        while let Some(next) = lua.next_entry(table, cursor) {
            cursor = next;
            let found = find(lua, -2, known);
            still_there += usize::from(found.is_some());
            let edit = match found {
                Some((place, old)) => match self.compare_value(old, depth) {
                    Ok(edited) => Ok(edited.map(|edited| Edit { key: key_at(known, place), edited })),
                    Err(error) => Err(placed(key_at(known, place), error)),
                },
                None => {
                    self.count += 1;
                    self.read_entry(depth).map(|(key, value)| Some(Edit { key, edited: Edited::To(value) }))
                }
            };
            lua.set_top(top);
            match edit {
                Ok(None) => continue,
                Ok(Some(edit)) => edits.push(edit),
                Err((key, error)) => wrong.note(key, error)?,
            }
            self.check_count()?;
        }
        self.compared += still_there;
        wrong.finish()?;
        if still_there < copied.unwrap_or(known.len()) {
            let places = partial::places_copied(lua, table).unwrap_or_else(|| (0..known.len()).collect());
            add_removals(lua, table, known, &places, &mut edits)?;
        }
        Ok(edits)
    }

    /// For the value on top.
    #[inline]
    fn compare_value(&mut self, old: &Value, depth: u32) -> Result<Option<Edited>> {
        let lua = self.lua;
        let is_same = match (lua.type_of(-1), old) {
            (Type::Number, Value::Number(number)) => lua.number(-1) == *number,
            (Type::Text, Value::Text(text)) => lua.with_bytes(-1, |bytes| bytes == text.as_bytes()) == Some(true),
            (Type::Bool, Value::Bool(value)) => lua.is_truthy(-1) == *value,
            (Type::Vector, Value::Vector(parts)) => lua.vector_argument(-1) == *parts,
            (Type::Handle, Value::Id(id)) => lua.handle(-1) == Some(*id),
            (Type::Table, Value::Table(old)) if partial::source_of(lua, -1).is_none_or(|source| source == *old) => {
                let edits = self.compare(lua.top(), old, depth + 1)?;
                return Ok((!edits.is_empty()).then_some(Edited::Within(edits)));
            }
            _ => false,
        };
        if is_same {
            return Ok(None);
        }
        let new = self.read(-1, depth)?;
        Ok((new != *old).then_some(Edited::To(new)))
    }
}

fn add_removals(lua: Lua<'_>, table: Slot, known: &Table, places: &[usize], edits: &mut Vec<Edit>) -> Result<()> {
    for &place in places {
        let key = key_at(known, place);
        push_with(lua, &key, false)?;
        lua.get(table);
        if lua.type_of(-1) == Type::Nil {
            edits.push(Edit { key, edited: Edited::To(Value::Nil) });
        }
        lua.pop(1);
    }
    Ok(())
}
