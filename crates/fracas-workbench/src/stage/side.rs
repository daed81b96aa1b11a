//! The side view of a game with three dimensions: x as on the stage above it, and z upward.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2};
use fracas_core::{AreaId, Kind, Shape, UnitId, World};

use super::Thing;
use super::camera::Camera;
use crate::fields::team_color;

/// The heights that it shows at least, about the camera's.
const LEAST_SPAN: f32 = 7.0;
/// What is further above or below than this is left out, so that a fall into a pit does not flatten the rest.
const FURTHEST: f32 = 25.0;

struct Side<'a> {
    painter: &'a Painter,
    camera: &'a Camera,
    /// The height at its lower edge.
    bottom: f32,
    /// Points to the metre, along x and upward.
    scale: Vec2,
}

pub(super) fn draw(painter: &Painter, camera: &Camera, world: &World, things: &[Thing], selected: Option<UnitId>) {
    let rect = painter.clip_rect();
    let units =
        things.iter().filter(|thing| thing.id.kind() == Kind::Unit && (thing.height - camera.height).abs() < FURTHEST);
    let low = units.clone().map(|unit| unit.height).fold(camera.height, f32::min).floor() - 1.0;
    let high = units.map(|unit| unit.height + unit.tallness).fold(low + LEAST_SPAN - 1.0, f32::max).ceil() + 1.0;
    let side = Side { painter, camera, bottom: low, scale: Vec2::new(camera.scale, rect.height() / (high - low)) };
    painter.rect_filled(rect, 0.0, Color32::from_rgb(16, 18, 24));
    side.levels(high);
    for thing in things {
        let color = team_color(thing.team);
        match thing.id.kind() {
            Kind::Unit => side.unit(thing, selected.is_some_and(|unit| unit == thing.id)),
            Kind::Bullet => {
                let center = side.project(thing.position.x, thing.height);
                painter
                    .line_segment([center, center - side.heading(thing).normalized() * 10.0], Stroke::new(1.0, color));
                painter.circle_filled(center, (thing.radius * side.scale.min_elem()).max(2.5), color);
            }
            _ => drop(side.area(world, thing)),
        }
    }
}

impl Side<'_> {
    fn project(&self, x: f32, height: f32) -> Pos2 {
        let across = self.camera.project(Vec2::new(x, 0.0), 0.0).x;
        Pos2::new(across, self.painter.clip_rect().bottom() - (height - self.bottom) * self.scale.y)
    }

    /// One metre along its direction, on screen.
    fn heading(&self, thing: &Thing) -> Vec2 {
        let level = (1.0 - thing.pitch * thing.pitch).max(0.0).sqrt();
        Vec2::new(thing.facing.cos() * level, -thing.pitch) * self.scale
    }

    fn levels(&self, top: f32) {
        let rect = self.painter.clip_rect();
        let every = [1, 2, 5, 10].into_iter().find(|metres| *metres as f32 * self.scale.y >= 16.0).unwrap_or(20);
        for level in (self.bottom as i32 + 1..top as i32).filter(|level| level % every == 0) {
            let y = self.project(0.0, level as f32).y;
            self.painter.hline(
                rect.x_range(),
                y,
                Stroke::new(1.0, Color32::from_gray(if level == 0 { 110 } else { 42 })),
            );
            let place = Pos2::new(rect.left() + 4.0, y);
            self.painter.text(
                place,
                Align2::LEFT_BOTTOM,
                format!("{level} m"),
                FontId::proportional(10.0),
                Color32::GRAY,
            );
        }
    }

    /// A box that stands on a height.
    fn upright(&self, x: f32, half_width: f32, bottom: f32, tallness: f32) -> Rect {
        Rect::from_two_pos(self.project(x - half_width, bottom), self.project(x + half_width, bottom + tallness))
    }

    fn unit(&self, unit: &Thing, is_selected: bool) {
        let body =
            self.upright(unit.position.x, unit.radius, unit.height, if unit.is_alive { unit.tallness } else { 0.3 });
        let fill = team_color(unit.team).gamma_multiply(if unit.is_alive { 0.7 } else { 0.25 });
        let edge = if is_selected { Stroke::new(2.0, Color32::WHITE) } else { Stroke::new(1.0, Color32::BLACK) };
        self.painter.rect(body, body.size().min_elem() / 2.0, fill, edge, StrokeKind::Inside);
    }

    fn area(&self, world: &World, area: &Thing) -> Option<()> {
        let model = world.view(AreaId::try_from(area.id).ok()?).ok()?.model();
        let stroke = Stroke::new(1.0, team_color(area.team).gamma_multiply(0.8));
        let center = self.project(area.position.x, area.height);
        let [length, width] = [model.length(), model.width()].map(Option::unwrap_or_default);
        let [along, across] = [area.facing.cos(), area.facing.sin()].map(f32::abs);
        let half_box = (length * along + width * across) / 2.0;
        let outline = |rect: Rect| self.painter.rect_stroke(rect, 0.0, stroke, StrokeKind::Middle);
        match (model.shape(), model.tallness()) {
            (Shape::Everywhere, _) => return None,
            (Shape::Rectangle, None) => {
                outline(self.upright(area.position.x, half_box, area.height - width / 2.0, width))
            }
            (Shape::Rectangle, Some(tallness)) => {
                outline(self.upright(area.position.x, half_box, area.height, tallness))
            }
            (Shape::Beam, Some(tallness)) => outline(self.upright(
                area.position.x + area.facing.cos() * length / 2.0,
                half_box,
                area.height,
                tallness,
            )),
            (_, Some(tallness)) => outline(self.upright(area.position.x, area.radius, area.height, tallness)),
            (Shape::Beam, None) => {
                let thick = Stroke { width: (width * self.scale.min_elem()).max(1.0), ..stroke };
                self.painter.line_segment([center, center + self.heading(area) * length], thick)
            }
            (Shape::Sector, None) => {
                let half = model.angle().unwrap_or(360.0).min(360.0).to_radians() / 2.0;
                let aim = (self.heading(area) / self.scale).angle();
                let rim = (-8..=8)
                    .map(|step| center + Vec2::angled(aim + half * step as f32 / 8.0) * self.scale * area.radius);
                self.painter.add(egui::Shape::closed_line(rim.chain([center]).collect(), stroke))
            }
            _ => self.painter.add(egui::Shape::ellipse_stroke(center, self.scale * area.radius, stroke)),
        };
        Some(())
    }
}
