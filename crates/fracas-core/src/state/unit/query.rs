//! Questions about a unit by its id, and what is attached to it.

use super::Unit;
use crate::base::{Id, Kind};
use crate::content::Definitions;
use crate::state::State;
use glam::Vec2;
use smallvec::SmallVec;
use std::collections::BTreeSet;

impl State {
    /// Starts to fetch what a hit needs of a unit.
    #[inline]
    pub(crate) fn prefetch_body(&self, unit: Id) {
        self.units.prefetch_first(std::mem::offset_of!(Unit, carried), unit.slot());
    }

    /// False for a corpse, and for anything that is not a unit in the world.
    #[inline]
    pub(crate) fn is_alive(&self, unit: Id) -> bool {
        self.units.get(unit).is_some_and(Unit::is_alive)
    }

    /// A unit's team, even after it has been removed. `None` if the id is not a unit's.
    pub(crate) fn team(&self, unit: Id) -> Option<i32> {
        let remembered = || self.last_teams.get(&unit).copied().unwrap_or(unit.first_team());
        (unit.kind() == Kind::Unit).then(|| self.units.get(unit).map_or_else(remembered, |unit| unit.team))
    }

    #[inline]
    pub(crate) fn position_of(&self, id: Id) -> Option<Vec2> {
        match id.kind() {
            Kind::Unit => self.units.get(id).map(|unit| unit.position),
            _ => self.flight_of(id).map(|flight| flight.position),
        }
    }

    /// Whether the unit or any of its buffs or items has the tag.
    pub(crate) fn has_tag(&self, content: &Definitions, unit: Id, tag: &str) -> bool {
        self.units.get(unit).is_some_and(|unit| {
            unit.model.tags.has(tag)
                || unit.carried.iter().any(|carried| self.model_of(content, carried).tags.has(tag))
                || unit.attached.iter().any(|&id| {
                    id.kind() == Kind::Item
                        && self
                            .items
                            .get(id)
                            .is_some_and(|item| item.model.tags.has(tag) && !self.suspends(unit, &item.model.tags))
                })
        })
    }

    /// What is attached to a unit, oldest first.
    pub(crate) fn attached_to(&self, unit: Id, kind: Kind) -> SmallVec<[Id; 8]> {
        let all = self.units.get(unit).into_iter().flat_map(|unit| &unit.attached);
        let mut ids: SmallVec<[Id; 8]> = all.copied().filter(|id| id.kind() == kind).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// A unit, its buffs, skills and items, and the areas of its own that follow it.
    pub(crate) fn parts_of(&self, id: Id) -> BTreeSet<Id> {
        let Some(unit) = self.units.live(id) else { return BTreeSet::new() };
        let is_own = |part: &Id| match self.areas.live(*part) {
            Some(area) => area.follow() == Some(id) && area.flight.caster.is_none_or(|caster| caster == id),
            None => matches!(part.kind(), Kind::Skill | Kind::Item),
        };
        unit.attached
            .iter()
            .copied()
            .filter(is_own)
            .chain(unit.carried.iter().map(|carried| carried.id))
            .chain([id])
            .collect()
    }

    pub(in crate::state) fn attach(&mut self, unit: Option<Id>, id: Id) {
        if let Some(unit) = unit.and_then(|unit| self.units.get_mut(unit)) {
            unit.attached.push(id);
        }
    }

    pub(crate) fn detach(&mut self, unit: Option<Id>, id: Id) {
        if let Some(unit) = unit.and_then(|unit| self.units.get_mut(unit))
            && let Some(index) = unit.attached.iter().position(|other| *other == id)
        {
            unit.attached.swap_remove(index);
        }
    }
}
