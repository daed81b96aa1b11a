//! Which buffs, skills, items and areas are suspended. It all follows from the buffs that suspend, so none of it is stored.

use super::State;
use super::unit::Unit;
use crate::base::{Id, Kind};
use crate::content::Definitions;
use crate::schema::Tags;

/// Owners of owners are followed no further than this.
const LONGEST_LINE: u32 = 8;

impl State {
    /// Whether a buff on the unit suspends what has these tags.
    #[inline]
    pub(crate) fn suspends(&self, unit: &Unit, tags: &Tags) -> bool {
        unit.traits.suspends && self.buffs_on(unit).any(|buff| buff.model.suspends.iter().any(|tag| tags.has(tag)))
    }

    #[inline]
    pub(crate) fn is_suspended(&self, id: Id) -> bool {
        self.has_had.suspension && self.is_suspended_within(id, LONGEST_LINE)
    }

    /// By a tag of its own, or because all that give it are.
    fn is_suspended_within(&self, id: Id, depth: u32) -> bool {
        let tagged = match id.kind() {
            Kind::Buff => match self.buffs.get(id) {
                // Two could otherwise each suspend the other.
                Some(buff) if buff.model.traits.suspends => return false,
                buff => buff.map(|buff| (buff.carrier, &buff.model.tags)),
            },
            Kind::Skill => self.skills.get(id).map(|skill| (skill.unit, &skill.model.tags)),
            Kind::Item => self.items.get(id).map(|item| (item.unit, &item.model.tags)),
            Kind::Area => None,
            _ => return false,
        };
        let unit = tagged.map(|(unit, _)| unit);
        if tagged.is_some_and(|(unit, tags)| self.units.get(unit).is_some_and(|unit| self.suspends(unit, tags))) {
            return true;
        }
        // What an area or another unit gives is not this unit's to suspend.
        let is_idle = |owner: Id| {
            unit.is_none_or(|unit| self.unit_behind(owner) == Some(unit)) && self.is_suspended_within(owner, depth - 1)
        };
        let has_own_stacks = self.buffs.get(id).is_some_and(|buff| buff.loose > 0);
        depth > 0 && !has_own_stacks && self.ownership.is_owned(id) && self.ownership.owners(id).all(is_idle)
    }

    fn unit_behind(&self, id: Id) -> Option<Id> {
        match id.kind() {
            Kind::Buff => self.buffs.get(id).map(|buff| buff.carrier),
            Kind::Skill => self.skills.get(id).map(|skill| skill.unit),
            _ => self.items.get(id).map(|item| item.unit),
        }
    }

    /// Brings a buff's carrier in line with whether it is suspended. Gives that, if it has changed.
    pub(crate) fn update_suspension(&mut self, content: &Definitions, id: Id) -> Option<bool> {
        let is_suspended = self.is_suspended(id);
        self.buffs.live(id).filter(|buff| buff.is_suspended != is_suspended)?;
        self.unlink_buff(content, id);
        self.buffs.live_mut(id)?.is_suspended = is_suspended;
        self.relink_buff(content, id);
        Some(is_suspended)
    }
}
