//! What an instance or a request goes back to: a skill, its level and values, and while explaining a chain of links.

use super::id::Id;
use super::tuning::Tuning;
use super::value::Name;
use std::sync::Arc;

/// Content that keeps remaking itself would otherwise grow a chain without end.
const LONGEST_CHAIN: u32 = 32;

/// What an instance or a request goes back to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cause(Option<Arc<CauseParts>>);

#[derive(Debug)]
pub(crate) struct CauseParts {
    pub(crate) skill: Option<Name>,
    pub(crate) tuning: Tuning,
    /// Kept only while explaining.
    trail: Option<Arc<Trail>>,
}

impl std::ops::Deref for Cause {
    type Target = CauseParts;

    fn deref(&self) -> &CauseParts {
        static UNKNOWN: CauseParts = CauseParts { skill: None, tuning: Tuning::PLAIN, trail: None };
        self.0.as_deref().unwrap_or(&UNKNOWN)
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
    fn new(skill: Option<Name>, tuning: Tuning, trail: Option<Arc<Trail>>) -> Cause {
        Cause(Some(Arc::new(CauseParts { skill, tuning, trail })))
    }

    #[inline]
    pub(crate) fn tuned(self, tuning: &Tuning) -> Cause {
        if self.tuning == *tuning { self } else { Cause::new(self.skill.clone(), tuning.clone(), self.trail.clone()) }
    }

    #[inline]
    pub(crate) fn put_down_to(self, skill: Option<Name>) -> Cause {
        if skill.is_none() { self } else { Cause::new(skill, self.tuning.clone(), self.trail.clone()) }
    }

    pub(crate) fn then(self, link: Link) -> Cause {
        let mut before = self.trail.clone();
        if before.as_ref().is_some_and(|trail| trail.length >= LONGEST_CHAIN) {
            // The root is kept: it is the cast.
            before = std::iter::successors(before, |trail| trail.before.clone()).last();
        }
        let length = before.as_ref().map_or(1, |trail| trail.length + 1);
        Cause::new(self.skill.clone(), self.tuning.clone(), Some(Arc::new(Trail { link, before, length })))
    }

    pub(crate) fn links(&self) -> Vec<Link> {
        std::iter::successors(self.trail.as_deref(), |trail| trail.before.as_deref())
            .map(|trail| trail.link.clone())
            .collect()
    }

    pub(crate) fn has_trail(&self) -> bool {
        self.trail.is_some()
    }

    /// Its own skill, with the chain of links that led to `other`.
    pub(crate) fn because_of(&self, other: &Cause) -> Cause {
        Cause::new(self.skill.clone(), self.tuning.clone(), other.trail.clone())
    }
}
