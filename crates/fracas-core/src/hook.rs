//! Calling content: nesting, step budgets, read-only queries and faults.

use crate::action::Step;
use crate::content::{Definition, Field, Held, field};
use crate::fault::Faults;
use crate::{Args, Category, Error, Function, Id, Kind, Limits, Name, Result, Value, World, with_stack};
use std::sync::Arc;

/// What a call costs before it does anything, so that hooks which only call each other still run out.
const STEPS_PER_CALL: u64 = 10;

#[derive(Clone, Debug)]
pub(crate) enum Hook {
    Function(Function),
    Actions(Arc<[Step]>),
}

field!(Hook, "Hook", |value, content| match value {
    Value::Function(_) => Function::read(value, content).map(Hook::Function),
    Value::Table(_) => Vec::read(value, content).map(|steps| Hook::Actions(steps.into())),
    _ => Err(Error::expected("a function or a list of actions", value)),
});

/// Whose hook is being called, and which.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub(crate) subject: Id,
    pub(crate) hook: &'a str,
    /// The definition that holds the hook, when that is not the subject's own.
    pub(crate) owner: Option<(Category, &'a str)>,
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
    pub(crate) stack: Vec<Id>,
    pub(crate) queries: u32,
    /// How many queries have been asked, which tells whether a number depends on one.
    pub(crate) asked: u64,
    hook_steps: i64,
    tick_steps: i64,
    /// The tick's steps ran out and that was reported.
    exhausted: bool,
    /// The state was found at its limit on memory in this tick or call.
    pub(crate) is_full: bool,
    /// A search of the map in this tick or call took seconds, and was charged less than it cost.
    pub(crate) has_searched_far: bool,
    /// All the steps that have been counted, in hooks or not.
    work: u64,
    pub(crate) faults: Faults,
    pub(crate) stopped: Option<Error>,
}

impl Calls {
    /// Makes it as if nothing were running, and gives what was.
    pub(crate) fn set_aside(&mut self) -> Calls {
        let kept = Calls {
            faults: std::mem::take(&mut self.faults),
            work: self.work,
            stopped: self.stopped.clone(),
            ..Calls::default()
        };
        std::mem::replace(self, kept)
    }

    pub(crate) fn take_up(&mut self, running: Calls) {
        let Calls { faults, work, stopped, .. } = std::mem::take(self);
        *self = Calls { faults, work, stopped, ..running };
    }

    pub(crate) fn has_spent_half_the_tick(&self, limits: &Limits) -> bool {
        self.tick_steps <= i64::from(limits.tick_steps / 2)
    }

    /// What the running hook has left, if one is.
    pub(crate) fn hook_steps_left(&self) -> Option<usize> {
        (!self.stack.is_empty()).then(|| usize::try_from(self.hook_steps).unwrap_or(0))
    }

    /// No more hooks will run in this tick or call.
    pub(crate) fn is_spent(&self) -> bool {
        self.exhausted || self.stopped.is_some()
    }
}

impl World {
    pub(crate) fn reset_steps(&mut self) {
        self.calls.tick_steps = self.state.limits.tick_steps.into();
        self.calls.hook_steps = i64::MAX;
        self.calls.exhausted = false;
        self.calls.is_full = false;
        self.calls.has_searched_far = false;
    }

    /// The steps that hooks and requests have cost so far. It is no part of the state, so only differences mean anything.
    pub fn work(&self) -> u64 {
        self.calls.work
    }

    /// Counts work against the running hook's and the tick's budgets. Scripts call it as they run.
    ///
    /// # Errors
    /// If either budget is spent.
    #[inline]
    #[doc(hidden)]
    pub fn spend_steps(&mut self, steps: u64) -> Result<()> {
        let steps = steps.min(1 << 40) as i64;
        self.calls.work = self.calls.work.wrapping_add(steps as u64);
        self.calls.hook_steps = self.calls.hook_steps.saturating_sub(steps);
        self.calls.tick_steps = self.calls.tick_steps.saturating_sub(steps);
        if (self.calls.hook_steps | self.calls.tick_steps) < 0 { Err(self.out_of_steps()) } else { Ok(()) }
    }

    /// Counts the engine's own work against the hook that asked for it, which fails at its next step.
    #[inline]
    pub(crate) fn charge(&mut self, steps: usize) {
        self.charge_apart(steps, steps);
    }

    /// For work of which a hook may do more than its budget would allow, though a tick may not.
    #[inline]
    pub(crate) fn charge_apart(&mut self, to_hook: usize, to_tick: usize) {
        self.calls.work = self.calls.work.wrapping_add(to_tick as u64);
        if !self.calls.stack.is_empty() {
            self.calls.hook_steps = self.calls.hook_steps.saturating_sub(to_hook as i64);
            self.calls.tick_steps = self.calls.tick_steps.saturating_sub(to_tick as i64);
        }
    }

    #[cold]
    fn out_of_steps(&self) -> Error {
        let limits = &self.state.limits;
        if self.calls.tick_steps < 0 {
            Error::limit(
                format!(
                    "hooks ran for more than {} steps in one tick or call; the rest were skipped",
                    limits.tick_steps
                ),
                "tick_steps",
            )
        } else {
            Error::limit(
                format!("ran for more than {} steps: is there an endless loop?", limits.hook_steps),
                "hook_steps",
            )
        }
    }

    pub(crate) fn run_hook(&mut self, hook: &Hook, site: Site<'_>, args: &[Value]) {
        match hook {
            Hook::Function(function) => drop(self.run_function(*function, site, args)),
            Hook::Actions(steps) => self.guarded(site, |world| world.run_steps(steps, args)).unwrap_or(()),
        }
    }

    #[inline]
    pub(crate) fn run_optional(&mut self, hook: &Option<Hook>, site: Site<'_>, args: &[Value]) {
        for hook in hook.iter() {
            self.run_hook(hook, site, args);
        }
    }

    /// Runs one of a model's hooks, if it has it.
    #[inline]
    pub(crate) fn run_hook_of<M: Definition, const ARGS: usize>(
        &mut self,
        model: &Held<M>,
        hook: impl Fn(&M) -> &Option<Hook>,
        site: Site<'_>,
        args: impl FnOnce() -> [Value; ARGS],
    ) {
        if hook(model.get(&self.content)).is_some() {
            self.with_content(|world, content| world.run_optional(hook(model.get(content)), site, &args()));
        }
    }

    /// `None` if it faulted.
    pub(crate) fn run_function(&mut self, function: Function, site: Site<'_>, args: &[Value]) -> Option<Value> {
        self.guarded(site, |world| world.invoke(function, args))
    }

    /// Calls a function that may not change the world. `None` if it faulted.
    pub(crate) fn ask(&mut self, function: Function, site: Site<'_>, args: &[Value]) -> Option<Value> {
        self.calls.asked += 1;
        self.querying(|world| world.run_function(function, site, args))
    }

    pub(crate) fn agrees(&mut self, function: Function, site: Site<'_>, args: &[Value]) -> bool {
        self.ask(function, site, args).is_some_and(|answer| answer.is_truthy())
    }

    /// Reads what a function returned. A result of the wrong type is its fault.
    pub(crate) fn read_result<T: Field>(&mut self, result: Option<Value>, site: Site<'_>) -> Option<T> {
        T::read(&result?, &self.content).map_err(|error| self.fault(site, &error.about("the result"))).ok()
    }

    pub(crate) fn querying<T>(&mut self, work: impl FnOnce(&mut World) -> T) -> T {
        if self.nesting == 0 && self.calls.queries == 0 {
            self.reset_steps();
        }
        self.calls.queries += 1;
        let result = work(self);
        self.calls.queries -= 1;
        result
    }

    /// Runs content under its own budget, turning an error into a fault.
    pub(crate) fn guarded<T>(&mut self, site: Site<'_>, work: impl FnOnce(&mut World) -> Result<T>) -> Option<T> {
        if self.calls.is_spent() {
            return None;
        }
        let outer_steps = std::mem::replace(&mut self.calls.hook_steps, self.state.limits.hook_steps.into());
        self.calls.stack.push(site.subject);
        let most = self.state.limits.nested_hooks;
        let result = match self.calls.stack.len() > most as usize {
            true => Err(Error::limit(
                format!("hooks are nested more than {most} deep: does it set itself off?"),
                "nested_hooks",
            )),
            false => self.spend_steps(STEPS_PER_CALL).and_then(|()| with_stack(|| work(self))),
        };
        self.calls.stack.pop();
        self.calls.hook_steps = outer_steps;
        result
            .map_err(|error| {
                // The hooks around the one that ran out fail for the same reason, which is said once.
                if !self.calls.exhausted {
                    self.fault(site, &error);
                }
                self.calls.exhausted = self.calls.tick_steps < 0;
            })
            .ok()
    }

    pub(crate) fn invoke(&mut self, function: Function, args: &[Value]) -> Result<Value> {
        self.with_content(|world, content| {
            let named = content
                .functions
                .get(function.0 as usize)
                .ok_or_else(|| Error::new("the function belongs to other content"))?;
            match (&named.rust, &content.scripts) {
                (Some(rust), None) => rust(world, Args(args)),
                (Some(rust), Some(scripts)) => {
                    let mut result = Ok(Value::Nil);
                    scripts.lend_data(world, &mut |world| result = rust(world, Args(args)));
                    result
                }
                (None, Some(scripts)) => scripts.call(world, function, args),
                (None, None) => Err(Error::new(format!("no scripts were given to run \"{}\"", named.name))),
            }
        })
    }

    /// The definition behind an instance.
    pub(crate) fn definition_of(&self, id: Id) -> Option<(Category, &Name)> {
        let state = &self.state;
        Some(match id.kind() {
            Kind::Unit => (Category::Unit, state.units.get(id)?.model.id()),
            Kind::Buff => (Category::Buff, state.buffs.get(id)?.model.id()),
            Kind::Skill => (Category::Skill, state.skills.get(id)?.model.id()),
            Kind::Timeline => state.timelines.get(id)?.definition(),
            Kind::Bullet => (Category::Bullet, state.bullets.get(id)?.model.id()),
            Kind::Area => (Category::Area, state.areas.get(id)?.model.id()),
            Kind::Item => (Category::Item, state.items.get(id)?.model.id()),
            Kind::World => (Category::Scenario, state.scenario.as_ref()?.model.id()),
            _ => return None,
        })
    }

    /// Stops the world: no more hooks run, and every request fails with `error` until a restore. It is for failures that
    /// another machine might not share, such as running out of memory.
    pub fn stop(&mut self, error: Error) {
        let subject = self.calls.stack.last().and_then(|&id| self.definition_of(id));
        let error = subject
            .into_iter()
            .fold(error, |error, (category, id)| error.about(format_args!("{} \"{id}\"", category.name())));
        self.calls.stopped.get_or_insert(error);
    }

    /// Why the world was stopped, if it was.
    pub fn stopped(&self) -> Option<&Error> {
        self.calls.stopped.as_ref()
    }
}
