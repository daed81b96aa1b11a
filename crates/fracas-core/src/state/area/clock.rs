//! An area's ticks and its end.

use super::Area;
use crate::base::{Id, Time};
use crate::content::AreaEnding;
use crate::state::State;

/// An end that came within a tick, before the area's turn.
#[derive(Clone, Copy)]
pub(crate) struct Closing {
    pub(crate) reason: AreaEnding,
    pub(crate) late: Time,
}

impl Area {
    pub(in crate::state) fn is_closing(&self) -> bool {
        self.closing.is_some()
    }

    pub(crate) fn next_tick(&self) -> Time {
        self.model.period.map_or(Time::NEVER, |period| self.last_tick + period.0)
    }

    /// How long before the end of this tick it stops.
    pub(crate) fn closes_at(&self) -> Time {
        self.closing.map_or(Time::ZERO, |closing| closing.late)
    }

    /// How much it ages in this tick, up to `late` before its end. On a named clock it does not.
    pub(crate) fn span(&self, step: Time, late: Time) -> Time {
        if self.model.is_timed { self.time_to_move(step, late) } else { Time::ZERO }
    }

    pub(crate) fn time_to_move(&self, step: Time, late: Time) -> Time {
        (step + self.owed - late).max(Time::ZERO).scaled(self.flight.time_scale.into())
    }

    pub(crate) fn count_tick(&mut self, age: Time) {
        self.last_tick = age;
        self.flight.elapsed = age;
        self.ticks = self.ticks.saturating_add(1);
    }

    /// It has made up the part of its first tick.
    pub(crate) fn settle_head_start(&mut self) {
        self.owed = Time::ZERO;
    }

    /// The first end stands.
    pub(crate) fn close(&mut self, closing: Closing) {
        self.closing.get_or_insert(closing);
    }
}

impl State {
    /// Its turn to age has come in this tick.
    pub(crate) fn give_area_its_turn(&mut self, id: Id) -> Option<&Area> {
        let area = self.areas.live_mut(id)?;
        area.aged = self.tick;
        Some(area)
    }
}
