//! What is authored for units, and the request that spawns one.

use super::{ControllerModel, ItemModel};
use crate::buff::BuffModel;
use crate::content::{ByName, Count, Length, Owner, Position, Ref, StatModel, Tags, definition, record};
use crate::skill::SkillModel;
use crate::space::Layer;
use crate::{Category, Content, Id, Result, Table};
use glam::Vec2;

record! {
    /// A kind of unit.
    pub(crate) struct UnitModel as "UnitModel" {
        /// Its base stats, where they differ from the game's defaults.
        stats: ByName<Ref<StatModel>, f64>,
        /// The circle that bullets and areas touch.
        radius: Length = 0.5,
        /// The circle that walls stop. By default `radius`.
        body_radius: Option<Length>,
        /// Its own tags.
        tags: Tags,
        /// Buffs that it gets when spawned and when revived.
        buffs: Vec<Ref<BuffModel>>,
        /// Skills that it knows from the start.
        skills: Vec<Ref<SkillModel>>,
        /// Equipment that it wears from the start.
        items: Vec<Ref<ItemModel>>,
        /// What gives it orders.
        controller: Option<Ref<ControllerModel>>,
        /// What the game's gravity is multiplied by for it.
        gravity_scale: Length = 1,
        /// Which walls stop it.
        layer: Layer = "ground",
        /// Metres a second at which it steps away from other units that it overlaps and that have this too.
        spacing: Length = 0,
        /// Seconds until its corpse is removed. Left out, the corpse stays.
        corpse_time: Option<crate::time::Time>,
    }
    derived {
        bases: Vec<Option<f64>>,
    }
    finish list_bases;
}

/// Each stat's base by its index, since every walker asks for one in every tick.
fn list_bases(mut model: UnitModel, content: &Content) -> Result<UnitModel> {
    model.bases = vec![None; content.ids(Category::Stat).len()];
    for (stat, base) in model.stats.0.iter() {
        model.bases[stat.index] = Some(*base);
    }
    Ok(model)
}

definition!(UnitModel, Unit, units, fixed["stats", "buffs", "skills", "items"]);

record! {
    /// What varies from one spawned unit to the next. It may also override any field of the model.
    pub(crate) struct SpawnFields as "Spawn" {
        /// Units on other teams are foes. By default 0.
        team: Option<i32>,
        /// Where it stands, or as near as it fits. By default the origin.
        position: Option<Position>,
        /// Which way it looks. By default along x.
        facing: Option<Vec2>,
        /// Base stats, over the model's.
        stats: ByName<Ref<StatModel>, f64>,
        /// The player whose inputs it reads.
        player: Option<Count>,
        /// Who summoned it, kept as `summoner`.
        summoner: Option<crate::content::UnitId>,
        /// Seconds of its own time until it is removed, whether or not it dies and is revived meanwhile.
        duration: Option<crate::time::Time>,
        /// It is removed when this ends.
        owner: Option<Owner>,
        /// Its first `data`.
        data: Table,
    }
}

/// What varies from one spawned unit to the next.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Spawn(pub(super) Vec<(crate::Value, crate::Value)>);

impl Spawn {
    /// A unit of team 0 at the origin.
    pub fn new() -> Spawn {
        Spawn::default()
    }

    /// Units on other teams are foes.
    pub fn team(self, team: i32) -> Spawn {
        self.with("team", team)
    }

    /// Where it stands.
    pub fn position(self, position: [f32; 2]) -> Spawn {
        self.with("position", position)
    }

    /// It is removed when `owner` ends.
    pub fn owner(self, owner: Id) -> Spawn {
        self.with("owner", owner)
    }

    /// Any other field of the request, or of the model to override it.
    pub fn with(mut self, field: &str, value: impl Into<crate::Value>) -> Spawn {
        self.0.push((field.into(), value.into()));
        self
    }
}
