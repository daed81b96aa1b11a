//! Timelines kept as data, one to a file, so that an editor can write them.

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

/// The timeline's id, which is its file's name, and its fields.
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
