//! Each giver's part in a buff.

use crate::base::{Cause, Id, Kind, Result, Table, Time, Tuning};
use crate::content::{BuffModel, Definitions};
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
    pub(in crate::state) giver: Id,
    pub(in crate::state) standing: Standing,
    pub(in crate::state) stacks: u32,
    /// How long after the buff's start they end, unless they are held for good.
    pub(in crate::state) until: Option<Time>,
    /// `None` if it does not come back.
    pub(in crate::state) order: Option<Order>,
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
    pub(super) fn is_in(&self, buff: Id) -> bool {
        self.standing == Standing::In(buff)
    }

    fn is_timed(&self) -> bool {
        self.until.is_some()
    }

    pub(super) fn gives(&self, model: usize) -> bool {
        self.order.as_ref().is_some_and(|order| order.model.index() == model)
    }

    /// Takes in a later request of the same giver's, so that one which asks every tick does not fill the list.
    pub(super) fn absorb(&mut self, later: Gift) {
        let (Some(order), Some(more)) = (&mut self.order, later.order) else { return };
        order.stacks = order.stacks.saturating_add(more.stacks).min(order.model.max_stacks.0);
    }

    #[inline]
    pub(crate) fn giver(&self) -> Id {
        self.giver
    }
}

impl State {
    fn gifts_in(&self, buff: Id) -> impl Iterator<Item = &Gift> {
        let carrier = self.buffs.get(buff).and_then(|buff| self.units.get(buff.carrier));
        carrier.into_iter().flat_map(|unit| &unit.gifts).filter(move |gift| gift.is_in(buff))
    }

    /// All the gifts of the buff's carrier.
    pub(super) fn gifts_beside(&mut self, buff: Id) -> Option<&mut Vec<Gift>> {
        let carrier = self.buffs.get(buff)?.carrier;
        self.units.get_quietly(carrier).map(|unit| &mut unit.gifts)
    }

    /// Whether all its stacks are held for good, so that it has no time left to refresh.
    #[inline]
    pub(super) fn is_only_held(&self, id: Id) -> bool {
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
            *from -= taken;
            surplus -= taken;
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

    /// Notes that `stacks` of the buff, which it has been given at `now` for `duration`, are this giver's.
    pub(super) fn add_gift(&mut self, id: Id, gift: Gift, stacks: u32, now: Time, duration: Time) {
        let Some(buff) = self.buffs.get(id) else { return };
        let most = buff.model.max_stacks.0;
        let until = (duration != Time::NEVER).then(|| buff.own_end(now, duration));
        let gift = Gift { standing: Standing::In(id), stacks, until, ..gift };
        self.ownership.link(gift.giver, id);
        let Some(gifts) = self.gifts_beside(id) else { return };
        let is_alike = |other: &&mut Gift| {
            other.is_in(id)
                && other.giver == gift.giver
                && other.is_timed() == gift.is_timed()
                && other.order.is_some() == gift.order.is_some()
        };
        match gifts.iter_mut().find(is_alike) {
            Some(earlier) => {
                earlier.stacks = earlier.stacks.saturating_add(stacks).min(most);
                earlier.until = earlier.until.max(until);
                earlier.absorb(gift);
            }
            None => gifts.push(gift),
        }
        self.update_hold(id);
    }

    /// Drops one giver's part in a buff, and the time that the giver lent it. Its stacks are still to be counted again.
    pub(crate) fn drop_gifts_of(&mut self, id: Id, giver: Id) {
        if let Some(gifts) = self.gifts_beside(id) {
            gifts.retain(|gift| !(gift.is_in(id) && gift.giver == giver));
        }
        let latest = self.gifts_in(id).filter_map(|gift| gift.until).max();
        if let Some(buff) = self.buffs.live_mut(id)
            && let Some(until) = latest.max((buff.loose > 0).then_some(buff.loose_until))
        {
            buff.expires = buff.expires.min(buff.started + until);
        }
    }

    /// Drops all of a buff but what is held for good. Its stacks are still to be counted again.
    pub(crate) fn drop_timed_gifts(&mut self, id: Id) {
        let givers: Vec<Id> = self.gifts_in(id).filter(|gift| gift.is_timed()).map(|gift| gift.giver).collect();
        if let Some(gifts) = self.gifts_beside(id) {
            gifts.retain(|gift| !(gift.is_in(id) && gift.is_timed()));
        }
        for giver in givers {
            if self.gifts_in(id).all(|gift| gift.giver != giver) {
                self.ownership.unlink(giver, id);
            }
        }
        if let Some(buff) = self.buffs.get_mut(id) {
            buff.loose = 0;
        }
    }

    /// Whether `giver` is an item that the unit wears, a skill that it knows, or an area that holds it.
    pub(crate) fn provides_for(&self, giver: Id, unit: Id) -> bool {
        match giver.kind() {
            Kind::Item => self.items.live(giver).is_some_and(|item| item.unit == unit),
            Kind::Skill => self.skills.live(giver).is_some_and(|skill| skill.unit == unit),
            _ => self.area_holds(giver, unit) && self.can_hold(Some(giver)),
        }
    }

    /// For a request with no duration. An aura's buff lasts while the unit is inside, whatever the model's duration, but
    /// a timed buff that is only owned by an item or a skill is a proc, and runs out.
    pub(crate) fn gives_for_good(&self, giver: Id, unit: Id, model: &BuffModel) -> bool {
        (giver.kind() == Kind::Area || model.duration.is_none()) && self.provides_for(giver, unit)
    }

    /// A giver's level has changed, and so has that of what it gives this unit again.
    pub(crate) fn retune_gifts(&mut self, unit: Id, giver: Id, tuning: &Tuning) {
        let gifts = self.units.get_quietly(unit).into_iter().flat_map(|unit| &mut unit.gifts);
        for order in gifts.filter(|gift| gift.giver == giver).filter_map(|gift| gift.order.as_mut()) {
            order.cause = order.cause.clone().tuned(tuning);
        }
    }

    /// A giver no longer gives a buff, which must not come back.
    pub(crate) fn forget_gift_of(&mut self, unit: Id, giver: Id, model: usize) {
        if let Some(unit) = self.units.get_quietly(unit) {
            unit.gifts
                .retain(|gift| gift.giver != giver || !gift.gives(model) || matches!(gift.standing, Standing::In(_)));
        }
    }

    /// The level and values of the highest of several givers that hold a buff for good, and among equals of the latest.
    pub(crate) fn highest_tuning(&self, id: Id) -> Option<Tuning> {
        let given = || self.gifts_in(id).filter_map(|gift| Some(&gift.order.as_ref()?.cause.tuning));
        given().max_by_key(|tuning| tuning.level).cloned()
    }
}
