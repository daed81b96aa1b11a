//! Learning and casting skills.

mod cast;
mod learn;

pub(crate) use cast::{Cast, can_cast, cast_of, cast_skill, edit_cast};
pub(crate) use learn::{clock_of, learn_model};
pub(super) use learn::{forget_skill, take_skill_back};
