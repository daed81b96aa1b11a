//! Copying a script's value for the engine.

use super::BYTES_PER_STEP;
use crate::bridge::runtime::{Mode, spend};
use crate::bridge::table_cache::partial;
use crate::vm::{Lua, Slot, TableView, View, as_text};
use fracas_core::{Error, Limits, Result, Table, Value};

/// Definitions are not `data`, and a big map or table of them may be far larger.
const MOST_WHILE_LOADING: usize = 5_000_000;
/// Room for the request that `data` comes in.
const SPARE_DEPTH: u32 = 8;
const SPARE_VALUES: usize = 256;
/// A string counts as one value more for each of these.
const BYTES_PER_VALUE: usize = 256;
const MOST_IN_RECORD: usize = 8;

/// Reads a value to look at. Metatables are passed over.
#[inline(always)]
pub(crate) fn read(lua: Lua<'_>, slot: Slot) -> Result<Value> {
    read_and_charge(lua, slot, false)
}

/// Reads a value that the engine is to keep or to act on, so that nothing in it may be lost.
#[inline(always)]
pub(crate) fn read_whole(lua: Lua<'_>, slot: Slot) -> Result<Value> {
    read_and_charge(lua, slot, true)
}

/// As [`read_whole`], into the place of a nil.
#[inline(always)]
pub(crate) fn read_into(lua: Lua<'_>, slot: Slot, place: &mut Value) -> Result<()> {
    if !lua.inspect(
        slot,
        #[inline(always)]
        |view| read_if_light(view, place),
    ) {
        *place = read_large(lua, slot, true)?;
    }
    Ok(())
}

#[inline(always)]
fn read_and_charge(lua: Lua<'_>, slot: Slot, is_kept: bool) -> Result<Value> {
    let mut value = Value::Nil;
    if lua.inspect(slot, |view| read_if_light(view, &mut value)) { Ok(value) } else { read_large(lua, slot, is_kept) }
}

/// Puts a value that costs no step in the place of a nil, and gives whether it is one.
#[inline(always)]
fn read_if_light(view: View<'_>, place: &mut Value) -> bool {
    // Each writes straight to the place, and has no nil to drop.
    let mut put = |value| std::mem::forget(std::mem::replace(place, value));
    match view {
        View::Nil => {}
        View::Bool(value) => put(Value::Bool(value)),
        View::Number(number) => put(Value::Number(number)),
        View::Vector(parts) => put(Value::Vector(parts)),
        View::Handle(id) => put(Value::Id(id)),
        View::Text(bytes) if bytes.len() < BYTES_PER_STEP => {
            return as_text(bytes).map(|text| put(text.into())).is_some();
        }
        _ => return false,
    }
    true
}

fn read_large(lua: Lua<'_>, slot: Slot, is_kept: bool) -> Result<Value> {
    let mut reader = Reader::new(lua, is_kept);
    let value = lua.inspect(slot, |view| reader.read(view, 0));
    // How far it had got when it passed a limit depends on the order.
    if !value.as_ref().is_err_and(Error::is_limit) {
        // What a hook has written stands even if its steps have run out, so that is left to its next step.
        _ = spend(lua, reader.count + value.as_ref().map_or(0, Value::weight) / BYTES_PER_STEP);
    }
    value
}

/// The value, unless it is a table, a function, or something that the engine cannot take.
#[inline(always)]
pub(crate) fn plain(view: View<'_>) -> Option<Value> {
    Some(match view {
        View::Nil => Value::Nil,
        View::Bool(value) => value.into(),
        View::Number(number) => number.into(),
        View::Text(bytes) => as_text(bytes)?.into(),
        View::Vector(parts) => Value::Vector(parts),
        View::Handle(id) => id.into(),
        View::Table(_) | View::Function(_) | View::Other(_) => return None,
    })
}

/// Whether a table's key is -0 or 0 depends on which it was first given, even if that has since been cleared.
pub(crate) fn plain_key(key: Value) -> Value {
    match key {
        Value::Number(number) => Value::Number(number + 0.0),
        Value::Vector(parts) => Value::Vector(parts.map(|part| part + 0.0)),
        other => other,
    }
}

/// That of a sheet's row only explains mistakes, and holds nothing.
fn is_of_row(metatable: TableView<'_>) -> bool {
    metatable.entries().any(|(key, _)| matches!(key, View::Text(key) if key == crate::sheet::ROW_MARK.to_bytes()))
}

/// Of several entries that are wrong, the one with the first key is reported, since Luau's order is not fixed.
#[derive(Default)]
pub(super) struct FirstError(Option<(Value, Error)>);

impl FirstError {
    /// A limit ends the reading at once.
    #[cold]
    pub(super) fn note(&mut self, key: Value, error: Error) -> Result<()> {
        if error.is_limit() {
            return Err(error);
        }
        let is_first = |(other_key, other): &(Value, Error)| {
            key.key_order(other_key).then_with(|| error.message().cmp(&other.message())).is_lt()
        };
        if self.0.as_ref().is_none_or(is_first) {
            self.0 = Some((key, error));
        }
        Ok(())
    }

    #[inline]
    pub(super) fn finish(self) -> Result<()> {
        self.0.map_or(Ok(()), |(_, error)| Err(error))
    }
}

pub(super) struct Reader<'a> {
    pub(super) lua: Lua<'a>,
    /// Values that have been copied.
    pub(super) count: usize,
    /// Entries that have only been compared.
    pub(super) compared: usize,
    is_kept: bool,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    pub(super) fn new(lua: Lua<'a>, is_kept: bool) -> Reader<'a> {
        Reader { lua, count: 0, compared: 0, is_kept }
    }

    #[inline(always)]
    pub(super) fn read(&mut self, view: View<'_>, depth: u32) -> Result<Value> {
        match view {
            View::Table(table) => return self.read_table(table, depth + 1).map(Value::Table),
            View::Function(function) => {
                return crate::sandbox::capture::function_for(self.lua, function).map(Value::Function);
            }
            View::Text(bytes) => self.count += bytes.len() / BYTES_PER_VALUE,
            _ => {}
        }
        plain(view).ok_or_else(|| self.refusal(view))
    }

    #[cold]
    fn refusal(&self, view: View<'_>) -> Error {
        let what = if matches!(view, View::Text(_)) { "string that is not UTF-8" } else { self.lua.type_name(view) };
        Error::new(format!("a {what} cannot be given to the engine"))
    }

    #[inline]
    fn check_depth(&self, depth: u32) -> Result<()> {
        let most = self.lua.runtime().limits.borrow().data_depth;
        if depth <= most + SPARE_DEPTH {
            return Ok(());
        }
        let message = format!("tables are nested more than {most} deep: is there a cycle, where one holds itself?");
        Err(Error::limit(message, "data_depth"))
    }

    #[inline]
    pub(super) fn check_count(&self) -> Result<()> {
        if self.count <= SPARE_VALUES {
            return Ok(());
        }
        let runtime = self.lua.runtime();
        let Limits { data_values, .. } = *runtime.limits.borrow();
        let is_loading = runtime.mode.get() == Mode::Loading;
        if self.count <= if is_loading { MOST_WHILE_LOADING } else { data_values as usize + SPARE_VALUES } {
            return Ok(());
        }
        Err(Error::limit(format!("a table holds more than {data_values} values"), "data_values"))
    }

    #[inline]
    pub(super) fn check_metatable(&self, table: TableView<'_>) -> Result<()> {
        if !self.is_kept || table.metatable().is_none_or(is_of_row) {
            return Ok(());
        }
        Err(Error::new("a table with a metatable cannot be given to the engine, which would lose it")
            .with_help("keep plain values, and put the methods or defaults in a table of the file's"))
    }

    fn read_table(&mut self, table: TableView<'_>, depth: u32) -> Result<Table> {
        self.check_depth(depth)?;
        if let Some(source) = partial::source_of(self.lua, table) {
            return self.read_partial(table, source, depth);
        }
        self.check_metatable(table)?;
        let count = table.count(self.lua.memory());
        self.count += count;
        self.check_count()?;
        if let Some(record) = read_record(table, count) {
            return Ok(record);
        }
        let mut list = Vec::new();
        let mut entries = Vec::with_capacity(if table.is_filled_to(count) { 0 } else { count });
        let mut wrong = FirstError::default();
        for (key, value) in table.entries() {
            match self.read_entry(key, value, depth) {
                Ok((Value::Number(key), item)) if key == (list.len() + 1) as f64 => {
                    list.reserve_exact(if list.is_empty() { count } else { 0 });
                    list.push(item);
                }
                Ok(entry) => entries.push(entry),
                Err((key, error)) => wrong.note(key, error)?,
            }
            self.check_count()?;
        }
        wrong.finish()?;
        // Most long tables are plain lists, which need no sorting.
        if entries.is_empty() {
            return Ok(Table::from_list(list));
        }
        if !list.is_empty() {
            entries.extend(list.into_iter().enumerate().map(|(index, item)| ((index + 1).into(), item)));
        }
        Ok(entries.into())
    }

    #[inline(never)]
    fn read_partial(&mut self, table: TableView<'_>, mut source: Table, depth: u32) -> Result<Table> {
        let before = self.count;
        let mut edits = self.compare(table, &source, depth)?;
        source.edit(&mut edits);
        self.count = self.count.max(before + source.value_count());
        self.check_count()?;
        self.check_depth(depth - 1 + source.depth())?;
        Ok(source)
    }

    /// An error comes with its key.
    #[inline(always)]
    pub(super) fn read_entry(
        &mut self,
        key: View<'_>,
        value: View<'_>,
        depth: u32,
    ) -> Result<(Value, Value), (Value, Error)> {
        if matches!(key, View::Table(_) | View::Function(_)) {
            let message = format!("a {} cannot be a key in a table that the engine keeps", self.lua.type_name(key));
            return Err((Value::Nil, Error::new(message)));
        }
        let key = plain_key(self.read(key, depth).map_err(|error| (Value::Nil, error))?);
        match self.read(value, depth) {
            Ok(value) => Ok((key, value)),
            Err(error) => Err(placed(key, error)),
        }
    }
}

/// Most tables are requests, with a few names and nothing nested. Their entries are sorted where they are, and copied once.
#[inline(always)]
fn read_record(table: TableView<'_>, count: usize) -> Option<Table> {
    let mut named = [(&[][..], View::Nil); MOST_IN_RECORD];
    let named = named.get_mut(..count)?;
    for (filled, entry) in table.entries().enumerate() {
        let (View::Text(name), value) = entry else { return None };
        if name.len() >= BYTES_PER_VALUE || matches!(value, View::Table(_)) {
            return None;
        }
        let mut place = filled;
        while place > 0 && named[place - 1].0.iter().gt(name) {
            named[place] = named[place - 1];
            place -= 1;
        }
        named[place] = (name, value);
    }
    let mut entries = Vec::with_capacity(count);
    for (name, value) in named {
        entries.push((Value::from(as_text(name)?), Value::Nil));
        read_if_light(*value, &mut entries.last_mut()?.1).then_some(())?;
    }
    Some(entries.into())
}

/// Says under which key an error was found.
#[cold]
pub(super) fn placed(key: Value, error: Error) -> (Value, Error) {
    if error.is_limit() { (key, error) } else { (key.clone(), error.under(key)) }
}
