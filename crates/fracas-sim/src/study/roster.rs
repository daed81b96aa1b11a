//! Who has been in a fight, by the names that a person would use.

use fracas_core::{Category, Event, EventKind, Name, UnitId, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) model: Name,
    pub(crate) team: Option<i32>,
    /// Itself, or for a summon the unit that it goes back to.
    owner: UnitId,
}

/// It remembers units after the world has let them go.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Roster {
    members: BTreeMap<UnitId, Member>,
    /// By model.
    names: BTreeMap<Name, String>,
}

/// The name in its look, or else its id as a word.
fn name_of_model(world: &World, model: &str) -> String {
    let look = world.content().definition(Category::Look, &format!("unit.{model}")).unwrap_or_default();
    let mut letters = model.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    let word = || letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    look.get("name").as_str().map_or_else(word, Into::into)
}

impl Roster {
    /// Those that are in the world now.
    pub fn of(world: &World) -> Roster {
        let mut roster = Roster::default();
        roster.look_at(world);
        roster
    }

    /// Learns of those that are in the world now, and of names that a reload has changed.
    pub fn look_at(&mut self, world: &World) {
        for (model, name) in &mut self.names {
            *name = name_of_model(world, model);
        }
        for unit in world.units() {
            self.learn(world, unit, &world.model_id(unit).unwrap_or_default().into());
        }
    }

    /// Learns of those that came in the tick which had these events.
    pub fn see(&mut self, world: &World, events: &[Event]) {
        for event in events.iter().filter(|event| event.kind == EventKind::Spawn) {
            if let Some(unit) = event.target {
                self.learn(world, unit, &event.name);
            }
        }
    }

    fn learn(&mut self, world: &World, unit: UnitId, model: &Name) {
        let owner = world.summoner(unit).map_or(unit, |summoner| self.owner(summoner));
        let team = world.unit(unit).map_or_else(|_| world.team(unit), |unit| Some(unit.own_team()));
        self.members.insert(unit, Member { model: model.clone(), team, owner });
        self.names.entry(model.clone()).or_insert_with(|| name_of_model(world, model));
    }

    pub(crate) fn member(&self, unit: UnitId) -> Option<&Member> {
        self.members.get(&unit)
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.values()
    }

    pub(crate) fn owner(&self, unit: UnitId) -> UnitId {
        self.member(unit).map_or(unit, |member| member.owner)
    }

    pub(crate) fn name_of_model(&self, model: &str) -> &str {
        self.names.get(model).map_or("Unit", String::as_str)
    }

    /// The team that it was on when it came.
    pub fn team(&self, unit: UnitId) -> Option<i32> {
        self.member(unit)?.team
    }

    /// Such as `Goblin 4`.
    pub fn name(&self, unit: UnitId) -> String {
        format!("{} {}", self.name_of_model(self.member(unit).map_or("", |member| &member.model)), unit.number())
    }

    /// An event's line of the log.
    pub fn describe(&self, event: &Event) -> String {
        event.describe(|unit| self.name(unit))
    }
}
