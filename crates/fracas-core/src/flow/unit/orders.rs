//! The orders that controllers give a unit.

use super::detour::keep_detour;
use super::walk::set_route;
use crate::base::{Error, Id, Result};
use crate::content::Control;
use crate::flow::area::ask_auras_to_turn;
use crate::flow::fault::fault_running_hook;
use crate::flow::world::{World, check_writable, settle_change, together};
use crate::state::Unit;
use glam::{Vec2, Vec3};

/// Gives whether the order was taken: the unit lives, and may do what it `needs`.
fn give_order(world: &mut World, id: Id, needs: Option<Control>, give: impl FnOnce(&mut Unit)) -> Result<bool> {
    check_writable(world)?;
    let may = needs.map_or(world.state.is_alive(id), |control| world.state.can(id, control));
    let is_given = world.state.units.get_mut(id).filter(|_| may).map(give).is_some();
    settle_change(world)?;
    Ok(is_given)
}

fn check_speed(world: &mut World) {
    if world.content.game.speed_stat.is_none() {
        let error = Error::new("a unit was told to walk, but the game has no stat `speed` and names no `speed_stat`");
        fault_running_hook(world, "move", &error);
    }
}

pub(crate) fn order_walk(world: &mut World, id: Id, heading: Vec2) -> Result<()> {
    check_speed(world);
    give_order(world, id, None, |unit| unit.walk(heading))?;
    Ok(())
}

pub(crate) fn order_walk_to(world: &mut World, id: Id, goal: Vec3) -> Result<bool> {
    check_speed(world);
    check_writable(world)?;
    let Some(unit) = world.state.units.get_mut(id).filter(|unit| unit.is_alive()) else { return Ok(false) };
    unit.cast_order = None;
    Ok(keep_detour(world, id, goal.truncate()) || set_route(world, id, goal)?)
}

pub(crate) fn order_turn(world: &mut World, id: Id, direction: Vec2) -> Result<bool> {
    together(world, |world| {
        ask_auras_to_turn(world, id);
        give_order(world, id, Some(Control::Turn), |unit| {
            unit.facing = direction.try_normalize().unwrap_or(unit.facing)
        })
    })
}

pub(crate) fn order_jump(world: &mut World, id: Id, speed: f32) -> Result<bool> {
    let is_grounded = world.state.units.get(id).is_some_and(|unit| world.state.is_grounded(unit));
    Ok(is_grounded && give_order(world, id, Some(Control::Jump), |unit| unit.set_rise(speed))?)
}
