//! Tells which of many points are near any of some circles. Each point needs a look at one cell only.

use super::grid::SLACK;
use crate::base::Id;
use glam::Vec2;
use std::hint::select_unpredictable;
use std::ops::Range;

/// A circle wider than this many cells is tested for every point instead.
const WIDEST: f32 = 64.0;

/// Adding it to a coordinate within the limits leaves the nearest whole number in the low bits.
const ROUNDER: f32 = (3 << 22) as f32;

/// In an entry: the rest is the index of a link, and not of a circle.
const LINK: u32 = 1 << 31;

#[derive(Clone, Copy)]
struct Disc {
    center: Vec2,
    reach_squared: f32,
    id: Id,
}

impl Disc {
    #[inline]
    fn reaches(&self, point: Vec2) -> bool {
        self.center.distance_squared(point) <= self.reach_squared
    }
}

#[derive(Clone, Copy)]
struct CellLink {
    circle: u32,
    /// The entry that the cell had before.
    rest: u32,
}

/// Cells are a metre square, and wrap round.
#[derive(Default)]
pub(crate) struct PointGrid {
    /// Cells along each side are `1 << bits`.
    bits: u32,
    /// For each cell. It is small enough to stay in a cache, and most points need nothing else.
    occupied: Vec<bool>,
    /// For each occupied cell, its one circle or else a link.
    entries: Vec<u32>,
    /// Those past `link_count` are only room.
    links: Vec<CellLink>,
    link_count: usize,
    /// The last reaches everything.
    circles: Vec<Disc>,
    wide: Vec<Disc>,
    margin: f32,
    /// The count of changes for which it holds.
    built_at: Option<u64>,
}

#[inline]
fn line(at: f32) -> u32 {
    (at + ROUNDER).to_bits()
}

#[inline]
fn cell(bits: u32, column: u32, row: u32) -> u32 {
    let mask = (1 << bits) - 1;
    (row & mask) << bits | column & mask
}

impl PointGrid {
    /// Each circle is grown by `margin`.
    pub(crate) fn build(
        &mut self,
        changes: u64,
        count: usize,
        margin: f32,
        all: impl Iterator<Item = (Id, Vec2, f32)>,
    ) {
        let bits = ((count * 16).max(1).ilog2() / 2 + 1).clamp(7, 11);
        self.bits = bits;
        self.margin = margin;
        self.built_at = Some(changes);
        self.occupied.clear();
        self.occupied.resize(self.passing_cell() as usize, false);
        self.entries.resize(self.occupied.len(), 0);
        self.occupied.extend([true, false]);
        self.entries.push(LINK);
        self.link_count = 0;
        self.circles.clear();
        self.wide.clear();
        for (id, center, radius) in all {
            let reach = (radius + margin) * 1.0001 + 2.0 * SLACK;
            let grown = Disc { center, reach_squared: reach * reach, id };
            let circle = self.circles.len() as u32;
            if reach * 2.0 > WIDEST {
                self.wide.push(grown);
                continue;
            }
            self.circles.push(grown);
            let columns = line(center.x - reach)..line(center.x + reach) + 1;
            let rows = line(center.y - reach)..line(center.y + reach) + 1;
            self.enter(circle, columns, rows);
        }
        self.circles.push(Disc { center: Vec2::ZERO, reach_squared: f32::INFINITY, id: Id::WORLD });
    }

    #[inline]
    fn enter(&mut self, circle: u32, columns: Range<u32>, rows: Range<u32>) {
        let mut count = self.link_count;
        let most = count + columns.len() * rows.len();
        if self.links.len() < most {
            self.links.resize(most * 2, CellLink { circle: 0, rest: 0 });
        }
        let links = &mut self.links[..];
        let entries = &mut self.entries[..];
        let occupied = &mut self.occupied[..entries.len()];
        for row in rows {
            for cell in columns.clone().map(|column| cell(self.bits, column, row) as usize) {
                let is_shared = std::mem::replace(&mut occupied[cell], true);
                // Writing a link that is not kept costs less than a branch that cannot be foreseen. Such a link reads the
                // first entry, which is in the cache.
                links[count] = CellLink { circle, rest: entries[select_unpredictable(is_shared, cell, 0)] };
                entries[cell] = select_unpredictable(is_shared, LINK | count as u32, circle);
                count += usize::from(is_shared);
            }
        }
        self.link_count = count;
    }

    pub(crate) fn discard(&mut self) {
        self.built_at = None;
    }

    /// Whether it can answer for a circle of this radius.
    #[inline]
    pub(super) fn serves(&self, changes: u64, radius: f32) -> bool {
        self.built_at == Some(changes) && radius <= self.margin + SLACK
    }

    /// Whether a point may be near a circle that is in no cell.
    pub(crate) fn has_wide(&self) -> bool {
        !self.wide.is_empty()
    }

    #[inline]
    pub(crate) fn cell_of(&self, x: f32, y: f32) -> u32 {
        cell(self.bits, line(x), line(y))
    }

    /// A cell beyond the others, in which every point passes.
    #[inline]
    pub(crate) fn passing_cell(&self) -> u32 {
        1 << (2 * self.bits)
    }

    /// One after that, in which none does.
    #[inline]
    pub(crate) fn empty_cell(&self) -> u32 {
        self.passing_cell() + 1
    }

    #[inline]
    pub(crate) fn is_occupied(&self, cell: u32) -> bool {
        self.occupied[cell as usize]
    }

    /// For an occupied cell. It has no branch, and so says yes to every point in a cell with several circles.
    #[inline]
    pub(crate) fn may_reach(&self, cell: u32, point: Vec2) -> bool {
        self.circles[(self.entries[cell as usize] as usize).min(self.circles.len() - 1)].reaches(point)
    }

    /// Visits the circles that reach a point, until `visit` gives true, and gives the one for which it did.
    #[inline]
    pub(crate) fn find(&self, point: Vec2, mut visit: impl FnMut(Id) -> bool) -> Option<Id> {
        if let Some(wide) = self.wide.iter().find(|wide| wide.reaches(point) && visit(wide.id)) {
            return Some(wide.id);
        }
        let cell = self.cell_of(point.x, point.y);
        if !(self.is_occupied(cell) & self.may_reach(cell, point)) {
            return None;
        }
        let mut test = |circle: u32| {
            let circle = &self.circles[circle as usize];
            (circle.reaches(point) && visit(circle.id)).then_some(circle.id)
        };
        let mut entry = self.entries[cell as usize];
        while entry & LINK != 0 {
            let link = self.links[(entry ^ LINK) as usize];
            if let found @ Some(_) = test(link.circle) {
                return found;
            }
            entry = link.rest;
        }
        test(entry)
    }
}
