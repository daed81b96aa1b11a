//! Ids that say in their type what they name, so that giving a buff where a unit is wanted does not compile.

use super::error::{Error, Result};
use super::id::{Id, Kind};
use super::value::Value;
use serde::{Deserialize, Serialize};
use std::fmt;

/// An id that may name a `T`: a `T` itself, or an [`Id`], whose kind is then checked when it is used.
///
/// An id of another type does not compile:
///
/// ```compile_fail,E0277
/// fn is_alive(world: &fracas_core::World, buff: fracas_core::BuffId) -> bool {
///     world.is_alive(buff)
/// }
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` cannot stand for a `{T}`")]
pub trait IdOf<T>: Into<Id> + Copy {}

/// An [`IdOf`], or an `Option` of one.
pub trait MaybeIdOf<T> {
    /// The id, if there is one.
    fn into_option(self) -> Option<Id>;
}

impl<T> IdOf<T> for Id {}

impl<T> MaybeIdOf<T> for Id {
    fn into_option(self) -> Option<Id> {
        Some(self)
    }
}

impl<T, I: IdOf<T>> MaybeIdOf<T> for Option<I> {
    fn into_option(self) -> Option<Id> {
        self.map(Into::into)
    }
}

macro_rules! typed_ids {
    ($($(#[$doc:meta])* $type:ident = $kind:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "Id", into = "Id")]
        pub struct $type(pub(crate) Id);

        impl $type {
            /// What it names.
            pub fn kind(self) -> Kind {
                Kind::$kind
            }

            /// Its place among those of its kind, from 1.
            pub fn number(self) -> u64 {
                self.0.number()
            }
        }

        impl IdOf<$type> for $type {}

        impl MaybeIdOf<$type> for $type {
            fn into_option(self) -> Option<Id> {
                Some(self.0)
            }
        }

        impl TryFrom<Id> for $type {
            type Error = Error;

            #[inline]
            fn try_from(id: Id) -> Result<$type> {
                if id.kind() == Kind::$kind { Ok($type(id)) } else { Err(wrong_kind(Kind::$kind, id)) }
            }
        }

        impl From<$type> for Id {
            #[inline]
            fn from(id: $type) -> Id {
                id.0
            }
        }

        impl From<$type> for u64 {
            fn from(id: $type) -> u64 {
                id.0.into()
            }
        }

        impl From<$type> for Value {
            #[inline]
            fn from(id: $type) -> Value {
                Value::Id(id.0)
            }
        }

        impl PartialEq<Id> for $type {
            fn eq(&self, other: &Id) -> bool {
                self.0 == *other
            }
        }

        impl PartialEq<$type> for Id {
            fn eq(&self, other: &$type) -> bool {
                *self == other.0
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }

        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.0, f)
            }
        }
    )*};
}

#[cold]
fn wrong_kind(wanted: Kind, id: Id) -> Error {
    Error::new(format!("the id must be of the kind `{}`, but it is {id}", wanted.name()))
}

typed_ids! {
    /// Names a unit, living or dead.
    UnitId = Unit;
    /// Names a buff on a unit.
    BuffId = Buff;
    /// Names a skill that a unit has learned.
    SkillId = Skill;
    /// Names a running timeline.
    TimelineId = Timeline;
    /// Names a bullet.
    BulletId = Bullet;
    /// Names an area.
    AreaId = Area;
    /// Names an item that a unit wears.
    ItemId = Item;
    /// Names a hit, while its hooks run.
    HitId = Hit;
    /// Names a heal, while its hooks run.
    HealId = Heal;
    /// Names a buff on its way in, while its hooks run.
    RequestId = Request;
    /// Names a cast, while its hooks run.
    CastId = Cast;
    /// Names the timeline that a cast is about to start.
    PlanId = Plan;
    /// Names one node of a plan.
    NodeId = Node;
}
