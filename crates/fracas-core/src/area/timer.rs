//! An area's ticks and its end. Those inside a tick come at their instant, and the rest in its turn, once it has taken members.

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

    fn next_tick(&self) -> Time {
        self.model.period.map_or(Time::NEVER, |period| self.last_tick + period.0)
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
    pub(crate) fn schedule_areas(&mut self) {
        for index in self.state.areas.indices() {
            if let Some(area) = self.state.areas.at(index).filter(|area| !self.state.areas.is_new(area.id)) {
                self.schedule_area(area.id);
            }
        }
    }

    /// Its age at its next tick or its end, and how long before the end of this tick that is.
    fn next_time(&self, area: &Area) -> (Time, Time) {
        let age = area.next_tick().min(area.flight.duration).max(area.flight.elapsed);
        let at_end = area.flight.elapsed + area.span(self.content.game.step, Time::ZERO);
        (age, self.lateness(at_end - age, area.flight.time_scale.into()))
    }

    fn schedule_area(&mut self, id: Id) -> Option<()> {
        let (_, late) = self.next_time(self.state.areas.live(id)?);
        (late > Time::INSTANT).then(|| self.passing.due_early.add(late, id))
    }

    /// Runs a tick, or ends it, before anything has moved. Its age is written for good only in its turn.
    pub(crate) fn run_area_early(&mut self, id: Id) -> Option<()> {
        let area = self.state.areas.live(id)?;
        let (age, late) = self.next_time(area);
        if late + Time::INSTANT < area.closes_at() {
            return None;
        }
        if late < self.least_late() {
            return self.schedule_area(id);
        }
        if area.next_tick() > area.flight.duration {
            self.close_area(id, "expired");
            return None;
        }
        let start = area.flight.elapsed;
        self.tick_area(id, age);
        self.state.areas.live_mut(id)?.flight.elapsed = start;
        self.schedule_area(id)
    }

    fn tick_area(&mut self, id: Id, age: Time) {
        let Some(area) = self.state.areas.live_mut(id) else { return };
        area.last_tick = age;
        area.flight.elapsed = age;
        area.ticks = area.ticks.saturating_add(1);
        let on_tick = area.model.on_tick.clone();
        self.run_optional(&on_tick, Site::new(id, "on_tick"), &[id.into()]);
    }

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
        let step = self.content.game.step;
        let area = self.state.areas.live_mut(id)?;
        let start = area.flight.elapsed;
        let rate = f64::from(area.flight.time_scale);
        let at_end = start + area.span(step, Time::ZERO);
        let target = start + area.span(step, (late - Time::INSTANT).max(Time::ZERO));
        area.owed = Time::ZERO;
        loop {
            let area = self.state.areas.live_mut(id)?;
            let last = target.min(area.flight.duration).max(area.flight.elapsed);
            if area.next_tick() > last {
                area.flight.elapsed = last.max(area.last_tick);
                return Some(self.lateness(at_end - last, rate));
            }
            // A period that has just been shortened owes no ticks for the past.
            let due = area.next_tick().max(area.flight.elapsed);
            self.backdated(self.lateness(at_end - due, rate), |world| world.tick_area(id, due));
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
