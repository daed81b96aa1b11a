//! A buff's life.

mod add;
mod change;
mod end;
mod gift;
mod listen;
mod timer;

pub(super) use add::receive_delayed_buff;
pub(crate) use add::{edit_request, request_buff};
pub(crate) use change::{override_buff, set_stacks};
pub(crate) use end::{dispel, select_buffs};
pub(super) use end::{drop_buffs, end_buff};
pub(super) use gift::{
    ask_for_missing_gifts, grant_buffs, renew_gifts, return_gifts, return_purged_gifts, withdraw_gifts,
};
pub(crate) use listen::{edit_listeners, raise_trigger, would_trigger};
pub(super) use listen::{notify, notify_while};
pub(crate) use timer::{advance_clock, now_for};
pub(super) use timer::{expire_buffs, put_off_brief_buffs, schedule_buffs, tick_due_buffs};
