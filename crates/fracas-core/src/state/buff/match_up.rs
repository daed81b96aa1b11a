//! Fits a loaded buff to its model, which may have been edited since the save.

use crate::base::{Id, Time};
use crate::content::Definitions;
use crate::state::State;

impl State {
    pub(in crate::state) fn match_up_buff(&mut self, content: &Definitions, id: Id, has_gifts: bool) -> Option<()> {
        let unit = self.units.get(self.buffs.get(id)?.carrier)?;
        let own_time = unit.clock(self.time);
        let step = content.game.step.scaled(unit.clock_rate.max(1.0)) + Time::INSTANT;
        let buff = self.buffs.get_mut(id)?;
        let is_timed = buff.model.is_timed;

        // A save from before gifts does not say, but only a named clock runs below 0, and only time runs above it.
        let was_timed = if has_gifts {
            !buff.is_counted
        } else {
            buff.renewed > Time::ZERO || (is_timed && buff.started >= Time::ZERO)
        };
        // The seconds that it had left become counts, or the other way round.
        if was_timed != is_timed {
            buff.shift(if is_timed { own_time } else { Time::ZERO - own_time });
        }
        buff.is_counted = !is_timed;

        let most = buff.model.max_stacks.0;
        buff.stacks = buff.stacks.min(most);
        buff.loose = buff.loose.min(most);

        // Under its own period it owes no more than the last tick's worth, so any more is from an edit.
        let (now, owed) = if is_timed { (own_time, step) } else { (Time::ZERO, Time::ZERO) };
        let period = buff.model.period?.0;
        if buff.last_tick + period < now - owed {
            buff.last_tick = now - Time((now - buff.last_tick).0 % period.0.max(1));
        }
        Some(())
    }
}
