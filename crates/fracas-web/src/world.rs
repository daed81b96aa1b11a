//! The calls on a world.

use crate::engine::unknown_call;
use crate::objects::{Object, find, wrong_kind};
use crate::wire::{Arguments, Writer, whole};
use bytemuck::{NoUninit, cast_slice};
use fracas_core::Arrival;
use fracas_core::{Drawable, Error, ErrorKind, Event, Input, Name, Result, Table, Value, World, table};
use std::collections::BTreeMap;

pub(crate) fn describe_events(events: &[Event]) -> Vec<Table> {
    events.iter().map(Event::to_table).collect()
}

pub(crate) fn describe_input(input: &Input) -> Table {
    table! { player: input.player, name: input.name.clone(), value: input.value.clone(), is_press: input.is_press }
}

pub(crate) fn read_input(value: &Value) -> Result<Input> {
    let wrong = || Error::expected("an object with a `player`, a `name` and a `value`", value).about("an input");
    let fields = value.as_table().ok_or_else(wrong)?;
    let player = whole(fields.get("player")).ok().and_then(|player| player.try_into().ok()).ok_or_else(wrong)?;
    let name = fields.get("name").as_str().ok_or_else(wrong)?;
    let value = fields.get("value").clone();
    Ok(if fields.get("is_press").is_truthy() {
        Input::press(player, name, value)
    } else {
        Input::set(player, name, value)
    })
}

/// The models' names, and then a column of bytes for each field.
fn write_drawables(world: &World, reply: &mut Writer) {
    fn column<T: NoUninit>(all: &[Drawable<'_>], reply: &mut Writer, field: impl FnMut(&Drawable<'_>) -> T) {
        reply.bytes(cast_slice(&all.iter().map(field).collect::<Vec<T>>()));
    }
    let all: Vec<Drawable<'_>> = world.drawables().collect();
    let places: BTreeMap<&Name, u32> = all.iter().map(|thing| (thing.model, 0)).collect();
    let places: BTreeMap<&Name, u32> = places.into_keys().zip(0..).collect();
    reply.list(13);
    reply.put(places.keys().map(|name| (*name).clone()).collect::<Vec<_>>());
    column(&all, reply, |thing| u64::from(thing.id));
    column(&all, reply, |thing| thing.id.kind() as u8);
    column(&all, reply, |thing| places[thing.model]);
    column(&all, reply, |thing| thing.position);
    column(&all, reply, |thing| thing.direction);
    column(&all, reply, |thing| thing.radius);
    column(&all, reply, |thing| thing.height);
    column(&all, reply, |thing| thing.team.map_or(f64::NAN, f64::from));
    column(&all, reply, |thing| thing.health);
    column(&all, reply, |thing| u8::from(thing.is_alive));
    column(&all, reply, |thing| thing.pitch);
    column(&all, reply, |thing| thing.tallness);
}

/// Whether a call may change the world.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Full,
    /// For a fight whose replay holds only its inputs.
    Reading,
}

impl Access {
    fn check_change(self) -> Result<()> {
        if self == Access::Full {
            return Ok(());
        }
        Err(Error::new("this fight is being recorded, and its replay would not hold that change")
            .with_help("give it as an input, or make a `World` and call its `record`")
            .with_kind(ErrorKind::NotNow))
    }
}

/// A method's two results, as a list.
fn call_member(world: &mut World, access: Access, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
    let id = arguments.id()?;
    let name = arguments.text()?;
    let member =
        id.kind().members().iter().find(|member| member.name() == &*name).ok_or_else(|| unknown_call(&name))?;
    if member.is_request() {
        access.check_change()?;
    }
    let (first, second) = member.call(world, id, &arguments.rest()?)?;
    reply.list(2);
    reply.put(first);
    reply.put(second);
    Ok(())
}

fn change(world: &mut World, name: &str, arguments: &mut Arguments<'_>) -> Result<()> {
    match name {
        "set" => world.set(arguments.id()?, &arguments.text()?, arguments.value()?),
        "step" => world.step(),
        "answer" | "answer_sweeps" | "answer_moves" => crate::answer::take_over(world, name, arguments),
        "give" => world.give(&read_input(&arguments.value()?)?),
        "load_state" => world.load_state(arguments.bytes()?),
        "restore" => match &*find(arguments)?.try_borrow().map_err(|_| wrong_kind("Snapshot"))? {
            Object::Snapshot(snapshot) => world.restore(snapshot),
            _ => Err(wrong_kind("Snapshot")),
        },
        _ => Err(unknown_call(name)),
    }
}

pub(crate) fn call(
    world: &mut World,
    access: Access,
    name: &str,
    arguments: &mut Arguments<'_>,
    reply: &mut Writer,
) -> Result<()> {
    match name {
        "get" => reply.put(world.get(arguments.id()?, &arguments.text()?)?),
        "call" => call_member(world, access, arguments, reply)?,
        "drain_events" => reply.put(world.drain_events().map(|event| event.to_table()).collect::<Vec<_>>()),
        "drawables" => write_drawables(world, reply),
        "hash" => reply.put(format!("{:016x}", world.hash()?)),
        "save_state" => reply.bytes(&world.save_state()?),
        "export_unit" => reply.bytes(&world.export_unit(arguments.id()?)?),
        "import_unit" => {
            access.check_change()?;
            reply.put(world.import_unit(arguments.bytes()?, Arrival::try_from(&arguments.value()?)?)?);
        }
        "set_explaining" => {
            world.set_explaining(arguments.flag()?);
            reply.put(Value::Nil);
        }
        "ask" => reply.put(world.ask(&arguments.text()?, &arguments.rest()?)?),
        "screens" => {
            let player = arguments.whole()? as u32;
            let view = arguments.value()?.as_table().cloned().unwrap_or_default();
            reply.put(fracas_look::screens(world, player, &view));
        }
        // A world of its own has answered these before it comes here.
        "reload" | "record" | "take_recording" | "finish_recording" => {
            return Err(Error::new(format!("the world of a `Fight` or a `Playback` has no `{name}`"))
                .with_help("make one with `new World`"));
        }
        _ => {
            access.check_change()?;
            change(world, name, arguments)?;
            reply.put(Value::Nil);
        }
    }
    Ok(())
}
