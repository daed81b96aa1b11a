//! The workbench, in a page.

use crate::engine::{read_source, unknown_call};
use crate::error::describe_fault;
use crate::events::read_event;
use crate::paint::{write_meshes, write_textures};
use crate::wire::{Arguments, Writer};
use egui::{Pos2, RawInput, Rect, Vec2};
use fracas_core::{Error, Result, Table, Value, table};
use fracas_script::{Pack, Source};
use fracas_sim::Replay;
use fracas_workbench::{Embedded, Gamepad, Sound, Surround};
use std::cell::RefCell;

/// The least that egui is given to lay out in, in points. On a smaller screen each point is smaller.
const LEAST_SIZE: Vec2 = Vec2::new(760.0, 540.0);

const LARGEST_TEXTURE: usize = 4096;

thread_local! {
    static PLAYER: RefCell<Option<Embedded>> = RefCell::default();
    /// It outlives each pack, as the page's textures do.
    static CONTEXT: egui::Context = egui::Context::default();
}

fn open(arguments: &mut Arguments<'_>) -> Result<Embedded> {
    let surround = if arguments.flag()? { Surround::Tools } else { Surround::Game };
    let bot_plays = arguments.flag()?;
    let scenario = arguments.optional_text()?;
    let seed = arguments.seed()?;
    let mut player = Embedded::open(&read_source(arguments)?, surround, scenario.as_deref(), seed)?;
    if bot_plays {
        player.let_bot_play();
    }
    Ok(player)
}

fn with_player<T>(work: impl FnOnce(&mut Embedded) -> Result<T>) -> Result<T> {
    PLAYER.with_borrow_mut(|player| work(player.as_mut().ok_or_else(|| Error::new("no pack is open"))?))
}

fn show(player: Embedded, reply: &mut Writer) {
    reply.put(player.title());
    PLAYER.set(Some(player));
}

fn reload(source: Source) -> Result<()> {
    let changes = with_player(|player| Ok(player.changes()))?;
    // Deeply nested code may overflow JavaScript's stack, which unwinds nothing here. So the player is not borrowed meanwhile.
    let pack = Pack::load(&source.with_changes(changes))?;
    with_player(|player| player.reload(pack))
}

pub(crate) fn call(name: &str, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
    match name {
        "open" => show(open(arguments)?, reply),
        "open_replay" => show(Embedded::open_replay(&Replay::from_bytes(arguments.bytes()?)?)?, reply),
        "frame" => with_player(|player| frame(player, arguments, reply))?,
        "reload" => reply.put(reload(read_source(arguments)?).map(|()| Value::Nil)?),
        "replay" => reply.bytes(&with_player(|player| player.replay())?.to_bytes()?),
        _ => return Err(unknown_call(name)),
    }
    Ok(())
}

fn read_gamepad(fields: &Table) -> Gamepad {
    let stick = |name| fields.get(name).as_point().unwrap_or_default();
    let held = fields.get("held").as_table().into_iter().flat_map(Table::list);
    Gamepad {
        held: held.filter_map(Value::as_str).map(Into::into).collect(),
        left: stick("left"),
        right: stick("right"),
    }
}

fn write_sounds(sounds: &[Sound], reply: &mut Writer) {
    reply.list(sounds.len());
    for sound in sounds {
        reply.list(3);
        reply.put(sound.volume);
        reply.bytes(bytemuck::cast_slice(&sound.samples));
        reply.bytes(sound.file.as_deref().unwrap_or_default());
    }
}

fn status(player: &Embedded) -> Table {
    let world = player.world();
    table! {
        tick: world.tick() as f64,
        is_paused: player.is_paused(),
        outcome: world.outcome(),
        faults: world.faults().iter().take(20).map(describe_fault).collect::<Vec<_>>(),
    }
}

fn frame(player: &mut Embedded, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
    let seconds = arguments.number()?;
    let size = Vec2::new(arguments.number()? as f32, arguments.number()? as f32).max(Vec2::splat(16.0));
    let density = arguments.number()? as f32;
    let zoom = (size / LEAST_SIZE).min_elem().min(1.0);
    if arguments.flag()? {
        player.show_touch_controls();
    }
    player.set_gamepad(&arguments.value()?.as_table().map(read_gamepad).unwrap_or_default());
    let mut input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size / zoom)),
        max_texture_side: Some(LARGEST_TEXTURE),
        time: Some(seconds),
        events: arguments.rest()?.iter().filter_map(|event| read_event(event.as_table()?, zoom)).collect(),
        ..RawInput::default()
    };
    input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(density * zoom);

    let context = CONTEXT.with(Clone::clone);
    let mut output = player.run(&context, input);
    reply.list(6);
    reply.put(output.pixels_per_point);
    write_textures(&mut output.textures_delta, reply);
    write_meshes(&context.tessellate(output.shapes, output.pixels_per_point), reply);
    write_sounds(&player.take_sounds(), reply);
    reply.put(status(player));
    Ok(())
}
