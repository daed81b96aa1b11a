//! What a cell holds, and reading that as text, a number or a boolean.

use fracas_core::{Result, Value};

pub(super) const PLAIN_TYPES: [&str; 4] = ["string", "number", "integer", "boolean"];

/// Beyond this a number no longer holds every whole value.
const LARGEST_EXACT: f64 = 9_007_199_254_740_992.0;

/// What marks decimals in text.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Decimals {
    #[default]
    Point,
    Comma,
    Unknown,
}

/// A cell that is not blank.
#[derive(Clone)]
pub(super) enum Cell {
    Text(String),
    Number(f64),
    Bool(bool),
    /// A JSON file's own list or object.
    Json(serde_json::Value),
    /// What no column can take, such as a date or a formula's error.
    Unusable(String),
}

impl Cell {
    pub(super) fn text(text: &str) -> Option<Cell> {
        (!text.trim().is_empty()).then(|| Cell::Text(text.into()))
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        match self {
            Cell::Text(text) => {
                text.trim().chars().flat_map(char::to_lowercase).eq(name.trim().chars().flat_map(char::to_lowercase))
            }
            Cell::Number(number) => name.trim().parse() == Ok(*number),
            _ => false,
        }
    }
}

/// A spreadsheet shows 15 digits, and its arithmetic leaves noise below them.
fn as_shown(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

pub(super) fn could_mark_thousands(digits: &str) -> bool {
    let (whole, after_point) = digits.trim_start_matches(['-', '+']).split_once('.').unwrap_or_default();
    after_point.len() == 3 && (1..=3).contains(&whole.len()) && !whole.starts_with('0')
}

fn parse_number(text: &str, decimals: Decimals) -> Result<f64, String> {
    let (digits, divisor) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits.trim_end(), 100.0));
    if decimals != Decimals::Point && could_mark_thousands(digits) {
        let way_out = if decimals == Decimals::Comma { "a decimal comma" } else { "a fourth decimal" };
        return Err(format!(
            "is \"{text}\", where the point could mark thousands or decimals: write it with {way_out}, or with no point"
        ));
    }
    let number: Option<f64> =
        if decimals == Decimals::Comma { digits.replacen(',', ".", 1).parse().ok() } else { digits.parse().ok() };
    if digits.parse::<i128>().is_ok_and(|whole| whole as f64 as i128 != whole) {
        return Err(format!("is {text}, which is too large to keep exactly; make it a string"));
    }
    let number =
        number.filter(|number| number.is_finite()).ok_or_else(|| format!("must be a number, not \"{text}\""))?;
    Ok(if divisor == 1.0 { number } else { as_shown(number / divisor) })
}

impl Cell {
    pub(super) fn from_json(value: &serde_json::Value) -> Option<Cell> {
        use serde_json::Value as Json;
        match value {
            Json::Null => None,
            Json::Bool(value) => Some(Cell::Bool(*value)),
            // Its digits, since an id may have more than a number keeps.
            Json::Number(number) if !number.is_f64() => Some(Cell::Text(number.to_string())),
            Json::Number(number) => number.as_f64().map(Cell::Number),
            Json::String(text) => Cell::text(text),
            Json::Array(_) | Json::Object(_) => Some(Cell::Json(value.clone())),
        }
    }

    /// As one of the plain types. The error follows the column's name.
    pub(super) fn plain(&self, kind: &str, decimals: Decimals) -> Result<Value, String> {
        let shown = match self {
            Cell::Unusable(what) => return Err(format!("must be a {kind}, but holds {what}")),
            Cell::Json(_) => return Err(format!("must be a {kind}, but holds a list or an object")),
            Cell::Number(number) if kind == "number" => return Ok((*number).into()),
            Cell::Number(number) if kind == "string" && number.abs() >= LARGEST_EXACT => {
                return Err(format!("is {number:e}, a number too large to have kept its digits; store it as text"));
            }
            Cell::Number(number) => if number.fract() == 0.0 { *number } else { as_shown(*number) }.to_string(),
            Cell::Bool(value) => value.to_string(),
            Cell::Text(text) => text.trim().replace("\r\n", "\n"),
        };
        match (kind, shown.to_lowercase().as_str()) {
            ("string", _) => Ok(shown.into()),
            ("number", _) => parse_number(&shown, decimals).map(Value::from),
            ("integer", _) => match parse_number(&shown, decimals)
                .map(|number| if number.fract() == 0.0 { number } else { as_shown(number) })?
            {
                number if number.abs() >= LARGEST_EXACT => {
                    Err(format!("is {shown}, which is too large to keep exactly; make it a string"))
                }
                number if number.fract() == 0.0 => Ok(number.into()),
                _ => Err(format!("must be an integer, not {shown}")),
            },
            (_, "true" | "yes" | "1" | "是") => Ok(true.into()),
            (_, "false" | "no" | "0" | "否") => Ok(false.into()),
            _ => Err(format!("must be a boolean (true/false, yes/no, 1/0 or 是/否), not \"{shown}\"")),
        }
    }
}
