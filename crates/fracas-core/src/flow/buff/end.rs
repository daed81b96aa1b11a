//! Selecting, dispelling and ending buffs.

use super::change::let_go;
use super::gift::{ask_for_gifts, spend_if_own_doing};
use super::timer::tick_before_ending;
use crate::base::{Event, EventKind, Id, Result, UnitId};
use crate::content::{BuffEnding, ModelRef, Removable, SelectionFields};
use crate::flow::budget::charge;
use crate::flow::hook::{Site, query_agrees, run_hook_of};
use crate::flow::output::emit;
use crate::flow::ownership::disown;
use crate::flow::world::{World, together};
use crate::space::IdList;
use crate::state::{Buff, GiverHold};

pub(crate) fn select_buffs(world: &mut World, unit: Id, which: &SelectionFields) -> Vec<Id> {
    let fits = |buff: &&Buff| {
        which.id.as_ref().is_none_or(|id| id.name == *buff.model.id())
            && which.tag.as_ref().is_none_or(|tag| buff.model.tags.has(tag))
            && which.caster.is_none_or(|caster| buff.caster() == Some(caster.0))
    };
    let Some(unit) = world.state.units.get(unit) else { return Vec::new() };
    let found = world
        .state
        .buffs_on(unit)
        .filter(fits)
        .map(|buff| buff.id)
        .take(which.count.map_or(usize::MAX, |count| count.0 as usize))
        .collect();
    charge(world, unit.carried().len());
    found
}

pub(crate) fn dispel(world: &mut World, unit: Id, which: &SelectionFields) -> Result<usize> {
    together(world, |world| {
        let mut count = 0;
        let most = which.count.map_or(usize::MAX, |count| count.0 as usize);
        for buff in select_buffs(world, unit, &SelectionFields { count: None, ..which.clone() }) {
            if count == most {
                break;
            }
            if !may_be_removed(world, buff, BuffEnding::Dispelled, which.by) {
                continue;
            }
            count += 1;
            if which.id.is_some() {
                spend_if_own_doing(world, buff);
            }
            end_buff(world, buff, BuffEnding::Dispelled, which.by);
        }
        Ok(count)
    })
}

#[inline(always)]
pub(super) fn report_buff(world: &mut World, id: Id, kind: EventKind, reason: &'static str) {
    let Some(buff) = world.state.buffs.get(id) else { return };
    let position = world.state.position_of(buff.carrier()).unwrap_or_default();
    emit(
        world,
        Event {
            source: buff.caster().map(UnitId),
            target: Some(UnitId(buff.carrier())),
            skill: buff.cause.skill.clone(),
            amount: buff.stacks().into(),
            reason,
            ..Event::new(kind, id, buff.model.id(), position)
        },
    );
}

pub(crate) fn end_buff(world: &mut World, id: Id, ending: BuffEnding, by: Option<Id>) {
    if ending == BuffEnding::Removed {
        spend_if_own_doing(world, id);
    }
    if ending != BuffEnding::Expired {
        tick_before_ending(world, id);
    }
    end_buff_calling(world, id, ending, by, true);
}

fn end_buff_calling(world: &mut World, id: Id, ending: BuffEnding, by: Option<Id>, calls_hook: bool) {
    let Some(buff) = world.state.buffs.retire(id) else { return };
    let carrier = buff.carrier();
    let model = ModelRef::of(&buff.model, &world.content);
    let was_acting = !buff.is_suspended();
    let hold = buff.hold();
    world.state.unlink_buff(&world.content, id);

    if hold != GiverHold::Free {
        world.state.orphan_gifts(id, ending);
    }
    if !world.state.lacking().is_empty() {
        // It may have been what kept them away.
        ask_for_gifts(world, carrier);
    }
    if was_acting {
        let_go(world, carrier, &model);
    }
    report_buff(world, id, EventKind::BuffEnd, ending.name());
    if calls_hook {
        let args = || [id.into(), ending.name().into(), by.into()];
        run_hook_of(world, &model, |model| &model.on_remove, Site::new(id, "on_remove"), args);
    }
    disown(world, id);
}

/// Ends a dead or removed unit's buffs, without `on_remove`.
pub(crate) fn drop_buffs(world: &mut World, unit: Id, is_removed: bool) {
    let Some(unit) = world.state.units.get(unit) else { return };
    let ending: IdList = world
        .state
        .buffs_on(unit)
        .filter(|buff| is_removed || !buff.model.survives_death)
        .map(|buff| buff.id)
        .collect();
    for buff in ending {
        end_buff_calling(world, buff, if is_removed { BuffEnding::Removed } else { BuffEnding::Died }, None, false);
    }
}

/// Whether it lets itself be ended. Its own hooks may always end it.
pub(crate) fn may_be_removed(world: &mut World, id: Id, ending: BuffEnding, by: Option<Id>) -> bool {
    match world.state.buffs.live(id).map(|buff| buff.model.removable) {
        None => false,
        Some(_) if world.calls.stack.last() == Some(&id) => true,
        Some(Removable::Fixed(is_removable)) => is_removable,
        Some(Removable::Asked(query)) => {
            query_agrees(world, query, Site::new(id, "removable"), &[id.into(), ending.name().into(), by.into()])
        }
    }
}
