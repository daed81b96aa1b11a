//! Which units have a buff that is due, without a visit to any of them.

use crate::base::Time;

/// No part of a save: an alarm that rings early only costs a wasted look.
#[derive(Clone, Default)]
pub(crate) struct Alarms {
    /// By unit's slot, the world's time before which none of its buffs is due.
    times: Vec<[Time; 64]>,
    /// The slots whose time has come, since they were last taken.
    due_slots: Vec<u32>,
}

impl Alarms {
    #[inline]
    pub(super) fn bring_forward(&mut self, slot: usize, to: Time, now: Time) {
        if self.times.len() <= slot / 64 {
            self.times.resize(slot / 64 + 1, [Time::NEVER; 64]);
        }
        let time = &mut self.times.as_flattened_mut()[slot];
        if to <= now && *time > now {
            self.due_slots.push(slot as u32);
        }
        *time = to.min(*time);
    }

    pub(crate) fn set(&mut self, slot: usize, to: Time) {
        self.times.as_flattened_mut()[slot] = to;
    }

    /// The unit's clock has fallen this much further behind the world's.
    pub(in crate::state) fn delay(&mut self, slot: usize, by: Time) {
        if let Some(time) = self.times.as_flattened_mut().get_mut(slot) {
            *time += by;
        }
    }

    pub(super) fn time_of(&self, slot: usize) -> Time {
        self.times.as_flattened().get(slot).copied().unwrap_or(Time::NEVER)
    }

    /// Lists the units whose alarm has come, as a tick begins.
    pub(crate) fn ring(&mut self, now: Time) {
        self.due_slots.clear();
        for (times, first) in self.times.iter().zip((0..).step_by(64)) {
            let mut bits = times.iter().rev().fold(0u64, |bits, time| bits << 1 | u64::from(*time <= now));
            while bits != 0 {
                self.due_slots.push(first + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
    }

    pub(crate) fn due_slots(&self) -> &[u32] {
        &self.due_slots
    }

    pub(crate) fn silence(&mut self) {
        self.due_slots.clear();
    }
}
