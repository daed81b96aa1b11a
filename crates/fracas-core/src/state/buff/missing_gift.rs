//! Gifts that a unit lacks, and that are to be asked for again.

use super::gift::{Gift, Order, Standing};
use crate::base::Id;
use crate::content::BuffEnding;
use crate::state::State;

impl State {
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

    pub(super) fn update_lacking(&mut self, id: Id) {
        let unit = self.units.get(id).filter(|unit| unit.is_alive());
        if unit.is_some_and(|unit| unit.gifts.iter().any(|gift| gift.standing == Standing::Missing)) {
            self.lacking.insert(id);
        } else {
            self.lacking.remove(&id);
        }
    }

    /// The buff has used itself up, so only a revival brings it back.
    pub(crate) fn spend_gifts(&mut self, id: Id) {
        for gift in self.gifts_beside(id).into_iter().flatten().filter(|gift| gift.is_in(id) && gift.order.is_some()) {
            gift.standing = Standing::Spent;
        }
    }

    pub(crate) fn keep_missing_gift(&mut self, unit: Id, gift: Gift) {
        let Some(model) = gift.order.as_ref().map(|order| order.model.index()) else { return };
        let Some(carrier) = self.units.get_quietly(unit) else { return };
        let is_alike =
            |other: &&mut Gift| other.standing == Standing::Missing && other.giver == gift.giver && other.gives(model);
        match carrier.gifts.iter_mut().find(is_alike) {
            Some(earlier) => earlier.absorb(gift),
            None => carrier.gifts.push(gift),
        }
        self.update_lacking(unit);
    }

    /// Each giver of what a living unit lacks, with what to ask for. A request that is refused makes it missing again.
    pub(crate) fn take_missing_gifts(&mut self, id: Id) -> Vec<(Id, Order)> {
        let mut orders = Vec::new();
        if let Some(unit) = self.units.get_quietly(id).filter(|unit| unit.is_alive()) {
            let missing = unit.gifts.extract_if(.., |gift| gift.standing == Standing::Missing);
            orders.extend(missing.filter_map(|gift| Some((gift.giver, gift.order?))));
        }
        self.update_lacking(id);
        orders
    }

    pub(crate) fn renew_spent_gifts(&mut self, id: Id) {
        let Some(unit) = self.units.get_quietly(id) else { return };
        for gift in &mut unit.gifts {
            if gift.standing == Standing::Spent && gift.order.as_ref().is_some_and(|order| !order.model.survives_death)
            {
                gift.standing = Standing::Missing;
            }
        }
    }
}
