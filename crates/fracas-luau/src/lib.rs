//! Luau's C interface, and the library behind it.
//!
//! Cargo cannot pass a compiler's flags to a dependency's build, so Fracas builds Luau itself. See `build.rs` for the flags.

pub use mlua_sys as ffi;
