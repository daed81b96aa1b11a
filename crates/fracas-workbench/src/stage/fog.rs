//! The dark over what a team does not see.

use super::camera::Camera;
use egui::{Color32, Mesh, Ui, Vec2};
use fracas_core::World;
use rustc_hash::FxHashMap;

/// Sight is asked at the corners of a lattice with about this many across the window, and blended between them.
const MOST_ACROSS: f32 = 80.0;

const DARKEST: f32 = 150.0;

/// The share of a change that is made in a second, as a rate, so that the edge does not flicker as units walk.
const FADE: f32 = 10.0;

#[derive(Default)]
pub(super) struct Fog {
    spacing: f32,
    /// How dark each corner was in the last frame, from 0 to 1.
    darkness: FxHashMap<(i32, i32), f32>,
}

impl Fog {
    pub(super) fn draw(&mut self, ui: &Ui, camera: &Camera, world: &World, team: i32) {
        let [low, high] = [camera.rect.min, camera.rect.max].map(|corner| camera.unproject(corner));
        // A power of two, so that the corners stay where they are while the camera zooms a little.
        let spacing = ((high - low).max_elem() / MOST_ACROSS).max(0.25).log2().ceil().exp2();
        let last = std::mem::take(&mut self.darkness);
        let is_same_lattice = std::mem::replace(&mut self.spacing, spacing) == spacing;
        let change = 1.0 - (-FADE * ui.input(|input| input.stable_dt)).exp();
        let columns = (low.x / spacing).floor() as i32..=(high.x / spacing).ceil() as i32;
        let rows = (low.y / spacing).floor() as i32..=(high.y / spacing).ceil() as i32;
        let width = columns.clone().count() as u32;
        let mut mesh = Mesh::default();
        for row in rows.clone() {
            for column in columns.clone() {
                let point = Vec2::new(column as f32, row as f32) * spacing;
                let wanted = if world.sees_point(team, [point.x, point.y]) { 0.0 } else { 1.0 };
                let before = last.get(&(column, row)).filter(|_| is_same_lattice).copied().unwrap_or(wanted);
                let darkness = before + (wanted - before) * change;
                self.darkness.insert((column, row), darkness);
                let corner = mesh.vertices.len() as u32;
                mesh.colored_vertex(
                    camera.project(point, camera.height),
                    Color32::from_black_alpha((darkness * DARKEST) as u8),
                );
                if row > *rows.start() && column > *columns.start() {
                    mesh.add_triangle(corner, corner - 1, corner - width);
                    mesh.add_triangle(corner - 1, corner - width, corner - width - 1);
                }
            }
        }
        ui.painter().add(mesh);
    }
}
