//! Units that overlap step away from one another.

use crate::base::{Id, slack};
use crate::flow::nearby::units_near;
use crate::flow::world::World;
use glam::Vec2;

/// How much of its own direction a unit adds when several press on it. Without it, a row along a wall stays a row.
const SIDESTEP: f32 = 0.3;

/// A direction for each unit, spread so that any few units' differ widely: they are the golden angle apart.
fn own_direction(id: Id) -> Vec2 {
    Vec2::from_angle(((id.number() as f64 * 0.381_966_011_250_105).fract() * std::f64::consts::TAU) as f32)
}

/// How fast each unit steps away from those it overlaps. It is worked out before any moves, so that order does not matter.
pub(super) fn find_nudges(world: &mut World) -> Vec<(usize, Vec2)> {
    let mut nudges = std::mem::take(&mut world.scratch.nudges);
    if world.takes_shortcuts && !world.state.has_had.spacing {
        return nudges;
    }
    let mut walk = world.state.restless_units();
    while let Some(index) = walk.next(&world.state) {
        let Some(unit) = world.state.units.at(index).filter(|unit| unit.model.spacing.0 > 0.0 && unit.is_alive())
        else {
            continue;
        };
        let id = unit.id;
        let position = unit.position();
        let radius = unit.radius();
        let speed = unit.model.spacing.0;
        let feet = unit.height();
        let tallness = unit.tallness();
        let mut away = Vec2::ZERO;
        let mut deepest = 0.0f32;
        let mut count = 0;
        for other in units_near(world, position, radius).iter().filter_map(|&other| world.state.units.get(other)) {
            let depth = radius + other.radius() - other.position().distance(position);
            let is_level = !world.state.is_3d || other.gap_above(feet, feet + tallness) < 0.0;
            if other.id != id && other.model.spacing.0 > 0.0 && depth > slack(position) && is_level {
                let apart = || if id < other.id { Vec2::NEG_X } else { Vec2::X };
                // The deepest overlap counts most, or two on one spot would be held there by their neighbours.
                away += (position - other.position()).try_normalize().unwrap_or_else(apart) * depth;
                deepest = deepest.max(depth);
                count += 1;
            }
        }
        if count > 0 {
            let aside = if count > 1 { own_direction(id) * SIDESTEP } else { Vec2::ZERO };
            nudges.push((index, (away / deepest + aside).clamp_length_max(1.0) * speed));
        }
    }
    nudges
}
