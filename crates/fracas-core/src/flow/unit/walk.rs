//! Following a route, and finding another when it no longer serves.

use super::bodies::displace_unit;
use super::detour::{avoid_bodies, skip_taken_corner};
use super::jam::retreat_stride;
use crate::base::{Id, Result, slack};
use crate::flow::fault::report_fault;
use crate::flow::hook::Site;
use crate::flow::map::find_route;
use crate::flow::world::World;
use glam::{Vec2, Vec3};

/// The part of a tick's walk up to the last point of the route that it reached.
#[derive(Default)]
pub(super) struct Turned {
    pub(super) offset: Vec2,
    pub(super) length: f32,
}

/// Sets a unit on its way to `goal`, and gives whether there is one. With none it stops.
pub(super) fn set_route(world: &mut World, id: Id, goal: Vec3) -> Result<bool> {
    let unit = world.state.units.read(id)?;
    let route = find_route(
        world,
        world.state.place_of_unit(unit),
        goal,
        unit.body_radius(),
        unit.model.layer.at(unit.height()),
    )?;
    let unit = world.state.units.edit(id)?;
    unit.set_route(route.into_iter().flatten().map(Vec3::truncate).collect());
    Ok(unit.motion().has_route())
}

fn renew_route(world: &mut World, id: Id) -> Option<()> {
    let unit = world.state.units.get(id)?;
    let goal = unit.motion().goal()?;
    let is_found = set_route(world, id, goal.extend(world.state.z(unit.height()))).unwrap_or_else(|error| {
        report_fault(world, Site::new(id, "move_to"), &error);
        false
    });
    if !is_found {
        world.state.units.get_mut(id)?.wait_for_way(goal);
    }
    Some(())
}

/// Walks through the points of its route that lie within `reach` metres, and gives the step that is then left to take.
pub(super) fn follow_route(world: &mut World, id: Id, mut reach: f32, is_crowded: bool) -> Option<(Turned, Vec2)> {
    let mut turned = Turned::default();
    if world.state.units.get(id)?.motion().is_route_stale() {
        renew_route(world, id);
    }
    if world.state.has_had.solid_units {
        if let Some(stride) = retreat_stride(world, id, reach) {
            return Some((turned, stride));
        }
        skip_taken_corner(world, id);
        avoid_bodies(world, id);
    }
    if is_crowded {
        world.state.cut_corner(id);
    }
    loop {
        let unit = world.state.units.get(id)?;
        let Some(next) = unit.motion().next_point() else {
            return Some((turned, Vec2::ZERO));
        };
        let gap = next - unit.position() - unit.motion().residue();
        if gap.length() > reach + slack(next) {
            return Some((turned, gap * (reach / gap.length())));
        }
        let moved = displace_unit(world, id, gap).offset;
        world.state.units.get_mut(id)?.pass_point(moved == gap);
        turned.offset += moved;
        turned.length += moved.length();
        reach = (reach - gap.length()).max(0.0);
    }
}

/// The step that a unit which the host moves would take. It is done with a point once that is within `reach`.
pub(super) fn stride_along_route(world: &mut World, id: Id, reach: f32) -> Option<Vec2> {
    if world.state.units.get(id)?.motion().is_route_stale() {
        renew_route(world, id);
    }
    let unit = world.state.units.get_mut(id)?;
    while let Some(next) = unit.motion().next_point().filter(|_| reach > 0.0) {
        let gap = next - unit.position();
        if gap.length() > reach + slack(next) {
            return Some(gap * (reach / gap.length()));
        }
        unit.pass_point(false);
        if !unit.motion().has_route() {
            return Some(gap);
        }
    }
    Some(unit.motion().heading() * reach)
}
