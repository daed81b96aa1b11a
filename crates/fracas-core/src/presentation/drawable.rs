//! Reading in bulk what is to be drawn.

use crate::flight::Flight;
use crate::space::Map;
use crate::{Id, Name, World};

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
    /// Which way it faces or flies.
    pub direction: [f32; 2],
    /// Its radius.
    pub radius: f32,
    /// Metres above level 0.
    pub height: f32,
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
        team,
        health: 1.0,
        is_alive: true,
    }
}

/// The tile map, as a host draws it.
#[derive(Clone, Copy)]
pub struct MapView<'a>(&'a Map);

impl<'a> MapView<'a> {
    /// Its columns and rows.
    pub fn size(&self) -> [u32; 2] {
        self.0.size.as_uvec2().into()
    }

    /// The side of a cell.
    pub fn cell(&self) -> f32 {
        self.0.cell
    }

    /// The corner with the least x and y.
    pub fn origin(&self) -> [f32; 2] {
        self.0.origin.into()
    }

    /// The id of a cell's tile, or `None` off the map.
    pub fn tile(&self, column: i32, row: i32) -> Option<&'a Name> {
        self.0.tile([column, row].into()).map(|tile| tile.id())
    }
}

impl std::fmt::Debug for MapView<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("MapView").field("size", &self.size()).finish_non_exhaustive()
    }
}

impl World {
    /// The areas, then the units and corpses, then the bullets, each oldest first.
    pub fn drawables(&self) -> impl Iterator<Item = Drawable<'_>> {
        let units = self.state.units.iter().map(|unit| Drawable {
            id: unit.id,
            model: unit.model.id(),
            position: unit.position.into(),
            direction: unit.facing.into(),
            radius: unit.radius,
            height: unit.height(),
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

    /// The map, if there is one.
    pub fn map(&self) -> Option<MapView<'_>> {
        self.state.map.as_deref().map(MapView)
    }

    /// A player's oldest living unit, or else their oldest corpse.
    pub fn unit_of(&self, player: u32) -> Option<Id> {
        self.state
            .units
            .iter()
            .filter(|unit| unit.player == Some(player))
            .min_by_key(|unit| !unit.is_alive())
            .map(|unit| unit.id)
    }

    /// A unit's buffs, by priority and then by age.
    pub fn buffs(&self, unit: Id) -> impl Iterator<Item = Id> {
        self.state.units.get(unit).into_iter().flat_map(|unit| &unit.carried).map(|carried| carried.id)
    }
}
