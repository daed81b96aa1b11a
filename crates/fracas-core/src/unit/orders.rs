//! A unit's position, and the orders that controllers give it.

use super::{Control, Force, Immunity};
use crate::content::{Count, Length, Position, Rate, UnitId};
use crate::member::{Member, read};
use crate::rounding::metres;
use crate::value::vector;
use crate::{Error, Id, Result, Value, World};
use glam::Vec2;

fn order(world: &mut World, id: Id, needs: Option<Control>, give: impl FnOnce(&mut super::Unit)) -> Result<bool> {
    world.check_writable()?;
    let may = needs.map_or(world.is_alive(id), |control| world.can(id, control));
    let is_given = world.state.units.get_mut(id).filter(|_| may).map(give).is_some();
    world.settle_change().map(|()| is_given)
}

fn check_speed(world: &mut World) {
    if world.content.game.speed_stat.is_none() {
        let error = Error::new("a unit was told to walk, but the game has no stat `speed` and names no `speed_stat`");
        world.fault_running_hook("move", &error);
    }
}

fn move_to(world: &mut World, id: Id, goal: Vec2) -> Result<Value> {
    check_speed(world);
    world.check_writable()?;
    Ok((world.is_alive(id) && world.set_route(id, goal)?).into())
}

pub(super) const MEMBERS: &[Member] = &[
    Member::field(
        "position",
        "vector",
        "Where it is. Setting it teleports.",
        |world, id| Ok(vector(world.state.units.read(id)?.position)),
        |world, id, value| world.set_position(id, read::<Position>(world, value)?.0.into()),
    ),
    Member::field(
        "facing",
        "vector",
        "Which way it looks, with length 1. Setting it ignores locks.",
        |world, id| Ok(vector(world.state.units.read(id)?.facing)),
        |world, id, value| {
            let facing = read::<Vec2>(world, value)?
                .try_normalize()
                .ok_or_else(|| crate::Error::expected("a direction", value))?;
            world.state.units.edit(id)?.facing = facing;
            world.ask_auras_to_turn(id);
            Ok(())
        },
    ),
    Member::field(
        "height",
        "number",
        "Metres above level 0. In the air only what blocks the air layer stops it.",
        |world, id| Ok(world.state.units.read(id)?.motion.height.into()),
        |world, id, value| {
            let height = read::<Length>(world, value)?;
            world.state.units.edit(id)?.motion.height = height.0;
            world.land_on_feet(id);
            world.ask_to_regroup(id);
            Ok(())
        },
    ),
    Member::field(
        "rise",
        "number",
        "Metres a second upward.",
        |world, id| Ok(world.state.units.read(id)?.motion.rise.into()),
        |world, id, value| {
            read::<f32>(world, value).and_then(|rise| world.state.units.edit(id).map(|unit| unit.motion.rise = rise))
        },
    ),
    Member::read_only("grounded", "boolean", "Whether it stands on the ground.", |world, id| {
        Ok(world.is_grounded(world.state.units.read(id)?).into())
    }),
    Member::read_only("velocity", "vector", "How it moved in the last tick, in metres a second.", |world, id| {
        Ok(vector(world.state.units.read(id)?.motion.velocity))
    }),
    Member::read_only("walked", "number", "Metres walked in all, without forced moves and teleports.", |world, id| {
        Ok(metres(world.state.units.read(id)?.motion.walked).into())
    }),
    Member::read_only("forced", "string?", "The kind of the newest forced move under way.", |world, id| {
        Ok(world.state.units.read(id)?.motion.forced_kind().cloned().into())
    }),
    Member::field(
        "time_scale",
        "number",
        "How fast its movement, timelines, cooldowns and buffs run. At 0 it does not think either.",
        |world, id| Ok(world.state.units.read(id)?.time_scale.into()),
        |world, id, value| {
            read::<Rate>(world, value)
                .and_then(|scale| world.state.units.edit(id).map(|unit| unit.time_scale = scale.0))
        },
    ),
    Member::field(
        "player",
        "integer?",
        "The player whose inputs its controller should read.",
        |world, id| Ok(world.state.units.read(id)?.player.into()),
        |world, id, value| {
            read::<Option<Count>>(world, value)
                .and_then(|player| world.state.units.edit(id).map(|unit| unit.player = player.map(|player| player.0)))
        },
    ),
    Member::field(
        "target",
        "Unit?",
        "Whom it is after, while they live. A buff that `taunts` takes this over.",
        |world, id| Ok(world.target_of(world.state.units.read(id)?).into()),
        |world, id, value| {
            read::<Option<UnitId>>(world, value)
                .and_then(|target| world.state.units.edit(id).map(|unit| unit.target = target.map(|target| target.0)))
        },
    ),
    Member::method(
        "can",
        "(control: \"move\" | \"turn\" | \"cast\" | \"jump\") -> boolean",
        "Whether it lives and nothing forbids this.",
        |world, id, args| Ok(world.can(id, args.read(0, "control", world)?).into()),
    ),
    Member::method(
        "is_immune",
        "(to: \"bullets\" | \"areas\" | \"damage\" | \"forces\") -> boolean",
        "Whether a buff or a timeline gives it this immunity.",
        |world, id, args| Ok(world.is_immune(id, args.read::<Immunity>(0, "to", world)?).into()),
    ),
    Member::method(
        "move",
        "(direction: vector?)",
        "Orders it to walk this way until told otherwise. A length under 1 is slower, and nil stops it.",
        |world, id, args| {
            check_speed(world);
            let heading = args.read::<Option<Vec2>>(0, "direction", world)?.unwrap_or_default().clamp_length_max(1.0);
            let give = |unit: &mut super::Unit| {
                unit.motion.stop_walking();
                unit.motion.heading = heading;
            };
            order(world, id, None, give).map(|_| Value::Nil)
        },
    ),
    Member::method(
        "move_to",
        "(point: vector) -> boolean",
        "Orders it to walk there, round walls. With no way there it stops, and the result is false. It finds a new way when the map changes.",
        |world, id, args| move_to(world, id, args.read::<Position>(0, "point", world)?.0),
    ),
    Member::method("face", "(direction: vector) -> boolean", "Orders it to turn, if it may.", |world, id, args| {
        let facing = args.read::<Vec2>(0, "direction", world)?.try_normalize();
        world.together(|world| {
            world.ask_auras_to_turn(id);
            order(world, id, Some(Control::Turn), |unit| unit.facing = facing.unwrap_or(unit.facing)).map(Value::from)
        })
    }),
    Member::method(
        "jump",
        "(speed: number) -> boolean",
        "Orders it to leave the ground at this speed, if it is there and may.",
        |world, id, args| {
            let speed = args.read::<Length>(0, "speed", world)?.0;
            let is_grounded = world.state.units.get(id).is_some_and(|unit| world.is_grounded(unit));
            Ok((is_grounded && order(world, id, Some(Control::Jump), |unit| unit.motion.rise = speed)?).into())
        },
    ),
    Member::method(
        "force",
        "(force: Force) -> boolean",
        "Starts a forced move. False if it is immune, or a teleport has nowhere to land.",
        |world, id, args| world.force(id, &args.record::<Force>(0, world)?, None).map(Value::from),
    ),
    Member::method("stop_forces", "()", "Ends its forced moves.", |world, id, _| {
        world.check_writable().map(|()| {
            world.stop_forces(id, None);
            Value::Nil
        })
    }),
    Member::method(
        "can_stand",
        "(point: vector) -> boolean",
        "Whether its body would fit there.",
        |world, id, args| {
            let point = args.read::<Vec2>(0, "point", world)?;
            Ok(world
                .state
                .units
                .get(id)
                .is_some_and(|unit| world.can_stand(point, unit.body_radius, unit.model.layer.at_any_height()))
                .into())
        },
    ),
];
