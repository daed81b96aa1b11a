//! Moving circles against circles and against the map's cells.

use super::map::{Level, Map};
use glam::{Vec2, Vec3};

use super::{Layer, STEP, Wall};

/// A circle may overlap a wall by this much, so that rounding does not catch it on the seams between cells.
pub(super) const SKIN: f32 = 1e-3;

const MOST_SLIDES: usize = 4;
const MOST_STRIDES: f32 = 256.0;

#[derive(Clone, Copy)]
pub(crate) struct Contact {
    /// The share of the move made before it.
    pub(crate) time: f32,
    pub(crate) normal: Vec2,
}

impl Contact {
    /// Where the circle comes to rest.
    pub(crate) fn rest(self, from: Vec2, offset: Vec2) -> Vec2 {
        if self.time > 0.0 { from + offset * self.time + self.normal * SKIN } else { from }
    }
}

/// The share of `offset` after which a point at `from` comes within `reach` of the origin, or misses that by at most `slack`.
#[inline]
pub(crate) fn circle_contact(from: Vec2, offset: Vec2, reach: f32, slack: f32) -> Option<f32> {
    let nearly = exact_contact(from, offset, reach + slack)?;
    Some(exact_contact(from, offset, reach).unwrap_or(nearly))
}

#[inline]
fn exact_contact(from: Vec2, offset: Vec2, reach: f32) -> Option<f32> {
    // A long move loses a small circle in the rounding of single precision.
    let from = from.as_dvec2();
    let offset = offset.as_dvec2();
    let reach = f64::from(reach);
    let a = offset.length_squared();
    let b = from.dot(offset);
    let c = from.length_squared() - reach * reach;
    if c <= 0.0 {
        return Some(0.0);
    }
    let discriminant = b * b - a * c;
    (b < 0.0 && discriminant >= 0.0).then(|| ((-b - discriminant.sqrt()) / a) as f32).filter(|time| *time <= 1.0)
}

fn box_contact(from: Vec2, offset: Vec2, radius: f32, low: Vec2, high: Vec2) -> Option<Contact> {
    let heads_in = |contact: &Contact| offset.dot(contact.normal) < -1e-4 * offset.length();
    let gap = from - from.clamp(low, high);
    if gap != Vec2::ZERO && gap.length_squared() <= radius * radius {
        return Some(Contact { time: 0.0, normal: gap.normalize_or_zero() }).filter(heads_in);
    }
    let mut enter = f32::NEG_INFINITY;
    let mut leave = 1.0f32;
    let mut normal = Vec2::ZERO;
    for (axis, unit) in Vec2::AXES.into_iter().enumerate() {
        let near = low[axis] - radius - from[axis];
        let far = high[axis] + radius - from[axis];
        if offset[axis] == 0.0 {
            if near > 0.0 || far < 0.0 {
                return None;
            }
            continue;
        }
        let first = near / offset[axis];
        let second = far / offset[axis];
        if first.min(second) > enter {
            enter = first.min(second);
            normal = unit * -offset[axis].signum();
        }
        leave = leave.min(first.max(second));
    }
    if enter > leave || leave <= 0.0 {
        return None;
    }
    let entry = from + offset * enter.max(0.0);
    let nearest = entry.clamp(low, high);
    if radius == 0.0 || nearest.x == entry.x || nearest.y == entry.y {
        return Some(Contact { time: enter.max(0.0), normal }).filter(heads_in);
    }
    let time = exact_contact(from - nearest, offset, radius)?;
    Some(Contact { time, normal: (from + offset * time - nearest).normalize_or_zero() }).filter(heads_in)
}

impl Map {
    fn walls_within(&self, low: Vec2, high: Vec2, level: Level) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.cells_within(low, high)
            .filter(move |&cell| self.blocks(cell, level))
            .map(|cell| (self.corner(cell), self.corner(cell + 1)))
    }

    #[inline]
    pub(crate) fn is_wall(&self, point: Vec2, level: Level) -> bool {
        self.blocks(self.cell_at(point), level)
    }

    pub(crate) fn fits(&self, point: Vec2, radius: f32, level: Level) -> bool {
        let radius = (radius - 2.0 * SKIN).max(0.0);
        !self.is_wall(point, level)
            && self
                .walls_within(point - radius, point + radius, level)
                .all(|(low, high)| point.distance(point.clamp(low, high)) >= radius)
    }

    /// About how much work a sweep of this length is, in tests of one cell.
    pub(crate) fn tests_along(&self, length: f32, radius: f32) -> usize {
        let side = self.size.max_element() as f32;
        let strides = (length.min(2.0 * side * self.cell) / self.cell.max(radius)) as usize + 1;
        let across = (2.0 * radius / self.cell + 2.0).min(side + 2.0) as usize;
        strides * (8 + 2 * (across * across).min(self.size.element_product() as usize))
    }

    /// The first wall in the way. A circle that already overlaps one may move along it or away.
    pub(crate) fn sweep(&self, from: Vec2, offset: Vec2, radius: f32, level: Level) -> Option<Contact> {
        // Most moves are one tick's, and near no wall.
        let to = from + offset;
        let is_short = offset.abs().max_element() < self.cell / 2.0;
        if is_short && self.is_open(from.min(to) - radius, from.max(to) + radius, level) {
            debug_assert!(self.sweep_in_strides(from, offset, radius, level).is_none());
            return None;
        }
        self.sweep_in_strides(from, offset, radius, level)
    }

    #[inline(never)]
    fn sweep_in_strides(&self, from: Vec2, offset: Vec2, radius: f32, level: Level) -> Option<Contact> {
        if self.is_wall(from, level) {
            return Some(Contact { time: 0.0, normal: -offset.normalize_or_zero() });
        }
        // The edge of the map is a wall, so however long the move is, this ends within the map's length.
        let stride = (self.cell.max(radius) / offset.length()).min(1.0);
        let core = (radius - SKIN).max(0.0);
        let mut done = 0.0;
        while done < 1.0 {
            let next = done + stride;
            let start = from + offset * done;
            let end = from + offset * next.min(1.0);
            let low = start.min(end) - radius;
            let high = start.max(end) + radius;
            if next > done && self.is_open(low, high, level) {
                done = next;
                continue;
            }
            let contacts = self
                .walls_within(low, high, level)
                .filter_map(|(low, high)| box_contact(from, offset, core, low, high));
            if let Some(first) =
                contacts.filter(|contact| contact.time <= next).min_by(|a, b| a.time.total_cmp(&b.time))
            {
                return Some(first);
            }
            if next <= done || self.is_wall(end, level) {
                return Some(Contact { time: done, normal: -offset.normalize_or_zero() });
            }
            done = next;
        }
        None
    }

    /// As `sweep`, for a ball that rises or falls, and so may also meet the ground. It goes a step's height at a time.
    pub(crate) fn sweep_in_space(&self, from: Vec3, offset: Vec3, radius: f32, layer: Layer) -> Option<Wall> {
        let strides = if self.is_flat() { 1.0 } else { (offset.z.abs() / STEP).ceil().clamp(1.0, MOST_STRIDES) };
        let stride = offset / strides;
        (0..strides as u32).find_map(|done| {
            let start = from + stride * done as f32;
            let along = Some(stride.truncate()).filter(|along| *along != Vec2::ZERO);
            let wall = along.and_then(|along| self.sweep(start.truncate(), along, radius, layer.at(start.z)));
            let floor =
                Some(self.floor((start + stride).truncate(), 0.0, start.z)).filter(|floor| *floor <= start.z + STEP);
            let ground = floor.and_then(|floor| Wall::ground(floor, start.z - radius, stride.z));
            Wall::first(wall.map(Wall::from), ground)
                .map(|wall| Wall { time: (done as f32 + wall.time) / strides, ..wall })
        })
    }

    /// What a move comes to that slides along the walls it meets. It reports each place where it is turned.
    pub(crate) fn slide(
        &self,
        from: Vec2,
        wanted: Vec2,
        radius: f32,
        level: Level,
        mut turn: impl FnMut(Vec2),
    ) -> Vec2 {
        let mut moved = Vec2::ZERO;
        let mut offset = wanted;
        for _ in 0..MOST_SLIDES {
            let Some(contact) = self.sweep(from + moved, offset, radius, level) else { return moved + offset };
            moved = contact.rest(moved, offset);
            offset = (offset * (1.0 - contact.time)).reject_from_normalized(contact.normal);
            if offset.dot(wanted) <= 0.0 {
                break;
            }
            turn(from + moved);
        }
        moved
    }
}
