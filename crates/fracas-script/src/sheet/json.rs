//! A JSON file as a grid: each record is a row, under a header made from the columns that are asked for.

use super::Options;
use super::cell::Cell;
use super::column::{Column, ColumnType};
use super::formats::Grid;
use super::header::Placed;
use fracas_core::{Error, Result};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value as Json};

type Object = Map<String, Json>;

/// The records of an array or of an object, in the order of the file, with their keys.
struct Records(Vec<(Option<String>, Object)>);

impl<'de> Deserialize<'de> for Records {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Records, D::Error> {
        deserializer.deserialize_any(Records(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Records {
    type Value = Records;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Records, A::Error> {
        while let Some(record) = items.next_element()? {
            self.0.push((None, record));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Records, A::Error> {
        while let Some(key) = entries.next_key::<String>()? {
            // An editor's note of the file's schema is no record.
            if key == "$schema" {
                entries.next_value::<serde::de::IgnoredAny>()?;
            } else {
                self.0.push((Some(key), entries.next_value()?));
            }
        }
        Ok(self)
    }
}

pub(super) fn read(text: &str, options: &Options) -> Result<Grid> {
    let Records(records) = serde_json::from_str(text)
        .map_err(|error| Error::new(format!("it is not a JSON array of objects, or an object of them: {error}")))?;
    let mut grid = Grid::default();
    for (row, (key, mut record)) in (1..).zip(records) {
        if let Some(key) = key.filter(|_| field_of(&record, "id").is_none()) {
            record.insert("id".into(), key.into());
        }
        let mut cells = Vec::new();
        add_cells(Some(&record), &options.columns, &mut cells);
        grid.rows.push((row, Vec::new()));
        for (place, cell) in (0..).zip(cells) {
            grid.add(row, place, cell)?;
        }
    }
    Ok(grid)
}

fn field_of<'a>(record: &'a Object, name: &str) -> Option<&'a Json> {
    record.iter().find(|(key, _)| Cell::Text((*key).clone()).is_named(name)).map(|(_, value)| value)
}

/// One for each column that is not a group, in the order of [`place_in_turn`].
fn add_cells(record: Option<&Object>, columns: &[Column], cells: &mut Vec<Option<Cell>>) {
    for column in columns {
        let value = record.and_then(|record| field_of(record, &column.name));
        match (&column.kind, value) {
            (ColumnType::Group(parts), Some(other)) if !other.is_object() && !other.is_null() => {
                let first = cells.len();
                add_cells(None, parts, cells);
                cells[first] = Some(Cell::Unusable(format!("nothing, since `{}` is not an object", column.name)));
            }
            (ColumnType::Group(parts), _) => add_cells(value.and_then(Json::as_object), parts, cells),
            // Text that holds no list or object is its own value.
            (ColumnType::Json, Some(text @ Json::String(inside))) if !inside.trim_start().starts_with(['[', '{']) => {
                cells.push(Some(Cell::Json(text.clone())));
            }
            _ => cells.push(value.and_then(Cell::from_json)),
        }
    }
}

pub(super) fn place_in_turn<'a>(columns: &'a [Column], next: &mut u32) -> Vec<Placed<'a>> {
    let place = |column: &'a Column| {
        let parts = place_in_turn(column.parts(), next);
        let places = if parts.is_empty() { vec![std::mem::replace(next, *next + 1)] } else { Vec::new() };
        Placed { column, places, named: Vec::new(), parts }
    };
    columns.iter().map(place).collect()
}
