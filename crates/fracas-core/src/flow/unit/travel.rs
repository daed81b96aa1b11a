//! A unit that leaves for another world, and one that comes from there.

use super::{find_footing, find_ground, note_jump};
use crate::base::{Event, EventKind, Id, Kind, Result};
use crate::content::Crossing;
use crate::flow::area::{ask_to_review, leave_area};
use crate::flow::output::emit;
use crate::flow::{World, release_owned, remove_now};

/// Ends all that ties a unit to anything but its own parts. The world is of no use afterwards.
pub(crate) fn leave_all_behind(world: &mut World, id: Id) {
    for timeline in world.state.attached_to(id, Kind::Timeline) {
        remove_now(world, timeline);
    }
    let parts = world.state.parts_of(id);
    for area in world.state.areas.ids() {
        if !parts.contains(&area) {
            leave_area(world, area, id, Crossing::Moved);
            // Or it would take the unit in again.
            world.state.areas.retire(area);
            continue;
        }
        let members = world.state.areas.get(area).map(|area| area.members().clone());
        for member in members.into_iter().flat_map(|members| members.into_keys()).filter(|member| *member != id) {
            leave_area(world, area, member, Crossing::Moved);
        }
    }
    for &part in parts.iter().filter(|part| **part != id) {
        let strangers: Vec<Id> = world.state.ownership.owners(part).filter(|owner| !parts.contains(owner)).collect();
        for owner in strangers {
            release_owned(world, owner, part);
        }
    }
}

/// For a unit that has just been put into the state.
pub(crate) fn arrive_from_elsewhere(world: &mut World, id: Id) -> Result<()> {
    find_footing(world, id, false);
    find_ground(world, id);
    note_jump(world, id);
    emit(world, Event { reason: "imported", ..world.state.units.read(id)?.event(EventKind::Spawn) });
    for area in world.state.attached_to(id, Kind::Area) {
        ask_to_review(world, area);
    }
    Ok(())
}
