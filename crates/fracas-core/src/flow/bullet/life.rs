//! Bullets: firing and ending them.

use crate::base::{Event, EventKind, Id, Kind, Result};
use crate::content::{AtWall, BulletCopyFields, BulletEnding, BulletModel, Crossing, FireFields, ModelRef};
use crate::flow::area::leave_area;
use crate::flow::cause::{cause_of_request, realm_of_request};
use crate::flow::flight::{Takeoff, lift_off};
use crate::flow::hook::{Site, run_hook_of};
use crate::flow::memory::check_room;
use crate::flow::output::emit;
use crate::flow::ownership::disown;
use crate::flow::world::{World, together, with_content};
use crate::schema::Request;
use crate::state::Flight;
use glam::{Vec2, Vec3};

pub(crate) fn fire_bullet(world: &mut World, held: &ModelRef<BulletModel>, request: &FireFields) -> Result<Id> {
    together(world, |world| {
        with_content(world, |world, content| {
            let cause = cause_of_request(world, request.level, &request.values);
            let held = &held.clone().at(&cause.tuning, content)?;
            let model = held.get(content);
            check_room(world, Kind::Bullet, model.weight(), model.data.weight() + request.data.weight())?;
            let realm = realm_of_request(world, request.realm.as_ref(), request.caster.map(Id::from))?;
            let &FireFields { caster, target, point, team, position, direction, ahead, turn, height, .. } = request;
            let speed = request.speed.unwrap_or(model.speed);
            let radius = request.radius.unwrap_or(model.radius);
            let duration = request.duration.or(model.duration);
            let walls = (model.wall != AtWall::Pass).then(|| (model.layer, model.body_radius.unwrap_or(radius).0));
            let gravity = content.game.gravity * model.gravity_scale.0;
            let fall = (model.gravity_scale.0 > 0.0).then(|| (gravity, model.clearance(radius.0)));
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
                    fall,
                    is_aimed: true,
                },
                &model.path,
            )?;
            let position = flight.position;

            let id = world.state.add_bullet(model, flight, request, cause, realm, world.scratch.instant.late);
            world.indexes.bullets.add(id, position, radius.0);
            let owner = request.owner.map(|owner| owner.0);
            world.state.ownership.claim(id, owner, true);
            emit(world, world.state.bullets.read(id)?.event(EventKind::Fire));
            run_hook_of(world, held, |model| &model.on_create, Site::new(id, "on_create"), || [id.into()]);
            if !world.state.can_hold(owner) {
                end_bullet(world, id, BulletEnding::Removed);
            }
            Ok(id)
        })
    })
}

pub(crate) fn end_bullet(world: &mut World, id: Id, reason: BulletEnding) {
    let Some(bullet) = world.state.bullets.retire(id) else { return };
    let reason = reason.name();
    let model = ModelRef::of(&bullet.model, &world.content);
    let mut areas = bullet.areas().to_vec();
    let event = Event { reason, ..bullet.event(EventKind::BulletEnd) };
    emit(world, event);

    run_hook_of(world, &model, |model| &model.on_remove, Site::new(id, "on_remove"), || [id.into(), reason.into()]);
    areas.sort_unstable();
    for area in areas {
        leave_area(world, area, id, Crossing::Removed);
    }
    disown(world, id);
}

pub(super) fn arrive_at_point(world: &mut World, id: Id) -> Option<()> {
    let is_3d = world.state.is_3d;
    let bullet = world.state.bullets.live_mut(id)?;
    let destination = bullet.destination()?;
    bullet.flight.put_at(destination, is_3d);
    let model = ModelRef::of(&bullet.model, &world.content);
    run_hook_of(world, &model, |model| &model.on_arrive, Site::new(id, "on_arrive"), || [id.into()]);
    if world.state.destination_of(id) == Some(destination) {
        end_bullet(world, id, BulletEnding::Arrived);
    }
    Some(())
}

/// The copy is not created anew, so a bullet that copies itself in `on_create` does not go on for ever.
pub(crate) fn clone_bullet(world: &mut World, id: Id, request: &Request<BulletCopyFields>) -> Result<Id> {
    together(world, |world| {
        let first = world.state.bullets.read(id)?;
        let model = first.model.with(&request.changes, &world.content)?.at(&first.cause.tuning, &world.content)?;
        let data_weight = first.data.weight() + request.fields.data.weight();
        let flight = copy_flight(world.state.flight(id)?.into_owned(), &request.fields, world.state.is_3d);
        let Flight { position, radius, .. } = flight;
        check_room(world, Kind::Bullet, model.weight(), data_weight)?;
        let victim = world.scratch.touch.as_ref().filter(|touch| touch.by == id).map(|touch| touch.unit);
        let copy = world.state.copy_bullet(id, victim, model, flight, &request.fields.data)?;
        let is_redirected = request.fields.direction.is_some() || request.fields.turn != 0.0;
        if is_redirected {
            world.state.set_destination(copy, None)?;
        }
        world.indexes.bullets.add(copy, position, radius);
        emit(world, world.state.bullets.read(copy)?.event(EventKind::Fire));
        Ok(copy)
    })
}

fn copy_flight(mut flight: Flight, request: &BulletCopyFields, is_3d: bool) -> Flight {
    if let Some(position) = request.position {
        flight.put_at(position.0, is_3d);
    }
    flight.point_along(request.direction.unwrap_or(Vec3::ZERO));
    if request.turn != 0.0 {
        flight.direction = Vec2::from_angle(request.turn.to_radians()).rotate(flight.direction);
    }
    flight.speed = request.speed.map_or(flight.speed, |speed| speed.0);
    flight.radius = request.radius.map_or(flight.radius, |radius| radius.0);
    flight.duration = request.duration.map_or(flight.duration, |left| flight.elapsed + left);
    flight.target = request.target.map(Id::from).or(flight.target);
    flight
}
