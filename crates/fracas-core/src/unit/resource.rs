//! Health, mana and the like, and what else follows a unit's stats at once.

use crate::content::{Game, Maximum};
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

impl Pool {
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
            Maximum::Stat(stat) => self.stat_or_default(unit, stat.index).max(0.0),
        }
    }

    pub(crate) fn fill_to(&mut self, id: Id, resource: usize, value: f64) {
        if self.is_alive(id) {
            let max = self.maximum(id, resource);
            self.store_amount(id, resource, value.clamp(0.0, max), max);
        }
    }

    /// Lowers health, which cannot pass its maximum, so no stat need be worked out.
    pub(crate) fn lose_health(&mut self, id: Id, amount: f64) -> f64 {
        let Some(pool) = self.state.units.get_quietly(id).map(|unit| &mut unit.pools[Game::HP]) else { return 0.0 };
        let lost = amount.min(pool.value);
        pool.value -= lost;
        lost
    }

    fn store_amount(&mut self, id: Id, resource: usize, value: f64, max: f64) {
        let Some(unit) = self.state.units.get_mut(id) else { return };
        (unit.pools[resource].value, unit.pools[resource].max) = (value, Some(max));
        if resource == Game::HP && unit.is_alive() {
            if value > 0.0 {
                self.queue.doomed.remove(&id);
            } else {
                self.queue.doomed.entry(id).or_default();
            }
        }
    }

    /// Brings resources and the body in line with the stats, after anything that may have changed them.
    pub(crate) fn refresh_unit(&mut self, id: Id) {
        for resource in 0..self.content.game.resources.len() {
            let max = self.maximum(id, resource);
            let Some(unit) = self.state.units.live(id) else { return };
            let (model, pool) = (&self.content.game.resources[resource], &unit.pools[resource]);
            let grows = unit.is_alive() && (model.grows_with_max || (unit.is_filling && model.start.is_none()));
            let value = match pool.max {
                None => model.start.unwrap_or(max),
                Some(before) if grows && max > before => {
                    if pool.value == before {
                        max
                    } else {
                        pool.value + (max - before)
                    }
                }
                Some(_) => pool.value,
            };
            self.store_amount(id, resource, value.clamp(0.0, max), max);
        }
        let game = &self.content.game;
        let [radius, body] = [game.radius_stat, game.body_radius_stat]
            .map(|stat| stat.map(|stat| self.stat_or_default(id, stat).clamp(0.0, 1e6) as f32));
        let Some(unit) = self.state.units.live_mut(id) else { return };
        let radius = radius.unwrap_or(unit.model.radius.0);
        unit.body_radius = body.or(unit.model.body_radius.map(|body| body.0)).unwrap_or(radius);
        if std::mem::replace(&mut unit.radius, radius) < radius {
            self.index_unit(id);
        }
    }

    /// Brings a loaded state's resources and bodies in line with the content, which may have been rebalanced.
    ///
    /// What a function works out may have drifted since it was last asked, and loading must not change such a unit's future.
    /// It stays as saved until its next change, unless it lacks a resource.
    pub(crate) fn refresh_loaded_units(&mut self) {
        let has_formula = self.content.game.watched_stats == u64::MAX;
        let is_due = |unit: &&super::Unit| {
            !(has_formula || unit.traits.is_computed) || unit.pools.iter().any(|pool| pool.max.is_none())
        };
        let due: Vec<Id> = self.state.units.iter().filter(is_due).map(|unit| unit.id).collect();
        due.into_iter().for_each(|unit| self.refresh_unit(unit));
    }

    pub(super) fn finish_filling(&mut self, id: Id) {
        if let Some(unit) = self.state.units.get_mut(id) {
            unit.is_filling = false;
        }
    }
}
