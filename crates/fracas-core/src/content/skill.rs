//! What is authored for skills, and the requests that learn and cast them.

use super::buff::BuffModel;
use super::definition::{Definition, definition};
use super::definitions::Definitions;
use super::game::ResourceModel;
use super::search::Touches;
use super::timeline::TimelineModel;
use crate::base::{Error, Function, Name, Result, Table, Time, UnitId, Value};
use crate::schema::{
    ByName, Count, Field, Length, Model, Owner, Position, Record, Ref, Request, Tags, Values, choice, field, record,
};
use crate::space::Layer;
use glam::Vec3;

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
    /// What a skill must be aimed at. The caster's team must see a unit, and it must not be immune to `"targeting"`.
    pub(crate) struct Targeting as "Targeting" {
        /// Whom it takes, by the caster's team. With `"none"` it takes a point, for which any unit may stand.
        touches: Touches = "foes",
        /// Metres from the caster's centre to the point, or to the edge of the unit. Left out, any distance will do.
        range: Option<Length>,
        /// Whether a point will do when no unit is given.
        or_point: bool,
        /// Only a unit with this tag.
        tag: Option<Name>,
        /// No unit with this tag.
        not_tag: Option<Name>,
        /// Whether the caster is left out.
        not_self: bool,
        /// Whether it takes corpses instead of the living.
        dead: bool,
        /// A query `(cast, unit)`. It takes a unit only if this gives true.
        filter: Option<Function>,
        /// No wall of this layer may stand between them, or it is out of range.
        blocked_by: Option<Layer>,
    }
}

record! { /// A skill: a launcher for a timeline.
    pub(crate) struct SkillModel as "SkillModel" {
        /// Labels that `on_cast` can test.
        tags: Tags,
        /// Its tooltip. `{name}` shows a value or one of its own numbers, and `{name:%}` shows a share as a percentage.
        description: Option<Name>,
        /// Numbers by name, for all that a cast makes. `"{name}"` stands for one wherever a number goes.
        values: Values,
        /// Whom or where it must be aimed at.
        target: Option<Targeting>,
        /// A query `(cast)`. The cast is refused unless it gives true.
        condition: Option<Function>,
        /// What a cast takes from each resource.
        cost: Cost,
        /// Seconds until a used charge comes back.
        cooldown: Time = 0,
        /// With any other name, `cooldown` counts calls of `advance` with that name.
        clock: Name = "time",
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

definition!(SkillModel, Skill, skills, fixed["clock"]);

choice!(
    /// One of the checks that a cast must pass.
    pub Check { Forbidden = "forbidden", Busy = "busy", Cooldown = "cooldown", Condition = "condition", Cost = "cost", Target = "target", Range = "range" }
);

record! {
    /// What a cast is aimed at. Any of it may be left out.
    pub(crate) struct AimFields as "Aim" {
        /// A unit.
        target: Option<UnitId>,
        /// A place.
        point: Option<Position>,
        /// A direction. By default toward the point or the target, or else the way the caster faces.
        direction: Option<Vec3>,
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
    if let Some(Launch::Named(named)) = &skill.timeline {
        return TimelineModel::find(content, named);
    }
    let written = skill.source().get("timeline").as_table().cloned().unwrap_or_default();
    Model::with_values(format!("{}{}", skill.id(), TimelineModel::INLINE).into(), &written, &skill.values.0, content)
}

impl SkillModel {
    #[inline]
    pub(crate) fn is_timed(&self) -> bool {
        &*self.clock == "time"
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
