//! A cast that is being decided.

use super::view::{view, with_data};
use crate::base::{CastId, Id, Kind, PlanId, Result, Time, TimelineId, UnitId};
use crate::content::{Check, Cost, Launch};
use crate::flow::World;
use crate::flow::skill::{Cast, cast_of, edit_cast, retune_cast};
use crate::schema::{Count, Position, Rate};
use crate::state::direction_from;
use fracas_macros::members;
use glam::Vec3;

view!(CastId, CastView { cast: Cast }, CastMut, |world, id| cast_of(world, id)?);

with_data!(CastView { cast }, CastMut);

#[members(CAST_READS)]
impl<'w> CastView<'w> {
    /// The id of the skill.
    #[field]
    pub fn skill(&self) -> &'w str {
        &self.cast.name
    }

    /// Who casts it.
    #[field]
    pub fn caster(&self) -> UnitId {
        UnitId(self.cast.caster)
    }

    /// The unit it is aimed at.
    #[field]
    pub fn target(&self) -> Option<UnitId> {
        self.cast.aim.target.map(UnitId)
    }

    /// The place it is aimed at.
    #[field]
    pub fn point(&self) -> Option<[f32; 3]> {
        self.cast.aim.point.map(Into::into)
    }

    /// Which way it is aimed, with length 1.
    #[field]
    pub fn direction(&self) -> [f32; 3] {
        self.world.state.aimed_direction(&self.cast.aim).into()
    }

    /// The speed that its timeline will have.
    #[field]
    pub fn speed(&self) -> f64 {
        self.cast.speed
    }

    /// What it takes from each resource.
    #[field(shown = "{ [resource id]: number }")]
    pub fn cost(&self) -> Vec<(&'w str, f64)> {
        self.cast.cost.0.iter().map(|(resource, price)| (&**resource, price.0)).collect()
    }

    /// Seconds until its charge comes back.
    #[field]
    pub fn cooldown(&self) -> f64 {
        self.cast.cooldown.seconds()
    }

    /// This cast's own copy of its timeline. Set it to an id or a table to swap it.
    #[field]
    pub fn timeline(&self) -> PlanId {
        PlanId(Id::new(Kind::Plan, self.id.serial(), 0))
    }

    /// In `after_cast`, the timeline that it started.
    #[field]
    pub fn started(&self) -> Option<TimelineId> {
        self.cast.started.map(TimelineId)
    }

    /// Whether its skill has the tag.
    #[method]
    pub fn has_tag(&self, tag: &str) -> Result<bool> {
        Ok(self.world.state.skills.read(self.cast.skill)?.model.tags.has(tag))
    }
}

#[members(CAST_WRITES)]
impl CastMut<'_> {
    fn cast(&mut self) -> Result<&mut Cast> {
        edit_cast(self.world, self.id)
    }

    #[setter]
    pub fn set_target(&mut self, target: Option<UnitId>) -> Result<()> {
        self.cast()?.aim.target = target.map(Id::from);
        Ok(())
    }

    #[setter]
    pub fn set_point(&mut self, point: Option<Position>) -> Result<()> {
        self.cast()?.aim.point = point.map(|point| point.0);
        Ok(())
    }

    #[setter]
    pub fn set_direction(&mut self, direction: Option<Vec3>) -> Result<()> {
        self.cast()?.aim.direction = direction_from(direction);
        Ok(())
    }

    #[setter]
    pub fn set_level(&mut self, level: Count) -> Result<()> {
        retune_cast(self.world, self.id, |tuning| tuning.level = level.0)
    }

    /// Changes one of its values, for this cast and all that it makes.
    #[method]
    pub fn set_value(&mut self, #[shown("value name")] name: &str, value: f64) -> Result<()> {
        self.view()?.cast.tuning.value(name)?;
        retune_cast(self.world, self.id, |tuning| tuning.values.set(name, value))
    }

    #[setter]
    pub fn set_speed(&mut self, speed: Rate) -> Result<()> {
        self.cast()?.speed = speed.0;
        Ok(())
    }

    #[setter]
    pub fn set_cost(&mut self, cost: Cost) -> Result<()> {
        self.cast()?.cost = cost;
        Ok(())
    }

    #[setter]
    pub fn set_cooldown(&mut self, cooldown: Time) -> Result<()> {
        self.cast()?.cooldown = cooldown;
        Ok(())
    }

    #[setter]
    pub fn set_timeline(&mut self, timeline: Launch) -> Result<()> {
        self.cast()?.timeline =
            timeline.model(&self.world.content).at(&self.view()?.cast.tuning, &self.world.content)?;
        Ok(())
    }

    /// Waives one check. The cost is still paid, as far as it can be.
    #[method]
    pub fn ignore(&mut self, reason: Check) -> Result<()> {
        self.cast()?.waived.add(reason);
        Ok(())
    }

    /// Refuses it as `"cancelled"`.
    #[method]
    pub fn cancel(&mut self) -> Result<()> {
        self.cast()?.is_cancelled = true;
        Ok(())
    }
}
