//! The game's settings: its tick, stats, resources and channels.

use super::hook::Hook;
use super::scenario::ScenarioModel;
use crate::base::{Category, Error, Function, Name, Result, Table, Time, UNITS_PER_SECOND, Value};
use crate::schema::{ByName, Catalog, Limits, Listed, Record, Ref, choice, field, number_within, record};
use crate::table;

choice!(pub(crate) Deaths { AtOnce = "at_once", AfterQueue = "after_queue" });

choice!(pub(crate) StatOrder { Layered = "layered", Arrival = "arrival" });

pub(crate) struct Channel;

impl Listed for Channel {
    const CATEGORY: Category = Category::Channel;
}

impl Listed for StatModel {
    const CATEGORY: Category = Category::Stat;
}

impl Listed for ResourceModel {
    const CATEGORY: Category = Category::Resource;
}

record! {
    /// A stat, in the game's `stats`. A number alone is its default.
    pub(crate) struct StatModel as "Stat" {
        /// The base of a unit that gives none.
        default: f64 = 0,
        /// Its lower bound.
        min: Option<f64>,
        /// Its upper bound.
        max: Option<f64>,
        /// `"arrival"` applies modifiers one after another, oldest first, rather than layer by layer.
        order: StatOrder = "layered",
        /// A query `(unit, value, parts)` whose result replaces the value, before the bounds. `parts` has `base`, `flat`, `percent`, `multiply` and `set`.
        formula: Option<Function>,
    }
    finish check_bounds;
}

fn check_bounds(stat: StatModel, _: &Catalog) -> Result<StatModel> {
    match (stat.min, stat.max) {
        (Some(min), Some(max)) if min > max => {
            Err(Error::predicate(format!("has a `min` of {min}, above its `max` of {max}")))
        }
        _ => Ok(stat),
    }
}

#[derive(Clone, Debug)]
pub(crate) struct StatEntry(StatModel);

field!(StatEntry, "number | Stat", |value, catalog| match value {
    Value::Table(table) => StatModel::from_table(table, catalog).map(StatEntry),
    _ => StatModel::from_table(&table! { default: f64::read(value, catalog)? }, catalog).map(StatEntry),
});

#[derive(Clone, Debug)]
pub(crate) enum Maximum {
    Fixed(f64),
    Stat(Ref<StatModel>),
}

field!(Maximum, "stat id | number", |value, catalog| match value {
    Value::Number(_) => number_within(value, 0.0, f64::MAX, "a finite number, 0 or more").map(Maximum::Fixed),
    _ => Ref::read(value, catalog).map(Maximum::Stat),
});

record! {
    /// A resource, in the game's `resources`. It stays within 0 and its maximum.
    pub(crate) struct ResourceModel as "Resource" {
        /// Its maximum.
        max: Maximum,
        /// What a new unit has. Left out, it starts full.
        start: Option<f64>,
        /// Whether it gains what its maximum gains.
        grows_with_max: bool,
        /// Whether it stays the same share of its maximum when that moves.
        keeps_share: bool,
    }
    finish check_growth;
}

record! {
    /// The game's settings. All are optional.
    pub(crate) struct GameModel as "Game" {
        /// Ticks in a second: 1 to 1,000, and a divisor of 705,600,000.
        tick_rate: u32 = 50,
        /// With 3, positions and directions have a z, which is up. Units are capsules, and shapes are solids.
        dimensions: u32 = 2,
        /// With `"after_queue"`, units at 0 health die together once the queue is empty.
        deaths: Deaths = "at_once",
        /// The stats that every unit has. `max_hp` is always there, 100 by default.
        stats: ByName<Name, StatEntry>,
        /// The resources that every unit has. `hp` is always there.
        resources: ByName<Name, ResourceModel>,
        /// Kinds of damage. A plain number means the first.
        channels: Vec<Name> = vec!["physical"],
        /// `(hit)`: step 4 of a hit. It replaces the default, which gives 0 on a miss and doubles a crit.
        damage_formula: Option<Hook>,
        /// The stat that is a unit's walking speed in metres a second. By default `speed`, if there is one.
        speed_stat: Option<Ref<StatModel>>,
        /// A stat that replaces each unit's `radius`.
        radius_stat: Option<Ref<StatModel>>,
        /// A stat that replaces each unit's `body_radius`.
        body_radius_stat: Option<Ref<StatModel>>,
        /// Metres a second that a unit in the air, or a bullet with a `gravity_scale`, loses each second.
        gravity: f32 = 20,
        /// The scenario to play when none is named. By default the first.
        scenario: Option<Ref<ScenarioModel>>,
        /// Raised limits.
        limits: Option<Limits>,
    }
}

/// The settings in the form that the flows use.
#[derive(Debug, Default)]
pub(crate) struct Game {
    pub(crate) tick_rate: u32,
    pub(crate) step: Time,
    pub(crate) step_seconds: f32,
    pub(crate) deaths_wait: bool,
    /// Whether its only channel is the default one.
    pub(crate) is_all_physical: bool,
    pub(crate) stats: Vec<StatModel>,
    pub(crate) resources: Vec<ResourceModel>,
    pub(crate) damage_formula: Option<Hook>,
    pub(crate) speed_stat: Option<usize>,
    pub(crate) radius_stat: Option<usize>,
    pub(crate) body_radius_stat: Option<usize>,
    pub(crate) gravity: f32,
    pub(crate) scenario: usize,
    /// Bits of the stats whose changes must reach a resource or a body at once.
    pub(crate) watched_stats: u64,
}

impl Game {
    /// Health is the first resource.
    pub(crate) const HP: usize = 0;

    /// The definition with the stat and the resource that are always there.
    pub(super) fn complete(source: &Table) -> Table {
        let mut source = source.clone();
        for (field, always) in
            [("stats", table! { max_hp: 100 }), ("resources", table! { hp: table! { max: "max_hp" } })]
        {
            let completed = match source.get(field) {
                Value::Nil => always,
                Value::Table(given) => always.under(given),
                _ => continue,
            };
            source.set(field, completed);
        }
        for (field, name, key, default) in
            [("stats", "max_hp", "default", Value::from(100)), ("resources", "hp", "max", "max_hp".into())]
        {
            if let Some(mut all) = source.get(field).as_table().cloned()
                && let Some(given) = all.get(name).as_table()
            {
                all.set(name, Table::from_iter([(key, default)]).under(given));
                source.set(field, all);
            }
        }
        source
    }

    /// The names that a completed definition declares, which other definitions may use even if it has errors.
    pub(super) fn declared(source: &Table) -> Vec<(Category, Name)> {
        let keys = |field: &str| {
            source
                .get(field)
                .as_table()
                .map_or(Vec::new(), |table| table.keyed().iter().map(|entry| entry.0.clone()).collect())
        };
        let channels = source.get("channels").as_table().map_or(vec!["physical".into()], |table| table.list().to_vec());
        let mut resources = keys("resources");
        resources.sort_by_key(|name| name.as_str() != Some("hp"));
        [(Category::Stat, keys("stats")), (Category::Resource, resources), (Category::Channel, channels)]
            .into_iter()
            .flat_map(|(category, names)| {
                names.into_iter().filter_map(move |name| Some((category, name.as_str()?.into())))
            })
            .collect()
    }

    pub(super) fn read(source: &Table, catalog: &Catalog) -> Result<Game> {
        let model = GameModel::from_table(source, catalog)?;
        if !(1..=1000).contains(&model.tick_rate) || UNITS_PER_SECOND % i64::from(model.tick_rate) != 0 {
            let error = Error::expected("from 1 to 1,000, and a divisor of 705,600,000", &model.tick_rate.into());
            return Err(error.under("tick_rate").with_help("20, 30, 50, 60, 64, 120 and 128 all work"));
        }
        if !matches!(model.dimensions, 2 | 3) {
            return Err(Error::expected("2 or 3", &model.dimensions.into()).under("dimensions"));
        }
        if model.channels.is_empty() || model.channels.len() != catalog.ids(Category::Channel).len() {
            return Err(Error::predicate("must name at least one channel, and each once").under("channels"));
        }
        let mut resources = model.resources.0.to_vec();
        resources.sort_by_key(|(name, _)| &**name != "hp");
        let stats: Vec<StatModel> = model.stats.0.iter().map(|(_, entry)| entry.0.clone()).collect();
        let resources: Vec<ResourceModel> = resources.into_iter().map(|(_, resource)| resource).collect();
        let index = |stat: Option<Ref<StatModel>>| stat.map(|stat| stat.index);
        let radius_stat = index(model.radius_stat);
        let body_radius_stat = index(model.body_radius_stat);
        let maxima = resources
            .iter()
            .filter_map(|resource| if let Maximum::Stat(stat) = &resource.max { Some(stat.index) } else { None });
        // A formula may read any stat.
        let bits = |stat: usize| if stats[stat].formula.is_some() { u64::MAX } else { stat_bit(stat) };
        Ok(Game {
            tick_rate: model.tick_rate,
            step: Time(UNITS_PER_SECOND / i64::from(model.tick_rate)),
            step_seconds: Time(UNITS_PER_SECOND / i64::from(model.tick_rate)).seconds() as f32,
            is_all_physical: model.channels == ["physical".into()],
            deaths_wait: model.deaths == Deaths::AfterQueue,
            watched_stats: maxima.chain(radius_stat).chain(body_radius_stat).fold(0, |all, stat| all | bits(stat)),
            damage_formula: model.damage_formula,
            speed_stat: index(model.speed_stat).or_else(|| catalog.index_of(Category::Stat, "speed").ok()),
            gravity: model.gravity,
            scenario: model.scenario.map_or(0, |scenario| scenario.index),
            stats,
            resources,
            radius_stat,
            body_radius_stat,
        })
    }

    /// How long ago it was that a clock which runs at `rate` showed `behind` less than it does at the world's time.
    #[inline]
    pub(crate) fn lateness(&self, behind: Time, rate: f64) -> Time {
        if behind <= Time::ZERO || rate == 0.0 {
            return Time::ZERO;
        }
        // Nothing is left waiting for longer, unless its model was changed under it.
        behind.scaled(1.0 / rate).min(self.step.scaled(3.0))
    }
}

/// Stats beyond the 64th share bits, which only costs a wasted look.
pub(crate) fn stat_bit(stat: usize) -> u64 {
    1 << (stat % 64)
}

/// Amounts by stat.
pub(crate) type BaseStats = ByName<Ref<StatModel>, f64>;

fn check_growth(resource: ResourceModel, _: &Catalog) -> Result<ResourceModel> {
    if resource.grows_with_max && resource.keeps_share {
        return Err(Error::predicate("takes `grows_with_max` or `keeps_share`, not both"));
    }
    Ok(resource)
}
