//! Shapes, sweeps, the tile map, routes, and indexes of what is near a point. Nothing here knows of models or the world.

mod capsule;
mod cells;
mod cheapest;
mod detour;
mod fit;
mod grid;
mod indexes;
mod map;
mod point_grid;
mod region;
mod route;
mod sight;
mod solid;
mod sweep;
mod way;

pub(crate) use capsule::{Capsule, Wall};
pub(crate) use cells::{CellSearch, ReachedCell};
pub(crate) use cheapest::ByNode;
pub(crate) use detour::Detour;
pub(crate) use fit::Lattice;
pub(crate) use grid::{Grid, IdList};
pub(crate) use indexes::Indexes;
pub use map::Layer;
pub(crate) use map::STEP;
pub(crate) use map::{Level, Map, SMALLEST_CELL, Terrain};
pub(crate) use point_grid::PointGrid;
pub(crate) use region::Region;
pub use region::Shape;
pub(crate) use route::RouteSearch;
pub(crate) use sight::Opacity;
pub(crate) use solid::{Solid, split_direction};
pub(crate) use sweep::{Contact, circle_contact};
pub(crate) use way::{Places, Way};
