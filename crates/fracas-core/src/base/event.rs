//! What the world tells its host.

use super::explanation::{Explanation, short};
use super::id::Id;
use super::typed_id::UnitId;
use super::value::{Name, Table, vector};
use crate::table;
use glam::Vec2;
use std::fmt;
use std::sync::Arc;

macro_rules! kinds {
    ($($(#[$doc:meta])* $variant:ident = $word:literal,)*) => {
        /// What happened. Each says what the event's fields hold.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum EventKind {
            $($(#[$doc])* $variant,)*
        }

        impl EventKind {
            /// Every kind.
            pub const ALL: &[EventKind] = &[$(EventKind::$variant),*];

            /// The word used in logs and in Luau.
            pub fn name(self) -> &'static str {
                [$($word),*][self as usize]
            }
        }
    };
}

kinds! {
    /// `target` came into the world.
    Spawn = "spawn",
    /// `target` died; `source` has the credit.
    Death = "death",
    /// `target` was revived with `amount` health.
    Revive = "revive",
    /// `target` left the world.
    Despawn = "despawn",
    /// `source` cast the skill `name`.
    Cast = "cast",
    /// The timeline `subject` was cut short for `reason`.
    Interrupt = "interrupt",
    /// `target` lost `amount` health to `name`. `reason` is `"missed"`, `"critical"`, `"cancelled"` or empty.
    Hit = "hit",
    /// `target` gained `amount` health from `name`.
    Heal = "heal",
    /// The buff `subject` was added to `target`, or added again, and has `amount` stacks.
    BuffAdd = "buff_add",
    /// The buff `subject` left `target` for `reason`.
    BuffEnd = "buff_end",
    /// The bullet `subject` was fired.
    Fire = "fire",
    /// The bullet `subject` ended for `reason`.
    BulletEnd = "bullet_end",
    /// The area `subject` was placed.
    Place = "place",
    /// The area `subject` ended for `reason`.
    AreaEnd = "area_end",
    /// Content asks the presentation to show or play `name`, with `data`.
    Cue = "cue",
    /// The match ended with the outcome `name`.
    Finish = "finish",
}

/// Whom an event counts for, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Credit {
    team: [u8; 4],
    flags: u8,
}

impl Credit {
    const HAS_TEAM: u8 = 1;
    const FRIENDLY: u8 = 2;
    const COULD_CRIT: u8 = 4;

    #[inline]
    pub(crate) fn to(team: Option<i32>) -> Credit {
        Credit { team: team.unwrap_or(0).to_ne_bytes(), flags: 0 }.with(Credit::HAS_TEAM, team.is_some())
    }

    pub(crate) fn friendly(self, is_friendly: bool) -> Credit {
        self.with(Credit::FRIENDLY, is_friendly)
    }

    pub(crate) fn could_crit(self, could_crit: bool) -> Credit {
        self.with(Credit::COULD_CRIT, could_crit)
    }

    fn with(self, flag: u8, is_set: bool) -> Credit {
        Credit { flags: self.flags | if is_set { flag } else { 0 }, ..self }
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
// With 128 bytes before `kind`, where `Option` keeps its mark, an event is moved without a call to `memcpy`.
#[repr(C)]
pub struct Event {
    /// The tick in which it happened, or after which.
    pub tick: u64,
    /// Its place among all the world's events. A restore rewinds it, so a host can drop what was rolled back.
    pub sequence: u64,
    /// The instance that it is about.
    pub subject: Id,
    /// The subject's model. For a hit or a heal, that of its origin, or empty.
    pub name: Name,
    /// Who did it.
    pub source: Option<UnitId>,
    /// To whom.
    pub target: Option<UnitId>,
    /// The skill whose cast it goes back to.
    pub skill: Option<Name>,
    /// Where.
    pub position: [f32; 2],
    /// How much.
    pub amount: f64,
    /// Damage beyond the target's health, or healing beyond its maximum.
    pub excess: f64,
    /// Why, or how.
    pub reason: &'static str,
    /// A cue's own values. For a death, `origin` is the model of the buff, bullet, area or timeline that caused it.
    pub data: Table,
    /// How a hit or a heal came to its amount, while [`World::set_explaining`](crate::World::set_explaining) is on.
    pub explanation: Option<Arc<Explanation>>,
    /// What happened.
    pub kind: EventKind,
    pub(crate) credit: Credit,
}

impl Event {
    #[inline(always)]
    pub(crate) fn new(kind: EventKind, subject: Id, name: &Name, position: Vec2) -> Event {
        Event {
            tick: 0,
            sequence: 0,
            kind,
            subject,
            name: name.clone(),
            source: None,
            credit: Credit::default(),
            target: None,
            skill: None,
            position: position.into(),
            amount: 0.0,
            excess: 0.0,
            reason: "",
            data: Table::new(),
            explanation: None,
        }
    }

    /// For a cast, a hit, a heal or a death: the team that it counts for. That is the one that its bullet, area or buff had.
    pub fn team(&self) -> Option<i32> {
        (self.credit.flags & Credit::HAS_TEAM != 0).then(|| i32::from_ne_bytes(self.credit.team))
    }

    /// For a hit or a death: whether the target was the source itself, or on the [`team`](Self::team) that it counts for.
    pub fn is_friendly(&self) -> bool {
        self.credit.flags & Credit::FRIENDLY != 0
    }

    /// For a hit: whether it landed, and had any chance to crit.
    pub fn could_crit(&self) -> bool {
        self.credit.flags & Credit::COULD_CRIT != 0
    }

    /// The event as content sees it.
    pub fn to_table(&self) -> Table {
        table! {
            tick: self.tick as f64, sequence: self.sequence as f64, kind: self.kind.name(), subject: self.subject, name: self.name.clone(), source: self.source,
            target: self.target, skill: self.skill.clone(), position: vector(self.position.into()), amount: self.amount,
            team: self.team(), friendly: self.is_friendly(), could_crit: self.could_crit(),
            excess: self.excess, reason: self.reason, data: self.data.clone(),
            explanation: self.explanation.as_ref().map(ToString::to_string),
            causes: self.explanation.as_ref().map(|explanation| explanation.causes.iter().map(|cause| cause.label()).collect::<Vec<_>>()),
        }
    }
}

/// One line of a combat log, without the time.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<10}", self.kind.name())?;
        if !self.name.is_empty() {
            write!(f, " {}", self.name)?;
        }
        self.source.iter().try_for_each(|source| write!(f, " by {source}"))?;
        self.target.iter().try_for_each(|target| write!(f, " on {target}"))?;
        match (&self.explanation, self.kind) {
            (Some(explanation), _) => write!(f, ": {explanation}{}", explanation.chain()),
            (None, EventKind::Hit | EventKind::Heal) => {
                write!(f, ": {}", format!("{} {}", short(self.amount), self.reason).trim_end())
            }
            (None, EventKind::BuffAdd) if self.amount > 1.0 => write!(f, ": {} stacks", self.amount),
            (None, EventKind::Cue) if !self.data.is_empty() => write!(f, ": {}", self.data),
            _ if !self.reason.is_empty() => write!(f, ": {}", self.reason),
            _ => Ok(()),
        }
    }
}
