//! The order to walk into range, and then to cast.

use super::cast::{can_cast, cast_skill, could_cast};
use super::target::aimed_body;
use crate::base::{Id, Result, UnitId};
use crate::content::{AimFields, Check, Refusal};
use crate::flow::fault::report_fault;
use crate::flow::hook::Site;
use crate::flow::unit::{order_turn, order_walk_to};
use crate::flow::world::{World, together};
use crate::schema::Position;
use crate::state::{Aiming, CastOrder};
use glam::Vec2;

/// How far a target may stray before the way to it is found again.
const STRAY: f32 = 0.25;

/// Gives why the order was not taken, if it was not. The unit's former orders then stand.
pub(crate) fn order_cast(world: &mut World, unit: Id, skill: &str, aim: AimFields) -> Result<Result<(), Refusal>> {
    together(world, |world| {
        let aiming = Aiming::new(Some(unit), aim.target, aim.point, aim.direction);
        let order = CastOrder { skill: skill.into(), aim: aiming, data: aim.data };
        let verdict = judge_order(world, unit, &order)?;
        if verdict.is_ok() {
            pursue(world, unit, order)?;
        }
        Ok(verdict)
    })
}

fn aim_of(order: &CastOrder) -> AimFields {
    let Aiming { target, point, direction, .. } = order.aim;
    AimFields { target: target.map(UnitId), point: point.map(Position), direction, data: order.data.clone() }
}

/// It can wait to be free and walk to be near. Anything else ends the order.
fn judge_order(world: &mut World, unit: Id, order: &CastOrder) -> Result<Result<(), Refusal>> {
    could_cast(world, unit, &order.skill, aim_of(order), &[Check::Forbidden, Check::Busy, Check::Range])
}

fn pursue(world: &mut World, unit: Id, order: CastOrder) -> Result<()> {
    if could_cast(world, unit, &order.skill, aim_of(&order), &[Check::Forbidden, Check::Busy])? == Err(Refusal::Range) {
        approach(world, unit, &order)?;
    } else {
        world.state.units.edit(unit)?.walk(Vec2::ZERO);
        if can_cast(world, unit, &order.skill, aim_of(&order))?.is_ok() {
            order_turn(world, unit, world.state.aimed_direction(&order.aim).truncate())?;
            return cast_skill(world, unit, &order.skill, aim_of(&order)).map(drop);
        }
    }
    world.state.units.edit(unit)?.cast_order = Some(Box::new(order));
    world.state.has_had.cast_orders = true;
    Ok(())
}

fn approach(world: &mut World, unit: Id, order: &CastOrder) -> Result<()> {
    let targeting = world.state.known_skill(unit, &order.skill).and_then(|skill| skill.model.target.as_ref());
    let Some(body) = targeting.and_then(|targeting| aimed_body(world, &order.aim, targeting)) else { return Ok(()) };
    let goal = body.position;
    let height = world.state.aimed_point(&order.aim).map_or(0.0, |point| point.z);
    let is_on_its_way = world.state.units.read(unit)?.motion().goal().is_some_and(|old| old.distance(goal) <= STRAY);
    // A target may stand where nobody can walk, and still be come near enough to.
    if !is_on_its_way && !order_walk_to(world, unit, goal.extend(height))? {
        world.state.units.edit(unit)?.set_route(vec![goal]);
    }
    Ok(())
}

/// Once in a tick, after the controllers.
pub(crate) fn follow_cast_orders(world: &mut World) {
    let mut walk = world.state.restless_units();
    while let Some(index) = walk.next(&world.state) {
        let Some(unit) = world.state.units.at(index).filter(|unit| unit.cast_order.is_some() && unit.rate() > 0.0)
        else {
            continue;
        };
        let id = unit.id;
        world.scratch.thinker = Some(id);
        if let Err(error) = follow_order(world, id) {
            report_fault(world, Site::new(id, "order_cast"), &error);
        }
        world.scratch.thinker = None;
    }
}

fn follow_order(world: &mut World, unit: Id) -> Result<()> {
    let Some(order) = world.state.units.edit(unit)?.cast_order.take() else { return Ok(()) };
    if judge_order(world, unit, &order)?.is_ok() {
        return pursue(world, unit, *order);
    }
    world.state.units.edit(unit)?.walk(Vec2::ZERO);
    Ok(())
}
