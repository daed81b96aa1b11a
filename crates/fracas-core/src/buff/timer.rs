//! Ticks and expiry, on time and on named clocks.

use super::listen::Rank;
use super::{Buff, Ending};
use crate::hook::Site;
use crate::time::Time;
use crate::unit::Unit;
use crate::{Error, Id, Result, World};

impl Buff {
    /// A tick that falls after the end never comes.
    pub(super) fn next_tick(&self) -> Time {
        self.model
            .period
            .map(|period| self.last_tick + period.0)
            .filter(|&next| next <= self.expires)
            .unwrap_or(Time::NEVER)
    }

    fn shift(&mut self, by: Time) {
        for time in [&mut self.started, &mut self.renewed, &mut self.expires, &mut self.last_tick] {
            *time += by;
        }
    }

    /// When the tick must next look at it.
    pub(super) fn due(&self) -> Time {
        if self.model.is_timed { self.next_tick().min(self.expires) } else { Time::NEVER }
    }
}

impl World {
    pub(super) fn now_for(&self, id: Id) -> Result<Time> {
        let buff = self.state.buffs.read(id)?;
        Ok(if buff.model.is_timed { self.state.units.read(buff.carrier)?.clock(self.state.time) } else { Time::ZERO })
    }

    fn time_buffs(&self, unit: &Unit) -> impl Iterator<Item = &Buff> {
        unit.carried
            .iter()
            .filter(|carried| self.model_of(carried).traits.scales_time)
            .filter_map(|carried| self.state.buffs.get(carried.id))
    }

    pub(crate) fn buffs_time_scale(&self, unit: &Unit) -> f64 {
        self.time_buffs(unit).fold(1.0, |scale, buff| (scale * buff.model.time_scale.0).min(1000.0))
    }

    /// Keeps the buffs that scale a unit's time on the world's, or one that stops it would never end.
    pub(crate) fn exempt_time_buffs(&mut self, unit: Id, gained: Time) {
        let buffs = self.state.units.get(unit).into_iter().flat_map(|unit| self.time_buffs(unit));
        for id in buffs.filter(|buff| buff.model.is_timed).map(|buff| buff.id).collect::<crate::space::Near>() {
            self.state.buffs.get_mut(id).into_iter().for_each(|buff| buff.shift(gained));
            self.reschedule(id);
        }
    }

    /// It looks only at units that are restless, or whose alarm has rung.
    fn for_due_buffs(&mut self, act: fn(&mut World, Id)) {
        let (mut due, mut walk, mut ahead) =
            (std::mem::take(&mut self.passing.due), self.due_units(), self.due_units());
        self.state.units.warm(std::iter::from_fn(|| ahead.next(self)).map(|index| self.state.units.slot_at(index)));
        while let Some(index) = walk.next(self) {
            let Some(unit) = self.state.units.at(index) else { continue };
            let now = unit.clock(self.state.time);
            if unit.next_due > now {
                continue;
            }
            due.extend(unit.carried.iter().filter(|carried| carried.due <= now).map(|carried| self.rank_of(carried)));
            let next_due = unit.carried.iter().fold(Time::NEVER, |least, carried| least.min(carried.due));
            self.set_next_due(unit.id, next_due);
        }
        self.state.buffs.warm(due.iter().map(|rank| rank.1.slot()));
        due.retain(|rank| self.state.buffs.get(rank.1).is_some_and(|buff| buff.born != self.state.tick));
        due.sort_unstable_by(Rank::order);
        due.drain(..).for_each(|rank| act(self, rank.1));
        self.passing.due = due;
    }

    pub(crate) fn tick_buffs(&mut self) {
        self.for_due_buffs(World::catch_up);
    }

    pub(crate) fn expire_buffs(&mut self) {
        self.for_due_buffs(World::expire_if_due);
    }

    fn catch_up(&mut self, id: Id) {
        while let Ok(now) = self.now_for(id)
            && let Some(buff) = self.state.buffs.live_mut(id).filter(|buff| buff.next_tick() <= now)
        {
            let period = buff.next_tick() - buff.last_tick;
            // With nothing to call, a long backlog is settled in one step.
            let skipped = if buff.model.on_tick.is_none() || self.calls.is_spent() {
                (now.min(buff.expires) - buff.next_tick()).0 / period.0.max(1)
            } else {
                0
            };
            buff.last_tick = buff.next_tick() + Time(period.0.saturating_mul(skipped));
            buff.ticks = buff.ticks.saturating_add(skipped.try_into().unwrap_or(u32::MAX));
            self.reschedule(id);
            self.run_buff_tick(id);
        }
    }

    pub(super) fn run_buff_tick(&mut self, id: Id) {
        let Some(buff) = self.state.buffs.live_mut(id) else { return };
        buff.ticks = buff.ticks.saturating_add(1);
        if let Some(hook) = buff.model.on_tick.clone() {
            self.run_hook(&hook, Site::new(id, "on_tick"), &[id.into()]);
        }
    }

    fn expire_if_due(&mut self, id: Id) {
        if self.state.buffs.live(id).is_some_and(|buff| self.now_for(id).is_ok_and(|now| buff.expires <= now)) {
            self.end_buff(id, Ending::Expired, None);
        }
    }

    /// Counts one on a named clock such as `"turn"`, for one unit's buffs or for all.
    ///
    /// # Errors
    /// If the name is `"time"`, or a query is running.
    pub fn advance_clock(&mut self, clock: &str, unit: Option<Id>) -> Result<()> {
        if clock == "time" {
            return Err(Error::new("the clock \"time\" runs only with the ticks"));
        }
        let is_outermost = self.nesting == 0;
        self.together(|world| {
            let mut buffs: Vec<&Buff> = match unit {
                Some(unit) => world.state.units.get(unit).into_iter().flat_map(|unit| world.buffs_on(unit)).collect(),
                None => world.state.buffs.iter().collect(),
            };
            let looked_at = buffs.len();
            buffs.retain(|buff| *buff.model.clock == *clock);
            let mut ranks: Vec<Rank> = buffs.iter().map(|buff| Rank(buff.model.priority, buff.id)).collect();
            ranks.sort_unstable_by(Rank::order);
            world.charge(looked_at);
            for rank in &ranks {
                world.state.buffs.edit(rank.1)?.shift(Time::ZERO - Time::SECOND);
            }
            ranks.iter().for_each(|rank| world.catch_up(rank.1));
            // As in a tick, the last tick's hits land while the buff is still there.
            if is_outermost {
                world.drain();
            }
            ranks.iter().for_each(|rank| world.expire_if_due(rank.1));
            Ok(())
        })
    }
}
