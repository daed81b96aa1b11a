//! Buffs that have givers. Each giver's stacks leave with that giver, and what an item, a passive or an area gives is
//! asked for again whenever it is missing.

use super::add::{BuffRequest, receive_buff, receive_delayed_buff};
use super::change::restack;
use super::end::end_buff;
use super::timer::{expire_if_due, now_for};
use crate::base::{Cause, Id, Kind, Result, Time};
use crate::content::{BuffEnding, BuffModel, Definitions, ModelRef};
use crate::flow::budget::charge;
use crate::flow::cause::cast_cause;
use crate::flow::follow_up::{FollowUp, add_follow_up, is_owed_gifts};
use crate::flow::ownership::can_hold;
use crate::flow::world::World;
use crate::schema::Ref;
use crate::state::{Gift, Order, Standing};

/// Whether `giver` is an item that the unit wears, a skill that it knows, or an area that holds it.
fn provides_for(world: &World, giver: Id, unit: Id) -> bool {
    match giver.kind() {
        Kind::Item => world.state.items.live(giver).is_some_and(|item| item.unit == unit),
        Kind::Skill => world.state.skills.live(giver).is_some_and(|skill| skill.unit == unit),
        _ => world.state.area_holds(giver, unit) && can_hold(world, Some(giver)),
    }
}

/// For a request with no duration. An aura's buff lasts while the unit is inside, whatever the model's duration, but
/// a timed buff that is only owned by an item or a skill is a proc, and runs out.
pub(crate) fn gives_for_good(world: &World, giver: Id, unit: Id, model: &BuffModel) -> bool {
    (giver.kind() == Kind::Area || model.duration.is_none()) && provides_for(world, giver, unit)
}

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

pub(crate) fn cause_of_grant(world: &World, unit: Id, giver: Option<Id>) -> Cause {
    match giver.and_then(|giver| world.state.skills.get(giver)) {
        Some(skill) => cast_cause(world, unit, skill.model.id()),
        None => world.state.units.get(unit).map(|unit| unit.cause.clone()).unwrap_or_default(),
    }
}

/// Notes that `stacks` of the buff, which it has been given already, are this giver's.
pub(super) fn add_gift(world: &mut World, id: Id, gift: Gift, stacks: u32, duration: Time) {
    let Some(most) = world.state.buffs.get(id).map(|buff| buff.model.max_stacks.0) else { return };
    let timed = world.state.buffs.get(id).zip(now_for(world, id).ok()).filter(|_| duration != Time::NEVER);
    let until = timed.map(|(buff, now)| buff.own_end(now, duration));
    let gift = Gift { standing: Standing::In(id), stacks, until, ..gift };
    world.state.ownership.link(gift.giver, id);
    let count = world.state.gifts_beside(id).map_or(0, |gifts| gifts.len());
    charge(world, count / 2);
    let Some(gifts) = world.state.gifts_beside(id) else { return };
    let is_alike = |other: &&mut Gift| {
        other.is_in(id)
            && other.giver == gift.giver
            && other.is_timed() == gift.is_timed()
            && other.order.is_some() == gift.order.is_some()
    };
    match gifts.iter_mut().find(is_alike) {
        Some(earlier) => {
            earlier.stacks = earlier.stacks.saturating_add(stacks).min(most);
            earlier.until = earlier.until.max(until);
            earlier.absorb(gift);
        }
        None => gifts.push(gift),
    }
    world.state.update_hold(id);
}

/// Brings a buff in line with gifts that have gone. False if they were all that it had.
fn recount(world: &mut World, id: Id) -> bool {
    let Some(buff) = world.state.buffs.live(id) else { return true };
    let before = buff.stacks;
    let stacks = world.state.count_stacks(id).min(buff.model.max_stacks.0);
    if stacks == 0 {
        return false;
    }
    world.state.update_hold(id);
    if stacks == before {
        world.state.reschedule(&world.content, id)
    } else {
        restack(world, id, stacks)
    }
    true
}

/// Takes a giver's stacks off a buff. False if it has no others, and so must end.
pub(crate) fn withdraw_gifts(world: &mut World, id: Id, giver: Id) -> bool {
    if let Some(gifts) = world.state.gifts_beside(id) {
        gifts.retain(|gift| !(gift.is_in(id) && gift.giver == giver));
    }
    let latest = world.state.gifts_in(id).filter_map(|gift| gift.until).max();
    if let Some(buff) = world.state.buffs.live_mut(id)
        && let Some(until) = latest.max((buff.loose > 0).then_some(buff.loose_until))
    {
        // The time that the giver lent it goes too.
        buff.expires = buff.expires.min(buff.started + until);
    }
    let stands = recount(world, id);
    if stands && !world.state.buffs.is_new(id) {
        expire_if_due(world, id);
    }
    stands
}

/// The time of a buff that is held for good is up.
pub(super) fn drop_timed_stacks(world: &mut World, id: Id) {
    let timed: Vec<Id> = world.state.gifts_in(id).filter(|gift| gift.is_timed()).map(|gift| gift.giver).collect();
    if let Some(gifts) = world.state.gifts_beside(id) {
        gifts.retain(|gift| !(gift.is_in(id) && gift.is_timed()));
    }
    for giver in timed {
        if world.state.gifts_in(id).all(|gift| gift.giver != giver) {
            world.state.ownership.unlink(giver, id);
        }
    }
    if let Some(buff) = world.state.buffs.get_mut(id) {
        buff.loose = 0;
    }
    if !recount(world, id) {
        end_buff(world, id, BuffEnding::Expired, None);
    }
}

/// A buff that is about to be ended by name, by its own hook, has used itself up.
pub(super) fn spend_if_own_doing(world: &mut World, id: Id) {
    if world.calls.stack.last() == Some(&id) {
        let gifts = world.state.gifts_beside(id).into_iter().flatten();
        for gift in gifts.filter(|gift| gift.is_in(id) && gift.order.is_some()) {
            gift.standing = Standing::Spent;
        }
    }
}

/// A buff could not arrive. If it was given to last, it will be asked for again.
#[inline]
pub(super) fn keep_refused(world: &mut World, unit: Id, gift: Option<Gift>) {
    let Some(gift) = gift.filter(|gift| provides_for(world, gift.giver, unit)) else { return };
    let Some(model) = gift.order.as_ref().map(|order| order.model.index()) else { return };
    let Some(carrier) = world.state.units.get_quietly(unit) else { return };
    let is_alike =
        |other: &&mut Gift| other.standing == Standing::Missing && other.giver == gift.giver && other.gives(model);
    match carrier.gifts.iter_mut().find(is_alike) {
        Some(earlier) => earlier.absorb(gift),
        None => carrier.gifts.push(gift),
    }
    world.state.update_lacking(unit);
}

pub(super) fn ask_for_gifts(world: &mut World, unit: Id) {
    if world.state.lacking.contains(&unit) {
        add_follow_up(world, FollowUp::ReturnGifts(unit));
    }
}

/// What refused them may depend on anything, so each tick and each count of a clock asks again.
pub(crate) fn ask_for_missing_gifts(world: &mut World) {
    if world.state.lacking.is_empty() {
        return;
    }
    for unit in world.state.lacking.clone() {
        add_follow_up(world, FollowUp::ReturnGifts(unit));
    }
}

/// Within a hit, which cannot wait for the chore.
#[inline]
pub(crate) fn return_purged_gifts(world: &mut World, unit: Id) {
    if !world.state.lacking.is_empty() && is_owed_gifts(world, unit) {
        return_gifts(world, unit);
    }
}

pub(crate) fn return_gifts(world: &mut World, id: Id) {
    let missing: Vec<Gift> = match world.state.units.get_quietly(id).filter(|unit| unit.is_alive()) {
        Some(unit) => unit.gifts.extract_if(.., |gift| gift.standing == Standing::Missing).collect(),
        None => Vec::new(),
    };
    world.state.update_lacking(id);
    for Gift { giver, order, .. } in missing {
        let Some(Order { model, caster, stacks, data, cause }) = order else { continue };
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
    for gift in world.state.units.get_quietly(id).into_iter().flat_map(|unit| &mut unit.gifts) {
        if gift.standing == Standing::Spent && gift.order.as_ref().is_some_and(|order| !order.model.survives_death) {
            gift.standing = Standing::Missing;
        }
    }
    return_gifts(world, id);
}

impl Gift {
    pub(super) fn asked_for(giver: Id, request: &BuffRequest, content: &Definitions) -> Gift {
        let order = request.is_lasting.then(|| Order {
            model: request.model.get(content).clone(),
            caster: request.caster,
            stacks: request.stacks,
            data: request.data.clone(),
            cause: request.cause.clone(),
        });
        Gift { giver, standing: Standing::Missing, stacks: 0, until: None, order }
    }
}
