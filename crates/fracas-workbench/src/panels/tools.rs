//! Changing the fight by hand, and its files.

use crate::workspace::{Surround, Workspace};
use egui::{Ui, Vec2};
use fracas_core::{AddBuff, Category, Content, Name, Spawn};
use std::path::PathBuf;

pub(super) struct Tools {
    /// Where the world was last clicked.
    pub(super) point: Option<Vec2>,
    chosen: [usize; 3],
    team: i32,
    path: String,
    /// A file that is there already, and whether a replay was to replace it.
    to_replace: Option<(PathBuf, bool)>,
}

impl Default for Tools {
    fn default() -> Tools {
        Tools { point: None, chosen: [0; 3], team: 2, path: "fight.fracas".into(), to_replace: None }
    }
}

/// A choice of definitions beside a button. Gives the choice when that is clicked.
fn offer(
    ui: &mut Ui,
    content: &Content,
    category: Category,
    chosen: &mut usize,
    button: &str,
    is_enabled: bool,
) -> Option<Name> {
    let ids = content.ids(category);
    *chosen = (*chosen).min(ids.len().checked_sub(1)?);
    let row = ui.horizontal(|ui| {
        egui::ComboBox::from_id_salt(category)
            .width(170.0)
            .show_index(ui, chosen, ids.len(), |index| ids[index].to_string());
        ui.add_enabled(is_enabled, egui::Button::new(button)).clicked()
    });
    row.inner.then(|| ids[*chosen].clone())
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    let content = workspace.session.pack.content().clone();
    let world = workspace.session.world();
    let unit = workspace.chosen_unit().filter(|unit| world.is_alive(*unit));
    let point = workspace.panels.tools.point.unwrap_or(workspace.stage.center() + Vec2::X * 3.0);
    ui.strong(format!("At ({:.1}, {:.1})", point.x, point.y));
    ui.weak("Pause and click the ground to choose the place.");
    ui.add(egui::DragValue::new(&mut workspace.panels.tools.team).range(0..=255).prefix("team "));
    if let Some(model) = offer(ui, &content, Category::Unit, &mut workspace.panels.tools.chosen[0], "Spawn", true) {
        let request = Spawn::new().team(workspace.panels.tools.team).position([point.x, point.y]);
        workspace.edit(|world| world.spawn(&model, request).map(drop));
    }
    ui.separator();
    ui.strong(unit.map_or("No unit is chosen".into(), |unit| format!("On {}", workspace.session.roster().name(unit))));
    if let Some((model, unit)) =
        offer(ui, &content, Category::Buff, &mut workspace.panels.tools.chosen[1], "Add buff", unit.is_some()).zip(unit)
    {
        workspace.edit(|world| world.add_buff(unit, &model, AddBuff::new()));
    }
    if let Some((model, unit)) =
        offer(ui, &content, Category::Skill, &mut workspace.panels.tools.chosen[2], "Learn", unit.is_some()).zip(unit)
    {
        workspace.edit(|world| world.learn(unit, &model, 1).map(drop));
    }
    ui.horizontal(|ui| {
        for (label, hp) in [("Heal", f64::MAX), ("Kill", 0.0)] {
            if let Some(unit) = unit.filter(|_| ui.button(label).clicked()) {
                workspace.edit(|world| world.set_resource(unit, "hp", hp));
            }
        }
    });
    if workspace.surround == Surround::Desktop {
        ui.separator();
        files(workspace, ui);
    }
}

fn files(workspace: &mut Workspace, ui: &mut Ui) {
    let label = ui.strong("File");
    ui.text_edit_singleline(&mut workspace.panels.tools.path).labelled_by(label.id);
    let path = PathBuf::from(workspace.panels.tools.path.trim());
    ui.horizontal(|ui| {
        for (label, as_replay) in [("Save", false), ("Save replay", true)] {
            match ui.button(label).clicked() {
                true if path.exists() => workspace.panels.tools.to_replace = Some((path.clone(), as_replay)),
                true => workspace.attempt(|workspace| workspace.write(&path, as_replay)),
                false => {}
            }
        }
        if ui
            .button("Open")
            .on_hover_text("A save or a replay. Dropping the file on the window does the same")
            .clicked()
        {
            workspace.attempt(|workspace| workspace.open(&path));
        }
    });
    if let Some((path, as_replay)) = workspace.panels.tools.to_replace.take() {
        ui.label(format!("{} is there already.", path.display()));
        match ui.horizontal(|ui| ["Replace it", "Cancel"].map(|label| ui.button(label).clicked())).inner {
            [true, _] => workspace.attempt(|workspace| workspace.write(&path, as_replay)),
            [_, true] => {}
            _ => workspace.panels.tools.to_replace = Some((path, as_replay)),
        }
    }
}
