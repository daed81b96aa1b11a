//! The ground under a unit.

use super::Unit;
use crate::base::Id;
use crate::content::Definitions;
use crate::space::{Layer, Level};
use crate::state::State;

impl State {
    #[inline]
    pub(crate) fn level_of(&self, unit: &Unit) -> Level {
        if self.is_grounded(unit) { unit.model.layer } else { Layer::Air }.at(unit.motion.height)
    }

    #[inline]
    pub(crate) fn floor_under(&self, unit: &Unit) -> f32 {
        unit.motion.ground.unwrap_or_else(|| self.floor(unit.position, unit.body_radius, unit.motion.height))
    }

    #[inline]
    pub(crate) fn is_grounded(&self, unit: &Unit) -> bool {
        unit.motion.height <= self.floor_under(unit)
    }

    /// Lifts a unit that is below the ground onto it.
    pub(crate) fn put_on_floor(&mut self, id: Id) {
        let floor = self.units.get(id).map_or(0.0, |unit| self.floor_under(unit));
        if let Some(Unit { motion, .. }) = self.units.get_mut(id).filter(|unit| unit.motion.height < floor) {
            motion.height = floor;
            motion.rise = motion.rise.max(0.0);
        }
    }

    /// One that never walks, such as a building, may stand in a wall: it often is one.
    pub(crate) fn is_fixture(&self, content: &Definitions, unit: &Unit) -> bool {
        content.game.speed_stat.is_some_and(|speed| unit.own_base(content, speed) == 0.0)
    }
}
