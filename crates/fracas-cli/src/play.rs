//! `play`.

use fracas_core::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Play {
    /// A folder, a zip, a .luau file, or an embedded game. With none, the window offers the games
    pack: Option<String>,
    /// The scenario to play, instead of the game's default
    #[arg(long, value_name = "ID", requires = "pack")]
    scenario: Option<String>,
    /// The seed of the first match
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Start with the bot in control, so that the match is the one that `run` plays
    #[arg(long)]
    bot: bool,
    /// Open a replay, or a save of the pack
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed"])]
    open: Option<PathBuf>,
    /// Show a running game live, from the replay that it is writing
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed", "open", "pause_at", "bot"])]
    follow: Option<PathBuf>,
    #[command(flatten)]
    settings: crate::settings::Settings,
    /// Run to this tick at once, and pause there
    #[arg(long, value_name = "TICK", value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    pause_at: Option<u64>,
}

impl Play {
    #[cfg(feature = "window")]
    pub(crate) fn run(self) -> Result<bool> {
        use crate::packs;
        let mut launch = fracas_workbench::Launch::default();
        launch.pack = self.pack.as_deref().map(packs::open).transpose()?;
        if !self.settings.is_empty() {
            let Some(source) = &launch.pack else { crate::wrong_usage("--set needs a PACK to change") };
            launch.pack = Some(self.settings.apply(fracas_script::Pack::load(source)?).source().clone());
        }
        launch.games = packs::names().into_iter().filter_map(packs::embedded).collect();
        launch.scenario = self.scenario;
        launch.seed = self.seed;
        launch.bot = self.bot;
        launch.file = self.open;
        launch.follow = self.follow;
        launch.pause_at = self.pause_at;
        fracas_workbench::open(launch).map(|()| true)
    }

    #[cfg(not(feature = "window"))]
    pub(crate) fn run(self) -> Result<bool> {
        Err(fracas_core::Error::new("this build has no window")
            .with_help("`fracas run` plays without one; to get it, build with the feature `window`"))
    }
}
