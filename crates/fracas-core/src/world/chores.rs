//! What must follow from a change: a buff comes back, an aura takes in a unit. It waits for the hook that made the change,
//! which may not be finished with it, and goes ahead of the queue.

use crate::area::Range;
use crate::space::Places;
use crate::time::Time;
use crate::{Id, World};
use std::collections::VecDeque;

/// Chores that keep making chores, as two portals that face each other do, go on in the next tick.
const LONGEST_CHAIN: u8 = 8;

pub(crate) enum Chore {
    ReturnGifts(Id),
    /// A unit may have come into areas or left them. Unless `from` is empty, it came through those places.
    Regroup {
        unit: Id,
        from: Places,
    },
    /// An area was changed from this range.
    Review(Id, Range),
}

struct Waiting {
    chore: Chore,
    late: Time,
    chain: u8,
}

#[derive(Default)]
pub(crate) struct Chores {
    waiting: VecDeque<Waiting>,
    /// How many chores led to the one that is running.
    chain: u8,
}

impl Chores {
    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}

impl World {
    pub(crate) fn add_chore(&mut self, chore: Chore) {
        let chores = &mut self.queue.chores;
        let is_repeat = match (chores.waiting.back().map(|last| &last.chore), &chore) {
            (Some(Chore::ReturnGifts(last)), Chore::ReturnGifts(id))
            | (Some(Chore::Review(last, _)), Chore::Review(id, _)) => last == id,
            (Some(Chore::Regroup { unit: last, .. }), Chore::Regroup { unit, from }) => last == unit && from.is_empty(),
            _ => false,
        };
        if !is_repeat && chores.chain < LONGEST_CHAIN {
            chores.waiting.push_back(Waiting { chore, late: self.passing.instant.late, chain: chores.chain + 1 });
        }
    }

    pub(crate) fn is_owed_gifts(&self, unit: Id) -> bool {
        self.queue.chores.waiting.iter().any(|waiting| matches!(waiting.chore, Chore::ReturnGifts(id) if id == unit))
    }

    pub(super) fn do_chores(&mut self) {
        while let Some(Waiting { chore, late, chain }) = self.queue.chores.waiting.pop_front() {
            self.queue.chores.chain = chain;
            self.backdated(late, |world| match chore {
                Chore::ReturnGifts(unit) => world.return_gifts(unit),
                Chore::Regroup { unit, from } => world.regroup(unit, &from),
                Chore::Review(area, before) => world.review_changed(area, before),
            });
        }
        self.queue.chores.chain = 0;
    }
}
