//! Bullets that fly straight with nothing near them, as most do on most ticks. They move in bulk, in columns.
//!
//! Whether a bullet coasts depends on indexes that are no part of the state, so this must give the very bits that
//! `move_bullet` would, and in the same order as hooks see it.

use super::travel::move_bullet;
use super::wall::{foresee_walls, wall_for};
use crate::base::{AHEAD, Time};
use crate::content::{AtWall, Definitions, Path};
use crate::flow::host::Needs;
use crate::flow::nearby::is_clear;
use crate::flow::world::{World, with_content};
use crate::state::{Area, Bullet, Flight, MOST_TICKS, Suspect, Unit};
use glam::Vec2;

/// Every coasting bullet is tested as if it reached as far as the furthest, so one that reaches further does not coast.
const FURTHEST_REACH: f32 = 1.0;

/// Beyond this many metres, sums of lengths would soon round.
const LONGEST_WAY: f64 = 1e7;

const MOST_TICKS_ON_A_MAP: i32 = 32;

const FEWEST_FOR_A_POINT_GRID: usize = 128;

const BATCH: usize = 4096;

/// Small, since a hook that changes the world has the rest of its batch looked at again.
const BATCH_WITHOUT_POINT_GRID: usize = 16;

pub(crate) fn move_bullets(world: &mut World) {
    with_content(world, move_all_bullets);
    world.state.settle_head_starts();
}

fn move_all_bullets(world: &mut World, content: &Definitions) {
    // The host must be asked about every move.
    if !world.takes_shortcuts || world.host.needs.any_of(Needs::WALLS) {
        world.indexes.point_grid.discard();
        foresee_walls(world);
        for index in world.state.bullets.indices() {
            move_bullet(world, index, content);
        }
        world.scratch.foreseen.clear();
        return;
    }
    build_point_grid(world);
    // Bullets that hooks fire meanwhile come after these, and do not move yet.
    let end = world.state.bullets.indices().end;
    let mut suspects = std::mem::take(&mut world.scratch.suspects);
    let mut looked_at = 0;
    world.state.bullets.lanes.begin_tick();
    while looked_at < end {
        let changes = world.indexes.changes();
        looked_at = find_suspects(world, looked_at..end, &mut suspects);
        for suspect in &suspects {
            world.state.bullets.prefetch_slot_at(suspect.index);
        }
        for suspect in suspects.iter().take(AHEAD) {
            prefetch_for(world, suspect);
        }
        for (turn, &Suspect { index, near }) in suspects.iter().enumerate() {
            if let Some(later) = suspects.get(turn + AHEAD) {
                prefetch_for(world, later);
            }
            coast_up_to(world, index);
            // A write brings its record up to date.
            world.state.bullets.at_mut(index);
            if near.is_none() && start_coasting(world, index).is_some() {
                continue;
            }
            let taken = world.state.bullets.lanes.taken_back();
            move_bullet(world, index, content);
            // A hook may have put something in the way of the rest, or written to one of them.
            if world.indexes.changes() != changes || world.state.bullets.lanes.taken_back() != taken {
                looked_at = index + 1;
                break;
            }
        }
        suspects.clear();
        coast_up_to(world, looked_at);
        world.state.bullets.lanes.advance();
    }
    world.scratch.suspects = suspects;
}

#[inline]
fn prefetch_for(world: &World, suspect: &Suspect) {
    world.state.bullets.prefetch_at(suspect.index);
    world.state.bullets.lanes.prefetch_residue(suspect.index);
    if let Some(unit) = suspect.near {
        world.state.prefetch_body(unit);
    }
}

/// Lists the suspects at the start of `range`, and gives how far it has looked.
fn find_suspects(world: &mut World, range: std::ops::Range<usize>, suspects: &mut Vec<Suspect>) -> usize {
    let point_grid = world.indexes.point_grid_for(0.0);
    let reach = world.state.bullets.lanes.reach();
    let end = range.end.min(range.start + if point_grid.is_some() { BATCH } else { BATCH_WITHOUT_POINT_GRID });
    if let Some(point_grid) = point_grid {
        world.state.bullets.lanes.sift(range.start..end, point_grid, suspects);
        return end;
    }
    for index in range.start..end {
        let middle = world.state.bullets.lanes.middle(index);
        if !world.state.bullets.lanes.is_coasting(index) || !(middle.is_nan() || is_clear(world, middle, reach)) {
            suspects.push(Suspect { index, near: None });
        }
    }
    end
}

fn build_point_grid(world: &mut World) {
    let units = &world.state.units;
    let areas = &world.state.areas;
    let bullets = &world.state.bullets;
    if bullets.len() < FEWEST_FOR_A_POINT_GRID.max(units.len()) {
        return world.indexes.point_grid.discard();
    }
    let bodies = units.iter().filter(|unit| unit.is_alive()).map(Unit::bounds);
    let ranges = areas.iter().filter(|area| area.takes_bullets()).map(Area::bounds);
    let changes = world.indexes.changes();
    let count = units.len() + areas.len();
    world.indexes.point_grid.build(changes, count, bullets.lanes.reach(), ranges.chain(bodies));
}

#[inline]
fn coast_up_to(world: &mut World, index: usize) {
    world.state.bullets.lanes.owe_up_to(index);
    world.indexes.bullets.invalidate();
}

/// If nothing is in its way, enters a bullet in the columns for this tick and those to come, or moves it once.
fn start_coasting(world: &mut World, index: usize) -> Option<()> {
    let step = world.content.game.step;
    let bullet = world.state.bullets.live_at(index)?;
    let flight = &bullet.flight;
    let is_plain = matches!(bullet.model.path, Path::Straight)
        && (!world.state.is_3d || (flight.slope == Vec2::X && bullet.model.gravity_scale.0 == 0.0))
        && flight.time_scale == 1.0
        && bullet.areas().is_empty()
        && bullet.destination().is_none();
    if !is_plain || world.state.bullets.is_new(bullet.id) || flight.elapsed + step >= flight.duration {
        return None;
    }
    if world.state.head_start(bullet.id) > Time::ZERO {
        return None;
    }
    let length = flight.speed * world.content.game.step_seconds;
    let offset = flight.direction * length;
    let reach = length * 0.5 + flight.radius;
    let middle = flight.position + offset * 0.5;
    let end = flight.progress().after(offset.extend(0.0));
    if !world.state.limits.holds(end.position) || !is_clear(world, middle, reach) {
        return None;
    }
    let bullet = world.state.bullets.at(index)?;
    let ticks = if reach <= FURTHEST_REACH && bullet.flight.travelled < LONGEST_WAY {
        free_ticks(world, bullet, offset)
    } else {
        0
    };
    if ticks == 0 && wall_for(world, bullet, offset.extend(0.0)).is_some() {
        return None;
    }
    if ticks <= 1 {
        let flight = &mut world.state.bullets.at_mut(index)?.flight;
        flight.elapsed += step;
        flight.set_progress(end);
        return Some(());
    }
    world.state.bullets.let_coast(index, offset, reach, ticks, step)
}

/// For how many ticks, this one included, it surely meets no wall, stays in the world and does not expire.
fn free_ticks(world: &World, bullet: &Bullet, offset: Vec2) -> i32 {
    let Flight { position, elapsed, duration, height, .. } = bullet.flight;
    let alive = ((duration - elapsed).0 - 1) / world.content.game.step.0;
    // Rounding can at most double a move.
    let inside = (world.state.limits.coordinates as f32 - position.abs().max_element())
        / (2.0 * offset.abs().max_element() + 1e-9);
    let ticks = (alive.min(MOST_TICKS.into()) as i32).min(inside as i32);
    if world.state.map.is_none() || bullet.model.wall == AtWall::Pass {
        return ticks;
    }
    // Wider by more than rounding can take it off its line.
    let radius = bullet.body_radius() + 0.02 + position.abs().max_element() * 1e-5;
    let level = bullet.model.layer.at(height);
    let ticks = if world.state.can_stand(position, radius, level) { ticks.min(MOST_TICKS_ON_A_MAP) } else { 0 };
    let wall = (ticks > 0).then(|| world.state.first_wall(position, offset * ticks as f32, radius, level)).flatten();
    wall.map_or(ticks, |wall| (ticks as f32 * wall.time) as i32)
}
