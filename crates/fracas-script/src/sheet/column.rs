//! A column's type, and from its cells to a value of that type.

use super::cell::{Cell, Decimals, PLAIN_TYPES};
use fracas_core::{Category, Error, Result, Table, Value};
use serde_json::Value as Json;

/// What other tools call the plain types.
const OTHER_NAMES: [(&str, &str); 6] = [
    ("int", "integer"),
    ("float", "number"),
    ("double", "number"),
    ("bool", "boolean"),
    ("str", "string"),
    ("text", "string"),
];

pub(super) enum ColumnType {
    Plain(&'static str),
    /// The id of a definition.
    Reference(Category),
    Choice(Vec<String>),
    Json,
    List(Box<ColumnType>),
    /// Columns under one heading.
    Group(Vec<Column>),
}

pub(super) struct Column {
    pub(super) name: String,
    pub(super) kind: ColumnType,
    /// Its type as it was written, without `?`.
    written: String,
    is_optional: bool,
}

impl ColumnType {
    fn parse(written: &str) -> Result<ColumnType> {
        let written = written.trim();
        if let Some(item) = written.strip_suffix("[]").filter(|item| !item.ends_with("[]")) {
            let item = item.strip_prefix('(').and_then(|item| item.strip_suffix(')')).unwrap_or(item);
            return ColumnType::parse(item).map(|item| ColumnType::List(Box::new(item)));
        }
        if written.contains('|') {
            return Ok(ColumnType::Choice(written.split('|').map(|word| word.trim().to_owned()).collect()));
        }
        let categories = || Category::ALL.iter().copied().filter(|category| *category != Category::Game);
        let plain = PLAIN_TYPES.into_iter().find(|kind| *kind == written).map(ColumnType::Plain);
        let reference = || categories().find(|category| category.name() == written).map(ColumnType::Reference);
        plain.or_else(reference).or((written == "json").then_some(ColumnType::Json)).ok_or_else(|| {
            let known = PLAIN_TYPES.into_iter().chain(["json"]).chain(categories().map(Category::name));
            let error = Error::unknown("type of column", written, known);
            let meant = OTHER_NAMES.iter().find(|(other, _)| *other == written);
            match meant {
                Some((_, meant)) => error.with_help(format!("did you mean `{meant}`?")),
                None => error,
            }
        })
    }

    pub(super) fn holds_numbers(&self) -> bool {
        match self {
            ColumnType::Plain(kind) => *kind != "string",
            ColumnType::List(item) => item.holds_numbers(),
            _ => false,
        }
    }

    /// The category of the ids that it holds.
    pub(super) fn category(&self) -> Option<Category> {
        match self {
            ColumnType::Reference(category) => Some(*category),
            ColumnType::List(item) => item.category(),
            _ => None,
        }
    }

    /// The error follows the column's name.
    pub(super) fn value(&self, cell: &Cell, decimals: Decimals) -> Result<Value, String> {
        match self {
            ColumnType::Plain(kind) => cell.plain(kind, decimals),
            ColumnType::Reference(_) => cell.plain("string", decimals),
            ColumnType::Choice(words) => choose(words, &cell.plain("string", decimals)?),
            ColumnType::Json => read_json(cell),
            ColumnType::List(item) => item.items(cell, decimals).map(Value::from),
            ColumnType::Group(_) => Err("must be an object".into()),
        }
    }

    /// A cell as a list of this type.
    pub(super) fn items(&self, cell: &Cell, decimals: Decimals) -> Result<Vec<Value>, String> {
        let from_json = |list: &[Json]| list.iter().map(Cell::from_json).collect();
        let (items, decimals): (Vec<Option<Cell>>, _) = match cell {
            Cell::Json(Json::Array(list)) => (from_json(list), Decimals::Point),
            Cell::Text(text) if text.trim_start().starts_with('[') => match parse_json(text)? {
                Json::Array(list) => (from_json(&list), Decimals::Point),
                _ => unreachable!("JSON that starts with a bracket is a list"),
            },
            Cell::Text(text) => (self.split(text.trim(), decimals).map(Cell::text).collect(), decimals),
            _ => (vec![Some(cell.clone())], decimals),
        };
        let read = |(index, item): (usize, &Option<Cell>)| {
            let value = item.as_ref().map_or_else(|| Err("is empty".into()), |item| self.value(item, decimals));
            value.map_err(|cause| match item {
                _ if items.len() > 1 => format!("has an item {} that {cause}", index + 1),
                Some(Cell::Text(text)) if text.trim().contains(['/', ';', ' ', '\n']) => {
                    cause + "; a list is split at `|` or commas"
                }
                _ => cause,
            })
        };
        items.iter().enumerate().map(read).collect()
    }

    /// At `|`, or with none at commas. Where a comma marks decimals, one alone between digits still does.
    fn split<'a>(&self, text: &'a str, decimals: Decimals) -> impl Iterator<Item = &'a str> + use<'a> {
        let is_one_number = matches!(self, ColumnType::Plain("number"))
            && decimals == Decimals::Comma
            && text.matches(',').count() == 1
            && !text.contains(' ');
        let marks: &[char] = if text.contains(['|', '｜']) || is_one_number { &['|', '｜'] } else { &[',', '，'] };
        text.strip_suffix(marks).unwrap_or(text).split(marks)
    }
}

fn choose(words: &[String], given: &Value) -> Result<Value, String> {
    let text = given.as_str().unwrap_or_default();
    let alike = || words.iter().find(|word| word.to_lowercase() == text.to_lowercase());
    let word = words.iter().find(|word| *word == text).or_else(alike);
    word.map(|word| word.as_str().into()).ok_or_else(|| {
        let nearest = Error::new("").suggest(text, words.iter().map(String::as_str));
        let help =
            nearest.help().filter(|help| help.starts_with("did")).map(|help| format!("; {help}")).unwrap_or_default();
        format!("must be one of {}, not \"{text}\"{help}", words.join(", "))
    })
}

fn parse_json(text: &str) -> Result<Json, String> {
    serde_json::from_str(text).map_err(|error| format!("is not JSON: {error}"))
}

fn read_json(cell: &Cell) -> Result<Value, String> {
    match cell {
        Cell::Text(text) => from_json(&parse_json(text)?),
        Cell::Json(value) => from_json(value),
        Cell::Number(number) => Ok((*number).into()),
        Cell::Bool(value) => Ok((*value).into()),
        Cell::Unusable(what) => Err(format!("must be JSON, but holds {what}")),
    }
}

fn from_json(value: &Json) -> Result<Value, String> {
    Ok(match value {
        Json::Null => Value::Nil,
        Json::Bool(value) => (*value).into(),
        Json::Number(number) => Cell::Text(number.to_string()).plain("number", Decimals::Point)?,
        Json::String(text) => text.as_str().into(),
        Json::Array(items) if items.iter().any(Json::is_null) => {
            return Err("has a null in a list, which would leave a gap".into());
        }
        Json::Array(items) => items.iter().map(from_json).collect::<Result<Vec<_>, _>>()?.into(),
        Json::Object(entries) => {
            let entries = entries.iter().map(|(key, value)| Ok((key.as_str(), from_json(value)?)));
            entries.collect::<Result<Table, String>>()?.into()
        }
    })
}

impl Column {
    pub(super) fn read_all(columns: &Table) -> Result<Vec<Column>> {
        columns.entries().map(|(name, kind)| Column::read(&name, kind)).collect()
    }

    fn read(name: &Value, kind: &Value) -> Result<Column> {
        match (name.as_str(), kind) {
            (Some(name), Value::Table(inner)) if !inner.is_empty() => {
                let kind = ColumnType::Group(Column::read_all(inner)?);
                Ok(Column { name: name.into(), kind, written: String::new(), is_optional: false })
            }
            (Some(name), Value::Text(text)) => {
                let plain = text.strip_suffix('?').unwrap_or(text);
                Ok(Column {
                    name: name.into(),
                    kind: ColumnType::parse(plain)?,
                    written: plain.into(),
                    is_optional: plain != &**text,
                })
            }
            _ => Err(Error::new("`columns` gives each column's name a type, such as `{ id = \"string\" }`")),
        }
    }

    /// For a row that has nothing in it.
    pub(super) fn when_empty(&self) -> Result<Value, String> {
        if self.is_optional {
            Ok(Value::Nil)
        } else {
            Err(format!("is empty; if it may be, make its type \"{}?\"", self.written))
        }
    }

    /// The columns under it.
    pub(super) fn parts(&self) -> &[Column] {
        if let ColumnType::Group(parts) = &self.kind { parts } else { &[] }
    }
}
