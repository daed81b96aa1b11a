//! Between Luau's values and the engine's.

use crate::runtime::Mode;
use crate::vm::{Lua, Slot, Type};
use fracas_core::{Error, Kind, Limits, Result, Table, Value};

/// Definitions are not `data`, and a big map or table of them may be far larger.
const MOST_WHILE_LOADING: usize = 5_000_000;
/// Room for the request that `data` comes in.
const SPARE_DEPTH: u32 = 8;
/// A string counts as one value more for each of these.
const BYTES_PER_VALUE: usize = 256;

pub(crate) fn push(lua: Lua<'_>, value: &Value) -> Result<()> {
    push_with(lua, value, false)
}

pub(crate) fn push_with(lua: Lua<'_>, value: &Value, is_frozen: bool) -> Result<()> {
    match value {
        Value::Bool(value) => lua.push_bool(*value),
        Value::Number(number) => lua.push_number(*number),
        Value::Text(text) => lua.push_text(text),
        Value::Vector(parts) => lua.push_vector(*parts),
        // An event or a bot's memory is a plain table to a script.
        Value::Id(id) if id.kind() == Kind::Record => crate::opened::open(lua, *id, Kind::Record.member("data")?)?,
        Value::Id(id) => lua.push_handle(*id),
        Value::Function(function) => {
            let stored = lua.runtime().functions.borrow().stored.get(function.index()).copied().flatten();
            lua.push_stored(stored.ok_or_else(|| Error::new("a function written in Rust cannot be read by a script"))?);
        }
        Value::Table(table) => {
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
        }
        _ => lua.push_nil(),
    }
    Ok(())
}

#[inline]
pub(crate) fn read(lua: Lua<'_>, slot: Slot) -> Result<Value> {
    Reader::new(lua).read(slot, 0)
}

/// Compares without copying, since most tables that a hook opens it only reads.
pub(crate) fn is_unchanged(lua: Lua<'_>, slot: Slot, known: &Value) -> bool {
    match (lua.type_of(slot), known) {
        (Type::Number, Value::Number(number)) => lua.number_argument(slot) == *number,
        (Type::Text, Value::Text(text)) => lua.with_bytes(slot, |bytes| bytes == text.as_bytes()) == Some(true),
        (Type::Bool, Value::Bool(value)) => lua.is_truthy(slot) == *value,
        (Type::Vector, Value::Vector(parts)) => lua.vector_argument(slot) == *parts,
        (Type::Handle, Value::Id(id)) => lua.handle(slot) == Some(*id),
        (Type::Table, Value::Table(table)) => {
            lua.reserve(2);
            let (slot, mut cursor, mut count) = (lua.absolute(slot), 0, 0);
            while let Some(next) = lua.next_entry(slot, cursor) {
                let listed = || {
                    table
                        .list()
                        .get(count)
                        .filter(|_| lua.type_of(-2) == Type::Number && lua.number_argument(-2) == count as f64 + 1.0)
                };
                let named =
                    || lua.with_bytes(-2, |key| std::str::from_utf8(key).map(|key| table.get(key)).ok()).flatten();
                let is_same = listed().or_else(named).is_some_and(|known| is_unchanged(lua, -1, known));
                lua.pop(2);
                if !is_same {
                    return false;
                }
                (cursor, count) = (next, count + 1);
            }
            count == table.list().len() + table.keyed().len()
        }
        _ => false,
    }
}

/// Also gives how many values it held.
pub(crate) fn read_counting(lua: Lua<'_>, slot: Slot) -> Result<(Value, usize)> {
    let mut reader = Reader::new(lua);
    reader.read(slot, 0).map(|value| (value, reader.count))
}

struct Reader<'a> {
    lua: Lua<'a>,
    count: usize,
}

impl Reader<'_> {
    fn new(lua: Lua<'_>) -> Reader<'_> {
        Reader { lua, count: 0 }
    }

    #[inline]
    fn read(&mut self, slot: Slot, depth: u32) -> Result<Value> {
        let lua = self.lua;
        Ok(match lua.type_of(slot) {
            Type::Nil => Value::Nil,
            Type::Bool => lua.is_truthy(slot).into(),
            Type::Number => lua.number_argument(slot).into(),
            Type::Vector => Value::Vector(lua.vector_argument(slot)),
            Type::Handle => lua.handle(slot).into(),
            Type::Text => {
                self.count += lua.length(slot) / BYTES_PER_VALUE;
                let text = lua.with_bytes(slot, |bytes| std::str::from_utf8(bytes).map(Value::from).ok()).flatten();
                text.ok_or_else(|| Error::new("a string that is not UTF-8 cannot be given to the engine"))?
            }
            Type::Table => self.read_table(lua.absolute(slot), depth + 1)?.into(),
            Type::Function => crate::capture::function_at(lua, slot)?.into(),
            Type::Other => return Err(Error::new(format!("a {} cannot be given to the engine", lua.display(slot)))),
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
        let (mut entries, mut cursor) = (Vec::new(), 0);
        while let Some(next) = lua.next_entry(table, cursor) {
            if matches!(lua.type_of(-2), Type::Table | Type::Function) {
                return Err(Error::new(format!(
                    "a {} cannot be a key in a table that the engine keeps",
                    lua.display(-2)
                )));
            }
            let key = self.read(-2, depth)?;
            let value = self
                .read(-1, depth)
                .map_err(|error| if error.is_limit() { error } else { error.under(key.clone()) })?;
            entries.push((key, value));
            (cursor, self.count) = (next, self.count + 1);
            if self.count > most {
                return Err(Error::limit(format!("a table holds more than {data_values} values"), "data_values"));
            }
            lua.pop(2);
        }
        Ok(entries.into())
    }
}
