//! The request for a cue.

use crate::base::{Name, Table, UnitId};
use crate::schema::{Position, record};
use glam::Vec3;

record! {
    /// Something for the presentation to show or play. It changes nothing in the fight.
    pub(crate) struct CueFields as "Cue" {
        /// The unit that it is tied to.
        unit: Option<UnitId>,
        /// Where. By default at the unit.
        position: Option<Position>,
        /// Which way. It arrives as `data.direction`.
        direction: Option<Vec3>,
        /// A named point on the unit's body. It arrives as `data.point`.
        point: Option<Name>,
        /// Anything else that the presentation needs.
        data: Table,
    }
    builder Cue;
}
