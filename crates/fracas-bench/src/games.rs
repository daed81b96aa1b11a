//! The games as workloads.

use crate::report::{Report, step, timed};
use fracas::{Batch, BatchPlan, Pack, Result, Source, World};
use std::{sync::atomic::AtomicBool, time::Duration};

pub(crate) const GAMES: [&str; 5] = ["shooter", "arpg", "tower-defense", "cards", "action"];

const ROUNDS: usize = 4;

fn open(game: &str) -> Result<Pack> {
    Pack::load(&Source::open(format!("{}/../../games/{game}", env!("CARGO_MANIFEST_DIR")))?)
}

pub(crate) fn crowd(scale: usize) -> Result<Report> {
    let mut world = World::new(open("tower-defense")?.content(), 0);
    world.start(Some(if scale == 1 { "crowd_small" } else { "crowd_large" }))?;
    (0..50).try_for_each(|_| step(&mut world).map(drop))?;
    let mut report = Report::of(&mut world, 300, |_| Ok(()))?;
    report.checksums.push(("units", world.units().count() as u64));
    Ok(report)
}

pub(crate) fn fights(scale: usize) -> Result<Report> {
    crate::heap::IS_COUNTING.store(false, std::sync::atomic::Ordering::Relaxed);
    let (mut report, runs) = (Report::default(), 48 * scale as u64);
    for game in GAMES {
        let batch = Batch::new(BatchPlan::new(runs), &open(game)?, None)?;
        let mut totals = [Duration::ZERO; 2];
        // In turns, since the machine's speed drifts. The least time would favour one thread, which needs one quiet core.
        for threads in [1, 2].repeat(ROUNDS) {
            totals[threads - 1] += timed(|| batch.run((1, 1), threads, &AtomicBool::new(false), |_| {}).map(drop))?;
        }
        for (threads, time) in (1..).zip(totals.map(|total| total / ROUNDS as u32)) {
            report.figures.push((format!("{game}_fights_per_second_on_{threads}"), runs as f64 / time.as_secs_f64()));
        }
    }
    Ok(report)
}
