//! Stats: always worked out from the base and the modifiers in force, never patched.

use super::layers::{Applied, Layers, bare_stat, base_with_items, fixed_modifiers, put_in_order, sum_up};
use super::resource::refresh_unit;
use crate::base::{Category, Change, Effect, Error, Explanation, Id, Name, Result};
use crate::content::{Amount, StatModel};
use crate::flow::budget::charge;
use crate::flow::cause::current_origin;
use crate::flow::fault::report_fault;
use crate::flow::hook::{Site, guarded, querying, read_result, run_query};
use crate::flow::world::World;
use crate::state::KeptStats;
use crate::table;
use smallvec::SmallVec;

/// A stat's base, and each modifier with the total after it.
pub(crate) fn explain_stat(world: &mut World, unit: Id, stat: &str) -> Result<Explanation> {
    let mut explanation = Explanation { verb: "in all", ..Explanation::default() };
    explanation.result =
        work_out_stat_fully(world, unit, world.content.index_of(Category::Stat, stat)?, true, Some(&mut explanation))?;
    Ok(explanation)
}

/// For the engine's own use, where no hook is there to take the blame.
#[inline]
pub(crate) fn stat_or_default(world: &mut World, unit: Id, stat: usize) -> f64 {
    let bare = world.state.units.get(unit).and_then(|unit| bare_stat(world, unit, stat));
    bare.unwrap_or_else(|| worked_out_or_default(world, unit, stat))
}

fn worked_out_or_default(world: &mut World, unit: Id, stat: usize) -> f64 {
    work_out_stat(world, unit, stat, true).unwrap_or_else(|error| {
        if world.state.units.get(unit).is_some() {
            report_fault(world, Site::new(unit, "stats"), &error);
        }
        world.content.game.stats[stat].default
    })
}

pub(crate) fn keep_stats(world: &mut World, caster: Option<Id>) -> KeptStats {
    let Some(caster) = caster else { return KeptStats::default() };
    // What a bullet or an area makes for its caster goes on with the stats of the first shot.
    if let Some(parent) = current_origin(world)
        .and_then(|origin| world.state.flight_of(origin))
        .filter(|parent| parent.caster == Some(caster))
    {
        return parent.stats.clone();
    }
    present_stats(world, caster)
}

pub(super) fn present_stats(world: &mut World, caster: Id) -> KeptStats {
    if world.state.units.get(caster).is_none() {
        return world.state.departed.stats(caster);
    }
    let values: SmallVec<[f64; 32]> =
        (0..world.content.game.stats.len()).map(|stat| stat_or_default(world, caster, stat)).collect();
    let Some(unit) = world.state.units.get_mut(caster) else { return KeptStats::default() };
    unit.keep_stats(world.content.ids(Category::Stat), &values)
}

pub(crate) fn set_base(world: &mut World, unit: Id, stat: Name, base: f64) {
    if let Some(unit) = world.state.units.live_mut(unit) {
        unit.set_base(stat, base);
    }
    refresh_unit(world, unit);
}

pub(crate) fn work_out_stat(world: &mut World, id: Id, stat: usize, with_computed: bool) -> Result<f64> {
    let Some(unit) = world.state.units.get(id) else {
        let last = world.state.departed.stats(id).get(&world.content.ids(Category::Stat)[stat]);
        return last.ok_or_else(|| Error::gone(id));
    };
    let Some((value, count)) = world.takes_shortcuts.then(|| sum_up(world, unit, stat)).flatten() else {
        return work_out_stat_fully(world, id, stat, with_computed, None);
    };
    charge(world, count / 4);
    Ok(value)
}

fn work_out_stat_fully(
    world: &mut World,
    id: Id,
    stat: usize,
    with_computed: bool,
    mut explanation: Option<&mut Explanation>,
) -> Result<f64> {
    let unit = world.state.units.read(id)?;
    let base = base_with_items(world, unit, stat, explanation.as_deref_mut());
    let own = unit.own_base(&world.content, stat);
    let (mut modifiers, computed) = fixed_modifiers(world, unit, stat);
    charge(world, modifiers.len() / 4);
    if with_computed && !computed.is_empty() {
        deriving(world, id, stat, |world| {
            modifiers.extend(computed.into_iter().filter_map(|modifier| compute_modifier(world, id, modifier)))
        })?;
    }

    let StatModel { order, formula, min, max, .. } = world.content.game.stats[stat];
    put_in_order(world, &mut modifiers, base, order);
    let mut layers = Layers::on(base, own);
    let mut note = |step, by: &dyn Fn() -> Name, effect, total| {
        if let Some(explanation) = &mut explanation {
            explanation.changes.push(Change { step, by: by(), effect, total });
        }
    };

    for modifier in &modifiers {
        if !modifier.is_outdone {
            layers.add(modifier.operation, modifier.amount);
        }
        let by = || world.state.model_id(modifier.buff).unwrap_or_default().into();
        note(if modifier.is_outdone { "outdone" } else { "modifier" }, &by, modifier.effect(), layers.total(order));
    }

    let mut value = layers.total(order);
    if let Some(formula) = formula.filter(|_| with_computed) {
        let parts = table! { base: layers.base, flat: layers.flat, percent: layers.percent, multiply: layers.multiply, set: layers.set };
        let name = world.content.ids(Category::Stat)[stat].clone();
        let site = Site::new(id, "formula").of(Category::Stat, &name);
        let result = deriving(world, id, stat, |world| {
            run_query(world, formula, site, &[id.into(), value.into(), parts.into()])
        })?;
        value = read_result(world, result, site).unwrap_or(value);
        note("formula", &|| "formula".into(), Effect::Set(value), value);
    }
    let bounded = value.clamp(min.unwrap_or(f64::NEG_INFINITY), max.unwrap_or(f64::INFINITY));
    if !bounded.is_finite() {
        return Err(Error::new(format!(
            "the modifiers of `{}` make it NaN or infinite",
            world.content.ids(Category::Stat)[stat]
        )));
    }
    if bounded != value {
        note("bounds", &|| "bounds".into(), Effect::Set(bounded), bounded);
    }
    Ok(bounded)
}

fn compute_modifier(world: &mut World, unit: Id, applied: Applied) -> Option<Applied> {
    let buff = world.state.buffs.get(applied.buff)?;
    let model = buff.model.clone();
    let stacks = buff.stacks();
    let site = Site::new(applied.buff, "modifiers");
    let modifier = &model.modifiers[applied.index];
    let mut amount = match modifier.amount {
        Amount::Fixed(amount) => amount,
        Amount::Computed(function) => {
            let result = run_query(world, function, site, &[applied.buff.into()]);
            read_result(world, result, site)?
        }
    };
    if let Some(from) = &modifier.from {
        amount *= querying(world, |world| guarded(world, site, |world| work_out_stat(world, unit, from.index, true)))?;
    }
    Some(Applied { amount: applied.operation.stacked(amount, stacks), ..applied })
}

/// Runs work that may read other stats.
fn deriving<T>(world: &mut World, unit: Id, stat: usize, work: impl FnOnce(&mut World) -> T) -> Result<T> {
    let name = &world.content.ids(Category::Stat)[stat];
    let most = world.state.limits.derived_stats;
    if world.scratch.stats.contains(&(unit, stat)) {
        return Err(depends_on_itself(name));
    }
    if world.scratch.stats.len() >= most as usize {
        return Err(Error::limit(
            format!("the stat `{name}` is derived through more than {most} others"),
            "derived_stats",
        ));
    }
    world.scratch.stats.push((unit, stat));
    let result = querying(world, work);
    world.scratch.stats.pop();
    Ok(result)
}

pub(super) fn depends_on_itself(stat: &str) -> Error {
    let help = "read the other stat with `unit:plain_stat`, which leaves out computed modifiers";
    Error::limit(format!("the stat `{stat}` depends on itself"), "derived_stats").with_help(help)
}
