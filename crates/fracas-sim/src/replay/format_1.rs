//! Replays of format 1, which were written whole. Each is turned into format 2 as it is read.

use super::frame::{self, Head, Stretch};
use crate::{Save, file};
use fracas_core::{Input, Result};
use serde::Deserialize;
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Stored {
    engine: String,
    pack: String,
    scripts: Vec<String>,
    files: BTreeMap<String, ByteBuf>,
    scenario: String,
    seed: u64,
    inputs: BTreeMap<u64, Vec<Input>>,
    checkpoints: BTreeMap<u64, u64>,
    keyframes: BTreeMap<u64, Save>,
}

pub(super) fn migrate(old: &[u8]) -> Result<Vec<u8>> {
    let Stored { engine, pack, scripts, files, scenario, seed, mut inputs, checkpoints, keyframes } =
        file::decode("replay", old)?;
    let mut bytes = frame::FIRST_LINE.to_vec();
    let head = Head {
        engine,
        rules: 1,
        tick_rate: None,
        scenario,
        seed,
        pack,
        scripts,
        files,
        changes: Vec::new(),
        start: None,
    };
    frame::append(&mut bytes, frame::HEAD, 0, &head)?;
    for (tick, digest) in checkpoints {
        if let Some(save) = keyframes.get(&tick) {
            frame::append(&mut bytes, frame::STATE, tick, save)?;
        }
        let later = inputs.split_off(&tick.saturating_add(1));
        let stretch = Stretch { inputs: std::mem::replace(&mut inputs, later), digest, ..Stretch::default() };
        frame::append(&mut bytes, frame::STRETCH, tick, &stretch)?;
    }
    frame::append(&mut bytes, frame::END, 0, &()).map(|()| bytes)
}
