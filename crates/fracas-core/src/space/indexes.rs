//! The indexes of what is near a point.

use super::grid::Grid;
use super::point_grid::PointGrid;

/// Not part of the state: each is rebuilt when it is next asked. What they give is checked against the state.
#[derive(Default)]
pub(crate) struct Indexes {
    pub(crate) units: Grid,
    /// The units again, for searches that would cross too many of the small cells.
    pub(crate) distant_units: Grid<16>,
    pub(crate) bullets: Grid,
    /// The areas that take bullets.
    pub(crate) areas: Grid,
    /// The areas that take units.
    pub(crate) zones: Grid,
    /// The solid units, by their bodies.
    pub(crate) bodies: Grid,
    /// Of units and areas together, for bullets, when there are enough of them to pay for it.
    pub(crate) point_grid: PointGrid,
}

impl Indexes {
    pub(crate) fn invalidate(&mut self) {
        self.invalidate_units();
        for grid in [&mut self.bullets, &mut self.areas, &mut self.zones, &mut self.bodies] {
            grid.invalidate();
        }
    }

    pub(crate) fn invalidate_units(&mut self) {
        self.units.invalidate();
        self.distant_units.invalidate();
    }

    pub(crate) fn set_plain(&mut self, is_plain: bool) {
        for grid in [&mut self.units, &mut self.bullets, &mut self.areas, &mut self.zones, &mut self.bodies] {
            grid.is_plain = is_plain;
        }
        self.distant_units.is_plain = is_plain;
        self.invalidate();
    }

    /// Rises whenever something may have come into a bullet's way.
    #[inline]
    pub(crate) fn changes(&self) -> u64 {
        self.units.changes + self.areas.changes
    }

    #[inline]
    pub(crate) fn point_grid_for(&self, radius: f32) -> Option<&PointGrid> {
        self.point_grid.serves(self.changes(), radius).then_some(&self.point_grid)
    }
}
