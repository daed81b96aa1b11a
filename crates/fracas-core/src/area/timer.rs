//! An area's turn in a tick: it takes members, ticks, and ends if its time has come.

use super::Area;
use crate::hook::Site;
use crate::time::Time;
use crate::{Id, World};

/// An end that came within a tick, before the area's turn.
#[derive(Clone, Copy)]
pub(super) struct Closing {
    reason: &'static str,
    late: Time,
}

impl Area {
    pub(crate) fn is_closing(&self) -> bool {
        self.closing.is_some()
    }

    /// How long before the end of this tick it stops.
    pub(super) fn closes_at(&self) -> Time {
        self.closing.map_or(Time::ZERO, |closing| closing.late)
    }

    /// How much it ages in this tick, up to `late` before its end.
    pub(super) fn span(&self, step: Time, late: Time) -> Time {
        (step + self.owed - late).max(Time::ZERO).scaled(self.flight.time_scale.into())
    }
}

impl World {
    pub(crate) fn update_areas(&mut self) {
        for index in self.state.areas.indices() {
            self.update_area(index);
        }
    }

    fn update_area(&mut self, index: usize) -> Option<()> {
        let area = self.state.areas.at_mut(index).filter(|area| !area.gone)?;
        let id = area.id;
        area.aged = self.state.tick;
        self.review_after_moves(id);
        if self.state.areas.is_new(id) {
            return None;
        }
        let left_over = self.age_area(id, self.state.areas.live(id)?.closes_at())?;
        let area = self.state.areas.live(id)?;
        let has_expired = area.flight.elapsed >= area.flight.duration;
        let Closing { reason, late } =
            area.closing.or(has_expired.then_some(Closing { reason: "expired", late: left_over }))?;
        self.backdated(late, |world| world.end_area(id, reason));
        Some(())
    }

    /// Runs its ticks up to `late` before the end of this tick, each at its own instant. One that falls on its end still
    /// fires. Gives how long before the end of the tick it stopped.
    fn age_area(&mut self, id: Id, late: Time) -> Option<Time> {
        let (step, area) = (self.content.game.step, self.state.areas.live_mut(id)?);
        let (start, rate) = (area.flight.elapsed, f64::from(area.flight.time_scale));
        let at_end = start + area.span(step, Time::ZERO);
        let target = start + area.span(step, (late - Time::INSTANT).max(Time::ZERO));
        area.owed = Time::ZERO;
        loop {
            let area = self.state.areas.live_mut(id)?;
            let last = target.min(area.flight.duration).max(area.flight.elapsed);
            let Some(due) = area.model.period.map(|period| area.last_tick + period.0).filter(|due| *due <= last) else {
                area.flight.elapsed = last;
                return Some(self.lateness(at_end - last, rate));
            };
            // A period that has just been shortened owes no ticks for the past.
            let due = due.max(area.flight.elapsed);
            (area.last_tick, area.flight.elapsed) = (due, due);
            area.ticks = area.ticks.saturating_add(1);
            let on_tick = area.model.on_tick.clone();
            self.backdated(self.lateness(at_end - due, rate), |world| {
                world.run_optional(&on_tick, Site::new(id, "on_tick"), &[id.into()]);
            });
        }
    }

    fn awaits_its_turn(&self, id: Id) -> bool {
        self.is_mid_tick()
            && !self.state.areas.is_new(id)
            && self.state.areas.live(id).is_some_and(|area| area.aged != self.state.tick)
    }

    /// Ends an area for a cause outside it. It gives nothing more, but first has its turn in this tick: it meets those
    /// on the last of its way, and gets the ticks that were due by now.
    pub(crate) fn close_area(&mut self, id: Id, reason: &'static str) {
        if !self.awaits_its_turn(id) {
            return self.end_area(id, reason);
        }
        if let Some(area) = self.state.areas.live_mut(id) {
            area.closing.get_or_insert(Closing { reason, late: self.passing.instant.late });
        }
        self.release_all(id);
    }

    /// A tick that is due by now is not lost to whatever removes the area before its turn has come.
    pub(super) fn tick_area_before_ending(&mut self, id: Id) {
        if self.awaits_its_turn(id)
            && !self.calls.stack.contains(&id)
            && let Some(area) = self.state.areas.live_mut(id)
        {
            area.aged = self.state.tick;
            let late = area.closes_at().max(self.passing.instant.late);
            self.age_area(id, late);
        }
    }
}
