//! A buff on a unit.

mod alarm;
mod carried;
mod clock;
mod gift;
mod match_up;
mod missing_gift;
mod rank;
mod relink_gifts;
mod request;

pub(super) use alarm::Alarms;
pub(crate) use carried::CarriedBuff;
pub(super) use gift::Standing;
pub(crate) use gift::{Gift, GiverHold, Order};
pub(crate) use rank::Rank;
pub(super) use rank::WorldListeners;
pub(crate) use request::BuffRequest;

use super::State;
use super::unit::Unit;
use crate::base::{Cause, Id, Result, Table, Time, instance};
use crate::content::{BuffModel, Definitions, Refresh};
use crate::schema::Model;

/// Its times are on its carrier's clock. On a named clock they are relative to 0, and `advance` shifts them.
#[derive(Clone)]
pub(crate) struct Buff {
    pub(crate) id: Id,
    pub(crate) model: Model<BuffModel>,
    pub(super) carrier: Id,
    pub(super) caster: Option<Id>,
    /// The side that its caster was on when it was given.
    pub(super) team: Option<i32>,
    pub(super) stacks: u32,
    /// While it has givers: the stacks that came from none of them.
    pub(super) loose: u32,
    /// How long after its start those end.
    pub(super) loose_until: Time,
    pub(super) hold: GiverHold,
    /// Whether its times are those of a named clock. The pack may have changed its model's since it was saved.
    pub(super) is_counted: bool,
    /// Whether its carrier lists it as doing nothing.
    pub(super) is_suspended: bool,
    pub(super) ticks: u32,
    pub(super) started: Time,
    /// When its duration was last reset.
    pub(super) renewed: Time,
    /// When it ends, or while a giver holds it for good, when its timed stacks do.
    pub(super) expires: Time,
    pub(super) last_tick: Time,
    pub(crate) cause: Cause,
    pub(crate) data: Table,
    pub(super) gone: bool,
}

instance!(Buff);

impl Buff {
    /// How long after its start the stacks end that have just been added for `duration`, were they its only ones.
    fn own_end(&self, now: Time, duration: Time) -> Time {
        let end = if self.model.refresh == Refresh::Extend { self.expires } else { self.expires.min(now + duration) };
        end - self.started
    }

    fn refresh(&mut self, how: Refresh, now: Time, duration: Time) {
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

    /// It is about to end for having no stacks, so its givers do not give it again.
    pub(crate) fn use_up(&mut self) {
        self.stacks = 0;
    }

    #[inline]
    pub(crate) fn carrier(&self) -> Id {
        self.carrier
    }

    #[inline]
    pub(crate) fn caster(&self) -> Option<Id> {
        self.caster
    }

    #[inline]
    pub(crate) fn team(&self) -> Option<i32> {
        self.team
    }

    #[inline]
    pub(crate) fn stacks(&self) -> u32 {
        self.stacks
    }

    #[inline]
    pub(crate) fn hold(&self) -> GiverHold {
        self.hold
    }

    #[inline]
    pub(crate) fn ticks(&self) -> u32 {
        self.ticks
    }

    #[inline]
    pub(crate) fn started(&self) -> Time {
        self.started
    }

    #[inline]
    pub(crate) fn renewed(&self) -> Time {
        self.renewed
    }

    #[inline]
    pub(crate) fn expires(&self) -> Time {
        self.expires
    }

    #[inline]
    pub(crate) fn is_suspended(&self) -> bool {
        self.is_suspended
    }

    /// Its model, or while it is suspended one that does nothing.
    #[inline]
    pub(crate) fn acting_model(&self) -> &BuffModel {
        if self.is_suspended { BuffModel::inert() } else { &self.model }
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

    pub(crate) fn restack(&mut self, content: &Definitions, id: Id, stacks: u32) {
        if let Some(buff) = self.buffs.live_mut(id) {
            debug_assert!((1..=buff.model.max_stacks.0).contains(&stacks), "{id} cannot have {stacks} stacks");
            buff.stacks = stacks;
            self.reschedule(content, id);
        }
    }

    /// Gives a buff another model at `now` on its clock, and gives the one that it had.
    pub(crate) fn swap_buff_model(
        &mut self,
        content: &Definitions,
        id: Id,
        model: Model<BuffModel>,
        now: Time,
    ) -> Result<Model<BuffModel>> {
        self.buffs.edit(id)?;
        self.unlink_buff(content, id);
        let buff = self.buffs.edit(id)?;
        let old = std::mem::replace(&mut buff.model, model);
        buff.stacks = buff.stacks.min(buff.model.max_stacks.0);
        if let Some(period) = buff.model.period.filter(|period| Some(*period) != old.period) {
            // A shorter period brings the next tick forward, but owes none for the past.
            buff.last_tick = if old.period.is_some() { buff.last_tick.max(now - period.0) } else { now };
        }
        self.relink_buff(content, id);
        Ok(old)
    }

    /// The duration counts from the buff's last start.
    pub(crate) fn set_buff_duration(&mut self, content: &Definitions, id: Id, now: Time, duration: Time) -> Result<()> {
        let buff = self.buffs.edit(id)?;
        if duration != Time::NEVER {
            // One that is cut to less than it has lasted ends now, and not in the past.
            buff.renewed = buff.renewed.max(now - duration);
        }
        let expires = buff.renewed + duration;
        self.set_expiry(content, id, expires)
    }

    /// Those that are not suspended.
    pub(crate) fn acting_buffs<'a>(&'a self, unit: &'a Unit) -> impl Iterator<Item = &'a Buff> {
        self.buffs_on(unit).filter(|buff| !buff.is_suspended)
    }
}
