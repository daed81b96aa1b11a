//! Typed views. Each kind of handle has one that reads through `&World`, and one that changes it through `&mut World`.

use super::unit::{UnitMut, UnitView};
use crate::base::{Error, Id, IdOf, Kind, Name, Result, Table, UnitId, Value};
use crate::content::{Definition, ModelRef};
use crate::flow::World;
use crate::schema::{Catalog, Model, Modelled, Ref};

/// An id that says what it names, and so has views.
pub trait TypedId: TryFrom<Id, Error = Error> + Into<Id> + Copy {
    /// Reads the thing.
    type View<'w>;
    /// Changes the thing.
    type Mut<'w>;

    /// See [`World::view`].
    fn view(self, world: &World) -> Result<Self::View<'_>>;

    /// See [`World::edit`].
    fn edit(self, world: &mut World) -> Result<Self::Mut<'_>>;
}

impl World {
    /// The typed fields of a unit, a buff, a hit or anything else: `world.view(buff)?.stacks()`.
    ///
    /// # Errors
    /// If it no longer exists.
    pub fn view<T: TypedId>(&self, id: T) -> Result<T::View<'_>> {
        id.view(self)
    }

    /// Its typed setters and methods: `world.edit(hit)?.scale(0.5)?`.
    ///
    /// # Errors
    /// If it no longer exists.
    pub fn edit<T: TypedId>(&mut self, id: T) -> Result<T::Mut<'_>> {
        id.edit(self)
    }

    /// As [`view`](Self::view), for a unit.
    ///
    /// # Errors
    /// If the id is not a unit's, or the unit has been removed.
    pub fn unit(&self, id: impl IdOf<UnitId>) -> Result<UnitView<'_>> {
        UnitId::try_from(id.into())?.view(self)
    }

    /// As [`edit`](Self::edit), for a unit.
    ///
    /// # Errors
    /// If the id is not a unit's, or the unit has been removed.
    pub fn unit_mut(&mut self, id: impl IdOf<UnitId>) -> Result<UnitMut<'_>> {
        UnitId::try_from(id.into())?.edit(self)
    }

    pub(super) fn catalog(&self) -> &Catalog {
        &self.content
    }
}

/// Declares the two views of one kind of handle. The reader holds what `$find` gives, as `$field`.
macro_rules! view {
    ($id:ident, $view:ident { $field:ident: $type:ty }, $edit:ident, |$world:ident, $handle:ident| $find:expr) => {
        #[doc = concat!("Reads what a [`", stringify!($id), "`] names. [`World::view`] gives it.")]
        #[derive(Clone, Copy)]
        pub struct $view<'w> {
            pub(super) world: &'w World,
            pub(super) id: Id,
            pub(super) $field: &'w $type,
        }

        #[doc = concat!("Changes what a [`", stringify!($id), "`] names. [`World::edit`] gives it.")]
        ///
        /// Each call is checked as a script's would be. It fails if a value is wrong, a limit is passed, or it can have no
        /// effect at this moment.
        pub struct $edit<'w> {
            pub(super) world: &'w mut World,
            pub(super) id: Id,
        }

        #[allow(dead_code, reason = "not every view has a member with arguments to check")]
        impl<'w> $view<'w> {
            #[inline]
            pub(super) fn new($world: &'w World, $handle: Id) -> Result<Self> {
                Ok($view { world: $world, id: $handle, $field: $find })
            }

            pub(super) fn catalog(&self) -> &'w $crate::schema::Catalog {
                self.world.catalog()
            }

            /// The id that names it.
            pub fn handle(&self) -> $id {
                $id(self.id)
            }
        }

        #[allow(dead_code, reason = "not every view has a member with arguments to check")]
        impl<'w> $edit<'w> {
            #[inline]
            pub(super) fn new(world: &mut World, id: Id) -> $edit<'_> {
                $edit { world, id }
            }

            pub(super) fn catalog(&self) -> &$crate::schema::Catalog {
                self.world.catalog()
            }

            /// Reads it as it is now.
            pub fn view(&self) -> Result<$view<'_>> {
                $view::new(self.world, self.id)
            }
        }

        impl $crate::TypedId for $id {
            type View<'w> = $view<'w>;
            type Mut<'w> = $edit<'w>;

            fn view(self, world: &World) -> Result<$view<'_>> {
                $view::new(world, self.0)
            }

            fn edit(self, world: &mut World) -> Result<$edit<'_>> {
                $view::new(world, self.0)?;
                Ok($edit::new(world, self.0))
            }
        }

        impl std::fmt::Debug for $view<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($view)).field(&self.id).finish()
            }
        }

        impl std::fmt::Debug for $edit<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($edit)).field(&self.id).finish()
            }
        }
    };
}

pub(super) use view;

/// Gives a pair of views `data` and `set_data`.
macro_rules! with_data {
    ($view:ident { $field:ident }, $edit:ident) => {
        impl<'w> $view<'w> {
            /// Whatever hooks keep on it.
            pub fn data(&self) -> &'w $crate::Table {
                &self.$field.data
            }
        }

        impl $edit<'_> {
            /// Replaces its `data`.
            pub fn set_data(&mut self, data: $crate::Table) -> Result<()> {
                self.world.set_data(self.id, data)
            }
        }
    };
}

pub(super) use with_data;

/// Gives the views of an instance what all instances have: a model, `data`, and `remove`.
macro_rules! with_model {
    ($view:ident { $field:ident }, $edit:ident, $model:ident, $definition:ident) => {
        $crate::api::view::with_data!($view { $field }, $edit);

        impl<'w> $view<'w> {
            /// The id of its definition.
            pub fn id(&self) -> &'w str {
                self.world.model_id(self.id).unwrap_or_default()
            }

            /// The fields of its model.
            pub fn model(&self) -> $model<'w> {
                $model(&self.$field.model)
            }
        }

        impl $edit<'_> {
            /// Overrides the fields of its model that `changes` sets, for this instance alone.
            pub fn change_model(&mut self, changes: $definition) -> Result<()> {
                $crate::api::view::change_model(self.world, self.id, self.view()?.$field.model.clone(), &changes.into())
            }

            /// Takes it out of the world.
            pub fn remove(self) -> Result<()> {
                self.world.remove(self.id)
            }
        }
    };
}

pub(super) use with_model;

/// All of the changes are made, or none.
pub(super) fn change_model<M: Modelled>(world: &mut World, id: Id, mut model: Model<M>, changes: &Table) -> Result<()> {
    for (field, value) in changes.keyed() {
        let field = field.as_str().unwrap_or_default();
        let change = [(field.into(), value.clone())];
        // Nothing of a cast's timeline has been used yet.
        model = if id.kind() == Kind::Plan {
            model.with(&change, &world.content)?
        } else {
            model.overridden(field, value, &world.content)?
        };
    }
    for (field, value) in changes.keyed() {
        world.set(id, field.as_str().unwrap_or_default(), value.clone())?;
    }
    Ok(())
}

/// A request's model: the listed one, under the request's changes.
#[inline]
pub(super) fn model_for<M: Definition>(world: &World, id: &Ref<M>, changes: &[(Name, Value)]) -> Result<ModelRef<M>> {
    ModelRef::Listed(id.index).with(changes, &world.content)
}
