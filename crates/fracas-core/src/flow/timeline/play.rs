//! Playing timelines: their nodes in order of time, and their holds.

use super::life::{end_timeline, interrupt_timeline};
use crate::base::{Id, Time};
use crate::content::NodeModel;
use crate::flow::action::perform_action;
use crate::flow::hook::{Site, guarded};
use crate::flow::instant::{Phase, backdated};
use crate::flow::unit::{stat_or_default, unlock};
use crate::flow::world::World;
use crate::state::Stop;

/// How fast it runs against its caster's own clock.
pub(crate) fn pace_of(world: &mut World, id: Id) -> f64 {
    let Some(timeline) = world.state.timelines.get(id) else { return 1.0 };
    let speed = timeline.speed;
    let stat = timeline.model.speed_stat.as_ref().map(|stat| stat.index);
    let caster = timeline.aim.caster.filter(|&caster| world.state.units.get(caster).is_some());
    (speed * caster.zip(stat).map_or(1.0, |(caster, stat)| stat_or_default(world, caster, stat))).clamp(0.0, 1000.0)
}

/// Adds a stretch of the world's time to what it has to play.
fn credit_time(world: &mut World, id: Id, time: Time) {
    let caster = world.state.timelines.get(id).and_then(|timeline| world.state.units.get(timeline.aim.caster?));
    let scale = caster.map_or(1.0, |caster| caster.clock_rate());
    let rate = (pace_of(world, id) * scale).min(1000.0);
    if let Some(timeline) = world.state.timelines.live_mut(id) {
        timeline.credit(time, rate);
    }
}

/// Runs its nodes at 0. If it began before the world's time, it makes that up when timelines next advance.
pub(crate) fn begin_timeline(world: &mut World, id: Id) {
    play_timeline(world, id, Time::ZERO);
    let late = world.scratch.instant.late;
    if late > Time::ZERO && world.state.timelines.live(id).is_some_and(|timeline| timeline.model.length >= Time::BRIEF)
    {
        credit_time(world, id, late);
        if world.scratch.instant.phase == Phase::Due {
            schedule_timeline(world, id);
        }
    }
}

pub(crate) fn schedule_timelines(world: &mut World) {
    for index in world.state.timelines.indices() {
        let Some(id) = world.state.timelines.live_at(index).map(|timeline| timeline.id) else {
            continue;
        };
        world.state.watch_button(id);
        if !world.state.timelines.is_new(id) {
            credit_time(world, id, world.content.game.step);
        }
        schedule_timeline(world, id);
    }
}

/// Enters its next stop in the agenda, or with none left in this tick plays to the end of the tick.
fn schedule_timeline(world: &mut World, id: Id) {
    let Some(timeline) = world.state.timelines.live_mut(id) else { return };
    let gap = timeline.gap();
    let owed = timeline.owed();
    let rate = timeline.rate();
    if gap <= owed {
        let late = world.content.game.lateness(owed - gap, rate);
        world.scratch.due_timelines.add(late, id);
    } else {
        timeline.take_owed(owed);
        play_timeline(world, id, owed);
    }
}

pub(crate) fn play_due_timelines(world: &mut World) {
    let due = world.scratch.due_timelines.take(world.scratch.instant.late);
    for &id in &due {
        if let Some(timeline) = world.state.timelines.live_mut(id) {
            timeline.await_turn();
        }
    }
    for &id in &due {
        let Some(timeline) = world.state.timelines.live_mut(id) else { continue };
        let stopped = timeline.take_turn();
        play_next_stop(world, id);
        match stopped {
            Some(reason) => interrupt_timeline(world, id, reason),
            None => schedule_timeline(world, id),
        }
    }
    world.scratch.due_timelines.recycle(due);
}

fn play_next_stop(world: &mut World, id: Id) -> Option<()> {
    let timeline = world.state.timelines.live_mut(id)?;
    let gap = timeline.gap().min(timeline.owed());
    let rate = timeline.rate();
    timeline.take_owed(gap);
    play_timeline(world, id, gap);
    // A node may have changed its speed for the rest of the tick.
    let timeline = world.state.timelines.live(id).filter(|timeline| timeline.owed() > Time::ZERO)?;
    let left = world.content.game.lateness(timeline.owed(), rate);
    credit_time(world, id, Time::ZERO);
    let timeline = world.state.timelines.live_mut(id)?;
    if timeline.rate() != rate {
        timeline.owe_instead(left);
    }
    Some(())
}

/// A cast that began in the past may be over by now. A second one in the same thought finds it so.
pub(crate) fn finish_overdue_timeline(world: &mut World, unit: Id) -> Option<()> {
    let id = world.scratch.thinker.filter(|thinker| *thinker == unit).and_then(|_| world.state.busy_with(unit))?;
    if world.scratch.instant.phase != Phase::Orders
        || !world.state.timelines.is_new(id)
        || world.calls.stack.contains(&id)
    {
        return None;
    }
    loop {
        let timeline = world.state.timelines.live(id)?;
        if timeline.model.hold.is_some() || timeline.owed() < timeline.model.length - timeline.elapsed() {
            return None;
        }
        let late = world.content.game.lateness(timeline.owed() - timeline.gap(), timeline.rate());
        backdated(world, late, |world| play_next_stop(world, id));
    }
}

fn play_timeline(world: &mut World, id: Id, mut budget: Time) {
    while let Some(timeline) = world.state.timelines.live_mut(id) {
        let Some(stop) = timeline.advance(&mut budget) else {
            if let Some(caster) = timeline.aim.caster {
                let played = timeline.played();
                unlock(world, caster, id, played);
            }
            return;
        };
        match stop {
            Stop::Node(index) => {
                let model = timeline.model.clone();
                run_node(world, id, &model.nodes[index]);
            }
            Stop::Turn => world.state.turn_or_release(id),
            Stop::End => end_timeline(world, id, None),
        }
    }
}

fn run_node(world: &mut World, id: Id, node: &NodeModel) {
    guarded(world, Site::new(id, node.label()), |world| {
        node.call.iter().try_for_each(|call| perform_action(world, call, &[id.into()]))
    });
}
