//! What a unit may do, what cannot touch it, and who gives it orders.

use super::Unit;
use crate::content::{Period, choice, definition, record};
use crate::hook::Site;
use crate::time::Time;
use crate::{Category, Function, Id, World};

choice!(Control { Move = "move", Turn = "turn", Cast = "cast", Jump = "jump" });
choice!(Immunity { Bullets = "bullets", Areas = "areas", Damage = "damage", Forces = "forces" });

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
        let mut walk = self.restless_units();
        while let Some(index) = walk.next(self) {
            let Some(unit) = self.state.units.at(index).filter(|unit| unit.is_alive()) else { continue };
            let Some(controller) =
                self.takeover(unit, |buff| buff.model.controller.as_ref()).or(unit.model.controller.as_ref())
            else {
                continue;
            };
            let (id, controller) = (unit.id, content.model(controller));
            let (now, rate) = (unit.clock(self.state.time), unit.rate());
            if rate == 0.0 || unit.next_thought > now {
                self.keep_presses_for(id, rate == 0.0);
                continue;
            }
            // A period runs from when the thought was due, so that it need not be a whole number of ticks.
            let is_on_time = now - unit.next_thought < content.game.step.scaled(rate);
            let began = if is_on_time && controller.period.is_some() { unit.next_thought } else { now };
            if let Some(unit) = self.state.units.at_mut(index) {
                unit.next_thought = began + controller.period.map_or(Time::ZERO, |period| period.0);
            }
            self.passing.thinker = Some(id);
            self.with_missed_presses(id, |world| {
                let site = Site::new(id, "think").of(Category::Controller, controller.id());
                world.run_function(controller.think, site, &[id.into()]);
            });
            self.passing.thinker = None;
        }
    }

    /// Drops the orders of the controller that was in charge, and has the next one think at once.
    pub(crate) fn change_hands(&mut self, unit: Id) {
        if let Some(unit) = self.state.units.get_mut(unit) {
            unit.next_thought = Time::ZERO;
            unit.missed_presses.clear();
            unit.motion.stop_walking();
        }
    }
}
