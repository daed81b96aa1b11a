//! Playing sounds. With no device, there is silence.

use crate::sound::Sound;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};
use std::num::NonZero;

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

impl Speakers {
    pub(crate) fn play(&self, sound: Sound) {
        let (Some(sink), Some(rate)) = (&self.0, NonZero::new(Sound::RATE)) else { return };
        if !sound.samples.is_empty() {
            sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, sound.samples).amplify(sound.volume));
        }
        if let Some(file) = sound.file.and_then(|bytes| rodio::Decoder::new(std::io::Cursor::new(bytes)).ok()) {
            sink.mixer().add(file.amplify(sound.volume));
        }
    }
}
