//! What a cue shows and plays.

use crate::field::Color;
use crate::look::Figure;
use fracas_core::schema::{Length, Listed, Share, Time, record};
use fracas_core::{Category, Name};

record! {
    /// A burst of sparks.
    pub(crate) struct Particles as "Particles" {
        /// How many.
        count: u32 = 12,
        /// Their colour.
        color: Color,
        /// The greatest speed, in metres a second.
        speed: Length = 4,
        /// The degrees that they cover, about the cue's direction.
        spread: Length = 360,
        /// The greatest radius, in metres.
        size: Length = 0.08,
        /// The longest that one lasts.
        duration: Time = 0.4,
        /// Metres a second at which they drift upward.
        rise: f32 = 0,
        /// Whether they add light, as fire does, rather than cover, as smoke does.
        bright: bool = true,
    }
}

record! {
    /// A sound made on the spot.
    pub(crate) struct Tone as "Tone" {
        /// Its pitch at the start, in hertz.
        pitch: Length = 440,
        /// Its pitch at the end. By default the same.
        to: Option<Length>,
        /// Its length.
        duration: Time = 0.1,
        /// The share of it that is noise.
        noise: Length = 0,
    }
}

record! {
    /// What a cue of this name shows. Lengths are in metres, times the cue's `data.scale`. A cue needs no definition.
    pub(crate) struct CueModel as "CueModel" {
        /// Bursts of sparks.
        particles: Vec<Particles>,
        /// A picture that fades, with x along the cue's direction.
        shapes: Vec<Figure>,
        /// How long its shapes, text, flash and afterimage last.
        duration: Time = 0.4,
        /// The size at which its shapes start, as a share of their last.
        grow_from: Length = 1,
        /// Text that floats up. The cue's `data.text` comes first.
        text: Option<Name>,
        /// The colour of its text and afterimage.
        color: Option<Color>,
        /// A colour that its unit flashes.
        flash: Option<Color>,
        /// Metres by which the camera shakes.
        shake: Length = 0,
        /// Whether its unit leaves a fading copy of itself.
        afterimage: bool,
        /// An animation that its unit plays.
        animation: Option<Name>,
        /// A WAV or Ogg file in the pack.
        sound: Option<Name>,
        /// A sound that needs no file.
        tone: Option<Tone>,
        /// The loudness of either, from 0 to 1.
        volume: Share = 0.5,
    }
}

impl Listed for CueModel {
    const CATEGORY: Category = Category::Cue;
}
