//! Walking, jumping and forced moves.

use super::{Control, Immunity, Unit};
use crate::content::{Length, Position, record};
use crate::space::{Layer, Level};
use crate::time::Time;
use crate::{Error, Id, Name, Result, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};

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
    timeline: Option<Id>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Motion {
    /// The standing order: a direction of length at most 1.
    pub(super) heading: Vec2,
    /// Points to walk through instead, the next one last.
    pub(super) route: Vec<Vec2>,
    pushes: Vec<Push>,
    pub(super) velocity: Vec2,
    pub(super) height: f32,
    pub(super) rise: f32,
    pub(super) walked: f64,
}

impl Motion {
    pub(super) fn stop_walking(&mut self) {
        self.heading = Vec2::ZERO;
        self.route.clear();
    }

    pub(super) fn halt(&mut self) {
        self.stop_walking();
        self.pushes.clear();
    }

    pub(super) fn is_still(&self, floor: f32) -> bool {
        self.heading == Vec2::ZERO
            && self.route.is_empty()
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
            .chain([self.heading, self.velocity, Vec2::new(self.height, self.rise)])
            .all(|point| point.abs().cmple(Vec2::splat(1e13)).all())
            && self.walked.is_finite()
    }

    /// The step that `reach` metres of walking make.
    fn stride(&mut self, from: Vec2, mut reach: f32) -> Vec2 {
        let mut at = from;
        if self.route.is_empty() {
            return self.heading * reach;
        }
        while let Some(&next) = self.route.last() {
            let gap = at.distance(next);
            if gap > reach {
                return at + (next - at) * (reach / gap) - from;
            }
            (at, reach) = (next, reach - gap);
            self.route.pop();
        }
        at - from
    }

    fn pushed(&mut self, elapsed: Time, tick: u64) -> Vec2 {
        let mut total = Vec2::ZERO;
        self.pushes.retain_mut(|push| {
            if push.born != tick {
                let part = if push.time_left <= elapsed {
                    push.left
                } else {
                    push.left * (elapsed.seconds() / push.time_left.seconds()) as f32
                };
                (total, push.left, push.time_left) = (total + part, push.left - part, push.time_left - elapsed);
            }
            push.time_left > Time::ZERO
        });
        total
    }
}

impl World {
    /// Moves a unit there at once, whatever lies between. A host that keeps movement for itself calls this.
    ///
    /// # Errors
    /// If the position is out of bounds, or a query is running.
    pub fn set_position(&mut self, unit: Id, position: [f32; 2]) -> Result<()> {
        self.check_writable()?;
        let position = self.state.limits.check_position(position.into())?;
        if let Some(found) = self.state.units.live_mut(unit) {
            found.position = position;
            self.index_unit(unit);
            self.put_on_floor(unit);
        }
        Ok(())
    }

    /// Starts a forced move. One that a timeline starts runs at its speed and stops if it is interrupted.
    pub(crate) fn force(&mut self, id: Id, force: &Force, timeline: Option<Id>) -> Result<bool> {
        self.check_writable()?;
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
        if &*force.kind == "teleport" {
            let end = unit.position + offset;
            let fits = self.can_stand(end, unit.body_radius, unit.model.layer.at_any_height());
            return if fits { self.set_position(id, end.into()).map(|()| true) } else { Ok(false) };
        }
        if force.duration == Time::ZERO {
            return self.set_position(id, self.slide(unit, offset).into()).map(|()| true);
        }
        let pace = timeline.map_or(1.0, |timeline| self.pace(timeline)).max(1e-3);
        let push = Push {
            kind: force.kind.clone(),
            left: offset,
            time_left: force.duration.scaled(1.0 / pace).max(Time(1)),
            born: self.state.tick,
            timeline,
        };
        self.state.units.edit(id)?.motion.pushes.push(push);
        Ok(true)
    }

    pub(crate) fn stop_forces(&mut self, unit: Id, timeline: Option<Id>) {
        if let Some(unit) = self.state.units.get_mut(unit) {
            unit.motion.pushes.retain(|push| timeline.is_some() && push.timeline != timeline);
        }
    }

    fn slide(&self, unit: &Unit, offset: Vec2) -> Vec2 {
        let end = match &self.state.map {
            Some(map) => map.slide(unit.position, offset, unit.body_radius, self.level_of(unit)),
            None => unit.position + offset,
        };
        let bound = Vec2::splat(self.state.limits.coordinates as f32);
        end.clamp(-bound, bound)
    }

    fn level_of(&self, unit: &Unit) -> Level {
        if self.is_grounded(unit) { unit.model.layer } else { Layer::Air }.at(unit.motion.height)
    }

    pub(super) fn floor_under(&self, unit: &Unit) -> f32 {
        self.floor(unit.position, unit.body_radius, unit.motion.height)
    }

    pub(super) fn is_grounded(&self, unit: &Unit) -> bool {
        unit.motion.height <= self.floor_under(unit)
    }

    /// Lifts a unit that is below the ground onto it.
    pub(super) fn put_on_floor(&mut self, id: Id) {
        let floor = self.state.units.get(id).map_or(0.0, |unit| self.floor_under(unit));
        if let Some(Unit { motion, .. }) = self.state.units.get_mut(id).filter(|unit| unit.motion.height < floor) {
            (motion.height, motion.rise) = (floor, motion.rise.max(0.0));
        }
    }

    pub(crate) fn move_units(&mut self) {
        let mut nudges = self.crowding();
        let mut crowding = nudges.iter().peekable();
        let (mut any_moved, mut walk) = (false, self.restless_units());
        while let Some(index) = walk.next(self) {
            let nudge = crowding.next_if(|(crowded, _)| *crowded == index).map_or(Vec2::ZERO, |(_, nudge)| *nudge);
            any_moved |= self.move_unit(index, nudge);
        }
        nudges.clear();
        self.passing.nudges = nudges;
        if any_moved {
            self.indexes.units.invalidate();
        }
        let mut walk = self.restless_units();
        while let Some(index) = walk.next(self) {
            self.remove_if_due(index);
        }
    }

    /// How fast each unit steps away from those it overlaps. It is worked out before any moves, so that order does not matter.
    fn crowding(&mut self) -> Vec<(usize, Vec2)> {
        let (mut nudges, mut walk) = (std::mem::take(&mut self.passing.nudges), self.restless_units());
        while let Some(index) = walk.next(self) {
            let Some(unit) = self.state.units.at(index).filter(|unit| unit.model.spacing.0 > 0.0 && unit.is_alive())
            else {
                continue;
            };
            let (id, position, radius, speed) = (unit.id, unit.position, unit.radius, unit.model.spacing.0);
            let mut away = Vec2::ZERO;
            for other in self.units_near(position, radius).iter().filter_map(|&other| self.state.units.get(other)) {
                if other.id != id
                    && other.model.spacing.0 > 0.0
                    && other.position.distance(position) < radius + other.radius
                {
                    away += (position - other.position).try_normalize().unwrap_or(if id < other.id {
                        Vec2::NEG_X
                    } else {
                        Vec2::X
                    });
                }
            }
            if away != Vec2::ZERO {
                nudges.push((index, away.clamp_length_max(1.0) * speed));
            }
        }
        nudges
    }

    fn move_unit(&mut self, index: usize, nudge: Vec2) -> bool {
        let Some(unit) = self.state.units.at(index).filter(|unit| unit.born != self.state.tick) else { return false };
        let (motion, floor) = (&unit.motion, self.floor_under(unit));
        let is_walking = motion.heading != Vec2::ZERO || !motion.route.is_empty();
        if nudge == Vec2::ZERO && motion.is_still(floor) {
            return false;
        }
        let (id, elapsed, can_move) =
            (unit.id, self.content.game.step.scaled(unit.rate()), self.allows(unit, Control::Move));
        let speed = self
            .content
            .game
            .speed_stat
            .filter(|_| is_walking && can_move)
            .map_or(0.0, |stat| self.stat_or_default(id, stat).clamp(0.0, 1e6));
        let (seconds, tick) = (elapsed.seconds() as f32, self.state.tick);
        let airborne = self.state.units.at(index).filter(|unit| unit.motion.height > floor || unit.motion.rise != 0.0);
        let by_buffs = airborne
            .into_iter()
            .flat_map(|unit| self.buffs_on(unit))
            .fold(1.0, |scale, buff| (scale * buff.model.gravity_scale.0).min(1000.0));
        let gravity = self.content.game.gravity * by_buffs as f32;
        let Some(unit) = self.state.units.at_mut(index) else { return false };
        let stride = unit.motion.stride(unit.position, speed as f32 * seconds);
        let offset = stride + unit.motion.pushed(elapsed, tick) + if can_move { nudge * seconds } else { Vec2::ZERO };
        let (gravity, Motion { height, rise, .. }) = (gravity * unit.model.gravity_scale.0, &mut unit.motion);
        *height = (*height + (*rise - gravity * seconds / 2.0) * seconds).clamp(floor, 1e6);
        *rise = if *height > floor || seconds == 0.0 { (*rise - gravity * seconds).clamp(-1e6, 1e6) } else { 0.0 };

        let Some(end) = self.state.units.at(index).map(|unit| self.slide(unit, offset)) else { return false };
        let Some(unit) = self.state.units.at_mut(index) else { return false };
        let moved = end - std::mem::replace(&mut unit.position, end);
        unit.motion.velocity = moved * self.content.game.tick_rate as f32;
        unit.motion.walked += f64::from(moved.length().min(stride.length()));
        self.put_on_floor(id);
        moved != Vec2::ZERO
    }
}
