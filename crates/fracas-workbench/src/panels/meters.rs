//! Who dealt and took how much, in any stretch of the fight.

use crate::fields::team_color;
use crate::session::Session;
use crate::workspace::Workspace;
use egui::{Align2, Color32, FontId, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2};
use fracas_core::UnitId;
use fracas_sim::{Meters, SkillMeter, Sums};
use std::ops::RangeInclusive;

const MOST_BARS: usize = 14;
type Amount = fn(&Sums) -> f64;
const KINDS: [(&str, Amount); 6] = [
    ("Damage", |sums| sums.damage),
    ("Healing", |sums| sums.healing),
    ("Shielding", |sums| sums.shielding),
    ("Damage taken", |sums| sums.damage_taken),
    ("Healing taken", |sums| sums.healing_taken),
    ("Absorbed", |sums| sums.absorbed),
];

#[derive(Default)]
pub(super) struct MetersView {
    /// In ticks. With none, it is all up to the moment shown.
    pub(super) stretch: Option<[u64; 2]>,
    kind: usize,
    is_by_skill: bool,
    shows_all: bool,
    /// With the ticks and the revision that they are of.
    known: Option<(RangeInclusive<u64>, u64, Meters)>,
}

/// A row to be filled, and then given its `words`.
fn row(ui: &mut Ui, left: &str, right: &str) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(Vec2::new(ui.available_width(), 18.0), Sense::CLICK);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("{left} {right}")));
    ui.painter().rect_filled(rect, 2.0, Color32::from_white_alpha(if response.hovered() { 16 } else { 5 }));
    (rect, response)
}

fn words(ui: &Ui, rect: Rect, left: &str, right: &str) {
    let painter = ui.painter_at(rect);
    painter.text(
        rect.left_center() + Vec2::X * 4.0,
        Align2::LEFT_CENTER,
        left,
        FontId::proportional(12.0),
        Color32::WHITE,
    );
    painter.text(
        rect.right_center() - Vec2::X * 4.0,
        Align2::RIGHT_CENTER,
        right,
        FontId::proportional(12.0),
        Color32::WHITE,
    );
}

struct Bar<'a> {
    name: &'a str,
    team: Option<i32>,
    amount: f64,
    unit: Option<UnitId>,
}

/// Gives the unit of the one that was clicked.
fn bars(ui: &mut Ui, mut bars: Vec<Bar<'_>>, seconds: f64, shows_all: &mut bool) -> Option<UnitId> {
    bars.retain(|bar| bar.amount > 0.0);
    bars.sort_by(|a, b| b.amount.total_cmp(&a.amount));
    let total: f64 = bars.iter().map(|bar| bar.amount).sum();
    let mut clicked = None;
    for bar in bars.iter().take(if *shows_all { usize::MAX } else { MOST_BARS }) {
        let numbers =
            format!("{:.0}  ({:.1}/s, {:.0}%)", bar.amount, bar.amount / seconds.max(0.01), 100.0 * bar.amount / total);
        let (rect, response) = row(ui, bar.name, &numbers);
        let filled = rect.with_max_x(rect.left() + rect.width() * (bar.amount / bars[0].amount) as f32);
        ui.painter().rect_filled(filled, 2.0, team_color(bar.team).gamma_multiply(0.45));
        words(ui, rect, bar.name, &numbers);
        clicked = clicked.or(bar.unit.filter(|_| response.clicked()));
    }
    if bars.is_empty() {
        ui.weak("None in this stretch.");
    } else if bars.len() > MOST_BARS {
        ui.toggle_value(shows_all, format!("All {}", bars.len()));
    }
    clicked
}

fn skill_bars(skills: &[SkillMeter], amount: Amount) -> Vec<Bar<'_>> {
    skills.iter().map(|row| Bar { name: &row.skill, team: row.team, amount: amount(&row.sums), unit: None }).collect()
}

/// Its health, and under that a bar for each buff that came or went, on one axis of time.
pub(super) fn history(ui: &mut Ui, session: &Session, unit: UnitId, ticks: &RangeInclusive<u64>) {
    let [from, to] = [ticks.start(), ticks.end()].map(|tick| session.seconds(*tick));
    let x = |rect: Rect, seconds: f64| {
        rect.left() + rect.width() * ((seconds - from) / (to - from).max(1e-6)).clamp(0.0, 1.0) as f32
    };
    let health = session.chronicle.health(unit, ticks);
    let most = health.iter().map(|[_, _, most]| *most).fold(1.0, f64::max);
    let (rect, _) = ui.allocate_exact_size(Vec2::new(ui.available_width(), 64.0), Sense::hover());
    let lowest = health.iter().map(|[_, hp, _]| *hp).fold(most, f64::min);
    let caption = format!("health {lowest:.0} to {most:.0}");
    let y = |hp: f64| rect.bottom() - 1.0 - (rect.height() - 2.0) * (hp / most) as f32;
    let ends = health.iter().skip(1).map(|[seconds, ..]| *seconds).chain([to]);
    let steps = health
        .iter()
        .zip(ends)
        .flat_map(|([start, hp, _], end)| [*start, end].map(|seconds| Pos2::new(x(rect, seconds), y(*hp))));
    ui.painter().rect_filled(rect, 2.0, Color32::from_white_alpha(5));
    ui.painter().line(steps.collect(), Stroke::new(1.5, team_color(session.roster().team(unit))));
    ui.weak(format!("{caption}, from {from:.1} s to {to:.1} s"));

    let uptimes = session.chronicle.uptimes(unit, ticks);
    let (lasting, passing): (Vec<_>, Vec<_>) = uptimes.iter().partition(|buff| buff.uptime >= 1.0);
    for buff in passing {
        let share = format!("{:.0}%", buff.uptime * 100.0);
        let (rect, _) = row(ui, &buff.buff, &share);
        for [start, end] in buff.spans.iter().map(|span| span.map(|seconds| x(rect, seconds))) {
            ui.painter().rect_filled(
                Rect::from_x_y_ranges(start..=end.max(start + 1.0), rect.y_range()),
                0.0,
                Color32::from_rgb(60, 115, 80),
            );
        }
        words(ui, rect, &buff.buff, &share);
    }
    if !lasting.is_empty() {
        ui.weak(format!("Throughout: {}", lasting.iter().map(|buff| &*buff.buff).collect::<Vec<_>>().join(", ")));
    }
}

impl MetersView {
    fn choose_stretch(&mut self, ui: &mut Ui, session: &Session) -> RangeInclusive<u64> {
        // While time runs they are added up only a few times a second.
        let now = if session.is_paused { session.tick() } else { session.tick() / 10 * 10 };
        let mut ends = self.stretch.unwrap_or([session.history.start(), now]);
        ui.horizontal(|ui| {
            for (end, word) in ["from ", "to "].into_iter().enumerate() {
                let mut seconds = session.seconds(ends[end]);
                let range = 0.0..=session.seconds(session.history.end);
                let dial = egui::DragValue::new(&mut seconds)
                    .range(range)
                    .speed(0.1)
                    .fixed_decimals(1)
                    .prefix(word)
                    .suffix(" s");
                if ui.add(dial).on_hover_text("Or drag along the time bar with Shift").changed() {
                    ends[end] = (seconds / session.tick_length()).round() as u64;
                    self.stretch = Some([ends[0].min(ends[1]), ends[0].max(ends[1])]);
                }
            }
            self.stretch.take_if(|_| ui.button("Up to now").clicked());
        });
        ends[0].min(ends[1])..=ends[1].min(session.history.end)
    }
}

pub(super) fn show(workspace: &mut Workspace, ui: &mut Ui) {
    let chosen = workspace.chosen_unit();
    let session = &workspace.session;
    let view = &mut workspace.panels.meters;
    let ticks = view.choose_stretch(ui, session);
    ui.horizontal_wrapped(|ui| {
        for (kind, (name, _)) in KINDS.iter().enumerate() {
            ui.selectable_value(&mut view.kind, kind, *name);
        }
    });
    ui.horizontal(|ui| {
        [(false, "By unit"), (true, "By skill")].map(|(value, name)| ui.radio_value(&mut view.is_by_skill, value, name))
    });
    view.known.take_if(|(of, revision, _)| (&*of, *revision) != (&ticks, session.revision));
    let (_, _, meters) =
        view.known.get_or_insert_with(|| (ticks.clone(), session.revision, session.chronicle.meters(ticks.clone())));
    let (kind, amount) = KINDS[view.kind];
    let seconds = meters.to - meters.from;

    let by_unit = || {
        meters.units.iter().map(|row| Bar {
            name: &row.name,
            team: row.team,
            amount: amount(&row.sums),
            unit: row.unit,
        })
    };
    let all = if view.is_by_skill { skill_bars(&meters.skills, amount) } else { by_unit().collect() };
    if let Some(unit) = bars(ui, all, seconds, &mut view.shows_all) {
        workspace.stage.selected = Some(unit.into());
    }
    let Some(unit) = chosen else { return };
    ui.separator();
    ui.strong(format!("{}: {}", session.roster().name(unit), kind.to_lowercase()));
    if let Some(own) = meters.units.iter().find(|row| row.unit == Some(unit)) {
        ui.push_id("own", |ui| bars(ui, skill_bars(&own.skills, amount), seconds, &mut view.shows_all));
    }
    history(ui, session, unit, &ticks);
}
