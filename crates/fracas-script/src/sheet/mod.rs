//! `sheet`: a designer's table as a list of typed rows.

mod cell;
mod change;
mod column;
mod formats;
mod header;
mod json;
mod ods;
mod origin;
mod rows;
mod separated;
mod workbook;

pub(crate) use origin::{Kinship, RowOrigin};

use crate::bridge::convert::{push, read};
use crate::load::define::{check_loading, path_argument, with_source};
use crate::vm::{Lua, TableView, View};
use column::Column;
use fracas_core::{Error, Location, Result, Value};
use std::sync::Arc;

const OPTIONS: [&str; 5] = ["columns", "tab", "first_row", "encoding", "transposed"];
/// The key by which a row's metatable is known.
pub(crate) const ROW_MARK: &std::ffi::CStr = c"__row";

struct Options {
    columns: Vec<Column>,
    tab: Option<String>,
    first_row: u32,
    encoding: Option<String>,
    is_transposed: bool,
    /// A replay's sheet is past mending, so what is doubtful in it is taken as it comes.
    is_recorded: bool,
}

impl Options {
    fn read(value: &Value, is_recorded: bool) -> Result<Options> {
        let needs_columns = || Error::new("`sheet` needs `columns`, such as `{ columns = { id = \"string\" } }`");
        let table = value.as_table().ok_or_else(needs_columns)?;
        if let Some((key, _)) = table.entries().find(|(key, _)| !key.as_str().is_some_and(|key| OPTIONS.contains(&key)))
        {
            let key = key.as_str().map_or_else(|| key.to_string(), Into::into);
            return Err(Error::new(format!("`sheet` has no option `{key}`")).suggest(&key, OPTIONS));
        }
        let text = |name| match table.get(name) {
            Value::Nil => Ok(None),
            value => value
                .as_str()
                .map(|text| Some(text.into()))
                .ok_or_else(|| Error::new(format!("`{name}` must be text, not {value}"))),
        };
        let first_row = match table.get("first_row") {
            Value::Nil => 0,
            Value::Number(row) if *row >= 1.0 && row.fract() == 0.0 => *row as u32,
            other => return Err(Error::new(format!("`first_row` must be a whole number, 1 or more, not {other}"))),
        };
        let columns =
            table.get("columns").as_table().filter(|columns| !columns.is_empty()).ok_or_else(needs_columns)?;
        let columns = Column::read_all(columns)?;
        let is_transposed = match table.get("transposed") {
            given @ (Value::Nil | Value::Bool(_)) => given.is_truthy(),
            other => return Err(Error::new(format!("`transposed` must be true or false, not {other}"))),
        };
        Ok(Options { columns, tab: text("tab")?, first_row, encoding: text("encoding")?, is_transposed, is_recorded })
    }
}

pub(crate) fn sheet(lua: Lua<'_>) -> Result<i32> {
    check_loading(lua, "sheet")?;
    let is_recorded = with_source(lua, |source| Ok(source.is_recorded()))?;
    let path = path_argument(lua, "sheet")?;
    let options = Options::read(&read(lua, 2)?, is_recorded)?;
    let beside = lua
        .callers()
        .next()
        .and_then(|(_, caller)| crate::load::source::resolve(&caller.file, &format!("./{path}")).ok());
    let bytes = with_source(lua, |source| {
        let hint = |error: Error, is_beside| {
            if is_beside {
                error.with_help(format!(
                    "paths start at the pack's folder; for the file beside this one, write \"./{path}\""
                ))
            } else {
                error
            }
        };
        let is_beside = !source.has(&path) && beside.is_some_and(|beside| source.has(&beside));
        source.read(&path).map_err(|error| hint(error, is_beside))
    })?;
    let place = |error: Error| {
        if error.location().is_some() { error } else { error.with_location(Location::new(path.as_str(), 0)) }
    };
    let grid = formats::read(&path, &bytes, &options).map_err(place)?;
    let mut changes = with_source(lua, |source| Ok(change::changes_to(&path, grid.tab.as_deref(), source.changes())))?;
    let rows = grid.rows(&path, &options, &mut changes).map_err(place)?;
    for change in changes {
        // A file may be read twice, for other columns or another tab.
        let outcomes = &mut lua.runtime().loading.borrow_mut().sheet_changes;
        if outcomes.get(&change.index).is_none_or(Result::is_err) {
            outcomes.insert(change.index, change.outcome);
        }
    }
    lua.push_table(0, 1);
    lua.push_native(c"row", missing_column, 0);
    lua.runtime().loading.borrow_mut().library.insert(lua.identity(-1));
    lua.set_field(-2, c"__index");
    lua.push_bool(true);
    lua.set_field(-2, ROW_MARK);
    lua.freeze(-1);
    lua.push_table(rows.len(), 0);
    for (index, (row, origin)) in rows.into_iter().enumerate() {
        push(lua, &row.into())?;
        lua.push_copy(-3);
        lua.set_metatable(-2);
        // Kept alive, so that no other table can come to have its identity.
        lua.store(-1);
        let mut loading = lua.runtime().loading.borrow_mut();
        for cell in origin.cells.iter().filter(|_| !is_recorded) {
            let ids = cell.items().iter().filter_map(Value::as_str);
            loading
                .references
                .extend(ids.filter_map(|id| Some((cell.category?, id.to_owned(), cell.location.clone()))));
        }
        loading.rows.insert(lua.identity(-1), Arc::new(origin));
        drop(loading);
        lua.set_item(-2, index + 1);
    }
    Ok(1)
}

/// A header may be in any case, so it is easy to think that a row's keys may too. Any other key is simply nil.
fn missing_column(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    let find_alike = |row: TableView<'_>, wanted: &[u8]| {
        let columns =
            row.entries().filter_map(|(key, _)| if let View::Text(column) = key { Some(column) } else { None });
        columns.filter(|column| column.eq_ignore_ascii_case(wanted)).min().map(<[u8]>::to_vec)
    };
    let alike = lua.with_bytes(2, |wanted| lua.inspect_table(1, |row| find_alike(row, wanted)));
    let Some(column) = alike.flatten().flatten() else { return Ok(0) };
    Err(Error::new(format!("the row has no `{}`", lua.display(2)))
        .with_help(format!("did you mean `{}`?", String::from_utf8_lossy(&column))))
}

/// As a spreadsheet names it: `C7`.
fn cell_name(column: u32, row: u32) -> String {
    let letters: Vec<char> = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1))
        .map(|column| char::from(b'A' + (column % 26) as u8))
        .collect();
    format!("{}{row}", letters.iter().rev().collect::<String>())
}
