//! A skill that a unit has learned, and its charges.

use super::State;
use crate::base::{Id, Kind, Name, Result, Table, Time, instance};
use crate::content::{Definitions, SkillModel, TimelineModel};
use crate::schema::Model;
use smallvec::SmallVec;

pub(crate) type Recharges = SmallVec<[Time; 2]>;

#[derive(Clone)]
pub(crate) struct Skill {
    pub(crate) id: Id,
    pub(crate) model: Model<SkillModel>,
    pub(super) unit: Id,
    pub(crate) level: u32,
    /// When each used charge is back, on the unit's clock. Past times are left in, so that waiting costs nothing.
    pub(super) recharges: Recharges,
    pub(crate) data: Table,
    pub(super) gone: bool,
}

instance!(Skill);

impl Skill {
    pub(crate) fn waits(&self, now: Time) -> impl Iterator<Item = Time> {
        self.recharges.iter().filter(move |back| **back > now + Time::INSTANT).map(move |back| *back - now)
    }

    pub(crate) fn charges_ready(&self, now: Time) -> u32 {
        self.model.charges.0.saturating_sub(self.waits(now).count() as u32)
    }

    /// When it came to have a charge in hand. `None` if it has had one since it was last cast.
    pub(crate) fn ready_since(&self) -> Option<Time> {
        self.recharges.first().copied().filter(|_| self.recharges.len() >= self.model.charges.0 as usize)
    }

    pub(crate) fn use_charge(&mut self, now: Time, cooldown: Time) {
        self.recharges.retain(|back| *back > now + Time::INSTANT);
        if cooldown > Time::ZERO {
            // With no charge in hand the check was waived, and the last wait starts over.
            self.recharges.truncate(self.model.charges.0 as usize - 1);
            self.recharges.push(self.recharges.last().copied().unwrap_or(now) + cooldown);
        }
    }

    /// Moves the next charge, and those behind it by as much. Below 0, the rest comes off the charge after.
    pub(crate) fn set_wait(&mut self, now: Time, wait: Time) {
        self.recharges.retain(|back| *back > now + Time::INSTANT);
        let first = self.recharges.first().copied().unwrap_or(now);
        if self.recharges.is_empty() {
            self.recharges.push(now);
        }
        for back in &mut self.recharges {
            *back = (*back - first + now + wait).max(now);
        }
    }

    pub(crate) fn timeline(&self, content: &Definitions) -> Result<Model<TimelineModel>> {
        match &self.model.timeline {
            _ if !self.model.is_changed("timeline") => Ok(content.skill_timelines[self.model.index()].clone()),
            Some(launch) => Ok(launch.model(content)),
            None => Model::new(Name::default(), &Table::new(), content),
        }
    }

    pub(crate) fn recharge(&mut self) {
        self.recharges.clear();
    }

    #[inline]
    pub(crate) fn unit(&self) -> Id {
        self.unit
    }
}

impl State {
    pub(crate) fn known_skill(&self, unit: Id, name: &str) -> Option<&Skill> {
        let attached = self.units.get(unit)?.attached.iter().filter(|id| id.kind() == Kind::Skill);
        attached.filter_map(|&id| self.skills.live(id)).find(|skill| **skill.model.id() == *name)
    }

    /// It takes up the cooldown that the unit's last such skill was taken back with.
    pub(crate) fn add_skill(&mut self, unit: Id, model: Model<SkillModel>, level: u32) -> Result<Id> {
        let recharges = self.units.read(unit)?.shelved_cooldowns.get(model.id()).cloned().unwrap_or_default();
        let data = model.data.clone();
        let id = self.skills.insert(|serial, slot| Skill {
            id: Id::new(Kind::Skill, serial, slot),
            model,
            unit,
            level,
            recharges,
            data,
            gone: false,
        });
        self.attach(Some(unit), id);
        Ok(id)
    }

    pub(crate) fn shelve_cooldown(&mut self, id: Id) {
        if let Some(skill) = self.skills.live(id)
            && let Some(unit) = self.units.get_mut(skill.unit)
        {
            unit.shelved_cooldowns.insert(skill.model.id().clone(), skill.recharges.clone());
        }
    }
}
