//! Solid walkers that hold one another up, as two do in a doorway. Nobody is pushed, so one steps back and lets the other
//! by, and those behind it step back in their turn.

use super::bodies::{Bodies, Probe, TOUCH, must_pass};
use crate::base::Id;
use crate::flow::world::World;
use crate::space::Places;
use crate::state::{Retreat, Unit};
use glam::Vec2;

/// A walker is held up once it has made less than this share of its strides for [`PATIENCE`] seconds.
const LITTLE_HEADWAY: f32 = 0.5;

const PATIENCE: f64 = 0.15;

const RETREAT_SECONDS: f64 = 0.3;

/// How many strides of half its radius a walker is tried for, to see whether it would get clear.
const TRIAL_STRIDES: usize = 10;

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

/// Whether a walker would get its own width further along its route, if `other` were not there.
fn would_get_clear(bodies: Bodies<'_>, unit: &Unit, other: &Unit) -> bool {
    let Some(next) = unit.motion().next_point() else { return false };
    let probe = Probe { spared: Some(other.id), ..Probe::of(unit) };
    let mut place = unit.position();
    for _ in 0..TRIAL_STRIDES {
        let stride = (next - place).clamp_length_max(probe.radius / 2.0);
        place += bodies.slide(probe, place, stride, |_| false, &mut Places::new()).offset;
    }
    let left = place.distance(next);
    let is_past_corner = left < probe.radius / 2.0 && unit.motion().goal() != Some(next);
    is_past_corner || unit.position().distance(next) - left >= 2.0 * probe.radius
}

/// For one that is held up and has no way round. A walker that it is locked with, if that is younger, gives way.
pub(super) fn break_jam(world: &mut World, id: Id) -> Option<()> {
    let until = world.state.tick() + ticks_in(world, RETREAT_SECONDS);
    let bodies = Bodies::of(world);
    let unit = bodies.state.units.get(id)?;
    let probe = Probe::of(unit);
    // A crowd that presses on one place is left at rest: nobody in it would get clear.
    let is_locked = |other: &&Unit| {
        other.id > id
            && other.avoidance.held_ticks > 0
            && probe.touches(unit.position(), other)
            && (must_pass(unit, other)
                || (would_get_clear(bodies, unit, other) && would_get_clear(bodies, other, unit)))
    };
    let loser = bodies.near(probe, unit.position(), TOUCH).find(is_locked)?;
    let away = (loser.position() - unit.position()).normalize_or_zero();
    let back = (loser.position() - loser.motion().next_point()?).normalize_or_zero();
    let retreat = Retreat { direction: (away + back).normalize_or(away), until, winner: id };
    let loser = loser.id;
    world.state.units.get_mut(loser)?.avoidance.retreat = Some(retreat);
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
