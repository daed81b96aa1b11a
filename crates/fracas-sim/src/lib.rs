//! Whole fights for Fracas: played by bots, reported, saved, recorded, replayed and checked for desyncs.
//!
//! ```
//! use fracas_script::{Pack, Source};
//! use fracas_sim::{Fight, Playback, Recorder};
//!
//! let duel = r#"define.scenario("duel", { time_limit = 2, time_outcome = "draw" })"#;
//! let pack = Pack::load(&Source::from_files("duel", [("duel.luau", duel.as_bytes())]))?;
//!
//! let mut fight = Fight::new(pack.content(), None, 7)?;
//! let mut recorder = Recorder::new(pack.source(), &fight)?;
//! while fight.world().outcome().is_none() {
//!     let inputs = fight.think();
//!     fight.step(&inputs)?;
//!     recorder.record(&inputs, &fight)?;
//! }
//!
//! let replay = recorder.finish(&fight)?;
//! let mut playback = Playback::new(&replay, pack.content())?;
//! while playback.step()? {}
//! assert_eq!(playback.fight().report()?, fight.report()?);
//! # Ok::<(), fracas_core::Error>(())
//! ```
#![forbid(unsafe_code)]

mod batch;
mod fight;
mod file;
mod log;
mod page;
mod replay;
mod report;
mod save;
mod study;
mod sync;

pub use batch::{Batch, BatchPlan, Estimate, Goal, Matchups, Results, Solution, Summary, parse_setting};
pub use fight::{Fight, Mark, Turn};
pub use file::{destination, write_atomically};
pub use log::{LogEntry, event_json};
pub use replay::{Departure, Divergence, Playback, Recorder, Recording, Replay, ReplayWriter, WhatIf};
pub use report::{Report, Tally};
pub use save::Save;
pub use study::{
    Chronicle, Death, Meters, Recap, Recaps, Roster, SkillMeter, Standing, Sums, UnitMeter, Uptime, fight_page,
};
pub use sync::{SyncTest, first_difference};
