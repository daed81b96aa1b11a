//! Events as JSON.

use fracas_core::{Event, Value};
use serde_json::{Value as Json, json};

fn value_json(value: &Value) -> Json {
    match value {
        Value::Nil => Json::Null,
        Value::Bool(value) => json!(value),
        Value::Number(number) => json!(number),
        Value::Text(text) => json!(text),
        Value::Vector([x, y, _]) => json!([x, y]),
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
#[doc(hidden)]
pub fn event_json(event: &Event) -> Json {
    let mut line = value_json(&event.to_table().into());
    (line["tick"], line["sequence"]) = (event.tick.into(), event.sequence.into());
    line
}
