//! Content tests: a fresh world each, and the methods that only they have.

pub(crate) mod expect;
mod log;

use crate::bridge::convert::{push, read};

use crate::bridge::handle::measured;

use crate::bridge::table_cache::request;

use crate::bridge::runtime::{Mode, run_frame, spend};

use crate::vm::{Lua, Native, Stored, Type, Vm};

use fracas_core::{
    Bot, Content, Error, Event, EventKind, Fault, Id, Location, Result, Snapshot, Table, Value, World, table,
};
use fracas_look::windowless_view;

use log::Log;

/// What a tick costs a test's budget, so that an endless `world:run` ends.
const STEPS_PER_TICK: usize = 100;

const MOST_SNAPSHOTS: usize = 4096;

/// A test that a pack declares.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Test {
    /// The rule that it states.
    pub name: String,
    /// Where it is declared.
    pub location: Location,
    pub(crate) seed: u64,
    pub(crate) index: usize,
}

/// Why a test failed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TestFailure {
    /// What its body threw, if it did.
    pub error: Option<Error>,
    /// The faults in its world.
    pub faults: Vec<Fault>,
    /// The last events before it ended, with every hit explained.
    pub log: Vec<Event>,
}

impl std::fmt::Display for TestFailure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.error.iter().try_for_each(|error| writeln!(f, "error: {error}"))?;
        let mut seen = std::collections::BTreeSet::new();
        let shown: Vec<&Fault> = self.faults.iter().filter(|fault| seen.insert(&fault.message)).take(5).collect();
        shown.iter().try_for_each(|fault| writeln!(f, "fault: {fault}"))?;
        if self.faults.len() > shown.len() {
            writeln!(f, "and {} more faults", self.faults.len() - shown.len())?;
        }
        if !self.log.is_empty() {
            writeln!(f, "the last events:")?;
        }
        self.log.iter().try_for_each(|event| writeln!(f, "  tick {:<5} {event}", event.tick))
    }
}

impl std::error::Error for TestFailure {}

#[derive(Default)]
pub(crate) struct Testing {
    snapshots: Vec<(Snapshot, Vec<Bot>)>,
    bots: Vec<Bot>,
    log: Log,
    /// Whether it has read `world:faults()`, and so answers for them.
    has_read_faults: bool,
    checks_sync: bool,
    /// Faults that `expect.fails` was waiting for.
    pub(crate) faults_expected: u64,
}

/// A method that `world` has only in the body of a test.
pub(crate) struct TestMethod {
    pub(crate) name: &'static str,
    /// Its arguments and result, in the notation of the reference.
    pub(crate) signature: &'static str,
    pub(crate) doc: &'static str,
    pub(crate) run: Native,
}

impl TestMethod {
    pub(crate) fn is_allowed_in(&self, mode: Mode) -> bool {
        mode == Mode::Test || (mode == Mode::Imagining && matches!(self.name, "run" | "step"))
    }
}

pub(crate) const METHODS: &[TestMethod] = &[
    TestMethod {
        name: "run",
        signature: "(seconds: number)",
        doc: "Steps for this long, to the nearest tick.",
        run: |lua| advance(lua, ticks_in(lua)?, false),
    },
    TestMethod {
        name: "step",
        signature: "(ticks: integer?)",
        doc: "Steps this many ticks, by default one.",
        run: step,
    },
    TestMethod {
        name: "play",
        signature: "(seconds: number)",
        doc: "As `run`, with the scenario's bot playing, and stops at an outcome.",
        run: |lua| advance(lua, ticks_in(lua)?, true),
    },
    TestMethod { name: "snapshot", signature: "() -> any", doc: "A copy of the whole state.", run: snapshot },
    TestMethod {
        name: "restore",
        signature: "(snapshot: any)",
        doc: "Goes back to a snapshot. Handles from before it still work.",
        run: restore,
    },
    TestMethod {
        name: "hash",
        signature: "() -> string",
        doc: "The hash of the whole state.",
        run: |lua| give(lua, format!("{:016x}", request(lua, |world| world.hash())?)),
    },
    TestMethod {
        name: "faults",
        signature: "() -> { { message: string } }",
        doc: "The faults so far. A test that reads this does not fail because of them.",
        run: faults,
    },
    TestMethod {
        name: "screens",
        signature: "(player: integer, view: table?) -> { Screen }",
        doc: "What each HUD would draw, checked as a host checks it. It also checks each instance's look that has a `draw`.",
        run: screens,
    },
    TestMethod {
        name: "events",
        signature: "(kind: string?) -> { table }",
        doc: "The events so far, or those of one kind. A hit's has `explanation` and `causes`.",
        run: events,
    },
];

fn give(lua: Lua<'_>, value: impl Into<Value>) -> Result<i32> {
    push(lua, &value.into()).map(|()| 1)
}

fn ticks_in(lua: Lua<'_>) -> Result<f64> {
    let seconds = lua.number_argument(2);
    lua.world(|world| Ok((seconds * f64::from(world.content().tick_rate())).round()))
}

fn step(lua: Lua<'_>) -> Result<i32> {
    advance(lua, if lua.type_of(2) == Type::Nil { 1.0 } else { lua.number_argument(2) }, false)
}

fn advance(lua: Lua<'_>, ticks: f64, with_bots: bool) -> Result<i32> {
    if !(ticks >= 0.0 && ticks.fract() == 0.0) {
        return Err(Error::new(format!("cannot step {ticks} ticks: it must be a whole number, 0 or more")));
    }
    spend(lua, (ticks as usize).saturating_mul(STEPS_PER_TICK))?;
    let is_imagined = lua.runtime().mode.get() == Mode::Imagining;
    let mut bots = std::mem::take(&mut lua.runtime().testing.borrow_mut().bots);
    let stepped = request(lua, |world| {
        bots.extend((bots.len() as u32 + 1..=world.players()).filter(|_| with_bots).map(Bot::new));
        for _ in 0..ticks as u64 {
            if with_bots && world.outcome().is_some() {
                break;
            }
            bots.iter_mut()
                .filter(|_| with_bots)
                .try_for_each(|bot| bot.think(world).iter().try_for_each(|input| world.give(input)))?;
            lua.memory().forgive_waste();
            let is_checked = !is_imagined && lua.runtime().testing.borrow().checks_sync;
            let (stepped, work) = measured(world, if is_checked { step_twice } else { World::step });
            stepped?;
            // A test may play a long fight, and pays for its ticks' work only once that has run away.
            if is_imagined || world.runaway().is_some_and(|fault| fault.tick == world.tick()) {
                spend(lua, work)?;
            }
            if !is_imagined {
                keep_events(lua, world);
            }
        }
        if with_bots {
            fracas_look::screens(world, 1, &windowless_view());
        }
        Ok(0)
    });
    lua.runtime().testing.borrow_mut().bots = bots;
    stepped
}

/// Runs the tick in a copy made from saved bytes too, and compares.
fn step_twice(world: &mut World) -> Result<()> {
    let mut copy = World::new(world.content(), 0);
    copy.load_state(&world.save_state()?)?;
    world.step().and(copy.step())?;
    if world.hash()? == copy.hash()? {
        Ok(())
    } else {
        Err(Error::new(format!("mismatch in tick {}: it went differently after a save and a load", world.tick())))
    }
}

/// Under a sync test, each request of the body starts from a state that has just been saved and loaded.
pub(crate) fn pass_through_bytes(lua: Lua<'_>) -> Result<()> {
    if !lua.runtime().testing.borrow().checks_sync {
        return Ok(());
    }
    // Inside `together` requests are waiting, and there is nothing to save.
    collect_events(lua)?;
    lua.world(|world| world.save_state().map_or(Ok(()), |bytes| world.load_state(&bytes)))
}

fn snapshot(lua: Lua<'_>) -> Result<i32> {
    let snapshot = request(lua, |world| world.snapshot())?;
    let mut testing = lua.runtime().testing.borrow_mut();
    if testing.snapshots.len() == MOST_SNAPSHOTS {
        return Err(Error::new(format!("a test may take at most {MOST_SNAPSHOTS} snapshots")));
    }
    let bots = testing.bots.clone();
    testing.snapshots.push((snapshot, bots));
    give(lua, table! { snapshot: testing.snapshots.len() - 1 })
}

fn restore(lua: Lua<'_>) -> Result<i32> {
    let index = read(lua, 2)?.as_table().and_then(|token| token.get("snapshot").as_number());
    let taken = index.and_then(|index| lua.runtime().testing.borrow().snapshots.get(index as usize).cloned());
    let (snapshot, bots) = taken.ok_or_else(|| Error::new("`world:restore` takes what `world:snapshot` gave"))?;
    lua.runtime().testing.borrow_mut().bots = bots;
    collect_events(lua)?;
    request(lua, |world| world.restore(&snapshot)).map(|()| 0)
}

fn faults(lua: Lua<'_>) -> Result<i32> {
    lua.runtime().testing.borrow_mut().has_read_faults = true;
    give(
        lua,
        lua.world(|world| {
            Ok(world
                .faults()
                .iter()
                .map(|fault| table! { message: fault.message.as_str(), help: fault.help.as_deref() })
                .collect::<Vec<_>>())
        })?,
    )
}

fn screens(lua: Lua<'_>) -> Result<i32> {
    let player = lua.number_argument(2) as u32;
    let given = read(lua, 3)?;
    let view: Table = windowless_view()
        .entries()
        .chain(given.as_table().into_iter().flat_map(Table::entries))
        .map(|(key, value)| (key, value.clone()))
        .collect();
    let screens = request(lua, |world| {
        let things: Vec<Id> =
            world.drawables().flat_map(|thing| world.buffs(thing.id).map(Id::from).chain([thing.id])).collect();
        for id in things {
            fracas_look::drawn_shapes(
                world,
                &format!("{}.{}", id.kind().name(), world.model_id(id).unwrap_or_default()),
                id,
            );
        }
        Ok(fracas_look::screens(world, player, &view))
    })?;
    give(lua, screens)
}

fn events(lua: Lua<'_>) -> Result<i32> {
    let kind = (lua.type_of(2) != Type::Nil).then(|| lua.display(2));
    if let Some(kind) = kind.as_ref().filter(|name| EventKind::ALL.iter().all(|kind| kind.name() != *name)) {
        return Err(Error::unknown("kind of event", kind, EventKind::ALL.iter().map(|kind| kind.name())));
    }
    collect_events(lua)?;
    let events = lua.runtime().testing.borrow().log.tables(kind.as_deref())?;
    spend(lua, events.len() * 10)?;
    give(lua, events)
}

fn keep_events(lua: Lua<'_>, world: &mut World) {
    lua.runtime().testing.borrow_mut().log.extend(world.drain_events());
}

#[inline]
pub(crate) fn collect_events(lua: Lua<'_>) -> Result<()> {
    if lua.runtime().mode.get() != Mode::Test {
        return Ok(());
    }
    lua.world(|world| {
        keep_events(lua, world);
        Ok(())
    })
}

pub(crate) fn run(
    vm: &Vm,
    content: &Content,
    body: Option<Stored>,
    seed: u64,
    checks_sync: bool,
) -> Result<(), TestFailure> {
    let mut world = World::new(content, seed);
    let mut testing = Testing::default();
    world.set_explaining(true);
    // The same test without the check shows what they give.
    world.set_shortcuts(!checks_sync);
    let result = vm.enter(Some(&mut world), |lua| {
        let runtime = lua.runtime();
        runtime.budget.set(content.limits().test_steps.into());
        runtime.testing.replace(Testing { checks_sync, ..Testing::default() });
        let start = || {
            body.map(|body| lua.push_stored(body))
                .map(|()| 0)
                .ok_or_else(|| Error::new("the test is from another pack"))
        };
        let result = run_frame(lua, Mode::Test, start, || Ok(()));
        testing = runtime.testing.take();
        result
    });
    let error = world.stopped().cloned().or(result.err());
    if error.is_none() && (testing.has_read_faults || world.fault_count() <= testing.faults_expected) {
        return Ok(());
    }
    testing.log.extend(world.drain_events());
    Err(TestFailure { error, faults: world.take_faults(), log: testing.log.into_last() })
}
