//! Members that follow a change at once, and not at the next tick, so that auras also work where no time passes.

use super::Range;
use super::sweep::{self, Entries, Entry};
use crate::space::{Places, Way};
use crate::world::Chore;
use crate::{Id, Kind, World};
use glam::Vec2;

impl World {
    /// Something has changed that decides which areas hold a unit.
    #[inline]
    pub(crate) fn ask_to_regroup(&mut self, unit: Id) {
        if self.state.areas.len() > 0 {
            self.add_chore(Chore::Regroup { unit, from: Places::new() });
        }
    }

    /// A unit is turning. Within a tick its areas turn when they move.
    pub(crate) fn ask_auras_to_turn(&mut self, unit: Id) {
        if !self.is_mid_tick() {
            self.ask_to_regroup(unit);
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

    pub(crate) fn regroup(&mut self, id: Id, from: &[Vec2]) {
        for area in self.attached(id, Kind::Area) {
            let is_borne = self.state.areas.live(area).is_some_and(|area| area.follow == Some(id));
            let before = self.position_of(area);
            if is_borne && self.keep_up(area, from).is_some() {
                self.review_now(area, before != self.position_of(area));
            }
        }
        let Some(unit) = self.state.units.get(id).filter(|unit| unit.is_alive()) else { return };
        let position = unit.position;
        let radius = unit.radius;
        let way = Way::new(from, position);
        let (center, spread) = way.bounds();
        let mut areas = self.zone_grid().near(center, radius + spread);
        areas.extend(self.attached(id, Kind::Area));
        areas.sort_unstable();
        areas.dedup();

        let mut admitting = areas.clone();
        admitting.retain(|area| self.area_admits(*area, id));
        let mut entries = Entries::new();
        for area in areas.iter().filter_map(|&area| self.state.areas.live(area)) {
            let is_member = area.members.contains_key(&id);
            let before = entries.len();
            if let Some(unit) = self.state.units.get(id).filter(|_| area.follow != Some(id)) {
                area.add_entries(Way::new(&[], area.flight.position), unit, way, 1.0, is_member, &mut entries);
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
        for (&start, &end) in from.iter().zip(from.iter().skip(1).chain([&position])) {
            self.run_into_bullets(id, start, end);
        }
    }

    /// Content has changed an area.
    pub(crate) fn review_changed(&mut self, id: Id, before: Range) {
        if self.position_of(id) == Some(before.center) {
            self.pass_over(id, before);
        }
        self.review_now(id, false);
    }

    /// Walls have changed, and so has what they shelter.
    pub(crate) fn review_sheltered(&mut self) {
        let blocked = self.state.areas.iter().filter(|area| area.model.blocked_by.is_some());
        for (id, range) in blocked.map(|area| (area.id, area.range())).collect::<Vec<_>>() {
            self.add_chore(Chore::Review(id, range));
        }
    }
}
