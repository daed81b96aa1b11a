//! Buffs applied, refreshed, ticking and expiring on many units.

#[cfg(feature = "peers")]
pub(crate) mod alchemy;
pub(crate) mod engine;
pub(crate) mod floor;

use std::ops::Range;
use std::time::Instant;

use crate::{report::Report, rng::Rng};

const TICKS: usize = 1_000;
const UNITS: usize = 10_000;
const BASE_ATTACK: u32 = 100;
const HEALTH: u32 = 1_000_000_000;
const KINDS: usize = 16;
/// Kinds below this also deal damage every `PERIOD` ticks.
const PERIODIC_KINDS: usize = 4;
const PERIOD: u16 = 25;
const APPLICATIONS_PER_TICK: usize = 1_000;
const READS_PER_TICK: usize = 1_000;

/// The attack that a kind adds, and the damage of its periodic tick.
const fn strength(kind: usize) -> u32 {
    kind as u32 + 1
}

/// How many ticks a kind lasts.
const fn duration(kind: usize) -> u16 {
    50 + 10 * kind as u16
}

#[derive(Clone, Copy)]
pub(crate) struct Application {
    unit: usize,
    kind: usize,
}

pub(crate) trait Churn {
    fn new(units: usize) -> Self;
    /// Advances time, applies the buffs and returns the summed attack of the units in `read`.
    fn tick(&mut self, applications: &[Application], read: Range<usize>) -> u64;
    fn total_damage(&self) -> u64;
    fn live_buffs(&self) -> usize;
}

pub(crate) fn run<C: Churn>(scale: usize) -> Report {
    let mut rng = Rng::default();
    let units = UNITS * scale;
    let reads = READS_PER_TICK * scale;
    let mut churn = C::new(units);
    let mut attack_sum = 0;
    let mut ticks = Vec::new();
    for tick in 0..TICKS {
        let applications: Vec<_> = (0..APPLICATIONS_PER_TICK * scale)
            .map(|_| Application { unit: rng.below(units), kind: rng.below(KINDS) })
            .collect();
        let first = tick * reads % units;
        let start = Instant::now();
        attack_sum += churn.tick(&applications, first..first + reads);
        ticks.push(start.elapsed());
    }
    let checksums = vec![
        ("total_damage", churn.total_damage()),
        ("attack_sum", attack_sum),
        ("live_buffs", churn.live_buffs() as u64),
    ];
    Report { ticks, checksums, figures: Vec::new() }
}
