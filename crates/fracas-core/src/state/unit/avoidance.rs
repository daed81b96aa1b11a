//! What a solid walker remembers of the bodies in its way.

use crate::base::Id;
use glam::Vec2;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Avoidance {
    /// The first tick in which it may look for a way round other bodies again.
    pub(crate) next_detour: u64,
    /// For how many ticks in a row it has made little headway along its route.
    pub(crate) held_ticks: u32,
    pub(crate) retreat: Option<Retreat>,
}

/// It steps back to let another walker by.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Retreat {
    pub(crate) direction: Vec2,
    /// The first tick in which it goes on again.
    pub(crate) until: u64,
    /// The walker that it gives way to.
    pub(crate) winner: Id,
}

impl Avoidance {
    pub(crate) fn retreat_in(&self, tick: u64) -> Option<Retreat> {
        self.retreat.filter(|retreat| tick < retreat.until)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.retreat.is_none_or(|retreat| retreat.direction.length() <= 1.001)
    }
}
