//! Following a route, and finding another when it no longer serves.

use crate::hook::Site;
use crate::rounding::slack;
use crate::{Id, Result, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Course {
    #[default]
    Clear,
    /// The way is to be found again before the next step.
    Stale,
    /// There is none. It waits for the map to change.
    Blocked,
}

/// The part of a tick's walk up to the last point of the route that it reached.
#[derive(Default)]
pub(super) struct Turned {
    pub(super) offset: Vec2,
    pub(super) length: f32,
}

impl World {
    /// Sets a unit on its way to `goal`, and gives whether there is one. With none it stops.
    pub(super) fn set_route(&mut self, id: Id, goal: Vec2) -> Result<bool> {
        let unit = self.state.units.read(id)?;
        let route = self.find_route(unit.position, goal, unit.body_radius, unit.model.layer.at(unit.height()))?;
        let motion = &mut self.state.units.edit(id)?.motion;
        motion.stop_walking();
        motion.route.extend(route.into_iter().flatten().rev());
        Ok(!motion.route.is_empty())
    }

    fn renew_route(&mut self, id: Id) -> Option<()> {
        let goal = *self.state.units.get(id)?.motion.route.first()?;
        let is_found = self.set_route(id, goal).unwrap_or_else(|error| {
            self.fault(Site::new(id, "move_to"), &error);
            false
        });
        if !is_found {
            let motion = &mut self.state.units.get_mut(id)?.motion;
            motion.route = vec![goal];
            motion.course = Course::Blocked;
        }
        Some(())
    }

    /// Walks through the points of its route that lie within `reach` metres, and gives the step that is then left to take.
    pub(super) fn follow_route(&mut self, id: Id, mut reach: f32, is_crowded: bool) -> Option<(Turned, Vec2)> {
        let mut turned = Turned::default();
        if self.state.units.get(id)?.motion.course == Course::Stale {
            self.renew_route(id);
        }
        if is_crowded {
            self.cut_corner(id);
        }
        loop {
            let unit = self.state.units.get(id)?;
            let Some(&next) = unit.motion.route.last().filter(|_| unit.motion.course != Course::Blocked) else {
                return Some((turned, Vec2::ZERO));
            };
            let gap = next - unit.position - unit.motion.residue;
            if gap.length() > reach + slack(next) {
                return Some((turned, gap * (reach / gap.length())));
            }
            let moved = self.displace(id, gap);
            let unit = self.state.units.get_mut(id)?;
            if moved == gap {
                unit.put_at(next);
            }
            unit.motion.route.pop();
            if !unit.motion.route.is_empty() {
                unit.motion.corners.push(unit.position);
            }
            turned.offset += moved;
            turned.length += moved.length();
            reach = (reach - gap.length()).max(0.0);
        }
    }

    /// Those in a crowd push one another off a point that they all make for, so it is enough to see the next from nearby.
    fn cut_corner(&mut self, id: Id) -> Option<()> {
        let unit = self.state.units.get(id)?;
        let [.., after, next] = unit.motion.route[..] else { return None };
        let is_near = unit.position.distance(next) <= 2.0 * unit.radius;
        if is_near && self.first_wall(unit.position, after - unit.position, 0.0, self.level_of(unit)).is_none() {
            self.state.units.get_mut(id)?.motion.route.pop();
        }
        Some(())
    }

    /// Whether a nudge would push a unit off its route into a wall. Two abreast in a doorway would hold each other there.
    #[inline]
    pub(super) fn is_squeezing_through(&self, id: Id, stride: Vec2, nudge: Vec2) -> bool {
        stride != Vec2::ZERO
            && self.state.units.get(id).filter(|unit| !unit.motion.route.is_empty()).is_some_and(|unit| {
                self.first_wall(unit.position, stride + nudge, unit.body_radius, self.level_of(unit)).is_some()
            })
    }

    /// A walker has met a wall. If it was thrown off its way, it finds another.
    pub(super) fn reconsider_route(&mut self, id: Id, is_stuck: bool) -> Option<()> {
        let unit = self.state.units.get(id).filter(|unit| unit.motion.course == Course::Clear)?;
        let next = *unit.motion.route.last()?;
        let level = self.level_of(unit);
        let is_cut_off = self.first_wall(unit.position, next - unit.position, 0.0, level).is_some();
        // A goal that is too near a wall is come as close to as can be.
        if is_cut_off || (is_stuck && self.can_stand(next, unit.body_radius, level)) {
            self.state.units.get_mut(id)?.motion.course = Course::Stale;
        }
        Some(())
    }
}
