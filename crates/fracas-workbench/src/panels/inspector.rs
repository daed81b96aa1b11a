//! Everything about one unit, bullet or area, and where each number comes from.

use super::short;
use super::{source, tune};
use crate::fields::{list_of, team_color};
use crate::session::PLAYER;
use crate::stage::Looks;
use crate::stage::states_in;
use crate::workspace::Workspace;
use egui::{CollapsingHeader, ProgressBar, RichText, Ui};
use fracas_core::{Category, Id, Table, Value, World};
use fracas_core::{Kind, Location, Name, Result, UnitId};
use fracas_sim::Roster;

const MOST_ROWS: usize = 200;

/// What a click asks for. It is done once the world is no longer being read.
enum Wish {
    Source(Location),
    Definition(Category, Name),
    Inspect(Id),
    Stat(Name, f64),
    Resource(Name, f64),
}

struct Inspector<'a> {
    world: &'a mut World,
    looks: &'a Looks,
    roster: &'a Roster,
    /// The unit, the bullet or the area.
    subject: Id,
    wish: Option<Wish>,
}

fn choose(workspace: &mut Workspace, ui: &mut Ui, subject: Option<Id>) {
    let world = workspace.session.world();
    let name = |id: Id| shown(world, workspace.session.roster(), &id.into());
    let combo =
        egui::ComboBox::from_id_salt("unit").height(400.0).selected_text(subject.map_or("Choose a unit".into(), name));
    combo.show_ui(ui, |ui| {
        for kind in [Kind::Unit, Kind::Area, Kind::Bullet] {
            for thing in world.drawables().filter(|thing| thing.id.kind() == kind).take(MOST_ROWS) {
                ui.selectable_value(&mut workspace.stage.selected, Some(thing.id), name(thing.id));
            }
        }
    });
    ui.weak("or pause and click one");
}

/// It goes into the unit's definition, at the unit's level, so that it can be copied out and outlasts a restart.
fn tune_stat(workspace: &mut Workspace, unit: UnitId, stat: &str, base: f64) -> Result<()> {
    let view = workspace.session.world().unit(unit)?;
    let model = workspace.session.pack.content().definition(Category::Unit, view.id())?;
    let levels = model.get("stats").as_table().map_or(0, |stats| list_of(stats.get(stat)).len());
    let level = if levels > 0 { format!(".{}", (view.level() as usize).clamp(1, levels)) } else { String::new() };
    let path = format!("unit.{}.stats.{stat}{level}", view.id());
    workspace.tune(&path, Some(base.into()))?;
    workspace.session.edit(|world| {
        // It may have a base of its own.
        let has_followed = world.call(unit, "base_stat", &[stat.into()])?.as_number() == Some(base);
        if has_followed { Ok(()) } else { world.call(unit, "set_base_stat", &[stat.into(), base.into()]).map(drop) }
    })
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    let world = workspace.session.world();
    let subject = workspace.stage.selected.filter(|id| world.exists(*id)).or(world.unit_of(PLAYER).map(Id::from));
    ui.horizontal(|ui| choose(workspace, ui, subject));
    let mut inspector = Inspector {
        world: workspace.session.fight.world_mut(),
        looks: &workspace.stage.looks,
        roster: workspace.session.chronicle.roster(),
        subject: subject.unwrap_or(Id::WORLD),
        wish: None,
    };
    match subject.map(Id::kind) {
        Some(Kind::Unit) => inspector.unit(ui),
        Some(_) => inspector.flier(ui),
        None => {}
    }
    let data = inspector.world.data(Id::WORLD).unwrap_or_default();
    CollapsingHeader::new("World data").show(ui, |ui| inspector.table(ui, &data));
    match (inspector.wish, UnitId::try_from(inspector.subject)) {
        (Some(Wish::Source(location)), _) => source::open(workspace, location),
        (Some(Wish::Definition(category, id)), _) => tune::open(workspace, category, id),
        (Some(Wish::Inspect(id)), _) => workspace.stage.selected = Some(id),
        (Some(Wish::Stat(stat, base)), Ok(unit)) => {
            workspace.attempt(|workspace| tune_stat(workspace, unit, &stat, base))
        }
        (Some(Wish::Resource(resource, amount)), Ok(unit)) => {
            workspace.edit(|world| world.set_resource(unit, &resource, amount))
        }
        _ => {}
    }
}

fn section(ui: &mut Ui, title: &str, is_empty: bool, body: impl FnOnce(&mut Ui)) {
    if !is_empty {
        CollapsingHeader::new(RichText::new(title).strong()).default_open(true).show(ui, body);
    }
}

fn shown(world: &World, roster: &Roster, value: &Value) -> String {
    match value {
        Value::Number(number) => short(*number),
        Value::Text(text) => text.to_string(),
        Value::Vector([x, y, z]) if *z != 0.0 => {
            format!("({})", [x, y, z].map(|part| short((*part).into())).join(", "))
        }
        Value::Vector([x, y, _]) => format!("({}, {})", short((*x).into()), short((*y).into())),
        Value::Id(id) => match UnitId::try_from(*id) {
            Ok(unit) => roster.name(unit),
            Err(_) => format!("{} {} {}", id.kind().name(), world.model_id(*id).unwrap_or("(gone)"), id.number()),
        },
        other => other.to_string(),
    }
}

impl Inspector<'_> {
    fn shown(&self, value: &Value) -> String {
        shown(self.world, self.roster, value)
    }

    fn table(&mut self, ui: &mut Ui, data: &Table) {
        for (key, value) in data.entries().take(MOST_ROWS) {
            let key = self.shown(&key);
            let is_drawn =
                |id: &Id| matches!(id.kind(), Kind::Unit | Kind::Bullet | Kind::Area) && self.world.exists(*id);
            if let Some(inner) = value.as_table().filter(|inner| !inner.is_empty()) {
                let is_short = inner.list().is_empty() && inner.keyed().len() <= 8;
                CollapsingHeader::new(key).default_open(is_short).show(ui, |ui| self.table(ui, inner));
            } else if let Some(id) = value.as_id().filter(is_drawn) {
                if ui.link(format!("{key}: {}", self.shown(value))).clicked() {
                    self.wish = Some(Wish::Inspect(id));
                }
            } else {
                ui.label(format!("{key}: {}", self.shown(value)));
            }
        }
    }

    /// A bullet or an area.
    fn flier(&mut self, ui: &mut Ui) {
        let id = self.subject;
        let team = self.get(id, "team").as_number().map(|team| team as i32);
        ui.label(RichText::new(self.name(id)).size(20.0).color(team_color(team)));
        let is_area = id.kind() == Kind::Area;
        self.provenance(ui, if is_area { Category::Area } else { Category::Bullet }, id);
        let shared = [
            "caster",
            "skill",
            "team",
            "target",
            "point",
            "position",
            "speed",
            "radius",
            "travelled",
            "elapsed",
            "remaining",
        ];
        let own: &[&str] = if is_area {
            &["shape", "angle", "length", "width", "follow", "period", "ticks"]
        } else {
            &["hits", "hits_made"]
        };
        for field in shared.iter().chain(own) {
            let row: Table = [(*field, self.get(id, field))].into_iter().collect();
            self.table(ui, &row);
        }
        let held = Table::from_list(if is_area { self.listed("units") } else { Vec::new() });
        section(ui, "Units in it", held.is_empty(), |ui| self.table(ui, &held));
        let data = self.world.data(id).unwrap_or_default();
        section(ui, "Data", data.is_empty(), |ui| self.table(ui, &data));
    }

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
        list_of(&self.world.call(self.subject, method, &[]).unwrap_or_default())
            .iter()
            .filter_map(Value::as_id)
            .take(MOST_ROWS)
            .collect()
    }

    fn unit(&mut self, ui: &mut Ui) {
        let unit = self.subject;
        let content = self.world.content().clone();
        let team = self.world.team(self.subject);
        ui.label(RichText::new(self.name(unit)).size(20.0).color(team_color(team)));
        let position = self.get(unit, "position");
        ui.weak(format!(
            "team {}, at {}{}",
            team.unwrap_or(0),
            self.shown(&position),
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
                ui.horizontal(|ui| {
                    if let Some(amount) = tune::dial(ui, resource, amount) {
                        self.wish = Some(Wish::Resource(resource.clone(), amount));
                    }
                    ui.add(
                        ProgressBar::new((amount / most) as f32).corner_radius(3).text(format!("of {}", short(most))),
                    );
                });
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
        for state in states_in(&data) {
            ui.label(format!("doing: {state}"));
        }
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
        section(ui, "Data", data.is_empty(), |ui| self.table(ui, &data));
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

    fn stat(&mut self, ui: &mut Ui, stat: &Name) {
        let Ok(explanation) = self.world.explain_stat(self.subject, stat) else { return };
        ui.horizontal_wrapped(|ui| {
            let base = explanation.start.first().map_or(0.0, |(_, base)| *base);
            if let Some(base) = tune::dial(ui, stat, base) {
                self.wish = Some(Wish::Stat(stat.clone(), base));
            }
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
            .filter(|caster| *caster != self.subject)
            .map(|caster| format!(", from {}", self.shown(&caster.into())));
        let line = [Some(self.name(buff)), stacks, left, caster].into_iter().flatten().collect::<String>();
        let data = self.world.data(buff).unwrap_or_default();
        if data.is_empty() {
            ui.label(line);
        } else {
            CollapsingHeader::new(line).id_salt(buff).show(ui, |ui| self.table(ui, &data));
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
        let model = Name::from(self.world.model_id(id).unwrap_or_default());
        let description = self.world.call(id, "describe", &[]).unwrap_or_default();
        let row = ui.push_id(id, |ui| {
            ui.horizontal_wrapped(|ui| {
                if !parts.is_empty() {
                    ui.label(RichText::new(parts.join(", ")).weak().small());
                }
                if let Some(location) = source::link(ui, self.world.content().location(category, &model).cloned()) {
                    self.wish = Some(Wish::Source(location));
                }
                if ui
                    .link(RichText::new("fields").small())
                    .on_hover_text("Its hooks, and its numbers to tune")
                    .clicked()
                {
                    self.wish = Some(Wish::Definition(category, model));
                }
            })
        });
        if let Some(text) = description.as_str().filter(|text| !text.is_empty()) {
            row.response.on_hover_text(text);
        }
    }
}
