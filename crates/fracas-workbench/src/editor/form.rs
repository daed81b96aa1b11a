//! Forms made from the engine's own declarations of fields.

use super::types::{Type, first_of, first_value};
use egui::{Color32, Ui};
use fracas_core::{Category, Content, FieldInfo, Name, RecordInfo, Table, Value, table};

const NAME_WIDTH: f32 = 108.0;

pub(super) fn action_info(step: &Table, content: &Content) -> Option<&'static RecordInfo> {
    let action = step
        .get("action")
        .as_str()
        .filter(|action| content.ids(Category::Action).iter().all(|own| &**own != *action))?;
    RecordInfo::ACTIONS.iter().copied().find(|info| info.name() == action)
}

/// A menu of every action. Gives a step of the one that is chosen, with the arguments that it needs.
pub(super) fn action_menu(ui: &mut Ui, label: &str, content: &Content) -> Option<Table> {
    let names =
        RecordInfo::ACTIONS.iter().map(|info| info.name()).chain(content.ids(Category::Action).iter().map(|id| &**id));
    let action = menu(ui, label, names)?;
    let mut step = table! { action: action };
    let fields = action_info(&step, content).into_iter().flat_map(|info| info.fields());
    let needed = fields.filter(|field| field.is_required() || (action, field.name()) == ("move", "distance"));
    step.set("args", needed.map(|field| (field.name(), first_value(field, content))).collect::<Table>());
    Some(step)
}

fn menu<'a>(ui: &mut Ui, label: &str, items: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let list = |ui: &mut Ui| items.filter(|item| ui.button(*item).clicked()).last();
    ui.menu_button(label, |ui| egui::ScrollArea::vertical().max_height(420.0).show(ui, list).inner).inner.flatten()
}

pub(super) struct Form<'a>(pub(super) &'a Content);

impl Form<'_> {
    /// A name and its value: on one line, or for a table with the entries under it. `head` shows the name, and gives its widget.
    fn row(
        &self,
        ui: &mut Ui,
        name: &str,
        kind: &Type,
        value: &mut Value,
        head: impl FnOnce(&mut Ui, &mut Value) -> egui::Id,
    ) {
        ui.push_id(name, |ui| {
            ui.horizontal(|ui| {
                let label = ui.scope(|ui| {
                    ui.set_min_width(NAME_WIDTH);
                    head(ui, value)
                });
                self.plain(ui, kind, value, label.inner);
            });
            if let Value::Table(table) = value {
                ui.indent("entries", |ui| self.entries(ui, kind, table));
            }
        });
    }

    /// One that a button takes away.
    fn loose_row(&self, ui: &mut Ui, name: &str, color: Option<Color32>, kind: &Type, value: &mut Value) {
        self.row(ui, name, kind, value, |ui, value| {
            if ui.small_button("×").on_hover_text("Remove it").clicked() {
                *value = Value::Nil;
            }
            ui.colored_label(color.unwrap_or(ui.visuals().text_color()), name).id
        });
    }

    /// A row for each field. A field is written to the table only while its box is ticked.
    pub(super) fn fields<'a>(&self, ui: &mut Ui, fields: impl Iterator<Item = &'a FieldInfo>, table: &mut Table) {
        for field in fields {
            let mut value = table.get(field.name()).clone();
            self.row(ui, field.name(), &Type::of(&field.type_name(), self.0), &mut value, |ui, value| {
                let mut is_set = !value.is_nil();
                let tick =
                    ui.add_enabled(!(is_set && field.is_required()), egui::Checkbox::new(&mut is_set, field.name()));
                if tick.changed() {
                    *value = if is_set { first_value(field, self.0) } else { Value::Nil };
                }
                if !is_set && !field.default().is_nil() {
                    ui.weak(field.default().to_string());
                }
                tick.on_hover_text(field.doc()).id
            });
            if value != *table.get(field.name()) {
                table.set(field.name(), value);
            }
        }
    }

    /// Its own fields, then those of its model that it overrides, and in red any that are neither.
    fn record(&self, ui: &mut Ui, info: &RecordInfo, table: &mut Table) {
        self.fields(ui, info.fields().iter(), table);
        let is_own = |name: &str| info.fields().iter().any(|field| field.name() == name);
        let inherited =
            || info.overrides().into_iter().flat_map(|model| model.fields()).filter(|field| !is_own(field.name()));
        let given = table.clone();
        self.fields(ui, inherited().filter(|field| !given.get(field.name()).is_nil()), table);
        for (key, value) in given.entries() {
            let name = key.as_str().map_or_else(|| key.to_string(), Into::into);
            if !is_own(&name) && inherited().all(|field| field.name() != name) {
                let mut value = value.clone();
                self.loose_row(ui, &name, Some(Color32::LIGHT_RED), &Type::Any, &mut value);
                table.set(key, value);
            }
        }
        let offered =
            inherited().filter(|field| given.get(field.name()).is_nil() && !field.type_name().starts_with("function"));
        if info.overrides().is_some()
            && let Some(name) = menu(ui, "Override a field", offered.map(FieldInfo::name))
            && let Some(field) = inherited().find(|field| field.name() == name)
        {
            table.set(name, first_value(field, self.0));
        }
    }

    /// The arguments of a node, or of a step within one.
    pub(super) fn arguments(&self, ui: &mut Ui, step: &mut Table) {
        let before = step.get("args").as_table().cloned().unwrap_or_default();
        let mut args = before.clone();
        ui.push_id("args", |ui| match action_info(step, self.0) {
            Some(info) => self.record(ui, info, &mut args),
            // An action of the game's own declares nothing.
            None => self.entries(ui, &Type::Any, &mut args),
        });
        if args != before {
            step.set("args", args);
        }
    }

    /// All but a table's entries.
    fn plain(&self, ui: &mut Ui, kind: &Type, value: &mut Value, label: egui::Id) {
        match (&mut *value, kind) {
            (Value::Text(text), Type::Choice(choices)) => {
                egui::ComboBox::from_id_salt("choice").selected_text(&**text).show_ui(ui, |ui| {
                    for choice in choices {
                        ui.selectable_value(text, choice.clone(), &**choice);
                    }
                });
            }
            (Value::Text(text), _) => {
                let mut typed = text.to_string();
                if ui.text_edit_singleline(&mut typed).labelled_by(label).changed() {
                    *text = typed.into();
                }
            }
            (Value::Bool(is_true), _) => drop(ui.checkbox(is_true, "")),
            (Value::Number(number), _) => {
                let is_whole = matches!(kind, Type::Integer);
                let least = if matches!(kind, Type::Seconds) { 0.0 } else { f64::MIN };
                let drag =
                    egui::DragValue::new(number).speed(if is_whole { 0.1 } else { 0.01 }).range(least..=f64::MAX);
                ui.add(drag.clamp_existing_to_range(false).max_decimals(if is_whole { 0 } else { 4 }))
                    .labelled_by(label);
            }
            (Value::Vector(parts), _) => {
                for (axis, part) in ["x ", "y ", "z "].into_iter().zip(parts).take(self.0.dimensions() as usize) {
                    ui.add(egui::DragValue::new(part).speed(0.02).max_decimals(3).prefix(axis));
                }
            }
            (Value::Function(_), _) => drop(ui.weak("a function")),
            _ => {}
        }
        if let (Type::NumberOr(parts), Value::Number(_)) = (kind, &*value)
            && let Type::Map(keys, _) = &**parts
            && let Some(key) = keys.as_ref().and_then(|keys| menu(ui, "of", keys.iter().map(|key| &**key)))
        {
            *value = [(key, value.clone())].into_iter().collect::<Table>().into();
        }
    }

    fn entries(&self, ui: &mut Ui, kind: &Type, table: &mut Table) {
        match kind {
            Type::Record(info) => self.record(ui, info, table),
            Type::Steps => self.steps(ui, table),
            Type::NumberOr(kind) if table.list().is_empty() => self.entries(ui, kind, table),
            Type::List(item) => self.list(ui, item, table),
            Type::Map(keys, item) => self.map(ui, keys.as_deref(), item, table),
            // Such as a number for each level.
            _ if !table.list().is_empty() && table.keyed().is_empty() => self.list(ui, &Type::Any, table),
            _ => self.map(ui, None, &Type::Any, table),
        }
    }

    fn steps(&self, ui: &mut Ui, list: &mut Table) {
        let mut steps = Vec::new();
        for (index, mut step) in list.list().iter().map(|step| step.as_table().cloned().unwrap_or_default()).enumerate()
        {
            ui.push_id(index, |ui| {
                let head = ui.horizontal(|ui| {
                    let is_removed = ui.small_button("×").on_hover_text("Remove it").clicked();
                    ui.strong(step.get("action").as_str().unwrap_or("a function"));
                    (is_removed, index > 0 && ui.small_button("Up").clicked())
                });
                ui.indent("step", |ui| self.arguments(ui, &mut step));
                match head.inner {
                    (true, _) => {}
                    (_, true) => steps.insert(steps.len().saturating_sub(1), step),
                    _ => steps.push(step),
                }
            });
        }
        steps.extend(action_menu(ui, "Add a step", self.0));
        *list = Table::from_list(steps);
    }

    fn list(&self, ui: &mut Ui, item: &Type, list: &mut Table) {
        let mut items = list.list().to_vec();
        for (index, value) in items.iter_mut().enumerate() {
            self.loose_row(ui, &(index + 1).to_string(), None, item, value);
        }
        items.retain(|item| !item.is_nil());
        match item {
            Type::Choice(choices) => {
                items.extend(menu(ui, "Add one", choices.iter().map(|choice| &**choice)).map(Value::from))
            }
            Type::Any if ui.button("Add one").clicked() => items.push(items.last().cloned().unwrap_or(1.into())),
            Type::Any => {}
            _ => items.extend(ui.button("Add one").clicked().then(|| first_of(item))),
        }
        *list = Table::from_list(items);
    }

    fn map(&self, ui: &mut Ui, keys: Option<&[Name]>, item: &Type, table: &mut Table) {
        for (key, old) in table.clone().entries() {
            let mut value = old.clone();
            self.loose_row(ui, &key.as_str().map_or_else(|| key.to_string(), Into::into), None, item, &mut value);
            if value != *old {
                table.set(key, value);
            }
        }
        if let Some(keys) = keys {
            if let Some(key) = menu(ui, "Add one", keys.iter().map(|key| &**key).filter(|key| table.get(key).is_nil()))
            {
                table.set(key, first_of(item));
            }
            return;
        }
        let id = ui.scope_id().with("new key");
        let mut key: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        ui.horizontal(|ui| {
            ui.add(egui::TextEdit::singleline(&mut key).hint_text("name").desired_width(90.0));
            if key.trim().is_empty() || !table.get(key.trim()).is_nil() {
                ui.disable();
            }
            let kinds = ["number", "string", "boolean", "vector", "table"];
            if let Some(kind) = menu(ui, "Add as", kinds.into_iter()) {
                table.set(std::mem::take(&mut key).trim(), first_of(&Type::of(kind, self.0)));
            }
        });
        ui.data_mut(|data| data.insert_temp(id, key));
    }
}
