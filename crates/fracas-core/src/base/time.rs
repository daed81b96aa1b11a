//! Exact time.

use std::ops::{Add, AddAssign, Sub, SubAssign};

/// Divides by 30, 50, 60 and 1000, so common steps and periods are exact and never drift.
pub(crate) const UNITS_PER_SECOND: i64 = 705_600_000;

/// A length of time or a moment, in exact units. Content writes it in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub(crate) i64);

impl Time {
    pub(crate) const ZERO: Time = Time(0);
    pub(crate) const SECOND: Time = Time(UNITS_PER_SECOND);
    pub(crate) const NEVER: Time = Time(i64::MAX);
    /// Times within this, a microsecond, are one instant. Clocks that run at different rates round differently.
    pub(crate) const INSTANT: Time = Time(UNITS_PER_SECOND / 1_000_000);
    /// What is shorter than this, a millisecond, does not end in the tick that starts it, or it could restart without end.
    pub(crate) const BRIEF: Time = Time(UNITS_PER_SECOND / 1_000);

    #[inline]
    pub(crate) fn from_seconds(seconds: f64) -> Time {
        Time(libm::round(seconds * UNITS_PER_SECOND as f64) as i64)
    }

    pub(crate) fn seconds(self) -> f64 {
        self.0 as f64 / UNITS_PER_SECOND as f64
    }

    /// `None` for a time that never comes.
    pub(crate) fn finite_seconds(self) -> Option<f64> {
        (self != Time::NEVER).then(|| self.seconds())
    }

    #[inline]
    pub(crate) fn scaled(self, factor: f64) -> Time {
        if factor == 1.0 { self } else { Time(libm::round(self.0 as f64 * factor) as i64) }
    }
}

impl Add for Time {
    type Output = Time;
    fn add(self, other: Time) -> Time {
        if self == Time::NEVER || other == Time::NEVER { Time::NEVER } else { Time(self.0.saturating_add(other.0)) }
    }
}

impl Sub for Time {
    type Output = Time;
    fn sub(self, other: Time) -> Time {
        if self == Time::NEVER { self } else { Time(self.0.saturating_sub(other.0)) }
    }
}

impl AddAssign for Time {
    fn add_assign(&mut self, other: Time) {
        *self = *self + other;
    }
}

impl SubAssign for Time {
    fn sub_assign(&mut self, other: Time) {
        *self = *self - other;
    }
}
