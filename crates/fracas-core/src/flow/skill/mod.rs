//! Learning and casting skills.

mod cast;
mod learn;

pub(crate) use cast::{Cast, cast_of, edit_cast, try_cast};
pub(crate) use learn::{clock_of, learn_model};
pub(super) use learn::{forget_skill, take_skill_back};
