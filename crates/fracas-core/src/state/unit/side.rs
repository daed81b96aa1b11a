//! The team and the realm that a unit is in: its own, or those of a buff.

use super::Unit;
use crate::base::Name;
use crate::content::Side;
use crate::state::State;
use crate::state::buff::Buff;
use crate::state::realm::Realm;
use std::cmp::Reverse;

/// What a unit has now, and what it goes back to while that is imposed.
fn impose<T: Copy>(now: &mut T, own: &mut Option<T>, imposed: Option<T>) {
    let first = own.take().unwrap_or(*now);
    *now = imposed.unwrap_or(first);
    *own = imposed.map(|_| first);
}

impl Unit {
    #[inline]
    pub(crate) fn realm(&self) -> Realm {
        self.realm
    }

    pub(crate) fn set_own_team(&mut self, team: i32) {
        *self.own_team.as_mut().unwrap_or(&mut self.team) = team;
    }

    pub(crate) fn set_own_realm(&mut self, realm: Realm) {
        *self.own_realm.as_mut().unwrap_or(&mut self.realm) = realm;
    }

    pub(crate) fn impose_side(&mut self, team: Option<i32>, realm: Option<Realm>) {
        impose(&mut self.team, &mut self.own_team, team);
        impose(&mut self.realm, &mut self.own_realm, realm);
    }

    pub(crate) fn own_team(&self) -> i32 {
        self.own_team.unwrap_or(self.team)
    }
}

impl State {
    /// The team and the realm of the buffs that were last added, among those that have one.
    pub(crate) fn imposed_side(&self, unit: &Unit) -> (Option<i32>, Option<Name>) {
        let mut buffs: Vec<&Buff> = self.acting_buffs(unit).filter(|buff| buff.model.traits.converts).collect();
        buffs.sort_unstable_by_key(|buff| Reverse((unit.last_converter == Some(buff.id), buff.renewed, buff.id)));
        let team = buffs.iter().find_map(|buff| match buff.model.team? {
            Side::Caster => buff.team,
            Side::Team(team) => Some(team),
        });
        (team, buffs.iter().find_map(|buff| buff.model.realm.clone()))
    }
}
