//! Drawing the shapes that looks, cues and HUDs are made of.

use crate::fields::{Fields, Paint};
use egui::emath::Rot2;
use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureHandle, Vec2};
use fracas_core::{Name, Value};
use fracas_script::Source;
use rustc_hash::FxHashMap;
use std::f32::consts::TAU;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Circle,
    /// Any other closed shape.
    Outline,
    Line,
    Text,
    Image,
    Range,
}

#[derive(Clone)]
pub(crate) struct Figure {
    form: Form,
    at: Vec2,
    /// About `at`, and already turned.
    points: Vec<Vec2>,
    radius: f32,
    spin: f32,
    pulse: f32,
    color: Option<Paint>,
    outline: Option<Paint>,
    width: f32,
    glow: f32,
    words: Name,
    is_upright: bool,
}

pub(crate) fn arc(radius: f32, from: f32, to: f32) -> impl DoubleEndedIterator<Item = Vec2> {
    let steps = ((to - from).abs() / TAU * 48.0).ceil().clamp(2.0, 48.0) as u32;
    (0..=steps).map(move |step| Vec2::angled(from + (to - from) * step as f32 / steps as f32) * radius)
}

pub(crate) fn sector(radius: f32, degrees: f32) -> Vec<Vec2> {
    let half = degrees.min(360.0).to_radians() / 2.0;
    (degrees < 360.0)
        .then_some(Vec2::ZERO)
        .into_iter()
        .chain(arc(radius, -half, half).skip(usize::from(degrees >= 360.0)))
        .collect()
}

pub(crate) fn rectangle(size: Vec2, rounding: f32) -> Vec<Vec2> {
    let rounding = rounding.min(size.abs().min_elem() / 2.01);
    let corners = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]]
        .map(|corner| Vec2::from(corner) * (size / 2.0 - Vec2::splat(rounding)));
    let round = |(index, corner): (usize, Vec2)| {
        (0..if rounding > 0.0 { 5 } else { 1 })
            .map(move |step| corner + Vec2::angled((index as f32 + step as f32 / 4.0) * TAU / 4.0) * rounding)
    };
    corners.into_iter().enumerate().flat_map(round).collect()
}

impl Figure {
    pub(crate) fn list(shapes: &[Value]) -> Vec<Figure> {
        Fields::each("Shape", shapes).map(|fields| Figure::read(&fields)).collect()
    }

    fn read(fields: &Fields) -> Figure {
        let at = fields.point("at").unwrap_or_default();
        let radius = fields.optional("radius");
        let size = fields.point("size");
        let (form, points) = match (&*fields.word("shape"), size) {
            ("circle", None) => (Form::Circle, Vec::new()),
            ("circle", Some(size)) => {
                (Form::Outline, sector(0.5, 360.0).into_iter().map(|point| point * size).collect())
            }
            ("rectangle", _) => (Form::Outline, rectangle(size.unwrap_or(Vec2::splat(2.0)), radius.unwrap_or(0.0))),
            ("sector", _) => (Form::Outline, sector(radius.unwrap_or(1.0), fields.number("angle"))),
            ("polygon", _) => {
                (Form::Outline, fields.list("points").iter().filter_map(Value::as_point).map(Vec2::from).collect())
            }
            ("line", _) => (Form::Line, vec![Vec2::ZERO, fields.point("to").map_or(Vec2::X, |to| to - at)]),
            ("image", _) => (Form::Image, rectangle(size.unwrap_or(Vec2::splat(2.0)), 0.0)),
            ("text", _) => (Form::Text, Vec::new()),
            _ => (Form::Range, Vec::new()),
        };
        let turn = Rot2::from_angle(fields.number("turn").to_radians());
        let outline = fields.paint("outline");
        let plain = if matches!(form, Form::Text | Form::Image) { Paint::Fixed(Color32::WHITE) } else { Paint::Team };
        Figure {
            points: points.into_iter().map(|point| turn * point).collect(),
            radius: radius.unwrap_or(1.0),
            spin: fields.number("spin").to_radians(),
            pulse: fields.number("pulse"),
            color: fields.paint("color").or(outline.is_none().then_some(plain)),
            width: fields.number("width"),
            glow: fields.number("glow"),
            words: fields.word(if form == Form::Image { "image" } else { "text" }),
            is_upright: fields.is("upright"),
            form,
            at,
            outline,
        }
    }
}

/// An area's range in metres, about its position and along its direction.
#[derive(Default)]
pub(crate) struct Contour {
    pub(crate) outer: Vec<Vec2>,
    /// A ring's hole, with as many points.
    pub(crate) inner: Vec<Vec2>,
}

/// Where and how a picture is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub(crate) origin: Pos2,
    /// Points to one of the picture's lengths, and to one metre.
    pub(crate) scale: f32,
    pub(crate) metre: f32,
    pub(crate) facing: f32,
    /// Along and across its facing.
    pub(crate) stretch: Vec2,
    pub(crate) squash: f32,
    pub(crate) team: Option<i32>,
    pub(crate) opacity: f32,
    /// A colour that it is blended toward, and how far.
    pub(crate) tint: (Color32, f32),
    pub(crate) seconds: f32,
    pub(crate) range: Option<&'a Contour>,
}

impl Frame<'_> {
    pub(crate) fn new(origin: Pos2, scale: f32, seconds: f32) -> Frame<'static> {
        Frame {
            origin,
            scale,
            metre: scale,
            facing: 0.0,
            stretch: Vec2::splat(1.0),
            squash: 1.0,
            team: None,
            opacity: 1.0,
            tint: (Color32::WHITE, 0.0),
            seconds,
            range: None,
        }
    }

    fn color(&self, paint: Paint) -> Color32 {
        let color = paint.for_team(self.team);
        let (tint, share) = self.tint;
        if share > 0.0 { color.lerp_to_gamma(tint.gamma_multiply_u8(color.a()), share) } else { color }
            .gamma_multiply(self.opacity.clamp(0.0, 1.0))
    }
}

/// Light, which adds to what is under it.
pub(crate) fn bright(color: Color32, strength: f32) -> Color32 {
    color.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

/// A band of triangles between two lines of as many points.
pub(crate) fn band(mesh: &mut Mesh, pairs: impl Iterator<Item = [(Pos2, Color32); 2]>) {
    for (index, pair) in pairs.enumerate() {
        let first = mesh.vertices.len() as u32;
        for (point, color) in pair {
            mesh.colored_vertex(point, color);
        }
        if index > 0 {
            mesh.indices.extend([first - 2, first - 1, first, first - 1, first + 1, first]);
        }
    }
}

pub(crate) fn text(painter: &Painter, at: Pos2, words: &str, size: f32, color: Color32) {
    // Each size is rasterised afresh, so there are few of them.
    let font = FontId::proportional(size.clamp(4.0, 128.0).round());
    painter.text(
        at + Vec2::splat(1.0),
        Align2::CENTER_CENTER,
        words,
        font.clone(),
        Color32::from_black_alpha(color.a() / 4 * 3),
    );
    painter.text(at, Align2::CENTER_CENTER, words, font, color);
}

/// Draws figures, and keeps the images that they use.
pub(crate) struct Brush {
    pub(crate) source: Source,
    images: FxHashMap<Name, Option<TextureHandle>>,
    pub(crate) problems: Vec<String>,
}

impl Brush {
    pub(crate) fn new(source: &Source) -> Brush {
        Brush { source: source.clone(), images: FxHashMap::default(), problems: Vec::new() }
    }

    fn load(&mut self, context: &egui::Context, path: &str) -> Result<TextureHandle, String> {
        let image = image::load_from_memory(&self.source.asset(path).map_err(|error| error.message())?)
            .map_err(|error| error.to_string())?
            .into_rgba8();
        let size = [image.width() as usize, image.height() as usize];
        let most = context.input(|input| input.max_texture_side);
        if size.iter().any(|side| *side > most) {
            return Err(format!("it is more than {most} pixels along a side"));
        }
        Ok(context.load_texture(
            path,
            egui::ColorImage::from_rgba_unmultiplied(size, &image),
            egui::TextureOptions::LINEAR,
        ))
    }

    fn image(&mut self, painter: &Painter, path: &Name, corners: &[Pos2], tint: Color32) {
        if !self.images.contains_key(path) {
            let loaded = self
                .load(painter.ctx(), path)
                .map_err(|cause| self.problems.push(format!("the image \"{path}\" cannot be shown: {cause}")));
            self.images.insert(path.clone(), loaded.ok());
        }
        let Some(Some(texture)) = self.images.get(path) else { return };
        let mut mesh = Mesh::with_texture(texture.id());
        let uvs = [[1.0, 1.0], [0.0, 1.0], [0.0, 0.0], [1.0, 0.0]].map(Pos2::from);
        mesh.vertices.extend(corners.iter().zip(uvs).map(|(&pos, uv)| egui::epaint::Vertex { pos, uv, color: tint }));
        mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        painter.add(mesh);
    }

    pub(crate) fn draw(&mut self, painter: &Painter, figures: &[Figure], frame: &Frame<'_>) {
        for figure in figures.iter() {
            self.draw_one(painter, figure, frame);
        }
    }

    fn draw_one(&mut self, painter: &Painter, figure: &Figure, frame: &Frame<'_>) {
        let turn = Rot2::from_angle(if figure.is_upright { 0.0 } else { frame.facing } + figure.spin * frame.seconds);
        let swell = 1.0 + figure.pulse * (frame.seconds * TAU).sin();
        let scale = if figure.form == Form::Range { frame.metre } else { frame.scale };
        let place = |point: Vec2| {
            frame.origin + turn * ((figure.at + point * swell) * frame.stretch) * Vec2::new(scale, scale * frame.squash)
        };
        let fill = figure.color.map(|paint| frame.color(paint));
        let edge = figure.outline.map(|paint| frame.color(paint));
        let stroke = edge.map_or(Stroke::NONE, |edge| Stroke::new(figure.width * scale, edge));
        let center = place(Vec2::ZERO);
        let light = edge.or(fill).map(|color| bright(color, 0.55)).unwrap_or_default();
        let glow = figure.glow * scale;
        let fill = fill.unwrap_or_default();
        let radius = figure.radius * swell * scale;
        let points: Vec<Pos2> = match (figure.form, frame.range) {
            (Form::Circle, _) if frame.squash == 1.0 && frame.stretch == Vec2::splat(1.0) && radius < 60.0 => {
                if glow > 0.0 {
                    let rim = |step: u8| Vec2::angled(f32::from(step) * TAU / 12.0);
                    let mut mesh = Mesh::default();
                    band(
                        &mut mesh,
                        (0..=12).map(|step| {
                            [
                                (center + rim(step) * radius * 0.9, light),
                                (center + rim(step) * (radius + glow), Color32::TRANSPARENT),
                            ]
                        }),
                    );
                    painter.add(mesh);
                }
                painter.circle(center, radius, fill, stroke);
                return;
            }
            (Form::Text, _) => return text(painter, center, &figure.words, radius, fill),
            (Form::Range, Some(range)) => range.outer.iter().copied().map(place).collect(),
            (Form::Circle | Form::Range, _) => sector(figure.radius, 360.0).into_iter().map(place).collect(),
            _ => figure.points.iter().copied().map(place).collect(),
        };
        match (figure.form, frame.range.filter(|range| figure.form == Form::Range && !range.inner.is_empty())) {
            (Form::Image, _) => self.image(painter, &figure.words, &points, fill),
            (Form::Line, _) => {
                let across = (points[1] - points[0]).normalized().rot90() * figure.width * scale / 2.0;
                let width = figure.width * scale;
                halo(
                    painter,
                    &[points[0] + across, points[1] + across, points[1] - across, points[0] - across],
                    glow,
                    light,
                );
                painter.line_segment([points[0], points[1]], Stroke::new(width, edge.unwrap_or(fill)));
            }
            (_, Some(ring)) => {
                let inner: Vec<Pos2> = ring.inner.iter().copied().map(place).collect();
                let mut mesh = Mesh::default();
                band(
                    &mut mesh,
                    points
                        .iter()
                        .zip(&inner)
                        .cycle()
                        .take(points.len() + 1)
                        .map(|(outer, inner)| [(*outer, fill), (*inner, fill)]),
                );
                halo(painter, &points, glow, light);
                painter.extend([mesh.into(), Shape::closed_line(points, stroke), Shape::closed_line(inner, stroke)]);
            }
            _ => {
                halo(painter, &points, glow, light);
                polygon(painter, points, fill, stroke);
            }
        }
    }
}

fn halo(painter: &Painter, points: &[Pos2], reach: f32, light: Color32) {
    if reach <= 0.0 || points.len() < 3 {
        return;
    }
    let at = |index: usize| points[index % points.len()];
    let winding = (0..points.len())
        .map(|index| at(index).x * at(index + 1).y - at(index + 1).x * at(index).y)
        .sum::<f32>()
        .signum();
    let outward = |index: usize| {
        ((at(index + 1) - at(index)).normalized() + (at(index + 2) - at(index + 1)).normalized()).normalized().rot90()
            * winding
    };
    let mut mesh = Mesh::default();
    band(
        &mut mesh,
        (0..=points.len())
            .map(|index| [(at(index + 1), light), (at(index + 1) + outward(index) * reach, Color32::TRANSPARENT)]),
    );
    painter.add(mesh);
}

/// A fan from the average of its corners, which unlike egui's own fill also does for a star or a wide sector.
fn polygon(painter: &Painter, points: Vec<Pos2>, fill: Color32, stroke: Stroke) {
    if points.len() < 3 || !Rect::from_points(&points).expand(stroke.width).intersects(painter.clip_rect()) {
        return;
    }
    if fill != Color32::TRANSPARENT {
        let middle =
            (points.iter().fold(Vec2::ZERO, |sum, point| sum + point.to_vec2()) / points.len() as f32).to_pos2();
        let mut mesh = Mesh::default();
        band(&mut mesh, points.iter().chain(points.first()).map(|point| [(*point, fill), (middle, fill)]));
        painter.add(mesh);
    }
    // A hairline smooths the edge of a solid fill. On a see-through one it would show.
    let stroke = if stroke.is_empty() && fill.is_opaque() { Stroke::new(1.0, fill) } else { stroke };
    painter.add(Shape::closed_line(points, stroke));
}
