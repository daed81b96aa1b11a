//! The timeline editor.

mod document;
mod files;
mod form;
mod lanes;
mod preview;
mod shapes;
mod side;
mod typed;
mod types;

use crate::session::Session;
use document::Document;
use egui::{Color32, Key, Modifiers, Ui};
use fracas_core::{Category, Error, Name, Table};
use fracas_script::Pack;
use fracas_script::TimelineFile;
use lanes::{Lanes, duration_of};
use preview::Preview;
use typed::Drafts;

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
    /// The document as it was last checked, and why the pack would not load with that.
    checked: (Table, Option<Error>),
    drafts: Drafts,
    /// For a timeline that is made, copied or renamed.
    name: String,
    copied_node: Option<Table>,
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
            checked: Default::default(),
            drafts: Drafts::default(),
            name: String::new(),
            copied_node: None,
            is_closed: false,
        }
    }

    /// Unsaved work stays. Saving it will then ask about the file.
    pub(crate) fn reload(&mut self, session: &Session) {
        self.pack = session.pack.clone();
        self.preview.reload(&self.pack);
        if let Some(document) =
            self.document.as_mut().filter(|document| !document.is_dirty() && self.drafts.broken().is_none())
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
        self.checked = (document.fields.clone(), document.check(&self.pack).err());
        self.is_refused = self.checked.1.is_some() || self.drafts.broken().is_some();
        let may_save = !self.is_refused && !self.is_in_conflict;
        self.error = may_save.then(|| document.save().err()).flatten();
        may_save && self.error.is_none()
    }

    fn leave(&mut self, context: &egui::Context) {
        match self.leaving.take() {
            Some(Leaving::To(id)) => {
                self.preview.choose_caster(&id);
                self.drafts = Drafts::default();
                self.error = None;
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

    fn has_unsaved_work(&self) -> bool {
        self.document.as_ref().is_some_and(Document::is_dirty) || self.drafts.broken().is_some()
    }

    fn questions(&mut self, context: &egui::Context) {
        let is_dirty = self.has_unsaved_work();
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
                .default_size(350.0)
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

    fn stage(&mut self, ui: &mut Ui) {
        let Some(document) = &mut self.document else {
            self.problems(ui);
            return drop(ui.label("This pack has no timelines. Type a name on the left, and click New."));
        };
        if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused() {
            document.settle();
        }
        let length = duration_of(document) + SECONDS_AFTER;
        if self.is_playing {
            self.lanes.playhead = (self.lanes.playhead + f64::from(ui.input(|input| input.stable_dt))) % length;
        }
        if self.checked.0 != *document.settled() && *document.settled() == document.fields {
            self.checked = (document.fields.clone(), document.check(&self.pack).err());
        }
        self.is_refused &= self.checked.1.is_some() || self.drafts.broken().is_some();
        self.preview.go_to(document, self.lanes.playhead, length);
        egui::Panel::top("preview").show(ui, |ui| {
            ui.horizontal(|ui| self.cast_list(ui));
            self.problems(ui);
        });
        let rect = self.preview.stage.show(ui, &mut self.preview.world, 1.0).rect;
        self.hit_shape(ui, rect);
    }

    fn cast_list(&mut self, ui: &mut Ui) {
        let preview = &mut self.preview;
        for (label, chosen) in [("Caster", &mut preview.caster), ("Dummy", &mut preview.dummy)] {
            ui.label(label);
            egui::ComboBox::from_id_salt(label).selected_text(&**chosen).show_ui(ui, |ui| {
                for unit in self.pack.content().ids(Category::Unit) {
                    ui.selectable_value(chosen, unit.clone(), &**unit);
                }
            });
        }
        ui.add(egui::DragValue::new(&mut preview.distance).range(0.0..=50.0).speed(0.05).suffix(" m apart"));
    }

    fn hit_shape(&mut self, ui: &Ui, rect: egui::Rect) -> Option<()> {
        let document = self.document.as_mut()?;
        let index = self.lanes.selected?;
        let node = document.nodes().get(index)?.clone();
        let (argument, value) =
            shapes::show(ui, rect, &node, &self.preview, self.pack.content(), document.why_read_only().is_none())?;
        let mut args = node.get("args").as_table()?.clone();
        args.set(argument, value);
        document.edit_nodes(|nodes| nodes[index].set("args", args));
        Some(())
    }

    fn buttons(&mut self, ui: &mut Ui) {
        let shortcut = |ui: &Ui, modifiers, key| {
            !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        self.is_playing ^= ui.button(if self.is_playing { "Stop" } else { "Preview" }).clicked();
        ui.monospace(format!("{:.2} s", self.lanes.playhead));
        self.copy_and_paste(ui);
        if let Some(why) = self.document.as_ref().and_then(Document::why_read_only) {
            return drop(ui.colored_label(Color32::YELLOW, why));
        }
        if let Some(node) = form::action_menu(ui, "Add", self.pack.content()) {
            self.add_node(node);
        }
        let has_unsaved_work = self.has_unsaved_work();
        let Some(document) = &mut self.document else { return };
        self.lanes.selected = self.lanes.selected.filter(|index| *index < document.nodes().len());
        if (ui.add_enabled(self.lanes.selected.is_some(), egui::Button::new("Delete")).clicked()
            || shortcut(ui, Modifiers::NONE, Key::Delete))
            && let Some(index) = self.lanes.selected.take()
        {
            document.edit_nodes(|nodes| drop(nodes.remove(index)));
            self.drafts.note_deleted(index);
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
        if ui.add_enabled(has_unsaved_work, egui::Button::new("Save")).clicked()
            || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S))
        {
            self.save(false);
        }
    }

    fn copy_and_paste(&mut self, ui: &mut Ui) {
        let Some(document) = &mut self.document else { return };
        let events = if ui.ctx().text_edit_focused() { Vec::new() } else { ui.input(|input| input.events.clone()) };
        let chosen = self.lanes.selected.and_then(|index| document.nodes().get(index).cloned());
        let copies = ui.add_enabled(chosen.is_some(), egui::Button::new("Copy node")).clicked()
            || events.contains(&egui::Event::Copy);
        if let Some(node) = chosen.filter(|_| copies) {
            match TimelineFile::write_value(&node.clone().into()) {
                Ok(text) => {
                    ui.ctx().copy_text(text);
                    self.copied_node = Some(node);
                }
                Err(error) => self.error = Some(error),
            }
        }
        if document.why_read_only().is_some() {
            return;
        }
        let from_clipboard = events.iter().find_map(|event| match event {
            egui::Event::Paste(text) => {
                TimelineFile::read_value(text).ok()?.as_table().filter(|node| !node.get("action").is_nil()).cloned()
            }
            _ => None,
        });
        let is_clicked = ui.add_enabled(self.copied_node.is_some(), egui::Button::new("Paste node")).clicked();
        if let Some(node) = from_clipboard.or(self.copied_node.clone().filter(|_| is_clicked)) {
            self.add_node(node);
        }
    }

    /// At the playhead.
    fn add_node(&mut self, mut node: Table) {
        let Some(document) = &mut self.document else { return };
        node.set("at", self.lanes.playhead.min(document.fields.get("duration").as_number().unwrap_or(f64::MAX)));
        document.edit_nodes(|nodes| nodes.push(node));
        self.lanes.selected = Some(document.nodes().len() - 1);
    }

    fn problems(&mut self, ui: &mut Ui) {
        if let Some((node, error)) = self.drafts.broken() {
            ui.horizontal_wrapped(|ui| {
                ui.colored_label(
                    Color32::LIGHT_RED,
                    format!("The JSON of node {} does not count yet: {error}", node + 1),
                );
                if ui.button("Go to it").clicked() {
                    self.lanes.selected = Some(node);
                }
                if ui.button("Drop it").clicked() {
                    self.drafts.drop_for(node);
                }
            });
        }
        let refusal = self.is_refused.then(|| "It was not saved. Mend this first.".to_owned());
        let errors =
            self.error.iter().chain(self.checked.1.as_ref().or(self.preview.error.as_ref())).map(ToString::to_string);
        for problem in
            refusal.into_iter().chain(errors).chain(self.preview.world.faults().first().map(ToString::to_string))
        {
            ui.colored_label(Color32::LIGHT_RED, problem);
        }
    }
}
