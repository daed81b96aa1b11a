//! Tells, without a branch, which of many points may be near any of some circles.

use super::grid::SLACK;
use glam::Vec2;

const CROWDED: u16 = 1;
/// A circle wider than this many cells makes the sieve pass everything.
const WIDEST: u32 = 64;
/// Adding it to a coordinate within the limits leaves the nearest whole number in the low bits.
const ROUNDER: f32 = (3 << 22) as f32;

/// Cells are a metre square, and wrap round.
#[derive(Default)]
pub(crate) struct Sieve {
    /// Cells along each side are `1 << bits`.
    bits: u32,
    /// The one circle that reaches into each.
    cells: Vec<u16>,
    /// Each is its centre and the square of its reach. The first reaches nothing, and the second everything.
    circles: Vec<[f32; 3]>,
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

impl Sieve {
    /// Each circle is grown by `margin`.
    pub(crate) fn build(&mut self, count: usize, margin: f32, circles: impl Iterator<Item = (Vec2, f32)>) {
        self.bits = ((count * 16).max(256).ilog2() / 2 + 1).min(10);
        self.cells.clear();
        self.cells.resize(1 << (2 * self.bits), 0);
        self.circles.clear();
        self.circles.extend([[0.0, 0.0, -1.0], [0.0, 0.0, f32::INFINITY]]);
        for (center, radius) in circles {
            let (reach, own) =
                ((radius + margin) * 1.0001 + 2.0 * SLACK, self.circles.len().try_into().unwrap_or(CROWDED));
            if reach * 2.0 > WIDEST as f32 {
                return self.cells.fill(CROWDED);
            }
            self.circles.push([center.x, center.y, reach * reach]);
            for row in line(center.y - reach)..line(center.y + reach) + 1 {
                for column in line(center.x - reach)..line(center.x + reach) + 1 {
                    let cell = &mut self.cells[cell(self.bits, column, row) as usize];
                    *cell = if *cell == 0 { own } else { CROWDED };
                }
            }
        }
    }

    #[inline]
    pub(crate) fn cell_of(&self, x: f32, y: f32) -> u32 {
        cell(self.bits, line(x), line(y))
    }

    #[inline]
    pub(crate) fn circle_in(&self, cell: u32) -> u32 {
        self.cells[cell as usize].into()
    }

    /// False for a point that is NaN.
    #[inline]
    pub(crate) fn reaches(&self, circle: u32, x: f32, y: f32) -> bool {
        let [center_x, center_y, reach] = self.circles[circle as usize];
        (x - center_x) * (x - center_x) + (y - center_y) * (y - center_y) <= reach
    }
}
