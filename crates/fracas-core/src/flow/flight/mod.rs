//! How bullets and areas move.

mod curve;
mod steer;
mod takeoff;

pub(super) use steer::{fall_for, has_arrived, keeps_target, steer, until_arrival};
pub(crate) use takeoff::change_flight;
pub(super) use takeoff::{Takeoff, fault_for_turns, lift_off};
