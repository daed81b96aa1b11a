//! Items: they add to base stats, and hold buffs and skills while worn.

use crate::buff::BuffModel;
use crate::content::{ByName, Model, Ref, StatModel, Tags, definition, record};
use crate::member::{DATA, ID, Member, REMOVE};
use crate::skill::SkillModel;
use crate::{Id, Kind, Name, Result, Table, World, store::instance};
use serde::{Deserialize, Serialize};

record! {
    /// A piece of equipment.
    pub(crate) struct ItemModel as "ItemModel" {
        /// Equipping it takes off whatever is in the same slot. With no slot, any number may be worn.
        slot: Option<Name>,
        /// What it adds to base stats.
        stats: ByName<Ref<StatModel>, f64>,
        /// Buffs held while it is worn.
        buffs: Vec<Ref<BuffModel>>,
        /// Skills known while it is worn.
        skills: Vec<Ref<SkillModel>>,
        /// Tags that its wearer has.
        tags: Tags,
    }
}

definition!(ItemModel, Item, items, fixed["slot", "buffs", "skills"]);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Item {
    pub(crate) id: Id,
    pub(crate) model: Model<ItemModel>,
    pub(crate) unit: Id,
    pub(crate) data: Table,
    #[serde(skip)]
    gone: bool,
}

instance!(Item);

pub(crate) const ITEM_MEMBERS: &[Member] = &[
    ID,
    Member::read_only("unit", "Unit", "Who wears it.", |world, id| Ok(world.state.items.read(id)?.unit.into())),
    DATA,
    REMOVE,
];

impl World {
    pub(super) fn equip(&mut self, unit: Id, model: Model<ItemModel>) -> Result<Option<Id>> {
        self.together(|world| {
            world.check_room(Kind::Item, model.weight(), 0)?;
            if !world.exists(unit) {
                return Ok(None);
            }
            let worn = world.attached(unit, Kind::Item);
            world.charge(worn.len() * 4);
            let id = world.state.items.insert(|serial, slot| Item {
                id: Id::new(Kind::Item, serial, slot),
                model: model.clone(),
                unit,
                data: Table::new(),
                gone: false,
            });
            world.attach(Some(unit), id);
            for old in worn {
                if model.slot.is_some() && world.state.items.get(old).is_some_and(|old| old.model.slot == model.slot) {
                    world.take_off(old);
                }
            }
            world.refresh_unit(unit);
            model.skills.iter().try_for_each(|skill| {
                world.learn_model(unit, world.content.model(skill).clone(), None, Some(id)).map(drop)
            })?;
            world.grant_buffs(unit, &model.buffs, Some(id)).map(|()| Some(id))
        })
    }

    pub(crate) fn take_off(&mut self, id: Id) {
        let Some(item) = self.state.items.live_mut(id) else { return };
        item.gone = true;
        let unit = item.unit;
        self.state.items.retire(id);
        self.detach(Some(unit), id);
        self.refresh_unit(unit);
        self.disown(id);
        self.forget_gifts(unit, id);
    }
}
