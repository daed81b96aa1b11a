//! Where things are: the tile map, and indexes of what is near a point.

mod cheapest;
mod fit;
mod grid;
mod map;
mod route;
mod sieve;
mod sweep;
mod way;

pub(crate) use map::{Layer, Layout, Level, Map, TileModel};
pub(crate) use sieve::Sieve;
pub(crate) use sweep::{Contact, circle_contact};
pub(crate) use way::{Places, Way};

use crate::area::Area;
use crate::unit::Unit;
use crate::{Id, Kind, World};
use glam::Vec2;
use grid::Grid;
use smallvec::SmallVec;

/// A search that is wider than this, among more units than these, is worth a grid of larger cells.
const FAR: f32 = 12.0;
const FEW: usize = 32;

pub(crate) type Near = SmallVec<[Id; 16]>;

/// Not part of the state: each is rebuilt when it is next asked. What they give is checked against the state.
#[derive(Default)]
pub(crate) struct Indexes {
    units: Grid,
    /// The units again, for searches that would cross too many of the small cells.
    distant_units: Grid<16>,
    pub(crate) bullets: Grid,
    /// The areas that take bullets.
    pub(crate) areas: Grid,
    /// The areas that take units.
    pub(crate) zones: Grid,
    /// Of units and areas together, for bullets, when there are enough of them to pay for it.
    pub(crate) sieve: Sieve,
}

impl Indexes {
    pub(crate) fn invalidate(&mut self) {
        self.invalidate_units();
        [&mut self.bullets, &mut self.areas, &mut self.zones].into_iter().for_each(Grid::invalidate);
    }

    pub(crate) fn invalidate_units(&mut self) {
        self.units.invalidate();
        self.distant_units.invalidate();
    }

    pub(crate) fn set_plain(&mut self, is_plain: bool) {
        for grid in [&mut self.units, &mut self.bullets, &mut self.areas, &mut self.zones] {
            grid.is_plain = is_plain;
        }
        self.distant_units.is_plain = is_plain;
        self.invalidate();
    }

    /// Rises whenever something may have come into a bullet's way.
    #[inline]
    pub(crate) fn changes(&self) -> u64 {
        self.units.changes + self.areas.changes
    }

    #[inline]
    pub(crate) fn sieve_for(&self, radius: f32) -> Option<&Sieve> {
        self.sieve.serves(self.changes(), radius).then_some(&self.sieve)
    }
}

impl World {
    /// Called when a unit appears, grows or jumps to another place.
    pub(crate) fn index_unit(&mut self, id: Id) {
        if let Some(unit) = self.state.units.get(id) {
            let (id, center, radius) = unit.bounds();
            self.indexes.units.add(id, center, radius);
            self.indexes.distant_units.add(id, center, radius);
        }
    }

    #[inline]
    pub(crate) fn unit_grid(&mut self) -> &Grid {
        let units = &self.state.units;
        self.indexes.units.or_build(units.len(), || units.iter().filter(|unit| unit.is_alive()).map(Unit::bounds))
    }

    #[inline]
    pub(crate) fn area_grid(&mut self) -> &Grid {
        let areas = &self.state.areas;
        self.indexes.areas.or_build(areas.len(), || areas.iter().filter(|area| area.takes_bullets()).map(Area::bounds))
    }

    pub(crate) fn zone_grid(&mut self) -> &Grid {
        let areas = &self.state.areas;
        self.indexes.zones.or_build(areas.len(), || areas.iter().filter(|area| area.takes_units()).map(Area::bounds))
    }

    pub(crate) fn bullet_grid(&mut self) -> &Grid {
        let bullets = &self.state.bullets;
        self.indexes.bullets.or_build(bullets.len(), || {
            bullets.iter().map(|bullet| (bullet.id, bullets.position(bullet), bullet.flight.radius))
        })
    }

    /// The units, or the areas that take bullets, which may come within `radius` of `center`. They are in no order, and
    /// may repeat.
    #[inline]
    pub(crate) fn in_way(&mut self, kind: Kind, center: Vec2, radius: f32, found: &mut Vec<Id>) {
        match self.indexes.sieve_for(radius) {
            Some(sieve) => {
                _ = sieve.find(center, |id| {
                    found.extend((id.kind() == kind).then_some(id));
                    false
                })
            }
            None if kind == Kind::Unit => self.unit_grid().for_each(center, radius, |id| found.push(id)),
            None => self.area_grid().for_each(center, radius, |id| found.push(id)),
        }
    }

    /// Whether no unit and no area comes within `radius` of `center`.
    #[inline]
    pub(crate) fn is_clear(&mut self, center: Vec2, radius: f32) -> bool {
        if let Some(sieve) = self.indexes.sieve_for(radius) {
            return sieve.find(center, |_| true).is_none();
        }
        !self.unit_grid().any(center, radius, |_| true)
            && (self.state.areas.len() == 0 || !self.area_grid().any(center, radius, |_| true))
    }

    /// The living units whose circles may come within `radius` of `center`, oldest first.
    pub(crate) fn units_near(&mut self, center: Vec2, radius: f32) -> Near {
        let units = &self.state.units;
        let mut near = if radius > FAR && units.len() > FEW {
            let circles = || units.iter().filter(|unit| unit.is_alive()).map(Unit::bounds);
            self.indexes.distant_units.or_build(units.len(), circles).near(center, radius)
        } else {
            self.unit_grid().near(center, radius)
        };
        near.retain(|id| self.is_alive(*id));
        near
    }

    #[inline]
    pub(crate) fn has_heights(&self) -> bool {
        self.state.map.as_ref().is_some_and(|map| !map.is_flat())
    }

    /// The height of the ground under a body that is at `height`. It is held up until all of it is past a ledge.
    #[inline]
    pub(crate) fn floor(&self, point: Vec2, radius: f32, height: f32) -> f32 {
        self.state.map.as_ref().filter(|map| !map.is_flat()).map_or(0.0, |map| map.floor(point, radius, height))
    }

    pub(crate) fn can_stand(&self, point: Vec2, radius: f32, level: Level) -> bool {
        self.state.limits.holds(point) && self.state.map.as_ref().is_none_or(|map| map.fits(point, radius, level))
    }

    #[inline]
    pub(crate) fn first_wall(&self, from: Vec2, offset: Vec2, radius: f32, level: Level) -> Option<Contact> {
        self.state.map.as_ref()?.sweep(from, offset, radius, level)
    }

    /// The end of an arm or a barrel, which stops short at a wall. One that starts inside a wall reaches out of it.
    pub(crate) fn reach_out(&self, from: Vec2, offset: Vec2, radius: f32, level: Level) -> Vec2 {
        let map = self.state.map.as_ref().filter(|map| offset != Vec2::ZERO && !map.is_wall(from, level));
        let wall = map.and_then(|map| map.sweep(from, offset, radius, level));
        wall.map_or(from + offset, |wall| wall.rest(from, offset))
    }
}
