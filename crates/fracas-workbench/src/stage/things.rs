//! Drawing units, bullets and areas.

use super::camera::Camera;
use super::effects::Effects;
use super::figure::{self, Brush, Contour, Figure, Frame, arc, band, bright, rectangle, sector};
use super::looks::{Looks, Pose};
use super::{Thing, Trails};
use crate::fields::{Paint, team_color};
use egui::emath::Rot2;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2};
use fracas_core::{Id, Kind, World, table};
use std::f32::consts::TAU;

const MOST_ICONS: usize = 8;
const ICON: f32 = 7.5;

pub(crate) struct Drawing<'a> {
    pub(crate) painter: &'a Painter,
    pub(crate) brush: &'a mut Brush,
    pub(crate) camera: &'a Camera,
    pub(crate) looks: &'a Looks,
    pub(crate) effects: &'a Effects,
    pub(crate) world: &'a mut World,
    pub(crate) now: f64,
}

fn number(world: &mut World, id: Id, field: &str) -> Option<f32> {
    world.get(id, field).ok()?.as_number().map(|number| number as f32)
}

impl Drawing<'_> {
    fn contour(&mut self, area: &Thing) -> Contour {
        let [angle, inner, length, width] = ["angle", "inner_radius", "clear_length", "width"]
            .map(|field| number(self.world, area.id, field).unwrap_or(0.0));
        let outer = match self.world.get(area.id, "shape").unwrap_or_default().as_str() {
            Some("sector") => sector(area.radius, angle),
            Some("ring") => return Contour { outer: sector(area.radius, 360.0), inner: sector(inner, 360.0) },
            Some("rectangle") => rectangle(Vec2::new(number(self.world, area.id, "length").unwrap_or(0.0), width), 0.0),
            Some("beam") => rectangle(Vec2::new(length, width), 0.0)
                .into_iter()
                .map(|corner| corner + Vec2::X * length / 2.0)
                .collect(),
            Some("everywhere") => Vec::new(),
            _ => sector(area.radius, 360.0),
        };
        Contour { outer, inner: Vec::new() }
    }

    fn picture(&mut self, thing: &Thing, frame: &Frame<'_>) {
        self.brush.draw(self.painter, self.looks.shapes(thing.id.kind(), thing.look.as_deref()), frame);
        if let Some(shapes) = thing
            .look
            .as_ref()
            .filter(|look| look.has_draw)
            .and_then(|look| fracas_look::drawn_shapes(self.world, &look.id, thing.id))
        {
            self.brush.draw(self.painter, &Figure::list(shapes.list()), frame);
        }
    }

    pub(crate) fn area(&mut self, area: &Thing) {
        let contour = self.contour(area);
        self.picture(
            area,
            &Frame { squash: self.camera.squash(), range: Some(&contour), ..area.frame(self.camera, self.now) },
        );
    }

    fn floor(&mut self, thing: &Thing) -> f32 {
        let floor = self
            .world
            .call(Id::WORLD, "ground_at", &[<[f32; 2]>::from(thing.position).into()])
            .ok()
            .and_then(|floor| floor.as_number());
        (floor.unwrap_or(0.0) as f32).min(thing.height)
    }

    pub(crate) fn shadow(&mut self, thing: &Thing) {
        let is_unit = thing.id.kind() == Kind::Unit;
        if !thing.is_alive || (!is_unit && thing.height == 0.0) {
            return;
        }
        let floor = self.floor(thing);
        let radius = thing.radius * self.camera.scale;
        let size =
            Vec2::new(1.0, self.camera.squash() * 0.85) * radius * (1.08 - 0.08 * (thing.height - floor)).max(0.5);
        self.painter.add(Shape::ellipse_filled(
            self.camera.project(thing.position, floor) + Vec2::new(0.1, 0.25) * radius,
            size,
            Color32::from_black_alpha(75),
        ));
    }

    pub(crate) fn corpse(&mut self, unit: &Thing) {
        let frame = unit.frame(self.camera, 0.0);
        match unit.look.as_ref().filter(|look| !look.dead.is_empty()) {
            Some(look) => self.brush.draw(self.painter, &look.dead, &frame),
            None => self.brush.draw(
                self.painter,
                self.looks.shapes(Kind::Unit, unit.look.as_deref()),
                &Frame { opacity: 0.4, tint: (Color32::from_gray(40), 0.6), ..frame },
            ),
        }
    }

    pub(crate) fn unit(&mut self, unit: &Thing) {
        let rest = unit.frame(self.camera, self.now);
        let acting = self.effects.acting.get(&unit.id);
        if unit.look.as_ref().is_none_or(|look| look.fields.is("health_ring")) {
            self.health_ring(unit, rest.origin, rest.scale);
        }
        let (animation, pose) = acting
            .and_then(|acting| acting.pose(self.now))
            .map_or((None, Pose::REST), |(animation, pose)| (Some(animation), pose));
        let origin = rest.origin + Rot2::from_angle(rest.facing) * pose.offset * rest.scale;
        let frame = Frame {
            origin,
            facing: rest.facing + pose.turn,
            stretch: pose.scale,
            tint: acting.and_then(|acting| acting.tint(self.now)).unwrap_or(rest.tint),
            ..rest
        };
        self.picture(unit, &frame);
        if let Some(animation) = animation {
            self.brush.draw(self.painter, &animation.shapes, &frame);
        }
        self.buffs(unit, &rest);
    }

    fn health_ring(&self, unit: &Thing, center: Pos2, radius: f32) {
        let width = (radius * 0.13).clamp(1.5, 4.0);
        let size = Vec2::new(1.0, self.camera.squash());
        let ring = |share: f32| {
            arc(radius * 1.2 + width, -TAU / 4.0, TAU * (share - 0.25)).map(|point| center + point * size).collect()
        };
        self.painter.add(Shape::line(ring(1.0), Stroke::new(width + 1.0, Color32::from_black_alpha(70))));
        self.painter.add(Shape::line(ring(unit.health), Stroke::new(width, team_color(unit.team))));
    }

    fn buffs(&mut self, unit: &Thing, frame: &Frame<'_>) {
        let mut icons = Vec::new();
        for buff in self.world.buffs(unit.id).take(64).collect::<Vec<_>>() {
            let model = self.world.model_id(buff).unwrap_or_default();
            let Some(look) = self.looks.get("buff", model) else {
                // With no look to say, one that will run out is worth an icon, and a permanent one is part of the unit.
                let initial: String = model.chars().take(1).flat_map(char::to_uppercase).collect();
                icons.extend(
                    self.world
                        .view(buff)
                        .ok()
                        .and_then(|buff| buff.remaining())
                        .map(|_| (buff, initial.into(), Paint::Fixed(Color32::from_gray(110)))),
                );
                continue;
            };
            self.brush.draw(self.painter, &look.shapes, frame);
            if let Some(shapes) = look.has_draw.then(|| fracas_look::drawn_shapes(self.world, &look.id, buff)).flatten()
            {
                self.brush.draw(self.painter, &Figure::list(shapes.list()), frame);
            }
            icons.extend(look.fields.text("icon").map(|icon| (buff, icon, look.color.unwrap_or(Paint::Team))));
        }
        icons.truncate(if frame.metre < 14.0 { 0 } else { MOST_ICONS });
        for (index, (buff, icon, color)) in icons.iter().enumerate() {
            let at = frame.origin
                + Vec2::new(
                    (index as f32 - (icons.len() - 1) as f32 / 2.0) * (2.0 * ICON + 4.0),
                    -frame.scale * 1.3 - ICON - 6.0,
                );
            let Ok(buff) = self.world.view(*buff) else { continue };
            let times = buff.remaining().zip(buff.duration());
            let share = times.map_or(1.0, |(remaining, whole)| (remaining / whole.max(1e-3)).min(1.0) as f32);
            let color = color.for_team(unit.team);
            self.painter.circle_filled(at, ICON, color.lerp_to_gamma(Color32::BLACK, 0.65));
            self.painter.add(Shape::line(
                arc(ICON, -TAU / 4.0, TAU * (share - 0.25)).map(|point| at + point).collect(),
                Stroke::new(2.0, color),
            ));
            figure::text(self.painter, at, icon, 10.0, Color32::WHITE);
            if buff.stacks() > 1 {
                figure::text(self.painter, at + Vec2::splat(ICON), &buff.stacks().to_string(), 10.0, Color32::YELLOW);
            }
        }
    }

    pub(crate) fn bullet(&mut self, bullet: &Thing) {
        self.picture(bullet, &bullet.frame(self.camera, self.now));
    }

    /// All in one mesh.
    pub(crate) fn trails(&self, things: &[Thing], trails: &Trails) {
        let mut mesh = Mesh::default();
        for thing in things {
            let Some(((paint, duration, width), past)) =
                thing.look.as_ref().and_then(|look| look.trail).zip(trails.get(&thing.id))
            else {
                continue;
            };
            let color = paint.for_team(thing.team);
            let mut ahead = self.camera.project(thing.position, thing.height);
            let older = past.iter().rev().filter(|(time, ..)| *time < self.now).copied();
            band(
                &mut mesh,
                [(self.now, thing.position, thing.height)].into_iter().chain(older).map(|(time, position, height)| {
                    let at = self.camera.project(position, height);
                    let left = (1.0 - (self.now - time) as f32 / duration.max(1e-3)).max(0.0);
                    let along = if ahead == at { Vec2::angled(thing.facing) } else { (ahead - at).normalized() };
                    let across = along.rot90() * width * thing.radius * self.camera.scale * left / 2.0;
                    ahead = at;
                    [at + across, at - across].map(|at| (at, bright(color, left * 0.6)))
                }),
            );
        }
        self.painter.add(mesh);
    }

    pub(crate) fn hit_shape(&mut self, thing: &Thing) {
        let contour = if thing.id.kind() == Kind::Area {
            self.contour(thing)
        } else {
            Contour { outer: sector(thing.radius, 360.0), inner: Vec::new() }
        };
        let color = match thing.id.kind() {
            Kind::Unit => "#60ff80",
            Kind::Bullet => "#ffe040",
            _ => "#ff50e0",
        };
        let outline = Figure::list(&[table! { shape: "range", outline: color, width: 1.5 / self.camera.scale }.into()]);
        self.brush.draw(
            self.painter,
            &outline,
            &Frame { squash: self.camera.squash(), range: Some(&contour), ..thing.frame(self.camera, self.now) },
        );
    }

    pub(crate) fn selection(&self, thing: &Thing) {
        let frame = thing.frame(self.camera, self.now);
        let rect = Rect::from_center_size(frame.origin, Vec2::splat(frame.scale * 3.0 + 10.0));
        for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
            let inward = (rect.center() - corner) * 0.4;
            self.painter.line(
                vec![corner + Vec2::X * inward.x, corner, corner + Vec2::Y * inward.y],
                Stroke::new(2.0, Color32::WHITE),
            );
        }
    }
}
