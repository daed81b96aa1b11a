//! Ways round walls: A* over the points at which the body fits, pulled taut.

use super::fit::{Lattice, ring};
use super::{Layer, Level, Map};
use crate::{Error, Result, World};
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

const STRAIGHT: u32 = 70;
const DIAGONAL: u32 = 99;
const NEIGHBOURS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
/// Work is counted in tests of one cell. Looking round a node takes as long as this many.
const TESTS_PER_NODE: usize = 64;
const TESTS_PER_STEP: usize = 16;
/// A hook pays only this part, so that a few searches of a very large map fit in one.
const HOOK_DISCOUNT: usize = 8;
/// One search may take this many tests for each step that a hook has.
const MOST_TESTS_PER_STEP: usize = 512;

fn cost(offset: IVec2) -> u32 {
    let offset = offset.abs().as_uvec2();
    offset.min_element() * DIAGONAL + (offset.max_element() - offset.min_element()) * STRAIGHT
}

/// A node of the lattice, and the bits of the body's height there.
type Place = (IVec2, u32);

struct Search<'a> {
    map: &'a Map,
    lattice: Lattice,
    radius: f32,
    layer: Layer,
    /// It walks on uneven ground, so it climbs stairs and cannot climb back out of a pit.
    follows_ground: bool,
    /// For a wide body: the height at which it stands on a node that it reaches from a height, if it fits.
    known: FxHashMap<Place, Option<f32>>,
    tests: usize,
    most_tests: usize,
    /// The tests of straight walks, which never make it give up.
    swept: usize,
}

impl Search<'_> {
    fn height_at(&self, point: Vec2, before: f32) -> f32 {
        if self.follows_ground { self.map.floor(point, self.radius, before) } else { before }
    }

    /// The height at which a straight walk ends, if nothing stops it.
    fn walk(&mut self, from: Vec2, to: Vec2, mut height: f32) -> Option<f32> {
        // The edge of the map is a wall, so however many strides there are, few are taken.
        let strides = if self.follows_ground { (2.0 * from.distance(to) / self.map.cell).ceil().max(1.0) } else { 1.0 };
        let stride = (to - from) / strides;
        for index in 0..strides as u32 {
            let at = from + stride * index as f32;
            let wall = self.map.sweep(at, stride, self.radius, self.layer.at(height));
            self.swept += self.map.tests_along(stride.length() * wall.map_or(1.0, |wall| wall.time), self.radius);
            if wall.is_some() {
                return None;
            }
            height = self.height_at(at + stride, height);
        }
        Some(height)
    }

    /// The height at which the body stands on a node that it comes to from `height`, if it fits there.
    fn step_onto(&mut self, node: IVec2, height: f32) -> Option<f32> {
        let (point, level) = (self.lattice.point(node), self.layer.at(height));
        if !self.lattice.is_wide {
            return (!self.map.blocks(node, level)).then(|| self.height_at(point, height));
        }
        if let Some(known) = self.known.get(&(node, height.to_bits())) {
            return *known;
        }
        self.tests += self.lattice.cost;
        let found = self.map.fits(point, self.radius, level).then(|| self.height_at(point, height));
        self.known.insert((node, height.to_bits()), found);
        found
    }

    fn steps_from(&mut self, (node, height): Place) -> smallvec::SmallVec<[(Place, u32); 8]> {
        let height = f32::from_bits(height);
        let mut steps = smallvec::SmallVec::new();
        self.tests += TESTS_PER_NODE;
        for step in NEIGHBOURS.map(IVec2::from) {
            let is_blocked = |side: IVec2| self.map.blocks(node + side, self.layer.at(height));
            let cuts_corner = !self.lattice.is_wide
                && step.x * step.y != 0
                && (is_blocked(step.with_x(0)) || is_blocked(step.with_y(0)));
            if !cuts_corner
                && self.tests <= self.most_tests
                && let Some(height) = self.step_onto(node + step, height)
            {
                steps.push(((node + step, height.to_bits()), cost(step)));
            }
        }
        steps
    }

    /// The node from which a point is reached. For a point that is too near a wall, the body comes as close as it can.
    fn node_for(&mut self, point: Vec2, level: Level) -> Option<IVec2> {
        if !self.lattice.is_wide {
            return Some(self.map.cell_at(point));
        }
        let place = self.map.nearest_fit(point, self.radius, level, &mut self.tests)?;
        if place.distance(point) > 1.5 * self.radius || self.map.sweep(place, point - place, 0.0, level).is_some() {
            return None;
        }
        let distance = |node: &IVec2| self.lattice.point(*node).distance(place);
        (0..=2)
            .flat_map(|size| ring(self.lattice.nearest(place), size))
            .filter(|node| self.map.fits(self.lattice.point(*node), self.radius, level))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn run(&mut self, from: Vec2, to: Vec2, height: f32) -> Option<Vec<Vec2>> {
        if self.walk(from, to, height).is_some() {
            return Some(vec![to]);
        }
        let last_height = if self.follows_ground { self.map.floor(to, 0.0, 0.0) } else { height };
        if self.map.is_wall(to, self.layer.at(last_height)) {
            return None;
        }
        let start = self.node_for(from, self.layer.at(height))?;
        let goal = self.node_for(to, self.layer.at(last_height))?;
        let (places, _) = pathfinding::prelude::astar(
            &(start, height.to_bits()),
            |&place| self.steps_from(place),
            |place| cost(goal - place.0),
            |place| place.0 == goal,
        )?;
        let points = places.into_iter().map(|(node, height)| (self.lattice.point(node), f32::from_bits(height)));
        Some(self.pull_taut((from, height), &points.chain([(to, last_height)]).collect::<Vec<_>>()))
    }

    /// Keeps only the points at which the way must turn.
    fn pull_taut(&mut self, mut from: (Vec2, f32), points: &[(Vec2, f32)]) -> Vec<Vec2> {
        let mut taut = Vec::new();
        for pair in points.windows(2) {
            if self.walk(from.0, pair[1].0, from.1).is_none() {
                from = pair[0];
                taut.push(from.0);
            }
        }
        taut.extend(points.last().map(|last| last.0));
        taut
    }
}

impl World {
    /// The points to walk through, ending with `to`. `None` if there is no way.
    pub(crate) fn find_route(&mut self, from: Vec2, to: Vec2, radius: f32, level: Level) -> Result<Option<Vec<Vec2>>> {
        let Some(map) = self.state.map.as_deref() else { return Ok(Some(vec![to])) };
        let is_walking = level.layer == Layer::Ground && level.height <= map.floor(from, radius, level.height);
        let mut search = Search {
            map,
            lattice: Lattice::new(map, radius),
            radius,
            layer: level.layer,
            follows_ground: is_walking && !map.is_flat(),
            known: FxHashMap::default(),
            tests: 0,
            swept: 0,
            most_tests: (self.state.limits.hook_steps as usize).saturating_mul(MOST_TESTS_PER_STEP),
        };
        let route = search.run(from, to, level.height);
        let gave_up = search.tests > search.most_tests;
        self.charge_tests(search.tests + search.swept);
        if gave_up && route.is_none() {
            return Err(Error::limit("the search for a route took more steps than a hook may", "hook_steps"));
        }
        Ok(route)
    }

    /// No one search that comes to an end uses up a budget by itself.
    pub(crate) fn charge_tests(&mut self, tests: usize) {
        let (steps, limits) = (tests / TESTS_PER_STEP, &self.state.limits);
        let to_hook = (steps / HOOK_DISCOUNT).min(limits.hook_steps as usize / 2);
        self.charge_apart(to_hook, steps.min(limits.tick_steps as usize / 2));
    }

    /// For a circle that has been tried along `length` metres of the map.
    pub(crate) fn charge_sweep(&mut self, length: f32, radius: f32) {
        let tests = self.state.map.as_ref().map_or(0, |map| map.tests_along(length, radius));
        self.charge(tests / TESTS_PER_STEP);
    }
}
