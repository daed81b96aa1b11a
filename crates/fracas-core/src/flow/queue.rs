//! The first-in, first-out queue that hits, heals and waiting buffs share.

use super::budget::charge;
use super::buff::receive_delayed_buff;
use super::cause::current_cause;
use super::follow_up::{FollowUps, run_follow_ups};
use super::heal::{PendingHeal, resolve_heal};
use super::hit::{Hit, resolve_hit};
use super::hook::{Site, run_function};
use super::instant::backdated;
use super::unit::{impose_lock, settle_deaths};
use super::world::{World, together};
use crate::base::{AHEAD, Category, Cause, Error, Id, Result, Time, Value};
use crate::content::ActionModel;
use crate::schema::Ref;
use crate::state::{BuffRequest, Lock};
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
    heals: VecDeque<PendingHeal>,
    buffs: VecDeque<BuffRequest>,
    pub(super) follow_ups: FollowUps,
    afterwards: VecDeque<Afterwards>,
    /// Units at 0 health whose death is still to be settled, with the hit that took each there.
    pub(super) doomed: BTreeMap<Id, Option<Box<Hit>>>,
    /// A hit is before its last step, so the buffs that are asked for wait.
    pub(super) is_holding: bool,
    pub(super) held_buffs: Vec<BuffRequest>,
    /// Hits that are over, kept for their boxes.
    #[allow(clippy::vec_box, reason = "the boxes are what is kept")]
    pub(super) spare_hits: Vec<Box<Hit>>,
    /// The last step of a hit is running, whose buffs go ahead of the hits still queued.
    pub(super) releasing: bool,
    /// The cause of an `after_queue` action while it runs, since no instance stands behind it.
    pub(super) cause: Cause,
    generation: u32,
    admitted: u32,
}

fn admit_request(world: &mut World) -> Result<u32> {
    charge(world, 8);
    let queue = &mut world.queue;
    let limits = &world.state.limits;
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
            abandon_jobs(world);
        }
        return Err(Error::limit(
            format!("more than {} requests joined the queue in one drain", world.state.limits.requests),
            "requests",
        ));
    }
    queue.admitted += 1;
    Ok(queue.generation + 1)
}

fn abandon_jobs(world: &mut World) {
    world.queue.heals.clear();
    world.queue.buffs.clear();
    for Queued { job, .. } in std::mem::take(&mut world.queue.jobs) {
        if let Job::Hit(target, _) = job {
            world.state.count_queued_hit(target, -1);
        }
    }
}

#[inline]
pub(super) fn enqueue_hit(world: &mut World, hit: Box<Hit>) -> Result<()> {
    let target = hit.target;
    enqueue(world, Job::Hit(target, hit)).map(|()| world.state.count_queued_hit(target, 1))
}

pub(super) fn enqueue_heal(world: &mut World, heal: PendingHeal) -> Result<()> {
    enqueue(world, Job::Heal).map(|()| world.queue.heals.push_back(heal))
}

pub(super) fn enqueue_buff(world: &mut World, incoming: BuffRequest) -> Result<()> {
    enqueue(world, Job::Buff).map(|()| world.queue.buffs.push_back(incoming))
}

pub(super) fn enqueue_lock(world: &mut World, unit: Id, lock: Lock) -> Result<()> {
    enqueue(world, Job::Lock(unit, lock))
}

#[inline]
fn enqueue(world: &mut World, job: Job) -> Result<()> {
    let generation = admit_request(world)?;
    world.queue.jobs.push_back(Queued { job, generation, late: world.scratch.instant.late });
    Ok(())
}

/// Calls a defined action with `(nil, data)` once the queue is empty and deaths are settled.
pub(crate) fn after_queue(world: &mut World, action: &str, data: Value) -> Result<()> {
    together(world, |world| {
        let action = Ref::find(action, &world.content)?;
        let generation = admit_request(world)?;
        let cause = current_cause(world);
        world.queue.afterwards.push_back(Afterwards { action, data, cause, generation });
        Ok(())
    })
}

#[inline]
pub(super) fn drain_queue(world: &mut World) {
    if world.queue.admitted > 0 || !world.queue.doomed.is_empty() || !world.queue.follow_ups.is_empty() {
        drain_all(world);
    }
}

fn drain_all(world: &mut World) {
    loop {
        let deaths_are_due = !world.content.game.deaths_wait || world.queue.jobs.is_empty();
        if !world.queue.follow_ups.is_empty() {
            run_follow_ups(world);
        } else if deaths_are_due && !world.queue.doomed.is_empty() {
            settle_deaths(world);
        } else if let Some(Queued { job, generation, late }) = world.queue.jobs.pop_front() {
            if let Some(Queued { job: Job::Hit(target, _), .. }) = world.queue.jobs.get(AHEAD) {
                world.state.prefetch_body(*target);
            }
            world.queue.generation = generation;
            backdated(world, late, |world| resolve_job(world, job));
        } else if let Some(next) = world.queue.afterwards.pop_front() {
            world.queue.generation = next.generation;
            world.queue.cause = next.cause;
            let run = world.content.model(&next.action).run;
            run_function(
                world,
                run,
                Site::new(Id::WORLD, "after_queue").of(Category::Action, &next.action),
                &[Value::Nil, next.data],
            );
            world.queue.cause = Cause::default();
        } else {
            break;
        }
    }
    world.queue.generation = 0;
    world.queue.admitted = 0;
}

fn resolve_job(world: &mut World, job: Job) {
    match job {
        Job::Hit(target, hit) => {
            world.state.count_queued_hit(target, -1);
            resolve_hit(world, hit);
        }
        Job::Heal => {
            let heal = world.queue.heals.pop_front().expect("each such job has its heal");
            resolve_heal(world, heal);
        }
        Job::Buff => {
            let incoming = world.queue.buffs.pop_front().expect("each such job has its buff");
            receive_delayed_buff(world, incoming);
        }
        Job::Lock(unit, lock) => impose_lock(world, unit, lock),
    }
}
