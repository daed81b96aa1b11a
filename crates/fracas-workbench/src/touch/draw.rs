//! How the touch controls look.

use super::Cooldown;
use super::layout::Spot;
use egui::{Align, Color32, FontId, Mesh, Painter, Pos2, Stroke, Vec2, text::LayoutJob};
use std::f32::consts::{FRAC_PI_2, TAU};

const FILL: Color32 = Color32::from_rgba_premultiplied(18, 20, 30, 210);
const HELD: Color32 = Color32::from_rgba_premultiplied(90, 100, 130, 200);
const RIM: Color32 = Color32::from_rgba_premultiplied(150, 150, 160, 160);
const COOLING: Color32 = Color32::from_rgba_premultiplied(110, 30, 30, 170);

const SLICES: u32 = 32;

pub(super) fn stick(painter: &Painter, spot: &Spot, tilt: Vec2) {
    painter.circle(spot.center, spot.radius, FILL.gamma_multiply(0.4), Stroke::new(2.0, RIM));
    painter.circle_filled(spot.center + tilt * spot.radius * 0.6, spot.radius * 0.42, RIM);
}

fn pie(center: Pos2, radius: f32, share: f32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(center, COOLING);
    for slice in 0..=SLICES {
        let angle = -FRAC_PI_2 - TAU * share * slice as f32 / SLICES as f32;
        mesh.colored_vertex(center + Vec2::angled(angle) * radius, COOLING);
        if slice > 0 {
            mesh.add_triangle(0, slice, slice + 1);
        }
    }
    mesh
}

pub(super) fn button(painter: &Painter, spot: &Spot, label: &str, is_held: bool, cooldown: Option<Cooldown>) {
    painter.circle(spot.center, spot.radius, if is_held { HELD } else { FILL }, Stroke::new(2.0, RIM));
    let waiting = cooldown.filter(|cooldown| cooldown.left > 0.0 && cooldown.length >= super::AIMED_COOLDOWN);
    if let Some(Cooldown { left, length }) = waiting {
        painter.add(pie(spot.center, spot.radius, (left / length).min(1.0) as f32));
    }
    let longest_word = label.split(' ').map(|word| word.chars().count()).max().unwrap_or(1) as f32;
    let (words, size) = match waiting {
        Some(cooldown) => (format!("{:.0}", cooldown.left.ceil()), spot.radius * 0.8),
        None => (label.to_owned(), (spot.radius * 0.42).min(spot.radius * 3.2 / longest_word)),
    };
    let mut job =
        LayoutJob::simple(words, FontId::proportional(size.round().max(6.0)), Color32::WHITE, spot.radius * 1.9);
    job.halign = Align::Center;
    job.wrap.max_rows = 3;
    let galley = painter.layout_job(job);
    painter.galley(spot.center - Vec2::Y * galley.size().y / 2.0, galley, Color32::WHITE);
}

pub(super) fn aim(painter: &Painter, from: Pos2, to: Pos2) {
    let stroke = Stroke::new(3.0, Color32::from_white_alpha(130));
    painter.line_segment([from, to], stroke);
    painter.circle_stroke(to, 14.0, stroke);
}
