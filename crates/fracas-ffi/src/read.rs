//! Reading in bulk.

use crate::boundary::{FracasStatus, Out, Outcome, bad, check_size, text};
use crate::value::FracasValue;
use crate::world::Names;
use crate::world::{FracasWorld, bits, with_world};
use fracas_core::Event;
use fracas_core::{Error, Value};
use std::ffi::c_char;
use std::mem::offset_of;

/// A unit, an area or a bullet, as a host draws it. Each name has one address for the life of its world.
#[repr(C)]
pub struct FracasDrawable {
    /// Its id.
    id: u64,
    /// "unit", "area" or "bullet".
    kind: *const c_char,
    /// The id of its definition.
    model: *const c_char,
    /// Where it is.
    position: [f32; 2],
    /// Which way it faces or flies.
    direction: [f32; 2],
    /// Its radius.
    radius: f32,
    /// Metres above level 0.
    height: f32,
    /// For a unit, the share of its health that it has. Otherwise 1.
    health: f32,
    /// Its team, if `has_team`.
    team: i32,
    /// Whether it has a team.
    has_team: bool,
    /// False only for a corpse.
    is_alive: bool,
    /// In three dimensions, how much of a bullet's or an area's direction is upward, from -1 to 1.
    pitch: f32,
    /// In three dimensions, a unit's tallness. Otherwise 0.
    tallness: f32,
}

/// Something that happened. Each name has one address for the life of its world, and is empty rather than null.
#[repr(C)]
pub struct FracasEvent {
    /// The tick in which it happened, or after which.
    tick: u64,
    /// Its place among all the world's events. A restore rewinds it.
    sequence: u64,
    /// Such as "hit", "death" or "cue".
    kind: *const c_char,
    /// The subject's model, or a cue's name. For a hit or a heal, the model of its origin.
    name: *const c_char,
    /// The skill whose cast it goes back to.
    skill: *const c_char,
    /// Why, or how, such as "critical" or "expired".
    reason: *const c_char,
    /// The instance that it is about.
    subject: u64,
    /// Who did it, or 0.
    source: u64,
    /// To whom, or 0.
    target: u64,
    /// Where.
    position: [f32; 2],
    /// How much.
    amount: f64,
    /// Damage beyond the target's health, or healing beyond its maximum.
    excess: f64,
    /// For a hit, the part of the body that it struck.
    part: *const c_char,
    /// The z of its position, in a game with three dimensions.
    height: f32,
    /// For a hit, where it struck. For any other event, its position and its height.
    place: [f32; 3],
}

impl FracasEvent {
    pub(crate) fn of(event: &Event, names: &mut Names) -> FracasEvent {
        let [kind, name, skill, reason, part] = [
            event.kind.name(),
            &event.name,
            event.skill.as_deref().unwrap_or_default(),
            event.reason,
            event.part().unwrap_or_default(),
        ]
        .map(|name| names.get(name));
        let [subject, source, target] = [event.subject.into(), bits(event.source), bits(event.target)];
        let Event { tick, sequence, position, amount, excess, height, place, .. } = *event;
        FracasEvent {
            tick,
            sequence,
            kind,
            name,
            skill,
            reason,
            subject,
            source,
            target,
            position,
            amount,
            excess,
            part,
            height,
            place,
        }
    }
}

pub(crate) unsafe fn check_array<T>(first: *mut T, capacity: usize) -> Outcome {
    if capacity == 0 { Ok(()) } else { unsafe { Out::new(first, "items") }.map(drop) }
}

/// A host's array, whose items may end before the fields that were added since it was built.
struct Items<T> {
    first: *mut T,
    item_size: usize,
}

impl<T> Items<T> {
    /// `added` is the offset of the first field that release 0.1.0 lacked.
    unsafe fn new(first: *mut T, item_size: usize, capacity: usize, added: usize) -> Outcome<Items<T>> {
        if item_size != added.next_multiple_of(align_of::<T>()) {
            check_size::<T>(item_size, "item_size")?;
        }
        unsafe { check_array(first, capacity) }.map(|()| Items { first, item_size })
    }

    unsafe fn put(&self, index: usize, item: T) {
        unsafe {
            self.first.cast::<u8>().add(index * self.item_size).copy_from((&raw const item).cast(), self.item_size)
        }
    }
}

/// Writes up to `capacity` of the areas, units and bullets. `count` is given how many there are, which may be more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_drawables(
    world: *mut FracasWorld,
    items: *mut FracasDrawable,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let items = Items::new(items, item_size, capacity, offset_of!(FracasDrawable, pitch))?;
            let out = Out::new(count, "count")?;
            let mut all = own.world.drawables();
            let mut written = 0;
            for thing in all.by_ref().take(capacity) {
                items.put(
                    written,
                    FracasDrawable {
                        id: thing.id.into(),
                        kind: own.names.get(thing.id.kind().name()),
                        model: own.names.get(thing.model),
                        position: thing.position,
                        direction: thing.direction,
                        radius: thing.radius,
                        height: thing.height,
                        health: thing.health,
                        team: thing.team.unwrap_or(0),
                        has_team: thing.team.is_some(),
                        is_alive: thing.is_alive,
                        pitch: thing.pitch,
                        tallness: thing.tallness,
                    },
                );
                written += 1;
            }
            out.put(written + all.count());
            Ok(())
        })
    }
}

/// How many events are waiting to be read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_event_count(world: *mut FracasWorld, count: *mut usize) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            Out::new(count, "count").map(|out| out.put(own.waiting.len() + own.world.events().len()))
        })
    }
}

/// Takes up to `capacity` events, oldest first. `count` is given how many were written. The rest wait for the next call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_events(
    world: *mut FracasWorld,
    items: *mut FracasEvent,
    item_size: usize,
    capacity: usize,
    count: *mut usize,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let items = Items::new(items, item_size, capacity, offset_of!(FracasEvent, part))?;
            let out = Out::new(count, "count")?;
            let waiting = &mut own.waiting;
            let read = &mut own.last_read;
            // The rest stay in the world, which bounds how many it keeps.
            if waiting.len() < capacity {
                waiting.extend(own.world.drain_events());
            }
            read.clear();
            read.extend(waiting.drain(..capacity.min(waiting.len())));
            for (index, event) in read.iter().enumerate() {
                items.put(index, FracasEvent::of(event, &mut own.names));
            }
            out.put(read.len());
            Ok(())
        })
    }
}

/// Reads the "data", "channels", "tags", "explanation" or "causes" of one of the events that `fracas_events` last wrote, from 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_event_field(
    world: *mut FracasWorld,
    index: usize,
    field: *const c_char,
    value: *mut FracasValue,
) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let event = own.last_read.get(index).ok_or_else(|| bad(format!("the last read had no event {index}")))?;
            let field = text(field, "field")?;
            let known = ["data", "channels", "tags", "explanation", "causes"];
            if !known.contains(&field) {
                return Err(Error::unknown("field of an event", field, known).into());
            }
            Out::new(value, "value")?.put(own.lent.lend(event.to_table().get(field)));
            Ok(())
        })
    }
}

/// Takes the faults so far, as a list of text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_take_faults(world: *mut FracasWorld, faults: *mut FracasValue) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let out = Out::new(faults, "faults")?;
            let of_world = own.world.take_faults();
            let all: Vec<String> = of_world.iter().map(ToString::to_string).chain(own.troubles.drain(..)).collect();
            out.put(own.lent.lend(&Value::from(all)));
            Ok(())
        })
    }
}
