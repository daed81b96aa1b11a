//! Whom each event counts for, and as what.

use super::Roster;
use fracas_core::{Event, EventKind, Name, UnitId};
use serde::{Deserialize, Serialize};
use std::ops::AddAssign;

/// What a unit did and what it took. What a summon does counts for its owner, and what it takes for itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sums {
    /// Health taken from foes.
    pub damage: f64,
    /// Health restored.
    pub healing: f64,
    /// Damage that the shields which it gave took off hits.
    pub shielding: f64,
    /// Health lost, to anyone.
    pub damage_taken: f64,
    /// Health got back.
    pub healing_taken: f64,
    /// Damage that shields took off the hits on it.
    pub absorbed: f64,
    /// Casts that started.
    pub casts: u32,
    /// Deaths of foes.
    pub kills: u32,
    /// Its own.
    pub deaths: u32,
}

impl AddAssign for Sums {
    fn add_assign(&mut self, more: Sums) {
        self.damage += more.damage;
        self.healing += more.healing;
        self.shielding += more.shielding;
        self.damage_taken += more.damage_taken;
        self.healing_taken += more.healing_taken;
        self.absorbed += more.absorbed;
        self.casts = self.casts.saturating_add(more.casts);
        self.kills = self.kills.saturating_add(more.kills);
        self.deaths = self.deaths.saturating_add(more.deaths);
    }
}

/// A skill, or else the buff, bullet or area that goes back to no cast.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Means {
    pub(crate) is_skill: bool,
    pub(crate) name: Name,
}

impl Means {
    pub(crate) fn of(event: &Event) -> Means {
        let origin = || match event.kind {
            EventKind::Death => event.data.get("origin").as_str().unwrap_or_default().into(),
            _ => event.name.clone(),
        };
        Means { is_skill: event.skill.is_some(), name: event.skill.clone().unwrap_or_else(origin) }
    }

    /// As a report has it.
    pub(crate) fn label(&self) -> String {
        match (self.is_skill, &*self.name) {
            (true, name) => name.into(),
            (false, "") => "(other)".into(),
            (false, name) => format!("({name})"),
        }
    }

    pub(super) fn label_of(event: &Event) -> String {
        Means::of(event).label()
    }
}

/// Calls `credit` for each unit that the event counts for. What has no source counts for `None`.
pub(crate) fn share_out(event: &Event, roster: &Roster, mut credit: impl FnMut(Option<UnitId>, Means, Sums)) {
    let none = Sums::default();
    let (done, taken) = match event.kind {
        EventKind::Cast => (Sums { casts: 1, ..none }, none),
        EventKind::Hit => (Sums { damage: event.amount, ..none }, Sums { damage_taken: event.amount, ..none }),
        EventKind::Heal => (Sums { healing: event.amount, ..none }, Sums { healing_taken: event.amount, ..none }),
        EventKind::Death => (Sums { kills: 1, ..none }, Sums { deaths: 1, ..none }),
        _ => return,
    };
    let is_harm_to_own = event.is_friendly() && matches!(event.kind, EventKind::Hit | EventKind::Death);
    if done != none && !is_harm_to_own {
        credit(event.source.map(|source| roster.owner(source)), Means::of(event), done);
    }
    if taken != none {
        credit(event.target, Means::of(event), taken);
    }
    for part in event.absorbed() {
        let shield = Means { is_skill: part.skill.is_some(), name: part.skill.clone().unwrap_or(part.shield.clone()) };
        let giver = part.caster.or(event.target).map(|giver| roster.owner(giver));
        credit(giver, shield.clone(), Sums { shielding: part.amount, ..none });
        credit(event.target, shield, Sums { absorbed: part.amount, ..none });
    }
}
