//! Members that follow a change at once, and not at the next tick, so that auras also work where no time passes.

use super::sweep::{self, Entries, Entry};
use super::{Range, Shape};
use crate::world::Chore;
use crate::{Id, Kind, World};
use glam::Vec2;

impl World {
    /// Something has changed that decides which areas hold a unit. With `from`, it has come in a straight line from there.
    #[inline]
    pub(crate) fn ask_to_regroup(&mut self, unit: Id, from: Option<Vec2>) {
        if self.state.areas.len() > 0 || from.is_some() {
            self.add_chore(Chore::Regroup { unit, from });
        }
    }

    /// A unit is turning. Within a tick its areas turn when they move.
    pub(crate) fn ask_auras_to_turn(&mut self, unit: Id) {
        if !self.is_mid_tick() {
            self.ask_to_regroup(unit, None);
        }
    }

    /// A unit has changed teams, and the areas that it bears for its own side go with it.
    pub(crate) fn turn_auras(&mut self, unit: Id, before: i32, team: i32) {
        for id in self.attached(unit, Kind::Area) {
            let is_borne =
                self.state.areas.live(id).is_some_and(|area| {
                    area.follow == Some(unit) && !area.is_foreign && area.flight.team == Some(before)
                });
            if is_borne {
                _ = self.edit_area_flight(id, |flight| flight.team = Some(team));
            }
        }
    }

    pub(crate) fn regroup(&mut self, id: Id, from: Option<Vec2>) {
        for area in self.attached(id, Kind::Area) {
            let is_borne = self.state.areas.live(area).is_some_and(|area| area.follow == Some(id));
            let before = self.position_of(area);
            if is_borne && self.keep_up_from(area, from).is_some() {
                self.review_now(area, before != self.position_of(area));
            }
        }
        let Some(unit) = self.state.units.get(id).filter(|unit| unit.is_alive()) else { return };
        let (position, radius) = (unit.position, unit.radius);
        let swept = from.map_or(Vec2::ZERO, |from| position - from);
        let mut areas = self.zone_grid().near(position - swept * 0.5, radius + swept.length() * 0.5);
        areas.extend(self.attached(id, Kind::Area));
        areas.sort_unstable();
        areas.dedup();

        let mut admitting = areas.clone();
        admitting.retain(|area| self.area_admits(*area, id));
        let mut entries = Entries::new();
        for area in areas.iter().filter_map(|&area| self.state.areas.live(area)) {
            let (is_member, before) = (area.members.contains_key(&id), entries.len());
            if let Some(unit) = self.state.units.get(id).filter(|_| area.follow != Some(id)) {
                area.add_entries(&[], unit, swept, is_member, &mut entries);
            }
            if entries.len() == before && !is_member && admitting.contains(&area.id) {
                entries.push(Entry { share: 1.0, area: area.id, unit: id, center: area.flight.position, position });
            }
        }
        for &area in areas.iter().filter(|area| !admitting.contains(area)) {
            self.leave_area(area, id, "moved");
        }
        sweep::sort(&mut entries);
        for entry in entries {
            // A hook that has moved it again has asked for another look.
            if self.position_of(id) == Some(position) {
                self.pass(Entry { share: 1.0, ..entry }, admitting.contains(&entry.area));
            }
        }
        if let Some(from) = from {
            self.run_into_bullets(id, from);
        }
    }

    /// Content has changed an area. A ring that grows or shrinks passes over those between its old place and its new.
    pub(crate) fn review_changed(&mut self, id: Id, before: Range) {
        let Some(now) = self.state.areas.live(id).map(|area| area.range()) else { return };
        if (before.shape, now.shape, before.center) == (Shape::Ring, Shape::Ring, now.center) {
            let (radius, inner_radius) = (now.radius.max(before.radius), now.inner_radius.min(before.inner_radius));
            let covered = Range { radius, inner_radius, ..now };
            for unit in self.units_near(now.center, radius) {
                let Some(body) = self.state.units.get(unit) else { continue };
                let is_in = |range: Range| range.overlaps(body.position, body.radius);
                if is_in(covered) && !is_in(before) && !is_in(now) {
                    self.pass(Entry { share: 1.0, area: id, unit, center: now.center, position: body.position }, false);
                }
            }
        }
        self.review_now(id, false);
    }
}
