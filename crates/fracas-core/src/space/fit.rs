//! Where a body fits on the map.

use super::map::{Layer, Level, Map};
use super::sweep::SKIN;
use glam::{IVec2, Vec2};

/// The search for a place gives up after testing about this many cells.
const MOST_TESTS: usize = 1 << 25;

/// The points at which a body of some radius is tried. One that fits in a cell is tried at the middle of each. A wider one
/// is also tried on the edges and corners, since the middle of any gap between two walls is one of these.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    first: Vec2,
    spacing: f32,
    pub(super) is_wide: bool,
    /// About how many cells it takes to test one point.
    pub(super) cost: usize,
}

impl Lattice {
    pub(crate) fn new(map: &Map, radius: f32) -> Lattice {
        let is_wide = radius > map.cell / 2.0 + SKIN;
        let across = if is_wide { (2.0 * radius / map.cell).min(4096.0) as usize + 1 } else { 1 };
        let spacing = if is_wide { map.cell / 2.0 } else { map.cell };
        Lattice { first: map.origin + map.cell / 2.0, spacing, is_wide, cost: across * across }
    }

    pub(super) fn point(&self, node: IVec2) -> Vec2 {
        self.first + node.as_vec2() * self.spacing
    }

    pub(super) fn nearest(&self, point: Vec2) -> IVec2 {
        ((point - self.first) / self.spacing + 0.5).floor().as_ivec2()
    }
}

/// The nodes that are `size` steps from `center` along one axis, and no further along the other.
pub(super) fn ring(center: IVec2, size: i32) -> impl Iterator<Item = IVec2> {
    (-size..=size).flat_map(move |y| {
        let stride = if y.abs() == size { 1 } else { 2 * size as usize };
        (-size..=size).step_by(stride).map(move |x| center + IVec2::new(x, y))
    })
}

impl Map {
    /// The nearest place to `point` where a body fits, if there is one. From water it is not one behind a wall, unless all
    /// are. `tests` counts the work.
    pub(crate) fn nearest_fit(&self, point: Vec2, radius: f32, level: Level, tests: &mut usize) -> Option<Vec2> {
        if self.fits(point, radius, level) {
            return Some(point);
        }
        let lattice = Lattice::new(self, radius);
        let inside = point.clamp(self.origin, self.corner(self.size));
        let center = lattice.nearest(inside);
        let most = *tests + MOST_TESTS;
        let air = Layer::Air.at(level.height);
        let is_in_open = !self.is_wall(point, air);
        let mut best: Option<Vec2> = None;
        let mut hidden = None;
        for size in 0..=lattice.nearest(self.corner(self.size)).max_element() + 1 {
            // A body can slide less than two nodes nearer than one at which it fits.
            let nearest_left = (size - 2) as f32 * lattice.spacing;
            if *tests > most || best.is_some_and(|best| best.distance(inside) <= nearest_left) {
                break;
            }
            for node in ring(center, size).map(|node| lattice.point(node)) {
                *tests += if self.is_wall(node, level) { 1 } else { lattice.cost };
                if *tests <= most && self.fits(node, radius, level) {
                    let place = node + self.slide(node, inside - node, radius, level, drop);
                    let place = if self.fits(place, radius, level) { place } else { node };
                    let is_nearer = best.is_none_or(|best| place.distance(inside) < best.distance(inside));
                    if is_nearer && is_in_open && self.sweep(point, place - point, 0.0, air).is_some() {
                        *tests += 8 * size as usize;
                        hidden = hidden.or(Some(place));
                    } else if is_nearer {
                        best = Some(place);
                    }
                }
            }
        }
        best.or(hidden)
    }
}
