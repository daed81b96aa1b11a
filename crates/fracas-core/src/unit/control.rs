//! What a unit may do, what cannot touch it, and who gives it orders.

use super::Unit;
use crate::content::{Flags, Period, choice, definition, record};
use crate::hook::Site;
use crate::time::Time;
use crate::{Category, Function, Id, World};
use serde::{Deserialize, Serialize};

choice!(Control { Move = "move", Turn = "turn", Cast = "cast", Jump = "jump" });
choice!(Immunity { Bullets = "bullets", Areas = "areas", Damage = "damage", Forces = "forces" });

/// Controls taken away, or immunities given, for a time.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Lock {
    pub(crate) forbids: Flags<Control>,
    pub(crate) immune: Flags<Immunity>,
    /// The timeline that owns it, on whose time `until` is read. Otherwise that is on the unit's clock.
    pub(crate) timeline: Option<Id>,
    pub(crate) until: Time,
}

record! {
    /// What gives a unit its orders: a player's inputs, or an AI.
    pub(crate) struct ControllerModel as "ControllerModel" {
        /// `(unit)`: gives orders, at the start of a tick, while the unit lives.
        think: Function,
        /// Seconds between thoughts. Left out, it thinks every tick. Orders stand in between.
        period: Option<Period>,
    }
}

definition!(ControllerModel, Controller, controllers);

impl World {
    #[inline]
    pub(crate) fn allows(&self, unit: &Unit, control: Control) -> bool {
        unit.is_alive() && !unit.locks.iter().any(|lock| lock.forbids.has(control)) && !unit.traits.forbids.has(control)
    }

    pub(crate) fn can(&self, unit: Id, control: Control) -> bool {
        self.state.units.get(unit).is_some_and(|unit| self.allows(unit, control))
    }

    #[inline]
    pub(crate) fn is_immune(&self, unit: Id, to: Immunity) -> bool {
        self.state
            .units
            .get(unit)
            .is_some_and(|unit| unit.locks.iter().any(|lock| lock.immune.has(to)) || unit.traits.immune.has(to))
    }

    /// The newest buff that has taken the unit over in some way.
    fn takeover<'a, T>(&'a self, unit: &'a Unit, taken: impl Fn(&'a crate::buff::Buff) -> Option<T>) -> Option<T> {
        let buffs = unit
            .carried
            .iter()
            .take_while(|_| unit.traits.takes_over)
            .filter_map(|carried| self.state.buffs.get(carried.id));
        buffs.filter_map(|buff| Some((buff.id, taken(buff)?))).max_by_key(|(id, _)| *id).map(|(_, value)| value)
    }

    pub(super) fn target_of(&self, unit: &Unit) -> Option<Id> {
        let forced =
            self.takeover(unit, |buff| buff.caster.filter(|&caster| buff.model.taunts && self.is_alive(caster)));
        forced.or(unit.target.filter(|&target| self.is_alive(target)))
    }

    pub(crate) fn run_controllers(&mut self) {
        let content = self.content.clone();
        if content.controllers.is_empty() {
            return;
        }
        let (now, mut walk) = (self.state.time, self.restless_units());
        while let Some(index) = walk.next(self) {
            let Some(unit) = self
                .state
                .units
                .at(index)
                .filter(|unit| unit.is_alive() && unit.rate() > 0.0 && unit.next_thought <= unit.clock(now))
            else {
                continue;
            };
            let Some(controller) =
                self.takeover(unit, |buff| buff.model.controller.as_ref()).or(unit.model.controller.as_ref())
            else {
                continue;
            };
            let (id, controller) = (unit.id, content.model(controller));
            if let Some(unit) = self.state.units.at_mut(index) {
                unit.next_thought = unit.clock(now) + controller.period.map_or(Time::ZERO, |period| period.0);
            }
            self.run_function(
                controller.think,
                Site::new(id, "think").of(Category::Controller, controller.id()),
                &[id.into()],
            );
        }
    }

    /// Drops the orders of the controller that was in charge, and has the next one think at once.
    pub(crate) fn change_hands(&mut self, unit: Id) {
        if let Some(unit) = self.state.units.get_mut(unit) {
            unit.next_thought = Time::ZERO;
            unit.motion.stop_walking();
        }
    }
}
