//! Noticing instances that pile up. They would make every tick slow long before they reached the limit.

use super::fault::report_runaway;
use super::hook::Site;
use super::world::World;
use crate::base::{Error, Id};
use std::collections::BTreeMap;

/// They have leaked once there have been more of them at each of so many seconds that set a record.
const RISES: u32 = 20;
/// Below one in so many of `limits.instances` they are left alone: bullets and areas with no duration, and living units.
const FLIGHTS: usize = 50;
const UNITS: usize = 10;
/// So few slow nothing down, however low the limit is.
const FEWEST_WATCHED: usize = 5000;

#[derive(Clone, Copy, Default)]
pub(super) struct Pile {
    count: usize,
    rises: u32,
}

impl Pile {
    fn has_leaked(&mut self, count: usize, most: usize) -> bool {
        let rises = if count > self.count { self.rises + 1 } else { 0 };
        let has_leaked = rises >= RISES && count > most;
        *self = Pile { count, rises: if has_leaked { 0 } else { rises } };
        has_leaked
    }
}

#[inline]
pub(super) fn look_for_leaks(world: &mut World) {
    let count = world.state.instance_count();
    let is_due =
        || world.state.tick().is_multiple_of(world.content.game.tick_rate.into()) && world.scratch.imaginings == 0;
    // A steady fight sets no new records, and so is spared the counting.
    if count > world.calls.faults.most_instances.max(FEWEST_WATCHED) && is_due() {
        world.calls.faults.most_instances = count;
        count_piles(world);
    }
}

#[cold]
fn count_piles(world: &mut World) {
    let state = &world.state;
    let endless = || {
        let bullets = state.bullets.iter().map(|bullet| (bullet.id, &bullet.flight));
        let flights = bullets.chain(state.areas.iter().map(|area| (area.id, &area.flight)));
        flights.filter(|(_, flight)| flight.duration.finite_seconds().is_none()).map(|(id, _)| id)
    };
    let living = || state.units.iter().filter(|unit| unit.is_alive()).map(|unit| unit.id);
    let most = state.limits.instances as usize;
    let [flights, units] = &mut world.calls.faults.piles;
    let ids: Vec<Id> =
        match (flights.has_leaked(endless().count(), most / FLIGHTS), units.has_leaked(living().count(), most / UNITS))
        {
            (true, _) => endless().collect(),
            (_, true) => living().collect(),
            _ => return,
        };
    let mut by_model = BTreeMap::new();
    for id in ids {
        by_model.entry(state.definition_of(id).map(|(_, model)| model)).or_insert((0, id)).0 += 1;
    }
    let Some((count, example)) = by_model.into_values().max() else { return };
    let message = format!("{count} of them have piled up, over {RISES} seconds or more");
    let help = "give them a `duration`, or remove them. If so many are meant, raise `limits.instances`";
    report_runaway(world, Site::new(example, "duration"), &Error::limit(message, "instances").with_help(help));
}
