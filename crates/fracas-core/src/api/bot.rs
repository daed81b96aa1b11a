//! Playing for a player.

use crate::base::{Category, Id, Name, Result, Table, Value};
use crate::content::InputKind;
use crate::flow::{Site, World, check_input, querying, read_result, report_fault, run_function, sharing};
use crate::schema::ByName;
use crate::state::{Input, Unit};
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

/// Plays for one player, through the same inputs as a person. It is outside the world, so a replay needs only its inputs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bot {
    player: u32,
    memory: Table,
    /// The last that it had a unit on, so that it sees no more while it has none.
    #[serde(default)]
    team: Option<i32>,
}

impl Bot {
    /// A bot for this player, from 1.
    pub fn new(player: u32) -> Bot {
        Bot { player, memory: Table::new(), team: None }
    }

    /// Asks the scenario's `bot` what it would change, for the host to [`give`](World::give). It leaves the world as it was.
    pub fn think(&mut self, world: &mut World) -> Vec<Input> {
        let due = world
            .state
            .scenario
            .as_ref()
            .filter(|scenario| scenario.is_time_to_think(world.state.time(), world.content.game.step));
        let Some(bot) = due.and_then(|scenario| scenario.model.bot) else {
            return Vec::new();
        };
        let site = Site::new(Id::WORLD, "bot");
        let memory = std::mem::take(&mut self.memory);
        let answer;
        let outer_team = world.scratch.bot_team;
        let unit = world.unit_of(self.player).and_then(|unit| world.state.units.get(unit.0));
        self.team = unit.map(Unit::own_team).or(self.team);
        world.scratch.bot_team = self.team;
        (answer, self.memory) = querying(world, |world| {
            sharing(world, memory, |world, memory| run_function(world, bot, site, &[self.player.into(), memory.into()]))
        });
        world.scratch.bot_team = outer_team;
        if let Err(error) = self.memory.check_storable(&world.state.limits) {
            report_fault(world, site, &error.under("memory"));
            self.memory = Table::new();
        }
        let wanted: Option<Option<ByName<Name, Value>>> = read_result(world, answer, site);
        self.changes(world, &wanted.flatten().unwrap_or_default().0)
            .map_err(|error| report_fault(world, site, &error))
            .unwrap_or_default()
    }

    fn changes(&self, world: &World, wanted: &[(Name, Value)]) -> Result<Vec<Input>> {
        let mut values: SmallVec<[Option<&Value>; 32]> = smallvec![None; world.content.inputs.len()];
        for (name, value) in wanted {
            values[world.content.index_of(Category::Input, name)?] = Some(value);
        }
        let mut changes = Vec::new();
        for (model, value) in world.content.inputs.iter().zip(values) {
            let value = value.map_or_else(|| model.kind.at_rest(), Value::clone);
            if value != world.state.inputs.reading(self.player, model.id(), model.kind) {
                let input =
                    Input { is_press: model.kind == InputKind::Command, ..Input::set(self.player, model.id(), value) };
                check_input(world, &input)?;
                changes.push(input);
            }
        }
        Ok(changes)
    }
}
