//! Definitions that can do nothing as they stand, for a loader that can see whether anything completes them.

use super::action::ActionCall;
use super::definitions::Definitions;
use super::timeline::NodeModel;
use crate::base::{Category, Name};

/// A field that does nothing unless another is given.
#[derive(Clone, Copy, Debug)]
pub struct IdleField {
    /// The one that does nothing.
    pub field: &'static str,
    /// The one that a request or a hook would have to give.
    pub needs: &'static str,
    /// Why not.
    pub why: &'static str,
}

impl IdleField {
    pub(crate) const NO_PERIOD: IdleField =
        IdleField { field: "on_tick", needs: "period", why: "it is never called, since there is no `period`" };
}

impl Definitions {
    /// The buffs and areas that have such a field.
    pub(crate) fn idle_fields(&self) -> impl Iterator<Item = (Category, &Name, IdleField)> {
        let buffs = self.buffs.iter().filter(|buff| buff.never_ticks());
        let areas = self.areas.iter().filter_map(|area| Some((Category::Area, area.id(), area.idle_field()?)));
        buffs.map(|buff| (Category::Buff, buff.id(), IdleField::NO_PERIOD)).chain(areas)
    }

    /// The skills that deal damage to the target of their cast, and have no condition that could ask for one.
    pub(crate) fn skills_that_need_a_target(&self) -> impl Iterator<Item = &Name> {
        let hits_target = |node: &NodeModel| {
            node.action.as_deref() == Some("damage")
                && !self.has(Category::Action, "damage")
                && node.args.0.get("to").as_str().is_none_or(|to| to == "target")
        };
        (self.skills.iter().zip(&self.skill_timelines))
            .filter(move |(skill, timeline)| {
                // A node that runs a function may aim the timeline.
                let is_built_in = |node: &NodeModel| matches!(node.call, Some(ActionCall::BuiltIn(_)));
                skill.condition.is_none()
                    && timeline.nodes.iter().all(is_built_in)
                    && timeline.nodes.iter().any(hits_target)
            })
            .map(|(skill, _)| skill.id())
    }
}
