//! What is authored for equipment.

use super::buff::BuffModel;
use super::definition::definition;
use super::game::BaseStats;
use super::skill::SkillModel;
use crate::base::Name;
use crate::schema::{Count, Ref, Tags, Values, record};

record! {
    /// A piece of equipment.
    pub(crate) struct ItemModel as "ItemModel" {
        /// Equipping it takes off whatever is in the same slot. With no slot, any number may be worn.
        slot: Option<Name>,
        /// What it adds to base stats.
        stats: BaseStats,
        /// Buffs held while it is worn.
        buffs: Vec<Ref<BuffModel>>,
        /// Skills known while it is worn.
        skills: Vec<Ref<SkillModel>>,
        /// Tags that its wearer has.
        tags: Tags,
        /// Its tooltip, as a skill's.
        description: Option<Name>,
        /// Numbers by name, for itself and its buffs, as a skill's.
        values: Values,
    }
    builder ItemDefinition;
    view ItemModelView;
}

definition!(ItemModel, Item, items, fixed["slot", "buffs", "skills"]);

record! {
    /// How an item is put on. It may also override any field of the model.
    pub(crate) struct EquipFields as "Equip" {
        /// Its level, which its buffs and skills have too.
        level: Count = 1,
    }
    overrides ItemModel;
    builder Equip;
}
