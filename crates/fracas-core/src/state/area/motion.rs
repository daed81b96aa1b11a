//! An area's way through one tick.

use super::Area;
use crate::base::Id;
use crate::content::Path;
use crate::space::Way;
use crate::state::State;
use crate::state::flight::Progress;
use glam::{Vec2, Vec3};

/// The reach of an area that has no bounds.
const EVERYWHERE: f32 = 1e7;

impl Area {
    /// How it has moved in this tick.
    pub(crate) fn swept(&self) -> Vec3 {
        self.way.first().map_or(Vec2::ZERO, |start| self.flight.position - *start).extend(self.risen)
    }

    /// A circle round all that it has covered in this tick.
    pub(crate) fn bounds(&self) -> (Id, Vec2, f32) {
        let (center, spread) = Way::new(&self.way, self.flight.position).bounds();
        (self.id, center, self.range().reach().unwrap_or(EVERYWHERE) + spread)
    }

    pub(crate) fn is_on_unit(&self) -> bool {
        self.follow.is_some() && matches!(self.model.path, Path::Straight) && self.destination.is_none()
    }

    pub(crate) fn move_to(&mut self, end: Progress) {
        self.way.push(self.flight.position);
        self.risen += end.height - self.flight.height;
        self.flight.set_progress(end);
    }

    /// It has met all that lay on its way.
    pub(crate) fn forget_way(&mut self) {
        self.way.clear();
        self.risen = 0.0;
    }

    /// It has come to where it is in no time. `tick` is this one if units have moved in it, or else 0.
    pub(crate) fn note_jump(&mut self, tick: u64) {
        self.forget_way();
        self.arrived_late = tick;
    }

    /// Which way it pointed before it turned with its bearer, if it has since this was last asked.
    pub(crate) fn take_turning(&mut self) -> Option<Vec2> {
        self.turned_from.take()
    }

    pub(crate) fn park_at(&mut self, point: Vec3) {
        self.destination = None;
        self.flight.put_at(point, self.model.is_solid);
        self.parked_speed = std::mem::take(&mut self.flight.speed);
    }

    pub(in crate::state) fn head_for(&mut self, destination: Option<Vec3>) {
        self.destination = destination;
        if destination.is_some() && self.flight.speed == 0.0 {
            self.flight.speed = self.parked_speed;
        }
    }
}

impl State {
    /// Puts an area on the unit that it follows, which has come through `from` and `risen` on the way. `None` if nothing changed.
    pub(crate) fn put_area_on_unit(&mut self, id: Id, from: &[Vec2], risen: f32) -> Option<()> {
        let area = self.areas.live_mut(id).filter(|area| area.is_on_unit())?;
        let unit = self.units.get(area.follow?)?;
        let flight = &mut area.flight;
        let direction = if area.model.follows_facing { unit.facing } else { flight.direction };
        let height = unit.height() + if area.model.is_aimed() { unit.tallness() / 2.0 } else { 0.0 };
        if (unit.position, height, direction) == (flight.position, flight.height, flight.direction) {
            return None;
        }
        if flight.position != unit.position {
            area.way = from.into();
        }
        if flight.direction != direction {
            area.turned_from = Some(flight.direction);
        }
        flight.position = unit.position;
        flight.height = height;
        area.risen = risen;
        flight.direction = direction;
        Some(())
    }
}
