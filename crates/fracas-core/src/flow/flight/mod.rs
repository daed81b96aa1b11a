//! How bullets and areas move.

mod curve;
mod steer;
mod takeoff;

pub(super) use steer::steer;
pub(crate) use takeoff::change_flight;
pub(super) use takeoff::{Takeoff, fault_for_turns, lift_off};
