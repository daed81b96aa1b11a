//! Who is in an area. Every enter has its leave.

use super::beam::is_past_last_hit;
use super::life::tick_if_units_have_moved;
use super::nesting::review_held_areas;
use super::pass::{pass_over_turn, pass_through};
use crate::base::Result;
use crate::base::{Id, Kind};
use crate::content::TouchFields;
use crate::content::{Crossing, Immunity};
use crate::flow::budget::charge;
use crate::flow::fault::report_fault;
use crate::flow::hook::{Site, query_agrees, run_hook};
use crate::flow::host::is_walled;
use crate::flow::memory::allow_growth;
use crate::flow::nearby::{bullet_grid, unit_grid};
use crate::flow::ownership::release_owned;
use crate::flow::scratch::Touched;
use crate::flow::together;
use crate::flow::unit::was_immune;
use crate::flow::world::{World, exists};
use crate::space::Capsule;
use crate::space::{IdList, Region, Shape};
use crate::state::{Area, AreaEntries, MEMBER_WEIGHT};
use glam::Vec2;

/// The body of something that the area would have held, if it were in range, when `share` of the tick had passed.
#[inline]
pub(super) fn eligible_body(world: &World, area: &Area, thing: Id, share: f32) -> Option<Capsule> {
    if world.state.is_suspended(area.id) {
        return None;
    }
    if thing.kind() == Kind::Area {
        let other = world.state.areas.live(thing).filter(|other| area.wants_area(other))?;
        return Some(Capsule::ball(world.state.place_of_flight(&other.flight), other.flight.radius));
    }
    if thing.kind() == Kind::Bullet {
        return world.state.bullets.live(thing).filter(|bullet| area.wants_bullet(bullet)).map(|bullet| {
            Capsule::ball(
                world.state.bullets.position(bullet).extend(world.state.z(bullet.flight.height)),
                bullet.flight.radius,
            )
        });
    }
    let unit = world
        .state
        .units
        .get(thing)
        .filter(|unit| unit.is_alive() && area.model.touches.includes(area.flight.team, unit.team))?;
    (unit.realm() == area.realm
        && area.flight.reaches_height(unit.height(), area.model.height_reach)
        && !was_immune(world, thing, Immunity::Areas, share))
    .then(|| unit.capsule(world.state.is_3d))
}

#[inline]
fn is_hidden(world: &World, area: &Area, from: Vec2, body: Capsule) -> bool {
    let Some(layer) = area.model.blocked_by else { return false };
    let direction = area.flight.heading();
    let gap = body.middle() - from.extend(world.state.z(area.flight.height));
    // A beam goes along its own line, whatever stands beside it.
    let sight = if area.model.shape == Shape::Beam { direction * gap.dot(direction).max(0.0) } else { gap };
    is_walled(world, area.id, from.extend(area.flight.height), sight, body.radius, layer.at(area.flight.height))
}

/// Whether the host alone says that it touches such a thing.
#[inline]
fn leaves_to_host(world: &World, area: &Area, thing: Id) -> bool {
    world.state.host_contacts && area.model.host_contacts && thing.kind() == Kind::Unit
}

/// The host says that it touches a unit. Gives whether that takes the unit in.
pub(crate) fn touch_with_area(world: &mut World, id: Id, unit: Id, touch: TouchFields) -> Result<bool> {
    together(world, |world| {
        let Some(area) = world.state.areas.live(id).filter(|area| !area.members().contains_key(&unit)) else {
            return Ok(false);
        };
        let held = area.members().keys().filter(|member| member.kind() == Kind::Unit).count();
        let has_room = area.model.hits.is_none_or(|hits| held < hits.0 as usize);
        if !has_room || eligible_body(world, area, unit, 1.0).is_none() || !passes_filter(world, id, unit) {
            return Ok(false);
        }
        let outer = world.scratch.touch.replace(Touched {
            by: id,
            unit,
            place: touch.place.map(|place| place.0),
            part: touch.part,
        });
        enter_area(world, id, unit, Crossing::Moved);
        world.scratch.touch = outer;
        Ok(true)
    })
}

fn passes_filter(world: &mut World, id: Id, thing: Id) -> bool {
    let Some(area) = world.state.areas.live(id) else { return false };
    let (filter, name) = match thing.kind() {
        Kind::Bullet => (area.model.bullet_filter, "bullet_filter"),
        Kind::Area => (area.model.area_filter, "area_filter"),
        _ => (area.model.filter, "filter"),
    };
    filter.is_none_or(|filter| query_agrees(world, filter, Site::new(id, name), &[id.into(), thing.into()]))
}

/// Whether it belongs in the area now.
pub(super) fn area_admits(world: &mut World, id: Id, thing: Id) -> bool {
    let Some(area) = world.state.areas.live(id) else { return false };
    is_inside(world, area, &area.range(), thing) && passes_filter(world, id, thing)
}

/// Whether it belongs in the area now, but for the filter.
#[inline]
fn is_inside(world: &World, area: &Area, range: &Region, thing: Id) -> bool {
    eligible_body(world, area, thing, 1.0).is_some_and(|body| {
        if leaves_to_host(world, area, thing) {
            return area.members().contains_key(&thing);
        }
        range.overlaps(body)
            && !is_hidden(world, area, area.flight.position, body)
            && !is_past_last_hit(world, area, thing, body)
    })
}

/// Whether the area takes something that was in range, when the two were at these places and `share` of the tick had passed.
pub(super) fn area_accepts(world: &mut World, id: Id, thing: Id, center: Vec2, position: Vec2, share: f32) -> bool {
    let Some(area) = world.state.areas.live(id) else { return false };
    eligible_body(world, area, thing, share).is_some_and(|body| {
        let body = Capsule { position, ..body };
        !leaves_to_host(world, area, thing)
            && !is_hidden(world, area, center, body)
            && !is_past_last_hit(world, area, thing, body)
    }) && passes_filter(world, id, thing)
}

/// For a bullet that is at its edge.
pub(crate) fn area_accepts_bullet(world: &mut World, id: Id, bullet: Id) -> bool {
    let places = world.state.position_of(id).zip(world.state.position_of(bullet));
    places.is_some_and(|(center, position)| area_accepts(world, id, bullet, center, position, 1.0))
}

/// What may have been in it in this tick, oldest first.
fn list_candidates(world: &mut World, id: Id, kind: Kind) -> IdList {
    let Some(area) = world.state.areas.live(id) else { return IdList::new() };
    let (_, center, reach) = area.bounds();
    match kind {
        Kind::Unit if world.state.host_contacts && area.model.host_contacts => world.state.members_of(id, kind),
        Kind::Unit if area.takes_units() => unit_grid(world).near(center, reach),
        Kind::Bullet if area.takes_bullets() => bullet_grid(world).near(center, reach),
        Kind::Area if area.takes_areas() => world.state.areas.iter().map(|other| other.id).collect(),
        _ => IdList::new(),
    }
}

/// Keeps what belongs in it now.
fn keep_admitted(world: &mut World, id: Id, mut candidates: IdList) -> IdList {
    if let Some(area) = world.state.areas.live(id).filter(|_| !world.calls.stack.is_empty()) {
        // Not all of them count, since which come up beyond its reach depends on the state of the index.
        let range = area.range();
        let is_there = |thing: Id| thing.kind() != Kind::Unit && exists(world, thing) || world.state.is_alive(thing);
        let places =
            candidates.iter().filter(|thing| is_there(**thing)).filter_map(|thing| world.state.place_of(*thing));
        charge(world, places.filter(|place| range.overlaps(Capsule::ball(*place, 0.0))).count());
    }
    match world.state.areas.live(id) {
        Some(area) if area.model.filter.or(area.model.bullet_filter).or(area.model.area_filter).is_none() => {
            let range = area.range();
            candidates.retain(|thing| is_inside(world, area, &range, *thing));
        }
        _ => candidates.retain(|thing| area_admits(world, id, *thing)),
    }
    charge(world, candidates.len());
    candidates
}

pub(super) fn capture_first(world: &mut World, id: Id) -> IdList {
    let mut candidates = list_candidates(world, id, Kind::Unit);
    candidates.extend(list_candidates(world, id, Kind::Bullet));
    candidates.extend(list_candidates(world, id, Kind::Area));
    let first = keep_admitted(world, id, candidates);
    for &member in first.iter() {
        enlist_member(world, id, member);
    }
    if let Some(area) = world.state.areas.get_mut(id) {
        area.take_change();
    }
    first
}

/// In its turn of a tick.
pub(super) fn review_after_moves(world: &mut World, id: Id) {
    let Some(area) = world.state.areas.live(id) else { return };
    let sweeps = area.arrived_late() != world.state.tick();
    pass_over_turn(world, id);
    review_members(world, id, Kind::Unit, sweeps, true);
    let Some(area) = world.state.areas.live_mut(id) else { return };
    area.forget_way();
    if area.take_change() || area.model.bullet_filter.is_some() || area.model.blocked_by.is_some() {
        review_members(world, id, Kind::Bullet, false, false);
    }
    review_held_areas(world, id);
}

/// After a change that took no time. If it `has_jumped`, its way is that of the jump.
pub(super) fn review_now(world: &mut World, id: Id, has_jumped: bool) {
    pass_over_turn(world, id);
    review_members(world, id, Kind::Unit, has_jumped, false);
    let arrived_late = tick_if_units_have_moved(world);
    if let Some(area) = world.state.areas.live_mut(id).filter(|_| has_jumped) {
        area.note_jump(arrived_late);
    }
    review_members(world, id, Kind::Bullet, false, false);
    review_held_areas(world, id);
}

/// If it `sweeps`, it also meets those on its way, and with `units_moved` those who crossed it on theirs.
pub(super) fn review_members(world: &mut World, id: Id, kind: Kind, sweeps: bool, units_moved: bool) {
    let candidates = list_candidates(world, id, kind);
    let members = world.state.members_of(id, kind);
    // One that ends within the tick meets nobody after that. A bearer's own move ends with it.
    let ends = world.state.areas.live(id).filter(|area| units_moved && !area.is_on_unit()).map(Area::closes_at);
    let until = ends.map_or(1.0, |late| 1.0 - late.seconds() / world.content.game.step.seconds()).max(1e-6) as f32;
    let units = candidates.iter().filter_map(|&candidate| world.state.units.get(candidate));
    let entries = match world.state.areas.live(id) {
        Some(area) if sweeps && area.notices_passing() && !(world.state.host_contacts && area.model.host_contacts) => {
            area.entries(units, units_moved, until, world.takes_shortcuts)
        }
        _ => AreaEntries::new(),
    };
    let mut admitted = keep_admitted(world, id, candidates);
    if entries.is_empty() && admitted == members {
        return;
    }
    if until < 1.0 {
        admitted.retain(|unit| members.binary_search(unit).is_ok());
    }
    for &member in members.iter().filter(|member| admitted.binary_search(member).is_err()) {
        leave_area(world, id, member, Crossing::Moved);
    }
    // All who come in together are members before the first is greeted.
    let is_new = |thing: &Id| members.binary_search(thing).is_err() && world.state.can_hold(Some(*thing));
    let mut new: IdList = admitted.iter().copied().filter(is_new).collect();
    for &thing in new.iter() {
        enlist_member(world, id, thing);
    }
    if !entries.is_empty() {
        let mut crossed: IdList = entries.iter().map(|entry| entry.unit).collect();
        crossed.sort_unstable();
        new.retain(|thing| crossed.binary_search(thing).is_err());
    }
    for thing in new {
        greet_member(world, id, thing, Crossing::Moved);
    }
    for entry in entries {
        pass_through(world, entry, admitted.binary_search(&entry.unit).is_ok());
    }
}

fn enlist_member(world: &mut World, id: Id, member: Id) {
    charge(world, 4);
    if let Err(error) = allow_growth(world, MEMBER_WEIGHT) {
        return report_fault(world, Site::new(id, "members"), &error);
    }
    world.state.add_member(id, member);
}

pub(crate) fn enter_area(world: &mut World, id: Id, thing: Id, why: Crossing) {
    // An earlier hook of this round may have ended it.
    if !world.state.area_holds(id, thing) && world.state.can_hold(Some(thing)) {
        enlist_member(world, id, thing);
        greet_member(world, id, thing, why);
    }
}

pub(super) fn greet_member(world: &mut World, id: Id, member: Id, why: Crossing) {
    let Some(area) = world.state.areas.live_mut(id) else { return };
    if !area.greet(member) {
        return;
    }
    let (hook, name) = match member.kind() {
        Kind::Bullet => (&area.model.on_bullet_enter, "on_bullet_enter"),
        Kind::Area => (&area.model.on_area_enter, "on_area_enter"),
        _ => (&area.model.on_enter, "on_enter"),
    };
    if let Some(hook) = hook.clone() {
        run_hook(world, &hook, Site::new(id, name), &[id.into(), member.into(), why.name().into()]);
    }
}

pub(crate) fn leave_area(world: &mut World, id: Id, member: Id, why: Crossing) {
    let Some(was_greeted) = world.state.remove_member(id, member) else { return };
    let Some(area) = world.state.areas.get(id) else { return };
    let (hook, name) = match member.kind() {
        Kind::Bullet => (&area.model.on_bullet_leave, "on_bullet_leave"),
        Kind::Area => (&area.model.on_area_leave, "on_area_leave"),
        _ => (&area.model.on_leave, "on_leave"),
    };
    let hook = hook.clone().filter(|_| was_greeted);

    let buffs = world.state.units.get(member).into_iter().flat_map(|unit| unit.carried()).map(|carried| carried.id);
    let gifts: IdList = buffs.chain(world.state.attached_to(member, Kind::Skill)).collect();
    for gift in gifts {
        release_owned(world, id, gift);
    }
    world.state.forget_gifts(member, id);
    if let Some(hook) = hook {
        run_hook(world, &hook, Site::new(id, name), &[id.into(), member.into(), why.name().into()]);
    }
}
