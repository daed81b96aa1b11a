//! What a second of fight costs under `sim`, here and in another build of the command.
//!
//! Two builds may play other fights from one seed, so their total times would not compare. Both times are with the loading.

use crate::games::{GAMES, play};
use crate::report::Report;
use fracas::{Error, Result};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 9;
const RUNS: u64 = 6;

/// In microseconds. `fights` gives the mean length of those that it has played.
fn time_for_a_second(runs: u64, fights: impl FnOnce() -> Result<Option<f64>>) -> Result<f64> {
    let start = Instant::now();
    let seconds = fights()?.ok_or_else(|| Error::new("the report has no `seconds`"))?;
    Ok(start.elapsed().as_secs_f64() * 1e6 / (seconds * runs as f64))
}

fn play_here(pack: &Path, runs: u64) -> Result<Option<f64>> {
    Ok(play(pack, runs, 1)?.summary().estimate("seconds").map(|seconds| seconds.mean))
}

fn play_with(command: &Path, pack: &Path, runs: u64) -> Result<Option<f64>> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(format!("`{}`: {cause}", command.display()));
    let mut sim = Command::new(command);
    sim.arg("sim").arg(pack).args(["--runs", &runs.to_string(), "--threads", "1", "--json"]);
    let output = sim.output().map_err(|error| failed(&error))?;
    let report: serde_json::Value =
        serde_json::from_slice(&output.stdout).map_err(|_| failed(&String::from_utf8_lossy(&output.stderr)))?;
    Ok(report["seconds"]["mean"].as_f64())
}

/// The two take turns, and the least time of each counts: other programs only ever add time.
pub(crate) fn run(folder: &Path, beside: Option<&Path>, scale: usize) -> Result<Report> {
    let runs = RUNS * scale as u64;
    let mut report = Report::default();
    let mut logarithms = Vec::new();
    for game in GAMES.into_iter().filter(|game| folder.join(game).is_dir()) {
        let pack = folder.join(game);
        let mut here = f64::INFINITY;
        let mut there = f64::INFINITY;
        for _ in 0..ROUNDS {
            here = here.min(time_for_a_second(runs, || play_here(&pack, runs))?);
            if let Some(command) = beside {
                there = there.min(time_for_a_second(runs, || play_with(command, &pack, runs))?);
            }
        }
        report.figures.push((format!("{game}_us"), here));
        if beside.is_some() {
            report.figures.push((format!("{game}_over_other"), here / there));
            logarithms.push((here / there).ln());
        }
    }
    if report.figures.is_empty() {
        return Err(Error::new(format!("{} holds none of the games", folder.display())));
    }
    if beside.is_some() {
        let mean = logarithms.iter().sum::<f64>() / logarithms.len() as f64;
        report.figures.push(("geometric_mean_over_other".into(), mean.exp()));
    }
    Ok(report)
}
