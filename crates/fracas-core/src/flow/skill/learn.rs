//! Learning and forgetting skills.

use crate::base::{Id, Kind, Result, Time};
use crate::content::SkillModel;
use crate::flow::buff::grant_buffs;
use crate::flow::instant::own_time;
use crate::flow::memory::{check_room, note_own_model};
use crate::flow::ownership::disown;
use crate::flow::world::{World, together};
use crate::schema::Model;

pub(crate) fn clock_of(world: &World, unit: Id) -> Time {
    world.state.units.get(unit).map_or(Time::ZERO, |unit| own_time(world, unit))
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
            let skill = world.state.skills.edit(id)?;
            skill.level = level.unwrap_or(skill.level);
            skill.model = skill.model.with(model.changes(), &world.content)?;
            note_own_model(world, id);
            world.state.ownership.claim(id, owner, false);
            return Ok(Some(id));
        }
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
