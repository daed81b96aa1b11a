//! The combat log, where a click on a hit explains it.

use super::{short, source};
use crate::workspace::Workspace;
use egui::{Color32, RichText, Ui};
use fracas_core::{Category, Change, Effect, Event, EventKind, Explanation, Location, UnitId};
use fracas_script::Pack;
use fracas_sim::Roster;

#[derive(Default)]
pub(super) struct LogView {
    filter: String,
    shows_all: bool,
    only_selected: bool,
    chosen: Option<Event>,
    /// Otherwise it follows the newest event.
    is_scrolled_back: bool,
}

fn summary(event: &Event, roster: &Roster) -> String {
    let mut plain = event.clone();
    plain.explanation = None;
    roster.describe(&plain).split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn line(ui: &mut Ui, time: &str, event: &Event, roster: &Roster, chosen: &mut Option<Event>) {
    let color = match event.kind {
        EventKind::Hit => Color32::from_rgb(255, 205, 150),
        EventKind::Heal => Color32::LIGHT_GREEN,
        EventKind::Death => Color32::LIGHT_RED,
        _ => Color32::GRAY,
    };
    let words = RichText::new(format!("{time}  {}", summary(event, roster))).size(12.0).color(color);
    if ui.selectable_label(chosen.as_ref() == Some(event), words).clicked() {
        *chosen = Some(event.clone());
    }
}

impl LogView {
    pub(super) fn forget_fight(&mut self) {
        self.chosen = None;
        self.is_scrolled_back = false;
    }

    fn shows(&self, event: &Event, roster: &Roster, chosen: Option<UnitId>, filter: &str) -> bool {
        let units = || event.source.into_iter().chain(event.target);
        let names = || [Some(&event.name), event.skill.as_ref()].into_iter().flatten();
        let is_meant = |unit: UnitId| match filter.rsplit_once('#') {
            Some((_, digits)) => digits.parse() == Ok(unit.number()),
            // "Goblin 1" is not the start of "Goblin 12".
            None if filter.ends_with(|last: char| last.is_ascii_digit()) => roster.name(unit).to_lowercase() == filter,
            None => roster.name(unit).to_lowercase().contains(filter),
        };
        (self.shows_all || matches!(event.kind, EventKind::Hit | EventKind::Heal | EventKind::Death | EventKind::Cast))
            && (!self.only_selected || units().any(|unit| Some(unit) == chosen))
            && (filter.is_empty() || names().any(|name| name.to_lowercase().contains(filter)) || units().any(is_meant))
    }

    fn controls(&mut self, ui: &mut Ui) {
        ui.add(egui::TextEdit::singleline(&mut self.filter).hint_text("skill, buff or unit").desired_width(130.0));
        ui.checkbox(&mut self.shows_all, "All kinds");
        ui.checkbox(&mut self.only_selected, "This unit");
    }

    fn notices(&mut self, ui: &mut Ui, hidden: usize, all: usize) {
        if hidden > 0 {
            ui.colored_label(Color32::from_rgb(255, 225, 150), format!("Filters hide {hidden} of {all}"));
            if ui.small_button("Show all").clicked() {
                *self = LogView { shows_all: true, chosen: self.chosen.take(), ..LogView::default() };
            }
        }
        if self.is_scrolled_back && ui.small_button("To the newest").clicked() {
            self.is_scrolled_back = false;
        }
    }
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    ui.horizontal(|ui| workspace.panels.log.controls(ui));
    if let Some(event) = workspace.panels.log.chosen.clone() {
        explanation_panel(workspace, ui, &event);
    }
    let chosen = workspace.chosen_unit();
    let session = &workspace.session;
    let view = &mut workspace.panels.log;
    let filter = view.filter.trim().to_lowercase();
    let so_far = session.log.partition_point(|event| event.tick <= session.tick());
    let events: Vec<&Event> =
        session.log.range(..so_far).filter(|event| view.shows(event, session.roster(), chosen, &filter)).collect();
    ui.horizontal(|ui| view.notices(ui, so_far - events.len(), so_far));

    let height = ui.spacing().interact_size.y;
    let end = (events.len() as f32 * (height + ui.spacing().item_spacing.y) - ui.available_height()).max(0.0);
    let is_handled = ui.rect_contains_pointer(ui.available_rect_before_wrap())
        && ui.input(|input| input.smooth_scroll_delta.y != 0.0 || input.pointer.is_decidedly_dragging());
    let mut area = egui::ScrollArea::vertical().auto_shrink(false);
    if !view.is_scrolled_back && !is_handled {
        area = area.vertical_scroll_offset(end);
    }
    let was_chosen = view.chosen.clone();
    let shown = area.show_rows(ui, height, events.len(), |ui, rows| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        for event in &events[rows] {
            line(ui, &format!("{:.2}", session.seconds(event.tick)), event, session.roster(), &mut view.chosen);
        }
    });
    if is_handled {
        view.is_scrolled_back = shown.state.clamped_offset().y < end - height / 2.0;
    }
    // Or the line would move away from under the pointer, as its explanation opens and as the fight goes on.
    view.is_scrolled_back |= view.chosen != was_chosen;
}

pub(super) fn explanation_panel(workspace: &mut Workspace, ui: &mut Ui, event: &Event) {
    egui::Panel::bottom("explanation").resizable(false).show(ui, |ui| {
        ui.add_space(4.0);
        ui.strong(summary(event, workspace.session.roster()));
        let followed =
            event.explanation.as_ref().and_then(|explanation| explain(ui, explanation, &workspace.session.pack));
        if let Some(location) = followed {
            source::open(workspace, location);
        }
        if ui.button("Go to this moment").clicked() {
            workspace.attempt(|workspace| workspace.seek(event.tick));
        }
    });
}

/// The hook that made a change.
fn hook_of(change: &Change, pack: &Pack) -> Option<Location> {
    match change.step {
        "formula" => pack
            .content()
            .definition(Category::Game, "")
            .ok()
            .filter(|game| !game.get("damage_formula").is_nil())
            .and_then(|_| pack.locate(Category::Game, "", &["damage_formula".into()])),
        step => pack.locate(Category::Buff, &change.by, &[step.into()]),
    }
}

/// Gives the place of what was clicked.
fn explain(ui: &mut Ui, explanation: &Explanation, pack: &Pack) -> Option<Location> {
    let mut followed = None;
    let mut link = |ui: &mut Ui, words: &str, location: Option<Location>| match location {
        Some(location) if ui.link(words).on_hover_text(location.to_string()).clicked() => followed = Some(location),
        Some(_) => {}
        None => drop(ui.label(words)),
    };
    egui::Grid::new("changes").striped(true).show(ui, |ui| {
        let mut row = |step: &str, hook: Option<Location>, cells: [&str; 3]| {
            link(ui, step, hook);
            for cell in cells {
                ui.label(cell);
            }
            ui.end_row();
        };
        for (channel, amount) in &explanation.start {
            row("start", None, [channel, "", &short(*amount)]);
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
            row(change.step, hook_of(change, pack), [by, &effect, &short(change.total)]);
        }
        row(explanation.verb, None, ["", "", &short(explanation.result)]);
    });
    for cause in explanation.causes.iter().take(12) {
        // A cast, and a timeline that is written in its skill, go by the skill's id.
        let own = Category::ALL.iter().copied().filter(|category| category.name() == cause.kind);
        let location = own.chain([Category::Skill]).find_map(|category| pack.locate(category, &cause.name, &[]));
        link(ui, &format!("because of {}", cause.label()), location.filter(|_| cause.kind != "hit"));
    }
    followed
}
