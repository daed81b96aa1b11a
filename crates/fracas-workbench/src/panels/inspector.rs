//! Everything about one unit, and where each number comes from.

use super::short;
use crate::fields::{list_of, team_color};
use crate::session::PLAYER;
use crate::stage::Looks;
use crate::workspace::Workspace;
use egui::{CollapsingHeader, ProgressBar, RichText, Ui};
use fracas_core::{Category, Id, Table, Value, World};

const MOST_ROWS: usize = 200;

struct Inspector<'a> {
    world: &'a mut World,
    looks: &'a Looks,
    unit: Id,
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    let world = workspace.session.fight.world_mut();
    let unit = workspace.stage.selected.filter(|unit| world.exists(*unit)).or(world.unit_of(PLAYER));
    ui.horizontal(|ui| {
        egui::ComboBox::from_id_salt("unit")
            .selected_text(unit.map_or("Choose a unit".into(), |unit| unit.to_string()))
            .show_ui(ui, |ui| {
                for other in world.units().take(MOST_ROWS) {
                    drop(ui.selectable_value(
                        &mut workspace.stage.selected,
                        Some(other),
                        format!("{other} {}", world.model_id(other).unwrap_or_default()),
                    ))
                }
            });
        ui.weak("or pause and click one");
    });
    if let Some(unit) = unit {
        Inspector { world, looks: &workspace.stage.looks, unit: unit.into() }.show(ui);
    }
    let data = world.data(Id::WORLD).unwrap_or_default();
    CollapsingHeader::new("World data").show(ui, |ui| table(ui, world, &data));
}

fn section(ui: &mut Ui, title: &str, is_empty: bool, body: impl FnOnce(&mut Ui)) {
    if !is_empty {
        CollapsingHeader::new(RichText::new(title).strong()).default_open(true).show(ui, body);
    }
}

fn shown(world: &World, value: &Value) -> String {
    match value {
        Value::Number(number) => short(*number),
        Value::Text(text) => text.to_string(),
        Value::Vector([x, y, z]) if *z != 0.0 => {
            format!("({})", [x, y, z].map(|part| short((*part).into())).join(", "))
        }
        Value::Vector([x, y, _]) => format!("({}, {})", short((*x).into()), short((*y).into())),
        Value::Id(id) => format!("{id} {}", world.model_id(*id).unwrap_or("(gone)")),
        other => other.to_string(),
    }
}

fn table(ui: &mut Ui, world: &World, data: &Table) {
    for (key, value) in data.entries().take(MOST_ROWS) {
        match value.as_table().filter(|inner| !inner.is_empty()) {
            Some(inner) => drop(
                CollapsingHeader::new(shown(world, &key))
                    .default_open(inner.list().is_empty() && inner.keyed().len() <= 8)
                    .show(ui, |ui| table(ui, world, inner)),
            ),
            None => drop(ui.label(format!("{}: {}", shown(world, &key), shown(world, value)))),
        }
    }
}

impl Inspector<'_> {
    fn get(&mut self, id: Id, field: &str) -> Value {
        self.world.get(id, field).unwrap_or_default()
    }

    fn number(&mut self, id: Id, field: &str) -> f64 {
        self.get(id, field).as_number().unwrap_or(0.0)
    }

    fn name(&self, id: Id) -> String {
        self.looks.name(id.kind().name(), self.world.model_id(id).unwrap_or_default()).to_string()
    }

    fn listed(&mut self, method: &str) -> Vec<Id> {
        list_of(&self.world.call(self.unit, method, &[]).unwrap_or_default())
            .iter()
            .filter_map(Value::as_id)
            .take(MOST_ROWS)
            .collect()
    }

    fn show(&mut self, ui: &mut Ui) {
        let unit = self.unit;
        let content = self.world.content().clone();
        let team = self.world.team(self.unit);
        ui.label(RichText::new(self.name(unit)).size(20.0).color(team_color(team)));
        let position = self.get(unit, "position");
        ui.weak(format!(
            "team {}, at {}{}",
            team.unwrap_or(0),
            shown(self.world, &position),
            if self.world.is_alive(unit) { "" } else { ", dead" }
        ));
        self.provenance(ui, Category::Unit, unit);
        for resource in content.ids(Category::Resource) {
            let [amount, most] = ["resource", "max_resource"].map(|method| {
                self.world
                    .call(unit, method, &[resource.clone().into()])
                    .ok()
                    .and_then(|value| value.as_number())
                    .unwrap_or(0.0)
            });
            if most > 0.0 {
                ui.add(ProgressBar::new((amount / most) as f32).corner_radius(3).text(format!(
                    "{resource} {} / {}",
                    short(amount),
                    short(most)
                )));
            }
        }
        if let Some(timeline) = self.get(unit, "timeline").as_id() {
            let [elapsed, duration] = ["elapsed", "duration"].map(|field| self.number(timeline, field));
            let text = format!(
                "timeline {}: {} / {} s",
                self.world.model_id(timeline).unwrap_or_default(),
                short(elapsed),
                short(duration)
            );
            ui.add(
                ProgressBar::new((elapsed / duration.max(1e-9)) as f32)
                    .corner_radius(3)
                    .fill(egui::Color32::from_rgb(140, 100, 30))
                    .text(text),
            );
        }
        let buffs = self.listed("buffs");
        let skills = self.listed("skills");
        let items = self.listed("equipment");
        let data = self.world.data(unit).unwrap_or_default();
        section(ui, "Stats", false, |ui| {
            for stat in content.ids(Category::Stat) {
                self.stat(ui, stat);
            }
        });
        section(ui, "Buffs", buffs.is_empty(), |ui| {
            for &buff in &buffs {
                self.buff(ui, buff);
                self.provenance(ui, Category::Buff, buff);
            }
        });
        section(ui, "Data", data.is_empty(), |ui| table(ui, self.world, &data));
        section(ui, "Skills", skills.is_empty(), |ui| {
            for &skill in &skills {
                self.skill(ui, skill);
                self.provenance(ui, Category::Skill, skill);
            }
        });
        section(ui, "Equipment", items.is_empty(), |ui| {
            for &item in &items {
                ui.label(self.name(item));
                self.provenance(ui, Category::Item, item);
            }
        });
    }

    fn stat(&mut self, ui: &mut Ui, stat: &str) {
        let Ok(explanation) = self.world.explain_stat(self.unit, stat) else { return };
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("{stat} {}", short(explanation.result)));
            if !explanation.changes.is_empty() {
                ui.weak(explanation.to_string());
            }
        });
    }

    fn buff(&mut self, ui: &mut Ui, buff: Id) {
        let stacks =
            Some(self.number(buff, "stacks")).filter(|stacks| *stacks > 1.0).map(|stacks| format!(" ×{stacks}"));
        let unit = if self.get(buff, "clock").as_str() == Some("time") { " s" } else { "" };
        let left = self.get(buff, "remaining").as_number().map(|left| format!(", {}{unit} left", short(left)));
        let caster = self
            .get(buff, "caster")
            .as_id()
            .filter(|caster| *caster != self.unit)
            .map(|caster| format!(", from {caster}"));
        let line = [Some(self.name(buff)), stacks, left, caster].into_iter().flatten().collect::<String>();
        let data = self.world.data(buff).unwrap_or_default();
        if data.is_empty() {
            ui.label(line);
        } else {
            CollapsingHeader::new(line).id_salt(buff).show(ui, |ui| table(ui, self.world, &data));
        }
    }

    fn skill(&mut self, ui: &mut Ui, skill: Id) {
        let [level, remaining, cooldown, ready] =
            ["level", "remaining", "cooldown", "ready"].map(|field| self.number(skill, field));
        let state =
            if remaining > 0.0 { format!("{ready} ready, next in {} s", short(remaining)) } else { "ready".into() };
        let bar = ProgressBar::new((remaining / cooldown.max(remaining).max(1e-9)) as f32)
            .corner_radius(3)
            .desired_height(16.0)
            .fill(egui::Color32::from_rgb(70, 60, 95));
        ui.add(bar.text(format!("{}, level {level}: {state}", self.name(skill))));
    }

    /// Its level, whether it is suspended, and the file and the cell that define it. The pointer shows its description.
    fn provenance(&mut self, ui: &mut Ui, category: Category, id: Id) {
        let level = self.number(id, "level");
        let mut parts = Vec::new();
        parts.extend((level > 1.0 && category != Category::Skill).then(|| format!("level {level}")));
        parts.extend(self.get(id, "suspended").is_truthy().then(|| "suspended".to_owned()));
        parts.extend(
            self.world
                .model_id(id)
                .and_then(|model| self.world.content().location(category, model))
                .map(ToString::to_string),
        );
        let label = ui.label(RichText::new(parts.join(", ")).weak().small());
        let description = self.world.call(id, "describe", &[]).unwrap_or_default();
        if let Some(text) = description.as_str().filter(|text| !text.is_empty()) {
            label.on_hover_text(text);
        }
    }
}
