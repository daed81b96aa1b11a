//! A running timeline, as content sees it.

use super::{Timeline, direction_from};
use crate::content::{Count, Field, Position, Rate, UnitId};
use crate::member::{DATA, ID, Member, REMOVE, read};
use crate::value::vector;
use crate::{Id, Result, Value, World};

fn edit<T: Field>(world: &mut World, id: Id, value: &Value, change: impl FnOnce(&mut Timeline, T)) -> Result<()> {
    let value = read(world, value)?;
    world.state.timelines.edit(id).map(|timeline| change(timeline, value))
}

fn set_duration(world: &mut World, id: Id, value: &Value) -> Result<()> {
    let timeline = world.state.timelines.edit(id)?;
    timeline.model = timeline.model.overridden("duration", value, &world.content)?;
    world.note_own_model(id);
    Ok(())
}

pub(crate) const MEMBERS: &[Member] = &[
    ID,
    Member::read_only("skill", "string?", "The skill whose cast it goes back to.", |world, id| {
        Ok(world.state.timelines.read(id)?.cause.skill.clone().into())
    }),
    Member::read_only("caster", "Unit?", "Whose it is.", |world, id| {
        Ok(world.state.timelines.read(id)?.aim.caster.into())
    }),
    Member::field(
        "target",
        "Unit?",
        "The unit it is aimed at.",
        |world, id| Ok(world.state.timelines.read(id)?.aim.target.into()),
        |world, id, value| {
            edit(world, id, value, |timeline, target: Option<UnitId>| {
                timeline.aim.target = target.map(|target| target.0)
            })
        },
    ),
    Member::field(
        "point",
        "vector?",
        "The place it is aimed at.",
        |world, id| Ok(world.state.timelines.read(id)?.aim.point.map(vector).into()),
        |world, id, value| {
            edit(world, id, value, |timeline, point: Option<Position>| timeline.aim.point = point.map(|point| point.0))
        },
    ),
    Member::field(
        "direction",
        "vector",
        "Which way it is aimed. If none was given, it follows the point, the target or the caster's facing.",
        |world, id| Ok(vector(world.aimed_direction(&world.state.timelines.read(id)?.aim))),
        |world, id, value| {
            edit(world, id, value, |timeline, direction| timeline.aim.direction = direction_from(direction))
        },
    ),
    Member::field(
        "level",
        "integer",
        "The level of its skill when it was cast.",
        |world, id| Ok(world.state.timelines.read(id)?.level.into()),
        |world, id, value| edit(world, id, value, |timeline, level: Count| timeline.level = level.0),
    ),
    Member::field(
        "speed",
        "number",
        "How fast it runs, before `speed_stat` and the caster's `time_scale`.",
        |world, id| Ok(world.state.timelines.read(id)?.speed.into()),
        |world, id, value| edit(world, id, value, |timeline, speed: Rate| timeline.speed = speed.0),
    ),
    Member::field(
        "duration",
        "number",
        "Its length in seconds. No node may be later.",
        |world, id| Ok(world.state.timelines.read(id)?.model.length.seconds().into()),
        set_duration,
    ),
    Member::read_only("elapsed", "number", "Its place, in its own seconds. A hold turns this back.", |world, id| {
        world.state.timelines.read(id).map(|timeline| timeline.elapsed.min(timeline.model.length).seconds().into())
    }),
    Member::read_only("loops", "integer", "How often its hold has turned back.", |world, id| {
        Ok(world.state.timelines.read(id)?.loops.into())
    }),
    Member::field(
        "held",
        "boolean",
        "Whether its hold will turn back. Setting it overrules the button.",
        |world, id| Ok(world.is_held(world.state.timelines.read(id)?).into()),
        |world, id, value| edit(world, id, value, |timeline, held| timeline.held = Some(held)),
    ),
    Member::read_only(
        "position",
        "vector?",
        "Where it takes place: the position that it was started with, or else its caster's.",
        |world, id| Ok(world.aimed_from(&world.state.timelines.read(id)?.aim).map(vector).into()),
    ),
    DATA,
    Member::method("interrupt", "()", "Stops it as `\"interrupted\"`.", |world, id, _| {
        world.together(|world| {
            world.interrupt(id, "interrupted");
            Ok(Value::Nil)
        })
    }),
    REMOVE,
];
