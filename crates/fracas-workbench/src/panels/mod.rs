//! What surrounds the picture: the bars, the banners and the side panel.

mod deaths;
mod inspector;
mod log;
mod meters;
mod source;
mod time_bar;
mod tools;
mod tune;

pub(crate) use source::source_window;

use crate::workspace::{Surround, Workspace};
use egui::{Align2, Color32, Rect, RichText, Ui, Vec2};
use fracas_core::{Category, EventKind};

const SECONDS_OF_INTRODUCTION: f64 = 4.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Unit,
    Log,
    Meters,
    Deaths,
    Tune,
    Tools,
}

#[derive(Default)]
pub(crate) struct Panels {
    pub(crate) is_open: bool,
    tab: Tab,
    log: log::LogView,
    meters: meters::MetersView,
    deaths: deaths::DeathsView,
    tune: tune::TuneView,
    tools: tools::Tools,
    marks: time_bar::Marks,
    source: Option<source::SourceView>,
}

impl Panels {
    fn open(&mut self, tab: Tab) {
        self.is_open = true;
        self.tab = tab;
    }

    /// Another fight is about to take this one's place.
    pub(crate) fn forget_fight(&mut self) {
        self.log.forget_fight();
        self.meters = Default::default();
        self.deaths = Default::default();
        self.marks = Default::default();
    }

    pub(crate) fn note_click(&mut self, point: Vec2, is_on_thing: bool) {
        self.tools.point = Some(point);
        if is_on_thing && !self.is_open {
            self.open(Tab::Unit);
        }
    }
}

/// A number to at most two decimals.
fn short(number: f64) -> String {
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

pub(crate) fn toolbar(workspace: &mut Workspace, ui: &mut Ui, has_menu: bool) {
    ui.horizontal(|ui| {
        if workspace.editor.is_none() {
            workspace.wants_menu = has_menu && ui.button("Games").clicked();
            match_buttons(workspace, ui);
        }
        if workspace.surround == Surround::Desktop
            && ui.selectable_label(workspace.editor.is_some(), "Timelines").on_hover_text("F8").clicked()
        {
            workspace.toggle_editor();
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let world = workspace.session.world();
            ui.weak(format!("{} · seed {}", workspace.session.pack.source().name(), world.seed()));
            if workspace.panels.is_open {
                ui.weak(format!("{:.1} ms", workspace.frame_seconds * 1e3))
                    .on_hover_text("What a frame's ticks and drawing cost, before the graphics card");
            }
            if workspace.notice.1 > 0.0 {
                ui.colored_label(Color32::LIGHT_GREEN, &workspace.notice.0);
            }
        });
    });
}

fn match_buttons(workspace: &mut Workspace, ui: &mut Ui) {
    if ui.button("Restart").on_hover_text("F5. After an outcome, with the next seed").clicked() {
        workspace.attempt(Workspace::play_again);
    }
    let content = workspace.session.pack.content().clone();
    let seed = workspace.session.world().seed();
    if content.ids(Category::Scenario).len() > 1 {
        ui.menu_button("Scenario", |ui| {
            let chosen = content
                .ids(Category::Scenario)
                .iter()
                .filter(|id| ui.selectable_label(workspace.session.world().scenario() == Some(id), &***id).clicked())
                .last();
            if let Some(id) = chosen {
                workspace.attempt(|workspace| workspace.restart(Some(id), seed));
            }
        });
    }
    ui.separator();
    ui.toggle_value(&mut workspace.session.bot_plays, "Bot").on_hover_text("F4. The bot plays for you");
    ui.toggle_value(&mut workspace.stage.shows_hit_shapes, "Hit shapes").on_hover_text("F3");
    ui.toggle_value(&mut workspace.stage.shows_minds, "Minds")
        .on_hover_text("F11. Each unit's branch or state, target, threat and route");
    if content.dimensions() == 3 {
        ui.toggle_value(&mut workspace.stage.shows_side_view, "Side view").on_hover_text("F10");
    }
    let world = workspace.session.world();
    if workspace.stage.can_have_fog(world)
        && ui.selectable_label(workspace.stage.shows_fog, "Fog").on_hover_text("F9").clicked()
    {
        workspace.stage.toggle_fog(world);
    }
    ui.toggle_value(&mut workspace.panels.is_open, "Inspect")
        .on_hover_text("F1. While paused, or with Ctrl, click a unit, a bullet or an area");
    if workspace.stage.free_center.is_some()
        && ui.button("Camera back").on_hover_text("Let the game place it again").clicked()
    {
        workspace.stage.free_center = None;
    }
}

pub(crate) fn bottom_bar(workspace: &mut Workspace, ui: &mut Ui) {
    ui.add_space(3.0);
    if workspace.touch.is_none() {
        key_legend(workspace, ui);
    }
    if workspace.surround == Surround::Game {
        player_buttons(workspace, ui)
    } else {
        time_bar::show(workspace, ui)
    }
    ui.add_space(2.0);
}

fn player_buttons(workspace: &mut Workspace, ui: &mut Ui) {
    ui.horizontal(|ui| {
        let size = if workspace.touch.is_some() { [110.0, 36.0] } else { [70.0, 20.0] };
        let label = if workspace.session.is_paused { "Play" } else { "Pause" };
        workspace.session.is_paused ^= ui.add_sized(size, egui::Button::new(label)).on_hover_text("Escape").clicked();
        if ui.add_sized(size, egui::Button::new("Restart")).on_hover_text("F5").clicked() {
            workspace.attempt(Workspace::play_again);
        }
    });
}

fn key_legend(workspace: &Workspace, ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for binding in
            workspace.controls.bindings.iter().filter(|binding| !binding.keys.is_empty() || &*binding.kind == "point")
        {
            let keys: Vec<&str> =
                binding.keys.iter().map(|key| &**key).filter(|key| !key.starts_with("Pad")).take(4).collect();
            let keys = if keys.is_empty() {
                "Mouse".into()
            } else {
                keys.join(if &*binding.kind == "direction" { " " } else { "/" })
                    .replace("MouseLeft", "Click")
                    .replace("MouseRight", "Right click")
            };
            ui.label(
                RichText::new(format!("\u{a0}{}\u{a0}", keys.replace(' ', "\u{a0}")))
                    .size(11.0)
                    .color(Color32::from_rgb(255, 225, 150))
                    .background_color(Color32::from_rgb(44, 48, 60)),
            );
            ui.label(RichText::new(format!("{}\u{a0}\u{a0}", binding.label.replace(' ', "\u{a0}"))).size(11.0));
        }
    });
}

pub(crate) fn problems(workspace: &mut Workspace, ui: &mut Ui) {
    let world = workspace.session.world();
    let mut lines: Vec<String> =
        workspace.error.iter().flat_map(|error| error.clone().split()).map(|error| format!("error: {error}")).collect();
    let mut seen = std::collections::BTreeSet::new();
    lines.extend(
        world
            .faults()
            .iter()
            .filter(|fault| seen.insert(&fault.message))
            .take(20)
            .map(|fault| format!("fault: {fault}")),
    );
    lines.extend(workspace.controls.unknown_keys().chain(workspace.stage.problems().iter().cloned()));
    if lines.is_empty() {
        return;
    }
    egui::Panel::top("problems").frame(egui::Frame::new().fill(Color32::from_rgb(70, 22, 26)).inner_margin(8)).show(
        ui,
        |ui| {
            ui.horizontal_top(|ui| {
                if ui.button("Dismiss").clicked() {
                    workspace.error = None;
                    workspace.session.fight.world_mut().take_faults();
                }
                let area = egui::ScrollArea::vertical()
                    .max_height(130.0)
                    .min_scrolled_height(130.0)
                    .auto_shrink([false, true]);
                area.show(ui, |ui| {
                    ui.vertical(|ui| {
                        lines.into_iter().for_each(|line| {
                            drop(ui.label(RichText::new(line).monospace().color(Color32::from_rgb(255, 215, 210))))
                        })
                    })
                });
            });
        },
    );
}

/// The goal at the start of a match, and the outcome at its end.
pub(crate) fn banner(workspace: &mut Workspace, ui: &Ui, stage: Rect) {
    let world = workspace.session.world();
    let game = &workspace.stage.looks.game.fields;
    let finished = || {
        workspace
            .session
            .log
            .iter()
            .rfind(|event| event.kind == EventKind::Finish)
            .map_or(world.tick(), |finish| finish.tick)
    };
    let (title, words) = match (world.outcome(), game.text("description")) {
        _ if workspace.stage.hides_banner => return,
        (Some(outcome), _) => (
            outcome.replace('_', " ").to_uppercase(),
            format!("after {:.1} seconds", finished() as f64 * workspace.session.tick_length()),
        ),
        (None, Some(goal)) if world.time() < SECONDS_OF_INTRODUCTION && !workspace.session.is_paused => {
            (game.word("name").to_string(), goal.to_string())
        }
        _ => return,
    };
    let is_over = world.outcome().is_some();
    let area = egui::Area::new(ui.scope_id().with("banner"))
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(stage.center_top() + Vec2::Y * stage.height() * 0.13)
        .interactable(is_over);
    area.show(ui.ctx(), |ui| {
        egui::Frame::new().fill(Color32::from_black_alpha(200)).corner_radius(10).inner_margin(16).show(ui, |ui| {
            ui.set_width(if is_over { 280.0 } else { 440.0 });
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(title).size(30.0).color(Color32::WHITE));
                ui.label(RichText::new(words).size(15.0));
                if is_over && ui.button(RichText::new("Play again (F5)").size(16.0)).clicked() {
                    workspace.attempt(Workspace::play_again);
                }
            });
        });
    });
}

pub(crate) fn side(workspace: &mut Workspace, ui: &mut Ui) {
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        [
            (Tab::Unit, "Unit"),
            (Tab::Log, "Log"),
            (Tab::Meters, "Meters"),
            (Tab::Deaths, "Deaths"),
            (Tab::Tune, "Tune"),
            (Tab::Tools, "Tools"),
        ]
        .map(|(tab, name)| ui.selectable_value(&mut workspace.panels.tab, tab, name))
    });
    ui.separator();
    let tab = workspace.panels.tab;
    let scrolled: fn(&mut Workspace, &mut Ui) = match tab {
        Tab::Log => return log::show(workspace, ui),
        Tab::Deaths => return deaths::show(workspace, ui),
        Tab::Unit => inspector::show,
        Tab::Meters => meters::show,
        Tab::Tune => tune::show,
        Tab::Tools => tools::show,
    };
    egui::ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, |ui| scrolled(workspace, ui));
}
