//! The names that a game has defined. Reading a definition needs these, and nothing else of the others.

use super::by_level::LevelReading;
use super::field::Field;
use super::limits::Limits;
use crate::base::{Category, Error, Function, Name, Result, Table, Value};
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Clone, Default)]
struct Ids {
    in_order: Vec<Name>,
    indices: FxHashMap<Name, usize>,
}

/// What a table is checked against: the ids of the game's definitions, its functions and its limits.
#[derive(Clone)]
pub struct Catalog {
    /// By category.
    ids: Arc<[Ids]>,
    pub(crate) function_names: Arc<[Name]>,
    pub(crate) limits: Limits,
    /// Whether positions and directions have a z.
    pub(crate) is_3d: bool,
    /// Every value that a skill or an item declares, as the first to do so has it.
    pub(crate) values: Table,
    /// Set while a model is read at a level.
    pub(super) reading: Option<Arc<LevelReading>>,
}

impl Default for Catalog {
    fn default() -> Catalog {
        let ids = Category::ALL.iter().map(|_| Ids::default()).collect();
        Catalog {
            ids,
            function_names: Arc::default(),
            limits: Limits::default(),
            is_3d: false,
            values: Table::new(),
            reading: None,
        }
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
        let ids = &mut Arc::make_mut(&mut self.ids)[category as usize];
        ids.indices.insert(id.clone(), ids.in_order.len());
        ids.in_order.push(id);
    }

    /// Checks a value that was made in Rust, as a script's would be.
    #[inline]
    pub(crate) fn read<T: Field>(&self, field: &str, value: impl Into<Value>) -> Result<T> {
        T::read(&value.into(), self).map_err(|error| error.under(field))
    }

    /// Refuses a field that `is_given` in a flat game, where it would do nothing.
    pub(crate) fn needs_3d(&self, field: &str, is_given: bool) -> Result<()> {
        if is_given && !self.is_3d {
            let error = Error::predicate("does nothing in a flat game").under(field);
            return Err(error.with_help("give the game `dimensions = 3`, or leave it out"));
        }
        Ok(())
    }

    /// Empty for a function of other content.
    pub(crate) fn function_name(&self, function: Function) -> &str {
        self.function_names.get(function.index()).map_or("", |name| name)
    }

    /// The names in the `values` of all skills and items.
    pub fn value_names(&self) -> impl Iterator<Item = &str> {
        self.values.keyed().iter().filter_map(|(name, _)| name.as_str())
    }

    pub(super) fn reading_at(&self, reading: Arc<LevelReading>) -> Catalog {
        Catalog { reading: Some(reading), ..self.clone() }
    }
}
