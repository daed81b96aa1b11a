//! Health, mana and the like, and what else follows a unit's stats at once.

use super::bodies::make_room;
use super::side::follow_side;
use super::stat::stat_or_default;
use crate::base::{Category, Error, Id, Result, settle};
use crate::content::{Game, Maximum};
use crate::flow::area::ask_to_regroup;
use crate::flow::budget::reset_steps;
use crate::flow::follow_up::FollowUps;
use crate::flow::level::follow_edited_values;
use crate::flow::nearby::index_unit;
use crate::flow::queue::drain_queue;
use crate::flow::world::{World, together};

/// What a moving maximum has done to a resource within one request, so that it can be undone if the maximum comes back.
pub(crate) struct Shift {
    first_value: f64,
    first_max: f64,
    /// What the resource has grown by.
    gained: f64,
    /// What no longer fits.
    spilled: f64,
    /// What `keep_share` last gave.
    kept: f64,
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

    /// Measured from where it began, so that a maximum which comes back brings the very same amount.
    fn keep_share(&mut self, value: f64, last_max: f64, max: f64, lost_share: Option<f64>) -> f64 {
        if value != self.kept {
            self.first_value = value;
            self.first_max = last_max;
        }
        let is_full = self.first_value >= self.first_max;
        self.kept = if let Some(share) = lost_share.filter(|_| self.first_max == 0.0) {
            share * max
        } else if is_full {
            max
        } else if max == self.first_max {
            self.first_value
        } else {
            (self.first_value * max / self.first_max).min(max)
        };
        self.kept
    }
}

/// Maxima that follow one another's resources get a round for each unit to come to rest after a request, and this many more.
const SPARE_ROUNDS: usize = 8;

/// Sets a resource, within 0 and its maximum. Health set to 0 kills. Nothing happens to a dead unit.
pub(crate) fn set_resource(world: &mut World, unit: Id, resource: &str, value: f64) -> Result<()> {
    let resource = world.content.index_of(Category::Resource, resource)?;
    if !value.is_finite() {
        return Err(Error::expected("a finite number", &value.into()));
    }
    together(world, |world| {
        fill_to(world, unit, resource, value);
        Ok(())
    })
}

pub(crate) fn maximum_of(world: &mut World, unit: Id, resource: usize) -> f64 {
    match &world.content.game.resources[resource].max {
        Maximum::Fixed(max) => *max,
        Maximum::Stat(stat) => {
            let stat = stat.index;
            let max = stat_or_default(world, unit, stat).max(0.0);
            // Ten modifiers of -10% leave nothing.
            let base =
                world.state.units.get(unit).filter(|_| max < 1.0).map(|unit| unit.own_base(&world.content, stat));
            if base.is_some_and(|base| settle(base, max, base) == 0.0) { 0.0 } else { max }
        }
    }
}

pub(crate) fn fill_to(world: &mut World, id: Id, resource: usize, value: f64) {
    if world.state.is_alive(id) {
        let max = maximum_of(world, id, resource);
        follow_maximum(world, id, resource, max);
        let before = world.state.units.get(id).map_or(0.0, |unit| unit.amount(resource));
        store_amount(world, id, resource, settle(before, value.clamp(0.0, max), max).clamp(0.0, max), max);
    }
}

fn store_amount(world: &mut World, id: Id, resource: usize, value: f64, max: f64) {
    let Some(unit) = world.state.units.get_mut(id) else { return };
    unit.set_amount(resource, value, max);
    if resource == Game::HP && unit.is_alive() {
        if value > 0.0 {
            world.queue.doomed.remove(&id);
        } else {
            world.queue.doomed.entry(id).or_default();
        }
    }
}

/// Gives whether the maximum had moved.
fn follow_maximum(world: &mut World, id: Id, resource: usize, max: f64) -> bool {
    let Some(unit) = world.state.units.live(id) else { return false };
    let model = &world.content.game.resources[resource];
    let last_max = unit.last_maximum(resource);
    if last_max == Some(max) {
        return false;
    }
    let grows = unit.is_alive() && (model.grows_with_max || (unit.is_filling() && model.start.is_none()));
    let value = if last_max.is_some() { unit.amount(resource) } else { model.start.unwrap_or(max).max(0.0) };
    let first =
        Shift { first_value: value, first_max: last_max.unwrap_or(max), gained: 0.0, spilled: 0.0, kept: value };
    let value = if last_max.is_none() && value <= max {
        value
    } else if let Some(last_max) = last_max.filter(|_| model.keeps_share && unit.is_alive() && !unit.is_filling()) {
        let share = (max == 0.0).then(|| value / last_max);
        let lost = world.state.units.get_mut(id).and_then(|unit| unit.swap_lost_share(resource, share));
        world.scratch.shifts.entry((id, resource)).or_insert(first).keep_share(value, last_max, max, lost)
    } else {
        world.scratch.shifts.entry((id, resource)).or_insert(first).follow(value, max, grows)
    };
    store_amount(world, id, resource, value, max);
    true
}

/// Brings resources and the body in line with the stats, after anything that may have changed them. Gives whether a
/// maximum had moved.
pub(crate) fn refresh_unit(world: &mut World, id: Id) -> bool {
    let asked = world.calls.asked;
    let mut has_moved = false;
    for resource in 0..world.content.game.resources.len() {
        let max = maximum_of(world, id, resource);
        has_moved |= follow_maximum(world, id, resource, max);
    }
    let game = &world.content.game;
    let [radius, body] = [game.radius_stat, game.body_radius_stat]
        .map(|stat| stat.map(|stat| stat_or_default(world, id, stat).clamp(0.0, 1e6) as f32));
    let Some(unit) = world.state.units.live_mut(id) else { return false };
    let radius = radius.unwrap_or(unit.model.radius.0);
    let body_radius = body.or(unit.model.body_radius.map(|body| body.0)).unwrap_or(radius);
    let grows_solid = unit.model.solid && body_radius > unit.body_radius() && !unit.is_filling();
    if unit.resize(radius, body_radius) {
        index_unit(world, id);
        ask_to_regroup(world, id);
    }
    if grows_solid {
        make_room(world, id);
    }
    if world.calls.asked == asked {
        world.state.computed_maxima.remove(&id);
    } else {
        world.state.computed_maxima.insert(id);
    }
    has_moved
}

/// Before a hit or a heal, which must find health as it really is.
#[inline]
pub(crate) fn refresh_if_computed(world: &mut World, id: Id) {
    if !world.state.computed_maxima.is_empty() && world.state.computed_maxima.contains(&id) {
        refresh_unit(world, id);
    }
}

/// As a request ends. A function may read anything, so nothing tells when its answer has changed.
pub(crate) fn follow_computed_maxima(world: &mut World) {
    if world.calls.stopped.is_some() {
        return;
    }
    // With no steps left a function gives nothing, and its maximum would fall.
    reset_steps(world);
    for _ in 0..world.state.computed_maxima.len() + SPARE_ROUNDS {
        let mut has_moved = false;
        for id in world.state.computed_maxima.iter().copied().collect::<Vec<_>>() {
            has_moved |= !world.calls.is_spent() && refresh_unit(world, id);
        }
        drain_queue(world);
        if !has_moved {
            break;
        }
    }
}

/// What its resources are now is what they started from.
pub(super) fn forget_shifts(world: &mut World, id: Id) {
    for resource in 0..world.content.game.resources.len() {
        world.scratch.shifts.remove(&(id, resource));
    }
}

pub(super) fn finish_filling(world: &mut World, id: Id) {
    forget_shifts(world, id);
    if let Some(unit) = world.state.units.get_mut(id) {
        unit.finish_filling();
    }
}

/// The content may have been rebalanced since they were stored.
pub(crate) fn refresh_loaded_units(world: &mut World) {
    for unit in world.state.units.ids() {
        follow_side(world, unit);
        refresh_unit(world, unit);
    }
    for item in world.state.items.ids() {
        follow_edited_values(world, item);
    }
    world.scratch.shifts.clear();
    world.queue.follow_ups = FollowUps::default();
}
