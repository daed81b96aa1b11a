//! The sounds of cues. With no device, there is silence.

use crate::fields::Fields;
use fracas_script::Source;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source as _, buffer::SamplesBuffer};
use std::num::NonZero;

const RATE: u32 = 44_100;

pub(crate) struct Speakers(Option<MixerDeviceSink>);

impl Default for Speakers {
    fn default() -> Speakers {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok();
        for sink in sink.iter_mut() {
            sink.log_on_drop(false);
        }
        Speakers(sink)
    }
}

fn synthesise(tone: &Fields) -> Vec<f32> {
    let from = tone.number("pitch");
    let noise = tone.number("noise").min(1.0);
    let count = (tone.number("duration").min(5.0) * RATE as f32) as usize;
    let to = tone.optional("to").unwrap_or(from);
    let mut phase = 0.0f32;
    let sample = |index| {
        let progress = index as f32 / count as f32;
        phase = (phase + (from + (to - from) * progress) / RATE as f32).fract();
        ((phase * std::f32::consts::TAU).sin() * (1.0 - noise) + (fastrand::f32() * 2.0 - 1.0) * noise)
            * (1.0 - progress).powi(2)
    };
    (0..count).map(sample).collect()
}

impl Speakers {
    pub(crate) fn play(&self, cue: &Fields, source: &mut Source) {
        let (Some(sink), Some(rate)) = (&self.0, NonZero::new(RATE)) else { return };
        let volume = cue.number("volume").min(1.0);
        if let Some(tone) = cue.part("tone", "Tone") {
            sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, synthesise(&tone)).amplify(volume));
        }
        if let Some(sound) =
            cue.text("sound").and_then(|path| rodio::Decoder::new(std::io::Cursor::new(source.asset(&path).ok()?)).ok())
        {
            sink.mixer().add(sound.amplify(volume));
        }
    }
}
