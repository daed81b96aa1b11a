//! An entity for each unit, bullet and area.

use crate::Combat;
use crate::HostMoved;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use fracas::{Drawable, Id, Name};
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
    /// A place or a direction of the fight's, in Bevy's space.
    pub fn to_bevy(self, [x, y, z]: [f32; 3]) -> [f32; 3] {
        if self == Plane::Xy { [x, y, z] } else { [x, z, y] }
    }

    /// One of Bevy's, in the fight's space.
    pub fn to_fight(self, point: impl Into<[f32; 3]>) -> [f32; 3] {
        self.to_bevy(point.into())
    }

    fn transform(self, &Drawable { position: [x, y], direction, height, pitch, .. }: &Drawable<'_>) -> Transform {
        let angle = direction[1].atan2(direction[0]);
        let tilt = pitch.clamp(-1.0, 1.0).asin();
        let mut transform = Transform::from_translation(self.to_bevy([x, y, height]).into());
        match self {
            Plane::Xy => {
                transform.rotate_y(-tilt);
                transform.rotate_z(angle);
            }
            Plane::Xz => {
                transform.rotate_z(tilt);
                transform.rotate_y(-angle);
            }
        }
        transform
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

/// Finds the entity of a unit, bullet or area, such as an event's target.
#[derive(Resource, Debug, Default)]
pub struct Mirrors(BTreeMap<Id, (Entity, bool)>);

impl Mirrors {
    /// Its entity, from the end of the tick that made it.
    pub fn entity(&self, id: impl Into<Id>) -> Option<Entity> {
        self.0.get(&id.into()).map(|(entity, _)| *entity)
    }
}

/// It compares with the state rather than following events, so it also holds after a restore or a new fight.
pub(crate) fn update(
    mut combat: ResMut<Combat>,
    plane: Res<Plane>,
    mut mirrors: ResMut<Mirrors>,
    mut entities: Query<(&mut Mirror, &mut Transform, Has<HostMoved>)>,
    mut commands: Commands,
) {
    if std::mem::take(&mut combat.bypass_change_detection().is_new) {
        std::mem::take(&mut mirrors.0).into_values().for_each(|(entity, _)| despawn(entity, &mut commands));
    }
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
