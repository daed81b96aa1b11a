//! Reading a stat through `&World`, where no step can be charged and no hook can run.

use super::layers::{Applied, Layers, base_with_items, fixed_modifiers, put_in_order};
use super::stat::{depends_on_itself, work_out_stat};
use crate::base::{Category, Error, Id, Result};
use crate::content::{Amount, Modifier, StatModel};
use crate::flow::world::{World, new_world};
use crate::state::Unit;

pub(crate) fn peek_stat(world: &World, unit: &Unit, stat: usize) -> Result<f64> {
    match without_functions(world, unit, stat, world.state.limits.derived_stats.min(4)) {
        Some(value) => Ok(value),
        None => in_copy(world, unit.id, stat),
    }
}

/// `None` if it takes a function, is derived through more than `depth` others, or would be an error.
fn without_functions(world: &World, unit: &Unit, stat: usize, depth: u32) -> Option<f64> {
    let StatModel { order, formula: None, min, max, .. } = world.content.game.stats[stat] else { return None };
    let base = base_with_items(world, unit, stat, None);
    let (mut modifiers, computed) = fixed_modifiers(world, unit, stat);
    for applied in computed {
        let buff = world.state.buffs.get(applied.buff)?;
        let Modifier { amount: Amount::Fixed(amount), from: Some(from), .. } = &buff.model.modifiers[applied.index]
        else {
            return None;
        };
        let amount = amount * without_functions(world, unit, from.index, depth.checked_sub(1)?)?;
        modifiers.push(Applied { amount: applied.operation.stacked(amount, buff.stacks()), ..applied });
    }
    put_in_order(world, &mut modifiers, base, order);
    let mut layers = Layers::on(base, unit.own_base(&world.content, stat));
    for modifier in modifiers.iter().filter(|modifier| !modifier.is_outdone) {
        layers.add(modifier.operation, modifier.amount);
    }
    let value = layers.total(order).clamp(min.unwrap_or(f64::NEG_INFINITY), max.unwrap_or(f64::INFINITY));
    value.is_finite().then_some(value)
}

/// A function is given the world to change, though as a query it changes nothing, so it must have one of its own.
fn in_copy(world: &World, unit: Id, stat: usize) -> Result<f64> {
    if world.scratch.stats.contains(&(unit, stat)) {
        return Err(depends_on_itself(&world.content.ids(Category::Stat)[stat]));
    }
    let mut copy = new_world(&world.source, 0);
    copy.state = world.state.clone();
    copy.host.desk.clone_from(&world.host.desk);
    copy.host.needs = world.host.needs;
    copy.scratch.instant = world.scratch.instant;
    copy.scratch.stats.clone_from(&world.scratch.stats);
    let value = work_out_stat(&mut copy, unit, stat, true)?;
    match copy.calls.faults.kept.first() {
        Some(fault) => Err(Error::new(&fault.message)),
        None => Ok(value),
    }
}
