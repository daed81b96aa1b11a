//! Trying a move and taking it back, for bots that look ahead.

use crate::{Error, Result, World};
use std::mem::take;

/// What a copy of the state costs the query that asks for it, beside a step for each instance.
const STEPS_PER_COPY: usize = 100;
const STEPS_PER_UNIT: usize = 4;
/// Each level holds a copy of the state.
const DEEPEST: u32 = 16;

impl World {
    /// Lets `attempt` change the world, then puts everything back: state, events and random numbers. Only faults stay.
    ///
    /// Inside, random numbers come from `seed` and not from the fight's, so a bot cannot learn its real rolls. A query
    /// such as a bot may do this, but not a hook that runs within a tick or a request.
    ///
    /// # Errors
    /// Those of `attempt`, or if it is called from such a hook.
    pub fn imagine<T>(&mut self, seed: u64, attempt: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        if self.nesting > 0 || !self.passing.casts.is_empty() || !self.passing.stats.is_empty() {
            return Err(Error::new(
                "only a bot, a HUD or a test can imagine, since a hook runs while requests are waiting",
            ));
        }
        if self.passing.imaginings >= DEEPEST {
            return Err(Error::new(format!("imagining is nested more than {DEEPEST} deep")));
        }
        self.charge(STEPS_PER_COPY + self.instances() + self.state.units.len() * STEPS_PER_UNIT);
        let state = self.state.clone();
        let output = take(&mut self.output);
        let running = self.calls.set_aside();
        self.state.random.reseed(!seed);
        self.passing.imaginings += 1;
        let result = attempt(self);
        self.passing.imaginings -= 1;
        self.calls.take_up(running);
        self.state = state;
        self.output = output;
        self.indexes.invalidate();
        result
    }
}
