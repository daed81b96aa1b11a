//! Areas that hold other areas. Few do, so they look at all the others and need no index.

use super::membership::{area_accepts, area_admits, enter_area, leave_area, review_members};
use crate::base::{Id, Kind};
use crate::content::Crossing;
use crate::flow::world::World;
use crate::space::IdList;
use crate::state::Area;

#[inline]
pub(super) fn holders_of_areas(world: &World) -> IdList {
    if !world.state.has_had.areas_of_areas {
        return IdList::new();
    }
    let holds = |area: &&Area| area.takes_areas() || area.members().keys().any(|member| member.kind() == Kind::Area);
    world.state.areas.iter().filter(holds).map(|area| area.id).collect()
}

#[inline]
pub(super) fn review_held_areas(world: &mut World, id: Id) {
    if world.state.has_had.areas_of_areas {
        review_members(world, id, Kind::Area, false, false);
    }
}

/// For a new area, before it acts on its own members, so that one which forbids it can still remove it.
pub(super) fn enter_holders(world: &mut World, id: Id) {
    for holder in holders_of_areas(world) {
        if area_admits(world, holder, id) {
            enter_area(world, holder, id, Crossing::Moved);
        }
    }
}

/// Once all areas have moved, lets in and out those that have gone right through another.
pub(super) fn sweep_areas(world: &mut World) {
    for id in holders_of_areas(world) {
        let Some(holder) = world.state.areas.live(id) else { continue };
        let passages: Vec<_> =
            world.state.areas.iter().filter_map(|other| Some((other.id, holder.passage_of(other)?))).collect();
        for (other, (center, position)) in passages {
            if area_accepts(world, id, other, center, position, 1.0) {
                enter_area(world, id, other, Crossing::Moved);
                leave_area(world, id, other, Crossing::Moved);
            }
        }
    }
}
