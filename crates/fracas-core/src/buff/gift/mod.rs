//! Buffs that have givers. Each giver's stacks leave with that giver, and what an item, a passive or an area gives is
//! asked for again whenever it is missing.

mod load;

use super::{BuffModel, Ending, Incoming};
use crate::content::{Held, Model, Ref};
use crate::explain::Cause;
use crate::time::Time;
use crate::world::Chore;
use crate::{Content, Id, Kind, Result, Table, World};
use serde::{Deserialize, Serialize};

/// What a buff's gifts amount to, so that most questions need no look at them.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Hold {
    /// It has no givers.
    #[default]
    Free,
    /// Its givers' stacks all end with its time.
    Timed,
    /// A giver holds it, whatever its time.
    ForGood,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Standing {
    /// It is part of this buff.
    In(Id),
    Missing,
    /// The buff used itself up. Only a revival brings it back.
    Spent,
}

/// One giver's part in a buff. The carrier keeps these, oldest first.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Gift {
    giver: Id,
    standing: Standing,
    stacks: u32,
    /// How long after the buff's start they end, unless they are held for good.
    until: Option<Time>,
    /// `None` if it does not come back.
    order: Option<Order>,
}

/// What to ask for again.
#[derive(Clone, Serialize, Deserialize)]
struct Order {
    model: Model<BuffModel>,
    caster: Option<Id>,
    stacks: u32,
    data: Table,
    cause: Cause,
}

impl Gift {
    pub(super) fn asked_for(giver: Id, request: &Incoming, content: &Content) -> Gift {
        let order = request.is_lasting.then(|| Order {
            model: request.model.get(content).clone(),
            caster: request.caster,
            stacks: request.stacks,
            data: request.data.clone(),
            cause: request.cause.clone(),
        });
        Gift { giver, standing: Standing::Missing, stacks: 0, until: None, order }
    }

    fn is_in(&self, buff: Id) -> bool {
        self.standing == Standing::In(buff)
    }

    fn is_timed(&self) -> bool {
        self.until.is_some()
    }

    fn gives(&self, model: usize) -> bool {
        self.order.as_ref().is_some_and(|order| order.model.index() == model)
    }

    /// Takes in a later request of the same giver's, so that one which asks every tick does not fill the list.
    fn absorb(&mut self, later: Gift) {
        let (Some(order), Some(more)) = (&mut self.order, later.order) else { return };
        order.stacks = order.stacks.saturating_add(more.stacks).min(order.model.max_stacks.0);
    }
}

impl World {
    fn gifts_in(&self, buff: Id) -> impl Iterator<Item = &Gift> {
        let carrier = self.state.buffs.get(buff).and_then(|buff| self.state.units.get(buff.carrier));
        carrier.into_iter().flat_map(|unit| &unit.gifts).filter(move |gift| gift.is_in(buff))
    }

    /// All the gifts of the buff's carrier.
    fn gifts_beside(&mut self, buff: Id) -> Option<&mut Vec<Gift>> {
        let carrier = self.state.buffs.get(buff)?.carrier;
        self.state.units.get_quietly(carrier).map(|unit| &mut unit.gifts)
    }

    /// Whether `giver` is an item that the unit wears, a skill that it knows, or an area that holds it.
    fn provides_for(&self, giver: Id, unit: Id) -> bool {
        match giver.kind() {
            Kind::Item => self.state.items.live(giver).is_some_and(|item| item.unit == unit),
            Kind::Skill => self.state.skills.live(giver).is_some_and(|skill| skill.unit == unit),
            _ => self.area_holds(giver, unit) && self.can_hold(Some(giver)),
        }
    }

    /// For a request with no duration. An aura's buff lasts while the unit is inside, whatever the model's duration, but
    /// a timed buff that is only owned by an item or a skill is a proc, and runs out.
    pub(super) fn gives_for_good(&self, giver: Id, unit: Id, model: &BuffModel) -> bool {
        (giver.kind() == Kind::Area || model.duration.is_none()) && self.provides_for(giver, unit)
    }

    /// Gives a unit the buffs of its model, or with a `giver` those of an item or a skill, at once even during a hit.
    pub(crate) fn grant_buffs(&mut self, unit: Id, buffs: &[Ref<BuffModel>], giver: Option<Id>) -> Result<()> {
        let cause = self.cause_of_grant(unit, giver);
        buffs.iter().try_for_each(|buff| {
            self.receive_buff(Incoming {
                caster: Some(unit),
                team: self.team(unit),
                owner: giver,
                is_lasting: giver.is_some(),
                duration: giver.map(|_| Time::NEVER),
                ..Incoming::new(unit, Held::Listed(buff.index), cause.clone())
            })
        })
    }

    fn cause_of_grant(&self, unit: Id, giver: Option<Id>) -> Cause {
        match giver.and_then(|giver| self.state.skills.get(giver)) {
            Some(skill) => self.cast_cause(unit, skill.model.id()),
            None => self.state.units.get(unit).map(|unit| unit.cause.clone()).unwrap_or_default(),
        }
    }

    /// Whether all its stacks are held for good, so that it has no time left to refresh.
    #[inline]
    pub(super) fn is_only_held(&self, id: Id) -> bool {
        self.state.buffs.get(id).is_some_and(|buff| buff.hold == Hold::ForGood && buff.loose == 0)
            && !self.gifts_in(id).any(Gift::is_timed)
    }

    /// Notes that `stacks` of the buff, which it has been given already, are this giver's.
    pub(super) fn add_gift(&mut self, id: Id, gift: Gift, stacks: u32, duration: Time) {
        let Some(most) = self.state.buffs.get(id).map(|buff| buff.model.max_stacks.0) else { return };
        let timed = self.state.buffs.get(id).zip(self.now_for(id).ok()).filter(|_| duration != Time::NEVER);
        let until = timed.map(|(buff, now)| buff.own_end(now, duration));
        let gift = Gift { standing: Standing::In(id), stacks, until, ..gift };
        self.state.ownership.link(gift.giver, id);
        let count = self.gifts_beside(id).map_or(0, |gifts| gifts.len());
        self.charge(count / 2);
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

    fn update_hold(&mut self, id: Id) {
        let has_timed = self.gifts_in(id).any(Gift::is_timed);
        let is_for_good = self.gifts_in(id).any(|gift| !gift.is_timed());
        let Some(buff) = self.state.buffs.get_mut(id) else { return };
        buff.hold = match (is_for_good, has_timed) {
            (true, _) => Hold::ForGood,
            (false, true) => Hold::Timed,
            (false, false) => Hold::Free,
        };
        if buff.hold == Hold::Free {
            buff.loose = 0;
        } else if !has_timed && buff.loose == 0 {
            buff.expires = Time::NEVER;
        }
    }

    fn count_stacks(&self, id: Id) -> u32 {
        let loose = self.state.buffs.get(id).map_or(0, |buff| buff.loose);
        self.gifts_in(id).fold(loose, |sum, gift| sum.saturating_add(gift.stacks))
    }

    /// Brings a buff in line with gifts that have gone. False if they were all that it had.
    fn recount(&mut self, id: Id) -> bool {
        let Some(buff) = self.state.buffs.live(id) else { return true };
        let before = buff.stacks;
        let stacks = self.count_stacks(id).min(buff.model.max_stacks.0);
        if stacks == 0 {
            return false;
        }
        self.update_hold(id);
        if stacks == before {
            self.reschedule(id)
        } else {
            self.restack(id, stacks)
        }
        true
    }

    /// Takes a giver's stacks off a buff. False if it has no others, and so must end.
    pub(crate) fn withdraw_gifts(&mut self, id: Id, giver: Id) -> bool {
        if let Some(gifts) = self.gifts_beside(id) {
            gifts.retain(|gift| !(gift.is_in(id) && gift.giver == giver));
        }
        let latest = self.gifts_in(id).filter_map(|gift| gift.until).max();
        if let Some(buff) = self.state.buffs.live_mut(id)
            && let Some(until) = latest.max((buff.loose > 0).then_some(buff.loose_until))
        {
            // The time that the giver lent it goes too.
            buff.expires = buff.expires.min(buff.started + until);
        }
        let stands = self.recount(id);
        if stands && !self.state.buffs.is_new(id) {
            self.expire_if_due(id);
        }
        stands
    }

    /// The time of a buff that is held for good is up.
    pub(super) fn drop_timed_stacks(&mut self, id: Id) {
        let timed: Vec<Id> = self.gifts_in(id).filter(|gift| gift.is_timed()).map(|gift| gift.giver).collect();
        if let Some(gifts) = self.gifts_beside(id) {
            gifts.retain(|gift| !(gift.is_in(id) && gift.is_timed()));
        }
        for giver in timed {
            if self.gifts_in(id).all(|gift| gift.giver != giver) {
                self.state.ownership.unlink(giver, id);
            }
        }
        if let Some(buff) = self.state.buffs.get_mut(id) {
            buff.loose = 0;
        }
        if !self.recount(id) {
            self.end_buff(id, Ending::Expired, None);
        }
    }

    /// Content has said when the buff ends, which overrules its givers.
    pub(super) fn set_expiry(&mut self, id: Id, expires: Time) -> Result<()> {
        let buff = self.state.buffs.edit(id)?;
        let is_unchanged = buff.end() == expires;
        if is_unchanged {
            return Ok(());
        }
        let until = expires - buff.started;
        buff.expires = expires;
        buff.loose_until = until;
        if buff.hold != Hold::Free {
            for gift in self.gifts_beside(id).into_iter().flatten().filter(|gift| gift.is_in(id)) {
                gift.until = Some(until);
            }
            self.update_hold(id);
        }
        self.reschedule(id);
        Ok(())
    }

    /// Content sets a buff's stacks. What it adds goes to the oldest giver, so that it leaves with them, and what it
    /// takes comes from the loose stacks and then from the newest giver.
    pub(super) fn spread_stacks(&mut self, id: Id, stacks: u32) {
        let total = self.count_stacks(id);
        let Some(buff) = self.state.buffs.live_mut(id) else { return };
        if buff.hold == Hold::Free || buff.stacks == stacks {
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

    /// A buff that is about to be ended by name, by its own hook, has used itself up.
    pub(super) fn spend_if_own_doing(&mut self, id: Id) {
        if self.calls.stack.last() == Some(&id) {
            let gifts = self.gifts_beside(id).into_iter().flatten();
            for gift in gifts.filter(|gift| gift.is_in(id) && gift.order.is_some()) {
                gift.standing = Standing::Spent;
            }
        }
    }

    /// The buff has ended. Unless it used itself up, what was given to last is missing.
    pub(super) fn orphan_gifts(&mut self, id: Id, ending: Ending) {
        let Some(buff) = self.state.buffs.get(id) else { return };
        let is_spent = ending == Ending::Expired || buff.stacks == 0;
        let carrier = buff.carrier;
        let Some(gifts) = self.gifts_beside(id) else { return };
        gifts.retain(|gift| !gift.is_in(id) || gift.order.is_some());
        for gift in gifts.iter_mut().filter(|gift| gift.is_in(id)) {
            gift.standing = if is_spent { Standing::Spent } else { Standing::Missing };
        }
        self.update_lacking(carrier);
    }

    /// A buff could not arrive. If it was given to last, it will be asked for again.
    #[inline]
    pub(super) fn keep_refused(&mut self, unit: Id, gift: Option<Gift>) {
        let Some(gift) = gift.filter(|gift| self.provides_for(gift.giver, unit)) else { return };
        let Some(model) = gift.order.as_ref().map(|order| order.model.index()) else { return };
        let Some(carrier) = self.state.units.get_quietly(unit) else { return };
        let is_alike =
            |other: &&mut Gift| other.standing == Standing::Missing && other.giver == gift.giver && other.gives(model);
        match carrier.gifts.iter_mut().find(is_alike) {
            Some(earlier) => earlier.absorb(gift),
            None => carrier.gifts.push(gift),
        }
        self.update_lacking(unit);
    }

    /// A giver has let go of the unit, so nothing of its is to come back.
    pub(crate) fn forget_gifts(&mut self, unit: Id, giver: Id) {
        if let Some(carrier) = self.state.units.get_quietly(unit).filter(|unit| !unit.gifts.is_empty()) {
            carrier.gifts.retain(|gift| gift.giver != giver || matches!(gift.standing, Standing::In(_)));
            self.update_lacking(unit);
        }
    }

    fn update_lacking(&mut self, id: Id) {
        let unit = self.state.units.get(id).filter(|unit| unit.is_alive());
        if unit.is_some_and(|unit| unit.gifts.iter().any(|gift| gift.standing == Standing::Missing)) {
            self.state.lacking.insert(id);
        } else {
            self.state.lacking.remove(&id);
        }
    }

    pub(super) fn ask_for_gifts(&mut self, unit: Id) {
        if self.state.lacking.contains(&unit) {
            self.add_chore(Chore::ReturnGifts(unit));
        }
    }

    /// What refused them may depend on anything, so each tick and each count of a clock asks again.
    pub(crate) fn ask_for_missing_gifts(&mut self) {
        if self.state.lacking.is_empty() {
            return;
        }
        for unit in self.state.lacking.clone() {
            self.add_chore(Chore::ReturnGifts(unit));
        }
    }

    /// Within a hit, which cannot wait for the chore.
    #[inline]
    pub(crate) fn return_purged_gifts(&mut self, unit: Id) {
        if !self.state.lacking.is_empty() && self.is_owed_gifts(unit) {
            self.return_gifts(unit);
        }
    }

    pub(crate) fn return_gifts(&mut self, id: Id) {
        let missing: Vec<Gift> = match self.state.units.get_quietly(id).filter(|unit| unit.is_alive()) {
            Some(unit) => unit.gifts.extract_if(.., |gift| gift.standing == Standing::Missing).collect(),
            None => Vec::new(),
        };
        self.update_lacking(id);
        for Gift { giver, order, .. } in missing {
            let Some(Order { model, caster, stacks, data, cause }) = order else { continue };
            let team = match self.state.areas.get(giver).filter(|area| area.flight.caster == caster) {
                Some(area) => area.flight.team,
                None => caster.and_then(|caster| self.team(caster)),
            };
            self.receive_delayed_buff(Incoming {
                changes: model.changes().to_vec(),
                caster,
                team,
                stacks,
                data,
                duration: Some(Time::NEVER),
                owner: Some(giver),
                is_from_aura: giver.kind() == Kind::Area,
                is_lasting: true,
                ..Incoming::new(id, Held::of(&model, &self.content), cause)
            });
        }
    }

    /// A revival brings back even what was spent, except what outlives death, as an extra life does.
    pub(crate) fn renew_gifts(&mut self, id: Id) {
        for gift in self.state.units.get_quietly(id).into_iter().flat_map(|unit| &mut unit.gifts) {
            if gift.standing == Standing::Spent && gift.order.as_ref().is_some_and(|order| !order.model.survives_death)
            {
                gift.standing = Standing::Missing;
            }
        }
        self.return_gifts(id);
    }
}
