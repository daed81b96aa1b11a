//! Learning and casting skills.

mod cast;
mod learn;
mod order;
mod target;

pub(crate) use cast::{Cast, can_cast, cast_of, cast_skill, edit_cast, retune_cast};
pub(crate) use learn::{clock_of, learn_model, swap_skill_model};
pub(super) use learn::{forget_skill, take_skill_back};
pub(super) use order::follow_cast_orders;
pub(crate) use order::order_cast;
