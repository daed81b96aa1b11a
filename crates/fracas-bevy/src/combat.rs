//! The fight as a resource: loading it, stepping it, and its messages.

use crate::answer::with_answers;
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use fracas::{Error, Fault, Pack, Source};
use std::ops::{Deref, DerefMut};
use std::time::Duration;

/// The fight. Make requests of it as of any [`fracas::World`].
#[derive(Resource, Debug)]
pub struct Combat {
    world: fracas::World,
    source: Option<Source>,
    /// How many of the app's answers it has been given.
    pub(crate) seated: usize,
    /// Until it has been mirrored, the entities are those of the fight before.
    pub(crate) is_new: bool,
}

impl Combat {
    /// Takes a world to run.
    pub fn new(world: fracas::World) -> Combat {
        Combat { world, source: None, seated: 0, is_new: true }
    }

    /// The files of its pack, if a [`LoadPack`] loaded that. A `Recording` needs them.
    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }
}

impl Deref for Combat {
    type Target = fracas::World;

    fn deref(&self) -> &fracas::World {
        &self.world
    }
}

impl DerefMut for Combat {
    fn deref_mut(&mut self) -> &mut fracas::World {
        &mut self.world
    }
}

/// Asks for a pack to be loaded before the next tick. If that fails there is a [`CombatError`], and nothing changes.
#[derive(Message, Clone, Debug)]
pub struct LoadPack {
    source: Source,
    seed: u64,
    carries_over: bool,
}

impl LoadPack {
    /// Replaces the fight with an empty world.
    pub fn new(source: Source, seed: u64) -> LoadPack {
        LoadPack { source, seed, carries_over: false }
    }

    /// Goes on with the running fight under its pack's new content, as a hot reload does. A pack of another name starts afresh.
    pub fn reload(source: Source) -> LoadPack {
        LoadPack::reload_or_start(source, 0)
    }

    pub(crate) fn reload_or_start(source: Source, seed: u64) -> LoadPack {
        LoadPack { source, seed, carries_over: true }
    }

    /// Gives a new fight, unless it has carried the running one over.
    fn load(&self, running: Option<&mut Combat>) -> fracas::Result<Option<Combat>> {
        let pack = Pack::load(&self.source)?;
        let source = Some(pack.source().clone());
        let is_same = |running: &&mut Combat| running.source().is_none_or(|own| own.name() == self.source.name());
        let Some(running) = running.filter(|_| self.carries_over).filter(is_same) else {
            return Ok(Some(Combat { source, ..Combat::new(fracas::World::new(pack.content(), self.seed)) }));
        };
        running.reload(pack.content())?;
        running.source = source;
        Ok(None)
    }
}

/// Something that happened in the fight.
#[derive(Message, Clone, Debug)]
pub struct CombatEvent(pub fracas::Event);

/// A hook that threw or passed a limit. The fight goes on.
#[derive(Message, Clone, Debug)]
pub struct CombatFault(pub Fault);

/// A pack that did not load, a position that was refused, or a world that has stopped.
#[derive(Message, Clone, Debug)]
pub struct CombatError(pub Error);

pub(crate) fn load(
    mut requests: MessageReader<LoadPack>,
    mut combat: Option<ResMut<Combat>>,
    mut errors: MessageWriter<CombatError>,
    mut commands: Commands,
) {
    let mut started = None;
    for request in requests.read() {
        match request.load(started.as_mut().or(combat.as_deref_mut())) {
            Ok(new) => started = new.or(started),
            Err(error) => drop(errors.write(CombatError(error))),
        }
    }
    if let Some(started) = started {
        // Removed first, so that `resource_added` holds for every new fight.
        commands.remove_resource::<Combat>();
        commands.insert_resource(started);
    }
}

pub(crate) fn match_timestep(combat: Option<Res<Combat>>, time: Option<ResMut<Time<Fixed>>>) {
    if let Some((combat, mut time)) = combat.zip(time) {
        time.set_timestep(Duration::from_secs(1) / combat.content().tick_rate());
    }
}

pub(crate) fn step(world: &mut World) {
    with_answers(world, |combat| combat.step());
}

pub(crate) fn deliver(
    mut combat: ResMut<Combat>,
    mut events: MessageWriter<CombatEvent>,
    mut faults: MessageWriter<CombatFault>,
) {
    events.write_batch(combat.drain_events().map(CombatEvent));
    faults.write_batch(combat.take_faults().into_iter().map(CombatFault));
}
