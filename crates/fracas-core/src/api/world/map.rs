//! The map: changing it, and asking where a body can go.

use crate::api::convert::Returned;
use crate::base::{Category, Name, Result, Value};
use crate::content::{BodyFields, LayoutFields, TileModel};
use crate::flow::{World, charge_sweep, find_route, set_map, set_tile};
use crate::schema::{Ref, Request};
use crate::space::Map;
use crate::table;
use fracas_macros::members;
use glam::Vec2;
use std::fmt;

/// Where a moving circle first meets a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WallContact {
    /// Where its centre comes to rest.
    pub point: [f32; 2],
    /// The way out of the wall, with length 1.
    pub normal: [f32; 2],
}

impl Returned for WallContact {
    fn type_name() -> String {
        "{ point: vector, normal: vector }".into()
    }

    fn into_value(self) -> Value {
        table! { point: self.point, normal: self.normal }.into()
    }
}

#[members(WORLD_MAP)]
impl World {
    /// Replaces the map.
    #[method]
    pub fn set_map(&mut self, #[shown("Layout")] layout: Request<LayoutFields>) -> Result<()> {
        set_map(self, &layout.fields)
    }

    /// The id of the tile there, or nil off the map.
    #[method]
    pub fn tile_at(&self, point: Vec2) -> Option<&str> {
        let terrain = self.state.map.as_ref()?.tile_at(point)?;
        Some(&self.content.ids(Category::Tile)[terrain.tile])
    }

    /// The height of the ground there.
    #[method]
    pub fn ground_at(&self, point: Vec2) -> f32 {
        self.state.floor(point, 0.0, 0.0)
    }

    /// Changes the cell there.
    #[method]
    pub fn set_tile(&mut self, point: Vec2, tile: Ref<TileModel>) -> Result<()> {
        set_tile(self, point, &tile)
    }

    /// Whether a circle would fit there.
    #[method]
    pub fn can_stand(&mut self, point: Vec2, body: Request<BodyFields>) -> bool {
        let body = body.fields;
        charge_sweep(self, 0.0, body.radius.0);
        self.state.can_stand(point, body.radius.0, body.level())
    }

    /// Where a moving circle first meets a wall, if it does.
    #[method]
    pub fn raycast(&mut self, from: Vec2, to: Vec2, body: Request<BodyFields>) -> Option<WallContact> {
        let body = body.fields;
        let wall = self.state.first_wall(from, to - from, body.radius.0, body.level());
        charge_sweep(self, from.distance(to) * wall.map_or(1.0, |wall| wall.time), body.radius.0);
        wall.map(|wall| WallContact { point: wall.rest(from, to - from).into(), normal: wall.normal.into() })
    }

    /// The points to pass through to get round walls, or nil if there is no way.
    #[method]
    pub fn route(&mut self, from: Vec2, to: Vec2, body: Request<BodyFields>) -> Result<Option<Vec<[f32; 2]>>> {
        let route = find_route(self, from, to, body.fields.radius.0, body.fields.level())?;
        Ok(route.map(|points| points.iter().map(Vec2::to_array).collect()))
    }
}

/// The tile map, as a host draws it.
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    map: &'a Map,
    tiles: &'a [Name],
}

impl World {
    /// The map, if there is one.
    pub fn map(&self) -> Option<MapView<'_>> {
        Some(MapView { map: self.state.map.as_deref()?, tiles: self.content.ids(Category::Tile) })
    }
}

impl<'a> MapView<'a> {
    /// Its columns and rows.
    pub fn size(&self) -> [u32; 2] {
        self.map.size.as_uvec2().into()
    }

    /// The side of a cell.
    pub fn cell(&self) -> f32 {
        self.map.cell
    }

    /// The corner with the least x and y.
    pub fn origin(&self) -> [f32; 2] {
        self.map.origin.into()
    }

    /// The id of a cell's tile, or `None` off the map.
    pub fn tile(&self, column: i32, row: i32) -> Option<&'a Name> {
        self.map.tile([column, row].into()).map(|terrain| &self.tiles[terrain.tile])
    }
}

impl fmt::Debug for MapView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MapView").field("size", &self.size()).finish_non_exhaustive()
    }
}
