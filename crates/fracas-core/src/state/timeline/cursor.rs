//! A timeline's place among its nodes, and its hold.

use super::Timeline;
use crate::base::{Id, Time};
use crate::content::Interruption;
use crate::space::IdList;
use crate::state::State;

pub(crate) enum Stop {
    Node(usize),
    Turn,
    End,
}

#[derive(Clone, Copy, Default)]
pub(crate) enum TurnState {
    #[default]
    Idle,
    /// It has something due at this instant, which happens even if it is stopped meanwhile, for this reason.
    Waiting(Option<Interruption>),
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
    pub(crate) fn gap(&self) -> Time {
        (self.next_stop().0 - self.elapsed).max(Time::ZERO)
    }

    /// The button that holds it.
    fn button(&self) -> Option<&str> {
        self.model.hold.as_ref()?.input.as_ref().map(|input| &*input.name)
    }

    /// Spends `budget` on its way to its next stop, and gives that if it gets there. A node then counts as run.
    pub(crate) fn advance(&mut self, budget: &mut Time) -> Option<Stop> {
        let (at, stop) = self.next_stop();
        let spent = (at - self.elapsed).clamp(Time::ZERO, *budget);
        self.elapsed += spent;
        self.played += spent;
        *budget -= spent;
        if self.elapsed < at {
            return None;
        }
        if let Stop::Node(_) = stop {
            self.passed += 1;
        }
        Some(stop)
    }

    /// It is to play a stretch of the world's time, at `rate` of its own seconds in each.
    pub(crate) fn credit(&mut self, time: Time, rate: f64) {
        self.rate = rate;
        self.owed += time.scaled(rate);
    }

    /// Replaces what it is to play with a stretch of the world's time.
    pub(crate) fn owe_instead(&mut self, time: Time) {
        self.owed = time.scaled(self.rate);
    }

    pub(crate) fn take_owed(&mut self, time: Time) {
        debug_assert!(time <= self.owed, "{} would play more time than has passed", self.id);
        self.owed -= time;
    }

    /// It has something due at this instant.
    pub(crate) fn await_turn(&mut self) {
        self.turn = TurnState::Waiting(None);
    }

    /// Whether an interruption must wait until it has had its turn.
    pub(crate) fn puts_off(&mut self, reason: Interruption) -> bool {
        match &mut self.turn {
            TurnState::Waiting(stopped) if matches!(reason, Interruption::Forbidden | Interruption::Interrupted) => {
                stopped.get_or_insert(reason);
                true
            }
            _ => false,
        }
    }

    /// Gives the interruption that was put off, if one was.
    pub(crate) fn take_turn(&mut self) -> Option<Interruption> {
        if let TurnState::Waiting(stopped) = std::mem::take(&mut self.turn) { stopped } else { None }
    }
}

impl State {
    fn is_button_up(&self, timeline: &Timeline) -> bool {
        let Some(button) = timeline.button() else { return false };
        let player = timeline.aim.caster.and_then(|caster| self.units.get(caster)?.player);
        !player.is_some_and(|player| self.inputs.level(player, button).is_truthy())
    }

    pub(crate) fn watch_button(&mut self, id: Id) {
        if self.timelines.get(id).is_some_and(|timeline| self.is_button_up(timeline))
            && let Some(timeline) = self.timelines.get_mut(id)
        {
            timeline.was_let_go = true;
        }
    }

    /// A button has gone up, and may be down again before the next tick.
    pub(crate) fn let_go_of(&mut self, button: &str) {
        let held = self.timelines.iter().filter(|timeline| timeline.button() == Some(button));
        for id in held.map(|timeline| timeline.id).collect::<IdList>() {
            self.watch_button(id);
        }
    }

    pub(crate) fn is_held(&self, timeline: &Timeline) -> bool {
        timeline.model.hold.is_some()
            && !timeline.is_released
            && timeline.held.unwrap_or_else(|| !timeline.was_let_go && !self.is_button_up(timeline))
    }

    pub(crate) fn turn_or_release(&mut self, id: Id) {
        let is_held = self.timelines.get(id).is_some_and(|timeline| self.is_held(timeline));
        let Some(timeline) = self.timelines.get_mut(id) else { return };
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
