//! What everything is made of: ids, time, values, errors, events and the lists of instances.

mod category;
mod cause;
mod error;
mod event;
mod explanation;
mod function;
mod id;
mod nearest;
mod rounding;
mod stack;
mod store;
mod time;
mod tuning;
mod typed_id;
mod value;

pub use category::Category;
pub(crate) use cause::Cause;
pub use cause::Link;
pub use error::{Error, ErrorKind, Location, Result};
pub use event::{Absorption, Event, EventKind};
pub(crate) use event::{Credit, Strike};
pub use explanation::{Change, Effect, Explanation};
pub use function::Function;
pub use id::{Id, Kind};
pub(crate) use rounding::{advance, metres, settle, slack};
pub use stack::with_stack;
pub(crate) use store::{AHEAD, Instance, Lanes, Store, instance, prefetch_bytes, push_tightly};
pub use time::Time;
pub(crate) use time::UNITS_PER_SECOND;
pub(crate) use tuning::{Tuning, item_at_level};
pub use typed_id::{
    AreaId, BuffId, BulletId, CastId, HealId, HitId, IdOf, ItemId, MaybeIdOf, NodeId, PlanId, RequestId, SkillId,
    TimelineId, UnitId,
};
pub(crate) use value::vector;
pub use value::{Edit, Edited, Name, Table, Value, Vector};
