//! Units whose bodies the game moves, between ticks.

use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use fracas::UnitId;

use crate::answer::{Answers, with_answers};
use crate::{Combat, Mirror, Plane};

/// Put on a unit's entity, it leaves the `Transform` to the game's physics. Before each tick the unit is swept to there,
/// unless [`answer_moves`](crate::AnswerWithSystems::answer_moves) moves it within the tick.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Body)]
pub struct HostMoved;

/// What the engine and the game tell one another of a unit that is [`HostMoved`].
#[derive(Component, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Body {
    /// The engine sets it after each tick: the unit's walk, forced moves and fall together, in Bevy's space.
    pub wished_velocity: [f32; 3],
    /// The game sets it while the body stands on nothing.
    pub is_airborne: bool,
    /// Where the engine last had it. If it is elsewhere now, it was teleported or restored.
    known_place: Option<[f32; 3]>,
}

fn unit_of(mirror: &Mirror) -> Option<UnitId> {
    mirror.id.try_into().ok()
}

pub(crate) fn report_bodies(
    world: &mut World,
    bodies: &mut QueryState<(&Mirror, &Transform, &mut Body), With<HostMoved>>,
) {
    let plane = *world.resource::<Plane>();
    let is_answered = world.resource::<Answers>().moves_bodies;
    let combat = world.resource::<Combat>();
    if combat.is_new {
        return;
    }
    let is_3d = combat.content().dimensions() == 3;
    let mut reports = Vec::new();
    for (mirror, transform, mut body) in bodies.iter_mut(world) {
        let [x, y, z] = plane.to_fight(transform.translation);
        let place = [x, y, if is_3d { z } else { 0.0 }];
        reports.extend(unit_of(mirror).map(|unit| (unit, place, *body)));
        body.known_place = Some(place);
    }
    // A query's order is no part of the fight.
    reports.sort_by_key(|(unit, ..)| *unit);
    for (unit, place, body) in reports {
        with_answers(world, |combat| {
            let Ok(view) = combat.unit(unit) else { return Ok(()) };
            if !view.is_host_moved() {
                let mut unit = combat.edit(unit)?;
                unit.set_position(place)?;
                return unit.set_host_moved(true);
            }
            let is_teleported = body.known_place.is_some_and(|known| known != view.position());
            if is_answered || is_teleported { Ok(()) } else { combat.edit(unit)?.report_move(place, !body.is_airborne) }
        });
    }
}

pub(crate) fn release_bodies(
    mut combat: ResMut<Combat>,
    mut released: RemovedComponents<HostMoved>,
    mirrors: Query<&Mirror, Without<HostMoved>>,
) {
    for unit in released.read().filter_map(|entity| unit_of(mirrors.get(entity).ok()?)) {
        // It may be gone.
        _ = combat.edit(unit).and_then(|mut unit| unit.set_host_moved(false));
    }
}

pub(crate) fn tell_bodies(
    combat: Res<Combat>,
    plane: Res<Plane>,
    mut bodies: Query<(&Mirror, &mut Transform, &mut Body), With<HostMoved>>,
) {
    for (mirror, mut transform, mut body) in &mut bodies {
        let Some(unit) = unit_of(mirror).and_then(|unit| combat.unit(unit).ok()) else { continue };
        body.wished_velocity = plane.to_bevy(unit.wished_velocity());
        if body.known_place.replace(unit.position()).is_some_and(|known| known != unit.position()) {
            let [x, y, z] = unit.position();
            let z = if combat.content().dimensions() == 3 { z } else { plane.to_fight(transform.translation)[2] };
            transform.translation = plane.to_bevy([x, y, z]).into();
        }
    }
}
