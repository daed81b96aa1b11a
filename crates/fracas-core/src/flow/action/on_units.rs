//! The built-in actions that are done to units.

use super::context::Context;
use crate::base::{Error, Id, Result, Table, Time, UnitId};
use crate::content::{
    AddBuffAction, AddBuffFields, Amounts, ChangeResourceAction, DamageAction, DamageFields, ForceFields, Heading,
    HealAction, HealFields, ImmunityAction, LockAction, ModelRef, MoveAction, RemoveBuffAction, SelectionFields, Whom,
};
use crate::flow::buff::{dispel, request_buff};
use crate::flow::fault::fault_running_hook;
use crate::flow::heal::request_heal;
use crate::flow::hit::request_damage;
use crate::flow::instant::own_time;
use crate::flow::queue::enqueue_lock;
use crate::flow::unit::{force_move, impose_lock, maximum_of, set_resource, would_preempt};
use crate::flow::world::{World, check_writable};
use crate::schema::{Owner, Position, Values};
use crate::state::Lock;
use glam::Vec3;
use smallvec::SmallVec;

pub(super) fn do_damage(world: &mut World, action: &DamageAction, context: &Context) -> Result<()> {
    let factor = context.factor(world, action.from.as_ref(), action.per_stack)?;
    let targets = context.units(world, action.to, Whom::Target);
    let is_for_target = action.to.is_none_or(|to| to == Whom::Target);
    if context.aim.target.is_none()
        && targets.is_empty()
        && is_for_target
        && (context.timeline().is_some() || context.subject == Id::WORLD)
    {
        let error = Error::new("a `damage` action had nobody to hit")
            .with_help("cast it with a `target`, or put it inside a `select`");
        fault_running_hook(world, "damage", &error);
    }
    targets.iter().try_for_each(|&target| {
        let mut request = DamageFields {
            source: context.aim.caster.map(UnitId),
            target: UnitId(target),
            damage: Amounts(SmallVec::from_slice(&action.damage.0)),
            tags: action.tags.clone(),
            direction: None,
            place: None,
            part: None,
            crit_chance: action.crit_chance.0,
            hit_chance: action.hit_chance.0,
            buffs: action.buffs.clone(),
            skip: action.skip,
            credited: action.credited,
            skill: None,
            data: action.data.clone(),
        };
        for amount in request.damage.0.iter_mut() {
            *amount *= factor;
        }
        request_damage(world, &mut request)
    })
}

pub(super) fn do_heal(world: &mut World, action: &HealAction, context: &Context) -> Result<()> {
    let amount = action.amount * context.factor(world, action.from.as_ref(), action.per_stack)?;
    let source = context.aim.caster.map(UnitId);
    let amount = world.content.read("amount", amount)?;
    let heal =
        |target| HealFields { source, target: UnitId(target), amount, tags: action.tags.clone(), data: Table::new() };
    context
        .units(world, action.to, context.target_or_caster())
        .into_iter()
        .try_for_each(|target| request_heal(world, heal(target)))
}

pub(super) fn do_add_buff(world: &mut World, action: &AddBuffAction, context: &Context) -> Result<()> {
    let owner: Option<Owner> = world.content.read("owned", action.owned.then_some(context.subject))?;
    context.units(world, action.to, context.target_or_caster()).into_iter().try_for_each(|target| {
        let request = AddBuffFields {
            caster: context.aim.caster.map(UnitId),
            stacks: action.stacks,
            duration: action.duration,
            data: action.data.clone(),
            owner,
            level: None,
            values: Values::default(),
        };
        request_buff(world, target, ModelRef::Listed(action.buff.index), request, Vec::new())
    })
}

pub(super) fn do_remove_buff(world: &mut World, action: &RemoveBuffAction, context: &Context) -> Result<()> {
    let which = SelectionFields {
        id: action.buff.clone(),
        tag: action.tag.clone(),
        caster: None,
        count: action.count,
        by: context.aim.caster,
    };
    context
        .units(world, action.to, context.target_or_caster())
        .into_iter()
        .try_for_each(|target| dispel(world, target, &which).map(drop))
}

pub(super) fn do_change_resource(world: &mut World, action: &ChangeResourceAction, context: &Context) -> Result<()> {
    context.units(world, action.to, Whom::Caster).into_iter().try_for_each(|unit| {
        let Some(amount) = world.state.units.live(unit).map(|unit| unit.amount(action.resource.index)) else {
            return Ok(());
        };
        let change = action.amount + action.share * maximum_of(world, unit, action.resource.index);
        set_resource(world, unit, &action.resource, amount + change)
    })
}

pub(super) fn do_move(world: &mut World, action: &MoveAction, context: &Context) -> Result<()> {
    context.units(world, action.to, Whom::Caster).into_iter().try_for_each(|unit| {
        let aim = context.level_direction(world);
        let position = world.state.place_of(unit).unwrap_or_default();
        let (direction, point): (Vec3, _) = match action.heading {
            Heading::Aim => (aim, None),
            Heading::Back => (-aim, None),
            Heading::Away => (context.here.map_or(aim, |here| (position - here).with_z(0.0).normalize_or(aim)), None),
            Heading::Toward => (-aim, context.here),
            Heading::Point => (aim, world.state.aimed_point(&context.aim)),
        };
        let is_own = context.aim.caster == Some(unit);
        let kind = action.kind.clone().unwrap_or_else(|| if is_own { "dash" } else { "knockback" }.into());
        let force = ForceFields {
            kind,
            direction: Some(direction),
            point: point.map(Position),
            distance: action.distance,
            duration: action.duration,
        };
        force_move(world, unit, &force, context.timeline().filter(|_| is_own)).map(drop)
    })
}

/// A timeline owns the locks that it puts on its caster. Any other needs a duration, or nothing would end it.
fn impose(world: &mut World, context: &Context, to: Option<Whom>, duration: Option<Time>, lock: Lock) -> Result<()> {
    check_writable(world)?;
    context.units(world, to, Whom::Caster).into_iter().try_for_each(|id| {
        let Some(clock) = world.state.units.get(id).map(|unit| own_time(world, unit)) else { return Ok(()) };
        let owner = context
            .timeline()
            .and_then(|timeline| world.state.timelines.live(timeline))
            .filter(|timeline| timeline.aim.caster == Some(id));
        let until = match (owner, duration) {
            (Some(timeline), _) => timeline.played() + duration.unwrap_or(Time::NEVER),
            (None, Some(duration)) => clock + duration,
            (None, None) => {
                return Err(Error::new(
                    "a lock or an immunity needs a `duration`, unless a running timeline puts it on its own caster",
                ));
            }
        };
        let timeline = owner.map(|timeline| timeline.id);
        let lock = Lock { timeline, until, ..lock };
        if would_preempt(world, id, lock.forbids) {
            return enqueue_lock(world, id, lock);
        }
        impose_lock(world, id, lock);
        Ok(())
    })
}

pub(super) fn do_lock(world: &mut World, action: &LockAction, context: &Context) -> Result<()> {
    impose(world, context, action.to, action.duration, Lock { forbids: action.controls, ..Lock::default() })
}

pub(super) fn do_immunity(world: &mut World, action: &ImmunityAction, context: &Context) -> Result<()> {
    impose(world, context, action.to, action.duration, Lock { immune: action.immune, ..Lock::default() })
}
