//! The one place that says what is only rounding, which never decides a death, a cost or a distance.

use glam::Vec2;

/// Distances closer than this are equal, in metres.
const METRES: f32 = 1e-4;

/// The spatial indexes look further than this, so they never hide what [`slack`] lets in.
const MOST_METRES: f32 = 5e-3;

/// What an amount becomes when it goes from `from` to `to`, within a scale of `most`.
///
/// If it misses a whole number, or `most`, by under a millionth of the change and a ten-billionth of `most`, it lands there.
#[inline]
pub(crate) fn settle(from: f64, to: f64, most: f64) -> f64 {
    let change = (to - from).abs();
    let slack = (change * 1e-6).min(most * 1e-10);
    // A cast, since `round` is a library call on baseline x86-64.
    let whole = (to + 0.5) as i64 as f64;
    if to.abs() <= change * 1e-14 {
        // Amounts so large that every double is whole.
        0.0
    } else if to == whole {
        to
    } else if (to - most).abs() <= slack.min(0.5) {
        most
    } else if (to - whole).abs() <= slack.min(0.5) {
        whole
    } else {
        to
    }
}

/// How far apart two things near `place` may be and still touch. Single precision is coarser far from the origin.
#[inline]
pub(crate) fn slack(place: Vec2) -> f32 {
    (METRES + place.abs().max_element() * 2.0 * f32::EPSILON).min(MOST_METRES)
}

/// A sum of many small moves, as content reads it.
pub(crate) fn metres(sum: f64) -> f64 {
    libm::round(sum * 1e4) / 1e4
}

/// Moves along one axis. Gives where it ends, and what a position cannot hold of the move, which is added to the next.
#[inline(always)]
pub(crate) fn advance<T>(position: T, residue: T, offset: T) -> (T, T)
where
    T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T>,
{
    let wanted = offset + residue;
    let end = position + wanted;
    (end, wanted - (end - position))
}
