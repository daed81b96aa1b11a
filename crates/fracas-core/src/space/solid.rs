//! The shapes of areas and searches in three dimensions.

use glam::{Vec2, Vec3};

use super::{Capsule, Region, Shape};

/// Each round leaves two thirds of a body's line, so these leave a thousandth.
const ROUNDS: u32 = 17;

/// What a region has beside its place on the ground.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Solid {
    pub(crate) height: f32,
    /// The level part and the upward part of its direction.
    pub(crate) slope: Vec2,
    /// Makes it the flat shape, drawn up by this much.
    pub(crate) tallness: Option<f32>,
}

/// The distance to something that is `across` and `along` away in two directions at right angles: negative inside.
fn combined(across: f32, along: f32) -> f32 {
    Vec2::new(across, along).max(Vec2::ZERO).length() + across.max(along).min(0.0)
}

/// A direction of length 1 as a heading on the ground and a slope. Straight up or down, it keeps the heading it `had`.
#[inline]
pub(crate) fn split_direction(direction: Vec3, had: Vec2) -> (Vec2, Vec2) {
    let level = direction.truncate();
    if direction.z == 0.0 {
        (level, Vec2::X)
    } else {
        (level.normalize_or(had), Vec2::new(level.length(), direction.z))
    }
}

impl Solid {
    /// The distance from the region's edge to a body's line: negative inside.
    pub(super) fn distance(&self, region: &Region, body: Capsule) -> f32 {
        let center = region.center.extend(self.height);
        let upright = |bottom: f32, top: f32| {
            combined(region.flat_distance(body.position), (bottom - body.high).max(body.low - top))
        };
        let nearest = body.nearest(self.height).distance(center);
        match (region.shape, self.tallness) {
            (Shape::Everywhere, _) => f32::MIN,
            (_, Some(tallness)) => upright(self.height, self.height + tallness),
            (Shape::Rectangle, _) => upright(self.height - region.width / 2.0, self.height + region.width / 2.0),
            (Shape::Circle, _) => nearest - region.radius,
            (Shape::Ring, _) => {
                let [low, high] = [body.low, body.high].map(|height| body.position.extend(height).distance(center));
                (nearest - region.radius).max(region.inner_radius - low.max(high))
            }
            (Shape::Sector | Shape::Beam, _) => least_between(body.low, body.high, |height| {
                self.about_axis(region, body.position.extend(height) - center)
            }),
        }
    }

    /// A cone and a rod are a sector and a beam, turned about their direction.
    fn about_axis(&self, region: &Region, offset: Vec3) -> f32 {
        let axis = (region.direction * self.slope.x).extend(self.slope.y);
        let local = Vec2::new(offset.dot(axis), offset.reject_from_normalized(axis).length());
        Region { center: Vec2::ZERO, direction: Vec2::X, ..*region }.flat_distance(local)
    }
}

/// A ternary search. The distance to a convex shape has one dip along a line, and that to a hollow cone is least at an end.
fn least_between(mut low: f32, mut high: f32, distance: impl Fn(f32) -> f32) -> f32 {
    let at_ends = distance(low).min(distance(high));
    if low == high {
        return at_ends;
    }
    for _ in 0..ROUNDS {
        let third = (high - low) / 3.0;
        if distance(low + third) < distance(high - third) { high -= third } else { low += third }
    }
    at_ends.min(distance(low.midpoint(high)))
}
