//! A bullet in flight.

mod coasting;

pub(super) use coasting::Coasting;
pub(crate) use coasting::{MOST_TICKS, Suspect};

use super::State;
use super::flight::Flight;
use super::realm::Realm;
use crate::base::{Cause, Event, EventKind, Id, Kind, Result, Table, Time, UnitId, instance};
use crate::content::{BulletModel, FireFields};
use crate::schema::Model;
use glam::Vec3;
use std::collections::BTreeMap;

/// What most bullets never need, kept apart so that they stay small.
#[derive(Clone, Default)]
pub(crate) struct Extra {
    pub(super) arm_delay: Time,
    /// Its age when it last hit each unit.
    pub(super) victims: BTreeMap<Id, Time>,
    pub(super) areas: Vec<Id>,
    pub(super) destination: Option<Vec3>,
}

#[derive(Clone)]
pub(crate) struct Bullet {
    pub(crate) id: Id,
    pub(crate) model: Model<BulletModel>,
    /// While it coasts its position, age and distance are stale here. `State::flight` and any write have them right.
    pub(crate) flight: Flight,
    pub(super) hits_made: u32,
    pub(crate) realm: Realm,
    /// Only a bullet that flies on enters it among its victims, so most never allocate.
    pub(super) last_victim: Option<Id>,
    pub(super) extra: Option<Box<Extra>>,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    pub(super) gone: bool,
}

instance!(Bullet);

impl Bullet {
    pub(super) fn extra(&mut self) -> &mut Extra {
        self.extra.get_or_insert_default()
    }

    pub(crate) fn areas(&self) -> &[Id] {
        self.extra.as_ref().map_or(&[], |extra| &extra.areas)
    }

    /// Even with no delay, it hits a unit at most once in a tick.
    pub(crate) fn may_hit(&self, unit: Id) -> bool {
        let last = self.extra.as_ref().and_then(|extra| extra.victims.get(&unit));
        last.is_none_or(|&last| {
            self.model.rehit_delay.is_some_and(|delay| last + delay.max(Time(1)) <= self.flight.elapsed)
        })
    }

    /// A delay runs from when the last one was over, so that it need not be a whole number of ticks.
    pub(crate) fn note_hit(&mut self, unit: Id, step: Time) {
        let now = self.flight.elapsed;
        let step = step.scaled(self.flight.time_scale.into());
        let delay = self.model.rehit_delay.filter(|delay| *delay >= step);
        let victims = &mut self.extra().victims;
        let due = victims.get(&unit).zip(delay).map(|(last, delay)| *last + delay);
        victims.insert(unit, due.filter(|due| *due <= now && now - *due < step).unwrap_or(now));
    }

    #[inline(always)]
    pub(crate) fn event(&self, kind: EventKind) -> Event {
        Event {
            source: self.flight.caster.map(UnitId),
            skill: self.cause.skill.clone(),
            ..Event::new(kind, self.id, self.model.id(), self.flight.position)
        }
    }

    /// Unless all that it holds is rebuilt by a load. Whether a bullet has ever been in an area must not show in the hash.
    pub(super) fn lasting_extra(&self) -> Option<&Extra> {
        self.extra
            .as_deref()
            .filter(|extra| extra.arm_delay != Time::ZERO || !extra.victims.is_empty() || extra.destination.is_some())
    }

    pub(crate) fn has_hit(&self, unit: Id) -> bool {
        self.last_victim == Some(unit) || self.extra.as_ref().is_some_and(|extra| extra.victims.contains_key(&unit))
    }

    pub(crate) fn spare(&mut self, unit: Id) {
        let now = self.flight.elapsed;
        self.extra().victims.insert(unit, now);
    }

    /// The age before which it touches no unit.
    #[inline]
    pub(crate) fn arm_delay(&self) -> Time {
        self.extra.as_ref().map_or(Time::ZERO, |extra| extra.arm_delay)
    }

    #[inline]
    pub(crate) fn count_hit(&mut self, victim: Id) {
        self.hits_made = self.hits_made.saturating_add(1);
        self.last_victim = Some(victim);
    }

    #[inline]
    pub(crate) fn hits_made(&self) -> u32 {
        self.hits_made
    }

    #[inline]
    pub(crate) fn destination(&self) -> Option<Vec3> {
        self.extra.as_ref()?.destination
    }
}

impl State {
    /// The time that its first move makes up.
    #[inline]
    pub(crate) fn head_start(&self, id: Id) -> Time {
        let head_starts = &self.head_starts;
        head_starts.binary_search_by_key(&id, |entry| entry.0).map_or(Time::ZERO, |place| head_starts[place].1)
    }

    /// Makes a bullet that was fired `late` before the world's time.
    #[inline]
    pub(crate) fn add_bullet(
        &mut self,
        model: &Model<BulletModel>,
        flight: Flight,
        request: &FireFields,
        cause: Cause,
        realm: Realm,
        late: Time,
    ) -> Id {
        let arm_delay = request.arm_delay;
        // One that is thrown comes down on its point, and would meet the ground before its centre got there.
        let clearance = if model.gravity_scale.0 > 0.0 { model.clearance(flight.radius) } else { 0.0 };
        let destination = request.point.map(|point| point.0 + Vec3::Z * clearance);
        let id = self.bullets.insert(|serial, slot| Bullet {
            id: Id::new(Kind::Bullet, serial, slot),
            hits_made: 0,
            last_victim: None,
            extra: (arm_delay > Time::ZERO || destination.is_some())
                .then(|| Box::new(Extra { arm_delay, destination, ..Extra::default() })),
            realm,
            data: model.data.under(&request.data),
            gone: false,
            model: model.clone(),
            flight,
            cause,
        });
        if late > Time::ZERO {
            self.head_starts.push((id, late));
        }
        id
    }

    /// All have moved, but for those that were fired in this tick.
    pub(crate) fn settle_head_starts(&mut self) {
        self.head_starts.retain(|(id, _)| self.bullets.is_new(*id));
    }

    /// Makes a bullet that has the other's age, `data` and victims. `victim` is one that the other is hitting now.
    pub(crate) fn copy_bullet(
        &mut self,
        id: Id,
        victim: Option<Id>,
        model: Model<BulletModel>,
        flight: Flight,
        data: &Table,
    ) -> Result<Id> {
        let first = self.bullets.read(id)?;
        let mut copy = Bullet { model, flight, data: first.data.under(data), gone: false, ..first.clone() };
        copy.extra().areas.clear();
        copy.last_victim = None;
        if let Some(victim) = victim {
            copy.spare(victim);
        }
        Ok(self.bullets.insert(|serial, slot| Bullet { id: Id::new(Kind::Bullet, serial, slot), ..copy }))
    }
}
