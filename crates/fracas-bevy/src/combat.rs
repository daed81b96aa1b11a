//! The fight as a resource: loading it, stepping it, and its messages.

use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use fracas::{Error, Fault, Pack, Source};
use std::ops::{Deref, DerefMut};
use std::time::Duration;

/// The fight. Make requests of it as of any [`fracas::World`].
#[derive(Resource, Debug)]
pub struct Combat(fracas::World);

impl Combat {
    /// Takes a world to run.
    pub fn new(world: fracas::World) -> Combat {
        Combat(world)
    }
}

impl Deref for Combat {
    type Target = fracas::World;

    fn deref(&self) -> &fracas::World {
        &self.0
    }
}

impl DerefMut for Combat {
    fn deref_mut(&mut self) -> &mut fracas::World {
        &mut self.0
    }
}

/// Asks for a pack to be loaded before the next tick. If that fails there is a [`CombatError`], and nothing changes.
#[derive(Message, Clone, Debug)]
pub struct LoadPack {
    source: Source,
    /// `None` carries the running fight over.
    seed: Option<u64>,
}

impl LoadPack {
    /// Replaces the fight with an empty world.
    pub fn new(source: Source, seed: u64) -> LoadPack {
        LoadPack { source, seed: Some(seed) }
    }

    /// Goes on with the running fight under the pack's new content, as a hot reload does.
    pub fn reload(source: Source) -> LoadPack {
        LoadPack { source, seed: None }
    }

    fn load(&self, running: Option<&Combat>) -> fracas::Result<Combat> {
        let mut world = fracas::World::new(Pack::load(&self.source)?.content(), self.seed.unwrap_or(0));
        running.filter(|_| self.seed.is_none()).map_or(Ok(()), |running| world.restore(&running.snapshot()?))?;
        Ok(Combat(world))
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
    combat: Option<Res<Combat>>,
    mut errors: MessageWriter<CombatError>,
    mut commands: Commands,
) {
    match requests.read().last().map(|request| request.load(combat.as_deref())) {
        Some(Ok(combat)) => commands.insert_resource(combat),
        Some(Err(error)) => drop(errors.write(CombatError(error))),
        None => {}
    }
}

pub(crate) fn match_timestep(combat: Option<Res<Combat>>, time: Option<ResMut<Time<Fixed>>>) {
    if let Some((combat, mut time)) = combat.zip(time) {
        time.set_timestep(Duration::from_secs(1) / combat.content().tick_rate());
    }
}

pub(crate) fn step(
    mut combat: ResMut<Combat>,
    mut events: MessageWriter<CombatEvent>,
    mut faults: MessageWriter<CombatFault>,
    mut errors: MessageWriter<CombatError>,
) {
    errors.write_batch(combat.step().err().map(CombatError));
    events.write_batch(combat.drain_events().map(CombatEvent));
    faults.write_batch(combat.take_faults().into_iter().map(CombatFault));
}
