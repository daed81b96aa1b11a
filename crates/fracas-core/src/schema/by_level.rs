//! Numbers by level: a list where a number goes, and `"{name}"` for one of a skill's values.
//!
//! Only a field's own type knows that it takes a number, so lists are found by reading. One is by level if the field
//! refuses it, and takes its item.

use super::catalog::Catalog;
use super::field::{Field, collect_all};
use super::record::Record;
use crate::base::{Error, Name, Result, Table, Tuning, Value, item_at_level};
use std::sync::{Arc, Mutex, PoisonError};

/// Each level of a list is checked when a pack loads.
const MOST_LEVELS: usize = 1000;

/// A reading of a model at one level, and the lists that it has met.
pub(crate) struct LevelReading {
    pub(super) level: u32,
    pub(super) lists: Mutex<Vec<Table>>,
}

fn numbers_by_level(value: &Value) -> Option<&Table> {
    let is_of_numbers = |table: &&Table| table.list().iter().all(|item| item.as_number().is_some());
    value.as_table().filter(|table| !table.is_empty() && table.keyed().is_empty()).filter(is_of_numbers)
}

fn check_length(list: &Table) -> Result<()> {
    if list.len() > MOST_LEVELS {
        return Err(Error::predicate(format!("has numbers for more than {MOST_LEVELS} levels")));
    }
    Ok(())
}

/// Reads a field or an entry, which may be a list by level.
#[inline]
pub(super) fn read_by_level<T: Field>(value: &Value, catalog: &Catalog) -> Result<T> {
    T::read(value, catalog).or_else(|error| read_item(value, catalog, error))
}

#[cold]
#[inline(never)]
fn read_item<T: Field>(value: &Value, catalog: &Catalog, error: Error) -> Result<T> {
    let (place, item) = item_to_read(value, catalog, error, &|number| T::read(number, catalog).is_ok())?;
    T::read(item, catalog).map_err(|error| error.under(place))
}

/// For a value that a field has refused with `error`: the item for this level, and its place in the list.
fn item_to_read<'a>(
    value: &'a Value,
    catalog: &Catalog,
    error: Error,
    takes: &dyn Fn(&Value) -> bool,
) -> Result<(usize, &'a Value)> {
    let takes_numbers = || [1, 0].into_iter().any(|number| takes(&number.into()));
    match (&catalog.reading, numbers_by_level(value), value_named(value)) {
        (Some(reading), Some(list), _) if takes_numbers() => {
            check_length(list)?;
            reading.lists.lock().unwrap_or_else(PoisonError::into_inner).push(list.clone());
            let place = list.len().min(reading.level as usize);
            Ok((place, &list.list()[place - 1]))
        }
        (Some(_), _, Some((name, _))) if takes_numbers() => {
            Err(Error::unknown("value", name, []).with_help("name it in the skill's `values`"))
        }
        (None, _, Some((name, _))) if takes_numbers() => {
            Err(error.with_help(format!("a hook reads a value with `:value(\"{name}\")`")))
        }
        (Some(_), None, None) if takes_numbers() => Err(explain_slip(value, error)),
        _ => Err(error),
    }
}

/// For what was meant as a list by level or as a value, and is not quite one.
fn explain_slip(value: &Value, error: Error) -> Error {
    let is_meant_as_list = |table: &&Table| table.list().iter().any(|item| item.as_number().is_some());
    let items = value.as_table().filter(is_meant_as_list).map_or(&[][..], Table::list);
    if let Some((place, item)) = items.iter().enumerate().find(|(_, item)| item.as_number().is_none()) {
        return Error::expected("a number", item).under(place + 1);
    }
    match value.as_str() {
        Some(text) if text.contains('{') => {
            error.with_help("`\"{name}\"` stands alone: work a sum out in a hook, or make it a value of its own")
        }
        Some(text) if text.parse::<f64>().is_err() && is_value_name(text.trim_start_matches(['%', '$'])) => {
            let name = text.trim_start_matches(['%', '$']);
            if error.help().is_some() {
                error
            } else {
                error.with_help(format!("one of a skill's `values` is written `\"{{{name}}}\"`"))
            }
        }
        _ => error,
    }
}

fn is_value_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

/// The name in `"{name}"` or `"-{name}"`, and its sign.
fn value_named(value: &Value) -> Option<(&str, f64)> {
    let text = value.as_str()?;
    let (text, sign) = text.strip_prefix('-').map_or((text, 1.0), |rest| (rest, -1.0));
    text.strip_prefix('{')?.strip_suffix('}').filter(|name| is_value_name(name)).map(|name| (name, sign))
}

/// A copy with each value replaced for which `replace` gives another. Every mistake is reported.
fn replace_within(table: &Table, replace: &mut dyn FnMut(&Value) -> Result<Option<Value>>) -> Result<Table> {
    let entries = table.entries().map(|(key, value)| {
        let new = match (replace(value), value) {
            _ if key.as_str() == Some("description") => Ok(value.clone()),
            (Ok(None), Value::Table(inner)) => replace_within(inner, replace).map(Value::Table),
            (new, _) => new.map(|new| new.unwrap_or_else(|| value.clone())),
        };
        new.map(|new| (key.clone(), new)).map_err(|error| error.under(key))
    });
    Ok(collect_all(entries)?.into_iter().collect())
}

/// Adds the values that it names, each once.
pub(crate) fn list_value_names(value: &Value, names: &mut Vec<Name>) {
    if let Some(table) = value.as_table() {
        for (_, inner) in table.entries().filter(|(key, _)| key.as_str() != Some("description")) {
            list_value_names(inner, names);
        }
    } else if let Some((name, _)) = value_named(value).filter(|(name, _)| names.iter().all(|known| **known != **name)) {
        names.push(name.into());
    }
}

/// A model's table with plain numbers in it.
pub(super) struct Resolved {
    pub(super) table: Table,
    /// The length of its longest list.
    pub(super) last_level: u32,
}

pub(super) fn resolve_numbers<M: Record>(source: &Table, tuning: &Tuning, catalog: &Catalog) -> Result<Resolved> {
    // In a game with no values, such text is only text.
    let filled = if catalog.values.is_empty() {
        source.clone()
    } else {
        replace_within(source, &mut |value| {
            let number = |(name, sign): (&str, f64)| Ok(Value::from(sign * tuning.value(name)? + 0.0));
            value_named(value).map(number).transpose()
        })?
    };
    let reading = Arc::new(LevelReading { level: tuning.level, lists: Mutex::default() });
    M::from_table(&filled, &catalog.reading_at(reading.clone()))?;
    let lists = reading.lists.lock().unwrap_or_else(PoisonError::into_inner);
    let table = replace_within(&filled, &mut |value| {
        let list = value.as_table().filter(|table| lists.iter().any(|list| list.is_shared_with(table)));
        Ok(list.map(|list| item_at_level(list.list(), tuning.level).clone()))
    })?;
    Ok(Resolved { table, last_level: lists.iter().map(|list| list.len() as u32).max().unwrap_or(1) })
}

/// Named numbers, each of which may be a list by level.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values(pub(crate) Table);

impl Field for Values {
    fn read(value: &Value, catalog: &Catalog) -> Result<Values> {
        let table = value.to_table()?;
        collect_all(table.entries().map(|(key, value)| {
            if !key.as_str().is_some_and(is_value_name) {
                return Err(Error::predicate(format!(
                    "must have names of letters, digits and `_` for keys, not {key}"
                )));
            }
            let checked = match numbers_by_level(value) {
                Some(list) => check_length(list).and(Vec::<f64>::read(value, catalog).map(drop)),
                None => f64::read(value, catalog)
                    .map(drop)
                    .map_err(|_| Error::expected("a number, or a list of numbers by level", value)),
            };
            checked.map_err(|error| error.under(key))
        }))?;
        Ok(Values(table.clone()))
    }

    fn type_name() -> String {
        "{ [string]: number | { number } }".into()
    }

    #[inline]
    fn absent() -> Option<Values> {
        Some(Values::default())
    }
}

impl Values {
    pub(crate) fn at_level(&self, level: u32) -> Tuning {
        Tuning { level, values: self.0.clone() }
    }
}
