//! Learned skills, casts and a cast's own copy of its timeline, as content sees them.

use super::{Cast, Launch, Skill};
use crate::content::{Count, Position, Rate, UnitId};
use crate::member::{DATA, Given, ID, Member, REMOVE, read};
use crate::time::Time;
use crate::timeline::{Node, direction_from};
use crate::value::vector;
use crate::{Error, Id, Kind, Result, Table, Value, World};

fn skill(world: &World, id: Id) -> Result<(&Skill, Time)> {
    world.state.skills.read(id).map(|skill| (skill, world.clock_of(skill.unit)))
}

fn set_remaining(world: &mut World, id: Id, value: &Value) -> Result<()> {
    let wait = match value.as_number().filter(|wait| *wait < 0.0) {
        Some(beyond) => Time::from_seconds(beyond.max(-1e9)),
        None => read(world, value)?,
    };
    let now = skill(world, id)?.1;
    world.state.skills.edit(id).map(|skill| skill.set_wait(now, wait))
}

pub(crate) const MEMBERS: &[Member] = &[
    ID,
    Member::read_only("unit", "Unit", "Who knows it.", |world, id| Ok(skill(world, id)?.0.unit.into())),
    Member::field(
        "level",
        "integer",
        "Its level, from 1.",
        |world, id| Ok(skill(world, id)?.0.level.into()),
        |world, id, value| {
            read::<Count>(world, value).and_then(|level| world.state.skills.edit(id).map(|skill| skill.level = level.0))
        },
    ),
    Member::field(
        "remaining",
        "number",
        "Seconds until the next charge is back, or 0 if none is missing. What is cut beyond 0 comes off the charge after.",
        |world, id| skill(world, id).map(|(skill, now)| skill.waits(now).next().unwrap_or_default().seconds().into()),
        set_remaining,
    ),
    Member::read_only("ready", "integer", "Charges in hand.", |world, id| {
        skill(world, id).map(|(skill, now)| skill.charges_ready(now).into())
    }),
    DATA,
    Member::method("has_tag", "(tag: string) -> boolean", "Whether it has the tag.", |world, id, args| {
        Ok(skill(world, id)?.0.model.tags.has(args.text(0, "tag")?).into())
    }),
    Member::method("recharge", "()", "Gives back every charge.", |world, id, _| {
        world.together(|world| {
            world.state.skills.edit(id).map(|skill| {
                skill.recharges.clear();
                Value::Nil
            })
        })
    }),
    REMOVE,
];

fn edit<T: crate::content::Field>(
    world: &mut World,
    id: Id,
    value: &Value,
    change: impl FnOnce(&mut Cast, T),
) -> Result<()> {
    let value = read(world, value)?;
    world.edit_cast(id).map(|cast| change(cast, value))
}

fn set_timeline(world: &mut World, id: Id, value: &Value) -> Result<()> {
    let model = read::<Launch>(world, value)?.model(&world.content);
    world.edit_cast(id).map(|cast| cast.timeline = model)
}

pub(crate) const CAST_MEMBERS: &[Member] = &[
    Member::read_only("skill", "string", "The id of the skill.", |world, id| {
        Ok(world.cast_of(id)?.name.clone().into())
    }),
    Member::read_only("caster", "Unit", "Who casts it.", |world, id| Ok(world.cast_of(id)?.aim.caster.into())),
    Member::field(
        "target",
        "Unit?",
        "The unit it is aimed at.",
        |world, id| Ok(world.cast_of(id)?.aim.target.into()),
        |world, id, value| {
            edit(world, id, value, |cast, target: Option<UnitId>| cast.aim.target = target.map(|target| target.0))
        },
    ),
    Member::field(
        "point",
        "vector?",
        "The place it is aimed at.",
        |world, id| Ok(world.cast_of(id)?.aim.point.map(vector).into()),
        |world, id, value| {
            edit(world, id, value, |cast, point: Option<Position>| cast.aim.point = point.map(|point| point.0))
        },
    ),
    Member::field(
        "direction",
        "vector",
        "Which way it is aimed, with length 1.",
        |world, id| Ok(vector(world.aimed_direction(&world.cast_of(id)?.aim))),
        |world, id, value| edit(world, id, value, |cast, direction| cast.aim.direction = direction_from(direction)),
    ),
    Member::field(
        "level",
        "integer",
        "The level that its timeline will have.",
        |world, id| Ok(world.cast_of(id)?.level.into()),
        |world, id, value| edit(world, id, value, |cast, level: Count| cast.level = level.0),
    ),
    Member::field(
        "speed",
        "number",
        "The speed that its timeline will have.",
        |world, id| Ok(world.cast_of(id)?.speed.into()),
        |world, id, value| edit(world, id, value, |cast, speed: Rate| cast.speed = speed.0),
    ),
    Member::field(
        "cost",
        "{ [resource id]: number }",
        "What it takes from each resource.",
        |world, id| {
            Ok(world
                .cast_of(id)?
                .cost
                .0
                .iter()
                .map(|(resource, price)| (resource.name.clone(), price.0))
                .collect::<Table>()
                .into())
        },
        |world, id, value| edit(world, id, value, |cast, cost| cast.cost = cost),
    ),
    Member::field(
        "cooldown",
        "number",
        "Seconds until its charge comes back.",
        |world, id| Ok(world.cast_of(id)?.cooldown.seconds().into()),
        |world, id, value| edit(world, id, value, |cast, cooldown| cast.cooldown = cooldown),
    ),
    Member::field(
        "timeline",
        "Plan",
        "This cast's own copy of its timeline. Set it to an id or a table to swap it.",
        |world, id| world.cast_of(id).map(|_| Id::new(Kind::Plan, id.serial(), 0).into()),
        set_timeline,
    ),
    Member::read_only("started", "Timeline?", "In `after_cast`, the timeline that it started.", |world, id| {
        Ok(world.cast_of(id)?.started.into())
    }),
    DATA,
    Member::method("has_tag", "(tag: string) -> boolean", "Whether its skill has the tag.", |world, id, args| {
        Ok(world.state.skills.read(world.cast_of(id)?.skill)?.model.tags.has(args.text(0, "tag")?).into())
    }),
    Member::method(
        "ignore",
        "(reason: \"forbidden\" | \"busy\" | \"cooldown\" | \"condition\" | \"cost\")",
        "Waives one check. The cost is still paid, as far as it can be.",
        |world, id, args| edit(world, id, args.value(0), |cast, check| cast.waived.add(check)).map(Value::from),
    ),
    Member::method("cancel", "()", "Refuses it as `\"cancelled\"`.", |world, id, _| {
        world.edit_cast(id).map(|cast| cast.is_cancelled = true).map(Value::from)
    }),
];

fn edit_nodes(world: &mut World, id: Id, change: impl FnOnce(&mut Vec<Value>)) -> Result<()> {
    let content = world.content.clone();
    let timeline = &mut world.edit_cast(id)?.timeline;
    let mut nodes = timeline.source().get("nodes").as_table().map_or_else(Vec::new, |nodes| nodes.list().to_vec());
    change(&mut nodes);
    let cost = 20 + 10 * nodes.len();
    *timeline = timeline.with(&[("nodes".into(), nodes.into())], &content)?;
    world.charge(cost);
    Ok(())
}

fn find_node(world: &mut World, id: Id, args: Given<'_>) -> Result<Value> {
    let name = args.text(0, "name")?;
    let index = world.cast_of(id)?.timeline.nodes.iter().position(|node| node.name.as_deref() == Some(name));
    Ok(index.map(|index| Id::new(Kind::Node, id.serial(), index)).into())
}

fn insert_node(world: &mut World, id: Id, args: Given<'_>) -> Result<Value> {
    args.record::<Node>(0, world)?;
    let index = world.cast_of(id)?.timeline.nodes.len();
    edit_nodes(world, id, |nodes| nodes.push(args.value(0).clone()))
        .map(|()| Id::new(Kind::Node, id.serial(), index).into())
}

fn set_duration(world: &mut World, id: Id, value: &Value) -> Result<()> {
    let content = world.content.clone();
    let timeline = &mut world.edit_cast(id)?.timeline;
    timeline.with(&[("duration".into(), value.clone())], &content).map(|changed| *timeline = changed)
}

pub(crate) const PLAN_MEMBERS: &[Member] = &[
    Member::read_only("id", "string", "The id of the timeline, or of the skill that it is written in.", |world, id| {
        world
            .cast_of(id)
            .map(|cast| if cast.timeline.is_listed() { cast.timeline.id() } else { &cast.name }.clone().into())
    }),
    Member::field(
        "duration",
        "number",
        "Its length in seconds. No node may be later.",
        |world, id| Ok(world.cast_of(id)?.timeline.length.seconds().into()),
        set_duration,
    ),
    DATA,
    Member::method("node", "(name: string) -> Node?", "Its first node with this name.", find_node),
    Member::method(
        "insert",
        "(node: NodeModel) -> Node",
        "Adds a node, after any others at the same time.",
        insert_node,
    ),
];

fn node(world: &World, id: Id) -> Result<&Node> {
    world.cast_of(id)?.timeline.nodes.get(id.slot()).ok_or_else(|| Error::gone(id))
}

fn set_in_node(world: &mut World, id: Id, field: &str, value: &Value) -> Result<()> {
    node(world, id)?;
    edit_nodes(world, id, |nodes| {
        if let Some(Value::Table(node)) = nodes.get_mut(id.slot()) {
            node.set(field, value.clone());
        }
    })
}

pub(crate) const NODE_MEMBERS: &[Member] = &[
    Member::read_only("name", "string?", "Its name.", |world, id| Ok(node(world, id)?.name.clone().into())),
    Member::field(
        "at",
        "number",
        "When it runs.",
        |world, id| Ok(node(world, id)?.at.seconds().into()),
        |world, id, value| set_in_node(world, id, "at", value),
    ),
    Member::field(
        "action",
        "string?",
        "The action that it runs.",
        |world, id| Ok(node(world, id)?.action.clone().into()),
        |world, id, value| set_in_node(world, id, "action", value),
    ),
    Member::field(
        "args",
        "table",
        "The action's arguments.",
        |world, id| Ok(node(world, id)?.args.0.clone().into()),
        |world, id, value| set_in_node(world, id, "args", value),
    ),
];
