//! Finding what a click is on.

use super::{Stage, Thing};
use egui::{Painter, Pos2, Rect};
use fracas_core::{AreaId, Id, Kind, World};

/// Points by which a click may miss.
const SLACK: f32 = 10.0;

/// A unit's look may stand far above the circle that collides.
pub(super) struct Picture {
    unit: Id,
    parts: Vec<Rect>,
}

pub(super) fn shape_count(painter: &Painter) -> usize {
    painter.ctx().graphics(|layers| layers.get(painter.layer_id()).map_or(0, |list| list.all_entries().len()))
}

impl Picture {
    /// Of all that has been painted since there were `first` shapes.
    pub(super) fn since(first: usize, painter: &Painter, unit: Id) -> Picture {
        let parts = painter.ctx().graphics(|layers| {
            let shapes = layers.get(painter.layer_id()).into_iter().flat_map(|list| list.all_entries().skip(first));
            shapes.map(|shape| shape.shape.visual_bounding_rect()).filter(Rect::is_positive).collect()
        });
        Picture { unit, parts }
    }

    /// From the middle of the nearest part that has the point. So a head counts for more than a neighbour's glow.
    fn distance(&self, point: Pos2) -> Option<f32> {
        self.parts.iter().filter(|part| part.contains(point)).map(|part| part.center().distance(point)).reduce(f32::min)
    }
}

fn nearest(things: impl Iterator<Item = (Id, f32)>) -> Option<Id> {
    things.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
}

impl Stage {
    /// A living unit or a bullet, or else a corpse, or else the smallest area.
    pub(crate) fn thing_at(&self, point: Pos2, world: &World) -> Option<Id> {
        let seen = |kind: Kind| self.scene.now.iter().filter(move |thing| thing.id.kind() == kind && thing.is_seen);
        let touched = |thing: &Thing| {
            let distance = self.camera.project(thing.position, thing.height).distance(point);
            (distance < thing.radius * self.camera.scale + SLACK).then_some((thing.id, distance))
        };
        let pictured = self.pictures.iter().filter_map(|picture| Some((picture.unit, picture.distance(point)?)));
        let bodies = seen(Kind::Unit).filter(|unit| unit.is_alive).chain(seen(Kind::Bullet)).filter_map(touched);
        let ground = self.to_world(point);
        let covers = |area: &&Thing| {
            let view = AreaId::try_from(area.id).ok().and_then(|id| world.view(id).ok());
            view.is_some_and(|view| view.covers([ground.x, ground.y, area.height]).unwrap_or(false))
        };
        nearest(bodies.chain(pictured))
            .or_else(|| nearest(seen(Kind::Unit).filter_map(touched)))
            .or_else(|| nearest(seen(Kind::Area).filter(covers).map(|area| (area.id, area.radius))))
    }
}
