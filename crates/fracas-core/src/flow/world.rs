//! The world, and the frame that every request runs in.

use super::budget::reset_steps;
use super::functions::Content;
use super::hook::Calls;
use super::host::{Host, report_bad_answers, report_changes};
use super::output::Output;
use super::queue::{Queue, drain_queue};
use super::scratch::Scratch;
use super::skill::cast_of;
use super::unit::follow_computed_maxima;
use crate::base::{Error, Id, Kind, Result};
use crate::content::Definitions;
use crate::space::Indexes;
use crate::state::State;
use std::sync::Arc;

/// One fight. The host gives inputs, steps, and reads events.
///
/// Each request made from outside a tick finishes, with everything it sets off, before it returns.
pub struct World {
    /// What it was made from, of which `content` is the part that flows read.
    pub(crate) source: Content,
    pub(crate) content: Arc<Definitions>,
    pub(crate) state: State,
    pub(crate) scratch: Scratch,
    pub(super) queue: Queue,
    pub(crate) calls: Calls,
    pub(crate) indexes: Indexes,
    pub(crate) output: Output,
    pub(crate) host: Host,
    /// How many requests are running inside one another.
    pub(super) nesting: u32,
    pub(crate) takes_shortcuts: bool,
}

/// Whether the thing is still in the world. A corpse is.
pub(crate) fn exists(world: &World, id: Id) -> bool {
    match id.kind() {
        Kind::World => true,
        Kind::Hit => world.scratch.hit(id).is_ok(),
        Kind::Heal => world.scratch.heal(id).is_ok(),
        Kind::Request => world.scratch.request(id).is_ok(),
        Kind::Cast | Kind::Plan | Kind::Node => cast_of(world, id).is_ok(),
        Kind::Record => world.scratch.records.iter().any(|record| record.id == id),
        _ => world.state.is_live(id),
    }
}

/// Makes several requests, and drains the queue once, after them all.
#[inline]
pub(crate) fn together<T>(world: &mut World, requests: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
    check_writable(world)?;
    let is_outermost = world.nesting == 0;
    if is_outermost {
        reset_steps(world);
        world.nesting = 1;
    }
    let result = requests(world);
    if is_outermost {
        finish_requests(world)?;
    }
    result
}

/// Lets maxima follow a change that runs no hooks, and so was made without [`together`](Self::together).
#[inline]
pub(super) fn settle_change(world: &mut World) -> Result<()> {
    let is_outermost = world.nesting == 0 && world.calls.queries == 0;
    if is_outermost && !world.state.computed_maxima.is_empty() { together(world, |_| Ok(())) } else { Ok(()) }
}

fn finish_requests(world: &mut World) -> Result<()> {
    drain_queue(world);
    if !world.state.computed_maxima.is_empty() {
        follow_computed_maxima(world);
    }
    if !world.scratch.shifts.is_empty() {
        world.scratch.shifts.clear();
    }
    world.state.purge_retired();
    world.nesting = 0;
    if world.host.desk.is_some() {
        report_bad_answers(world);
    }
    if !world.host.watched.is_empty() {
        report_changes(world);
    }
    world.calls.stopped.clone().map_or(Ok(()), Err)
}

/// Lends the content beside the world, without counting a reference each time.
#[inline]
pub(super) fn with_content<T>(world: &mut World, work: impl FnOnce(&mut World, &Definitions) -> T) -> T {
    let content = world.scratch.contents.pop().unwrap_or_else(|| world.content.clone());
    let result = work(world, &content);
    world.scratch.contents.push(content);
    result
}

#[inline]
pub(crate) fn check_writable(world: &World) -> Result<()> {
    if world.calls.queries > 0 || world.calls.stopped.is_some() { Err(why_not_writable(world)) } else { Ok(()) }
}

#[cold]
fn why_not_writable(world: &World) -> Error {
    world.calls.stopped.clone().filter(|_| world.calls.queries == 0).unwrap_or_else(|| {
            let help = "`on_cast`, conditions, `when`, filters, stat formulas and bots only read; do this in a hook such as `after_cast`";
            Error::not_now("a query is read-only: it cannot change the world or draw random numbers").with_help(help)
        })
}

/// Refuses what only the host may do, between ticks.
pub(crate) fn check_idle(world: &World, doing: &str) -> Result<()> {
    if world.nesting > 0 || world.calls.queries > 0 {
        return Err(Error::not_now(format!("cannot {doing} from a hook, or while requests are waiting")));
    }
    Ok(())
}

impl World {
    pub(crate) fn is_mid_request(&self) -> bool {
        self.nesting > 0
    }
}

impl std::fmt::Debug for World {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("World").field("tick", &self.state.tick()).finish_non_exhaustive()
    }
}

pub(crate) fn new_world(content: &Content, seed: u64) -> World {
    World {
        source: content.clone(),
        content: content.definitions.clone(),
        state: State::new(&content.definitions, seed),
        scratch: Scratch::default(),
        queue: Queue::default(),
        calls: Calls::default(),
        indexes: Indexes::default(),
        output: Output::default(),
        host: Host::default(),
        nesting: 0,
        takes_shortcuts: true,
    }
}
