//! A match in the window: its clock, its past, and who is playing. It knows nothing of drawing.

use crate::history::History;
use fracas_core::{Error, Event, EventKind, Input, Result, World};
use fracas_script::{Pack, Source};
use fracas_sim::{Departure, Fight, Playback, Recorder, Replay, Save};
use std::collections::VecDeque;

const MOST_LOGGED: usize = 100_000;
/// A frame that is late runs no more game time than this, so that a slow machine slows down and does not seize up.
const LONGEST_FRAME: f64 = 0.25;

/// The player whom the keyboard plays.
pub(crate) const PLAYER: u32 = 1;

pub(crate) struct Session {
    pub(crate) pack: Pack,
    pub(crate) fight: Fight,
    pub(crate) history: History,
    pub(crate) log: VecDeque<Event>,
    pub(crate) is_paused: bool,
    pub(crate) speed: f64,
    pub(crate) bot_plays: bool,
    /// Whether the recorded inputs are being followed.
    pub(crate) is_watching: bool,
    /// Where today's rules part from the recording.
    pub(crate) departures: Vec<Departure>,
    /// Game time that has passed, and is not yet a whole tick.
    owed: f64,
}

fn explaining(mut fight: Fight) -> Fight {
    fight.world_mut().set_explaining(true);
    fight
}

fn keep_events(log: &mut VecDeque<Event>, fight: &Fight) {
    // The sequence alone may go back, where a replay goes on from a stored state.
    let place = |event: &Event| (event.tick, event.sequence);
    let last = log.back().map_or((0, 0), place);
    log.extend(fight.events().iter().filter(|event| event.kind != EventKind::Cue && place(event) > last).cloned());
    log.drain(..log.len().saturating_sub(MOST_LOGGED));
}

impl Session {
    pub(crate) fn start(pack: Pack, scenario: Option<&str>, seed: u64) -> Result<Session> {
        let mut world = World::new(pack.content(), seed);
        world.set_explaining(true);
        Session::of(pack, Fight::start(world, scenario)?)
    }

    fn of(pack: Pack, fight: Fight) -> Result<Session> {
        let mut session = Session {
            history: History::new(&fight)?,
            pack,
            fight,
            log: VecDeque::new(),
            is_paused: false,
            speed: 1.0,
            bot_plays: false,
            is_watching: false,
            departures: Vec::new(),
            owed: 0.0,
        };
        keep_events(&mut session.log, &session.fight);
        Ok(session)
    }

    pub(crate) fn from_save(pack: Pack, save: &Save) -> Result<Session> {
        let fight = explaining(save.resume(pack.content())?);
        Ok(Session { is_paused: true, ..Session::of(pack, fight)? })
    }

    /// Plays it through once, which verifies it and makes every moment quick to reach.
    pub(crate) fn from_replay(replay: &Replay) -> Result<Session> {
        let pack = Pack::load(&replay.source())?;
        let mut playback = Playback::new(replay, pack.content())?;
        let mut history = History::new(playback.fight())?;
        let mut log = VecDeque::new();
        keep_events(&mut log, playback.fight());
        while playback.step()? {
            keep_events(&mut log, playback.fight());
            history.record(replay.inputs(history.end + 1).to_vec(), playback.fight())?;
            if playback.departures().last().is_some_and(|last| last.rejoined == Some(history.end)) {
                history.record_edit(playback.fight())?;
            }
        }
        let departures = playback.departures().to_vec();
        let fight = Playback::new(replay, pack.content())?.into_fight();
        Ok(Session { history, log, departures, is_watching: true, ..Session::of(pack, fight)? })
    }

    pub(crate) fn world(&self) -> &World {
        self.fight.world()
    }

    pub(crate) fn tick(&self) -> u64 {
        self.world().tick()
    }

    pub(crate) fn tick_length(&self) -> f64 {
        1.0 / f64::from(self.pack.content().tick_rate())
    }

    /// How far the picture is from the tick before to this one.
    pub(crate) fn blend(&self) -> f32 {
        if self.is_paused { 1.0 } else { (self.owed / self.tick_length()).clamp(0.0, 1.0) as f32 }
    }

    /// How many ticks are due after this much real time.
    pub(crate) fn ticks_due(&mut self, seconds: f64) -> u32 {
        self.owed += if self.is_paused { 0.0 } else { seconds.min(LONGEST_FRAME) * self.speed };
        let due = (self.owed / self.tick_length() + 1e-9).floor();
        self.owed -= due * self.tick_length();
        due as u32
    }

    /// Runs one tick. `own` are the person's inputs, which count unless the bot or a recording is playing.
    pub(crate) fn step(&mut self, own: Vec<Input>) -> Result<()> {
        if self.is_watching {
            self.is_paused |= self.tick() >= self.history.end;
            return if self.tick() < self.history.end { self.repeat() } else { Ok(()) };
        }
        let mut inputs = if self.bot_plays { Vec::new() } else { own };
        for player in (1..=self.world().players()).filter(|player| self.bot_plays || *player != PLAYER) {
            inputs.extend(self.fight.think_for(player));
        }
        let tick = self.tick();
        self.log.truncate(self.log.partition_point(|event| event.tick <= tick));
        self.fight.step(&inputs)?;
        keep_events(&mut self.log, &self.fight);
        self.history.record(inputs, &self.fight)
    }

    fn repeat(&mut self) -> Result<()> {
        self.fight.step(self.history.inputs(self.tick() + 1))?;
        keep_events(&mut self.log, &self.fight);
        self.history.edit_at(self.tick()).map_or(Ok(()), |mark| self.fight.rewind(mark))
    }

    pub(crate) fn seek(&mut self, tick: u64) -> Result<()> {
        let tick = tick.clamp(self.history.start(), self.history.end);
        self.history.mark_before(tick).map_or(Ok(()), |mark| self.fight.rewind(mark))?;
        while self.tick() < tick {
            self.repeat()?;
        }
        Ok(())
    }

    /// Changes the world by hand.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut World) -> Result<()>) -> Result<()> {
        let tick = self.tick();
        let result = change(self.fight.world_mut());
        self.is_watching = false;
        self.log.truncate(self.log.partition_point(|event| event.tick <= tick));
        self.history.record_edit(&self.fight).and(result)
    }

    /// Carries the fight over to the pack as it is now, or changes nothing.
    pub(crate) fn reload(&mut self, source: &Source) -> Result<()> {
        let pack = Pack::load(source)?;
        let resumed = Save::of(&self.fight)?.resume(pack.content());
        self.fight =
            explaining(resumed.map_err(|error| error.with_help("put it back, or restart the match to do without it"))?);
        self.pack = pack;
        self.edit(|_| Ok(()))
    }

    pub(crate) fn to_replay(&self) -> Result<Replay> {
        if !self.history.is_replayable() {
            return Err(Error::new(
                "this match was loaded, edited or reloaded, so its inputs alone would not give it again",
            )
            .with_help("restart it"));
        }
        let mut fight = Fight::new(self.pack.content(), self.world().scenario(), self.world().seed())?;
        let mut recorder = Recorder::new(self.pack.source(), &fight)?;
        for tick in 1..=self.history.end {
            fight.step(self.history.inputs(tick))?;
            recorder.record(self.history.inputs(tick), &fight)?;
        }
        recorder.finish(&fight)
    }
}
