//! Running a world: its ticks, its events and its faults.

mod host;
mod input;
mod map;
mod request;
mod search;
mod shorthand;
mod sight;

pub(super) use host::WORLD_HOST;
pub(super) use input::WORLD_INPUTS;
pub(super) use map::WORLD_MAP;
pub use map::{CellCost, MapView, RayContact};
pub(super) use request::WORLD_REQUESTS;
pub(super) use search::WORLD_SEARCHES;
pub(super) use sight::WORLD_SIGHT;

use crate::base::{Category, Error, Event, Id, Result, Value};
use crate::base::{Name, Table};
use crate::flow::host::{Deed, close_deed, is_noting, note_deed, note_moment, noted, open_deed};
use crate::flow::report_fault;
use crate::flow::take_measures;
use crate::flow::{
    Content, Fault, Faults, Site, World, imagine, new_world, read_result, run_query, step_world, stop_world, together,
};
use crate::flow::{check_idle, check_writable};
use crate::schema::{Field, Limits};
use fracas_macros::members;

#[members(WORLD_FIELDS)]
impl World {
    /// Seconds since it began.
    #[field]
    pub fn time(&self) -> f64 {
        self.state.time().seconds()
    }

    /// Ticks since it began.
    ///
    /// It is the number of the tick that is running, or else of the last one. The first is 1.
    #[field]
    pub fn tick(&self) -> u64 {
        self.state.tick()
    }

    /// Seconds in a tick.
    #[field]
    pub fn tick_length(&self) -> f64 {
        self.content.game.step.seconds()
    }

    /// The id of the scenario that was started.
    #[field]
    pub fn scenario(&self) -> Option<&str> {
        self.model_id(Id::WORLD)
    }

    /// The scenario's `parameters`. With no scenario it is empty.
    #[field]
    pub fn parameters(&self) -> Table {
        self.state.scenario.as_ref().map(|scenario| scenario.model.parameters.clone()).unwrap_or_default()
    }

    /// How the match ended, once it has.
    ///
    /// The world can still be stepped.
    #[field]
    pub fn outcome(&self) -> Option<&str> {
        self.state.outcome.as_deref()
    }
}

impl World {
    /// An empty world with no map.
    pub fn new(content: &Content, seed: u64) -> World {
        new_world(content, seed)
    }

    /// The definitions it runs on.
    pub fn content(&self) -> &Content {
        &self.source
    }

    /// The limits in force: the content's, or a loaded save's where those are higher.
    pub fn limits(&self) -> &Limits {
        &self.state.limits
    }

    /// The seed it began with.
    pub fn seed(&self) -> u64 {
        self.state.random.seed()
    }

    /// How many players the scenario has.
    pub fn players(&self) -> u32 {
        self.state.scenario.as_ref().map_or(0, |scenario| scenario.model.players.0)
    }

    /// Runs one tick.
    ///
    /// # Errors
    /// If called from a hook, or if the world is stopped. A hook's own errors are faults, not errors.
    pub fn step(&mut self) -> Result<()> {
        if is_noting(self) {
            check_idle(self, "step").and_then(|()| check_writable(self))?;
            note_moment(self);
        }
        noted(self, || Deed::Step, step_world)
    }

    /// Makes several requests, and drains the queue once, after them all.
    ///
    /// # Errors
    /// What `requests` returns; or if a query is running or the world is stopped.
    #[inline]
    pub fn together<T>(&mut self, requests: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        if !is_noting(self) || self.is_mid_request() {
            return together(self, requests);
        }
        check_writable(self)?;
        note_deed(self, Deed::Begin);
        let result = together(self, |world| {
            let result = requests(world);
            // The queue is drained as a part of this.
            open_deed(world, Deed::End);
            result
        });
        close_deed(self);
        result
    }

    /// Lets `attempt` change the world, then puts everything back: state, events and random numbers. Only faults stay.
    ///
    /// Inside, random numbers come from `seed` and not from the fight's, so a bot cannot learn its real rolls. A query
    /// such as a bot may do this, but not a hook that runs within a tick or a request.
    ///
    /// # Errors
    /// Those of `attempt`, or if it is called from such a hook.
    pub fn imagine<T>(&mut self, seed: u64, attempt: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        imagine(self, seed, attempt)
    }

    /// The events not yet drained, oldest first. At most 1,048,576 are kept.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> + ExactSizeIterator {
        self.output.events.iter()
    }

    /// Takes the events so far, oldest first.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.output.events.drain(..)
    }

    /// Turns on the [`Explanation`](crate::Explanation) in each hit's and heal's event. It changes nothing in the fight.
    pub fn set_explaining(&mut self, on: bool) {
        self.output.explaining = on;
    }

    /// Whether hits and heals are explained.
    pub fn is_explaining(&self) -> bool {
        self.output.explaining
    }

    /// Turns the engine's shortcuts on or off: its spatial indexes, bullets that move in bulk, units at rest, alarms for
    /// buffs, quick sums of stats, and reused copies of `data`. They are on at first. Without them a fight is the same and
    /// far slower, so this is for finding out whether one of them is at fault.
    pub fn set_shortcuts(&mut self, is_on: bool) {
        self.takes_shortcuts = is_on;
        self.indexes.set_plain(!is_on);
    }

    /// Whether shortcuts are on. See [`set_shortcuts`](Self::set_shortcuts).
    #[inline]
    pub fn takes_shortcuts(&self) -> bool {
        self.takes_shortcuts
    }

    /// The faults so far, up to the limit on those kept. A restore does not undo them.
    pub fn faults(&self) -> &[Fault] {
        &self.calls.faults.kept
    }

    /// How many faults there have been, kept or not.
    pub fn fault_count(&self) -> u64 {
        self.calls.faults.count
    }

    /// Takes the faults that were kept, and sets the count to 0.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.calls.faults).kept
    }

    /// Takes on the faults of the world that this one goes on from, of which there were `count` in all.
    pub fn set_faults(&mut self, kept: Vec<Fault>, count: u64) {
        self.calls.faults = Faults::carried_over(kept, count);
    }

    /// The last of them, if limits are being passed tick after tick. Such a fight is slow and means nothing, so a tool
    /// that runs fights gives it up.
    pub fn runaway(&self) -> Option<&Fault> {
        self.calls.faults.runaway()
    }

    /// Stops the world: no more hooks run, and every request fails with `error` until a restore. It is for failures that
    /// another machine might not share, such as running out of memory.
    pub fn stop(&mut self, error: Error) {
        stop_world(self, error);
    }

    /// Why the world was stopped, if it was.
    pub fn stopped(&self) -> Option<&Error> {
        self.calls.stopped.as_ref()
    }

    /// The steps that hooks and requests have cost so far. It is no part of the state, so only differences mean anything.
    #[inline]
    pub fn work(&self) -> u64 {
        self.calls.work
    }

    /// What the scenario's own `measures` give now: each a number or a boolean. Those that give nil are left out.
    pub fn measures(&mut self) -> Vec<(Name, Value)> {
        take_measures(self)
    }

    /// Keeps trouble of the host's own with the faults, where its game will hear of it.
    pub fn add_fault(&mut self, about: &str, error: &Error) {
        report_fault(self, Site::new(Id::WORLD, about).of(Category::Game, ""), error);
    }

    /// Calls the function in a definition's `field` as a query about `subject`, and gives its result if that is a `T`.
    /// Anything else is a fault of that definition's. It is how a host runs its own functions, such as a look's `draw`.
    pub fn query<T: Field>(
        &mut self,
        definition: (Category, &str),
        field: &str,
        subject: Id,
        args: &[Value],
    ) -> Option<Value> {
        let (category, id) = definition;
        let &Value::Function(function) = self.content.written(category, id)?.source.get(field) else { return None };
        let site = Site::new(subject, field).of(category, id);
        let result = run_query(self, function, site, args)?;
        read_result::<T>(self, Some(result.clone()), site)?;
        Some(result)
    }
}
