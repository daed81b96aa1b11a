//! What is authored for buffs.

mod listener;
mod modifier;
mod point;
mod request;

pub(super) use listener::Listener;
pub(crate) use listener::long_forms;
pub use modifier::ModifierDefinition;
pub(crate) use modifier::{Amount, Modifier, Operation};
pub(crate) use point::HookPoint;
pub(super) use point::{TriggerModel, check_trigger_id};
pub use request::{AddBuff, Selection};
pub(crate) use request::{AddBuffFields, SelectionFields};

use super::definition::definition;
use super::game::stat_bit;
use super::hook::Hook;
use super::unit::{Control, ControllerModel, Immunity};
use crate::base::{Error, Function, Name, Result, Table, Time, Value};
use crate::schema::{ByName, Catalog, Count, Flags, Length, Period, Rate, Record, Ref, Tags, choice, field, record};
use listener::{Listening, Listens};
use modifier::ModifierSummary;
use std::sync::LazyLock;

/// What one buff, or all of a unit's together, may do beside changing stats.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BuffTraits {
    pub(crate) points: u32,
    pub(crate) forbids: Flags<Control>,
    pub(crate) immune: Flags<Immunity>,
    pub(crate) takes_over: bool,
    pub(crate) scales_time: bool,
    pub(crate) is_computed: bool,
    /// It puts its carrier on a team, or in a realm.
    pub(crate) converts: bool,
    pub(crate) suspends: bool,
    pub(crate) is_invisible: bool,
    pub(crate) reveals: bool,
    pub(crate) watches: bool,
}

impl BuffTraits {
    fn of(model: &BuffModel) -> BuffTraits {
        BuffTraits {
            points: model.listeners.iter().fold(0, |bits, listening| bits | listening.point.bit()),
            forbids: model.forbids,
            immune: model.immune,
            takes_over: model.controller.is_some() || model.taunts,
            scales_time: model.time_scale.0 != 1.0,
            is_computed: model.stat_bits == u64::MAX,
            converts: model.team.is_some() || model.realm.is_some(),
            suspends: !model.suspends.is_empty(),
            is_invisible: model.invisible,
            reveals: model.reveals,
            watches: model.sight.or(model.true_sight).is_some(),
        }
    }

    pub(crate) fn with(self, other: BuffTraits) -> BuffTraits {
        BuffTraits {
            points: self.points | other.points,
            forbids: self.forbids.with(other.forbids),
            immune: self.immune.with(other.immune),
            takes_over: self.takes_over | other.takes_over,
            scales_time: self.scales_time | other.scales_time,
            is_computed: self.is_computed | other.is_computed,
            converts: self.converts | other.converts,
            suspends: self.suspends | other.suspends,
            is_invisible: self.is_invisible | other.is_invisible,
            reveals: self.reveals | other.reveals,
            watches: self.watches | other.watches,
        }
    }
}

choice!(
    /// Which buffs of one model on a unit are the same instance.
    pub Merge { Caster = "caster", Carrier = "carrier", Never = "never" }
);

choice!(
    /// What adding a buff again does to its time left.
    pub Refresh { Longest = "longest", Reset = "reset", Extend = "extend", Keep = "keep" }
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Caster,
    Team(i32),
}

field!(Side, "\"caster\" | integer", |value, catalog| match value.as_str() {
    Some("caster") => Ok(Side::Caster),
    _ => i32::read(value, catalog).map(Side::Team).map_err(|_| Error::expected("\"caster\" or a team's number", value)),
});

#[derive(Clone, Copy, Debug)]
pub(crate) enum Removable {
    Fixed(bool),
    Asked(Function),
}

field!(Removable, "boolean | function", |value, catalog| match value {
    Value::Function(_) => Function::read(value, catalog).map(Removable::Asked),
    _ => bool::read(value, catalog).map(Removable::Fixed),
});

record! { /// A buff: anything that stays on a unit and changes its stats or hears what happens to it.
    pub(crate) struct BuffModel as "BuffModel" {
        /// Tags that it and its carrier have.
        tags: Tags,
        /// Lower runs first. Among equals the older runs first.
        priority: f64 = 0,
        /// How long it lasts. Left out, it is permanent.
        duration: Option<Time>,
        /// The time between calls of `on_tick`.
        period: Option<Period>,
        /// The most stacks it can have.
        max_stacks: Count = 1,
        /// Its changes to stats, for each stack.
        modifiers: Vec<Modifier>,
        /// What its carrier may not do.
        forbids: Flags<Control>,
        /// What cannot touch its carrier.
        immune: Flags<Immunity>,
        /// What each instance's `data` starts as, under the request's.
        data: Table,
        /// One instance for each caster, one in all, or a new one each time.
        merge: Merge = "caster",
        /// What adding again does to the time left: takes the longer, takes the new, adds the two, or keeps the old.
        refresh: Refresh = "longest",
        /// Whether adding again restarts the tick timer.
        restart_period: bool,
        /// Whether it ticks once more, when first added.
        tick_on_apply: bool,
        /// With any other name, `duration` and `period` count calls of `advance` with that name.
        clock: Name = "time",
        /// What its carrier's `time_scale` is multiplied by. With any but 1, its own times run on the world's clock.
        time_scale: Rate = 1,
        /// What its carrier's `gravity_scale` is multiplied by.
        gravity_scale: Rate = 1,
        /// Whether it stays on the corpse. There it ticks and expires, but hears nothing.
        survives_death: bool,
        /// A controller that replaces the carrier's.
        controller: Option<Ref<ControllerModel>>,
        /// Whether the carrier's `target` is the caster, while the caster lives.
        taunts: bool,
        /// A team that the carrier is on meanwhile. The newest buff's counts.
        team: Option<Side>,
        /// A realm that the carrier is in meanwhile. The newest buff's counts.
        realm: Option<Name>,
        /// The carrier's buffs, skills and items with any of these tags do nothing meanwhile. Their times run on.
        suspends: Tags,
        /// Whether other teams see the carrier only by true sight.
        invisible: bool,
        /// Whether the caster's team sees the carrier wherever it is, even if it is invisible.
        reveals: bool,
        /// Metres that the carrier sees, if that is more than its own.
        sight: Option<Length>,
        /// Metres of true sight, likewise.
        true_sight: Option<Length>,
        /// Whether a dispel, or a `remove` by any hook but its own, ends it. A query `(buff, reason, by)` is asked each time.
        removable: Removable = true,
        /// Its tooltip, as a skill's.
        description: Option<Name>,
        /// `(buff, stack_change, request)`: on creation, on adding again, and when `stacks` is set above 0.
        on_apply: Option<Hook>,
        /// `(buff)`: each period.
        on_tick: Option<Hook>,
        /// `(buff, reason, by)`, where the reason is `"expired"`, `"dispelled"` or `"removed"`. Not called on death.
        on_remove: Option<Hook>,
        /// `(buff, request)`: another buff is on its way in, and may be edited or cancelled.
        on_receive_buff: Option<Hook>,
        /// `(buff, hit)`: step 2 of a hit that the carrier deals.
        on_hit: Option<Hook>,
        /// `(buff, hit)`: step 3 of a hit that the carrier takes.
        on_hurt: Option<Hook>,
        /// `(buff, hit)`: step 5, after the formula. Shields live here.
        on_absorb: Option<Hook>,
        /// `(buff, hit)`: step 6, while the hit would kill.
        on_lethal: Option<Hook>,
        /// `(buff, hit)`: step 7, for the source.
        after_hit: Option<Hook>,
        /// `(buff, hit)`: step 7, for the target.
        after_hurt: Option<Hook>,
        /// `(buff, hit)`: step 8, for the source.
        on_kill: Option<Hook>,
        /// `(buff, hit)`: step 8, for the target.
        on_death: Option<Hook>,
        /// `(buff, heal)`: the carrier is about to heal someone.
        on_heal: Option<Hook>,
        /// `(buff, heal)`: the carrier is about to be healed.
        on_healed: Option<Hook>,
        /// `(buff, heal)`: the carrier has been healed.
        after_healed: Option<Hook>,
        /// `(buff, cast)`: a query that may change the cast, and only the cast.
        on_cast: Option<Hook>,
        /// `(buff, cast)`: the cast has started.
        after_cast: Option<Hook>,
        /// `(buff, unit)`: the carrier has been spawned.
        on_spawn: Option<Hook>,
        /// `(buff, unit)`: the carrier has been revived.
        on_revive: Option<Hook>,
        /// Listeners by trigger, or by any hook from `on_receive_buff` down.
        on: ByName<HookPoint, Listens>,
    }
    derived {
        listeners: Vec<Listening>,
        stat_bits: u64,
        sums: Vec<ModifierSummary>,
        is_timed: bool,
        traits: BuffTraits,
    }
    finish summarise;
    builder BuffDefinition;
    view BuffModelView;
}

definition!(BuffModel, Buff, buffs, fixed["merge", "tick_on_apply", "clock"]);

impl BuffModel {
    #[inline]
    pub(crate) fn never_ticks(&self) -> bool {
        self.on_tick.is_some() && self.period.is_none() && !self.tick_on_apply
    }

    /// What a suspended buff amounts to.
    pub(crate) fn inert() -> &'static BuffModel {
        static INERT: LazyLock<BuffModel> = LazyLock::new(|| {
            BuffModel::from_table(&Table::new(), &Catalog::default()).expect("every field may be left out")
        });
        &INERT
    }
}

fn summarise(mut model: BuffModel, _: &Catalog) -> Result<BuffModel> {
    let own = HookPoint::fields(&model).filter_map(|(point, hook)| Some(Listening::plain(point, hook.clone()?)));
    model.listeners = own.chain(model.on.0.iter().flat_map(|(point, listens)| listens.at(*point))).collect();
    // A computed amount may follow anything, so its carrier's maxima are looked at after every change.
    let is_computed = |modifier: &Modifier| modifier.from.is_some() || matches!(modifier.amount, Amount::Computed(_));
    model.stat_bits = model
        .modifiers
        .iter()
        .fold(0, |bits, modifier| bits | if is_computed(modifier) { u64::MAX } else { stat_bit(modifier.stat.index) });
    model.sums = model.modifiers.iter().map(Modifier::in_short).collect();
    model.is_timed = &*model.clock == "time";
    model.traits = BuffTraits::of(&model);
    Ok(model)
}
