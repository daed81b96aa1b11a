//! The journal: all that a host has done to the world and all that it has answered, in order, until a recording takes it.

use std::collections::VecDeque;
use std::sync::{Arc, Weak};

use serde::{Deserialize, Serialize};

use super::Reply;
use crate::base::{Event, Id, Name, Table, Value};
use crate::content::Definitions;
use crate::flow::{Fault, World};
use crate::state::{Input, State};

/// A snapshot holds back what came after it for at most this many seconds, or one that is kept would stall the recording.
const LONGEST_ROLLBACK: u64 = 10;

/// One thing that a host did. The names here are in users' files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    /// From here on it answers these of the engine's questions.
    Needs(u8),
    Step,
    Give(Vec<Input>),
    Set(Id, Name, Value),
    Call(Id, Name, Vec<Value>),
    /// The requests from here to the matching `End` drain the queue once.
    Begin,
    End,
    Import(#[serde(with = "serde_bytes")] Vec<u8>, Table),
    /// With the hash of its question.
    Answer(u64, Reply),
}

pub(crate) enum Entry {
    Deed(Deed),
    Event(Event),
    Fault(Fault),
    /// The end of a tick and of the requests after it, now and then with the state.
    Moment(u64, Option<Box<State>>),
}

/// A place in a journal. While a snapshot holds it, what follows it may yet be undone.
pub(crate) struct JournalMark {
    /// That of the last entry before it.
    stamp: u64,
    tick: u64,
}

pub(crate) struct Journal {
    /// The world may go on under other content.
    pub(crate) content: Arc<Definitions>,
    /// Each has a stamp that no other has had. They rise.
    entries: VecDeque<(u64, Entry)>,
    stamps: u64,
    last_taken: u64,
    marks: std::sync::Mutex<Vec<Weak<JournalMark>>>,
    /// The ticks from one state to the next.
    period: u64,
    /// The sequence of the last event that it has.
    last_event: u64,
    /// How many faults the world held as the open deed began.
    faults_before: usize,
    /// A deed is being done, so those that it leads to are not the host's.
    is_open: bool,
    /// Why nothing more is noted, once that is so.
    pub(crate) ending: Option<&'static str>,
}

impl Journal {
    pub(crate) fn new(world: &World, period: u64) -> Journal {
        let mut journal = Journal {
            entries: VecDeque::new(),
            stamps: 0,
            content: world.content.clone(),
            faults_before: 0,
            last_taken: 0,
            marks: std::sync::Mutex::default(),
            period: period.max(1),
            last_event: world.state.events_made,
            is_open: false,
            ending: None,
        };
        journal.push(Entry::Deed(Deed::Needs(world.host.needs.0)));
        journal
    }

    fn push(&mut self, entry: Entry) {
        self.stamps += 1;
        self.entries.push_back((self.stamps, entry));
    }

    fn marks(&self) -> std::sync::MutexGuard<'_, Vec<Weak<JournalMark>>> {
        let mut marks = self.marks.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        marks.retain(|mark| mark.strong_count() > 0);
        marks
    }

    pub(crate) fn mark(&self, tick: u64) -> Arc<JournalMark> {
        let mark = Arc::new(JournalMark { stamp: self.entries.back().map_or(self.last_taken, |last| last.0), tick });
        self.marks().push(Arc::downgrade(&mark));
        mark
    }

    /// Forgets what came after a mark, and gives whether that was in its past and had not been taken yet.
    pub(crate) fn rewind(&mut self, mark: &Arc<JournalMark>, events_made: u64) -> bool {
        let is_own = self.marks().iter().any(|own| own.as_ptr() == Arc::as_ptr(mark));
        let kept = self.entries.partition_point(|entry| entry.0 <= mark.stamp);
        let last = kept.checked_sub(1).map_or(self.last_taken, |last| self.entries[last].0);
        if is_own && last == mark.stamp {
            self.entries.truncate(kept);
            self.last_event = events_made;
            // Snapshots of the undone future can no longer be gone to, so they hold nothing back.
            self.marks().retain(|other| other.upgrade().is_some_and(|other| other.stamp <= mark.stamp));
        }
        is_own && last == mark.stamp
    }

    /// Closes it with the world as it is.
    pub(crate) fn end(&mut self, state: &State, why: &'static str) {
        if self.ending.is_none() {
            self.push(Entry::Moment(state.tick(), Some(Box::new(state.clone()))));
            self.ending = Some(why);
        }
    }

    /// The entries up to the first moment, unless a restore could still undo that.
    pub(crate) fn take_tick(&mut self, now: u64, tick_rate: u32) -> Option<impl Iterator<Item = Entry>> {
        let end = self.entries.iter().position(|entry| matches!(entry.1, Entry::Moment(..)))?;
        let stamp = self.entries[end].0;
        let holds_back = |mark: Arc<JournalMark>| {
            (self.last_taken..stamp).contains(&mark.stamp)
                && now.saturating_sub(mark.tick) <= LONGEST_ROLLBACK * u64::from(tick_rate)
        };
        if self.ending.is_none() && self.marks().iter().filter_map(Weak::upgrade).any(holds_back) {
            return None;
        }
        self.last_taken = stamp;
        Some(self.entries.drain(..=end).map(|entry| entry.1))
    }
}

/// Whether a request that is made now is the host's own, and is to be noted.
#[inline]
pub(crate) fn is_noting(world: &World) -> bool {
    world.host.journal.as_ref().is_some_and(|journal| {
        !journal.is_open && journal.ending.is_none() && world.calls.stack.is_empty() && world.scratch.imaginings == 0
    })
}

pub(crate) fn note_deed(world: &mut World, deed: Deed) {
    if let Some(journal) = &mut world.host.journal {
        journal.push(Entry::Deed(deed));
    }
}

/// Before a tick.
pub(crate) fn note_moment(world: &mut World) {
    let Some(journal) = &mut world.host.journal else { return };
    let tick = world.state.tick();
    let is_first = journal.last_taken == 0 && !journal.entries.iter().any(|entry| matches!(entry.1, Entry::Moment(..)));
    let state = (is_first || tick.is_multiple_of(journal.period)).then(|| Box::new(world.state.clone()));
    journal.push(Entry::Moment(tick, state));
    journal.push(Entry::Deed(Deed::Needs(world.host.needs.0)));
}

/// Notes a deed that is about to be done. `close_deed` must follow it.
#[cold]
pub(crate) fn open_deed(world: &mut World, deed: Deed) {
    note_deed(world, deed);
    if let Some(journal) = &mut world.host.journal {
        journal.is_open = true;
        journal.faults_before = world.calls.faults.kept.len();
    }
    if let Ok(mut desk) = world.host.open_desk() {
        desk.noted = Some(Vec::new());
    }
}

/// Notes the answers, the events and the faults that came of it.
#[cold]
pub(crate) fn close_deed(world: &mut World) {
    let answers = world.host.desk().and_then(|mut desk| desk.noted.take());
    let Some(journal) = &mut world.host.journal else { return };
    journal.is_open = false;
    for (key, reply) in answers.into_iter().flatten() {
        journal.push(Entry::Deed(Deed::Answer(key, reply)));
    }
    let events = &world.output.events;
    let first = events.partition_point(|event| event.sequence <= journal.last_event);
    for event in events.range(first..).filter(|event| !event.kind.is_change()) {
        journal.push(Entry::Event(event.clone()));
    }
    journal.last_event = world.state.events_made;
    for fault in world.calls.faults.kept.iter().skip(journal.faults_before) {
        journal.push(Entry::Fault(fault.clone()));
    }
}

/// Does a request, and notes it if it is the host's own.
#[inline]
pub(crate) fn noted<T>(world: &mut World, deed: impl FnOnce() -> Deed, work: impl FnOnce(&mut World) -> T) -> T {
    let is_noted = is_noting(world);
    if is_noted {
        open_deed(world, deed());
    }
    let result = work(world);
    if is_noted {
        close_deed(world);
    }
    result
}
