//! What a team sees, and whom a unit may aim at.

use super::State;
use super::area::Area;
use super::buff::Buff;
use super::flight::Flight;
use super::realm::Realm;
use super::unit::Unit;
use crate::base::{Id, slack};
use crate::content::Immunity;
use crate::schema::Length;
use std::collections::BTreeSet;

use crate::space::Capsule;
use glam::{Vec2, Vec3};

/// A unit or an area that sees for its team.
#[derive(Clone, Copy)]
pub(crate) struct Watcher {
    pub(crate) id: Id,
    pub(crate) realm: Realm,
    pub(crate) position: Vec2,
    pub(crate) height: f32,
    /// How far it sees at all, and how far it sees the invisible. Below 0 it does not.
    pub(crate) sight: f32,
    pub(crate) true_sight: f32,
}

/// Something to be seen.
#[derive(Clone, Copy)]
struct Seen {
    /// `None` for a place, which is in all of them.
    realm: Option<Realm>,
    body: Capsule,
    /// If it is a unit.
    unit: Option<Id>,
    is_invisible: bool,
}

fn reach_of(sight: Option<Length>) -> f32 {
    sight.map_or(-1.0, |sight| sight.0)
}

impl Unit {
    #[inline]
    pub(crate) fn is_invisible(&self) -> bool {
        self.traits.is_invisible || self.model.invisible
    }
}

impl State {
    pub(super) fn is_watching(&self, id: Id) -> bool {
        let of_unit = |unit: &Unit| unit.traits.watches || unit.model.sight.or(unit.model.true_sight).is_some();
        self.units.live(id).is_some_and(of_unit)
            || self.areas.live(id).is_some_and(|area| area.model.sight.or(area.model.true_sight).is_some())
    }

    pub(crate) fn list_if_watching(&mut self, id: Id) {
        if !self.is_watching(id) {
            self.watchers.remove(&id);
            return;
        }
        self.watchers.insert(id);
        // It stays so, or losing its last unit would lift a team's fog.
        if let Some(unit) = self.units.get(id).filter(|unit| unit.model.sight.is_some()) {
            self.fogged_teams.insert(unit.own_team.unwrap_or(unit.team));
        }
    }

    pub(crate) fn watcher_count(&self) -> usize {
        self.watchers.len()
    }

    #[inline]
    pub(crate) fn has_fog(&self, team: i32) -> bool {
        !self.fogged_teams.is_empty() && self.fogged_teams.contains(&team)
    }

    fn unit_as_watcher(&self, unit: &Unit) -> Watcher {
        let mut sight = reach_of(unit.model.sight);
        let mut true_sight = reach_of(unit.model.true_sight);
        for buff in self.acting_buffs(unit).take_while(|_| unit.traits.watches) {
            sight = sight.max(reach_of(buff.model.sight));
            true_sight = true_sight.max(reach_of(buff.model.true_sight));
        }
        Watcher {
            id: unit.id,
            realm: unit.realm,
            position: unit.position,
            height: unit.height(),
            sight: sight.max(true_sight),
            true_sight,
        }
    }

    fn area_as_watcher(&self, area: &Area) -> Watcher {
        let Flight { position, height, .. } = area.flight;
        let true_sight = reach_of(area.model.true_sight);
        let sight = reach_of(area.model.sight).max(true_sight);
        let height = if self.map.is_some() { height.max(self.floor(position, 0.0, 0.0)) } else { height };
        Watcher { id: area.id, realm: area.realm, position, height, sight, true_sight }
    }

    pub(crate) fn watchers_of(&self, team: i32) -> impl Iterator<Item = Watcher> {
        self.watchers.iter().filter_map(move |&id| match self.units.get(id) {
            Some(unit) => (unit.team == team && unit.is_alive()).then(|| self.unit_as_watcher(unit)),
            None => {
                let area =
                    self.areas.live(id).filter(|area| area.flight.team == Some(team) && !self.is_suspended(id))?;
                Some(self.area_as_watcher(area))
            }
        })
    }

    fn is_seen_by(&self, watcher: Watcher, seen: Seen) -> bool {
        let reach = if seen.is_invisible { watcher.true_sight } else { watcher.sight };
        reach >= 0.0
            && seen.realm.is_none_or(|realm| realm == watcher.realm)
            && self.is_within(watcher, seen.body, reach)
            && self.map.as_ref().is_none_or(|map| map.is_in_sight(watcher.position, seen.body.position, watcher.height))
            && self.clear_lines.as_ref().zip(seen.unit).is_none_or(|(lines, unit)| lines.contains(&(watcher.id, unit)))
    }

    #[inline]
    fn is_within(&self, watcher: Watcher, body: Capsule, reach: f32) -> bool {
        let from = watcher.position.extend(self.z(watcher.height));
        from.distance(body.nearest(from.z)) <= reach + body.radius + slack(body.position)
    }

    /// Each watcher, and each unit of another team within its reach. With `about`, only the pairs that one is in.
    pub(crate) fn lines_of_sight(&self, about: Option<Id>) -> Vec<(Watcher, &Unit)> {
        let team_of = |id: Id| self.team(id).or_else(|| self.areas.get(id)?.flight.team);
        let teams: BTreeSet<i32> = self.watchers.iter().filter_map(|&id| team_of(id)).collect();
        let mut lines = Vec::new();
        for team in teams {
            for watcher in self.watchers_of(team) {
                let is_seen = |unit: &&Unit| {
                    unit.team != team && self.is_within(watcher, unit.capsule(self.is_3d), watcher.sight)
                };
                match about.filter(|id| *id != watcher.id) {
                    Some(id) => lines.extend(self.units.live(id).filter(is_seen).map(|unit| (watcher, unit))),
                    None => lines.extend(self.units.iter().filter(is_seen).map(|unit| (watcher, unit))),
                }
            }
        }
        lines
    }

    #[inline]
    fn is_seen(&self, team: i32, seen: Seen) -> bool {
        !(seen.is_invisible || self.has_fog(team))
            || self.watchers_of(team).any(|watcher| self.is_seen_by(watcher, seen))
    }

    pub(crate) fn sees_point(&self, team: i32, place: Vec3, is_clear: impl Fn(Watcher) -> bool) -> bool {
        let seen = Seen { realm: None, body: Capsule::ball(place, 0.0), unit: None, is_invisible: false };
        !self.has_fog(team) || self.watchers_of(team).any(|watcher| self.is_seen_by(watcher, seen) && is_clear(watcher))
    }

    #[inline]
    pub(crate) fn sees_unit(&self, team: i32, unit: &Unit) -> bool {
        let reveals = |buff: &Buff| buff.model.reveals && buff.team == Some(team);
        let seen = Seen {
            realm: Some(unit.realm),
            body: unit.capsule(self.is_3d),
            unit: Some(unit.id),
            is_invisible: unit.is_invisible(),
        };
        unit.team == team || (unit.traits.reveals && self.acting_buffs(unit).any(reveals)) || self.is_seen(team, seen)
    }

    /// For a unit, a bullet or an area. A team always sees its own.
    pub(crate) fn sees(&self, team: i32, id: Id) -> bool {
        if let Some(unit) = self.units.get(id) {
            return self.sees_unit(team, unit);
        }
        let Some(flight) = self.flight_of(id) else { return false };
        let is_invisible = self.areas.get(id).is_some_and(|area| area.model.invisible);
        let body = Capsule::ball(self.place_of_flight(&flight), flight.radius);
        let seen = Seen { realm: self.realm_of(id), body, unit: None, is_invisible };
        flight.team == Some(team) || self.is_seen(team, seen)
    }

    /// Whether something on `team` and in `realm` may aim at a unit. With no team, only the invisible are unseen.
    #[inline]
    pub(crate) fn is_targetable(&self, team: Option<i32>, realm: Realm, target: &Unit) -> bool {
        target.realm == realm
            && !target.is_immune(Immunity::Targeting)
            && team.map_or(!target.is_invisible(), |team| self.sees_unit(team, target))
    }

    /// A unit may always aim at itself.
    #[inline]
    pub(crate) fn can_target(&self, unit: &Unit, target: &Unit) -> bool {
        unit.id == target.id || self.is_targetable(Some(unit.team), unit.realm, target)
    }

    pub(super) fn assert_watchers_are_listed(&self) {
        let all = self.units.iter().map(|unit| unit.id).chain(self.areas.iter().map(|area| area.id));
        assert_eq!(self.watchers, all.filter(|id| self.is_watching(*id)).collect(), "the watchers are not listed");
    }
}
