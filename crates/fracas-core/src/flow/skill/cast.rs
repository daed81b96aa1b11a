//! The four steps of a cast.

use super::learn::clock_of;
use super::target::{is_in_range, takes_target};
use crate::base::{Credit, Error, Event, EventKind, Id, Kind, Name, Result, Table, Time, Tuning, UnitId};
use crate::content::{AimFields, Check, Control, Cost, HookPoint, Interruption, Refusal, TimelineModel, WhenBusy};
use crate::flow::budget::charge;
use crate::flow::buff::{notify, notify_while};
use crate::flow::cause::cast_cause;
use crate::flow::fault::fault_running_hook;
use crate::flow::hook::{Site, query_agrees, querying};
use crate::flow::instant::{Phase, backdated};
use crate::flow::memory::check_room;
use crate::flow::output::emit;
use crate::flow::timeline::{begin_timeline, finish_overdue_timeline, interrupt_busy, make_timeline};
use crate::flow::unit::fill_to;
use crate::flow::world::{World, together};
use crate::schema::{Flags, Model};
use crate::state::Aiming;

pub(crate) struct Cast {
    pub(crate) id: Id,
    pub(crate) skill: Id,
    pub(crate) caster: Id,
    pub(crate) name: Name,
    pub(crate) aim: Aiming,
    pub(crate) tuning: Tuning,
    pub(crate) speed: f64,
    pub(crate) cost: Cost,
    pub(crate) cooldown: Time,
    pub(crate) waived: Flags<Check>,
    pub(crate) is_cancelled: bool,
    pub(crate) started: Option<Id>,
    pub(crate) timeline: Model<TimelineModel>,
    pub(crate) data: Table,
    /// The depth of queries at which its `on_cast` hooks run, while they do. A query that they start may not edit it.
    pub(crate) open_at: Option<u32>,
}

/// Casts a skill. A refused cast changes nothing.
pub(crate) fn cast_skill(world: &mut World, unit: Id, skill: &str, aim: AimFields) -> Result<Result<(), Refusal>> {
    together(world, |world| {
        if world.state.is_alive(unit) {
            finish_overdue_timeline(world, unit);
        }
        let verdict = decide_cast(world, unit, skill, aim, Flags::default(), |world, id| {
            let late = carry_over(world, unit, id).unwrap_or(world.scratch.instant.late);
            backdated(world, late, |world| launch_cast(world, unit, id))
        })?;
        if verdict == Err(Refusal::Unknown) {
            let message = format!("a cast of \"{skill}\" was refused, since the unit does not know that skill");
            fault_running_hook(world, "cast", &Error::new(message).with_help("ask `can_cast` first"));
        }
        Ok(verdict)
    })
}

pub(crate) fn can_cast(world: &mut World, unit: Id, skill: &str, aim: AimFields) -> Result<Result<(), Refusal>> {
    could_cast(world, unit, skill, aim, &[])
}

/// As `can_cast`, without some of the checks.
pub(super) fn could_cast(
    world: &mut World,
    unit: Id,
    skill: &str,
    aim: AimFields,
    waived: &[Check],
) -> Result<Result<(), Refusal>> {
    let mut flags = Flags::default();
    for check in waived {
        flags.add(*check);
    }
    decide_cast(world, unit, skill, aim, flags, |_, _| Ok(()))
}

fn decide_cast(
    world: &mut World,
    unit: Id,
    skill: &str,
    aim: AimFields,
    waived: Flags<Check>,
    launch: impl FnOnce(&mut World, Id) -> Result<()>,
) -> Result<Result<(), Refusal>> {
    // 1. The caster must live, and know the skill.
    if !world.state.is_alive(unit) {
        return Ok(Err(Refusal::Dead));
    }
    let Some(cast) = draft_cast(world, unit, skill, aim, waived)? else { return Ok(Err(Refusal::Unknown)) };
    let id = cast.id;
    world.scratch.casts.push(cast);
    // 2 and 3. `on_cast` may change it, and then it is checked.
    let verdict = match querying(world, |world| judge_cast(world, unit, id)) {
        // 4. It is paid for, and its timeline starts.
        Ok(None) => launch(world, id).map(Ok),
        Ok(Some(refusal)) => Ok(Err(refusal)),
        Err(error) => Err(error),
    };
    world.scratch.casts.pop();
    verdict
}

fn draft_cast(world: &mut World, unit: Id, name: &str, aim: AimFields, waived: Flags<Check>) -> Result<Option<Cast>> {
    charge(world, 10);
    let id = world.scratch.next_id(Kind::Cast);
    let Some(skill) = world.state.known_skill(unit, name) else { return Ok(None) };
    let tuning = skill.tuning();
    Ok(Some(Cast {
        id,
        skill: skill.id,
        caster: unit,
        name: skill.model.id().clone(),
        aim: Aiming::new(Some(unit), aim.target, aim.point, aim.direction),

        speed: 1.0,
        cost: skill.model.cost.clone(),
        cooldown: skill.model.cooldown,
        waived,
        is_cancelled: false,
        started: None,
        timeline: skill.timeline(&world.content)?.at(&tuning, &world.content)?,
        tuning,
        data: aim.data,
        open_at: Some(world.calls.queries + 1),
    }))
}

/// Steps 2 and 3.
fn judge_cast(world: &mut World, unit: Id, id: Id) -> Result<Option<Refusal>> {
    let goes_on = |world: &World| world.scratch.casts.last().is_some_and(|cast| !cast.is_cancelled);
    notify_while(world, Some(unit), HookPoint::ON_CAST, id, goes_on);
    edit_cast(world, id)?.open_at = None;

    let &Cast { skill, waived, is_cancelled, .. } = cast_of(world, id)?;
    let learned = world.state.skills.read(skill)?;
    let model = learned.model.clone();
    let ready = learned.charges_ready(clock_of(world, learned));
    let checks = |check| !waived.has(check);
    Ok(Some(if is_cancelled {
        Refusal::Cancelled
    } else if checks(Check::Forbidden) && (!world.state.can(unit, Control::Cast) || world.state.is_suspended(skill)) {
        Refusal::Forbidden
    } else if checks(Check::Busy) && is_too_busy(world, unit, model.when_busy) {
        Refusal::Busy
    } else if checks(Check::Cooldown) && ready == 0 {
        Refusal::Cooldown
    } else if checks(Check::Target) && !takes_target(world, id, model.target.as_ref())? {
        Refusal::Target
    } else if checks(Check::Range) && !is_in_range(world, cast_of(world, id)?, model.target.as_ref()) {
        Refusal::Range
    } else if checks(Check::Condition)
        && model
            .condition
            .is_some_and(|condition| !query_agrees(world, condition, Site::new(skill, "condition"), &[id.into()]))
    {
        Refusal::Condition
    } else if checks(Check::Cost) && !can_pay(world, unit, &cast_of(world, id)?.cost) {
        Refusal::Cost
    } else {
        return Ok(None);
    }))
}

fn is_too_busy(world: &World, unit: Id, policy: WhenBusy) -> bool {
    match policy {
        WhenBusy::Refuse => world.state.busy_with(unit).is_some(),
        WhenBusy::Interrupt => {
            world.state.timelines_of(unit).any(|timeline| timeline.model.busy && !timeline.model.interruptible)
        }
        WhenBusy::Overlap => false,
    }
}

fn can_pay(world: &World, unit: Id, cost: &Cost) -> bool {
    world
        .state
        .units
        .get(unit)
        .is_some_and(|unit| cost.0.iter().all(|(resource, price)| unit.can_spend(resource.index, price.0)))
}

/// A controller or a host can only act between ticks. A cast at its first chance begins when it became possible, so
/// that the wait for a tick is not lost. This gives how long ago that was.
fn carry_over(world: &World, unit: Id, cast: Id) -> Option<Time> {
    // A bot sees after one tick what its controller acts on in the next.
    let ticks = match world.scratch.instant.phase {
        Phase::BetweenTicks => 1.0,
        Phase::Orders if world.scratch.instant.late == Time::ZERO => 2.0,
        _ => return None,
    };
    let unit = world.state.units.get(unit)?;
    let skill = world.state.skills.get(cast_of(world, cast).ok()?.skill)?;
    let now = unit.clock(world.state.time());
    let rate = unit.clock_rate();
    let window = world.content.game.step.scaled(ticks * rate);
    let freed = unit.freed().filter(|_| skill.model.when_busy != WhenBusy::Overlap);
    let since = skill.ready_since().filter(|_| !skill.is_counted()).max(freed);
    // After a timeline shorter than a tick, the first chance may be later still.
    let was_just_freed =
        since == freed && (world.state.tick() - unit.freed_in().min(world.state.tick())) < ticks as u64;
    let is_fresh = |time: &Time| now - *time < window;
    // A condition may have been waiting for a buff to run out, as a global cooldown does.
    let unbuffed = unit.last_expiry().filter(|expiry| skill.model.condition.is_some() && is_fresh(expiry));
    let began = since.filter(|since| was_just_freed || is_fresh(since)).or(unbuffed)?;
    Some(world.content.game.lateness((now - began).min(window), rate))
}

/// Step 4.
fn launch_cast(world: &mut World, unit: Id, id: Id) -> Result<()> {
    check_room(world, Kind::Timeline, 0, 0)?;
    let cast = cast_of(world, id)?;
    let name = cast.name.clone();
    let aim = cast.aim;
    let cost = cast.cost.clone();
    let cooldown = cast.cooldown;
    let now = clock_of(world, world.state.skills.read(cast.skill)?);
    let skill = world.state.skills.edit(cast.skill)?;
    skill.use_charge(now, cooldown);
    let policy = skill.model.when_busy;
    for (resource, price) in cost.0.iter() {
        let amount = world.state.units.read(unit)?.amount(resource.index);
        fill_to(world, unit, resource.index, amount - price.0);
    }
    if policy == WhenBusy::Interrupt {
        interrupt_busy(world, unit, Interruption::Interrupted);
    }
    let cast = cast_of(world, id)?;
    let model = cast.timeline.clone();
    let cause = cast_cause(world, unit, &name, &cast.tuning);
    let speed = cast.speed;
    let data = cast.data.clone();
    let Some(timeline) = make_timeline(world, model, aim, speed, &data, cause)? else {
        return Ok(());
    };
    if let Some(cast) = world.scratch.casts.last_mut() {
        cast.started = Some(timeline);
    }
    let event = Event::new(EventKind::Cast, timeline, &name, world.state.position_of(unit).unwrap_or_default());
    emit(
        world,
        Event {
            source: Some(UnitId(unit)),
            credit: Credit::to(world.state.team(unit)),
            target: aim.target.map(UnitId),
            skill: Some(name),
            ..event
        },
    );
    begin_timeline(world, timeline);
    notify(world, Some(unit), HookPoint::AFTER_CAST, id);
    Ok(())
}

/// The cast that a cast, a plan or a node belongs to.
pub(crate) fn cast_of(world: &World, id: Id) -> Result<&Cast> {
    world.scratch.casts.iter().rfind(|cast| cast.id.serial() == id.serial()).ok_or_else(|| Error::gone(id))
}

pub(crate) fn edit_cast(world: &mut World, id: Id) -> Result<&mut Cast> {
    let depth = Some(world.calls.queries);
    let cast =
        world.scratch.casts.iter_mut().rfind(|cast| cast.id.serial() == id.serial()).ok_or_else(|| Error::gone(id))?;
    if cast.open_at == depth { Ok(cast) } else { Err(Error::not_now("a cast can be changed only in `on_cast`")) }
}

/// Changes a cast's level or values, and with them its timeline's numbers.
pub(crate) fn retune_cast(world: &mut World, id: Id, change: impl FnOnce(&mut Tuning)) -> Result<()> {
    let content = world.content.clone();
    let cast = edit_cast(world, id)?;
    let mut tuning = cast.tuning.clone();
    change(&mut tuning);
    cast.timeline = cast.timeline.at(&tuning, &content)?;
    cast.tuning = tuning;
    Ok(())
}
