//! Keeping units on the ground and out of walls.

use super::Unit;
use super::walk::Course;
use crate::space::{Layer, Level};
use crate::{Id, World};
use glam::Vec2;

impl World {
    #[inline]
    pub(super) fn level_of(&self, unit: &Unit) -> Level {
        if self.is_grounded(unit) { unit.model.layer } else { Layer::Air }.at(unit.motion.height)
    }

    #[inline]
    pub(super) fn floor_under(&self, unit: &Unit) -> f32 {
        self.floor(unit.position, unit.body_radius, unit.motion.height)
    }

    #[inline]
    pub(super) fn is_grounded(&self, unit: &Unit) -> bool {
        unit.motion.height <= self.floor_under(unit)
    }

    /// Lifts a unit that is below the ground onto it.
    pub(super) fn put_on_floor(&mut self, id: Id) {
        let floor = self.state.units.get(id).map_or(0.0, |unit| self.floor_under(unit));
        if let Some(Unit { motion, .. }) = self.state.units.get_mut(id).filter(|unit| unit.motion.height < floor) {
            motion.height = floor;
            motion.rise = motion.rise.max(0.0);
        }
    }

    /// One that never walks, such as a building, may stand in a wall: it often is one.
    fn is_fixture(&self, unit: &Unit) -> bool {
        self.content.game.speed_stat.is_some_and(|speed| self.own_base(unit, speed) == 0.0)
    }

    /// Puts a unit at the nearest place where it fits, if it does not fit where it is and there is one.
    fn make_fit(&mut self, id: Id, level: Level) -> Option<()> {
        let unit = self.state.units.live(id)?;
        let mut tests = 0;
        let from = unit.position;
        let radius = unit.body_radius;
        let place = self.state.map.as_ref()?.nearest_fit(from, radius, level, &mut tests);
        self.charge_sweep(0.0, radius);
        self.charge_tests(tests);
        let place = place.filter(|place| *place != from && self.state.limits.holds(*place))?;
        self.state.units.live_mut(id)?.put_at(place);
        self.note_jump(id);
        Some(())
    }

    /// For a unit that is being spawned.
    pub(super) fn find_footing(&mut self, id: Id, is_summoned: bool) -> Option<()> {
        let unit = self.state.units.get(id).filter(|unit| is_summoned || !self.is_fixture(unit))?;
        self.make_fit(id, unit.model.layer.at_any_height())
    }

    /// The map, or what stops the unit, has changed.
    pub(crate) fn regain_footing(&mut self, id: Id) -> Option<()> {
        self.put_on_floor(id);
        let unit = self.state.units.get(id).filter(|unit| !self.is_fixture(unit))?;
        self.make_fit(id, self.level_of(unit))
    }

    /// In the air it passed over what blocks only the ground.
    pub(super) fn land_on_feet(&mut self, id: Id) -> Option<()> {
        let unit = self.state.units.get(id).filter(|unit| self.is_grounded(unit))?;
        self.make_fit(id, self.level_of(unit))
    }

    /// Before it moves. One that was put inside a wall does not go on through it.
    #[inline]
    pub(super) fn leave_wall(&mut self, id: Id) -> Option<()> {
        let unit = self.state.units.get(id)?;
        let level = self.level_of(unit);
        if self.state.map.as_ref()?.is_wall(unit.position, level) {
            self.make_fit(id, level);
        }
        Some(())
    }

    /// Walls have changed within `reach` of `center`. Any route may now be cut, or no longer the shortest.
    pub(crate) fn adapt_to_walls(&mut self, center: Vec2, reach: f32) {
        for index in self.state.units.indices() {
            let Some(unit) = self.state.units.at_mut(index) else { continue };
            if !unit.motion.route.is_empty() {
                unit.motion.course = Course::Stale;
            }
            let id = unit.id;
            if unit.position.distance(center) <= reach + unit.body_radius {
                self.regain_footing(id);
            }
        }
    }
}
