//! Death, corpses, revival and removal.

use super::Life;
use crate::buff::Point;
use crate::content::Game;
use crate::hit::Hit;
use crate::hook::Site;
use crate::time::Time;
use crate::{Event, EventKind, Id, Kind, Result, World};
use std::ops::Bound;

impl World {
    /// Kills the units that are at 0 health: all together when deaths wait for the queue, else the oldest.
    pub(crate) fn settle_deaths(&mut self) {
        let doomed: Vec<_> = match self.content.game.deaths_wait {
            true => std::mem::take(&mut self.queue.doomed).into_iter().collect(),
            false => self.queue.doomed.pop_first().into_iter().collect(),
        };
        let mut dying = Vec::new();
        for (unit, hit) in doomed {
            if self.mark_dead(unit) {
                dying.push(hit.unwrap_or_else(|| self.unseen_hit(unit)));
            }
        }
        let units: Vec<Id> = dying.iter().map(|hit| hit.target).collect();
        for hit in dying {
            self.passing.hits.push(hit);
            self.announce_death();
            self.passing.hits.pop();
        }
        for unit in units {
            self.leave_corpse(unit);
        }
    }

    /// Step 8 of the innermost hit.
    pub(crate) fn die_of_hit(&mut self, unit: Id) {
        self.queue.doomed.remove(&unit);
        if self.mark_dead(unit) {
            self.announce_death();
            self.leave_corpse(unit);
        }
    }

    fn mark_dead(&mut self, id: Id) -> bool {
        self.state
            .units
            .get_mut(id)
            .filter(|unit| unit.is_alive() && unit.hp() <= 0.0)
            .map(|unit| (unit.life, unit.deaths) = (Life::Dying, unit.deaths.saturating_add(1)))
            .is_some()
    }

    fn announce_death(&mut self) {
        let Some(hit) = self.passing.hits.last() else { return };
        let Hit { id, source, target, .. } = **hit;
        let Some(unit) = self.state.units.get(target) else { return };
        self.emit(hit.credit_for_death(unit.event(EventKind::Death)));
        self.notify(source, Point::ON_KILL, id);
        self.notify(Some(target), Point::ON_DEATH, id);
    }

    fn leave_corpse(&mut self, id: Id) {
        let Some(unit) = self.state.units.get_mut(id).filter(|unit| unit.life == Life::Dying) else { return };
        unit.life = Life::Corpse;
        unit.motion.halt();
        unit.locks.clear();
        unit.missed_presses.clear();
        let now = unit.clock_before(self.state.time, self.passing.instant.late);
        unit.end_of_duration = (unit.removed_at != Time::NEVER).then_some(unit.removed_at);
        unit.removed_at = unit.removed_at.min(now + unit.model.corpse_time.unwrap_or(Time::NEVER));
        if unit.removed_at != Time::NEVER {
            self.state.timed_units.insert(id);
        }
        let revival = unit.revival.take();
        self.forget_shifts(id);
        self.drop_buffs(id, false);
        self.let_go(id, "died");
        self.release_all(id);
        if let Some(hp) = revival
            && let Err(error) = self.revive(id, hp)
        {
            self.fault(Site::new(id, "revive"), &error);
        }
    }

    fn let_go(&mut self, id: Id, why: &'static str) {
        for timeline in self.attached(id, Kind::Timeline) {
            if self.state.timelines.get(timeline).is_some_and(|timeline| !timeline.model.survives_death) {
                self.interrupt(timeline, why);
            }
        }
        for area in self.attached(id, Kind::Area) {
            self.leave_area(area, id, why);
            if self.state.areas.get(area).is_some_and(|area| area.follow == Some(id)) {
                self.close_area(area, "removed");
            }
        }
    }

    /// Brings a corpse back with `hp` health, or full. Asked for in a hook of the death, it happens once the death is complete.
    ///
    /// # Errors
    /// If `hp` is not above 0, or a query is running.
    pub fn revive(&mut self, id: Id, hp: Option<f64>) -> Result<()> {
        if let Some(hp) = hp.filter(|hp| !(hp.is_finite() && *hp > 0.0)) {
            return Err(crate::Error::expected("above 0", &hp.into()).under("hp"));
        }
        self.together(|world| {
            match world.state.units.get_mut(id) {
                Some(unit) if unit.life == Life::Dying => unit.revival = Some(hp),
                Some(unit) if unit.life == Life::Corpse => {
                    unit.life = Life::Alive;
                    unit.removed_at = unit.end_of_duration.take().unwrap_or(Time::NEVER);
                    unit.is_filling = hp.is_none();
                    return world.return_to_life(id, hp.unwrap_or(f64::MAX));
                }
                _ => {}
            }
            Ok(())
        })
    }

    fn return_to_life(&mut self, id: Id, hp: f64) -> Result<()> {
        self.fill_to(id, Game::HP, hp);
        self.note_jump(id);
        let restored = self.restore_own_buffs(id);
        self.finish_filling(id);
        // Its maximum is whole only now.
        self.fill_to(id, Game::HP, hp);
        let unit = self.state.units.read(id)?;
        self.emit(Event { amount: unit.hp(), ..unit.event(EventKind::Revive) });
        self.notify(Some(id), Point::ON_REVIVE, id);
        restored
    }

    fn restore_own_buffs(&mut self, id: Id) -> Result<()> {
        let mut buffs = self.state.units.read(id)?.model.buffs.clone();
        // Those that outlive death are either still there or were used up, as an extra life is.
        buffs.retain(|buff| !self.content.model(buff).survives_death);
        let granted = self.grant_buffs(id, &buffs, None);
        self.renew_gifts(id);
        granted
    }

    pub(crate) fn remove_unit(&mut self, id: Id) {
        if self.exists(id) {
            self.remember(id);
        }
        let Some(unit) = self.state.units.live_mut(id) else { return };
        unit.life = Life::Gone;
        if unit.team != id.first_team() {
            self.state.turncoats.insert(id, unit.team);
        }
        let event = unit.event(EventKind::Despawn);
        self.state.units.retire(id);
        self.queue.doomed.remove(&id);
        self.state.computed_maxima.remove(&id);
        self.state.timed_units.remove(&id);
        self.drop_buffs(id, true);
        self.let_go(id, "removed");
        for kind in [Kind::Item, Kind::Skill] {
            for part in self.attached(id, kind) {
                self.remove_now(part);
            }
        }
        self.disown(id);
        self.emit(event);
    }

    /// For a unit that has been spawned or loaded. One that is revived stays listed, which only costs a wasted look.
    pub(crate) fn list_if_timed(&mut self, id: Id) {
        if self.state.units.get(id).is_some_and(|unit| unit.removed_at != Time::NEVER) {
            self.state.timed_units.insert(id);
        }
    }

    pub(crate) fn assert_timed_units_are_listed(&self) {
        for unit in self.state.units.iter().filter(|unit| unit.removed_at != Time::NEVER) {
            assert!(self.state.timed_units.contains(&unit.id), "{} would never be removed", unit.id);
        }
    }

    pub(crate) fn schedule_removals(&mut self) {
        for unit in self.state.timed_units.iter().filter_map(|&id| self.state.units.get(id)) {
            let late = self.lateness(unit.clock(self.state.time) - unit.removed_at, unit.clock_rate);
            if late > Time::INSTANT {
                self.passing.due_early.add(late, unit.id);
            }
        }
    }

    pub(crate) fn remove_expired_units(&mut self) {
        // Hooks may change the list on the way.
        let mut last = Id::WORLD;
        while let Some(&id) = self.state.timed_units.range((Bound::Excluded(last), Bound::Unbounded)).next() {
            self.remove_if_expired(id);
            last = id;
        }
    }

    pub(crate) fn remove_if_expired(&mut self, id: Id) {
        let is_due = self.state.units.get(id).is_some_and(|unit| unit.removed_at <= self.horizon_of(unit));
        if is_due && !self.state.units.is_new(id) {
            self.remove_unit(id);
        }
    }
}
