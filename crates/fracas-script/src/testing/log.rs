//! The events of a test.

use fracas_core::{Error, Event, EventKind, Result, Table};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

const MOST_OF_A_KIND: usize = 200_000;
const SHOWN: usize = 20;

#[derive(Default)]
pub(super) struct Log {
    /// Those of each kind, up to the most that are kept.
    kept: Vec<Event>,
    counts: FxHashMap<&'static str, usize>,
    /// The newest, whether they were kept or not.
    last: VecDeque<Event>,
}

impl Log {
    pub(super) fn extend(&mut self, events: impl Iterator<Item = Event>) {
        for event in events {
            let count = self.counts.entry(event.kind.name()).or_default();
            *count += 1;
            if *count <= MOST_OF_A_KIND {
                self.kept.push(event.clone());
            }
            if self.last.len() == SHOWN {
                self.last.pop_front();
            }
            self.last.push_back(event);
        }
    }

    /// All of them, or an error: a list that had lost some would pass or fail a test wrongly.
    pub(super) fn tables(&self, kind: Option<&str>) -> Result<Vec<Table>> {
        let is_wanted = |other: EventKind| kind.is_none_or(|kind| kind == other.name());
        let is_cut = |kind: &EventKind| self.counts.get(kind.name()).is_some_and(|count| *count > MOST_OF_A_KIND);
        if let Some(cut) = EventKind::ALL.iter().find(|kind| is_wanted(**kind) && is_cut(kind)) {
            let message =
                format!("there have been more than {MOST_OF_A_KIND} `{}` events, too many to list", cut.name());
            return Err(Error::new(message).with_help("ask for another kind, or count them in a hook"));
        }
        Ok(self.kept.iter().filter(|event| is_wanted(event.kind)).map(Event::to_table).collect())
    }

    pub(super) fn into_last(self) -> Vec<Event> {
        self.last.into()
    }
}
