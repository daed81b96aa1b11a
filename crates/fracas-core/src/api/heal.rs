//! A heal that is being resolved.

use super::view::{view, with_data};
use crate::base::{Effect, HealId, Id, Name, Result, UnitId};
use crate::flow::{PendingHeal, World, edit_heal};
use fracas_macros::members;

view!(HealId, HealView { heal: PendingHeal }, HealMut, |world, id| world.scratch.heal(id)?);

with_data!(HealView { heal }, HealMut);

#[members(HEAL_READS)]
impl<'w> HealView<'w> {
    /// Who gives it.
    #[field]
    pub fn source(&self) -> Option<UnitId> {
        self.heal.source.map(UnitId)
    }

    /// Who gets it.
    #[field]
    pub fn target(&self) -> UnitId {
        UnitId(self.heal.target)
    }

    /// The buff, bullet, area or timeline whose hook made it.
    #[field]
    pub fn origin(&self) -> Option<Id> {
        self.heal.origin
    }

    /// How much.
    #[field]
    pub fn amount(&self) -> f64 {
        self.heal.amount
    }

    /// The health that was gained, in `after_healed`.
    #[field]
    pub fn healed(&self) -> f64 {
        self.heal.healed.unwrap_or(0.0)
    }

    /// Its tags.
    #[field]
    pub fn tags(&self) -> &'w [Name] {
        &self.heal.tags
    }

    /// Whether it has the tag.
    #[method]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.heal.tags.has(tag)
    }
}

#[members(HEAL_WRITES)]
impl HealMut<'_> {
    #[setter]
    pub fn set_amount(&mut self, amount: f64) -> Result<()> {
        edit_heal(self.world, self.id, |heal| Effect::Add(amount - std::mem::replace(&mut heal.amount, amount)))
    }

    /// Drops the heal.
    #[method]
    pub fn cancel(&mut self) -> Result<()> {
        edit_heal(self.world, self.id, |heal| {
            heal.is_cancelled = true;
            Effect::Cancel
        })
    }
}
