//! Sharing fights out among threads.

use super::measure::{Measured, measure};
use super::stats::{Estimate, Sample};
use super::{Batch, Results, SHARD_FORMAT};
use fracas_core::{Error, Result};
use fracas_script::Pack;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;

/// Hooks may be nested as deep on a worker as on the main thread.
const STACK: usize = 16 << 20;
/// A tight interval from the first few fights would be luck.
const FEWEST_FOR_STOPPING: u64 = 20;

impl Batch {
    /// How many seeds a shard has.
    #[doc(hidden)]
    pub fn seeds_in(&self, (shard, shards): (u64, u64)) -> u64 {
        self.identity.plan.runs.saturating_sub(shard.saturating_sub(1)).div_ceil(shards.max(1))
    }

    /// Plays every `shards`th seed, starting with the `shard`th: `(1, 1)` is all of them.
    ///
    /// `progress` is told how many seeds are done. Once `interrupt` is set, it gives the results of the seeds so far.
    ///
    /// # Errors
    /// If the shard is out of range, or a thread cannot start.
    pub fn run(
        &self,
        (shard, shards): (u64, u64),
        threads: usize,
        interrupt: &AtomicBool,
        mut progress: impl FnMut(u64),
    ) -> Result<Results> {
        let plan = &self.identity.plan;
        if !(1..=shards).contains(&shard) || (shards > 1 && plan.until_error.is_some()) {
            return Err(Error::new("a shard is from 1 to the number of shards, and cannot stop early"));
        }
        let (count, next, is_enough) = (self.seeds_in((shard, shards)), AtomicU64::new(0), AtomicBool::new(false));
        let seed_of = |index: u64| plan.seed.wrapping_add(shard - 1 + index * shards);
        let is_stopped = || interrupt.load(Relaxed) || is_enough.load(Relaxed);
        let work = |done: mpsc::Sender<(u64, Vec<Measured>)>| -> Result<()> {
            let packs: Vec<Pack> = self.packs.iter().map(Pack::duplicate).collect::<Result<_>>()?;
            let play = |index| {
                packs
                    .iter()
                    .map(|pack| {
                        measure(pack.content(), &self.identity.scenario, seed_of(index), plan.seconds, &is_stopped)
                    })
                    .collect::<Option<Vec<_>>>()
            };
            let mut indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .take_while(|index| *index < count && !is_stopped());
            indices.try_for_each(|index| done.send((index, play(index)?)).ok());
            Ok(())
        };
        let mut samples = vec![Sample::default(); self.packs.len()];
        std::thread::scope(|scope| {
            let (done, results) = mpsc::channel();
            let start = |done| {
                std::thread::Builder::new()
                    .stack_size(STACK)
                    .spawn_scoped(scope, || work(done))
                    .map_err(|error| Error::new(format!("a thread cannot start: {error}")))
            };
            let workers = std::iter::repeat_n(done, (threads as u64).clamp(1, count.max(1)) as usize)
                .map(start)
                .collect::<Result<Vec<_>>>()?;
            // Taken in the order of their seeds, so that where it stops early does not depend on the threads.
            let mut early = BTreeMap::new();
            for (index, fights) in results {
                early.insert(index, fights);
                while let Some(fights) = early.remove(&samples[0].runs).filter(|_| !is_enough.load(Relaxed)) {
                    let seed = seed_of(samples[0].runs);
                    samples.iter_mut().enumerate().for_each(|(variant, sample)| {
                        sample.merge(&Sample::of(seed, &fights[variant], (variant > 0).then(|| &fights[0])))
                    });
                    progress(samples[0].runs);
                    let is_tight = |error| {
                        samples.iter().all(|sample| {
                            sample.runs >= FEWEST_FOR_STOPPING
                                && Estimate::share(sample.wins, sample.runs).half_width() <= error
                        })
                    };
                    is_enough.store(plan.until_error.is_some_and(is_tight), Relaxed);
                }
            }
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        let is_complete = samples[0].runs == count || is_enough.load(Relaxed);
        Ok(Results {
            fracas_shard: SHARD_FORMAT,
            identity: self.identity.clone(),
            shard: (shard, shards),
            is_complete,
            samples,
        })
    }
}
