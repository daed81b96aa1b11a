//! A shared model, and an instance's own changes to it.

use super::by_level::{Resolved, list_value_names, resolve_numbers};
use super::catalog::Catalog;
use super::record::{Changes, Record};
use super::reference::Listed;
use crate::base::{Error, Name, Result, Table, Tuning, Value};
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

const OWN_WEIGHT: usize = 256;

/// A record that instances are made from.
pub(crate) trait Modelled: Record + Listed + 'static {
    /// Fields that are used up when the instance is made, so that writing them later could do nothing.
    const FIXED: &[&str] = &[];
}

#[derive(Debug)]
pub(crate) struct Model<M>(Arc<ModelParts<M>>);

#[derive(Debug)]
struct ModelParts<M> {
    fields: M,
    /// Empty for a model that was written in place and has no definition to go back to.
    id: Name,
    index: usize,
    /// As it was written, with its changes.
    source: Table,
    changes: Changes,
    levels: Option<Box<Levels<M>>>,
    /// Whether it was read from a table, and not made from another model.
    is_original: bool,
}

/// What a model has whose numbers go by level.
#[derive(Debug)]
struct Levels<M> {
    /// Its source, with the numbers that `tuning` gives.
    shown: Table,
    tuning: Tuning,
    /// The values that it uses.
    names: Vec<Name>,
    last_level: u32,
    /// Itself at other levels, so that a cast need not read it again.
    others: Mutex<Vec<Model<M>>>,
}

impl<M> Levels<M> {
    fn fits(&self, tuning: &Tuning) -> bool {
        let bits = |tuning: &Tuning, name| tuning.find(name).map(f64::to_bits);
        self.tuning.level.min(self.last_level) == tuning.level.min(self.last_level)
            && self.names.iter().all(|name| bits(&self.tuning, name) == bits(tuning, name))
    }
}

const MOST_OTHER_LEVELS: usize = 32;

fn read_fields<M: Modelled>(source: &Table, tuning: &Tuning, catalog: &Catalog) -> Result<(M, Option<Box<Levels<M>>>)> {
    // One that is written inside another is a part of that one's reading.
    if !M::CATEGORY.has_levels() || catalog.reading.is_some() {
        return Ok((M::from_table(source, catalog)?, None));
    }
    let mut names = Vec::new();
    if !catalog.values.is_empty() {
        list_value_names(&source.clone().into(), &mut names);
    }
    if names.is_empty()
        && let Ok(fields) = M::from_table(source, catalog)
    {
        return Ok((fields, None));
    }
    let Resolved { table: shown, last_level } = resolve_numbers::<M>(source, tuning, catalog)?;
    let fields = M::from_table(&shown, catalog)?;
    Ok((fields, Some(Box::new(Levels { shown, tuning: tuning.clone(), names, last_level, others: Mutex::default() }))))
}

impl<M: Modelled> Model<M> {
    /// At level 1. Until [`at`](Self::at) says whose it is, it has any skill's values.
    pub(crate) fn new(id: Name, source: &Table, catalog: &Catalog) -> Result<Model<M>> {
        Model::with_values(id, source, &catalog.values, catalog)
    }

    pub(crate) fn with_values(id: Name, source: &Table, values: &Table, catalog: &Catalog) -> Result<Model<M>> {
        let (fields, levels) = read_fields(source, &Tuning { level: 1, values: values.clone() }, catalog)?;
        let named = |(key, value): &(Value, Value)| Some((key.as_str()?.into(), value.clone()));
        let changes = if id.is_empty() { source.keyed().iter().filter_map(named).collect() } else { Vec::new() };
        let index = catalog.position_of(M::CATEGORY, &id).unwrap_or(usize::MAX);
        Ok(Model(Arc::new(ModelParts {
            fields,
            id,
            index,
            source: source.clone(),
            changes,
            levels,
            is_original: true,
        })))
    }

    fn remade(&self, source: Table, changes: Changes, tuning: &Tuning, catalog: &Catalog) -> Result<Model<M>> {
        let (fields, levels) = read_fields(&source, tuning, catalog)?;
        Ok(Model(Arc::new(ModelParts {
            fields,
            id: self.0.id.clone(),
            index: self.0.index,
            source,
            changes,
            levels,
            is_original: false,
        })))
    }

    #[inline]
    pub(crate) fn has_levels(&self) -> bool {
        self.0.levels.is_some()
    }

    /// The last level at which a list of its own changes.
    pub(crate) fn last_level(&self) -> u32 {
        self.0.levels.as_ref().map_or(1, |levels| levels.last_level)
    }

    /// With the numbers of this level and these values.
    pub(crate) fn at(&self, tuning: &Tuning, catalog: &Catalog) -> Result<Model<M>> {
        let Some(levels) = self.0.levels.as_ref().filter(|levels| !levels.fits(tuning)) else {
            return Ok(self.clone());
        };
        let mut others = levels.others.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = others.iter().find(|other| other.0.levels.as_ref().is_some_and(|other| other.fits(tuning)))
        {
            return Ok(known.clone());
        }
        let made = self.remade(self.0.source.clone(), self.0.changes.clone(), tuning, catalog);
        let made = made.map_err(|error| {
            error.about(format_args!("{} \"{}\" at level {}", M::CATEGORY, self.0.id, tuning.level))
        })?;
        // Only a definition keeps them, or each change of level would add a link to a chain.
        if self.0.is_original && others.len() < MOST_OTHER_LEVELS {
            others.push(made.clone());
        }
        Ok(made)
    }

    pub(crate) fn id(&self) -> &Name {
        &self.0.id
    }

    /// The place of its definition among those of its category.
    pub(crate) fn index(&self) -> usize {
        self.0.index
    }

    /// False for one written inside another definition.
    pub(crate) fn is_listed(&self) -> bool {
        self.0.index != usize::MAX
    }

    pub(crate) fn changes(&self) -> &[(Name, Value)] {
        &self.0.changes
    }

    /// What an instance's own copy takes, in nominal bytes. One that is shared takes nothing.
    #[inline]
    pub(crate) fn weight(&self) -> usize {
        if self.0.changes.is_empty() && self.0.levels.is_none() { 0 } else { OWN_WEIGHT + self.0.source.weight() }
    }

    pub(crate) fn is_changed(&self, field: &str) -> bool {
        self.0.changes.iter().any(|change| *change.0 == *field)
    }

    pub(crate) fn source(&self) -> &Table {
        &self.0.source
    }

    /// Its source, with the numbers of its level.
    pub(crate) fn shown(&self) -> &Table {
        self.0.levels.as_ref().map_or(&self.0.source, |levels| &levels.shown)
    }

    pub(crate) fn get(&self, field: &str) -> Value {
        match (self.shown().get(field), M::INFO.field(field)) {
            (Value::Nil, Some(info)) => match (info.default(), info.type_name()) {
                (Value::Nil, name) if name == "boolean" => false.into(),
                (Value::Nil, name) if name.ends_with('}') || name == "table" => Table::new().into(),
                (default, _) => default,
            },
            (value, _) => value.clone(),
        }
    }

    /// A copy with these fields changed, checked as its definition was.
    pub(crate) fn with(&self, new: &[(Name, Value)], catalog: &Catalog) -> Result<Model<M>> {
        if new.is_empty() {
            return Ok(self.clone());
        }
        let source: Table = self
            .0
            .source
            .keyed()
            .iter()
            .cloned()
            .chain(new.iter().map(|(key, value)| (key.clone().into(), value.clone())))
            .collect();
        let mut changes: Changes = self
            .0
            .changes
            .iter()
            .filter(|old| new.iter().all(|change| change.0 != old.0))
            .chain(new)
            .cloned()
            .collect();
        changes.sort_by(|a, b| a.0.cmp(&b.0));
        let known = self.0.levels.as_ref().map_or(Tuning::PLAIN, |levels| levels.tuning.clone());
        self.remade(source, changes, &Tuning { values: catalog.values.under(&known.values), ..known }, catalog)
    }

    /// A copy with one field changed while the instance lives.
    pub(crate) fn overridden(&self, field: &str, value: &Value, catalog: &Catalog) -> Result<Model<M>> {
        if M::FIXED.contains(&field) {
            let what = M::CATEGORY.name();
            return Err(Error::new(format!("`{field}` has no effect once the {what} exists"))
                .with_help("set it in the definition or the request"));
        }
        self.with(&[(field.into(), value.clone())], catalog)
    }

    /// Whether they are one and the same, and not merely alike.
    #[inline]
    pub(crate) fn is_shared_with(&self, other: &Model<M>) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn check_at(&self, tuning: &Tuning, catalog: &Catalog) -> Result<()> {
        read_fields::<M>(&self.0.source, tuning, catalog).map(drop)
    }
}

impl<M> Clone for Model<M> {
    fn clone(&self) -> Self {
        Model(self.0.clone())
    }
}

impl<M> Deref for Model<M> {
    type Target = M;
    fn deref(&self) -> &M {
        &self.0.fields
    }
}
