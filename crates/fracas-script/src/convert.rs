//! Between Luau's values and the engine's.

use crate::runtime::{Mode, spend};
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Error, Function, Kind, Limits, Result, Table, Value};

/// Definitions are not `data`, and a big map or table of them may be far larger.
const MOST_WHILE_LOADING: usize = 5_000_000;
/// Room for the request that `data` comes in.
const SPARE_DEPTH: u32 = 8;
/// A string counts as one value more for each of these.
const BYTES_PER_VALUE: usize = 256;
/// Copying a value between the VM and the engine costs a step for this many bytes of its weight.
pub(crate) const BYTES_PER_STEP: usize = 48;

#[inline(always)]
pub(crate) fn push(lua: Lua<'_>, value: &Value) -> Result<()> {
    if value.weight() >= BYTES_PER_STEP {
        return push_heavy(lua, value);
    }
    push_with(lua, value, false)
}

#[inline(never)]
fn push_heavy(lua: Lua<'_>, value: &Value) -> Result<()> {
    spend(lua, value.weight() / BYTES_PER_STEP)?;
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

/// Reads a value to look at. Metatables are passed over.
#[inline]
pub(crate) fn read(lua: Lua<'_>, slot: Slot) -> Result<Value> {
    Reader { lua, count: 0, is_kept: false }.read_and_charge(slot)
}

/// Reads a value that the engine is to keep or to act on, so that nothing in it may be lost.
#[inline]
pub(crate) fn read_whole(lua: Lua<'_>, slot: Slot) -> Result<Value> {
    Reader { lua, count: 0, is_kept: true }.read_and_charge(slot)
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
pub(crate) fn has_metatable(lua: Lua<'_>, table: Slot) -> bool {
    if !lua.push_metatable(table) {
        return false;
    }
    lua.get_field(-1, crate::sheet::ROW_MARK);
    let is_row = lua.is_truthy(-1);
    lua.pop(2);
    !is_row
}

struct Reader<'a> {
    lua: Lua<'a>,
    count: usize,
    is_kept: bool,
}

impl Reader<'_> {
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
        if self.is_kept && has_metatable(lua, table) {
            let help = "keep plain values, and put the methods or defaults in a table of the file's";
            return Err(Error::new("a table with a metatable cannot be given to the engine, which would lose it")
                .with_help(help));
        }
        let (mut entries, mut cursor, top) = (Vec::new(), 0, lua.top());
        let mut list = Vec::new();
        let mut wrong: Option<(Value, Error)> = None;
        while let Some(next) = lua.next_entry(table, cursor) {
            (cursor, self.count) = (next, self.count + 1);
            let entry = self.read_entry(depth);
            lua.set_top(top);
            match entry {
                Ok((Value::Number(key), item)) if key == (list.len() + 1) as f64 => list.push(item),
                Ok(entry) => entries.push(entry),
                Err((_, error)) if error.is_limit() => return Err(error),
                // Luau's order is not fixed, so of several the one with the first key is reported.
                Err(found) => {
                    let is_first = |(key, error): &(Value, Error)| {
                        found.0.key_order(key).then_with(|| found.1.message().cmp(&error.message())).is_lt()
                    };
                    if wrong.as_ref().is_none_or(is_first) {
                        wrong = Some(found);
                    }
                }
            }
            if self.count > most {
                return Err(Error::limit(format!("a table holds more than {data_values} values"), "data_values"));
            }
        }
        if let Some((_, error)) = wrong {
            return Err(error);
        }
        // Most long tables are plain lists, which need no sorting.
        if entries.is_empty() {
            return Ok(Table::from_list(list));
        }
        entries.extend(list.into_iter().enumerate().map(|(index, item)| ((index + 1).into(), item)));
        Ok(entries.into())
    }

    /// Reads the key and the value on top. An error comes with its key.
    #[inline(always)]
    fn read_entry(&mut self, depth: u32) -> Result<(Value, Value), (Value, Error)> {
        let lua = self.lua;
        let key = match lua.type_of(-2) {
            Type::Number => Ok(plain_key(lua.number(-2).into())),
            Type::Table | Type::Function => {
                Err(Error::new(format!("a {} cannot be a key in a table that the engine keeps", lua.display(-2))))
            }
            _ => self.read(-2, depth).map(plain_key),
        };
        let key = key.map_err(|error| (Value::Nil, error))?;
        match self.read(-1, depth) {
            Ok(value) => Ok((key, value)),
            Err(error) if error.is_limit() => Err((key, error)),
            Err(error) => Err((key.clone(), error.under(key))),
        }
    }
}
