//! Who aims, and at what.

use crate::base::{Id, UnitId};
use crate::schema::Position;
use crate::state::State;
use glam::Vec2;

/// Who aims, and at what.
#[derive(Clone, Copy)]
pub(crate) struct Aiming {
    pub(crate) caster: Option<Id>,
    pub(crate) target: Option<Id>,
    pub(crate) point: Option<Vec2>,
    pub(crate) direction: Option<Vec2>,
    /// Where it is aimed from, if not from the caster.
    pub(crate) from: Option<Vec2>,
}

pub(crate) fn direction_from(given: Option<Vec2>) -> Option<Vec2> {
    given.and_then(Vec2::try_normalize)
}

impl Aiming {
    pub(crate) fn new(
        caster: Option<Id>,
        target: Option<UnitId>,
        point: Option<Position>,
        direction: Option<Vec2>,
    ) -> Aiming {
        Aiming {
            caster,
            target: target.map(|target| target.0),
            point: point.map(|point| point.0),
            direction: direction_from(direction),
            from: None,
        }
    }
}

impl State {
    pub(crate) fn aimed_from(&self, aim: &Aiming) -> Option<Vec2> {
        aim.from.or_else(|| self.position_of(aim.caster?))
    }

    pub(crate) fn aimed_point(&self, aim: &Aiming) -> Option<Vec2> {
        aim.point.or_else(|| self.position_of(aim.target?))
    }

    /// Without a direction of its own it follows the point, the target or the caster's facing as they are now.
    pub(crate) fn aimed_direction(&self, aim: &Aiming) -> Vec2 {
        let caster = aim.caster.and_then(|caster| self.units.get(caster));
        let toward = || (self.aimed_point(aim)? - self.aimed_from(aim)?).try_normalize();
        aim.direction.or_else(toward).or(caster.map(|caster| caster.facing)).unwrap_or(Vec2::X)
    }
}
