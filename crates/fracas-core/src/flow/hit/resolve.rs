//! A hit, in its nine steps.

use super::strike::describe_strike;
use super::{Hit, Stage};
use crate::base::{Category, Credit, Effect, Event, EventKind, Id, Name, UnitId, settle};
use crate::content::{HitOutcome, HookPoint, Immunity, ModelRef, Skip};
use crate::flow::buff::{notify, notify_while, receive_delayed_buff, return_purged_gifts};
use crate::flow::fault::report_fault;
use crate::flow::hook::{Site, run_hook};
use crate::flow::output::emit;
use crate::flow::unit::{die_of_hit, refresh_if_computed};
use crate::flow::world::World;
use crate::state::{BuffRequest, Roll};
use std::sync::Arc;

pub(crate) fn resolve_hit(world: &mut World, mut hit: Box<Hit>) {
    let Hit { source, target, .. } = *hit;

    // 1. It is dropped if the target is dead, and cancelled if it is immune.
    let Some(team) = world.state.units.get(target).filter(|unit| unit.is_alive()).map(|unit| unit.team) else {
        return world.queue.spare_hits.push(hit);
    };
    hit.is_friendly = source == Some(target) || hit.team == Some(team);
    if world.state.is_immune(target, Immunity::Damage) {
        hit.is_cancelled = true;
        hit.note(|| "immunity".into(), Effect::Cancel);
    }
    world.scratch.hits.push(hit);
    world.scratch.absorbed.clear();
    world.queue.is_holding = true;

    // 2 to 6. Hooks and the formula change it.
    run_hit_step(world, Stage::OnHit, Skip::OnHit, source, HookPoint::ON_HIT);
    let asked_by_source = world.queue.held_buffs.len();
    run_hit_step(world, Stage::OnHurt, Skip::OnHurt, Some(target), HookPoint::ON_HURT);
    run_formula(world);
    run_hit_step(world, Stage::OnAbsorb, Skip::OnAbsorb, Some(target), HookPoint::ON_ABSORB);
    run_lethal_step(world, target);

    // 7 and 8. Health falls, and the target may die.
    if take_health(world) {
        let id = current_hit(world).id;
        notify(world, source, HookPoint::AFTER_HIT, id);
        notify(world, Some(target), HookPoint::AFTER_HURT, id);
        die_if_due(world, target);
    }

    // 9. The buffs that waited for it arrive.
    world.queue.is_holding = false;
    let Some(mut hit) = world.scratch.hits.pop() else { return };
    if !hit.buffs.is_empty() || !world.queue.held_buffs.is_empty() {
        apply_held_buffs(world, &mut hit, asked_by_source);
    }
    put_away(world, hit);
}

fn run_lethal_step(world: &mut World, target: Id) {
    current_hit(world).stage = Stage::OnLethal;
    // Its hooks may have purged a buff that holds the target's maximum up, or changed what that is worked out from.
    return_purged_gifts(world, target);
    refresh_if_computed(world, target);
    let id = current_hit(world).id;
    notify_while(world, Some(target), HookPoint::ON_LETHAL, id, hit_would_kill);
}

/// Gives whether the hit landed. One that did not is still reported.
fn take_health(world: &mut World) -> bool {
    let lands = hit_goes_on(world);
    let hit = current_hit(world);
    hit.stage = Stage::Landed;
    let target = hit.target;
    let total = if lands { hit.total() } else { 0.0 };
    current_hit(world).dealt = world.state.lose_health(target, total);
    report_hit(world, total);
    lands
}

fn die_if_due(world: &mut World, target: Id) {
    if !world.state.units.get(target).is_some_and(|unit| unit.is_alive() && unit.hp() <= 0.0) {
        return;
    }
    if world.content.game.deaths_wait {
        world.queue.doomed.entry(target).or_default();
    } else {
        die_of_hit(world, target);
    }
}

/// A death that waits for the queue goes to the first hit that brought it about. Any other hit's box is used again.
fn put_away(world: &mut World, hit: Box<Hit>) {
    match world.queue.doomed.get_mut(&hit.target) {
        Some(first @ None) if hit.dealt > 0.0 => *first = Some(hit),
        _ => world.queue.spare_hits.push(hit),
    }
}

#[inline(always)]
fn run_hit_step(world: &mut World, stage: Stage, skip: Skip, unit: Option<Id>, point: HookPoint) {
    let hit = current_hit(world);
    hit.stage = stage;
    if !hit.skip.has(skip) {
        let id = hit.id;
        notify_while(world, unit, point, id, hit_goes_on);
    }
}

fn run_formula(world: &mut World) {
    current_hit(world).stage = Stage::Formula;
    let Hit { id, hit_chance, crit_chance, skip, dice, .. } = *current_hit(world);
    if skip.has(Skip::Formula) || !hit_goes_on(world) {
        return;
    }
    let missed = !dice.succeeds(Roll::Hit, hit_chance, world.state.random.seed());
    let critical = dice.succeeds(Roll::Crit, crit_chance, world.state.random.seed());
    let hit = current_hit(world);
    hit.missed = missed;
    hit.critical = critical;
    hit.could_crit = crit_chance > 0.0;
    let site = Site::new(id, "damage_formula").of(Category::Game, "");
    match world.content.game.damage_formula.clone() {
        Some(formula) => run_hook(world, &formula, site, &[id.into()]),
        None if missed || critical => {
            let (factor, by) = if missed { (0.0, "miss") } else { (2.0, "crit") };
            current_hit(world).scale(factor, || by.into()).unwrap_or_else(|error| report_fault(world, site, &error));
        }
        None => {}
    }
}

fn report_hit(world: &mut World, total: f64) {
    let hit = current_hit(world);
    if let Some(explanation) = &mut hit.explanation {
        explanation.cap("overkill", total, hit.dealt);
    }
    let explanation = hit.explanation.as_deref().cloned().map(Arc::new);
    let outcome = match hit {
        Hit { is_cancelled: true, .. } => HitOutcome::Cancelled,
        Hit { missed: true, .. } => HitOutcome::Missed,
        Hit { critical: true, .. } => HitOutcome::Critical,
        _ => HitOutcome::Landed,
    };
    let Hit { id, source, target, team, is_friendly, dealt, .. } = *hit;
    let could_crit = hit.could_crit && !hit.missed && !hit.is_cancelled;
    let skill = hit.cause.skill.clone();
    let name = hit.origin_name.clone();
    let excess = if total > dealt { settle(total, total - dealt, total) } else { 0.0 };
    let place = hit.place;
    let strike = describe_strike(world);
    let (feet, middle) = match world.state.units.get(target) {
        Some(unit) => (world.state.place_of_unit(unit), unit.capsule(world.state.is_3d).middle()),
        None => Default::default(),
    };
    let event = Event::new(EventKind::Hit, id, &name, feet.truncate());
    emit(
        world,
        Event {
            source: source.map(UnitId),
            credit: Credit::to(team).friendly(is_friendly).could_crit(could_crit),
            skill,
            amount: dealt,
            excess,
            reason: outcome.name(),
            target: Some(UnitId(target)),
            height: feet.z,
            place: place.unwrap_or(middle).into(),
            strike,
            explanation,
            ..event
        },
    );
}

pub(crate) fn name_of(world: &World, origin: Option<Id>) -> Name {
    origin.and_then(|origin| world.state.definition_of(origin)).map(|(_, name)| name.clone()).unwrap_or_default()
}

#[inline(always)]
pub(crate) fn event_from(world: &World, kind: EventKind, id: Id, name: &Name, target: Id) -> Event {
    let position = world.state.position_of(target).unwrap_or_default();
    Event { target: Some(UnitId(target)), ..Event::new(kind, id, name, position) }
}

/// Step 9.
fn apply_held_buffs(world: &mut World, hit: &mut Hit, asked_by_source: usize) {
    let connects = !hit.missed && !hit.is_cancelled;
    let mut held = std::mem::take(&mut world.queue.held_buffs);
    world.queue.releasing = true;
    for buff in std::mem::take(&mut hit.buffs).iter().filter(|_| connects) {
        receive_delayed_buff(
            world,
            BuffRequest {
                caster: hit.source,
                team: hit.team,
                ..BuffRequest::new(hit.target, ModelRef::Listed(buff.index), hit.cause.clone())
            },
        );
    }
    for (index, incoming) in held.drain(..).enumerate() {
        // What an area gives is no part of the blow, even if the blow's hook placed it.
        if connects || index >= asked_by_source || incoming.is_from_aura || incoming.is_lasting {
            receive_delayed_buff(world, incoming);
        }
    }
    world.queue.releasing = false;
    world.queue.held_buffs = held;
}

/// Who to name for a change that the running hook makes.
pub(crate) fn name_to_blame(world: &World) -> Name {
    world
        .calls
        .stack
        .last()
        .and_then(|&id| world.state.definition_of(id))
        .map_or_else(|| "formula".into(), |(_, name)| name.clone())
}

/// Hits do not nest, so the one being resolved is the last.
fn current_hit(world: &mut World) -> &mut Hit {
    world.scratch.hits.last_mut().expect("a hit is being resolved")
}

fn hit_goes_on(world: &World) -> bool {
    world.scratch.hits.last().is_some_and(|hit| !hit.is_cancelled && world.state.is_alive(hit.target))
}

fn hit_would_kill(world: &World) -> bool {
    let kills = |hit: &Hit| world.state.units.get(hit.target).is_some_and(|unit| unit.would_die_of(hit.total()));
    hit_goes_on(world) && world.scratch.hits.last().is_some_and(|hit| kills(hit))
}
