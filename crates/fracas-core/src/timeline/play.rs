//! Playing timelines: their nodes in order of time, and their holds.

use super::{Node, Timeline};
use crate::hook::Site;
use crate::time::Time;
use crate::world::Phase;
use crate::{Id, World};

enum Stop {
    Node(usize),
    Turn,
    End,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Turn {
    #[default]
    Idle,
    /// It has something due at this instant, which happens even if it is stopped meanwhile, for this reason.
    Waiting(Option<&'static str>),
}

impl Timeline {
    fn next_stop(&self) -> (Time, Stop) {
        let turn = self.model.hold.as_ref().filter(|_| !self.is_released).map(|hold| hold.to);
        let node = self.model.order.get(self.passed).map(|&index| (self.model.nodes[index].at, index));
        match (node.filter(|(at, _)| turn.is_none_or(|turn| *at < turn)), turn) {
            (Some((at, index)), _) => (at, Stop::Node(index)),
            (None, Some(turn)) => (turn, Stop::Turn),
            (None, None) => (self.model.length, Stop::End),
        }
    }

    /// Its own time until its next stop.
    fn gap(&self) -> Time {
        (self.next_stop().0 - self.elapsed).max(Time::ZERO)
    }

    /// The button that holds it.
    fn button(&self) -> Option<&str> {
        self.model.hold.as_ref()?.input.as_ref().map(|input| &*input.name)
    }
}

impl World {
    /// How fast it runs against its caster's own clock.
    pub(crate) fn pace(&mut self, id: Id) -> f64 {
        let Some(timeline) = self.state.timelines.get(id) else { return 1.0 };
        let speed = timeline.speed;
        let stat = timeline.model.speed_stat.as_ref().map(|stat| stat.index);
        let caster = timeline.aim.caster.filter(|&caster| self.state.units.get(caster).is_some());
        (speed * caster.zip(stat).map_or(1.0, |(caster, stat)| self.stat_or_default(caster, stat))).clamp(0.0, 1000.0)
    }

    /// Adds a stretch of the world's time to what it has to play.
    fn credit(&mut self, id: Id, time: Time) {
        let caster = self.state.timelines.get(id).and_then(|timeline| self.state.units.get(timeline.aim.caster?));
        let scale = caster.map_or(1.0, |caster| caster.clock_rate);
        let rate = (self.pace(id) * scale).min(1000.0);
        if let Some(timeline) = self.state.timelines.live_mut(id) {
            timeline.rate = rate;
            timeline.owed += time.scaled(rate);
        }
    }

    /// Runs its nodes at 0. If it began before the world's time, it makes that up when timelines next advance.
    pub(crate) fn begin_timeline(&mut self, id: Id) {
        self.play(id, Time::ZERO);
        let late = self.passing.instant.late;
        if late > Time::ZERO
            && self.state.timelines.live(id).is_some_and(|timeline| timeline.model.length >= Time::BRIEF)
        {
            self.credit(id, late);
            if self.passing.instant.phase == Phase::Due {
                self.schedule_timeline(id);
            }
        }
    }

    pub(crate) fn schedule_timelines(&mut self) {
        for index in self.state.timelines.indices() {
            let Some(id) = self.state.timelines.at(index).filter(|timeline| !timeline.gone).map(|timeline| timeline.id)
            else {
                continue;
            };
            self.watch_button(id);
            if !self.state.timelines.is_new(id) {
                self.credit(id, self.content.game.step);
            }
            self.schedule_timeline(id);
        }
    }

    /// Enters its next stop in the agenda, or with none left in this tick plays to the end of the tick.
    fn schedule_timeline(&mut self, id: Id) {
        let Some(timeline) = self.state.timelines.live_mut(id) else { return };
        let gap = timeline.gap();
        let owed = timeline.owed;
        let rate = timeline.rate;
        if gap <= owed {
            let late = self.lateness(owed - gap, rate);
            self.passing.due_timelines.add(late, id);
        } else {
            timeline.owed = Time::ZERO;
            self.play(id, owed);
        }
    }

    pub(crate) fn play_due_timelines(&mut self) {
        let due = self.passing.due_timelines.take(self.passing.instant.late);
        for &id in &due {
            if let Some(timeline) = self.state.timelines.live_mut(id) {
                timeline.turn = Turn::Waiting(None);
            }
        }
        for &id in &due {
            let Some(timeline) = self.state.timelines.live_mut(id) else { continue };
            let turn = std::mem::take(&mut timeline.turn);
            self.play_next_stop(id);
            match turn {
                Turn::Waiting(Some(reason)) => self.interrupt(id, reason),
                _ => self.schedule_timeline(id),
            }
        }
        self.passing.due_timelines.recycle(due);
    }

    fn play_next_stop(&mut self, id: Id) -> Option<()> {
        let timeline = self.state.timelines.live_mut(id)?;
        let gap = timeline.gap().min(timeline.owed);
        let rate = timeline.rate;
        timeline.owed -= gap;
        self.play(id, gap);
        // A node may have changed its speed for the rest of the tick.
        let timeline = self.state.timelines.live(id).filter(|timeline| timeline.owed > Time::ZERO)?;
        let owed = timeline.owed;
        let left = self.lateness(timeline.owed, rate);
        self.credit(id, Time::ZERO);
        let timeline = self.state.timelines.live_mut(id)?;
        timeline.owed = if timeline.rate == rate { owed } else { left.scaled(timeline.rate) };
        Some(())
    }

    /// A cast that began in the past may be over by now. A second one in the same thought finds it so.
    pub(crate) fn finish_overdue_timeline(&mut self, unit: Id) -> Option<()> {
        let id = self.passing.thinker.filter(|thinker| *thinker == unit).and_then(|_| self.busy_with(unit))?;
        if self.passing.instant.phase != Phase::Orders
            || !self.state.timelines.is_new(id)
            || self.calls.stack.contains(&id)
        {
            return None;
        }
        loop {
            let timeline = self.state.timelines.live(id)?;
            if timeline.model.hold.is_some() || timeline.owed < timeline.model.length - timeline.elapsed {
                return None;
            }
            let late = self.lateness(timeline.owed - timeline.gap(), timeline.rate);
            self.backdated(late, |world| world.play_next_stop(id));
        }
    }

    fn play(&mut self, id: Id, mut budget: Time) {
        while let Some(timeline) = self.state.timelines.live_mut(id) {
            let (at, stop) = timeline.next_stop();
            let spent = (at - timeline.elapsed).clamp(Time::ZERO, budget);
            timeline.elapsed += spent;
            timeline.played += spent;
            budget -= spent;
            if timeline.elapsed < at {
                if let Some(caster) = timeline.aim.caster {
                    let played = timeline.played;
                    self.unlock(caster, id, played);
                }
                return;
            }
            match stop {
                Stop::Node(index) => {
                    timeline.passed += 1;
                    let model = timeline.model.clone();
                    self.run_node(id, &model.nodes[index]);
                }
                Stop::Turn => self.turn_or_release(id),
                Stop::End => self.end_timeline(id, None),
            }
        }
    }

    fn run_node(&mut self, id: Id, node: &Node) {
        self.guarded(Site::new(id, node.label()), |world| {
            node.deed.iter().try_for_each(|deed| world.perform(deed, &[id.into()]))
        });
    }

    fn is_button_up(&self, timeline: &Timeline) -> bool {
        let Some(button) = timeline.button() else { return false };
        let player = timeline.aim.caster.and_then(|caster| self.state.units.get(caster)?.player);
        !player.is_some_and(|player| self.state.inputs.level(player, button).is_truthy())
    }

    fn watch_button(&mut self, id: Id) {
        if self.state.timelines.get(id).is_some_and(|timeline| self.is_button_up(timeline))
            && let Some(timeline) = self.state.timelines.get_mut(id)
        {
            timeline.was_let_go = true;
        }
    }

    /// A button has gone up, and may be down again before the next tick.
    pub(crate) fn let_go_of(&mut self, button: &str) {
        let held = self.state.timelines.iter().filter(|timeline| timeline.button() == Some(button));
        for id in held.map(|timeline| timeline.id).collect::<crate::space::Near>() {
            self.watch_button(id);
        }
    }

    pub(super) fn is_held(&self, timeline: &Timeline) -> bool {
        timeline.model.hold.is_some()
            && !timeline.is_released
            && timeline.held.unwrap_or_else(|| !timeline.was_let_go && !self.is_button_up(timeline))
    }

    fn turn_or_release(&mut self, id: Id) {
        let is_held = self.state.timelines.get(id).is_some_and(|timeline| self.is_held(timeline));
        let Some(timeline) = self.state.timelines.get_mut(id) else { return };
        match timeline.model.hold.as_ref().filter(|_| is_held) {
            Some(hold) => {
                timeline.passed =
                    timeline.model.order.partition_point(|&index| timeline.model.nodes[index].at < hold.from);
                timeline.elapsed = hold.from;
                timeline.loops = timeline.loops.saturating_add(1);
            }
            None => timeline.is_released = true,
        }
    }
}
