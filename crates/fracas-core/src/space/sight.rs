//! Lines of sight over the map's cells.

use super::map::{Map, STEP};
use crate::schema::choice;
use glam::{IVec2, Vec2};

choice!(pub(crate) Opacity { Clear = "clear", Wall = "wall", Brush = "brush" });

impl Map {
    /// Whether one who stands at `height` sees from one point to another. It walks the cells that the line crosses. Walls
    /// and higher ground stop it, and so does any brush but the patch that it starts in.
    pub(crate) fn is_in_sight(&self, from: Vec2, to: Vec2, height: f32) -> bool {
        let end = self.cell_at(to);
        let mut cell = self.cell_at(from);
        let mut is_in_own_brush = self.tile(cell).is_some_and(|tile| tile.opacity == Opacity::Brush);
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
                Opacity::Brush if !is_in_own_brush => true,
                _ => tile.height > height + STEP,
            };
            if is_hidden {
                return false;
            }
            is_in_own_brush &= tile.opacity == Opacity::Brush;
        }
        true
    }
}
