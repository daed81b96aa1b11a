//! Finding what is in the world, and what the game defines.

use crate::api::level::describe_at;
use crate::base::{AreaId, BulletId, Category, Error, Name, Result, Table, UnitId};
use crate::content::{AreaModel, BulletModel, Definition, ItemModel, SearchFields, SkillModel};
use crate::flow::unit::{keep_seen, search_units};
use crate::flow::{World, charge};
use crate::schema::{Count, Ref, Request};
use crate::state::{Area, Bullet};
use fracas_macros::members;

#[members(WORLD_SEARCHES)]
impl World {
    /// Living units: nearest first, or with no centre oldest first. A controller or a bot finds only what its team sees, here and below.
    #[method(name = "units", query)]
    pub fn find_units(&mut self, search: Request<SearchFields>) -> Vec<UnitId> {
        search_units(self, &search.fields).into_iter().map(UnitId).collect()
    }

    /// The bullets, or those of one model, oldest first.
    #[method(name = "bullets", query)]
    pub fn find_bullets(&mut self, id: Option<Ref<BulletModel>>) -> Vec<BulletId> {
        charge(self, self.state.bullets.iter().count());
        let is_wanted = |bullet: &&Bullet| id.as_ref().is_none_or(|id| bullet.model.index() == id.index);
        let found = self.state.bullets.iter().filter(is_wanted).map(|bullet| bullet.id).collect();
        keep_seen(self, found).into_iter().map(BulletId).collect()
    }

    /// The areas, or those of one model, oldest first.
    #[method(name = "areas", query)]
    pub fn find_areas(&mut self, id: Option<Ref<AreaModel>>) -> Vec<AreaId> {
        charge(self, self.state.areas.iter().count());
        let is_wanted = |area: &&Area| id.as_ref().is_none_or(|id| area.model.index() == id.index);
        let found = self.state.areas.iter().filter(is_wanted).map(|area| area.id).collect();
        keep_seen(self, found).into_iter().map(AreaId).collect()
    }

    /// A copy of a definition as it was written.
    #[method]
    pub fn definition(&self, category: Category, id: &str) -> Result<Table> {
        self.content.source(category, id).cloned()
    }

    /// The ids in a category, in the order they were defined.
    #[method]
    pub fn definitions(&self, category: Category) -> &[Name] {
        self.content.ids(category)
    }

    /// The `description` of a skill or an item that nobody need have, at a level. By default that is 1.
    #[method]
    pub fn describe(&self, category: Category, id: &str, level: Option<Count>) -> Result<String> {
        match category {
            Category::Skill => SkillModel::find(&self.content, id)
                .and_then(|skill| describe_at(self, &skill, skill.values.at_level(1), level)),
            Category::Item => ItemModel::find(&self.content, id)
                .and_then(|item| describe_at(self, &item, item.values.at_level(1), level)),
            _ => Err(Error::expected("\"skill\" or \"item\"", &category.name().into()).under("category")),
        }
    }
}

impl World {
    /// The living units, oldest first.
    pub fn units(&self) -> impl Iterator<Item = UnitId> {
        self.state.units.iter().filter(|unit| unit.is_alive()).map(|unit| UnitId(unit.id))
    }

    /// The bullets in flight, oldest first.
    pub fn bullets(&self) -> impl Iterator<Item = BulletId> {
        self.state.bullets.iter().map(|bullet| BulletId(bullet.id))
    }

    /// The areas, oldest first.
    pub fn areas(&self) -> impl Iterator<Item = AreaId> {
        self.state.areas.iter().map(|area| AreaId(area.id))
    }

    /// A player's oldest living unit, or else their oldest corpse.
    pub fn unit_of(&self, player: u32) -> Option<UnitId> {
        let own = self.state.units.iter().filter(|unit| unit.player == Some(player));
        own.min_by_key(|unit| !unit.is_alive()).map(|unit| UnitId(unit.id))
    }
}
