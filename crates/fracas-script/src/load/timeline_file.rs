//! Timelines kept as data, one to a file, so that an editor can write them.

use crate::load::define::Defined;
use fracas_core::Category;
use fracas_core::{Error, Location, Result, Table, Value};
use serde_json::Value as Json;

pub(crate) const ENDING: &str = ".timeline.json";
const FORMAT: u64 = 1;

fn from_json(json: &Json) -> Value {
    match json {
        Json::Null => Value::Nil,
        Json::Bool(value) => (*value).into(),
        Json::Number(number) => number.as_f64().into(),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => items.iter().map(from_json).collect::<Vec<_>>().into(),
        Json::Object(fields) => {
            match (fields.len(), fields.get("x").and_then(Json::as_f64).zip(fields.get("y").and_then(Json::as_f64))) {
                (2, Some((x, y))) => [x as f32, y as f32].into(),
                _ => fields.iter().map(|(key, value)| (key.as_str(), from_json(value))).collect::<Table>().into(),
            }
        }
    }
}

/// Takes each table with just the numbers `x`, `y` and `z` for a vector.
fn in_space(value: &Value) -> Value {
    let Value::Table(table) = value else { return value.clone() };
    match ["x", "y", "z"].map(|axis| table.get(axis).as_number()) {
        [Some(x), Some(y), Some(z)] if table.entries().count() == 3 => [x as f32, y as f32, z as f32].into(),
        _ => table.entries().map(|(key, value)| (key, in_space(value))).collect::<Table>().into(),
    }
}

/// Only in a game with three dimensions, which is not known until every file has been read.
pub(crate) fn read_vectors_in_space(defined: &mut [Defined]) {
    let is_3d = |defined: &Defined| {
        defined.category == Category::Game && defined.fields.get("dimensions").as_number() == Some(3.0)
    };
    if defined.iter().any(is_3d) {
        for timeline in
            defined.iter_mut().filter(|defined| defined.calls.first().is_some_and(|call| call.file.ends_with(ENDING)))
        {
            timeline.fields = timeline.fields.entries().map(|(key, value)| (key, in_space(value))).collect();
        }
    }
}

fn to_json(value: &Value) -> Result<Json> {
    let number = |number: f64| {
        if number.fract() == 0.0 && number.abs() < 1e15 { Json::from(number as i64) } else { Json::from(number) }
    };
    Ok(match value {
        Value::Nil => Json::Null,
        Value::Bool(value) => (*value).into(),
        Value::Number(value) if value.is_finite() => number(*value),
        Value::Text(text) => text.to_string().into(),
        // Through text, so that 0.1 is not written as the double nearest to the single nearest to it.
        Value::Vector([x, y, z]) => [("x", x), ("y", y), ("z", z)]
            .into_iter()
            .take(if *z == 0.0 { 2 } else { 3 })
            .map(|(axis, part)| (axis, number(part.to_string().parse().unwrap_or(0.0))))
            .collect(),
        Value::Table(table) if table.keyed().is_empty() => table.list().iter().map(to_json).collect::<Result<_>>()?,
        Value::Table(table) if table.entries().all(|(key, _)| key.as_str().is_some()) => {
            let mut fields: Vec<(&str, &Value)> =
                table.keyed().iter().filter_map(|(key, value)| Some((key.as_str()?, value))).collect();
            fields.sort_by_key(|(key, _)| {
                ["at", "lane", "name", "action", "area", "bullet", "buff", "unit"]
                    .iter()
                    .position(|first| first == key)
                    .unwrap_or(usize::MAX)
            });
            Json::Object(
                fields.into_iter().map(|(key, value)| Ok((key.into(), to_json(value)?))).collect::<Result<_>>()?,
            )
        }
        other => return Err(Error::new(format!("{other} cannot be written in a timeline file"))),
    })
}

/// With the spaces that a person would type.
fn on_one_line(json: &Json) -> String {
    match json {
        Json::Array(items) => format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", ")),
        Json::Object(fields) => {
            let fields =
                fields.iter().map(|(key, value)| format!("{}: {}", Json::from(key.as_str()), on_one_line(value)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
        }
        plain => plain.to_string(),
    }
}

/// A timeline as its `.timeline.json` file holds it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TimelineFile {
    /// The file's name, without its ending.
    pub id: String,
    /// The fields of a `TimelineModel`. They are checked when the pack loads.
    pub fields: Table,
}

impl TimelineFile {
    /// How the name of such a file ends.
    pub const ENDING: &str = ENDING;

    /// A timeline to be written.
    pub fn new(id: &str, fields: Table) -> TimelineFile {
        TimelineFile { id: id.into(), fields }
    }

    /// Reads the text of the file at `path`.
    ///
    /// # Errors
    /// If it is not JSON, or is in a later format.
    pub fn parse(path: &str, text: &str) -> Result<TimelineFile> {
        parse(path, text).map(|(id, fields)| TimelineFile { id, fields })
    }

    /// The file's text, with one field or node to a line so that it diffs well.
    ///
    /// # Errors
    /// If it holds a function or a handle.
    pub fn to_text(&self) -> Result<String> {
        let mut lines = vec![format!("  \"format\": {FORMAT}")];
        for (key, value) in self.fields.entries().filter(|(key, _)| key.as_str() != Some("nodes")) {
            lines.push(format!("  {}: {}", to_json(&key)?, on_one_line(&to_json(value)?)));
        }
        let nodes = self.fields.get("nodes").as_table().map_or(&[][..], Table::list);
        let nodes = nodes
            .iter()
            .map(|node| Ok(format!("\n    {}", on_one_line(&to_json(node)?))))
            .collect::<Result<Vec<_>>>()?;
        lines.push(format!("  \"nodes\": [{}\n  ]", nodes.join(",")));
        Ok(format!("{{\n{}\n}}\n", lines.join(",\n")))
    }

    /// One value in the file's notation, for a form to show.
    ///
    /// # Errors
    /// If it holds a function or a handle.
    pub fn write_value(value: &Value) -> Result<String> {
        to_json(value).map(|json| on_one_line(&json))
    }

    /// Reads what [`write_value`](Self::write_value) gives.
    ///
    /// # Errors
    /// If it is not JSON.
    pub fn read_value(text: &str) -> Result<Value> {
        serde_json::from_str(text)
            .map(|json| in_space(&from_json(&json)))
            .map_err(|error| Error::new(format!("it is not JSON: {error}")))
    }
}

pub(crate) fn parse(path: &str, text: &str) -> Result<(String, Table)> {
    let mut fields: serde_json::Map<String, Json> = serde_json::from_str(text).map_err(|error| {
        Error::new(format!("it is not a JSON object: {error}")).with_location(Location::new(path, error.line() as u32))
    })?;
    match fields.remove("format").as_ref().and_then(Json::as_u64) {
        Some(FORMAT) => {}
        Some(later) if later > FORMAT => {
            return Err(Error::new(format!("it is in format {later}, and this version reads up to {FORMAT}"))
                .with_help("open it with a later Fracas"));
        }
        _ => return Err(Error::new(format!("a timeline file needs `\"format\": {FORMAT}`"))),
    }
    let id = path.rsplit('/').next().unwrap_or(path).trim_end_matches(ENDING);
    Ok((id.into(), fields.iter().map(|(key, value)| (key.as_str(), from_json(value))).collect()))
}
