//! Changing an instance's level or values. What it holds follows: a skill's passives, their auras, and those auras' buffs.

use super::area::{edit_area_flight, swap_area_model};
use super::budget::charge;
use super::buff::retune_buff;
use super::fault::report_fault;
use super::hook::Site;
use super::memory::note_own_model;
use super::model_change::{STEPS_PER_OVERRIDE, swap_unit_model};
use super::unit::refresh_unit;
use super::world::World;
use crate::base::{Cause, Error, Id, Kind, Result, Tuning};
use crate::state::Buff;
use std::collections::BTreeSet;

pub(crate) fn set_level(world: &mut World, id: Id, level: u32) -> Result<()> {
    let tuning = world.state.tuning_of(id).ok_or_else(|| Error::gone(id))?;
    retune(world, id, &tuning.with_level(level))
}

pub(super) fn retune(world: &mut World, id: Id, tuning: &Tuning) -> Result<()> {
    let mut waiting = vec![(id, tuning.clone())];
    let mut done = BTreeSet::new();
    while let Some((next, mut tuning)) = waiting.pop() {
        if !world.state.is_live(next) || !done.insert(next) {
            continue;
        }
        charge(world, STEPS_PER_OVERRIDE);
        // An item's skills have its level, and their own values.
        if next != id && next.kind() == Kind::Skill {
            set_level(world, next, tuning.level)?;
            continue;
        }
        if next != id && next.kind() == Kind::Buff && world.state.ownership.owners(next).nth(1).is_some() {
            tuning = world.state.highest_tuning(next).unwrap_or(tuning);
        }
        retune_alone(world, next, &tuning)?;
        note_own_model(world, next);
        waiting.extend(followers(world, next).into_iter().rev().map(|follower| (follower, tuning.clone())));
    }
    Ok(())
}

/// A buff has gained or lost a giver. It is at the level of the highest that holds it.
pub(super) fn follow_givers(world: &mut World, id: Id) {
    let Some(buff) = world.state.buffs.live(id) else { return };
    let highest = world.state.highest_tuning(id).filter(|highest| *highest != buff.cause.tuning);
    if let Some(tuning) = highest.map(|highest| over_own(world, id, &highest))
        && let Err(error) = retune(world, id, &tuning)
    {
        report_fault(world, Site::new(id, "level"), &error);
    }
}

/// A buff keeps the values that a later giver lacks, since its model may use them.
fn over_own(world: &World, id: Id, tuning: &Tuning) -> Tuning {
    let own = world.state.buffs.get(id).map(|buff| buff.cause.tuning.values.clone()).unwrap_or_default();
    Tuning { level: tuning.level, values: own.under(&tuning.values) }
}

/// What is there only as a part of it.
fn followers(world: &World, id: Id) -> Vec<Id> {
    if let Some(unit) = world.state.units.get(id) {
        let is_own = |buff: &&Buff| {
            buff.caster() == Some(id) && unit.model.buffs.iter().any(|own| own.index == buff.model.index())
        };
        return world.state.buffs_on(unit).filter(is_own).map(|buff| buff.id).collect();
    }
    let follows = |owned: &Id| {
        matches!(owned.kind(), Kind::Buff | Kind::Area) || (id.kind(), owned.kind()) == (Kind::Item, Kind::Skill)
    };
    world.state.ownership.owned_by(id).filter(follows).collect()
}

fn retune_alone(world: &mut World, id: Id, tuning: &Tuning) -> Result<()> {
    let World { state, content, .. } = world;
    match id.kind() {
        Kind::Skill => {
            let skill = state.skills.edit(id)?;
            skill.model = skill.model.at(tuning, content)?;
            skill.level = tuning.level;
            let unit = skill.unit();
            state.retune_gifts(unit, id, tuning);
        }
        Kind::Item => {
            let item = state.items.edit(id)?;
            item.model = item.model.at(tuning, content)?;
            item.level = tuning.level;
            let unit = item.unit();
            state.retune_gifts(unit, id, tuning);
            refresh_unit(world, unit);
        }
        Kind::Unit => {
            let unit = state.units.edit(id)?;
            let model = unit.model.at(tuning, content)?;
            unit.cause = unit.cause.clone().tuned(tuning);
            swap_unit_model(world, id, model)?;
        }
        Kind::Buff => retune_buff(world, id, tuning)?,
        Kind::Timeline => {
            let timeline = state.timelines.edit(id)?;
            let model = timeline.model.at(tuning, content)?;
            timeline.cause = timeline.cause.clone().tuned(tuning);
            timeline.swap_model(model)?;
        }
        Kind::Bullet => {
            let bullet = state.bullets.edit(id)?;
            bullet.model = bullet.model.at(tuning, content)?;
            bullet.cause = bullet.cause.clone().tuned(tuning);
        }
        _ => retune_area(world, id, tuning)?,
    }
    Ok(())
}

fn retune_area(world: &mut World, id: Id, tuning: &Tuning) -> Result<()> {
    let area = world.state.areas.edit(id)?;
    let model = area.model.at(tuning, &world.content)?;
    area.cause = area.cause.clone().tuned(tuning);
    // A radius that a request or a hook gave it stands.
    let radius = if area.flight.radius == area.model.radius.0 { model.radius.0 } else { area.flight.radius };
    swap_area_model(world, id, model)?;
    for member in world.state.members_of(id, Kind::Unit) {
        world.state.retune_gifts(member, id, tuning);
    }
    edit_area_flight(world, id, |flight| flight.radius = radius)
}

/// An item's buffs are stored with a copy of its values, which the pack may have changed since.
pub(super) fn follow_edited_values(world: &mut World, item: Id) {
    let Some(tuning) = world.state.tuning_of(item) else { return };
    let is_behind = |buff: &Buff| {
        let is_only_giver = world.state.ownership.owners(buff.id).all(|owner| owner == item);
        is_only_giver && buff.cause.tuning.values != tuning.values
    };
    let buffs = world.state.ownership.owned_by(item).filter_map(|owned| world.state.buffs.get(owned));
    if buffs.into_iter().any(is_behind)
        && let Err(error) = retune(world, item, &tuning)
    {
        report_fault(world, Site::new(item, "values"), &error);
    }
}

/// A buff takes the level of the latest cast that gave it, unless a giver holds it at a higher one.
pub(super) fn tuning_when_added_again(world: &World, id: Id, cause: &Cause) -> Option<Tuning> {
    if cause.skill.is_none() && cause.tuning.is_plain() {
        return world.state.tuning_of(id);
    }
    let held = world.state.highest_tuning(id).filter(|held| held.level > cause.tuning.level);
    Some(over_own(world, id, held.as_ref().unwrap_or(&cause.tuning)))
}
