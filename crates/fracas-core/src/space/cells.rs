//! The cells that can be reached from one, cheapest first: Dijkstra's search, for games that are played on the grid.

use super::map::{Layer, Map};
use super::route::NEIGHBOURS;
use glam::{IVec2, Vec2, ivec2};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Costs are whole numbers of these parts of a metre, so that equal ways tie exactly.
const PARTS: f64 = (1u64 << 30) as f64;

/// A sum may pass its budget by this many parts, since each step was rounded.
const ROUNDING: u64 = 1 << 10;

pub(crate) struct ReachedCell {
    pub(crate) center: Vec2,
    pub(crate) cost: f64,
    /// The place in the list of the cell before it.
    pub(crate) before: Option<usize>,
}

pub(crate) struct CellSearch<'a> {
    pub(crate) map: &'a Map,
    pub(crate) layer: Layer,
    pub(crate) diagonal: Option<f64>,
    /// What a metre of each kind of tile costs.
    pub(crate) costs: Vec<f64>,
    /// Points whose cells are closed.
    pub(crate) taken: Vec<Vec2>,
    pub(crate) most_cells: usize,
}

impl CellSearch<'_> {
    /// The cells within `budget`, up to the one that holds `to`, and whether that was reached.
    pub(crate) fn run(&self, from: Vec2, to: Option<Vec2>, budget: f64) -> (Vec<ReachedCell>, bool) {
        let map = self.map;
        let goal = to.map(|to| map.cell_at(to));
        let budget = ((budget * PARTS) as u64).saturating_add(ROUNDING);
        let mut closed: FxHashSet<IVec2> = self.taken.iter().map(|point| map.cell_at(*point)).collect();
        let first = map.cell_at(from);
        closed.remove(&first);
        let mut reached = Vec::new();
        let mut waiting = BinaryHeap::from([Reverse((0u64, first.y, first.x, None))]);
        while let Some(Reverse((cost, y, x, before))) = waiting.pop().filter(|_| reached.len() < self.most_cells) {
            let cell = ivec2(x, y);
            let Some(tile) = map.tile(cell).filter(|_| closed.insert(cell)) else { continue };
            let center = map.corner(cell) + map.cell / 2.0;
            reached.push(ReachedCell { center, cost: libm::round(cost as f64 / PARTS * 1e6) / 1e6, before });
            if goal == Some(cell) {
                return (reached, true);
            }
            for step in NEIGHBOURS.into_iter().filter(|step| !closed.contains(&(cell + *step))) {
                let total = self.step_cost(cell, step, tile.height).map(|more| cost.saturating_add(more));
                if let Some(total) = total.filter(|total| *total <= budget) {
                    waiting.push(Reverse((total, y + step.y, x + step.x, Some(reached.len() - 1))));
                }
            }
        }
        (reached, false)
    }

    fn step_cost(&self, cell: IVec2, step: IVec2, height: f32) -> Option<u64> {
        let is_open = |offset: IVec2| !self.map.blocks(cell + offset, self.layer.at(height));
        let length = if step.x == 0 || step.y == 0 {
            1.0
        } else {
            // It cuts no corner of a wall.
            self.diagonal.filter(|_| is_open(step.with_x(0)) && is_open(step.with_y(0)))?
        };
        let tile = self.map.tile(cell + step).filter(|tile| is_open(step) && self.costs[tile.tile].is_finite())?;
        Some(libm::round(length * f64::from(self.map.cell) * self.costs[tile.tile] * PARTS) as u64)
    }
}
