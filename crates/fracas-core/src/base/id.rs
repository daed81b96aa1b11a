//! Identities of the things in a world.

use super::error::{Error, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::NonZeroU64;

const KIND_BITS: u32 = 4;

const SLOT_BITS: u32 = 21;

const TEAM_BITS: u32 = 8;

pub(super) const MAX_SLOTS: usize = 1 << SLOT_BITS;

/// What an [`Id`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// The world itself.
    World = 1,
    /// A unit, living or a corpse.
    Unit,
    /// A buff on a unit.
    Buff,
    /// A skill that a unit has learned.
    Skill,
    /// A running timeline.
    Timeline,
    /// A bullet.
    Bullet,
    /// An area.
    Area,
    /// An item that a unit wears.
    Item,
    /// A hit being resolved.
    Hit,
    /// A heal being resolved.
    Heal,
    /// A buff on its way in.
    Request,
    /// A cast being decided.
    Cast,
    /// The timeline that a cast is about to start.
    Plan,
    /// One node of a plan.
    Node,
    /// A table that hooks edit in turn, such as a trigger's event. Its content is its `data`.
    Record,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Kind] = &[
        Kind::World,
        Kind::Unit,
        Kind::Buff,
        Kind::Skill,
        Kind::Timeline,
        Kind::Bullet,
        Kind::Area,
        Kind::Item,
        Kind::Hit,
        Kind::Heal,
        Kind::Request,
        Kind::Cast,
        Kind::Plan,
        Kind::Node,
        Kind::Record,
    ];

    /// The word that content uses for this kind.
    pub fn name(self) -> &'static str {
        [
            "world", "unit", "buff", "skill", "timeline", "bullet", "area", "item", "hit", "heal", "request", "cast",
            "plan", "node", "record",
        ][self as usize - 1]
    }

    /// Queries make these too, so their numbers are no part of the state.
    pub(crate) fn is_fleeting(self) -> bool {
        self as u8 >= Kind::Request as u8
    }
}

/// Names one thing in a world. Ids are never reused within a history, are the same after a restore, and those of one
/// kind sort in order of creation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Id(NonZeroU64);

impl Id {
    /// The world itself: the holder of `world.data`.
    pub const WORLD: Id = Id(NonZeroU64::MIN);
    pub(crate) const LAST: Id = Id(NonZeroU64::MAX);

    pub(crate) fn new(kind: Kind, serial: u64, slot: usize) -> Id {
        let bits = (serial << SLOT_BITS | slot as u64) << KIND_BITS | kind as u64;
        Id(NonZeroU64::new(bits).unwrap_or(NonZeroU64::MIN))
    }

    /// A unit's id carries the team it began on, so a removed unit's team is known without keeping a record of it.
    pub(crate) fn unit(number: u64, team: i32, slot: usize) -> Id {
        Id::new(Kind::Unit, number << TEAM_BITS | u64::from(team as u8), slot)
    }

    /// One of the same kind, number and first team that names nothing in any world, since no world fills its last slot.
    pub(crate) fn stranded(self) -> Id {
        if self == Id::WORLD { self } else { Id::new(self.kind(), self.serial(), MAX_SLOTS - 1) }
    }

    pub(crate) fn first_team(self) -> i32 {
        i32::from(self.serial() as u8)
    }

    pub(crate) fn serial(self) -> u64 {
        self.0.get() >> (KIND_BITS + SLOT_BITS)
    }

    pub(crate) fn slot(self) -> usize {
        (self.0.get() >> KIND_BITS) as usize & (MAX_SLOTS - 1)
    }

    /// What this id names.
    #[inline]
    pub fn kind(self) -> Kind {
        // No id has 0 there. With a kind for that too, there is no bound to check.
        const BY_BITS: [Kind; 16] = {
            let mut kinds = [Kind::World; 16];
            kinds.split_at_mut(1).1.copy_from_slice(Kind::ALL);
            kinds
        };
        BY_BITS[self.0.get() as usize & 15]
    }

    /// Its place among those of its kind, from 1: the 3 of `unit#3`.
    pub fn number(self) -> u64 {
        if self.kind() == Kind::Unit { self.serial() >> TEAM_BITS } else { self.serial() }
    }
}

impl From<Id> for u64 {
    fn from(id: Id) -> u64 {
        id.0.get()
    }
}

impl TryFrom<u64> for Id {
    type Error = Error;

    #[inline]
    fn try_from(bits: u64) -> Result<Id> {
        NonZeroU64::new(bits)
            .filter(|_| bits & 15 != 0)
            .map(Id)
            .ok_or_else(|| Error::new(format!("{bits} is not an id")))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            kind if kind == Kind::World || kind.is_fleeting() => f.write_str(kind.name()),
            kind => write!(f, "{}#{}", kind.name(), self.number()),
        }
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
