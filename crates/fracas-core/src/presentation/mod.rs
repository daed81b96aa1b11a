//! How things look and sound, as content. The engine checks it and hands it to hosts, and no fight depends on it.

mod cue;
mod drawable;
mod hud;
mod look;

pub(crate) use cue::{CueModel, Particles, Tone};
pub use drawable::{Drawable, MapView};
pub(crate) use hud::{Camera, HudModel, Screen, Widget};
pub(crate) use look::{Animation, Figure, LookModel, Pose, Trail, check_look_id};

use crate::Error;
use crate::content::field;

#[derive(Clone, Debug)]
pub(crate) struct Color;

field!(Color, "color", |value, _| {
    let is_hex = |digits: &str| matches!(digits.len(), 6 | 8) && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let is_color = value.as_str().is_some_and(|text| text == "team" || text.strip_prefix('#').is_some_and(is_hex));
    if is_color { Ok(Color) } else { Err(Error::expected("\"#rrggbb\", \"#rrggbbaa\" or \"team\"", value)) }
});
