//! Taking a host's doings out of the journal, and doing them again without the host.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::Snapshot;
use crate::base::{Error, Event, Result};
use crate::content::Arrival;
use crate::flow::host::{Deed, Entry, Journal, Needs};
use crate::flow::{Fault, World, check_idle};

/// A tick as a host ran it: the step, the requests after it, and the answers that it gave meanwhile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deeds(Vec<Deed>);

/// One tick of a journal. The first has no step: it is what was done before one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// The world's tick at its end.
    pub tick: u64,
    /// What the host did.
    pub deeds: Deeds,
    /// What came of that.
    pub events: Vec<Event>,
    /// What went wrong in it.
    pub faults: Vec<Fault>,
    /// The state at its end. The first and the last have it, and those whose tick is a multiple of the period.
    pub snapshot: Option<Snapshot>,
}

impl World {
    /// Starts to note every request, step and answer. A `Recording` makes a replay of them.
    ///
    /// # Errors
    /// If called from a hook, or a journal is being kept already.
    pub fn start_journal(&mut self, period: u64) -> Result<()> {
        check_idle(self, "start a recording")?;
        if self.host.journal.as_ref().is_some_and(|journal| journal.ending.is_none()) {
            return Err(Error::not_now("the world is being recorded already"));
        }
        self.host.journal = Some(Box::new(Journal::new(self, period)));
        Ok(())
    }

    /// Notes nothing more. Its last chapters can still be taken.
    pub fn end_journal(&mut self) {
        if let Some(journal) = &mut self.host.journal {
            journal.end(&self.state, "it was finished");
        }
    }

    /// Why the journal has ended, if it has. A load or a reload ends it, and so does a restore that goes too far back.
    pub fn journal_ending(&self) -> Option<&'static str> {
        self.host.journal.as_ref()?.ending
    }

    /// Takes the oldest tick of the journal. One is there once the next has begun, unless a snapshot of the last 10 s could
    /// still undo it.
    pub fn take_chapter(&mut self) -> Option<Chapter> {
        let journal = self.host.journal.as_mut()?;
        let content = journal.content.clone();
        let entries = journal.take_tick(self.state.tick(), self.content.game.tick_rate)?;
        let mut chapter =
            Chapter { tick: 0, deeds: Deeds::default(), events: Vec::new(), faults: Vec::new(), snapshot: None };
        for entry in entries {
            match entry {
                Entry::Deed(deed) => chapter.deeds.0.push(deed),
                Entry::Event(event) => chapter.events.push(event),
                Entry::Fault(fault) => chapter.faults.push(fault),
                Entry::Moment(tick, state) => {
                    chapter.tick = tick;
                    chapter.snapshot =
                        state.map(|state| Snapshot { content: content.clone(), state: *state, branch: 0, mark: None });
                }
            }
        }
        Some(chapter)
    }

    /// Does what a host did, with the answers that it gave. A question that it was never asked gets its fallback.
    ///
    /// # Errors
    /// If called from a hook, or the world is stopped. A request that is refused is no error, as it was none then.
    pub fn repeat(&mut self, deeds: &Deeds) -> Result<()> {
        check_idle(self, "repeat a recording")?;
        let mut answers: BTreeMap<u64, VecDeque<_>> = BTreeMap::new();
        for deed in &deeds.0 {
            if let Deed::Answer(key, reply) = deed {
                answers.entry(*key).or_default().push_back(reply.clone());
            }
        }
        self.host.open_desk()?.recorded = Some(answers);
        let own_needs = self.host.needs;
        let result = repeat_until_end(self, &mut deeds.0.iter());
        self.host.needs = own_needs;
        self.host.open_desk()?.recorded = None;
        result
    }
}

fn repeat_until_end(world: &mut World, deeds: &mut std::slice::Iter<'_, Deed>) -> Result<()> {
    while let Some(deed) = deeds.next() {
        match deed {
            Deed::Needs(needs) => world.host.needs = Needs(*needs),
            Deed::Step => world.step()?,
            Deed::Give(inputs) => drop(world.give_all(inputs)),
            Deed::Set(id, field, value) => drop(world.set(*id, field, value.clone())),
            Deed::Call(id, method, arguments) => drop(world.call(*id, method, arguments)),
            Deed::Begin if !world.is_mid_request() => world.together(|world| repeat_until_end(world, deeds))?,
            Deed::End => break,
            Deed::Import(bytes, fields) => drop(world.import_unit(bytes, Arrival::try_from(&fields.clone().into())?)),
            Deed::Begin | Deed::Answer(..) => {}
        }
    }
    Ok(())
}
