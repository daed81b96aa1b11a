//! Suspending a unit's buffs, skills and items, and bringing them back.

use super::change::{let_go, take_hold};
use crate::base::{Id, Kind, Name};
use crate::content::{Definition, Interruption, ModelRef, SkillModel};
use crate::flow::area::ask_to_review;
use crate::flow::budget::charge;
use crate::flow::timeline::interrupt_timeline;
use crate::flow::unit::refresh_unit;
use crate::flow::world::World;
use crate::space::IdList;
use crate::state::Timeline;

/// After anything that may decide it: a buff came, went or changed, or one gained or lost a giver.
pub(crate) fn review_suspensions(world: &mut World, id: Id) {
    let Some(unit) = world.state.units.get(id) else { return };
    let buffs: IdList = unit.carried().iter().map(|carried| carried.id).collect();
    // Only a unit that has such a buff pays, so that the cost does not depend on what the fight once had.
    if unit.traits().suspends {
        charge(world, buffs.len());
    }
    // All change before any hook runs.
    let changed: Vec<(Id, bool)> = buffs
        .into_iter()
        .filter_map(|buff| Some((buff, world.state.update_suspension(&world.content, buff)?)))
        .collect();
    for (buff, is_suspended) in changed {
        let Some(model) = world.state.buffs.live(buff).map(|buff| ModelRef::of(&buff.model, &world.content)) else {
            continue;
        };
        review_owned_areas(world, buff);
        if is_suspended { let_go(world, id, &model) } else { take_hold(world, id, &model) }
    }
}

fn review_owned_areas(world: &mut World, owner: Id) {
    let areas: IdList = world.state.ownership.owned_by(owner).filter(|owned| owned.kind() == Kind::Area).collect();
    for area in areas {
        ask_to_review(world, area);
    }
}

/// A buff that suspends has come, gone or changed, and with it what the unit's items and skills do.
pub(super) fn follow_suspender(world: &mut World, unit: Id) {
    review_suspensions(world, unit);
    refresh_unit(world, unit);
    for giver in
        [Kind::Skill, Kind::Item].into_iter().flat_map(|kind| world.state.attached_to(unit, kind)).collect::<IdList>()
    {
        review_owned_areas(world, giver);
    }
    let is_stopped = |timeline: &&Timeline| {
        timeline.model.interruptible
            && timeline.cause.skill.as_ref().is_some_and(|skill| is_skill_suspended(world, unit, skill))
    };
    for timeline in world.state.timelines_of(unit).filter(is_stopped).map(|timeline| timeline.id).collect::<IdList>() {
        interrupt_timeline(world, timeline, Interruption::Forbidden);
    }
}

/// One that the unit has not learned goes by its definition.
fn is_skill_suspended(world: &World, unit: Id, skill: &Name) -> bool {
    if let Some(known) = world.state.known_skill(unit, skill) {
        return world.state.is_suspended(known.id);
    }
    let both = world.state.units.get(unit).zip(SkillModel::find(&world.content, skill).ok());
    both.is_some_and(|(unit, model)| world.state.suspends(unit, &model.tags))
}
