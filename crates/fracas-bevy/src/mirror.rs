//! An entity for each unit, bullet and area.

use crate::{Combat, CombatError};
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use fracas::{Drawable, Id, Kind, Name};
use std::collections::BTreeMap;

/// Where the fight's ground lies in Bevy's space. A mirror's local x is the way it faces.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plane {
    /// For 2D games. Height is z.
    #[default]
    Xy,
    /// For 3D games. The fight's y is z, and height is y.
    Xz,
}

impl Plane {
    fn transform(self, &Drawable { position: [x, y], direction, height, .. }: &Drawable<'_>) -> Transform {
        let angle = direction[1].atan2(direction[0]);
        let mut transform = Transform::from_xyz(x, y, height);
        match self {
            Plane::Xy => transform.rotate_z(angle),
            Plane::Xz => {
                transform.translation = [x, height, y].into();
                transform.rotate_y(-angle);
            }
        }
        transform
    }

    fn position(self, Transform { translation, .. }: &Transform) -> [f32; 2] {
        [translation.x, if self == Plane::Xy { translation.y } else { translation.z }]
    }
}

/// What an entity stands for. Query `Added<Mirror>` to give it a sprite or a mesh. It is despawned when that ends.
#[derive(Component, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mirror {
    /// The unit, bullet or area. [`Id::kind`] tells which.
    pub id: Id,
    /// The id of its definition.
    pub model: Name,
    /// Its radius.
    pub radius: f32,
    /// Its team, if it has one.
    pub team: Option<i32>,
    /// For a unit, the share of its health that it has. Otherwise 1.
    pub health: f32,
    /// False only for a corpse.
    pub is_alive: bool,
}

/// Put on a unit's entity, it leaves the `Transform` to the host's physics. The unit is moved there before each tick.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct HostMoved;

/// Finds the entity of a unit, bullet or area, such as an event's target.
#[derive(Resource, Debug, Default)]
pub struct Mirrors(BTreeMap<Id, (Entity, bool)>);

impl Mirrors {
    /// Its entity, from the end of the tick that made it.
    pub fn entity(&self, id: impl Into<Id>) -> Option<Entity> {
        self.0.get(&id.into()).map(|(entity, _)| *entity)
    }
}

pub(crate) fn take_positions(
    mut combat: ResMut<Combat>,
    plane: Res<Plane>,
    moved: Query<(&Mirror, &Transform), With<HostMoved>>,
    mut errors: MessageWriter<CombatError>,
) {
    for (mirror, transform) in moved.iter().filter(|(mirror, _)| mirror.id.kind() == Kind::Unit) {
        errors.write_batch(combat.set_position(mirror.id, plane.position(transform)).err().map(CombatError));
    }
}

/// It compares with the state rather than following events, so it also holds after a restore or a new fight.
pub(crate) fn update(
    combat: Res<Combat>,
    plane: Res<Plane>,
    mut mirrors: ResMut<Mirrors>,
    mut entities: Query<(&mut Mirror, &mut Transform, Has<HostMoved>)>,
    mut commands: Commands,
) {
    for drawable in combat.drawables() {
        let Drawable { id, model, radius, team, health, is_alive, .. } = drawable;
        let mirror = Mirror { id, model: model.clone(), radius, team, health, is_alive };
        let transform = plane.transform(&drawable);
        let before = mirrors.entity(id);
        let entity = match before.and_then(|entity| Some((entity, entities.get_mut(entity).ok()?))) {
            // After a rollback an id may have gone to another kind of thing, which needs another picture.
            Some((entity, (mut own, mut place, is_host_moved))) if own.model == mirror.model => {
                own.set_if_neq(mirror);
                if !is_host_moved {
                    place.set_if_neq(Transform { scale: place.scale, ..transform });
                }
                entity
            }
            _ => {
                if let Some(entity) = before {
                    despawn(entity, &mut commands);
                }
                commands.spawn((mirror, transform)).id()
            }
        };
        mirrors.0.insert(id, (entity, true));
    }
    clear(mirrors, commands);
}

fn despawn(entity: Entity, commands: &mut Commands) {
    if let Ok(mut entity) = commands.get_entity(entity) {
        entity.try_despawn();
    }
}

/// Despawns those that have not been seen since it last ran.
pub(crate) fn clear(mut mirrors: ResMut<Mirrors>, mut commands: Commands) {
    mirrors.0.retain(|_, (entity, is_seen)| {
        if !*is_seen {
            despawn(*entity, &mut commands);
        }
        std::mem::take(is_seen)
    });
}
