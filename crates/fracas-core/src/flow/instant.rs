//! Where a tick has got to. What falls due inside one happens at its own instant, and what it starts is timed from there.

use super::world::World;
use crate::base::Time;
use crate::state::Unit;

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
    pub(super) phase: Phase,
    /// How long before the world's time it is.
    pub(super) late: Time,
}

/// What a unit's own clock shows at this instant.
#[inline]
pub(crate) fn own_time(world: &World, unit: &Unit) -> Time {
    unit.clock_before(world.state.time(), world.scratch.instant.late)
}

/// How long before the world's time it is, at the least. What is due by then is due at this instant.
#[inline]
pub(super) fn least_late(world: &World) -> Time {
    (world.scratch.instant.late - Time::INSTANT).max(Time::ZERO)
}

/// The latest time on a unit's clock that counts as this instant.
pub(super) fn horizon_of(world: &World, unit: &Unit) -> Time {
    unit.clock_before(world.state.time(), least_late(world))
}

/// Does `work` at the instant that is `late` before the world's time.
#[inline]
pub(super) fn backdated<T>(world: &mut World, late: Time, work: impl FnOnce(&mut World) -> T) -> T {
    let outer = std::mem::replace(&mut world.scratch.instant.late, late);
    let result = work(world);
    world.scratch.instant.late = outer;
    result
}

/// Whether areas are still to have their turn in a tick that is running.
pub(super) fn is_mid_tick(world: &World) -> bool {
    !matches!(world.scratch.instant.phase, Phase::BetweenTicks | Phase::Over)
}
