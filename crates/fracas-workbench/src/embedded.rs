//! The workbench for a host that has its own window, such as a web page.

use crate::controls::Gamepad;
use crate::sound::Sound;
use crate::style::style;
use crate::workspace::{Surround, Workspace};
use egui::{Context, FullOutput, RawInput};
use fracas_core::{Result, World};
use fracas_script::{Pack, Source};
use fracas_sim::Replay;

/// One pack being played. The host gives it each frame's input, and paints what it gives back.
pub struct Embedded {
    pub(crate) workspace: Workspace,
    is_styled: bool,
}

impl Embedded {
    /// Starts the game's default scenario.
    ///
    /// # Errors
    /// If the pack has errors, or no scenario.
    pub fn open(source: &Source, surround: Surround, seed: u64) -> Result<Embedded> {
        let mut workspace = Workspace::start(Pack::load(source)?, None, seed)?;
        workspace.surround = surround;
        Ok(Embedded { workspace, is_styled: false })
    }

    /// Carries the fight over to an edited pack.
    ///
    /// # Errors
    /// If that has errors, or lacks something that is in the fight. The fight then goes on under the last good one.
    pub fn reload(&mut self, source: Source) -> Result<()> {
        self.workspace.latest = Some(source);
        self.workspace.reload()
    }

    /// Runs the ticks that are due, and lays the frame out. A touch that no control takes acts as the mouse.
    pub fn run(&mut self, context: &Context, mut input: RawInput) -> FullOutput {
        if !std::mem::replace(&mut self.is_styled, true) {
            style(context);
        }
        if let Some(touch) = &mut self.workspace.touch {
            input.events = touch.take_touches(input.events);
        }
        context.run_ui(input, |ui| self.workspace.show(ui, false))
    }

    /// From now on the pack's inputs have controls on the screen.
    pub fn show_touch_controls(&mut self) {
        self.workspace.touch.get_or_insert_default();
    }

    /// It holds until the next call.
    pub fn set_gamepad(&mut self, pad: &Gamepad) {
        self.workspace.gamepad.clone_from(pad);
    }

    /// What has sounded since this was last asked.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.workspace.stage.take_sounds().collect()
    }

    /// The fight as it stands.
    pub fn world(&self) -> &World {
        self.workspace.session.world()
    }

    /// Whether time stands still.
    pub fn is_paused(&self) -> bool {
        self.workspace.session.is_paused
    }

    /// The fight so far.
    ///
    /// # Errors
    /// If it was edited or reloaded, so that its inputs alone would not give it again.
    pub fn replay(&self) -> Result<Replay> {
        self.workspace.session.to_replay()
    }
}
