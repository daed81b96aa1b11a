//! Copying a script's value for the engine.

use super::BYTES_PER_STEP;
use crate::opened::partial;
use crate::runtime::{Mode, spend};
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Error, Limits, Result, Table, Value};

/// Definitions are not `data`, and a big map or table of them may be far larger.
const MOST_WHILE_LOADING: usize = 5_000_000;
/// Room for the request that `data` comes in.
const SPARE_DEPTH: u32 = 8;
const SPARE_VALUES: usize = 256;
/// A string counts as one value more for each of these.
const BYTES_PER_VALUE: usize = 256;

/// Reads a value to look at. Metatables are passed over.
#[inline]
pub(crate) fn read(lua: Lua<'_>, slot: Slot) -> Result<Value> {
    Reader::new(lua, false).read_and_charge(slot)
}

/// Reads a value that the engine is to keep or to act on, so that nothing in it may be lost.
#[inline]
pub(crate) fn read_whole(lua: Lua<'_>, slot: Slot) -> Result<Value> {
    Reader::new(lua, true).read_and_charge(slot)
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
fn has_metatable(lua: Lua<'_>, table: Slot) -> bool {
    if !lua.push_metatable(table) {
        return false;
    }
    lua.get_field(-1, crate::sheet::ROW_MARK);
    let is_row = lua.is_truthy(-1);
    lua.pop(2);
    !is_row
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
    fn read_and_charge(mut self, slot: Slot) -> Result<Value> {
        let value = self.read(slot, 0);
        // How far it had got when it passed a limit depends on the order.
        if (self.count > 0 || value.as_ref().is_ok_and(|value| value.weight() >= BYTES_PER_STEP))
            && !value.as_ref().is_err_and(Error::is_limit)
        {
            // What a hook has written stands even if its steps have run out, so that is left to its next step.
            _ = spend(self.lua, self.count + value.as_ref().map_or(0, Value::weight) / BYTES_PER_STEP);
        }
        value
    }

    #[inline(always)]
    pub(super) fn read(&mut self, slot: Slot, depth: u32) -> Result<Value> {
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
    pub(super) fn check_metatable(&self, table: Slot) -> Result<()> {
        if !self.is_kept || !has_metatable(self.lua, table) {
            return Ok(());
        }
        Err(Error::new("a table with a metatable cannot be given to the engine, which would lose it")
            .with_help("keep plain values, and put the methods or defaults in a table of the file's"))
    }

    fn read_table(&mut self, table: Slot, depth: u32) -> Result<Table> {
        let lua = self.lua;
        self.check_depth(depth)?;
        if let Some(source) = partial::source_of(lua, table) {
            return self.read_partial(table, source, depth);
        }
        lua.reserve(4);
        self.check_metatable(table)?;
        let top = lua.top();
        let mut list = Vec::new();
        let mut entries = Vec::new();
        let mut wrong = FirstError::default();
        let mut cursor = 0;
        while let Some(next) = lua.next_entry(table, cursor) {
            cursor = next;
            self.count += 1;
            let entry = self.read_entry(depth);
            lua.set_top(top);
            match entry {
                Ok((Value::Number(key), item)) if key == (list.len() + 1) as f64 => list.push(item),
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
        entries.extend(list.into_iter().enumerate().map(|(index, item)| ((index + 1).into(), item)));
        Ok(entries.into())
    }

    #[inline(never)]
    fn read_partial(&mut self, table: Slot, mut source: Table, depth: u32) -> Result<Table> {
        let before = self.count;
        let mut edits = self.compare(table, &source, depth)?;
        source.edit(&mut edits);
        self.count = self.count.max(before + source.value_count());
        self.check_count()?;
        self.check_depth(depth - 1 + source.depth())?;
        Ok(source)
    }

    /// Reads the key below the top.
    #[inline(always)]
    pub(super) fn read_key(&mut self) -> Result<Value> {
        let lua = self.lua;
        match lua.type_of(-2) {
            Type::Number => Ok(plain_key(lua.number(-2).into())),
            Type::Text => Ok(self.read_text(-2).transpose()?.unwrap_or_default()),
            Type::Table | Type::Function => {
                Err(Error::new(format!("a {} cannot be a key in a table that the engine keeps", lua.display(-2))))
            }
            _ => self.read(-2, 0).map(plain_key),
        }
    }

    /// Reads the key and the value on top. An error comes with its key.
    #[inline(always)]
    pub(super) fn read_entry(&mut self, depth: u32) -> Result<(Value, Value), (Value, Error)> {
        let key = self.read_key().map_err(|error| (Value::Nil, error))?;
        match self.read(-1, depth) {
            Ok(value) => Ok((key, value)),
            Err(error) => Err(placed(key, error)),
        }
    }
}

/// Says under which key an error was found.
#[cold]
pub(super) fn placed(key: Value, error: Error) -> (Value, Error) {
    if error.is_limit() { (key, error) } else { (key.clone(), error.under(key)) }
}
