//! What content has done wrong, which the world outlives.

use super::hook::Site;
use super::leak::Pile;
use super::world::World;
use crate::base::{Category, Error, Location};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A fight has run away once it has passed limits in this many ticks, each soon after the last.
const MOST_OVERRUNS: u32 = 3;

const SOON_SECONDS: u64 = 2;

/// A hook that threw, passed a limit, or asked for what can do nothing. What it had done stands, and the world goes on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fault {
    /// The tick in which it happened, or after which.
    pub tick: u64,
    /// The content, the cause, and the file and line, as one line.
    pub message: String,
    /// The line at fault, or else that of the definition.
    pub location: Option<Location>,
    /// What to do about it.
    pub help: Option<String>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {}: {}", self.tick, self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

#[derive(Default)]
pub(crate) struct Faults {
    pub(crate) kept: Vec<Fault>,
    pub(crate) count: u64,
    overruns: Option<Overruns>,
    pub(super) piles: [Pile; 2],
    pub(super) most_instances: usize,
}

/// Ticks in which a limit was passed.
struct Overruns {
    earlier: u32,
    last_tick: u64,
    /// A tick that spends half its steps is so slow that it counts twice. One that searched for seconds counts fully.
    last_counts: u32,
    last: Fault,
}

#[cold]
pub(crate) fn report_fault(world: &mut World, site: Site<'_>, error: &Error) {
    world.calls.faults.count += 1;
    if error.is_limit() {
        note_overrun(world, site, error);
    }
    if world.calls.faults.kept.len() < world.state.limits.faults as usize {
        world.calls.faults.kept.push(describe_fault(world, site, error));
    }
}

/// For what has gone wrong for so long already that it counts as a whole runaway.
pub(super) fn report_runaway(world: &mut World, site: Site<'_>, error: &Error) {
    report_fault(world, site, error);
    let last = describe_fault(world, site, error);
    world.calls.faults.overruns = Some(Overruns { earlier: 0, last_tick: last.tick, last_counts: MOST_OVERRUNS, last });
}

fn describe_fault(world: &World, site: Site<'_>, error: &Error) -> Fault {
    let owner = site.owner.or_else(|| world.state.definition_of(site.subject).map(|(category, id)| (category, &**id)));
    let mut message = match owner {
        None | Some((Category::Game, _)) => "the game".to_owned(),
        Some((category, id)) => format!("{} \"{id}\"", category.name()),
    };
    message += &format!(", {}: {}", site.hook, error.message());
    let location =
        error.location().or_else(|| owner.and_then(|(category, id)| world.content.location(category, id))).cloned();
    if let Some(location) = &location {
        message += &format!(" ({location})");
    }
    Fault { tick: world.state.tick(), message, location, help: error.help().map(Into::into) }
}

fn note_overrun(world: &mut World, site: Site<'_>, error: &Error) {
    let tick = world.state.tick();
    let is_slow = world.calls.has_spent_half_the_tick(&world.state.limits);
    let counts = if world.calls.has_searched_far { MOST_OVERRUNS } else { 1 + u32::from(is_slow) };
    let soon = SOON_SECONDS * u64::from(world.content.game.tick_rate);
    let earlier = match &mut world.calls.faults.overruns {
        Some(overruns) if overruns.last_tick == tick => {
            overruns.last_counts = overruns.last_counts.max(counts);
            return;
        }
        Some(overruns) if tick.wrapping_sub(overruns.last_tick) <= soon => {
            overruns.earlier.saturating_add(overruns.last_counts)
        }
        _ => 0,
    };
    let last = describe_fault(world, site, error);
    world.calls.faults.overruns = Some(Overruns { earlier, last_tick: tick, last_counts: counts, last });
}

/// For a request that can do nothing. Only a hook is faulted, since a host sees the results of its own requests.
#[cold]
pub(super) fn fault_running_hook(world: &mut World, request: &str, error: &Error) {
    if let Some(&subject) = world.calls.stack.last() {
        report_fault(world, Site::new(subject, request), error);
    }
}

impl Faults {
    pub(crate) fn carried_over(kept: Vec<Fault>, count: u64) -> Faults {
        Faults { count: count.clamp(kept.len() as u64, 1 << 60), kept, ..Faults::default() }
    }

    pub(crate) fn runaway(&self) -> Option<&Fault> {
        let overruns = self.overruns.as_ref()?;
        (overruns.earlier.saturating_add(overruns.last_counts) >= MOST_OVERRUNS).then_some(&overruns.last)
    }
}
