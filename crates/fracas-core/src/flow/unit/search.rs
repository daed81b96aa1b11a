//! Finding units.

use crate::base::{Id, UnitId};
use crate::content::{Immunity, SearchFields};
use crate::flow::budget::charge;
use crate::flow::nearby::units_near;
use crate::flow::world::World;
use crate::space::IdList;
use crate::state::Unit;

pub(crate) fn search_units(world: &mut World, search: &SearchFields) -> IdList {
    let range = search.range(world.state.is_3d);
    let mut found = match range.filter(|_| !search.dead).and_then(|range| range.reach()) {
        Some(reach) => units_near(world, search.center.unwrap_or_default().truncate(), reach),
        None => world.state.units.iter().map(|unit| unit.id).collect(),
    };
    // Charged by the world's size, not the candidates', which depend on the state of the index.
    charge(world, if range.is_some() && !search.dead { 4 } else { found.len() / 4 });
    let is_near = |unit: &Unit| {
        unit.is_alive() != search.dead && range.is_none_or(|range| range.overlaps(unit.capsule(range.is_solid())))
    };
    found.retain(|&mut id| world.state.units.get(id).is_some_and(is_near));
    charge(world, found.len() / 2);
    let fits = |unit: &Unit| {
        search.team.is_none_or(|team| team == unit.team)
            && search.not_team != Some(unit.team)
            && search.except != Some(UnitId(unit.id))
            && search.tag.as_ref().is_none_or(|tag| world.state.has_tag(&world.content, unit.id, tag))
    };
    found.retain(|&mut id| world.state.units.get(id).is_some_and(fits));
    keep_findable(world, search, &mut found);
    if let Some(center) = search.center {
        // Distances are never negative, so their bits sort as they do.
        let distance = |id| {
            let nearest = world.state.units.get(id).map(|unit| unit.capsule(world.state.is_3d).nearest(center.z));
            nearest.map_or(0, |nearest| nearest.distance_squared(center).to_bits())
        };
        let mut keyed: smallvec::SmallVec<[(u32, Id); 16]> = found.iter().map(|&id| (distance(id), id)).collect();
        keyed.sort_unstable();
        for (place, (_, id)) in found.iter_mut().zip(keyed) {
            *place = id;
        }
    }
    charge(world, found.len());
    found.truncate(search.count.map_or(usize::MAX, |count| count.0 as usize));
    found
}

/// The team whose controller or bot is running, and has not called on to any other hook.
#[inline]
fn chooser(world: &World) -> Option<i32> {
    match world.calls.stack[..] {
        [unit] if world.scratch.thinker == Some(unit) => world.state.team(unit),
        [] | [Id::WORLD] if world.nesting == 0 => world.scratch.bot_team,
        _ => None,
    }
}

/// Sight is asked of every watcher in turn, at worst.
#[inline]
pub(crate) fn charge_for_sight(world: &mut World, count: usize) {
    charge(world, count * world.state.watcher_count() / 16);
}

/// Drops those that are unseen, untargetable or in another realm, as far as the search or its hook cares.
#[inline]
fn keep_findable(world: &mut World, search: &SearchFields, found: &mut IdList) {
    let state = &world.state;
    if let Some(name) = &search.realm {
        let realm = state.find_realm(name);
        found.retain(|unit| state.realm_of(*unit) == realm);
    } else if state.has_realms()
        && !search.hidden
        && search.targetable_by.is_none()
        && let Some(realm) = world.calls.stack.last().and_then(|&subject| state.realm_of(subject))
    {
        found.retain(|unit| state.realm_of(*unit) == Some(realm));
    }
    let has_own_rule = search.hidden || search.seen_by.is_some() || search.targetable_by.is_some();
    let chooser = if has_own_rule { None } else { chooser(world) };
    let viewer = search.seen_by.or(chooser);
    if viewer.is_none() && search.targetable_by.is_none() {
        return;
    }
    let count = found.len();
    let aimer = search.targetable_by.map(|aimer| state.units.get(aimer.0));
    let is_findable = |unit: &Unit| {
        viewer.is_none_or(|team| state.sees_unit(team, unit))
            && chooser.is_none_or(|team| team == unit.team || !unit.is_immune(Immunity::Targeting))
            && aimer.is_none_or(|aimer| aimer.is_some_and(|aimer| state.can_target(aimer, unit)))
    };
    found.retain(|&mut id| state.units.get(id).is_some_and(is_findable));
    charge_for_sight(world, count);
}

/// Keeps the bullets or areas that are in the running hook's realm, and that the running controller or bot sees.
pub(crate) fn keep_seen(world: &mut World, mut found: Vec<Id>) -> Vec<Id> {
    let state = &world.state;
    if let Some(realm) =
        world.calls.stack.last().filter(|_| state.has_realms()).and_then(|&subject| state.realm_of(subject))
    {
        found.retain(|id| state.realm_of(*id) == Some(realm));
    }
    if let Some(team) = chooser(world) {
        charge_for_sight(world, found.len());
        found.retain(|id| world.state.sees(team, *id));
    }
    found
}
