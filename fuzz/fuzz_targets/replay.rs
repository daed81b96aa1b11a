//! Whatever opens as a replay must also load its pack, play and seek, and give its log and its report.
#![no_main]

use fracas::{Pack, Playback, Replay};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Replay::from_bytes(bytes);
    let edited = fracas_fuzz::STORED.map(|stored| fracas_fuzz::frames(stored, bytes));
    for file in edited.into_iter().chain([fracas_fuzz::file("replay", bytes)]) {
        let _ = Replay::from_bytes(&file).and_then(|replay| {
            replay.log(0).for_each(drop);
            let _ = replay.report(u64::MAX);
            let mut playback = Playback::new(&replay, Pack::load(&replay.source())?.content())?;
            [50, 1010].into_iter().try_for_each(|tick| playback.seek(tick))
        });
    }
});
