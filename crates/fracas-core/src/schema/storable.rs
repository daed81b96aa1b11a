//! Which tables may enter the state.

use super::limits::Limits;
use crate::base::{Error, Result, Table, Value};

impl Table {
    /// Refuses what may not enter the state.
    #[inline]
    pub(crate) fn check_storable(&self, limits: &Limits) -> Result<()> {
        if !self.has_unfit() && self.value_count() <= limits.data_values as usize && self.depth() <= limits.data_depth {
            return Ok(());
        }
        self.check_from(1, &mut 0, limits)
    }

    /// Finds what is wrong, and where.
    fn check_from(&self, depth: u32, count: &mut u32, limits: &Limits) -> Result<()> {
        if depth > limits.data_depth {
            return Err(Error::limit(format!("tables are nested more than {} deep", limits.data_depth), "data_depth"));
        }
        let mut check = |value: &Value, is_key: bool| {
            *count += u32::from(!is_key);
            match value {
                _ if *count > limits.data_values => {
                    Err(Error::limit(format!("holds more than {} values", limits.data_values), "data_values"))
                }
                Value::Number(number) if !number.is_finite() => Err(Error::expected("a finite number", value)),
                Value::Vector(parts) if !parts.iter().all(|part| part.is_finite()) => {
                    Err(Error::expected("a finite vector", value))
                }
                Value::Function(_) => Err(Error::predicate("is a function, which cannot be stored")),
                Value::Id(id) if id.kind().is_fleeting() => {
                    Err(Error::predicate(format!("is a {id}, which does not outlast its hook")))
                }
                Value::Table(_) if is_key => Err(Error::predicate("has a table as a key, which cannot be stored")),
                Value::Table(table) => table.check_from(depth + 1, count, limits),
                _ => Ok(()),
            }
        };
        let under = |error: Error, key: &dyn Fn() -> Value| if error.is_limit() { error } else { error.under(key()) };
        for (index, item) in self.list().iter().enumerate() {
            check(item, false).map_err(|error| under(error, &|| (index + 1).into()))?;
        }
        for (key, value) in self.keyed() {
            check(key, true)?;
            check(value, false).map_err(|error| under(error, &|| key.clone()))?;
        }
        Ok(())
    }
}
