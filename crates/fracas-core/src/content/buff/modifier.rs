//! A buff's changes to stats.

use crate::base::{Error, Function, Name, Result, Value};
use crate::content::game::StatModel;
use crate::schema::{Catalog, Ref, field, record};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Operation {
    Base,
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

    pub(crate) fn replaces(self) -> bool {
        matches!(self, Operation::Base | Operation::Set)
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

field!(Amount, "number | function", |value, catalog| match value {
    Value::Function(_) => Function::read(value, catalog).map(Amount::Computed),
    _ => f64::read(value, catalog).map(Amount::Fixed),
});

record! {
    /// A change to a stat, for each stack. It has one of `flat`, `percent`, `multiply`, `set` and `base`: a number, or a query `(buff)` that gives one.
    pub(crate) struct Modifier as "Modifier" {
        /// The stat it changes.
        stat: Ref<StatModel>,
        /// Added to the base.
        flat: Option<Amount>,
        /// A share to add, summed with the others: 0.25 is 25%.
        percent: Option<Amount>,
        /// A factor.
        multiply: Option<Amount>,
        /// A value that replaces the rest.
        set: Option<Amount>,
        /// A value that replaces the unit's own base. Equipment and the other modifiers still apply.
        base: Option<Amount>,
        /// Of several `set` or `base`, the highest counts, and then the newest. By default its buff's.
        priority: Option<f64>,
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
    builder ModifierDefinition(stat);
}

/// What a stat needs to know of a modifier in the usual case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ModifierSummary {
    pub(crate) stat: usize,
    pub(crate) operation: Operation,
    /// If it is fixed, and needs no comparing with others.
    pub(crate) amount: Option<f64>,
    pub(crate) is_grouped: bool,
}

impl Modifier {
    pub(super) fn in_short(&self) -> ModifierSummary {
        let amount = match (self.amount, &self.from) {
            (Amount::Fixed(amount), None) if !self.operation.replaces() => Some(amount),
            _ => None,
        };
        ModifierSummary { stat: self.stat.index, operation: self.operation, amount, is_grouped: self.group.is_some() }
    }
}

fn pick_operation(modifier: Modifier, _: &Catalog) -> Result<Modifier> {
    let given = [
        (Operation::Flat, modifier.flat),
        (Operation::Percent, modifier.percent),
        (Operation::Multiply, modifier.multiply),
        (Operation::Set, modifier.set),
        (Operation::Base, modifier.base),
    ];
    match given.into_iter().filter_map(|(operation, amount)| Some((operation, amount?))).collect::<Vec<_>>()[..] {
        [(operation, _)] if modifier.priority.is_some() && !operation.replaces() => {
            Err(Error::predicate("has a `priority`, which only `set` and `base` take"))
        }
        [(operation, amount)] => Ok(Modifier { operation, amount, ..modifier }),
        _ => Err(Error::predicate("needs exactly one of `flat`, `percent`, `multiply`, `set` and `base`")),
    }
}
