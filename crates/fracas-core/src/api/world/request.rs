//! What content and hosts ask of the world as a whole.

use crate::api::view::model_for;
use crate::base::Id;
use crate::base::{AreaId, BuffId, BulletId, Name, Result, Table, TimelineId, UnitId, Value};
use crate::content::{
    AreaModel, Arguments, BulletModel, CueFields, DamageFields, FireFields, HealFields, PlaceFields, SkillModel,
    SpawnFields, StartFields, TimelineModel, UnitModel,
};
use crate::flow::area::place_area;
use crate::flow::buff::{raise_trigger, would_trigger};
use crate::flow::bullet::fire_bullet;
use crate::flow::hit::request_damage;
use crate::flow::host::{Deed, noted};
use crate::flow::timeline::start_timeline;
use crate::flow::unit::spawn_unit;
use crate::flow::{
    World, advance_clock, after_queue, check_writable, draw_random, emit_cue, finish_match, request_heal,
    start_scenario,
};
use crate::schema::{Ref, Request};
use fracas_macros::members;

#[members(WORLD_REQUESTS)]
impl World {
    /// Brings a unit into the world.
    ///
    /// It has its model's equipment, skills and buffs.
    #[method]
    pub fn spawn(&mut self, id: Ref<UnitModel>, request: Request<SpawnFields>) -> Result<UnitId> {
        let model = self.content.model(&id).with(&request.changes, &self.content)?;
        spawn_unit(self, model, &request.fields).map(UnitId)
    }

    /// Puts a hit at the back of the queue.
    #[method]
    pub fn damage(&mut self, request: Request<DamageFields>) -> Result<()> {
        let mut request = request;
        request_damage(self, &mut request.fields)
    }

    /// Puts a heal at the back of the queue.
    #[method]
    pub fn heal(&mut self, request: Request<HealFields>) -> Result<()> {
        request_heal(self, request.fields)
    }

    /// Fires a bullet.
    ///
    /// It first moves in the next tick.
    #[method]
    pub fn fire(&mut self, id: Ref<BulletModel>, request: Request<FireFields>) -> Result<BulletId> {
        fire_bullet(self, &model_for(self, &id, &request.changes)?, &request.fields).map(BulletId)
    }

    /// Places an area. Nil if whom it would follow, or its owner, is dead or gone.
    ///
    /// It at once captures what is in it.
    #[method]
    pub fn place(&mut self, id: Ref<AreaModel>, request: Request<PlaceFields>) -> Result<Option<AreaId>> {
        let model = self.content.model(&id).with(&request.changes, &self.content)?;
        Ok(place_area(self, model, &request.fields)?.map(AreaId))
    }

    /// Starts a timeline without a skill, and runs its nodes at 0.
    #[method]
    pub fn start_timeline(
        &mut self,
        id: Ref<TimelineModel>,
        request: Request<StartFields>,
    ) -> Result<Option<TimelineId>> {
        let model = self.content.model(&id).with(&request.changes, &self.content)?;
        Ok(start_timeline(self, model, &request.fields, None)?.map(TimelineId))
    }

    /// Starts a skill's timeline without a cast: nobody need know it, and no check, cost or cast hook applies.
    #[method]
    pub fn start_skill(&mut self, id: Ref<SkillModel>, request: Request<StartFields>) -> Result<Option<TimelineId>> {
        let model = self.content.skill_timelines[id.index].with(&request.changes, &self.content)?;
        Ok(start_timeline(self, model, &request.fields, Some(&id.name))?.map(TimelineId))
    }

    /// Tells the host to show or play something.
    #[method]
    pub fn cue(&mut self, name: Name, cue: Request<CueFields>) -> Result<()> {
        emit_cue(self, &name, &cue.fields)
    }

    /// A number from 0 up to 1, from the named stream. Scripts use `"default"` unless they name another.
    ///
    /// # Errors
    /// If a query is running, or a new stream would pass the limit on memory.
    pub fn random(&mut self, stream: &str) -> Result<f64> {
        noted(self, || Deed::Call(Id::WORLD, "random".into(), vec![stream.into()]), |world| draw_random(world, stream))
    }

    /// A number from 0 up to 1. Each named stream goes on by itself.
    #[method(name = "random")]
    fn random_by_default(&mut self, stream: Option<Name>) -> Result<f64> {
        self.random(stream.as_deref().unwrap_or("default"))
    }

    /// Calls the trigger's listeners at once, and gives the event as they left it.
    #[method]
    pub fn raise(
        &mut self,
        #[shown("trigger id")] trigger: &str,
        #[shown("table?")] event: Arguments,
    ) -> Result<Table> {
        raise_trigger(self, trigger, event.0)
    }

    /// The buffs that `raise` would run. It also takes one of the engine's hooks, whose `when` is given `event.about` if there is one.
    #[method(query)]
    pub fn would_trigger(
        &mut self,
        #[shown("trigger id")] trigger: &str,
        #[shown("table?")] event: Arguments,
    ) -> Result<Vec<BuffId>> {
        Ok(would_trigger(self, trigger, event.0)?.into_iter().map(BuffId).collect())
    }

    /// Counts one on a named clock, for every buff, skill and area.
    #[method]
    pub fn advance(&mut self, clock: &str) -> Result<()> {
        advance_clock(self, clock, None)
    }

    /// Calls an action with `(nil, data)` once the queue is empty and deaths are settled.
    #[method]
    pub fn after_queue(&mut self, #[shown("action id")] action: &str, data: Value) -> Result<()> {
        after_queue(self, action, data)
    }

    /// Ends the match. The first outcome stands.
    #[method]
    pub fn finish(&mut self, outcome: Name) -> Result<()> {
        check_writable(self)?;
        finish_match(self, outcome);
        Ok(())
    }

    /// Starts a scenario: the one named, or else the game's default. A host or a test does this, once.
    #[method]
    pub fn start(&mut self, #[shown("scenario id?")] scenario: Option<Name>) -> Result<()> {
        start_scenario(self, scenario.as_deref())
    }
}
