//! An area's life.

mod beam;
mod life;
mod membership;
mod motion;
mod nesting;
mod pass;
mod regroup;
mod timer;

pub(crate) use beam::clear_length;
pub(crate) use life::{ask_to_review, place_area};
pub(super) use life::{edit_area_flight, end_area, swap_area_model};
pub(crate) use membership::touch_with_area;
pub(super) use membership::{area_accepts_bullet, enter_area, leave_area};
pub(super) use motion::move_areas;
pub(crate) use regroup::{ask_auras_to_turn, ask_to_regroup};
pub(super) use regroup::{bring_auras, regroup, review_changed, review_sheltered, turn_auras};
pub(super) use timer::{
    areas_counting, close_area, count_for_area, expire_counted_area, run_area_early, schedule_areas, update_areas,
};
