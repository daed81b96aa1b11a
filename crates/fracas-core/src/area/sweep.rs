//! Who has come into an area within a move, however briefly.

use super::{Area, Range, Shape};
use crate::space::{Places, Way};
use crate::unit::Unit;
use crate::{Id, World};
use glam::Vec2;
use smallvec::SmallVec;

/// One that starts nearer than this to the edge is taken to be on the side that it is known to be on.
const MARGIN: f32 = 1e-3;
const MOST_TURNING_STEPS: f32 = 256.0;

/// A unit comes into an area.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The share of the move that had been made.
    pub(super) share: f32,
    pub(super) area: Id,
    pub(super) unit: Id,
    /// Where the two were.
    pub(super) center: Vec2,
    pub(super) position: Vec2,
}

pub(super) type Entries = SmallVec<[Entry; 4]>;

/// Earliest first, and then oldest first.
pub(super) fn sort(entries: &mut Entries) {
    entries.sort_by(|a, b| a.share.total_cmp(&b.share).then((a.area, a.unit).cmp(&(b.area, b.unit))));
}

impl Area {
    /// Whether anything would tell that a unit had passed through.
    pub(super) fn notices_passing(&self) -> bool {
        self.model.on_enter.is_some() || self.model.on_leave.is_some()
    }

    /// Each time that one of the `candidates` has come in along the area's way, and with `units_moved` along its own.
    pub(super) fn entries<'a>(
        &self,
        candidates: impl Iterator<Item = &'a Unit>,
        units_moved: bool,
        until: f32,
        takes_shortcuts: bool,
    ) -> Entries {
        let range = self.range();
        let own = Way::new(&self.way, self.flight.position);
        let own_move = own.length() + MARGIN;
        let mut entries = Entries::new();
        for unit in candidates {
            // Most are further from the edge than the two have moved.
            if takes_shortcuts && !range.is_near_edge(unit.position, unit.radius, own_move + unit.length_of_move()) {
                continue;
            }
            let from = if units_moved { unit.came_from() } else { Places::new() };
            let is_member = self.members.contains_key(&unit.id);
            self.add_entries(own, unit, Way::new(&from, unit.position), until, is_member, &mut entries);
        }
        sort(&mut entries);
        entries
    }

    /// Adds each time that a unit comes in, while the area goes along its `own` way and the unit along `until` of its.
    pub(super) fn add_entries(
        &self,
        own: Way<'_>,
        unit: &Unit,
        way: Way<'_>,
        until: f32,
        is_member: bool,
        found: &mut Entries,
    ) {
        let range = self.range();
        if (way.is_still() && own.is_still()) || (is_member && !range.is_hollow()) {
            return;
        }
        let places = |share: f32| (own.at(share), way.at(share * until));
        let mut stops: SmallVec<[f32; 4]> = own.corners().chain(way.corners().map(|share| share / until)).collect();
        stops.retain(|share| *share < 1.0);
        stops.sort_by(f32::total_cmp);
        stops.push(1.0);

        let margin = if is_member { MARGIN } else { -MARGIN };
        let (mut center, mut from) = places(0.0);
        let mut is_inside = Range { center, ..range }.overlaps(from, unit.radius + margin);
        // A member that was outside has been let in already.
        let mut is_known = is_member && !is_inside;
        let mut done = 0.0;
        for stop in stops {
            let (next_center, to) = places(stop);
            let offset = (to - from) - (next_center - center);
            Range { center, ..range }.crossings(from, offset, unit.radius, is_inside, |time, enters| {
                is_inside = enters;
                if enters && !std::mem::take(&mut is_known) {
                    let share = (done + (stop - done) * time) * until;
                    let center = center.lerp(next_center, time);
                    let position = from.lerp(to, time);
                    found.push(Entry { share, area: self.id, unit: unit.id, center, position });
                }
            });
            center = next_center;
            from = to;
            done = stop;
        }
    }
}

impl Range {
    /// Whether it has passed right over a circle in changing from `before`: a ring by growing, or anything by turning.
    fn has_passed_over(&self, before: Range, position: Vec2, radius: f32) -> bool {
        if before.overlaps(position, radius) || self.overlaps(position, radius) {
            return false;
        }
        if self.shape == Shape::Ring {
            let inner_radius = self.inner_radius.min(before.inner_radius);
            return Range { radius: self.radius.max(before.radius), inner_radius, ..*self }.overlaps(position, radius);
        }
        let angle = before.direction.angle_to(self.direction);
        let steps = (angle.abs() * position.distance(self.center) / radius.max(0.01)).ceil().min(MOST_TURNING_STEPS);
        (1..steps as u32).any(|step| {
            let direction = Vec2::from_angle(angle * step as f32 / steps).rotate(before.direction);
            Range { direction, ..*self }.overlaps(position, radius)
        })
    }
}

impl World {
    /// Lets in and out those that an area has passed over in changing from `before`. A right angle or more at once is an
    /// about-turn, which passes over nobody.
    pub(super) fn pass_over(&mut self, id: Id, before: Range) -> Option<()> {
        let now = self.state.areas.live(id).filter(|area| area.notices_passing() && area.takes_units())?.range();
        let is_swept = match now.shape {
            Shape::Ring => (now.radius, now.inner_radius) != (before.radius, before.inner_radius),
            Shape::Circle | Shape::Everywhere => false,
            _ => now.direction != before.direction && now.direction.dot(before.direction) > 1e-3,
        };
        if is_swept && before.shape == now.shape {
            let before = Range { center: now.center, ..before };
            for unit in self.units_near(now.center, now.reach()?.max(before.reach()?)) {
                let Some(&Unit { position, radius, .. }) = self.state.units.get(unit) else { continue };
                if now.has_passed_over(before, position, radius) && !self.area_holds(id, unit) {
                    self.pass(Entry { share: 1.0, area: id, unit, center: now.center, position }, false);
                }
            }
        }
        Some(())
    }

    /// For a turn that it has made with its bearer.
    pub(super) fn pass_over_turn(&mut self, id: Id) -> Option<()> {
        let area = self.state.areas.live_mut(id)?;
        let before = Range { direction: area.turned_from.take()?, ..area.range() };
        self.pass_over(id, before)
    }

    /// Lets a unit in, and out again unless it `stays`.
    pub(super) fn pass(&mut self, entry: Entry, stays: bool) {
        let Entry { area, unit, .. } = entry;
        if !stays && !self.accepts(area, unit, entry.center, entry.position, entry.share) {
            return;
        }
        if self.state.areas.live(area).is_some_and(|area| area.members.get(&unit) == Some(&true)) {
            self.leave_area(area, unit, "moved");
        }
        self.enter_area(area, unit, "moved");
        self.greet(area, unit, "moved");
        if !stays {
            self.leave_area(area, unit, "moved");
        }
    }
}
