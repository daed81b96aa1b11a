//! A fight as its seed, its inputs and its pack.

use crate::{Fight, Save, file};
use fracas_core::{Error, EventKind, Id, Input, Result};
use fracas_script::Source;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;
use std::path::Path;
use xxhash_rust::xxh3::Xxh3Default;

const TICKS_PER_CHECKPOINT: u64 = 50;
const CHECKPOINTS_PER_KEYFRAME: u64 = 20;

/// A recorded fight, with the pack that it was played on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    engine: String,
    pack: String,
    scripts: Vec<String>,
    files: BTreeMap<String, ByteBuf>,
    pub(crate) scenario: String,
    pub(crate) seed: u64,
    /// By the tick that they were given for.
    pub(crate) inputs: BTreeMap<u64, Vec<Input>>,
    /// The digest of what happened since the one before. The last is at the end of the fight.
    pub(crate) checkpoints: BTreeMap<u64, u64>,
    /// Places to seek from.
    pub(crate) keyframes: BTreeMap<u64, Save>,
}

impl Replay {
    /// The pack that it was recorded on. Loading it never reads the disk.
    pub fn source(&self) -> Source {
        Source::from_files(&self.pack, self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice())))
            .with_scripts(self.scripts.clone())
    }

    /// The version of Fracas that recorded it.
    pub fn engine(&self) -> &str {
        &self.engine
    }

    /// Its length.
    pub fn ticks(&self) -> u64 {
        self.checkpoints.last_key_value().map_or(0, |(tick, _)| *tick)
    }

    /// The inputs that were given for a tick.
    pub fn inputs(&self, tick: u64) -> &[Input] {
        self.inputs.get(&tick).map_or(&[], Vec::as_slice)
    }

    /// As a file holds it.
    ///
    /// # Errors
    /// If it is larger than 256 MiB.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        file::encode("replay", self)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    ///
    /// # Errors
    /// If it is not a replay, is damaged, or is in a later format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay> {
        let replay: Replay = file::decode("replay", bytes)?;
        // Otherwise a few bytes could claim a fight that never ends.
        let ticks = || replay.checkpoints.keys();
        let is_dense = ticks().next() == Some(&0)
            && ticks().zip(ticks().skip(1)).all(|(before, after)| after - before <= TICKS_PER_CHECKPOINT);
        if is_dense { Ok(replay) } else { Err(Error::new("the replay is damaged: its checkpoints have gaps")) }
    }

    /// Reads a file.
    ///
    /// # Errors
    /// If it cannot be read, or as for [`from_bytes`](Self::from_bytes).
    pub fn open(path: impl AsRef<Path>) -> Result<Replay> {
        file::read(path.as_ref(), Replay::from_bytes)
    }
}

/// What a replay verifies: only what a player could see, so that it holds when a later engine's state has more fields.
/// Changing what goes into it is a new format.
#[derive(Clone, Default)]
pub(crate) struct Digest(Xxh3Default);

impl Digest {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = f64>) {
        numbers.into_iter().for_each(|number| self.0.update(&number.to_le_bytes()));
    }

    pub(crate) fn add_events(&mut self, fight: &Fight) {
        use EventKind::{BuffAdd, BuffEnd, Cast, Death, Finish, Fire, Heal, Hit, Place, Revive, Spawn};
        for event in fight.events().iter().filter(|event| {
            [Spawn, Death, Revive, Cast, Hit, Heal, BuffAdd, BuffEnd, Fire, Place, Finish].contains(&event.kind)
        }) {
            [event.kind.name(), &event.name].iter().for_each(|text| self.0.update(text.as_bytes()));
            let [source, target] = [event.source, event.target].map(|unit| unit.map_or(0, Id::number) as f64);
            self.numbers([
                event.tick as f64,
                source,
                target,
                event.amount,
                event.position[0].into(),
                event.position[1].into(),
            ]);
        }
    }

    /// Adds where everyone stands, and starts afresh.
    pub(crate) fn close(&mut self, fight: &Fight) -> Result<u64> {
        let world = fight.world();
        for unit in world.units() {
            let [x, y] = world.position(unit).unwrap_or_default();
            self.numbers([unit.number() as f64, x.into(), y.into(), world.resource(unit, "hp")?]);
        }
        Ok(std::mem::take(&mut self.0).digest())
    }
}

/// Makes a [`Replay`] as a fight goes on.
#[derive(Clone)]
pub struct Recorder {
    replay: Replay,
    digest: Digest,
}

impl Recorder {
    /// Starts with a fight that has not been stepped. `source` is the loaded pack's.
    ///
    /// # Errors
    /// If the fight has been stepped.
    pub fn new(source: &Source, fight: &Fight) -> Result<Recorder> {
        if fight.world.tick() > 0 {
            return Err(Error::new("a replay must be recorded from the start of its fight"));
        }
        let replay = Replay {
            engine: env!("CARGO_PKG_VERSION").into(),
            pack: source.name().into(),
            scripts: source.scripts().to_vec(),
            files: source.files().map(|(path, bytes)| (path.into(), ByteBuf::from(bytes))).collect(),
            scenario: fight.world.scenario().unwrap_or_default().into(),
            seed: fight.world.seed(),
            inputs: BTreeMap::new(),
            checkpoints: BTreeMap::new(),
            keyframes: BTreeMap::new(),
        };
        let mut recorder = Recorder { replay, digest: Digest::default() };
        recorder.record(&[], fight).map(|()| recorder)
    }

    /// Notes the tick that has just run, and the inputs that it was given.
    ///
    /// # Errors
    /// If the fight's state cannot be written.
    pub fn record(&mut self, inputs: &[Input], fight: &Fight) -> Result<()> {
        let tick = fight.world.tick();
        self.replay.inputs.extend((!inputs.is_empty()).then(|| (tick, inputs.to_vec())));
        self.digest.add_events(fight);
        if tick.is_multiple_of(TICKS_PER_CHECKPOINT) {
            self.replay.checkpoints.insert(tick, self.digest.close(fight)?);
        }
        if tick > 0 && tick.is_multiple_of(TICKS_PER_CHECKPOINT * CHECKPOINTS_PER_KEYFRAME) {
            self.replay.keyframes.insert(tick, Save::of(fight)?);
        }
        Ok(())
    }

    /// The replay, up to the last tick that was recorded.
    ///
    /// # Errors
    /// If the fight's state cannot be read.
    pub fn finish(mut self, fight: &Fight) -> Result<Replay> {
        let last = self.digest.close(fight)?;
        self.replay.checkpoints.entry(fight.world.tick()).or_insert(last);
        Ok(self.replay)
    }
}

impl std::fmt::Debug for Recorder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Recorder").field("ticks", &self.replay.ticks()).finish_non_exhaustive()
    }
}
