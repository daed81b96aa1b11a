//! Checks that a loaded state is safe to run.

use super::State;
use super::realm::MOST_REALMS;
use crate::base::{Category, Error, Id, Instance, Kind, Lanes, Result, Store, Time};
use crate::content::Definitions;

fn require(id: Id, holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(format!("{id} holds an impossible value"))) }
}

fn check_each<T: Instance>(store: &Store<T, impl Lanes<T>>, kind: Kind, is_sound: impl Fn(&T) -> bool) -> Result<()> {
    store.iter().try_for_each(|item| require(item.id(), item.id().kind() == kind && is_sound(item)))
}

impl State {
    pub(crate) fn validate(&mut self, content: &Definitions) -> Result<()> {
        self.limits.check().map_err(|error| error.under("limits"))?;
        self.limits.raise_to(content.limits.clone());
        require(Id::WORLD, self.tick.max(self.hits_made).max(self.events_made) < 1 << 39 && self.time.0 >= 0)?;
        require(Id::WORLD, self.realms.len() <= MOST_REALMS)?;
        let is_unit = |id: Id| self.units.live(id).is_some();
        check_each(&self.units, Kind::Unit, |unit| unit.is_sound(&self.limits))?;
        check_each(&self.buffs, Kind::Buff, |buff| is_unit(buff.carrier) && buff.stacks > 0)?;
        check_each(&self.skills, Kind::Skill, |skill| is_unit(skill.unit))?;
        check_each(&self.items, Kind::Item, |item| is_unit(item.unit))?;
        check_each(&self.timelines, Kind::Timeline, |timeline| timeline.is_sound())?;
        check_each(&self.bullets, Kind::Bullet, |bullet| {
            bullet.flight.is_sound(&self.limits)
                && bullet.destination().is_none_or(|point| self.limits.holds_place(point))
        })?;
        require(
            Id::WORLD,
            self.head_starts.iter().all(|(_, late)| (Time::ZERO..Time::SECOND.scaled(10.0)).contains(late)),
        )?;
        check_each(&self.areas, Kind::Area, |area| area.is_sound(&self.limits))?;
        require(Id::WORLD, self.map.as_ref().is_none_or(|map| map.is_sound()))?;
        self.inputs.names().try_for_each(|name| content.index_of(Category::Input, name).map(drop))?;
        self.timelines.ids().into_iter().try_for_each(|timeline| self.timelines.edit(timeline)?.match_up())?;
        self.units.ids().into_iter().try_for_each(|unit| self.units.edit(unit)?.match_up(content))
    }
}
