//! Finding the cells that a path such as `sheet.units.csv.troll.health` or `sheet.units.csv.C7` names.

use super::cell::Cell;
use super::column::ColumnType;
use super::header::Placed;
use crate::load::change::scaled;
use fracas_core::{Error, Result, Value};

/// A change to one sheet.
pub(super) struct CellChange {
    /// Its place among all the changes.
    pub(super) index: usize,
    /// What follows the name of the file.
    pub(super) place: String,
    pub(super) value: Value,
    pub(super) outcome: Result<()>,
}

/// The changes that name this file: by its path, its name or its stem, and with `[TAB]` if they like.
pub(super) fn changes_to(file: &str, tab: Option<&str>, changes: &[(String, Value)]) -> Vec<CellChange> {
    let name = file.rsplit('/').next().unwrap_or(file);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let own = |(index, (path, value)): (usize, &(String, Value))| {
        let named = path.strip_prefix("sheet.")?;
        let rest = [file, name, stem]
            .into_iter()
            .find_map(|name| named.strip_prefix(name).filter(|rest| rest.starts_with(['.', '['])))?;
        let rest = tab.and_then(|tab| rest.strip_prefix(&format!("[{tab}]"))).unwrap_or(rest);
        Some(CellChange { index, place: rest.strip_prefix('.')?.into(), value: value.clone(), outcome: Ok(()) })
    };
    changes.iter().enumerate().filter_map(own).collect()
}

/// Each column that has cells, with the names above it joined by dots.
pub(super) fn leaves<'a>(columns: &'a [Placed<'a>]) -> Vec<(String, &'a Placed<'a>)> {
    let under = |placed: &'a Placed<'a>| match placed.parts.is_empty() {
        true => vec![(placed.column.name.clone(), placed)],
        false => leaves(&placed.parts)
            .into_iter()
            .map(|(name, leaf)| (format!("{}.{name}", placed.column.name), leaf))
            .collect(),
    };
    columns.iter().flat_map(under).collect()
}

/// The names that a row goes by: its `id`, its first cell, and its first two or three joined by dots.
pub(super) fn row_names(id: &Value, first_cells: &[Value]) -> Vec<String> {
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    let joined =
        (1..=first_cells.len().min(3)).map(|count| first_cells[..count].iter().map(word).collect::<Vec<_>>().join("."));
    (!id.is_nil()).then(|| word(id)).into_iter().chain(joined).collect()
}

fn holds_integers(kind: &ColumnType) -> bool {
    match kind {
        ColumnType::List(item) => holds_integers(item),
        _ => matches!(kind, ColumnType::Plain("integer")),
    }
}

fn to_json(value: &Value, rounds: bool) -> serde_json::Value {
    match value {
        Value::Number(number) => if rounds { number.round() } else { *number }.into(),
        Value::Bool(value) => (*value).into(),
        Value::Table(table) if table.keyed().is_empty() => {
            table.list().iter().map(|item| to_json(item, rounds)).collect()
        }
        Value::Table(table) => table
            .entries()
            .map(|(key, item)| (key.as_str().unwrap_or_default().to_owned(), to_json(item, rounds)))
            .collect(),
        other => other.as_str().into(),
    }
}

impl CellChange {
    /// What takes the place of a cell that read as `old`. Whole numbers that are multiplied stay whole.
    pub(super) fn cell(&self, old: &Value, kind: &ColumnType) -> Option<Cell> {
        match scaled(old, &self.value) {
            Some(product) => Cell::from_json(&to_json(&product, holds_integers(kind))),
            None => Cell::from_json(&to_json(&self.value, false)),
        }
    }

    /// The error for one that names no cell.
    pub(super) fn miss(&self, rows: &[String], columns: &[String]) -> Error {
        let known_row = rows
            .iter()
            .filter_map(|row| self.place.strip_prefix(row)?.strip_prefix('.'))
            .min_by_key(|column| column.len());
        match (known_row, self.place.split_once('.')) {
            (Some(column), _) => Error::unknown("column", column, columns.iter().map(String::as_str)),
            (None, Some((row, _))) => Error::unknown("row", row, rows.iter().map(String::as_str)),
            (None, None) => Error::new(format!("the pack reads no cell {} of that sheet", self.place))
                .with_help("name a cell such as C7, or a row and a column such as troll.health"),
        }
    }
}
