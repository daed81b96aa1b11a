//! The games as workloads.

use crate::report::{Report, step, timed};
use fracas::{Batch, BatchPlan, Error, Pack, Result, Results, Source, World};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{process::Command, time::Duration};

pub(crate) const GAMES: [&str; 6] = ["shooter", "arpg", "tower-defense", "cards", "action", "moba"];

const ROUNDS: u64 = 3;
const RUNS: u64 = 48;

pub(crate) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../games");

fn own(game: &str) -> PathBuf {
    Path::new(FOLDER).join(game)
}

fn open(pack: &Path) -> Result<Pack> {
    Pack::load(&Source::open(pack)?)
}

pub(crate) fn crowd(scale: usize) -> Result<Report> {
    let mut world = World::new(open(&own("tower-defense"))?.content(), 0);
    world.start(Some(if scale == 1 { "crowd_small" } else { "crowd_large" }))?;
    (0..50).try_for_each(|_| step(&mut world).map(drop))?;
    let mut report = Report::of(&mut world, 300, |_| Ok(()))?;
    report.checksums.push(("units", world.units().count() as u64));
    Ok(report)
}

pub(crate) fn play(pack: &Path, runs: u64, threads: usize) -> Result<Results> {
    crate::heap::IS_COUNTING.store(false, Ordering::Relaxed);
    Batch::new(BatchPlan::new(runs), &open(pack)?, None)?.run((1, 1), threads, &AtomicBool::new(false), drop)
}

/// One half of the control.
pub(crate) fn alone(game: &str, scale: usize) -> Result<()> {
    play(&own(game), RUNS * scale as u64, 1).map(drop)
}

/// Two processes share nothing, so they show the most that the machine's two cores give.
fn in_two_processes(game: &str, scale: usize) -> Result<()> {
    let both = || {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["games", "--alone", game, "--scale", &scale.to_string()]);
        let mut first = command.spawn()?;
        let second = command.status();
        std::io::Result::Ok(first.wait()?.success() && second?.success())
    };
    if both().map_err(|error| Error::new(error.to_string()))? { Ok(()) } else { Err(Error::new("a control failed")) }
}

pub(crate) fn fights(scale: usize) -> Result<Report> {
    let mut report = Report::default();
    let runs = RUNS * scale as u64;
    for game in GAMES {
        let [mut one, mut two, mut apart] = [Duration::ZERO; 3];
        // In turns, since the machine's speed drifts. The least time would favour one thread, which needs one quiet core.
        for _ in 0..ROUNDS {
            one += timed(|| play(&own(game), runs, 1).map(drop))?;
            two += timed(|| play(&own(game), runs, 2).map(drop))?;
            apart += timed(|| in_two_processes(game, scale))? / 2;
        }
        for (way, time) in [("1", one), ("2", two), ("2_processes", apart)] {
            let rate = (runs * ROUNDS) as f64 / time.as_secs_f64();
            report.figures.push((format!("{game}_fights_per_second_on_{way}"), rate));
        }
    }
    Ok(report)
}
