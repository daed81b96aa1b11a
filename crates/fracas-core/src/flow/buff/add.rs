//! A buff's way in: the request, its wait, and merging with one that is there.

use super::change::{stats_changed, swap_model, take_hold};
use super::end::report_buff;
use super::gift::keep_refused;
use super::listen::{is_heard, notify_while};
use super::suspend::review_suspensions;
use super::timer::{end_if_overdue, now_for, run_buff_tick};
use crate::base::{Category, Error, EventKind, Id, Kind, Result, Time};
use crate::content::{AddBuffFields, BuffModel, HookPoint, IdleField, ModelRef};
use crate::flow::budget::charge;
use crate::flow::cause::{cause_of_request, side_of};
use crate::flow::fault::report_fault;
use crate::flow::hook::{Site, run_hook_of};
use crate::flow::level::{retune, tuning_when_added_again};
use crate::flow::memory::check_room;
use crate::flow::queue::enqueue_buff;
use crate::flow::unit::{follow_side, would_preempt};
use crate::flow::world::{World, check_writable, exists, together};
use crate::schema::Changes;
use crate::state::{Buff, BuffRequest, Gift};

#[inline]
pub(crate) fn request_buff(
    world: &mut World,
    target: Id,
    model: ModelRef<BuffModel>,
    request: AddBuffFields,
    changes: Changes,
) -> Result<()> {
    together(world, |world| {
        let owner = request.owner.map(|owner| owner.0);
        let caster = request.caster.map(|caster| caster.0);
        let is_lasting = request.duration.is_none()
            && owner.is_some_and(|owner| world.state.gives_for_good(owner, target, model.get(&world.content)));
        let incoming = BuffRequest {
            caster,
            team: caster.and_then(|_| side_of(world, caster)),
            stacks: request.stacks.map_or(1, |stacks| stacks.0),
            duration: if is_lasting { Some(Time::NEVER) } else { request.duration },
            is_lasting,
            is_from_aura: owner.is_some_and(|owner| world.state.area_holds(owner, target)),
            data: request.data,
            owner,
            changes,
            ..BuffRequest::new(target, model, cause_of_request(world, request.level, &request.values))
        };
        let is_behind_hits = world.state.units.get(target).is_some_and(|unit| unit.queued_hits() > 0);
        let waits = (is_behind_hits && !world.queue.releasing)
            || would_preempt(world, target, incoming.model.get(&world.content).forbids);
        if world.queue.is_holding {
            charge(world, 8);
            world.queue.held_buffs.push(incoming);
            Ok(())
        } else if waits {
            enqueue_buff(world, incoming)
        } else {
            receive_buff(world, incoming)
        }
    })
}

/// The hook that asked has returned, so a refusal is a fault of the buff's.
pub(crate) fn receive_delayed_buff(world: &mut World, incoming: BuffRequest) {
    let target = incoming.target;
    let model = incoming.model.clone();
    if let Err(error) = receive_buff(world, incoming) {
        let id = model.get(&world.content).id().clone();
        report_fault(world, Site::new(target, "add_buff").of(Category::Buff, &id), &error);
    }
}

#[inline]
fn may_arrive(world: &World, incoming: &BuffRequest) -> bool {
    let is_held =
        !incoming.is_from_aura || incoming.owner.is_some_and(|area| world.state.area_holds(area, incoming.target));
    !incoming.is_cancelled
        && incoming.stacks > 0
        && world.state.is_alive(incoming.target)
        && world.state.can_hold(incoming.owner)
        && is_held
}

pub(super) fn receive_buff(world: &mut World, mut incoming: BuffRequest) -> Result<()> {
    if incoming.model.get(&world.content).has_levels() {
        let existing = world.state.buff_to_merge_with(&world.content, &incoming);
        let tuning = existing.and_then(|id| tuning_when_added_again(world, id, &incoming.cause));
        incoming.model = incoming.model.at(tuning.as_ref().unwrap_or(&incoming.cause.tuning), &world.content)?;
    }
    // Noted before any hook can edit the request.
    let gift = incoming.owner.map(|giver| Gift::asked_for(giver, &incoming, &world.content));
    if !may_arrive(world, &incoming) {
        keep_refused(world, incoming.target, gift);
        return Ok(());
    }
    let id = world.scratch.next_id(Kind::Request);
    let target = Some(incoming.target);
    incoming.id = id;
    if is_heard(world, target, HookPoint::ON_RECEIVE_BUFF) {
        world.scratch.requests.push(incoming);
        notify_while(world, target, HookPoint::ON_RECEIVE_BUFF, id, |world| {
            world.scratch.requests.last().is_some_and(|request| !request.is_cancelled)
        });
        let Some(edited) = world.scratch.requests.pop() else { return Ok(()) };
        if !may_arrive(world, &edited) {
            keep_refused(world, edited.target, gift);
            return Ok(());
        }
        incoming = edited;
    }
    apply_buff(world, incoming, gift.as_ref())
}

#[inline]
fn apply_buff(world: &mut World, request: BuffRequest, gift: Option<&Gift>) -> Result<()> {
    let target = request.target;
    let existing = world.state.buff_to_merge_with(&world.content, &request);
    if existing.is_some_and(|id| end_if_overdue(world, id).is_some() && !exists(world, id)) {
        return if may_arrive(world, &request) { apply_buff(world, request, gift) } else { Ok(()) };
    }
    if gift.is_some() {
        charge(world, world.state.units.get(target).map_or(0, |unit| unit.gifts().len() / 2));
    }
    let (id, change) = match existing {
        Some(id) => (id, add_again(world, id, &request, gift)?),
        None => create_buff(world, &request, gift)?,
    };
    let Some(buff) = world.state.buffs.live(id) else { return Ok(()) };
    let BuffModel { stat_bits, tick_on_apply, ref on_apply, .. } = *buff.model;
    let model = ModelRef::of(&buff.model, &world.content);
    let has_hook = on_apply.is_some();
    let is_idle = buff.model.never_ticks();
    report_buff(world, id, EventKind::BuffAdd, "");
    let converts = model.get(&world.content).traits.converts;
    if converts {
        world.state.units.edit(target)?.last_converter = Some(id);
    }
    if world.state.has_had.suspension {
        review_suspensions(world, target);
    }
    match existing {
        _ if world.state.buffs.get(id).is_some_and(Buff::is_suspended) => {}
        None => take_hold(world, target, &model),
        Some(_) if converts => {
            follow_side(world, target);
            stats_changed(world, target, stat_bits);
        }
        Some(_) if change > 0 => stats_changed(world, target, stat_bits),
        Some(_) => {}
    }
    if has_hook && exists(world, id) {
        let args = [id.into(), change.into(), request.id.into()];
        world.scratch.requests.push(BuffRequest { is_open: false, ..request });
        run_hook_of(world, &model, |model| &model.on_apply, Site::new(id, "on_apply"), || args);
        world.scratch.requests.pop();
    }
    if existing.is_none() && tick_on_apply {
        run_buff_tick(world, id);
    } else if existing.is_none() && is_idle && world.state.buffs.live(id).is_some_and(|buff| buff.model.never_ticks()) {
        // Only now, since `on_apply` may have given it one.
        report_fault(world, Site::new(id, "on_tick"), &Error::new(IdleField::NO_PERIOD.why));
    }
    Ok(())
}

fn create_buff(world: &mut World, request: &BuffRequest, gift: Option<&Gift>) -> Result<(Id, u32)> {
    let model = request.model.get(&world.content);
    check_room(world, Kind::Buff, model.weight(), model.data.weight() + request.data.weight())?;
    world.state.add_buff(&world.content, request, gift, world.scratch.instant.late)
}

fn add_again(world: &mut World, id: Id, request: &BuffRequest, gift: Option<&Gift>) -> Result<u32> {
    charge(world, 4);
    let changes = &request.changes;
    if world.state.buffs.read(id)?.cause.tuning != request.cause.tuning
        && let Some(tuning) = tuning_when_added_again(world, id, &request.cause)
        && world.state.buffs.read(id)?.cause.tuning != tuning
    {
        retune(world, id, &tuning)?;
    }
    if !changes.is_empty() {
        let buff = world.state.buffs.read(id)?;
        swap_model(world, id, buff.model.with(changes, &world.content)?.at(&buff.cause.tuning, &world.content)?)?;
    }
    let now = now_for(world, id)?;
    Ok(world.state.add_buff_again(&world.content, id, request, gift, now))
}

pub(crate) fn edit_request(world: &mut World, id: Id) -> Result<&mut BuffRequest> {
    check_writable(world)?;
    let request = world.scratch.requests.iter_mut().rfind(|request| request.id == id && request.is_open);
    request.ok_or_else(|| {
        Error::not_now("a request can be changed only in `on_receive_buff`").with_help("change the buff instead")
    })
}
