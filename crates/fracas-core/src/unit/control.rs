//! What a unit may do, what cannot touch it, and who gives it orders.

use super::Unit;
use crate::content::{Model, Period, Ref, choice, definition, record};
use crate::hook::Site;
use crate::time::Time;
use crate::{Category, Function, Id, World};

choice!(Control { Move = "move", Turn = "turn", Cast = "cast", Jump = "jump" });
choice!(Immunity { Bullets = "bullets", Areas = "areas", Damage = "damage", Forces = "forces" });

record! {
    /// What gives a unit its orders: a player's inputs, or an AI.
    pub(crate) struct ControllerModel as "ControllerModel" {
        /// `(unit)`: gives orders while the unit lives.
        think: Function,
        /// Seconds between thoughts. Left out, it thinks at the start of every tick. Orders stand in between.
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

    fn controller_of<'a>(&'a self, unit: &'a Unit) -> Option<&'a Ref<ControllerModel>> {
        self.takeover(unit, |buff| buff.model.controller.as_ref()).or(unit.model.controller.as_ref())
    }

    pub(crate) fn run_controllers(&mut self) {
        let content = self.content.clone();
        if content.controllers.is_empty() {
            return;
        }
        let mut walk = self.restless_units();
        while let Some(index) = walk.next(self) {
            let Some(unit) = self.state.units.at(index).filter(|unit| unit.is_alive()) else { continue };
            let Some(controller) = self.controller_of(unit).map(|controller| content.model(controller)) else {
                continue;
            };
            let id = unit.id;
            let rate = unit.rate();
            let waited = unit.clock(self.state.time) - unit.next_thought;
            let step = content.game.step.scaled(rate);
            if rate == 0.0 || waited < Time::ZERO {
                self.keep_presses_for(id, rate == 0.0);
            } else if controller.period.is_some_and(|period| period.0 > step)
                && waited < step
                && unit.next_thought > Time::ZERO
            {
                // It thinks at the very instant, so that its period need not be a whole number of ticks.
                self.passing.due_thoughts.add(self.lateness(waited, unit.clock_rate), id);
            } else {
                self.think(id, controller);
            }
        }
    }

    pub(crate) fn run_due_thoughts(&mut self) {
        let due = self.passing.due_thoughts.take(self.passing.instant.late);
        self.with_content(|world, content| {
            for &id in &due {
                let unit = world.state.units.get(id).filter(|unit| unit.is_alive());
                if let Some(controller) = unit.and_then(|unit| world.controller_of(unit)) {
                    world.think(id, content.model(controller));
                }
            }
        });
        self.passing.due_thoughts.recycle(due);
    }

    fn think(&mut self, id: Id, controller: &Model<ControllerModel>) {
        let Some(now) = self.state.units.get(id).map(|unit| self.own_time(unit)) else { return };
        if let Some(unit) = self.state.units.get_mut(id) {
            // Clocks round, so a thought that is on time counts from when it was due.
            let began = if (now - unit.next_thought).0.abs() <= Time::INSTANT.0 { unit.next_thought } else { now };
            unit.next_thought = began + controller.period.map_or(Time::ZERO, |period| period.0);
        }
        self.passing.thinker = Some(id);
        self.with_missed_presses(id, |world| {
            let site = Site::new(id, "think").of(Category::Controller, controller.id());
            world.run_function(controller.think, site, &[id.into()]);
        });
        self.passing.thinker = None;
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
