//! What bullets and areas share: a place, a velocity, an age, and a memory of who made them.

use super::State;
use super::unit::KeptStats;
use crate::base::{Error, Id, Kind, Result, Time, advance};
use crate::content::AtWall;
use crate::schema::{Length, Limits};
use crate::space::{Wall, split_direction};
use glam::{Vec2, Vec3};
use std::borrow::Cow;

#[derive(Clone)]
pub(crate) struct Flight {
    pub(crate) position: Vec2,
    /// Which way it points, seen from above.
    pub(crate) direction: Vec2,
    /// The level part and the upward part of its direction in space.
    pub(crate) slope: Vec2,
    pub(crate) speed: f32,
    pub(crate) radius: f32,
    pub(crate) height: f32,
    pub(crate) time_scale: f32,
    /// The part of its moves that its position is too coarse to hold.
    pub(crate) residue: Vec2,
    pub(crate) travelled: f64,
    pub(crate) elapsed: Time,
    pub(crate) duration: Time,
    pub(crate) team: Option<i32>,
    pub(crate) caster: Option<Id>,
    pub(crate) target: Option<Id>,
    pub(crate) stats: KeptStats,
}

/// How far a flight has got.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub(crate) position: Vec2,
    pub(crate) height: f32,
    residue: Vec2,
    travelled: f64,
}

impl Progress {
    #[inline]
    pub(crate) fn after(self, offset: Vec3) -> Progress {
        let (position, residue) = advance(self.position, self.residue, offset.truncate());
        Progress {
            position,
            height: self.height + offset.z,
            residue,
            travelled: summable(self.travelled) + summable(offset.length().into()),
        }
    }
}

/// A length cut to a whole number of 4 nm. Sums of these are exact, so many equal moves give what their product does.
#[inline]
pub(super) fn summable(metres: f64) -> f64 {
    const PER_METRE: f64 = (1 << 28) as f64;
    (metres * PER_METRE) as i64 as f64 / PER_METRE
}

impl Flight {
    pub(super) fn is_sound(&self, limits: &Limits) -> bool {
        limits.holds(self.position)
            && self.direction.length_squared() <= 2.0
            && self.slope.length_squared() <= 2.0
            && self.height.abs() <= 1e6
            && [self.speed, self.radius].iter().all(|length| (0.0..=1e6).contains(length))
            && (0.0..=1000.0).contains(&self.time_scale)
            && self.travelled.is_finite()
            && self.residue.abs().cmple(Vec2::ONE).all()
            && self.elapsed.min(self.duration) >= Time::ZERO
    }

    /// Cuts its last tick short, so that it flies for exactly its duration.
    #[inline]
    pub(crate) fn within_duration(&self, span: Time) -> Time {
        span.min(self.duration - self.elapsed).max(Time::ZERO)
    }

    #[inline]
    pub(crate) fn progress(&self) -> Progress {
        Progress { position: self.position, height: self.height, residue: self.residue, travelled: self.travelled }
    }

    #[inline]
    pub(crate) fn set_progress(&mut self, progress: Progress) {
        Progress { position: self.position, height: self.height, residue: self.residue, travelled: self.travelled } =
            progress;
    }

    /// Which way it points in space.
    #[inline]
    pub(crate) fn heading(&self) -> Vec3 {
        (self.direction * self.slope.x).extend(self.slope.y)
    }

    /// For a direction of length 1.
    #[inline]
    pub(crate) fn set_heading(&mut self, heading: Vec3) {
        (self.direction, self.slope) = split_direction(heading, self.direction);
    }

    /// A zero leaves it as it was.
    pub(crate) fn point_along(&mut self, way: Vec3) {
        if let Some(heading) = way.try_normalize() {
            self.set_heading(heading);
        }
    }

    pub(crate) fn velocity(&self) -> Vec3 {
        self.heading() * self.speed
    }

    pub(crate) fn set_velocity(&mut self, velocity: Vec3) {
        self.point_along(velocity);
        self.speed = velocity.length().min(1e6);
    }

    /// Its position with its height, in a flat game too.
    #[inline]
    pub(crate) fn center(&self) -> Vec3 {
        self.position.extend(self.height)
    }

    /// Turns at a wall, and gives what is left of the move.
    pub(crate) fn glance(&mut self, how: AtWall, wall: Wall, offset: Vec3) -> Vec3 {
        let left = offset * (1.0 - wall.time);
        if how == AtWall::Slide {
            return left.reject_from_normalized(wall.normal);
        }
        if self.heading().dot(wall.normal) < 0.0 {
            self.set_heading(self.heading().reflect(wall.normal).normalize_or(wall.normal));
        }
        left.reflect(wall.normal)
    }

    #[inline]
    pub(crate) fn reaches_height(&self, height: f32, reach: Option<Length>) -> bool {
        reach.is_none_or(|reach| (height - self.height).abs() <= reach.0)
    }

    /// In a flat game it keeps its height.
    pub(crate) fn put_at(&mut self, place: Vec3, is_3d: bool) {
        self.position = place.truncate();
        if is_3d {
            self.height = place.z;
        }
        self.residue = Vec2::ZERO;
    }
}

impl State {
    pub(crate) fn flight_of(&self, id: Id) -> Option<Cow<'_, Flight>> {
        match id.kind() {
            Kind::Bullet => self.bullets.get(id).map(|bullet| self.bullets.flight(bullet)),
            _ => self.areas.get(id).map(|area| Cow::Borrowed(&area.flight)),
        }
    }

    pub(crate) fn flight(&self, id: Id) -> Result<Cow<'_, Flight>> {
        self.flight_of(id).ok_or_else(|| Error::gone(id))
    }

    pub(crate) fn edit_flight(&mut self, id: Id) -> Result<&mut Flight> {
        match id.kind() {
            Kind::Bullet => self.bullets.edit(id).map(|bullet| &mut bullet.flight),
            _ => self.areas.edit(id).map(|area| &mut area.flight),
        }
    }

    /// The point that a bullet or an area is making for.
    #[inline]
    pub(crate) fn destination_of(&self, id: Id) -> Option<Vec3> {
        match id.kind() {
            Kind::Bullet => self.bullets.get(id)?.destination(),
            _ => self.areas.get(id)?.destination,
        }
    }

    pub(crate) fn set_destination(&mut self, id: Id, destination: Option<Vec3>) -> Result<()> {
        match id.kind() {
            Kind::Bullet => self.bullets.edit(id)?.extra().destination = destination,
            _ => self.areas.edit(id)?.head_for(destination),
        }
        Ok(())
    }
}
