//! Death, corpses, revival and removal.

use super::movement::note_jump;
use super::resource::{fill_to, finish_filling, forget_shifts};
use super::stat::present_stats;
use crate::base::{Error, Event, EventKind, Id, Kind, Result, Time};
use crate::content::{AreaEnding, Crossing, Game, HookPoint, Interruption, KillFields};
use crate::flow::area::{close_area, leave_area};
use crate::flow::buff::{drop_buffs, grant_buffs, notify, renew_gifts};
use crate::flow::fault::report_fault;
use crate::flow::hit::{Hit, killing_hit, unseen_hit};
use crate::flow::hook::Site;
use crate::flow::instant::horizon_of;
use crate::flow::output::emit;
use crate::flow::ownership::{disown, release_all, remove_now};
use crate::flow::timeline::interrupt_timeline;
use crate::flow::world::{World, exists, together};
use crate::state::Unit;

/// Kills the units that are at 0 health: all together when deaths wait for the queue, else the oldest.
pub(crate) fn settle_deaths(world: &mut World) {
    let doomed: Vec<_> = if world.content.game.deaths_wait {
        std::mem::take(&mut world.queue.doomed).into_iter().collect()
    } else {
        world.queue.doomed.pop_first().into_iter().collect()
    };
    let mut dying = Vec::new();
    for (unit, hit) in doomed {
        if world.state.mark_dead(unit) {
            dying.push(hit.unwrap_or_else(|| unseen_hit(world, unit)));
        }
    }
    let units: Vec<Id> = dying.iter().map(|hit| hit.target).collect();
    for hit in dying {
        world.scratch.hits.push(hit);
        announce_death(world);
        world.scratch.hits.pop();
    }
    for unit in units {
        leave_corpse(world, unit);
    }
}

/// Step 8 of the innermost hit.
pub(crate) fn die_of_hit(world: &mut World, unit: Id) {
    world.queue.doomed.remove(&unit);
    if world.state.mark_dead(unit) {
        announce_death(world);
        leave_corpse(world, unit);
    }
}

fn announce_death(world: &mut World) {
    let Some(hit) = world.scratch.hits.last() else { return };
    let Hit { id, source, target, is_credited, .. } = **hit;
    let Some(unit) = world.state.units.get(target) else { return };
    emit(world, hit.credit_for_death(unit.event(EventKind::Death)));
    if is_credited {
        notify(world, source, HookPoint::ON_KILL, id);
    }
    notify(world, Some(target), HookPoint::ON_DEATH, id);
}

fn leave_corpse(world: &mut World, id: Id) {
    let Some(corpse) = world.state.make_corpse(id, world.scratch.instant.late) else { return };
    forget_shifts(world, id);
    drop_buffs(world, id, false);
    release_attachments(world, id, Interruption::Died, Crossing::Died);
    release_all(world, id);
    if let Some(hp) = corpse.revival
        && let Err(error) = revive_unit(world, id, hp)
    {
        report_fault(world, Site::new(id, "revive"), &error);
    }
}

fn release_attachments(world: &mut World, id: Id, interruption: Interruption, crossing: Crossing) {
    for timeline in world.state.attached_to(id, Kind::Timeline) {
        if world.state.timelines.get(timeline).is_some_and(|timeline| !timeline.model.survives_death) {
            interrupt_timeline(world, timeline, interruption);
        }
    }
    for area in world.state.attached_to(id, Kind::Area) {
        leave_area(world, area, id, crossing);
        if world.state.areas.get(area).is_some_and(|area| area.follow() == Some(id)) {
            close_area(world, area, AreaEnding::Removed);
        }
    }
}

/// Brings a corpse back with `hp` health, or full. Asked for in a hook of the death, it happens once the death is complete.
pub(crate) fn revive_unit(world: &mut World, id: Id, hp: Option<f64>) -> Result<()> {
    if let Some(hp) = hp.filter(|hp| !(hp.is_finite() && *hp > 0.0)) {
        return Err(Error::expected("above 0", &hp.into()).under("hp"));
    }
    together(
        world,
        |world| {
            if world.state.revive(id, hp) { return_to_life(world, id, hp.unwrap_or(f64::MAX)) } else { Ok(()) }
        },
    )
}

fn return_to_life(world: &mut World, id: Id, hp: f64) -> Result<()> {
    fill_to(world, id, Game::HP, hp);
    note_jump(world, id);
    let restored = restore_own_buffs(world, id);
    finish_filling(world, id);
    // Its maximum is whole only now.
    fill_to(world, id, Game::HP, hp);
    let unit = world.state.units.read(id)?;
    emit(world, Event { amount: unit.hp(), ..unit.event(EventKind::Revive) });
    notify(world, Some(id), HookPoint::ON_REVIVE, id);
    restored
}

fn restore_own_buffs(world: &mut World, id: Id) -> Result<()> {
    let mut buffs = world.state.units.read(id)?.model.buffs.clone();
    // Those that outlive death are either still there or were used up, as an extra life is.
    buffs.retain(|buff| !world.content.model(buff).survives_death);
    let granted = grant_buffs(world, id, &buffs, None);
    renew_gifts(world, id);
    granted
}

pub(crate) fn remove_unit(world: &mut World, id: Id) {
    if exists(world, id) {
        remember_departed(world, id);
    }
    let Some(event) = world.state.retire_unit(id).map(|unit| unit.event(EventKind::Despawn)) else { return };
    world.queue.doomed.remove(&id);
    drop_buffs(world, id, true);
    release_attachments(world, id, Interruption::Removed, Crossing::Removed);
    for kind in [Kind::Item, Kind::Skill] {
        for part in world.state.attached_to(id, kind) {
            remove_now(world, part);
        }
    }
    disown(world, id);
    emit(world, event);
}

pub(crate) fn schedule_removals(world: &mut World) {
    for unit in world.state.timed_units() {
        let late = world.content.game.lateness(unit.clock(world.state.time()) - unit.removed_at(), unit.clock_rate());
        if late > Time::INSTANT {
            world.scratch.due_early.add(late, unit.id);
        }
    }
}

pub(crate) fn remove_expired_units(world: &mut World) {
    // Hooks may change the list on the way.
    let mut last = Id::WORLD;
    while let Some(id) = world.state.timed_unit_after(last) {
        remove_if_expired(world, id);
        last = id;
    }
}

pub(crate) fn remove_if_expired(world: &mut World, id: Id) {
    let is_due = world.state.units.get(id).is_some_and(|unit| unit.removed_at() <= horizon_of(world, unit));
    if is_due && !world.state.units.is_new(id) {
        remove_unit(world, id);
    }
}

/// Called as it is removed, while its buffs still count.
fn remember_departed(world: &mut World, id: Id) {
    if world.state.units.get(id).is_some_and(Unit::leaves_something_behind) {
        let stats = present_stats(world, id);
        world.state.remember(id, stats);
    }
}

/// Takes all its health with no hit, so that no shield and no `on_lethal` can save it.
pub(crate) fn kill_unit(world: &mut World, id: Id, request: KillFields) -> Result<()> {
    together(world, |world| {
        if world.state.is_alive(id) {
            fill_to(world, id, Game::HP, 0.0);
            let hit = killing_hit(world, id, request);
            world.queue.doomed.insert(id, Some(hit));
        }
        Ok(())
    })
}
