//! From what a cell holds to the type that its column asks for.

use fracas_core::{Error, Result, Value};

const TYPES: [&str; 4] = ["string", "number", "integer", "boolean"];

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
pub(super) enum Cell {
    Text(String),
    Number(f64),
    Bool(bool),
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

pub(super) struct Column {
    pub(super) name: String,
    kind: &'static str,
    is_optional: bool,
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

impl Column {
    pub(super) fn read(name: &Value, kind: &Value) -> Result<Column> {
        let (Some(name), Some(written)) = (name.as_str(), kind.as_str()) else {
            return Err(Error::new("`columns` gives each column's name a type, such as `{ id = \"string\" }`"));
        };
        let plain = written.strip_suffix('?').unwrap_or(written);
        let kind =
            TYPES.iter().find(|kind| **kind == plain).ok_or_else(|| Error::unknown("type of column", plain, TYPES))?;
        Ok(Column { name: name.into(), kind, is_optional: plain != written })
    }

    /// The error follows the column's name.
    pub(super) fn value(&self, cell: Option<&Cell>, decimals: Decimals) -> Result<Value, String> {
        let shown = match cell {
            None if self.is_optional => return Ok(Value::Nil),
            None => return Err(format!("is empty; if it may be, make its type \"{}?\"", self.kind)),
            Some(Cell::Unusable(what)) => return Err(format!("must be a {}, but holds {what}", self.kind)),
            Some(Cell::Number(number)) if self.kind == "number" => return Ok((*number).into()),
            Some(Cell::Number(number)) if self.kind == "string" && number.abs() >= LARGEST_EXACT => {
                return Err(format!("is {number:e}, a number too large to have kept its digits; store it as text"));
            }
            Some(Cell::Number(number)) => if number.fract() == 0.0 { *number } else { as_shown(*number) }.to_string(),
            Some(Cell::Bool(value)) => value.to_string(),
            Some(Cell::Text(text)) => text.trim().replace("\r\n", "\n"),
        };
        match (self.kind, shown.to_lowercase().as_str()) {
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
