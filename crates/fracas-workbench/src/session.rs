//! A match in the window: its clock, its past, and who is playing. It knows nothing of drawing.

use crate::follow::Follower;
use crate::history::History;
use fracas_core::{Error, Event, EventKind, Input, Result, World};
use fracas_script::Pack;
use fracas_sim::Turn;
use fracas_sim::{Chronicle, Death, Recap, Roster, Standing};
use fracas_sim::{Departure, Fight, Playback, Recorder, Replay, Save};
use std::collections::VecDeque;

const MOST_LOGGED: usize = 100_000;
/// A frame that is late runs no more game time than this, so that a slow machine slows down and does not seize up.
const LONGEST_FRAME: f64 = 0.25;

/// The player whom the keyboard plays.
pub(crate) const PLAYER: u32 = 1;

pub(crate) struct Session {
    /// The newest that has loaded. The past keeps the content that it happened under.
    pub(crate) pack: Pack,
    /// The one that the match began with.
    first_pack: Pack,
    pub(crate) fight: Fight,
    pub(crate) history: History,
    pub(crate) log: VecDeque<Event>,
    pub(crate) chronicle: Chronicle,
    /// It changes whenever the past does, other than by growing.
    pub(crate) revision: u64,
    pub(crate) is_paused: bool,
    pub(crate) speed: f64,
    pub(crate) bot_plays: bool,
    /// Whether it is a replay that has not been taken over, and so stops at its end.
    pub(crate) is_watching: bool,
    /// Where today's rules part from the recording.
    pub(crate) departures: Vec<Departure>,
    pub(crate) follower: Option<Follower>,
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
            chronicle: Chronicle::new(&fight),
            revision: 0,
            first_pack: pack.clone(),
            follower: None,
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

    /// Plays it through once, which verifies it and makes every moment quick to reach. If it is of the `own` pack, that is
    /// what a fight which is taken over goes on under.
    pub(crate) fn from_replay(replay: &Replay, own: Option<&Pack>) -> Result<Session> {
        Session::with_last_moment(replay, own).map(|(session, _)| session)
    }

    pub(crate) fn with_last_moment(replay: &Replay, own: Option<&Pack>) -> Result<(Session, Fight)> {
        let recorded = Pack::load(&replay.source())?;
        let own = own.filter(|own| own.source().name() == recorded.source().name());
        let is_unchanged = |own: &&Pack| own.source().is_alike(recorded.source());
        let pack = own.filter(is_unchanged).unwrap_or(&recorded).clone();
        let start = Playback::new(replay, pack.content())?.into_fight();
        let playback = Playback::new(replay, pack.content())?;
        let mut session = Session { is_watching: true, ..Session::of(pack, start)? };
        if let Some(own) = own {
            session.pack = own.clone();
        }
        let last = session.take_in(replay, playback)?;
        Ok((session, last))
    }

    /// Adds the rest of a replay to the past, and gives the fight at its end.
    pub(crate) fn take_in(&mut self, replay: &Replay, mut playback: Playback<'_>) -> Result<Fight> {
        while playback.step()? {
            keep_events(&mut self.log, playback.fight());
            self.chronicle.see(playback.fight());
            self.history.record(replay.turn(self.history.end + 1)?, playback.fight())?;
            if playback.departures().last().is_some_and(|last| last.rejoined == Some(self.history.end)) {
                self.chronicle.go_on_from(playback.fight().world());
                self.history.record_edit(playback.fight())?;
            }
        }
        self.departures.extend(playback.departures());
        Ok(playback.into_fight())
    }

    pub(crate) fn world(&self) -> &World {
        self.fight.world()
    }

    pub(crate) fn tick(&self) -> u64 {
        self.world().tick()
    }

    pub(crate) fn tick_length(&self) -> f64 {
        1.0 / f64::from(self.world().content().tick_rate())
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

    pub(crate) fn is_in_past(&self) -> bool {
        self.tick() < self.history.end
    }

    /// Whether the next tick is a new one, which the person plays.
    pub(crate) fn is_played(&self) -> bool {
        !(self.bot_plays || self.is_watching || self.is_in_past())
    }

    /// Makes this moment the present, under the newest pack. What came after it is forgotten.
    pub(crate) fn take_over(&mut self) -> Result<()> {
        let is_behind = !self.world().content().is_shared_with(self.pack.content());
        let is_hosted =
            matches!(self.history.turn(self.tick().max(self.history.start() + 1)), Turn::Host(_)) && self.is_watching;
        if is_behind {
            let resumed = Save::of(&self.fight)?.resume(self.pack.content());
            self.fight = explaining(
                resumed.map_err(|error| error.with_help("put it back, or restart the match to do without it"))?,
            );
        }
        if is_hosted {
            self.fight.world_mut().release_from_host()?;
        }
        let tick = self.tick();
        if is_behind || self.is_in_past() {
            self.note_change();
        }
        self.is_watching = false;
        self.follower = None;
        self.log.truncate(self.log.partition_point(|event| event.tick <= tick));
        self.history.forget_after(tick);
        if is_behind || is_hosted { self.history.record_edit(&self.fight) } else { Ok(()) }
    }

    /// Runs one tick: of the past if it is there, and otherwise a new one. `own` are the person's inputs, which count
    /// unless the bot is playing.
    pub(crate) fn step(&mut self, own: Vec<Input>) -> Result<()> {
        if self.is_in_past() || self.is_watching {
            let repeated = if self.is_in_past() { self.repeat() } else { Ok(()) };
            self.is_paused |= !self.is_in_past() && self.follower.is_none();
            return repeated;
        }
        self.take_over()?;
        let mut inputs = if self.bot_plays { Vec::new() } else { own };
        for player in (1..=self.world().players()).filter(|player| self.bot_plays || *player != PLAYER) {
            inputs.extend(self.fight.think_for(player));
        }
        self.fight.step(&inputs)?;
        keep_events(&mut self.log, &self.fight);
        self.chronicle.see(&self.fight);
        self.history.record(Turn::Inputs(inputs), &self.fight)
    }

    fn note_change(&mut self) {
        self.chronicle.go_on_from(self.fight.world());
        self.revision += 1;
    }

    pub(crate) fn roster(&self) -> &Roster {
        self.chronicle.roster()
    }

    pub(crate) fn seconds(&self, tick: u64) -> f64 {
        tick as f64 * self.tick_length()
    }

    pub(crate) fn recap(&self, death: &Death) -> Recap {
        let before = self.history.fight_at(death.tick.saturating_sub(1));
        let standing = before.ok().and_then(|mut fight| Standing::of(fight.world_mut(), death));
        Recap::new(death, self.log.iter(), self.world().content().tick_rate(), standing)
    }

    fn repeat(&mut self) -> Result<()> {
        self.fight.repeat(self.history.turn(self.tick() + 1))?;
        keep_events(&mut self.log, &self.fight);
        self.history.edit_at(self.tick()).map_or(Ok(()), |mark| self.fight.return_to(mark))
    }

    pub(crate) fn seek(&mut self, tick: u64) -> Result<()> {
        let tick = tick.clamp(self.history.start(), self.history.end);
        self.history.mark_before(tick).map_or(Ok(()), |mark| self.fight.return_to(mark))?;
        while self.tick() < tick {
            self.repeat()?;
        }
        Ok(())
    }

    /// Changes the world by hand.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut World) -> Result<()>) -> Result<()> {
        self.take_over()?;
        let result = change(self.fight.world_mut());
        self.note_change();
        self.history.record_edit(&self.fight).and(result)
    }

    /// Carries the present over to the pack as it is now, or changes nothing. A past that is being looked at stays as it
    /// was, and so does its future: the pack counts from when the fight is played on.
    pub(crate) fn reload(&mut self, pack: Pack) -> Result<()> {
        let last = std::mem::replace(&mut self.pack, pack);
        if self.is_in_past() || self.is_watching {
            return Ok(());
        }
        self.take_over().inspect_err(|_| self.pack = last)
    }

    pub(crate) fn to_replay(&self) -> Result<Replay> {
        if !self.history.is_replayable() {
            return Err(Error::new(
                "this match was loaded, edited, reloaded or run by a game, so its inputs alone would not give it again",
            )
            .with_help("restart it"));
        }
        let mut fight = Fight::new(self.first_pack.content(), self.world().scenario(), self.world().seed())?;
        let mut recorder = Recorder::new(self.first_pack.source(), &fight)?;
        for tick in 1..=self.history.end {
            let Turn::Inputs(inputs) = self.history.turn(tick) else { break };
            fight.step(inputs)?;
            recorder.record(inputs, &fight)?;
        }
        recorder.finish(&fight)
    }
}
