//! A straight part of a bullet's move, and when in the tick it is flown.

use crate::base::{Id, Kind, slack};
use crate::flow::world::World;
use crate::space::Capsule;
use crate::space::{Way, circle_contact};
use crate::state::{Bullet, Flight, Unit};
use glam::Vec3;
use smallvec::SmallVec;
use std::cmp::Ordering;

pub(super) type Meetings = SmallVec<[Meeting; 4]>;

/// A straight part of the move.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub(super) offset: Vec3,
    /// The bullet's own seconds that it takes.
    pub(super) seconds: f32,
    /// When it flies it. Units and areas are met where they were at the time.
    pub(super) window: Window,
    /// Whether it began with a turn.
    pub(super) is_turn: bool,
}

/// A stretch of the tick, in shares of it.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) from: f32,
    pub(super) to: f32,
}

impl Window {
    pub(super) const END: Window = Window { from: 1.0, to: 1.0 };

    pub(super) fn at(self, share: f32) -> f32 {
        self.from + (self.to - self.from) * share
    }

    pub(super) fn before(self, share: f32) -> Window {
        Window { to: self.at(share), ..self }
    }

    pub(super) fn after(self, share: f32) -> Window {
        Window { from: self.at(share), ..self }
    }

    /// The share of a move made meanwhile at which a circle touches a unit.
    #[inline]
    pub(super) fn contact(self, from: Vec3, offset: Vec3, radius: f32, unit: &Unit, is_3d: bool) -> Option<f32> {
        let slack = slack(from.truncate());
        if is_3d || unit.has_turned() {
            return self.contact_on_any_way(from, offset, radius, unit, is_3d);
        }
        let (gap, closing) = self.relative(from - unit.position().extend(0.0), offset, unit.swept().extend(0.0));
        circle_contact(gap.truncate(), closing.truncate(), radius + unit.radius(), slack)
    }

    #[inline(never)]
    fn contact_on_any_way(self, from: Vec3, offset: Vec3, radius: f32, unit: &Unit, is_3d: bool) -> Option<f32> {
        let slack = slack(from.truncate());
        // Each is measured from where the unit ends.
        let meet = |gap: Vec3, closing: Vec3| {
            if is_3d {
                Capsule::standing(Vec3::ZERO, unit.radius(), unit.tallness()).contact(gap, closing, radius, slack)
            } else {
                circle_contact(gap.truncate(), closing.truncate(), radius + unit.radius(), slack)
            }
        };
        let (height, risen) = if is_3d { (unit.height(), unit.motion().risen()) } else { (0.0, 0.0) };
        if !unit.has_turned() || self.to <= self.from {
            let (gap, closing) =
                self.relative(from - unit.position().extend(height), offset, unit.swept().extend(risen));
            return meet(gap, closing);
        }
        let places = unit.came_from();
        let way = Way::new(&places, unit.position()).rising(risen);
        let gap = |share: f32| from + offset * share - way.place_at(self.at(share)) - Vec3::Z * height;
        let corners = way.corners().map(|corner| (corner - self.from) / (self.to - self.from));
        let mut done = 0.0;
        corners.filter(|share| (0.0..1.0).contains(share)).chain([1.0]).find_map(|stop| {
            let start = std::mem::replace(&mut done, stop);
            meet(gap(start), gap(stop) - gap(start)).map(|time| start + (stop - start) * time)
        })
    }

    /// A move made meanwhile, as it looks from something that moves by `swept` in the tick, were that at its last place.
    pub(super) fn relative(self, from: Vec3, offset: Vec3, swept: Vec3) -> (Vec3, Vec3) {
        (from + swept * (1.0 - self.from), offset - swept * (self.to - self.from))
    }
}

/// What a hook may change that makes the rest of a leg wrong.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct BulletCourse {
    position: Vec3,
    direction: Vec3,
    speed: f32,
    time_scale: f32,
    radius: f32,
    team: Option<i32>,
}

impl Bullet {
    pub(super) fn course(&self, world: &World) -> BulletCourse {
        let position = self.flight.center();
        let direction = self.flight.heading();
        let Flight { speed, time_scale, radius, team, .. } = self.flight;
        let time_scale = time_scale * world.state.imposed_time_scale(self.id, self.areas()) as f32;
        BulletCourse { position, direction, speed, time_scale, radius, team }
    }

    pub(super) fn body_radius(&self) -> f32 {
        self.model.body_radius.map_or(self.flight.radius, |radius| radius.0)
    }
}

/// What is left after `share` of a leg, on the course that a hook has set.
pub(super) fn resume(now: BulletCourse, leg: Leg, share: f32, before: BulletCourse) -> Leg {
    let seconds = leg.seconds * (1.0 - share);
    let seconds = if before.time_scale > 0.0 { seconds * (now.time_scale / before.time_scale).min(1e3) } else { 0.0 };
    Leg {
        offset: now.direction * (now.speed * seconds),
        seconds,
        window: leg.window.after(share),
        is_turn: (now.position, now.direction) != (before.position, before.direction),
    }
}

/// A bullet meets a unit, or crosses the edge of an area.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Meeting {
    /// The share of the leg that it has flown by then.
    pub(super) time: f32,
    pub(super) other: Id,
    /// False if it leaves an area.
    pub(super) enters: bool,
}

/// At the same instant an area comes before a unit, so that a shield round a unit works.
pub(super) fn in_order(a: &Meeting, b: &Meeting) -> Ordering {
    let key = |meeting: &Meeting| (meeting.other.kind() == Kind::Unit, meeting.other);
    a.time.total_cmp(&b.time).then_with(|| key(a).cmp(&key(b)))
}
