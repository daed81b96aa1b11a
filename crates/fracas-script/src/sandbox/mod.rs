//! What makes Luau deterministic and bounded: rewriting a file, the replaced library, and freezing what outlives loading.

pub(crate) mod capture;
pub(crate) mod compile;
pub(crate) mod library;
