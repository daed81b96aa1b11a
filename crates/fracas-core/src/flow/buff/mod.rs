//! A buff's life.

mod add;
mod change;
mod end;
mod gift;
mod listen;
mod suspend;
mod timer;

pub(super) use add::receive_delayed_buff;
pub(crate) use add::{edit_request, request_buff};
pub(super) use change::retune_buff;
pub(crate) use change::{override_buff, set_stacks};
pub(crate) use end::{dispel, may_be_removed, select_buffs};
pub(super) use end::{drop_buffs, end_buff};
pub(super) use gift::{
    ask_for_missing_gifts, grant_buffs, renew_gifts, return_gifts, return_purged_gifts, withdraw_gifts,
};
pub(crate) use listen::{edit_listeners, raise_trigger, would_trigger};
pub(super) use listen::{notify, notify_while};
pub(super) use suspend::review_suspensions;
pub(crate) use timer::now_for;
pub(super) use timer::{catch_up, expire_buffs, expire_if_due, put_off_brief_buffs, schedule_buffs, tick_due_buffs};
