//! Ticks and expiry, on time and on named clocks.

use super::listen::Rank;
use super::{Buff, Ending};
use crate::content::Held;
use crate::hook::Site;
use crate::store::AHEAD;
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
    #[inline]
    fn now_on(&self, buff: &Buff) -> Option<Time> {
        Some(if buff.model.is_timed { self.state.units.get(buff.carrier)?.clock(self.state.time) } else { Time::ZERO })
    }

    #[inline]
    pub(super) fn now_for(&self, id: Id) -> Result<Time> {
        let buff = self.state.buffs.read(id)?;
        self.now_on(buff).ok_or_else(|| Error::gone(buff.carrier))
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

    /// Adds the due buffs of the units whose alarm has rung. The alarms are set for their other buffs, so each of
    /// these must be rescheduled or ended.
    fn gather_due(&mut self, due: &mut Vec<Rank>) {
        for turn in 0..self.state.alarms.rung().len() {
            let rung = self.state.alarms.rung();
            rung.get(turn + AHEAD).into_iter().for_each(|&later| self.state.units.prefetch(later as usize));
            let (slot, mut alarm) = (rung[turn] as usize, Time::NEVER);
            if let Some(unit) = self.state.units.in_slot(slot) {
                let now = unit.clock(self.state.time);
                for carried in &unit.carried {
                    if carried.due <= now {
                        due.push(self.rank_of(carried));
                        self.state.buffs.prefetch(carried.id.slot());
                    } else {
                        alarm = alarm.min(carried.due);
                    }
                }
                alarm = unit.world_time(alarm);
            }
            self.state.alarms.set(slot, alarm);
        }
        self.state.alarms.silence();
        due.sort_unstable();
    }

    #[inline]
    fn is_newborn(&self, id: Id) -> bool {
        self.state.buffs.get(id).is_some_and(|buff| buff.born == self.state.tick)
    }

    /// Leaves in `passing.due` those that may be about to expire.
    pub(crate) fn tick_buffs(&mut self) {
        let (mut due, mut kept) = (std::mem::take(&mut self.passing.due), 0);
        self.state.alarms.ring(self.state.time);
        self.gather_due(&mut due);
        for turn in 0..due.len() {
            self.prefetch_buffs(&due[turn..]);
            let id = due[turn].1;
            if self.is_newborn(id) {
                self.reschedule(id);
            } else if !self.catch_up(id) {
                // One that has ticked was rescheduled, which rings again if it has run out.
                (due[kept], kept) = (due[turn], kept + 1);
            }
        }
        due.truncate(kept);
        self.passing.due = due;
    }

    pub(crate) fn expire_buffs(&mut self) {
        let mut due = std::mem::take(&mut self.passing.due);
        // Hooks have run since these were gathered.
        due.retain_mut(|rank| {
            let buff =
                self.state.buffs.live(rank.1).filter(|buff| self.now_on(buff).is_some_and(|now| buff.due() <= now));
            buff.map(|buff| *rank = Rank::new(&buff.model, buff.id)).is_some()
        });
        self.gather_due(&mut due);
        due.dedup();
        for turn in 0..due.len() {
            self.prefetch_buffs(&due[turn..]);
            let id = due[turn].1;
            if self.is_newborn(id) || !self.expire_if_due(id) {
                self.reschedule(id);
            }
        }
        due.clear();
        self.passing.due = due;
    }

    /// Gives whether it ticked.
    fn catch_up(&mut self, id: Id) -> bool {
        let mut has_ticked = false;
        while let Some(now) = self.state.buffs.live(id).and_then(|buff| self.now_on(buff))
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
            has_ticked = true;
        }
        has_ticked
    }

    pub(super) fn run_buff_tick(&mut self, id: Id) {
        let Some(buff) = self.state.buffs.live_mut(id) else { return };
        buff.ticks = buff.ticks.saturating_add(1);
        let model = Held::of(&buff.model, &self.content);
        self.run_hook_of(&model, |model| &model.on_tick, Site::new(id, "on_tick"), || [id.into()]);
    }

    fn expire_if_due(&mut self, id: Id) -> bool {
        let is_due =
            self.state.buffs.live(id).is_some_and(|buff| self.now_on(buff).is_some_and(|now| buff.expires <= now));
        if is_due {
            self.end_buff(id, Ending::Expired, None);
        }
        is_due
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
            let mut ranks: Vec<Rank> = buffs.iter().map(|buff| Rank::new(&buff.model, buff.id)).collect();
            ranks.sort_unstable();
            world.charge(looked_at);
            for rank in &ranks {
                world.state.buffs.edit(rank.1)?.shift(Time::ZERO - Time::SECOND);
            }
            ranks.iter().for_each(|rank| _ = world.catch_up(rank.1));
            // As in a tick, the last tick's hits land while the buff is still there.
            if is_outermost {
                world.drain();
            }
            ranks.iter().for_each(|rank| _ = world.expire_if_due(rank.1));
            Ok(())
        })
    }
}
