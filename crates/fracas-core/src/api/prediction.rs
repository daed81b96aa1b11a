//! Events under rollback: each is shown once, and then either stands or is taken back.

use crate::base::{Event, Id, Kind};
use crate::flow::World;
use std::collections::BTreeMap;

/// How far an event can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Certainty {
    /// It has happened for the first time. Show it now.
    Predicted,
    /// It was predicted, and no rollback can reach it any more.
    Confirmed,
    /// It was predicted, and a rollback undid it.
    Cancelled,
}

/// News of one event.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prediction {
    /// The same in the two pieces of news of one event, so that a host can find the sound to stop.
    pub ticket: u64,
    /// What is known now.
    pub certainty: Certainty,
    /// The event, as it last happened.
    pub event: Event,
}

/// Sorts a world's events for a host that rolls back, so that no cue is doubled or lost.
///
/// Each event is first [`Predicted`](Certainty::Predicted), and later either confirmed or cancelled. A tick that is played
/// again gives the same event if its kind, name, skill, reason and units are the same: its place and amount may be corrected.
#[derive(Debug, Default)]
pub struct Predictions {
    open: BTreeMap<u64, Vec<(u64, Event)>>,
    news: Vec<Prediction>,
    tickets: u64,
}

fn is_same(a: &Event, b: &Event) -> bool {
    // A bullet's number shifts whenever another turns out to have been fired before it.
    let unit = |event: &Event| Some(event.subject).filter(|id: &Id| id.kind() == Kind::Unit);
    (a.kind, &a.name, &a.skill, a.reason, a.source, a.target, unit(a))
        == (b.kind, &b.name, &b.skill, b.reason, b.source, b.target, unit(b))
}

impl Predictions {
    /// With nothing predicted yet.
    pub fn new() -> Predictions {
        Predictions::default()
    }

    /// Takes the world's events. Call it after every step, those played again included. Requests made before a step
    /// count with that step.
    pub fn observe(&mut self, world: &mut World) {
        let tick = world.tick();
        let mut before = self.open.remove(&tick).unwrap_or_default();
        let mut now = Vec::new();
        for event in world.drain_events() {
            let ticket = match before.iter().position(|(_, other)| is_same(other, &event)) {
                Some(index) => before.remove(index).0,
                None => {
                    self.tickets += 1;
                    self.news.push(Prediction {
                        ticket: self.tickets,
                        certainty: Certainty::Predicted,
                        event: event.clone(),
                    });
                    self.tickets
                }
            };
            now.push((ticket, event));
        }
        self.settle(before, Certainty::Cancelled);
        self.open.insert(tick, now);
    }

    /// Says that no rollback will undo this tick, or any before it.
    pub fn confirm(&mut self, tick: u64) {
        while let Some(entry) = self.open.first_entry().filter(|entry| *entry.key() <= tick) {
            let events = entry.remove();
            self.settle(events, Certainty::Confirmed);
        }
    }

    fn settle(&mut self, events: Vec<(u64, Event)>, certainty: Certainty) {
        self.news.extend(events.into_iter().map(|(ticket, event)| Prediction { ticket, certainty, event }));
    }

    /// Takes the news so far, oldest first.
    pub fn drain(&mut self) -> impl Iterator<Item = Prediction> {
        self.news.drain(..)
    }
}
