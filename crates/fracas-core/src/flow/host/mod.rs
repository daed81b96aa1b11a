//! What the world asks of its host, and what it notes of the host's doings.

mod desk;
mod journal;
mod question;
mod scene;
mod sight;
mod watch;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

pub(crate) use desk::{Answerer, Desk, Reply, report_bad_answers};
pub(crate) use journal::{
    Deed, Entry, Journal, JournalMark, close_deed, is_noting, note_deed, note_moment, noted, open_deed,
};
pub(crate) use question::{ROUTE, STAND, ask_for_footing, ask_for_route, ask_question};
pub use scene::{Move, Need, Sweep};
pub(crate) use scene::{ask_for_moves, ask_for_sweeps, first_wall, is_walled, reach_out};
pub(crate) use sight::{is_line_clear, look_around};
pub(crate) use watch::{Watched, report_changes, watch_unit};

use crate::base::Id;

/// Which of the engine's own questions the host answers. Each is a bit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Needs(pub(crate) u8);

impl Needs {
    // These are in replays.
    pub(crate) const WALLS: u8 = 1;
    pub(crate) const SIGHT: u8 = 2;
    pub(crate) const GROUND: u8 = 4;
    pub(crate) const MOVES: u8 = 8;
    pub(crate) const STAND: u8 = 16;
    pub(crate) const ROUTE: u8 = 32;

    #[inline]
    pub(crate) fn any_of(self, bits: u8) -> bool {
        self.0 & bits != 0
    }
}

/// None of this is part of the state.
#[derive(Default)]
pub(crate) struct Host {
    pub(crate) needs: Needs,
    /// Behind a lock, so that reads through `&World` can ask too. A copy of the world that answers one shares it.
    pub(crate) desk: Option<Arc<Mutex<Desk>>>,
    pub(crate) journal: Option<Box<Journal>>,
    pub(crate) watched: BTreeMap<Id, Watched>,
}
