//! `sheet`: a designer's table as a list of typed rows.

mod cell;
mod formats;
mod workbook;

use crate::convert::{push, read};
use crate::load::{check_loading, path_argument, with_source};
use crate::vm::Lua;
use cell::{Cell, Column};
use formats::Grid;
use fracas_core::{Error, Location, Result, Table, Value};

const OPTIONS: [&str; 4] = ["columns", "tab", "first_row", "encoding"];
const MOST_ERRORS: usize = 20;

struct Options {
    columns: Vec<Column>,
    tab: Option<String>,
    first_row: u32,
    encoding: Option<String>,
}

impl Options {
    fn read(value: &Value) -> Result<Options> {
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
        let columns = columns.entries().map(|(name, kind)| Column::read(&name, kind)).collect::<Result<_>>()?;
        Ok(Options { columns, tab: text("tab")?, first_row, encoding: text("encoding")? })
    }
}

pub(crate) fn sheet(lua: Lua<'_>) -> Result<i32> {
    check_loading(lua, "sheet")?;
    let (path, options) = (path_argument(lua, "sheet")?, Options::read(&read(lua, 2)?)?);
    let beside =
        lua.callers().next().and_then(|(_, caller)| crate::source::resolve(&caller.file, &format!("./{path}")).ok());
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
    let rows = formats::read(&path, &bytes, &options).and_then(|grid| grid.rows(&path, &options)).map_err(place)?;
    lua.push_table(0, 1);
    lua.push_native(c"row", missing_column, 0);
    lua.runtime().loading.borrow_mut().library.insert(lua.identity(-1));
    lua.set_field(-2, c"__index");
    lua.push_table(rows.len(), 0);
    for (index, (row, location)) in rows.into_iter().enumerate() {
        push(lua, &row.into())?;
        lua.push_copy(-3);
        lua.set_metatable(-2);
        // Kept alive, so that no other table can come to have its identity.
        lua.store(-1);
        lua.runtime().loading.borrow_mut().rows.insert(lua.identity(-1), location);
        lua.set_item(-2, index + 1);
    }
    Ok(1)
}

/// A header may be in any case, so it is easy to think that a row's keys may too. Any other key is simply nil.
fn missing_column(lua: Lua<'_>) -> Result<i32> {
    lua.require_table(1);
    let (wanted, mut cursor) = (lua.display(2), 0);
    while let Some(next) = lua.next_entry(1, cursor) {
        let column = lua.display(-2);
        if column.eq_ignore_ascii_case(&wanted) {
            return Err(Error::new(format!("the row has no `{wanted}`")).with_help(format!("did you mean `{column}`?")));
        }
        lua.pop(2);
        cursor = next;
    }
    Ok(0)
}

/// As a spreadsheet names it: `C7`.
fn cell_name(column: u32, row: u32) -> String {
    let letters: Vec<char> = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1))
        .map(|column| char::from(b'A' + (column % 26) as u8))
        .collect();
    format!("{}{row}", letters.iter().rev().collect::<String>())
}

impl Grid {
    fn matching<'a>(cells: &'a [(u32, Cell)], column: &'a Column) -> impl Iterator<Item = u32> {
        cells.iter().filter(|(_, cell)| cell.is_named(&column.name)).map(|(index, _)| *index)
    }

    /// The row that holds the most of the columns, the first among equals, and how many it holds.
    fn best_header(&self, columns: &[Column]) -> Option<(usize, usize)> {
        let mut best = None;
        for (index, (_, cells)) in self.rows.iter().enumerate() {
            let count = columns.iter().filter(|column| Grid::matching(cells, column).next().is_some()).count();
            best = best.filter(|&(_, most)| most >= count).or(Some((index, count)));
            if count == columns.len() {
                break;
            }
        }
        best
    }

    fn error(&self, path: &str, row: u32, column: Option<u32>, message: &str) -> Error {
        let tab = self.tab.as_ref().map(|tab| format!(", tab \"{tab}\"")).unwrap_or_default();
        let cell = column.filter(|_| self.has_cells).map(|column| format!(", cell {}", cell_name(column, row)));
        let item = (!self.has_cells && row > 0).then(|| format!(", item {row}"));
        Error::new(format!("{path}{tab}{}: {message}", cell.or(item).unwrap_or_default()))
            .with_location(Location::new(path, if self.has_cells { row } else { 0 }))
    }

    fn header(&self, path: &str, columns: &[Column]) -> Result<(usize, Vec<u32>)> {
        let (index, _) = self.best_header(columns).ok_or_else(|| self.error(path, 0, None, "it is empty"))?;
        let (row, cells) = &self.rows[index];
        let place = |column: &Column| match Grid::matching(cells, column).take(2).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [_, second] => {
                Err(self.error(path, *row, Some(second), &format!("the header has the column `{}` twice", column.name)))
            }
            _ => {
                let names = cells
                    .iter()
                    .filter_map(|(_, cell)| if let Cell::Text(name) = cell { Some(name.trim()) } else { None });
                Err(self
                    .error(path, *row, None, &format!("no row holds every column: the nearest lacks `{}`", column.name))
                    .suggest(&column.name, names))
            }
        };
        Ok((index, columns.iter().map(place).collect::<Result<_>>()?))
    }

    fn rows(&self, path: &str, options: &Options) -> Result<Vec<(Table, Location)>> {
        let (header, places) = self.header(path, &options.columns)?;
        let first_column = self.rows[header].1.first().map_or(0, |(column, _)| *column);
        let is_comment = |cells: &[(u32, Cell)]| matches!(cells.first(), Some((column, Cell::Text(text))) if self.has_cells && *column <= first_column && text.trim_start().starts_with('#'));
        let (mut rows, mut errors) = (Vec::new(), Vec::new());
        for (row, cells) in
            self.rows[header + 1..].iter().filter(|(row, cells)| *row >= options.first_row && !is_comment(cells))
        {
            let at = |place: u32| cells.iter().find(|(column, _)| *column == place).map(|(_, cell)| cell);
            // A note beside the table does not make a row.
            if self.has_cells && places.iter().all(|&place| at(place).is_none()) {
                continue;
            }
            let values = options.columns.iter().zip(&places).filter_map(|(column, &place)| {
                let value = column.value(at(place), self.decimal_comma).map_err(|cause| {
                    errors.push(self.error(path, *row, Some(place), &format!("`{}` {cause}", column.name)))
                });
                Some((column.name.as_str(), value.ok()?))
            });
            let file = self.tab.as_ref().map_or_else(|| path.into(), |tab| format!("{path}[{tab}]"));
            rows.push((values.collect(), Location::new(file, *row)));
            if errors.len() >= MOST_ERRORS {
                break;
            }
        }
        Error::join(errors).map(|()| rows)
    }
}
