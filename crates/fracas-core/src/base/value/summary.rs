//! What a table holds in all, kept up as it changes, so that limits are checked without walking it.

use super::Value;

/// Nominal sizes in bytes, the same on every machine.
const TABLE_WEIGHT: u32 = 96;

const VALUE_WEIGHT: u32 = 24;

/// Tables may share their parts so often that a sum of them would overflow.
const MOST: u32 = 1 << 30;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Summary {
    pub(super) weight: u32,
    /// Those of nested tables too.
    pub(super) values: u32,
    /// How many of its own keys and values may not enter the state, or hold what may not.
    pub(super) unfit: u32,
    /// How many levels of tables are below it.
    pub(super) below: u32,
}

impl Summary {
    pub(super) const EMPTY: Summary = Summary { weight: TABLE_WEIGHT, values: 0, unfit: 0, below: 0 };

    /// What a value adds to the table that holds it.
    #[inline(always)]
    pub(super) fn of_value(value: &Value) -> Summary {
        let plain = Summary { weight: VALUE_WEIGHT, values: 1, unfit: 0, below: 0 };
        match value {
            Value::Number(number) => Summary { unfit: u32::from(!number.is_finite()), ..plain },
            Value::Text(text) => Summary { weight: VALUE_WEIGHT + text.len().min(MOST as usize) as u32, ..plain },
            Value::Vector(parts) => Summary { unfit: u32::from(!parts.iter().all(|part| part.is_finite())), ..plain },
            Value::Id(id) => Summary { unfit: u32::from(id.kind().is_fleeting()), ..plain },
            Value::Function(_) => Summary { unfit: 1, ..plain },
            Value::Table(table) => {
                let inner = table.summary();
                Summary {
                    weight: VALUE_WEIGHT + inner.weight,
                    values: 1 + inner.values,
                    unfit: inner.unfit.min(1),
                    below: 1 + inner.below,
                }
            }
            Value::Nil | Value::Bool(_) => plain,
        }
    }

    /// What a keyed entry adds.
    #[inline(always)]
    pub(super) fn of_entry(key: &Value, value: &Value) -> Summary {
        let of_key = Summary::of_value(key);
        let of_value = Summary::of_value(value);
        let unfit = of_value.unfit + of_key.unfit.max(of_key.below.min(1));
        Summary { weight: (of_key.weight + of_value.weight).min(MOST), unfit, ..of_value }
    }

    #[inline]
    pub(super) fn add(&mut self, part: Summary) {
        self.weight = (self.weight + part.weight).min(MOST);
        self.values = (self.values + part.values).min(MOST);
        self.unfit += part.unfit;
        self.below = self.below.max(part.below);
    }

    /// Leaves `below`, which only a look at the other parts can tell.
    #[inline]
    pub(super) fn remove(&mut self, part: Summary) {
        self.weight -= part.weight;
        self.values -= part.values;
        self.unfit -= part.unfit;
    }

    /// Whether a sum was cut short, so that nothing can be taken off it.
    #[inline]
    pub(super) fn is_capped(&self) -> bool {
        self.weight == MOST
    }
}
