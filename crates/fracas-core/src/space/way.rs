//! A move that may have corners, made at an even pace.

use glam::{Vec2, Vec3};
use smallvec::SmallVec;

/// The places that something has moved from: where it began, and each corner. It is empty for no move.
pub(crate) type Places = SmallVec<[Vec2; 2]>;

#[derive(Clone, Copy)]
pub(crate) struct Way<'a> {
    from: &'a [Vec2],
    to: Vec2,
    length: f32,
    /// How far it has gone up on the way.
    pub(crate) risen: f32,
}

impl<'a> Way<'a> {
    #[inline]
    pub(crate) fn new(from: &'a [Vec2], to: Vec2) -> Way<'a> {
        let mut way = Way { from, to, length: 0.0, risen: 0.0 };
        if from.len() > 1 {
            way.length = way.legs().map(|(start, end)| start.distance(end)).sum();
        }
        way
    }

    #[inline]
    pub(crate) fn rising(self, risen: f32) -> Way<'a> {
        Way { risen, ..self }
    }

    /// Where it is after a share of the move, with z from the height at which it ends.
    #[inline]
    pub(crate) fn place_at(&self, share: f32) -> Vec3 {
        self.at(share).extend(self.risen * (share - 1.0))
    }

    fn legs(&self) -> impl Iterator<Item = (Vec2, Vec2)> + use<'a> {
        self.from.iter().copied().zip(self.from.iter().skip(1).copied().chain([self.to]))
    }

    #[inline]
    pub(crate) fn length(&self) -> f32 {
        if let [start] = self.from { start.distance(self.to) } else { self.length }
    }

    pub(crate) fn is_still(&self) -> bool {
        self.from.is_empty() && self.risen == 0.0
    }

    /// The shares of the move at which it turns, rising.
    pub(crate) fn corners(&self) -> impl Iterator<Item = f32> + use<'a> {
        let length = self.length;
        let legs = self.legs().take(if length > 0.0 { self.from.len() - 1 } else { 0 });
        legs.scan(0.0, move |done, (start, end)| {
            *done += start.distance(end) / length;
            Some(*done)
        })
    }

    /// Where it is after a share of the move.
    #[inline]
    pub(crate) fn at(&self, share: f32) -> Vec2 {
        match self.from {
            [] => self.to,
            [start] => self.to + (*start - self.to) * (1.0 - share),
            _ => {
                let mut left = share * self.length;
                for (start, end) in self.legs() {
                    if left < start.distance(end) {
                        return start.move_towards(end, left);
                    }
                    left -= start.distance(end);
                }
                self.to
            }
        }
    }

    /// The centre and the radius of a circle round all of it.
    pub(crate) fn bounds(&self) -> (Vec2, f32) {
        let center = self.from.first().map_or(self.to, |start| start.midpoint(self.to));
        (center, self.from.iter().map(|place| place.distance(center)).fold(0.0, f32::max))
    }
}
