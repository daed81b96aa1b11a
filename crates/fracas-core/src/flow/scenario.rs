//! Starting a match, running its rules and ending it.

use super::hook::{Site, run_optional};
use super::instant::backdated;
use super::output::emit;
use super::world::{World, together};
use crate::base::{Error, Event, EventKind, Id, Name, Result, Time};
use crate::content::{Definition, ScenarioModel};
use crate::state::Scenario;
use glam::Vec2;

/// Starts a scenario: the one named, or else the game's default.
pub(crate) fn start_scenario(world: &mut World, scenario: Option<&str>) -> Result<()> {
    let content = world.content.clone();
    let model =
        match scenario {
            Some(id) => ScenarioModel::find(&content, id)?,
            None => content.scenarios.get(content.game.scenario).cloned().ok_or_else(|| {
                Error::new("there is no scenario to play").with_help("add one with `define.scenario`")
            })?,
        };
    if let Some(running) = &world.state.scenario {
        return Err(Error::new(format!("the scenario \"{}\" has started already", running.model.id())));
    }
    together(world, |world| {
        let started = world.state.time;
        let next_tick = started + model.period.map_or(Time::ZERO, |period| period.0);
        world.state.scenario = Some(Scenario { model: model.clone(), started, next_tick });
        run_optional(world, &model.on_start, Site::new(Id::WORLD, "on_start"), &[Id::WORLD.into()]);
        Ok(())
    })
}

/// The first outcome stands.
pub(crate) fn finish_match(world: &mut World, outcome: Name) {
    if world.state.outcome.is_none() {
        emit(world, Event::new(EventKind::Finish, Id::WORLD, &outcome, Vec2::ZERO));
        world.state.outcome = Some(outcome);
    }
}

pub(super) fn tick_scenario(world: &mut World) {
    let now = world.state.time;
    let step = world.content.game.step;
    let Some(scenario) = world.state.scenario.as_ref().filter(|_| world.state.outcome.is_none()) else { return };
    let model = scenario.model.clone();
    let started = scenario.started;
    while let Some(scenario) = world.state.scenario.as_mut()
        && scenario.next_tick <= now
        && world.state.outcome.is_none()
    {
        // A period that it did not have before owes no ticks for the past.
        let due = if model.period.is_some() && now - scenario.next_tick < step { scenario.next_tick } else { now };
        scenario.next_tick = due + model.period.map_or(step, |period| period.0);
        backdated(world, now - due, |world| {
            run_optional(world, &model.on_tick, Site::new(Id::WORLD, "on_tick"), &[Id::WORLD.into()]);
        });
    }
    if model.time_limit.is_some_and(|limit| started + limit <= now) {
        finish_match(world, model.time_outcome.clone());
    }
}

impl Scenario {
    /// It follows from the time alone, so a bot has nothing more to roll back.
    pub(crate) fn is_time_to_think(&self, world: &World) -> bool {
        let elapsed = world.state.time - self.started + Time::INSTANT;
        self.model.bot_period.is_none_or(|period| elapsed.0 % period.0.0 < world.content.game.step.0)
    }
}
