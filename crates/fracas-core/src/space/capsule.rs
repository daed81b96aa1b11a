//! Bodies in three dimensions, and balls that move against them.

use glam::{Vec2, Vec3};

use super::Contact;
use super::sweep::{SKIN, circle_contact};

/// All that is within `radius` of an upright line. In a flat game only its circle counts.
#[derive(Clone, Copy)]
pub(crate) struct Capsule {
    pub(crate) position: Vec2,
    pub(crate) radius: f32,
    /// The heights of the line's ends.
    pub(crate) low: f32,
    pub(crate) high: f32,
}

impl Capsule {
    #[inline]
    pub(crate) fn ball(center: Vec3, radius: f32) -> Capsule {
        Capsule { position: center.truncate(), radius, low: center.z, high: center.z }
    }

    /// One that is wider than it is tall is a ball round its middle.
    pub(crate) fn standing(feet: Vec3, radius: f32, tallness: f32) -> Capsule {
        let cap = radius.min(tallness / 2.0);
        Capsule { position: feet.truncate(), radius, low: feet.z + cap, high: feet.z + tallness - cap }
    }

    #[inline]
    pub(crate) fn moved(self, by: Vec3) -> Capsule {
        Capsule { position: self.position + by.truncate(), low: self.low + by.z, high: self.high + by.z, ..self }
    }

    pub(crate) fn middle(self) -> Vec3 {
        self.position.extend(self.low.midpoint(self.high))
    }

    /// The point of its line that is nearest to a height.
    #[inline]
    pub(crate) fn nearest(self, height: f32) -> Vec3 {
        self.position.extend(height.max(self.low).min(self.high))
    }

    /// The share of `offset` after which a ball touches it. That is the first to touch its side or one of its caps.
    pub(crate) fn contact(self, from: Vec3, offset: Vec3, radius: f32, slack: f32) -> Option<f32> {
        let reach = self.radius + radius;
        let side = circle_contact(from.truncate() - self.position, offset.truncate(), reach, slack)?;
        if (self.low..=self.high).contains(&(from.z + offset.z * side)) {
            return Some(side);
        }
        let cap = |height: f32| ball_contact(from - self.position.extend(height), offset, reach + slack);
        [self.low, self.high].into_iter().filter_map(cap).min_by(f32::total_cmp)
    }
}

fn ball_contact(from: Vec3, offset: Vec3, reach: f32) -> Option<f32> {
    // A long move loses a small ball in the rounding of single precision.
    let from = from.as_dvec3();
    let offset = offset.as_dvec3();
    let a = offset.length_squared();
    let b = from.dot(offset);
    let c = from.length_squared() - f64::from(reach) * f64::from(reach);
    if c <= 0.0 {
        return Some(0.0);
    }
    let discriminant = b * b - a * c;
    (b < 0.0 && discriminant >= 0.0).then(|| ((-b - discriminant.sqrt()) / a) as f32).filter(|time| *time <= 1.0)
}

/// A wall, a floor or a ceiling that a moving ball has met.
#[derive(Clone, Copy)]
pub(crate) struct Wall {
    /// The share of the move made before it.
    pub(crate) time: f32,
    pub(crate) normal: Vec3,
}

impl From<Contact> for Wall {
    #[inline]
    fn from(Contact { time, normal }: Contact) -> Wall {
        Wall { time, normal: normal.extend(0.0) }
    }
}

impl Wall {
    /// Where something whose underside is at `bottom` meets level ground, as it moves up by `lift`.
    pub(crate) fn ground(level: f32, bottom: f32, lift: f32) -> Option<Wall> {
        (lift < 0.0 && bottom + lift < level)
            .then(|| Wall { time: ((level - bottom) / lift).max(0.0), normal: Vec3::Z })
    }

    pub(crate) fn first(one: Option<Wall>, other: Option<Wall>) -> Option<Wall> {
        one.into_iter().chain(other).min_by(|a, b| a.time.total_cmp(&b.time))
    }

    /// Where the ball comes to rest.
    pub(crate) fn rest(self, from: Vec3, offset: Vec3) -> Vec3 {
        if self.time > 0.0 { from + offset * self.time + self.normal * SKIN } else { from }
    }
}
