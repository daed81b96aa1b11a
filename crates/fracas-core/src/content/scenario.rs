//! What is authored for matches.

use super::buff::HookPoint;
use super::definition::definition;
use super::hook::Hook;
use crate::base::{Error, Function, Name, Result, Table, Time};
use crate::schema::{ByName, Catalog, Count, Period, field, record};

/// What `fracas sim` measures in any scenario.
pub const MEASURES: [&str; 5] = ["win_rate", "seconds", "time_to_win", "time_to_kill", "damage_per_second"];

#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    most: f64,
}

field!(Bounds, "{ number }", |value, catalog| match Vec::<f64>::read(value, catalog)?[..] {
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
        /// The outcomes that a matchup counts as half a win for each side. Any other that is no win is the second side's.
        draws: Vec<Name> = vec!["draw", "time_up"],
        /// Values that its rules read as `world.parameters`, and that `--set` can change.
        parameters: Table,
        /// Queries `(world)` that are asked once a fight is over. Each gives a number, a boolean to count, or nil to leave that fight out.
        measures: ByName<Name, Function>,
        /// The least and the most for each measure. `fracas sim` exits 1 if its whole interval lies outside them, or no fight has the measure.
        bounds: ByName<Name, Bounds>,
        /// Seconds between calls of `on_tick`. Left out, it is called every tick.
        period: Option<Period>,
        /// `(world)`: makes the map and the first units.
        on_start: Option<Hook>,
        /// `(world)`: the rules, before the controllers think. Not called once there is an outcome.
        on_tick: Option<Hook>,
        /// Hooks `(world, ...)` by trigger or by a buff's hook, such as `on_death`. They hear everyone, after the buffs.
        on: ByName<HookPoint, Hook>,
        /// A query `(player, memory)` that gives a table of inputs by id. Those left out are at rest. `memory` is its own to keep.
        bot: Option<Function>,
        /// Seconds between a bot's thoughts. Left out, it thinks before every tick. Its inputs stand in between.
        bot_period: Option<Period>,
    }
    finish check_measures;
}

fn check_measures(model: ScenarioModel, _: &Catalog) -> Result<ScenarioModel> {
    let own = || model.measures.0.iter().map(|(name, _)| &**name);
    if let Some(name) = own().find(|name| MEASURES.contains(name)) {
        return Err(Error::predicate("is measured in every scenario, so it needs another name")
            .under(name)
            .under("measures"));
    }
    let known = || MEASURES.into_iter().chain(own());
    if let Some((name, _)) = model.bounds.0.iter().find(|(name, _)| known().all(|measure| measure != &**name)) {
        return Err(Error::unknown("measure", name, known()).under("bounds"));
    }
    // A most of 60, meant as a percentage, could never be passed.
    if model.bounds.0.iter().any(|(measure, bounds)| &**measure == "win_rate" && bounds.most > 1.0) {
        let error = Error::predicate("must be shares from 0 to 1, such as `{ 0.4, 0.6 }`");
        return Err(error.under("win_rate").under("bounds"));
    }
    Ok(model)
}

definition!(ScenarioModel, Scenario, scenarios);
