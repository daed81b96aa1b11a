//! The arithmetic of a stat: its base, and each modifier in its layer.

use crate::base::{Change, Effect, Explanation, Id, Kind, Name};
use crate::content::{Amount, BuffModel, Operation, StatModel, StatOrder, stat_bit};
use crate::flow::world::World;
use crate::state::{CarriedBuff, Unit};
use smallvec::SmallVec;

/// One modifier with its stacks counted in.
#[derive(Clone, Copy)]
pub(super) struct Applied {
    pub(super) buff: Id,
    /// Its place in the buff's `modifiers`.
    pub(super) index: usize,
    pub(super) operation: Operation,
    pub(super) amount: f64,
    pub(super) priority: f64,
    pub(super) is_grouped: bool,
    pub(super) is_outdone: bool,
}

impl Applied {
    /// Its own size breaks ties, which decides when the base is 0.
    fn size(&self, base: f64) -> (f64, f64) {
        let (own, scale) = match self.operation {
            Operation::Flat => (self.amount, 1.0),
            Operation::Percent => (self.amount, base),
            Operation::Multiply => (self.amount - 1.0, base),
            Operation::Set | Operation::Base => (self.amount - base, 1.0),
        };
        ((own * scale).abs(), own.abs())
    }

    pub(super) fn effect(&self) -> Effect {
        match self.operation {
            Operation::Flat => Effect::Add(self.amount),
            Operation::Percent => Effect::Percent(self.amount),
            Operation::Multiply => Effect::Multiply(self.amount),
            Operation::Set | Operation::Base => Effect::Set(self.amount),
        }
    }
}

pub(super) struct Layers {
    pub(super) base: f64,
    /// The part of `base` that is from equipment.
    worn: f64,
    pub(super) flat: f64,
    pub(super) percent: f64,
    pub(super) multiply: f64,
    pub(super) set: Option<f64>,
    by_arrival: f64,
}

impl Layers {
    /// `own` is the unit's base without its equipment.
    pub(super) fn on(base: f64, own: f64) -> Layers {
        Layers { base, worn: base - own, flat: 0.0, percent: 0.0, multiply: 1.0, set: None, by_arrival: base }
    }

    #[inline]
    pub(super) fn add(&mut self, operation: Operation, amount: f64) {
        let so_far = self.by_arrival;
        match operation {
            Operation::Base => {
                self.base = amount + self.worn;
                self.by_arrival = self.base;
            }
            Operation::Flat => {
                self.flat += amount;
                self.by_arrival = so_far + amount;
            }
            Operation::Percent => {
                self.percent += amount;
                self.by_arrival = so_far * (1.0 + amount);
            }
            Operation::Multiply => {
                self.multiply *= amount;
                self.by_arrival = so_far * amount;
            }
            Operation::Set => {
                self.set = Some(amount);
                self.by_arrival = amount;
            }
        }
    }

    pub(super) fn total(&self, order: StatOrder) -> f64 {
        match order {
            StatOrder::Arrival => self.by_arrival,
            StatOrder::Layered => self.set.unwrap_or((self.base + self.flat) * (1.0 + self.percent) * self.multiply),
        }
    }
}

type Modifiers = SmallVec<[Applied; 16]>;

#[inline(always)]
pub(super) fn base_with_items(
    world: &World,
    unit: &Unit,
    stat: usize,
    mut explanation: Option<&mut Explanation>,
) -> f64 {
    let mut base = unit.own_base(&world.content, stat);
    if let Some(explanation) = &mut explanation {
        explanation.start.push(("base".into(), base));
    }
    if unit.attached().iter().any(|id| id.kind() == Kind::Item) {
        for item in world
            .state
            .attached_to(unit.id, Kind::Item)
            .iter()
            .filter_map(|&item| world.state.items.get(item))
            .filter(|item| !world.state.suspends(unit, &item.model.tags))
        {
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

fn modifying<'a>(
    world: &'a World,
    unit: &'a Unit,
    stat: usize,
) -> impl Iterator<Item = (&'a CarriedBuff, &'a BuffModel)> {
    unit.carried()
        .iter()
        .map(|carried| (carried, world.state.model_of(&world.content, carried)))
        .filter(move |(_, model)| model.stat_bits & stat_bit(stat) != 0)
}

/// The stat of a unit that has nothing which could change it.
#[inline(always)]
pub(super) fn bare_stat(world: &World, unit: &Unit, stat: usize) -> Option<f64> {
    let StatModel { formula: None, min: None, max: None, .. } = world.content.game.stats[stat] else { return None };
    let is_bare = world.takes_shortcuts && unit.carried().is_empty() && unit.attached().is_empty();
    // A base of -0 could come out as 0 the long way.
    is_bare.then(|| unit.own_base(&world.content, stat)).filter(|base| base.is_normal())
}

/// The usual case, which needs no list: fixed amounts that replace nothing, at most one in a group, met oldest first. It also counts them.
#[inline]
pub(super) fn sum_up(world: &World, unit: &Unit, stat: usize) -> Option<(f64, usize)> {
    let StatModel { order, formula: None, min, max, .. } = world.content.game.stats[stat] else { return None };
    let mut layers = Layers::on(base_with_items(world, unit, stat, None), 0.0);
    let mut newest = Id::WORLD;
    let mut count = 0;
    let mut has_group = false;
    for buff in unit.carried() {
        for sum in &world.state.model_of(&world.content, buff).sums {
            if sum.stat != stat {
                continue;
            }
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

/// The modifiers with known amounts, and those still to be computed.
pub(super) fn fixed_modifiers(world: &World, unit: &Unit, stat: usize) -> (Modifiers, Vec<Applied>) {
    let mut fixed = Modifiers::new();
    let mut computed = Vec::new();
    for (buff, model) in modifying(world, unit, stat) {
        for (index, modifier) in model.modifiers.iter().enumerate().filter(|(_, modifier)| modifier.stat.index == stat)
        {
            let operation = modifier.operation;
            let applied = Applied {
                buff: buff.id,
                index,
                operation,
                amount: 0.0,
                priority: modifier.priority.unwrap_or(model.priority),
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

fn settle_groups(world: &World, modifiers: &mut [Applied], base: f64) {
    let mut leaders: SmallVec<[(&Name, usize); 4]> = SmallVec::new();
    for index in 0..modifiers.len() {
        let Applied { buff, index: place, is_grouped: true, .. } = modifiers[index] else { continue };
        let Some(group) = world.state.buffs.get(buff).and_then(|buff| buff.model.modifiers[place].group.as_ref())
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

/// Puts modifiers in the order in which they apply, and marks those that lose within their group or to a higher priority.
pub(super) fn put_in_order(world: &World, modifiers: &mut [Applied], base: f64, order: StatOrder) {
    modifiers.sort_unstable_by_key(|modifier| (modifier.buff, modifier.index));
    settle_groups(world, modifiers, base);
    for operation in [Operation::Base, Operation::Set] {
        let is_rival = |modifier: &Applied| modifier.operation == operation && !modifier.is_outdone;
        let highest = modifiers
            .iter()
            .filter(|modifier| is_rival(modifier))
            .map(|modifier| modifier.priority)
            .fold(f64::MIN, f64::max);
        for modifier in modifiers.iter_mut().filter(|modifier| is_rival(modifier)) {
            modifier.is_outdone = modifier.priority < highest;
        }
    }
    modifiers.sort_by_key(|modifier| modifier.operation != Operation::Base);
    if order == StatOrder::Layered {
        // Sums are the same either way, and an explanation then reads in the order of the rule.
        modifiers.sort_by_key(|modifier| modifier.operation);
    }
}
