//! Drawing mirrors between two ticks. Within `FixedUpdate` each is where the fight has it.

use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;

use crate::{HostMoved, Mirror};

#[derive(Component)]
pub(crate) struct LastTwo {
    before: Transform,
    now: Transform,
}

type Smoothed = (With<Mirror>, Without<HostMoved>);

pub(crate) fn put_back(mut mirrors: Query<(&mut Transform, &LastTwo), Smoothed>) {
    for (mut transform, last) in &mut mirrors {
        transform.set_if_neq(Transform { scale: transform.scale, ..last.now });
    }
}

pub(crate) fn note_tick(
    mut mirrors: Query<(Entity, &Transform, Option<&mut LastTwo>), Smoothed>,
    mut commands: Commands,
) {
    for (entity, &now, last) in &mut mirrors {
        match last {
            Some(mut last) => *last = LastTwo { before: last.now, now },
            None => drop(commands.entity(entity).try_insert(LastTwo { before: now, now })),
        }
    }
}

pub(crate) fn blend(time: Res<Time<Fixed>>, mut mirrors: Query<(&mut Transform, &LastTwo), Smoothed>) {
    let share = time.overstep_fraction();
    for (mut transform, LastTwo { before, now }) in &mut mirrors {
        transform.set_if_neq(Transform {
            translation: before.translation.lerp(now.translation, share),
            rotation: before.rotation.slerp(now.rotation, share),
            scale: transform.scale,
        });
    }
}
