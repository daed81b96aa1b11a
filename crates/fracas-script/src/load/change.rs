//! Changing one field of a definition by its path, as a sweep does.

use crate::load::define::Defined;
use fracas_core::{Category, Error, Result, Table, Value};
use std::collections::BTreeMap;
use std::mem::discriminant;

/// Those of sheets were made as each was read, and `in_sheets` says how that went.
pub(crate) fn apply_all(
    defined: &mut Vec<Defined>,
    changes: &[(String, Value)],
    in_sheets: &BTreeMap<usize, Result<()>>,
) -> Result<()> {
    let no_sheet = || {
        Error::new("the pack reads no such sheet")
            .with_help("a cell is such as `sheet.units.csv.troll.health` or `sheet.units.csv.C7`")
    };
    changes.iter().enumerate().try_for_each(|(index, (path, value))| {
        let applied = match path.starts_with("sheet.") {
            true => in_sheets.get(&index).cloned().unwrap_or_else(|| Err(no_sheet())),
            false => apply(defined, path, value),
        };
        applied.map_err(|error| error.about(format_args!("`{path}`")))
    })
}

fn factor(value: &Value) -> Option<f64> {
    value.as_str()?.strip_prefix('x')?.parse().ok()
}

/// For a value such as `x1.5`: the number, or the list of numbers, that was there, multiplied.
pub(crate) fn scaled(old: &Value, value: &Value) -> Option<Value> {
    let factor = factor(value)?;
    match old {
        Value::Number(number) => Some((number * factor).into()),
        Value::Table(table) if !table.is_empty() => table
            .entries()
            .map(|(key, old)| Some((key, scaled(old, value)?)))
            .collect::<Option<Table>>()
            .map(Value::from),
        _ => None,
    }
}

/// `path` is such as `buff.burn.duration`, `unit.hero.stats.attack` or `skill.slam.timeline.nodes.2.at`.
fn apply(defined: &mut Vec<Defined>, path: &str, value: &Value) -> Result<()> {
    let (word, rest) = path
        .split_once('.')
        .ok_or_else(|| Error::new("a path is such as `buff.burn.duration` or `scenario.duel.parameters.edge`"))?;
    let categories = Category::ALL.iter().filter(|category| !category.is_part_of_game());
    let category = *categories
        .clone()
        .find(|category| category.name() == word)
        .ok_or_else(|| Error::unknown("category", word, categories.map(|category| category.name()).chain(["sheet"])))?;
    if category == Category::Game && defined.iter().all(|defined| defined.category != category) {
        defined.push(Defined { category, id: String::new(), fields: Table::new(), calls: Vec::new(), row: None });
    }
    // An id may have dots in it, so the longest that fits is meant.
    let after = |defined: &Defined| {
        if category == Category::Game { Some(rest) } else { rest.strip_prefix(&defined.id)?.strip_prefix('.') }
    };
    let known = || defined.iter().enumerate().filter(|(_, defined)| defined.category == category);
    let Some((index, fields)) =
        known().filter_map(|(index, defined)| Some((index, after(defined)?))).min_by_key(|(_, fields)| fields.len())
    else {
        let id = rest.split('.').next().unwrap_or(rest);
        return Err(if known().any(|(_, defined)| defined.id == rest) {
            Error::new("it names a definition, but no field of it")
        } else {
            Error::unknown(word, id, known().map(|(_, defined)| defined.id.as_str()))
        });
    };
    if category == Category::Unit
        && category.fields().is_some_and(|unit| unit.fields().iter().all(|field| field.name() != fields))
        && crate::load::pack::ids_written(defined, Category::Stat).iter().any(|stat| stat == fields)
    {
        return Err(Error::new(format!("`{fields}` is a stat"))
            .with_help(format!("did you mean `unit.{}.stats.{fields}`?", defined[index].id)));
    }
    defined[index].fields = set(&defined[index].fields, &fields.split('.').collect::<Vec<_>>(), value, false)?;
    Ok(())
}

/// The engine checks the fields that it declares. Under `data`, `args` and the like nothing would, so there a key must exist,
/// and a number or a boolean stays one.
fn set(table: &Table, keys: &[&str], value: &Value, must_exist: bool) -> Result<Table> {
    let Some((first, rest)) = keys.split_first() else { return Ok(table.clone()) };
    let key = first.parse::<u32>().map_or_else(|_| Value::from(*first), Value::from);
    let old = table.entries().find(|(other, _)| *other == key).map(|(_, old)| old);
    if old.is_none() && (must_exist || key.as_number().is_some()) {
        let known: Vec<String> =
            table.entries().map(|(key, _)| key.as_str().map_or_else(|| key.to_string(), Into::into)).collect();
        return Err(Error::unknown("entry", first, known.iter().map(String::as_str)));
    }
    let product = old.and_then(|old| scaled(old, value));
    let is_text = old.is_some_and(|old| old.as_str().is_some()) && !is_reference(old);
    if rest.is_empty() && factor(value).is_some() && product.is_none() && !is_text {
        return Err(Error::new(format!("no number is written for `{first}`, so there is none to multiply"))
            .with_help("give the number itself"));
    }
    let value = product.as_ref().filter(|_| rest.is_empty()).unwrap_or(value);
    let new = match (rest, old) {
        // Such as the id "101".
        ([], _) if must_exist && is_text && value.as_number().is_some() => value.to_string().into(),
        ([], Some(old @ (Value::Number(_) | Value::Bool(_))))
            if must_exist && discriminant(old) != discriminant(value) =>
        {
            let wanted = if old.as_number().is_some() { "a number" } else { "true or false" };
            return Err(Error::new(format!("`{first}` is {old}, so it takes {wanted}, not {value}")));
        }
        ([], _) => value.clone(),
        (_, None | Some(Value::Table(_))) => set(
            old.and_then(Value::as_table).unwrap_or(&Table::new()),
            rest,
            value,
            must_exist || matches!(*first, "data" | "args" | "parameters" | "values"),
        )?
        .into(),
        (_, Some(other)) => return Err(Error::new(format!("`{first}` is {other}, which has no fields"))),
    };
    let mut table = table.clone();
    table.set(key, new);
    Ok(table)
}

/// Text such as `"{damage}"`, which stands for a number.
fn is_reference(value: Option<&Value>) -> bool {
    value.and_then(Value::as_str).is_some_and(|text| text.starts_with('{'))
}
