//! A placed area.

mod clock;
mod entries;
mod members;
mod motion;

pub(crate) use clock::Closing;
pub(crate) use entries::{AreaEntries, AreaEntry, sort_entries};

use super::State;
use super::flight::Flight;
use super::realm::Realm;
use crate::base::{Cause, Event, EventKind, Id, Kind, Table, Time, UnitId, instance};
use crate::content::{AreaModel, PlaceFields, Touches};
use crate::schema::{Length, Limits, Model};
use crate::space::Solid;
use crate::space::{Places, Region};
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

#[derive(Clone)]
pub(crate) struct Area {
    pub(crate) id: Id,
    pub(crate) model: Model<AreaModel>,
    pub(crate) flight: Flight,
    pub(super) follow: Option<Id>,
    pub(crate) realm: Realm,
    /// The point that it is moving to.
    pub(super) destination: Option<Vec3>,
    /// The speed that it had when it stopped at a point, and goes on to the next with.
    pub(super) parked_speed: f32,
    /// It was not on the side of the unit that it follows, and so does not change sides with them.
    pub(super) is_foreign: bool,
    /// Units, bullets and areas, and whether each has had its enter yet.
    pub(super) members: BTreeMap<Id, bool>,
    pub(super) last_tick: Time,
    pub(super) ticks: u32,
    /// How long before the end of its first tick it was placed, which its next makes up.
    pub(super) owed: Time,
    /// The places that it has moved from in this tick: where it was, and each turn.
    pub(super) way: Places,
    /// How far it has gone up on that way.
    pub(super) risen: f32,
    /// Which way it pointed before it turned with its bearer in this tick.
    pub(super) turned_from: Option<Vec2>,
    /// The last tick in which it was put somewhere after units had moved, and so met none on their way.
    pub(super) arrived_late: u64,
    /// The last tick in which its turn to tick has come.
    pub(super) aged: u64,
    pub(super) closing: Option<Closing>,
    /// Bullets find their own way in and out. It looks for them only when it has changed itself.
    pub(super) has_changed: bool,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    pub(super) gone: bool,
}

instance!(Area);

impl Area {
    pub(super) fn is_sound(&self, limits: &Limits) -> bool {
        self.flight.is_sound(limits)
            && self.last_tick <= self.flight.elapsed
            && (Time::ZERO..Time::SECOND.scaled(10.0)).contains(&self.owed)
            && self.members.keys().all(|member| matches!(member.kind(), Kind::Unit | Kind::Bullet | Kind::Area))
            && self.destination.is_none_or(|point| limits.holds_place(point))
            && (0.0..=1e6).contains(&self.parked_speed)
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
            solid: model.is_solid.then(|| Solid {
                height: self.flight.height,
                slope: self.flight.slope,
                tallness: model.tallness.map(|tallness| tallness.0),
            }),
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

    pub(crate) fn note_change(&mut self) {
        self.has_changed = true;
    }

    /// Whether it has changed since this was last asked.
    pub(crate) fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    /// A period that it did not have before owes no ticks for the past.
    pub(crate) fn swap_model(&mut self, model: Model<AreaModel>) {
        if self.model.period.is_none() {
            self.last_tick = self.flight.elapsed;
        }
        self.model = model;
    }

    #[inline]
    pub(crate) fn follow(&self) -> Option<Id> {
        self.follow
    }

    #[inline]
    pub(crate) fn is_foreign(&self) -> bool {
        self.is_foreign
    }

    #[inline]
    pub(crate) fn members(&self) -> &BTreeMap<Id, bool> {
        &self.members
    }

    #[inline]
    pub(crate) fn last_tick(&self) -> Time {
        self.last_tick
    }

    #[inline]
    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    #[inline]
    pub(crate) fn arrived_late(&self) -> u64 {
        self.arrived_late
    }

    #[inline]
    pub(crate) fn aged(&self) -> u64 {
        self.aged
    }

    #[inline]
    pub(crate) fn closing(&self) -> Option<Closing> {
        self.closing
    }

    pub(crate) fn takes_areas(&self) -> bool {
        self.model.touches_areas != Touches::Nobody
    }
}

/// When in a tick an area is placed.
pub(crate) struct Placing {
    /// How long before the world's time.
    pub(crate) late: Time,
    /// This tick if units have moved in it, or else 0.
    pub(crate) after_moves_in: u64,
}

impl State {
    /// Makes an area with no members, on the unit that it follows.
    pub(crate) fn add_area(
        &mut self,
        model: Model<AreaModel>,
        flight: Flight,
        request: &PlaceFields,
        cause: Cause,
        realm: Realm,
        placing: Placing,
    ) -> Id {
        let follow = request.follow.map(Id::from);
        let is_foreign = follow.is_some_and(|follow| self.team(follow) != flight.team);
        let id = self.areas.insert(|serial, slot| Area {
            id: Id::new(Kind::Area, serial, slot),
            members: BTreeMap::new(),
            realm,
            destination: request.point.map(|point| point.0),
            parked_speed: 0.0,
            last_tick: Time::ZERO,
            ticks: 0,
            owed: placing.late,
            way: Places::new(),
            risen: 0.0,
            turned_from: None,
            aged: 0,
            closing: None,
            arrived_late: placing.after_moves_in,
            is_foreign,
            has_changed: false,
            data: model.data.under(&request.data),
            gone: false,
            model,
            flight,
            follow,
            cause,
        });
        self.attach(follow, id);
        self.note_model(id);
        self.put_area_on_unit(id, &[], 0.0);
        if let Some(area) = self.areas.get_mut(id) {
            area.turned_from = None;
        }
        id
    }
}
