//! The tile map. A cell blocks the ground layer, the air layer, both or neither.

use super::sight::Opacity;
use crate::base::{Error, Result};
use crate::schema::{Flags, choice};
use glam::{IVec2, Vec2};
use std::sync::{Arc, OnceLock};
use xxhash_rust::xxh3::xxh3_64;

pub(crate) const SMALLEST_CELL: f32 = 0.05;

choice!(
    /// Which walls stop a body.
    pub Layer { Ground = "ground", Air = "air" }
);

/// A rise of no more than this is walked up.
pub(crate) const STEP: f32 = 0.25;

/// Decides which cells are walls: those that block its layer, and those that stand higher than it.
#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub(crate) layer: Layer,
    pub(crate) height: f32,
}

impl Layer {
    pub(crate) fn at(self, height: f32) -> Level {
        Level { layer: self, height }
    }

    pub(crate) fn at_any_height(self) -> Level {
        self.at(f32::INFINITY)
    }
}

/// What the map needs to know of a kind of tile.
#[derive(Clone, Copy)]
pub(crate) struct Terrain {
    /// The index of its definition.
    pub(crate) tile: usize,
    pub(crate) blocks: Flags<Layer>,
    pub(crate) height: f32,
    pub(crate) opacity: Opacity,
}

#[derive(Clone)]
pub(crate) struct Map {
    pub(crate) size: IVec2,
    pub(crate) cell: f32,
    pub(crate) origin: Vec2,
    palette: Vec<Terrain>,
    /// Places in the palette, row by row.
    cells: Vec<u8>,
    /// Every walker asks several times in a tick.
    is_flat: bool,
    /// A hash of the cells, which is taken when it is first asked for.
    fingerprint: OnceLock<u64>,
    /// For each cell, the number of the patch of brush that it is in, or 0.
    pub(super) patches: OnceLock<Arc<[u32]>>,
}

impl Map {
    /// `cells` are places in the palette, row by row. A new map may have none, and be given them by `push`.
    pub(crate) fn new(size: IVec2, cell: f32, origin: Vec2, palette: Vec<Terrain>, cells: Vec<u8>) -> Map {
        let is_flat = palette.iter().all(|terrain| terrain.height == 0.0);
        Map { size, cell, origin, palette, cells, is_flat, fingerprint: OnceLock::new(), patches: OnceLock::new() }
    }

    pub(crate) fn push(&mut self, terrain: Terrain) -> Result<()> {
        let place = self.place_for(terrain)?;
        self.cells.push(place);
        Ok(())
    }

    /// Gives whether that changes what the cell stops.
    pub(crate) fn set(&mut self, point: Vec2, new: Terrain) -> Result<bool> {
        let index =
            self.index(self.cell_at(point)).ok_or_else(|| Error::predicate("is outside the map").under("point"))?;
        let old = self.palette[usize::from(self.cells[index])];
        self.cells[index] = self.place_for(new)?;
        self.fingerprint.take();
        if (old.opacity == Opacity::Brush) != (new.opacity == Opacity::Brush) {
            self.patches.take();
        }
        Ok(old.blocks != new.blocks || old.height != new.height)
    }

    fn place_for(&mut self, terrain: Terrain) -> Result<u8> {
        let place = self.palette.iter().position(|other| other.tile == terrain.tile).unwrap_or(self.palette.len());
        let place = u8::try_from(place).map_err(|_| Error::new("a map may use at most 256 kinds of tile"))?;
        if usize::from(place) == self.palette.len() {
            self.palette.push(terrain);
            self.is_flat &= terrain.height == 0.0;
        }
        Ok(place)
    }

    pub(crate) fn palette(&self) -> &[Terrain] {
        &self.palette
    }

    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| xxh3_64(&self.cells))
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
    pub(super) fn index(&self, cell: IVec2) -> Option<usize> {
        (cell.cmpge(IVec2::ZERO) & cell.cmplt(self.size)).all().then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    #[inline]
    pub(super) fn blocks(&self, cell: IVec2, level: Level) -> bool {
        self.tile(cell).is_none_or(|tile| tile.blocks.has(level.layer) || tile.height > level.height + STEP)
    }

    pub(crate) fn tile_at(&self, point: Vec2) -> Option<&Terrain> {
        self.tile(self.cell_at(point))
    }

    #[inline]
    pub(crate) fn tile(&self, cell: IVec2) -> Option<&Terrain> {
        self.index(cell).map(|index| &self.palette[usize::from(self.cells[index])])
    }

    #[inline]
    pub(crate) fn is_flat(&self) -> bool {
        self.is_flat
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

    pub(crate) fn floor(&self, point: Vec2, radius: f32, height: f32) -> f32 {
        let is_under = |cell: &IVec2| point.distance(point.clamp(self.corner(*cell), self.corner(*cell + 1))) < radius;
        let tiles =
            self.cells_within(point - radius, point + radius).filter(is_under).filter_map(|cell| self.tile(cell));
        tiles
            .filter(|tile| tile.height <= height + STEP)
            .chain(self.tile_at(point))
            .map(|tile| tile.height)
            .fold(0.0, f32::max)
    }
}
