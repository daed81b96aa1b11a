//! Lines of sight over the map's cells.

use super::map::{Map, STEP};
use crate::schema::choice;
use glam::{IVec2, Vec2};
use std::sync::Arc;

choice!(pub(crate) Opacity { Clear = "clear", Wall = "wall", Brush = "brush" });

impl Map {
    /// Whether one who stands at `height` sees from one point to another. It walks the cells that the line crosses. Walls
    /// and higher ground stop it, and so does any brush but the patch that it starts in.
    pub(crate) fn is_in_sight(&self, from: Vec2, to: Vec2, height: f32) -> bool {
        let end = self.cell_at(to);
        let mut cell = self.cell_at(from);
        let start = cell;
        let mut is_in_own_brush = self.is_brush(cell);
        let line = to - from;
        let step = (end - cell).signum();
        while cell != end {
            // The shares of the line at which it leaves this cell's column and its row.
            let leaves = (self.corner(cell + step.max(IVec2::ZERO)) - from) / line;
            if cell.y == end.y || (cell.x != end.x && leaves.x < leaves.y) {
                cell.x += step.x;
            } else {
                cell.y += step.y;
            }
            let Some(tile) = self.tile(cell) else { continue };
            let is_hidden = match tile.opacity {
                // A wall itself is seen.
                Opacity::Wall => cell != end,
                Opacity::Brush if !is_in_own_brush && !self.are_in_one_patch(start, cell) => true,
                _ => tile.height > height + STEP,
            };
            if is_hidden {
                return false;
            }
            is_in_own_brush &= tile.opacity == Opacity::Brush;
        }
        true
    }

    fn is_brush(&self, cell: IVec2) -> bool {
        self.tile(cell).is_some_and(|tile| tile.opacity == Opacity::Brush)
    }

    fn are_in_one_patch(&self, one: IVec2, other: IVec2) -> bool {
        let patch = |cell| self.index(cell).map(|index| self.patches.get_or_init(|| self.number_patches())[index]);
        self.is_brush(one) && patch(one) == patch(other)
    }

    /// Floods each patch of brush from its first cell, across the cells' sides.
    fn number_patches(&self) -> Arc<[u32]> {
        let mut patches = vec![0; self.cells().len()];
        let mut waiting = Vec::new();
        let cells = (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| IVec2::new(x, y)));
        for (number, first) in (1..).zip(cells) {
            waiting.push(first);
            while let Some(cell) = waiting.pop() {
                if let Some(index) = self.index(cell).filter(|&index| patches[index] == 0 && self.is_brush(cell)) {
                    patches[index] = number;
                    waiting.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
                }
            }
        }
        patches.into()
    }
}
