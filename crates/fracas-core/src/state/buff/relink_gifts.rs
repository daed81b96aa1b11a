//! Gifts in a loaded state. A state of 0.1.0 has only each buff's owners, from which they are worked out.

use super::Buff;
use super::gift::{Gift, Order, Standing};
use crate::base::{Cause, Id, Kind, Table, Time};
use crate::content::{BuffModel, Definitions};
use crate::schema::Ref;
use crate::state::State;

fn order_for(buff: &Buff) -> Order {
    Order { model: buff.model.clone(), caster: buff.caster, stacks: 1, data: Table::new(), cause: buff.cause.clone() }
}

impl State {
    pub(in crate::state) fn relink_gifts(&mut self, content: &Definitions, has_gifts: bool) {
        let worn = self.items.iter().map(|item| (item.unit, item.id, &item.model.buffs));
        let known = self.skills.iter().map(|skill| (skill.unit, skill.id, &skill.model.passives));
        let listed: Vec<(Id, Id, Ref<BuffModel>)> = (worn.chain(known))
            .flat_map(|(unit, giver, buffs)| buffs.iter().map(move |buff| (unit, giver, buff.clone())))
            .collect();
        if !has_gifts {
            for id in self.buffs.ids() {
                self.infer_gifts(id, &listed);
            }
        }
        for (unit, giver, buff) in listed {
            self.add_listed_gift(content, unit, giver, &buff, has_gifts);
        }

        for id in self.buffs.ids() {
            self.update_hold(id);
            self.reschedule(content, id);
        }
        for unit in self.units.ids() {
            self.update_lacking(unit);
        }
    }

    /// Each owner has one stack, and the oldest has the rest.
    fn infer_gifts(&mut self, id: Id, listed: &[(Id, Id, Ref<BuffModel>)]) -> Option<()> {
        let givers: Vec<Id> = self.ownership.owners(id).collect();
        let buff = self.buffs.get(id).filter(|_| !givers.is_empty())?.clone();
        let has_own_duration = buff.expires - buff.renewed != buff.model.duration.unwrap_or(Time::NEVER);
        let mut rest = buff.stacks.saturating_sub(givers.len() as u32);
        for giver in givers {
            let is_listed = giver.kind() != Kind::Area
                && listed.iter().any(|(_, other, model)| *other == giver && model.index == buff.model.index());
            let lasts = is_listed || (!has_own_duration && self.gives_for_good(giver, buff.carrier, &buff.model));
            self.gifts_beside(id)?.push(Gift {
                giver,
                standing: Standing::In(id),
                stacks: 1 + std::mem::take(&mut rest),
                until: (!lasts && buff.expires != Time::NEVER).then(|| buff.expires - buff.started),
                order: lasts.then(|| order_for(&buff)),
            });
        }
        Some(())
    }

    /// For a buff that an item or a skill lists, unless the unit has a record of it.
    fn add_listed_gift(
        &mut self,
        content: &Definitions,
        unit: Id,
        giver: Id,
        model: &Ref<BuffModel>,
        has_gifts: bool,
    ) -> Option<()> {
        let carrier = self.units.get(unit)?;
        if carrier.gifts.iter().any(|gift| gift.giver == giver && gift.gives(model.index)) {
            return None;
        }
        let carrier_cause = carrier.cause.clone();
        let is_loose_copy = |buff: &&Buff| {
            buff.model.index() == model.index
                && buff.caster == Some(unit)
                && (buff.loose > 0 || self.ownership.owners(buff.id).next().is_none())
        };
        let standing = match self.buffs_on(carrier).find(is_loose_copy) {
            // The pack has been edited to list it.
            _ if has_gifts => Standing::Missing,
            // A copy with no owner used to take the whole buff over.
            Some(buff) => Standing::In(buff.id),
            // It may have used itself up.
            None => Standing::Spent,
        };
        if let Standing::In(id) = standing {
            let buff = self.buffs.get_mut(id)?;
            let unclaimed = if buff.loose > 0 { buff.loose } else { buff.stacks };
            buff.loose = unclaimed - 1;
            buff.loose_until = buff.expires - buff.started;
            self.ownership.link(giver, id);
        }
        let model = content.model(model).clone();
        let cause = self.skills.get(giver).map_or(carrier_cause, |skill| {
            Cause::default().put_down_to(Some(skill.model.id().clone())).tuned(&skill.tuning())
        });
        let order = Some(Order { model, caster: Some(unit), stacks: 1, data: Table::new(), cause });
        self.units.get_quietly(unit)?.gifts.push(Gift { giver, standing, stacks: 1, until: None, order });
        Some(())
    }
}
