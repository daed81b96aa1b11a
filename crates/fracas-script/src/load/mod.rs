//! From files to checked content.

mod archive;
pub(crate) mod change;
pub(crate) mod define;
pub(crate) mod idle;
pub(crate) mod pack;
pub(crate) mod source;
pub(crate) mod timeline_file;
