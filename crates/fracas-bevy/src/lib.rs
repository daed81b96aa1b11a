//! Fracas in a Bevy app. [`FracasPlugin`] steps the [`Combat`] world in `FixedUpdate`, mirrors its units, bullets and areas
//! as entities, and delivers its events as messages.
#![forbid(unsafe_code)]

mod combat;
mod mirror;

pub use combat::{Combat, CombatError, CombatEvent, CombatFault, LoadPack};
pub use fracas;
pub use mirror::{HostMoved, Mirror, Mirrors, Plane};

use bevy_app::{App, FixedUpdate, Plugin, PreUpdate};
use bevy_ecs::prelude::*;

/// The plugin's systems. Make requests before it, and read the results after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FracasSystems;

/// Runs the [`Combat`] resource, whenever there is one. Insert it, or write a [`LoadPack`].
///
/// It needs Bevy's `TimePlugin`, and sets the fixed timestep to the pack's tick.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct FracasPlugin {
    plane: Plane,
}

impl FracasPlugin {
    /// Lays the fight out in this plane, instead of x and y.
    pub fn in_plane(plane: Plane) -> FracasPlugin {
        FracasPlugin { plane }
    }
}

impl Plugin for FracasPlugin {
    fn build(&self, app: &mut App) {
        let tick = (mirror::take_positions, combat::step, mirror::update).chain().run_if(resource_exists::<Combat>);
        app.insert_resource(self.plane)
            .init_resource::<Mirrors>()
            .add_message::<LoadPack>()
            .add_message::<CombatEvent>()
            .add_message::<CombatFault>()
            .add_message::<CombatError>()
            .add_systems(PreUpdate, (combat::load, combat::match_timestep).chain().in_set(FracasSystems))
            .add_systems(
                FixedUpdate,
                (tick, mirror::clear.run_if(not(resource_exists::<Combat>))).in_set(FracasSystems),
            );
    }
}
