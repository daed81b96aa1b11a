//! Playing a replay, and checking it as it goes.

use super::digest::Digest;
use crate::{Fight, Replay};
use fracas_core::{Content, Error, Result, World};
use std::fmt;

/// A place where today's rules part from a recording that was made under others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The last tick at which the two agreed.
    pub agreed: u64,
    /// The tick at which they were found to differ.
    pub differed: u64,
    /// The tick of the stored state from which it went on. `None` until there has been one.
    pub rejoined: Option<u64>,
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("today's rules part from the recording ")?;
        match self.differed {
            0 => f.write_str("at its start")?,
            differed => write!(f, "between ticks {} and {differed}", self.agreed)?,
        }
        match self.rejoined {
            Some(tick) => write!(f, "; it goes on from the state stored at tick {tick}"),
            None => f.write_str("; from there on it is the recorded inputs under today's rules"),
        }
    }
}

/// A replay that is being played. Its hits and heals are explained.
///
/// Under the rules that recorded it, any difference is an error. Under others it is a [`Departure`], and the fight goes
/// on from the next stored state.
pub struct Playback<'a> {
    replay: &'a Replay,
    fight: Fight,
    digest: Digest,
    verified: u64,
    departures: Vec<Departure>,
    /// Whether the last departure is still under way.
    is_astray: bool,
}

pub(super) fn restart(replay: &Replay, content: &Content) -> Result<Fight> {
    if let Some(start) = &replay.head.start {
        let mut fight = start.resume(content)?;
        fight.world.set_explaining(true);
        return fight.repeat_deeds(replay.deeds(replay.first_tick())?, replay.first_tick()).map(|()| fight);
    }
    let mut world = World::new(content, replay.head.seed);
    world.set_explaining(true);
    Fight::start(world, Some(&replay.head.scenario))
}

impl<'a> Playback<'a> {
    /// Starts at the beginning. `content` is that of [`Replay::source`], with any Rust hooks that the game adds.
    ///
    /// # Errors
    /// If the content lacks the scenario, or starts it differently.
    pub fn new(replay: &'a Replay, content: &Content) -> Result<Playback<'a>> {
        let fight = restart(replay, content)?;
        let mut playback = Playback {
            replay,
            fight,
            digest: Digest::default(),
            verified: 0,
            departures: Vec::new(),
            is_astray: false,
        };
        playback.verify().map(|()| playback)
    }

    /// Goes on with a fight that has been played to the end of what a replay's file held, now that it holds more.
    pub fn go_on(replay: &'a Replay, fight: Fight) -> Playback<'a> {
        let verified = fight.world.tick();
        Playback { replay, fight, digest: Digest::default(), verified, departures: Vec::new(), is_astray: false }
    }

    /// Its world, for the questions that need `&mut`. A change to it makes the playback differ from the recording.
    pub fn world_mut(&mut self) -> &mut World {
        self.fight.world_mut()
    }

    /// The fight as it stands.
    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    /// Where it has parted from the recording so far.
    pub fn departures(&self) -> &[Departure] {
        &self.departures
    }

    /// The fight as it stands, to play on from.
    pub fn into_fight(self) -> Fight {
        self.fight
    }

    /// Plays one tick. False if the replay had ended.
    ///
    /// # Errors
    /// If the replay is damaged, or the fight has not gone as it was recorded under the same rules.
    pub fn step(&mut self) -> Result<bool> {
        let tick = self.fight.world.tick() + 1;
        if tick > self.replay.ticks() {
            return Ok(false);
        }
        self.fight.repeat(&self.replay.turn(tick)?)?;
        self.verify().map(|()| true)
    }

    fn verify(&mut self) -> Result<()> {
        let tick = self.fight.world.tick();
        self.digest.add_events(&self.fight);
        let Some(recorded) = self.replay.checkpoint(tick)? else { return Ok(()) };
        let agrees = recorded == self.digest.close(&self.fight)?;
        if !agrees && self.replay.has_todays_rules() {
            let message =
                format!("mismatch: the fight departs from its recording between ticks {} and {tick}", self.verified);
            return Err(Error::new(message).with_help(format!(
                "it was recorded under the same rules by Fracas {}, and this is {}",
                self.replay.engine(),
                env!("CARGO_PKG_VERSION")
            )));
        }
        if !agrees && !self.is_astray {
            self.departures.push(Departure { agreed: self.verified, differed: tick, rejoined: None });
            self.is_astray = true;
        }
        if self.is_astray {
            self.rejoin(tick)?
        } else {
            self.verified = tick
        }
        Ok(())
    }

    /// Takes on the state that is stored at a tick, if one is.
    fn rejoin(&mut self, tick: u64) -> Result<()> {
        let Some(save) = self.replay.state(tick)? else { return Ok(()) };
        save.load_into(&mut self.fight)?;
        // Otherwise a damaged state could turn the fight back without end.
        if self.fight.world.tick() != tick {
            return Err(crate::file::damaged("replay"));
        }
        if let Some(departure) = self.departures.last_mut().filter(|_| self.is_astray) {
            departure.rejoined = Some(tick);
        }
        self.digest = Digest::default();
        self.verified = tick;
        self.is_astray = false;
        Ok(())
    }

    /// Goes to a tick, forward or back, from the nearest stored state before it. Beyond the end it goes to the end.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn seek(&mut self, tick: u64) -> Result<()> {
        let now = self.fight.world.tick();
        let content = self.fight.world.content().clone();
        match self.replay.states.range(..=tick).next_back() {
            Some((&at, _)) if at > now || tick < now => {
                self.departures.retain(|departure| departure.differed <= at);
                self.is_astray = self.departures.last().is_some_and(|last| last.rejoined.is_none());
                self.fight = Fight::resume(World::new(&content, 0));
                self.fight.world.set_explaining(true);
                self.rejoin(at)?;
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
