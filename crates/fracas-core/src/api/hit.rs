//! A hit that is being resolved.

use super::view::{view, with_data};
use crate::base::{Category, HitId, Id, Name, Result, UnitId};
use crate::content::{Amounts, Channel};
use crate::flow::World;
use crate::flow::hit::{Hit, Stage, absorb_hit, cancel_hit, edit_hit, edit_rolls, scale_hit, set_damage};
use crate::schema::{Allowance, Ref, Tags};
use fracas_macros::members;

view!(HitId, HitView { hit: Hit }, HitMut, |world, id| world.scratch.hit(id)?);

with_data!(HitView { hit }, HitMut);

#[members(HIT_READS)]
impl<'w> HitView<'w> {
    /// Who deals it.
    #[field]
    pub fn source(&self) -> Option<UnitId> {
        self.hit.source.map(UnitId)
    }

    /// Who takes it.
    #[field]
    pub fn target(&self) -> UnitId {
        UnitId(self.hit.target)
    }

    /// The buff, bullet, area or timeline whose hook made it.
    #[field]
    pub fn origin(&self) -> Option<Id> {
        self.hit.origin
    }

    /// The skill whose cast it goes back to.
    #[field]
    pub fn skill(&self) -> Option<&'w str> {
        self.hit.cause.skill.as_deref()
    }

    /// Which way it travels.
    #[field]
    pub fn direction(&self) -> Option<[f32; 3]> {
        self.hit.direction.map(Into::into)
    }

    /// Where it strikes: where its bullet or the host's hitbox touched, or else the target's middle.
    #[field]
    pub fn place(&self) -> [f32; 3] {
        self.hit.place.or_else(|| self.world.state.middle_of(self.hit.target)).unwrap_or_default().into()
    }

    /// The part of the body that it strikes, such as `"head"`, if the host or its request named one.
    #[field]
    pub fn part(&self) -> Option<&'w str> {
        self.hit.part.as_deref()
    }

    /// The damage in every channel. Editable through step 6.
    #[field(shown = "{ [channel id]: number }")]
    pub fn damage(&self) -> Vec<(&'w str, f64)> {
        let channels = self.catalog().ids(Category::Channel).iter().map(|channel| &**channel);
        channels.zip(self.hit.damage.iter().copied()).collect()
    }

    /// Its tags. Editable through step 6.
    #[field]
    pub fn tags(&self) -> &'w [Name] {
        &self.hit.tags
    }

    /// Editable through step 3.
    #[field]
    pub fn crit_chance(&self) -> f64 {
        self.hit.crit_chance
    }

    /// Editable through step 3.
    #[field]
    pub fn hit_chance(&self) -> f64 {
        self.hit.hit_chance
    }

    /// The roll of step 4. The formula may overrule it.
    #[field]
    pub fn missed(&self) -> bool {
        self.hit.missed
    }

    /// The roll of step 4. The formula may overrule it.
    #[field]
    pub fn is_critical(&self) -> bool {
        self.hit.critical
    }

    /// The health that was lost, from step 7 on.
    #[field]
    pub fn dealt(&self) -> f64 {
        self.hit.dealt
    }

    /// The sum of the channels. One below 0 counts as 0.
    #[method]
    pub fn total(&self) -> f64 {
        self.hit.total()
    }

    /// Whether it has the tag.
    #[method]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.hit.tags.has(tag)
    }

    /// Whether a death that it causes counts as its source's kill. Editable through step 7.
    #[field]
    pub fn is_credited(&self) -> bool {
        self.hit.is_credited
    }
}

#[members(HIT_WRITES)]
impl HitMut<'_> {
    fn through(&mut self, stage: Stage) -> Result<&mut Hit> {
        edit_hit(self.world, self.id, stage).map(|(hit, _)| hit)
    }

    #[setter]
    pub fn set_damage(&mut self, damage: Amounts) -> Result<()> {
        set_damage(self.world, self.id, damage)
    }

    #[setter]
    pub fn set_tags(&mut self, tags: Tags) -> Result<()> {
        self.through(Stage::OnLethal)?.tags = tags;
        Ok(())
    }

    #[setter]
    pub fn set_crit_chance(&mut self, crit_chance: f64) -> Result<()> {
        self.through(Stage::OnHurt)?.crit_chance = crit_chance;
        Ok(())
    }

    #[setter]
    pub fn set_hit_chance(&mut self, hit_chance: f64) -> Result<()> {
        self.through(Stage::OnHurt)?.hit_chance = hit_chance;
        Ok(())
    }

    #[setter]
    pub fn set_missed(&mut self, missed: bool) -> Result<()> {
        edit_rolls(self.world, self.id)?.missed = missed;
        Ok(())
    }

    #[setter]
    pub fn set_critical(&mut self, critical: bool) -> Result<()> {
        let hit = edit_rolls(self.world, self.id)?;
        // A formula that makes its own roll has its own chance.
        hit.could_crit = true;
        hit.critical = critical;
        Ok(())
    }

    /// Multiplies every channel.
    #[method]
    pub fn scale(&mut self, factor: f64) -> Result<()> {
        scale_hit(self.world, self.id, factor)
    }

    /// Takes off up to `most`, from the channels in declared order, and gives what it took.
    #[method]
    pub fn absorb(&mut self, most: Allowance, channel: Option<Ref<Channel>>) -> Result<f64> {
        absorb_hit(self.world, self.id, most.0, channel.map(|channel| channel.index))
    }

    /// Skips to step 9.
    #[method]
    pub fn cancel(&mut self) -> Result<()> {
        cancel_hit(self.world, self.id)
    }

    #[setter]
    pub fn set_credited(&mut self, credited: bool) -> Result<()> {
        edit_hit(self.world, self.id, Stage::Landed)?.0.is_credited = credited;
        Ok(())
    }
}
