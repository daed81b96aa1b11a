//! Ways round walls.

use super::{Level, Map};
use crate::World;
use glam::{IVec2, Vec2};

const STRAIGHT: u32 = 70;
const DIAGONAL: u32 = 99;
const NEIGHBOURS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

fn cost(offset: IVec2) -> u32 {
    let offset = offset.abs().as_uvec2();
    offset.min_element() * DIAGONAL + (offset.max_element() - offset.min_element()) * STRAIGHT
}

impl Map {
    fn middle(&self, cell: IVec2) -> Vec2 {
        self.corner(cell) + self.cell / 2.0
    }

    /// Gives up once it has looked at `budget` cells.
    fn cells_to(&self, from: Vec2, to: Vec2, radius: f32, level: Level, budget: &mut usize) -> Option<Vec<IVec2>> {
        let goal = self.cell_at(to);
        let is_open = |cell: IVec2| self.fits(self.middle(cell), if cell == goal { 0.0 } else { radius }, level);
        let steps = |&cell: &IVec2| {
            *budget = budget.saturating_sub(1);
            let steps = NEIGHBOURS.map(IVec2::from).into_iter().take(if *budget > 0 { 8 } else { 0 });
            let cuts_corner = move |step: IVec2| {
                step.x * step.y != 0
                    && [step.with_x(0), step.with_y(0)].iter().any(|&side| self.blocks(cell + side, level))
            };
            steps
                .filter(move |&step| !cuts_corner(step) && is_open(cell + step))
                .map(move |step| (cell + step, cost(step)))
        };
        pathfinding::prelude::astar(&self.cell_at(from), steps, |&cell| cost(goal - cell), |&cell| cell == goal)
            .map(|(cells, _)| cells)
    }

    /// Keeps only the points at which the way must turn.
    fn pull_taut(&self, mut from: Vec2, points: &[Vec2], radius: f32, level: Level) -> Vec<Vec2> {
        let mut taut = Vec::new();
        for pair in points.windows(2) {
            if self.sweep(from, pair[1] - from, radius, level).is_some() {
                from = pair[0];
                taut.push(from);
            }
        }
        taut.extend(points.last());
        taut
    }
}

impl World {
    /// The points to walk through, ending with `to`.
    pub(crate) fn find_route(&mut self, from: Vec2, to: Vec2, radius: f32, level: Level) -> Option<Vec<Vec2>> {
        let Some(map) = self.state.map.as_ref().filter(|map| map.sweep(from, to - from, radius, level).is_some())
        else {
            return Some(vec![to]);
        };
        if map.is_wall(to, level) {
            return None;
        }
        // A wide body tests more cells at each one.
        let weight = 4 + (radius / map.cell).min(1e3).powi(2) as usize;
        let most = self.state.limits.hook_steps as usize / weight;
        let mut budget = most;
        let route = map.cells_to(from, to, radius, level, &mut budget).map(|cells| {
            let points: Vec<Vec2> = cells.iter().map(|&cell| map.middle(cell)).chain([to]).collect();
            map.pull_taut(from, &points, radius, level)
        });
        self.charge((most - budget) * weight);
        route
    }
}
