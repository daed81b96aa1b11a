//! Forms made from the engine's own declarations of fields.

use egui::{Color32, Ui};
use fracas_core::{Category, Content, FieldInfo, Table, Value};
use fracas_script::TimelineFile;

/// The words or ids that a field of this type may be, if it is such a type.
fn choices(type_name: &str, content: &Content) -> Option<Vec<String>> {
    let category = Category::ALL.iter().find(|category| type_name.strip_suffix(" id") == Some(category.name()));
    let words =
        || type_name.split(" | ").map(|word| Some(word.strip_prefix('"')?.strip_suffix('"')?.to_owned())).collect();
    category.map(|category| content.ids(*category).iter().map(ToString::to_string).collect()).or_else(words)
}

/// A value of the right type, for a field that has just been turned on.
pub(crate) fn first_value(field: &FieldInfo, content: &Content) -> Value {
    let type_name = field.type_name();
    let type_name = type_name.trim_end_matches('?');
    match (field.default(), type_name, choices(type_name, content)) {
        (Value::Nil, _, Some(choices)) => choices.into_iter().next().unwrap_or_default().into(),
        (Value::Nil, "boolean", _) => true.into(),
        (Value::Nil, "string", _) => field.name().into(),
        (Value::Nil, "seconds", _) => 0.1.into(),
        (Value::Nil, "vector", _) => [1.0, 0.0].into(),
        (Value::Nil, name, _) if ["number", "metres", "integer"].iter().any(|number| name.starts_with(number)) => {
            1.into()
        }
        (Value::Nil, ..) => Table::new().into(),
        (default, ..) => default,
    }
}

/// A row for each field. A field is written to the table only while its box is ticked.
pub(crate) fn show<'a>(ui: &mut Ui, fields: impl Iterator<Item = &'a FieldInfo>, table: &mut Table, content: &Content) {
    let fields: Vec<&FieldInfo> = fields.collect();
    egui::Grid::new(ui.scope_id().with("form")).num_columns(2).show(ui, |ui| {
        for field in fields {
            let mut value = table.get(field.name()).clone();
            let mut is_set = !value.is_nil();
            if ui
                .add_enabled(!(is_set && field.is_required()), egui::Checkbox::new(&mut is_set, field.name()))
                .on_hover_text(field.doc())
                .changed()
            {
                value = if is_set { first_value(field, content) } else { Value::Nil };
            }
            ui.push_id(field.name(), |ui| edit(ui, field, &mut value, content));
            if value != *table.get(field.name()) {
                table.set(field.name(), value);
            }
            ui.end_row();
        }
    });
}

fn edit(ui: &mut Ui, field: &FieldInfo, value: &mut Value, content: &Content) {
    let type_name = field.type_name();
    match (&mut *value, choices(type_name.trim_end_matches('?'), content)) {
        (Value::Nil, _) => drop(
            ui.weak(
                Some(field.default())
                    .filter(|default| !default.is_nil())
                    .map(|default| default.to_string())
                    .unwrap_or_default(),
            ),
        ),
        (Value::Text(text), Some(choices)) => {
            let combo = egui::ComboBox::from_id_salt("choice").selected_text(&**text);
            combo.show_ui(ui, |ui| {
                choices.into_iter().for_each(|choice| drop(ui.selectable_value(text, choice.as_str().into(), &choice)))
            });
        }
        (Value::Bool(is_true), _) if type_name == "boolean" => drop(ui.checkbox(is_true, "")),
        (Value::Number(number), _) => {
            let is_whole = type_name.starts_with("integer");
            let least = if type_name.starts_with("number") { f64::MIN } else { 0.0 };
            let drag = egui::DragValue::new(number)
                .speed(if is_whole { 0.1 } else { 0.01 })
                .range(least..=f64::MAX)
                .clamp_existing_to_range(false);
            ui.add(drag.max_decimals(if is_whole { 0 } else { 4 }));
        }
        (Value::Text(text), None) => {
            let mut typed = text.to_string();
            if ui.text_edit_singleline(&mut typed).changed() {
                *text = typed.into();
            }
        }
        _ => notation(ui, value),
    }
}

/// Anything else is typed as the file holds it. What does not parse yet is kept aside while it is being typed.
pub(crate) fn notation(ui: &mut Ui, value: &mut Value) {
    let Ok(written) = TimelineFile::write_value(value) else { return drop(ui.weak("a function")) };
    let id = ui.scope_id().with("notation");
    let draft: Option<String> = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut typed = draft.unwrap_or(written);
    let color = TimelineFile::read_value(&typed).is_err().then_some(Color32::LIGHT_RED);
    if ui
        .add(egui::TextEdit::multiline(&mut typed).id(id).code_editor().desired_rows(1).text_color_opt(color))
        .changed()
    {
        *value = TimelineFile::read_value(&typed).unwrap_or(value.clone());
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
}
