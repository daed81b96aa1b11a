//! The limit on what the state holds.
//!
//! Sizes are nominal, so that every machine passes the limit at the same request. Growth is added to an estimate and
//! nothing is ever taken off it. Only when that reaches the limit is the state really weighed, so the answer does not
//! depend on when it last was.

use super::budget::{charge, charge_apart};
use super::world::World;
use crate::base::{Error, Id, Kind, Result};
use crate::state::record_weight;

/// A tick also pays for the work that an instance makes later, or things that multiply would fill it for many seconds.
const STEPS_PER_LIFE: usize = 100;

/// Reading a changed model costs a step for this many of its bytes.
const BYTES_PER_STEP: usize = 32;

/// Lets the state grow by at most `bytes`, unless it is at its limit already.
#[inline]
pub(super) fn allow_growth(world: &mut World, bytes: usize) -> Result<()> {
    if world.calls.is_full || world.state.is_too_heavy() {
        check_weight(world)?;
    }
    world.state.note_growth(bytes);
    Ok(())
}

#[cold]
fn check_weight(world: &mut World) -> Result<()> {
    // Once it is found full, it is not weighed again for each refusal in the same tick.
    if !world.calls.is_full {
        world.state.weigh();
        world.calls.is_full = world.state.is_too_heavy();
    }
    if !world.calls.is_full {
        return Ok(());
    }
    let limit = world.state.limits.memory;
    Err(Error::limit(
        format!("the instances and their `data` take more than {limit} MiB of memory: are some never removed?"),
        "memory",
    ))
}

/// For an instance that is about to be made, with the weights of its model and of its `data`.
#[inline]
pub(crate) fn check_room(world: &mut World, kind: Kind, model: usize, data: usize) -> Result<()> {
    let steps = 4 + model / BYTES_PER_STEP;
    charge_apart(world, steps, steps + STEPS_PER_LIFE);
    let live = world.state.instance_count();
    if live >= world.state.limits.instances as usize {
        return Err(Error::limit(format!("there are already {live} live instances"), "instances"));
    }
    allow_growth(world, record_weight(kind) + model + data)
}

/// An instance has been given a changed model.
pub(super) fn note_own_model(world: &mut World, id: Id) {
    let state = &world.state;
    let bytes = match id.kind() {
        Kind::Unit => state.units.get(id).map(|unit| unit.model.weight()),
        Kind::Buff => state.buffs.get(id).map(|buff| buff.model.weight()),
        Kind::Skill => state.skills.get(id).map(|skill| skill.model.weight()),
        Kind::Item => state.items.get(id).map(|item| item.model.weight()),
        Kind::Timeline => state.timelines.get(id).map(|timeline| timeline.model.weight()),
        Kind::Bullet => state.bullets.get(id).map(|bullet| bullet.model.weight()),
        Kind::Area => state.areas.get(id).map(|area| area.model.weight()),
        _ => None,
    };
    charge(world, bytes.unwrap_or(0) / BYTES_PER_STEP);
    world.state.note_growth(bytes.unwrap_or(0));
}
