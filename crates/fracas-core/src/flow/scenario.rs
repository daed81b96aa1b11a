//! Starting a match, running its rules and ending it.

use super::hook::{Site, run_optional};
use super::hook::{read_result, run_query};
use super::instant::backdated;
use super::output::emit;
use super::world::{World, together};
use crate::base::Value;
use crate::base::{Error, Event, EventKind, Id, Name, Result};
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
        world.state.scenario = Some(Scenario::new(model.clone(), world.state.time()));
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
    let now = world.state.time();
    let step = world.content.game.step;
    let Some(scenario) = world.state.scenario.as_ref().filter(|_| world.state.outcome.is_none()) else { return };
    let model = scenario.model.clone();
    let started = scenario.started();
    while world.state.outcome.is_none()
        && let Some(due) = world.state.scenario.as_mut().and_then(|scenario| scenario.take_tick(now, step))
    {
        backdated(world, now - due, |world| {
            run_optional(world, &model.on_tick, Site::new(Id::WORLD, "on_tick"), &[Id::WORLD.into()]);
        });
    }
    if model.time_limit.is_some_and(|limit| started + limit <= now) {
        finish_match(world, model.time_outcome.clone());
    }
}

/// Those that fault, or give nil, are left out.
pub(crate) fn take_measures(world: &mut World) -> Vec<(Name, Value)> {
    let Some(model) = world.state.scenario.as_ref().map(|scenario| scenario.model.clone()) else { return Vec::new() };
    let take = |(name, measure): &(Name, _)| {
        let field = format!("measures.{name}");
        let site = Site::new(Id::WORLD, &field);
        let result = run_query(world, *measure, site, &[Id::WORLD.into()]);
        if !matches!(result, Some(Value::Bool(_))) {
            read_result::<Option<f64>>(world, result.clone(), site)??;
        }
        Some((name.clone(), result?))
    };
    model.measures.0.iter().filter_map(take).collect()
}
