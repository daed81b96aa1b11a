//! What is written from the declarations: the reference page and the Luau types.

pub(crate) mod page;
pub(crate) mod types;
