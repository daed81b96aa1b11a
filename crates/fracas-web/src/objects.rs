//! What JavaScript holds by number.

use crate::recording::Hosted;
use crate::wire::{Arguments, Writer};
use fracas_core::{Content, Error, Predictions, Result, Snapshot, World};
use fracas_script::Pack;
use fracas_sim::{Fight, Playback, Recorder, Replay};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

#[allow(clippy::large_enum_variant, reason = "each is kept behind a pointer already")]
pub(crate) enum Object {
    Pack(Pack),
    World(Box<Hosted>),
    /// With its recording, until that is taken.
    Fight(Fight, Option<Recorder>),
    Playback(OwnedPlayback),
    Snapshot(Snapshot),
    Predictions(Predictions),
}

pub(crate) struct OwnedPlayback {
    /// It borrows `replay`, and so must be dropped first.
    pub(crate) playback: Playback<'static>,
    pub(crate) replay: Rc<Replay>,
}

impl OwnedPlayback {
    pub(crate) fn new(replay: Replay, content: &Content) -> Result<OwnedPlayback> {
        let replay = Rc::new(replay);
        // SAFETY: the replay neither moves nor changes, and outlives the playback, which is never taken out.
        let playback = Playback::new(unsafe { &*Rc::as_ptr(&replay) }, content)?;
        Ok(OwnedPlayback { playback, replay })
    }
}

impl Object {
    pub(crate) fn world(&mut self) -> Option<&mut World> {
        match self {
            Object::World(hosted) => Some(&mut hosted.world),
            Object::Fight(fight, _) => Some(fight.world_mut()),
            Object::Playback(own) => Some(own.playback.world_mut()),
            _ => None,
        }
    }
}

pub(crate) type Shared = Rc<RefCell<Object>>;

thread_local! {
    static OBJECTS: RefCell<BTreeMap<u64, Shared>> = RefCell::default();
    static MADE: Cell<u64> = const { Cell::new(0) };
}

/// Answers with its number, which is never used again.
pub(crate) fn keep(mut object: Object, reply: &mut Writer) {
    if let Some(world) = object.world() {
        crate::error::hand_over_faults(world);
    }
    MADE.set(MADE.get() + 1);
    OBJECTS.with_borrow_mut(|objects| objects.insert(MADE.get(), Rc::new(RefCell::new(object))));
    reply.put(MADE.get() as f64);
}

pub(crate) fn free(number: u64) {
    OBJECTS.with_borrow_mut(|objects| objects.remove(&number));
}

pub(crate) fn find(arguments: &mut Arguments<'_>) -> Result<Shared> {
    let number = arguments.whole()?;
    OBJECTS.with_borrow(|objects| objects.get(&number).cloned()).ok_or_else(|| Error::new("it has been freed"))
}

pub(crate) fn wrong_kind(wanted: &str) -> Error {
    Error::new(format!("this takes a {wanted}"))
}

pub(crate) fn find_pack(arguments: &mut Arguments<'_>) -> Result<Pack> {
    match &*find(arguments)?.try_borrow().map_err(|_| wrong_kind("Pack"))? {
        Object::Pack(pack) => Ok(pack.clone()),
        _ => Err(wrong_kind("Pack")),
    }
}
