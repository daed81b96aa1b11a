//! A unit's own clock, and the times that are set against it.

use super::Unit;
use crate::base::{Id, Kind, Time};
use crate::content::Definitions;
use crate::state::State;

impl Unit {
    /// Its own time, which runs at `time_scale`. Its buffs and cooldowns are set against it.
    #[inline]
    pub(crate) fn clock(&self, world_time: Time) -> Time {
        world_time - self.lag
    }

    /// What its clock showed `late` before the world's time.
    #[inline]
    pub(crate) fn clock_before(&self, world_time: Time, late: Time) -> Time {
        let clock = self.clock(world_time);
        if late == Time::ZERO { clock } else { clock - late.scaled(self.clock_rate) }
    }

    /// The world's time at which its own clock shows `own`, if it keeps pace.
    pub(crate) fn world_time(&self, own: Time) -> Time {
        own + self.lag
    }

    /// How fast its time runs. It holds only within a tick.
    #[inline]
    pub(crate) fn rate(&self) -> f64 {
        (self.time_scale * self.imposed_scale).min(1000.0)
    }

    /// It thinks at `now`, and next after `period`.
    pub(crate) fn note_thought(&mut self, now: Time, period: Time) {
        // Clocks round, so a thought that is on time counts from when it was due.
        let is_on_time = (now - self.next_thought).0.abs() <= Time::INSTANT.0;
        self.next_thought = if is_on_time { self.next_thought } else { now } + period;
    }
}

impl State {
    /// As a tick begins, sets how fast a unit's clock runs in it. Gives the unit and the time that it loses, unless its
    /// clock keeps pace and nothing is timed by it.
    #[inline]
    pub(crate) fn hold_clock_back(&mut self, content: &Definitions, index: usize) -> Option<(Id, Time)> {
        let unit = self.units.at(index)?;
        let by_areas = if self.areas.len() > 0 { self.imposed_time_scale(unit.id, &unit.attached) } else { 1.0 };
        let imposed = if unit.traits.scales_time { by_areas * self.buffs_time_scale(content, unit) } else { by_areas };
        let keeps_pace = [imposed, unit.time_scale, unit.imposed_scale, unit.clock_rate] == [1.0; 4];
        if keeps_pace && unit.locks.is_empty() && !unit.traits.scales_time {
            return None;
        }
        let unit = self.units.at_mut(index)?;
        unit.imposed_scale = imposed;
        unit.clock_rate = unit.rate();
        let lost = content.game.step - content.game.step.scaled(unit.clock_rate);
        unit.lag += lost;
        self.alarms.delay(unit.id.slot(), lost);
        Some((unit.id, lost))
    }

    /// Something that kept the unit from casting ended `late` before the world's time.
    pub(crate) fn note_freed(&mut self, id: Id, late: Time) {
        if let Some(unit) = self.units.get_quietly(id) {
            unit.freed = unit.freed.max(Some(unit.clock_before(self.time, late)));
            unit.freed_in = self.tick;
        }
    }

    /// A skill's condition may be waiting for this buff to run out.
    pub(crate) fn note_expiry(&mut self, id: Id) {
        if let Some(buff) = self.buffs.get(id).filter(|buff| buff.model.is_timed)
            && let Some(unit) = self.units.get_quietly(buff.carrier)
            && unit.attached.iter().any(|id| id.kind() == Kind::Skill)
        {
            unit.last_expiry = Some(buff.expires);
        }
    }
}
