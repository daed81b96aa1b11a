//! The ruler and the lanes, where nodes are dragged and resized.

use super::document::Document;
use egui::{Align2, Color32, CursorIcon, FontId, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};
use fracas_core::Table;

pub(crate) const LANES: [&str; 4] = ["animation", "sound", "hit", "script"];
const COLORS: [[u8; 3]; 4] = [[60, 110, 170], [60, 135, 100], [175, 70, 65], [125, 90, 170]];
const LABELS: f32 = 84.0;
const ROW: f32 = 24.0;

pub(crate) struct Lanes {
    pub(crate) playhead: f64,
    pub(crate) selected: Option<usize>,
    /// Points to the second, once it has been fitted to the timeline.
    pub(crate) zoom: Option<f32>,
    pub(crate) scroll: f32,
    /// The value that the drag in progress started from.
    grabbed: f64,
    /// Each node's row within its lane.
    rows: Vec<usize>,
}

impl Lanes {
    pub(crate) fn new() -> Lanes {
        Lanes { playhead: 0.0, selected: None, zoom: None, scroll: 0.0, grabbed: 0.0, rows: Vec::new() }
    }
}

fn lane_of(node: &Table) -> &str {
    node.get("lane").as_str().unwrap_or(match node.get("action").as_str() {
        Some("cue") => "animation",
        Some("damage" | "fire" | "place" | "select") => "hit",
        _ => "script",
    })
}

pub(crate) fn start_of(node: &Table) -> f64 {
    node.get("at").as_number().unwrap_or(0.0)
}

fn length_of(node: &Table) -> Option<f64> {
    node.get("args").as_table()?.get("duration").as_number()
}

fn label_of(node: &Table) -> String {
    let subject = node
        .get("args")
        .as_table()
        .and_then(|args| ["name", "bullet", "area", "buff", "unit"].into_iter().find_map(|key| args.get(key).as_str()));
    let action = node.get("action").as_str().unwrap_or("function");
    node.get("name")
        .as_str()
        .map_or_else(|| subject.map_or(action.into(), |subject| format!("{action} {subject}")), Into::into)
}

/// Its length as the engine takes it.
pub(crate) fn duration_of(document: &Document) -> f64 {
    document
        .fields
        .get("duration")
        .as_number()
        .unwrap_or_else(|| document.nodes().iter().map(start_of).fold(0.0, f64::max))
}

/// Puts each node in the first row of its lane in which it hides no other.
fn pack(nodes: &[Table], zoom: f32) -> Vec<usize> {
    let span = |node: &Table| {
        let start = start_of(node) as f32 * zoom;
        let words = 24.0 + 7.0 * label_of(node).chars().count() as f32;
        start..start + words.max(length_of(node).unwrap_or(0.0) as f32 * zoom + 8.0)
    };
    let mut rows = Vec::new();
    for node in nodes {
        let is_in_way = |other: &Table| {
            lane_of(other) == lane_of(node) && span(other).start < span(node).end && span(node).start < span(other).end
        };
        let taken: Vec<usize> =
            nodes.iter().zip(&rows).filter(|(other, _)| is_in_way(other)).map(|(_, row)| *row).collect();
        rows.extend((0..=taken.len()).find(|row| !taken.contains(row)));
    }
    rows
}

struct Scale {
    left: f32,
    zoom: f32,
    rate: f64,
}

impl Scale {
    fn x(&self, seconds: f64) -> f32 {
        self.left + seconds as f32 * self.zoom
    }

    /// To the nearest tick, with few enough digits to read well in a file.
    fn snap(&self, seconds: f64) -> f64 {
        ((seconds.max(0.0) * self.rate).round() / self.rate * 1e4).floor() / 1e4
    }
}

impl Lanes {
    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document, hits: &[(f64, f64)], rate: u32) {
        let rect = ui.available_rect_before_wrap();
        let duration = duration_of(document);
        let track = rect.with_min_x(rect.min.x + LABELS);
        let background = ui.allocate_rect(rect, Sense::CLICK);
        let mut zoom = self.zoom.unwrap_or((track.width() - 40.0) / (duration as f32 * 1.2).max(0.5));
        if let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|_| background.contains_pointer()) {
            let wheel = ui.input(|input| input.smooth_scroll_delta);
            let under = (pointer.x - track.min.x + self.scroll) / zoom;
            zoom = (zoom * (wheel.y * 0.003).exp() * ui.input(|input| input.zoom_delta())).clamp(5.0, 20_000.0);
            self.scroll = (under * zoom - (pointer.x - track.min.x) - wheel.x).max(0.0);
        }
        self.zoom = Some(zoom);
        self.selected = self.selected.filter(|_| !background.clicked());
        let scale = Scale { left: track.min.x + 10.0 - self.scroll, zoom, rate: rate.into() };
        self.ruler(ui, track.with_max_y(track.min.y + ROW), &scale);

        let nodes = document.nodes();
        let mut names: Vec<&str> = LANES.into();
        for lane in nodes.iter().map(lane_of) {
            names.extend((!names.contains(&lane)).then_some(lane));
        }
        // Not while the pointer is down, or a node would jump as it is dragged.
        if self.rows.len() != nodes.len() || !ui.input(|input| input.pointer.any_down()) {
            self.rows = pack(&nodes, zoom);
        }
        let rows = self.rows.clone();
        let rows_in = |name: &str| {
            (0..nodes.len())
                .filter(|&index| lane_of(&nodes[index]) == name)
                .map(|index| rows[index] + 1)
                .max()
                .unwrap_or(1) as f32
        };
        let room = track.height() - ROW - 16.0 - 6.0 * names.len() as f32;
        let mut top = track.min.y + ROW;
        let height = (room / names.iter().map(|name| rows_in(name)).sum::<f32>()).clamp(8.0, ROW);
        for (lane, name) in names.into_iter().enumerate() {
            let strip = Rect::from_x_y_ranges(rect.x_range(), top..=top + height * rows_in(name) + 6.0);
            ui.painter().rect_filled(strip, 0.0, Color32::from_white_alpha(if lane % 2 == 0 { 5 } else { 0 }));
            ui.painter().text(
                strip.left_center() + Vec2::X * 6.0,
                Align2::LEFT_CENTER,
                name,
                FontId::proportional(13.0),
                Color32::GRAY,
            );
            for index in (0..nodes.len()).filter(|&index| lane_of(&nodes[index]) == name) {
                let row = top + 4.0 + height * rows[index] as f32;
                self.node(
                    ui,
                    document,
                    index,
                    Rect::from_x_y_ranges(track.x_range(), row..=row + height - 4.0),
                    COLORS[lane.min(3)],
                    &scale,
                );
            }
            top = strip.max.y;
        }
        let painter = ui.painter().with_clip_rect(track);
        painter.rect_filled(
            track.with_min_x(scale.x(duration)).with_min_y(track.min.y + ROW),
            0.0,
            Color32::from_black_alpha(60),
        );
        if let Some(hold) = document.fields.get("hold").as_table() {
            let [from, to] = ["from", "to"].map(|end| scale.x(hold.get(end).as_number().unwrap_or(0.0)));
            painter.rect_filled(
                Rect::from_x_y_ranges(from..=to, track.min.y..=top),
                0.0,
                Color32::from_rgba_unmultiplied(255, 225, 150, 18),
            );
        }
        for (seconds, amount) in hits {
            painter.vline(
                scale.x(*seconds),
                track.min.y + ROW..=top + 14.0,
                Stroke::new(1.0, Color32::from_rgb(255, 170, 90)),
            );
            painter.text(
                Pos2::new(scale.x(*seconds) + 3.0, top + 2.0),
                Align2::LEFT_TOP,
                format!("{amount:.0} damage"),
                FontId::proportional(11.0),
                Color32::from_rgb(255, 170, 90),
            );
        }
        painter.vline(scale.x(self.playhead), track.y_range(), Stroke::new(2.0, Color32::WHITE));
    }

    fn ruler(&mut self, ui: &Ui, rect: Rect, scale: &Scale) {
        let response = ui.interact(rect, ui.scope_id().with("ruler"), Sense::click_and_drag());
        let painter = ui.painter().with_clip_rect(rect);
        response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, "Ruler"));
        if let Some(pointer) = response.interact_pointer_pos() {
            self.playhead = scale.snap(((pointer.x - scale.left) / scale.zoom).into());
        }
        painter.rect_filled(rect, 0.0, Color32::from_rgb(38, 42, 52));
        let step = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0]
            .into_iter()
            .find(|step| step * f64::from(scale.zoom) >= 55.0)
            .unwrap_or(20.0);
        let first = (f64::from((rect.min.x - scale.left) / scale.zoom) / step).max(0.0) as u32;
        for seconds in
            (first..).map(|index| f64::from(index) * step).take_while(|seconds| scale.x(*seconds) < rect.max.x)
        {
            painter.vline(scale.x(seconds), rect.center().y..=rect.max.y, Stroke::new(1.0, Color32::GRAY));
            painter.text(
                Pos2::new(scale.x(seconds) + 3.0, rect.min.y + 2.0),
                Align2::LEFT_TOP,
                format!("{} s", (seconds * 100.0).round() / 100.0),
                FontId::proportional(11.0),
                Color32::LIGHT_GRAY,
            );
        }
    }

    /// The value that a drag of `response` has reached, if there is one.
    fn dragged(&mut self, ui: &Ui, response: &egui::Response, now: f64, scale: &Scale) -> Option<f64> {
        if response.drag_started() {
            self.grabbed = now;
        }
        let moved = ui
            .input(|input| Some(input.pointer.latest_pos()?.x - input.pointer.press_origin()?.x))
            .filter(|_| response.dragged())?;
        Some(scale.snap(self.grabbed + f64::from(moved / scale.zoom)))
    }

    fn node(
        &mut self,
        ui: &Ui,
        document: &mut Document,
        index: usize,
        track: Rect,
        [red, green, blue]: [u8; 3],
        scale: &Scale,
    ) {
        let node = document.nodes().swap_remove(index);
        let painter = ui.painter().with_clip_rect(track.expand(3.0));
        let at = start_of(&node);
        let length = length_of(&node);
        let label = label_of(&node);
        let bar = Rect::from_min_size(
            Pos2::new(scale.x(at), track.min.y),
            Vec2::new(length.map_or(10.0, |length| (length as f32 * scale.zoom).max(10.0)), track.height()),
        );
        let edge = Stroke::new(2.0, if self.selected == Some(index) { Color32::WHITE } else { Color32::TRANSPARENT });
        painter.rect(bar, 3.0, Color32::from_rgb(red, green, blue), edge, StrokeKind::Outside);
        let words = painter.text(
            bar.left_center() + Vec2::X * 15.0,
            Align2::LEFT_CENTER,
            &label,
            FontId::proportional(12.0),
            Color32::WHITE,
        );
        let body = ui
            .interact(bar.union(words).intersect(track), ui.scope_id().with(("node", index)), Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::Grab);
        body.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Node {label}")));
        if body.clicked() || body.drag_started() {
            self.selected = Some(index);
        }
        if let Some(at) = self.dragged(ui, &body, at, scale) {
            let last = document.fields.get("duration").as_number().unwrap_or(f64::MAX);
            document.edit_nodes(|nodes| nodes[index].set("at", at.min(last)));
        }
        let Some(length) = length else { return };
        let grip = Rect::from_center_size(bar.right_center(), Vec2::new(8.0, bar.height()));
        painter.vline(bar.max.x - 2.0, bar.y_range().shrink(4.0), Stroke::new(2.0, Color32::from_white_alpha(150)));
        let end = ui
            .interact(grip.intersect(track), ui.scope_id().with(("end", index)), Sense::drag())
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        end.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, format!("End of {label}")));
        if let Some(length) = self.dragged(ui, &end, length, scale) {
            let mut args = node.get("args").as_table().cloned().unwrap_or_default();
            args.set("duration", length);
            document.edit_nodes(|nodes| nodes[index].set("args", args));
        }
    }
}
