//! The names that a game has defined. Reading a definition needs these, and nothing else of the others.

use super::field::Field;
use super::limits::Limits;
use crate::base::{Category, Error, Function, Name, Result, Value};
use rustc_hash::FxHashMap;

#[derive(Default)]
struct Ids {
    in_order: Vec<Name>,
    indices: FxHashMap<Name, usize>,
}

/// What a table is checked against: the ids of the game's definitions, its functions and its limits.
pub struct Catalog {
    /// By category.
    ids: Vec<Ids>,
    pub(crate) function_names: Vec<Name>,
    pub(crate) limits: Limits,
}

impl Default for Catalog {
    fn default() -> Catalog {
        let ids = Category::ALL.iter().map(|_| Ids::default()).collect();
        Catalog { ids, function_names: Vec::new(), limits: Limits::default() }
    }
}

impl Catalog {
    /// The ids in a category, in the order they were defined.
    #[inline]
    pub fn ids(&self, category: Category) -> &[Name] {
        &self.ids[category as usize].in_order
    }

    /// The place of an id among [those](Self::ids) of its category.
    ///
    /// # Errors
    /// If there is no such id. The error suggests the nearest.
    #[inline]
    pub fn index_of(&self, category: Category, id: &str) -> Result<usize> {
        let unknown = || Error::unknown(category.name(), id, self.ids(category).iter().map(|id| &**id));
        self.position_of(category, id).ok_or_else(unknown)
    }

    #[inline]
    pub(crate) fn position_of(&self, category: Category, id: &str) -> Option<usize> {
        self.ids[category as usize].indices.get(id).copied()
    }

    pub(crate) fn has(&self, category: Category, id: &str) -> bool {
        self.position_of(category, id).is_some()
    }

    pub(crate) fn add(&mut self, category: Category, id: Name) {
        let ids = &mut self.ids[category as usize];
        ids.indices.insert(id.clone(), ids.in_order.len());
        ids.in_order.push(id);
    }

    /// Checks a value that was made in Rust, as a script's would be.
    #[inline]
    pub(crate) fn read<T: Field>(&self, field: &str, value: impl Into<Value>) -> Result<T> {
        T::read(&value.into(), self).map_err(|error| error.under(field))
    }

    /// Empty for a function of other content.
    pub(crate) fn function_name(&self, function: Function) -> &str {
        self.function_names.get(function.index()).map_or("", |name| name)
    }
}
