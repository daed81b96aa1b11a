//! Ticks and expiry, on time and on named clocks.

use super::gift::Hold;
use super::listen::Rank;
use super::{Buff, BuffModel, Carried, Ending};
use crate::content::Held;
use crate::hook::Site;
use crate::store::AHEAD;
use crate::time::Time;
use crate::unit::Unit;
use crate::world::Phase;
use crate::{Error, Id, Kind, Result, World};

impl Buff {
    /// When it will be gone.
    #[inline]
    pub(super) fn end(&self) -> Time {
        if self.hold == Hold::ForGood { Time::NEVER } else { self.expires }
    }

    /// A tick that falls after the end never comes.
    pub(super) fn next_tick(&self) -> Time {
        self.model
            .period
            .map(|period| self.last_tick + period.0)
            .filter(|&next| next <= self.end())
            .unwrap_or(Time::NEVER)
    }

    pub(super) fn shift(&mut self, by: Time) {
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
    /// What the clock of such a buff on `unit` showed `late` before the world's time.
    #[inline]
    pub(super) fn buff_clock(&self, model: &BuffModel, unit: &Unit, late: Time) -> Time {
        if !model.is_timed {
            Time::ZERO
        } else if model.traits.scales_time {
            // The carrier's time has run to the end of the tick already, so all of its effect lies after that.
            unit.clock(self.state.time)
        } else {
            unit.clock_before(self.state.time, late)
        }
    }

    /// The latest time on its clock that counts as this instant.
    #[inline]
    fn horizon(&self, buff: &Buff) -> Option<Time> {
        Some(self.buff_clock(&buff.model, self.state.units.get(buff.carrier)?, self.least_late()))
    }

    /// This instant on its clock. Hooks of different phases may meet it out of order, but never before it began.
    #[inline]
    pub(super) fn now_for(&self, id: Id) -> Result<Time> {
        let buff = self.state.buffs.read(id)?;
        let unit = self.state.units.read(buff.carrier)?;
        Ok(self.buff_clock(&buff.model, unit, self.passing.instant.late).max(buff.renewed))
    }

    fn time_buffs(&self, unit: &Unit) -> impl Iterator<Item = &Buff> {
        unit.carried
            .iter()
            .filter(|carried| self.model_of(carried).traits.scales_time)
            .filter_map(|carried| self.state.buffs.get(carried.id))
    }

    /// What its buffs do to a unit's time, on average, in the tick that is beginning. Each counts only until it ends.
    pub(crate) fn buffs_time_scale(&self, unit: &Unit) -> f64 {
        let step = self.content.game.step;
        let start = unit.clock(self.state.time) - step;
        let left = |buff: &Buff| if buff.model.is_timed { (buff.end() - start).min(step) } else { step };
        let mut from = Time::ZERO;
        let mut average = 0.0;
        while from < step {
            let mut scale = 1.0;
            let mut to = step;
            for buff in self.time_buffs(unit).filter(|buff| left(buff) > from) {
                scale = (scale * buff.model.time_scale.0).min(1000.0);
                to = to.min(left(buff));
            }
            average += scale * ((to - from).0 as f64 / step.0 as f64);
            from = to;
        }
        average
    }

    /// Keeps the buffs that scale a unit's time on the world's, or one that stops it would never end.
    pub(crate) fn exempt_time_buffs(&mut self, unit: Id, gained: Time) {
        let buffs = self.state.units.get(unit).into_iter().flat_map(|unit| self.time_buffs(unit));
        for id in buffs.filter(|buff| buff.model.is_timed).map(|buff| buff.id).collect::<crate::space::Near>() {
            if let Some(buff) = self.state.buffs.get_mut(id) {
                buff.shift(gained);
            }
            self.reschedule(id);
        }
    }

    /// Enters the due buffs of the units whose alarm has rung in the agenda. The alarms are set for their other buffs, so
    /// each of these must be rescheduled or ended.
    #[inline]
    pub(crate) fn schedule_buffs(&mut self) {
        if !self.state.alarms.rung().is_empty() {
            self.answer_alarms();
        }
    }

    fn answer_alarms(&mut self) {
        for turn in 0..self.state.alarms.rung().len() {
            let rung = self.state.alarms.rung();
            if let Some(&later) = rung.get(turn + AHEAD) {
                self.state.units.prefetch(later as usize);
            }
            let slot = rung[turn] as usize;
            let mut alarm = Time::NEVER;
            if let Some(unit) = self.state.units.in_slot(slot) {
                let now = unit.clock(self.state.time);
                let later = |carried: &Carried| if carried.due > now { carried.due } else { Time::NEVER };
                alarm = unit.carried.iter().map(later).fold(alarm, Time::min);
                for carried in unit.carried.iter().filter(|carried| carried.due <= now) {
                    let model = self.model_of(carried);
                    let is_early = carried.due < now && !model.traits.scales_time;
                    let late = if is_early { self.lateness(now - carried.due, unit.clock_rate) } else { Time::ZERO };
                    let rank = Rank::new(model, carried.id);
                    self.passing.due_buffs.add(late, rank);
                    self.state.buffs.prefetch(carried.id.slot());
                }
                alarm = unit.world_time(alarm);
            }
            self.state.alarms.set(slot, alarm);
        }
        self.state.alarms.silence();
    }

    /// Ticks the buffs that are due at this instant, and notes those whose time is up. Gives whether any was due.
    pub(crate) fn tick_due_buffs(&mut self) -> bool {
        self.schedule_buffs();
        let due = self.passing.due_buffs.take(self.passing.instant.late);
        for turn in 0..due.len() {
            self.prefetch_buffs(&due[turn..]);
            let id = due[turn].1;
            let has_ticked = self.catch_up(id);
            if self.has_run_out(id) {
                self.passing.expiring.push(due[turn]);
            } else if !has_ticked {
                self.reschedule(id);
            }
        }
        let was_any_due = !due.is_empty();
        self.passing.due_buffs.recycle(due);
        was_any_due
    }

    pub(crate) fn expire_buffs(&mut self) {
        if self.passing.expiring.is_empty() {
            return;
        }
        let mut expiring = std::mem::take(&mut self.passing.expiring);
        // Hooks may have changed their priorities.
        expiring.retain_mut(|rank| {
            self.state.buffs.live(rank.1).map(|buff| *rank = Rank::new(&buff.model, buff.id)).is_some()
        });
        expiring.sort_unstable();
        expiring.dedup();
        for turn in 0..expiring.len() {
            self.prefetch_buffs(&expiring[turn..]);
            let id = expiring[turn].1;
            let is_brief = |buff: &Buff| buff.expires - buff.started < Time::BRIEF;
            if self.state.buffs.is_new(id) && self.state.buffs.get(id).is_some_and(is_brief) {
                self.passing.brief_buffs.push(id);
            } else if !self.expire_if_due(id) {
                self.reschedule(id);
            }
        }
        expiring.clear();
        self.passing.expiring = expiring;
    }

    pub(crate) fn put_off_brief_buffs(&mut self) {
        while let Some(id) = self.passing.brief_buffs.pop() {
            self.reschedule(id);
        }
    }

    /// A tick that is due by now is not lost to whatever ends the buff before its turn has come.
    pub(super) fn tick_before_ending(&mut self, id: Id) {
        if !self.calls.stack.contains(&id)
            && self.state.buffs.live(id).is_some_and(|buff| buff.stacks > 0 && self.is_alive(buff.carrier))
        {
            self.catch_up(id);
        }
    }

    /// Controllers act before buffs have their turn. One whose time was up by then ends first, and is not refreshed.
    #[inline]
    pub(super) fn end_if_overdue(&mut self, id: Id) -> Option<()> {
        if self.passing.instant.phase != Phase::Orders || self.state.buffs.is_new(id) || self.calls.stack.contains(&id)
        {
            return None;
        }
        let buff = self.state.buffs.live(id).filter(|buff| buff.model.is_timed)?;
        let unit = self.state.units.get(buff.carrier)?;
        let late = self.lateness(unit.clock(self.state.time) - buff.end(), unit.clock_rate);
        (late > self.passing.instant.late + Time::INSTANT).then(|| {
            self.backdated(late, |world| {
                world.catch_up(id);
                world.expire_if_due(id);
            });
        })
    }

    /// Gives whether it ticked.
    fn catch_up(&mut self, id: Id) -> bool {
        let mut has_ticked = false;
        while let Some(now) = self.state.buffs.live(id).and_then(|buff| self.horizon(buff))
            && let Some(buff) = self.state.buffs.live_mut(id).filter(|buff| buff.next_tick() <= now)
        {
            let period = buff.next_tick() - buff.last_tick;
            // With nothing to call, a long backlog is settled in one step.
            let skipped = if buff.model.on_tick.is_none() || self.calls.is_spent() {
                (now.min(buff.end()) - buff.next_tick()).0 / period.0.max(1)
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

    #[inline]
    fn has_run_out(&self, id: Id) -> bool {
        self.state.buffs.live(id).is_some_and(|buff| self.horizon(buff).is_some_and(|now| buff.expires <= now))
    }

    pub(super) fn expire_if_due(&mut self, id: Id) -> bool {
        if !self.has_run_out(id) {
            return false;
        }
        let Some(buff) = self.state.buffs.get(id) else { return false };
        if let Some(unit) = self.state.units.get_quietly(buff.carrier).filter(|unit| !unit.attached.is_empty())
            && unit.attached.iter().any(|id| id.kind() == Kind::Skill)
            && buff.model.is_timed
        {
            unit.last_expiry = Some(buff.expires);
        }
        if buff.hold == Hold::ForGood {
            self.drop_timed_stacks(id);
        } else {
            self.end_buff(id, Ending::Expired, None);
        }
        true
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
            for rank in ranks.iter() {
                world.catch_up(rank.1);
            }
            // As in a tick, the last tick's hits land while the buff is still there.
            if is_outermost {
                world.drain();
            }
            for rank in ranks.iter() {
                world.expire_if_due(rank.1);
            }
            world.ask_for_missing_gifts();
            Ok(())
        })
    }
}
