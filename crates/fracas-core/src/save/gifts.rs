//! Gifts in a loaded state. A save from before units kept them has only each buff's owners.

use crate::base::{Id, Kind, Table, Time};
use crate::content::BuffModel;
use crate::flow::World;
use crate::flow::buff::{cause_of_grant, gives_for_good};
use crate::schema::Ref;
use crate::state::{Buff, Gift, Order, Standing};

fn order_for(buff: &Buff) -> Order {
    Order { model: buff.model.clone(), caster: buff.caster, stacks: 1, data: Table::new(), cause: buff.cause.clone() }
}

pub(super) fn relink_gifts(world: &mut World, has_gifts: bool) {
    let state = &world.state;
    let worn = state.items.iter().map(|item| (item.unit, item.id, &item.model.buffs));
    let known = state.skills.iter().map(|skill| (skill.unit, skill.id, &skill.model.passives));
    let listed: Vec<(Id, Id, Ref<BuffModel>)> = (worn.chain(known))
        .flat_map(|(unit, giver, buffs)| buffs.iter().map(move |buff| (unit, giver, buff.clone())))
        .collect();
    if !has_gifts {
        for id in world.state.buffs.ids() {
            infer_gifts(world, id, &listed);
        }
    }
    for (unit, giver, buff) in listed {
        add_listed_gift(world, unit, giver, &buff, has_gifts);
    }

    for id in world.state.buffs.ids() {
        world.state.update_hold(id);
        world.state.reschedule(&world.content, id);
    }
    for unit in world.state.units.ids() {
        world.state.update_lacking(unit);
    }
}

/// Each owner has one stack, and the oldest has the rest.
fn infer_gifts(world: &mut World, id: Id, listed: &[(Id, Id, Ref<BuffModel>)]) -> Option<()> {
    let givers: Vec<Id> = world.state.ownership.owners(id).collect();
    let buff = world.state.buffs.get(id).filter(|_| !givers.is_empty())?.clone();
    let has_own_duration = buff.expires - buff.renewed != buff.model.duration.unwrap_or(Time::NEVER);
    let mut rest = buff.stacks.saturating_sub(givers.len() as u32);
    for giver in givers {
        let is_listed = giver.kind() != Kind::Area
            && listed.iter().any(|(_, other, model)| *other == giver && model.index == buff.model.index());
        let lasts = is_listed || (!has_own_duration && gives_for_good(world, giver, buff.carrier, &buff.model));
        world.state.gifts_beside(id)?.push(Gift {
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
fn add_listed_gift(world: &mut World, unit: Id, giver: Id, model: &Ref<BuffModel>, has_gifts: bool) -> Option<()> {
    let carrier = world.state.units.get(unit)?;
    if carrier.gifts.iter().any(|gift| gift.giver == giver && gift.gives(model.index)) {
        return None;
    }
    let is_loose_copy = |buff: &&Buff| {
        buff.model.index() == model.index
            && buff.caster == Some(unit)
            && (buff.loose > 0 || world.state.ownership.owners(buff.id).next().is_none())
    };
    let standing = match world.state.buffs_on(carrier).find(is_loose_copy) {
        // The pack has been edited to list it.
        _ if has_gifts => Standing::Missing,
        // A copy with no owner used to take the whole buff over.
        Some(buff) => Standing::In(buff.id),
        // It may have used itself up.
        None => Standing::Spent,
    };
    if let Standing::In(id) = standing {
        let buff = world.state.buffs.get_mut(id)?;
        let unclaimed = if buff.loose > 0 { buff.loose } else { buff.stacks };
        buff.loose = unclaimed - 1;
        buff.loose_until = buff.expires - buff.started;
        world.state.ownership.link(giver, id);
    }
    let model = world.content.model(model).clone();
    let cause = cause_of_grant(world, unit, Some(giver));
    let order = Some(Order { model, caster: Some(unit), stacks: 1, data: Table::new(), cause });
    world.state.units.get_quietly(unit)?.gifts.push(Gift { giver, standing, stacks: 1, until: None, order });
    Some(())
}
