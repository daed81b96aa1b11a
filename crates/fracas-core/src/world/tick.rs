//! The order of a tick.

use super::{Passing, Phase};
use crate::time::Time;
use crate::{Kind, Result, World};

type Work = fn(&mut World);

const PHASES: [(Phase, Work); 6] = [
    (Phase::Orders, World::give_orders),
    (Phase::Due, World::run_what_is_due),
    (Phase::Motion, World::move_units_and_areas),
    (Phase::Motion, World::move_bullets),
    (Phase::Motion, World::update_areas),
    (Phase::Over, World::ask_for_missing_gifts),
];

impl World {
    /// Runs one tick.
    ///
    /// # Errors
    /// If called from a hook, or if the world is stopped. A hook's own errors are faults, not errors.
    pub fn step(&mut self) -> Result<()> {
        self.check_idle("step")?;
        // Checked once here, or on a small stack each hook would borrow one of its own.
        crate::with_stack(|| self.run_tick())?;
        if cfg!(debug_assertions) {
            self.assert_in_step();
        }
        Ok(())
    }

    fn run_tick(&mut self) -> Result<()> {
        self.together(|world| {
            world.charge(world.instances());
            world.begin_tick();
            for (phase, run) in PHASES {
                world.passing.instant.phase = phase;
                run(world);
                world.drain();
            }
            world.passing.instant.phase = Phase::BetweenTicks;
            world.passing.ended_immunities.clear();
            world.state.inputs.forget_presses();
            Ok(())
        })
    }

    fn begin_tick(&mut self) {
        let state = &mut self.state;
        state.tick += 1;
        state.time += self.content.game.step;
        state.units.begin_tick();
        state.buffs.begin_tick();
        state.timelines.begin_tick();
        state.bullets.begin_tick();
        state.areas.begin_tick();
        self.passing.instant.phase = Phase::Orders;
        if self.takes_shortcuts {
            self.review_rest();
        } else {
            self.wake_everything();
        }
        self.advance_unit_clocks();
    }

    fn give_orders(&mut self) {
        self.state.inputs.deliver_presses();
        self.tick_scenario();
        self.run_controllers();
    }

    /// All that has a time of its own, instant by instant, so that the order does not depend on the length of a tick.
    fn run_what_is_due(&mut self) {
        self.schedule_timelines();
        self.schedule_areas();
        self.schedule_removals();
        self.state.alarms.ring(self.state.time);
        let mut late = Time::NEVER;
        loop {
            self.schedule_buffs();
            let Passing { due_timelines, due_buffs, due_early, due_thoughts, .. } = &self.passing;
            let all = [due_timelines.next(), due_buffs.next(), due_early.next(), due_thoughts.next()];
            let Some(next) = all.into_iter().flatten().max() else { break };
            late = late.min(next);
            self.backdated(late, World::run_instant);
        }
        self.put_off_brief_buffs();
    }

    /// All that is due at one instant acts before any of it is stopped: a tick that falls on an end still fires.
    fn run_instant(&mut self) {
        self.play_due_timelines();
        loop {
            let has_ticked = self.tick_due_buffs();
            self.drain();
            // Their hooks may have brought others forward.
            if !has_ticked {
                break;
            }
        }
        self.release_ended_timelines();
        self.expire_buffs();
        self.drain();
        self.run_early();
        self.run_due_thoughts();
        self.drain();
    }

    /// What falls on the very end of the tick waits until everything has moved.
    fn run_early(&mut self) {
        let due = self.passing.due_early.take(self.passing.instant.late);
        for &area in due.iter().filter(|id| id.kind() == Kind::Area) {
            self.run_area_early(area);
        }
        for &unit in due.iter().filter(|id| id.kind() == Kind::Unit) {
            self.remove_if_expired(unit);
        }
        self.passing.due_early.recycle(due);
        self.drain();
    }

    fn move_units_and_areas(&mut self) {
        self.move_units();
        self.move_areas();
        self.remove_expired_units();
    }
}
