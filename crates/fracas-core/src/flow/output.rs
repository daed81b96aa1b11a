//! The events that wait for the host.

use super::cause::current_cause;
use super::world::{World, check_writable};
use crate::base::{Event, EventKind, Id, Name, Result};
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
    if world.state.is_3d {
        add_height(world);
    }
}

/// Gives the last event that of the thing whose position it has. Hits and cues come with their own.
#[inline(never)]
fn add_height(world: &mut World) {
    let Some(event) = world.output.events.back_mut() else { return };
    let thing = match event.kind {
        EventKind::Hit | EventKind::Cue | EventKind::Finish => return,
        EventKind::Cast | EventKind::Interrupt => event.source.map(Id::from),
        EventKind::Heal | EventKind::BuffAdd | EventKind::BuffEnd => event.target.map(Id::from),
        _ => Some(event.subject),
    };
    event.height = thing.and_then(|thing| world.state.place_of(thing)).map_or(0.0, |place| place.z);
    event.place[2] = event.height;
}

/// It takes no number of its own, so watching a unit leaves the state as it is.
pub(super) fn emit_change(world: &mut World, event: Event) {
    let event = Event { tick: world.state.tick(), sequence: world.state.events_made, ..event };
    push_when_full(&mut world.output.events, event);
}

pub(crate) fn emit_cue(world: &mut World, name: &Name, cue: &CueFields) -> Result<()> {
    check_writable(world)?;
    let unit = cue.unit.map(|unit| unit.0);
    let position = cue.position.map(|position| position.0).or_else(|| world.state.place_of(unit?)).unwrap_or_default();
    let data = match (cue.direction, &cue.point) {
        (None, None) => cue.data.clone(),
        (Some(direction), None) => cue.data.under(&table! { direction: direction.to_array() }),
        (direction, point) => {
            cue.data.under(&table! { direction: direction.map(|way| way.to_array()), point: point.clone() })
        }
    };
    let subject = world.calls.stack.last().copied().unwrap_or(Id::WORLD);
    emit(
        world,
        Event {
            target: cue.unit,
            data,
            skill: current_cause(world).skill.clone(),
            height: position.z,
            place: position.into(),
            ..Event::new(EventKind::Cue, subject, name, position.truncate())
        },
    );
    Ok(())
}
