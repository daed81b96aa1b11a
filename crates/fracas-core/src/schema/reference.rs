//! Fields that name another definition.

use super::catalog::Catalog;
use super::field::Field;
use crate::base::{Category, Error, Name, Result, Value};
use std::marker::PhantomData;
use std::ops::Deref;

/// A kind of content that is referred to by id.
pub trait Listed {
    /// Which kind.
    const CATEGORY: Category;
}

/// The id of a definition that is known to exist.
pub struct Ref<M> {
    pub(crate) name: Name,
    pub(crate) index: usize,
    of: PhantomData<fn() -> M>,
}

impl<M: Listed> Ref<M> {
    #[inline]
    pub(crate) fn find(name: &str, catalog: &Catalog) -> Result<Ref<M>> {
        let index = catalog.index_of(M::CATEGORY, name)?;
        Ok(Ref { name: catalog.ids(M::CATEGORY)[index].clone(), index, of: PhantomData })
    }
}

impl<M> Clone for Ref<M> {
    fn clone(&self) -> Self {
        Ref { name: self.name.clone(), index: self.index, of: PhantomData }
    }
}

impl<M> std::fmt::Debug for Ref<M> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.name.fmt(f)
    }
}

impl<M> Deref for Ref<M> {
    type Target = str;
    fn deref(&self) -> &str {
        &self.name
    }
}

impl<M: Listed> Field for Ref<M> {
    fn read(value: &Value, catalog: &Catalog) -> Result<Self> {
        Ref::find(
            value.as_str().ok_or_else(|| Error::expected(&format!("the id of a {}", M::CATEGORY.name()), value))?,
            catalog,
        )
    }
    fn type_name() -> String {
        format!("{} id", M::CATEGORY.name())
    }
}
