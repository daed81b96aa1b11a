//! The order of a tick.

use crate::{Result, World};

const PHASES: [fn(&mut World); 7] = [
    World::give_orders,
    World::advance_timelines,
    // Ticks come first: one that falls on expiry still fires.
    World::tick_buffs,
    World::expire_buffs,
    World::move_units,
    World::move_bullets,
    World::update_areas,
];

impl World {
    /// Runs one tick.
    ///
    /// # Errors
    /// If called from a hook, or if the world is stopped. A hook's own errors are faults, not errors.
    pub fn step(&mut self) -> Result<()> {
        self.check_idle("step")?;
        self.together(|world| {
            world.state.tick += 1;
            world.state.time += world.content.game.step;
            world.review_rest();
            world.advance_unit_clocks();
            for phase in PHASES {
                phase(world);
                world.drain();
            }
            world.state.inputs.forget_presses();
            Ok(())
        })
    }

    fn give_orders(&mut self) {
        self.state.inputs.deliver_presses();
        self.tick_scenario();
        self.run_controllers();
    }
}
