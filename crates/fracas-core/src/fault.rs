//! What content has done wrong, which the world outlives.

use crate::hook::Site;
use crate::{Category, Error, Location, World};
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
    kept: Vec<Fault>,
    count: u64,
    overruns: Option<Overruns>,
}

/// Ticks in which a limit was passed.
struct Overruns {
    earlier: u32,
    last_tick: u64,
    /// A tick that spends half its steps is so slow that it counts twice. One that searched for seconds counts fully.
    last_counts: u32,
    last: Fault,
}

impl World {
    #[cold]
    pub(crate) fn fault(&mut self, site: Site<'_>, error: &Error) {
        self.calls.faults.count += 1;
        if error.is_limit() {
            self.note_overrun(site, error);
        }
        if self.calls.faults.kept.len() < self.state.limits.faults as usize {
            self.calls.faults.kept.push(self.describe(site, error));
        }
    }

    fn describe(&self, site: Site<'_>, error: &Error) -> Fault {
        let owner = site.owner.or_else(|| self.definition_of(site.subject).map(|(category, id)| (category, &**id)));
        let mut message = match owner {
            None | Some((Category::Game, _)) => "the game".to_owned(),
            Some((category, id)) => format!("{} \"{id}\"", category.name()),
        };
        message += &format!(", {}: {}", site.hook, error.message());
        let location =
            error.location().or_else(|| owner.and_then(|(category, id)| self.content.location(category, id))).cloned();
        if let Some(location) = &location {
            message += &format!(" ({location})");
        }
        Fault { tick: self.state.tick, message, location, help: error.help().map(Into::into) }
    }

    fn note_overrun(&mut self, site: Site<'_>, error: &Error) {
        let tick = self.state.tick;
        let is_slow = self.calls.has_spent_half_the_tick(&self.state.limits);
        let counts = if self.calls.has_searched_far { MOST_OVERRUNS } else { 1 + u32::from(is_slow) };
        let soon = SOON_SECONDS * u64::from(self.content.game.tick_rate);
        let earlier = match &mut self.calls.faults.overruns {
            Some(overruns) if overruns.last_tick == tick => {
                overruns.last_counts = overruns.last_counts.max(counts);
                return;
            }
            Some(overruns) if tick.wrapping_sub(overruns.last_tick) <= soon => {
                overruns.earlier.saturating_add(overruns.last_counts)
            }
            _ => 0,
        };
        let last = self.describe(site, error);
        self.calls.faults.overruns = Some(Overruns { earlier, last_tick: tick, last_counts: counts, last });
    }

    /// For a request that can do nothing. Only a hook is faulted, since a host sees the results of its own requests.
    #[cold]
    pub(crate) fn fault_running_hook(&mut self, request: &str, error: &Error) {
        if let Some(&subject) = self.calls.stack.last() {
            self.fault(Site::new(subject, request), error);
        }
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
        self.calls.faults = Faults { count: count.clamp(kept.len() as u64, 1 << 60), kept, overruns: None };
    }

    /// The last of them, if limits are being passed tick after tick. Such a fight is slow and means nothing, so a tool
    /// that runs fights gives it up.
    pub fn runaway(&self) -> Option<&Fault> {
        let overruns = self.calls.faults.overruns.as_ref()?;
        (overruns.earlier.saturating_add(overruns.last_counts) >= MOST_OVERRUNS).then_some(&overruns.last)
    }
}
