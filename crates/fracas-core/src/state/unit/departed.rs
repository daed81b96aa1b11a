//! What is remembered of a removed unit, for the poisons and shots that it has left behind.

use super::Unit;
use super::stats::KeptStats;
use crate::base::Id;
use crate::state::State;
use std::collections::{BTreeMap, BTreeSet};

/// Besides those that something still names as its caster, this many of the newest are kept.
const RECENT: usize = 256;

#[derive(Clone)]
pub(crate) struct Memory {
    pub(in crate::state) summoner: Option<Id>,
    pub(in crate::state) stats: KeptStats,
}

#[derive(Clone, Default)]
pub(crate) struct Departed {
    pub(in crate::state) units: BTreeMap<Id, Memory>,
    /// How many were left when the unneeded were last dropped.
    pub(in crate::state) kept: usize,
}

impl Departed {
    pub(crate) fn summoner(&self, unit: Id) -> Option<Id> {
        self.units.get(&unit)?.summoner
    }

    /// Its stats as it was removed, or none.
    pub(crate) fn stats(&self, unit: Id) -> KeptStats {
        self.units.get(&unit).map(|memory| memory.stats.clone()).unwrap_or_default()
    }
}

impl State {
    /// The unit has given a buff, which may outlast it.
    #[inline]
    pub(in crate::state) fn note_caster(&mut self, caster: Option<Id>) {
        if let Some(unit) = caster.and_then(|caster| self.units.get_quietly(caster)) {
            unit.has_given = true;
        }
    }

    fn forget_unneeded(&mut self, latest: Id) {
        let mut named: Vec<Id> = (self.buffs.iter().map(|buff| buff.caster))
            .chain(self.bullets.iter().map(|bullet| bullet.flight.caster))
            .chain(self.areas.iter().map(|area| area.flight.caster))
            .chain(self.timelines.iter().map(|timeline| timeline.aim.caster))
            .chain(self.units.iter().map(|unit| unit.summoner))
            .flatten()
            .chain(self.departed.units.keys().rev().take(RECENT).copied())
            .chain([latest])
            .collect();
        let mut needed = BTreeSet::new();
        while let Some(unit) = named.pop() {
            if let Some(memory) = self.departed.units.get(&unit).filter(|_| needed.insert(unit)) {
                named.extend(memory.summoner);
            }
        }
        self.departed.units.retain(|unit, _| needed.contains(unit));
        self.departed.kept = needed.len();
    }

    pub(crate) fn remember(&mut self, id: Id, stats: KeptStats) {
        let summoner = self.units.get(id).and_then(|unit| unit.summoner);
        self.departed.units.insert(id, Memory { summoner, stats });
        if self.departed.units.len() > self.departed.kept.saturating_mul(2).max(2 * RECENT) {
            self.forget_unneeded(id);
        }
    }
}

impl Unit {
    pub(crate) fn leaves_something_behind(&self) -> bool {
        self.summoner.is_some() || self.has_given
    }
}
