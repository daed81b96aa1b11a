//! A deterministic combat engine. It owns a few fixed flows (a cast, a hit, a buff's life, a bullet's flight) and calls
//! content at named points in them.
//!
//! Items that are hidden from these pages are for Fracas's own crates, and may change.
//!
//! Define [`Content`], make a [`World`], then give inputs, [`step`](World::step) and read [`Event`]s.
//!
//! ```
//! use fracas_core::{AddBuff, Category, Content, Damage, Spawn, World, table};
//!
//! let mut content = Content::builder();
//! let halve = content.function("halve", |world, args| world.call(args.id(1)?, "scale", &[0.5.into()]));
//! content.define(Category::Unit, "knight", table! {});
//! content.define(Category::Buff, "guard", table! { duration: 5, on_hurt: halve });
//!
//! let mut world = World::new(&content.build()?, 0);
//! let knight = world.spawn("knight", Spawn::new())?;
//! world.add_buff(knight, "guard", AddBuff::new())?;
//! world.damage(Damage::new(knight, 30.0))?;
//! assert_eq!(world.resource(knight, "hp")?, 85.0);
//! # Ok::<(), fracas_core::Error>(())
//! ```
#![forbid(unsafe_code)]

mod action;
mod area;
mod buff;
mod bullet;
mod content;
mod error;
mod event;
mod explain;
mod fault;
mod flight;
mod hit;
mod hook;
mod id;
mod input;
mod member;
mod nearest;
mod prediction;
mod presentation;
mod rounding;
mod scenario;
mod seal;
mod skill;
mod space;
mod stack;
mod store;
mod time;
mod timeline;
mod unit;
mod value;
mod world;

pub use area::Place;
pub use buff::AddBuff;
pub use bullet::Fire;
pub use content::IdleField;
pub use content::{Args, Category, Content, ContentBuilder, FieldInfo, Function, Limits, RecordInfo, Scripts};
pub use error::{Error, Location, Result};
pub use event::{Event, EventKind};
pub use explain::{Change, Effect, Explanation, Link};
pub use fault::Fault;
pub use hit::{Damage, Heal};
pub use id::{Id, Kind};
pub use input::Input;
pub use member::Member;
pub use prediction::{Certainty, Prediction, Predictions};
pub use presentation::{Drawable, MapView};
pub use scenario::Bot;
pub use seal::{seal, unseal};
pub use skill::{Aim, Refusal};
pub use stack::with_stack;
pub use unit::Spawn;
pub use value::{Edit, Edited, Name, Table, Value};
pub use world::{Snapshot, World};

/// The version of the rules. It rises with every release in which the same content and inputs may give another fight.
pub const RULES: u32 = 2;
