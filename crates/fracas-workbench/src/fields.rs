//! Reading tables that the engine has checked, with the defaults that it declares.

use egui::{Color32, Vec2};
use fracas_core::{Category, Name, RecordInfo, Table, Value};

#[derive(Clone)]
pub(crate) struct Fields {
    table: Table,
    info: Option<&'static RecordInfo>,
}

/// A colour as content gives it.
#[derive(Clone, Copy)]
pub(crate) enum Paint {
    Team,
    Fixed(Color32),
}

impl Paint {
    pub(crate) fn for_team(self, team: Option<i32>) -> Color32 {
        if let Paint::Fixed(color) = self { color } else { team_color(team) }
    }
}

pub(crate) fn team_color(team: Option<i32>) -> Color32 {
    const COLORS: [[u8; 3]; 6] =
        [[190, 185, 165], [80, 190, 255], [255, 95, 85], [130, 220, 110], [245, 200, 70], [200, 130, 255]];
    let [red, green, blue] = COLORS[team.unwrap_or(0).rem_euclid(COLORS.len() as i32) as usize];
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn part_info(name: &str) -> Option<&'static RecordInfo> {
    let definitions = Category::ALL.iter().filter_map(|category| fracas_look::fields(*category));
    RecordInfo::PARTS.iter().chain(fracas_look::PARTS).copied().chain(definitions).find(|info| info.name() == name)
}

pub(crate) fn list_of(value: &Value) -> &[Value] {
    value.as_table().map_or(&[], Table::list)
}

impl Fields {
    /// `record` is the name that the reference gives the table.
    pub(crate) fn new(record: &str, table: &Table) -> Fields {
        Fields { table: table.clone(), info: part_info(record) }
    }

    pub(crate) fn each(record: &str, list: &[Value]) -> impl Iterator<Item = Fields> {
        let info = part_info(record);
        list.iter().filter_map(Value::as_table).map(move |table| Fields { table: table.clone(), info })
    }

    pub(crate) fn get(&self, name: &str) -> Value {
        match self.table.get(name) {
            Value::Nil => self
                .info
                .and_then(|info| info.fields().iter().find(|field| field.name() == name))
                .map(|field| field.default())
                .unwrap_or_default(),
            value => value.clone(),
        }
    }

    pub(crate) fn optional(&self, name: &str) -> Option<f32> {
        self.get(name).as_number().map(|number| number as f32)
    }

    pub(crate) fn number(&self, name: &str) -> f32 {
        self.optional(name).unwrap_or(0.0)
    }

    pub(crate) fn is(&self, name: &str) -> bool {
        self.get(name).is_truthy()
    }

    pub(crate) fn text(&self, name: &str) -> Option<Name> {
        if let Value::Text(text) = self.get(name) { Some(text) } else { None }
    }

    pub(crate) fn word(&self, name: &str) -> Name {
        self.text(name).unwrap_or_default()
    }

    pub(crate) fn point(&self, name: &str) -> Option<Vec2> {
        self.table.get(name).as_point().map(Vec2::from)
    }

    pub(crate) fn paint(&self, name: &str) -> Option<Paint> {
        self.table.get(name).as_str().map(|text| Color32::from_hex(text).map_or(Paint::Team, Paint::Fixed))
    }

    pub(crate) fn part(&self, name: &str, record: &str) -> Option<Fields> {
        self.table.get(name).as_table().map(|table| Fields::new(record, table))
    }

    pub(crate) fn list(&self, name: &str) -> &[Value] {
        list_of(self.table.get(name))
    }

    pub(crate) fn named(&self, name: &str) -> impl Iterator<Item = (Name, &Value)> {
        self.table
            .get(name)
            .as_table()
            .map_or(&[][..], Table::keyed)
            .iter()
            .filter_map(|(key, value)| Some((key.as_str()?.into(), value)))
    }
}
