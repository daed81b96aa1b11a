//! A placed area.

mod entries;
mod members;

pub(crate) use entries::{AreaEntries, AreaEntry, sort_entries};

use super::flight::Flight;
use crate::base::{Cause, Event, EventKind, Id, Kind, Table, Time, UnitId, instance};
use crate::content::{AreaEnding, AreaModel, Path, Touches};
use crate::schema::{Length, Limits, Model};
use crate::space::{Places, Region, Way};
use glam::Vec2;
use std::collections::BTreeMap;

#[derive(Clone)]
pub(crate) struct Area {
    pub(crate) id: Id,
    pub(crate) model: Model<AreaModel>,
    pub(crate) flight: Flight,
    pub(crate) follow: Option<Id>,
    /// It was not on the side of the unit that it follows, and so does not change sides with them.
    pub(crate) is_foreign: bool,
    /// Units and bullets, and whether each has had its enter yet.
    pub(crate) members: BTreeMap<Id, bool>,
    pub(crate) last_tick: Time,
    pub(crate) ticks: u32,
    /// How long before the end of its first tick it was placed, which its next makes up.
    pub(crate) owed: Time,
    /// The places that it has moved from in this tick: where it was, and each turn.
    pub(crate) way: Places,
    /// Which way it pointed before it turned with its bearer in this tick.
    pub(crate) turned_from: Option<Vec2>,
    /// The last tick in which it was put somewhere after units had moved, and so met none on their way.
    pub(crate) arrived_late: u64,
    /// The last tick in which its turn to tick has come.
    pub(crate) aged: u64,
    pub(crate) closing: Option<Closing>,
    /// Bullets find their own way in and out. It looks for them only when it has changed itself.
    pub(crate) has_changed: bool,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    pub(crate) gone: bool,
}

instance!(Area);

impl Area {
    pub(super) fn is_sound(&self, limits: &Limits) -> bool {
        self.flight.is_sound(limits)
            && self.last_tick <= self.flight.elapsed
            && (Time::ZERO..Time::SECOND.scaled(10.0)).contains(&self.owed)
            && self.members.keys().all(|member| matches!(member.kind(), Kind::Unit | Kind::Bullet))
    }

    pub(crate) fn range(&self) -> Region {
        let model = &self.model;
        let Flight { position: center, direction, radius, .. } = &self.flight;
        let [inner_radius, angle, length, width] = [model.inner_radius, model.angle, model.length, model.width]
            .map(|given| given.map_or(0.0, |Length(given)| given));
        Region {
            shape: model.shape,
            center: *center,
            direction: *direction,
            radius: *radius,
            inner_radius,
            angle,
            length,
            width,
        }
    }

    pub(crate) fn takes_bullets(&self) -> bool {
        self.model.touches_bullets != Touches::Nobody
    }

    pub(crate) fn takes_units(&self) -> bool {
        self.model.touches != Touches::Nobody
    }

    pub(crate) fn event(&self, kind: EventKind) -> Event {
        Event {
            source: self.flight.caster.map(UnitId),
            skill: self.cause.skill.clone(),
            ..Event::new(kind, self.id, self.model.id(), self.flight.position)
        }
    }
}

/// The reach of an area that has no bounds.
const EVERYWHERE: f32 = 1e7;

impl Area {
    /// How it has moved in this tick.
    pub(crate) fn swept(&self) -> Vec2 {
        self.way.first().map_or(Vec2::ZERO, |start| self.flight.position - *start)
    }

    /// A circle round all that it has covered in this tick.
    pub(crate) fn bounds(&self) -> (Id, Vec2, f32) {
        let (center, spread) = Way::new(&self.way, self.flight.position).bounds();
        (self.id, center, self.range().reach().unwrap_or(EVERYWHERE) + spread)
    }

    pub(crate) fn is_on_unit(&self) -> bool {
        self.follow.is_some() && matches!(self.model.path, Path::Straight)
    }
}

/// An end that came within a tick, before the area's turn.
#[derive(Clone, Copy)]
pub(crate) struct Closing {
    pub(crate) reason: AreaEnding,
    pub(crate) late: Time,
}

impl Area {
    pub(crate) fn is_closing(&self) -> bool {
        self.closing.is_some()
    }

    pub(crate) fn next_tick(&self) -> Time {
        self.model.period.map_or(Time::NEVER, |period| self.last_tick + period.0)
    }

    /// How long before the end of this tick it stops.
    pub(crate) fn closes_at(&self) -> Time {
        self.closing.map_or(Time::ZERO, |closing| closing.late)
    }

    /// How much it ages in this tick, up to `late` before its end.
    pub(crate) fn span(&self, step: Time, late: Time) -> Time {
        (step + self.owed - late).max(Time::ZERO).scaled(self.flight.time_scale.into())
    }
}
