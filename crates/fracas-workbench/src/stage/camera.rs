//! From metres to points on screen.

use egui::{Pos2, Rect, Vec2};

/// Seen from straight above a height would not show at all, so it always lifts things at least this much.
const LEAST_LIFT: f32 = 0.6;

#[derive(Clone, Copy)]
pub(crate) struct Camera {
    pub(crate) rect: Rect,
    pub(crate) center: Vec2,
    pub(crate) height: f32,
    /// Points to the metre.
    pub(crate) scale: f32,
    /// In radians from straight down.
    pub(crate) tilt: f32,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera { rect: Rect::ZERO, center: Vec2::ZERO, height: 0.0, scale: 40.0, tilt: 0.0 }
    }
}

impl Camera {
    /// What a length along y on the ground is multiplied by.
    pub(crate) fn squash(&self) -> f32 {
        self.tilt.cos()
    }

    pub(crate) fn lift(&self) -> f32 {
        self.tilt.sin().max(LEAST_LIFT) * self.scale
    }

    pub(crate) fn project(&self, point: Vec2, height: f32) -> Pos2 {
        self.rect.center() + (point - self.center) * Vec2::new(1.0, self.squash()) * self.scale
            - Vec2::Y * (height - self.height) * self.lift()
    }

    /// The point at the camera's own height.
    pub(crate) fn unproject(&self, point: Pos2) -> Vec2 {
        self.center + (point - self.rect.center()) / self.scale / Vec2::new(1.0, self.squash())
    }
}
