//! What must follow from a change: a buff comes back, an aura takes in a unit. It waits for the hook that made the change,
//! which may not be finished with it, and goes ahead of the queue.

use super::area::{regroup, review_changed};
use super::buff::return_gifts;
use super::instant::backdated;
use super::world::World;
use crate::base::{Id, Time};
use crate::space::{Places, Region};
use std::collections::VecDeque;

/// Follow-ups that keep making others, as two portals that face each other do, go on in the next tick.
const LONGEST_CHAIN: u8 = 8;

pub(crate) enum FollowUp {
    ReturnGifts(Id),
    /// A unit may have come into areas or left them. Unless `from` is empty, it came through those places.
    Regroup {
        unit: Id,
        from: Places,
        /// How far it went up on that way.
        risen: f32,
    },
    /// An area was changed from this range.
    Review(Id, Region),
}

struct Waiting {
    follow_up: FollowUp,
    late: Time,
    chain: u8,
}

#[derive(Default)]
pub(crate) struct FollowUps {
    waiting: VecDeque<Waiting>,
    /// How many follow-ups led to the one that is running.
    chain: u8,
}

impl FollowUps {
    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}

pub(super) fn add_follow_up(world: &mut World, follow_up: FollowUp) {
    let follow_ups = &mut world.queue.follow_ups;
    let is_repeat = match (follow_ups.waiting.back().map(|last| &last.follow_up), &follow_up) {
        (Some(FollowUp::ReturnGifts(last)), FollowUp::ReturnGifts(id))
        | (Some(FollowUp::Review(last, _)), FollowUp::Review(id, _)) => last == id,
        (Some(FollowUp::Regroup { unit: last, .. }), FollowUp::Regroup { unit, from, .. }) => {
            last == unit && from.is_empty()
        }
        _ => false,
    };
    if !is_repeat && follow_ups.chain < LONGEST_CHAIN {
        follow_ups.waiting.push_back(Waiting {
            follow_up,
            late: world.scratch.instant.late,
            chain: follow_ups.chain + 1,
        });
    }
}

pub(super) fn is_owed_gifts(world: &World, unit: Id) -> bool {
    world
        .queue
        .follow_ups
        .waiting
        .iter()
        .any(|waiting| matches!(waiting.follow_up, FollowUp::ReturnGifts(id) if id == unit))
}

pub(super) fn run_follow_ups(world: &mut World) {
    while let Some(Waiting { follow_up, late, chain }) = world.queue.follow_ups.waiting.pop_front() {
        world.queue.follow_ups.chain = chain;
        backdated(world, late, |world| match follow_up {
            FollowUp::ReturnGifts(unit) => return_gifts(world, unit),
            FollowUp::Regroup { unit, from, risen } => regroup(world, unit, &from, risen),
            FollowUp::Review(area, before) => review_changed(world, area, before),
        });
    }
    world.queue.follow_ups.chain = 0;
}
