//! Solid walkers that hold one another up, as two do in a doorway. Nobody is pushed, so one steps back and lets the other
//! by, and those behind it step back in their turn.

use super::bodies::{Bodies, Probe, must_pass};
use crate::base::Id;
use crate::flow::world::World;
use crate::space::Places;
use crate::state::{Retreat, Unit};
use glam::Vec2;

/// A walker is held up once it has made less than this share of its strides for [`PATIENCE`] seconds.
const LITTLE_HEADWAY: f32 = 0.5;

const PATIENCE: f64 = 0.15;

const RETREAT_SECONDS: f64 = 0.3;

/// Another is not ahead of a walker unless it leads by more than this share of the walker's radius.
const ABREAST: f32 = 0.05;

/// How many strides of half its radius a walker is tried for, to see whether it would get clear.
const TRIAL_STRIDES: usize = 14;

/// It is at an angle at which no corridor is likely to be square to it.
const FIRST_DIRECTION: Vec2 = Vec2::new(0.92, 0.39);

pub(super) fn ticks_in(world: &World, seconds: f64) -> u64 {
    ((seconds * f64::from(world.content.game.tick_rate)) as u64).max(1)
}

pub(super) fn is_held_up(world: &World, unit: &Unit) -> bool {
    u64::from(unit.avoidance.held_ticks) >= ticks_in(world, PATIENCE)
}

/// After a move in which it meant to walk `stride`.
pub(super) fn note_headway(world: &mut World, id: Id, stride: Vec2, moved: Vec2) -> Option<()> {
    let tick = world.state.tick();
    let unit = world.state.units.get_quietly(id).filter(|unit| unit.model.solid)?;
    let is_held = unit.motion().has_route() && moved.dot(stride) < LITTLE_HEADWAY * stride.length_squared();
    let avoidance = &mut unit.avoidance;
    avoidance.retreat = avoidance.retreat_in(tick);
    let is_waiting = is_held && avoidance.retreat.is_none();
    avoidance.held_ticks = if is_waiting { avoidance.held_ticks.saturating_add(1) } else { 0 };
    Some(())
}

/// Whether a walker would get well on its way among these bodies.
fn would_get_clear(bodies: Bodies<'_>, unit: &Unit) -> bool {
    let probe = Probe::of(unit);
    let mut points = unit.motion().points().peekable();
    let mut place = unit.position();
    let mut headway = 0.0;
    for _ in 0..TRIAL_STRIDES {
        let Some(&next) = points.peek() else { break };
        let gap = next - place;
        place +=
            bodies.slide(probe, place, gap.clamp_length_max(probe.radius / 2.0), |_| false, &mut Places::new()).offset;
        headway += gap.length() - place.distance(next);
        points.next_if(|_| gap.length() <= probe.radius / 2.0);
    }
    headway >= 3.0 * probe.radius
}

/// Of two that must pass, the same direction always goes first, so that two crowds do not take turns to give way.
fn has_right_of_way(unit: &Unit, other: &Unit) -> bool {
    let rank = |unit: &Unit| {
        unit.motion().goal().map(|goal| (goal - unit.position()).normalize_or_zero().dot(FIRST_DIRECTION))
    };
    rank(unit) > rank(other)
}

/// Whether `other` is nearer than `unit` to the next point of that one's route.
fn is_ahead(other: &Unit, unit: &Unit) -> bool {
    let lead = |next: Vec2| unit.position().distance(next) - other.position().distance(next);
    unit.motion().next_point().is_some_and(|next| lead(next) > ABREAST * unit.body_radius())
}

/// The walkers that must give way to one that is held up: those that it meets head on, if it has the right of way, and
/// those beside it, if it is the foremost of an arch. A crowd that presses on one place has no foremost, and stays at rest.
fn find_losers<'a>(bodies: Bodies<'a>, unit: &'a Unit) -> Option<Vec<&'a Unit>> {
    let probe = Probe::of(unit);
    let from = unit.position();
    // Two that make for different corners may each be ahead of the other.
    let is_abreast = |other: &Unit| !is_ahead(other, unit) || is_ahead(unit, other);
    let near = bodies.near(probe, from, TRIAL_STRIDES as f32 * probe.radius / 2.0);
    let movable: Vec<&Unit> =
        near.filter(|other| other.motion().has_route() && (is_abreast(other) || must_pass(unit, other))).collect();
    let touching = || movable.iter().copied().filter(|other| probe.touches(from, other));
    if touching().any(|other| must_pass(unit, other) && !has_right_of_way(unit, other)) {
        return None;
    }
    let spared: Vec<Id> = movable.iter().map(|other| other.id).collect();
    let is_head_on = touching().any(|other| must_pass(unit, other));
    let is_jammed = touching().any(|other| other.avoidance.held_ticks > 0);
    (is_jammed && (is_head_on || would_get_clear(bodies.without(&spared), unit)))
        .then(|| touching().filter(|other| !is_head_on || must_pass(unit, other)).collect())
}

/// For one that is held up. `None` if nobody gives way to it.
pub(super) fn break_jam(world: &mut World, id: Id) -> Option<()> {
    let until = world.state.tick() + ticks_in(world, RETREAT_SECONDS);
    let bodies = Bodies::of(world);
    let unit = bodies.state.units.get(id)?;
    let retreat_of = |loser: &Unit| {
        let away = (loser.position() - unit.position()).normalize_or_zero();
        let back = (loser.position() - loser.motion().next_point()?).normalize_or_zero();
        Some((loser.id, Retreat { direction: (away + back).normalize_or(away), until, winner: id }))
    };
    let retreats: Vec<(Id, Retreat)> = find_losers(bodies, unit)?.into_iter().filter_map(retreat_of).collect();
    for (loser, retreat) in retreats {
        world.state.units.get_mut(loser)?.avoidance.retreat = Some(retreat);
    }
    Some(())
}

/// The stride of one that is giving way. The walkers that it would back into give way too.
pub(super) fn retreat_stride(world: &mut World, id: Id, reach: f32) -> Option<Vec2> {
    let tick = world.state.tick();
    let retreat = world.state.units.get(id)?.avoidance.retreat_in(tick)?;
    let stride = retreat.direction * reach;
    let bodies = Bodies::of(world);
    let unit = bodies.state.units.get(id)?;
    let from = unit.position();
    let probe = Probe::of(unit);
    let is_behind = |other: &&Unit| {
        other.id != retreat.winner
            && other.motion().has_route()
            && other.avoidance.retreat_in(tick).is_none()
            && probe.contact(from, stride, other, 0.0).is_some()
    };
    let behind: Vec<(Id, Vec2)> =
        bodies.along(probe, from, stride, 0.0).filter(is_behind).map(|other| (other.id, other.position())).collect();
    for (other, position) in behind {
        let direction = (position - from).normalize_or(retreat.direction);
        world.state.units.get_mut(other)?.avoidance.retreat = Some(Retreat { direction, ..retreat });
    }
    Some(stride)
}
