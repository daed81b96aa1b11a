//! Reading in bulk what is to be drawn.

use crate::base::{Id, Name};
use crate::flow::World;
use crate::state::Flight;

/// A unit, an area or a bullet, as a host draws it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Drawable<'a> {
    /// Its handle, which also tells its kind.
    pub id: Id,
    /// The id of its definition.
    pub model: &'a Name,
    /// Where it is.
    pub position: [f32; 2],
    /// Which way it faces or flies, seen from above.
    pub direction: [f32; 2],
    /// Its radius.
    pub radius: f32,
    /// Metres above level 0.
    pub height: f32,
    /// In three dimensions, how much of a bullet's or an area's direction is upward, from -1 to 1.
    pub pitch: f32,
    /// In three dimensions, a unit's `tallness`. Otherwise 0.
    pub tallness: f32,
    /// Its team, if it has one.
    pub team: Option<i32>,
    /// For a unit, the share of its health that it has. Otherwise 1.
    pub health: f32,
    /// False only for a corpse.
    pub is_alive: bool,
}

fn in_flight<'a>(id: Id, model: &'a Name, flight: &Flight) -> Drawable<'a> {
    let &Flight { position, direction, radius, height, team, .. } = flight;
    Drawable {
        id,
        model,
        position: position.into(),
        direction: direction.into(),
        radius,
        height,
        pitch: flight.slope.y,
        tallness: 0.0,
        team,
        health: 1.0,
        is_alive: true,
    }
}

impl World {
    /// The areas, then the units and corpses, then the bullets, each oldest first.
    pub fn drawables(&self) -> impl Iterator<Item = Drawable<'_>> {
        let units = self.state.units.iter().map(|unit| Drawable {
            id: unit.id,
            model: unit.model.id(),
            position: unit.position().into(),
            direction: unit.facing.into(),
            radius: unit.radius(),
            height: unit.height(),
            pitch: 0.0,
            tallness: self.state.z(unit.tallness()),
            team: Some(unit.team),
            health: unit.health_share() as f32,
            is_alive: unit.is_alive(),
        });
        let areas = self.state.areas.iter().map(|area| in_flight(area.id, area.model.id(), &area.flight));
        areas.chain(units).chain(self.state.bullets.iter().map(|bullet| Drawable {
            position: self.state.bullets.position(bullet).into(),
            ..in_flight(bullet.id, bullet.model.id(), &bullet.flight)
        }))
    }
}
