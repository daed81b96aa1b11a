//! Playing a replay, and checking it as it goes.

use crate::replay::Digest;
use crate::{Fight, Replay};
use fracas_core::{Content, Error, Result, World};

/// A replay that is being played. Its hits and heals are explained.
pub struct Playback<'a> {
    replay: &'a Replay,
    fight: Fight,
    digest: Digest,
    verified: u64,
}

pub(crate) fn restart(replay: &Replay, content: &Content) -> Result<Fight> {
    let mut world = World::new(content, replay.seed);
    world.set_explaining(true);
    Fight::start(world, Some(&replay.scenario))
}

impl<'a> Playback<'a> {
    /// Starts at the beginning. `content` is that of [`Replay::source`], with any Rust hooks that the game adds.
    ///
    /// # Errors
    /// If the content lacks the scenario, or starts it differently.
    pub fn new(replay: &'a Replay, content: &Content) -> Result<Playback<'a>> {
        let mut playback =
            Playback { replay, fight: restart(replay, content)?, digest: Digest::default(), verified: 0 };
        playback.verify().map(|()| playback)
    }

    /// The fight as it stands.
    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    /// The fight as it stands, to play on from.
    pub fn into_fight(self) -> Fight {
        self.fight
    }

    /// Plays one tick. False if the replay had ended.
    ///
    /// # Errors
    /// If the fight has not gone as it was recorded.
    pub fn step(&mut self) -> Result<bool> {
        let tick = self.fight.world.tick() + 1;
        if tick > self.replay.ticks() {
            return Ok(false);
        }
        self.fight.step(self.replay.inputs(tick))?;
        self.verify().map(|()| true)
    }

    fn verify(&mut self) -> Result<()> {
        let tick = self.fight.world.tick();
        self.digest.add_events(&self.fight);
        match self.replay.checkpoints.get(&tick) {
            Some(recorded) if *recorded != self.digest.close(&self.fight)? => {
                let message = format!(
                    "mismatch: the fight departs from its recording between ticks {} and {tick}",
                    self.verified
                );
                return Err(Error::new(message).with_help(format!(
                    "it was recorded by Fracas {}, and this is {}",
                    self.replay.engine(),
                    env!("CARGO_PKG_VERSION")
                )));
            }
            Some(_) => self.verified = tick,
            None => {}
        }
        Ok(())
    }

    /// Goes to a tick, forward or back, from the nearest stored state before it. Beyond the end it goes to the end.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        let (now, content) = (self.fight.world.tick(), self.fight.world.content().clone());
        match self.replay.keyframes.range(..=tick).next_back() {
            Some((&at, save)) if at > now || tick < now => {
                (self.fight, self.digest, self.verified) = (save.resume(&content)?, Digest::default(), at);
                self.fight.world.set_explaining(true);
            }
            None if tick < now => *self = Playback::new(self.replay, &content)?,
            _ => {}
        }
        while self.fight.world.tick() < tick && self.step()? {}
        Ok(())
    }
}

impl std::fmt::Debug for Playback<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Playback").field("tick", &self.fight.world.tick()).finish_non_exhaustive()
    }
}
