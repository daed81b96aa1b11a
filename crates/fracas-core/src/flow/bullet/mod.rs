//! A bullet's life.

mod coast;
mod leg;
mod life;
mod travel;

pub(super) use coast::move_bullets;
pub(super) use life::end_bullet;
pub(crate) use life::{clone_bullet, fire_bullet};
pub(super) use travel::run_into_bullets;
