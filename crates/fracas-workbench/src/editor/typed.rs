//! Arguments typed as JSON, for what no field can say.

use egui::{Color32, Ui};
use fracas_core::{Error, Result, Table, Value};
use fracas_script::TimelineFile;
use std::collections::BTreeMap;

/// What has been typed for each node, while it has the keyboard or does not parse.
#[derive(Default)]
pub(super) struct Drafts(BTreeMap<usize, String>);

fn parse(text: &str) -> Result<Table> {
    match TimelineFile::read_value(text)? {
        Value::Table(args) if args.list().is_empty() => Ok(args),
        _ => Err(Error::new("it must be an object, such as {\"radius\": 2}")),
    }
}

impl Drafts {
    /// The first that does not parse, and why.
    pub(super) fn broken(&self) -> Option<(usize, Error)> {
        self.0.iter().find_map(|(node, text)| Some((*node, parse(text).err()?)))
    }

    pub(super) fn drop_for(&mut self, node: usize) {
        self.0.remove(&node);
    }

    pub(super) fn note_deleted(&mut self, node: usize) {
        self.drop_for(node);
        self.0 = std::mem::take(&mut self.0)
            .into_iter()
            .map(|(other, text)| (other - usize::from(other > node), text))
            .collect();
    }

    pub(super) fn show(&mut self, ui: &mut Ui, index: usize, node: &mut Table) {
        let args = node.get("args").as_table().filter(|args| !args.is_empty());
        let Ok(written) = args.map_or(Ok("{}".into()), |args| TimelineFile::write_value(&args.clone().into())) else {
            return;
        };
        let id = ui.scope_id().with("json");
        let has_keyboard = ui.memory(|memory| memory.has_focus(id));
        let mut typed = self.0.remove(&index).filter(|draft| has_keyboard || parse(draft).is_err()).unwrap_or(written);
        let label = ui.weak("The arguments as JSON");
        let color = parse(&typed).is_err().then_some(Color32::LIGHT_RED);
        let field = egui::TextEdit::multiline(&mut typed).id(id).code_editor().desired_rows(2).text_color_opt(color);
        if ui.add(field).labelled_by(label.id).changed()
            && let Ok(args) = parse(&typed)
        {
            node.set("args", args);
        }
        self.0.insert(index, typed);
    }
}
