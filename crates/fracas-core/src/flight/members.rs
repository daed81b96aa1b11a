//! What content sees on both bullets and areas.

use super::Flight;
use crate::content::{Field, Length, Position, Rate, Ref, StatModel, UnitId};
use crate::member::{DATA, Given, ID, Member, REMOVE, read};
use crate::rounding::metres;
use crate::time::Time;
use crate::value::vector;
use crate::{Error, Id, Kind, Result, Value, World};
use glam::Vec2;

fn edit<T: Field>(world: &mut World, id: Id, value: &Value, change: impl FnOnce(&mut Flight, T)) -> Result<()> {
    let value = read(world, value)?;
    if id.kind() == Kind::Area {
        return world.edit_area_flight(id, |flight| change(flight, value));
    }
    let flight = world.edit_flight(id)?;
    change(flight, value);
    let position = flight.position;
    let radius = flight.radius;
    world.indexes.bullets.add(id, position, radius);
    Ok(())
}

fn set_direction(world: &mut World, id: Id, value: &Value) -> Result<()> {
    edit(world, id, value, |flight, direction: Vec2| flight.direction = direction.normalize_or(flight.direction))
}

fn kept_stat(world: &mut World, id: Id, args: Given<'_>) -> Result<Value> {
    let stat = Ref::<StatModel>::find(args.text(0, "name")?, &world.content)?;
    let flight = world.flight(id)?;
    let fallback = || flight.caster.map(|_| world.content.game.stats[stat.index].default);
    flight
        .stats
        .get(&stat)
        .or_else(fallback)
        .map(Value::from)
        .ok_or_else(|| Error::new(format!("{id} has no caster, so it has no stats")))
}

pub(crate) const MEMBERS: &[Member] = &[
    ID,
    Member::field(
        "caster",
        "Unit?",
        "Who made it. Setting it also sets its team.",
        |world, id| Ok(world.flight(id)?.caster.into()),
        |world, id, value| {
            let team = value.as_id().and_then(|caster| world.team(caster));
            edit(world, id, value, |flight, caster: Option<UnitId>| {
                (flight.caster, flight.team) = (caster.map(|caster| caster.0), team)
            })
        },
    ),
    Member::field(
        "team",
        "integer?",
        "Its caster's team when it was made, or for an aura its bearer's. With none, everyone is a foe.",
        |world, id| Ok(world.flight(id)?.team.into()),
        |world, id, value| edit(world, id, value, |flight, team| flight.team = team),
    ),
    Member::field(
        "target",
        "Unit?",
        "Whom its path follows or circles.",
        |world, id| Ok(world.flight(id)?.target.into()),
        |world, id, value| {
            edit(world, id, value, |flight, target: Option<UnitId>| flight.target = target.map(|target| target.0))
        },
    ),
    Member::field(
        "position",
        "vector",
        "Where it is. Setting it skips what lies between.",
        |world, id| Ok(vector(world.flight(id)?.position)),
        |world, id, value| {
            edit(world, id, value, |flight, position: Position| {
                (flight.position, flight.residue) = (position.0, Vec2::ZERO)
            })
        },
    ),
    Member::field(
        "direction",
        "vector",
        "Which way it points and moves, with length 1.",
        |world, id| Ok(vector(world.flight(id)?.direction)),
        set_direction,
    ),
    Member::field(
        "speed",
        "number",
        "Metres a second.",
        |world, id| Ok(world.flight(id)?.speed.into()),
        |world, id, value| edit(world, id, value, |flight, speed: Length| flight.speed = speed.0),
    ),
    Member::field(
        "velocity",
        "vector",
        "Its direction times its speed.",
        |world, id| world.flight(id).map(|flight| vector(flight.direction * flight.speed)),
        |world, id, value| edit(world, id, value, Flight::set_velocity),
    ),
    Member::field(
        "radius",
        "number",
        "Its radius.",
        |world, id| Ok(world.flight(id)?.radius.into()),
        |world, id, value| edit(world, id, value, |flight, radius: Length| flight.radius = radius.0),
    ),
    Member::field(
        "height",
        "number",
        "Metres above level 0.",
        |world, id| Ok(world.flight(id)?.height.into()),
        |world, id, value| edit(world, id, value, |flight, height: Length| flight.height = height.0),
    ),
    Member::field(
        "time_scale",
        "number",
        "How fast it moves and ages.",
        |world, id| Ok(world.flight(id)?.time_scale.into()),
        |world, id, value| edit(world, id, value, |flight, scale: Rate| flight.time_scale = scale.0 as f32),
    ),
    Member::read_only("travelled", "number", "Metres that it has moved by itself.", |world, id| {
        Ok(metres(world.flight(id)?.travelled).into())
    }),
    Member::read_only(
        "elapsed",
        "number",
        "Its age in seconds. In `path` it is that before the move, and in a bullet's `on_hit` that at the end of the tick.",
        |world, id| world.flight(id).map(|flight| flight.elapsed.min(flight.duration).seconds().into()),
    ),
    Member::field(
        "duration",
        "number?",
        "The age at which it expires, or nil for never.",
        |world, id| Ok(world.flight(id)?.duration.finite_seconds().into()),
        |world, id, value| {
            edit(world, id, value, |flight, duration: Option<Time>| flight.duration = duration.unwrap_or(Time::NEVER))
        },
    ),
    Member::field(
        "remaining",
        "number?",
        "Seconds until it expires, or nil for never.",
        |world, id| {
            world.flight(id).map(|flight| (flight.duration - flight.elapsed).max(Time::ZERO).finite_seconds().into())
        },
        |world, id, value| {
            edit(world, id, value, |flight, left: Option<Time>| {
                flight.duration = flight.elapsed + left.unwrap_or(Time::NEVER)
            })
        },
    ),
    DATA,
    Member::method("stat", "(name: stat id) -> number", "Its caster's stat, as it was when this was made.", kept_stat),
    REMOVE,
];
