//! Changing a buff that is there: its model and its stacks.

use super::end::end_buff;
use super::suspend::{follow_suspender, review_suspensions};
use super::timer::now_for;
use crate::base::{Id, Result, Time, Tuning, Value};
use crate::content::{BuffEnding, BuffModel, BuffTraits, Control, Immunity, ModelRef};
use crate::flow::area::ask_to_regroup;
use crate::flow::hook::{Site, run_optional};
use crate::flow::memory::note_own_model;
use crate::flow::timeline::interrupt_casting;
use crate::flow::unit::{follow_side, make_room, note_lifted, refresh_unit};
use crate::flow::world::World;
use crate::schema::Model;
use crate::state::Buff;

/// Lets what follows from a buff's modifiers catch up, after it came, went or changed.
#[inline]
pub(super) fn stats_changed(world: &mut World, carrier: Id, stat_bits: u64) {
    let is_computed = || world.state.units.get(carrier).is_some_and(|unit| unit.traits().is_computed);
    if stat_bits & world.content.game.watched_stats != 0 || (stat_bits != 0 && is_computed()) {
        refresh_unit(world, carrier);
    }
}

#[inline]
pub(super) fn take_hold(world: &mut World, carrier: Id, model: &ModelRef<BuffModel>) {
    let model = model.get(&world.content);
    let stat_bits = model.stat_bits;
    let controls = model.controller.is_some();
    let forbids = model.forbids;
    let BuffTraits { converts, suspends, .. } = model.traits;
    if model.immune.has(Immunity::Areas) {
        ask_to_regroup(world, carrier);
    }
    stats_changed(world, carrier, stat_bits);
    if converts {
        follow_side(world, carrier);
    }
    if suspends {
        follow_suspender(world, carrier);
    }
    if controls {
        world.state.change_hands(carrier);
    }
    if forbids.has(Control::Cast) {
        interrupt_casting(world, carrier);
    }
}

pub(super) fn swap_model(world: &mut World, id: Id, model: Model<BuffModel>) -> Result<()> {
    let carrier = world.state.buffs.edit(id)?.carrier();
    let old = world.state.swap_buff_model(&world.content, id, model.clone(), now_for(world, id)?)?;
    note_own_model(world, id);
    if old.traits.suspends || model.traits.suspends {
        follow_suspender(world, carrier);
    } else if world.state.has_had.suspension {
        review_suspensions(world, carrier);
    }
    if old.traits.converts || model.traits.converts {
        follow_side(world, carrier);
    }
    if old.immune.has(Immunity::Bodies) {
        make_room(world, carrier);
    }
    stats_changed(world, carrier, old.stat_bits);
    if world.state.buffs.get(id).is_some_and(Buff::is_suspended) {
        return Ok(());
    }
    if model.forbids != old.forbids || model.controller.as_deref() != old.controller.as_deref() {
        take_hold(world, carrier, &ModelRef::Own(model));
    } else {
        stats_changed(world, carrier, model.stat_bits);
    }
    Ok(())
}

pub(crate) fn override_buff(world: &mut World, id: Id, field: &str, value: &Value) -> Result<()> {
    let buff = world.state.buffs.edit(id)?;
    let model = buff.model.overridden(field, value, &world.content)?.at(&buff.cause.tuning, &world.content)?;
    if field == "duration" {
        let now = now_for(world, id)?;
        world.state.set_buff_duration(&world.content, id, now, model.duration.unwrap_or(Time::NEVER))?;
    }
    swap_model(world, id, model)
}

pub(crate) fn set_stacks(world: &mut World, id: Id, stacks: u32) -> Result<()> {
    let stacks = stacks.min(world.state.buffs.edit(id)?.model.max_stacks.0);
    world.state.spread_stacks(id, stacks);
    if stacks == 0 {
        world.state.buffs.edit(id)?.use_up();
        end_buff(world, id, BuffEnding::Removed, None);
    } else {
        restack(world, id, stacks);
    }
    Ok(())
}

pub(super) fn restack(world: &mut World, id: Id, stacks: u32) {
    let Some(buff) = world.state.buffs.live(id) else { return };
    let carrier = buff.carrier();
    let model = buff.model.clone();
    let change = f64::from(stacks) - f64::from(buff.stacks());
    world.state.restack(&world.content, id, stacks);
    stats_changed(world, carrier, model.stat_bits);
    run_optional(world, &model.on_apply, Site::new(id, "on_apply"), &[id.into(), change.into()]);
}

pub(crate) fn retune_buff(world: &mut World, id: Id, tuning: &Tuning) -> Result<()> {
    let buff = world.state.buffs.edit(id)?;
    let model = buff.model.at(tuning, &world.content)?;
    buff.cause = buff.cause.clone().tuned(tuning);
    if model.is_shared_with(&buff.model) {
        // A computed modifier may read its values.
        let carrier = buff.carrier();
        stats_changed(world, carrier, model.stat_bits);
        return Ok(());
    }
    swap_model(world, id, model)
}

/// Lets what followed from a buff catch up, after it went or was suspended.
#[inline]
pub(super) fn let_go(world: &mut World, carrier: Id, model: &ModelRef<BuffModel>) {
    let BuffModel { traits, stat_bits, ref controller, .. } = **model.get(&world.content);
    let controls = controller.is_some();
    if !(traits.forbids.is_empty() && traits.immune.is_empty()) {
        note_lifted(world, carrier, traits.forbids, traits.immune);
    }
    stats_changed(world, carrier, stat_bits);
    if traits.converts {
        follow_side(world, carrier);
    }
    if traits.suspends {
        follow_suspender(world, carrier);
    }
    if controls {
        world.state.change_hands(carrier);
    }
}
