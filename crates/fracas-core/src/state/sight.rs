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
use glam::Vec2;

/// A unit or an area that sees for its team.
#[derive(Clone, Copy)]
pub(crate) struct Watcher {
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
    position: Vec2,
    radius: f32,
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
        let height = height.max(self.floor(position, 0.0, 0.0));
        Watcher { realm: area.realm, position, height, sight, true_sight }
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
            && watcher.position.distance(seen.position) <= reach + seen.radius + slack(seen.position)
            && self.map.as_ref().is_none_or(|map| map.is_in_sight(watcher.position, seen.position, watcher.height))
    }

    #[inline]
    fn is_seen(&self, team: i32, seen: Seen) -> bool {
        !(seen.is_invisible || self.has_fog(team))
            || self.watchers_of(team).any(|watcher| self.is_seen_by(watcher, seen))
    }

    pub(crate) fn sees_point(&self, team: i32, position: Vec2) -> bool {
        self.is_seen(team, Seen { realm: None, position, radius: 0.0, is_invisible: false })
    }

    #[inline]
    pub(crate) fn sees_unit(&self, team: i32, unit: &Unit) -> bool {
        let reveals = |buff: &Buff| buff.model.reveals && buff.team == Some(team);
        let seen = Seen {
            realm: Some(unit.realm),
            position: unit.position,
            radius: unit.radius,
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
        let seen = Seen { realm: self.realm_of(id), position: flight.position, radius: flight.radius, is_invisible };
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
