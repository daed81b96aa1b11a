//! Makes a decoded state safe to run: checks what it says, and rebuilds the lists that saves leave out.

use super::State;
use crate::store::{Instance, Lanes, Store};
use crate::time::Time;
use crate::{Category, Content, Error, Id, Kind, Result, World};

fn require(id: Id, holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(format!("{id} holds an impossible value"))) }
}

fn check_each<T: Instance>(store: &Store<T, impl Lanes<T>>, kind: Kind, is_sound: impl Fn(&T) -> bool) -> Result<()> {
    store.iter().try_for_each(|item| require(item.id(), item.id().kind() == kind && is_sound(item)))
}

impl State {
    pub(super) fn validate(&mut self, content: &Content) -> Result<()> {
        self.limits.check().map_err(|error| error.under("limits"))?;
        self.limits.raise_to(content.limits.clone());
        require(Id::WORLD, self.tick.max(self.hits_made).max(self.events_made) < 1 << 39 && self.time.0 >= 0)?;
        let is_unit = |id: Id| self.units.live(id).is_some();
        check_each(&self.units, Kind::Unit, |unit| unit.is_sound(&self.limits))?;
        check_each(&self.buffs, Kind::Buff, |buff| is_unit(buff.carrier) && buff.stacks > 0)?;
        check_each(&self.skills, Kind::Skill, |skill| is_unit(skill.unit))?;
        check_each(&self.items, Kind::Item, |item| is_unit(item.unit))?;
        check_each(&self.timelines, Kind::Timeline, |timeline| timeline.is_sound())?;
        check_each(&self.bullets, Kind::Bullet, |bullet| bullet.flight.is_sound(&self.limits))?;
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

impl World {
    pub(super) fn relink(&mut self) {
        for buff in self.state.buffs.ids() {
            self.match_up_buff(buff);
            self.relink_buff(buff);
        }
        let State { units, skills, items, timelines, areas, bullets, .. } = &mut self.state;
        let mut attach = |unit: Option<Id>, id: Id| {
            if let Some(unit) = unit.and_then(|unit| units.get_mut(unit)) {
                unit.attached.push(id);
            }
        };
        for skill in skills.iter() {
            attach(Some(skill.unit), skill.id);
        }
        for item in items.iter() {
            attach(Some(item.unit), item.id);
        }
        for timeline in timelines.iter() {
            attach(timeline.aim.caster, timeline.id);
        }
        for area in areas.iter() {
            attach(area.follow, area.id);
            for member in area.members.keys() {
                attach(Some(*member), area.id);
            }
            for member in area.members.keys() {
                if let Some(bullet) = bullets.get_mut(*member) {
                    bullet.extra().areas.push(area.id);
                }
            }
        }
        self.relink_gifts();
        for unit in self.state.units.ids() {
            self.list_if_timed(unit);
            // The content may have been rebalanced.
            self.refresh_unit(unit);
        }
        self.state.weigh();
        self.passing.shifts.clear();
        self.queue.chores = Default::default();
    }
}
