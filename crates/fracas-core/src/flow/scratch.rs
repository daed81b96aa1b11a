//! What exists only while a call runs.

use super::Sweep;
use super::agenda::Agenda;
use super::data::SharedTable;
use super::functions::Functions;
use super::heal::PendingHeal;
use super::hit::Hit;
use super::instant::Instant;
use super::skill::Cast;
use super::unit::{EndedImmunity, Shift};
use crate::base::Absorption;
use crate::base::{Error, Id, Kind, Result};
use crate::base::{Name, Strike};
use crate::content::Definitions;
use crate::state::{BuffRequest, Offer, Rank, Suspect};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

/// A bullet or an area has touched a unit.
pub(super) struct Touched {
    pub(super) by: Id,
    pub(super) unit: Id,
    pub(super) place: Option<glam::Vec3>,
    pub(super) part: Option<Name>,
}

/// Things that exist only while a call runs, and so are never in a snapshot.
#[derive(Default)]
pub(crate) struct Scratch {
    #[allow(clippy::vec_box, reason = "a hit is large, and moves between lists")]
    pub(super) hits: Vec<Box<Hit>>,
    /// What shields have taken off the hit that is being resolved.
    pub(super) absorbed: Vec<Absorption>,
    pub(super) heal: Option<PendingHeal>,
    pub(super) requests: Vec<BuffRequest>,
    pub(super) casts: Vec<Cast>,
    pub(super) records: Vec<SharedTable>,
    pub(super) stats: Vec<(Id, usize)>,
    pub(super) instant: Instant,
    pub(super) due_timelines: Agenda<Id>,
    pub(super) due_buffs: Agenda<Rank>,
    /// Areas and units whose time comes before the end of the tick.
    pub(super) due_early: Agenda<Id>,
    /// Units whose controller has a period.
    pub(super) due_thoughts: Agenda<Id>,
    /// Buffs whose time is up at this instant.
    pub(super) expiring: Vec<Rank>,
    /// Timelines that have run to their end at this instant, and still hold what they own.
    pub(super) ended_timelines: Vec<Id>,
    /// Buffs that were made in this tick and are already over. They end in the next.
    pub(super) brief_buffs: Vec<Id>,
    pub(super) ended_immunities: Vec<EndedImmunity>,
    /// What has lost its last owner, waiting its turn: a long chain of owners would overflow the stack if each ended the next.
    pub(super) lapsing: Option<VecDeque<Id>>,
    /// The unit whose controller is running.
    pub(super) thinker: Option<Id>,
    /// The team of the player whose bot is running.
    pub(crate) bot_team: Option<i32>,
    /// The touch whose hook is running.
    pub(super) touch: Option<Touched>,
    /// The kinds of blow that were last reported, newest first.
    pub(super) strikes: VecDeque<Arc<Strike>>,
    /// What the host has said of the first leg of each bullet in this tick, by id.
    pub(super) foreseen: Vec<Sweep>,
    /// The presses that the thinker sees late.
    pub(super) offer: Option<Offer>,
    /// What moving maxima have done to resources since the outermost request began, by unit and resource.
    pub(super) shifts: BTreeMap<(Id, usize), Shift>,
    /// How fast crowded units step aside, by index. It is empty between phases, and kept for its room.
    pub(super) nudges: Vec<(usize, glam::Vec2)>,
    /// The bullets of a batch that need a closer look. It is kept for its room.
    pub(super) suspects: Vec<Suspect>,
    /// What may be in one bullet's way. It is kept for its room.
    pub(super) in_way: Vec<Id>,
    /// Spare handles for `with_content`.
    pub(super) contents: Vec<Arc<Definitions>>,
    /// Spare handles for `invoke`.
    pub(super) functions: Vec<Arc<Functions>>,
    pub(super) imaginings: u32,
    made: u64,
}

impl Scratch {
    pub(super) fn next_id(&mut self, kind: Kind) -> Id {
        self.made += 1;
        Id::new(kind, self.made, 0)
    }

    pub(crate) fn hit(&self, id: Id) -> Result<&Hit> {
        self.hits.iter().rfind(|hit| hit.id == id).map(Box::as_ref).ok_or_else(|| Error::gone(id))
    }

    pub(crate) fn heal(&self, id: Id) -> Result<&PendingHeal> {
        self.heal.as_ref().filter(|heal| heal.id == id).ok_or_else(|| Error::gone(id))
    }

    pub(crate) fn request(&self, id: Id) -> Result<&BuffRequest> {
        self.requests.iter().rfind(|request| request.id == id).ok_or_else(|| Error::gone(id))
    }
}
