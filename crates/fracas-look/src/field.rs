//! The types of field that only pictures have. They are checked here, and hosts read them as they were written.

use fracas_core::schema::{Listed, field};
use fracas_core::{Category, Error, EventKind};

#[derive(Clone, Debug)]
pub(crate) struct Color;

field!(Color, "color", |value, _| {
    let is_hex = |digits: &str| matches!(digits.len(), 6 | 8) && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let is_color = value.as_str().is_some_and(|text| text == "team" || text.strip_prefix('#').is_some_and(is_hex));
    if is_color { Ok(Color) } else { Err(Error::expected("\"#rrggbb\", \"#rrggbbaa\" or \"team\"", value)) }
});

#[derive(Clone, Debug)]
pub(crate) struct EventName;

field!(EventName, "event kind", |value, _| {
    let name = value.as_str().unwrap_or_default();
    let known = EventKind::ALL.iter().map(|kind| kind.name());
    if known.clone().any(|known| known == name) {
        Ok(EventName)
    } else {
        Err(Error::unknown("kind of event", name, known))
    }
});

pub(crate) type Point = [f32; 2];

pub(crate) struct InputModel;

impl Listed for InputModel {
    const CATEGORY: Category = Category::Input;
}
