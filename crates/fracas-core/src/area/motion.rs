//! An area's move in one tick: by itself, or on the unit that it follows.

use super::Area;
use crate::flight::{AtWall, Flight, Path};
use crate::space::Way;
use crate::time::Time;
use crate::unit::{Touches, Unit};
use crate::{Id, World};
use glam::Vec2;

/// The reach of an area that has no bounds.
const EVERYWHERE: f32 = 1e7;

impl Area {
    /// How it has moved in this tick.
    pub(crate) fn swept(&self) -> Vec2 {
        self.way.first().map_or(Vec2::ZERO, |start| self.flight.position - *start)
    }

    /// A circle round all that it has covered in this tick.
    pub(crate) fn bounds(&self) -> (Id, Vec2, f32) {
        let (center, spread) = Way::new(&self.way, self.flight.position).bounds();
        (self.id, center, self.range().reach().unwrap_or(EVERYWHERE) + spread)
    }

    pub(super) fn is_on_unit(&self) -> bool {
        self.follow.is_some() && matches!(self.model.path, Path::Straight)
    }
}

impl World {
    pub(crate) fn move_areas(&mut self) {
        for index in self.state.areas.indices() {
            let Some(area) = self.state.areas.at(index).filter(|area| !area.gone) else { continue };
            let id = area.id;
            if area.is_on_unit() {
                let from = area.follow.and_then(|unit| self.state.units.get(unit)).map(Unit::came_from);
                self.keep_up(id, &from.unwrap_or_default());
            } else if !self.state.areas.is_new(id) {
                self.drift(id, area.flight.within_duration(area.span(self.content.game.step, area.closes_at())));
            }
        }
    }

    /// Puts it on the unit that it follows, which has come through `from`. `None` if nothing changed.
    pub(super) fn keep_up(&mut self, id: Id, from: &[Vec2]) -> Option<()> {
        let area = self.state.areas.live_mut(id).filter(|area| area.is_on_unit())?;
        let unit = self.state.units.get(area.follow?)?;
        let flight = &mut area.flight;
        let place =
            (unit.position, unit.height(), if area.model.follows_facing { unit.facing } else { flight.direction });
        if place == (flight.position, flight.height, flight.direction) {
            return None;
        }
        if flight.position != unit.position {
            area.way = from.into();
        }
        if flight.direction != place.2 {
            area.turned_from = Some(flight.direction);
        }
        (flight.position, flight.height, flight.direction) = place;
        self.area_changed(id);
        Some(())
    }

    fn drift(&mut self, id: Id, span: Time) -> Option<()> {
        let model = self
            .state
            .areas
            .live(id)
            .filter(|area| area.flight.speed > 0.0 || !matches!(area.model.path, Path::Straight))?
            .model
            .clone();
        let quarry = if model.touches == Touches::All { Touches::Foes } else { model.touches };
        let mut offset = self.steer(id, &model.path, quarry, span)?;
        for _ in 0..=self.state.limits.bounces {
            let Flight { position, radius, direction, height, .. } = *self.flight_of(id)?;
            let wall = (model.wall != AtWall::Pass)
                .then(|| self.first_wall(position, offset, radius, model.layer.at(height)))
                .flatten();
            let area = self.state.areas.live_mut(id)?;
            let end = area.flight.progress().after(wall.map_or(offset, |wall| wall.rest(Vec2::ZERO, offset)));
            if !self.state.limits.holds(end.position) {
                self.close_area(id, "expired");
                return Some(());
            }
            area.way.push(position);
            area.flight.set_progress(end);
            self.area_changed(id);
            let wall = wall?;
            if model.wall == AtWall::End || self.state.map.as_ref()?.is_wall(end.position, model.layer.at(height)) {
                let late = self.content.game.step.scaled((1.0 - wall.time).into());
                self.backdated(late, |world| world.close_area(id, "wall"));
                return Some(());
            }
            offset = self.edit_flight(id).ok()?.glance(model.wall, wall, offset);
            if model.wall == AtWall::Slide && offset.dot(direction) <= 1e-6 {
                return Some(());
            }
        }
        self.fault_for_turns(id, self.flight_of(id)?.radius, model.layer);
        self.close_area(id, "wall");
        Some(())
    }
}
