//! Events as the combat log shows them.

use crate::Roster;
use fracas_core::{Event, Name, UnitId, Value};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

/// An event in words. A replay keeps these, so its log reads the same whatever becomes of the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LogEntry {
    /// The tick in which it happened.
    pub tick: u64,
    /// The word for its kind, such as `"hit"`.
    pub kind: Name,
    /// The event's `name`, and its `skill` if it has one.
    pub names: Vec<Name>,
    /// The numbers of its source and its target: 3 for `unit#3`.
    pub units: Vec<u64>,
    /// Its line of the log, without the time.
    pub text: String,
    /// The same as one JSON object.
    pub json: String,
}

impl LogEntry {
    /// With each unit under its name.
    pub fn new(event: &Event, roster: &Roster) -> LogEntry {
        let mut json = event_json(event);
        for (field, unit) in [("source_name", event.source), ("target_name", event.target)] {
            if let Some(unit) = unit {
                json[field] = roster.name(unit).into();
            }
        }
        LogEntry {
            tick: event.tick,
            kind: event.kind.name().into(),
            names: [event.name.clone()].into_iter().chain(event.skill.clone()).collect(),
            units: event.source.into_iter().chain(event.target).map(UnitId::number).collect(),
            text: roster.describe(event),
            json: json.to_string(),
        }
    }
}

fn value_json(value: &Value) -> Json {
    match value {
        Value::Nil => Json::Null,
        Value::Bool(value) => json!(value),
        Value::Number(number) => json!(number),
        Value::Text(text) => json!(text),
        Value::Vector([x, y, 0.0]) => json!([x, y]),
        Value::Vector(parts) => json!(parts),
        Value::Table(table) if table.keyed().is_empty() && !table.is_empty() => {
            table.list().iter().map(value_json).collect()
        }
        Value::Table(table) => Json::Object(
            table
                .entries()
                .map(|(key, value)| (key.as_str().map_or_else(|| key.to_string(), Into::into), value_json(value)))
                .collect(),
        ),
        other => json!(other.to_string()),
    }
}

/// An event as one line of JSON. Handles are written as they print: `"unit#3"`.
pub fn event_json(event: &Event) -> Json {
    let mut line = value_json(&event.to_table().into());
    if event.kind == fracas_core::EventKind::Hit {
        line["tags"] = json!(event.tags());
    }
    line["tick"] = event.tick.into();
    line["sequence"] = event.sequence.into();
    line
}
