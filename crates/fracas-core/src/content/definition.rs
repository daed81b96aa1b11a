//! Finding a model among the game's definitions.

use super::definitions::Definitions;
use crate::base::{Name, Result, Tuning, Value};
use crate::schema::{Model, Modelled};

pub(crate) trait Definition: Modelled {
    fn models(content: &Definitions) -> &[Model<Self>];

    fn find(content: &Definitions, id: &str) -> Result<Model<Self>> {
        Ok(Self::models(content)[content.index_of(Self::CATEGORY, id)?].clone())
    }
}

/// A model to keep while hooks run. A listed one is found again by its index, because a counted copy takes two locked
/// instructions, and each waits for every write before it.
pub(crate) enum ModelRef<M> {
    Listed(usize),
    Own(Model<M>),
}

impl<M: Definition> ModelRef<M> {
    #[inline]
    pub(crate) fn with(self, changes: &[(Name, Value)], content: &Definitions) -> Result<ModelRef<M>> {
        if changes.is_empty() { Ok(self) } else { self.get(content).with(changes, content).map(ModelRef::Own) }
    }

    #[inline]
    pub(crate) fn of(model: &Model<M>, content: &Definitions) -> ModelRef<M> {
        match M::models(content).get(model.index()) {
            Some(listed) if listed.is_shared_with(model) => ModelRef::Listed(model.index()),
            _ => ModelRef::Own(model.clone()),
        }
    }

    #[inline]
    pub(crate) fn get<'a>(&'a self, content: &'a Definitions) -> &'a Model<M> {
        match self {
            ModelRef::Listed(index) => &M::models(content)[*index],
            ModelRef::Own(model) => model,
        }
    }

    #[inline]
    pub(crate) fn at(self, tuning: &Tuning, content: &Definitions) -> Result<ModelRef<M>> {
        let model = self.get(content);
        if model.has_levels() { model.at(tuning, content).map(ModelRef::Own) } else { Ok(self) }
    }
}

impl<M> Clone for ModelRef<M> {
    fn clone(&self) -> Self {
        match self {
            ModelRef::Listed(index) => ModelRef::Listed(*index),
            ModelRef::Own(model) => ModelRef::Own(model.clone()),
        }
    }
}

/// Implements [`Definition`] for the models kept in one field of `Definitions`.
macro_rules! definition {
    ($type:ty, $category:ident, $list:ident $(, fixed $fixed:expr)?) => {
        impl $crate::schema::Listed for $type {
            const CATEGORY: $crate::Category = $crate::Category::$category;
        }

        impl $crate::schema::Modelled for $type {
            $(const FIXED: &[&str] = &$fixed;)?
        }

        impl $crate::content::Definition for $type {
            fn models(content: &$crate::content::Definitions) -> &[$crate::schema::Model<Self>] {
                &content.$list
            }
        }
    };
}

pub(super) use definition;
