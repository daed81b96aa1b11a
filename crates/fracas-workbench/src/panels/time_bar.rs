//! The bar that reaches any moment, with its marks and the buttons that run time.

use super::Tab;
use crate::fields::team_color;
use crate::session::Session;
use crate::workspace::Workspace;
use egui::{Color32, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2};
use fracas_core::{EventKind, UnitId};
use std::collections::BTreeMap;

/// Marks that fall into one of so many parts of the bar are drawn as one.
const PARTS: u64 = 600;
/// Points within which the pointer is on a mark.
const NEAR: f32 = 5.0;

struct Mark {
    tick: u64,
    color: Color32,
    /// Whether it is the chosen unit's.
    is_own: bool,
    words: String,
    /// Its place among the deaths.
    death: Option<usize>,
}

/// They are found again only now and then, since the log is long.
#[derive(Default)]
pub(super) struct Marks {
    all: Vec<Mark>,
    basis: Option<(u64, u64, Option<UnitId>)>,
}

impl Marks {
    fn refresh(&mut self, session: &Session, chosen: Option<UnitId>) {
        let end = session.history.end;
        let basis = Some((if session.is_paused { end } else { end / 10 * 10 }, session.revision, chosen));
        if std::mem::replace(&mut self.basis, basis) == basis {
            return;
        }
        let roster = session.roster();
        let part =
            |tick: u64| (tick - session.history.start().min(tick)) * PARTS / (end - session.history.start()).max(1);
        let mut casts = BTreeMap::new();
        for cast in session.log.iter().filter(|event| event.kind == EventKind::Cast) {
            casts.insert((cast.source == chosen, part(cast.tick)), cast);
        }
        let mut deaths = BTreeMap::new();
        for (index, death) in session.chronicle.deaths().iter().enumerate() {
            deaths.insert((Some(death.unit) == chosen, part(death.tick)), (index, death));
        }
        let casts = casts.into_iter().map(|((is_own, _), cast)| Mark {
            tick: cast.tick,
            color: team_color(cast.team()),
            is_own,
            words: format!("{} casts {}", cast.source.map(|unit| roster.name(unit)).unwrap_or_default(), cast.name),
            death: None,
        });
        let deaths = deaths.into_iter().map(|((is_own, _), (index, death))| Mark {
            tick: death.tick,
            color: team_color(roster.team(death.unit)),
            is_own,
            words: death.headline(roster),
            death: Some(index),
        });
        self.all = casts.chain(deaths).collect();
    }
}

struct Bar {
    rect: Rect,
    ticks: std::ops::RangeInclusive<f32>,
}

impl Bar {
    fn x(&self, tick: u64) -> f32 {
        egui::remap_clamp(tick as f32, self.ticks.clone(), self.rect.x_range())
    }

    fn tick(&self, x: f32) -> u64 {
        egui::remap_clamp(x, self.rect.x_range(), self.ticks.clone()).round() as u64
    }

    /// Deaths are in its upper half, and casts in its lower.
    fn mark_at<'a>(&self, marks: &'a [Mark], pointer: Pos2) -> Option<&'a Mark> {
        let gap = |mark: &&Mark| (self.x(mark.tick) - pointer.x).abs();
        let near = marks
            .iter()
            .filter(|mark| mark.death.is_some() == (pointer.y < self.rect.center().y - 2.0) && gap(mark) < NEAR);
        near.min_by(|a, b| b.is_own.cmp(&a.is_own).then(gap(a).total_cmp(&gap(b))))
    }

    fn paint(&self, ui: &Ui, workspace: &Workspace) {
        let painter = ui.painter();
        let rail = self.rect.center().y;
        let now = self.x(workspace.session.tick());
        if let Some(stretch) = workspace.panels.meters.stretch {
            let [from, to] = stretch.map(|tick| self.x(tick));
            painter.rect_filled(
                Rect::from_x_y_ranges(from..=to, self.rect.y_range()),
                2.0,
                Color32::from_rgba_unmultiplied(255, 225, 150, 40),
            );
        }
        painter.hline(self.rect.x_range(), rail, Stroke::new(4.0, Color32::from_rgb(55, 60, 74)));
        painter.hline(self.rect.left()..=now, rail, Stroke::new(4.0, ui.visuals().selection.bg_fill));
        for mark in &workspace.panels.marks.all {
            let x = self.x(mark.tick);
            let color = if mark.is_own { Color32::WHITE } else { mark.color.gamma_multiply(0.7) };
            let size = if mark.is_own { 1.0 } else { 0.55 };
            if mark.death.is_some() {
                let tip = Pos2::new(x, rail - 3.0);
                let corners = vec![tip, tip + Vec2::new(-5.0, -11.0) * size, tip + Vec2::new(5.0, -11.0) * size];
                painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
            } else {
                painter.vline(x, rail + 4.0..=rail + 4.0 + 9.0 * size, Stroke::new(1.0, color));
            }
        }
        painter.circle(Pos2::new(now, rail), 5.5, Color32::from_gray(230), Stroke::new(1.0, Color32::BLACK));
    }

    fn listen(&self, workspace: &mut Workspace, ui: &Ui, response: &Response) {
        let Some(pointer) = response.interact_pointer_pos() else { return };
        let (is_shifted, origin) = ui.input(|input| (input.modifiers.shift, input.pointer.press_origin()));
        if is_shifted {
            if let Some(origin) = origin.filter(|_| response.dragged()) {
                workspace.panels.meters.stretch =
                    Some([origin.x.min(pointer.x), origin.x.max(pointer.x)].map(|x| self.tick(x)));
                workspace.panels.open(Tab::Meters);
            }
            return;
        }
        let clicked = self.mark_at(&workspace.panels.marks.all, pointer).filter(|_| response.clicked());
        let tick = clicked.map_or(self.tick(pointer.x), |mark| mark.tick);
        if let Some(index) = clicked.and_then(|mark| mark.death) {
            workspace.panels.deaths.choose(&workspace.session, index);
            workspace.panels.open(Tab::Deaths);
        }
        if tick != workspace.session.tick() || !workspace.session.is_paused {
            workspace.attempt(|workspace| workspace.seek(tick));
        }
    }
}

fn bar(workspace: &mut Workspace, ui: &mut Ui) {
    let (rect, response) = ui.allocate_exact_size(Vec2::new(ui.available_width(), 28.0), Sense::CLICK | Sense::DRAG);
    let history = &workspace.session.history;
    let bar = Bar {
        rect: rect.shrink2(Vec2::X * 6.0),
        ticks: history.start() as f32..=history.end.max(history.start() + 1) as f32,
    };
    response.widget_info(|| egui::WidgetInfo::slider(true, workspace.session.tick() as f64, "Time"));
    let chosen = workspace.chosen_unit();
    workspace.panels.marks.refresh(&workspace.session, chosen);
    bar.listen(workspace, ui, &response);
    bar.paint(ui, workspace);
    if let Some(mark) = response.hover_pos().and_then(|pointer| bar.mark_at(&workspace.panels.marks.all, pointer)) {
        response.on_hover_text_at_pointer(format!("{:.2} s: {}", workspace.session.seconds(mark.tick), mark.words));
    }
}

fn buttons(workspace: &mut Workspace, ui: &mut Ui) {
    let session = &mut workspace.session;
    let label = if session.is_paused { "Play" } else { "Pause" };
    session.is_paused ^= ui.add_sized([60.0, 18.0], egui::Button::new(label)).on_hover_text("Escape").clicked();
    if ui.button("Step").on_hover_text("F2. F7 goes back a second").clicked() {
        workspace.attempt(Workspace::step_once);
    }
    let session = &mut workspace.session;
    for (speed, label) in [(0.1, "0.1×"), (0.25, "0.25×"), (1.0, "1×"), (4.0, "4×")] {
        ui.selectable_value(&mut session.speed, speed, label);
    }
    ui.add(egui::DragValue::new(&mut session.speed).range(0.01..=32.0).speed(0.02).fixed_decimals(2).prefix("speed "));
    let is_live = session.follower.as_ref().is_some_and(|follower| !follower.is_over());
    let (label, hint) = match session.is_watching {
        true => ("Take over", "Leave the replay, and play on from here"),
        false => ("Play on", "Play on from here. What came after this moment is forgotten"),
    };
    if (session.is_watching || session.is_in_past()) && ui.button(label).on_hover_text(hint).clicked() {
        workspace.attempt(Workspace::play_on);
    }
    if is_live && ui.button("Live").on_hover_text("Go to where the game is now").clicked() {
        workspace.attempt(|workspace| workspace.seek(workspace.session.live_tick()));
        workspace.session.is_paused = false;
        workspace.session.speed = 1.0;
    }
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
        ui.monospace(format!("{:.2} s, tick {}", workspace.session.world().time(), workspace.session.tick()));
    });
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    bar(workspace, ui);
    ui.horizontal(|ui| buttons(workspace, ui));
}
