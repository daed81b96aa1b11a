//! Keeps the units that the engine moves to the host's walls and ground. All that have moved are asked about together.

use glam::{Vec2, Vec3};

use super::bodies::index_body;
use crate::base::Id;
use crate::flow::World;
use crate::flow::host::{Need, Needs, Sweep, ask_for_sweeps};
use crate::space::{Layer, STEP};
use crate::state::{State, Unit};

/// A move that meets a wall slides along it, and may then meet one more.
const MOST_SWEEPS: usize = 3;
/// A surface whose normal points up by more than this is walked up, and is no wall: one of 45 degrees.
const WALKABLE: f32 = 0.7;

/// Where a unit was before its move.
#[derive(Clone, Copy)]
pub(super) struct Departure {
    unit: Id,
    feet: Vec3,
    was_grounded: bool,
}

impl Departure {
    pub(super) fn of(state: &State, unit: &Unit) -> Departure {
        Departure {
            unit: unit.id,
            feet: unit.feet(),
            was_grounded: state.is_grounded(unit) && unit.motion().rise() <= 0.0,
        }
    }
}

pub(super) fn keep_to_scene(world: &mut World, moved: &[Departure]) {
    if world.host.needs.any_of(Needs::WALLS) {
        stop_at_walls(world, moved);
    }
    if world.host.needs.any_of(Needs::GROUND) {
        follow_ground(world, moved);
    }
}

/// The ground may move or go from under one that stands still. `moved` is in the order of the units.
pub(super) fn follow_ground_at_rest(world: &mut World, moved: &[Departure]) {
    let is_at_rest = |unit: &&Unit| {
        unit.is_alive()
            && unit.motion().wish().is_none()
            && moved.binary_search_by_key(&unit.id, |left| left.unit).is_err()
    };
    let resting: Vec<Departure> =
        world.state.units.iter().filter(is_at_rest).map(|unit| Departure::of(&world.state, unit)).collect();
    follow_ground(world, &resting);
    world.indexes.invalidate_units();
}

/// The ball that stands for a body: above what it can step over.
fn waist(world: &World, unit: &Unit, point: Vec2) -> Vec3 {
    point.extend(unit.height() + world.state.z(unit.body_radius() + STEP))
}

/// How far along the ground a unit gets from `from` by `offset`, for each of several at once.
pub(super) fn slide_in_scene(world: &World, moves: &[(Id, Vec2, Vec2)]) -> Vec<Vec2> {
    let mut ends: Vec<Vec2> = moves.iter().map(|(_, from, _)| *from).collect();
    let mut left: Vec<(usize, Vec2)> = moves.iter().map(|(_, _, offset)| *offset).enumerate().collect();
    for _ in 0..MOST_SWEEPS {
        left.retain(|(index, offset)| *offset != Vec2::ZERO && world.state.units.get(moves[*index].0).is_some());
        let sweep = |&(index, offset): &(usize, Vec2)| {
            let unit = world.state.units.get(moves[index].0)?;
            let [from, to] = [ends[index], ends[index] + offset].map(|point| waist(world, unit, point));
            Some(Sweep::new(unit.id, from, to, unit.body_radius(), unit.model.layer))
        };
        let mut sweeps: Vec<Sweep> = left.iter().filter_map(sweep).collect();
        ask_for_sweeps(world, Need::Walls, &mut sweeps);
        for ((index, offset), sweep) in left.iter_mut().zip(sweeps) {
            let Some(wall) = sweep.wall(world.state.is_3d).filter(|wall| wall.normal.z < WALKABLE) else {
                ends[*index] += std::mem::take(offset);
                continue;
            };
            ends[*index] = wall.rest(ends[*index].extend(0.0), offset.extend(0.0)).truncate();
            let along =
                (*offset * (1.0 - wall.time)).reject_from_normalized(wall.normal.truncate().normalize_or_zero());
            *offset = if along.dot(moves[*index].2) > 1e-8 { along } else { Vec2::ZERO };
        }
    }
    ends
}

fn stop_at_walls(world: &mut World, moved: &[Departure]) {
    let wanted = |left: &Departure| {
        let from = left.feet.truncate();
        (left.unit, from, world.state.position_of(left.unit).map_or(Vec2::ZERO, |to| to - from))
    };
    let moves: Vec<(Id, Vec2, Vec2)> = moved.iter().map(wanted).collect();
    for (&(id, from, offset), end) in moves.iter().zip(slide_in_scene(world, &moves)) {
        if end != from + offset
            && world.state.limits.holds(end)
            && let Some(unit) = world.state.units.get_mut(id)
        {
            unit.cut_move_short(from, end, world.content.game.tick_rate);
            index_body(world, id);
        }
    }
}

/// A ray down from `above` a unit's feet.
pub(super) fn plumb_line(world: &World, unit: &Unit, above: f32) -> Sweep {
    let bottom = unit.position().extend(-(world.state.limits.coordinates as f32));
    Sweep::new(unit.id, unit.feet() + Vec3::Z * above, bottom, 0.0, unit.model.layer)
}

/// The height at which it has found the ground. With none it is that of the world's bottom.
pub(super) fn ground_found(world: &World, line: &Sweep) -> f32 {
    let height = line.end().map_or(line.to[2], |point| point.z.min(line.from[2]));
    if world.state.is_3d { height } else { height.max(0.0) }
}

/// One that walks goes up and down slopes of 45 degrees, and steps.
fn follow_ground(world: &mut World, moved: &[Departure]) {
    let leeway = |left: &Departure, unit: &Unit| STEP + unit.position().distance(left.feet.truncate());
    let found = moved.iter().filter_map(|left| Some((left, world.state.units.get(left.unit)?)));
    let (moved, mut lines): (Vec<&Departure>, Vec<Sweep>) = found
        .map(|(left, unit)| {
            (left, plumb_line(world, unit, leeway(left, unit) + (left.feet.z - unit.height()).max(0.0)))
        })
        .unzip();
    ask_for_sweeps(world, Need::Ground, &mut lines);
    for (left, line) in moved.into_iter().zip(lines) {
        let ground = ground_found(world, &line);
        let is_3d = world.state.is_3d;
        let Some(unit) = world.state.units.get_mut(left.unit) else { continue };
        let keeps_to_it =
            left.was_grounded && unit.height() <= left.feet.z && unit.height() - ground <= leeway(left, unit);
        unit.set_ground(Some(ground));
        if keeps_to_it || unit.height() < ground {
            unit.set_height(ground);
            unit.set_rise(unit.motion().rise().max(0.0));
        }
        if is_3d {
            unit.note_climb(unit.height() - left.feet.z, world.content.game.tick_rate);
        }
    }
}

pub(crate) fn ground_below(world: &World, place: Vec3) -> f32 {
    if !world.host.needs.any_of(Needs::GROUND) {
        return world.state.floor(place.truncate(), 0.0, 0.0);
    }
    // A flat game's point has no height to start from.
    let bound = world.state.limits.coordinates as f32;
    let from = place.with_z(if world.state.is_3d { place.z + STEP } else { bound });
    let mut lines = [Sweep::new(Id::WORLD, from, place.with_z(-bound), 0.0, Layer::Ground)];
    ask_for_sweeps(world, Need::Ground, &mut lines);
    ground_found(world, &lines[0])
}
