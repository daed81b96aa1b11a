//! What the world tells its host.

use super::explanation::{Explanation, short};
use super::id::Id;
use super::typed_id::UnitId;
use super::value::{Name, Table};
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
    /// The resource `name` of a watched `target` went from `excess` to `amount`.
    Resource = "resource",
    /// The stat `name` of a watched `target` went from `excess` to `amount`.
    Stat = "stat",
    /// The stacks of the buff `subject` on a watched `target` went from `excess` to `amount`.
    Stacks = "stacks",
    /// The skill `subject` of a watched `target` has `excess` charges ready, and its next comes in `amount` seconds.
    Cooldown = "cooldown",
}

impl EventKind {
    /// Whether it tells of a change in a unit that is watched. Such an event is no part of the fight, and of no replay.
    pub fn is_change(self) -> bool {
        matches!(self, EventKind::Resource | EventKind::Stat | EventKind::Stacks | EventKind::Cooldown)
    }
}

/// What kind of blow a hit was. Hits that are alike share one.
#[derive(Debug, PartialEq)]
pub(crate) struct Strike {
    /// Each channel that it had damage in, with its share of the whole.
    pub(crate) channels: Vec<(Name, f64)>,
    pub(crate) tags: Vec<Name>,
    pub(crate) part: Option<Name>,
    pub(crate) absorbed: Vec<Absorption>,
}

/// What one shield took off a hit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Absorption {
    /// The id of its buff.
    pub shield: Name,
    /// The skill whose cast that goes back to.
    pub skill: Option<Name>,
    /// Who gave it.
    pub caster: Option<UnitId>,
    /// How much damage.
    pub amount: f64,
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
    /// The z of its position, in a game with three dimensions.
    pub height: f32,
    /// For a hit, where it struck. For any other event, its position and its height.
    pub place: [f32; 3],
    /// `None` for a hit that is all `"physical"`, and has no tags, no part and nothing absorbed.
    pub(crate) strike: Option<Arc<Strike>>,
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
            height: 0.0,
            place: position.extend(0.0).into(),
            strike: None,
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

    /// For a hit: each channel that it had damage in, with how much of `amount` that makes up.
    pub fn channels(&self) -> impl Iterator<Item = (&str, f64)> {
        let is_plain = self.kind == EventKind::Hit && self.strike.is_none();
        let shares = self.strike.iter().flat_map(|strike| &strike.channels);
        shares
            .map(|(channel, share)| (&**channel, share * self.amount))
            .chain(is_plain.then_some(("physical", self.amount)))
    }

    /// For a hit: its tags.
    pub fn tags(&self) -> &[Name] {
        self.strike.as_ref().map_or(&[], |strike| &strike.tags)
    }

    /// For a hit: the part of the body that it struck, if it says.
    pub fn part(&self) -> Option<&str> {
        self.strike.as_ref()?.part.as_deref()
    }

    /// For a hit: what buffs took off it with `absorb`, or in any way in `on_absorb`.
    pub fn absorbed(&self) -> &[Absorption] {
        self.strike.as_ref().map_or(&[], |strike| &strike.absorbed)
    }

    /// Its line of a combat log, with each unit called what `name_of` gives.
    pub fn describe(&self, name_of: impl Fn(UnitId) -> String) -> String {
        fmt::from_fn(|f| self.write_line(f, &name_of)).to_string()
    }

    /// The event as content sees it.
    pub fn to_table(&self) -> Table {
        let is_hit = self.kind == EventKind::Hit;
        table! {
            tick: self.tick as f64, sequence: self.sequence as f64, kind: self.kind.name(), subject: self.subject, name: self.name.clone(), source: self.source,
            target: self.target, skill: self.skill.clone(), position: [self.position[0], self.position[1], self.height],
            place: is_hit.then_some(self.place), part: self.part(),
            channels: is_hit.then(|| self.channels().collect::<Table>()), tags: is_hit.then(|| self.tags().to_vec()), amount: self.amount,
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
        self.write_line(f, &|unit| unit.to_string())
    }
}

impl Event {
    fn write_line(&self, f: &mut fmt::Formatter<'_>, name_of: &dyn Fn(UnitId) -> String) -> fmt::Result {
        write!(f, "{:<10}", self.kind.name())?;
        if !self.name.is_empty() {
            write!(f, " {}", self.name)?;
        }
        self.source.iter().try_for_each(|source| write!(f, " by {}", name_of(*source)))?;
        self.target.iter().try_for_each(|target| write!(f, " on {}", name_of(*target)))?;
        match (&self.explanation, self.kind) {
            (Some(explanation), _) => write!(f, ": {explanation}{}", explanation.chain()),
            (None, EventKind::Hit | EventKind::Heal) => {
                write!(f, ": {}", format!("{} {}", short(self.amount), self.reason).trim_end())
            }
            (None, EventKind::Cooldown) => write!(f, ": {} ready, {} s to go", self.excess, short(self.amount)),
            (None, kind) if kind.is_change() => write!(f, ": {} to {}", short(self.excess), short(self.amount)),
            (None, EventKind::BuffAdd) if self.amount > 1.0 => write!(f, ": {} stacks", self.amount),
            (None, EventKind::Cue) if !self.data.is_empty() => write!(f, ": {}", self.data),
            _ if !self.reason.is_empty() => write!(f, ": {}", self.reason),
            _ => Ok(()),
        }
    }
}
