//! A unit's life, from its spawn to its removal.

use super::Motion;
use super::resource::empty_pools;
use super::{Life, Unit};
use crate::base::{Cause, Id, Time};
use crate::content::{Definitions, SpawnFields, UnitModel};
use crate::schema::Model;
use crate::schema::Position;
use crate::state::State;
use crate::state::realm::Realm;
use glam::Vec2;
use std::ops::Bound;

/// What is left to do for a unit that has just become a corpse.
pub(crate) struct NewCorpse {
    /// The health that a hook of its death asked it to come back with, where `None` within means full.
    pub(crate) revival: Option<Option<f64>>,
}

impl State {
    pub(crate) fn mark_dead(&mut self, id: Id) -> bool {
        self.units
            .get_mut(id)
            .filter(|unit| unit.is_alive() && unit.hp() <= 0.0)
            .map(|unit| (unit.life, unit.deaths) = (Life::Dying, unit.deaths.saturating_add(1)))
            .is_some()
    }

    /// For a unit that has been spawned or loaded. One that is revived stays listed, which only costs a wasted look.
    pub(in crate::state) fn list_if_timed(&mut self, id: Id) {
        if self.units.get(id).is_some_and(|unit| unit.removed_at != Time::NEVER) {
            self.timed_units.insert(id);
        }
    }

    pub(in crate::state) fn assert_timed_units_are_listed(&self) {
        for unit in self.units.iter().filter(|unit| unit.removed_at != Time::NEVER) {
            assert!(self.timed_units.contains(&unit.id), "{} would never be removed", unit.id);
        }
    }

    /// Makes a unit that began `late` before the world's time. Its resources are empty until it is refreshed.
    pub(crate) fn add_unit(
        &mut self,
        content: &Definitions,
        model: Model<UnitModel>,
        request: &SpawnFields,
        cause: Cause,
        realm: Realm,
        late: Time,
    ) -> Id {
        let team = request.team.unwrap_or(0);
        let roller = Some(self.next_roller(model.id(), team));
        let id = self.units.insert(|number, slot| Unit {
            position: request.position.map_or(Vec2::ZERO, Position::ground),
            motion: Motion { height: request.position.map_or(0.0, |position| position.0.z), ..Motion::default() },
            facing: request.facing.and_then(Vec2::try_normalize).unwrap_or(Vec2::X),
            lag: self.time - late,
            removed_at: request.duration.unwrap_or(Time::NEVER),
            own_stats: request.stats.0.iter().map(|(stat, base)| (stat.name.clone(), *base)).collect(),
            player: request.player.map(|player| player.0),
            summoner: request.summoner.map(|summoner| summoner.0),
            data: model.data.under(&request.data),
            realm,
            pools: empty_pools(content),
            is_filling: true,
            roller,
            team,
            cause,
            ..Unit::blank(Id::unit(number, team, slot), model)
        });
        self.list_if_timed(id);
        self.note_model(id);
        id
    }

    /// The hooks of its death are over. `None` unless it was dying.
    pub(crate) fn make_corpse(&mut self, id: Id, late: Time) -> Option<NewCorpse> {
        let unit = self.units.get_mut(id).filter(|unit| unit.life == Life::Dying)?;
        unit.life = Life::Corpse;
        unit.motion.halt();
        unit.cast_order = None;
        unit.locks.clear();
        unit.missed_presses.clear();
        let now = unit.clock_before(self.time, late);
        unit.end_of_duration = (unit.removed_at != Time::NEVER).then_some(unit.removed_at);
        unit.removed_at = unit.removed_at.min(now + unit.model.corpse_time.unwrap_or(Time::NEVER));
        let revival = unit.revival.take();
        self.list_if_timed(id);
        Some(NewCorpse { revival })
    }

    /// Gives whether a corpse has come alive. One that is still dying does so once it is a corpse.
    pub(crate) fn revive(&mut self, id: Id, hp: Option<f64>) -> bool {
        let Some(unit) = self.units.get_mut(id) else { return false };
        if unit.life == Life::Dying {
            unit.revival = Some(hp);
        }
        if unit.life != Life::Corpse {
            return false;
        }
        unit.life = Life::Alive;
        unit.removed_at = unit.end_of_duration.take().unwrap_or(Time::NEVER);
        unit.is_filling = hp.is_none();
        true
    }

    /// `None` if it was gone already.
    pub(crate) fn retire_unit(&mut self, id: Id) -> Option<&Unit> {
        let unit = self.units.retire(id)?;
        if unit.team != id.first_team() {
            self.last_teams.insert(id, unit.team);
        }
        self.computed_maxima.remove(&id);
        self.timed_units.remove(&id);
        self.watchers.remove(&id);
        Some(unit)
    }

    /// The units and corpses that are to be removed at some time, oldest first.
    pub(crate) fn timed_units(&self) -> impl Iterator<Item = &Unit> {
        self.timed_units.iter().filter_map(|&id| self.units.get(id))
    }

    pub(crate) fn timed_unit_after(&self, last: Id) -> Option<Id> {
        self.timed_units.range((Bound::Excluded(last), Bound::Unbounded)).next().copied()
    }
}
