//! Stats: always worked out from the base and the modifiers in force, never patched.

use super::Unit;
use crate::buff::{Amount, BuffModel, Carried, Operation};
use crate::content::{StatModel, StatOrder};
use crate::hook::Site;
use crate::{Category, Change, Effect, Error, Explanation, Id, Kind, Name, Result, World, table};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::sync::Arc;

/// Stats beyond the 64th share bits, which only costs a wasted look.
pub(crate) fn stat_bit(stat: usize) -> u64 {
    1 << (stat % 64)
}

/// A caster's stats at the moment it fired or placed something.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct KeptStats(Option<Arc<Vec<(Name, f64)>>>);

impl KeptStats {
    pub(crate) fn get(&self, stat: &str) -> Option<f64> {
        self.0.as_ref()?.iter().find(|(name, _)| **name == *stat).map(|(_, value)| *value)
    }
}

/// One modifier with its stacks counted in.
#[derive(Clone, Copy)]
struct Applied {
    buff: Id,
    /// Its place in the buff's `modifiers`.
    index: usize,
    operation: Operation,
    amount: f64,
    is_grouped: bool,
    is_outdone: bool,
}

impl Applied {
    /// Its own size breaks ties, which decides when the base is 0.
    fn size(&self, base: f64) -> (f64, f64) {
        let (own, scale) = match self.operation {
            Operation::Flat => (self.amount, 1.0),
            Operation::Percent => (self.amount, base),
            Operation::Multiply => (self.amount - 1.0, base),
            Operation::Set => (self.amount - base, 1.0),
        };
        ((own * scale).abs(), own.abs())
    }

    fn effect(&self) -> Effect {
        match self.operation {
            Operation::Flat => Effect::Add(self.amount),
            Operation::Percent => Effect::Percent(self.amount),
            Operation::Multiply => Effect::Multiply(self.amount),
            Operation::Set => Effect::Set(self.amount),
        }
    }
}

struct Layers {
    base: f64,
    flat: f64,
    percent: f64,
    multiply: f64,
    set: Option<f64>,
    by_arrival: f64,
}

impl Layers {
    fn on(base: f64) -> Layers {
        Layers { base, flat: 0.0, percent: 0.0, multiply: 1.0, set: None, by_arrival: base }
    }

    #[inline]
    fn add(&mut self, operation: Operation, amount: f64) {
        let so_far = self.by_arrival;
        match operation {
            Operation::Flat => {
                self.flat = self.flat + amount;
                self.by_arrival = so_far + amount;
            }
            Operation::Percent => {
                self.percent = self.percent + amount;
                self.by_arrival = so_far * (1.0 + amount);
            }
            Operation::Multiply => {
                self.multiply = self.multiply * amount;
                self.by_arrival = so_far * amount;
            }
            Operation::Set => {
                self.set = Some(amount);
                self.by_arrival = amount;
            }
        }
    }

    fn total(&self, order: StatOrder) -> f64 {
        match order {
            StatOrder::Arrival => self.by_arrival,
            StatOrder::Layered => self.set.unwrap_or((self.base + self.flat) * (1.0 + self.percent) * self.multiply),
        }
    }
}

type Modifiers = SmallVec<[Applied; 16]>;

impl World {
    /// A unit's stat, with every modifier in force.
    ///
    /// # Errors
    /// If there is no such stat, the unit no longer exists, or the stat depends on itself.
    pub fn stat(&mut self, unit: Id, stat: &str) -> Result<f64> {
        self.state.units.prefetch(unit.slot());
        self.work_out(unit, self.content.index_of(Category::Stat, stat)?, true)
    }

    /// A stat's base, and each modifier with the total after it.
    ///
    /// # Errors
    /// As for [`stat`](Self::stat).
    pub fn explain_stat(&mut self, unit: Id, stat: &str) -> Result<Explanation> {
        let mut explanation = Explanation { verb: "in all", ..Explanation::default() };
        explanation.result =
            self.work_out_fully(unit, self.content.index_of(Category::Stat, stat)?, true, Some(&mut explanation))?;
        Ok(explanation)
    }

    /// For the engine's own use, where no hook is there to take the blame.
    pub(crate) fn stat_or_default(&mut self, unit: Id, stat: usize) -> f64 {
        self.work_out(unit, stat, true).unwrap_or_else(|error| {
            if self.state.units.get(unit).is_some() {
                self.fault(Site::new(unit, "stats"), &error);
            }
            self.content.game.stats[stat].default
        })
    }

    pub(crate) fn plain_stat(&mut self, unit: Id, stat: usize) -> Result<f64> {
        self.work_out(unit, stat, false)
    }

    pub(crate) fn keep_stats(&mut self, caster: Option<Id>) -> KeptStats {
        let Some(caster) = caster else { return KeptStats::default() };
        // What a bullet or an area makes for its caster goes on with the stats of the first shot.
        if let Some(parent) =
            self.origin().and_then(|origin| self.flight_of(origin)).filter(|parent| parent.caster == Some(caster))
        {
            return parent.stats.clone();
        }
        self.present_stats(caster)
    }

    pub(super) fn present_stats(&mut self, caster: Id) -> KeptStats {
        if self.state.units.get(caster).is_none() {
            return self.state.departed.stats(caster);
        }
        let values: SmallVec<[f64; 32]> =
            (0..self.content.game.stats.len()).map(|stat| self.stat_or_default(caster, stat)).collect();
        let Some(unit) = self.state.units.get_mut(caster) else { return KeptStats::default() };
        if !unit
            .kept
            .0
            .iter()
            .flat_map(|kept| kept.iter())
            .map(|(_, value)| value.to_bits())
            .eq(values.iter().map(|value| value.to_bits()))
        {
            unit.kept =
                KeptStats(Some(Arc::new(self.content.ids(Category::Stat).iter().cloned().zip(values).collect())));
        }
        unit.kept.clone()
    }

    #[inline(always)]
    pub(super) fn own_base(&self, unit: &Unit, stat: usize) -> f64 {
        let own = unit.own_stats.iter().find(|own| own.0 == self.content.ids(Category::Stat)[stat]).map(|own| own.1);
        own.or_else(|| unit.model.bases[stat]).unwrap_or_else(|| self.content.game.stats[stat].default)
    }

    pub(super) fn set_base(&mut self, unit: Id, stat: Name, base: f64) {
        if let Some(unit) = self.state.units.live_mut(unit) {
            unit.own_stats.retain(|own| own.0 != stat);
            unit.own_stats.push((stat, base));
        }
        self.refresh_unit(unit);
    }

    #[inline(always)]
    fn base_with_items(&self, unit: &Unit, stat: usize, mut explanation: Option<&mut Explanation>) -> f64 {
        let mut base = self.own_base(unit, stat);
        if let Some(explanation) = &mut explanation {
            explanation.start.push(("base".into(), base));
        }
        if unit.attached.iter().any(|id| id.kind() == Kind::Item) {
            for item in self.attached(unit.id, Kind::Item).iter().filter_map(|&item| self.state.items.get(item)) {
                for (_, amount) in item.model.stats.0.iter().filter(|given| given.0.index == stat) {
                    base += amount;
                    if let Some(explanation) = &mut explanation {
                        explanation.changes.push(Change {
                            step: "item",
                            by: item.model.id().clone(),
                            effect: Effect::Add(*amount),
                            total: base,
                        });
                    }
                }
            }
        }
        base
    }

    fn modifying<'a>(&'a self, unit: &'a Unit, stat: usize) -> impl Iterator<Item = (&'a Carried, &'a BuffModel)> {
        unit.carried
            .iter()
            .map(|carried| (carried, self.model_of(carried)))
            .filter(move |(_, model)| model.stat_bits & stat_bit(stat) != 0)
    }

    /// The usual case, which needs no list: fixed amounts, at most one in a group, met oldest first. It also counts them.
    #[inline]
    fn sum_up(&self, unit: &Unit, stat: usize) -> Option<(f64, usize)> {
        let StatModel { order, formula: None, min, max, .. } = self.content.game.stats[stat] else { return None };
        let mut layers = Layers::on(self.base_with_items(unit, stat, None));
        let mut newest = Id::WORLD;
        let mut count = 0;
        let mut has_group = false;
        for buff in unit.carried.as_slice() {
            for sum in self.model_of(buff).sums.iter().filter(|sum| sum.stat == stat) {
                if buff.id < newest || (sum.is_grouped && std::mem::replace(&mut has_group, true)) {
                    return None;
                }
                match sum.operation {
                    // The commonest is spared a jump on the operation.
                    Operation::Flat => layers.add(Operation::Flat, Operation::Flat.stacked(sum.amount?, buff.stacks)),
                    operation => layers.add(operation, operation.stacked(sum.amount?, buff.stacks)),
                }
                newest = buff.id;
                count += 1;
            }
        }
        let value = layers.total(order).clamp(min.unwrap_or(f64::NEG_INFINITY), max.unwrap_or(f64::INFINITY));
        value.is_finite().then_some((value, count))
    }

    fn work_out(&mut self, id: Id, stat: usize, with_computed: bool) -> Result<f64> {
        let Some(unit) = self.state.units.get(id) else {
            let last = self.state.departed.stats(id).get(&self.content.ids(Category::Stat)[stat]);
            return last.ok_or_else(|| Error::gone(id));
        };
        let Some((value, count)) = self.takes_shortcuts.then(|| self.sum_up(unit, stat)).flatten() else {
            return self.work_out_fully(id, stat, with_computed, None);
        };
        self.charge(count / 4);
        Ok(value)
    }

    fn work_out_fully(
        &mut self,
        id: Id,
        stat: usize,
        with_computed: bool,
        mut explanation: Option<&mut Explanation>,
    ) -> Result<f64> {
        let unit = self.state.units.read(id)?;
        let base = self.base_with_items(unit, stat, explanation.as_deref_mut());
        let (mut modifiers, computed) = self.fixed_modifiers(unit, stat);
        self.charge(modifiers.len() / 4);
        if with_computed && !computed.is_empty() {
            self.deriving(id, stat, |world| {
                modifiers.extend(computed.into_iter().filter_map(|modifier| world.compute(id, modifier)))
            })?;
        }
        modifiers.sort_unstable_by_key(|modifier| (modifier.buff, modifier.index));
        self.settle_groups(&mut modifiers, base);

        let StatModel { order, formula, min, max, .. } = self.content.game.stats[stat];
        let mut layers = Layers::on(base);
        let mut note = |step, by: &dyn Fn() -> Name, effect, total| {
            if let Some(explanation) = &mut explanation {
                explanation.changes.push(Change { step, by: by(), effect, total });
            }
        };
        if order == StatOrder::Layered {
            // Sums are the same either way, and an explanation then reads in the order of the rule.
            modifiers.sort_by_key(|modifier| modifier.operation);
        }
        for modifier in &modifiers {
            if !modifier.is_outdone {
                layers.add(modifier.operation, modifier.amount);
            }
            let by = || self.model_id(modifier.buff).unwrap_or_default().into();
            note(if modifier.is_outdone { "outdone" } else { "modifier" }, &by, modifier.effect(), layers.total(order));
        }

        let mut value = layers.total(order);
        if let Some(formula) = formula.filter(|_| with_computed) {
            let parts = table! { base: base, flat: layers.flat, percent: layers.percent, multiply: layers.multiply, set: layers.set };
            let name = self.content.ids(Category::Stat)[stat].clone();
            let site = Site::new(id, "formula").of(Category::Stat, &name);
            let result =
                self.deriving(id, stat, |world| world.ask(formula, site, &[id.into(), value.into(), parts.into()]))?;
            value = self.read_result(result, site).unwrap_or(value);
            note("formula", &|| "formula".into(), Effect::Set(value), value);
        }
        let bounded = value.clamp(min.unwrap_or(f64::NEG_INFINITY), max.unwrap_or(f64::INFINITY));
        if !bounded.is_finite() {
            return Err(Error::new(format!(
                "the modifiers of `{}` make it NaN or infinite",
                self.content.ids(Category::Stat)[stat]
            )));
        }
        if bounded != value {
            note("bounds", &|| "bounds".into(), Effect::Set(bounded), bounded);
        }
        Ok(bounded)
    }

    /// The modifiers with known amounts, and those still to be computed.
    fn fixed_modifiers(&self, unit: &Unit, stat: usize) -> (Modifiers, Vec<Applied>) {
        let mut fixed = Modifiers::new();
        let mut computed = Vec::new();
        for (buff, model) in self.modifying(unit, stat) {
            for (index, modifier) in
                model.modifiers.iter().enumerate().filter(|(_, modifier)| modifier.stat.index == stat)
            {
                let operation = modifier.operation;
                let applied = Applied {
                    buff: buff.id,
                    index,
                    operation,
                    amount: 0.0,
                    is_grouped: modifier.group.is_some(),
                    is_outdone: false,
                };
                match modifier.amount {
                    Amount::Fixed(amount) if modifier.from.is_none() => {
                        fixed.push(Applied { amount: operation.stacked(amount, buff.stacks), ..applied })
                    }
                    _ => computed.push(applied),
                }
            }
        }
        (fixed, computed)
    }

    fn compute(&mut self, unit: Id, applied: Applied) -> Option<Applied> {
        let buff = self.state.buffs.get(applied.buff)?;
        let model = buff.model.clone();
        let stacks = buff.stacks;
        let site = Site::new(applied.buff, "modifiers");
        let modifier = &model.modifiers[applied.index];
        let mut amount = match modifier.amount {
            Amount::Fixed(amount) => amount,
            Amount::Computed(function) => {
                let result = self.ask(function, site, &[applied.buff.into()]);
                self.read_result(result, site)?
            }
        };
        if let Some(from) = &modifier.from {
            amount *= self.querying(|world| world.guarded(site, |world| world.work_out(unit, from.index, true)))?;
        }
        Some(Applied { amount: applied.operation.stacked(amount, stacks), ..applied })
    }

    /// Runs work that may read other stats.
    fn deriving<T>(&mut self, unit: Id, stat: usize, work: impl FnOnce(&mut World) -> T) -> Result<T> {
        let name = &self.content.ids(Category::Stat)[stat];
        let most = self.state.limits.derived_stats;
        if self.passing.stats.contains(&(unit, stat)) {
            let help = "read the other stat with `unit:plain_stat`, which leaves out computed modifiers";
            return Err(Error::limit(format!("the stat `{name}` depends on itself"), "derived_stats").with_help(help));
        }
        if self.passing.stats.len() >= most as usize {
            return Err(Error::limit(
                format!("the stat `{name}` is derived through more than {most} others"),
                "derived_stats",
            ));
        }
        self.passing.stats.push((unit, stat));
        let result = self.querying(work);
        self.passing.stats.pop();
        Ok(result)
    }

    fn settle_groups(&self, modifiers: &mut [Applied], base: f64) {
        let mut leaders: SmallVec<[(&Name, usize); 4]> = SmallVec::new();
        for index in 0..modifiers.len() {
            let Applied { buff, index: place, is_grouped: true, .. } = modifiers[index] else { continue };
            let Some(group) = self.state.buffs.get(buff).and_then(|buff| buff.model.modifiers[place].group.as_ref())
            else {
                continue;
            };
            match leaders.iter_mut().find(|leader| leader.0 == group) {
                None => leaders.push((group, index)),
                Some((_, leader)) if modifiers[index].size(base) > modifiers[*leader].size(base) => {
                    modifiers[std::mem::replace(leader, index)].is_outdone = true
                }
                Some(_) => modifiers[index].is_outdone = true,
            }
        }
    }
}
