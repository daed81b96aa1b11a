//! Health, mana and the like, and what else follows a unit's stats at once.

use crate::content::{Game, Maximum};
use crate::rounding::settle;
use crate::{Category, Content, Error, Id, Name, Result, World};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pool {
    name: Name,
    value: f64,
    /// As last seen, to tell how far it has risen. `None` until the pool is first filled.
    max: Option<f64>,
}

/// What a moving maximum has done to a resource within one request, so that it can be undone if the maximum comes back.
pub(crate) struct Shift {
    first_value: f64,
    first_max: f64,
    /// What the resource has grown by.
    gained: f64,
    /// What no longer fits.
    spilled: f64,
}

impl Shift {
    /// Gives what the resource is under a new maximum.
    fn follow(&mut self, value: f64, max: f64, grows: bool) -> f64 {
        let gained = if grows { (max - self.first_max).max(0.0) } else { 0.0 };
        let whole = value + self.spilled;
        // Taking growth back is no damage: it never leaves less than there was without it.
        let whole = (whole + (gained - self.gained)).max(whole.min(self.first_value));
        self.gained = gained;
        self.spilled = (whole - max).max(0.0);
        settle(value, whole, max).min(max)
    }
}

/// Maxima that follow one another's resources get a round for each unit to come to rest after a request, and this many more.
const SPARE_ROUNDS: usize = 8;

impl Pool {
    /// What it would hold after losing `amount`. Below 0, it had too little.
    #[inline]
    fn less(&self, amount: f64) -> f64 {
        settle(self.value, self.value - amount, self.max.unwrap_or(0.0))
    }

    pub(super) fn is_sound(&self) -> bool {
        (0.0..=self.max.unwrap_or(0.0)).contains(&self.value) && self.max.is_none_or(f64::is_finite)
    }
}

pub(super) fn empty_pools(content: &Content) -> SmallVec<[Pool; 1]> {
    content.ids(Category::Resource).iter().map(|name| Pool { name: name.clone(), value: 0.0, max: None }).collect()
}

pub(super) fn match_up(saved: &[Pool], content: &Content) -> Result<SmallVec<[Pool; 1]>> {
    let mut pools = empty_pools(content);
    for pool in saved {
        pools[content.index_of(Category::Resource, &pool.name)?] = pool.clone();
    }
    Ok(pools)
}

impl super::Unit {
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
}

impl World {
    /// How much of a resource a unit has. Health is `"hp"`.
    ///
    /// # Errors
    /// If there is no such resource, or the unit no longer exists.
    pub fn resource(&self, unit: Id, resource: &str) -> Result<f64> {
        let resource = self.content.index_of(Category::Resource, resource)?;
        Ok(self.state.units.read(unit)?.amount(resource))
    }

    /// Sets a resource, within 0 and its maximum. Health set to 0 kills. Nothing happens to a dead unit.
    ///
    /// # Errors
    /// If there is no such resource, the value is not finite, or a query is running.
    pub fn set_resource(&mut self, unit: Id, resource: &str, value: f64) -> Result<()> {
        let resource = self.content.index_of(Category::Resource, resource)?;
        if !value.is_finite() {
            return Err(Error::expected("a finite number", &value.into()));
        }
        self.together(|world| {
            world.fill_to(unit, resource, value);
            Ok(())
        })
    }

    pub(crate) fn maximum(&mut self, unit: Id, resource: usize) -> f64 {
        match &self.content.game.resources[resource].max {
            Maximum::Fixed(max) => *max,
            Maximum::Stat(stat) => {
                let stat = stat.index;
                let max = self.stat_or_default(unit, stat).max(0.0);
                // Ten modifiers of -10% leave nothing.
                let base = self.state.units.get(unit).filter(|_| max < 1.0).map(|unit| self.own_base(unit, stat));
                if base.is_some_and(|base| settle(base, max, base) == 0.0) { 0.0 } else { max }
            }
        }
    }

    pub(crate) fn fill_to(&mut self, id: Id, resource: usize, value: f64) {
        if self.is_alive(id) {
            let max = self.maximum(id, resource);
            self.follow_maximum(id, resource, max);
            let before = self.state.units.get(id).map_or(0.0, |unit| unit.amount(resource));
            self.store_amount(id, resource, settle(before, value.clamp(0.0, max), max).clamp(0.0, max), max);
        }
    }

    /// Lowers health, which cannot pass its maximum, so no stat need be worked out.
    pub(crate) fn lose_health(&mut self, id: Id, amount: f64) -> f64 {
        let Some(pool) = self.state.units.get_quietly(id).map(|unit| &mut unit.pools[Game::HP]) else { return 0.0 };
        let left = pool.less(amount).max(0.0);
        let before = std::mem::replace(&mut pool.value, left);
        if left == 0.0 { before } else { amount }
    }

    fn store_amount(&mut self, id: Id, resource: usize, value: f64, max: f64) {
        let Some(unit) = self.state.units.get_mut(id) else { return };
        unit.pools[resource].value = value;
        unit.pools[resource].max = Some(max);
        if resource == Game::HP && unit.is_alive() {
            if value > 0.0 {
                self.queue.doomed.remove(&id);
            } else {
                self.queue.doomed.entry(id).or_default();
            }
        }
    }

    /// Gives whether the maximum had moved.
    fn follow_maximum(&mut self, id: Id, resource: usize, max: f64) -> bool {
        let Some(unit) = self.state.units.live(id) else { return false };
        let model = &self.content.game.resources[resource];
        let pool = &unit.pools[resource];
        if pool.max == Some(max) {
            return false;
        }
        let grows = unit.is_alive() && (model.grows_with_max || (unit.is_filling && model.start.is_none()));
        let value = if pool.max.is_some() { pool.value } else { model.start.unwrap_or(max).max(0.0) };
        let first = Shift { first_value: value, first_max: pool.max.unwrap_or(max), gained: 0.0, spilled: 0.0 };
        let value = if pool.max.is_none() && value <= max {
            value
        } else {
            self.passing.shifts.entry((id, resource)).or_insert(first).follow(value, max, grows)
        };
        self.store_amount(id, resource, value, max);
        true
    }

    /// Brings resources and the body in line with the stats, after anything that may have changed them. Gives whether a
    /// maximum had moved.
    pub(crate) fn refresh_unit(&mut self, id: Id) -> bool {
        let asked = self.calls.asked;
        let mut has_moved = false;
        for resource in 0..self.content.game.resources.len() {
            let max = self.maximum(id, resource);
            has_moved |= self.follow_maximum(id, resource, max);
        }
        let game = &self.content.game;
        let [radius, body] = [game.radius_stat, game.body_radius_stat]
            .map(|stat| stat.map(|stat| self.stat_or_default(id, stat).clamp(0.0, 1e6) as f32));
        let Some(unit) = self.state.units.live_mut(id) else { return false };
        let radius = radius.unwrap_or(unit.model.radius.0);
        unit.body_radius = body.or(unit.model.body_radius.map(|body| body.0)).unwrap_or(radius);
        if std::mem::replace(&mut unit.radius, radius) != radius {
            self.index_unit(id);
            self.ask_to_regroup(id);
        }
        if self.calls.asked == asked {
            self.state.computed_maxima.remove(&id);
        } else {
            self.state.computed_maxima.insert(id);
        }
        has_moved
    }

    /// Before a hit or a heal, which must find health as it really is.
    #[inline]
    pub(crate) fn refresh_if_computed(&mut self, id: Id) {
        if !self.state.computed_maxima.is_empty() && self.state.computed_maxima.contains(&id) {
            self.refresh_unit(id);
        }
    }

    /// As a request ends. A function may read anything, so nothing tells when its answer has changed.
    pub(crate) fn follow_computed_maxima(&mut self) {
        if self.calls.stopped.is_some() {
            return;
        }
        // With no steps left a function gives nothing, and its maximum would fall.
        self.reset_steps();
        for _ in 0..self.state.computed_maxima.len() + SPARE_ROUNDS {
            let mut has_moved = false;
            for id in self.state.computed_maxima.iter().copied().collect::<Vec<_>>() {
                has_moved |= !self.calls.is_spent() && self.refresh_unit(id);
            }
            self.drain();
            if !has_moved {
                break;
            }
        }
    }

    /// What its resources are now is what they started from.
    pub(super) fn forget_shifts(&mut self, id: Id) {
        for resource in 0..self.content.game.resources.len() {
            self.passing.shifts.remove(&(id, resource));
        }
    }

    pub(super) fn finish_filling(&mut self, id: Id) {
        self.forget_shifts(id);
        if let Some(unit) = self.state.units.get_mut(id) {
            unit.is_filling = false;
        }
    }
}
