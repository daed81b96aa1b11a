//! A buff on a unit.

use super::view::{view, with_model};
use crate::base::{BuffId, Id, Result, Time, UnitId, Value};
use crate::content::{BuffDefinition, BuffModelView, long_forms};
use crate::flow::buff::{edit_listeners, now_for, override_buff, set_stacks};
use crate::flow::unit::follow_side;
use crate::flow::{STEPS_PER_OVERRIDE, World, charge};
use crate::schema::{Stacks, TimeLeft};
use crate::state::Buff;
use fracas_macros::members;

view!(BuffId, BuffView { buff: Buff }, BuffMut, |world, id| world.state.buffs.read(id)?);

with_model!(BuffView { buff }, BuffMut, BuffModelView, BuffDefinition);

#[members(BUFF_READS)]
impl<'w> BuffView<'w> {
    fn now(&self) -> Time {
        now_for(self.world, self.id).unwrap_or(self.buff.renewed())
    }

    /// The unit that it is on.
    #[field]
    pub fn carrier(&self) -> UnitId {
        UnitId(self.buff.carrier())
    }

    /// Who first gave it.
    #[field]
    pub fn caster(&self) -> Option<UnitId> {
        self.buff.caster().map(UnitId)
    }

    /// Its stacks. At 0 it is removed.
    #[field]
    pub fn stacks(&self) -> u32 {
        self.buff.stacks()
    }

    /// The time left, or nil if it is permanent or lasts while a giver does.
    #[field]
    pub fn remaining(&self) -> Option<f64> {
        (self.buff.end() - self.now()).max(Time::ZERO).finite_seconds()
    }

    /// The time from its last start to its end, or nil if it is permanent. What is written also holds when it is added again.
    #[field]
    pub fn duration(&self) -> Option<f64> {
        (self.buff.end() - self.buff.renewed()).finite_seconds()
    }

    /// The time since it was first added.
    #[field]
    pub fn elapsed(&self) -> f64 {
        (self.now().min(self.buff.end()) - self.buff.started()).seconds()
    }

    /// How often it has ticked, this time included.
    #[field]
    pub fn ticks(&self) -> u32 {
        self.buff.ticks()
    }

    /// The time until its next tick, or nil if none will come.
    #[field]
    pub fn next_tick(&self) -> Option<f64> {
        (self.buff.next_tick() - self.now()).max(Time::ZERO).finite_seconds()
    }

    /// Whether it has the tag.
    #[method]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.buff.model.tags.has(tag)
    }
}

#[members(BUFF_WRITES)]
impl BuffMut<'_> {
    #[setter]
    pub fn set_caster(&mut self, caster: Option<UnitId>) -> Result<()> {
        self.world.state.set_buff_caster(self.id, caster.map(Id::from))?;
        let carrier = self.view()?.carrier();
        follow_side(self.world, carrier.0);
        Ok(())
    }

    #[setter]
    pub fn set_stacks(&mut self, stacks: Stacks) -> Result<()> {
        set_stacks(self.world, self.id, stacks.0)
    }

    #[setter]
    pub fn set_remaining(&mut self, remaining: Option<TimeLeft>) -> Result<()> {
        let expires = now_for(self.world, self.id)? + remaining.map_or(Time::NEVER, |left| left.0);
        self.world.state.set_expiry(&self.world.content, self.id, expires)
    }

    #[setter]
    pub fn set_duration(&mut self, duration: Option<Time>) -> Result<()> {
        charge(self.world, STEPS_PER_OVERRIDE);
        override_buff(self.world, self.id, "duration", &duration.map(Time::seconds).into())
    }

    /// Attaches a listener to this instance, beside any that it has.
    #[method]
    pub fn listen(
        &mut self,
        #[shown("trigger id")] trigger: &str,
        #[shown("Hook | Listener")] listener: Value,
    ) -> Result<()> {
        edit_listeners(self.world, self.id, trigger, |forms| forms.extend(long_forms(&listener)))
    }

    /// Detaches this instance's listeners in `on` for a trigger.
    #[method]
    pub fn unlisten(&mut self, #[shown("trigger id")] trigger: &str) -> Result<()> {
        edit_listeners(self.world, self.id, trigger, Vec::clear)
    }
}
