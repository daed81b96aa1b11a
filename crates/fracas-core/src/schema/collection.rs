//! Fields that hold several values, and are shared and not copied.

use super::by_level::read_by_level;
use super::catalog::Catalog;
use super::field::{Field, collect_all};
use crate::base::{Error, Name, Result, Value};
use std::ops::Deref;
use std::sync::Arc;

/// A table of values by name, in the order of its keys.
#[derive(Clone, Debug)]
pub struct ByName<K, V>(pub(crate) SharedList<(K, V)>);

impl<K: Field, V: Field> Field for ByName<K, V> {
    fn read(value: &Value, catalog: &Catalog) -> Result<Self> {
        let entry = |(key, value): (Value, &Value)| {
            if key.as_str().is_none() {
                return Err(Error::predicate(format!("must have names for keys, not {key}")));
            }
            Ok((K::read(&key, catalog)?, read_by_level(value, catalog).map_err(|error| error.under(key))?))
        };
        collect_all(value.to_table()?.entries().map(entry)).map(|entries| ByName(entries.into()))
    }
    fn type_name() -> String {
        format!("{{ [{}]: {} }}", K::type_name(), V::type_name())
    }
    fn absent() -> Option<Self> {
        Some(ByName(SharedList::default()))
    }
}

impl<K, V> Default for ByName<K, V> {
    fn default() -> Self {
        ByName(SharedList::default())
    }
}

/// A list that requests copy from their model without allocating.
#[derive(Clone, Debug)]
pub(crate) struct SharedList<T>(Option<Arc<Vec<T>>>);

impl<T> Default for SharedList<T> {
    fn default() -> Self {
        SharedList(None)
    }
}

impl<T> From<Vec<T>> for SharedList<T> {
    fn from(items: Vec<T>) -> Self {
        SharedList((!items.is_empty()).then(|| Arc::new(items)))
    }
}

impl<T> Deref for SharedList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_ref().map_or(&[], |items| items)
    }
}

impl<T: Field> Field for SharedList<T> {
    fn read(value: &Value, catalog: &Catalog) -> Result<Self> {
        Vec::read(value, catalog).map(SharedList::from)
    }

    fn type_name() -> String {
        Vec::<T>::type_name()
    }

    fn absent() -> Option<Self> {
        Some(SharedList::default())
    }
}

/// Free-form labels.
pub(crate) type Tags = SharedList<Name>;

impl Tags {
    /// `debuff.fire` is also a `debuff`.
    pub(crate) fn has(&self, tag: &str) -> bool {
        self.iter().any(|own| own.strip_prefix(tag).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
    }
}
