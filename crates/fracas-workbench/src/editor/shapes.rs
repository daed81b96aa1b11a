//! The chosen node's hit shape in the preview, with handles that move and resize it.

use super::lanes::start_of;
use super::preview::Preview;
use egui::emath::Rot2;
use egui::{Color32, CursorIcon, Pos2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo};
use fracas_core::{Category, Content, Table, Value};

const COLOR: Color32 = Color32::from_rgb(255, 225, 150);

#[derive(Clone, Copy)]
enum Outline {
    Circle,
    /// In degrees.
    Sector(f32),
    /// Its width. It starts at the centre.
    Strip(f32),
    /// Its width. It lies on both sides of the centre.
    Rectangle(f32),
}

/// In the preview the aim is along x.
struct HitShape {
    /// Where it would be with no `ahead`.
    base: Vec2,
    ahead: f32,
    /// `None` if it cannot be turned.
    turn: Option<f32>,
    outline: Outline,
    /// The argument that says how far it goes, and that.
    reach: (&'static str, f32),
}

impl HitShape {
    /// `None` too if its size is no plain number, such as one by level.
    fn of(node: &Table, preview: &Preview, content: &Content) -> Option<HitShape> {
        let args = node.get("args").as_table()?;
        let action = node.get("action").as_str()?;
        let model = match action {
            "select" => Table::new(),
            "place" => content.definition(Category::Area, args.get("area").as_str()?).ok()?,
            "fire" => content.definition(Category::Bullet, args.get("bullet").as_str()?).ok()?,
            _ => return None,
        };
        let field =
            |name: &str| Some(args.get(name)).filter(|value| !value.is_nil()).unwrap_or(model.get(name)).clone();
        let number = |name: &str, otherwise: Option<f32>| match field(name) {
            Value::Nil => otherwise,
            value => value.as_number().map(|number| number as f32),
        };
        let [angle, width] = ["angle", "width"].map(|name| number(name, None));
        let (outline, reach) = match (action, field("shape").as_str()) {
            ("select", _) => {
                (width.map(Outline::Strip).or(angle.map(Outline::Sector)).unwrap_or(Outline::Circle), "radius")
            }
            (_, Some("sector")) => (Outline::Sector(angle?), "radius"),
            (_, Some("beam")) => (Outline::Strip(width?), "length"),
            (_, Some("rectangle")) => (Outline::Rectangle(width?), "length"),
            (_, Some("everywhere")) => return None,
            _ => (Outline::Circle, "radius"),
        };
        let category = if action == "fire" { Category::Bullet } else { Category::Area };
        let usual = category.fields()?.fields().iter().find(|field| field.name() == reach)?.default().as_number();
        let [caster, dummy] = preview.places_at(start_of(node));
        let base = match args.get("follow").as_str().or(args.get("at").as_str()) {
            Some("target") => dummy,
            Some("point") => Vec2::X * preview.distance,
            None if action == "place" => Vec2::X * preview.distance,
            _ => caster,
        };
        let can_turn = action == "fire" || (action == "place" && !matches!(outline, Outline::Circle));
        let turn = can_turn.then(|| number("turn", Some(0.0))).flatten();
        let reach = (reach, number(reach, usual.map(|usual| usual as f32))?);
        Some(HitShape { base, ahead: number("ahead", Some(0.0))?, turn, outline, reach })
    }

    fn center(&self) -> Vec2 {
        self.base + Vec2::X * self.ahead
    }

    fn rotation(&self) -> Rot2 {
        Rot2::from_angle(self.turn.unwrap_or(0.0).to_radians())
    }

    /// From the centre to the far end.
    fn front(&self) -> f32 {
        if matches!(self.outline, Outline::Rectangle(_)) { self.reach.1 / 2.0 } else { self.reach.1 }
    }

    /// From the centre, before it is turned.
    fn corners(&self) -> Vec<Vec2> {
        let front = self.front();
        let arc = |degrees: f32| {
            (0..=48).map(move |step| Vec2::angled((step as f32 / 48.0 - 0.5) * degrees.to_radians()) * front)
        };
        let strip = |back: f32, width: f32| {
            [(back, -0.5), (front, -0.5), (front, 0.5), (back, 0.5)].map(|(x, side)| Vec2::new(x, side * width)).into()
        };
        match self.outline {
            Outline::Circle => arc(360.0).collect(),
            Outline::Sector(angle) => arc(angle).chain([Vec2::ZERO]).collect(),
            Outline::Strip(width) => strip(0.0, width),
            Outline::Rectangle(width) => strip(-front, width),
        }
    }

    /// Each argument that can be dragged, with the place of its handle, as for `corners`.
    fn handles(&self) -> Vec<(&'static str, Vec2)> {
        let front = self.front();
        let side = match self.outline {
            Outline::Circle => None,
            Outline::Sector(angle) => Some(("angle", Vec2::angled(angle.to_radians() / 2.0) * front * 0.7)),
            Outline::Strip(width) => Some(("width", Vec2::new(front / 2.0, width / 2.0))),
            Outline::Rectangle(width) => Some(("width", Vec2::Y * width / 2.0)),
        };
        let turn = self.turn.map(|_| ("turn", Vec2::X * (front + 0.6)));
        [("ahead", Vec2::ZERO), (self.reach.0, Vec2::X * front)].into_iter().chain(side).chain(turn).collect()
    }

    /// To 5 cm, or to a degree.
    fn dragged_to(&self, argument: &str, point: Vec2) -> f64 {
        let local = self.rotation().inverse() * (point - self.center());
        let metres = |metres: f32| (f64::from(metres) * 20.0).round() / 20.0 + 0.0;
        let degrees = |radians: f32| f64::from(radians.to_degrees().round()) + 0.0;
        match (argument, self.outline) {
            ("ahead", _) => metres(point.x - self.base.x),
            ("turn", _) => degrees((point - self.center()).angle()),
            ("angle", _) => degrees(2.0 * local.angle().abs()).max(1.0),
            ("width", _) => metres(2.0 * local.y.abs()).max(0.05),
            (_, Outline::Rectangle(_)) => metres(2.0 * local.x).max(0.05),
            (_, Outline::Strip(_)) => metres(local.x).max(0.05),
            _ => metres(local.length()).max(0.05),
        }
    }
}

/// Gives the argument that is being dragged, and its new value.
pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    node: &Table,
    preview: &Preview,
    content: &Content,
    can_edit: bool,
) -> Option<(&'static str, f64)> {
    let shape = HitShape::of(node, preview, content)?;
    let on_screen = |local: Vec2| -> Pos2 { preview.stage.to_screen(shape.center() + shape.rotation() * local) };
    let painter = ui.painter_at(rect);
    painter
        .add(egui::Shape::closed_line(shape.corners().into_iter().map(on_screen).collect(), Stroke::new(1.5, COLOR)));
    let mut dragged = None;
    for (argument, local) in shape.handles().into_iter().filter(|_| can_edit) {
        let grip = Rect::from_center_size(on_screen(local), Vec2::splat(14.0));
        let handle = ui.interact(grip.intersect(rect), ui.scope_id().with(("handle", argument)), Sense::DRAG);
        handle.widget_info(|| WidgetInfo::labeled(egui::Role::Splitter, true, format!("Handle of {argument}")));
        painter.circle(
            grip.center(),
            if handle.hovered() { 6.5 } else { 5.0 },
            COLOR,
            Stroke::new(1.0, Color32::BLACK),
        );
        let pointer = handle.interact_pointer_pos().filter(|_| handle.drag_delta() != Vec2::ZERO);
        dragged =
            dragged.or(pointer.map(|pointer| (argument, shape.dragged_to(argument, preview.stage.to_world(pointer)))));
        handle.on_hover_cursor(CursorIcon::Grab).on_hover_text(argument);
    }
    dragged
}
