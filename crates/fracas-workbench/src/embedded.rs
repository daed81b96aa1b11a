//! The workbench for a host that has its own window, such as a web page.

use crate::controls::Gamepad;
use crate::session::Session;
use crate::sound::Sound;
use crate::style::style;
use crate::workspace::{Surround, Workspace};
use egui::{Context, FullOutput, RawInput};
use fracas_core::{Result, Value, World};
use fracas_script::{Pack, Source};
use fracas_sim::Replay;

/// One pack being played. The host gives it each frame's input, and paints what it gives back.
pub struct Embedded {
    pub(crate) workspace: Workspace,
    is_styled: bool,
}

impl Embedded {
    /// Starts a scenario, or else the game's default one.
    ///
    /// # Errors
    /// If the pack has errors, or no such scenario.
    pub fn open(source: &Source, surround: Surround, scenario: Option<&str>, seed: u64) -> Result<Embedded> {
        let mut workspace = Workspace::start(Pack::load(source)?, scenario, seed)?;
        workspace.surround = surround;
        Ok(Embedded { workspace, is_styled: false })
    }

    /// Opens a replay, with the tools that need no files.
    ///
    /// # Errors
    /// If it does not play as it was recorded.
    pub fn open_replay(replay: &Replay) -> Result<Embedded> {
        let mut workspace = Workspace::of(Session::from_replay(replay, None)?);
        workspace.surround = Surround::Tools;
        Ok(Embedded { workspace, is_styled: false })
    }

    /// Puts the scenario's bot in control.
    pub fn let_bot_play(&mut self) {
        self.workspace.session.bot_plays = true;
    }

    /// The name in the game's look, or else the pack's.
    pub fn title(&self) -> String {
        let Workspace { stage, session, .. } = &self.workspace;
        stage
            .looks
            .game
            .fields
            .text("name")
            .map_or_else(|| session.pack.source().name().into(), |name| name.to_string())
    }

    /// What has been tuned, which an edited pack is to be [loaded with](Source::with_changes).
    pub fn changes(&self) -> Vec<(String, Value)> {
        self.workspace.session.pack.source().changes().to_vec()
    }

    /// Carries the fight over to an edited pack, and forgets the faults of the code before it.
    ///
    /// # Errors
    /// If that lacks something that is in the fight. The fight then goes on under the last one, until it is restarted.
    pub fn reload(&mut self, pack: Pack) -> Result<()> {
        self.workspace.latest = Some(pack.source().clone());
        self.workspace.change_pack(pack)?;
        self.workspace.session.fight.world_mut().take_faults();
        Ok(())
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
