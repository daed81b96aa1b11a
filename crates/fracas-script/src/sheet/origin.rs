//! Which cell each of a row's values came from, for errors that are found after it was read.

use fracas_core::{Category, Error, Location, Table, Value};

pub(crate) struct CellOrigin {
    /// The name of its column, without any heading above that.
    pub(super) column: String,
    pub(super) value: Value,
    pub(super) location: Location,
    /// What its ids must be the ids of.
    pub(super) category: Option<Category>,
}

impl CellOrigin {
    pub(super) fn items(&self) -> &[Value] {
        self.value.as_table().map_or(std::slice::from_ref(&self.value), Table::list)
    }

    fn holds(&self, value: &Value) -> bool {
        self.value == *value || self.items().contains(value)
    }
}

pub(crate) struct RowOrigin {
    pub(crate) location: Location,
    pub(super) cells: Vec<CellOrigin>,
    pub(super) is_only_record: bool,
}

/// How likely it is that a definition was made from a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kinship {
    /// A sheet of one record holds settings, which any definition may have in reach.
    Settings,
    AtHand,
    HasItsId,
}

impl RowOrigin {
    pub(crate) fn kinship(&self, id: &str) -> Kinship {
        if self.cells.iter().filter_map(|cell| cell.value.as_str()).any(|text| id.contains(text)) {
            Kinship::HasItsId
        } else if self.is_only_record {
            Kinship::Settings
        } else {
            Kinship::AtHand
        }
    }

    /// The cell that holds a definition's id, or else the row.
    pub(crate) fn home_of(&self, id: &str) -> Location {
        let holders = self.cells.iter().filter(|cell| cell.value.as_str() == Some(id));
        holders
            .min_by_key(|cell| !cell.column.eq_ignore_ascii_case("id"))
            .map_or(&self.location, |cell| &cell.location)
            .clone()
    }

    /// The cell that the field which an error is about was made from. A script may do anything to a value on its way, so
    /// this is known only where one cell has that value, or that field's name.
    pub(crate) fn blame(&self, id: &str, fields: &Table, error: &Error) -> Option<Location> {
        let mut value = &Value::from(fields.clone());
        for key in error.path() {
            value = value.as_table().and_then(|table| table.find(key)).map_or(&Value::Nil, |(_, inner)| inner);
        }
        let is_named = |cell: &&CellOrigin| {
            error.path().iter().filter_map(Value::as_str).any(|key| key.eq_ignore_ascii_case(&cell.column))
        };
        let holders: Vec<&CellOrigin> = self.cells.iter().filter(|cell| cell.holds(value)).collect();
        let cell = match holders[..] {
            [only] => Some(only),
            [] => self.cells.iter().find(is_named),
            _ => holders.into_iter().find(is_named),
        };
        cell.map(|cell| &cell.location).or((self.kinship(id) > Kinship::Settings).then_some(&self.location)).cloned()
    }
}
