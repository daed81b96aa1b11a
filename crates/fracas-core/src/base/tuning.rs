//! The level and the named values that a cast hands down to all that it makes.

use super::error::{Error, Result};
use super::value::{Table, Value};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tuning {
    pub(crate) level: u32,
    /// As they were written: each a number, or a list of numbers by level.
    pub(crate) values: Table,
}

/// A level past the end of a list has its last item.
pub(crate) fn item_at_level(list: &[Value], level: u32) -> &Value {
    list.get(level as usize - 1).or(list.last()).unwrap_or(&Value::Nil)
}

impl Tuning {
    pub(crate) const PLAIN: Tuning = Tuning { level: 1, values: Table::new() };

    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.level == 1 && self.values.is_empty()
    }

    pub(crate) fn with_level(&self, level: u32) -> Tuning {
        Tuning { level, values: self.values.clone() }
    }

    pub(crate) fn find(&self, name: &str) -> Option<f64> {
        match self.values.get(name) {
            Value::Table(list) => item_at_level(list.list(), self.level).as_number(),
            value => value.as_number(),
        }
    }

    pub(crate) fn value(&self, name: &str) -> Result<f64> {
        self.find(name).ok_or_else(|| {
            let error = Error::unknown("value", name, self.values.keyed().iter().filter_map(|(key, _)| key.as_str()));
            if self.values.is_empty() {
                error.with_help(
                    "values come from the `values` of the skill or the item that this goes back to, or of its request",
                )
            } else {
                error
            }
        })
    }

    /// The last level at which any value changes.
    pub(crate) fn last_level(&self) -> u32 {
        let lengths =
            self.values.keyed().iter().filter_map(|(_, value)| value.as_table()).map(|list| list.len() as u32);
        lengths.max().unwrap_or(1)
    }
}
