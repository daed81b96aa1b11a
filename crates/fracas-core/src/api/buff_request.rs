//! A buff on its way in.

use super::view::{view, with_data};
use crate::base::{Id, RequestId, Result, Time, UnitId};
use crate::content::BuffModel;
use crate::flow::World;
use crate::flow::buff::edit_request;
use crate::schema::{Model, Stacks, TimeLeft};
use crate::state::BuffRequest;
use fracas_macros::members;

view!(RequestId, RequestView { request: BuffRequest }, RequestMut, |world, id| world.scratch.request(id)?);

with_data!(RequestView { request }, RequestMut);

#[members(REQUEST_READS)]
impl<'w> RequestView<'w> {
    fn model(&self) -> &'w Model<BuffModel> {
        self.request.model.get(&self.world.content)
    }

    /// The id of the buff.
    #[field]
    pub fn id(&self) -> &'w str {
        self.model().id()
    }

    /// Who is to carry it.
    #[field]
    pub fn target(&self) -> UnitId {
        UnitId(self.request.target)
    }

    /// What is to hold it.
    #[field]
    pub fn owner(&self) -> Option<Id> {
        self.request.owner
    }

    /// Who gives it.
    #[field]
    pub fn caster(&self) -> Option<UnitId> {
        self.request.caster.map(UnitId)
    }

    /// How many stacks it adds.
    #[field]
    pub fn stacks(&self) -> u32 {
        self.request.stacks
    }

    /// How long it is to last, or nil for good.
    #[field]
    pub fn duration(&self) -> Option<f64> {
        self.request.duration.or(self.model().duration).and_then(Time::finite_seconds)
    }

    /// Whether the buff has the tag.
    #[method]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.model().tags.has(tag)
    }
}

#[members(REQUEST_WRITES)]
impl RequestMut<'_> {
    #[setter]
    pub fn set_caster(&mut self, caster: Option<UnitId>) -> Result<()> {
        let team = caster.and_then(|caster| self.world.team(caster));
        let request = edit_request(self.world, self.id)?;
        request.caster = caster.map(Id::from);
        request.team = team;
        Ok(())
    }

    #[setter]
    pub fn set_stacks(&mut self, stacks: Stacks) -> Result<()> {
        edit_request(self.world, self.id)?.stacks = stacks.0;
        Ok(())
    }

    #[setter]
    pub fn set_duration(&mut self, duration: Option<TimeLeft>) -> Result<()> {
        edit_request(self.world, self.id)?.duration = Some(duration.map_or(Time::NEVER, |left| left.0));
        Ok(())
    }

    /// Keeps the buff from arriving.
    #[method]
    pub fn cancel(&mut self) -> Result<()> {
        edit_request(self.world, self.id)?.is_cancelled = true;
        Ok(())
    }
}
