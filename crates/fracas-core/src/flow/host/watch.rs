//! Events for what has changed in the units that a host watches. They come from comparing, so they hold after a restore.

use crate::base::{Category, Event, EventKind, Id, Name, Time, UnitId};
use crate::flow::output::emit_change;
use crate::flow::skill::clock_of;
use crate::flow::unit::stat_or_default;
use crate::flow::{World, querying};

/// One number of a unit, as it was last told.
#[derive(Clone)]
struct Reading {
    kind: EventKind,
    subject: Id,
    name: Name,
    /// For a cooldown, the charges in hand.
    amount: f64,
    /// For a cooldown, when on its clock the next is back and how long that is.
    due: Time,
    wait: Time,
}

#[derive(Default)]
pub(crate) struct Watched {
    told: Vec<Reading>,
    /// Kept for its room.
    spare: Vec<Reading>,
}

fn read_unit(world: &mut World, id: Id, readings: &mut Vec<Reading>) -> Option<()> {
    let reading = |kind, subject, name: &Name, amount| Reading {
        kind,
        subject,
        name: name.clone(),
        amount,
        due: Time::ZERO,
        wait: Time::ZERO,
    };
    world.state.units.live(id)?;
    for stat in 0..world.content.game.stats.len() {
        let value = querying(world, |world| stat_or_default(world, id, stat));
        readings.push(reading(EventKind::Stat, id, &world.content.ids(Category::Stat)[stat], value));
    }
    let unit = world.state.units.live(id)?;
    for (resource, name) in world.content.ids(Category::Resource).iter().enumerate() {
        readings.push(reading(EventKind::Resource, id, name, unit.amount(resource)));
    }
    for buff in world.state.buffs_on(unit) {
        readings.push(reading(EventKind::Stacks, buff.id, buff.model.id(), buff.stacks().into()));
    }
    for skill in unit.attached().iter().filter_map(|&skill| world.state.skills.live(skill)) {
        let now = clock_of(world, skill);
        let wait = skill.waits(now).next();
        let ready = reading(EventKind::Cooldown, skill.id, skill.model.id(), skill.charges_ready(now).into());
        readings.push(Reading {
            due: wait.map_or(Time::ZERO, |wait| now + wait),
            wait: wait.unwrap_or_default(),
            ..ready
        });
    }
    Some(())
}

pub(crate) fn watch_unit(world: &mut World, id: Id, is_on: bool) {
    if world.scratch.imaginings > 0 {
        return;
    }
    if !is_on {
        world.host.watched.remove(&id);
    } else if !world.host.watched.contains_key(&id) {
        let mut watched = Watched::default();
        read_unit(world, id, &mut watched.told);
        world.host.watched.insert(id, watched);
    }
}

fn tell(world: &mut World, unit: Id, reading: &Reading, before: f64) {
    let place = world.state.place_of(unit).unwrap_or_default();
    let (amount, excess) = match reading.kind {
        EventKind::Cooldown => (reading.wait.seconds(), reading.amount),
        _ => (reading.amount, before),
    };
    let event = Event::new(reading.kind, reading.subject, &reading.name, place.truncate());
    emit_change(
        world,
        Event { target: Some(UnitId(unit)), amount, excess, height: place.z, place: place.into(), ..event },
    );
}

/// Once a request or a tick is over.
pub(crate) fn report_changes(world: &mut World) {
    if world.scratch.imaginings > 0 {
        return;
    }
    // What a stat asks the host for this alone is no part of a recording.
    let noted = world.host.desk().and_then(|mut desk| desk.noted.take());
    let mut watched = std::mem::take(&mut world.host.watched);
    for (&unit, Watched { told, spare: now }) in &mut watched {
        now.clear();
        // One that is gone stays listed, since a rollback may bring it back.
        if read_unit(world, unit, now).is_none() {
            continue;
        }
        let is_same = |a: &Reading, b: &Reading| (a.kind, a.subject, &a.name) == (b.kind, b.subject, &b.name);
        for (place, reading) in now.iter().enumerate() {
            let before = told
                .get(place)
                .filter(|old| is_same(old, reading))
                .or_else(|| told.iter().find(|old| is_same(old, reading)));
            if before.is_none_or(|before| (before.amount, before.due) != (reading.amount, reading.due)) {
                tell(world, unit, reading, before.map_or(0.0, |before| before.amount));
            }
        }
        for old in
            told.iter().filter(|old| old.kind == EventKind::Stacks && !now.iter().any(|reading| is_same(old, reading)))
        {
            tell(world, unit, &Reading { amount: 0.0, ..old.clone() }, old.amount);
        }
        std::mem::swap(told, now);
    }
    world.host.watched = watched;
    if let Some(mut desk) = world.host.desk() {
        desk.noted = noted;
    }
}
