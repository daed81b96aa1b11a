//! A shared model, and an instance's own changes to it.

use super::{Changes, Content, Listed, Record, scope};
use crate::{Error, Name, Result, Table, Value};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{ops::Deref, sync::Arc};

const OWN_WEIGHT: usize = 256;

pub(crate) trait Definition: Record + Listed + 'static {
    /// Fields that are used up when the instance is made, so that writing them later could do nothing.
    const FIXED: &[&str] = &[];

    fn models(content: &Content) -> &[Model<Self>];

    fn find(content: &Content, id: &str) -> Result<Model<Self>> {
        Ok(Self::models(content)[content.index_of(Self::CATEGORY, id)?].clone())
    }
}

/// Implements [`Definition`] for the models kept in one field of [`Content`].
macro_rules! definition {
    ($type:ty, $category:ident, $list:ident $(, fixed $fixed:expr)?) => {
        impl $crate::content::Listed for $type {
            const CATEGORY: $crate::Category = $crate::Category::$category;
        }
        impl $crate::content::Definition for $type {
            $(const FIXED: &[&str] = &$fixed;)?
            fn models(content: &$crate::Content) -> &[$crate::content::Model<Self>] {
                &content.$list
            }
        }
    };
}
pub(crate) use definition;

#[derive(Debug)]
pub(crate) struct Model<M>(Arc<Parts<M>>);

#[derive(Debug)]
struct Parts<M> {
    fields: M,
    /// Empty for a model that was written in place and has no definition to go back to.
    id: Name,
    index: usize,
    source: Table,
    changes: Changes,
}

impl<M: Definition> Model<M> {
    pub(crate) fn new(id: Name, source: &Table, content: &Content) -> Result<Model<M>> {
        let fields = M::from_table(source, content)?;
        let named = |(key, value): &(Value, Value)| Some((key.as_str()?.into(), value.clone()));
        let changes = if id.is_empty() { source.keyed().iter().filter_map(named).collect() } else { Vec::new() };
        Ok(Model(Arc::new(Parts {
            fields,
            index: content.position_of(M::CATEGORY, &id).unwrap_or(usize::MAX),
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
    pub(crate) fn with(&self, new: &[(Name, Value)], content: &Content) -> Result<Model<M>> {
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
        Ok(Model(Arc::new(Parts {
            fields: M::from_table(&source, content)?,
            id: self.0.id.clone(),
            index: self.0.index,
            source,
            changes,
        })))
    }

    /// A copy with one field changed while the instance lives.
    pub(crate) fn overridden(&self, field: &str, value: &Value, content: &Content) -> Result<Model<M>> {
        if M::FIXED.contains(&field) {
            let what = M::CATEGORY.name();
            return Err(Error::new(format!("`{field}` has no effect once the {what} exists"))
                .with_help("set it in the definition or the request"));
        }
        self.with(&[(field.into(), value.clone())], content)
    }
}

/// A model to keep while hooks run. A listed one is found again by its index, because a counted copy takes two locked
/// instructions, and each waits for every write before it.
pub(crate) enum Held<M> {
    Listed(usize),
    Own(Model<M>),
}

impl<M: Definition> Held<M> {
    /// The definition with this id, under a request's changes.
    #[inline]
    pub(crate) fn find(id: &str, changes: &[(Name, Value)], content: &Content) -> Result<Held<M>> {
        Held::Listed(content.index_of(M::CATEGORY, id)?).with(changes, content)
    }

    #[inline]
    pub(crate) fn with(self, changes: &[(Name, Value)], content: &Content) -> Result<Held<M>> {
        if changes.is_empty() { Ok(self) } else { self.get(content).with(changes, content).map(Held::Own) }
    }

    #[inline]
    pub(crate) fn of(model: &Model<M>, content: &Content) -> Held<M> {
        match M::models(content).get(model.index()) {
            Some(listed) if Arc::ptr_eq(&listed.0, &model.0) => Held::Listed(model.index()),
            _ => Held::Own(model.clone()),
        }
    }

    #[inline]
    pub(crate) fn get<'a>(&'a self, content: &'a Content) -> &'a Model<M> {
        match self {
            Held::Listed(index) => &M::models(content)[*index],
            Held::Own(model) => model,
        }
    }
}

impl<M> Clone for Held<M> {
    fn clone(&self) -> Self {
        match self {
            Held::Listed(index) => Held::Listed(*index),
            Held::Own(model) => Held::Own(model.clone()),
        }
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

/// Only the changes are saved, so a save follows its pack when that is rebalanced.
impl<M> Serialize for Model<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.0.id, &self.0.changes).serialize(serializer)
    }
}

impl<'de, M: Definition> Deserialize<'de> for Model<M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (id, changes) = <(Name, Changes)>::deserialize(deserializer)?;
        scope::with(|content| match id.is_empty() {
            true => Model::new(id, &changes.into_iter().collect(), content),
            false => M::find(content, &id)?
                .with(&changes, content)
                .map_err(|error| error.about(format_args!("{} \"{id}\"", M::CATEGORY.name()))),
        })
        .map_err(|error| serde::de::Error::custom(error.message()))
    }
}
