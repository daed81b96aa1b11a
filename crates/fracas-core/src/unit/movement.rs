//! A unit's move in one tick: its walk, its forced moves and its fall.

use super::walk::{Course, Turned};
use super::{Control, Immunity, Unit};
use crate::content::{Length, Position, record};
use crate::rounding::advance;
use crate::space::Places;
use crate::time::Time;
use crate::world::Chore;
use crate::{Error, Id, Name, Result, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};

const MOST_PUSHES: usize = 65_536;

record! {
    /// A forced move. It covers exactly its distance, walls permitting, whatever the unit's controls.
    pub(crate) struct Force as "Force" {
        /// Any word. `"teleport"` skips what lies between, and does nothing if the unit cannot stand at the end. Immunity to `"forces"` stops all but `"dash"` and `"teleport"`.
        kind: Name = "dash",
        /// Which way. By default the unit's facing.
        direction: Option<Vec2>,
        /// Go toward this point instead, and no further than it.
        point: Option<Position>,
        /// How far. It may be left out when there is a `point`.
        distance: Option<Length>,
        /// Seconds it takes. At 0 it happens at once.
        duration: Time = 0,
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Push {
    kind: Name,
    left: Vec2,
    time_left: Time,
    born: u64,
    /// How long before the end of that tick it began, which its first move makes up.
    #[serde(default)]
    owed: Time,
    timeline: Option<Id>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Motion {
    /// The standing order: a direction of length at most 1.
    pub(super) heading: Vec2,
    /// Points to walk through instead, the next one last.
    pub(super) route: Vec<Vec2>,
    #[serde(default)]
    pub(super) course: Course,
    pushes: Vec<Push>,
    /// The part of its moves that its position is too coarse to hold.
    #[serde(default)]
    pub(super) residue: Vec2,
    /// Where its last move was turned by a wall or by its route.
    #[serde(skip)]
    pub(super) corners: Vec<Vec2>,
    pub(super) velocity: Vec2,
    pub(super) height: f32,
    pub(super) rise: f32,
    pub(super) walked: f64,
}

impl Motion {
    pub(super) fn stop_walking(&mut self) {
        self.heading = Vec2::ZERO;
        self.route.clear();
        self.course = Course::Clear;
    }

    fn is_walking(&self) -> bool {
        self.heading != Vec2::ZERO || (!self.route.is_empty() && self.course != Course::Blocked)
    }

    pub(super) fn halt(&mut self) {
        self.stop_walking();
        self.pushes.clear();
    }

    pub(super) fn is_still(&self, floor: f32) -> bool {
        !self.is_walking()
            && self.pushes.is_empty()
            && self.velocity == Vec2::ZERO
            && (self.height, self.rise) == (floor, 0.0)
    }

    pub(super) fn forced_kind(&self) -> Option<&Name> {
        self.pushes.last().map(|push| &push.kind)
    }

    pub(super) fn is_sound(&self) -> bool {
        let points = self.route.iter().copied().chain(self.pushes.iter().map(|push| push.left));
        points
            .chain([self.heading, self.velocity, self.residue, Vec2::new(self.height, self.rise)])
            .all(|point| point.abs().cmple(Vec2::splat(1e13)).all())
            && self.walked.is_finite()
    }

    fn pushed(&mut self, elapsed: Time, tick: u64) -> Vec2 {
        let mut total = Vec2::ZERO;
        self.pushes.retain_mut(|push| {
            if push.born != tick {
                let elapsed = elapsed + std::mem::take(&mut push.owed);
                let part = if push.time_left <= elapsed {
                    push.left
                } else {
                    push.left * (elapsed.seconds() / push.time_left.seconds()) as f32
                };
                total = total + part;
                push.left = push.left - part;
                push.time_left = push.time_left - elapsed;
            }
            push.time_left > Time::ZERO
        });
        total
    }
}

impl Unit {
    pub(super) fn put_at(&mut self, position: Vec2) {
        self.position = position;
        self.motion.residue = Vec2::ZERO;
    }
}

impl World {
    /// Moves a unit there at once, whatever lies between. A host that keeps movement for itself calls this.
    ///
    /// # Errors
    /// If the position is out of bounds, or a query is running.
    pub fn set_position(&mut self, unit: Id, position: [f32; 2]) -> Result<()> {
        let position = self.state.limits.check_position(position.into())?;
        self.together(|world| {
            if let Some(found) = world.state.units.live_mut(unit) {
                found.put_at(position);
                world.note_jump(unit);
            }
            Ok(())
        })
    }

    /// A unit has come to where it is in no time.
    pub(super) fn note_jump(&mut self, id: Id) {
        if let Some(unit) = self.state.units.get_mut(id) {
            unit.swept = Vec2::ZERO;
            unit.has_turned = false;
        }
        self.index_unit(id);
        self.put_on_floor(id);
        self.ask_to_regroup(id);
    }

    /// Starts a forced move. One that a timeline starts runs at its speed and stops if it is interrupted.
    pub(crate) fn force(&mut self, id: Id, force: &Force, timeline: Option<Id>) -> Result<bool> {
        self.together(|world| world.start_force(id, force, timeline))
    }

    fn start_force(&mut self, id: Id, force: &Force, timeline: Option<Id>) -> Result<bool> {
        let Some(unit) = self.state.units.get(id).filter(|unit| unit.is_alive()) else { return Ok(false) };
        let offset = match (force.point, force.distance) {
            (Some(point), most) => {
                (point.0 - unit.position).clamp_length_max(most.map_or(f32::MAX.sqrt(), |most| most.0))
            }
            (None, Some(distance)) => force.direction.and_then(Vec2::try_normalize).unwrap_or(unit.facing) * distance.0,
            (None, None) => return Err(Error::predicate("needs a `distance` or a `point`")),
        };
        if !matches!(&*force.kind, "dash" | "teleport") && self.is_immune(id, Immunity::Forces) {
            return Ok(false);
        }
        let radius = unit.body_radius;
        if &*force.kind == "teleport" {
            let end = unit.position + offset;
            let fits = self.can_stand(end, radius, unit.model.layer.at_any_height());
            self.charge_sweep(0.0, radius);
            return if fits { self.set_position(id, end.into()).map(|()| true) } else { Ok(false) };
        }
        if force.duration == Time::ZERO {
            self.leave_wall(id);
            let unit = self.state.units.edit(id)?;
            let mut from = Places::from_slice(&[unit.position]);
            unit.motion.corners.clear();
            let moved = self.displace(id, offset);
            self.charge_sweep(moved.length(), radius);
            from.extend_from_slice(&self.state.units.read(id)?.motion.corners);
            self.add_chore(Chore::Regroup { unit: id, from });
            self.note_jump(id);
            self.regain_footing(id);
            return Ok(true);
        }
        let owed = self.passing.instant.late.scaled(unit.clock_rate);
        let pace = timeline.map_or(1.0, |timeline| self.pace(timeline)).max(1e-3);
        let push = Push {
            kind: force.kind.clone(),
            left: offset,
            time_left: force.duration.scaled(1.0 / pace).max(Time(1)),
            born: self.state.tick,
            owed,
            timeline,
        };
        let pushes = &mut self.state.units.edit(id)?.motion.pushes;
        if pushes.len() >= MOST_PUSHES {
            let error = Error::limit(format!("{id} is under {MOST_PUSHES} forced moves already"), "");
            return Err(error.with_help("is there an endless loop?"));
        }
        pushes.push(push);
        Ok(true)
    }

    pub(crate) fn stop_forces(&mut self, unit: Id, timeline: Option<Id>) {
        if let Some(unit) = self.state.units.get_mut(unit) {
            unit.motion.pushes.retain(|push| timeline.is_some() && push.timeline != timeline);
        }
    }

    /// Moves a unit as far as walls let it, and gives how it moved.
    #[inline(always)]
    pub(super) fn displace(&mut self, id: Id, offset: Vec2) -> Vec2 {
        let Some(unit) = self.state.units.get(id) else { return Vec2::ZERO };
        let walls = self.state.map.as_ref().map(|map| (map, self.level_of(unit)));
        let Some(unit) = self.state.units.get_quietly(id) else { return Vec2::ZERO };
        let from = unit.position;
        let moved = match walls {
            Some((map, level)) => map.slide(from, offset, unit.body_radius, level, |at| unit.motion.corners.push(at)),
            None => offset,
        };
        if moved == Vec2::ZERO {
            return moved;
        }
        (unit.position, unit.motion.residue) = advance(from, unit.motion.residue, moved);
        if self.state.limits.holds(unit.position) {
            return moved;
        }
        let bound = Vec2::splat(self.state.limits.coordinates as f32);
        unit.put_at(unit.position.clamp(-bound, bound));
        unit.position - from
    }

    pub(crate) fn move_units(&mut self) {
        let mut nudges = self.crowding();
        let mut crowding = nudges.iter().peekable();
        let mut any_moved = false;
        let mut walk = self.restless_units();
        while let Some(index) = walk.next(self) {
            let nudge = crowding.next_if(|(crowded, _)| *crowded == index).map_or(Vec2::ZERO, |(_, nudge)| *nudge);
            any_moved |= self.move_unit(index, nudge).unwrap_or(false);
        }
        nudges.clear();
        self.passing.nudges = nudges;
        if any_moved {
            self.indexes.invalidate_units();
        }
    }

    /// Gives whether it moved.
    fn move_unit(&mut self, index: usize, nudge: Vec2) -> Option<bool> {
        let unit = self.state.units.at(index).filter(|unit| !self.state.units.is_new(unit.id))?;
        let id = unit.id;
        let floor = self.floor_under(unit);
        if nudge == Vec2::ZERO && unit.motion.is_still(floor) {
            return None;
        }
        let elapsed = self.content.game.step.scaled(unit.rate());
        let seconds = elapsed.seconds() as f32;
        let can_move = self.allows(unit, Control::Move);
        let was_in_air = unit.motion.height > floor || unit.motion.rise != 0.0;
        let speed_stat = self.content.game.speed_stat.filter(|_| can_move && unit.motion.is_walking());
        let speed = speed_stat.map_or(0.0, |stat| self.stat_or_default(id, stat).clamp(0.0, 1e6));
        if self.state.map.is_some() {
            self.leave_wall(id);
        }
        if was_in_air || self.state.units.at(index)?.motion.height < floor {
            self.fall(id, floor, seconds);
        }

        let reach = (speed * elapsed.seconds()) as f32;
        let motion = &mut self.state.units.at_mut(index)?.motion;
        motion.corners.clear();
        let pushed = if motion.pushes.is_empty() { Vec2::ZERO } else { motion.pushed(elapsed, self.state.tick) };
        let (turned, stride) = if motion.route.is_empty() || reach == 0.0 {
            (Turned::default(), motion.heading * reach)
        } else {
            self.follow_route(id, reach, nudge != Vec2::ZERO)?
        };
        let nudge = if nudge != Vec2::ZERO && can_move && !self.is_squeezing_through(id, stride, nudge * seconds) {
            nudge
        } else {
            Vec2::ZERO
        };
        let wanted = stride + pushed + nudge * seconds;
        let last = self.displace(id, wanted);
        if last != wanted {
            self.reconsider_route(id, last.dot(stride) < 0.1 * stride.length_squared());
        }

        let unit = self.state.units.get_quietly(id)?;
        unit.swept = turned.offset + last;
        unit.has_turned = !unit.motion.corners.is_empty() && unit.swept != Vec2::ZERO;
        unit.motion.velocity = unit.swept * self.content.game.tick_rate as f32;
        unit.motion.walked += f64::from(turned.length + last.length_squared().min(stride.length_squared()).sqrt());
        let has_moved = unit.swept != Vec2::ZERO;
        if self.has_heights() {
            self.put_on_floor(id);
        }
        if was_in_air {
            self.land_on_feet(id);
        }
        Some(has_moved)
    }

    fn fall(&mut self, id: Id, floor: f32, seconds: f32) -> Option<()> {
        let buffs = self.buffs_on(self.state.units.get(id)?);
        let by_buffs = buffs.fold(1.0, |scale, buff| (scale * buff.model.gravity_scale.0).min(1000.0));
        let unit = self.state.units.get_mut(id)?;
        let gravity = self.content.game.gravity * by_buffs as f32 * unit.model.gravity_scale.0;
        let Motion { height, rise, .. } = &mut unit.motion;
        *height = (*height + (*rise - gravity * seconds / 2.0) * seconds).clamp(floor, 1e6);
        *rise = if *height > floor || seconds == 0.0 { (*rise - gravity * seconds).clamp(-1e6, 1e6) } else { 0.0 };
        Some(())
    }
}
