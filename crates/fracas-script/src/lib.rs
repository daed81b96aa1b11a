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

mod capture;
mod change;
mod compile;
mod convert;
mod expect;
mod handle;
mod idle;
mod library;
mod load;
mod opened;
mod pack;
mod reference;
mod runtime;
mod sheet;
mod source;
mod terminal;
mod testing;
mod timeline_file;
mod types;
mod vm;

pub use pack::Pack;
pub use reference::reference;
pub use source::{Source, standard_library};
pub use terminal::printable;
pub use testing::{Test, TestFailure, windowless_view};
pub use timeline_file::TimelineFile;
pub use types::type_definitions;

#[cfg(not(target_pointer_width = "64"))]
compile_error!("packs need a 64-bit target, since their limits on memory are not yet the same on a narrower one");

#[cfg(panic = "abort")]
compile_error!(
    "Fracas's scripts cannot be built with `panic = \"abort\"`: Luau raises its errors by unwinding, so the first error in \
     a hook would kill the process. Set `panic = \"unwind\"` in this profile of your Cargo.toml. To go on aborting at a \
     panic, call `std::panic::set_hook` with a hook that calls `std::process::abort`."
);
