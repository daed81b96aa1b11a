//! Whatever opens as a replay must also load its pack, play and seek.
#![no_main]

use fracas::{Pack, Playback, Replay};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Replay::from_bytes(bytes);
    let _ = Replay::from_bytes(&fracas_fuzz::file("replay", bytes)).and_then(|replay| {
        let mut playback = Playback::new(&replay, Pack::load(&replay.source())?.content())?;
        [50, 1010].into_iter().try_for_each(|tick| playback.seek(tick))
    });
});
