//! Named clocks, such as turns, which content advances.

use super::area::{areas_counting, count_for_area, expire_counted_area};
use super::budget::charge;
use super::buff::{ask_for_missing_gifts, catch_up, expire_if_due};
use super::queue::drain_queue;
use super::world::{World, together};
use crate::base::{Error, Id, Result, Time};
use crate::state::{Buff, Rank};

/// Counts one on a named clock such as `"turn"`, for the buffs, skills and areas of one unit or of all.
pub(crate) fn advance_clock(world: &mut World, clock: &str, unit: Option<Id>) -> Result<()> {
    if clock == "time" {
        return Err(Error::new("the clock \"time\" runs only with the ticks"));
    }
    let is_outermost = world.nesting == 0;
    together(world, |world| {
        let mut buffs: Vec<&Buff> = match unit {
            Some(unit) => world.state.units.get(unit).into_iter().flat_map(|unit| world.state.buffs_on(unit)).collect(),
            None => world.state.buffs.iter().collect(),
        };
        let looked_at = buffs.len();
        buffs.retain(|buff| *buff.model.clock == *clock);
        let mut ranks: Vec<Rank> = buffs.iter().map(|buff| Rank::new(&buff.model, buff.id)).collect();
        ranks.sort_unstable();
        let areas = areas_counting(world, clock, unit);
        let units = unit.map_or_else(|| world.state.units.ids(), |unit| vec![unit]);
        charge(world, looked_at + world.state.areas.len() + units.len());
        for unit in units {
            world.state.count_for_skills(&world.content, unit, clock);
        }
        for rank in &ranks {
            world.state.buffs.edit(rank.buff)?.shift(Time::ZERO - Time::SECOND);
        }
        for rank in ranks.iter() {
            catch_up(world, rank.buff);
        }
        for &area in &areas {
            count_for_area(world, area);
        }
        // As in a tick, the last tick's hits land while the buff is still there.
        if is_outermost {
            drain_queue(world);
        }
        for rank in ranks.iter() {
            expire_if_due(world, rank.buff);
        }
        for &area in &areas {
            expire_counted_area(world, area);
        }
        ask_for_missing_gifts(world);
        Ok(())
    })
}
