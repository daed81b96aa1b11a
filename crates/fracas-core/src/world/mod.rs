//! The world: its state, and the frame that every request runs in.

mod agenda;
mod chores;
mod data;
mod imagine;
mod instant;
mod members;
mod memory;
mod ownership;
mod queue;
mod random;
mod shortcuts;
mod snapshot;
mod tick;
mod validate;

pub(crate) use chores::Chore;
pub(crate) use instant::Phase;
pub(crate) use members::{Body, MEMBERS};
pub(crate) use memory::MEMBER_WEIGHT;
pub(crate) use random::share_from;
pub use snapshot::Snapshot;

use crate::store::Store;
use crate::time::Time;
use crate::{Content, Error, Id, Kind, Limits, Result, Table};
use crate::{area, buff, bullet, event, hit, hook, input, scenario, skill, space, timeline, unit};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Everything that decides the future. A field added here must have a default, so that older saves open.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) tick: u64,
    pub(crate) time: Time,
    pub(crate) limits: Limits,
    pub(crate) random: random::Streams,
    pub(crate) data: Table,
    pub(crate) units: Store<unit::Unit, unit::Rest>,
    pub(crate) buffs: Store<buff::Buff>,
    pub(crate) skills: Store<skill::Skill>,
    pub(crate) items: Store<unit::Item>,
    pub(crate) timelines: Store<timeline::Timeline>,
    pub(crate) bullets: Store<bullet::Bullet, bullet::Coasting>,
    /// Bullets that were fired before the end of their tick and have not moved yet, oldest first, with how long before.
    /// Most never have one, and a bullet's own record must stay small.
    #[serde(default)]
    pub(crate) head_starts: Vec<(Id, Time)>,
    pub(crate) areas: Store<area::Area>,
    pub(crate) ownership: ownership::Ownership,
    /// Removed units that ended on another team than the one their id holds.
    pub(crate) turncoats: BTreeMap<Id, i32>,
    /// False in a save from before units kept their gifts.
    #[serde(default)]
    pub(crate) has_gifts: bool,
    #[serde(default)]
    pub(crate) departed: unit::Departed,
    pub(crate) map: Option<Arc<space::Map>>,
    pub(crate) inputs: input::Inputs,
    pub(crate) scenario: Option<scenario::Scenario>,
    pub(crate) outcome: Option<crate::Name>,
    pub(crate) hits_made: u64,
    pub(crate) events_made: u64,
    #[serde(skip)]
    pub(crate) world_listeners: buff::WorldListeners,
    #[serde(skip)]
    pub(crate) alarms: buff::Alarms,
    /// Units that lack a buff which one of their givers still gives.
    #[serde(skip)]
    pub(crate) lacking: BTreeSet<Id>,
    /// Units with a maximum or a radius that a function works out, which may follow anything.
    #[serde(skip)]
    pub(crate) computed_maxima: BTreeSet<Id>,
    /// Units and corpses that are to be removed at some time.
    #[serde(skip)]
    pub(crate) timed_units: BTreeSet<Id>,
    /// Never less than what it really weighs.
    #[serde(skip)]
    estimated_weight: usize,
}

/// Things that exist only while a call runs, and so are never in a snapshot.
#[derive(Default)]
pub(crate) struct Passing {
    #[allow(clippy::vec_box, reason = "a hit is large, and moves between lists")]
    pub(crate) hits: Vec<Box<hit::Hit>>,
    pub(crate) heal: Option<hit::Healing>,
    pub(crate) requests: Vec<buff::Incoming>,
    pub(crate) casts: Vec<skill::Cast>,
    pub(crate) records: Vec<data::Shared>,
    pub(crate) stats: Vec<(Id, usize)>,
    pub(crate) instant: instant::Instant,
    pub(crate) due_timelines: agenda::Agenda<Id>,
    pub(crate) due_buffs: agenda::Agenda<buff::Rank>,
    /// Areas and units whose time comes before the end of the tick.
    pub(crate) due_early: agenda::Agenda<Id>,
    /// Units whose controller has a period.
    pub(crate) due_thoughts: agenda::Agenda<Id>,
    /// Buffs whose time is up at this instant.
    pub(crate) expiring: Vec<buff::Rank>,
    /// Timelines that have run to their end at this instant, and still hold what they own.
    pub(crate) ended_timelines: Vec<Id>,
    /// Buffs that were made in this tick and are already over. They end in the next.
    pub(crate) brief_buffs: Vec<Id>,
    pub(crate) ended_immunities: unit::EndedImmunities,
    /// The unit whose controller is running.
    pub(crate) thinker: Option<Id>,
    /// The presses that it sees late.
    pub(crate) offered: Vec<input::MissedPress>,
    /// What moving maxima have done to resources since the outermost request began, by unit and resource.
    pub(crate) shifts: BTreeMap<(Id, usize), unit::Shift>,
    /// Empty between phases, and kept for its room.
    pub(crate) nudges: Vec<(usize, glam::Vec2)>,
    /// Likewise.
    pub(crate) suspects: Vec<bullet::Suspect>,
    /// Likewise.
    pub(crate) in_way: Vec<Id>,
    /// Spare handles for `with_content`.
    contents: Vec<Content>,
    imaginings: u32,
    made: u64,
}

impl Passing {
    pub(crate) fn next_id(&mut self, kind: Kind) -> Id {
        self.made += 1;
        Id::new(kind, self.made, 0)
    }
}

/// One fight. The host gives inputs, steps, and reads events.
///
/// Each request made from outside a tick finishes, with everything it sets off, before it returns.
pub struct World {
    pub(crate) content: Content,
    pub(crate) state: State,
    pub(crate) passing: Passing,
    pub(crate) queue: queue::Queue,
    pub(crate) calls: hook::Calls,
    pub(crate) indexes: space::Indexes,
    pub(crate) output: event::Output,
    /// How many requests are running inside one another.
    pub(crate) nesting: u32,
    pub(crate) takes_shortcuts: bool,
}

impl World {
    /// An empty world with no map.
    pub fn new(content: &Content, seed: u64) -> World {
        World {
            state: State {
                limits: content.limits.clone(),
                random: random::Streams::new(seed),
                has_gifts: true,
                ..State::default()
            },
            content: content.clone(),
            passing: Passing::default(),
            queue: queue::Queue::default(),
            calls: hook::Calls::default(),
            indexes: space::Indexes::default(),
            output: event::Output::default(),
            nesting: 0,
            takes_shortcuts: true,
        }
    }

    /// The definitions it runs on.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The limits in force: the content's, or a loaded save's where those are higher.
    pub fn limits(&self) -> &Limits {
        &self.state.limits
    }

    /// The number of the tick that is running, or else of the last one. The first is 1.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// Seconds since the start, at the end of that tick.
    pub fn time(&self) -> f64 {
        self.state.time.seconds()
    }

    /// Whether the thing is still in the world. A corpse is.
    pub fn exists(&self, id: Id) -> bool {
        let state = &self.state;
        let passing = &self.passing;
        match id.kind() {
            Kind::World => true,
            Kind::Unit => state.units.live(id).is_some(),
            Kind::Buff => state.buffs.live(id).is_some(),
            Kind::Skill => state.skills.live(id).is_some(),
            Kind::Timeline => state.timelines.live(id).is_some(),
            Kind::Bullet => state.bullets.live(id).is_some(),
            Kind::Area => state.areas.live(id).is_some(),
            Kind::Item => state.items.live(id).is_some(),
            Kind::Hit => passing.hits.iter().any(|hit| hit.id == id),
            Kind::Heal => passing.heal.as_ref().is_some_and(|heal| heal.id == id),
            Kind::Request => passing.requests.iter().any(|request| request.id == id),
            Kind::Cast | Kind::Plan | Kind::Node => self.cast_of(id).is_ok(),
            Kind::Record => passing.records.iter().any(|record| record.id == id),
        }
    }

    /// The id of the definition that an instance was made from.
    pub fn model_id(&self, id: Id) -> Option<&str> {
        self.definition_of(id).map(|(_, name)| &**name)
    }

    /// Makes several requests, and drains the queue once, after them all.
    ///
    /// # Errors
    /// What `requests` returns; or if a query is running or the world is stopped.
    #[inline]
    pub fn together<T>(&mut self, requests: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        self.check_writable()?;
        let is_outermost = self.nesting == 0;
        if is_outermost {
            self.reset_steps();
            self.nesting = 1;
        }
        let result = requests(self);
        if is_outermost {
            self.finish_requests()?;
        }
        result
    }

    /// Lets maxima follow a change that runs no hooks, and so was made without [`together`](Self::together).
    #[inline]
    pub(crate) fn settle_change(&mut self) -> Result<()> {
        let is_outermost = self.nesting == 0 && self.calls.queries == 0;
        if is_outermost && !self.state.computed_maxima.is_empty() { self.together(|_| Ok(())) } else { Ok(()) }
    }

    fn finish_requests(&mut self) -> Result<()> {
        self.drain();
        if !self.state.computed_maxima.is_empty() {
            self.follow_computed_maxima();
        }
        if !self.passing.shifts.is_empty() {
            self.passing.shifts.clear();
        }
        self.purge();
        self.nesting = 0;
        self.calls.stopped.clone().map_or(Ok(()), Err)
    }

    /// Lends the content beside the world, without counting a reference each time.
    #[inline]
    pub(crate) fn with_content<T>(&mut self, work: impl FnOnce(&mut World, &Content) -> T) -> T {
        let content = self.passing.contents.pop().unwrap_or_else(|| self.content.clone());
        let result = work(self, &content);
        self.passing.contents.push(content);
        result
    }

    #[inline]
    pub(crate) fn check_writable(&self) -> Result<()> {
        if self.calls.queries > 0 || self.calls.stopped.is_some() { Err(self.why_not_writable()) } else { Ok(()) }
    }

    #[cold]
    fn why_not_writable(&self) -> Error {
        self.calls.stopped.clone().filter(|_| self.calls.queries == 0).unwrap_or_else(|| {
            let help = "`on_cast`, conditions, `when`, filters, stat formulas and bots only read; do this in a hook such as `after_cast`";
            Error::new("a query is read-only: it cannot change the world or draw random numbers").with_help(help)
        })
    }

    /// Refuses what only the host may do, between ticks.
    pub(crate) fn check_idle(&self, doing: &str) -> Result<()> {
        if self.nesting > 0 || self.calls.queries > 0 {
            return Err(Error::new(format!("cannot {doing} from a hook, or while requests are waiting")));
        }
        Ok(())
    }

    fn instances(&self) -> usize {
        let state = &self.state;
        state.units.len()
            + state.buffs.len()
            + state.skills.len()
            + state.items.len()
            + state.timelines.len()
            + state.bullets.len()
            + state.areas.len()
    }

    fn purge(&mut self) {
        let state = &mut self.state;
        state.units.purge();
        state.buffs.purge();
        state.skills.purge();
        state.items.purge();
        state.timelines.purge();
        state.bullets.purge();
        state.areas.purge();
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("World").field("tick", &self.state.tick).finish_non_exhaustive()
    }
}
