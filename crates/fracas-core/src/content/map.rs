//! What is authored for maps.

use super::definition::definition;
use super::definitions::Definitions;
use super::search::Touches;
use crate::base::{Error, Name, Result, Table, UnitId};
use crate::schema::Height;
use crate::schema::{ByName, Flags, Length, Model, Position, Rate, Ref, Tags, TileCost, record};
use crate::space::{Layer, Level, Map, Opacity, SMALLEST_CELL, Terrain};
use glam::{IVec2, Vec2};

record! {
    /// What meets the walls.
    pub(crate) struct BodyFields as "Body" {
        /// Its radius.
        radius: Length = 0,
        /// Which walls stop it.
        layer: Layer = "ground",
        /// Its height, so that higher ground stops it too. Left out, height does not matter.
        height: Option<Height>,
        /// Whether solid units stop it too.
        solid: bool = true,
    }
    builder Body;
}

record! {
    /// What a ray meets.
    pub(crate) struct RayFields as "Ray" {
        /// Its radius.
        radius: Length = 0,
        /// Which walls stop it.
        layer: Layer = "ground",
        /// Its height, so that higher ground stops it too. Left out, height does not matter.
        height: Option<Height>,
        /// Who casts it. It passes through them, and has their team and realm.
        caster: Option<UnitId>,
        /// Its team, instead of the caster's.
        team: Option<i32>,
        /// Which units stop it, unless they are immune to bullets. By default foes, or with no team none.
        touches: Option<Touches>,
        /// Only those with this tag.
        tag: Option<Name>,
    }
    builder Ray;
}

record! {
    /// How something goes from cell to cell. A step costs its length in metres times the `cost` of the tile that it enters.
    pub(crate) struct StridesFields as "Strides" {
        /// Which walls stop it. In the air every tile costs 1.
        layer: Layer = "ground",
        /// How many times as long a diagonal step counts as a straight one. With `false` there are none.
        diagonal: Option<Rate> = std::f64::consts::SQRT_2,
        /// Whether a cell in which a solid unit stands is closed, but for the first.
        solid: bool = true,
        /// Costs by tile, instead of the tiles' own. `math.huge` closes one.
        costs: ByName<Ref<TileModel>, TileCost>,
    }
    builder Strides;
}

impl BodyFields {
    pub(crate) fn level(&self) -> Level {
        self.layer.at(self.height.map_or(f32::INFINITY, |height| height.0))
    }
}

record! {
    /// A kind of map cell.
    pub(crate) struct TileModel as "TileModel" {
        /// The layers that it stops.
        blocks: Flags<Layer>,
        /// The height of its ground. It is a wall to whatever is more than 0.25 m lower.
        height: Length = 0,
        /// A `"wall"` hides what is behind it. `"brush"` also hides what is in it from all outside. By default it is a wall if it blocks the air.
        sight: Option<Opacity>,
        /// What a metre of it counts as, for `route_cost` and `cells_within`.
        cost: TileCost = 1,
        /// Labels that content can test.
        tags: Tags,
        /// Whatever content should know about it.
        data: Table,
    }
}

definition!(TileModel, Tile, tiles);

record! {
    /// A map, drawn with one character for each cell. Everything outside it is a wall.
    pub(crate) struct LayoutFields as "Layout" {
        /// Rows of equal length. The first has the least y.
        rows: Vec<Name>,
        /// The tile for each character.
        legend: ByName<Name, Ref<TileModel>>,
        /// The side of a cell.
        cell: Length = 1,
        /// The corner with the least x and y. By default the origin.
        origin: Option<Position>,
    }
    builder Layout;
}

const MOST_CELLS: usize = 1 << 22;

impl Model<TileModel> {
    pub(crate) fn terrain(&self) -> Terrain {
        let usual = if self.blocks.has(Layer::Air) { Opacity::Wall } else { Opacity::Clear };
        Terrain { tile: self.index(), blocks: self.blocks, height: self.height.0, opacity: self.sight.unwrap_or(usual) }
    }
}

impl LayoutFields {
    pub(crate) fn to_map(&self, content: &Definitions) -> Result<Map> {
        let width = self.rows.first().map_or(0, |row| row.chars().count());
        if !(1..=MOST_CELLS).contains(&(width * self.rows.len())) {
            return Err(Error::predicate(format!("must hold from 1 to {MOST_CELLS} cells")).under("rows"));
        }
        if self.cell.0 < SMALLEST_CELL {
            return Err(Error::expected(&format!("{SMALLEST_CELL} or more"), &self.cell.0.into()).under("cell"));
        }
        let size = IVec2::new(width as i32, self.rows.len() as i32);
        let origin = self.origin.map_or(Vec2::ZERO, Position::ground);
        let mut map = Map::new(size, self.cell.0, origin, Vec::new(), Vec::new());
        for (index, row) in self.rows.iter().enumerate() {
            self.add_row(&mut map, row, content).map_err(|error| error.under(index + 1).under("rows"))?;
        }
        Ok(map)
    }

    fn add_row(&self, map: &mut Map, row: &str, content: &Definitions) -> Result<()> {
        let length = row.chars().count();
        if length != map.size.x as usize {
            return Err(Error::predicate(format!("has {length} cells, but the first row has {}", map.size.x)));
        }
        for symbol in row.chars() {
            let entry = self.legend.0.iter().find(|(key, _)| key.chars().eq([symbol]));
            let (_, tile) =
                entry.ok_or_else(|| Error::predicate(format!("has `{symbol}`, which is not in the `legend`")))?;
            map.push(content.model(tile).terrain())?;
        }
        Ok(())
    }
}
