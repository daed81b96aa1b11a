//! Questions about the ground, whether or not there is a map.

use super::State;
use crate::space::{Contact, Level};
use glam::Vec2;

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

    /// The end of an arm or a barrel, which stops short at a wall. One that starts inside a wall reaches out of it.
    pub(crate) fn reach_out(&self, from: Vec2, offset: Vec2, radius: f32, level: Level) -> Vec2 {
        let map = self.map.as_ref().filter(|map| offset != Vec2::ZERO && !map.is_wall(from, level));
        let wall = map.and_then(|map| map.sweep(from, offset, radius, level));
        wall.map_or(from + offset, |wall| wall.rest(from, offset))
    }
}
