//! What is authored for units and their controllers, and the request that spawns one.

use super::buff::BuffModel;
use super::definition::definition;
use super::game::BaseStats;
use super::item::ItemModel;
use super::skill::SkillModel;
use crate::base::{Category, Function, Name, Result, Table, Time, UnitId};
use crate::base::{Error, Value};
use crate::schema::{Catalog, Count, Length, Owner, Period, Position, Ref, Tags, Values, choice, record};
use crate::space::Layer;
use glam::Vec2;

choice!(
    /// Something that a unit may be forbidden to do.
    pub Control { Move = "move", Turn = "turn", Cast = "cast", Jump = "jump" }
);

choice!(
    /// Something that a unit may be immune to.
    pub Immunity { Bullets = "bullets", Areas = "areas", Damage = "damage", Forces = "forces", Targeting = "targeting", Bodies = "bodies" }
);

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

record! {
    /// A kind of unit.
    pub(crate) struct UnitModel as "UnitModel" {
        /// Its base stats, where they differ from the game's defaults.
        stats: BaseStats,
        /// The circle that bullets and areas touch.
        radius: Length = 0.5,
        /// The circle that walls stop. By default `radius`.
        body_radius: Option<Length>,
        /// In three dimensions, the metres from its feet to the top of its capsule. By default four times its radius.
        tallness: Option<Length>,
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
        corpse_time: Option<Time>,
        /// Whether its `body_radius` stops other solid units on its layer, and is stopped by them.
        solid: bool,
        /// Metres that it sees for its team. Once any of a team's units has this, the team sees nothing else.
        sight: Option<Length>,
        /// Metres within which its team also sees the invisible.
        true_sight: Option<Length>,
        /// Whether other teams see it only by true sight.
        invisible: bool,
        /// What each instance's `data` starts as, under the request's.
        data: Table,
    }
    derived {
        bases: Vec<Option<f64>>,
        is_3d: bool,
    }
    finish list_bases;
    builder UnitDefinition;
    view UnitModelView;
}

/// Each stat's base by its index, since every walker asks for one in every tick.
fn list_bases(mut model: UnitModel, catalog: &Catalog) -> Result<UnitModel> {
    catalog.needs_3d("tallness", model.tallness.is_some())?;
    model.is_3d = catalog.is_3d;
    model.bases = vec![None; catalog.ids(Category::Stat).len()];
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
        stats: BaseStats,
        /// The player whose inputs it reads.
        player: Option<Count>,
        /// Who summoned it, kept as `summoner`.
        summoner: Option<UnitId>,
        /// Seconds of its own time until it is removed, whether or not it dies and is revived meanwhile.
        duration: Option<Time>,
        /// It is removed when this ends.
        owner: Option<Owner>,
        /// Put over the model's `data`.
 data: Table,
/// Its level. By default that of the hook which asks for it, or else 1.
        level: Option<Count>,
        /// Put over the values of the hook which asks for it.
        values: Values,
/// The realm that it is in. By default that of what makes it.
        realm: Option<Name>,

    }
    overrides UnitModel;
    builder Spawn;
}

record! {
    /// How a corpse comes back.
    pub(crate) struct ReviveFields as "Revive" {
        /// Its health. By default full.
        hp: Option<f64>,
    }
    builder Revive;
}

record! {
    /// A death that no damage causes, and that nothing can prevent.
    pub(crate) struct KillFields as "Kill" {
        /// Who has the credit. By default nobody.
        source: Option<UnitId>,
        /// The tags of the hit that `on_death` is given.
        tags: Tags,
        /// That hit's `data`.
        data: Table,
    }
    builder Kill;
}

record! {
    /// Where a unit from another world comes into this one.
    pub(crate) struct ArrivalFields as "Arrival" {
        /// Where it stands, or as near as it fits. By default where it stood.
        position: Option<Position>,
        /// Which way it looks. By default the way it did.
        facing: Option<Vec2>,
        /// Its team, instead of the one that it had.
        team: Option<i32>,
        /// The player whose inputs it reads, instead of the one that it had.
        player: Option<Count>,
    }
    builder Arrival;
}

/// From a table of its fields, or nil.
impl TryFrom<&Value> for Arrival {
    type Error = Error;

    fn try_from(fields: &Value) -> Result<Arrival> {
        let fields = if fields.is_nil() { Table::new() } else { fields.to_table()?.clone() };
        let add = |arrival: Arrival, (key, value): (Value, &Value)| {
            arrival.with(key.as_str().unwrap_or_default(), value.clone())
        };
        Ok(fields.entries().fold(Arrival::new(), add))
    }
}
