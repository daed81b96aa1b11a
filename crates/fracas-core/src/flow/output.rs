//! The events that wait for the host.

use super::cause::current_cause;
use super::world::{World, check_writable};
use crate::base::{Event, EventKind, Id, Name, Result, vector};
use crate::content::CueFields;
use crate::table;
use std::collections::VecDeque;

/// A host that never reads events loses the oldest rather than all its memory.
const MOST_KEPT: usize = 1 << 20;

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) events: VecDeque<Event>,
    pub(crate) explaining: bool,
    /// How many restores there have been.
    pub(crate) branch: u64,
    /// The last event from before the last of them.
    shared_past: u64,
}

impl Output {
    /// Keeps only the unread events that led to the moment which is restored: one of `branch`, after `events_made`.
    pub(crate) fn rewind(&mut self, branch: u64, events_made: u64) {
        let last = if branch == self.branch { events_made } else { events_made.min(self.shared_past) };
        self.events.retain(|event| event.sequence <= last);
        self.shared_past = last;
        self.branch += 1;
    }
}

#[cold]
fn push_when_full(events: &mut VecDeque<Event>, event: Event) {
    if events.len() == MOST_KEPT {
        events.pop_front();
    }
    events.push_back(event);
}

/// Inlined, and with growth kept apart, so that the event is written in its place and not copied there.
#[inline(always)]
pub(super) fn emit(world: &mut World, event: Event) {
    world.state.events_made += 1;
    let event = Event { tick: world.state.tick(), sequence: world.state.events_made, ..event };
    let events = &mut world.output.events;
    if events.len() != events.capacity() && events.len() < MOST_KEPT {
        events.push_back(event);
    } else {
        push_when_full(events, event);
    }
}

pub(crate) fn emit_cue(world: &mut World, name: &Name, cue: &CueFields) -> Result<()> {
    check_writable(world)?;
    let unit = cue.unit.map(|unit| unit.0);
    let position =
        cue.position.map(|position| position.0).or_else(|| world.state.position_of(unit?)).unwrap_or_default();
    let data = match (cue.direction, &cue.point) {
        (None, None) => cue.data.clone(),
        (Some(direction), None) => cue.data.under(&table! { direction: vector(direction) }),
        (direction, point) => cue.data.under(&table! { direction: direction.map(vector), point: point.clone() }),
    };
    let subject = world.calls.stack.last().copied().unwrap_or(Id::WORLD);
    emit(
        world,
        Event {
            target: cue.unit,
            data,
            skill: current_cause(world).skill.clone(),
            ..Event::new(EventKind::Cue, subject, name, position)
        },
    );
    Ok(())
}
