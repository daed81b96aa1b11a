//! A unit's life, from its spawn to its removal.

use super::resource::empty_pools;
use super::{Life, Unit};
use crate::base::{Cause, Id, Time};
use crate::content::{Definitions, SpawnFields, UnitModel};
use crate::schema::Model;
use crate::state::State;
use glam::Vec2;

impl State {
    pub(crate) fn mark_dead(&mut self, id: Id) -> bool {
        self.units
            .get_mut(id)
            .filter(|unit| unit.is_alive() && unit.hp() <= 0.0)
            .map(|unit| (unit.life, unit.deaths) = (Life::Dying, unit.deaths.saturating_add(1)))
            .is_some()
    }

    /// For a unit that has been spawned or loaded. One that is revived stays listed, which only costs a wasted look.
    pub(crate) fn list_if_timed(&mut self, id: Id) {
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
        late: Time,
    ) -> Id {
        let team = request.team.unwrap_or(0);
        let roller = Some(self.next_roller(model.id(), team));
        let id = self.units.insert(|number, slot| Unit {
            position: request.position.map_or(Vec2::ZERO, |position| position.0),
            facing: request.facing.and_then(Vec2::try_normalize).unwrap_or(Vec2::X),
            lag: self.time - late,
            removed_at: request.duration.unwrap_or(Time::NEVER),
            own_stats: request.stats.0.iter().map(|(stat, base)| (stat.name.clone(), *base)).collect(),
            player: request.player.map(|player| player.0),
            summoner: request.summoner.map(|summoner| summoner.0),
            data: request.data.clone(),
            pools: empty_pools(content),
            is_filling: true,
            roller,
            team,
            cause,
            ..Unit::blank(Id::unit(number, team, slot), model)
        });
        self.list_if_timed(id);
        id
    }
}
