//! What an area holds, and what it does to their time.

use super::Area;
use crate::base::{Id, Kind};
use crate::content::Touches;
use crate::space::IdList;
use crate::state::State;
use crate::state::bullet::Bullet;
use crate::state::flight::Flight;
use crate::state::realm::Realm;

impl Area {
    pub(crate) fn wants_bullet(&self, bullet: &Bullet) -> bool {
        self.wants_flight(self.model.touches_bullets, &bullet.flight, bullet.realm)
    }

    pub(crate) fn wants_area(&self, other: &Area) -> bool {
        other.id != self.id && self.wants_flight(self.model.touches_areas, &other.flight, other.realm)
    }

    #[inline]
    fn wants_flight(&self, touches: Touches, flight: &Flight, realm: Realm) -> bool {
        flight
            .team
            .map_or(matches!(touches, Touches::All | Touches::Foes), |team| touches.includes(self.flight.team, team))
            && realm == self.realm
            && self.flight.reaches_height(flight.height, self.model.height_reach)
    }

    /// Notes that a member has had its enter, and gives whether it had not before.
    pub(crate) fn greet(&mut self, member: Id) -> bool {
        self.members.get_mut(&member).is_some_and(|is_greeted| !std::mem::replace(is_greeted, true))
    }
}

impl State {
    pub(crate) fn area_holds(&self, area: Id, member: Id) -> bool {
        self.areas.get(area).is_some_and(|area| area.members.contains_key(&member))
    }

    /// What the areas that hold a member do to its time, together.
    #[inline]
    pub(crate) fn imposed_time_scale(&self, member: Id, areas: &[Id]) -> f64 {
        if areas.is_empty() { 1.0 } else { self.time_scale_of(member, areas) }
    }

    fn time_scale_of(&self, member: Id, areas: &[Id]) -> f64 {
        let slows = |id: &Id| {
            id.kind() == Kind::Area
                && self
                    .areas
                    .get(*id)
                    .is_some_and(|area| area.model.member_time_scale.0 != 1.0 && area.members.contains_key(&member))
        };
        if !areas.iter().any(slows) {
            return 1.0;
        }
        let mut areas: IdList = areas.iter().copied().filter(slows).collect();
        areas.sort_unstable();
        areas.dedup();
        areas
            .iter()
            .filter_map(|&id| self.areas.get(id))
            .fold(1.0, |scale, area| (scale * area.model.member_time_scale.0).min(1000.0))
    }

    pub(crate) fn members_of(&self, area: Id, kind: Kind) -> IdList {
        let mut members = IdList::new();
        if let Some(area) = self.areas.get(area) {
            for &member in area.members.keys().filter(|member| member.kind() == kind) {
                members.push(member);
            }
        }
        members
    }

    /// The area and the unit or bullet list one another.
    pub(crate) fn add_member(&mut self, id: Id, member: Id) {
        let Some(area) = self.areas.live_mut(id) else { return };
        area.members.insert(member, false);
        match self.bullets.get_mut(member) {
            Some(bullet) => bullet.extra().areas.push(id),
            None => self.attach(Some(member), id),
        }
    }

    /// Gives whether it had had its enter. `None` if it was no member.
    pub(crate) fn remove_member(&mut self, id: Id, member: Id) -> Option<bool> {
        let was_greeted = self.areas.get_mut(id)?.members.remove(&member)?;
        match self.bullets.get_mut(member) {
            Some(bullet) => bullet.extra().areas.retain(|area| *area != id),
            None => self.detach(Some(member), id),
        }
        Some(was_greeted)
    }
}
