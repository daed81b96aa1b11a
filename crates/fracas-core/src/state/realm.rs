//! Realms: things in different ones cannot touch, see or aim at one another.

use super::State;
use crate::base::{Error, Id, Kind, Name, Result};
use std::collections::BTreeSet;

/// A place among the state's names of realms, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Realm(pub(super) u16);

impl Realm {
    pub(crate) const USUAL: Realm = Realm(0);
}

pub(super) const MOST_REALMS: usize = 1024;

impl State {
    #[inline]
    pub(crate) fn has_realms(&self) -> bool {
        !self.realms.is_empty()
    }

    pub(crate) fn realm_name(&self, realm: Realm) -> Option<&Name> {
        self.realms.get(usize::from(realm.0).checked_sub(1)?)
    }

    pub(crate) fn find_realm(&self, name: &str) -> Option<Realm> {
        self.realms.iter().position(|known| **known == *name).map(|place| Realm(place as u16 + 1))
    }

    /// Once the list is full, a new name takes the place of one that nothing is in.
    pub(crate) fn enter_realm(&mut self, name: &Name) -> Result<Realm> {
        if let Some(realm) = self.find_realm(name) {
            return Ok(realm);
        }
        if self.realms.len() < MOST_REALMS {
            self.realms.push(name.clone());
            return Ok(Realm(self.realms.len() as u16));
        }
        let of_units = self.units.iter().flat_map(|unit| [unit.realm, unit.own_realm.unwrap_or(unit.realm)]);
        let of_flights = self.bullets.iter().map(|bullet| bullet.realm).chain(self.areas.iter().map(|area| area.realm));
        let used: BTreeSet<u16> = of_units.chain(of_flights).map(|realm| realm.0).collect();
        let free = (1..=MOST_REALMS as u16).find(|place| !used.contains(place));
        let free = free.ok_or_else(|| {
            Error::limit(format!("{MOST_REALMS} realms are in use already"), "").with_help("use fewer at once")
        })?;
        self.realms[usize::from(free) - 1] = name.clone();
        Ok(Realm(free))
    }

    /// That of an instance, or of the unit that it belongs to.
    pub(crate) fn realm_of(&self, id: Id) -> Option<Realm> {
        let unit = match id.kind() {
            Kind::Bullet => return self.bullets.get(id).map(|bullet| bullet.realm),
            Kind::Area => return self.areas.get(id).map(|area| area.realm),
            Kind::Buff => self.buffs.get(id)?.carrier,
            Kind::Skill => self.skills.get(id)?.unit,
            Kind::Item => self.items.get(id)?.unit,
            Kind::Timeline => self.timelines.get(id)?.aim.caster?,
            _ => id,
        };
        self.units.get(unit).map(|unit| unit.realm)
    }
}
