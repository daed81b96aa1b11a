//! An item that a unit wears.

use super::view::{view, with_model};
use crate::base::{Id, ItemId, Result, UnitId};
use crate::content::{ItemDefinition, ItemModelView};
use crate::flow::World;
use crate::state::Item;
use fracas_macros::members;

view!(ItemId, ItemView { item: Item }, ItemMut, |world, id| world.state.items.read(id)?);

with_model!(ItemView { item }, ItemMut, ItemModelView, ItemDefinition);

#[members(ITEM_READS)]
impl ItemView<'_> {
    /// Who wears it.
    #[field]
    pub fn unit(&self) -> UnitId {
        UnitId(self.item.unit())
    }
}
