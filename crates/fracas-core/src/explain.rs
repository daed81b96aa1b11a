//! Why a number is what it is.

use crate::{Category, Id, Kind, Name, World};
use serde::{Deserialize, Serialize};
use std::{fmt, sync::Arc};

/// Content that keeps remaking itself would otherwise grow a chain without end.
const LONGEST_CHAIN: u32 = 32;

/// What an instance or a request goes back to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Option<Name>", into = "Option<Name>")]
pub(crate) struct Cause(Option<Arc<CauseParts>>);

#[derive(Debug)]
pub(crate) struct CauseParts {
    pub(crate) skill: Option<Name>,
    /// Kept only while explaining.
    trail: Option<Arc<Trail>>,
}

impl std::ops::Deref for Cause {
    type Target = CauseParts;

    fn deref(&self) -> &CauseParts {
        static UNKNOWN: CauseParts = CauseParts { skill: None, trail: None };
        self.0.as_deref().unwrap_or(&UNKNOWN)
    }
}

impl From<Option<Name>> for Cause {
    fn from(skill: Option<Name>) -> Cause {
        Cause::default().put_down_to(skill)
    }
}

impl From<Cause> for Option<Name> {
    fn from(cause: Cause) -> Option<Name> {
        cause.skill.clone()
    }
}

#[derive(Debug)]
struct Trail {
    link: Link,
    before: Option<Arc<Trail>>,
    length: u32,
}

/// One link in a chain of causes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// `"buff"`, `"bullet"`, `"area"`, `"timeline"`, `"cast"`, or `"hit"` for one that a hook answered.
    pub kind: &'static str,
    /// Its model, or for a cast the skill.
    pub name: Name,
    /// The instance, or for a cast the caster.
    pub id: Id,
    /// When it set off the next link.
    pub tick: u64,
}

impl Link {
    /// Such as `bullet fireball`.
    pub fn label(&self) -> String {
        format!("{} {}", self.kind, self.name).trim_end().to_owned()
    }
}

impl Cause {
    fn new(skill: Option<Name>, trail: Option<Arc<Trail>>) -> Cause {
        Cause(Some(Arc::new(CauseParts { skill, trail })))
    }

    #[inline]
    pub(crate) fn put_down_to(self, skill: Option<Name>) -> Cause {
        if skill.is_none() { self } else { Cause::new(skill, self.trail.clone()) }
    }

    fn then(self, link: Link) -> Cause {
        let mut before = self.trail.clone();
        if before.as_ref().is_some_and(|trail| trail.length >= LONGEST_CHAIN) {
            // The root is kept: it is the cast.
            before = std::iter::successors(before, |trail| trail.before.clone()).last();
        }
        let length = before.as_ref().map_or(1, |trail| trail.length + 1);
        Cause::new(self.skill.clone(), Some(Arc::new(Trail { link, before, length })))
    }

    pub(crate) fn links(&self) -> Vec<Link> {
        std::iter::successors(self.trail.as_deref(), |trail| trail.before.as_deref())
            .map(|trail| trail.link.clone())
            .collect()
    }
}

/// What one change did to a number.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Added this, which may be negative.
    Add(f64),
    /// Added this share: 0.25 is 25%.
    Percent(f64),
    /// Multiplied by this.
    Multiply(f64),
    /// Replaced it with this.
    Set(f64),
    /// Cancelled the hit or the heal.
    Cancel,
}

/// One change to a hit, a heal or a stat.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// The step that made it, such as `"on_hurt"` or `"modifier"`. A modifier that lost within its group is `"outdone"`.
    pub step: &'static str,
    /// The buff or item that made it; or `"crit"`, `"miss"`, `"formula"`, `"bounds"`, `"overkill"`, `"overheal"`.
    pub by: Name,
    /// What it did.
    pub effect: Effect,
    /// The total after it.
    pub total: f64,
}

/// How a hit, a heal or a stat came to its value.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// What it began as: each channel's damage, the healing, or the stat's base.
    pub start: Vec<(Name, f64)>,
    /// Each change, in order.
    pub changes: Vec<Change>,
    /// What was dealt or healed, or the stat's value.
    pub result: f64,
    /// `"dealt"`, `"healed"` or `"in all"`.
    pub verb: &'static str,
    /// What made it, nearest first, back to the cast.
    pub causes: Vec<Link>,
}

impl Explanation {
    /// Ends it with what health had room for.
    pub(crate) fn cap(&mut self, excess: &str, total: f64, result: f64) {
        if short(total - result) > 0.0 {
            self.changes.push(Change {
                step: "landed",
                by: excess.into(),
                effect: Effect::Add(result - total),
                total: result,
            });
        }
        self.result = result;
    }

    pub(crate) fn chain(&self) -> String {
        self.causes.iter().map(|cause| format!(" <- {}", cause.label())).collect()
    }
}

/// A number to at most three decimals.
pub(crate) fn short(number: f64) -> f64 {
    if number.abs() < 1e12 { libm::round(number * 1000.0) / 1000.0 + 0.0 } else { number }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effect = match self.effect {
            Effect::Add(amount) => format!("{:+}", short(amount)),
            Effect::Percent(share) => format!("{:+}%", short(share * 100.0)),
            Effect::Multiply(factor) => format!("x{}", short(factor)),
            Effect::Set(value) => format!("={}", short(value)),
            Effect::Cancel => "cancelled by".into(),
        };
        match self.step {
            "formula" => write!(f, "{} {effect}", self.by),
            "outdone" => write!(f, "({effect} {}, outdone)", self.by),
            _ => write!(f, "{effect} {}", self.by),
        }
    }
}

/// Such as `30 fire; x1.5 mark; crit x1.8; -25 shield; 56 dealt`.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start: Vec<String> = self.start.iter().map(|(name, amount)| format!("{} {name}", short(*amount))).collect();
        f.write_str(&start.join(" + "))?;
        self.changes.iter().try_for_each(|change| write!(f, "; {change}"))?;
        write!(f, "; {} {}", short(self.result), self.verb)
    }
}

impl World {
    /// Turns on the [`Explanation`] in each hit's and heal's event. It changes nothing in the fight.
    pub fn set_explaining(&mut self, on: bool) {
        self.output.explaining = on;
    }

    /// The instance whose hook is running.
    #[inline]
    pub(crate) fn origin(&self) -> Option<Id> {
        self.calls
            .stack
            .last()
            .copied()
            .filter(|id| matches!(id.kind(), Kind::Buff | Kind::Bullet | Kind::Area | Kind::Timeline))
    }

    /// The team that the running hook acts for, when it names `source`. A bullet, an area, or a buff on someone else stays
    /// on the side that its caster was on.
    #[inline(always)]
    pub(crate) fn side_of(&self, source: Option<Id>) -> Option<i32> {
        let state = &self.state;
        let kept = self.origin().and_then(|origin| match origin.kind() {
            Kind::Bullet => state.bullets.get(origin).map(|bullet| (bullet.flight.caster, bullet.flight.team)),
            Kind::Area => state.areas.get(origin).map(|area| (area.flight.caster, area.flight.team)),
            _ => {
                let buff = state.buffs.get(origin).filter(|buff| buff.caster != Some(buff.carrier))?;
                Some((buff.caster, buff.team))
            }
        });
        kept.filter(|(caster, _)| *caster == source).and_then(|(_, team)| team).or_else(|| self.team(source?))
    }

    pub(crate) fn cast_cause(&self, caster: Id, skill: &Name) -> Cause {
        let shared =
            self.content.position_of(Category::Skill, skill).map(|index| self.content.skill_causes[index].clone());
        let cause = shared.unwrap_or_else(|| Some(skill.clone()).into());
        if self.output.explaining {
            cause.then(Link { kind: "cast", name: skill.clone(), id: caster, tick: self.state.tick })
        } else {
            cause
        }
    }

    /// The cause of whatever the running hook asks for.
    #[inline]
    pub(crate) fn cause(&self) -> Cause {
        if self.calls.stack.is_empty() { Cause::default() } else { self.cause_in_hook() }
    }

    fn cause_in_hook(&self) -> Cause {
        let Some(origin) = self.origin() else { return self.queue.cause.clone() };
        let state = &self.state;
        let own = match origin.kind() {
            Kind::Buff => state.buffs.get(origin).map(|buff| &buff.cause),
            Kind::Bullet => state.bullets.get(origin).map(|bullet| &bullet.cause),
            Kind::Area => state.areas.get(origin).map(|area| &area.cause),
            _ => state.timelines.get(origin).map(|timeline| &timeline.cause),
        };
        let mut cause = own.cloned().unwrap_or_default();
        if !self.output.explaining {
            return cause;
        }
        // A buff that answers a hit acts because of that hit, more than because of what once gave the buff.
        if let Some(hit) = self.passing.hits.last().filter(|_| origin.kind() == Kind::Buff) {
            let answered = Cause::new(cause.skill.clone(), hit.cause.trail.clone());
            cause = answered.then(Link { kind: "hit", name: Name::default(), id: hit.id, tick: state.tick });
        } else if cause.trail.is_none()
            && let Some(skill) = &cause.skill
        {
            // Made before explaining began, or loaded from a save: the skill is all that is known.
            cause = self.cast_cause(Id::WORLD, skill);
        }
        let name = self.definition_of(origin).map(|(_, name)| name.clone()).unwrap_or_default();
        cause.then(Link { kind: origin.kind().name(), name, id: origin, tick: state.tick })
    }
}
