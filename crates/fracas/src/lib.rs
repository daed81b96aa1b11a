//! A deterministic combat engine for games. This crate is all that a host needs.
//!
//! Load a [`Pack`], make a [`World`], then give it requests, [`step`](World::step) it and read its [`Event`]s.
//!
//! ```
//! use fracas::{Aim, EventKind, Pack, Source, Spawn, World};
//!
//! let jab = r#"
//!     define.unit("boxer", { skills = { "jab" } })
//!     define.skill("jab", { timeline = { nodes = { { at = 0.2, action = "damage", args = { damage = 7 } } } } })
//! "#;
//! let pack = Pack::load(&Source::from_files("ring", [("jab.luau", jab.as_bytes())]))?;
//! let mut world = World::new(pack.content(), 0);
//! let red = world.spawn("boxer", Spawn::new().team(1))?;
//! let blue = world.spawn("boxer", Spawn::new().team(2))?;
//! assert_eq!(world.cast(red, "jab", Aim::new().target(blue))?, Ok(()));
//! (0..10).try_for_each(|_| world.step())?;
//! let hit = world.drain_events().find(|event| event.kind == EventKind::Hit);
//! assert_eq!(hit.map(|hit| hit.amount), Some(7.0));
//! # Ok::<(), fracas::Error>(())
//! ```
#![forbid(unsafe_code)]

pub use fracas_core::*;
pub use fracas_look as look;
pub use fracas_script::{Pack, Source, Test, TestFailure};
pub use fracas_sim::*;
