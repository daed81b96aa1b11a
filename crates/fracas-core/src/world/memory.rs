//! The limit on what the state holds.
//!
//! Sizes are nominal, so that every machine passes the limit at the same request. Growth is added to an estimate and
//! nothing is ever taken off it. Only when that reaches the limit is the state really weighed, so the answer does not
//! depend on when it last was.

use super::State;
use crate::content::{Definition, Model};
use crate::{Error, Id, Kind, Result, Table, World};

/// A member of an area counts for more than its size, since it is also work in every tick.
pub(crate) const MEMBER_WEIGHT: usize = 512;
pub(super) const STREAM_WEIGHT: usize = 128;
/// A tick also pays for the work that an instance makes later, or things that multiply would fill it for many seconds.
const STEPS_PER_LIFE: usize = 100;
/// Reading a changed model costs a step for this many of its bytes.
const BYTES_PER_STEP: usize = 32;

#[inline]
fn record_weight(kind: Kind) -> usize {
    match kind {
        Kind::Unit => 768,
        Kind::Area => 512,
        Kind::Timeline => 256,
        _ => 128,
    }
}

fn weight<M: Definition>(kind: Kind, model: &Model<M>, data: &Table) -> usize {
    record_weight(kind) + model.weight() + data.weight()
}

impl State {
    fn weight(&self) -> usize {
        let units = self.units.iter().map(|unit| weight(Kind::Unit, &unit.model, &unit.data));
        let buffs = self.buffs.iter().map(|buff| weight(Kind::Buff, &buff.model, &buff.data));
        let skills = self.skills.iter().map(|skill| weight(Kind::Skill, &skill.model, &skill.data));
        let items = self.items.iter().map(|item| weight(Kind::Item, &item.model, &item.data));
        let timelines = self.timelines.iter().map(|timeline| weight(Kind::Timeline, &timeline.model, &timeline.data));
        let bullets = self.bullets.iter().map(|bullet| weight(Kind::Bullet, &bullet.model, &bullet.data));
        let areas = (self.areas.iter())
            .map(|area| weight(Kind::Area, &area.model, &area.data) + area.members.len() * MEMBER_WEIGHT);
        let instances = units.chain(buffs).chain(skills).chain(items).chain(timelines).chain(bullets).chain(areas);
        instances.fold(self.data.weight() + self.random.weight(), usize::saturating_add)
    }

    pub(super) fn assert_weight_is_covered(&self) {
        assert!(self.estimated_weight >= self.weight(), "the state has grown without a call of `grow`");
    }

    pub(super) fn weigh(&mut self) {
        self.estimated_weight = self.weight();
    }

    #[inline]
    pub(crate) fn note_growth(&mut self, bytes: usize) {
        self.estimated_weight = self.estimated_weight.saturating_add(bytes);
    }

    fn is_too_heavy(&self) -> bool {
        self.estimated_weight >> 20 >= self.limits.memory as usize
    }
}

impl World {
    /// Lets the state grow by at most `bytes`, unless it is at its limit already.
    #[inline]
    pub(crate) fn grow(&mut self, bytes: usize) -> Result<()> {
        if self.calls.is_full || self.state.is_too_heavy() {
            self.check_weight()?;
        }
        self.state.note_growth(bytes);
        Ok(())
    }

    #[cold]
    fn check_weight(&mut self) -> Result<()> {
        // Once it is found full, it is not weighed again for each refusal in the same tick.
        if !self.calls.is_full {
            self.state.weigh();
            self.calls.is_full = self.state.is_too_heavy();
        }
        if !self.calls.is_full {
            return Ok(());
        }
        let limit = self.state.limits.memory;
        Err(Error::limit(
            format!("the instances and their `data` take more than {limit} MiB of memory: are some never removed?"),
            "memory",
        ))
    }

    /// For an instance that is about to be made, with the weights of its model and of its `data`.
    #[inline]
    pub(crate) fn check_room(&mut self, kind: Kind, model: usize, data: usize) -> Result<()> {
        let steps = 4 + model / BYTES_PER_STEP;
        self.charge_apart(steps, steps + STEPS_PER_LIFE);
        let live = self.instances();
        if live >= self.state.limits.instances as usize {
            return Err(Error::limit(format!("there are already {live} live instances"), "instances"));
        }
        self.grow(record_weight(kind) + model + data)
    }

    /// An instance has been given a changed model.
    pub(crate) fn note_own_model(&mut self, id: Id) {
        let state = &self.state;
        let bytes = match id.kind() {
            Kind::Unit => state.units.get(id).map(|unit| unit.model.weight()),
            Kind::Buff => state.buffs.get(id).map(|buff| buff.model.weight()),
            Kind::Skill => state.skills.get(id).map(|skill| skill.model.weight()),
            Kind::Item => state.items.get(id).map(|item| item.model.weight()),
            Kind::Timeline => state.timelines.get(id).map(|timeline| timeline.model.weight()),
            Kind::Bullet => state.bullets.get(id).map(|bullet| bullet.model.weight()),
            Kind::Area => state.areas.get(id).map(|area| area.model.weight()),
            _ => None,
        };
        self.charge(bytes.unwrap_or(0) / BYTES_PER_STEP);
        self.state.note_growth(bytes.unwrap_or(0));
    }
}
