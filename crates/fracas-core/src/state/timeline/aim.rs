//! Who aims, and at what.

use crate::base::{Id, UnitId};
use crate::schema::Position;
use crate::state::State;
use glam::Vec3;

/// Who aims, and at what.
#[derive(Clone, Copy)]
pub(crate) struct Aiming {
    pub(crate) caster: Option<Id>,
    pub(crate) target: Option<Id>,
    pub(crate) point: Option<Vec3>,
    pub(crate) direction: Option<Vec3>,
    /// Where it is aimed from, if not from the caster.
    pub(crate) from: Option<Vec3>,
}

pub(crate) fn direction_from(given: Option<Vec3>) -> Option<Vec3> {
    given.and_then(Vec3::try_normalize)
}

impl Aiming {
    pub(crate) fn new(
        caster: Option<Id>,
        target: Option<UnitId>,
        point: Option<Position>,
        direction: Option<Vec3>,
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
    pub(crate) fn aimed_from(&self, aim: &Aiming) -> Option<Vec3> {
        aim.from.or_else(|| self.place_of(aim.caster?))
    }

    pub(crate) fn aimed_point(&self, aim: &Aiming) -> Option<Vec3> {
        aim.point.or_else(|| self.place_of(aim.target?))
    }

    /// Without a direction of its own it follows the point, the target or the caster's facing as they are now.
    pub(crate) fn aimed_direction(&self, aim: &Aiming) -> Vec3 {
        let caster = aim.caster.and_then(|caster| self.units.get(caster));
        let or_middle = |given: Option<Vec3>, unit: Option<Id>| given.or_else(|| self.middle_of(unit?));
        let toward = || (or_middle(aim.point, aim.target)? - or_middle(aim.from, aim.caster)?).try_normalize();
        aim.direction.or_else(toward).or(caster.map(|caster| caster.facing.extend(0.0))).unwrap_or(Vec3::X)
    }
}
