//! Where a tick has got to. What falls due inside one happens at its own instant, and what it starts is timed from there.

use crate::World;
use crate::time::Time;
use crate::unit::Unit;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    #[default]
    BetweenTicks,
    Orders,
    /// All that has a time of its own, in order of time.
    Due,
    /// Units have begun to move.
    Motion,
    /// Every area has had its turn.
    Over,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Instant {
    pub(crate) phase: Phase,
    /// How long before the world's time it is.
    pub(crate) late: Time,
}

impl World {
    /// What a unit's own clock shows at this instant.
    #[inline]
    pub(crate) fn own_time(&self, unit: &Unit) -> Time {
        unit.clock_before(self.state.time, self.passing.instant.late)
    }

    /// How long before the world's time it is, at the least. What is due by then is due at this instant.
    #[inline]
    pub(crate) fn least_late(&self) -> Time {
        (self.passing.instant.late - Time::INSTANT).max(Time::ZERO)
    }

    /// The latest time on a unit's clock that counts as this instant.
    pub(crate) fn horizon_of(&self, unit: &Unit) -> Time {
        unit.clock_before(self.state.time, self.least_late())
    }

    /// How long ago it was that a clock which runs at `rate` showed `behind` less than it does at the world's time.
    #[inline]
    pub(crate) fn lateness(&self, behind: Time, rate: f64) -> Time {
        if behind <= Time::ZERO || rate == 0.0 {
            return Time::ZERO;
        }
        // Nothing is left waiting for longer, unless its model was changed under it.
        behind.scaled(1.0 / rate).min(self.content.game.step.scaled(3.0))
    }

    /// Does `work` at the instant that is `late` before the world's time.
    #[inline]
    pub(crate) fn backdated<T>(&mut self, late: Time, work: impl FnOnce(&mut World) -> T) -> T {
        let outer = std::mem::replace(&mut self.passing.instant.late, late);
        let result = work(self);
        self.passing.instant.late = outer;
        result
    }

    /// Whether areas are still to have their turn in a tick that is running.
    pub(crate) fn is_mid_tick(&self) -> bool {
        !matches!(self.passing.instant.phase, Phase::BetweenTicks | Phase::Over)
    }
}
