//! What a unit may do, what cannot touch it, and who gives it orders.

use super::Unit;
use crate::base::{Id, Time};
use crate::content::{Control, ControllerModel, Immunity};
use crate::schema::Ref;
use crate::state::State;
use crate::state::buff::Buff;

impl State {
    #[inline]
    pub(crate) fn allows(&self, unit: &Unit, control: Control) -> bool {
        unit.is_alive() && !unit.locks.iter().any(|lock| lock.forbids.has(control)) && !unit.traits.forbids.has(control)
    }

    pub(crate) fn can(&self, unit: Id, control: Control) -> bool {
        self.units.get(unit).is_some_and(|unit| self.allows(unit, control))
    }

    #[inline]
    pub(crate) fn is_immune(&self, unit: Id, to: Immunity) -> bool {
        self.units
            .get(unit)
            .is_some_and(|unit| unit.locks.iter().any(|lock| lock.immune.has(to)) || unit.traits.immune.has(to))
    }

    /// The newest buff that has taken the unit over in some way.
    fn takeover<'a, T>(&'a self, unit: &'a Unit, taken: impl Fn(&'a Buff) -> Option<T>) -> Option<T> {
        let buffs =
            unit.carried.iter().take_while(|_| unit.traits.takes_over).filter_map(|carried| self.buffs.get(carried.id));
        buffs.filter_map(|buff| Some((buff.id, taken(buff)?))).max_by_key(|(id, _)| *id).map(|(_, value)| value)
    }

    pub(crate) fn target_of(&self, unit: &Unit) -> Option<Id> {
        let forced =
            self.takeover(unit, |buff| buff.caster.filter(|&caster| buff.model.taunts && self.is_alive(caster)));
        forced.or(unit.target.filter(|&target| self.is_alive(target)))
    }

    pub(crate) fn controller_of<'a>(&'a self, unit: &'a Unit) -> Option<&'a Ref<ControllerModel>> {
        self.takeover(unit, |buff| buff.model.controller.as_ref()).or(unit.model.controller.as_ref())
    }

    /// Drops the orders of the controller that was in charge, and has the next one think at once.
    pub(crate) fn change_hands(&mut self, unit: Id) {
        if let Some(unit) = self.units.get_mut(unit) {
            unit.next_thought = Time::ZERO;
            unit.missed_presses.clear();
            unit.motion.stop_walking();
        }
    }
}
