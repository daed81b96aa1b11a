//! Areas: placing, changing and ending them.

use super::membership::{capture_first, greet_member, leave_area};
use super::nesting::{enter_holders, holders_of_areas};
use super::timer::tick_area_before_ending;
use crate::base::{Error, Event, EventKind, Id, Kind, Result};
use crate::content::{AreaEnding, AreaModel, AtWall, Crossing, PlaceFields};
use crate::flow::cause::{cause_of_request, realm_of_request};
use crate::flow::fault::report_fault;
use crate::flow::flight::{Takeoff, lift_off};
use crate::flow::follow_up::{FollowUp, add_follow_up};
use crate::flow::hook::{Site, run_optional};
use crate::flow::instant::Phase;
use crate::flow::memory::check_room;
use crate::flow::output::emit;
use crate::flow::ownership::disown;
use crate::flow::world::{World, together};
use crate::schema::Model;
use crate::state::{Area, Flight, Placing};

pub(crate) fn place_area(world: &mut World, model: Model<AreaModel>, request: &PlaceFields) -> Result<Option<Id>> {
    together(world, |world| {
        let cause = cause_of_request(world, request.level, &request.values);
        let model = model.at(&cause.tuning, &world.content)?;
        model.check_complete()?;
        let follow = request.follow.map(|follow| follow.0);
        let owner = request.owner.map(|owner| owner.0);
        if !world.state.can_hold(follow) || !world.state.can_hold(owner) {
            return Ok(None);
        }
        check_room(world, Kind::Area, model.weight(), model.data.weight() + request.data.weight())?;
        let realm = realm_of_request(world, request.realm.as_ref(), follow.or(request.caster.map(Id::from)))?;
        let &PlaceFields { caster, point, team, position, direction, ahead, turn, height, .. } = request;
        let speed = request.speed.unwrap_or(model.speed);
        let radius = request.radius.unwrap_or(model.radius);
        let duration = request.duration.or(model.duration);
        let target = request.target.or(request.follow);
        let walls = (model.wall != AtWall::Pass).then_some((model.layer, radius.0));
        let walls = walls.or(model.blocked_by.map(|layer| (layer, 0.0)));
        let flight = lift_off(
            world,
            Takeoff {
                caster,
                target,
                point,
                team,
                position,
                direction,
                ahead,
                walls,
                turn,
                height,
                speed,
                radius,
                duration,
                fall: None,
                is_aimed: model.is_aimed(),
            },
            &model.path,
        )?;
        let placing = Placing { late: world.scratch.instant.late, after_moves_in: tick_if_units_have_moved(world) };
        let id = world.state.add_area(model.clone(), flight, request, cause, realm, placing);
        world.state.ownership.claim(id, owner, true);
        area_changed(world, id);
        emit(world, world.state.areas.read(id)?.event(EventKind::Place));
        let first = capture_first(world, id);
        run_optional(world, &model.on_create, Site::new(id, "on_create"), &[id.into()]);
        enter_holders(world, id);
        // Only now, since `on_create` may have completed it.
        if let Some(idle) = world.state.areas.live(id).and_then(|area| area.model.idle_field()) {
            report_fault(world, Site::new(id, idle.field), &Error::new(idle.why));
        }
        for member in first {
            greet_member(world, id, member, Crossing::Created);
        }
        Ok(Some(id))
    })
}

pub(super) fn area_changed(world: &mut World, id: Id) {
    let Some(area) = world.state.areas.live_mut(id) else { return };
    area.note_change();
    let (_, center, reach) = area.bounds();
    if area.takes_bullets() {
        world.indexes.areas.add(id, center, reach);
    }
    if area.takes_units() {
        world.indexes.zones.add(id, center, reach);
    }
}

pub(super) fn tick_if_units_have_moved(world: &World) -> u64 {
    if world.scratch.instant.phase >= Phase::Motion { world.state.tick() } else { 0 }
}

pub(crate) fn edit_area_flight(world: &mut World, id: Id, change: impl FnOnce(&mut Flight)) -> Result<()> {
    let arrived_late = tick_if_units_have_moved(world);
    let area = world.state.areas.edit(id)?;
    let before = (area.range(), area.flight.team, area.flight.height);
    change(&mut area.flight);
    if area.range().place() != before.0.place() {
        area.note_jump(arrived_late);
    }
    if before != (area.range(), area.flight.team, area.flight.height) {
        area_changed(world, id);
        add_follow_up(world, FollowUp::Review(id, before.0));
    }
    Ok(())
}

pub(crate) fn swap_area_model(world: &mut World, id: Id, model: Model<AreaModel>) -> Result<()> {
    let area = world.state.areas.edit(id)?;
    let before = area.range();
    area.swap_model(model);
    world.state.note_model(id);
    area_changed(world, id);
    add_follow_up(world, FollowUp::Review(id, before));
    Ok(())
}

/// Something has changed that decides what an area holds.
pub(crate) fn ask_to_review(world: &mut World, id: Id) {
    if let Some(range) = world.state.areas.live(id).map(Area::range) {
        area_changed(world, id);
        add_follow_up(world, FollowUp::Review(id, range));
    }
}

pub(crate) fn end_area(world: &mut World, id: Id, reason: AreaEnding) {
    tick_area_before_ending(world, id);
    let Some(area) = world.state.areas.retire(id) else { return };
    let reason = reason.name();
    let event = Event { reason, ..area.event(EventKind::AreaEnd) };
    let on_remove = area.model.on_remove.clone();
    let follow = area.follow();

    world.state.detach(follow, id);
    world.state.list_if_watching(id);
    emit(world, event);
    run_optional(world, &on_remove, Site::new(id, "on_remove"), &[id.into(), reason.into()]);
    for kind in [Kind::Unit, Kind::Bullet, Kind::Area] {
        for member in world.state.members_of(id, kind) {
            leave_area(world, id, member, Crossing::Ended);
        }
    }
    for holder in holders_of_areas(world) {
        leave_area(world, holder, id, Crossing::Removed);
    }
    disown(world, id);
}
