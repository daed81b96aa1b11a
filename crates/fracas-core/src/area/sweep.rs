//! Who has come into an area within a move, however briefly.

use super::{Area, Range};
use crate::unit::Unit;
use crate::{Id, World};
use glam::Vec2;
use smallvec::SmallVec;

/// One that starts nearer than this to the edge is taken to be on the side that it is known to be on.
const MARGIN: f32 = 1e-3;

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

    /// Adds each time that a unit comes in, while the area goes along `way` to where it is and the unit moves by `swept`.
    pub(super) fn add_entries(&self, way: &[Vec2], unit: &Unit, swept: Vec2, is_member: bool, found: &mut Entries) {
        let range = self.range();
        if (swept == Vec2::ZERO && way.is_empty()) || (is_member && !range.is_hollow()) {
            return;
        }
        let here = [range.center];
        let starts = if way.is_empty() { &here[..] } else { way };
        let legs = || starts.iter().copied().zip(starts[1..].iter().copied().chain(here));
        let length: f32 = legs().map(|(from, to)| from.distance(to)).sum();
        let margin = if is_member { MARGIN } else { -MARGIN };
        let mut is_inside = Range { center: starts[0], ..range }.overlaps(unit.position - swept, unit.radius + margin);
        // A member that was outside has been let in already.
        let mut is_known = is_member && !is_inside;
        let mut done = 0.0;
        for (center, end) in legs() {
            let part = if length > 0.0 { center.distance(end) / length } else { 1.0 / starts.len() as f32 };
            let from = unit.position - swept * (1.0 - done);
            let offset = swept * part - (end - center);
            Range { center, ..range }.crossings(from, offset, unit.radius, is_inside, |time, enters| {
                is_inside = enters;
                if enters && !std::mem::take(&mut is_known) {
                    let (center, position) = (center.lerp(end, time), from + swept * (part * time));
                    found.push(Entry { share: done + part * time, area: self.id, unit: unit.id, center, position });
                }
            });
            done += part;
        }
    }
}

impl World {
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
