//! A unit's walk, its forced moves and its fall.

use super::Unit;
use super::route::Course;
use crate::base::{Id, Name, Time, advance};
use crate::content::Definitions;
use crate::state::State;
use glam::Vec2;

pub(crate) const MOST_PUSHES: usize = 65_536;

#[derive(Clone)]
pub(crate) struct Push {
    pub(crate) kind: Name,
    pub(crate) left: Vec2,
    pub(crate) time_left: Time,
    pub(crate) born: u64,
    /// How long before the end of that tick it began, which its first move makes up.
    pub(crate) owed: Time,
    pub(crate) timeline: Option<Id>,
}

#[derive(Clone, Default)]
pub(crate) struct Motion {
    /// The standing order: a direction of length at most 1.
    pub(crate) heading: Vec2,
    /// Points to walk through instead, the next one last.
    pub(crate) route: Vec<Vec2>,
    pub(crate) course: Course,
    pub(crate) pushes: Vec<Push>,
    /// The part of its moves that its position is too coarse to hold.
    pub(crate) residue: Vec2,
    /// Where its last move was turned by a wall or by its route.
    pub(crate) corners: Vec<Vec2>,
    pub(crate) velocity: Vec2,
    pub(crate) height: f32,
    pub(crate) rise: f32,
    pub(crate) walked: f64,
}

impl Motion {
    pub(crate) fn stop_walking(&mut self) {
        self.heading = Vec2::ZERO;
        self.route.clear();
        self.course = Course::Clear;
    }

    pub(crate) fn is_walking(&self) -> bool {
        self.heading != Vec2::ZERO || (!self.route.is_empty() && self.course != Course::Blocked)
    }

    pub(crate) fn halt(&mut self) {
        self.stop_walking();
        self.pushes.clear();
    }

    pub(crate) fn is_still(&self, floor: f32) -> bool {
        !self.is_walking()
            && self.pushes.is_empty()
            && self.velocity == Vec2::ZERO
            && (self.height, self.rise) == (floor, 0.0)
    }

    pub(crate) fn forced_kind(&self) -> Option<&Name> {
        self.pushes.last().map(|push| &push.kind)
    }

    pub(super) fn is_sound(&self) -> bool {
        let points = self.route.iter().copied().chain(self.pushes.iter().map(|push| push.left));
        points
            .chain([self.heading, self.velocity, self.residue, Vec2::new(self.height, self.rise)])
            .all(|point| point.abs().cmple(Vec2::splat(1e13)).all())
            && self.walked.is_finite()
    }

    pub(crate) fn pushed(&mut self, elapsed: Time, tick: u64) -> Vec2 {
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

    pub(crate) fn walk(&mut self, heading: Vec2) {
        self.stop_walking();
        self.heading = heading.clamp_length_max(1.0);
    }
}

impl Unit {
    pub(crate) fn put_at(&mut self, position: Vec2) {
        self.position = position;
        self.motion.residue = Vec2::ZERO;
    }
}

impl State {
    pub(crate) fn stop_forces(&mut self, unit: Id, timeline: Option<Id>) {
        if let Some(unit) = self.units.get_mut(unit) {
            unit.motion.pushes.retain(|push| timeline.is_some() && push.timeline != timeline);
        }
    }

    /// Moves a unit as far as walls let it, and gives how it moved.
    #[inline(always)]
    pub(crate) fn displace(&mut self, id: Id, offset: Vec2) -> Vec2 {
        let Some(unit) = self.units.get(id) else { return Vec2::ZERO };
        let walls = self.map.as_ref().map(|map| (map, self.level_of(unit)));
        let Some(unit) = self.units.get_quietly(id) else { return Vec2::ZERO };
        let from = unit.position;
        let moved = match walls {
            Some((map, level)) => map.slide(from, offset, unit.body_radius, level, |at| unit.motion.corners.push(at)),
            None => offset,
        };
        if moved == Vec2::ZERO {
            return moved;
        }
        (unit.position, unit.motion.residue) = advance(from, unit.motion.residue, moved);
        if self.limits.holds(unit.position) {
            return moved;
        }
        let bound = Vec2::splat(self.limits.coordinates as f32);
        unit.put_at(unit.position.clamp(-bound, bound));
        unit.position - from
    }

    pub(crate) fn fall(&mut self, content: &Definitions, id: Id, floor: f32, seconds: f32) -> Option<()> {
        let buffs = self.buffs_on(self.units.get(id)?);
        let by_buffs = buffs.fold(1.0, |scale, buff| (scale * buff.model.gravity_scale.0).min(1000.0));
        let unit = self.units.get_mut(id)?;
        let gravity = content.game.gravity * by_buffs as f32 * unit.model.gravity_scale.0;
        let Motion { height, rise, .. } = &mut unit.motion;
        *height = (*height + (*rise - gravity * seconds / 2.0) * seconds).clamp(floor, 1e6);
        *rise = if *height > floor || seconds == 0.0 { (*rise - gravity * seconds).clamp(-1e6, 1e6) } else { 0.0 };
        Some(())
    }
}
