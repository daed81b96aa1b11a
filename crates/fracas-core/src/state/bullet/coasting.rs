//! The columns in which bullets that fly straight move in bulk.

use super::Bullet;
use crate::base::{Id, Lanes, Store, Time, advance, push_tightly};
use crate::space::PointGrid;
use crate::state::flight::{Flight, summable};
use branches::prefetch_read_data;
use glam::Vec2;
use std::borrow::Cow;

/// In `left`: the bullet's own record is up to date, and the columns say nothing.
const HANDED_BACK: i32 = -1;

pub(crate) const MOST_TICKS: i32 = 1 << 20;

const RUN: usize = 256;

#[derive(Clone, Default)]
pub(crate) struct Coasting {
    /// The x and y of its position, of its move in a tick, and of its residue.
    columns: [Vec<f32>; 6],
    /// Ticks for which no wall, edge or expiry can come. The record's age and distance are those at the end of them.
    left: Vec<i32>,
    reach: f32,
    step: Time,
    /// Rows that have had their turn in this tick, but are advanced later, all in one run.
    owed: std::ops::Range<usize>,
    /// How many have been handed back, ever.
    taken_back: u64,
}

impl Lanes<Bullet> for Coasting {
    #[inline]
    fn push(&mut self) {
        for column in self.columns.iter_mut() {
            push_tightly(column, 0.0);
        }
        push_tightly(&mut self.left, HANDED_BACK);
    }

    #[inline]
    fn hand_back(&mut self, index: usize, bullet: &mut Bullet) {
        if self.left[index] != HANDED_BACK {
            self.update(index, &mut bullet.flight);
            self.left[index] = HANDED_BACK;
            self.taken_back += 1;
        }
    }

    fn current(&self, index: usize, bullet: &Bullet) -> Option<Bullet> {
        let mut copy = (self.left[index] != HANDED_BACK).then(|| bullet.clone())?;
        self.update(index, &mut copy.flight);
        Some(copy)
    }

    /// A hole coasts for ever, nowhere.
    fn vacate(&mut self, index: usize) {
        self.columns[0][index] = f32::NAN;
        self.left[index] = i32::MAX;
    }

    fn close_up(&mut self, kept: impl Iterator<Item = usize>) {
        let rows = self.left.len();
        let mut columns = self.columns.each_mut().map(|column| &mut column[..rows]);
        let mut count = 0;
        for index in kept {
            for column in &mut columns {
                column[count] = column[index];
            }
            self.left[count] = self.left[index];
            count += 1;
        }
        for column in self.columns.iter_mut() {
            column.truncate(count);
        }
        self.left.truncate(count);
    }
}

impl Coasting {
    #[inline]
    fn update(&self, index: usize, flight: &mut Flight) {
        let left = self.left[index] - i32::from(self.owed.contains(&index));
        (flight.position, flight.residue) = self.place(index);
        flight.travelled -= summable(self.pair(2, index).length().into()) * f64::from(left);
        flight.elapsed -= Time(self.step.0 * i64::from(left));
    }

    #[inline]
    fn pair(&self, first: usize, index: usize) -> Vec2 {
        Vec2::new(self.columns[first][index], self.columns[first + 1][index])
    }

    /// Its position and its residue.
    #[inline]
    fn place(&self, index: usize) -> (Vec2, Vec2) {
        let position = self.pair(0, index);
        let residue = self.pair(4, index);
        if self.owed.contains(&index) { advance(position, residue, self.pair(2, index)) } else { (position, residue) }
    }

    /// Sifting has brought the other columns into the cache.
    #[inline]
    pub(crate) fn prefetch_residue(&self, index: usize) {
        for column in &self.columns[4..] {
            prefetch_read_data::<_, 0>(column.as_ptr().wrapping_add(index));
        }
    }

    #[inline]
    pub(crate) fn middle(&self, index: usize) -> Vec2 {
        self.pair(0, index) + self.pair(2, index) * 0.5
    }

    /// Its own function, so that `scripts/check-vectorised` can find it.
    #[inline(never)]
    pub(crate) fn advance(&mut self) {
        let range = self.owed.clone();
        self.owed.start = range.end;
        let [x, y, dx, dy, residue_x, residue_y] = self.columns.each_mut().map(|column| &mut column[range.clone()]);
        for (positions, offsets, residues) in [(x, dx, residue_x), (y, dy, residue_y)] {
            for ((position, offset), residue) in positions.iter_mut().zip(offsets).zip(residues) {
                (*position, *residue) = advance(*position, *residue, *offset);
            }
        }
        for left in self.left[range].iter_mut() {
            *left -= i32::from(*left != HANDED_BACK);
        }
    }

    /// Adds those of a batch that need a closer look to `suspects`. Each pass keeps a few for the next, without a branch.
    #[inline(never)]
    pub(crate) fn sift(&self, batch: std::ops::Range<usize>, point_grid: &PointGrid, suspects: &mut Vec<Suspect>) {
        let mut xs = [0.0; RUN];
        let mut ys = [0.0; RUN];
        let mut cells = [0; RUN];
        let mut found = [0u8; RUN];
        let mut close = [0u8; RUN];
        let passing = if point_grid.has_wide() { MOST_TICKS } else { 0 };
        for start in batch.clone().step_by(RUN) {
            let length = (batch.end - start).min(RUN);
            let [x, y, dx, dy, ..] = self.columns.each_ref().map(|column| &column[start..][..length]);
            let left = &self.left[start..][..length];
            for index in 0..length {
                xs[index] = x[index] + dx[index] * 0.5;
                ys[index] = y[index] + dy[index] * 0.5;
                cells[index] = if left[index] <= passing {
                    point_grid.passing_cell()
                } else {
                    point_grid.cell_of(xs[index], ys[index])
                };
            }
            // Eight are taken at a time, so the last few are filled up with a cell that is never occupied.
            cells[length..length.next_multiple_of(8)].fill(point_grid.empty_cell());
            let mut count = 0;
            for (group, cells) in cells.as_chunks::<8>().0[..length.div_ceil(8)].iter().enumerate() {
                for (index, &cell) in cells.iter().enumerate() {
                    found[count % RUN] = (group * 8 + index) as u8;
                    count += usize::from(point_grid.is_occupied(cell));
                }
            }
            let mut kept = 0;
            for index in found[..count].iter().map(|&index| usize::from(index)) {
                close[kept % RUN] = index as u8;
                kept += usize::from(point_grid.may_reach(cells[index], Vec2::new(xs[index], ys[index])));
            }
            for index in close[..kept].iter().map(|&index| usize::from(index)) {
                let near =
                    (left[index] >= 0).then(|| point_grid.find(Vec2::new(xs[index], ys[index]), |_| true)).flatten();
                if near.is_some() || left[index] <= 0 {
                    suspects.push(Suspect { index: start + index, near });
                }
            }
        }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.owed = 0..0;
    }

    /// The rows before this one have had their turn.
    #[inline]
    pub(crate) fn owe_up_to(&mut self, index: usize) {
        self.owed.end = index;
    }

    #[inline]
    pub(crate) fn is_coasting(&self, index: usize) -> bool {
        self.left[index] > 0
    }

    #[inline]
    pub(crate) fn reach(&self) -> f32 {
        self.reach
    }

    #[inline]
    pub(crate) fn taken_back(&self) -> u64 {
        self.taken_back
    }
}

/// A bullet that cannot simply coast on.
pub(crate) struct Suspect {
    pub(crate) index: usize,
    /// Something that it is likely to touch.
    pub(crate) near: Option<Id>,
}

impl Store<Bullet, Coasting> {
    pub(crate) fn flight<'a>(&self, bullet: &'a Bullet) -> Cow<'a, Flight> {
        let index = self.index_of(bullet);
        let mut flight = Cow::Borrowed(&bullet.flight);
        if self.lanes.left[index] != HANDED_BACK {
            self.lanes.update(index, flight.to_mut());
        }
        flight
    }

    pub(crate) fn position(&self, bullet: &Bullet) -> Vec2 {
        let index = self.index_of(bullet);
        if self.lanes.left[index] == HANDED_BACK { bullet.flight.position } else { self.lanes.place(index).0 }
    }

    /// Enters a bullet in the columns, to move by `offset` in each of the next `ticks`. Its record gets the age and the
    /// distance that it will have after them.
    #[inline]
    pub(crate) fn let_coast(&mut self, index: usize, offset: Vec2, reach: f32, ticks: i32, step: Time) -> Option<()> {
        let flight = &mut self.at_mut(index)?.flight;
        flight.elapsed += Time(step.0 * i64::from(ticks));
        flight.travelled = summable(flight.travelled) + summable(offset.length().into()) * f64::from(ticks);
        let row = [flight.position.x, flight.position.y, offset.x, offset.y, flight.residue.x, flight.residue.y];
        for (column, value) in self.lanes.columns.iter_mut().zip(row) {
            column[index] = value;
        }
        self.lanes.left[index] = ticks;
        self.lanes.reach = self.lanes.reach.max(reach);
        self.lanes.step = step;
        Some(())
    }
}
