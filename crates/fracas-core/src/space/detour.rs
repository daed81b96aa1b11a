//! A way round obstacles that are not the map's, such as towers: A* over a fine lattice from the start, pulled taut.

use super::cheapest::{ByNode, LatticeNode, cheapest_way};
use super::route::{NEIGHBOURS, lattice_cost};
use glam::{IVec2, Vec2};

/// A goal that is hemmed in shows within this many nodes of it, where a search from outside would try every one.
const NODES_ROUND_GOAL: usize = 400;

pub(crate) struct Detour<'a> {
    pub(crate) spacing: f32,
    /// Whether the body fits at a point.
    pub(crate) is_free: &'a dyn Fn(Vec2) -> bool,
    /// Whether it can walk straight from one point to another.
    pub(crate) is_clear: &'a dyn Fn(Vec2, Vec2) -> bool,
    pub(crate) most_nodes: usize,
    /// How many nodes have been looked round.
    pub(crate) nodes: usize,
}

enum Searched {
    Way(Vec<LatticeNode>),
    NoWay,
    GaveUp,
}

impl Detour<'_> {
    /// The points to pass through, ending with `to`.
    pub(crate) fn find(&mut self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        let goal = ((to - from) / self.spacing + 0.5).floor().as_ivec2();
        if matches!(self.search(from, goal, IVec2::ZERO, NODES_ROUND_GOAL), Searched::NoWay) {
            return None;
        }
        let Searched::Way(nodes) = self.search(from, IVec2::ZERO, goal, self.most_nodes) else { return None };
        let points: Vec<Vec2> =
            nodes.iter().map(|(node, _)| from + node.as_vec2() * self.spacing).chain([to]).collect();
        let mut taut = Vec::new();
        for pair in points.windows(2).skip(1) {
            if !(self.is_clear)(taut.last().copied().unwrap_or(from), pair[1]) {
                taut.push(pair[0]);
            }
        }
        taut.push(to);
        Some(taut)
    }

    fn search(&mut self, origin: Vec2, start: IVec2, goal: IVec2, most: usize) -> Searched {
        let mut known = ByNode::new();
        let mut count = 0;
        let way = cheapest_way((start, 0), goal, lattice_cost, |(node, _)| {
            count += 1;
            let mut is_open = |next: IVec2| {
                next == goal || *known.entry((next, 0), || (self.is_free)(origin + next.as_vec2() * self.spacing)).1
            };
            let steps = NEIGHBOURS
                .map(|step| (count <= most && is_open(node + step)).then(|| ((node + step, 0), lattice_cost(step))));
            steps.into_iter().flatten()
        });
        self.nodes += count;
        way.map_or(if count > most { Searched::GaveUp } else { Searched::NoWay }, Searched::Way)
    }
}
