//! What is authored for buffs.

use super::Traits;
use super::listen::{Listening, Listens, Point};
use crate::content::{ByName, Count, Flags, Period, Rate, Ref, StatModel, Tags, choice, definition, field, record};
use crate::hook::Hook;
use crate::time::Time;
use crate::unit::{Control, ControllerModel, Immunity, stat_bit};
use crate::{Content, Error, Function, Name, Result, Table, Value};

choice!(Merge { Caster = "caster", Carrier = "carrier", Never = "never" });
choice!(Refresh { Longest = "longest", Reset = "reset", Extend = "extend", Keep = "keep" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Operation {
    #[default]
    Flat,
    Percent,
    Multiply,
    Set,
}

impl Operation {
    #[inline]
    pub(crate) fn stacked(self, amount: f64, stacks: u32) -> f64 {
        match self {
            Operation::Flat | Operation::Percent => amount * f64::from(stacks),
            Operation::Multiply if stacks != 1 => power(amount, stacks),
            _ => amount,
        }
    }
}

/// Cold, so that a loop over modifiers keeps its sums in registers.
#[cold]
#[inline(never)]
fn power(amount: f64, stacks: u32) -> f64 {
    libm::pow(amount, stacks.into())
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Amount {
    Fixed(f64),
    Computed(Function),
}

impl Default for Amount {
    fn default() -> Amount {
        Amount::Fixed(0.0)
    }
}

field!(Amount, "number | function", |value, content| match value {
    Value::Function(_) => Function::read(value, content).map(Amount::Computed),
    _ => f64::read(value, content).map(Amount::Fixed),
});

record! {
    /// A change to a stat, for each stack. It has one of `flat`, `percent`, `multiply` and `set`: a number, or a query `(buff)` that gives one.
    pub(crate) struct Modifier as "Modifier" {
        /// The stat it changes.
        stat: Ref<StatModel>,
        /// Added to the base.
        flat: Option<Amount>,
        /// A share to add, summed with the others: 0.25 is 25%.
        percent: Option<Amount>,
        /// A factor.
        multiply: Option<Amount>,
        /// A value that replaces the rest. The newest buff's counts.
        set: Option<Amount>,
        /// Within a group only the change of largest size counts.
        group: Option<Name>,
        /// The amount is for each point of this other stat.
        from: Option<Ref<StatModel>>,
    }
    derived {
        operation: Operation,
        amount: Amount,
    }
    finish pick_operation;
}

/// What a stat needs to know of a modifier in the usual case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sum {
    pub(crate) stat: usize,
    pub(crate) operation: Operation,
    /// If it is fixed.
    pub(crate) amount: Option<f64>,
    pub(crate) is_grouped: bool,
}

impl Modifier {
    fn in_short(&self) -> Sum {
        let amount = match (self.amount, &self.from) {
            (Amount::Fixed(amount), None) => Some(amount),
            _ => None,
        };
        Sum { stat: self.stat.index, operation: self.operation, amount, is_grouped: self.group.is_some() }
    }
}

fn pick_operation(modifier: Modifier, _: &Content) -> Result<Modifier> {
    let given = [
        (Operation::Flat, modifier.flat),
        (Operation::Percent, modifier.percent),
        (Operation::Multiply, modifier.multiply),
        (Operation::Set, modifier.set),
    ];
    match given.into_iter().filter_map(|(operation, amount)| Some((operation, amount?))).collect::<Vec<_>>()[..] {
        [(operation, amount)] => Ok(Modifier { operation, amount, ..modifier }),
        _ => Err(Error::predicate("needs exactly one of `flat`, `percent`, `multiply` and `set`")),
    }
}

record! {
    /// A buff: anything that stays on a unit and changes its stats or hears what happens to it.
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
        on: ByName<Point, Listens>,
    }
    derived {
        listeners: Vec<Listening>,
        stat_bits: u64,
        sums: Vec<Sum>,
        is_timed: bool,
        traits: Traits,
    }
    finish summarise;
}

definition!(BuffModel, Buff, buffs, fixed["merge", "tick_on_apply", "clock"]);

impl BuffModel {
    #[inline]
    pub(crate) fn never_ticks(&self) -> bool {
        self.on_tick.is_some() && self.period.is_none() && !self.tick_on_apply
    }
}

fn summarise(mut model: BuffModel, _: &Content) -> Result<BuffModel> {
    let own = Point::fields(&model).filter_map(|(point, hook)| Some(Listening::plain(point, hook.clone()?)));
    model.listeners = own.chain(model.on.0.iter().flat_map(|(point, listens)| listens.at(*point))).collect();
    // A computed amount may follow anything, so its carrier's maxima are looked at after every change.
    let is_computed = |modifier: &Modifier| modifier.from.is_some() || matches!(modifier.amount, Amount::Computed(_));
    model.stat_bits = model
        .modifiers
        .iter()
        .fold(0, |bits, modifier| bits | if is_computed(modifier) { u64::MAX } else { stat_bit(modifier.stat.index) });
    model.sums = model.modifiers.iter().map(Modifier::in_short).collect();
    model.is_timed = &*model.clock == "time";
    model.traits = Traits::of(&model);
    Ok(model)
}
