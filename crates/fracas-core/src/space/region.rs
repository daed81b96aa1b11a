//! The shapes that areas and searches cover.

use crate::base::slack;
use crate::schema::choice;
use glam::{Vec2, Vec3};

use super::{Capsule, Solid};

/// A crossing is found to within this, or to within a 4,096th of a longer move.
const FINEST: f32 = 1e-3;

choice!(
    /// The shape of an area.
    pub Shape { Circle = "circle", Sector = "sector", Rectangle = "rectangle", Ring = "ring", Beam = "beam", Everywhere = "everywhere" }
);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Region {
    pub(crate) shape: Shape,
    pub(crate) center: Vec2,
    pub(crate) direction: Vec2,
    pub(crate) radius: f32,
    pub(crate) inner_radius: f32,
    /// In degrees, from edge to edge.
    pub(crate) angle: f32,
    pub(crate) length: f32,
    pub(crate) width: f32,
    /// `None` in a flat game.
    pub(crate) solid: Option<Solid>,
}

fn box_distance(point: Vec2, half: Vec2) -> f32 {
    let beyond = point.abs() - half;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
}

impl Shape {
    /// In three dimensions one that is aimed tilts, and starts at a unit's middle. The rest stand at its feet.
    pub(crate) fn is_aimed(self) -> bool {
        matches!(self, Shape::Sector | Shape::Beam)
    }
}

impl Region {
    /// How far from its centre it can reach. `None` if it has no bounds.
    pub(crate) fn reach(&self) -> Option<f32> {
        match self.shape {
            Shape::Circle | Shape::Sector | Shape::Ring => Some(self.radius),
            Shape::Rectangle => Some(Vec2::new(self.length, self.width).length() / 2.0),
            Shape::Beam => Some(Vec2::new(self.length, self.width / 2.0).length()),
            Shape::Everywhere => None,
        }
    }

    /// The distance to its edge, seen from above: negative inside.
    #[inline]
    pub(super) fn flat_distance(&self, point: Vec2) -> f32 {
        let offset = point - self.center;
        if self.shape == Shape::Circle { offset.length() - self.radius } else { self.distance_from_center(offset) }
    }

    fn distance_from_center(&self, offset: Vec2) -> f32 {
        let local = Vec2::new(offset.dot(self.direction), self.direction.perp_dot(offset).abs());
        let half = Vec2::new(self.length, self.width) / 2.0;
        match self.shape {
            Shape::Sector if self.angle < 360.0 => {
                let edge = Vec2::from_angle((self.angle / 2.0).to_radians());
                let to_edge = local.distance(edge * local.dot(edge).clamp(0.0, self.radius));
                let is_within = edge.perp_dot(local) <= 0.0 && (self.angle > 0.0 || local.x >= 0.0);
                if is_within { (offset.length() - self.radius).max(-to_edge) } else { to_edge }
            }
            Shape::Circle | Shape::Sector => offset.length() - self.radius,
            Shape::Ring => (offset.length() - self.radius).max(self.inner_radius - offset.length()),
            Shape::Rectangle => box_distance(local, half),
            Shape::Beam => box_distance(local - half.with_y(0.0), half),
            Shape::Everywhere => f32::MIN,
        }
    }

    #[inline]
    pub(crate) fn is_solid(&self) -> bool {
        self.solid.is_some()
    }

    /// Its centre, with its height if it is solid.
    pub(crate) fn place(&self) -> Vec3 {
        self.center.extend(self.solid.map_or(0.0, |solid| solid.height))
    }

    #[inline]
    pub(crate) fn overlaps(&self, body: Capsule) -> bool {
        self.gap(body) <= 0.0
    }

    /// Whether a body is within `moved` of starting or ceasing to touch it.
    #[inline]
    pub(crate) fn is_near_edge(&self, body: Capsule, moved: f32) -> bool {
        self.gap(body).abs() <= moved + slack(self.center)
    }

    /// How far a body is from touching it.
    #[inline]
    fn gap(&self, body: Capsule) -> f32 {
        let distance = match &self.solid {
            None => self.flat_distance(body.position),
            Some(solid) => solid.distance(self, body),
        };
        distance - body.radius - slack(self.center)
    }

    /// Whether a straight move can leave it and come in again.
    pub(crate) fn is_hollow(&self) -> bool {
        self.shape == Shape::Ring || (self.shape == Shape::Sector && self.angle > 180.0)
    }

    /// Reports each share of `offset` at which a moving body starts or stops overlapping. It is always just past the
    /// edge, so that a move which goes on from there does not cross again.
    pub(crate) fn crossings(
        &self,
        body: Capsule,
        offset: Vec3,
        mut is_inside: bool,
        mut report: impl FnMut(f32, bool),
    ) {
        let length = offset.length();
        let finest = FINEST.max(length / 4096.0);
        let mut time = 0.0f32;
        loop {
            let gap = self.gap(body.moved(offset * time));
            if (gap <= 0.0) != is_inside {
                is_inside = !is_inside;
                report(time, is_inside);
            }
            if time >= 1.0 || length == 0.0 {
                return;
            }
            time = (time + gap.abs().max(finest) / length).min(1.0);
        }
    }
}

const MOST_TURNING_STEPS: f32 = 256.0;

impl Region {
    /// Whether it has passed right over a body in changing from `before`: a ring by growing, or anything by turning.
    pub(crate) fn has_passed_over(&self, before: Region, body: Capsule) -> bool {
        if before.overlaps(body) || self.overlaps(body) {
            return false;
        }
        if self.shape == Shape::Ring {
            let inner_radius = self.inner_radius.min(before.inner_radius);
            return Region { radius: self.radius.max(before.radius), inner_radius, ..*self }.overlaps(body);
        }
        let angle = before.direction.angle_to(self.direction);
        let steps =
            (angle.abs() * body.position.distance(self.center) / body.radius.max(0.01)).ceil().min(MOST_TURNING_STEPS);
        (1..steps as u32).any(|step| {
            let direction = Vec2::from_angle(angle * step as f32 / steps).rotate(before.direction);
            Region { direction, ..*self }.overlaps(body)
        })
    }
}
