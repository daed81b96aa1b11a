//! Changing the map, and what content pays to search it.

use super::area::review_sheltered;
use super::budget::{charge, charge_apart};
use super::host::ask_for_route;
use super::ray::realm_in_question;
use super::unit::{Probe, adapt_to_walls};
use super::world::{World, check_writable, settle_change, together};
use crate::base::{Error, Result};
use crate::content::{LayoutFields, StridesFields, TileModel};
use crate::schema::Ref;
use crate::space::{ByNode, CellSearch, Lattice, Layer, Level, ReachedCell, RouteSearch};
use crate::state::Unit;
use glam::{Vec2, Vec3};
use std::sync::Arc;

/// Walls have changed within `reach` of `center`.
fn walls_changed(world: &mut World, center: Vec2, reach: f32) -> Result<()> {
    charge(world, (world.state.units.len() + world.state.bullets.len()) / 16);
    world.state.bullets.hand_all_back();
    together(world, |world| {
        adapt_to_walls(world, center, reach);
        review_sheltered(world);
        Ok(())
    })
}

const TESTS_PER_STEP: usize = 16;

/// A hook pays only this part, so that a few searches of a very large map fit in one.
const HOOK_DISCOUNT: usize = 8;

/// One search may take this many tests for each step that a hook has.
const MOST_TESTS_PER_STEP: usize = 320;

/// A search of this many tests takes about a second.
const FAR: usize = 100_000_000;

/// The points to walk through, ending with `to`. `None` if there is no way.
pub(crate) fn find_route(
    world: &mut World,
    from: Vec3,
    to: Vec3,
    radius: f32,
    level: Level,
) -> Result<Option<Vec<Vec3>>> {
    if let Some(route) = ask_for_route(world, from, to, radius, level.layer) {
        return Ok(route);
    }
    if world.state.map.is_none() {
        return Ok(Some(vec![to]));
    }
    let route = route_on_map(world, from.truncate(), to.truncate(), radius, level)?;
    let on_ground = |point: Vec2| point.extend(world.state.z(world.state.floor(point, 0.0, 0.0)));
    Ok(route.map(|points| points.into_iter().map(on_ground).collect()))
}

fn route_on_map(world: &mut World, from: Vec2, to: Vec2, radius: f32, level: Level) -> Result<Option<Vec<Vec2>>> {
    let Some(map) = world.state.map.as_deref() else { return Ok(Some(vec![to])) };
    let is_walking = level.layer == Layer::Ground && level.height <= map.floor(from, radius, level.height);
    let mut search = RouteSearch {
        map,
        lattice: Lattice::new(map, radius),
        radius,
        layer: level.layer,
        follows_ground: is_walking && !map.is_flat(),
        known: ByNode::new(),
        tests: 0,
        swept: 0,
        most_tests: most_tests(world),
    };
    let route = search.run(from, to, level.height);
    let gave_up = search.tests > search.most_tests;
    charge_tests(world, search.tests + search.swept);
    if gave_up && route.is_none() {
        let message = format!("the search for a route ran past a hook's {} steps", world.state.limits.hook_steps);
        return Err(Error::limit(message, "hook_steps"));
    }
    Ok(route)
}

/// A hook that cannot pay the most that a search may cost has it cut short where it would fail anyway.
fn most_tests(world: &World) -> usize {
    let hook_steps = world.state.limits.hook_steps as usize;
    match world.calls.hook_steps_left().filter(|left| *left < hook_steps / 2) {
        Some(left) => (left + 1).saturating_mul(TESTS_PER_STEP * HOOK_DISCOUNT),
        None => hook_steps.saturating_mul(MOST_TESTS_PER_STEP),
    }
}

/// No one search that comes to an end uses up a budget by itself.
pub(super) fn charge_tests(world: &mut World, tests: usize) {
    world.calls.has_searched_far |= tests >= FAR;
    let steps = tests / TESTS_PER_STEP;
    let limits = &world.state.limits;
    let to_hook = (steps / HOOK_DISCOUNT).min(limits.hook_steps as usize / 2);
    charge_apart(world, to_hook, steps.min(limits.tick_steps as usize / 2));
}

/// For a circle that has been tried along `length` metres of the map.
pub(crate) fn charge_sweep(world: &mut World, length: f32, radius: f32) {
    let tests = world.state.map.as_ref().map_or(0, |map| map.tests_along(length, radius));
    charge(world, tests / TESTS_PER_STEP);
}

pub(crate) fn set_map(world: &mut World, layout: &LayoutFields) -> Result<()> {
    check_writable(world)?;
    let map = layout.to_map(&world.content)?;
    charge(world, map.size.element_product() as usize / 2);
    world.state.map = Some(Arc::new(map));
    walls_changed(world, Vec2::ZERO, f32::INFINITY)
}

pub(crate) fn set_tile(world: &mut World, point: Vec2, tile: &Ref<TileModel>) -> Result<()> {
    check_writable(world)?;
    let map = world.state.map.as_mut().ok_or_else(|| Error::new("there is no map"))?;
    let reach = 2.0 * map.cell;
    if Arc::make_mut(map).set(point, world.content.model(tile).terrain())? {
        walls_changed(world, point, reach)
    } else {
        settle_change(world)
    }
}

const STEPS_PER_CELL: usize = 4;

/// The cells within `budget` of `from`, up to the one that holds `to`, and whether that was reached.
pub(crate) fn search_cells(
    world: &mut World,
    from: Vec2,
    to: Option<Vec2>,
    budget: f64,
    strides: &StridesFields,
) -> Result<(Vec<ReachedCell>, bool)> {
    let state = &world.state;
    let map = state.map.as_deref().ok_or_else(|| Error::new("there is no map, and so there are no cells"))?;
    let is_air = strides.layer == Layer::Air;
    let mut costs: Vec<f64> = world.content.tiles.iter().map(|tile| if is_air { 1.0 } else { tile.cost.0 }).collect();
    for (tile, cost) in strides.costs.0.iter() {
        costs[tile.index] = cost.0;
    }
    let probe = Probe {
        unit: None,
        span: None,
        radius: 0.0,
        level: strides.layer.at_any_height(),
        realm: realm_in_question(world, None),
    };
    let taken = state
        .units
        .iter()
        .filter(|unit| strides.solid && probe.is_stopped_by(state, unit))
        .map(Unit::position)
        .collect();
    let most_cells = state.limits.hook_steps as usize / STEPS_PER_CELL;
    let search = CellSearch {
        map,
        layer: strides.layer,
        diagonal: strides.diagonal.map(|length| length.0),
        costs,
        taken,
        most_cells,
    };
    let (cells, is_reached) = search.run(from, to, budget);
    charge(world, cells.len() * STEPS_PER_CELL + world.state.units.len() / 8);
    if cells.len() >= most_cells && !is_reached {
        return Err(Error::limit(format!("the search went through more than {most_cells} cells"), "hook_steps"));
    }
    Ok((cells, is_reached))
}
