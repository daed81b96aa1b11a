//! What each kind of event says, in its own types.

use crate::base::SkillId;
use crate::base::{AreaId, BuffId, BulletId, Event, EventKind, Table, TimelineId, UnitId};
use crate::content::{AreaEnding, BuffEnding, BulletEnding, HitOutcome, Interruption};

/// What an [`Event`] of one kind says. Its tick, its model's name and its position are on the event itself.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Payload<'a> {
    /// A unit came into the world.
    #[non_exhaustive]
    Spawn {
        /// The new unit.
        unit: UnitId,
        /// Who summoned it.
        summoner: Option<UnitId>,
    },
    /// A unit died.
    #[non_exhaustive]
    Death {
        /// Who died.
        unit: UnitId,
        /// Who has the credit.
        killer: Option<UnitId>,
        /// The model of the buff, bullet, area or timeline that caused it.
        origin: Option<&'a str>,
    },
    /// A corpse came back.
    #[non_exhaustive]
    Revive {
        /// Who came back.
        unit: UnitId,
        /// With how much health.
        hp: f64,
    },
    /// A unit left the world.
    #[non_exhaustive]
    Despawn {
        /// Who left.
        unit: UnitId,
    },
    /// A cast began.
    #[non_exhaustive]
    Cast {
        /// Who cast it.
        caster: UnitId,
        /// The id of the skill.
        skill: &'a str,
        /// The timeline that it started.
        timeline: TimelineId,
        /// The unit that it is aimed at.
        target: Option<UnitId>,
    },
    /// A timeline was cut short.
    #[non_exhaustive]
    Interrupt {
        /// Which one.
        timeline: TimelineId,
        /// Whose it was.
        caster: Option<UnitId>,
        /// Why.
        reason: Interruption,
    },
    /// A hit was resolved.
    #[non_exhaustive]
    Hit {
        /// Who took it.
        target: UnitId,
        /// Who dealt it.
        source: Option<UnitId>,
        /// The health that was lost.
        dealt: f64,
        /// Damage beyond the target's health.
        overkill: f64,
        /// How it went.
        outcome: HitOutcome,
    },
    /// A heal landed.
    #[non_exhaustive]
    Heal {
        /// Who got it.
        target: UnitId,
        /// Who gave it.
        source: Option<UnitId>,
        /// The health that was gained.
        healed: f64,
        /// Healing beyond the target's maximum.
        overheal: f64,
    },
    /// A buff was added, or added again.
    #[non_exhaustive]
    BuffAdd {
        /// Which one.
        buff: BuffId,
        /// Who carries it.
        carrier: UnitId,
        /// Who first gave it.
        caster: Option<UnitId>,
        /// How many stacks it now has.
        stacks: u32,
    },
    /// A buff left its carrier.
    #[non_exhaustive]
    BuffEnd {
        /// Which one.
        buff: BuffId,
        /// Who carried it.
        carrier: UnitId,
        /// Why.
        reason: BuffEnding,
    },
    /// A bullet was fired.
    #[non_exhaustive]
    Fire {
        /// Which one.
        bullet: BulletId,
        /// Who fired it.
        caster: Option<UnitId>,
    },
    /// A bullet ended.
    #[non_exhaustive]
    BulletEnd {
        /// Which one.
        bullet: BulletId,
        /// Why.
        reason: BulletEnding,
    },
    /// An area was placed.
    #[non_exhaustive]
    Place {
        /// Which one.
        area: AreaId,
        /// Who placed it.
        caster: Option<UnitId>,
    },
    /// An area ended.
    #[non_exhaustive]
    AreaEnd {
        /// Which one.
        area: AreaId,
        /// Why.
        reason: AreaEnding,
    },
    /// Content asks the presentation to show or play something.
    #[non_exhaustive]
    Cue {
        /// What to show.
        name: &'a str,
        /// The unit that it is tied to.
        unit: Option<UnitId>,
        /// Its own values.
        data: &'a Table,
    },
    /// A watched unit's resource has changed. The event's `name` says which.
    #[non_exhaustive]
    Resource {
        /// Whose it is.
        unit: UnitId,
        /// What it was.
        before: f64,
        /// What it is.
        now: f64,
    },
    /// A watched unit's stat has changed. The event's `name` says which.
    #[non_exhaustive]
    Stat {
        /// Whose it is.
        unit: UnitId,
        /// What it was.
        before: f64,
        /// What it is.
        now: f64,
    },
    /// A buff on a watched unit has gained or lost stacks. One that comes has had none, and one that goes is left with none.
    #[non_exhaustive]
    Stacks {
        /// Which one.
        buff: BuffId,
        /// Who carries it.
        carrier: UnitId,
        /// How many it had.
        before: u32,
        /// How many it has.
        now: u32,
    },
    /// A watched unit's skill has used or regained a charge, or its wait was changed.
    #[non_exhaustive]
    Cooldown {
        /// Which one.
        skill: SkillId,
        /// Who knows it.
        unit: UnitId,
        /// Seconds until the next charge is back, or 0.
        remaining: f64,
        /// Charges in hand.
        ready: u32,
    },
    /// The match ended.
    #[non_exhaustive]
    Finish {
        /// How.
        outcome: &'a str,
    },
}

impl Event {
    /// What it says, to `match` on.
    pub fn payload(&self) -> Payload<'_> {
        let Event { subject, source, target, amount, excess, reason, ref name, .. } = *self;
        let unit = target.unwrap_or(UnitId(subject));
        match self.kind {
            EventKind::Spawn => Payload::Spawn { unit, summoner: source },
            EventKind::Death => Payload::Death { unit, killer: source, origin: self.data.get("origin").as_str() },
            EventKind::Revive => Payload::Revive { unit, hp: amount },
            EventKind::Despawn => Payload::Despawn { unit },
            EventKind::Cast => {
                Payload::Cast { caster: source.unwrap_or(unit), skill: name, timeline: TimelineId(subject), target }
            }
            EventKind::Interrupt => Payload::Interrupt {
                timeline: TimelineId(subject),
                caster: source,
                reason: Interruption::from_name(reason).unwrap_or(Interruption::Removed),
            },
            EventKind::Hit => Payload::Hit {
                target: unit,
                source,
                dealt: amount,
                overkill: excess,
                outcome: HitOutcome::from_name(reason).unwrap_or(HitOutcome::Landed),
            },
            EventKind::Heal => Payload::Heal { target: unit, source, healed: amount, overheal: excess },
            EventKind::BuffAdd => {
                Payload::BuffAdd { buff: BuffId(subject), carrier: unit, caster: source, stacks: amount as u32 }
            }
            EventKind::BuffEnd => Payload::BuffEnd {
                buff: BuffId(subject),
                carrier: unit,
                reason: BuffEnding::from_name(reason).unwrap_or(BuffEnding::Removed),
            },
            EventKind::Fire => Payload::Fire { bullet: BulletId(subject), caster: source },
            EventKind::BulletEnd => Payload::BulletEnd {
                bullet: BulletId(subject),
                reason: BulletEnding::from_name(reason).unwrap_or(BulletEnding::Removed),
            },
            EventKind::Place => Payload::Place { area: AreaId(subject), caster: source },
            EventKind::AreaEnd => Payload::AreaEnd {
                area: AreaId(subject),
                reason: AreaEnding::from_name(reason).unwrap_or(AreaEnding::Removed),
            },
            EventKind::Cue => Payload::Cue { name, unit: target, data: &self.data },
            EventKind::Resource => Payload::Resource { unit, before: excess, now: amount },
            EventKind::Stat => Payload::Stat { unit, before: excess, now: amount },
            EventKind::Stacks => {
                Payload::Stacks { buff: BuffId(subject), carrier: unit, before: excess as u32, now: amount as u32 }
            }
            EventKind::Cooldown => {
                Payload::Cooldown { skill: SkillId(subject), unit, remaining: amount, ready: excess as u32 }
            }
            EventKind::Finish => Payload::Finish { outcome: name },
        }
    }
}
