//! The editor's two side panels: the list of timelines, and the form.

use super::document::{Document, timelines};
use super::form::{Form, action_info};
use super::lanes::LANES;
use super::{Editor, Leaving, files};
use crate::fields::part_info;
use egui::Ui;
use fracas_core::{Error, FieldInfo, Result, table};
use fracas_script::Pack;

fn fields_of(record: &str, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &'static FieldInfo> {
    part_info(record).into_iter().flat_map(|info| info.fields()).filter(move |field| is_wanted(field.name()))
}

impl Editor {
    /// Gives the pack as it is after the button that was clicked, if one was.
    fn file_buttons(&self, ui: &mut Ui) -> Option<Result<Pack>> {
        let name = self.name.trim();
        let open = self.document.as_ref().map_or("", |document| &document.id);
        if ui.button("New").clicked() {
            return Some(files::create(&self.pack, name, open, table! { duration: 1 }));
        }
        let document = self.document.as_ref()?;
        if ui.button("Copy").clicked() {
            return Some(files::create(&self.pack, name, open, document.fields.clone()));
        }
        ui.button("Rename").clicked().then(|| match self.has_unsaved_work() {
            true => Err(Error::new("save it before it is renamed")),
            false => files::rename(&self.pack, open, name),
        })
    }

    pub(super) fn list(&mut self, ui: &mut Ui) {
        if self.pack.source().folder().is_some() {
            let label = ui.weak("A new name");
            ui.add(egui::TextEdit::singleline(&mut self.name).desired_width(150.0)).labelled_by(label.id);
            match ui.horizontal(|ui| self.file_buttons(ui)).inner {
                Some(Ok(pack)) => {
                    self.preview.reload(&pack);
                    self.pack = pack;
                    self.leaving = Some(Leaving::To(std::mem::take(&mut self.name).trim().into()));
                }
                Some(Err(error)) => self.error = Some(error),
                None => {}
            }
            ui.separator();
        }
        for id in timelines(&self.pack) {
            let open = self.document.as_ref().filter(|document| document.id == id);
            let mark = if open.is_some_and(Document::is_dirty) { " *" } else { "" };
            if ui.selectable_label(open.is_some(), format!("{id}{mark}")).clicked() && open.is_none() {
                self.leaving = Some(Leaving::To(id));
            }
        }
    }

    pub(super) fn form(&mut self, ui: &mut Ui) {
        let Some(document) = &mut self.document else { return };
        let content = self.pack.content();
        let form = Form(content);
        if document.why_read_only().is_some() {
            ui.disable();
        }
        let Some((index, before)) =
            self.lanes.selected.and_then(|index| Some((index, document.nodes().get(index)?.clone())))
        else {
            ui.heading(&*document.id);
            let mut fields = document.fields.clone();
            form.fields(ui, fields_of("TimelineModel", |name| name != "nodes"), &mut fields);
            if document.why_read_only().is_none() {
                document.fields = fields;
            }
            return;
        };
        let mut node = before.clone();
        ui.heading(node.get("action").as_str().unwrap_or("function"));
        ui.push_id(("node", index), |ui| {
            form.fields(ui, fields_of("NodeModel", |name| ["at", "name"].contains(&name)), &mut node);
            ui.horizontal(|ui| {
                for lane in LANES {
                    if ui.selectable_label(before.get("lane").as_str() == Some(lane), lane).clicked() {
                        node.set("lane", lane);
                    }
                }
            });
            ui.separator();
            if let Some(info) = action_info(&node, content) {
                ui.weak(info.doc());
            }
            form.arguments(ui, &mut node);
            ui.separator();
            self.drafts.show(ui, index, &mut node);
        });
        if node != before {
            document.edit_nodes(|nodes| nodes[index] = node);
        }
    }
}
