//! What the state weighs, in nominal bytes that are the same on every machine.

use super::State;
use crate::base::{Kind, Table};
use crate::content::Definition;
use crate::schema::Model;

/// A member of an area counts for more than its size, since it is also work in every tick.
pub(crate) const MEMBER_WEIGHT: usize = 512;

pub(crate) const STREAM_WEIGHT: usize = 128;

#[inline]
pub(crate) fn record_weight(kind: Kind) -> usize {
    match kind {
        Kind::Unit => 768,
        Kind::Area => 512,
        Kind::Timeline => 256,
        _ => 128,
    }
}

fn weight<M: Definition>(kind: Kind, model: &Model<M>, data: &Table) -> usize {
    record_weight(kind) + model.weight() + data.weight()
}

impl State {
    fn weight(&self) -> usize {
        let units = self.units.iter().map(|unit| weight(Kind::Unit, &unit.model, &unit.data));
        let buffs = self.buffs.iter().map(|buff| weight(Kind::Buff, &buff.model, &buff.data));
        let skills = self.skills.iter().map(|skill| weight(Kind::Skill, &skill.model, &skill.data));
        let items = self.items.iter().map(|item| weight(Kind::Item, &item.model, &item.data));
        let timelines = self.timelines.iter().map(|timeline| weight(Kind::Timeline, &timeline.model, &timeline.data));
        let bullets = self.bullets.iter().map(|bullet| weight(Kind::Bullet, &bullet.model, &bullet.data));
        let areas = (self.areas.iter())
            .map(|area| weight(Kind::Area, &area.model, &area.data) + area.members.len() * MEMBER_WEIGHT);
        let instances = units.chain(buffs).chain(skills).chain(items).chain(timelines).chain(bullets).chain(areas);
        instances.fold(self.data.weight() + self.random.weight(), usize::saturating_add)
    }

    pub(super) fn assert_weight_is_covered(&self) {
        assert!(self.estimated_weight >= self.weight(), "the state has grown without a call of `grow`");
    }

    pub(crate) fn weigh(&mut self) {
        self.estimated_weight = self.weight();
    }

    #[inline]
    pub(crate) fn note_growth(&mut self, bytes: usize) {
        self.estimated_weight = self.estimated_weight.saturating_add(bytes);
    }

    pub(crate) fn is_too_heavy(&self) -> bool {
        self.estimated_weight >> 20 >= self.limits.memory as usize
    }
}
