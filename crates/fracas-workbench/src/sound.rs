//! What a cue sounds like.

use crate::fields::Fields;
use fracas_script::Source;
use std::sync::Arc;

/// A sound to start now. A cue may have both a tone and a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sound {
    /// From 0 to 1.
    pub volume: f32,
    /// Its tone, on one channel. Empty if it has none.
    pub samples: Vec<f32>,
    /// Its WAV or Ogg file.
    pub file: Option<Arc<[u8]>>,
}

impl Sound {
    /// Samples in a second.
    pub const RATE: u32 = 44_100;

    pub(crate) fn of(cue: &Fields, source: &mut Source) -> Sound {
        Sound {
            volume: cue.number("volume").min(1.0),
            samples: cue.part("tone", "Tone").map(|tone| synthesise(&tone)).unwrap_or_default(),
            file: cue.text("sound").and_then(|path| source.asset(&path).ok()),
        }
    }
}

fn synthesise(tone: &Fields) -> Vec<f32> {
    let from = tone.number("pitch");
    let noise = tone.number("noise").min(1.0);
    let count = (tone.number("duration").min(5.0) * Sound::RATE as f32) as usize;
    let to = tone.optional("to").unwrap_or(from);
    let mut phase = 0.0f32;
    let sample = |index| {
        let progress = index as f32 / count as f32;
        phase = (phase + (from + (to - from) * progress) / Sound::RATE as f32).fract();
        ((phase * std::f32::consts::TAU).sin() * (1.0 - noise) + (fastrand::f32() * 2.0 - 1.0) * noise)
            * (1.0 - progress).powi(2)
    };
    (0..count).map(sample).collect()
}
