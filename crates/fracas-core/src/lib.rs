//! A deterministic combat engine. It owns a few fixed flows (a cast, a hit, a buff's life, a bullet's flight) and calls
//! content at named points in them.
//!
//! Define [`Content`], make a [`World`], then give inputs, [`step`](World::step) and read [`Event`]s.
//!
//! ```
//! use fracas_core::{AddBuff, Category, Content, Damage, HitId, Spawn, World, table};
//!
//! let mut content = Content::builder();
//! let halve = content.function("halve", |world, args| world.edit(args.typed::<HitId>(1)?)?.scale(0.5));
//! content.define(Category::Unit, "knight", table! {});
//! content.define(Category::Buff, "guard", table! { duration: 5, on_hurt: halve });
//!
//! let mut world = World::new(&content.build()?, 0);
//! let knight = world.spawn("knight", Spawn::new())?;
//! world.add_buff(knight, "guard", AddBuff::new())?;
//! world.damage(Damage::new(knight, 30.0))?;
//! assert_eq!(world.unit(knight)?.hp(), 85.0);
//! # Ok::<(), fracas_core::Error>(())
//! ```
#![forbid(unsafe_code)]

// The macros name this crate as other crates do.
extern crate self as fracas_core;

// The layers. Each imports only from those before it, which `tests/layers.rs` checks.
mod base;

pub mod schema;

mod space;

mod content;

mod state;

mod flow;

mod api;

mod save;

pub use api::{
    AreaMut, AreaView, Bot, BuffMut, BuffView, BulletMut, BulletView, CastMut, CastView, CellCost, Certainty,
    ContentBuilder, Drawable, FlightMut, FlightView, HealMut, HealView, HitMut, HitView, ItemMut, ItemView, MapView,
    Member, NodeMut, NodeView, Parameter, Payload, PlanMut, PlanView, Prediction, Predictions, RayContact, RequestMut,
    RequestView, SkillMut, SkillView, TimelineMut, TimelineView, TypedId, UnitMut, UnitView,
};
pub use base::{
    Absorption, AreaId, BuffId, BulletId, CastId, Category, Change, Edit, Edited, Effect, Error, ErrorKind, Event,
    EventKind, Explanation, Function, HealId, HitId, Id, IdOf, ItemId, Kind, Link, Location, MaybeIdOf, Name, NodeId,
    PlanId, RequestId, Result, SkillId, Table, TimelineId, UnitId, Value, Vector,
};
pub use content::{
    AddBuff, Aim, AreaDefinition, AreaEnding, AreaModelView, Arrival, AtWall, Body, BuffDefinition, BuffEnding,
    BuffModelView, BulletCopy, BulletDefinition, BulletEnding, BulletModelView, Check, Control, Cue, Damage, Equip,
    Fire, Force, Heal, HitOutcome, IdleField, Immunity, Interruption, ItemDefinition, ItemModelView, Kill, Layout,
    Learn, MEASURES, Merge, ModifierDefinition, NodeDefinition, Place, Ray, Refresh, Refusal, Revive, Search,
    Selection, SkillDefinition, SkillModelView, Skip, Spawn, Start, Strides, TimelineDefinition, TimelineModelView,
    Touch, Touches, UnitDefinition, UnitModelView, WhenBusy,
};
pub use flow::{Args, Content, Fault, Move, Need, Sweep, World};
pub use save::{Chapter, Deeds, Snapshot, seal, unseal};
pub use schema::{FieldInfo, Limits, RecordInfo};
pub use space::{Layer, Shape};
pub use state::Input;

/// What it takes to run hooks in a scripting language. A host that only loads packs needs none of it.
pub mod scripting {
    pub use crate::api::{call_method, charge_tick, gives_verdict, is_editable, spend, try_spend};
    pub use crate::base::with_stack;
    pub use crate::flow::Scripts;
}

/// The version of the rules. It rises with every release in which the same content and inputs may give another fight.
pub const RULES: u32 = 2;
