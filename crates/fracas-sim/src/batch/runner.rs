//! Sharing fights out among threads.

use super::grid::Seating;
use super::measure::{Measured, measure};
use super::stats::{Estimate, Sample};
use super::{Batch, Identity, Results};
use fracas_core::{Error, Result};
use fracas_script::Pack;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};

/// Hooks may be nested as deep on a worker as on the main thread.
const STACK: usize = 16 << 20;
/// A tight interval from the first few fights would be luck.
const FEWEST_FOR_STOPPING: u64 = 20;
/// How many seeds each thread may be ahead of the totals. Quick fights would otherwise pile up behind a slow one.
const MOST_AHEAD: usize = 256;

fn is_tight(sample: &Sample, error: f64) -> bool {
    sample.runs >= FEWEST_FOR_STOPPING && Estimate::share(sample.wins, sample.runs).half_width() <= error
}

impl Batch {
    /// How many seeds a shard has.
    pub fn seeds_in(&self, (shard, shards): (u64, u64)) -> u64 {
        self.identity.plan.runs.saturating_sub(shard.saturating_sub(1)).div_ceil(shards.max(1))
    }

    /// Plays every `shards`th seed, starting with the `shard`th: `(1, 1)` is all of them.
    ///
    /// With one thread, the caller's own plays them. `progress` is told how many seeds are done. Once `interrupt` is set, it gives the results of the seeds so far.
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
        let count = self.seeds_in((shard, shards));
        let is_enough = AtomicBool::new(false);
        let seed_of = |index: u64| plan.seed.wrapping_add(shard - 1 + index * shards);
        let is_stopped = || interrupt.load(Relaxed) || is_enough.load(Relaxed);
        let mut samples = vec![Sample::default(); self.packs.len()];
        let seating = Seating::of(&self.identity);
        let mut add = |mut fights: Vec<Measured>| {
            seating.iter().for_each(|seating| seating.score(&mut fights));
            let seed = seed_of(samples[0].runs);
            for (variant, sample) in samples.iter_mut().enumerate() {
                sample.merge(&Sample::of(seed, &fights[variant], (variant > 0).then(|| &fights[0])))
            }
            progress(samples[0].runs);
            let are_tight = plan.until_error.is_some_and(|error| samples.iter().all(|sample| is_tight(sample, error)));
            is_enough.store(are_tight, Relaxed);
            !are_tight
        };
        let seeds = (0..count).map(seed_of).take_while(|_| !is_stopped());
        match (threads as u64).min(count) {
            0 | 1 => {
                let packs = self.own_packs()?;
                seeds.map_while(|seed| self.play(&packs, seed, &is_stopped)).all(add);
            }
            threads => self.play_on_threads(threads as usize, seeds, &is_stopped, &mut add)?,
        }
        let is_complete = samples[0].runs == count || is_enough.load(Relaxed);
        Ok(Results { identity: self.identity.clone(), shard: (shard, shards), is_complete, samples })
    }

    fn own_packs(&self) -> Result<Vec<Pack>> {
        self.packs.iter().map(Pack::duplicate).collect()
    }

    /// One seed under each variant. `None` if it was stopped.
    fn play(&self, packs: &[Pack], seed: u64, is_stopped: &(impl Fn() -> bool + Sync)) -> Option<Vec<Measured>> {
        let Identity { plan, scenario, .. } = &self.identity;
        packs.iter().map(|pack| measure(pack.content(), scenario, seed, plan.seconds, is_stopped)).collect()
    }

    /// `add` gets each seed's fights in the order of the seeds, until it gives false.
    fn play_on_threads(
        &self,
        threads: usize,
        seeds: impl Iterator<Item = u64> + Send,
        is_stopped: &(impl Fn() -> bool + Sync),
        add: impl FnMut(Vec<Measured>) -> bool,
    ) -> Result<()> {
        let seeds = Mutex::new(seeds);
        let work = |queue: mpsc::SyncSender<mpsc::Receiver<Vec<Measured>>>| -> Result<()> {
            let packs = self.own_packs()?;
            // A seed takes its place in the queue under the lock, so results are read in the order of their seeds, and
            // where a batch stops early does not depend on the threads.
            let claim = || {
                let (done, place) = mpsc::sync_channel(1);
                let mut seeds = seeds.lock().ok()?;
                let seed = seeds.next()?;
                queue.send(place).ok().map(|()| (seed, done))
            };
            std::iter::from_fn(claim).try_for_each(|(seed, done)| done.send(self.play(&packs, seed, is_stopped)?).ok());
            Ok(())
        };
        std::thread::scope(|scope| {
            let (queue, places) = mpsc::sync_channel(MOST_AHEAD * threads);
            let start = |queue| {
                std::thread::Builder::new()
                    .stack_size(STACK)
                    .spawn_scoped(scope, || work(queue))
                    .map_err(|error| Error::new(format!("a thread cannot start: {error}")))
            };
            let workers = std::iter::repeat_n(queue, threads).map(start).collect::<Result<Vec<_>>>()?;
            places.into_iter().map_while(|place| place.recv().ok()).all(add);
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }
}
