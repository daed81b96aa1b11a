//! An item that a unit wears.

use super::State;
use crate::base::{Id, Kind, Table, Tuning, instance};
use crate::content::ItemModel;
use crate::schema::Model;

#[derive(Clone)]
pub(crate) struct Item {
    pub(super) id: Id,
    pub(crate) model: Model<ItemModel>,
    pub(super) unit: Id,
    pub(crate) level: u32,
    pub(crate) data: Table,
    pub(super) gone: bool,
}

instance!(Item);

impl State {
    pub(crate) fn add_item(&mut self, unit: Id, model: Model<ItemModel>, level: u32) -> Id {
        let id = self.items.insert(|serial, slot| Item {
            id: Id::new(Kind::Item, serial, slot),
            model,
            unit,
            level,
            data: Table::new(),
            gone: false,
        });
        self.attach(Some(unit), id);
        id
    }
}

impl Item {
    #[inline]
    pub(crate) fn unit(&self) -> Id {
        self.unit
    }

    pub(crate) fn tuning(&self) -> Tuning {
        self.model.values.at_level(self.level)
    }
}
