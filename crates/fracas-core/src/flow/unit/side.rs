//! Changing a unit's team or realm, for good or for the life of a buff.

use super::bodies::make_room;
use crate::base::{Id, Name, Result};
use crate::flow::area::{ask_to_regroup, bring_auras, turn_auras};
use crate::flow::fault::report_fault;
use crate::flow::hook::Site;
use crate::flow::world::World;
use crate::state::{Realm, Unit};

pub(crate) fn set_team(world: &mut World, id: Id, team: i32) -> Result<()> {
    change_side(world, id, |unit| unit.set_own_team(team))?;
    world.state.list_if_watching(id);
    Ok(())
}

pub(crate) fn set_realm(world: &mut World, id: Id, name: Option<&Name>) -> Result<()> {
    let realm = name.map_or(Ok(Realm::USUAL), |name| world.state.enter_realm(name))?;
    change_side(world, id, |unit| unit.set_own_realm(realm))
}

/// Puts a unit on the team and in the realm that its buffs say, or back in its own.
pub(crate) fn follow_side(world: &mut World, id: Id) {
    let Some(unit) = world.state.units.live(id) else { return };
    let before = unit.team;
    let (team, name) = world.state.imposed_side(unit);
    let realm = name.map(|name| world.state.enter_realm(&name)).transpose();
    if let Err(error) = realm.and_then(|realm| change_side(world, id, |unit| unit.impose_side(team, realm))) {
        report_fault(world, Site::new(id, "realm"), &error);
    }
    // Its orders were given for the other side.
    if let Some(unit) = world.state.units.get_mut(id).filter(|unit| unit.team != before) {
        unit.target = None;
        world.state.change_hands(id);
    }
}

fn change_side(world: &mut World, id: Id, change: impl FnOnce(&mut Unit)) -> Result<()> {
    let unit = world.state.units.edit(id)?;
    let old_team = unit.team;
    let old_realm = unit.realm();
    change(unit);
    let team = unit.team;
    let realm = unit.realm();
    if team != old_team {
        turn_auras(world, id, old_team, team);
    }
    if realm != old_realm {
        bring_auras(world, id, realm);
        make_room(world, id);
    }
    if (team, realm) != (old_team, old_realm) {
        ask_to_regroup(world, id);
    }
    Ok(())
}
