//! Whatever opens as a save must also play on, and save again.
#![no_main]

use fracas::{Pack, Save, Source};
use std::sync::LazyLock;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/fracas-cli/tests/format-1/pack");
static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::load(&Source::open(FOLDER).unwrap()).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Save::from_bytes(bytes);
    let opened = Save::from_bytes(&fracas_fuzz::file("save", bytes)).and_then(|save| save.resume(PACK.content()));
    let _ = opened.and_then(|mut fight| {
        for _ in 0..20 {
            let inputs = fight.think();
            fight.step(&inputs)?;
        }
        Save::of(&fight).and(fight.report())
    });
});
