//! A skill that a unit has learned.

use super::view::{view, with_model};
use crate::base::{Error, Id, Result, SkillId, UnitId, Value};
use crate::content::{Arguments, Definition, SkillDefinition, SkillModel, SkillModelView};
use crate::flow::skill::{clock_of, swap_skill_model};
use crate::flow::{World, override_field, together};
use crate::schema::{Changes, Wait};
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

    /// Seconds until the next charge is back, or 0 if none is missing. What is cut beyond 0 comes off the charge after.
    #[field]
    pub fn remaining(&self) -> f64 {
        self.skill.waits(clock_of(self.world, self.skill)).next().unwrap_or_default().seconds()
    }

    /// Charges in hand.
    #[field]
    pub fn ready(&self) -> u32 {
        self.skill.charges_ready(clock_of(self.world, self.skill))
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
    pub fn set_remaining(&mut self, remaining: Wait) -> Result<()> {
        let now = clock_of(self.world, self.view()?.skill);
        self.world.state.skills.edit(self.id)?.set_wait(now, remaining.0);
        Ok(())
    }

    /// Gives back every charge.
    #[method]
    pub fn recharge(&mut self) -> Result<()> {
        together(self.world, |world| world.state.skills.edit(self.id).map(Skill::recharge))
    }

    /// Changes one of its `values`, to a number or a list by level. Its passives and its next casts follow.
    #[method]
    pub fn set_value(
        &mut self,
        #[shown("value name")] name: &str,
        #[shown("number | { number }")] value: Value,
    ) -> Result<()> {
        let skill = self.view()?.skill;
        skill.tuning().value(name)?;
        let mut values = skill.model.values.0.clone();
        values.set(name, value);
        together(self.world, |world| override_field(world, self.id, "values", &values.into()))
    }

    /// Changes the first node of its timeline that has this name. `args` are put over the node's own.
    #[method]
    pub fn change_node(&mut self, name: &str, changes: Arguments) -> Result<()> {
        self.edit_nodes(|nodes| {
            let name_of = |node: &Value| node.as_table().and_then(|node| node.get("name").as_str()).map(str::to_owned);
            let names: Vec<Option<String>> = nodes.iter().map(name_of).collect();
            let place = names.iter().position(|other| other.as_deref() == Some(name));
            let place =
                place.ok_or_else(|| Error::unknown("node", name, names.iter().flatten().map(String::as_str)))?;
            let old = nodes[place].to_table()?;
            let mut new = old.under(&changes.0);
            if let Some((old, given)) = old
                .get("args")
                .as_table()
                .zip(changes.0.get("args").as_table())
                .filter(|_| changes.0.get("action").is_nil())
            {
                new.set("args", old.under(given));
            }
            nodes[place] = new.into();
            Ok(())
        })
    }

    /// Adds a node to its timeline, after any others at the same time.
    #[method]
    pub fn insert_node(&mut self, #[shown("NodeModel")] node: Arguments) -> Result<()> {
        self.edit_nodes(|nodes| {
            nodes.push(node.0.into());
            Ok(())
        })
    }

    /// Drops every change to its model. Its level, its cooldown and its `data` stay.
    #[method]
    pub fn reset(&mut self) -> Result<()> {
        let model = &self.view()?.skill.model;
        let listed = SkillModel::find(&self.world.content, model.id())?;
        let clock: Changes = model.changes().iter().filter(|change| &*change.0 == "clock").cloned().collect();
        let model = listed.with(&clock, &self.world.content)?;
        together(self.world, |world| swap_skill_model(world, self.id, model))
    }

    fn edit_nodes(&mut self, change: impl FnOnce(&mut Vec<Value>) -> Result<()>) -> Result<()> {
        let mut timeline = self.view()?.skill.timeline(&self.world.content)?.source().clone();
        let mut nodes = timeline.get("nodes").as_table().map_or_else(Vec::new, |nodes| nodes.list().to_vec());
        change(&mut nodes)?;
        timeline.set("nodes", nodes);
        together(self.world, |world| override_field(world, self.id, "timeline", &timeline.into()))
    }
}
