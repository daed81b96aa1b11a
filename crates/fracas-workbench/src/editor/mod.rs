//! The timeline editor.

mod document;
mod form;
mod lanes;
mod preview;

use crate::fields::part_info;
use crate::session::Session;
use document::Document;
use egui::{Color32, Key, Modifiers, Ui};
use fracas_core::{Category, Error, Name, RecordInfo, Table, Value, table};
use fracas_script::Pack;
use lanes::{LANES, Lanes, action_info, duration_of};
use preview::Preview;

/// The preview goes on for this long after the end, since bullets and areas do.
const SECONDS_AFTER: f64 = 1.0;

/// What would lose unsaved work, and so waits for an answer.
#[derive(Clone)]
enum Leaving {
    To(Name),
    Editor,
    Window,
}

pub(crate) struct Editor {
    pack: Pack,
    pub(crate) document: Option<Document>,
    pub(crate) preview: Preview,
    lanes: Lanes,
    is_playing: bool,
    leaving: Option<Leaving>,
    is_in_conflict: bool,
    /// A save was refused for a mistake that is still there.
    is_refused: bool,
    error: Option<Error>,
    pub(crate) is_closed: bool,
}

impl Editor {
    pub(crate) fn new(session: &Session) -> Editor {
        let pack = session.pack.clone();
        let document = document::timelines(&pack).first().and_then(|id| Document::open(&pack, id).ok());
        let mut preview = Preview::new(session);
        for document in document.iter() {
            preview.choose_caster(&document.id);
        }
        Editor {
            pack,
            document,
            preview,
            lanes: Lanes::new(),
            is_playing: false,
            leaving: None,
            is_in_conflict: false,
            is_refused: false,
            error: None,
            is_closed: false,
        }
    }

    /// Unsaved work stays. Saving it will then ask about the file.
    pub(crate) fn reload(&mut self, session: &Session) {
        self.pack = session.pack.clone();
        self.preview.reload(session);
        if let Some(document) = self.document.as_mut().filter(|document| !document.is_dirty())
            && let Ok(newer) = Document::open(&self.pack, &document.id)
            && (document.is_behind(&newer) || document.has_changed_on_disk())
        {
            *document = newer;
            self.lanes.selected = None;
        }
    }

    pub(crate) fn ask_to_close(&mut self) {
        self.leaving = Some(Leaving::Editor);
    }

    /// Whether the file now holds the document.
    fn save(&mut self, overwrites: bool) -> bool {
        let Some(document) = &mut self.document else { return true };
        self.is_in_conflict = !overwrites && document.has_changed_on_disk();
        self.is_refused = self.preview.error.as_ref().is_some_and(|error| !error.path().is_empty());
        let may_save = !self.is_refused && !self.is_in_conflict;
        self.error = may_save.then(|| document.save().err()).flatten();
        may_save && self.error.is_none()
    }

    fn leave(&mut self, context: &egui::Context) {
        match self.leaving.take() {
            Some(Leaving::To(id)) => {
                self.preview.choose_caster(&id);
                (self.document, self.lanes) =
                    (Document::open(&self.pack, &id).map_err(|error| self.error = Some(error)).ok(), Lanes::new())
            }
            Some(Leaving::Editor) => self.is_closed = true,
            Some(Leaving::Window) => {
                self.is_closed = true;
                context.send_viewport_cmd(egui::ViewportCommand::Close);
            }
            None => {}
        }
    }

    fn questions(&mut self, context: &egui::Context) {
        let is_dirty = self.document.as_ref().is_some_and(Document::is_dirty);
        if is_dirty && context.input(|input| input.viewport().close_requested()) {
            context.send_viewport_cmd(egui::ViewportCommand::CancelClose);
            self.leaving = Some(Leaving::Window);
        }
        let ask = |question: &str, answers: [&str; 3]| {
            let modal = egui::Modal::new(egui::Id::unique("question")).show(context, |ui| {
                ui.label(question);
                ui.horizontal(|ui| answers.map(|answer| ui.button(answer).clicked())).inner
            });
            modal.inner.iter().position(|is_clicked| *is_clicked)
        };
        if self.is_in_conflict {
            match ask(
                "The file has changed on disk since it was opened.",
                ["Overwrite it", "Drop my changes", "Cancel"],
            ) {
                Some(0) => drop(self.save(true)),
                Some(1) => {
                    self.is_in_conflict = false;
                    self.document =
                        self.document.take().and_then(|document| Document::open(&self.pack, &document.id).ok());
                }
                Some(_) => {
                    self.is_in_conflict = false;
                    self.leaving = None;
                }
                None => {}
            }
        } else if self.leaving.is_some() {
            match if is_dirty {
                ask("This timeline has changes that are not saved.", ["Save them", "Drop them", "Cancel"])
            } else {
                Some(1)
            } {
                Some(0) if !self.save(false) && !self.is_in_conflict => self.leaving = None,
                Some(1) => self.leave(context),
                Some(2) => self.leaving = None,
                _ => {}
            }
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        egui::Panel::left("timelines")
            .default_size(170.0)
            .show(ui, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.list(ui)));
        if self.document.is_some() {
            egui::Panel::right("form")
                .default_size(320.0)
                .show(ui, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.form(ui)));
            egui::Panel::bottom("lanes").resizable(true).default_size(330.0).min_size(200.0).show(ui, |ui| {
                ui.add_space(4.0);
                ui.horizontal(|ui| self.buttons(ui));
                let rate = self.pack.content().tick_rate();
                for document in self.document.iter_mut() {
                    self.lanes.show(ui, document, &self.preview.hits, rate);
                }
            });
        }
        egui::CentralPanel::no_frame().show(ui, |ui| self.stage(ui));
        self.questions(ui.ctx());
    }

    fn list(&mut self, ui: &mut Ui) {
        for id in document::timelines(&self.pack) {
            let open = self.document.as_ref().filter(|document| document.id == id);
            if ui
                .selectable_label(
                    open.is_some(),
                    format!("{id}{}", if open.is_some_and(Document::is_dirty) { " *" } else { "" }),
                )
                .clicked()
                && open.is_none()
            {
                self.leaving = Some(Leaving::To(id));
            }
        }
    }

    fn stage(&mut self, ui: &mut Ui) {
        let Some(document) = &mut self.document else {
            return drop(
                ui.label("This pack has no timelines. Add a file NAME.timeline.json that holds { \"format\": 1 }."),
            );
        };
        if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused() {
            document.settle();
        }
        let length = duration_of(document) + SECONDS_AFTER;
        if self.is_playing {
            self.lanes.playhead = (self.lanes.playhead + f64::from(ui.input(|input| input.stable_dt))) % length;
        }
        if self.preview.error.is_none() {
            self.is_refused = false;
        }
        self.preview.go_to(document, self.lanes.playhead, length);
        let preview = &mut self.preview;
        let units = self.pack.content().ids(Category::Unit);
        egui::Panel::top("preview").show(ui, |ui| {
            ui.horizontal(|ui| {
                for (label, chosen) in [("Caster", &mut preview.caster), ("Dummy", &mut preview.dummy)] {
                    ui.label(label);
                    egui::ComboBox::from_id_salt(label).selected_text(&**chosen).show_ui(ui, |ui| {
                        units.iter().for_each(|unit| drop(ui.selectable_value(chosen, unit.clone(), &**unit)))
                    });
                }
                ui.add(egui::DragValue::new(&mut preview.distance).range(0.0..=50.0).speed(0.05).suffix(" m apart"));
            });
            let refusal = self.is_refused.then(|| Error::new("it was not saved, since the pack would no longer load"));
            let problems = refusal
                .iter()
                .chain(&self.error)
                .chain(&preview.error)
                .map(ToString::to_string)
                .chain(preview.world.faults().first().map(ToString::to_string));
            for problem in problems {
                drop(ui.colored_label(Color32::LIGHT_RED, problem));
            }
        });
        preview.stage.show(ui, &mut preview.world, 1.0);
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let Some(document) = &mut self.document else { return };
        let shortcut = |ui: &Ui, modifiers, key| {
            !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        self.is_playing ^= ui.button(if self.is_playing { "Stop" } else { "Preview" }).clicked();
        ui.monospace(format!("{:.2} s", self.lanes.playhead));
        if let Some(why) = document.why_read_only() {
            return drop(ui.colored_label(Color32::YELLOW, why));
        }
        ui.menu_button("Add", |ui| {
            let content = self.pack.content();
            let names = RecordInfo::ACTIONS
                .iter()
                .map(|info| info.name())
                .chain(content.ids(Category::Action).iter().map(|id| &**id));
            if let Some(action) = names.filter(|name| ui.button(*name).clicked()).last() {
                let mut node = table! { at: self.lanes.playhead.min(duration_of(document)), action: action };
                let needed = action_info(&node)
                    .into_iter()
                    .flat_map(|info| info.fields())
                    .filter(|field| field.is_required() || (action, field.name()) == ("move", "distance"));
                node.set(
                    "args",
                    needed.map(|field| (field.name(), form::first_value(field, content))).collect::<Table>(),
                );
                document.edit_nodes(|nodes| nodes.push(node));
                self.lanes.selected = Some(document.nodes().len() - 1);
            }
        });
        self.lanes.selected = self.lanes.selected.filter(|index| *index < document.nodes().len());
        if (ui.add_enabled(self.lanes.selected.is_some(), egui::Button::new("Delete")).clicked()
            || shortcut(ui, Modifiers::NONE, Key::Delete))
            && let Some(index) = self.lanes.selected.take()
        {
            document.edit_nodes(|nodes| drop(nodes.remove(index)));
        }
        // Asked first, since the shortcut for undo would also take it.
        if shortcut(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) {
            document.undo(true);
        }
        for (is_redo, label, key) in [(false, "Undo", Key::Z), (true, "Redo", Key::Y)] {
            if ui.add_enabled(document.can_undo()[usize::from(is_redo)], egui::Button::new(label)).clicked()
                || shortcut(ui, Modifiers::COMMAND, key)
            {
                document.undo(is_redo);
            }
        }
        if ui.add_enabled(document.is_dirty(), egui::Button::new("Save")).clicked()
            || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S))
        {
            self.save(false);
        }
        ui.weak("The wheel zooms the ruler.");
    }

    fn form(&mut self, ui: &mut Ui) {
        let (Some(document), content) = (&mut self.document, self.pack.content()) else { return };
        let fields_of = |record: &str, wanted: &'static [&str]| {
            part_info(record).into_iter().flat_map(|info| info.fields()).filter(|field| wanted.contains(&field.name()))
        };
        if document.why_read_only().is_some() {
            ui.disable();
        }
        let Some((index, before)) =
            self.lanes.selected.and_then(|index| Some((index, document.nodes().get(index)?.clone())))
        else {
            ui.heading(&*document.id);
            let wanted = &[
                "duration",
                "hold",
                "forbids",
                "immune",
                "busy",
                "interruptible",
                "survives_death",
                "speed_stat",
                "data",
            ];
            return form::show(ui, fields_of("TimelineModel", wanted), &mut document.fields, content);
        };
        let mut node = before.clone();
        ui.heading(node.get("action").as_str().unwrap_or("function"));
        ui.push_id(("node", index), |ui| {
            form::show(ui, fields_of("NodeModel", &["at", "name"]), &mut node, content);
            ui.horizontal(|ui| {
                LANES
                    .into_iter()
                    .filter(|lane| ui.selectable_label(before.get("lane").as_str() == Some(lane), *lane).clicked())
                    .for_each(|lane| node.set("lane", lane))
            });
            ui.separator();
            let mut args = node.get("args").as_table().cloned().unwrap_or_default();
            let declared = action_info(&node).filter(|info| content.definition(Category::Action, info.name()).is_err());
            if let Some(info) = declared {
                ui.weak(info.doc());
                ui.push_id("args", |ui| form::show(ui, info.fields().iter(), &mut args, content));
            }
            // An action of the game's own declares nothing, and a built-in one may override its model.
            let is_declared = |key: &Value| {
                declared.is_some_and(|info| info.fields().iter().any(|field| key.as_str() == Some(field.name())))
            };
            let (own, other): (Vec<_>, Vec<_>) =
                args.entries().map(|(key, value)| (key, value.clone())).partition(|(key, _)| is_declared(key));
            let mut other = Table::from(other).into();
            ui.label(if declared.is_some() { "Other arguments" } else { "Arguments" });
            form::notation(ui, &mut other);
            let args: Table = other
                .as_table()
                .into_iter()
                .flat_map(|other| other.entries())
                .map(|(key, value)| (key, value.clone()))
                .chain(own)
                .collect();
            if args != before.get("args").as_table().cloned().unwrap_or_default() {
                node.set("args", args);
            }
        });
        if node != before {
            document.edit_nodes(|nodes| nodes[index] = node);
        }
    }
}
