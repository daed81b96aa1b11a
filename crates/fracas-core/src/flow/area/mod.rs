//! An area's life.

mod life;
mod membership;
mod motion;
mod pass;
mod regroup;
mod timer;

pub(crate) use life::place_area;
pub(super) use life::{edit_area_flight, end_area, override_area};
pub(super) use membership::{area_accepts_bullet, enter_area, leave_area};
pub(super) use motion::move_areas;
pub(crate) use regroup::{ask_auras_to_turn, ask_to_regroup};
pub(super) use regroup::{regroup, review_changed, review_sheltered, turn_auras};
pub(super) use timer::{close_area, run_area_early, schedule_areas, update_areas};
