//! Bringing a unit into the world.

use super::death::remove_unit;
use super::equipment::equip;
use super::footing::find_footing;
use super::footing::find_ground;
use super::movement::note_jump;
use super::resource::{finish_filling, refresh_unit};
use crate::base::{Error, Event, EventKind, Id, Kind, Result, UnitId};
use crate::content::{HookPoint, SpawnFields, UnitModel};
use crate::flow::budget::charge;
use crate::flow::buff::{grant_buffs, notify};
use crate::flow::cause::{cause_of_request, realm_of_request};
use crate::flow::fault::fault_running_hook;
use crate::flow::memory::check_room;
use crate::flow::output::emit;
use crate::flow::skill::learn_model;
use crate::flow::world::{World, together};
use crate::schema::Model;

pub(crate) fn spawn_unit(world: &mut World, model: Model<UnitModel>, request: &SpawnFields) -> Result<Id> {
    together(world, |world| {
        let cause = cause_of_request(world, request.level, &request.values);
        let model = model.at(&cause.tuning, &world.content)?;
        check_room(world, Kind::Unit, model.weight(), model.data.weight() + request.data.weight())?;
        charge(world, 50);
        let realm = realm_of_request(world, request.realm.as_ref(), request.summoner.map(Id::from))?;
        let id = world.state.add_unit(&world.content, model, request, cause, realm, world.scratch.instant.late);
        let owner = request.owner.map(|owner| owner.0);
        world.state.ownership.claim(id, owner, true);
        refresh_unit(world, id);
        find_footing(world, id, request.summoner.is_some());
        find_ground(world, id);
        note_jump(world, id);
        let unit = world.state.units.read(id)?;
        let model = unit.model.clone();
        let event = Event {
            source: unit.summoner().map(UnitId),
            skill: unit.cause.skill.clone(),
            ..unit.event(EventKind::Spawn)
        };
        emit(world, event);
        // A hero's level is not its skills', but all of a summon has the level of the cast.
        let level = request.summoner.and(world.state.tuning_of(id)).map_or(1, |tuning| tuning.level);
        let outfitted = outfit(world, id, &model, level);
        finish_filling(world, id);
        if world.state.units.get(id).is_some_and(|unit| unit.hp() <= 0.0) {
            let error = Error::new(format!("it spawned \"{}\" with no health, which dies at once", model.id()));
            fault_running_hook(world, "spawn", &error);
        }
        notify(world, Some(id), HookPoint::ON_SPAWN, id);
        if !world.state.can_hold(owner) {
            remove_unit(world, id);
        }
        outfitted.map(|()| id)
    })
}

fn outfit(world: &mut World, id: Id, model: &UnitModel, level: u32) -> Result<()> {
    let content = world.content.clone();
    model.items.iter().try_for_each(|item| equip(world, id, content.model(item).clone(), level).map(drop))?;
    model.skills.iter().try_for_each(|skill| {
        learn_model(world, id, content.model(skill).clone(), (level > 1).then_some(level), None).map(drop)
    })?;
    grant_buffs(world, id, &model.buffs, None)
}
