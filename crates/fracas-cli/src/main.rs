//! The `fracas` command.

mod content;
mod export;
mod log;
mod meters;
mod new;
mod outputs;
mod packs;
mod play;
mod replay;
mod run;
mod settings;
mod sim;

use clap::{CommandFactory, Parser, Subcommand};
use fracas_core::{Error, Result, World};
use fracas_script::printable;
use std::io::Write;
use std::process::ExitCode;

const FAULTS_SHOWN: usize = 10;

/// A deterministic combat engine. PACK is a folder, a zip, a .luau file, or the name of an embedded game.
#[derive(Parser)]
#[command(name = "fracas", bin_name = "fracas", version, after_help = format!("Embedded games: {}\nExit 0 is success, 1 a finding, 2 wrong usage.", packs::names().join(", ")))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List every error in a pack
    Check {
        /// A folder, a zip, a .luau file, or an embedded game
        pack: String,
    },
    /// Run a pack's tests
    Test {
        /// A folder, a zip, a .luau file, or an embedded game
        pack: String,
        /// Only tests whose name or file holds this
        filter: Option<String>,
        /// Save and load before every request, and do every tick twice
        #[arg(long)]
        sync_test: bool,
    },
    /// Play a match with bots, and report
    Run(run::Run),
    /// Play a recorded match again, and verify it
    Replay(replay::Replay),
    /// Open the workbench: play, inspect and edit
    Play(play::Play),
    /// Play many matches with bots, and give statistics
    Sim(sim::Sim),
    /// Add up the shards of a `sim`
    Merge(sim::Merge),
    /// Make a small working pack, with a test and editor settings
    New(new::New),
    /// Write a static web site that plays a pack
    Export(export::Export),
    /// Print a shell's completion script
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
    /// Print every definition, handle and action that a pack can use
    Reference {
        /// As Luau type definitions, for an editor
        #[arg(long)]
        types: bool,
    },
}

/// Prints a line. A reader that has gone away, as `head` does, is no reason to fail, but a full disk is.
fn say(text: impl std::fmt::Display) {
    if let Err(error) = writeln!(std::io::stdout(), "{}", printable(&text.to_string()))
        && error.kind() != std::io::ErrorKind::BrokenPipe
    {
        complain(format_args!("error: cannot write the output: {}", error.kind()));
        std::process::exit(1);
    }
}

/// A path as it is typed in a command.
fn quoted(path: &std::path::Path) -> String {
    let path = path.to_string_lossy();
    shlex::try_quote(&path).map_or_else(|_| path.to_string(), Into::into)
}

fn complain(text: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{}", printable(&text.to_string()));
}

/// Exits as clap does.
fn wrong_usage(error: impl std::fmt::Display) -> ! {
    Cli::command().error(clap::error::ErrorKind::InvalidValue, printable(&error.to_string())).exit()
}

fn say_json(value: &impl serde::Serialize) -> Result<()> {
    serde_json::to_string(value).map(say).map_err(|error| Error::new(error.to_string()))
}

/// Whether there were none. A hook that faults every tick is listed once.
fn show_faults(world: &World) -> bool {
    let mut seen = std::collections::BTreeSet::new();
    let distinct = world.faults().iter().filter(|fault| seen.insert(&fault.message)).take(FAULTS_SHOWN);
    let shown = distinct.inspect(|fault| complain(format_args!("fault: {fault}"))).count() as u64;
    if world.fault_count() > shown {
        complain(format_args!("and {} more faults", world.fault_count() - shown));
    }
    world.fault_count() == 0
}

fn main() -> ExitCode {
    let is_clean = match Cli::parse().command {
        Command::Check { pack } => content::check(&pack),
        Command::Test { pack, filter, sync_test } => content::test(&pack, filter.as_deref(), sync_test),
        Command::Run(run) => run.run(),
        Command::Replay(replay) => replay.run(),
        Command::Play(play) => play.run(),
        Command::Sim(sim) => sim.run(),
        Command::Merge(merge) => merge.run(),
        Command::New(new) => new.run(),
        Command::Export(export) => export.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "fracas", &mut script);
            say(String::from_utf8_lossy(&script));
            Ok(true)
        }
        Command::Reference { types } => {
            say(if types { fracas_script::type_definitions() } else { fracas_script::reference() }.trim_end());
            Ok(true)
        }
    };
    let errors = match is_clean {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => return ExitCode::FAILURE,
        Err(error) => error.split(),
    };
    complain(errors.iter().map(|error| format!("error: {error}")).collect::<Vec<_>>().join("\n\n"));
    if errors.len() > 1 {
        complain(format_args!("\n{} errors", errors.len()));
    }
    ExitCode::FAILURE
}
