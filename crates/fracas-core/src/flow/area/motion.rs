//! An area's move in one tick: by itself, or on the unit that it follows.

use super::life::area_changed;
use super::membership::review_now;
use super::nesting::sweep_areas;
use super::timer::close_area;
use crate::base::{Id, Time};
use crate::content::{AreaEnding, AtWall, Path, Touches};
use crate::flow::flight::{fault_for_turns, has_arrived, steer};
use crate::flow::hook::{Site, run_optional};
use crate::flow::host::first_wall;
use crate::flow::instant::backdated;
use crate::flow::world::{World, exists};
use crate::state::{Flight, Unit};
use glam::{Vec2, Vec3};

pub(crate) fn move_areas(world: &mut World) {
    for index in world.state.areas.indices() {
        let Some(area) = world.state.areas.live_at(index) else { continue };
        let id = area.id;
        if area.is_on_unit() {
            let bearer = area.follow().and_then(|unit| world.state.units.get(unit));
            let risen = bearer.map_or(0.0, |unit| world.state.z(unit.motion().risen()));
            keep_up(world, id, &bearer.map(Unit::came_from).unwrap_or_default(), risen);
        } else if !world.state.areas.is_new(id) {
            let span = area.time_to_move(world.content.game.step, area.closes_at());
            let span = if area.model.is_timed { area.flight.within_duration(span) } else { span };
            drift(world, id, span);
            stop_if_arrived(world, id);
        }
    }
    sweep_areas(world);
}

/// Puts it on the unit that it follows, which has come through `from`. `None` if nothing changed.
pub(super) fn keep_up(world: &mut World, id: Id, from: &[Vec2], risen: f32) -> Option<()> {
    world.state.put_area_on_unit(id, from, risen)?;
    area_changed(world, id);
    Some(())
}

fn drift(world: &mut World, id: Id, span: Time) -> Option<()> {
    let model = world
        .state
        .areas
        .live(id)
        .filter(|area| area.flight.speed > 0.0 || !matches!(area.model.path, Path::Straight))?
        .model
        .clone();
    let quarry = if model.touches == Touches::All { Touches::Foes } else { model.touches };
    let mut offset = steer(world, id, &model.path, quarry, 0.0, span)?;
    for _ in 0..=world.state.limits.bounces {
        let flight = &world.state.areas.get(id)?.flight;
        let Flight { radius, height, .. } = *flight;
        let direction = flight.heading();
        let wall = (model.wall != AtWall::Pass)
            .then(|| first_wall(world, id, flight.center(), offset, radius, model.layer.at(height)))
            .flatten();
        let area = world.state.areas.live_mut(id)?;
        let end = area.flight.progress().after(wall.map_or(offset, |wall| wall.rest(Vec3::ZERO, offset)));
        if !world.state.limits.holds_place(end.position.extend(if model.is_solid { end.height } else { 0.0 })) {
            close_area(world, id, AreaEnding::Expired);
            return Some(());
        }
        area.move_to(end);
        area_changed(world, id);
        let wall = wall?;
        if model.wall == AtWall::End || world.state.is_in_wall(end.position, model.layer.at(height)) {
            let late = world.content.game.step.scaled((1.0 - wall.time).into());
            backdated(world, late, |world| close_area(world, id, AreaEnding::Wall));
            return Some(());
        }
        offset = world.state.edit_flight(id).ok()?.glance(model.wall, wall, offset);
        if model.wall == AtWall::Slide && offset.dot(direction) <= 1e-6 {
            return Some(());
        }
    }
    fault_for_turns(world, id, world.state.flight_of(id)?.radius, model.layer);
    close_area(world, id, AreaEnding::Wall);
    Some(())
}

fn stop_if_arrived(world: &mut World, id: Id) -> Option<()> {
    let destination = world.state.destination_of(id)?;
    world.state.areas.live(id).filter(|area| has_arrived(world, id, &area.model.path))?;

    let area = world.state.areas.live_mut(id)?;
    area.park_at(destination);
    let on_arrive = area.model.on_arrive.clone();
    // Its hook is about those who are there.
    review_now(world, id, true);
    if exists(world, id) {
        run_optional(world, &on_arrive, Site::new(id, "on_arrive"), &[id.into()]);
    }
    Some(())
}
