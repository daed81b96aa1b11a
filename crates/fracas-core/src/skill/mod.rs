//! Skills: launchers of timelines, with a cost and a cooldown.

mod cast;
mod members;

pub use cast::{Aim, Refusal};
pub(crate) use cast::{AimFields, Cast};
pub(crate) use members::{CAST_MEMBERS, MEMBERS, NODE_MEMBERS, PLAN_MEMBERS};

use crate::buff::BuffModel;
use crate::content::{ByName, Count, Definition, Model, Ref, ResourceModel, Tags, choice, definition, field, record};
use crate::store::instance;
use crate::time::Time;
use crate::timeline::TimelineModel;
use crate::{Content, Error, Function, Id, Kind, Name, Result, Table, Value, World};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

choice!(WhenBusy { Refuse = "refuse", Interrupt = "interrupt", Overlap = "overlap" });

#[derive(Clone, Copy, Debug)]
pub(crate) struct Price(f64);

field!(Price, "number", |value, content| match f64::read(value, content)? {
    price if price < 0.0 => Err(Error::expected("0 or more", value)),
    price => Ok(Price(price)),
});

pub(crate) type Cost = ByName<Ref<ResourceModel>, Price>;

/// A timeline given by id, or written in place.
#[derive(Clone, Debug)]
pub(crate) enum Launch {
    Named(Ref<TimelineModel>),
    Inline(Model<TimelineModel>),
}

field!(Launch, "timeline id | TimelineModel", |value, content| match value {
    Value::Table(table) => Model::new(Name::default(), table, content).map(Launch::Inline),
    _ => Ref::read(value, content).map(Launch::Named),
});

impl Launch {
    pub(crate) fn model(&self, content: &Content) -> Model<TimelineModel> {
        match self {
            Launch::Named(id) => content.model(id).clone(),
            Launch::Inline(model) => model.clone(),
        }
    }
}

record! {
    /// A skill: a launcher for a timeline.
    pub(crate) struct SkillModel as "SkillModel" {
        /// Labels that `on_cast` can test.
        tags: Tags,
        /// A query `(cast)`. The cast is refused unless it gives true.
        condition: Option<Function>,
        /// What a cast takes from each resource.
        cost: Cost,
        /// Seconds until a used charge comes back.
        cooldown: Time = 0,
        /// Casts in hand. They come back one after another.
        charges: Count = 1,
        /// Buffs that the unit holds while it knows the skill.
        passives: Vec<Ref<BuffModel>>,
        /// What a cast starts.
        timeline: Option<Launch>,
        /// What a cast does about a timeline that keeps the caster busy.
        when_busy: WhenBusy = "refuse",
        /// What each learned skill's `data` starts as.
        data: Table,
    }
}

definition!(SkillModel, Skill, skills, fixed["passives"]);

/// The timeline of a skill's definition. One written in place gets an id, so that a save need not hold all of it.
pub(crate) fn own_timeline(skill: &Model<SkillModel>, content: &Content) -> Result<Model<TimelineModel>> {
    let id = || format!("{}{}", skill.id(), TimelineModel::INLINE).into();
    match &skill.timeline {
        Some(Launch::Named(named)) => TimelineModel::find(content, named),
        Some(Launch::Inline(model)) => Model::new(id(), model.source(), content),
        None => Model::new(id(), &Table::new(), content),
    }
}

pub(crate) type Recharges = SmallVec<[Time; 2]>;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Skill {
    pub(crate) id: Id,
    pub(crate) model: Model<SkillModel>,
    pub(crate) unit: Id,
    level: u32,
    /// When each used charge is back, on the unit's clock. Past times are left in, so that waiting costs nothing.
    recharges: Recharges,
    pub(crate) data: Table,
    #[serde(skip)]
    gone: bool,
}

instance!(Skill);

impl Skill {
    fn waits(&self, now: Time) -> impl Iterator<Item = Time> {
        self.recharges.iter().filter(move |back| **back > now + Time::INSTANT).map(move |back| *back - now)
    }

    fn charges_ready(&self, now: Time) -> u32 {
        self.model.charges.0.saturating_sub(self.waits(now).count() as u32)
    }

    /// When it came to have a charge in hand. `None` if it has had one since it was last cast.
    fn ready_since(&self) -> Option<Time> {
        self.recharges.first().copied().filter(|_| self.recharges.len() >= self.model.charges.0 as usize)
    }

    fn use_charge(&mut self, now: Time, cooldown: Time) {
        self.recharges.retain(|back| *back > now + Time::INSTANT);
        if cooldown > Time::ZERO {
            // With no charge in hand the check was waived, and the last wait starts over.
            self.recharges.truncate(self.model.charges.0 as usize - 1);
            self.recharges.push(self.recharges.last().copied().unwrap_or(now) + cooldown);
        }
    }

    /// Moves the next charge, and those behind it by as much. Below 0, the rest comes off the charge after.
    fn set_wait(&mut self, now: Time, wait: Time) {
        self.recharges.retain(|back| *back > now + Time::INSTANT);
        let first = self.recharges.first().copied().unwrap_or(now);
        if self.recharges.is_empty() {
            self.recharges.push(now);
        }
        for back in &mut self.recharges {
            *back = (*back - first + now + wait).max(now);
        }
    }

    fn timeline(&self, content: &Content) -> Result<Model<TimelineModel>> {
        match &self.model.timeline {
            _ if !self.model.is_changed("timeline") => Ok(content.skill_timelines[self.model.index()].clone()),
            Some(launch) => Ok(launch.model(content)),
            None => Model::new(Name::default(), &Table::new(), content),
        }
    }
}

impl World {
    fn known_skill(&self, unit: Id, name: &str) -> Option<&Skill> {
        let attached = self.state.units.get(unit)?.attached.iter().filter(|id| id.kind() == Kind::Skill);
        attached.filter_map(|&id| self.state.skills.live(id)).find(|skill| **skill.model.id() == *name)
    }

    fn clock_of(&self, unit: Id) -> Time {
        self.state.units.get(unit).map_or(Time::ZERO, |unit| self.own_time(unit))
    }

    /// Teaches a unit a skill, or sets the level of one it knows. `None` if the unit is gone.
    ///
    /// # Errors
    /// If there is no such skill, the level is 0, or a query is running.
    pub fn learn(&mut self, unit: Id, skill: &str, level: u32) -> Result<Option<Id>> {
        let level: Count = self.content.read("level", level)?;
        self.learn_model(unit, SkillModel::find(&self.content, skill)?, Some(level.0), None)
    }

    pub(crate) fn learn_model(
        &mut self,
        unit: Id,
        model: Model<SkillModel>,
        level: Option<u32>,
        owner: Option<Id>,
    ) -> Result<Option<Id>> {
        self.together(|world| {
            if world.state.units.live(unit).is_none() || !world.can_hold(owner) {
                return Ok(None);
            }
            if let Some(id) = world.known_skill(unit, model.id()).map(|skill| skill.id) {
                let skill = world.state.skills.edit(id)?;
                skill.level = level.unwrap_or(skill.level);
                skill.model = skill.model.with(model.changes(), &world.content)?;
                world.note_own_model(id);
                world.state.ownership.claim(id, owner, false);
                return Ok(Some(id));
            }
            world.check_room(Kind::Skill, model.weight(), model.data.weight())?;
            let shelved = &world.state.units.read(unit)?.shelved_cooldowns;
            let recharges = shelved.get(model.id()).cloned().unwrap_or_default();
            let id = world.state.skills.insert(|serial, slot| Skill {
                id: Id::new(Kind::Skill, serial, slot),
                model: model.clone(),
                unit,
                level: level.unwrap_or(1),
                recharges,
                data: model.data.clone(),
                gone: false,
            });
            world.attach(Some(unit), id);
            world.state.ownership.claim(id, owner, true);
            world.grant_buffs(unit, &model.passives, Some(id)).map(|()| Some(id))
        })
    }

    /// Its last giver has let go. The cooldown runs on, or taking an item off and on would skip it.
    pub(crate) fn take_skill_back(&mut self, id: Id) {
        if let Some(skill) = self.state.skills.live(id)
            && let Some(unit) = self.state.units.get_mut(skill.unit)
        {
            unit.shelved_cooldowns.insert(skill.model.id().clone(), skill.recharges.clone());
        }
        self.forget_skill(id);
    }

    pub(crate) fn forget_skill(&mut self, id: Id) {
        let Some(skill) = self.state.skills.live_mut(id) else { return };
        skill.gone = true;
        let unit = skill.unit;
        self.state.skills.retire(id);
        self.detach(Some(unit), id);
        self.disown(id);
        self.forget_gifts(unit, id);
    }
}
