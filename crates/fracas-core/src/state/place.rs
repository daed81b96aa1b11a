//! Where things are in space. In a flat game z is always 0, whatever their height.

use glam::Vec3;

use super::{Flight, State, Unit};
use crate::base::{Id, Kind};
use crate::space::Capsule;

impl Unit {
    pub(crate) fn tallness(&self) -> f32 {
        self.model.tallness.map_or(4.0 * self.radius, |tallness| tallness.0)
    }

    /// Its position with its height, in a flat game too.
    pub(crate) fn feet(&self) -> Vec3 {
        self.position.extend(self.height())
    }

    #[inline]
    pub(crate) fn capsule(&self, is_3d: bool) -> Capsule {
        if is_3d {
            Capsule::standing(self.feet(), self.radius, self.tallness())
        } else {
            Capsule::ball(self.position.extend(0.0), self.radius)
        }
    }

    /// How far a stretch of heights is above its head or below its feet. Below 0 they overlap.
    pub(crate) fn gap_above(&self, low: f32, high: f32) -> f32 {
        (low - self.height() - self.tallness()).max(self.height() - high)
    }
}

impl State {
    #[inline]
    pub(crate) fn z(&self, height: f32) -> f32 {
        if self.is_3d { height } else { 0.0 }
    }

    #[inline]
    pub(crate) fn place_of_unit(&self, unit: &Unit) -> Vec3 {
        unit.position.extend(self.z(unit.height()))
    }

    #[inline]
    pub(crate) fn place_of_flight(&self, flight: &Flight) -> Vec3 {
        flight.position.extend(self.z(flight.height))
    }

    /// A unit's feet, or the centre of a bullet or an area.
    #[inline]
    pub(crate) fn place_of(&self, id: Id) -> Option<Vec3> {
        match id.kind() {
            Kind::Unit => self.units.get(id).map(|unit| self.place_of_unit(unit)),
            _ => self.flight_of(id).map(|flight| self.place_of_flight(&flight)),
        }
    }

    /// Where shots at a unit are aimed, and where its own start.
    #[inline]
    pub(crate) fn middle_of(&self, unit: Id) -> Option<Vec3> {
        self.units.get(unit).map(|unit| unit.capsule(self.is_3d).middle())
    }
}
