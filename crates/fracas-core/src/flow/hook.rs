//! Calling content: nesting, read-only queries, and turning errors into faults.

use super::action::run_steps;
use super::budget::{reset_steps, spend_steps};
use super::fault::{Faults, report_fault};
use super::functions::invoke;
use super::world::{World, with_content};
use crate::base::{Category, Error, Function, Id, Result, Value, with_stack};
use crate::content::{Definition, Hook, ModelRef};
use crate::schema::{Field, Limits};

/// What a call costs before it does anything, so that hooks which only call each other still run out.
const STEPS_PER_CALL: u64 = 10;

/// Whose hook is being called, and which.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub(super) subject: Id,
    pub(super) hook: &'a str,
    /// The definition that holds the hook, when that is not the subject's own.
    pub(super) owner: Option<(Category, &'a str)>,
}

impl<'a> Site<'a> {
    pub(crate) fn new(subject: Id, hook: &'a str) -> Site<'a> {
        Site { subject, hook, owner: None }
    }

    pub(crate) fn of(self, category: Category, id: &'a str) -> Site<'a> {
        Site { owner: Some((category, id)), ..self }
    }
}

#[derive(Default)]
pub(crate) struct Calls {
    /// The subjects of the hooks that are running, innermost last.
    pub(super) stack: Vec<Id>,
    pub(super) queries: u32,
    /// How many queries have been asked, which tells whether a number depends on one.
    pub(super) asked: u64,
    pub(super) hook_steps: i64,
    pub(super) tick_steps: i64,
    /// The tick's steps ran out and that was reported.
    pub(super) exhausted: bool,
    /// The state was found at its limit on memory in this tick or call.
    pub(super) is_full: bool,
    /// A search of the map in this tick or call took seconds, and was charged less than it cost.
    pub(super) has_searched_far: bool,
    /// All the steps that have been counted, in hooks or not.
    pub(crate) work: u64,
    pub(crate) faults: Faults,
    pub(crate) stopped: Option<Error>,
}

impl Calls {
    /// Makes it as if nothing were running, and gives what was.
    pub(super) fn set_aside(&mut self) -> Calls {
        let kept = Calls {
            faults: std::mem::take(&mut self.faults),
            work: self.work,
            stopped: self.stopped.clone(),
            ..Calls::default()
        };
        std::mem::replace(self, kept)
    }

    pub(super) fn take_up(&mut self, running: Calls) {
        let Calls { faults, work, stopped, .. } = std::mem::take(self);
        *self = Calls { faults, work, stopped, ..running };
    }

    pub(super) fn has_spent_half_the_tick(&self, limits: &Limits) -> bool {
        self.tick_steps <= i64::from(limits.tick_steps / 2)
    }

    /// What the running hook has left, if one is.
    pub(super) fn hook_steps_left(&self) -> Option<usize> {
        (!self.stack.is_empty()).then(|| usize::try_from(self.hook_steps).unwrap_or(0))
    }

    /// No more hooks will run in this tick or call.
    pub(super) fn is_spent(&self) -> bool {
        self.exhausted || self.stopped.is_some()
    }
}

pub(super) fn run_hook(world: &mut World, hook: &Hook, site: Site<'_>, args: &[Value]) {
    match hook {
        Hook::Function(function) => drop(run_function(world, *function, site, args)),
        Hook::Actions(steps) => guarded(world, site, |world| run_steps(world, steps, args)).unwrap_or(()),
    }
}

#[inline]
pub(super) fn run_optional(world: &mut World, hook: &Option<Hook>, site: Site<'_>, args: &[Value]) {
    for hook in hook.iter() {
        run_hook(world, hook, site, args);
    }
}

/// Runs one of a model's hooks, if it has it.
#[inline]
pub(super) fn run_hook_of<M: Definition, const ARGS: usize>(
    world: &mut World,
    model: &ModelRef<M>,
    hook: impl Fn(&M) -> &Option<Hook>,
    site: Site<'_>,
    args: impl FnOnce() -> [Value; ARGS],
) {
    if hook(model.get(&world.content)).is_some() {
        with_content(world, |world, content| run_optional(world, hook(model.get(content)), site, &args()));
    }
}

/// `None` if it faulted.
pub(crate) fn run_function(world: &mut World, function: Function, site: Site<'_>, args: &[Value]) -> Option<Value> {
    guarded(world, site, |world| invoke(world, function, args))
}

/// Calls a function that may not change the world. `None` if it faulted.
pub(crate) fn run_query(world: &mut World, function: Function, site: Site<'_>, args: &[Value]) -> Option<Value> {
    world.calls.asked += 1;
    querying(world, |world| run_function(world, function, site, args))
}

pub(super) fn query_agrees(world: &mut World, function: Function, site: Site<'_>, args: &[Value]) -> bool {
    run_query(world, function, site, args).is_some_and(|answer| answer.is_truthy())
}

/// Reads what a function returned. A result of the wrong type is its fault.
pub(crate) fn read_result<T: Field>(world: &mut World, result: Option<Value>, site: Site<'_>) -> Option<T> {
    T::read(&result?, &world.content).map_err(|error| report_fault(world, site, &error.about("the result"))).ok()
}

pub(crate) fn querying<T>(world: &mut World, work: impl FnOnce(&mut World) -> T) -> T {
    if world.nesting == 0 && world.calls.queries == 0 {
        reset_steps(world);
    }
    world.calls.queries += 1;
    let result = work(world);
    world.calls.queries -= 1;
    result
}

/// Runs content under its own budget, turning an error into a fault.
pub(super) fn guarded<T>(world: &mut World, site: Site<'_>, work: impl FnOnce(&mut World) -> Result<T>) -> Option<T> {
    if world.calls.is_spent() {
        return None;
    }
    let outer_steps = std::mem::replace(&mut world.calls.hook_steps, world.state.limits.hook_steps.into());
    world.calls.stack.push(site.subject);
    let most = world.state.limits.nested_hooks;
    let result = if world.calls.stack.len() > most as usize {
        Err(Error::limit(format!("hooks are nested more than {most} deep: does it set itself off?"), "nested_hooks"))
    } else {
        spend_steps(world, STEPS_PER_CALL).and_then(|()| with_stack(|| work(world)))
    };
    world.calls.stack.pop();
    world.calls.hook_steps = outer_steps;
    result
        .map_err(|error| {
            // The hooks around the one that ran out fail for the same reason, which is said once.
            if !world.calls.exhausted {
                report_fault(world, site, &error);
            }
            world.calls.exhausted = world.calls.tick_steps < 0;
        })
        .ok()
}

/// Stops the world: no more hooks run, and every request fails with `error` until a restore. It is for failures that
/// another machine might not share, such as running out of memory.
pub(crate) fn stop_world(world: &mut World, error: Error) {
    let subject = world.calls.stack.last().and_then(|&id| world.state.definition_of(id));
    let error = subject
        .into_iter()
        .fold(error, |error, (category, id)| error.about(format_args!("{} \"{id}\"", category.name())));
    world.calls.stopped.get_or_insert(error);
}
