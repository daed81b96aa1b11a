//! Each giver's part in a buff.

use crate::base::{Cause, Id, Result, Table, Time};
use crate::content::{BuffEnding, BuffModel, Definitions};
use crate::schema::Model;
use crate::state::State;

/// What a buff's gifts amount to, so that most questions need no look at them.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum GiverHold {
    /// It has no givers.
    #[default]
    Free,
    /// Its givers' stacks all end with its time.
    Timed,
    /// A giver holds it, whatever its time.
    ForGood,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    /// It is part of this buff.
    In(Id),
    Missing,
    /// The buff used itself up. Only a revival brings it back.
    Spent,
}

/// One giver's part in a buff. The carrier keeps these, oldest first.
#[derive(Clone)]
pub(crate) struct Gift {
    pub(crate) giver: Id,
    pub(crate) standing: Standing,
    pub(crate) stacks: u32,
    /// How long after the buff's start they end, unless they are held for good.
    pub(crate) until: Option<Time>,
    /// `None` if it does not come back.
    pub(crate) order: Option<Order>,
}

/// What to ask for again.
#[derive(Clone)]
pub(crate) struct Order {
    pub(crate) model: Model<BuffModel>,
    pub(crate) caster: Option<Id>,
    pub(crate) stacks: u32,
    pub(crate) data: Table,
    pub(crate) cause: Cause,
}

impl Gift {
    pub(crate) fn is_in(&self, buff: Id) -> bool {
        self.standing == Standing::In(buff)
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.until.is_some()
    }

    pub(crate) fn gives(&self, model: usize) -> bool {
        self.order.as_ref().is_some_and(|order| order.model.index() == model)
    }

    /// Takes in a later request of the same giver's, so that one which asks every tick does not fill the list.
    pub(crate) fn absorb(&mut self, later: Gift) {
        let (Some(order), Some(more)) = (&mut self.order, later.order) else { return };
        order.stacks = order.stacks.saturating_add(more.stacks).min(order.model.max_stacks.0);
    }
}

impl State {
    pub(crate) fn gifts_in(&self, buff: Id) -> impl Iterator<Item = &Gift> {
        let carrier = self.buffs.get(buff).and_then(|buff| self.units.get(buff.carrier));
        carrier.into_iter().flat_map(|unit| &unit.gifts).filter(move |gift| gift.is_in(buff))
    }

    /// All the gifts of the buff's carrier.
    pub(crate) fn gifts_beside(&mut self, buff: Id) -> Option<&mut Vec<Gift>> {
        let carrier = self.buffs.get(buff)?.carrier;
        self.units.get_quietly(carrier).map(|unit| &mut unit.gifts)
    }

    /// Whether all its stacks are held for good, so that it has no time left to refresh.
    #[inline]
    pub(crate) fn is_only_held(&self, id: Id) -> bool {
        self.buffs.get(id).is_some_and(|buff| buff.hold == GiverHold::ForGood && buff.loose == 0)
            && !self.gifts_in(id).any(Gift::is_timed)
    }

    pub(crate) fn update_hold(&mut self, id: Id) {
        let has_timed = self.gifts_in(id).any(Gift::is_timed);
        let is_for_good = self.gifts_in(id).any(|gift| !gift.is_timed());
        let Some(buff) = self.buffs.get_mut(id) else { return };
        buff.hold = match (is_for_good, has_timed) {
            (true, _) => GiverHold::ForGood,
            (false, true) => GiverHold::Timed,
            (false, false) => GiverHold::Free,
        };
        if buff.hold == GiverHold::Free {
            buff.loose = 0;
        } else if !has_timed && buff.loose == 0 {
            buff.expires = Time::NEVER;
        }
    }

    pub(crate) fn count_stacks(&self, id: Id) -> u32 {
        let loose = self.buffs.get(id).map_or(0, |buff| buff.loose);
        self.gifts_in(id).fold(loose, |sum, gift| sum.saturating_add(gift.stacks))
    }

    /// Content has said when the buff ends, which overrules its givers.
    pub(crate) fn set_expiry(&mut self, content: &Definitions, id: Id, expires: Time) -> Result<()> {
        let buff = self.buffs.edit(id)?;
        let is_unchanged = buff.end() == expires;
        if is_unchanged {
            return Ok(());
        }
        let until = expires - buff.started;
        buff.expires = expires;
        buff.loose_until = until;
        if buff.hold != GiverHold::Free {
            for gift in self.gifts_beside(id).into_iter().flatten().filter(|gift| gift.is_in(id)) {
                gift.until = Some(until);
            }
            self.update_hold(id);
        }
        self.reschedule(content, id);
        Ok(())
    }

    /// Content sets a buff's stacks. What it adds goes to the oldest giver, so that it leaves with them, and what it
    /// takes comes from the loose stacks and then from the newest giver.
    pub(crate) fn spread_stacks(&mut self, id: Id, stacks: u32) {
        let total = self.count_stacks(id);
        let Some(buff) = self.buffs.live_mut(id) else { return };
        if buff.hold == GiverHold::Free || buff.stacks == stacks {
            return;
        }
        let mut surplus = total.saturating_sub(stacks);
        let mut take = |from: &mut u32| {
            let taken = surplus.min(*from);
            *from = *from - taken;
            surplus = surplus - taken;
        };
        take(&mut buff.loose);
        let mut gifts = self.gifts_beside(id).into_iter().flatten().filter(|gift| gift.is_in(id));
        if stacks <= total {
            for gift in gifts.rev() {
                take(&mut gift.stacks);
            }
        } else if let Some(oldest) = gifts.next() {
            oldest.stacks += stacks - total;
        }
        self.update_hold(id);
    }

    /// The buff has ended. Unless it used itself up, what was given to last is missing.
    pub(crate) fn orphan_gifts(&mut self, id: Id, ending: BuffEnding) {
        let Some(buff) = self.buffs.get(id) else { return };
        let is_spent = ending == BuffEnding::Expired || buff.stacks == 0;
        let carrier = buff.carrier;
        let Some(gifts) = self.gifts_beside(id) else { return };
        gifts.retain(|gift| !gift.is_in(id) || gift.order.is_some());
        for gift in gifts.iter_mut().filter(|gift| gift.is_in(id)) {
            gift.standing = if is_spent { Standing::Spent } else { Standing::Missing };
        }
        self.update_lacking(carrier);
    }

    /// A giver has let go of the unit, so nothing of its is to come back.
    pub(crate) fn forget_gifts(&mut self, unit: Id, giver: Id) {
        if let Some(carrier) = self.units.get_quietly(unit).filter(|unit| !unit.gifts.is_empty()) {
            carrier.gifts.retain(|gift| gift.giver != giver || matches!(gift.standing, Standing::In(_)));
            self.update_lacking(unit);
        }
    }

    pub(crate) fn update_lacking(&mut self, id: Id) {
        let unit = self.units.get(id).filter(|unit| unit.is_alive());
        if unit.is_some_and(|unit| unit.gifts.iter().any(|gift| gift.standing == Standing::Missing)) {
            self.lacking.insert(id);
        } else {
            self.lacking.remove(&id);
        }
    }
}
