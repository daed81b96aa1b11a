//! Bullets that fly straight with nothing near them, as most do on most ticks. They move in bulk, in columns.
//!
//! Whether a bullet coasts depends on indexes that are no part of the state, so this must give the very bits that
//! `travel` would, and in the same order as hooks see it.

use super::Bullet;
use crate::area::Area;
use crate::flight::{AtWall, Flight, Path, summable};
use crate::rounding::advance;
use crate::space::Sieve;
use crate::store::{AHEAD, Lanes, Store, push_tightly};
use crate::time::Time;
use crate::unit::Unit;
use crate::{Content, Id, World};
use glam::Vec2;
use std::borrow::Cow;
use std::ops::Range;

/// In `left`: the bullet's own record is up to date, and the columns say nothing.
const HANDED_BACK: i32 = -1;
/// Every coasting bullet is tested as if it reached as far as the furthest, so one that reaches further does not coast.
const FURTHEST_REACH: f32 = 1.0;
/// Beyond this many metres, sums of lengths would soon round.
const LONGEST_WAY: f64 = 1e7;
const MOST_TICKS: i32 = 1 << 20;
const MOST_TICKS_ON_A_MAP: i32 = 32;
const FEWEST_FOR_A_SIEVE: usize = 128;
const BATCH: usize = 4096;
/// Small, since a hook that changes the world has the rest of its batch looked at again.
const BATCH_WITHOUT_SIEVE: usize = 16;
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
    owed: Range<usize>,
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
            self.taken_back = self.taken_back + 1;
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
        let mut count = 0;
        for index in kept {
            for column in self.columns.iter_mut() {
                column[count] = column[index];
            }
            self.left[count] = self.left[index];
            count = count + 1;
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

    #[inline]
    fn middle(&self, index: usize) -> Vec2 {
        self.pair(0, index) + self.pair(2, index) * 0.5
    }

    /// Its own function, so that `scripts/check-vectorised` can find it.
    #[inline(never)]
    fn advance(&mut self) {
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
    fn sift(&self, batch: Range<usize>, sieve: &Sieve, suspects: &mut Vec<Suspect>) {
        let mut xs = [0.0; RUN];
        let mut ys = [0.0; RUN];
        let mut cells = [0; RUN];
        let mut found = [0u8; RUN];
        let mut close = [0u8; RUN];
        let passing = if sieve.has_wide() { MOST_TICKS } else { 0 };
        for start in batch.clone().step_by(RUN) {
            let length = (batch.end - start).min(RUN);
            let [x, y, dx, dy, ..] = self.columns.each_ref().map(|column| &column[start..][..length]);
            let left = &self.left[start..][..length];
            for index in 0..length {
                xs[index] = x[index] + dx[index] * 0.5;
                ys[index] = y[index] + dy[index] * 0.5;
                cells[index] =
                    if left[index] <= passing { sieve.passing_cell() } else { sieve.cell_of(xs[index], ys[index]) };
            }
            let mut count = 0;
            for (index, &cell) in cells[..length].iter().enumerate() {
                found[count % RUN] = index as u8;
                count += usize::from(sieve.is_occupied(cell));
            }
            let mut kept = 0;
            for index in found[..count].iter().map(|&index| usize::from(index)) {
                close[kept % RUN] = index as u8;
                kept += usize::from(sieve.may_reach(cells[index], Vec2::new(xs[index], ys[index])));
            }
            for index in close[..kept].iter().map(|&index| usize::from(index)) {
                let near = (left[index] >= 0).then(|| sieve.find(Vec2::new(xs[index], ys[index]), |_| true)).flatten();
                if near.is_some() || left[index] <= 0 {
                    suspects.push(Suspect { index: start + index, near });
                }
            }
        }
    }
}

/// A bullet that cannot simply coast on.
pub(crate) struct Suspect {
    index: usize,
    /// Something that it is likely to touch.
    near: Option<Id>,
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
}

impl World {
    pub(crate) fn move_bullets(&mut self) {
        self.with_content(World::move_all_bullets);
        self.state.head_starts.retain(|(id, _)| self.state.bullets.is_new(*id));
    }

    fn move_all_bullets(&mut self, content: &Content) {
        if !self.takes_shortcuts {
            self.indexes.sieve.discard();
            return self.state.bullets.indices().for_each(|index| _ = self.travel(index, content));
        }
        self.build_sieve();
        // Bullets that hooks fire meanwhile come after these, and do not move yet.
        let end = self.state.bullets.indices().end;
        let mut suspects = std::mem::take(&mut self.passing.suspects);
        let mut looked_at = 0;
        self.state.bullets.lanes.owed = 0..0;
        while looked_at < end {
            let changes = self.indexes.changes();
            looked_at = self.find_suspects(looked_at..end, &mut suspects);
            for suspect in suspects.iter().take(AHEAD) {
                self.prefetch_for(suspect);
            }
            for (turn, &Suspect { index, .. }) in suspects.iter().enumerate() {
                for later in suspects.get(turn + AHEAD) {
                    self.prefetch_for(later);
                }
                self.coast_up_to(index);
                if self.start_coasting(index).is_some() {
                    continue;
                }
                let taken = self.state.bullets.lanes.taken_back;
                self.travel(index, content);
                // A hook may have put something in the way of the rest, or written to one of them.
                if self.indexes.changes() != changes || self.state.bullets.lanes.taken_back != taken {
                    looked_at = index + 1;
                    break;
                }
            }
            suspects.clear();
            self.coast_up_to(looked_at);
            self.state.bullets.lanes.advance();
        }
        self.passing.suspects = suspects;
    }

    #[inline]
    fn prefetch_for(&self, suspect: &Suspect) {
        self.state.bullets.prefetch_at(suspect.index);
        for unit in suspect.near {
            self.prefetch_body(unit);
        }
    }

    /// Lists the suspects at the start of `range`, and gives how far it has looked.
    fn find_suspects(&mut self, range: Range<usize>, suspects: &mut Vec<Suspect>) -> usize {
        let sieve = self.indexes.sieve_for(0.0);
        let reach = self.state.bullets.lanes.reach;
        let end = range.end.min(range.start + if sieve.is_some() { BATCH } else { BATCH_WITHOUT_SIEVE });
        if let Some(sieve) = sieve {
            self.state.bullets.lanes.sift(range.start..end, sieve, suspects);
            return end;
        }
        for index in range.start..end {
            let middle = self.state.bullets.lanes.middle(index);
            if self.state.bullets.lanes.left[index] <= 0 || !(middle.is_nan() || self.is_clear(middle, reach)) {
                suspects.push(Suspect { index, near: None });
            }
        }
        end
    }

    fn build_sieve(&mut self) {
        let units = &self.state.units;
        let areas = &self.state.areas;
        let bullets = &self.state.bullets;
        if bullets.len() < FEWEST_FOR_A_SIEVE.max(units.len()) {
            return self.indexes.sieve.discard();
        }
        let bodies = units.iter().filter(|unit| unit.is_alive()).map(Unit::bounds);
        let ranges = areas.iter().filter(|area| area.takes_bullets()).map(Area::bounds);
        let changes = self.indexes.changes();
        let count = units.len() + areas.len();
        self.indexes.sieve.build(changes, count, bullets.lanes.reach, ranges.chain(bodies));
    }

    #[inline]
    fn coast_up_to(&mut self, index: usize) {
        self.state.bullets.lanes.owed.end = index;
        self.indexes.bullets.invalidate();
    }

    /// If nothing is in its way, enters a bullet in the columns for this tick and those to come, or moves it once.
    fn start_coasting(&mut self, index: usize) -> Option<()> {
        let step = self.content.game.step;
        self.state.bullets.at_mut(index)?;
        let bullet = self.state.bullets.at(index)?;
        let flight = &bullet.flight;
        let is_plain =
            matches!(bullet.model.path, Path::Straight) && flight.time_scale == 1.0 && bullet.areas().is_empty();
        if !is_plain || bullet.gone || self.state.bullets.is_new(bullet.id) || flight.elapsed + step >= flight.duration
        {
            return None;
        }
        if self.head_start(bullet.id) > Time::ZERO {
            return None;
        }
        let length = flight.speed * self.content.game.step_seconds;
        let offset = flight.direction * length;
        let reach = length * 0.5 + flight.radius;
        let middle = flight.position + offset * 0.5;
        let end = flight.progress().after(offset);
        if !self.state.limits.holds(end.position) || !self.is_clear(middle, reach) {
            return None;
        }
        let bullet = self.state.bullets.at(index)?;
        let ticks = if reach <= FURTHEST_REACH && bullet.flight.travelled < LONGEST_WAY {
            self.free_ticks(bullet, offset)
        } else {
            0
        };
        if ticks == 0 && self.wall_for(bullet, offset).is_some() {
            return None;
        }
        let flight = &mut self.state.bullets.at_mut(index)?.flight;
        flight.elapsed += Time(step.0 * i64::from(ticks.max(1)));
        if ticks <= 1 {
            flight.set_progress(end);
            return Some(());
        }
        flight.travelled = summable(flight.travelled) + summable(offset.length().into()) * f64::from(ticks);
        let row = [flight.position.x, flight.position.y, offset.x, offset.y, flight.residue.x, flight.residue.y];
        let lanes = &mut self.state.bullets.lanes;
        for (column, value) in lanes.columns.iter_mut().zip(row) {
            column[index] = value;
        }
        lanes.left[index] = ticks;
        lanes.reach = lanes.reach.max(reach);
        lanes.step = step;
        Some(())
    }

    /// For how many ticks, this one included, it surely meets no wall, stays in the world and does not expire.
    fn free_ticks(&self, bullet: &Bullet, offset: Vec2) -> i32 {
        let Flight { position, elapsed, duration, height, .. } = bullet.flight;
        let alive = ((duration - elapsed).0 - 1) / self.content.game.step.0;
        // Rounding can at most double a move.
        let inside = (self.state.limits.coordinates as f32 - position.abs().max_element())
            / (2.0 * offset.abs().max_element() + 1e-9);
        let ticks = (alive.min(MOST_TICKS.into()) as i32).min(inside as i32);
        if self.state.map.is_none() || bullet.model.wall == AtWall::Pass {
            return ticks;
        }
        // Wider by more than rounding can take it off its line.
        let radius = bullet.body_radius() + 0.02 + position.abs().max_element() * 1e-5;
        let level = bullet.model.layer.at(height);
        let ticks = if self.can_stand(position, radius, level) { ticks.min(MOST_TICKS_ON_A_MAP) } else { 0 };
        let wall = (ticks > 0).then(|| self.first_wall(position, offset * ticks as f32, radius, level)).flatten();
        wall.map_or(ticks, |wall| (ticks as f32 * wall.time) as i32)
    }
}
