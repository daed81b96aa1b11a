//! Where every question is put: to the host's own functions, or in a replay to the answers that those gave.

use std::collections::{BTreeMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::MutexGuard;

use serde::{Deserialize, Serialize};

use super::{Host, Move, Sweep};
use crate::base::{Category, Error, Id, Name, Result, Value};
use crate::flow::{Args, Site, World, report_fault};

type ValueAnswerer = dyn FnMut(&World, Args<'_>) -> Result<Value> + Send;
type BatchAnswerer<T> = dyn FnMut(&World, &mut [T]) -> Result<()> + Send;

pub(crate) enum Answerer {
    Value(Box<ValueAnswerer>),
    Sweeps(Box<BatchAnswerer<Sweep>>),
    Moves(Box<BatchAnswerer<Move>>),
}

/// An answer that has been checked. The names here are in users' files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reply {
    Value(Value),
    /// For each sweep that was stopped: its place in the batch, the point and the normal.
    Sweeps(Vec<(u32, [f32; 3], [f32; 3])>),
    /// Where each ended, and whether on the ground.
    Moves(Vec<([f32; 3], bool)>),
    Failed(String),
}

#[derive(Default)]
pub(crate) struct Desk {
    pub(crate) answerers: BTreeMap<Name, Answerer>,
    /// While a recording is played: its answers, by the hash of their question. No answerer is asked.
    pub(crate) recorded: Option<BTreeMap<u64, VecDeque<Reply>>>,
    /// While a request is being recorded: the answers that it has had.
    pub(super) noted: Option<Vec<(u64, Reply)>>,
    /// Each question that failed and why, until a fault can be made of it.
    failures: Vec<(Name, String)>,
}

impl Host {
    /// `None` too for what an answerer itself asks, which gets what there would be with no host.
    pub(crate) fn desk(&self) -> Option<MutexGuard<'_, Desk>> {
        self.desk.as_ref()?.try_lock().ok()
    }

    pub(crate) fn open_desk(&mut self) -> Result<MutexGuard<'_, Desk>> {
        let desk = self.desk.get_or_insert_default();
        desk.try_lock().map_err(|_| Error::not_now("the host is in the middle of an answer"))
    }
}

/// Puts a question. `key` tells it from others, and `call` gets the host's answer. `None` if nobody answers, or that failed.
pub(super) fn consult(
    world: &World,
    question: &str,
    key: impl Fn() -> u64,
    call: impl FnOnce(&mut Answerer) -> Result<Reply>,
) -> Option<Reply> {
    let mut desk = world.host.desk()?;
    let reply = match &mut desk.recorded {
        Some(recorded) => recorded.get_mut(&key())?.pop_front()?,
        None => {
            let answerer = desk.answerers.get_mut(question)?;
            let answered =
                catch_unwind(AssertUnwindSafe(|| call(answerer))).unwrap_or_else(|_| Err(Error::new("it panicked")));
            answered.unwrap_or_else(|error| Reply::Failed(error.message()))
        }
    };
    if let Some(noted) = &mut desk.noted {
        noted.push((key(), reply.clone()));
    }
    let Reply::Failed(cause) = reply else { return Some(reply) };
    if desk.failures.len() < world.state.limits.faults as usize {
        desk.failures.push((question.into(), cause));
    }
    None
}

/// Makes a fault of each answer that has failed since this was last called.
pub(crate) fn report_bad_answers(world: &mut World) {
    let failures = world.host.desk().map(|mut desk| std::mem::take(&mut desk.failures));
    for (question, cause) in failures.into_iter().flatten() {
        let site = Site::new(Id::WORLD, "the host's answer").of(Category::Question, &question);
        report_fault(world, site, &Error::new(cause));
    }
}
