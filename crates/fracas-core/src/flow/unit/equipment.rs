//! Items: they add to base stats, and hold buffs and skills while worn.

use super::resource::refresh_unit;
use crate::base::{Id, Kind, Result};
use crate::content::ItemModel;
use crate::flow::budget::charge;
use crate::flow::buff::{grant_buffs, review_suspensions};
use crate::flow::level::retune;
use crate::flow::memory::check_room;
use crate::flow::ownership::disown;
use crate::flow::skill::learn_model;
use crate::flow::world::{World, exists, together};
use crate::schema::Model;

pub(crate) fn equip(world: &mut World, unit: Id, model: Model<ItemModel>, level: u32) -> Result<Option<Id>> {
    together(world, |world| {
        let model = model.at(&model.values.at_level(level), &world.content)?;
        check_room(world, Kind::Item, model.weight(), 0)?;
        if !exists(world, unit) {
            return Ok(None);
        }
        let worn = world.state.attached_to(unit, Kind::Item);
        charge(world, worn.len() * 4);
        let id = world.state.add_item(unit, model.clone(), level);
        for old in worn {
            if model.slot.is_some() && world.state.items.get(old).is_some_and(|old| old.model.slot == model.slot) {
                take_off(world, old);
            }
        }
        refresh_unit(world, unit);
        model.skills.iter().try_for_each(|skill| {
            learn_model(world, unit, world.content.model(skill).clone(), (level > 1).then_some(level), Some(id))
                .map(drop)
        })?;
        grant_buffs(world, unit, &model.buffs, Some(id)).map(|()| Some(id))
    })
}

pub(crate) fn take_off(world: &mut World, id: Id) {
    let Some(item) = world.state.items.retire(id) else { return };
    let unit = item.unit();

    world.state.detach(Some(unit), id);
    refresh_unit(world, unit);
    disown(world, id);
    world.state.forget_gifts(unit, id);
}

pub(crate) fn swap_item_model(world: &mut World, id: Id, model: Model<ItemModel>) -> Result<()> {
    let item = world.state.items.edit(id)?;
    let tuning = model.values.at_level(item.level);
    let has_other_values = tuning != item.tuning();
    item.model = model.at(&tuning, &world.content)?;
    let unit = item.unit();
    refresh_unit(world, unit);
    if world.state.has_had.suspension {
        review_suspensions(world, unit);
    }
    if has_other_values { retune(world, id, &tuning) } else { Ok(()) }
}
