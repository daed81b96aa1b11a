//! Members that follow a change at once, and not at the next tick, so that auras also work where no time passes.

use super::life::{ask_to_review, edit_area_flight};
use super::membership::{area_admits, leave_area, review_now};
use super::motion::keep_up;
use super::pass::{pass_over, pass_through};
use crate::base::{Id, Kind};
use crate::content::Crossing;
use crate::flow::bullet::run_into_bullets;
use crate::flow::follow_up::{FollowUp, add_follow_up};
use crate::flow::instant::is_mid_tick;
use crate::flow::nearby::zone_grid;
use crate::flow::world::World;
use crate::space::{Places, Region, Way};
use crate::state::{AreaEntries, AreaEntry, Realm, sort_entries};
use glam::Vec2;

/// Something has changed that decides which areas hold a unit.
#[inline]
pub(crate) fn ask_to_regroup(world: &mut World, unit: Id) {
    if world.state.areas.len() > 0 {
        add_follow_up(world, FollowUp::Regroup { unit, from: Places::new(), risen: 0.0 });
    }
}

/// A unit is turning. Within a tick its areas turn when they move.
pub(crate) fn ask_auras_to_turn(world: &mut World, unit: Id) {
    if !is_mid_tick(world) {
        ask_to_regroup(world, unit);
    }
}

/// A unit has changed teams, and the areas that it bears for its own side go with it.
pub(crate) fn turn_auras(world: &mut World, unit: Id, before: i32, team: i32) {
    for id in world.state.attached_to(unit, Kind::Area) {
        let is_borne =
            world.state.areas.live(id).is_some_and(|area| {
                area.follow() == Some(unit) && !area.is_foreign() && area.flight.team == Some(before)
            });
        if is_borne {
            _ = edit_area_flight(world, id, |flight| flight.team = Some(team));
        }
    }
}

pub(crate) fn regroup(world: &mut World, id: Id, from: &[Vec2], risen: f32) {
    for area in world.state.attached_to(id, Kind::Area) {
        let is_borne = world.state.areas.live(area).is_some_and(|area| area.follow() == Some(id));
        let before = world.state.place_of(area);
        if is_borne && keep_up(world, area, from, risen).is_some() {
            review_now(world, area, before != world.state.place_of(area));
        }
    }
    let Some(unit) = world.state.units.get(id).filter(|unit| unit.is_alive()) else { return };
    let position = unit.position();
    let radius = unit.radius();
    let way = Way::new(from, position).rising(risen);
    let (center, spread) = way.bounds();
    let mut areas = zone_grid(world).near(center, radius + spread);
    areas.extend(world.state.attached_to(id, Kind::Area));
    areas.sort_unstable();
    areas.dedup();

    let mut admitting = areas.clone();
    admitting.retain(|area| area_admits(world, *area, id));
    let mut entries = AreaEntries::new();
    for area in areas.iter().filter_map(|&area| world.state.areas.live(area)) {
        let is_member = area.members().contains_key(&id);
        let before = entries.len();
        if let Some(unit) = world
            .state
            .units
            .get(id)
            .filter(|_| area.follow() != Some(id) && !(world.state.host_contacts && area.model.host_contacts))
        {
            area.add_entries(Way::new(&[], area.flight.position), unit, way, 1.0, is_member, &mut entries);
        }
        if entries.len() == before && !is_member && admitting.contains(&area.id) {
            entries.push(AreaEntry { share: 1.0, area: area.id, unit: id, center: area.flight.position, position });
        }
    }
    for &area in areas.iter().filter(|area| !admitting.contains(area)) {
        leave_area(world, area, id, Crossing::Moved);
    }
    sort_entries(&mut entries);
    for entry in entries {
        // A hook that has moved it again has asked for another look.
        if world.state.position_of(id) == Some(position) {
            pass_through(world, AreaEntry { share: 1.0, ..entry }, admitting.contains(&entry.area));
        }
    }
    // The rise is shared out evenly among the legs.
    let height = |leg: usize| risen * (leg as f32 / from.len() as f32 - 1.0);
    for (leg, (&start, &end)) in from.iter().zip(from.iter().skip(1).chain([&position])).enumerate() {
        run_into_bullets(world, id, start.extend(height(leg)), end.extend(height(leg + 1)));
    }
}

/// Content has changed an area.
pub(crate) fn review_changed(world: &mut World, id: Id, before: Region) {
    if world.state.place_of(id) == Some(before.place()) {
        pass_over(world, id, before);
    }
    review_now(world, id, false);
}

/// Walls have changed, and so has what they shelter.
pub(crate) fn review_sheltered(world: &mut World) {
    let blocked = world.state.areas.iter().filter(|area| area.model.blocked_by.is_some());
    for (id, range) in blocked.map(|area| (area.id, area.range())).collect::<Vec<_>>() {
        add_follow_up(world, FollowUp::Review(id, range));
    }
}

/// A unit has changed realms, and the areas that follow it go with it.
pub(crate) fn bring_auras(world: &mut World, unit: Id, realm: Realm) {
    for id in world.state.attached_to(unit, Kind::Area) {
        if let Some(area) = world.state.areas.live_mut(id).filter(|area| area.follow() == Some(unit)) {
            area.realm = realm;
            ask_to_review(world, id);
        }
    }
}
