//! What is authored for skills, and the requests that learn and cast them.

use super::buff::BuffModel;
use super::definition::{Definition, definition};
use super::definitions::Definitions;
use super::game::ResourceModel;
use super::timeline::TimelineModel;
use crate::base::{Error, Function, Name, Result, Table, Time, UnitId, Value};
use crate::schema::{ByName, Count, Field, Model, Owner, Position, Record, Ref, Request, Tags, choice, field, record};
use glam::Vec2;

choice!(
    /// What a cast does about a timeline that keeps its caster busy.
    pub WhenBusy { Refuse = "refuse", Interrupt = "interrupt", Overlap = "overlap" }
);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Price(pub(crate) f64);

field!(Price, "number", |value, catalog| match f64::read(value, catalog)? {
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

field!(Launch, "timeline id | TimelineModel", |value, catalog| match value {
    Value::Table(table) => Model::new(Name::default(), table, catalog).map(Launch::Inline),
    _ => Ref::read(value, catalog).map(Launch::Named),
});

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
    builder SkillDefinition;
    view SkillModelView;
}

definition!(SkillModel, Skill, skills, fixed["passives"]);

choice!(
    /// One of the checks that a cast must pass.
    pub Check { Forbidden = "forbidden", Busy = "busy", Cooldown = "cooldown", Condition = "condition", Cost = "cost" }
);

record! {
    /// What a cast is aimed at. Any of it may be left out.
    pub(crate) struct AimFields as "Aim" {
        /// A unit.
        target: Option<UnitId>,
        /// A place.
        point: Option<Position>,
        /// A direction. By default toward the point or the target, or else the way the caster faces.
        direction: Option<Vec2>,
        /// The first `data` of the cast, and then of its timeline.
        data: Table,
    }
    builder Aim;
}

impl From<Price> for f64 {
    fn from(price: Price) -> f64 {
        price.0
    }
}

record! {
    /// How a unit learns a skill. It may also override any field of the model.
    pub(crate) struct LearnFields as "Learn" {
        /// Its level. By default 1, or the one that it has.
        level: Option<Count>,
        /// It is forgotten when this ends.
        owner: Option<Owner>,
    }
    overrides SkillModel;
    builder Learn;
}

impl Launch {
    pub(crate) fn model(&self, content: &Definitions) -> Model<TimelineModel> {
        match self {
            Launch::Named(id) => content.model(id).clone(),
            Launch::Inline(model) => model.clone(),
        }
    }
}

/// The timeline of a skill's definition. One written in place gets an id, so that a save need not hold all of it.
pub(super) fn own_timeline(skill: &Model<SkillModel>, content: &Definitions) -> Result<Model<TimelineModel>> {
    let id = || format!("{}{}", skill.id(), TimelineModel::INLINE).into();
    match &skill.timeline {
        Some(Launch::Named(named)) => TimelineModel::find(content, named),
        Some(Launch::Inline(model)) => Model::new(id(), model.source(), content),
        None => Model::new(id(), &Table::new(), content),
    }
}

/// A level alone, or the whole request.
pub(crate) struct Learning(pub(crate) Request<LearnFields>);

field!(Learning, "(integer | Learn)?", |value, catalog| match value {
    Value::Table(table) => LearnFields::read_request(table, catalog).map(Learning),
    _ => {
        let fields = LearnFields { level: Field::read(value, catalog)?, owner: None };
        Ok(Learning(Request { fields, changes: Vec::new() }))
    }
});
