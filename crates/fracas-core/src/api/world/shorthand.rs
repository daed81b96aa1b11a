//! The commonest reads and requests, by id and without a view. Most are harmless for a thing that is gone.

use crate::api::unit::{UnitMut, UnitView};
use crate::base::Vector;
use crate::base::{BuffId, Category, Edit, Error, Explanation, Id, IdOf, Kind, Result, SkillId, Table, UnitId};
use crate::content::Revive;
use crate::content::{AddBuff, Aim, BuffEnding, Refusal};
use crate::flow::buff::may_be_removed;
use crate::flow::host::{Deed, is_noting, noted};
use crate::flow::unit::{explain_stat, work_out_stat};
use crate::flow::{World, data_of, edit_data, exists, remove_now, set_data, together};

impl World {
    /// Whether the thing is still in the world. A corpse is.
    pub fn exists(&self, id: impl Into<Id>) -> bool {
        exists(self, id.into())
    }

    /// The id of the definition that an instance was made from.
    pub fn model_id(&self, id: impl Into<Id>) -> Option<&str> {
        self.state.definition_of(id.into()).map(|(_, name)| &**name)
    }

    /// Where a unit, a bullet or an area is, seen from above.
    pub fn position(&self, id: impl Into<Id>) -> Option<[f32; 2]> {
        self.state.position_of(id.into()).map(Into::into)
    }

    /// Takes a unit, buff, skill, item, timeline, bullet or area out of the world. If it is gone already, nothing happens.
    ///
    /// # Errors
    /// If a query is running or the world is stopped.
    pub fn remove(&mut self, id: impl Into<Id>) -> Result<()> {
        let id = id.into();
        let remove = |world: &mut World| {
            if id.kind() != Kind::Buff || may_be_removed(world, id, BuffEnding::Removed, None) {
                remove_now(world, id);
            }
            Ok(())
        };
        noted(self, || Deed::Call(id, "remove".into(), Vec::new()), |world| together(world, remove))
    }

    /// A copy of a thing's `data`. That of the world is under [`Id::WORLD`].
    ///
    /// # Errors
    /// If it no longer exists.
    #[inline]
    pub fn data(&self, id: impl Into<Id>) -> Result<Table> {
        let id = id.into();
        data_of(self, id).cloned().ok_or_else(|| Error::gone(id))
    }

    /// Replaces a thing's `data`.
    ///
    /// # Errors
    /// If it no longer exists, a query is running, or the table holds what cannot be stored or passes a limit.
    pub fn set_data(&mut self, id: impl Into<Id>, data: Table) -> Result<()> {
        let id = id.into();
        if is_noting(self) {
            return self.set(id, "data", data);
        }
        set_data(self, id, data)
    }

    /// Changes some entries of a thing's `data`, at the cost of those alone. See [`Table::edit`].
    ///
    /// # Errors
    /// As for [`set_data`](Self::set_data). The table is then as it was.
    pub fn edit_data(&mut self, id: impl Into<Id>, edits: &mut [Edit]) -> Result<()> {
        let id = id.into();
        if is_noting(self) {
            let mut data = self.data(id)?;
            data.edit(edits);
            return self.set(id, "data", data);
        }
        edit_data(self, id, edits)
    }

    /// False for a corpse, and for anything that is not a unit in the world.
    #[inline]
    pub fn is_alive(&self, unit: impl IdOf<UnitId>) -> bool {
        self.state.is_alive(unit.into())
    }

    /// Who summoned a unit, even if that has just been removed.
    pub fn summoner(&self, unit: impl IdOf<UnitId>) -> Option<UnitId> {
        let unit = unit.into();
        self.state
            .units
            .get(unit)
            .map_or_else(|| self.state.departed.summoner(unit), |unit| unit.summoner())
            .map(UnitId)
    }

    /// A unit's team, even after it has been removed. `None` if the id is not a unit's.
    pub fn team(&self, unit: impl IdOf<UnitId>) -> Option<i32> {
        self.state.team(unit.into())
    }

    /// Whether the unit or any of its buffs or items has the tag.
    pub fn has_tag(&self, unit: impl IdOf<UnitId>, tag: &str) -> bool {
        self.state.has_tag(&self.content, unit.into(), tag)
    }

    /// A unit's stat, with every modifier in force.
    ///
    /// # Errors
    /// If there is no such stat, the unit no longer exists, or the stat depends on itself.
    pub fn stat(&mut self, unit: impl IdOf<UnitId>, stat: &str) -> Result<f64> {
        let unit = unit.into();
        self.state.units.prefetch(unit.slot());
        work_out_stat(self, unit, self.content.index_of(Category::Stat, stat)?, true)
    }

    /// A stat's base, and each modifier with the total after it.
    ///
    /// # Errors
    /// As for [`stat`](Self::stat).
    pub fn explain_stat(&mut self, unit: impl IdOf<UnitId>, stat: &str) -> Result<Explanation> {
        explain_stat(self, unit.into(), stat)
    }

    /// How much of a resource a unit has. Health is `"hp"`.
    ///
    /// # Errors
    /// If there is no such resource, or the unit no longer exists.
    pub fn resource(&self, unit: impl IdOf<UnitId>, resource: &str) -> Result<f64> {
        UnitView::new(self, unit.into())?.resource(resource)
    }

    /// Sets a resource, within 0 and its maximum. Health set to 0 kills. Nothing happens to a dead unit.
    ///
    /// # Errors
    /// If there is no such resource, the value is not finite, or a query is running.
    pub fn set_resource(&mut self, unit: impl IdOf<UnitId>, resource: &str, value: f64) -> Result<()> {
        UnitMut::new(self, unit.into()).set_resource(resource, value)
    }

    /// Moves a unit there at once, whatever lies between.
    ///
    /// # Errors
    /// If the position is out of bounds, or a query is running.
    pub fn set_position(&mut self, unit: impl IdOf<UnitId>, position: impl Vector) -> Result<()> {
        UnitMut::new(self, unit.into()).set_position(position)
    }

    /// Brings a corpse back with `hp` health, or full. Asked for in a hook of the death, it happens once the death is complete.
    ///
    /// # Errors
    /// If `hp` is not above 0, or a query is running.
    pub fn revive(&mut self, unit: impl IdOf<UnitId>, hp: Option<f64>) -> Result<()> {
        UnitMut::new(self, unit.into()).revive(Revive::new().with("hp", hp))
    }

    /// Adds a buff, or adds it again. During a hit it waits for the hit's last step. Nothing happens to a dead unit.
    ///
    /// # Errors
    /// If there is no such model, a field is wrong, a limit is passed, or a query is running.
    pub fn add_buff(&mut self, unit: impl IdOf<UnitId>, model: &str, request: AddBuff) -> Result<()> {
        let unit = unit.into();
        self.state.units.prefetch(unit.slot());
        UnitMut::new(self, unit).add_buff(model, request)
    }

    /// A unit's oldest buff of this model.
    ///
    /// # Errors
    /// If there is no such model.
    pub fn buff(&self, unit: impl IdOf<UnitId>, model: &str) -> Result<Option<BuffId>> {
        let model = self.content.index_of(Category::Buff, model)?;
        Ok(self.state.buffs_of_model(unit.into(), model).min().map(BuffId))
    }

    /// A unit's buffs, by priority and then by age.
    pub fn buffs(&self, unit: impl IdOf<UnitId>) -> impl Iterator<Item = BuffId> {
        UnitView::new(self, unit.into()).into_iter().flat_map(|unit| unit.buffs()).map(|buff| buff.handle())
    }

    /// Counts one on a named clock such as `"turn"`, for one unit's buffs or for all.
    ///
    /// # Errors
    /// If the name is `"time"`, or a query is running.
    pub fn advance_clock(&mut self, clock: &str, unit: Option<UnitId>) -> Result<()> {
        match unit {
            Some(unit) => UnitMut::new(self, unit.0).advance(clock),
            None => self.advance(clock),
        }
    }

    /// Teaches a unit a skill, or sets the level of one it knows. `None` if the unit is gone.
    ///
    /// # Errors
    /// If there is no such skill, the level is 0, or a query is running.
    pub fn learn(&mut self, unit: impl IdOf<UnitId>, skill: &str, level: u32) -> Result<Option<SkillId>> {
        UnitMut::new(self, unit.into()).learn(skill, level)
    }

    /// Casts a skill. A refused cast changes nothing.
    ///
    /// # Errors
    /// If the aim is wrong, a limit is passed, or a query is running.
    pub fn cast(&mut self, unit: impl IdOf<UnitId>, skill: &str, aim: Aim) -> Result<Result<(), Refusal>> {
        UnitMut::new(self, unit.into()).cast(skill, aim)
    }

    /// What [`cast`](Self::cast) would give, without casting.
    ///
    /// # Errors
    /// If the aim is wrong.
    pub fn can_cast(&mut self, unit: impl IdOf<UnitId>, skill: &str, aim: Aim) -> Result<Result<(), Refusal>> {
        UnitMut::new(self, unit.into()).can_cast(skill, aim)
    }
}
