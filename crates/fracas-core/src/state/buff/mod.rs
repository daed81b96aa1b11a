//! A buff on a unit.

mod alarm;
mod carried;
mod clock;
mod gift;
mod match_up;
mod rank;

pub(super) use alarm::Alarms;
pub(crate) use carried::CarriedBuff;
pub(crate) use gift::{Gift, GiverHold, Order, Standing};
pub(crate) use rank::Rank;
pub(super) use rank::WorldListeners;

use super::State;
use super::unit::Unit;
use crate::base::{Cause, Id, Result, Table, Time, instance};
use crate::content::{BuffModel, Refresh};
use crate::schema::Model;

/// Its times are on its carrier's clock. On a named clock they are relative to 0, and `advance` shifts them.
#[derive(Clone)]
pub(crate) struct Buff {
    pub(crate) id: Id,
    pub(crate) model: Model<BuffModel>,
    pub(crate) carrier: Id,
    pub(crate) caster: Option<Id>,
    /// The side that its caster was on when it was given.
    pub(crate) team: Option<i32>,
    pub(crate) stacks: u32,
    /// While it has givers: the stacks that came from none of them.
    pub(crate) loose: u32,
    /// How long after its start those end.
    pub(crate) loose_until: Time,
    pub(crate) hold: GiverHold,
    /// Whether its times are those of a named clock. The pack may have changed its model's since it was saved.
    pub(crate) is_counted: bool,
    pub(crate) ticks: u32,
    pub(crate) started: Time,
    /// When its duration was last reset.
    pub(crate) renewed: Time,
    /// When it ends, or while a giver holds it for good, when its timed stacks do.
    pub(crate) expires: Time,
    pub(crate) last_tick: Time,
    pub(crate) cause: Cause,
    pub(crate) data: Table,
    pub(crate) gone: bool,
}

instance!(Buff);

impl Buff {
    /// How long after its start the stacks end that have just been added for `duration`, were they its only ones.
    pub(crate) fn own_end(&self, now: Time, duration: Time) -> Time {
        let end = if self.model.refresh == Refresh::Extend { self.expires } else { self.expires.min(now + duration) };
        end - self.started
    }

    pub(crate) fn refresh(&mut self, how: Refresh, now: Time, duration: Time) {
        match how {
            Refresh::Longest if now + duration < self.expires => {}
            Refresh::Longest | Refresh::Reset => {
                self.renewed = now;
                self.expires = now + duration;
            }
            Refresh::Extend => self.expires += duration,
            Refresh::Keep => {}
        }
    }
}

impl State {
    pub(crate) fn buffs_on<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = &'a Buff> {
        unit.carried.iter().filter_map(|carried| self.buffs.get(carried.id))
    }

    pub(crate) fn buffs_of_model(&self, unit: Id, model: usize) -> impl Iterator<Item = Id> {
        let carried = self.units.get(unit).map_or(&[][..], |unit| &unit.carried);
        carried.iter().filter(move |carried| carried.model_index() == model).map(|carried| carried.id)
    }

    pub(crate) fn set_buff_caster(&mut self, id: Id, caster: Option<Id>) -> Result<()> {
        let team = caster.and_then(|caster| self.team(caster));
        let buff = self.buffs.edit(id)?;
        buff.caster = caster;
        buff.team = team;
        self.note_caster(caster);
        Ok(())
    }
}
