//! A uniform grid of circles that wraps round, so that its size depends on their number and not on the world's.

use crate::base::Id;
use glam::{IVec2, Vec2};
use smallvec::SmallVec;

/// A circle wider than this many cells is tested by every query instead.
const WIDEST: i32 = 16;

const NONE: u32 = u32::MAX;

/// Covers rounding, so that the grid never hides what an exact test would find.
pub(super) const SLACK: f32 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Disc {
    id: Id,
    center: Vec2,
    radius: f32,
}

impl Disc {
    #[inline]
    fn reaches(&self, center: Vec2, radius: f32) -> bool {
        let reach = (self.radius + radius) * 1.0001 + SLACK;
        self.center.distance_squared(center) <= reach * reach
    }
}

/// A circle's entry in one cell.
pub(crate) struct CellLink {
    circle: Disc,
    next: u32,
    /// Whether the cell is in the circle's first column, and in its first row. A query meets it in the first cell they share.
    is_first: (bool, bool),
}

/// `CELL` is the side of a cell, in metres.
#[derive(Default)]
pub(crate) struct Grid<const CELL: u32 = 2> {
    is_valid: bool,
    /// With shortcuts off it is filled anew for each query, and gives everything.
    pub(super) is_plain: bool,
    /// Cells along each side are `1 << bits`.
    bits: u32,
    heads: Vec<u32>,
    links: Vec<CellLink>,
    wide: Vec<Disc>,
    /// How many more may be added before a rebuild pays.
    room: usize,
    /// How often it has been told of a change.
    pub(super) changes: u64,
}

#[inline]
fn cells<const CELL: u32>(center: Vec2, radius: f32) -> (IVec2, IVec2) {
    // The bias makes truncation act as `floor`, which is a library call on baseline x86-64.
    let cell = |at: f32| ((f64::from(at.clamp(-4e6, 4e6)) * (1.0 / f64::from(CELL))) + 4e6) as i32;
    let low = center - (radius + SLACK);
    let high = center + (radius + SLACK);
    (IVec2::new(cell(low.x), cell(low.y)), IVec2::new(cell(high.x), cell(high.y)))
}

impl<const CELL: u32> Grid<CELL> {
    pub(crate) fn invalidate(&mut self) {
        self.is_valid = false;
        self.changes += 1;
    }

    #[inline]
    pub(crate) fn or_build<I: Iterator<Item = (Id, Vec2, f32)>>(
        &mut self,
        count: usize,
        circles: impl FnOnce() -> I,
    ) -> &Self {
        if !self.is_valid {
            self.build(count, circles());
        }
        self
    }

    #[cold]
    fn build(&mut self, count: usize, circles: impl Iterator<Item = (Id, Vec2, f32)>) {
        self.bits = ((count * 4).max(64).ilog2() / 2 + 1).min(10);
        self.heads.clear();
        self.heads.resize(1 << (2 * self.bits), NONE);
        self.links.clear();
        self.wide.clear();
        for (id, center, radius) in circles {
            self.insert(Disc { id, center, radius: if self.is_plain { f32::INFINITY } else { radius } });
        }
        self.is_valid = !self.is_plain;
        self.room = count + 16;
    }

    /// Its old entry, if it has one, stays until the next rebuild.
    #[inline]
    pub(crate) fn add(&mut self, id: Id, center: Vec2, radius: f32) {
        self.changes += 1;
        self.is_valid &= self.room > 0;
        if self.is_valid {
            self.room -= 1;
            self.insert(Disc { id, center, radius });
        }
    }

    #[inline]
    fn slot(&self, x: i32, y: i32) -> usize {
        let mask = (1 << self.bits) - 1;
        ((y & mask) << self.bits | (x & mask)) as usize
    }

    fn insert(&mut self, circle: Disc) {
        let (low, high) = cells::<CELL>(circle.center, circle.radius);
        if (high - low).max_element() >= WIDEST {
            return self.wide.push(circle);
        }
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let slot = self.slot(x, y);
                self.links.push(CellLink { circle, next: self.heads[slot], is_first: (x == low.x, y == low.y) });
                self.heads[slot] = self.links.len() as u32 - 1;
            }
        }
    }

    /// Visits the circles that reach this one, some more than once, until `visit` gives true.
    #[inline]
    pub(crate) fn any(&self, center: Vec2, radius: f32, mut visit: impl FnMut(Id) -> bool) -> bool {
        let mut test = |circle: &Disc| circle.reaches(center, radius) && visit(circle.id);
        if self.wide.iter().any(&mut test) {
            return true;
        }
        let (low, high) = cells::<CELL>(center, radius);
        let span = (high - low + 1).as_i64vec2();
        if span.x * span.y > self.links.len() as i64 {
            return self.links.iter().any(|link| link.is_first == (true, true) && test(&link.circle));
        }
        for y in low.y..high.y + 1 {
            for x in low.x..high.x + 1 {
                let mut next = self.heads[self.slot(x, y)];
                while let Some(link) = self.links.get(next as usize) {
                    if (link.is_first.0 | (x == low.x)) & (link.is_first.1 | (y == low.y)) && test(&link.circle) {
                        return true;
                    }
                    next = link.next;
                }
            }
        }
        false
    }

    #[inline]
    pub(crate) fn for_each(&self, center: Vec2, radius: f32, mut visit: impl FnMut(Id)) {
        self.any(center, radius, |id| {
            visit(id);
            false
        });
    }

    /// Oldest first, so that the result does not depend on when the grid was built.
    pub(crate) fn near(&self, center: Vec2, radius: f32) -> IdList {
        let mut found = IdList::new();
        self.for_each(center, radius, |id| found.push(id));
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// A list of ids that is short enough, as most are, to need no allocation.
pub(crate) type IdList = SmallVec<[Id; 16]>;
