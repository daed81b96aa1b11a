//! Every model of a game, checked. It never changes, and any number of worlds can share it.

use super::QuestionModel;
use super::action::ActionModel;
use super::area::AreaModel;
use super::buff::BuffModel;
use super::bullet::BulletModel;
use super::definition::Definition;
use super::game::Game;
use super::input::InputModel;
use super::item::ItemModel;
use super::map::TileModel;
use super::scenario::ScenarioModel;
use super::skill::SkillModel;
use super::timeline::TimelineModel;
use super::unit::{ControllerModel, UnitModel};
use crate::base::{Category, Cause, Location, Name, Result, Table};
use crate::schema::{Catalog, Model, Ref};
use std::ops::Deref;

#[derive(Default)]
pub(crate) struct Definitions {
    pub(super) catalog: Catalog,
    /// Each definition as it was written, by category and then in the catalog's order.
    pub(super) written: Vec<Vec<Written>>,
    pub(crate) game: Game,
    pub(super) units: Vec<Model<UnitModel>>,
    pub(crate) buffs: Vec<Model<BuffModel>>,
    pub(super) skills: Vec<Model<SkillModel>>,
    pub(super) timelines: Vec<Model<TimelineModel>>,
    pub(crate) skill_timelines: Vec<Model<TimelineModel>>,
    /// Made once, so that a cast allocates nothing.
    pub(crate) skill_causes: Vec<Cause>,
    pub(super) bullets: Vec<Model<BulletModel>>,
    pub(super) areas: Vec<Model<AreaModel>>,
    pub(super) items: Vec<Model<ItemModel>>,
    pub(super) actions: Vec<Model<ActionModel>>,
    pub(crate) controllers: Vec<Model<ControllerModel>>,
    pub(crate) tiles: Vec<Model<TileModel>>,
    pub(crate) inputs: Vec<Model<InputModel>>,
    pub(crate) questions: Vec<Model<QuestionModel>>,
    pub(crate) scenarios: Vec<Model<ScenarioModel>>,
}

#[derive(Clone)]
pub(crate) struct Written {
    pub(crate) category: Category,
    pub(crate) id: Name,
    pub(crate) source: Table,
    pub(crate) location: Option<Location>,
}

impl Deref for Definitions {
    type Target = Catalog;

    #[inline]
    fn deref(&self) -> &Catalog {
        &self.catalog
    }
}

impl Definitions {
    pub(crate) fn source(&self, category: Category, id: &str) -> Result<&Table> {
        Ok(&self.written[category as usize][self.index_of(category, id)?].source)
    }

    pub(crate) fn written(&self, category: Category, id: &str) -> Option<&Written> {
        Some(&self.written[category as usize][self.position_of(category, id)?])
    }

    pub(crate) fn location(&self, category: Category, id: &str) -> Option<&Location> {
        self.written(category, id)?.location.as_ref()
    }

    pub(crate) fn model<M: Definition>(&self, of: &Ref<M>) -> &Model<M> {
        &M::models(self)[of.index]
    }

    /// Those of the skill's definition, if there is one.
    pub(crate) fn values_of(&self, skill: Option<&Name>) -> Table {
        let index = skill.and_then(|skill| self.position_of(Category::Skill, skill));
        index.map_or_else(Table::new, |index| self.skills[index].values.0.clone())
    }
}
