//! Matches: how one starts, its rules, its outcome and its bot.

use crate::buff::Point;
use crate::content::{ByName, Count, Definition, Model, Period, choice, definition, field, record};
use crate::hook::{Hook, Site};
use crate::input::{Input, InputKind};
use crate::time::Time;
use crate::{Category, Content, Error, Event, EventKind, Function, Id, Name, Result, Table, Value, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};

choice!(Measure { WinRate = "win_rate", Seconds = "seconds", TimeToWin = "time_to_win", TimeToKill = "time_to_kill", DamagePerSecond = "damage_per_second" });

#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    most: f64,
}

field!(Bounds, "{ number }", |value, content| match Vec::<f64>::read(value, content)?[..] {
    [least, most] if least <= most => Ok(Bounds { most }),
    _ => Err(Error::predicate("must be the least and the most, such as `{ 0.4, 0.6 }`")),
});

record! {
    /// A match.
    pub(crate) struct ScenarioModel as "ScenarioModel" {
        /// How many players give inputs.
        players: Count = 1,
        /// Seconds after which it ends with the outcome `time_outcome`.
        time_limit: Option<Time>,
        /// The outcome when the time is up.
        time_outcome: Name = "time_up",
        /// The outcomes that `fracas sim` counts as wins.
        wins: Vec<Name> = vec!["victory"],
        /// The least and the most for each measure. `fracas sim` exits 1 if its whole interval lies outside them, or no fight has the measure.
        bounds: ByName<Measure, Bounds>,
        /// Seconds between calls of `on_tick`. Left out, it is called every tick.
        period: Option<Period>,
        /// `(world)`: makes the map and the first units.
        on_start: Option<Hook>,
        /// `(world)`: the rules, before the controllers think. Not called once there is an outcome.
        on_tick: Option<Hook>,
        /// Hooks `(world, ...)` by trigger or by a buff's hook, such as `on_death`. They hear everyone, after the buffs.
        on: ByName<Point, Hook>,
        /// A query `(player, memory)` that gives a table of inputs by id. Those left out are at rest. `memory` is its own to keep.
        bot: Option<Function>,
        /// Seconds between a bot's thoughts. Left out, it thinks before every tick. Its inputs stand in between.
        bot_period: Option<Period>,
    }
    finish check_share;
}

/// A most of 60, meant as a percentage, could never be passed.
fn check_share(model: ScenarioModel, _: &Content) -> Result<ScenarioModel> {
    if model.bounds.0.iter().any(|(measure, bounds)| *measure == Measure::WinRate && bounds.most > 1.0) {
        let error = Error::predicate("must be shares from 0 to 1, such as `{ 0.4, 0.6 }`");
        return Err(error.under("win_rate").under("bounds"));
    }
    Ok(model)
}

definition!(ScenarioModel, Scenario, scenarios);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Scenario {
    pub(crate) model: Model<ScenarioModel>,
    started: Time,
    next_tick: Time,
}

impl Scenario {
    /// It follows from the time alone, so a bot has nothing more to roll back.
    fn is_time_to_think(&self, world: &World) -> bool {
        let elapsed = world.state.time - self.started + Time::INSTANT;
        self.model.bot_period.is_none_or(|period| elapsed.0 % period.0.0 < world.content.game.step.0)
    }
}

impl World {
    /// Starts a scenario: the one named, or else the game's default.
    ///
    /// # Errors
    /// If there is no such scenario, or one has started already.
    pub fn start(&mut self, scenario: Option<&str>) -> Result<()> {
        let content = self.content.clone();
        let model = match scenario {
            Some(id) => ScenarioModel::find(&content, id)?,
            None => content.scenarios.get(content.game.scenario).cloned().ok_or_else(|| {
                Error::new("there is no scenario to play").with_help("add one with `define.scenario`")
            })?,
        };
        if let Some(running) = &self.state.scenario {
            return Err(Error::new(format!("the scenario \"{}\" has started already", running.model.id())));
        }
        self.together(|world| {
            let started = world.state.time;
            let next_tick = started + model.period.map_or(Time::ZERO, |period| period.0);
            world.state.scenario = Some(Scenario { model: model.clone(), started, next_tick });
            world.run_optional(&model.on_start, Site::new(Id::WORLD, "on_start"), &[Id::WORLD.into()]);
            Ok(())
        })
    }

    /// The id of the scenario that was started.
    pub fn scenario(&self) -> Option<&str> {
        self.model_id(Id::WORLD)
    }

    /// How many players the scenario has.
    pub fn players(&self) -> u32 {
        self.state.scenario.as_ref().map_or(0, |scenario| scenario.model.players.0)
    }

    /// How the match ended, once it has. The world can still be stepped.
    pub fn outcome(&self) -> Option<&str> {
        self.state.outcome.as_deref()
    }

    /// The first outcome stands.
    pub(crate) fn finish(&mut self, outcome: Name) {
        if self.state.outcome.is_none() {
            self.emit(Event::new(EventKind::Finish, Id::WORLD, &outcome, Vec2::ZERO));
            self.state.outcome = Some(outcome);
        }
    }

    pub(crate) fn tick_scenario(&mut self) {
        let now = self.state.time;
        let step = self.content.game.step;
        let Some(scenario) = self.state.scenario.as_ref().filter(|_| self.state.outcome.is_none()) else { return };
        let model = scenario.model.clone();
        let started = scenario.started;
        while let Some(scenario) = self.state.scenario.as_mut()
            && scenario.next_tick <= now
            && self.state.outcome.is_none()
        {
            // A period that it did not have before owes no ticks for the past.
            let due = if model.period.is_some() && now - scenario.next_tick < step { scenario.next_tick } else { now };
            scenario.next_tick = due + model.period.map_or(step, |period| period.0);
            self.backdated(now - due, |world| {
                world.run_optional(&model.on_tick, Site::new(Id::WORLD, "on_tick"), &[Id::WORLD.into()]);
            });
        }
        if model.time_limit.is_some_and(|limit| started + limit <= now) {
            self.finish(model.time_outcome.clone());
        }
    }

    #[inline]
    pub(crate) fn scenario_hook(&self, point: Point) -> Option<&Hook> {
        self.state.scenario.as_ref()?.model.on.0.iter().find(|(heard, _)| *heard == point).map(|(_, hook)| hook)
    }
}

/// Plays for one player, through the same inputs as a person. It is outside the world, so a replay needs only its inputs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    player: u32,
    memory: Table,
}

impl Bot {
    /// A bot for this player, from 1.
    pub fn new(player: u32) -> Bot {
        Bot { player, memory: Table::new() }
    }

    /// Asks the scenario's `bot` what it would change, for the host to [`give`](World::give). It leaves the world as it was.
    pub fn think(&mut self, world: &mut World) -> Vec<Input> {
        let due = world.state.scenario.as_ref().filter(|scenario| scenario.is_time_to_think(world));
        let Some(bot) = due.and_then(|scenario| scenario.model.bot) else {
            return Vec::new();
        };
        let site = Site::new(Id::WORLD, "bot");
        let memory = std::mem::take(&mut self.memory);
        let answer;
        (answer, self.memory) = world.querying(|world| {
            world.sharing(memory, |world, memory| world.run_function(bot, site, &[self.player.into(), memory.into()]))
        });
        if let Err(error) = self.memory.check_storable(&world.state.limits) {
            world.fault(site, &error.under("memory"));
            self.memory = Table::new();
        }
        let wanted: Option<Option<ByName<Name, Value>>> = world.read_result(answer, site);
        self.changes(world, &wanted.flatten().unwrap_or_default().0)
            .map_err(|error| world.fault(site, &error))
            .unwrap_or_default()
    }

    fn changes(&self, world: &World, wanted: &[(Name, Value)]) -> Result<Vec<Input>> {
        wanted.iter().try_for_each(|(name, _)| world.content.index_of(Category::Input, name).map(drop))?;
        let mut changes = Vec::new();
        for model in &world.content.inputs {
            let value = wanted
                .iter()
                .find(|(name, _)| name == model.id())
                .map_or_else(|| model.kind.at_rest(), |(_, value)| value.clone());
            if value != world.input(self.player, model.id())? {
                let input =
                    Input { is_press: model.kind == InputKind::Command, ..Input::set(self.player, model.id(), value) };
                world.check_input(&input)?;
                changes.push(input);
            }
        }
        Ok(changes)
    }
}
