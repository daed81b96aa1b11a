//! A buff on its way in, and what it makes of itself or of one that is there.

use super::Buff;
use super::gift::{Gift, GiverHold, Order, Standing};
use crate::base::{Cause, Error, Id, Kind, Result, Table, Time};
use crate::content::{BuffModel, Definitions, Merge, ModelRef, Refresh, Side};
use crate::schema::Changes;
use crate::state::State;

pub(crate) struct BuffRequest {
    /// Given when hooks are about to see it.
    pub(crate) id: Id,
    pub(crate) target: Id,
    pub(crate) model: ModelRef<BuffModel>,
    pub(crate) changes: Changes,
    pub(crate) caster: Option<Id>,
    /// The side that the caster acts for.
    pub(crate) team: Option<i32>,
    pub(crate) stacks: u32,
    /// `None` leaves it to the model of the instance that it ends up in.
    pub(crate) duration: Option<Time>,
    pub(crate) owner: Option<Id>,
    /// The owner is an area that held the target when this was asked for.
    pub(crate) is_from_aura: bool,
    /// It is to be there for as long as its owner gives it, and so is asked for again whenever it is missing.
    pub(crate) is_lasting: bool,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
    pub(crate) is_open: bool,
    pub(crate) is_cancelled: bool,
}

impl BuffRequest {
    #[inline]
    pub(crate) fn new(target: Id, model: ModelRef<BuffModel>, cause: Cause) -> BuffRequest {
        BuffRequest {
            id: Id::WORLD,
            changes: Vec::new(),
            caster: None,
            team: None,
            stacks: 1,
            duration: None,
            owner: None,
            is_from_aura: false,
            is_lasting: false,
            data: Table::new(),
            is_open: true,
            is_cancelled: false,
            target,
            model,
            cause,
        }
    }
}

impl Gift {
    pub(crate) fn asked_for(giver: Id, request: &BuffRequest, content: &Definitions) -> Gift {
        let order = request.is_lasting.then(|| Order {
            model: request.model.get(content).clone(),
            caster: request.caster,
            stacks: request.stacks,
            data: request.data.clone(),
            cause: request.cause.clone(),
        });
        Gift { giver, standing: Standing::Missing, stacks: 0, until: None, order }
    }
}

impl State {
    /// Makes a new instance that began `late` before the world's time, and gives it with its stacks.
    #[inline]
    pub(crate) fn add_buff(
        &mut self,
        content: &Definitions,
        request: &BuffRequest,
        gift: Option<&Gift>,
        late: Time,
    ) -> Result<(Id, u32)> {
        let model = request.model.get(content);
        let unit = self.units.read(request.target)?;
        if unit.carried.len() >= self.limits.buffs_per_unit as usize {
            let message =
                format!("{} has {} buffs already, and cannot take \"{}\"", unit.id, unit.carried.len(), model.id());
            return Err(Error::limit(message, "buffs_per_unit"));
        }
        let now = self.buff_clock(model, unit, late);
        let stacks = request.stacks.min(model.max_stacks.0);
        let duration = request.duration.or(model.duration).unwrap_or(Time::NEVER);
        let id = self.buffs.insert(|serial, slot| Buff {
            id: Id::new(Kind::Buff, serial, slot),
            model: model.clone(),
            carrier: request.target,
            caster: request.caster,
            team: request.team,
            loose: 0,
            loose_until: Time::ZERO,
            hold: GiverHold::Free,
            is_counted: !model.is_timed,
            is_suspended: false,
            ticks: 0,
            started: now,
            renewed: now,
            expires: now + duration,
            last_tick: now,
            cause: request.cause.clone(),
            data: model.data.under(&request.data),
            gone: false,
            stacks,
        });
        if let Some(gift) = gift {
            self.add_gift(id, gift.clone(), stacks, now, duration);
        }
        if request.caster != Some(request.target) {
            self.note_caster(request.caster);
        }
        self.relink_buff(content, id);
        Ok((id, stacks))
    }

    /// Merges a request into an instance at `now` on its clock, and gives the stacks that it gained.
    #[inline]
    pub(crate) fn add_buff_again(
        &mut self,
        content: &Definitions,
        id: Id,
        request: &BuffRequest,
        gift: Option<&Gift>,
        now: Time,
    ) -> u32 {
        let is_only_held = self.is_only_held(id);
        let Some(buff) = self.buffs.live_mut(id) else { return 0 };
        let before = buff.stacks;
        let duration = request.duration.or(buff.model.duration).unwrap_or(Time::NEVER);
        let most = buff.model.max_stacks.0;
        buff.stacks = before.saturating_add(request.stacks).min(most);
        let gained = buff.stacks.saturating_sub(before);
        if buff.hold == GiverHold::Free && gift.is_some() {
            buff.loose = before;
            buff.loose_until = buff.expires - buff.started;
        }
        // What a giver holds for good has no part in the time left, which is that of the other stacks.
        if gift.is_none() || duration != Time::NEVER {
            buff.refresh(if is_only_held { Refresh::Reset } else { buff.model.refresh }, now, duration);
        }
        if buff.model.restart_period {
            buff.last_tick = now;
        }
        if buff.model.team == Some(Side::Caster) {
            buff.caster = request.caster;
        }
        if buff.caster == request.caster {
            buff.team = request.team;
        }
        match gift {
            Some(gift) => self.add_gift(id, gift.clone(), request.stacks.min(most), now, duration),
            None if buff.hold != GiverHold::Free => {
                let earlier = if buff.loose > 0 { buff.loose_until } else { Time::ZERO };
                buff.loose_until = earlier.max(buff.own_end(now, duration));
                buff.loose = buff.loose.saturating_add(request.stacks).min(most);
            }
            None => {}
        }
        self.reschedule(content, id);
        gained
    }

    /// The oldest buff on the target that a request would merge with.
    #[inline]
    pub(crate) fn buff_to_merge_with(&self, content: &Definitions, request: &BuffRequest) -> Option<Id> {
        let model = request.model.get(content);
        let alike = self.buffs_of_model(request.target, model.index());
        match model.merge {
            Merge::Never => None,
            Merge::Carrier => alike.min(),
            Merge::Caster => alike
                .inspect(|id| self.buffs.prefetch(id.slot()))
                .filter(|&id| self.buffs.get(id).is_some_and(|buff| buff.caster == request.caster))
                .min(),
        }
    }
}
