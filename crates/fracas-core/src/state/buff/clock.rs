//! A buff's times, which are on its carrier's clock or on a named one.

use super::Buff;
use super::gift::GiverHold;
use crate::base::{Id, Time};
use crate::content::{BuffModel, Definitions};
use crate::space::IdList;
use crate::state::State;
use crate::state::unit::Unit;

impl Buff {
    /// When it will be gone.
    #[inline]
    pub(crate) fn end(&self) -> Time {
        if self.hold == GiverHold::ForGood { Time::NEVER } else { self.expires }
    }

    /// A tick that falls after the end never comes.
    pub(crate) fn next_tick(&self) -> Time {
        self.model
            .period
            .map(|period| self.last_tick + period.0)
            .filter(|&next| next <= self.end())
            .unwrap_or(Time::NEVER)
    }

    pub(crate) fn shift(&mut self, by: Time) {
        for time in [&mut self.started, &mut self.renewed, &mut self.expires, &mut self.last_tick] {
            *time += by;
        }
    }

    /// When the tick must next look at it.
    pub(super) fn due(&self) -> Time {
        if self.model.is_timed { self.next_tick().min(self.expires) } else { Time::NEVER }
    }

    /// Moves its timer on to its next tick, or with `until` to the last that is due by then. It counts those skipped.
    #[inline]
    pub(crate) fn reach_tick(&mut self, until: Option<Time>) {
        let next = self.next_tick();
        let period = next - self.last_tick;
        let skipped = until.map_or(0, |until| (until.min(self.end()) - next).0 / period.0.max(1));
        self.last_tick = next + Time(period.0.saturating_mul(skipped));
        self.ticks = self.ticks.saturating_add(skipped.try_into().unwrap_or(u32::MAX));
    }

    #[inline]
    pub(crate) fn count_tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub(crate) fn is_brief(&self) -> bool {
        self.expires - self.started < Time::BRIEF
    }
}

impl State {
    /// What the clock of such a buff on `unit` showed `late` before the world's time.
    #[inline]
    pub(crate) fn buff_clock(&self, model: &BuffModel, unit: &Unit, late: Time) -> Time {
        if !model.is_timed {
            Time::ZERO
        } else if model.traits.scales_time {
            // The carrier's time has run to the end of the tick already, so all of its effect lies after that.
            unit.clock(self.time)
        } else {
            unit.clock_before(self.time, late)
        }
    }

    fn time_buffs(&self, content: &Definitions, unit: &Unit) -> impl Iterator<Item = &Buff> {
        unit.carried
            .iter()
            .filter(|carried| self.model_of(content, carried).traits.scales_time)
            .filter_map(|carried| self.buffs.get(carried.id))
    }

    /// What its buffs do to a unit's time, on average, in the tick that is beginning. Each counts only until it ends.
    pub(in crate::state) fn buffs_time_scale(&self, content: &Definitions, unit: &Unit) -> f64 {
        let step = content.game.step;
        let start = unit.clock(self.time) - step;
        let left = |buff: &Buff| if buff.model.is_timed { (buff.end() - start).min(step) } else { step };
        let mut from = Time::ZERO;
        let mut average = 0.0;
        while from < step {
            let mut scale = 1.0;
            let mut to = step;
            for buff in self.time_buffs(content, unit).filter(|buff| left(buff) > from) {
                scale = (scale * buff.model.time_scale.0).min(1000.0);
                to = to.min(left(buff));
            }
            average += scale * ((to - from).0 as f64 / step.0 as f64);
            from = to;
        }
        average
    }

    /// Keeps the buffs that scale a unit's time on the world's, or one that stops it would never end.
    pub(crate) fn exempt_time_buffs(&mut self, content: &Definitions, unit: Id, gained: Time) {
        let Some(unit) = self.units.get(unit).filter(|unit| unit.traits.scales_time) else { return };
        let buffs = self.time_buffs(content, unit);
        for id in buffs.filter(|buff| buff.model.is_timed).map(|buff| buff.id).collect::<IdList>() {
            if let Some(buff) = self.buffs.get_mut(id) {
                buff.shift(gained);
            }
            self.reschedule(content, id);
        }
    }
}
