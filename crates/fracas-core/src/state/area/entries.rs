//! When units came into an area within a move, however briefly.

use super::Area;
use crate::base::Id;
use crate::space::Capsule;
use crate::space::{Places, Region, Way};
use crate::state::unit::Unit;
use glam::{Vec2, Vec3};
use smallvec::SmallVec;

/// One that starts nearer than this to the edge is taken to be on the side that it is known to be on.
const MARGIN: f32 = 1e-3;

/// A unit comes into an area.
#[derive(Clone, Copy)]
pub(crate) struct AreaEntry {
    /// The share of the move that had been made.
    pub(crate) share: f32,
    pub(crate) area: Id,
    pub(crate) unit: Id,
    /// Where the two were.
    pub(crate) center: Vec2,
    pub(crate) position: Vec2,
}

pub(crate) type AreaEntries = SmallVec<[AreaEntry; 4]>;

/// Earliest first, and then oldest first.
pub(crate) fn sort_entries(entries: &mut AreaEntries) {
    entries.sort_by(|a, b| a.share.total_cmp(&b.share).then((a.area, a.unit).cmp(&(b.area, b.unit))));
}

impl Area {
    /// Whether anything would tell that a unit had passed through.
    pub(crate) fn notices_passing(&self) -> bool {
        self.model.on_enter.is_some() || self.model.on_leave.is_some()
    }

    /// Each time that one of the `candidates` has come in along the area's way, and with `units_moved` along its own.
    pub(crate) fn entries<'a>(
        &self,
        candidates: impl Iterator<Item = &'a Unit>,
        units_moved: bool,
        until: f32,
        takes_shortcuts: bool,
    ) -> AreaEntries {
        let range = self.range();
        let own = Way::new(&self.way, self.flight.position).rising(self.risen);
        let own_move = own.length() + own.risen.abs() + MARGIN;
        let mut entries = AreaEntries::new();
        for unit in candidates {
            // Most are further from the edge than the two have moved.
            let risen = if range.is_solid() && units_moved { unit.motion.risen } else { 0.0 };
            let moved = own_move + unit.length_of_move() + risen.abs();
            if takes_shortcuts && !range.is_near_edge(unit.capsule(range.is_solid()), moved) {
                continue;
            }
            let from = if units_moved { unit.came_from() } else { Places::new() };
            let is_member = self.members.contains_key(&unit.id);
            self.add_entries(own, unit, Way::new(&from, unit.position).rising(risen), until, is_member, &mut entries);
        }
        sort_entries(&mut entries);
        entries
    }

    /// Adds each time that a unit comes in, while the area goes along its `own` way and the unit along `until` of its.
    pub(crate) fn add_entries(
        &self,
        own: Way<'_>,
        unit: &Unit,
        way: Way<'_>,
        until: f32,
        is_member: bool,
        found: &mut AreaEntries,
    ) {
        let range = self.range();
        if (way.is_still() && own.is_still()) || (is_member && !range.is_hollow()) {
            return;
        }
        let places = |share: f32| (own.place_at(share), way.place_at(share * until));
        let body = unit.capsule(range.is_solid());
        // The region keeps its last height, so the body is moved by how the two heights then differed.
        let seen = |center: Vec3, place: Vec3| {
            let body = Capsule { position: place.truncate(), ..body }.moved(Vec3::Z * (place.z - center.z));
            (Region { center: center.truncate(), ..range }, body)
        };
        let mut stops: SmallVec<[f32; 4]> = own.corners().chain(way.corners().map(|share| share / until)).collect();
        stops.retain(|share| *share < 1.0);
        stops.sort_by(f32::total_cmp);
        stops.push(1.0);

        let margin = if is_member { MARGIN } else { -MARGIN };
        let (mut center, mut from) = places(0.0);
        let (first_range, first_body) = seen(center, from);
        let mut is_inside = first_range.overlaps(Capsule { radius: unit.radius + margin, ..first_body });
        // A member that was outside has been let in already.
        let mut is_known = is_member && !is_inside;
        let mut done = 0.0;
        for stop in stops {
            let (next_center, to) = places(stop);
            let offset = (to - from) - (next_center - center);
            let (range, body) = seen(center, from);
            range.crossings(body, offset, is_inside, |time, enters| {
                is_inside = enters;
                if enters && !std::mem::take(&mut is_known) {
                    let share = (done + (stop - done) * time) * until;
                    let center = center.lerp(next_center, time).truncate();
                    let position = from.lerp(to, time).truncate();
                    found.push(AreaEntry { share, area: self.id, unit: unit.id, center, position });
                }
            });
            center = next_center;
            from = to;
            done = stop;
        }
    }

    /// Where its centre and another area were when that came in, if it has gone right through in this tick.
    pub(crate) fn passage_of(&self, other: &Area) -> Option<(Vec2, Vec2)> {
        let range = self.range();
        let body = Capsule::ball(other.flight.center(), other.flight.radius);
        let offset = other.swept() - self.swept();
        let is_held = self.members.contains_key(&other.id) || range.overlaps(body);
        if is_held || offset == Vec3::ZERO || range.overlaps(body.moved(-offset)) {
            return None;
        }
        let mut first = None;
        range.crossings(body.moved(-offset), offset, false, |share, _| first = first.or(Some(share)));
        let back = |area: &Area, share: f32| area.flight.position - area.swept().truncate() * (1.0 - share);
        first.map(|share| (back(self, share), back(other, share)))
    }
}
