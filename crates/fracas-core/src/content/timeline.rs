//! What is authored for timelines.

use super::action::{ActionCall, Arguments};
use super::definition::Definition;
use super::definitions::Definitions;
use super::game::StatModel;
use super::hook::Hook;
use super::input::InputModel;
use super::outline::{NodeKey, Outline};
use super::unit::{Control, Immunity};
use crate::base::{Category, Error, Function, Name, Result, Table, Time, UnitId};
use crate::schema::{
    Catalog, Count, Flags, Listed, Model, Modelled, Owner, Position, Rate, Ref, Values, collect_all, record,
};
use glam::Vec3;

record! {
    /// One thing that happens in a timeline. It has an `action` or a `run`.
    pub(crate) struct NodeModel as "NodeModel" {
        /// Seconds from the start. Nodes at the same time run in the order written.
        at: Time = 0,
        /// The name by which `on_cast` finds it.
        name: Option<Name>,
        /// The lane that an editor shows it in. The engine does not read it.
        lane: Option<Name>,
        /// A built-in action, or one from `define.action`.
        action: Option<Name>,
        /// The action's arguments.
        args: Arguments,
        /// `(timeline)`: a function to call instead.
        run: Option<Function>,
    }
    derived {
        call: Option<ActionCall>,
    }
    finish read_node_call;
    builder NodeDefinition;
}

fn read_node_call(node: NodeModel, catalog: &Catalog) -> Result<NodeModel> {
    Ok(NodeModel { call: Some(ActionCall::read(node.action.as_ref(), &node.args, node.run, catalog)?), ..node })
}

record! {
    /// A stretch of a timeline that repeats while it is held.
    pub(crate) struct Hold as "Hold" {
        /// Where each loop starts. A node here runs every time round.
        from: Time = 0,
        /// Where it turns back. A node here runs once, after the release.
        to: Time,
        /// The button of the caster's player that holds it. Left out, it is held until `held` is set to false.
        input: Option<Ref<InputModel>>,
    }
    finish check_hold;
}

fn check_hold(hold: Hold, catalog: &Catalog) -> Result<Hold> {
    if hold.to <= hold.from {
        return Err(Error::predicate("must have its `to` after its `from`"));
    }
    catalog.limits.check_period(hold.to - hold.from).map(|_| hold)
}

record! {
    /// What happens, and when, once a skill is cast.
    pub(crate) struct TimelineModel as "TimelineModel" {
        /// Its length. By default up to its last node.
        duration: Option<Time>,
        /// What happens in it.
        nodes: Vec<NodeModel>,
        /// A stretch that repeats while a button is held.
        hold: Option<Hold>,
        /// What the caster may not do from its start to its end.
        forbids: Flags<Control>,
        /// What cannot touch the caster from its start to its end.
        immune: Flags<Immunity>,
        /// Whether other casts are refused as `"busy"` meanwhile.
        busy: bool = true,
        /// Whether a buff that forbids casting, or a skill that interrupts, stops it.
        interruptible: bool = true,
        /// Whether it goes on after its caster is dead or gone.
        survives_death: bool,
        /// A stat of the caster's that multiplies its speed.
        speed_stat: Option<Ref<StatModel>>,
        /// What each instance's `data` starts as, under the cast's.
        data: Table,
        /// `(timeline, reason)`, where the reason is `"died"`, `"forbidden"`, `"interrupted"` or `"removed"`.
        on_interrupt: Option<Hook>,
        /// `(timeline)`: it has run to its end, and the caster is free.
        on_end: Option<Hook>,
    }
    derived {
        length: Time,
        order: Vec<usize>,
        outline: Outline,
    }
    finish arrange;
    builder TimelineDefinition;
    view TimelineModelView;
}

fn arrange(mut model: TimelineModel, _: &Catalog) -> Result<TimelineModel> {
    let turn = model.hold.as_ref().map(|hold| hold.to);
    model.length = model.duration.or(model.nodes.iter().map(|node| node.at).chain(turn).max()).unwrap_or_default();
    let within = |time: Time| {
        if time <= model.length {
            return Ok(());
        }
        Err(Error::predicate(format!(
            "is {} s, after the timeline's `duration` of {} s",
            time.seconds(),
            model.length.seconds()
        )))
    };
    let nodes = model
        .nodes
        .iter()
        .enumerate()
        .map(|(index, node)| within(node.at).map_err(|error| error.under("at").under(index + 1).under("nodes")));
    collect_all(nodes.chain(turn.map(|to| within(to).map_err(|error| error.under("to").under("hold")))))?;
    model.order = (0..model.nodes.len()).collect();
    model.order.sort_by_key(|&index| model.nodes[index].at);
    let nodes = model.order.iter().map(|&index| &model.nodes[index]);
    model.outline = nodes.map(NodeKey::of).collect();
    Ok(model)
}

impl NodeModel {
    pub(crate) fn label(&self) -> &str {
        self.name.as_deref().or(self.action.as_deref()).unwrap_or("run")
    }
}

impl TimelineModel {
    /// Follows a skill's id to make that of the timeline written in it.
    pub(super) const INLINE: &str = ".timeline";
}

impl Listed for TimelineModel {
    const CATEGORY: Category = Category::Timeline;
}

record! {
    /// Starts a timeline without a skill. It may also override any field of the model.
    pub(crate) struct StartFields as "Start" {
        /// Whose it is.
        caster: Option<UnitId>,
        /// The unit it is aimed at.
        target: Option<UnitId>,
        /// The place it is aimed at.
        point: Option<Position>,
        /// Which way it is aimed.
        direction: Option<Vec3>,
        /// Where it takes place, instead of wherever its caster is.
        position: Option<Position>,
        /// Its level. By default that of the hook which asks for it, or else 1.
        level: Option<Count>,
        /// Put over the values of the hook which asks for it.
        values: Values,

        /// Its speed.
        speed: Rate = 1,
        /// Put over the model's `data`.
        data: Table,
        /// It is interrupted when this ends.
        owner: Option<Owner>,
    }
    overrides TimelineModel;
    builder Start;
}

impl Definition for TimelineModel {
    fn models(content: &Definitions) -> &[Model<Self>] {
        &content.timelines
    }

    fn find(content: &Definitions, id: &str) -> Result<Model<Self>> {
        content
            .index_of(Category::Timeline, id)
            .map(|index| &content.timelines[index])
            .or_else(|error| {
                let skill = id.strip_suffix(Self::INLINE).ok_or(error)?;
                content.index_of(Category::Skill, skill).map(|index| &content.skill_timelines[index])
            })
            .cloned()
    }
}

impl Modelled for TimelineModel {
    const FIXED: &[&str] = &["nodes", "forbids", "immune"];
}
