//! The combat log, where a click on a hit explains it.

use super::short;
use crate::workspace::Workspace;
use egui::{Color32, RichText, Ui};
use fracas_core::{Effect, Event, EventKind, World};

#[derive(Default)]
pub(super) struct LogView {
    filter: String,
    shows_all: bool,
    only_selected: bool,
    chosen: Option<Event>,
    has_opened: bool,
}

/// A unit that is still there goes by its kind: `goblin#3`.
fn summary(event: &Event, world: &World) -> String {
    let mut plain = event.clone();
    plain.explanation = None;
    let named = |word: &str| {
        let unit =
            event.source.into_iter().chain(event.target).find(|unit| unit.to_string() == word.trim_end_matches(':'));
        word.replacen("unit", unit.and_then(|unit| world.model_id(unit)).unwrap_or("unit"), 1)
    };
    plain.to_string().split_whitespace().map(named).collect::<Vec<_>>().join(" ")
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    let view = &mut workspace.panels.log;
    let tick_length = workspace.session.tick_length();
    ui.horizontal(|ui| {
        ui.add(egui::TextEdit::singleline(&mut view.filter).hint_text("skill, buff or #3").desired_width(130.0));
        ui.checkbox(&mut view.shows_all, "All kinds");
        ui.checkbox(&mut view.only_selected, "This unit");
    });
    let goes_there = view
        .chosen
        .as_ref()
        .filter(|event| {
            egui::Panel::bottom("explanation").show(ui, |ui| explain(ui, event, workspace.session.world())).inner
        })
        .map(|event| event.tick);
    let filter = view.filter.trim();
    let number = filter
        .rsplit_once('#')
        .and_then(|(_, digits)| digits.parse::<u64>().ok().filter(|number| number.to_string() == digits));
    let is_shown = |event: &&Event| {
        let units = || event.source.into_iter().chain(event.target);
        let names = || [Some(&event.name), event.skill.as_ref()].into_iter().flatten();
        event.tick <= workspace.session.tick()
            && (view.shows_all
                || matches!(event.kind, EventKind::Hit | EventKind::Heal | EventKind::Death | EventKind::Cast))
            && (!view.only_selected || units().any(|unit| Some(unit) == workspace.stage.selected))
            && (names().any(|name| name.contains(filter)) || units().any(|unit| Some(unit.number()) == number))
    };
    let events: Vec<&Event> = workspace.session.log.iter().filter(is_shown).collect();
    let mut area = egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
    if !std::mem::replace(&mut view.has_opened, true) {
        area = area
            .vertical_scroll_offset(events.len() as f32 * (ui.spacing().interact_size.y + ui.spacing().item_spacing.y));
    }
    area.show_rows(ui, ui.spacing().interact_size.y, events.len(), |ui, rows| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        for event in &events[rows] {
            let color = match event.kind {
                EventKind::Hit => Color32::from_rgb(255, 205, 150),
                EventKind::Heal => Color32::LIGHT_GREEN,
                EventKind::Death => Color32::LIGHT_RED,
                _ => Color32::GRAY,
            };
            let line = RichText::new(format!(
                "{:.2}  {}",
                event.tick as f64 * tick_length,
                summary(event, workspace.session.world())
            ))
            .size(12.0)
            .color(color);
            if ui.selectable_label(view.chosen.as_ref() == Some(event), line).clicked() {
                view.chosen = Some((*event).clone());
            }
        }
    });
    if let Some(tick) = goes_there {
        workspace.attempt(|workspace| workspace.seek(tick));
    }
}

/// Whether the user asked to go to its moment.
fn explain(ui: &mut Ui, event: &Event, world: &World) -> bool {
    ui.add_space(4.0);
    ui.strong(summary(event, world));
    if let Some(explanation) = &event.explanation {
        egui::Grid::new("changes").striped(true).show(ui, |ui| {
            let mut row = |cells: [String; 4]| {
                for cell in cells {
                    drop(ui.label(cell));
                }
                ui.end_row();
            };
            for (channel, amount) in explanation.start.iter() {
                row(["start".into(), channel.to_string(), String::new(), short(*amount)])
            }
            for change in &explanation.changes {
                let effect = match change.effect {
                    Effect::Add(amount) => format!("{}{}", if amount < 0.0 { "" } else { "+" }, short(amount)),
                    Effect::Percent(share) => format!("{:+.0}%", share * 100.0),
                    Effect::Multiply(factor) => format!("×{}", short(factor)),
                    Effect::Set(value) => format!("= {}", short(value)),
                    _ => "cancelled".into(),
                };
                let by = if *change.by == *change.step { "" } else { &change.by };
                row([change.step.into(), by.into(), effect, short(change.total)]);
            }
            row([explanation.verb.into(), String::new(), String::new(), short(explanation.result)]);
        });
        for cause in explanation.causes.iter().take(12) {
            drop(ui.weak(format!("because of {}", cause.label())));
        }
    }
    ui.button("Go to this moment").clicked()
}
