//! Sharing fights out among threads.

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
        let Identity { plan, scenario, .. } = &self.identity;
        if !(1..=shards).contains(&shard) || (shards > 1 && plan.until_error.is_some()) {
            return Err(Error::new("a shard is from 1 to the number of shards, and cannot stop early"));
        }
        let count = self.seeds_in((shard, shards));
        let is_enough = AtomicBool::new(false);
        let threads = (threads as u64).clamp(1, count.max(1)) as usize;
        let indices = Mutex::new(0..count);
        let seed_of = |index: u64| plan.seed.wrapping_add(shard - 1 + index * shards);
        let is_stopped = || interrupt.load(Relaxed) || is_enough.load(Relaxed);
        let work = |queue: mpsc::SyncSender<mpsc::Receiver<Vec<Measured>>>| -> Result<()> {
            let packs: Vec<Pack> = self.packs.iter().map(Pack::duplicate).collect::<Result<_>>()?;
            // A seed takes its place in the queue under the lock, so results are read in the order of their seeds, and
            // where a batch stops early does not depend on the threads.
            let claim = || {
                let (done, place) = mpsc::sync_channel(1);
                let mut indices = indices.lock().ok()?;
                let index = indices.next().filter(|_| !is_stopped())?;
                queue.send(place).ok().map(|()| (seed_of(index), done))
            };
            std::iter::from_fn(claim).try_for_each(|(seed, done)| {
                let play = |pack: &Pack| measure(pack.content(), scenario, seed, plan.seconds, &is_stopped);
                done.send(packs.iter().map(play).collect::<Option<_>>()?).ok()
            });
            Ok(())
        };
        let mut samples = vec![Sample::default(); self.packs.len()];
        std::thread::scope(|scope| {
            let (queue, places) = mpsc::sync_channel(MOST_AHEAD * threads);
            let start = |queue| {
                std::thread::Builder::new()
                    .stack_size(STACK)
                    .spawn_scoped(scope, || work(queue))
                    .map_err(|error| Error::new(format!("a thread cannot start: {error}")))
            };
            let workers = std::iter::repeat_n(queue, threads).map(start).collect::<Result<Vec<_>>>()?;
            for fights in places.into_iter().map_while(|place| place.recv().ok()) {
                let seed = seed_of(samples[0].runs);
                for (variant, sample) in samples.iter_mut().enumerate() {
                    sample.merge(&Sample::of(seed, &fights[variant], (variant > 0).then(|| &fights[0])))
                }
                progress(samples[0].runs);
                if plan.until_error.is_some_and(|error| samples.iter().all(|sample| is_tight(sample, error))) {
                    is_enough.store(true, Relaxed);
                    break;
                }
            }
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        let is_complete = samples[0].runs == count || is_enough.load(Relaxed);
        Ok(Results { identity: self.identity.clone(), shard: (shard, shards), is_complete, samples })
    }
}
