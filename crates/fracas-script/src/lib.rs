//! Packs for Fracas: Luau files and spreadsheets, loaded into content that the engine can roll back.
//!
//! ```
//! use fracas_core::{AddBuff, Spawn, World};
//! use fracas_script::{Pack, Source};
//!
//! let burn = r#"
//!     define.unit("goblin", {})
//!     define.buff("burn", {
//!         duration = 3, period = 1,
//!         on_tick = function(buff) world:damage({ target = buff.carrier, damage = 5 }) end,
//!     })
//! "#;
//! let pack = Pack::load(&Source::from_files("demo", [("burn.luau", burn.as_bytes())]))?;
//!
//! let mut world = World::new(pack.content(), 0);
//! let goblin = world.spawn("goblin", Spawn::new())?;
//! world.add_buff(goblin, "burn", AddBuff::new())?;
//! (0..150).try_for_each(|_| world.step())?;
//! assert_eq!(world.resource(goblin, "hp")?, 85.0);
//! # Ok::<(), fracas_core::Error>(())
//! ```
#![deny(unsafe_code)]

mod bridge;
mod load;
mod reference;
mod sandbox;
mod sheet;
mod terminal;
mod testing;
mod vm;

pub use load::pack::Pack;
pub use load::source::{Source, standard_library};
pub use load::timeline_file::TimelineFile;
pub use reference::page::reference;
pub use reference::types::type_definitions;
pub use terminal::printable;
pub use testing::{Test, TestFailure};

#[cfg(panic = "abort")]
compile_error!(
    "Fracas's scripts cannot be built with `panic = \"abort\"`: Luau raises its errors by unwinding, so the first error in \
     a hook would kill the process. Set `panic = \"unwind\"` in this profile of your Cargo.toml. To go on aborting at a \
     panic, call `std::panic::set_hook` with a hook that calls `std::process::abort`."
);
