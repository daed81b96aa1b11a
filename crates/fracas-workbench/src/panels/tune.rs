//! Any definition, with a way to each field's source, and with numbers that can be changed while the fight runs.

use super::{Tab, source};
use crate::workspace::Workspace;
use egui::{CollapsingHeader, Ui};
use fracas_core::{Category, Location, Name, Table, Value};
use fracas_script::Pack;

const MOST_ROWS: usize = 200;

pub(super) struct TuneView {
    category: Category,
    id: Name,
}

impl Default for TuneView {
    fn default() -> TuneView {
        TuneView { category: Category::Skill, id: Name::default() }
    }
}

pub(super) fn open(workspace: &mut Workspace, category: Category, id: Name) {
    workspace.panels.tune = TuneView { category, id };
    workspace.panels.open(Tab::Tune);
}

/// Gives the new number once the drag or the typing is over, since each change loads the pack again.
pub(super) fn dial(ui: &mut Ui, name: &str, number: f64) -> Option<f64> {
    let label = ui.label(name);
    let id = ui.scope_id().with(("dial", name));
    let mut draft = ui.data(|data| data.get_temp(id)).unwrap_or(number);
    let is_whole = number.fract() == 0.0 && number.abs() >= 5.0;
    let step = if is_whole { (number.abs() / 200.0).max(0.1) } else { (number.abs() / 200.0).max(0.01) };
    let dial = ui
        .add(
            egui::DragValue::new(&mut draft)
                .speed(step)
                .custom_formatter(|number, _| ((number * 1e4).round() / 1e4).to_string())
                .update_while_editing(false),
        )
        .labelled_by(label.id);
    if dial.dragged() {
        ui.data_mut(|data| data.insert_temp(id, draft));
        return None;
    }
    ui.data_mut(|data| data.remove::<f64>(id));
    (draft != number && draft.is_finite()).then_some(draft)
}

fn word(key: &Value) -> String {
    key.as_str().map_or_else(|| key.to_string(), Into::into)
}

/// As `--set` takes it.
fn written(value: &Value) -> String {
    value.as_table().map_or_else(|| word(value), |list| list.list().iter().map(written).collect::<Vec<_>>().join("|"))
}

fn flags(changes: &[(String, Value)]) -> String {
    let flag = |(path, value): &(String, Value)| {
        let setting = format!("{path}={}", written(value));
        let is_plain = setting.chars().all(|letter| letter.is_alphanumeric() || "._-=/".contains(letter));
        if is_plain { format!("--set {setting}") } else { format!("--set '{}'", setting.replace('\'', "'\\''")) }
    };
    changes.iter().map(flag).collect::<Vec<_>>().join(" ")
}

struct Browser<'a> {
    pack: &'a Pack,
    view: &'a TuneView,
    /// The keys down to the field that is being shown.
    keys: Vec<Value>,
    tuned: Option<(String, Option<Value>)>,
    followed: Option<Location>,
}

impl Browser<'_> {
    fn path(&self) -> String {
        let id = (!self.view.id.is_empty()).then(|| self.view.id.to_string());
        [self.view.category.name().into()]
            .into_iter()
            .chain(id)
            .chain(self.keys.iter().map(word))
            .collect::<Vec<_>>()
            .join(".")
    }

    fn locate(&self) -> Option<Location> {
        self.pack.locate(self.view.category, &self.view.id, &self.keys)
    }

    fn field(&mut self, ui: &mut Ui, name: &str, value: &Value) {
        match value {
            Value::Number(number) => {
                if let Some(number) = dial(ui, name, *number) {
                    self.tuned = Some((self.path(), Some(number.into())));
                }
            }
            Value::Function(_) => drop(ui.label(name)),
            other => drop(ui.add(egui::Label::new(format!("{name}: {:.32}", word(other))))),
        }
        let is_hook = matches!(value, Value::Function(_));
        if is_hook || ui.rect_contains_pointer(ui.max_rect()) {
            let location = self.locate();
            self.followed = source::link(ui, location).or(self.followed.take());
        }
    }

    fn fields(&mut self, ui: &mut Ui, table: &Table) {
        for (key, value) in table.entries().take(MOST_ROWS) {
            let name = word(&key);
            self.keys.push(key);
            match value.as_table().filter(|inner| !inner.is_empty()) {
                Some(inner) => {
                    drop(CollapsingHeader::new(name).default_open(true).show(ui, |ui| self.fields(ui, inner)))
                }
                None => drop(ui.push_id(&name, |ui| ui.horizontal(|ui| self.field(ui, &name, value)))),
            }
            self.keys.pop();
        }
    }
}

/// Gives the path of one that is to be taken back.
fn changes(ui: &mut Ui, changes: &[(String, Value)]) -> Option<String> {
    if changes.is_empty() {
        ui.weak("Drag a number, or click it and type. The files stay as they are.");
        return None;
    }
    if ui.button("Copy as --set").on_hover_text("For fracas run, play and sim").clicked() {
        ui.ctx().copy_text(flags(changes));
    }
    let mut undone = None;
    for change in changes {
        ui.horizontal_wrapped(|ui| {
            if ui.small_button("Reset").clicked() {
                undone = Some(change.0.clone());
            }
            ui.add(
                egui::Label::new(egui::RichText::new(flags(std::slice::from_ref(change))).monospace().size(11.0))
                    .selectable(true),
            );
        });
    }
    undone
}

fn choose(ui: &mut Ui, view: &mut TuneView, pack: &Pack) {
    let content = pack.content();
    let is_offered = |category: &&Category| {
        **category == Category::Game || (!category.is_part_of_game() && !content.ids(**category).is_empty())
    };
    ui.horizontal(|ui| {
        egui::ComboBox::from_id_salt("category").width(90.0).height(400.0).selected_text(view.category.name()).show_ui(
            ui,
            |ui| {
                for category in Category::ALL.iter().filter(is_offered) {
                    ui.selectable_value(&mut view.category, *category, category.name());
                }
            },
        );
        let ids = if view.category == Category::Game { &[][..] } else { content.ids(view.category) };
        if !ids.contains(&view.id) {
            view.id = ids.first().cloned().unwrap_or_default();
        }
        if !ids.is_empty() {
            egui::ComboBox::from_id_salt("definition").width(190.0).height(400.0).selected_text(&*view.id).show_ui(
                ui,
                |ui| {
                    for id in ids {
                        ui.selectable_value(&mut view.id, id.clone(), &**id);
                    }
                },
            );
        }
    });
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    let pack = &workspace.session.pack;
    let view = &mut workspace.panels.tune;
    choose(ui, view, pack);
    let mut browser = Browser { pack, view, keys: Vec::new(), tuned: None, followed: None };
    browser.followed = source::link(ui, browser.locate());
    if let Ok(fields) = pack.content().definition(view.category, &view.id) {
        ui.push_id((view.category, &*view.id), |ui| browser.fields(ui, &fields));
    }
    ui.separator();
    let undone = changes(ui, pack.source().changes()).map(|path| (path, None));
    let Browser { tuned, followed, .. } = browser;
    if let Some((path, value)) = tuned.or(undone) {
        workspace.attempt(|workspace| workspace.tune(&path, value));
    }
    if let Some(location) = followed {
        source::open(workspace, location);
    }
}
