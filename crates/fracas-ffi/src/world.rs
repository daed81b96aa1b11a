//! A world's handle, and its ticks.

use crate::answer::is_answering;
use crate::boundary::{Failure, FracasStatus, Out, Outcome, bad, c_text, free, given, guard, optional_text};
use crate::pack::FracasPack;
use crate::value::Lent;
use fracas_core::{Event, Id, Kind, UnitId, Value, World};
use fracas_core::{Prediction, Predictions};
use fracas_script::Pack;
use fracas_sim::Recording;
use std::collections::{HashMap, VecDeque};
use std::ffi::{CString, c_char};
use std::fs::File;
use std::sync::{Mutex, TryLockError};

/// One fight.
pub struct FracasWorld(Mutex<Hosted>);

/// A world, with what it has given its host.
pub(crate) struct Hosted {
    pub(crate) world: World,
    pub(crate) names: Names,
    /// Taken from the world, and still to be read.
    pub(crate) waiting: VecDeque<Event>,
    pub(crate) last_read: Vec<Event>,
    pub(crate) lent: Lent,
    /// The one that it runs on, whose files a recording holds.
    pub(crate) pack: Pack,
    pub(crate) recording: Option<Recording<File>>,
    /// Why a recording has failed, to be read with the faults.
    pub(crate) troubles: Vec<String>,
    pub(crate) predictions: Predictions,
    /// Taken from those, and still to be read.
    pub(crate) news: VecDeque<Prediction>,
}

/// Each name has one address for the life of its world, so a host can look it up without reading it.
#[derive(Default)]
pub(crate) struct Names(HashMap<Box<str>, CString>);

impl Names {
    pub(crate) fn get(&mut self, name: &str) -> *const c_char {
        match self.0.get(name) {
            Some(known) => known.as_ptr(),
            None => self.0.entry(name.into()).or_insert_with(|| c_text(name)).as_ptr(),
        }
    }
}

pub(crate) fn bits(id: Option<UnitId>) -> u64 {
    id.map_or(0, u64::from)
}

impl Hosted {
    pub(crate) fn live(&self, id: u64) -> Outcome<Id> {
        known(id).and_then(|id| if self.world.exists(id) { Ok(id) } else { Err(stale(id)) })
    }

    pub(crate) fn unit(&self, id: u64) -> Outcome<Id> {
        self.live(id).and_then(as_unit)
    }

    pub(crate) fn optional_unit(&self, id: u64) -> Outcome<Option<Id>> {
        (id != 0).then(|| self.unit(id)).transpose()
    }

    /// What has been removed still answers some questions, such as `exists`.
    pub(crate) fn get(&mut self, id: u64, field: &str) -> Outcome<Value> {
        let id = known(id)?;
        self.world.get(id, field).map_err(|error| if self.world.exists(id) { error.into() } else { stale(id) })
    }
}

pub(crate) fn known(id: u64) -> Outcome<Id> {
    Id::try_from(id).map_err(|error| Failure(FracasStatus::StaleId, error.message()))
}

fn stale(id: Id) -> Failure {
    Failure(FracasStatus::StaleId, format!("{id} is not in this world"))
}

fn as_unit(id: Id) -> Outcome<Id> {
    if id.kind() == Kind::Unit { Ok(id) } else { Err(bad(format!("{id} is not a unit"))) }
}

/// A source or a caster, who keeps the credit after being removed.
pub(crate) fn credited(id: u64) -> Outcome<Option<Id>> {
    (id != 0).then(|| known(id).and_then(as_unit)).transpose()
}

pub(crate) unsafe fn with_world(world: *mut FracasWorld, work: impl FnOnce(&mut Hosted) -> Outcome) -> FracasStatus {
    // It does not wait its turn, since what a call gives lasts only until the next, on whichever thread.
    guard(|| match given(unsafe { world.as_ref() }, "world")?.0.try_lock() {
        Ok(mut hosted) => work(&mut hosted),
        Err(TryLockError::WouldBlock) if is_answering(world) => {
            Err(Failure(FracasStatus::Refused, "in an answer, fields can be read, but no method can be called".into()))
        }
        Err(TryLockError::WouldBlock) => Err(Failure(
            FracasStatus::Refused,
            "another thread is using this world: call it from one thread at a time".into(),
        )),
        Err(TryLockError::Poisoned(_)) => {
            Err(Failure(FracasStatus::Panic, "the engine has panicked in this world before".into()))
        }
    })
}

/// Makes an empty world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_world_new(
    pack: *const FracasPack,
    seed: u64,
    world: *mut *mut FracasWorld,
) -> FracasStatus {
    guard(|| {
        let (pack, out) = unsafe { (given(pack.as_ref(), "pack")?, Out::new(world, "world")?) };
        let world = World::new(pack.0.content(), seed);

        out.put(Box::into_raw(Box::new(FracasWorld(Mutex::new(Hosted {
            world,
            names: Names::default(),
            waiting: VecDeque::new(),
            last_read: Vec::new(),
            lent: Lent::default(),
            pack: pack.0.clone(),
            recording: None,
            troubles: Vec::new(),
            predictions: Predictions::new(),
            news: VecDeque::new(),
        })))));
        Ok(())
    })
}

/// Frees a world, and all the text that it has given. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_world_free(world: *mut FracasWorld) {
    unsafe { free(world) }
}

/// Starts a scenario. Null means the game's default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_start(world: *mut FracasWorld, scenario: *const c_char) -> FracasStatus {
    unsafe { with_world(world, |own| Ok(own.world.start(optional_text(scenario, "scenario")?)?)) }
}

/// Runs one tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_step(world: *mut FracasWorld) -> FracasStatus {
    unsafe { with_world(world, |own| Ok(own.world.step().map(|()| own.write_recording())?)) }
}

/// Ticks in a second of the world's game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_tick_rate(world: *mut FracasWorld, rate: *mut u32) -> FracasStatus {
    unsafe { with_world(world, |own| Out::new(rate, "rate").map(|out| out.put(own.world.content().tick_rate()))) }
}

/// Turns on the `explanation` of each hit's and heal's event. It changes nothing in the fight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_set_explaining(world: *mut FracasWorld, on: bool) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            own.world.set_explaining(on);
            Ok(())
        })
    }
}

/// Goes on under another pack, as a hot reload does. Its answerers stay. If that fails, the world stays as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_reload(world: *mut FracasWorld, pack: *const FracasPack) -> FracasStatus {
    unsafe {
        with_world(world, |own| {
            let pack = &given(pack.as_ref(), "pack")?.0;
            own.world.reload(pack.content())?;
            own.pack = pack.clone();
            Ok(())
        })
    }
}
