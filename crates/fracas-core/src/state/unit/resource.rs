//! Health, mana and the like.

use super::Unit;
use crate::base::{Category, Id, Name, Result, settle};
use crate::content::{Definitions, Game};
use crate::state::State;
use smallvec::SmallVec;

#[derive(Clone)]
pub(crate) struct Pool {
    pub(in crate::state) name: Name,
    pub(in crate::state) value: f64,
    /// As last seen, to tell how far it has risen. `None` until the pool is first filled.
    pub(in crate::state) max: Option<f64>,
    /// While the maximum is 0, the share that it held before, if it keeps its share.
    pub(in crate::state) lost_share: Option<f64>,
}

impl Pool {
    /// What it would hold after losing `amount`. Below 0, it had too little.
    #[inline]
    fn less(&self, amount: f64) -> f64 {
        settle(self.value, self.value - amount, self.max.unwrap_or(0.0))
    }

    pub(super) fn is_sound(&self) -> bool {
        (0.0..=self.max.unwrap_or(0.0)).contains(&self.value)
            && self.max.is_none_or(f64::is_finite)
            && self.lost_share.is_none_or(|share| (0.0..=1.0).contains(&share))
    }
}

pub(super) fn empty_pools(content: &Definitions) -> SmallVec<[Pool; 1]> {
    content
        .ids(Category::Resource)
        .iter()
        .map(|name| Pool { name: name.clone(), value: 0.0, max: None, lost_share: None })
        .collect()
}

pub(super) fn match_up_pools(saved: &[Pool], content: &Definitions) -> Result<SmallVec<[Pool; 1]>> {
    let mut pools = empty_pools(content);
    for pool in saved {
        pools[content.index_of(Category::Resource, &pool.name)?] = pool.clone();
    }
    Ok(pools)
}

impl Unit {
    pub(crate) fn amount(&self, resource: usize) -> f64 {
        self.pools[resource].value
    }

    pub(crate) fn health_share(&self) -> f64 {
        self.pools.first().and_then(|pool| pool.max.filter(|max| *max > 0.0).map(|max| pool.value / max)).unwrap_or(0.0)
    }

    pub(crate) fn can_spend(&self, resource: usize, amount: f64) -> bool {
        self.pools[resource].less(amount) >= 0.0
    }

    pub(crate) fn would_die_of(&self, damage: f64) -> bool {
        damage > 0.0 && self.pools[Game::HP].less(damage) <= 0.0
    }

    pub(crate) fn hp(&self) -> f64 {
        self.amount(Game::HP)
    }

    /// As it was last worked out. `None` until the resource is first filled.
    pub(crate) fn last_maximum(&self, resource: usize) -> Option<f64> {
        self.pools[resource].max
    }

    pub(crate) fn set_amount(&mut self, resource: usize, value: f64, max: f64) {
        debug_assert!((0.0..=max).contains(&value), "{value} is not within a maximum of {max}");
        self.pools[resource].value = value;
        self.pools[resource].max = Some(max);
    }

    /// From now on its resources no longer follow their maxima up.
    pub(crate) fn finish_filling(&mut self) {
        self.is_filling = false;
    }

    /// Notes the share of a resource whose maximum falls to 0, and gives the one that was noted before.
    pub(crate) fn swap_lost_share(&mut self, resource: usize, share: Option<f64>) -> Option<f64> {
        std::mem::replace(&mut self.pools[resource].lost_share, share)
    }
}

impl State {
    /// Lowers health, which cannot pass its maximum, so no stat need be worked out.
    pub(crate) fn lose_health(&mut self, id: Id, amount: f64) -> f64 {
        let Some(pool) = self.units.get_quietly(id).map(|unit| &mut unit.pools[Game::HP]) else { return 0.0 };
        let left = pool.less(amount).max(0.0);
        let before = std::mem::replace(&mut pool.value, left);
        if left == 0.0 { before } else { amount }
    }
}
