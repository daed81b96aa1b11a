//! The route that a unit follows.

use super::Unit;
use super::motion::Motion;
use crate::base::Id;
use crate::state::State;
use glam::Vec2;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Course {
    #[default]
    Clear,
    /// The way is to be found again before the next step.
    Stale,
    /// There is none. It waits for the map to change.
    Blocked,
}

impl Motion {
    #[inline]
    pub(crate) fn has_route(&self) -> bool {
        !self.route.is_empty()
    }

    pub(crate) fn goal(&self) -> Option<Vec2> {
        self.route.first().copied()
    }

    pub(crate) fn is_route_stale(&self) -> bool {
        self.course == Course::Stale
    }

    /// `None` too while there is no way.
    pub(crate) fn next_point(&self) -> Option<Vec2> {
        self.route.last().copied().filter(|_| self.course != Course::Blocked)
    }

    /// The points still to pass through, the next one first.
    pub(crate) fn points(&self) -> impl Iterator<Item = Vec2> {
        self.route.iter().rev().copied()
    }
}

impl Unit {
    /// Replaces its orders with these points, the next one first.
    pub(crate) fn set_route(&mut self, points: Vec<Vec2>) {
        self.motion.stop_walking();
        self.motion.route.extend(points.into_iter().rev());
    }

    pub(crate) fn wait_for_way(&mut self, goal: Vec2) {
        self.motion.route = vec![goal];
        self.motion.course = Course::Blocked;
    }

    /// The map has changed, so its route is to be found again.
    pub(crate) fn doubt_route(&mut self) {
        if self.motion.has_route() {
            self.motion.course = Course::Stale;
        }
    }

    /// It is done with the next point of its route. If it `has_reached` that, it is put exactly there.
    pub(crate) fn pass_point(&mut self, has_reached: bool) {
        if let Some(point) = self.motion.route.pop().filter(|_| has_reached) {
            self.put_at(point);
        }
        if self.motion.has_route() {
            self.motion.corners.push(self.position);
        }
    }

    /// Keeps its way, and changes only where that ends.
    pub(crate) fn move_goal(&mut self, goal: Vec2) {
        if let Some(last) = self.motion.route.first_mut() {
            *last = goal;
        }
    }
}

impl State {
    /// Those in a crowd push one another off a point that they all make for, so it is enough to see the next from nearby.
    pub(crate) fn cut_corner(&mut self, id: Id) -> Option<()> {
        let unit = self.units.get(id)?;
        let [.., after, next] = unit.motion.route[..] else { return None };
        let is_near = unit.position.distance(next) <= 2.0 * unit.radius;
        if is_near && self.first_wall(unit.position, after - unit.position, 0.0, self.level_of(unit)).is_none() {
            self.units.get_mut(id)?.motion.route.pop();
        }
        Some(())
    }

    /// Whether a nudge would push a unit off its route into a wall. Two abreast in a doorway would hold each other there.
    #[inline]
    pub(crate) fn is_squeezing_through(&self, id: Id, stride: Vec2, nudge: Vec2) -> bool {
        stride != Vec2::ZERO
            && self.units.get(id).filter(|unit| !unit.motion.route.is_empty()).is_some_and(|unit| {
                self.first_wall(unit.position, stride + nudge, unit.body_radius, self.level_of(unit)).is_some()
            })
    }

    /// A walker has met a wall. If it was thrown off its way, it finds another.
    pub(crate) fn reconsider_route(&mut self, id: Id, is_stuck: bool) -> Option<()> {
        let unit = self.units.get(id).filter(|unit| unit.motion.course == Course::Clear)?;
        let next = *unit.motion.route.last()?;
        let level = self.level_of(unit);
        let is_cut_off = self.first_wall(unit.position, next - unit.position, 0.0, level).is_some();
        // A goal that is too near a wall is come as close to as can be.
        if is_cut_off || (is_stuck && self.can_stand(next, unit.body_radius, level)) {
            self.units.get_mut(id)?.motion.course = Course::Stale;
        }
        Some(())
    }
}
