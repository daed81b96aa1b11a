//! The map: changing it, and asking where a body can go.

use crate::api::convert::Returned;
use crate::base::{Category, Name, Result, UnitId, Value};
use crate::content::{BodyFields, LayoutFields, RayFields, StridesFields, TileModel};
use crate::flow::unit::{Probe, has_room, route_round_bodies};
use crate::flow::unit::{footing_at, ground_below};
use crate::flow::{
    RayHit, World, cast_ray, charge_sweep, find_route, realm_in_question, search_cells, set_map, set_tile,
};
use crate::schema::{Allowance, Ref, Request};
use crate::space::Map;
use crate::table;
use fracas_macros::members;
use glam::{Vec2, Vec3};
use std::fmt;

/// Where a moving circle first meets a wall or a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayContact {
    /// Where its centre comes to rest.
    pub point: [f32; 3],
    /// The way out of what it met, with length 1.
    pub normal: [f32; 3],
    /// `None` for a wall.
    pub unit: Option<UnitId>,
}

impl Returned for RayContact {
    fn type_name() -> String {
        "{ point: vector, normal: vector, unit: Unit? }".into()
    }

    fn into_value(self) -> Value {
        table! { point: self.point, normal: self.normal, unit: self.unit }.into()
    }
}

/// A cell that can be reached.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CellCost {
    /// Its centre.
    pub point: [f32; 2],
    /// What the cheapest way there costs.
    pub cost: f64,
}

impl Returned for CellCost {
    fn type_name() -> String {
        "{ point: vector, cost: number }".into()
    }

    fn into_value(self) -> Value {
        table! { point: self.point, cost: self.cost }.into()
    }
}

fn probe_for(world: &World, body: &BodyFields, at: Vec3) -> Probe {
    Probe {
        unit: None,
        span: world.state.is_3d.then_some((at.z, at.z + 4.0 * body.radius.0)),
        radius: body.radius.0,
        level: body.level(),
        realm: realm_in_question(world, None),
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

    /// The height of the ground there. The host's is the first below the point, or with none that of the world's bottom.
    #[method]
    pub fn ground_at(&self, point: Vec3) -> f32 {
        ground_below(self, point)
    }

    /// Changes the cell there.
    #[method]
    pub fn set_tile(&mut self, point: Vec2, tile: Ref<TileModel>) -> Result<()> {
        set_tile(self, point, &tile)
    }

    /// Whether a circle would fit there.
    #[method(query)]
    pub fn can_stand(&mut self, point: Vec3, body: Request<BodyFields>) -> bool {
        let body = body.fields;
        charge_sweep(self, 0.0, body.radius.0);
        footing_at(self, point, body.radius.0, body.level()).is_some()
            && (!body.solid || has_room(self, probe_for(self, &body, point), point.truncate()))
    }

    /// Where a moving circle first meets a wall, or a unit that it touches, if it does.
    #[method(query)]
    pub fn raycast(&mut self, from: Vec3, to: Vec3, ray: Request<RayFields>) -> Option<RayContact> {
        let RayHit { point, normal, unit } = cast_ray(self, from, to, &ray.fields)?;
        Some(RayContact { point: point.into(), normal: normal.into(), unit: unit.map(UnitId) })
    }

    /// The points to pass through to get round walls and standing bodies, or nil if there is no way.
    #[method(query)]
    pub fn route(&mut self, from: Vec3, to: Vec3, body: Request<BodyFields>) -> Result<Option<Vec<[f32; 3]>>> {
        let Some(points) = find_route(self, from, to, body.fields.radius.0, body.fields.level())? else {
            return Ok(None);
        };
        if !body.fields.solid {
            return Ok(Some(points.iter().map(Vec3::to_array).collect()));
        }
        let along_ground = points.iter().map(|point| point.truncate()).collect();
        let route = route_round_bodies(self, probe_for(self, &body.fields, from), from.truncate(), along_ground);
        // A point of a detour is as high as the nearest of the route's own.
        let height = |at: Vec2| {
            let nearest = points.iter().min_by(|a, b| at.distance(a.truncate()).total_cmp(&at.distance(b.truncate())));
            nearest.map_or(0.0, |point| point.z)
        };
        Ok(route.map(|route| route.into_iter().map(|point| point.extend(height(point)).into()).collect()))
    }

    /// What the cheapest way from cell to cell costs, or nil if there is none. With no map it is the distance.
    #[method(query)]
    pub fn route_cost(&mut self, from: Vec2, to: Vec2, strides: Request<StridesFields>) -> Result<Option<f64>> {
        if self.state.map.is_none() {
            return Ok(Some(from.distance(to).into()));
        }
        let (cells, is_reached) = search_cells(self, from, Some(to), f64::MAX, &strides.fields)?;
        Ok(cells.last().filter(|_| is_reached).map(|cell| cell.cost))
    }

    /// The centres of the cells on that way, without the first.
    #[method(query)]
    pub fn cell_route(
        &mut self,
        from: Vec2,
        to: Vec2,
        strides: Request<StridesFields>,
    ) -> Result<Option<Vec<[f32; 2]>>> {
        let (cells, is_reached) = search_cells(self, from, Some(to), f64::MAX, &strides.fields)?;
        let back =
            std::iter::successors(cells.last(), |cell| cells.get(cell.before?)).filter(|cell| cell.before.is_some());
        let mut points: Vec<[f32; 2]> = back.map(|cell| cell.center.into()).collect();
        points.reverse();
        Ok(is_reached.then_some(points))
    }

    /// The cells that can be reached for at most `budget`, cheapest first. The first is that of `from`.
    #[method(query)]
    pub fn cells_within(
        &mut self,
        from: Vec2,
        budget: Allowance,
        strides: Request<StridesFields>,
    ) -> Result<Vec<CellCost>> {
        let (cells, _) = search_cells(self, from, None, budget.0, &strides.fields)?;
        Ok(cells.iter().map(|cell| CellCost { point: cell.center.into(), cost: cell.cost }).collect())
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
