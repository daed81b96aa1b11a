//! Starting, ending and interrupting timelines.

use super::play::begin_timeline;
use crate::base::{Cause, Event, EventKind, Id, Kind, Name, Result, Table, Time, Tuning, UnitId};
use crate::content::{Interruption, StartFields, TimelineModel};
use crate::flow::budget::charge;
use crate::flow::cause::cause_of_request;
use crate::flow::hook::{Site, run_optional};
use crate::flow::instant::Phase;
use crate::flow::memory::check_room;
use crate::flow::output::emit;
use crate::flow::ownership::disown;
use crate::flow::unit::{add_lock, unlock};
use crate::flow::world::{World, together};
use crate::schema::Model;
use crate::state::{Aiming, Lock};

pub(crate) fn start_timeline(
    world: &mut World,
    model: Model<TimelineModel>,
    request: &StartFields,
    skill: Option<&Name>,
) -> Result<Option<Id>> {
    together(world, |world| {
        let owner = request.owner.map(|owner| owner.0);
        if !world.state.can_hold(owner) {
            return Ok(None);
        }
        let aim = Aiming::new(request.caster.map(|caster| caster.0), request.target, request.point, request.direction);
        let aim = Aiming { from: request.position.map(|position| position.0), ..aim };
        let mut cause = cause_of_request(world, request.level, &request.values).put_down_to(skill.cloned());
        if skill.is_some() {
            let values = world.content.values_of(skill).under(&request.values.0);
            cause = cause.clone().tuned(&Tuning { level: cause.tuning.level, values });
        }
        let made = make_timeline(world, model, aim, request.speed.0, &request.data, cause)?;
        if let Some(id) = made {
            world.state.ownership.claim(id, owner, true);
            begin_timeline(world, id);
        }
        Ok(made)
    })
}

/// `None` if the caster's death would already have stopped it.
pub(crate) fn make_timeline(
    world: &mut World,
    model: Model<TimelineModel>,
    aim: Aiming,
    speed: f64,
    data: &Table,
    cause: Cause,
) -> Result<Option<Id>> {
    if !model.survives_death && aim.caster.is_some_and(|caster| !world.state.is_alive(caster)) {
        return Ok(None);
    }
    let model = model.at(&cause.tuning, &world.content)?;
    check_room(world, Kind::Timeline, model.weight(), model.data.weight() + data.weight())?;
    let forbids = model.forbids;
    let immune = model.immune;
    let id = world.state.add_timeline(model, aim, speed, data, cause);
    charge(
        world,
        aim.caster.and_then(|caster| world.state.units.get(caster)).map_or(0, |unit| unit.attached().len() / 4),
    );
    if let Some(caster) = aim.caster.filter(|_| !(forbids.is_empty() && immune.is_empty())) {
        add_lock(world, caster, Lock { forbids, immune, timeline: Some(id), until: Time::NEVER });
    }
    Ok(Some(id))
}

pub(super) fn end_timeline(world: &mut World, id: Id, interruption: Option<Interruption>) {
    let Some(timeline) = world.state.timelines.retire(id) else { return };
    let played = timeline.played();
    let was_busy = timeline.model.busy && timeline.model.length > Time::ZERO;
    let model = timeline.model.clone();
    let caster = timeline.aim.caster;
    let skill = timeline.cause.skill.clone();
    let name = timeline.definition().1.clone();

    world.state.detach(caster, id);
    if let Some(caster) = caster {
        if interruption.is_none() {
            world.state.hand_over_locks(caster, id, played, world.scratch.instant.late);
        }
        unlock(world, caster, id, Time::NEVER);
        if was_busy {
            world.state.note_freed(caster, world.scratch.instant.late);
        }
    }
    if let Some(reason) = interruption.map(Interruption::name) {
        if let Some(caster) = caster {
            world.state.stop_forces(caster, Some(id));
        }
        let position = caster.and_then(|caster| world.state.position_of(caster)).unwrap_or_default();
        emit(
            world,
            Event {
                source: caster.map(UnitId),
                skill,
                reason,
                ..Event::new(EventKind::Interrupt, id, &name, position)
            },
        );
        run_optional(world, &model.on_interrupt, Site::new(id, "on_interrupt"), &[id.into(), reason.into()]);
    } else {
        run_optional(world, &model.on_end, Site::new(id, "on_end"), &[id.into()]);
    }
    if interruption.is_none() && played > Time::ZERO && world.scratch.instant.phase == Phase::Due {
        // What it owns may have a tick of its own at this instant.
        world.scratch.ended_timelines.push(id);
    } else {
        disown(world, id);
    }
}

pub(crate) fn release_ended_timelines(world: &mut World) {
    let mut turn = 0;
    while let Some(&id) = world.scratch.ended_timelines.get(turn) {
        disown(world, id);
        turn += 1;
    }
    world.scratch.ended_timelines.clear();
}

pub(crate) fn interrupt_timeline(world: &mut World, id: Id, reason: Interruption) {
    if world.state.timelines.live_mut(id).is_some_and(|timeline| !timeline.puts_off(reason)) {
        end_timeline(world, id, Some(reason));
    }
}

fn interrupt_those(world: &mut World, unit: Id, reason: Interruption, stops: fn(&TimelineModel) -> bool) {
    let stopped: Vec<Id> =
        world.state.timelines_of(unit).filter(|timeline| stops(&timeline.model)).map(|timeline| timeline.id).collect();
    for id in stopped {
        interrupt_timeline(world, id, reason);
    }
}

pub(crate) fn interrupt_busy(world: &mut World, unit: Id, reason: Interruption) {
    interrupt_those(world, unit, reason, |model| model.busy);
}

pub(crate) fn interrupt_casting(world: &mut World, unit: Id) {
    interrupt_those(world, unit, Interruption::Forbidden, |model| model.interruptible);
}
