//! A timeline's life.

mod life;
mod play;

pub(crate) use life::{interrupt_busy, interrupt_timeline, start_timeline};
pub(super) use life::{interrupt_casting, make_timeline, release_ended_timelines};
pub(super) use play::{begin_timeline, finish_overdue_timeline, pace_of, play_due_timelines, schedule_timelines};
