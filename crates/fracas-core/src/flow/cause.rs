//! Who and what a request is put down to.

use super::world::World;
use crate::base::{Category, Cause, Id, Kind, Link, Name, Result, Tuning};
use crate::schema::{Count, Values};
use crate::state::Realm;

/// The instance whose hook is running.
#[inline]
pub(super) fn current_origin(world: &World) -> Option<Id> {
    world
        .calls
        .stack
        .last()
        .copied()
        .filter(|id| matches!(id.kind(), Kind::Buff | Kind::Bullet | Kind::Area | Kind::Timeline))
}

/// The team that the running hook acts for, when it names `source`. A bullet, an area, or a buff on someone else stays
/// on the side that its caster was on.
#[inline(always)]
pub(super) fn side_of(world: &World, source: Option<Id>) -> Option<i32> {
    let state = &world.state;
    let kept = current_origin(world).and_then(|origin| match origin.kind() {
        Kind::Bullet => state.bullets.get(origin).map(|bullet| (bullet.flight.caster, bullet.flight.team)),
        Kind::Area => state.areas.get(origin).map(|area| (area.flight.caster, area.flight.team)),
        _ => {
            let buff = state.buffs.get(origin).filter(|buff| buff.caster() != Some(buff.carrier()))?;
            Some((buff.caster(), buff.team()))
        }
    });
    kept.filter(|(caster, _)| *caster == source).and_then(|(_, team)| team).or_else(|| world.state.team(source?))
}

pub(super) fn cast_cause(world: &World, caster: Id, skill: &Name, tuning: &Tuning) -> Cause {
    let shared =
        world.content.position_of(Category::Skill, skill).map(|index| world.content.skill_causes[index].clone());
    let cause = shared.unwrap_or_else(|| Cause::default().put_down_to(Some(skill.clone()))).tuned(tuning);
    if world.output.explaining {
        cause.then(Link { kind: "cast", name: skill.clone(), id: caster, tick: world.state.tick() })
    } else {
        cause
    }
}

/// The cause of whatever the running hook asks for.
#[inline]
pub(super) fn current_cause(world: &World) -> Cause {
    if world.calls.stack.is_empty() { Cause::default() } else { cause_in_hook(world) }
}

fn cause_in_hook(world: &World) -> Cause {
    let Some(origin) = current_origin(world) else { return world.queue.cause.clone() };
    let state = &world.state;
    let own = match origin.kind() {
        Kind::Buff => state.buffs.get(origin).map(|buff| &buff.cause),
        Kind::Bullet => state.bullets.get(origin).map(|bullet| &bullet.cause),
        Kind::Area => state.areas.get(origin).map(|area| &area.cause),
        _ => state.timelines.get(origin).map(|timeline| &timeline.cause),
    };
    let mut cause = own.cloned().unwrap_or_default();
    if !world.output.explaining {
        return cause;
    }
    // A buff that answers a hit acts because of that hit, more than because of what once gave the buff.
    if let Some(hit) = world.scratch.hits.last().filter(|_| origin.kind() == Kind::Buff) {
        let answered = cause.because_of(&hit.cause);
        cause = answered.then(Link { kind: "hit", name: Name::default(), id: hit.id, tick: state.tick() });
    } else if !cause.has_trail()
        && let Some(skill) = &cause.skill
    {
        // Made before explaining began, or loaded from a save: the skill is all that is known.
        cause = cast_cause(world, Id::WORLD, skill, &cause.tuning);
    }
    let name = world.state.definition_of(origin).map(|(_, name)| name.clone()).unwrap_or_default();
    cause.then(Link { kind: origin.kind().name(), name, id: origin, tick: state.tick() })
}

/// The cause of a request, which may name its own level and values.
#[inline]
pub(super) fn cause_of_request(world: &World, level: Option<Count>, values: &Values) -> Cause {
    let cause = current_cause(world);
    if level.is_none() && values.0.is_empty() {
        return cause;
    }
    let level = level.map_or(cause.tuning.level, |level| level.0);
    let tuning = Tuning { level, values: cause.tuning.values.under(&values.0) };
    cause.tuned(&tuning)
}

/// The realm of what a request makes for `maker`. What a bullet or an area makes is in its own, wherever its caster is.
#[inline]
pub(super) fn realm_of_request(world: &mut World, named: Option<&Name>, maker: Option<Id>) -> Result<Realm> {
    if let Some(name) = named {
        return world.state.enter_realm(name);
    }
    if !world.state.has_realms() {
        return Ok(Realm::USUAL);
    }
    let origin = current_origin(world);
    let parent = origin.filter(|origin| matches!(origin.kind(), Kind::Bullet | Kind::Area));
    Ok([parent, maker, origin].into_iter().find_map(|id| world.state.realm_of(id?)).unwrap_or(Realm::USUAL))
}
