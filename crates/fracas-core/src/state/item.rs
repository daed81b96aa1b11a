//! An item that a unit wears.

use crate::base::{Id, Table, instance};
use crate::content::ItemModel;
use crate::schema::Model;

#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) id: Id,
    pub(crate) model: Model<ItemModel>,
    pub(crate) unit: Id,
    pub(crate) data: Table,
    pub(crate) gone: bool,
}

instance!(Item);
