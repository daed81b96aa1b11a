//! Buffs and buff requests, as content sees them.

use super::listen::long_forms;
use super::{Incoming, Point};
use crate::content::UnitId;
use crate::member::{DATA, Given, ID, Member, REMOVE, read};
use crate::time::Time;
use crate::{Error, Id, Result, Table, Value, World};

/// Arithmetic in a hook easily goes below 0, which means none left.
fn at_least_zero(value: &Value) -> Value {
    value.as_number().filter(|number| (f64::MIN..0.0).contains(number)).map_or(value.clone(), |_| 0.into())
}

fn set_remaining(world: &mut World, id: Id, value: &Value) -> Result<()> {
    let expires = world.now_for(id)? + read::<Option<Time>>(world, &at_least_zero(value))?.unwrap_or(Time::NEVER);
    world.set_expiry(id, expires)
}

fn set_listeners(world: &mut World, id: Id, args: Given<'_>, edit: impl FnOnce(&mut Vec<Value>)) -> Result<Value> {
    let name = args.text(0, "trigger")?;
    args.read::<Point>(0, "trigger", world)?;
    let mut on = world.state.buffs.read(id)?.model.source().get("on").as_table().cloned().unwrap_or_default();
    let mut forms = long_forms(on.get(name));
    edit(&mut forms);
    on.set(name, (!forms.is_empty()).then(|| Table::from_list(forms)));
    world.charge(20 + on.get(name).as_table().map_or(0, |forms| forms.list().len()) * 10);
    world.together(|world| world.override_buff(id, "on", &on.into())).map(Value::from)
}

pub(crate) const MEMBERS: &[Member] = &[
    ID,
    Member::read_only("carrier", "Unit", "The unit that it is on.", |world, id| {
        Ok(world.state.buffs.read(id)?.carrier.into())
    }),
    Member::field(
        "caster",
        "Unit?",
        "Who first gave it.",
        |world, id| Ok(world.state.buffs.read(id)?.caster.into()),
        |world, id, value| {
            let caster = read::<Option<UnitId>>(world, value)?.map(|caster| caster.0);
            let team = caster.and_then(|caster| world.team(caster));
            let buff = world.state.buffs.edit(id)?;
            buff.caster = caster;
            buff.team = team;
            world.note_caster(caster);
            Ok(())
        },
    ),
    Member::field(
        "stacks",
        "integer",
        "Its stacks. At 0 it is removed.",
        |world, id| Ok(world.state.buffs.read(id)?.stacks.into()),
        |world, id, value| world.set_stacks(id, read(world, &at_least_zero(value))?),
    ),
    Member::field(
        "remaining",
        "number?",
        "The time left, or nil if it is permanent or lasts while a giver does.",
        |world, id| {
            Ok((world.state.buffs.read(id)?.end() - world.now_for(id)?).max(Time::ZERO).finite_seconds().into())
        },
        set_remaining,
    ),
    Member::field(
        "duration",
        "number?",
        "The time from its last start to its end, or nil if it is permanent. What is written also holds when it is added again.",
        |world, id| world.state.buffs.read(id).map(|buff| (buff.end() - buff.renewed).finite_seconds().into()),
        |world, id, value| {
            world.charge(20);
            world.override_buff(id, "duration", value)
        },
    ),
    Member::read_only("elapsed", "number", "The time since it was first added.", |world, id| {
        let buff = world.state.buffs.read(id)?;
        Ok((world.now_for(id)?.min(buff.end()) - buff.started).seconds().into())
    }),
    Member::read_only("ticks", "integer", "How often it has ticked, this time included.", |world, id| {
        Ok(world.state.buffs.read(id)?.ticks.into())
    }),
    Member::read_only(
        "next_tick",
        "number?",
        "The time until its next tick, or nil if none will come.",
        |world, id| {
            Ok((world.state.buffs.read(id)?.next_tick() - world.now_for(id)?).max(Time::ZERO).finite_seconds().into())
        },
    ),
    DATA,
    Member::method("has_tag", "(tag: string) -> boolean", "Whether it has the tag.", |world, id, args| {
        Ok(world.state.buffs.read(id)?.model.tags.has(args.text(0, "tag")?).into())
    }),
    Member::method(
        "listen",
        "(trigger: trigger id, listener: Hook | Listener)",
        "Attaches a listener to this instance, beside any that it has.",
        |world, id, args| set_listeners(world, id, args, |forms| forms.extend(long_forms(args.value(1)))),
    ),
    Member::method(
        "unlisten",
        "(trigger: trigger id)",
        "Detaches this instance's listeners in `on` for a trigger.",
        |world, id, args| set_listeners(world, id, args, Vec::clear),
    ),
    REMOVE,
];

fn request(world: &World, id: Id) -> Result<&Incoming> {
    world.passing.requests.iter().rfind(|request| request.id == id).ok_or_else(|| Error::gone(id))
}

fn edit(world: &mut World, id: Id) -> Result<&mut Incoming> {
    world.check_writable()?;
    let request = world.passing.requests.iter_mut().rfind(|request| request.id == id && request.is_open);
    request.ok_or_else(|| {
        Error::new("a request can be changed only in `on_receive_buff`").with_help("change the buff instead")
    })
}

pub(crate) const REQUEST_MEMBERS: &[Member] = &[
    Member::read_only("id", "string", "The id of the buff.", |world, id| {
        Ok(request(world, id)?.model.get(&world.content).id().clone().into())
    }),
    Member::read_only("target", "Unit", "Who is to carry it.", |world, id| Ok(request(world, id)?.target.into())),
    Member::read_only("owner", "handle?", "What is to hold it.", |world, id| Ok(request(world, id)?.owner.into())),
    Member::field(
        "caster",
        "Unit?",
        "Who gives it.",
        |world, id| Ok(request(world, id)?.caster.into()),
        |world, id, value| {
            let caster = read::<Option<UnitId>>(world, value)?.map(|caster| caster.0);
            let team = caster.and_then(|caster| world.team(caster));
            edit(world, id).map(|request| (request.caster, request.team) = (caster, team))
        },
    ),
    Member::field(
        "stacks",
        "integer",
        "How many stacks it adds.",
        |world, id| Ok(request(world, id)?.stacks.into()),
        |world, id, value| {
            read(world, &at_least_zero(value)).and_then(|stacks| edit(world, id).map(|request| request.stacks = stacks))
        },
    ),
    Member::field(
        "duration",
        "number?",
        "How long it is to last, or nil for good.",
        |world, id| {
            request(world, id).map(|request| {
                request.duration.or(request.model.get(&world.content).duration).and_then(Time::finite_seconds).into()
            })
        },
        |world, id, value| {
            let duration = read::<Option<Time>>(world, &at_least_zero(value))?.unwrap_or(Time::NEVER);
            edit(world, id).map(|request| request.duration = Some(duration))
        },
    ),
    DATA,
    Member::method("has_tag", "(tag: string) -> boolean", "Whether the buff has the tag.", |world, id, args| {
        Ok(request(world, id)?.model.get(&world.content).tags.has(args.text(0, "tag")?).into())
    }),
    Member::method("cancel", "()", "Keeps the buff from arriving.", |world, id, _| {
        edit(world, id).map(|request| request.is_cancelled = true).map(Value::from)
    }),
];
