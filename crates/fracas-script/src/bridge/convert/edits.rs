//! What a script has changed in a table, found without copying the rest.

use super::BYTES_PER_STEP;
use super::read::{FirstError, Reader, placed};
use crate::bridge::runtime::spend;
use crate::bridge::table_cache::partial;
use crate::vm::{Lua, Slot, TableView, View};
use fracas_core::{Edit, Edited, Error, Result, Table, Value};
use rustc_hash::FxHashSet;

const COMPARED_PER_STEP: usize = 4;

/// The edits that turn `known` into the table at `table`.
#[inline]
pub(crate) fn edits_since(lua: Lua<'_>, table: Slot, known: &Table, is_kept: bool) -> Result<Vec<Edit>> {
    if lua.inspect_table(table, |table| partial::is_of_other(lua, table, known)) == Some(true) {
        partial::complete(lua, table)?;
    }
    let mut reader = Reader::new(lua, is_kept);
    let edits = lua.inspect_table(table, |table| reader.compare(table, known, 1)).unwrap_or(Ok(Vec::new()));
    let steps =
        reader.count + reader.compared / COMPARED_PER_STEP + edits.as_deref().map_or(0, weight) / BYTES_PER_STEP;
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

/// The place and the value that a table has for a key.
#[inline(always)]
pub(crate) fn find<'t>(key: View<'_>, table: &'t Table) -> Option<(usize, &'t Value)> {
    match key {
        View::Text(text) => table.find_text(text),
        View::Number(index) if index >= 1.0 && index <= table.list().len() as f64 && index == index as u32 as f64 => {
            Some((index as usize - 1, &table.list()[index as usize - 1]))
        }
        _ => table.find(&super::plain(key)?),
    }
}

/// The places in `known` of the keys that the table has.
pub(crate) fn places_in(known: &Table, table: TableView<'_>) -> FxHashSet<usize> {
    table.entries().filter_map(|(key, _)| find(key, known)).map(|(place, _)| place).collect()
}

pub(crate) fn key_at(table: &Table, place: usize) -> Value {
    place.checked_sub(table.list().len()).map_or_else(|| (place + 1).into(), |place| table.keyed()[place].0.clone())
}

impl Reader<'_> {
    /// If the table is a partial copy, it must be one of `known`.
    pub(super) fn compare(&mut self, table: TableView<'_>, known: &Table, depth: u32) -> Result<Vec<Edit>> {
        let copied = partial::count_copied(self.lua, table);
        if copied.is_none() {
            self.check_metatable(table)?;
        }
        self.compared += table.count(self.lua.memory());
        let mut edits = Vec::new();
        let mut wrong = FirstError::default();
        let mut still_there = 0;
        for (key, value) in table.entries() {
            let edit = match find(key, known) {
                Some((place, old)) => {
                    still_there += 1;
                    if is_same(value, old) {
                        continue;
                    }
                    match self.compare_value(value, old, depth) {
                        Ok(None) => continue,
                        Ok(Some(edited)) => Ok(Edit { key: key_at(known, place), edited }),
                        Err(error) => Err(placed(key_at(known, place), error)),
                    }
                }
                None => {
                    self.count += 1;
                    self.read_entry(key, value, depth).map(|(key, value)| Edit { key, edited: Edited::To(value) })
                }
            };
            match edit {
                Ok(edit) => edits.push(edit),
                Err((key, error)) => wrong.note(key, error)?,
            }
            self.check_count()?;
        }
        wrong.finish()?;
        if still_there < copied.unwrap_or(known.len()) {
            let kept = places_in(known, table);
            let places = partial::places_copied(self.lua, table).unwrap_or_else(|| (0..known.len()).collect());
            let removed = places.into_iter().filter(|place| !kept.contains(place));
            edits.extend(removed.map(|place| Edit { key: key_at(known, place), edited: Edited::To(Value::Nil) }));
        }
        Ok(edits)
    }

    fn compare_value(&mut self, value: View<'_>, old: &Value, depth: u32) -> Result<Option<Edited>> {
        if let (View::Table(table), Value::Table(old)) = (value, old)
            && !partial::is_of_other(self.lua, table, old)
        {
            let edits = self.compare(table, old, depth + 1)?;
            return Ok((!edits.is_empty()).then_some(Edited::Within(edits)));
        }
        let new = self.read(value, depth)?;
        // Other values were compared more closely already.
        let is_equal = matches!(new, Value::Table(_) | Value::Function(_)) && new == *old;
        Ok((!is_equal).then_some(Edited::To(new)))
    }
}

/// False for a table, which takes more than a glance. A script can tell -0 from 0, so this does too.
#[inline(always)]
fn is_same(value: View<'_>, old: &Value) -> bool {
    match (value, old) {
        (View::Number(number), Value::Number(old)) => number.to_bits() == old.to_bits(),
        (View::Text(bytes), Value::Text(old)) => bytes == old.as_bytes(),
        (View::Bool(value), Value::Bool(old)) => value == *old,
        (View::Vector(parts), Value::Vector(old)) => parts.map(f32::to_bits) == old.map(f32::to_bits),
        (View::Handle(id), Value::Id(old)) => id == *old,
        _ => false,
    }
}
