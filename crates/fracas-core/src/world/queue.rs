//! The first-in, first-out queue that hits, heals and waiting buffs share.

use crate::action::ActionModel;
use crate::buff::Incoming;
use crate::content::Ref;
use crate::explain::Cause;
use crate::hit::{Healing, Hit};
use crate::hook::Site;
use crate::store::AHEAD;
use crate::time::Time;
use crate::unit::Lock;
use crate::{Category, Error, Id, Result, Value, World};
use std::collections::{BTreeMap, VecDeque};

/// Heals and buffs are large, and wait in lines of their own so that a job stays small.
enum Job {
    /// With its target, which can then be fetched ahead.
    Hit(Id, Box<Hit>),
    Heal,
    Buff,
    Lock(Id, Lock),
}

struct Queued {
    job: Job,
    generation: u32,
    /// The instant at which it was asked for.
    late: Time,
}

struct Afterwards {
    action: Ref<ActionModel>,
    data: Value,
    cause: Cause,
    generation: u32,
}

#[derive(Default)]
pub(crate) struct Queue {
    jobs: VecDeque<Queued>,
    heals: VecDeque<Healing>,
    buffs: VecDeque<Incoming>,
    pub(super) chores: super::chores::Chores,
    afterwards: VecDeque<Afterwards>,
    /// Units at 0 health whose death is still to be settled, with the hit that took each there.
    pub(crate) doomed: BTreeMap<Id, Option<Box<Hit>>>,
    /// A hit is before its last step, so the buffs that are asked for wait.
    pub(crate) is_holding: bool,
    pub(crate) held_buffs: Vec<Incoming>,
    /// Hits that are over, kept for their boxes.
    #[allow(clippy::vec_box, reason = "the boxes are what is kept")]
    pub(crate) spare_hits: Vec<Box<Hit>>,
    /// The last step of a hit is running, whose buffs go ahead of the hits still queued.
    pub(crate) releasing: bool,
    /// The cause of an `after_queue` action while it runs, since no instance stands behind it.
    pub(crate) cause: Cause,
    generation: u32,
    admitted: u32,
}

impl World {
    fn admit(&mut self) -> Result<u32> {
        self.charge(8);
        let queue = &mut self.queue;
        let limits = &self.state.limits;
        if queue.generation >= limits.generations {
            let message = format!(
                "a chain of hits is more than {} generations long: do two hooks answer each other?",
                limits.generations
            );
            return Err(Error::limit(message, "generations"));
        }
        if queue.admitted >= limits.requests {
            // Each job left would ask for more and fault in its turn.
            if queue.generation > 0 {
                self.abandon_jobs();
            }
            return Err(Error::limit(
                format!("more than {} requests joined the queue in one drain", self.state.limits.requests),
                "requests",
            ));
        }
        queue.admitted += 1;
        Ok(queue.generation + 1)
    }

    fn abandon_jobs(&mut self) {
        self.queue.heals.clear();
        self.queue.buffs.clear();
        for Queued { job, .. } in std::mem::take(&mut self.queue.jobs) {
            if let Job::Hit(target, _) = job {
                self.count_queued_hit(target, -1);
            }
        }
    }

    fn count_queued_hit(&mut self, target: Id, change: i32) {
        if let Some(unit) = self.state.units.get_quietly(target) {
            unit.queued_hits += change;
        }
    }

    #[inline]
    pub(crate) fn enqueue_hit(&mut self, hit: Box<Hit>) -> Result<()> {
        let target = hit.target;
        self.enqueue(Job::Hit(target, hit)).map(|()| self.count_queued_hit(target, 1))
    }

    pub(crate) fn enqueue_heal(&mut self, heal: Healing) -> Result<()> {
        self.enqueue(Job::Heal).map(|()| self.queue.heals.push_back(heal))
    }

    pub(crate) fn enqueue_buff(&mut self, incoming: Incoming) -> Result<()> {
        self.enqueue(Job::Buff).map(|()| self.queue.buffs.push_back(incoming))
    }

    pub(crate) fn enqueue_lock(&mut self, unit: Id, lock: Lock) -> Result<()> {
        self.enqueue(Job::Lock(unit, lock))
    }

    #[inline]
    fn enqueue(&mut self, job: Job) -> Result<()> {
        let generation = self.admit()?;
        self.queue.jobs.push_back(Queued { job, generation, late: self.passing.instant.late });
        Ok(())
    }

    /// Calls a defined action with `(nil, data)` once the queue is empty and deaths are settled.
    ///
    /// # Errors
    /// If there is no such action, or a limit is passed.
    pub fn after_queue(&mut self, action: &str, data: Value) -> Result<()> {
        self.together(|world| {
            let action = Ref::find(action, &world.content)?;
            let generation = world.admit()?;
            let cause = world.cause();
            world.queue.afterwards.push_back(Afterwards { action, data, cause, generation });
            Ok(())
        })
    }

    #[inline]
    pub(crate) fn drain(&mut self) {
        if self.queue.admitted > 0 || !self.queue.doomed.is_empty() || !self.queue.chores.is_empty() {
            self.drain_all();
        }
    }

    fn drain_all(&mut self) {
        loop {
            let deaths_are_due = !self.content.game.deaths_wait || self.queue.jobs.is_empty();
            if !self.queue.chores.is_empty() {
                self.do_chores();
            } else if deaths_are_due && !self.queue.doomed.is_empty() {
                self.settle_deaths();
            } else if let Some(Queued { job, generation, late }) = self.queue.jobs.pop_front() {
                if let Some(Queued { job: Job::Hit(target, _), .. }) = self.queue.jobs.get(AHEAD) {
                    self.prefetch_body(*target);
                }
                self.queue.generation = generation;
                self.backdated(late, |world| world.resolve_job(job));
            } else if let Some(next) = self.queue.afterwards.pop_front() {
                self.queue.generation = next.generation;
                self.queue.cause = next.cause;
                let run = self.content.model(&next.action).run;
                self.run_function(
                    run,
                    Site::new(Id::WORLD, "after_queue").of(Category::Action, &next.action),
                    &[Value::Nil, next.data],
                );
                self.queue.cause = Cause::default();
            } else {
                break;
            }
        }
        self.queue.generation = 0;
        self.queue.admitted = 0;
    }

    fn resolve_job(&mut self, job: Job) {
        match job {
            Job::Hit(target, hit) => {
                self.count_queued_hit(target, -1);
                self.resolve_hit(hit);
            }
            Job::Heal => {
                let heal = self.queue.heals.pop_front().expect("each such job has its heal");
                self.resolve_heal(heal);
            }
            Job::Buff => {
                let incoming = self.queue.buffs.pop_front().expect("each such job has its buff");
                self.receive_delayed_buff(incoming);
            }
            Job::Lock(unit, lock) => self.impose_lock(unit, lock),
        }
    }
}
