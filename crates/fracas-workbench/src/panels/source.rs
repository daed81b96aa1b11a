//! From a definition or a hook to its line or its cell.

use crate::workspace::Workspace;
use egui::{Color32, RichText, Ui};
use fracas_core::Location;

pub(super) struct SourceView {
    location: Location,
    /// Empty for a file that is not text, such as a workbook.
    lines: Vec<String>,
    /// As an editor takes it.
    path: String,
    has_scrolled: bool,
}

/// Gives the location if it was clicked.
pub(super) fn link(ui: &mut Ui, location: Option<Location>) -> Option<Location> {
    location.filter(|location| ui.link(RichText::new(location.to_string()).small()).clicked())
}

pub(super) fn open(workspace: &mut Workspace, location: Location) {
    let mut source = workspace.session.pack.source().clone();
    let lines =
        source.read_text(&location.file).unwrap_or_default().lines().map(|line| line.replace('\t', "    ")).collect();
    let on_disk = source.folder().map(|folder| folder.join(&*location.file)).filter(|path| path.exists());
    let file = on_disk.map_or(location.file.to_string(), |path| path.display().to_string());
    let path = format!("{file}:{}", location.line.max(1));
    workspace.panels.source = Some(SourceView { location, lines, path, has_scrolled: false });
}

impl SourceView {
    fn show(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if ui.button("Copy the path").on_hover_text(&self.path).clicked() {
                ui.ctx().copy_text(self.path.clone());
            }
            ui.strong(self.location.to_string());
        });
        let height = ui.text_style_height(&egui::TextStyle::Monospace);
        let mut area = egui::ScrollArea::both().auto_shrink([false, self.lines.is_empty()]);
        if !std::mem::replace(&mut self.has_scrolled, true) {
            area = area.vertical_scroll_offset(
                self.location.line.saturating_sub(5) as f32 * (height + ui.spacing().item_spacing.y),
            );
        }
        area.show_rows(ui, height, self.lines.len(), |ui, rows| {
            for index in rows {
                let line = RichText::new(format!("{:>4}  {:.400}", index + 1, self.lines[index])).monospace();
                let is_it = index + 1 == self.location.line as usize;
                let line = if is_it {
                    line.color(Color32::WHITE).background_color(Color32::from_rgb(70, 62, 30))
                } else {
                    line
                };
                ui.add(egui::Label::new(line).extend().selectable(true));
            }
        });
    }
}

pub(crate) fn source_window(workspace: &mut Workspace, context: &egui::Context) {
    let Some(view) = &mut workspace.panels.source else { return };
    let mut is_open = true;
    let window = egui::Window::new("Source")
        .open(&mut is_open)
        .collapsible(false)
        .default_pos([40.0, 70.0])
        .default_size([720.0, 380.0]);
    window.show(context, |ui| view.show(ui));
    workspace.panels.source.take_if(|_| !is_open);
}
