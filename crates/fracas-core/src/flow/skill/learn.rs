//! Learning and forgetting skills.

use crate::base::{Error, Id, Kind, Result, Time};
use crate::content::{BuffModel, SkillModel};
use crate::flow::buff::{grant_buffs, review_suspensions};
use crate::flow::instant::own_time;
use crate::flow::level::{retune, set_level};
use crate::flow::memory::{check_room, note_own_model};
use crate::flow::ownership::{disown, release_owned};
use crate::flow::world::{World, together};
use crate::schema::{Model, Ref};
use crate::space::IdList;
use crate::state::Skill;

/// What a skill's clock shows. A named one always shows 0, and `advance` shifts the skill's times.
pub(crate) fn clock_of(world: &World, skill: &Skill) -> Time {
    let unit = world.state.units.get(skill.unit()).filter(|_| !skill.is_counted());
    unit.map_or(Time::ZERO, |unit| own_time(world, unit))
}

pub(crate) fn learn_model(
    world: &mut World,
    unit: Id,
    model: Model<SkillModel>,
    level: Option<u32>,
    owner: Option<Id>,
) -> Result<Option<Id>> {
    together(world, |world| {
        if world.state.units.live(unit).is_none() || !world.state.can_hold(owner) {
            return Ok(None);
        }
        if let Some(id) = world.state.known_skill(unit, model.id()).map(|skill| skill.id) {
            world.state.ownership.claim(id, owner, false);
            if !model.changes().is_empty() {
                swap_skill_model(world, id, world.state.skills.read(id)?.model.with(model.changes(), &world.content)?)?;
            }
            if let Some(level) = level {
                set_level(world, id, level)?;
            }
            if world.state.has_had.suspension {
                review_suspensions(world, unit);
            }
            return Ok(Some(id));
        }
        let model = model.at(&model.values.at_level(level.unwrap_or(1)), &world.content)?;
        check_room(world, Kind::Skill, model.weight(), model.data.weight())?;
        let id = world.state.add_skill(unit, model.clone(), level.unwrap_or(1))?;
        world.state.ownership.claim(id, owner, true);
        grant_buffs(world, unit, &model.passives, Some(id)).map(|()| Some(id))
    })
}

/// Its last giver has let go. The cooldown runs on, or taking an item off and on would skip it.
pub(crate) fn take_skill_back(world: &mut World, id: Id) {
    world.state.shelve_cooldown(id);
    forget_skill(world, id);
}

pub(crate) fn forget_skill(world: &mut World, id: Id) {
    let Some(skill) = world.state.skills.retire(id) else { return };
    let unit = skill.unit();

    world.state.detach(Some(unit), id);
    disown(world, id);
    world.state.forget_gifts(unit, id);
}

/// Gives a learned skill another model. Its passives follow.
pub(crate) fn swap_skill_model(world: &mut World, id: Id, model: Model<SkillModel>) -> Result<()> {
    let skill = world.state.skills.edit(id)?;
    if model.clock != skill.model.clock {
        return Err(Error::new("a skill that is known cannot change its `clock`"));
    }
    let tuning = model.values.at_level(skill.level);
    let model = model.at(&tuning, &world.content)?;
    let old = std::mem::replace(&mut skill.model, model.clone());
    let unit = skill.unit();
    note_own_model(world, id);
    if old.values.0 != model.values.0 {
        retune(world, id, &tuning)?;
    }
    let lacks = |list: &[Ref<BuffModel>], buff: &Ref<BuffModel>| list.iter().all(|other| other.index != buff.index);
    for dropped in old.passives.iter().filter(|buff| lacks(&model.passives, buff)) {
        for buff in world.state.buffs_of_model(unit, dropped.index).collect::<IdList>() {
            release_owned(world, id, buff);
        }
        world.state.forget_gift_of(unit, id, dropped.index);
    }
    if world.state.has_had.suspension {
        review_suspensions(world, unit);
    }
    let added: Vec<Ref<BuffModel>> = model.passives.iter().filter(|buff| lacks(&old.passives, buff)).cloned().collect();
    grant_buffs(world, unit, &added, Some(id))
}
