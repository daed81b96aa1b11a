//! A unit's base stats, and copies of its stats.

use super::Unit;
use crate::base::{Category, Name};
use crate::content::Definitions;
use std::sync::{Arc, OnceLock};

/// A caster's stats at the moment it fired or placed something.
#[derive(Clone, Default)]
pub(crate) struct KeptStats(Option<Arc<StatList>>);

struct StatList {
    entries: Vec<(Name, f64)>,
    /// Many bullets share one list, which the state's hash would otherwise read for each.
    fingerprint: OnceLock<u64>,
}

impl KeptStats {
    pub(in crate::state) fn new(entries: Vec<(Name, f64)>) -> KeptStats {
        KeptStats((!entries.is_empty()).then(|| Arc::new(StatList { entries, fingerprint: OnceLock::new() })))
    }

    pub(in crate::state) fn entries(&self) -> &[(Name, f64)] {
        self.0.as_ref().map_or(&[], |list| &list.entries)
    }

    pub(crate) fn get(&self, stat: &str) -> Option<f64> {
        self.entries().iter().find(|(name, _)| **name == *stat).map(|(_, value)| *value)
    }

    /// What `take` gave when it was first asked.
    pub(in crate::state) fn fingerprint(&self, take: impl FnOnce() -> u64) -> u64 {
        self.0.as_ref().map_or(0, |list| *list.fingerprint.get_or_init(take))
    }
}

impl Unit {
    /// Gives its stats to keep. They are those that it last gave, unless one has changed.
    pub(crate) fn keep_stats(&mut self, names: &[Name], values: &[f64]) -> KeptStats {
        let kept = self.kept.entries().iter().map(|(_, value)| value.to_bits());
        if !kept.eq(values.iter().map(|value| value.to_bits())) {
            self.kept = KeptStats::new(names.iter().cloned().zip(values.iter().copied()).collect());
        }
        self.kept.clone()
    }

    #[inline(always)]
    pub(crate) fn own_base(&self, content: &Definitions, stat: usize) -> f64 {
        let own = self.own_stats.iter().find(|own| own.0 == content.ids(Category::Stat)[stat]).map(|own| own.1);
        own.or_else(|| self.model.bases[stat]).unwrap_or_else(|| content.game.stats[stat].default)
    }

    pub(crate) fn set_base(&mut self, stat: Name, base: f64) {
        self.own_stats.retain(|(other, _)| *other != stat);
        self.own_stats.push((stat, base));
    }
}
