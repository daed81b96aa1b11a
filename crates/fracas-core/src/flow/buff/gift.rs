//! Buffs that have givers. Each giver's stacks leave with that giver, and what an item, a passive or an area gives is
//! asked for again whenever it is missing.

use super::add::{receive_buff, receive_delayed_buff};
use super::change::restack;
use super::end::end_buff;
use super::suspend::review_suspensions;
use super::timer::expire_if_due;
use crate::base::{Cause, Id, Kind, Result, Time};
use crate::content::{BuffEnding, BuffModel, ModelRef};
use crate::flow::cause::cast_cause;
use crate::flow::follow_up::{FollowUp, add_follow_up, is_owed_gifts};
use crate::flow::level::follow_givers;
use crate::flow::world::World;
use crate::schema::Ref;
use crate::state::{BuffRequest, Gift, Order};

/// Gives a unit the buffs of its model, or with a `giver` those of an item or a skill, at once even during a hit.
pub(crate) fn grant_buffs(world: &mut World, unit: Id, buffs: &[Ref<BuffModel>], giver: Option<Id>) -> Result<()> {
    let cause = cause_of_grant(world, unit, giver);
    buffs.iter().try_for_each(|buff| {
        receive_buff(
            world,
            BuffRequest {
                caster: Some(unit),
                team: world.state.team(unit),
                owner: giver,
                is_lasting: giver.is_some(),
                duration: giver.map(|_| Time::NEVER),
                ..BuffRequest::new(unit, ModelRef::Listed(buff.index), cause.clone())
            },
        )
    })
}

fn cause_of_grant(world: &World, unit: Id, giver: Option<Id>) -> Cause {
    let own = || world.state.units.get(unit).map(|unit| unit.cause.clone()).unwrap_or_default();
    match (giver.and_then(|giver| world.state.skills.get(giver)), giver.and_then(|giver| world.state.items.get(giver)))
    {
        (Some(skill), _) => cast_cause(world, unit, skill.model.id(), &skill.tuning()),
        (_, Some(item)) => own().tuned(&item.tuning()),
        _ => own(),
    }
}

/// Brings a buff in line with gifts that have gone. False if they were all that it had.
fn recount(world: &mut World, id: Id) -> bool {
    let Some(buff) = world.state.buffs.live(id) else { return true };
    let before = buff.stacks();
    let stacks = world.state.count_stacks(id).min(buff.model.max_stacks.0);
    if stacks == 0 {
        return false;
    }
    let carrier = buff.carrier();
    world.state.update_hold(id);
    if world.state.has_had.suspension {
        review_suspensions(world, carrier);
    }
    if stacks == before {
        world.state.reschedule(&world.content, id)
    } else {
        restack(world, id, stacks)
    }
    true
}

/// Takes a giver's stacks off a buff. False if it has no others, and so must end.
pub(crate) fn withdraw_gifts(world: &mut World, id: Id, giver: Id) -> bool {
    world.state.drop_gifts_of(id, giver);
    let stands = recount(world, id);
    if stands {
        follow_givers(world, id);
    }
    if stands && !world.state.buffs.is_new(id) {
        expire_if_due(world, id);
    }
    stands
}

/// The time of a buff that is held for good is up.
pub(super) fn drop_timed_stacks(world: &mut World, id: Id) {
    world.state.drop_timed_gifts(id);
    if !recount(world, id) {
        end_buff(world, id, BuffEnding::Expired, None);
    }
}

/// A buff that is about to be ended by name, by its own hook, has used itself up.
pub(super) fn spend_if_own_doing(world: &mut World, id: Id) {
    if world.calls.stack.last() == Some(&id) {
        world.state.spend_gifts(id);
    }
}

/// A buff could not arrive. If it was given to last, it will be asked for again.
#[inline]
pub(super) fn keep_refused(world: &mut World, unit: Id, gift: Option<Gift>) {
    if let Some(gift) = gift.filter(|gift| world.state.provides_for(gift.giver(), unit)) {
        world.state.keep_missing_gift(unit, gift);
    }
}

pub(super) fn ask_for_gifts(world: &mut World, unit: Id) {
    if world.state.lacking().contains(&unit) {
        add_follow_up(world, FollowUp::ReturnGifts(unit));
    }
}

/// What refused them may depend on anything, so each tick and each count of a clock asks again.
pub(crate) fn ask_for_missing_gifts(world: &mut World) {
    if world.state.lacking().is_empty() {
        return;
    }
    for unit in world.state.lacking().clone() {
        add_follow_up(world, FollowUp::ReturnGifts(unit));
    }
}

/// Within a hit, which cannot wait for the follow-up.
#[inline]
pub(crate) fn return_purged_gifts(world: &mut World, unit: Id) {
    if !world.state.lacking().is_empty() && is_owed_gifts(world, unit) {
        return_gifts(world, unit);
    }
}

pub(crate) fn return_gifts(world: &mut World, id: Id) {
    for (giver, Order { model, caster, stacks, data, cause }) in world.state.take_missing_gifts(id) {
        let team = match world.state.areas.get(giver).filter(|area| area.flight.caster == caster) {
            Some(area) => area.flight.team,
            None => caster.and_then(|caster| world.state.team(caster)),
        };
        receive_delayed_buff(
            world,
            BuffRequest {
                changes: model.changes().to_vec(),
                caster,
                team,
                stacks,
                data,
                duration: Some(Time::NEVER),
                owner: Some(giver),
                is_from_aura: giver.kind() == Kind::Area,
                is_lasting: true,
                ..BuffRequest::new(id, ModelRef::of(&model, &world.content), cause)
            },
        );
    }
}

/// A revival brings back even what was spent, except what outlives death, as an extra life does.
pub(crate) fn renew_gifts(world: &mut World, id: Id) {
    world.state.renew_spent_gifts(id);
    return_gifts(world, id);
}
