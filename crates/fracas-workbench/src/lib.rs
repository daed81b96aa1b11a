//! The Fracas workbench: play a pack, stop time, ask why, edit it and see the change at once.
//!
//! It knows no game. Packs declare how things look, what the keys do, and their HUD.
#![forbid(unsafe_code)]

#[cfg(feature = "window")]
mod app;
mod controls;
mod editor;
mod embedded;
mod fields;
mod follow;
#[cfg(feature = "gamepad")]
mod gamepad;
mod history;
mod panels;
mod session;
mod sound;
#[cfg(feature = "sound")]
mod speakers;
mod stage;
mod style;
#[cfg(test)]
mod tests;
mod touch;
mod watch;
mod workspace;

pub use controls::Gamepad;
pub use embedded::Embedded;
pub use sound::Sound;
pub use workspace::Surround;

use fracas_script::Source;
use std::path::PathBuf;

/// What the window opens with.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The pack to play. With none, the window offers `games`.
    pub pack: Option<Source>,
    /// Packs to choose from.
    pub games: Vec<Source>,
    /// The scenario, instead of the game's default.
    pub scenario: Option<String>,
    /// The seed of the first match.
    pub seed: u64,
    /// Whether the bot starts in control.
    pub bot: bool,
    /// A save of `pack`, or a replay, to open.
    pub file: Option<PathBuf>,
    /// A replay that a running game is writing, to show live. It need not be there yet.
    pub follow: Option<PathBuf>,
    /// A tick to run to at once, and pause at.
    pub pause_at: Option<u64>,
}

/// Opens the window, and returns when it is closed.
///
/// # Errors
/// If the pack has errors, or there is no display.
#[cfg(feature = "window")]
pub fn open(launch: Launch) -> fracas_core::Result<()> {
    let app = app::App::new(launch)?;
    let viewport = egui::ViewportBuilder::default()
        .with_title("Fracas")
        .with_inner_size([1280.0, 800.0])
        .with_min_inner_size([640.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    eframe::run_native("Fracas", options, Box::new(|_| Ok(Box::new(app)))).map_err(|error| {
        // The cause starts with a place in the window library's source, which would mean nothing to the user.
        let cause = error.to_string().rsplit(": ").next().unwrap_or_default().to_owned();
        fracas_core::Error::new(format!("there is no display to open a window on: {cause}"))
            .with_help("`fracas run` plays without one")
    })
}
