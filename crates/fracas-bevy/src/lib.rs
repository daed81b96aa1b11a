//! Fracas in a Bevy app. [`FracasPlugin`] steps the [`Combat`] world in `FixedUpdate`, mirrors its units, bullets and areas
//! as entities, and delivers its events as messages.
#![forbid(unsafe_code)]

mod answer;
mod asset;
mod body;
mod combat;
mod mirror;
mod smooth;

pub use answer::{AnswerWithSystems, CombatCommands};
pub use asset::{PackAsset, PlayPack};
pub use body::{Body, HostMoved};
pub use combat::{Combat, CombatError, CombatEvent, CombatFault, LoadPack};
pub use fracas;
pub use mirror::{Mirror, Mirrors, Plane};

use bevy_app::{App, FixedUpdate, Plugin, PreUpdate};
use bevy_app::{FixedFirst, FixedLast, RunFixedMainLoop, RunFixedMainLoopSystems};
use bevy_asset::AssetServer;
use bevy_ecs::prelude::*;

/// The plugin's systems. Make requests before it, and read the results after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FracasSystems;

/// Runs the [`Combat`] resource, whenever there is one. Insert it, or write a [`LoadPack`].
///
/// It needs Bevy's `TimePlugin`, and sets the fixed timestep to the pack's tick. After an `AssetPlugin`, it also
/// loads packs as assets: see [`PlayPack`].
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct FracasPlugin {
    plane: Plane,
    is_interpolated: bool,
}

impl FracasPlugin {
    /// Lays the fight out in this plane, instead of x and y.
    pub fn in_plane(plane: Plane) -> FracasPlugin {
        FracasPlugin { plane, is_interpolated: false }
    }

    /// Outside `FixedUpdate`, puts each mirror between its last two ticks, so that it moves smoothly at any frame rate.
    #[must_use]
    pub fn interpolated(self) -> FracasPlugin {
        FracasPlugin { is_interpolated: true, ..self }
    }
}

impl Plugin for FracasPlugin {
    fn build(&self, app: &mut App) {
        let tick = (
            body::release_bodies,
            body::report_bodies,
            combat::step,
            combat::deliver,
            mirror::update,
            body::tell_bodies,
        )
            .chain()
            .run_if(resource_exists::<Combat>);
        app.insert_resource(self.plane)
            .init_resource::<Mirrors>()
            .init_resource::<answer::Answers>()
            .add_message::<LoadPack>()
            .add_message::<CombatEvent>()
            .add_message::<CombatFault>()
            .add_message::<CombatError>()
            .add_systems(
                PreUpdate,
                (combat::load, answer::seat_answers.run_if(resource_exists::<Combat>), combat::match_timestep)
                    .chain()
                    .in_set(FracasSystems),
            )
            .add_systems(
                FixedUpdate,
                (tick, mirror::clear.run_if(not(resource_exists::<Combat>))).in_set(FracasSystems),
            );
        if self.is_interpolated {
            app.add_systems(FixedFirst, smooth::put_back)
                .add_systems(FixedLast, smooth::note_tick)
                .add_systems(RunFixedMainLoop, smooth::blend.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
        }
        if let Some(server) = app.world().get_resource::<AssetServer>().cloned() {
            asset::add_loader(app, server);
            app.add_systems(
                PreUpdate,
                asset::follow_asset.run_if(resource_exists::<PlayPack>).before(combat::load).in_set(FracasSystems),
            );
        }
    }
}
