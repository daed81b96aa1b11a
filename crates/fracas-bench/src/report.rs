//! The result of a run.

use fracas::{Error, Result, World};
use serde_json::{Map, Value, json};
use std::time::{Duration, Instant};

#[derive(Default)]
pub(crate) struct Report {
    pub(crate) ticks: Vec<Duration>,
    pub(crate) checksums: Vec<(&'static str, u64)>,
    /// What the workload measures beside its ticks.
    pub(crate) figures: Vec<(String, f64)>,
}

/// By nearest rank, in microseconds.
pub(crate) fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    sorted.get((sorted.len() * percent).div_ceil(100).saturating_sub(1)).map_or(0.0, |time| time.as_secs_f64() * 1e6)
}

pub(crate) fn timed(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = Instant::now();
    work().map(|()| start.elapsed())
}

/// Steps and reads the events, as a host does. A hook that was cut short would flatter the time, so a fault is an error.
pub(crate) fn step(world: &mut World) -> Result<u64> {
    world.step()?;
    world.faults().first().map_or(Ok(()), |fault| Err(Error::new(fault.to_string())))?;
    Ok(world.drain_events().count() as u64)
}

impl Report {
    /// Times `count` ticks, each with the requests that `before` makes.
    pub(crate) fn of(
        world: &mut World,
        count: usize,
        mut before: impl FnMut(&mut World) -> Result<()>,
    ) -> Result<Report> {
        let mut events = 0;
        let mut tick = || before(world).and_then(|()| step(world)).map(|made| events += made);
        let ticks = (0..count).map(|_| timed(&mut tick)).collect::<Result<_>>()?;
        Ok(Report { ticks, checksums: vec![("events", events)], figures: Vec::new() })
    }

    pub(crate) fn into_json(self, workload: &str, implementation: &str) -> Value {
        let short = |number: f64| (number * 100.0).round() / 100.0;
        let mut line = json!({
            "workload": workload,
            "implementation": implementation,
            "median_tick_us": short(percentile(&self.ticks, 50)),
            "p99_tick_us": short(percentile(&self.ticks, 99)),
            "total_ms": short(self.ticks.iter().sum::<Duration>().as_secs_f64() * 1e3),
            "peak_bytes": crate::heap::HEAP.max_allocated(),
            "checksums": self.checksums.iter().map(|(name, sum)| (name.to_string(), json!(sum))).collect::<Map<_, _>>(),
        });
        for (name, figure) in self.figures {
            line[name] = json!(short(figure));
        }
        line
    }
}
