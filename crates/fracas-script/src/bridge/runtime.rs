//! What a running VM keeps beside its Luau state: who is running, their budget, and the error on its way out.

use crate::bridge::convert::{push, push_function, read};
use crate::bridge::{held, table_cache};
use crate::load::define;
use crate::sandbox::capture;
use crate::sandbox::library::{ListWalkers, Walks};
use crate::testing;
use crate::vm::{Context, Locked, Lua, Stored, Vm};
use fracas_core::scripting::{self, Scripts};
use fracas_core::{Error, Function, Limits, Location, Result, Value, World};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Mode {
    /// Also when nothing is running.
    #[default]
    Loading,
    Hook,
    Test,
    /// The function given to `world:imagine`.
    Imagining,
}

impl Mode {
    /// Whether its requests are the outermost, as a host's are.
    pub(crate) fn is_host(self) -> bool {
        matches!(self, Mode::Test | Mode::Imagining)
    }
}

#[derive(Default)]
pub(crate) struct Functions {
    /// By `Function::index`. Those that are the host's own are missing.
    pub(crate) stored: Vec<Option<Stored>>,
    pub(crate) by_identity: FxHashMap<usize, Function>,
}

#[derive(Default)]
pub(crate) struct Runtime {
    pub(crate) mode: Cell<Mode>,
    /// Steps left to the load or the test's body. A hook's are the world's to count.
    pub(crate) budget: Cell<i64>,
    /// The calls and turns of loops that the running hook has made itself.
    turns: Cell<u32>,
    pub(crate) limits: RefCell<Limits>,
    pub(crate) functions: RefCell<Functions>,
    pub(crate) open_tables: table_cache::Tables,
    pub(crate) reusable: table_cache::ReusableTables,
    pub(crate) partials: table_cache::partial::Partials,
    pub(crate) walks: Walks,
    pub(crate) list_walkers: ListWalkers,
    pub(crate) loading: RefCell<define::Loading>,
    pub(crate) testing: RefCell<testing::Testing>,
    pub(crate) graph: RefCell<capture::Graph>,
    pub(crate) exponent: Cell<f64>,
    /// The last error that the engine raised, and the text that scripts see for it.
    thrown: RefCell<Option<(String, Error)>>,
    caught: RefCell<Option<Error>>,
    /// A limit that was passed. It is raised again at every step, so that `pcall` cannot swallow it.
    fatal: RefCell<Option<Error>>,
}

/// An error that has a place keeps it.
pub(crate) fn located(error: Error, caller: Option<Location>) -> Error {
    match caller.filter(|_| error.location().is_none()) {
        Some(location) => error.with_location(location),
        None => error,
    }
}

impl Runtime {
    pub(crate) fn throw(&self, context: Context<'_>, error: Error, caller: Option<Location>) -> String {
        // A limit that this passes is raised at the next step.
        _ = spend_in(context, error.cost());
        let error = located(error, caller);
        let place = error.location().map(|location| format!("{location}: ")).unwrap_or_default();
        let text =
            format!("{place}{}{}", error.message(), error.help().map(|help| format!("; {help}")).unwrap_or_default());
        if error.is_limit() {
            self.fatal.borrow_mut().get_or_insert(error.clone());
        }
        *self.thrown.borrow_mut() = Some((text.clone(), error));
        text
    }

    #[inline(always)]
    pub(crate) fn count_turn(&self) {
        self.turns.set(self.turns.get().wrapping_add(1));
    }

    /// What is made while loading is the pack's own.
    pub(crate) fn is_weighed(&self) -> bool {
        self.mode.get() != Mode::Loading
    }

    pub(crate) fn is_time_to_weigh(&self, limit: usize) -> bool {
        self.is_weighed() && held::is_time_to_weigh(self.turns.get(), limit)
    }

    pub(crate) fn take_error(&self) -> Error {
        self.caught.take().unwrap_or_else(|| Error::new("calls are nested too deep"))
    }

    pub(crate) fn take_fatal(&self) -> Option<Error> {
        self.fatal.take()
    }
}

/// The error handler: it runs where the error was raised, so the line is still known.
pub(crate) fn note_error(lua: Lua<'_>) {
    let runtime = lua.runtime();
    let text = lua.display(1);
    let error = match runtime.thrown.take().filter(|(thrown, _)| *thrown == text) {
        Some((_, error)) => error,
        None => {
            // `error(message, 2)` names the line of a caller.
            let placed = lua
                .callers()
                .take(8)
                .find_map(|(_, location)| Some((text.strip_prefix(&format!("{location}: "))?, location)));
            let message = placed.as_ref().map_or(text.as_str(), |(message, _)| message).chars().take(2000).collect();
            let error = explained(message, runtime.mode.get());
            let row = (runtime.mode.get() == Mode::Loading).then(|| define::row_at_hand(lua, "")).flatten();
            match (row, placed) {
                (Some(row), Some((_, line))) if error.help().is_none() => error
                    .with_location(row.location.clone())
                    .with_help(format!("raised at {line}, while this row was at hand")),
                (_, Some((_, line))) => error.with_location(line),
                (_, None) => located(error, lua.callers().next().map(|(_, location)| location)),
            }
        }
    };
    *runtime.caught.borrow_mut() = Some(error);
}

fn explained(message: String, mode: Mode) -> Error {
    if message.contains("readonly table") && mode != Mode::Loading {
        let help = "globals and tables made while loading are read-only, and so is `data` in a query; a hook keeps what changes in `data`, and a bot in `memory`";
        return Error::new(message).with_help(help);
    }
    Error::new(message)
}

#[inline(always)]
pub(crate) fn spend(lua: Lua<'_>, steps: usize) -> Result<()> {
    spend_in(*lua, steps)
}

#[inline(always)]
pub(crate) fn spend_in(context: Context<'_>, steps: usize) -> Result<()> {
    if try_spend(context, steps) { Ok(()) } else { spend_the_last(context, steps) }
}

/// Spends them if they are left and nothing is wrong, as is nearly always so.
#[inline(always)]
pub(crate) fn try_spend(context: Context<'_>, steps: usize) -> bool {
    let runtime = context.runtime();
    if context.memory().has_failed() || !runtime.fatal.try_borrow().is_ok_and(|fatal| fatal.is_none()) {
        return false;
    }
    if runtime.mode.get() == Mode::Hook {
        return context.ask_world(|world| scripting::try_spend(world, steps as u64));
    }
    let is_left = u64::try_from(runtime.budget.get()).is_ok_and(|left| left >= steps as u64);
    if is_left {
        runtime.budget.set(runtime.budget.get() - steps as i64);
    }
    is_left
}

#[cold]
fn spend_the_last(context: Context<'_>, steps: usize) -> Result<()> {
    let runtime = context.runtime();
    if let Some(error) = context.memory().failure() {
        return Err(error);
    }
    if let Some(fatal) = &*runtime.fatal.borrow() {
        return Err(fatal.clone());
    }
    if runtime.mode.get() == Mode::Hook {
        return context.world(|world| scripting::spend(world, steps as u64));
    }
    runtime.budget.set(runtime.budget.get().saturating_sub(i64::try_from(steps).unwrap_or(i64::MAX)));
    match (runtime.budget.get() < 0, runtime.mode.get()) {
        (false, _) => Ok(()),
        (true, Mode::Test) => Err(Error::limit(
            format!(
                "the test ran for more than {} steps: is there an endless loop?",
                runtime.limits.borrow().test_steps
            ),
            "test_steps",
        )),
        (true, Mode::Imagining) => {
            Err(Error::limit("imagining ran for too many steps: is there an endless loop?", "tick_steps"))
        }
        (true, _) => Err(Error::limit(
            format!(
                "loading ran for more than {} steps: is there an endless loop?",
                runtime.limits.borrow().test_steps
            ),
            "test_steps",
        )),
    }
}

/// Runs the function that `start` pushes, with its arguments, then stores the tables that it opened. Its result is left on the stack.
pub(crate) fn run_frame<T>(
    lua: Lua<'_>,
    mode: Mode,
    start: impl FnOnce() -> Result<i32>,
    finish: impl FnOnce() -> Result<T>,
) -> Result<T> {
    struct Running<'a> {
        lua: Lua<'a>,
        tables: table_cache::Frame,
        outer_mode: Mode,
        outer_walks: usize,
        outer_turns: u32,
    }
    impl Drop for Running<'_> {
        fn drop(&mut self) {
            self.tables.end(self.lua, true);
            self.lua.runtime().walks.end_frame(self.lua, self.outer_walks);
            self.lua.runtime().mode.set(self.outer_mode);
            self.lua.runtime().turns.set(self.outer_turns);
        }
    }
    let runtime = lua.runtime();
    let running = Running {
        lua,
        tables: table_cache::Frame::begin(runtime),
        outer_mode: runtime.mode.replace(mode),
        outer_walks: runtime.walks.begin_frame(),
        outer_turns: runtime.turns.take(),
    };
    let result = start().and_then(|args| lua.try_call(args, 1)).and_then(|()| finish());
    end_frame(lua, running.tables, true, result)
}

#[inline]
fn end_frame<T>(lua: Lua<'_>, tables: table_cache::Frame, is_closure: bool, result: Result<T>) -> Result<T> {
    let fatal = lua.runtime().take_fatal();
    // What it had done before a fault stands.
    let stored = tables.store(lua, is_closure);
    fatal.map_or(result, Err).and_then(|value| stored.map(|()| value))
}

/// As `run_frame`, but with one protected call where that would make two. The outer error is the VM's own.
#[inline]
fn run_hook(vm: Locked<'_>, function: Function, args: &[Value]) -> Result<Result<Value>> {
    let runtime = vm.runtime();
    let mode = runtime.mode.replace(Mode::Hook);
    let tables = table_cache::Frame::begin(runtime);
    let outer_walks = runtime.walks.begin_frame();
    let outer_turns = runtime.turns.take();
    let end = |lua: Lua<'_>, result| {
        let result = end_frame(lua, tables, false, result);
        runtime.walks.end_frame(lua, outer_walks);
        tables.end(lua, false);
        result
    };
    let call = |lua: Lua<'_>| {
        push_function(lua, function)?;
        args.iter().try_for_each(|arg| push(lua, arg))?;
        lua.call(args.len() as i32, 1);
        read(lua, -1)
    };
    let result = vm.protect(|lua| end(lua, call(lua))).or_else(|error| vm.protect(|lua| end(lua, Err(error))));
    if result.is_err() {
        tables.abandon(runtime);
        runtime.walks.abandon_frame(outer_walks);
    }
    runtime.mode.set(mode);
    runtime.turns.set(outer_turns);
    result
}

pub(crate) struct LuauScripts(pub(crate) Vm);

impl Scripts for LuauScripts {
    fn call(&self, world: &mut World, function: Function, args: &[Value]) -> Result<Value> {
        let mut is_fatal = true;
        let takes_shortcuts = world.takes_shortcuts();
        let result = self.0.lock(Some(world), |vm| {
            if takes_shortcuts {
                vm.open_pool();
            }
            let result = run_hook(vm, function, args)?;
            is_fatal = vm.memory().has_failed();
            result
        });
        // The VM itself failed, which another machine might not share.
        if let (true, Err(error)) = (is_fatal, &result) {
            world.stop(error.clone());
        }
        result
    }

    fn lend_data(&self, world: &mut World, work: &mut dyn FnMut(&mut World)) {
        let mut is_done = false;
        let lent = self.0.enter(Some(world), |lua| {
            table_cache::lend(lua, true, |world| {
                is_done = true;
                if !lua.holding_panics(|| work(world)) {
                    world.stop(Error::new("a hook written in Rust panicked"));
                }
                Ok(())
            })
        });
        // What could not be stored is the fault of the script that holds it, and is reported when that returns.
        if lent.is_err() && !is_done {
            work(world);
        }
    }

    fn find(&self, name: &str) -> Option<Function> {
        self.0.enter(None, |lua| Ok(lua.runtime().graph.borrow().find(name))).ok().flatten()
    }
}
