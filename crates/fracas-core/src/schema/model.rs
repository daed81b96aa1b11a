//! A shared model, and an instance's own changes to it.

use super::catalog::Catalog;
use super::record::{Changes, Record};
use super::reference::Listed;
use crate::base::{Error, Name, Result, Table, Value};
use std::ops::Deref;
use std::sync::Arc;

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
    source: Table,
    changes: Changes,
}

impl<M: Modelled> Model<M> {
    pub(crate) fn new(id: Name, source: &Table, catalog: &Catalog) -> Result<Model<M>> {
        let fields = M::from_table(source, catalog)?;
        let named = |(key, value): &(Value, Value)| Some((key.as_str()?.into(), value.clone()));
        let changes = if id.is_empty() { source.keyed().iter().filter_map(named).collect() } else { Vec::new() };
        Ok(Model(Arc::new(ModelParts {
            fields,
            index: catalog.position_of(M::CATEGORY, &id).unwrap_or(usize::MAX),
            id,
            source: source.clone(),
            changes,
        })))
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
        if self.0.changes.is_empty() { 0 } else { OWN_WEIGHT + self.0.source.weight() }
    }

    pub(crate) fn is_changed(&self, field: &str) -> bool {
        self.0.changes.iter().any(|change| *change.0 == *field)
    }

    pub(crate) fn source(&self) -> &Table {
        &self.0.source
    }

    pub(crate) fn get(&self, field: &str) -> Value {
        match (self.0.source.get(field), M::INFO.field(field)) {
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
        Ok(Model(Arc::new(ModelParts {
            fields: M::from_table(&source, catalog)?,
            id: self.0.id.clone(),
            index: self.0.index,
            source,
            changes,
        })))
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

    pub(crate) fn override_field(&mut self, field: &str, value: &Value, catalog: &Catalog) -> Result<()> {
        *self = self.overridden(field, value, catalog)?;
        Ok(())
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
