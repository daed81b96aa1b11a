//! A pack's widgets: laid out, drawn and clicked.

use super::camera::Camera;
use super::figure::{self, Brush, Figure, Frame};
use crate::fields::Fields;
use egui::{
    self, Align, Align2, Color32, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
};
use fracas_core::{Name, Table, Value};

const MARGIN: f32 = 10.0;
const PADDING: f32 = 8.0;
const INK: Color32 = Color32::from_gray(235);
const PLATE: Color32 = Color32::from_rgb(32, 36, 46);

#[derive(Default)]
pub(crate) struct Hud {
    pub(crate) state: Table,
    pub(crate) hovered: Value,
    pub(crate) presses: Vec<(Name, Value)>,
    /// Where the widgets are, so that a click on one is not also a click on the world.
    pub(crate) covered: Vec<Rect>,
}

struct Measured {
    fields: Fields,
    size: Vec2,
    children: Vec<Measured>,
}

fn color(fields: &Fields, name: &str) -> Option<Color32> {
    fields.paint(name).map(|paint| paint.for_team(Some(1)))
}

fn lay_out(ui: &Ui, words: &str, size: f32, color: Color32, width: f32, align: Align) -> std::sync::Arc<egui::Galley> {
    let job = egui::text::LayoutJob {
        halign: align,
        ..egui::text::LayoutJob::simple(
            words.into(),
            FontId::proportional(size.clamp(4.0, 128.0).round()),
            color,
            width,
        )
    };
    ui.painter().layout_job(job)
}

/// Sizes are worked out before anything is drawn, so that a panel is in its place from its first frame.
fn measure(ui: &Ui, fields: Fields) -> Measured {
    let children: Vec<Measured> =
        Fields::each("Widget", fields.list("children")).map(|child| measure(ui, child)).collect();
    let given = fields.point("size").map(|size| size.clamp(Vec2::ZERO, Vec2::splat(1e4)));
    let kind = fields.word("kind");
    let words = || {
        lay_out(
            ui,
            &fields.word("text"),
            fields.number("font_size"),
            INK,
            given.map(|size| size.x).filter(|width| *width > 0.0).unwrap_or(f32::INFINITY),
            Align::Min,
        )
        .size()
    };
    let size = match &*kind {
        "row" | "column" => {
            let along = usize::from(&*kind == "column");
            let mut size = children.iter().fold(Vec2::ZERO, |most, child| most.max(child.size));
            size[along] = children.iter().map(|child| child.size[along]).sum::<f32>()
                + fields.number("gap") * children.len().saturating_sub(1) as f32;
            (size + Vec2::splat(if fields.is("background") { 2.0 * PADDING } else { 0.0 }))
                .max(given.unwrap_or_default())
        }
        "text" => words().max(given.unwrap_or_default()),
        "bar" => given.unwrap_or(Vec2::new(200.0, 18.0)),
        "card" => given.unwrap_or(Vec2::new(116.0, 160.0)),
        _ if fields.is("shapes") => given.unwrap_or(Vec2::splat(54.0)),
        _ => given.unwrap_or_else(|| words() + Vec2::new(24.0, 14.0)),
    };
    Measured { fields, size, children }
}

struct Pass<'a> {
    ui: &'a Ui,
    brush: &'a mut Brush,
    hud: &'a mut Hud,
    seconds: f32,
}

impl Hud {
    pub(crate) fn show(&mut self, ui: &Ui, brush: &mut Brush, camera: &Camera, screens: &[Fields], seconds: f32) {
        self.hovered = Value::Nil;
        self.covered = Vec::new();
        for (screen, index, fields) in screens.iter().enumerate().flat_map(|(screen, own)| {
            Fields::each("Widget", own.list("widgets")).enumerate().map(move |(index, fields)| (screen, index, fields))
        }) {
            let anchor = fields.word("anchor");
            let side = |low, high| {
                if anchor.contains(low) {
                    Align::Min
                } else if anchor.contains(high) {
                    Align::Max
                } else {
                    Align::Center
                }
            };
            let align = Align2([side("left", "right"), side("top", "bottom")]);
            let widget = measure(ui, fields);
            let rect = match widget.fields.point("at") {
                Some(point) => Align2::CENTER_BOTTOM.anchor_size(camera.project(point, camera.height), widget.size),
                None => align.align_size_within_rect(widget.size, camera.rect.shrink(MARGIN)),
            };
            let rect = rect.translate(widget.fields.point("offset").unwrap_or_default());
            Pass { ui, brush, hud: self, seconds }.draw(&widget, rect, align, ui.scope_id().with((screen, index)));
        }
    }
}

impl Pass<'_> {
    fn draw(&mut self, widget: &Measured, rect: Rect, align: Align2, id: egui::Id) {
        let fields = &widget.fields;
        let painter = self.ui.painter();
        let kind = widget.fields.word("kind");
        let response = self.interact(fields, rect, id);
        match &*kind {
            "row" | "column" => self.group(widget, rect, align, id),
            "text" => {
                let ink = color(fields, "color").unwrap_or(INK);
                let wrap = if fields.is("size") { rect.width() } else { f32::INFINITY };
                if let Some(fill) = color(fields, "background") {
                    painter.rect_filled(rect.expand(4.0), 4.0, fill);
                }
                for (shift, ink) in [(1.0, Color32::from_black_alpha(ink.a() / 4 * 3)), (0.0, ink)] {
                    painter.galley(
                        rect.min + Vec2::splat(shift),
                        lay_out(self.ui, &fields.word("text"), fields.number("font_size"), ink, wrap, Align::Min),
                        ink,
                    );
                }
            }
            "bar" => {
                painter.rect_filled(rect, 4.0, color(fields, "background").unwrap_or(Color32::from_black_alpha(170)));
                let inner = rect.shrink(rect.height().min(16.0) / 8.0);
                let full = inner.with_max_x(inner.min.x + inner.width() * fields.number("fill").clamp(0.0, 1.0));
                painter.rect_filled(full, 3.0, color(fields, "color").unwrap_or(Color32::from_rgb(90, 190, 110)));
                painter.rect_filled(full.with_max_y(full.center().y), 3.0, Color32::from_white_alpha(14));
                figure::text(
                    painter,
                    rect.center(),
                    &fields.word("text"),
                    fields.number("font_size").min(rect.height() * 0.75),
                    INK,
                );
            }
            _ => self.plate(fields, rect, &*kind == "card", response.hovered() && response.sense.senses_click()),
        }
    }

    fn interact(&mut self, fields: &Fields, rect: Rect, id: egui::Id) -> Response {
        let takes_clicks = (fields.is("input") || fields.is("set")) && !fields.is("disabled");
        let response = self.ui.interact(rect, id, if takes_clicks { Sense::CLICK } else { Sense::hover() });
        let label = fields.text("title").or(fields.text("text")).unwrap_or_default();
        response
            .widget_info(|| WidgetInfo::labeled(if takes_clicks { Role::Button } else { Role::Label }, true, &*label));
        if takes_clicks || fields.is("background") || matches!(&*fields.word("kind"), "button" | "card") {
            self.hud.covered.push(rect);
        }
        if response.contains_pointer() && fields.is("id") {
            self.hud.hovered = fields.get("id");
        }
        if response.clicked() {
            self.hud.presses.extend(fields.text("input").map(|input| (input, fields.get("value"))));
            for (key, value) in fields.named("set") {
                self.hud.state.set(key, value.clone());
            }
        }
        fields.text("tooltip").into_iter().fold(response, |response, tooltip| response.on_hover_text(&*tooltip))
    }

    fn group(&mut self, widget: &Measured, mut rect: Rect, align: Align2, id: egui::Id) {
        let fields = &widget.fields;
        let along = usize::from(&*widget.fields.word("kind") == "column");
        if let Some(fill) = color(fields, "background") {
            self.ui.painter().rect(
                rect,
                8.0,
                fill,
                Stroke::new(1.0, color(fields, "color").unwrap_or(Color32::from_white_alpha(18))),
                StrokeKind::Inside,
            );
            rect = rect.shrink(PADDING);
        }
        let length = widget.children.iter().map(|child| child.size[along] + fields.number("gap")).sum::<f32>()
            - fields.number("gap");
        rect.min[along] += (rect.size()[along] - length) * align[along].to_factor();
        for (index, child) in widget.children.iter().enumerate() {
            let mut at = rect.min;
            at[1 - along] +=
                (rect.size()[1 - along] - child.size[1 - along]) * if along == 1 { align.x().to_factor() } else { 0.5 };
            self.draw(
                child,
                Rect::from_min_size(at + child.fields.point("offset").unwrap_or_default(), child.size),
                align,
                id.with(index),
            );
            rect.min[along] += child.size[along] + fields.number("gap");
        }
    }

    /// A button or a card.
    fn plate(&mut self, fields: &Fields, rect: Rect, is_card: bool, is_hot: bool) {
        let painter = self.ui.painter();
        let edge = color(fields, "color").unwrap_or(Color32::from_gray(95));
        let rect = rect.translate(Vec2::Y * if is_card && (is_hot || fields.is("selected")) { -6.0 } else { 0.0 });
        let fill =
            color(fields, "background").unwrap_or(PLATE).lerp_to_gamma(Color32::WHITE, if is_hot { 0.1 } else { 0.0 });
        if fields.is("selected") {
            painter.rect_stroke(rect, 8.0, Stroke::new(3.0, Color32::from_rgb(255, 220, 110)), StrokeKind::Outside);
        }
        painter.rect(rect, 7.0, fill, Stroke::new(if is_card { 2.0 } else { 1.0 }, edge), StrokeKind::Inside);
        let words = fields.word("text");
        let size = fields.number("font_size");
        let title = fields.word("title");
        let write = |words: &str, size: f32, y: f32, pivot: f32| {
            let galley = lay_out(self.ui, words, size, INK, rect.width() - 10.0, Align::Center);
            painter.galley([rect.center().x, y - galley.size().y * pivot].into(), galley, INK);
        };
        let share = if is_card {
            if words.is_empty() { 0.6 } else { 0.38 }
        } else if title.is_empty() {
            1.0
        } else {
            0.8
        };
        let art = rect.with_max_y(rect.min.y + rect.height() * share).shrink(4.0);
        if is_card && fields.is("shapes") {
            painter.rect_filled(art, 5.0, edge.lerp_to_gamma(Color32::BLACK, 0.72));
        }
        self.brush.draw(
            &painter.with_clip_rect(rect),
            &Figure::list(fields.list("shapes")),
            &Frame { team: Some(1), ..Frame::new(art.center(), art.size().min_elem() * 0.38, self.seconds) },
        );
        if is_card {
            let top = if fields.is("shapes") { art.max.y + 3.0 } else { rect.min.y + 12.0 };
            let name = lay_out(self.ui, &title, size, INK, rect.width() - 10.0, Align::Center).size().y;
            write(&title, size, top, 0.0);
            write(&words, size * 0.82, top + name + 3.0, 0.0);
        } else {
            painter.rect_filled(
                rect.with_min_y(rect.max.y - rect.height() * fields.number("fill").clamp(0.0, 1.0)),
                6.0,
                Color32::from_black_alpha(165),
            );
            write(&words, size, art.center().y, 0.5);
            write(&title, 10.0, rect.max.y - 2.0, 1.0);
        }
        if fields.is("disabled") {
            painter.rect_filled(rect, 7.0, Color32::from_black_alpha(if is_card { 70 } else { 120 }));
        }
        self.corners(fields, rect, is_card);
    }

    fn corners(&self, fields: &Fields, rect: Rect, is_card: bool) {
        let painter = self.ui.painter();
        let inner = rect.shrink(7.0);
        let corners = [
            ("badge", inner.left_top(), [45, 105, 200]),
            ("left", inner.left_bottom(), [190, 135, 25]),
            ("right", inner.right_bottom(), [190, 50, 50]),
        ];
        for (words, at, [red, green, blue]) in
            corners.into_iter().filter_map(|(name, at, fill)| Some((fields.text(name)?, at, fill)))
        {
            if is_card {
                painter.circle(
                    at,
                    12.0,
                    Color32::from_rgb(red, green, blue),
                    Stroke::new(1.5, Color32::from_black_alpha(200)),
                );
                figure::text(painter, at, &words, 14.0, Color32::WHITE);
            } else {
                let align = Align2([if at.x < rect.center().x { Align::Min } else { Align::Max }, Align::Center]);
                painter.text(
                    at + Vec2::new(if align.x() == Align::Min { -3.0 } else { 3.0 }, 1.0),
                    align,
                    &*words,
                    FontId::proportional(10.0),
                    Color32::from_rgb(255, 225, 150),
                );
            }
        }
    }
}
