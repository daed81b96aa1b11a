//! The match that is being played.

use super::State;
use crate::base::Time;
use crate::content::{Hook, HookPoint, ScenarioModel};
use crate::schema::Model;

#[derive(Clone)]
pub(crate) struct Scenario {
    pub(crate) model: Model<ScenarioModel>,
    pub(super) started: Time,
    pub(super) next_tick: Time,
}

impl State {
    #[inline]
    pub(crate) fn scenario_hook(&self, point: HookPoint) -> Option<&Hook> {
        self.scenario.as_ref()?.model.on.0.iter().find(|(heard, _)| *heard == point).map(|(_, hook)| hook)
    }
}

impl Scenario {
    pub(crate) fn new(model: Model<ScenarioModel>, now: Time) -> Scenario {
        let next_tick = now + model.period.map_or(Time::ZERO, |period| period.0);
        Scenario { model, started: now, next_tick }
    }

    /// The time of a call of `on_tick` that is due by `now`, which then counts as made.
    pub(crate) fn take_tick(&mut self, now: Time, step: Time) -> Option<Time> {
        if self.next_tick > now {
            return None;
        }
        // A period that it did not have before owes no ticks for the past.
        let due = if self.model.period.is_some() && now - self.next_tick < step { self.next_tick } else { now };
        self.next_tick = due + self.model.period.map_or(step, |period| period.0);
        Some(due)
    }

    /// It follows from the time alone, so a bot has nothing more to roll back.
    pub(crate) fn is_time_to_think(&self, now: Time, step: Time) -> bool {
        let elapsed = now - self.started + Time::INSTANT;
        self.model.bot_period.is_none_or(|period| elapsed.0 % period.0.0 < step.0)
    }

    #[inline]
    pub(crate) fn started(&self) -> Time {
        self.started
    }
}
