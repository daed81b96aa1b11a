//! The match that is being played.

use super::State;
use crate::base::Time;
use crate::content::{Hook, HookPoint, ScenarioModel};
use crate::schema::Model;

#[derive(Clone)]
pub(crate) struct Scenario {
    pub(crate) model: Model<ScenarioModel>,
    pub(crate) started: Time,
    pub(crate) next_tick: Time,
}

impl State {
    #[inline]
    pub(crate) fn scenario_hook(&self, point: HookPoint) -> Option<&Hook> {
        self.scenario.as_ref()?.model.on.0.iter().find(|(heard, _)| *heard == point).map(|(_, hook)| hook)
    }
}
