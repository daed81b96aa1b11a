//! A skill that a unit has learned, and its charges.

use super::State;
use crate::base::{Id, Kind, Name, Result, Table, Time, Tuning, instance};
use crate::content::{Definition, Definitions, Launch, SkillModel, TimelineModel};
use crate::schema::Model;
use smallvec::SmallVec;

pub(crate) type Recharges = SmallVec<[Time; 2]>;

#[derive(Clone)]
pub(crate) struct Skill {
    pub(crate) id: Id,
    pub(crate) model: Model<SkillModel>,
    pub(super) unit: Id,
    pub(crate) level: u32,
    /// Whether its times are those of a named clock. The pack may have changed its model's since it was saved.
    pub(super) is_counted: bool,
    /// When each used charge is back, on the unit's clock, or counted from 0 on a named one. Past times are left in, so that waiting costs nothing.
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
            // As it was written, since a cast may have another level.
            Some(Launch::Inline(_)) if self.model.has_levels() => Model::with_values(
                Name::default(),
                self.model.source().get("timeline").to_table()?,
                &self.model.values.0,
                content,
            ),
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

    pub(crate) fn tuning(&self) -> Tuning {
        self.model.values.at_level(self.level)
    }

    #[inline]
    pub(crate) fn is_counted(&self) -> bool {
        self.is_counted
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
            is_counted: !model.is_timed(),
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

    /// Counts one on a named clock for a unit's skills, and for those that it has had taken back.
    pub(crate) fn count_for_skills(&mut self, content: &Definitions, unit: Id, clock: &str) {
        for id in self.attached_to(unit, Kind::Skill) {
            if let Some(skill) = self.skills.live_mut(id).filter(|skill| *skill.model.clock == *clock) {
                shift_recharges(&mut skill.recharges, Time::ZERO - Time::SECOND);
            }
        }
        for (name, recharges) in self.units.get_quietly(unit).into_iter().flat_map(|unit| &mut unit.shelved_cooldowns) {
            if SkillModel::find(content, name).is_ok_and(|model| *model.clock == *clock) {
                shift_recharges(recharges, Time::ZERO - Time::SECOND);
            }
        }
    }

    /// If the pack has changed its clock since the save, the seconds that it had left become counts, or the other way round.
    pub(super) fn match_up_skill(&mut self, id: Id) -> Option<()> {
        let skill = self.skills.get_mut(id).filter(|skill| skill.is_counted == skill.model.is_timed())?;
        let now = self.units.get(skill.unit)?.clock(self.time);
        shift_recharges(&mut skill.recharges, if skill.is_counted { now } else { Time::ZERO - now });
        skill.is_counted = !skill.is_counted;
        Some(())
    }
}

fn shift_recharges(recharges: &mut Recharges, by: Time) {
    for back in recharges {
        *back = (*back + by).max(Time::ZERO);
    }
}
