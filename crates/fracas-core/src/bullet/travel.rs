//! A bullet's move in one tick: its contacts with walls, areas and units, in order of time.

use super::Bullet;
use crate::content::Held;
use crate::flight::{AtWall, Flight, Path, Progress};
use crate::hook::Site;
use crate::rounding::slack;
use crate::space::{Contact, Layer, Way, circle_contact};
use crate::time::Time;
use crate::unit::{Immunity, Touches, Unit};
use crate::{Content, Id, Kind, World};
use glam::Vec2;
use smallvec::SmallVec;
use std::cmp::Ordering;

/// The share of a leg at which the bullet meets a unit, or crosses the edge of an area (inward, if true).
type Meeting = (f32, Id, bool);
type Meetings = SmallVec<[Meeting; 4]>;

/// At the same instant an area comes before a unit, so that a shield round a unit works.
fn in_order(a: &Meeting, b: &Meeting) -> Ordering {
    a.0.total_cmp(&b.0).then_with(|| (a.1.kind() == Kind::Unit, a.1).cmp(&(b.1.kind() == Kind::Unit, b.1)))
}

/// A straight part of the move.
#[derive(Clone, Copy)]
struct Leg {
    offset: Vec2,
    /// The bullet's own seconds that it takes.
    seconds: f32,
    /// When it flies it. Units and areas are met where they were at the time.
    window: Window,
    /// Whether it began with a turn.
    is_turn: bool,
}

/// A stretch of the tick, in shares of it.
#[derive(Clone, Copy)]
struct Window {
    from: f32,
    to: f32,
}

impl Window {
    const END: Window = Window { from: 1.0, to: 1.0 };

    fn at(self, share: f32) -> f32 {
        self.from + (self.to - self.from) * share
    }

    fn before(self, share: f32) -> Window {
        Window { to: self.at(share), ..self }
    }

    fn after(self, share: f32) -> Window {
        Window { from: self.at(share), ..self }
    }

    /// The share of a move made meanwhile at which a circle touches a unit.
    #[inline]
    fn contact(self, from: Vec2, offset: Vec2, radius: f32, unit: &Unit) -> Option<f32> {
        let reach = radius + unit.radius;
        if !unit.has_turned || self.to <= self.from {
            let (gap, closing) = self.relative(from - unit.position, offset, unit.swept);
            return circle_contact(gap, closing, reach, slack(from));
        }
        let places = unit.came_from();
        let way = Way::new(&places, unit.position);
        let gap = |share: f32| from + offset * share - way.at(self.at(share));
        let corners = way.corners().map(|corner| (corner - self.from) / (self.to - self.from));
        let mut done = 0.0;
        corners.filter(|share| (0.0..1.0).contains(share)).chain([1.0]).find_map(|stop| {
            let start = std::mem::replace(&mut done, stop);
            circle_contact(gap(start), gap(stop) - gap(start), reach, slack(from))
                .map(|time| start + (stop - start) * time)
        })
    }

    /// A move made meanwhile, as it looks from something that moves by `swept` in the tick, were that at its last place.
    fn relative(self, from: Vec2, offset: Vec2, swept: Vec2) -> (Vec2, Vec2) {
        (from + swept * (1.0 - self.from), offset - swept * (self.to - self.from))
    }
}

/// What a hook may change that makes the rest of a leg wrong.
#[derive(Clone, Copy, PartialEq)]
struct Course {
    position: Vec2,
    direction: Vec2,
    speed: f32,
    time_scale: f32,
    radius: f32,
    team: Option<i32>,
}

impl Bullet {
    fn course(&self, world: &World) -> Course {
        let Flight { position, direction, speed, time_scale, radius, team, .. } = self.flight;
        let time_scale = time_scale * world.imposed_time_scale(self.id, self.areas()) as f32;
        Course { position, direction, speed, time_scale, radius, team }
    }

    pub(super) fn body_radius(&self) -> f32 {
        self.model.body_radius.map_or(self.flight.radius, |radius| radius.0)
    }
}

impl World {
    #[inline]
    pub(super) fn wall_for(&self, bullet: &Bullet, offset: Vec2) -> Option<Contact> {
        self.state.map.as_ref().filter(|_| bullet.model.wall != AtWall::Pass)?;
        self.first_wall(
            bullet.flight.position,
            offset,
            bullet.body_radius(),
            bullet.model.layer.at(bullet.flight.height),
        )
    }

    pub(super) fn travel(&mut self, index: usize, content: &Content) -> Option<()> {
        let bullet = self.state.bullets.at(index).filter(|bullet| !bullet.gone)?;
        let id = bullet.id;
        let held = Held::of(&bullet.model, content);
        let age = bullet.flight.elapsed;
        let model = held.get(content);
        if self.state.bullets.is_new(id) {
            return self.settle_in_areas(id);
        }
        let scale = f64::from(bullet.flight.time_scale) * self.imposed_time_scale(id, bullet.areas());
        let whole = (self.content.game.step + self.head_start(id)).scaled(scale);
        let span = bullet.flight.within_duration(whole);
        let window = Window { from: 0.0, to: if span < whole { span.0 as f32 / whole.0 as f32 } else { 1.0 } };
        let offset = self.steer(id, &model.path, model.touches, span)?;
        self.state.bullets.live_mut(id)?.flight.elapsed += span;

        let mut leg = Some(Leg { offset, seconds: span.seconds() as f32, window, is_turn: false });
        let mut turns = 0;
        while let Some(next) = leg {
            turns += u32::from(next.is_turn);
            if turns > self.state.limits.bounces {
                self.fault_for_turns(id, self.state.bullets.live(id)?.body_radius(), model.layer);
                self.end_bullet(id, "wall");
            }
            leg = self.fly(id, next);
        }
        if let Path::Lob(lob) = &model.path
            && lob.lands_within(&self.state.bullets.live(id)?.flight, age)
        {
            self.land_bullet(id);
        }
        let flight = &self.state.bullets.live(id)?.flight;
        // One that lasts no time does not end earlier each time that it fires the next.
        let late = if flight.duration < Time::BRIEF { Time::ZERO } else { self.lateness(whole - span, scale) };
        (flight.elapsed >= flight.duration).then(|| self.backdated(late, |world| world.end_bullet(id, "expired")))
    }

    /// One fired in this tick does not move, but is inside the areas that it was fired in.
    fn settle_in_areas(&mut self, id: Id) -> Option<()> {
        let mut meetings = Meetings::new();
        self.add_crossings(id, Vec2::ZERO, Window::END, &mut meetings)?;
        for (_, area, enters) in meetings {
            self.cross(area, id, enters);
        }
        Some(())
    }

    /// Gives the next leg, if a wall or a hook has changed its course.
    fn fly(&mut self, id: Id, leg: Leg) -> Option<Leg> {
        let bullet = self.state.bullets.live(id)?;
        let start = bullet.flight.progress();
        let wall = self.wall_for(bullet, leg.offset);
        let share = wall.map_or(1.0, |wall| wall.time);
        let reach = leg.offset * share;
        let mut meetings = Meetings::new();
        let window = leg.window.before(share);
        self.add_crossings(id, reach, window, &mut meetings)?;
        self.add_units_in_way(id, leg, share, &mut meetings)?;
        // Most bullets end at the first unit, so a crowd is put in order only after that.
        let mut met = 0;
        let mut is_sorted = false;
        while met < meetings.len() {
            if !is_sorted {
                let first = (met..meetings.len()).min_by(|&a, &b| in_order(&meetings[a], &meetings[b]))?;
                meetings[met..=first].rotate_right(1);
            }
            let (time, other, enters) = meetings[met];
            let before = self.put_bullet(id, start.after(reach * time))?;
            if other.kind() == Kind::Unit {
                self.strike(id, other, window.at(time))
            } else {
                self.cross(other, id, enters)
            }
            let bullet = self.state.bullets.live(id)?;
            if bullet.course(self) != before {
                return Some(resume(bullet.course(self), leg, time * share, before));
            }
            if !is_sorted && other.kind() == Kind::Unit {
                meetings.sort_by(in_order);
                meetings.dedup_by(|a, b| a == b && a.1.kind() == Kind::Unit);
                is_sorted = true;
            }
            met += 1;
        }
        self.put_bullet(id, start.after(wall.map_or(leg.offset, |wall| wall.rest(Vec2::ZERO, leg.offset))))?;
        self.meet_wall(id, wall?, leg)
    }

    /// A bullet that leaves the world expires.
    fn put_bullet(&mut self, id: Id, progress: Progress) -> Option<Course> {
        let position = progress.position;
        if !self.state.limits.holds(position) {
            self.end_bullet(id, "expired");
        }
        let bullet = self.state.bullets.live_mut(id)?;
        bullet.flight.set_progress(progress);
        self.indexes.bullets.add(id, position, bullet.flight.radius);
        self.state.bullets.get(id).map(|bullet| bullet.course(self))
    }

    /// For the first `share` of a leg that ends at the bullet's present age.
    fn add_units_in_way(&mut self, id: Id, leg: Leg, share: f32, found: &mut Meetings) -> Option<()> {
        let offset = leg.offset * share;
        let seconds = leg.seconds;
        let bullet = self.state.bullets.live(id)?;
        let unarmed = bullet.extra.as_ref().map_or(Time::ZERO, |extra| extra.arm_delay) - bullet.flight.elapsed;
        if unarmed > Time::ZERO || bullet.model.touches == Touches::Nobody {
            return Some(());
        }
        let has_delay = bullet.extra.as_ref().is_some_and(|extra| extra.arm_delay > Time::ZERO);
        let armed = if has_delay && seconds * share > 0.0 {
            ((seconds + unarmed.seconds() as f32) / (seconds * share)).max(0.0)
        } else {
            0.0
        };
        let from = bullet.flight.position + offset * armed;
        let rest = offset * (1.0 - armed);
        let radius = bullet.flight.radius;
        let window = leg.window.before(share).after(armed);
        let mut near = std::mem::take(&mut self.passing.in_way);
        if armed <= 1.0 {
            self.in_way(Kind::Unit, from + rest * 0.5, rest.length() * 0.5 + radius, &mut near);
        }
        for unit in near.iter().filter_map(|&unit| self.state.units.get(unit)).filter(|unit| unit.is_alive()) {
            if let Some(time) = window.contact(from, rest, radius, unit) {
                found.push((armed + (1.0 - armed) * time, unit.id, true));
            }
        }
        near.clear();
        self.passing.in_way = near;
        Some(())
    }

    #[inline]
    fn add_crossings(&mut self, id: Id, offset: Vec2, window: Window, found: &mut Meetings) -> Option<()> {
        if self.state.areas.len() == 0 {
            return Some(());
        }
        let flight = &self.state.bullets.live(id)?.flight;
        let from = flight.position;
        let radius = flight.radius;
        let mut areas = std::mem::take(&mut self.passing.in_way);
        self.in_way(Kind::Area, from + offset * 0.5, offset.length() * 0.5 + radius, &mut areas);
        let bullet = self.state.bullets.live(id)?;
        areas.extend_from_slice(bullet.areas());
        areas.sort_unstable();
        areas.dedup();
        for area in areas.drain(..).filter_map(|area| self.state.areas.live(area)) {
            let is_inside = bullet.areas().contains(&area.id);
            if area.wants_bullet(bullet) {
                let (from, offset) = window.relative(from, offset, area.swept());
                area.range()
                    .crossings(from, offset, radius, is_inside, |time, enters| found.push((time, area.id, enters)));
            } else if is_inside {
                found.push((0.0, area.id, false));
            }
        }
        self.passing.in_way = areas;
        Some(())
    }

    fn cross(&mut self, area: Id, bullet: Id, enters: bool) {
        if !enters {
            self.leave_area(area, bullet, "moved");
        } else if self.area_accepts_bullet(area, bullet) {
            self.enter_area(area, bullet, "moved");
        }
    }

    /// A unit has gone from one place to another in no time, through any bullets on its way.
    pub(crate) fn run_into_bullets(&mut self, id: Id, from: Vec2, to: Vec2) {
        let Some(unit) = self.state.units.get(id).filter(|_| self.state.bullets.len() > 0) else { return };
        let offset = to - from;
        let radius = unit.radius;
        let mut met = Meetings::new();
        for bullet in self.bullet_grid().near(from + offset * 0.5, offset.length() * 0.5 + radius) {
            let Some(flight) = self.flight_of(bullet) else { continue };
            let extra = self.state.bullets.get(bullet).and_then(|bullet| bullet.extra.as_ref());
            if extra.is_none_or(|extra| extra.arm_delay <= flight.elapsed)
                && let Some(time) = circle_contact(from - flight.position, offset, radius + flight.radius, slack(from))
            {
                met.push((time, bullet, true));
            }
        }
        met.sort_by(in_order);
        for (_, bullet, _) in met {
            // A coasting bullet's record is brought up to date by a write.
            self.state.bullets.get_mut(bullet);
            self.strike(bullet, id, 1.0);
        }
    }

    /// It has touched a unit, when `share` of the tick had passed.
    fn strike(&mut self, id: Id, victim: Id, share: f32) {
        let Some((bullet, unit)) = self.state.bullets.live(id).zip(self.state.units.get(victim)) else { return };
        let model = &bullet.model;
        let is_fair = unit.is_alive()
            && model.touches.includes(bullet.flight.team, unit.team)
            && bullet.flight.reaches_height(unit.height(), model.height_reach);
        if !is_fair || !bullet.may_hit(victim) || self.was_immune(victim, Immunity::Bullets, share) {
            return;
        }
        let filter = model.filter;
        let model = Held::of(model, &self.content);
        let args = || [id.into(), victim.into()];
        if filter.is_some_and(|filter| !self.agrees(filter, Site::new(id, "filter"), &args())) {
            return;
        }
        let Some(bullet) = self.state.bullets.live_mut(id) else { return };
        bullet.hits_made = bullet.hits_made.saturating_add(1);
        bullet.last_victim = Some(victim);
        self.run_hook_of(&model, |model| &model.on_hit, Site::new(id, "on_hit"), args);
        let Some(bullet) = self.state.bullets.live_mut(id) else { return };
        if bullet.hits_made >= bullet.model.hits.0 {
            return self.end_bullet(id, "spent");
        }
        bullet.note_hit(victim, self.content.game.step);
    }

    fn meet_wall(&mut self, id: Id, wall: Contact, leg: Leg) -> Option<Leg> {
        let bullet = self.state.bullets.live_mut(id)?;
        let model = bullet.model.clone();
        let seconds = leg.seconds * (1.0 - wall.time);
        // One that is inside a wall has nothing to slide along or bounce off.
        let ends = model.wall == AtWall::End
            || self.state.map.as_ref()?.is_wall(bullet.flight.position, model.layer.at(bullet.flight.height));
        let offset = if ends { Vec2::ZERO } else { bullet.flight.glance(model.wall, wall, leg.offset) };
        let before = self.state.bullets.get(id)?.course(self);
        self.run_optional(&model.on_wall, Site::new(id, "on_wall"), &[id.into(), crate::value::vector(wall.normal)]);
        if ends {
            self.end_bullet(id, "wall");
        }
        let bullet = self.state.bullets.live(id)?;
        if bullet.course(self) != before {
            return Some(Leg { is_turn: true, ..resume(bullet.course(self), leg, wall.time, before) });
        }
        // A slide that would turn back has reached a corner.
        (model.wall == AtWall::Bounce || offset.dot(bullet.flight.direction) > 1e-6).then_some(Leg {
            offset,
            seconds,
            window: leg.window.after(wall.time),
            is_turn: true,
        })
    }

    fn land_bullet(&mut self, id: Id) {
        let Some(bullet) = self.state.bullets.live(id) else { return };
        let model = bullet.model.clone();
        if model.wall != AtWall::Pass && !self.can_stand(bullet.flight.position, 0.0, Layer::Ground.at_any_height()) {
            return self.end_bullet(id, "wall");
        }
        self.run_optional(&model.on_land, Site::new(id, "on_land"), &[id.into()]);
    }
}

/// What is left after `share` of a leg, on the course that a hook has set.
fn resume(now: Course, leg: Leg, share: f32, before: Course) -> Leg {
    let seconds = leg.seconds * (1.0 - share);
    let seconds = if before.time_scale > 0.0 { seconds * (now.time_scale / before.time_scale).min(1e3) } else { 0.0 };
    Leg {
        offset: now.direction * (now.speed * seconds),
        seconds,
        window: leg.window.after(share),
        is_turn: (now.position, now.direction) != (before.position, before.direction),
    }
}
