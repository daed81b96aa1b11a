//! What bullets and areas share: a place, a velocity, an age, and a memory of who made them.

mod members;
mod path;

pub(crate) use members::MEMBERS;
pub(crate) use path::{Eased, Homing, Lob, Orbit, Path, Wave};

use crate::content::{Length, Position, UnitId, choice};
use crate::hook::Site;
use crate::rounding::advance;
use crate::space::{Contact, Layer};
use crate::time::Time;
use crate::unit::KeptStats;
use crate::{Error, Id, Kind, Limits, Result, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

choice!(AtWall { End = "end", Slide = "slide", Bounce = "bounce", Pass = "pass" });

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Flight {
    pub(crate) position: Vec2,
    pub(crate) direction: Vec2,
    pub(crate) speed: f32,
    pub(crate) radius: f32,
    pub(crate) height: f32,
    pub(crate) time_scale: f32,
    /// The part of its moves that its position is too coarse to hold.
    #[serde(default)]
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
    residue: Vec2,
    travelled: f64,
}

impl Progress {
    #[inline]
    pub(crate) fn after(self, offset: Vec2) -> Progress {
        let (position, residue) = advance(self.position, self.residue, offset);
        Progress { position, residue, travelled: summable(self.travelled) + summable(offset.length().into()) }
    }
}

/// A length cut to a whole number of 4 nm. Sums of these are exact, so many equal moves give what their product does.
#[inline]
pub(crate) fn summable(metres: f64) -> f64 {
    const PER_METRE: f64 = (1 << 28) as f64;
    (metres * PER_METRE) as i64 as f64 / PER_METRE
}

/// The part of a request that starts a flight, with the model's defaults filled in.
pub(crate) struct Takeoff {
    pub(crate) caster: Option<UnitId>,
    pub(crate) target: Option<UnitId>,
    pub(crate) team: Option<i32>,
    pub(crate) position: Option<Position>,
    pub(crate) direction: Option<Vec2>,
    pub(crate) ahead: f32,
    /// The layer of the walls that it cannot start beyond, and the radius that they stop.
    pub(crate) walls: Option<(Layer, f32)>,
    pub(crate) turn: f32,
    pub(crate) height: Option<Length>,
    pub(crate) speed: Length,
    pub(crate) radius: Length,
    pub(crate) duration: Option<Time>,
}

impl Flight {
    pub(crate) fn is_sound(&self, limits: &Limits) -> bool {
        limits.holds(self.position)
            && self.direction.length_squared() <= 2.0
            && [self.speed, self.radius, self.height].iter().all(|length| (0.0..=1e6).contains(length))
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
        Progress { position: self.position, residue: self.residue, travelled: self.travelled }
    }

    #[inline]
    pub(crate) fn set_progress(&mut self, progress: Progress) {
        Progress { position: self.position, residue: self.residue, travelled: self.travelled } = progress;
    }

    pub(crate) fn set_velocity(&mut self, velocity: Vec2) {
        self.direction = velocity.try_normalize().unwrap_or(self.direction);
        self.speed = velocity.length().min(1e6);
    }

    /// Turns at a wall, and gives what is left of the move.
    pub(crate) fn glance(&mut self, how: AtWall, wall: Contact, offset: Vec2) -> Vec2 {
        let left = offset * (1.0 - wall.time);
        if how == AtWall::Slide {
            return left.reject_from_normalized(wall.normal);
        }
        if self.direction.dot(wall.normal) < 0.0 {
            self.direction = self.direction.reflect(wall.normal).normalize_or(wall.normal);
        }
        left.reflect(wall.normal)
    }

    #[inline]
    pub(crate) fn reaches_height(&self, height: f32, reach: Option<Length>) -> bool {
        reach.is_none_or(|reach| (height - self.height).abs() <= reach.0)
    }
}

impl World {
    pub(crate) fn flight_of(&self, id: Id) -> Option<Cow<'_, Flight>> {
        match id.kind() {
            Kind::Bullet => self.state.bullets.get(id).map(|bullet| self.state.bullets.flight(bullet)),
            _ => self.state.areas.get(id).map(|area| Cow::Borrowed(&area.flight)),
        }
    }

    pub(crate) fn flight(&self, id: Id) -> Result<Cow<'_, Flight>> {
        self.flight_of(id).ok_or_else(|| Error::gone(id))
    }

    pub(crate) fn edit_flight(&mut self, id: Id) -> Result<&mut Flight> {
        match id.kind() {
            Kind::Bullet => self.state.bullets.edit(id).map(|bullet| &mut bullet.flight),
            _ => self.state.areas.edit(id).map(|area| &mut area.flight),
        }
    }

    /// It has turned too often in one tick. That is no fault if it is wedged in a gap that is too narrow for it.
    pub(crate) fn fault_for_turns(&mut self, id: Id, radius: f32, layer: Layer) {
        let fits =
            self.flight_of(id).is_some_and(|flight| self.can_stand(flight.position, radius, layer.at(flight.height)));
        if fits {
            let message = format!("turned more than {} times in one tick", self.state.limits.bounces);
            self.fault(Site::new(id, "wall"), &Error::limit(message, "bounces"));
        }
    }

    pub(crate) fn lift_off(&mut self, from: Takeoff, path: &Path) -> Result<Flight> {
        let caster = from.caster.map(|caster| caster.0);
        let target = from.target.map(|target| target.0);
        let body = caster.and_then(|caster| self.state.units.get(caster));
        let position = from.position.map(|position| position.0).or(body.map(|body| body.position)).unwrap_or_default();
        let toward = || (self.position_of(target?)? - position).try_normalize();
        // What a bullet or an area makes for its caster stays on the side that it is on.
        let parent = self
            .origin()
            .and_then(|origin| self.flight_of(origin))
            .filter(|parent| parent.caster == caster)
            .and_then(|parent| parent.team);
        let mut flight = Flight {
            position,
            direction: from
                .direction
                .and_then(Vec2::try_normalize)
                .or_else(toward)
                .or(body.map(|body| body.facing))
                .unwrap_or(Vec2::X),
            speed: from.speed.0,
            radius: from.radius.0,
            height: from.height.map(|height| height.0).or(body.map(|body| body.height())).unwrap_or(0.0),
            time_scale: 1.0,
            residue: Vec2::ZERO,
            travelled: 0.0,
            elapsed: Time::ZERO,
            duration: from.duration.unwrap_or(Time::NEVER),
            team: from.team.or(parent).or_else(|| self.team(caster?)),
            stats: self.keep_stats(caster),
            caster,
            target,
        };
        if from.ahead != 0.0 {
            let offset = flight.direction * from.ahead;
            flight.position = match from.walls {
                Some((layer, radius)) => self.reach_out(position, offset, radius, layer.at(flight.height)),
                None => position + offset,
            };
        }
        if from.turn != 0.0 {
            flight.direction = Vec2::from_angle(from.turn.to_radians()).rotate(flight.direction);
        }
        self.begin_path(&mut flight, path)?;
        self.state.limits.check_position(flight.position).map(|_| flight)
    }
}
