//! Questions about the ground, whether or not there is a map.

use super::State;
use crate::space::Wall;
use crate::space::{Contact, Level};
use glam::{Vec2, Vec3};

impl State {
    #[inline]
    pub(crate) fn has_heights(&self) -> bool {
        self.map.as_ref().is_some_and(|map| !map.is_flat())
    }

    /// The height of the ground under a body that is at `height`. It is held up until all of it is past a ledge.
    #[inline]
    pub(crate) fn floor(&self, point: Vec2, radius: f32, height: f32) -> f32 {
        self.map.as_ref().filter(|map| !map.is_flat()).map_or(0.0, |map| map.floor(point, radius, height))
    }

    pub(crate) fn can_stand(&self, point: Vec2, radius: f32, level: Level) -> bool {
        self.limits.holds(point) && self.map.as_ref().is_none_or(|map| map.fits(point, radius, level))
    }

    #[inline]
    pub(crate) fn first_wall(&self, from: Vec2, offset: Vec2, radius: f32, level: Level) -> Option<Contact> {
        self.map.as_ref()?.sweep(from, offset, radius, level)
    }

    /// The first wall of the map that a ball meets. One that rises or falls does so at `level`'s layer, and meets the ground too.
    #[inline]
    pub(crate) fn wall_of_map(&self, from: Vec3, offset: Vec3, radius: f32, level: Level) -> Option<Wall> {
        let map = self.map.as_ref()?;
        if offset.z == 0.0 {
            map.sweep(from.truncate(), offset.truncate(), radius, level).map(Wall::from)
        } else {
            map.sweep_in_space(from, offset, radius, level.layer)
        }
    }

    pub(crate) fn is_in_wall(&self, point: Vec2, level: Level) -> bool {
        self.map.as_ref().is_some_and(|map| map.is_wall(point, level))
    }
}
