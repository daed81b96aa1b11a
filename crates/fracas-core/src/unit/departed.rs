//! What is remembered of a removed unit, for the poisons and shots that it has left behind.

use super::KeptStats;
use crate::{Id, World};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Besides those that something still names as its caster, this many of the newest are kept.
const RECENT: usize = 256;

#[derive(Clone, Serialize, Deserialize)]
struct Memory {
    summoner: Option<Id>,
    stats: KeptStats,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Departed {
    units: BTreeMap<Id, Memory>,
    /// How many were left when the unneeded were last dropped.
    kept: usize,
}

impl Departed {
    pub(super) fn summoner(&self, unit: Id) -> Option<Id> {
        self.units.get(&unit)?.summoner
    }

    /// Its stats as it was removed, or none.
    pub(super) fn stats(&self, unit: Id) -> KeptStats {
        self.units.get(&unit).map(|memory| memory.stats.clone()).unwrap_or_default()
    }
}

impl World {
    /// The unit has given a buff, which may outlast it.
    #[inline]
    pub(crate) fn note_caster(&mut self, caster: Option<Id>) {
        if let Some(unit) = caster.and_then(|caster| self.state.units.get_quietly(caster)) {
            unit.has_given = true;
        }
    }

    /// Called as it is removed, while its buffs still count.
    pub(super) fn remember(&mut self, id: Id) {
        let Some(unit) = self.state.units.get(id).filter(|unit| unit.summoner.is_some() || unit.has_given) else {
            return;
        };
        let summoner = unit.summoner;
        let stats = self.present_stats(id);
        let departed = &mut self.state.departed;
        departed.units.insert(id, Memory { summoner, stats });
        if departed.units.len() > departed.kept.saturating_mul(2).max(2 * RECENT) {
            self.forget_unneeded(id);
        }
    }

    fn forget_unneeded(&mut self, latest: Id) {
        let state = &mut self.state;
        let mut named: Vec<Id> = (state.buffs.iter().map(|buff| buff.caster))
            .chain(state.bullets.iter().map(|bullet| bullet.flight.caster))
            .chain(state.areas.iter().map(|area| area.flight.caster))
            .chain(state.timelines.iter().map(|timeline| timeline.aim.caster))
            .chain(state.units.iter().map(|unit| unit.summoner))
            .flatten()
            .chain(state.departed.units.keys().rev().take(RECENT).copied())
            .chain([latest])
            .collect();
        let mut needed = BTreeSet::new();
        while let Some(unit) = named.pop() {
            if let Some(memory) = state.departed.units.get(&unit).filter(|_| needed.insert(unit)) {
                named.extend(memory.summoner);
            }
        }
        state.departed.units.retain(|unit, _| needed.contains(unit));
        state.departed.kept = needed.len();
    }
}
