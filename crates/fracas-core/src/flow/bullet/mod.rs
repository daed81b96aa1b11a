//! A bullet's life.

mod coast;
mod leg;
mod life;
mod strike;
mod travel;
mod wall;

pub(super) use coast::move_bullets;
pub(super) use life::end_bullet;
pub(crate) use life::{clone_bullet, fire_bullet};
pub(super) use strike::run_into_bullets;
pub(crate) use strike::touch_with_bullet;
