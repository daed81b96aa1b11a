//! Bullets: firing and ending them.

use crate::base::{Event, EventKind, Id, Kind, Result};
use crate::content::{AtWall, BulletEnding, BulletModel, Crossing, FireFields, ModelRef};
use crate::flow::area::leave_area;
use crate::flow::cause::current_cause;
use crate::flow::flight::{Takeoff, lift_off};
use crate::flow::hook::{Site, run_hook_of};
use crate::flow::memory::check_room;
use crate::flow::output::emit;
use crate::flow::ownership::disown;
use crate::flow::world::{World, together, with_content};

pub(crate) fn fire_bullet(world: &mut World, held: &ModelRef<BulletModel>, request: &FireFields) -> Result<Id> {
    together(world, |world| {
        with_content(world, |world, content| {
            let model = held.get(content);
            check_room(world, Kind::Bullet, model.weight(), model.data.weight() + request.data.weight())?;
            let &FireFields { caster, target, team, position, direction, ahead, turn, height, .. } = request;
            let speed = request.speed.unwrap_or(model.speed);
            let radius = request.radius.unwrap_or(model.radius);
            let duration = request.duration.or(model.duration);
            let walls = (model.wall != AtWall::Pass).then(|| (model.layer, model.body_radius.unwrap_or(radius).0));
            let flight = lift_off(
                world,
                Takeoff {
                    caster,
                    target,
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
                },
                &model.path,
            )?;
            let position = flight.position;
            let cause = current_cause(world);
            let id = world.state.add_bullet(model, flight, request, cause, world.scratch.instant.late);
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
