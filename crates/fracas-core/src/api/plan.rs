//! A cast's own copy of its timeline, and the nodes of that.

use super::view::{change_model, view, with_data};
use crate::base::{Error, Id, Kind, Name, NodeId, PlanId, Result, Table, Time, Value};
use crate::content::{Arguments, NodeModel, TimelineDefinition, TimelineModelView};
use crate::flow::skill::{Cast, cast_of, edit_cast};
use crate::flow::{STEPS_PER_OVERRIDE, World, change_plan, charge};
use crate::schema::Record;
use fracas_macros::members;

view!(PlanId, PlanView { cast: Cast }, PlanMut, |world, id| cast_of(world, id)?);

with_data!(PlanView { cast }, PlanMut);

view!(NodeId, NodeView { node: NodeModel }, NodeMut, |world, id| cast_of(world, id)?
    .timeline
    .nodes
    .get(id.slot())
    .ok_or_else(|| Error::gone(id))?);

/// Changes the list of nodes as it was written, and reads the timeline again.
fn edit_nodes(world: &mut World, id: Id, change: impl FnOnce(&mut Vec<Value>)) -> Result<()> {
    let written = edit_cast(world, id)?.timeline.source().get("nodes").as_table();
    let mut nodes = written.map_or_else(Vec::new, |nodes| nodes.list().to_vec());
    change(&mut nodes);
    charge(world, STEPS_PER_OVERRIDE + 10 * nodes.len());
    change_plan(world, id, "nodes", nodes.into())
}

#[members(PLAN_READS)]
impl<'w> PlanView<'w> {
    /// The id of the timeline, or of the skill that it is written in.
    #[field]
    pub fn id(&self) -> &'w str {
        if self.cast.timeline.is_listed() { self.cast.timeline.id() } else { &self.cast.name }
    }

    /// Its length in seconds. No node may be later.
    #[field]
    pub fn duration(&self) -> f64 {
        self.cast.timeline.length.seconds()
    }

    /// Its first node with this name.
    #[method]
    pub fn node(&self, name: &str) -> Option<NodeId> {
        let index = self.cast.timeline.nodes.iter().position(|node| node.name.as_deref() == Some(name))?;
        Some(NodeId(Id::new(Kind::Node, self.id.serial(), index)))
    }

    /// The fields of its model.
    pub fn model(&self) -> TimelineModelView<'w> {
        TimelineModelView(&self.cast.timeline)
    }
}

#[members(PLAN_WRITES)]
impl PlanMut<'_> {
    #[setter]
    pub fn set_duration(&mut self, duration: Option<Time>) -> Result<()> {
        change_plan(self.world, self.id, "duration", duration.map(Time::seconds).into())
    }

    /// Adds a node, after any others at the same time.
    ///
    /// In Rust, a [`NodeDefinition`](crate::NodeDefinition) makes the table.
    #[method]
    pub fn insert(&mut self, #[shown("NodeModel")] node: Arguments) -> Result<NodeId> {
        NodeModel::from_table(&node.0, self.catalog())?;
        let index = self.view()?.cast.timeline.nodes.len();
        edit_nodes(self.world, self.id, |nodes| nodes.push(node.0.into()))?;
        Ok(NodeId(Id::new(Kind::Node, self.id.serial(), index)))
    }

    /// Overrides the fields of its model that `changes` sets, for this cast alone.
    pub fn change_model(&mut self, changes: TimelineDefinition) -> Result<()> {
        change_model(self.world, self.id, self.view()?.cast.timeline.clone(), &changes.into())
    }
}

#[members(NODE_READS)]
impl<'w> NodeView<'w> {
    /// Its name.
    #[field]
    pub fn name(&self) -> Option<&'w str> {
        self.node.name.as_deref()
    }

    /// When it runs.
    #[field]
    pub fn at(&self) -> f64 {
        self.node.at.seconds()
    }

    /// The action that it runs.
    #[field]
    pub fn action(&self) -> Option<&'w str> {
        self.node.action.as_deref()
    }

    /// The action's arguments.
    #[field]
    pub fn args(&self) -> Table {
        self.node.args.0.clone()
    }
}

#[members(NODE_WRITES)]
impl NodeMut<'_> {
    fn write(&mut self, field: &str, value: impl Into<Value>) -> Result<()> {
        self.view()?;
        edit_nodes(self.world, self.id, |nodes| {
            if let Some(Value::Table(node)) = nodes.get_mut(self.id.slot()) {
                node.set(field, value);
            }
        })
    }

    #[setter]
    pub fn set_at(&mut self, at: Option<Time>) -> Result<()> {
        self.write("at", at.map(Time::seconds))
    }

    #[setter]
    pub fn set_action(&mut self, action: Option<Name>) -> Result<()> {
        self.write("action", action)
    }

    #[setter]
    pub fn set_args(&mut self, args: Option<Arguments>) -> Result<()> {
        self.write("args", args.map(|args| args.0))
    }
}
