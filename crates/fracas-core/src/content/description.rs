//! Tooltips whose numbers come from the rule itself.

use crate::base::{Error, Result, Tuning, Value};
use crate::schema::{Model, Modelled};

/// Four decimals at most, and none that are 0.
fn show_number(number: f64) -> String {
    let shown = format!("{number:.4}");
    let shown = shown.trim_end_matches('0').trim_end_matches('.');
    if shown == "-0" { "0".into() } else { shown.into() }
}

/// A value, or else one of the model's own numbers, such as `cooldown` or `cost.mana`.
fn named_number<M: Modelled>(name: &str, model: &Model<M>, tuning: &Tuning) -> Result<f64> {
    let mut path = name.split('.');
    let first = model.get(path.next().unwrap_or_default());
    let field = path.try_fold(&first, |value, key| {
        let table = value.as_table()?;
        key.parse::<usize>().map_or(Some(table.get(key)), |place| table.list().get(place.checked_sub(1)?))
    });
    tuning.find(name).or(field.and_then(Value::as_number)).map_or_else(|| tuning.value(name), Ok)
}

/// The model's `description`, with a number in place of each name in braces.
pub(crate) fn describe_model<M: Modelled>(model: &Model<M>, tuning: &Tuning) -> Result<String> {
    fill_in(model.source().get("description").as_str().unwrap_or_default(), |name| named_number(name, model, tuning))
        .map_err(|error| error.under("description"))
}

fn fill_in(mut rest: &str, number: impl Fn(&str) -> Result<f64>) -> Result<String> {
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('{') {
        text += &before.replace("}}", "}");
        if let Some(after) = after.strip_prefix('{') {
            text.push('{');
            rest = after;
            continue;
        }
        let unclosed = || Error::predicate("has a `{` that is not closed").with_help("write a plain one twice: `{{`");
        let inside;
        (inside, rest) = after.split_once('}').ok_or_else(unclosed)?;
        text += &match inside.split_once(':') {
            None => show_number(number(inside)?),
            Some((name, "%")) => show_number(number(name)? * 100.0) + "%",
            Some((name, _)) => {
                let error = Error::predicate(format!("has `{{{inside}}}`, which is no way to show a number"));
                return Err(error.with_help(format!("write `{{{name}}}` or `{{{name}:%}}`")));
            }
        };
    }
    Ok(text + &rest.replace("}}", "}"))
}
