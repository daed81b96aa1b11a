//! The tile map, or with none a grid.

use super::camera::Camera;
use super::figure::{Brush, Frame};
use super::looks::{Look, Looks};
use crate::fields::Fields;
use egui::{Color32, Mesh, Painter, Rect, Stroke, Vec2};
use fracas_core::{Category, MapView, Name, World};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Below this many points to a cell, what is drawn on cells could not be made out.
const SMALLEST_DETAILED: f32 = 12.0;

struct Tile {
    look: Option<Rc<Look>>,
    color: Color32,
    top: f32,
    chance: f32,
}

#[derive(Default)]
pub(crate) struct Ground(FxHashMap<Name, Tile>);

/// The same for a cell in every frame.
fn noise(column: i32, row: i32) -> fastrand::Rng {
    fastrand::Rng::with_seed(
        (column as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (row as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f),
    )
}

fn shaded(color: Color32, light: f32) -> Color32 {
    let [red, green, blue] = [color.r(), color.g(), color.b()].map(|part| (f32::from(part) * light) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, color.a())
}

impl Ground {
    pub(crate) fn read(world: &World, looks: &Looks) -> Ground {
        let tile = |id: &Name| {
            let fields = Fields::new("TileModel", &world.content().definition(Category::Tile, id).ok()?);
            let look = looks.get("tile", id).cloned();
            let plain = [Color32::from_gray(44), Color32::from_rgb(40, 70, 110), Color32::from_gray(105)]
                [fields.list("blocks").len().min(2)];
            let [raised, chance] =
                ["raised", "chance"].map(|name| look.as_ref().map_or(0.0, |look| look.fields.number(name)));
            let color = look.as_ref().and_then(|look| look.color).map_or(plain, |color| color.for_team(None));
            Some((id.clone(), Tile { color, top: fields.number("height") + raised, chance, look }))
        };
        Ground(world.content().ids(Category::Tile).iter().filter_map(tile).collect())
    }

    pub(crate) fn draw(
        &self,
        painter: &Painter,
        brush: &mut Brush,
        camera: &Camera,
        map: Option<MapView<'_>>,
        seconds: f32,
    ) {
        let Some(map) = map else { return draw_grid(painter, camera) };
        let origin = Vec2::from(map.origin());
        let cell = map.cell();
        let [columns, rows] = map.size();
        let tallest = self.0.values().map(|tile| tile.top).fold(camera.height, f32::max) * camera.lift();
        let [low, high] = [camera.rect.min - Vec2::Y * tallest, camera.rect.max + Vec2::Y * tallest]
            .map(|corner| (camera.unproject(corner) - origin) / cell);
        let tile_at = |column, row| {
            map.tile(column, row)
                .and_then(|id| self.0.get(id))
                .filter(|tile| tile.look.as_ref().is_none_or(|look| !look.is_hidden))
        };
        // Row by row, so that a tall tile covers what is behind it.
        for row in (low.y as i32).max(0)..(high.y as i32).saturating_add(1).min(rows as i32) {
            let mut mesh = Mesh::default();
            let mut details = Vec::new();
            for column in (low.x as i32).max(0)..(high.x as i32).saturating_add(1).min(columns as i32) {
                let Some(tile) = tile_at(column, row) else { continue };
                let corner = |x: i32, y: i32| origin + Vec2::new((column + x) as f32, (row + y) as f32) * cell;
                let top =
                    Rect::from_min_max(camera.project(corner(0, 0), tile.top), camera.project(corner(1, 1), tile.top));
                let mut random = noise(column, row);
                let is_shaded = tile_at(column - 1, row).is_some_and(|beside| beside.top > tile.top + 0.2);
                mesh.add_colored_rect(top, shaded(tile.color, 0.97 + 0.06 * random.f32()));
                if is_shaded {
                    mesh.add_colored_rect(
                        top.with_max_x(top.min.x + top.width() * 0.22),
                        Color32::from_black_alpha(45),
                    );
                }
                let drop = (tile.top - tile_at(column, row + 1).map_or(0.0, |below| below.top)) * camera.lift();
                if drop > 0.0 {
                    let face = [top.left_bottom(), top.right_bottom()]
                        .map(|at| [(at, shaded(tile.color, 0.62)), (at + Vec2::Y * drop, shaded(tile.color, 0.35))]);
                    super::figure::band(&mut mesh, face.into_iter());
                }
                if let Some(look) = tile.look.as_ref().filter(|look| {
                    !look.shapes.is_empty() && random.f32() < tile.chance && top.width() >= SMALLEST_DETAILED
                }) {
                    let scatter = if tile.chance < 1.0 {
                        (Vec2::new(random.f32(), random.f32()) - Vec2::splat(0.5)) * top.size() * 0.4
                    } else {
                        Vec2::ZERO
                    };
                    details.push((
                        look,
                        Frame {
                            squash: camera.squash(),
                            ..Frame::new(top.center() + scatter, top.width() / 2.0, seconds + random.f32() * 8.0)
                        },
                    ));
                }
            }
            painter.add(mesh);
            for (look, frame) in details {
                brush.draw(painter, &look.shapes, &frame);
            }
        }
    }
}

fn draw_grid(painter: &Painter, camera: &Camera) {
    let stroke = Stroke::new(1.0, Color32::from_white_alpha(7));
    let step = 10f32.powf((12.0 / camera.scale).log10().ceil().max(0.0));
    let [low, high] = [camera.rect.min, camera.rect.max].map(|corner| camera.unproject(corner) / step);
    for x in low.x as i32..=high.x as i32 {
        painter.vline(camera.project(Vec2::X * x as f32 * step, camera.height).x, camera.rect.y_range(), stroke);
    }
    for y in low.y as i32..=high.y as i32 {
        painter.hline(camera.rect.x_range(), camera.project(Vec2::Y * y as f32 * step, camera.height).y, stroke);
    }
}
