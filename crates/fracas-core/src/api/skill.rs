//! A skill that a unit has learned.

use super::view::{view, with_model};
use crate::base::{Id, Result, SkillId, UnitId};
use crate::content::{SkillDefinition, SkillModelView};
use crate::flow::skill::clock_of;
use crate::flow::{World, together};
use crate::schema::{Count, Wait};
use crate::state::Skill;
use fracas_macros::members;

view!(SkillId, SkillView { skill: Skill }, SkillMut, |world, id| world.state.skills.read(id)?);

with_model!(SkillView { skill }, SkillMut, SkillModelView, SkillDefinition);

#[members(SKILL_READS)]
impl SkillView<'_> {
    /// Who knows it.
    #[field]
    pub fn unit(&self) -> UnitId {
        UnitId(self.skill.unit())
    }

    /// Its level, from 1.
    #[field]
    pub fn level(&self) -> u32 {
        self.skill.level
    }

    /// Seconds until the next charge is back, or 0 if none is missing. What is cut beyond 0 comes off the charge after.
    #[field]
    pub fn remaining(&self) -> f64 {
        self.skill.waits(clock_of(self.world, self.skill.unit())).next().unwrap_or_default().seconds()
    }

    /// Charges in hand.
    #[field]
    pub fn ready(&self) -> u32 {
        self.skill.charges_ready(clock_of(self.world, self.skill.unit()))
    }

    /// Whether it has the tag.
    #[method]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.skill.model.tags.has(tag)
    }
}

#[members(SKILL_WRITES)]
impl SkillMut<'_> {
    #[setter]
    pub fn set_level(&mut self, level: Count) -> Result<()> {
        self.world.state.skills.edit(self.id)?.level = level.0;
        Ok(())
    }

    #[setter]
    pub fn set_remaining(&mut self, remaining: Wait) -> Result<()> {
        let now = clock_of(self.world, self.view()?.skill.unit());
        self.world.state.skills.edit(self.id)?.set_wait(now, remaining.0);
        Ok(())
    }

    /// Gives back every charge.
    #[method]
    pub fn recharge(&mut self) -> Result<()> {
        together(self.world, |world| world.state.skills.edit(self.id).map(Skill::recharge))
    }
}
