//! The tile map. A cell blocks the ground layer, the air layer, both or neither.

use crate::content::{ByName, Definition, Flags, Length, Model, Position, Ref, Tags, choice, definition, record};
use crate::{Content, Error, Name, Result, Table};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

const MOST_CELLS: usize = 1 << 22;
const SMALLEST_CELL: f32 = 0.05;

choice!(Layer { Ground = "ground", Air = "air" });

/// A rise of no more than this is walked up.
const STEP: f32 = 0.25;

/// Decides which cells are walls: those that block its layer, and those that stand higher than it.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub(super) layer: Layer,
    pub(super) height: f32,
}

impl Layer {
    pub(crate) fn at(self, height: f32) -> Level {
        Level { layer: self, height }
    }

    pub(crate) fn at_any_height(self) -> Level {
        self.at(f32::INFINITY)
    }
}

record! {
    /// A kind of map cell.
    pub(crate) struct TileModel as "TileModel" {
        /// The layers that it stops.
        blocks: Flags<Layer>,
        /// The height of its ground. It is a wall to whatever is more than 0.25 m lower.
        height: Length = 0,
        /// Labels that content can test.
        tags: Tags,
        /// Whatever content should know about it.
        data: Table,
    }
}

definition!(TileModel, Tile, tiles);

record! {
    /// A map, drawn with one character for each cell. Everything outside it is a wall.
    pub(crate) struct Layout as "Layout" {
        /// Rows of equal length. The first has the least y.
        rows: Vec<Name>,
        /// The tile for each character.
        legend: ByName<Name, Ref<TileModel>>,
        /// The side of a cell.
        cell: Length = 1,
        /// The corner with the least x and y. By default the origin.
        origin: Option<Position>,
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Map {
    pub(crate) size: IVec2,
    pub(crate) cell: f32,
    pub(crate) origin: Vec2,
    palette: Vec<Model<TileModel>>,
    /// Places in the palette, row by row.
    cells: Vec<u8>,
    /// Every walker asks several times in a tick.
    #[serde(skip)]
    is_flat: OnceLock<bool>,
}

impl Map {
    pub(crate) fn new(layout: &Layout, content: &Content) -> Result<Map> {
        let width = layout.rows.first().map_or(0, |row| row.chars().count());
        if !(1..=MOST_CELLS).contains(&(width * layout.rows.len())) {
            return Err(Error::predicate(format!("must hold from 1 to {MOST_CELLS} cells")).under("rows"));
        }
        if layout.cell.0 < SMALLEST_CELL {
            return Err(Error::expected(&format!("{SMALLEST_CELL} or more"), &layout.cell.0.into()).under("cell"));
        }
        let size = IVec2::new(width as i32, layout.rows.len() as i32);
        let origin = layout.origin.map_or(Vec2::ZERO, |origin| origin.0);
        let mut map =
            Map { size, cell: layout.cell.0, origin, palette: Vec::new(), cells: Vec::new(), is_flat: OnceLock::new() };
        for (index, row) in layout.rows.iter().enumerate() {
            map.add_row(row, layout, content).map_err(|error| error.under(index + 1).under("rows"))?;
        }
        Ok(map)
    }

    fn add_row(&mut self, row: &str, layout: &Layout, content: &Content) -> Result<()> {
        if row.chars().count() != self.size.x as usize {
            return Err(Error::predicate(format!(
                "has {} cells, but the first row has {}",
                row.chars().count(),
                self.size.x
            )));
        }
        for symbol in row.chars() {
            let entry = layout.legend.0.iter().find(|(key, _)| key.chars().eq([symbol]));
            let (_, tile) =
                entry.ok_or_else(|| Error::predicate(format!("has `{symbol}`, which is not in the `legend`")))?;
            let place = self.place_for(content.model(tile))?;
            self.cells.push(place);
        }
        Ok(())
    }

    fn place_for(&mut self, tile: &Model<TileModel>) -> Result<u8> {
        let place = self.palette.iter().position(|other| other.index() == tile.index()).unwrap_or(self.palette.len());
        let place = u8::try_from(place).map_err(|_| Error::new("a map may use at most 256 kinds of tile"))?;
        if usize::from(place) == self.palette.len() {
            self.palette.push(tile.clone());
            self.is_flat.take();
        }
        Ok(place)
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.size.min_element() > 0
            && self.size.as_i64vec2().element_product() == self.cells.len() as i64
            && (SMALLEST_CELL..=1e6).contains(&self.cell)
            && self.origin.is_finite()
            && self.cells.iter().all(|&place| usize::from(place) < self.palette.len())
    }

    /// Beyond the first ring of cells outside, it gives that ring.
    #[inline]
    pub(super) fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.cell + 1.0).as_ivec2().clamp(IVec2::ZERO, self.size + 1) - 1
    }

    pub(super) fn corner(&self, cell: IVec2) -> Vec2 {
        self.origin + cell.as_vec2() * self.cell
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        (cell.cmpge(IVec2::ZERO) & cell.cmplt(self.size)).all().then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    #[inline]
    pub(super) fn blocks(&self, cell: IVec2, level: Level) -> bool {
        self.tile(cell).is_none_or(|tile| tile.blocks.has(level.layer) || tile.height.0 > level.height + STEP)
    }

    pub(crate) fn tile_at(&self, point: Vec2) -> Option<&Model<TileModel>> {
        self.tile(self.cell_at(point))
    }

    #[inline]
    pub(crate) fn tile(&self, cell: IVec2) -> Option<&Model<TileModel>> {
        self.index(cell).map(|index| &self.palette[usize::from(self.cells[index])])
    }

    #[inline]
    pub(super) fn is_flat(&self) -> bool {
        *self.is_flat.get_or_init(|| self.palette.iter().all(|tile| tile.height.0 == 0.0))
    }

    /// Whether no wall touches the box between two corners.
    #[inline]
    pub(super) fn is_open(&self, low: Vec2, high: Vec2, level: Level) -> bool {
        let low = self.cell_at(low);
        let high = self.cell_at(high);
        (low.y..high.y + 1).all(|y| (low.x..high.x + 1).all(|x| !self.blocks(IVec2::new(x, y), level)))
    }

    pub(super) fn cells_within(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = IVec2> + use<> {
        let low = self.cell_at(low);
        let high = self.cell_at(high);
        (low.y..high.y + 1).flat_map(move |y| (low.x..high.x + 1).map(move |x| IVec2::new(x, y)))
    }

    pub(super) fn floor(&self, point: Vec2, radius: f32, height: f32) -> f32 {
        let is_under = |cell: &IVec2| point.distance(point.clamp(self.corner(*cell), self.corner(*cell + 1))) < radius;
        let tiles =
            self.cells_within(point - radius, point + radius).filter(is_under).filter_map(|cell| self.tile(cell));
        tiles
            .filter(|tile| tile.height.0 <= height + STEP)
            .chain(self.tile_at(point))
            .map(|tile| tile.height.0)
            .fold(0.0, f32::max)
    }

    /// Gives whether that changes what the cell stops.
    pub(crate) fn set_tile(&mut self, point: Vec2, tile: &str, content: &Content) -> Result<bool> {
        let index =
            self.index(self.cell_at(point)).ok_or_else(|| Error::predicate("is outside the map").under("point"))?;
        let old = self.palette[usize::from(self.cells[index])].clone();
        let new = TileModel::find(content, tile)?;
        self.cells[index] = self.place_for(&new)?;
        Ok(old.blocks != new.blocks || old.height.0 != new.height.0)
    }
}
