//! Running each unit's controller.

use crate::base::{Category, Id, Time};
use crate::content::ControllerModel;
use crate::flow::hook::{Site, run_function};
use crate::flow::input::with_missed_presses;
use crate::flow::instant::own_time;
use crate::flow::world::{World, with_content};
use crate::schema::Model;

pub(crate) fn run_controllers(world: &mut World) {
    let content = world.content.clone();
    if content.controllers.is_empty() {
        return;
    }
    let mut walk = world.state.restless_units();
    while let Some(index) = walk.next(&world.state) {
        let Some(unit) = world.state.units.at(index).filter(|unit| unit.is_alive()) else { continue };
        let Some(controller) = world.state.controller_of(unit).map(|controller| content.model(controller)) else {
            continue;
        };
        let id = unit.id;
        let rate = unit.rate();
        let waited = unit.clock(world.state.time()) - unit.next_thought();
        let step = content.game.step.scaled(rate);
        if rate == 0.0 || waited < Time::ZERO {
            world.state.keep_presses_for(id, rate == 0.0);
        } else if controller.period.is_some_and(|period| period.0 > step)
            && waited < step
            && unit.next_thought() > Time::ZERO
        {
            // It thinks at the very instant, so that its period need not be a whole number of ticks.
            world.scratch.due_thoughts.add(world.content.game.lateness(waited, unit.clock_rate()), id);
        } else {
            think(world, id, controller);
        }
    }
}

pub(crate) fn run_due_thoughts(world: &mut World) {
    let due = world.scratch.due_thoughts.take(world.scratch.instant.late);
    with_content(world, |world, content| {
        for &id in &due {
            let unit = world.state.units.get(id).filter(|unit| unit.is_alive());
            if let Some(controller) = unit.and_then(|unit| world.state.controller_of(unit)) {
                think(world, id, content.model(controller));
            }
        }
    });
    world.scratch.due_thoughts.recycle(due);
}

fn think(world: &mut World, id: Id, controller: &Model<ControllerModel>) {
    let Some(now) = world.state.units.get(id).map(|unit| own_time(world, unit)) else { return };
    if let Some(unit) = world.state.units.get_mut(id) {
        unit.note_thought(now, controller.period.map_or(Time::ZERO, |period| period.0));
    }
    world.scratch.thinker = Some(id);
    with_missed_presses(world, id, |world| {
        let site = Site::new(id, "think").of(Category::Controller, controller.id());
        run_function(world, controller.think, site, &[id.into()]);
    });
    world.scratch.thinker = None;
}
