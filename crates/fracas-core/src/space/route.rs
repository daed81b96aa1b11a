//! Ways round walls: A* over the points at which the body fits, pulled taut.

use super::cheapest::{ByNode, LatticeNode, cheapest_way};
use super::fit::{Lattice, ring};
use super::map::{Layer, Level, Map};
use glam::{IVec2, Vec2, ivec2};

const STRAIGHT: u32 = 70;

const DIAGONAL: u32 = 99;

pub(super) const NEIGHBOURS: [IVec2; 8] =
    [ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1), ivec2(1, 1), ivec2(-1, 1), ivec2(-1, -1), ivec2(1, -1)];

/// Work is counted in tests of one cell. Looking round a node takes as long as this many.
const TESTS_PER_NODE: usize = 64;

pub(super) fn lattice_cost(offset: IVec2) -> u32 {
    let offset = offset.abs().as_uvec2();
    offset.min_element() * DIAGONAL + (offset.max_element() - offset.min_element()) * STRAIGHT
}

pub(crate) struct RouteSearch<'a> {
    pub(crate) map: &'a Map,
    pub(crate) lattice: Lattice,
    pub(crate) radius: f32,
    pub(crate) layer: Layer,
    /// It walks on uneven ground, so it climbs stairs and cannot climb back out of a pit.
    pub(crate) follows_ground: bool,
    /// For a wide body: the height at which it stands on a node that it reaches from a height, if it fits.
    pub(crate) known: ByNode<Option<f32>>,
    pub(crate) tests: usize,
    pub(crate) most_tests: usize,
    /// The tests of straight walks, which never make it give up.
    pub(crate) swept: usize,
}

impl RouteSearch<'_> {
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

    /// The height at which a wide body stands on a node that it comes to from `height`, if it fits there.
    #[inline]
    fn step_onto(&mut self, node: IVec2, height: f32) -> Option<f32> {
        let RouteSearch { map, lattice, radius, layer, follows_ground, .. } = *self;
        let stand = || {
            let point = lattice.point(node);
            self.tests += lattice.cost;
            let fits = map.fits(point, radius, layer.at(height));
            fits.then(|| if follows_ground { map.floor(point, radius, height) } else { height })
        };
        *self.known.entry((node, height.to_bits()), stand).1
    }

    #[inline]
    fn steps_from(&mut self, (node, height): LatticeNode) -> impl Iterator<Item = (LatticeNode, u32)> + use<> {
        let height = f32::from_bits(height);
        self.tests += TESTS_PER_NODE;
        let mut heights = [None; NEIGHBOURS.len()];
        for (index, step) in NEIGHBOURS.into_iter().enumerate() {
            if self.tests > self.most_tests {
                break;
            }
            if self.lattice.is_wide {
                heights[index] = self.step_onto(node + step, height);
                continue;
            }
            // The straight steps come first, and a diagonal one lies between two of them.
            let cuts_corner = index >= 4 && (heights[index - 4].is_none() || heights[(index + 1) % 4].is_none());
            if !cuts_corner && !self.map.blocks(node + step, self.layer.at(height)) {
                heights[index] = Some(self.height_at(self.lattice.point(node + step), height));
            }
        }
        let steps = heights.into_iter().zip(NEIGHBOURS);
        steps.filter_map(move |(height, step)| Some(((node + step, height?.to_bits()), lattice_cost(step))))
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

    pub(crate) fn run(&mut self, from: Vec2, to: Vec2, height: f32) -> Option<Vec<Vec2>> {
        if self.walk(from, to, height).is_some() {
            return Some(vec![to]);
        }
        let last_height = if self.follows_ground { self.map.floor(to, 0.0, 0.0) } else { height };
        if self.map.is_wall(to, self.layer.at(last_height)) {
            return None;
        }
        let start = self.node_for(from, self.layer.at(height))?;
        let goal = self.node_for(to, self.layer.at(last_height))?;
        let places = cheapest_way((start, height.to_bits()), goal, lattice_cost, |place| self.steps_from(place))?;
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
