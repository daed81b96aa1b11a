//! The request for a forced move.

use crate::base::{Name, Time};
use crate::schema::{Length, Position, record};
use glam::Vec3;

record! {
    /// A forced move. It covers exactly its distance, walls permitting, whatever the unit's controls.
    pub(crate) struct ForceFields as "Force" {
        /// Any word. `"teleport"` skips what lies between, and does nothing if the unit cannot stand at the end. Immunity to `"forces"` stops all but `"dash"` and `"teleport"`.
        kind: Name = "dash",
        /// Which way. By default the unit's facing.
        direction: Option<Vec3>,
        /// Go toward this point instead, and no further than it.
        point: Option<Position>,
        /// How far. It may be left out when there is a `point`.
        distance: Option<Length>,
        /// Seconds it takes. At 0 it happens at once.
        duration: Time = 0,
    }
    builder Force;
}
