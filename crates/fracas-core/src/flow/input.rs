//! Taking players' inputs, and showing a unit the presses that it missed.

use super::world::{World, check_writable, settle_change};
use crate::base::{Error, Id, Result, Table};
use crate::content::{Definition, InputKind, InputModel};
use crate::schema::{Count, Field};
use crate::state::{Input, MOST_WAITING, MissedPress, keep};
use glam::Vec2;

/// Gives an input, for the next tick to see.
pub(crate) fn give_input(world: &mut World, input: &Input) -> Result<()> {
    check_writable(world)?;
    let Input { player, name, value, is_press } = input;
    let kind = check_input(world, input)?;
    let is_press = kind == InputKind::Command || *is_press;
    let inputs = &mut world.state.inputs;
    let was_down = kind == InputKind::Button && inputs.level(*player, name).is_truthy();
    let goes_down = match kind {
        _ if is_press => true,
        InputKind::Button => value.is_truthy() && !was_down,
        InputKind::Direction => inputs.follow_stick(*player, name, value),
        InputKind::Point | InputKind::Command => false,
    };
    if goes_down {
        if inputs.waiting.len() >= MOST_WAITING {
            return Err(Error::new(format!("{MOST_WAITING} presses are already waiting for a tick")));
        }
        inputs.waiting.push(Input {
            value: if value.is_nil() { true.into() } else { value.clone() },
            is_press: true,
            ..input.clone()
        });
    }
    if !is_press {
        inputs.levels.entry(name.clone()).or_default().insert(*player, value.clone());
        if was_down && !value.is_truthy() {
            world.state.let_go_of(name);
        }
    }
    settle_change(world)
}

pub(crate) fn check_input(world: &World, Input { player, name, value, is_press }: &Input) -> Result<InputKind> {
    let content = &world.content;
    let kind = InputModel::find(&world.content, name)?.kind;
    content.read::<Count>("player", *player)?;
    match kind {
        InputKind::Button if !is_press => bool::read(value, content).map(drop),
        InputKind::Direction | InputKind::Point if !is_press => Vec2::read(value, content).map(drop),
        _ => Table::from_list([value.clone()]).check_storable(&world.state.limits),
    }
    .map(|()| kind)
    .map_err(|error| error.about(format_args!("input \"{name}\"")))
}

pub(crate) fn press_tick(world: &World, player: u32, name: &str) -> Option<u64> {
    world.state.inputs.press(player, name)?;
    let late = world.scratch.offered.iter().find(|missed| missed.press.is_of(player, name));
    Some(late.map_or(world.state.tick, |missed| missed.tick))
}

/// Runs a unit's thought, which alone sees the presses that it missed: the oldest first, and one of each input.
#[inline]
pub(super) fn with_missed_presses(world: &mut World, id: Id, think: impl FnOnce(&mut World)) {
    let Some(unit) = world.state.units.get_quietly(id).filter(|unit| !unit.missed_presses.is_empty()) else {
        return think(world);
    };
    let mut offered: Vec<MissedPress> = Vec::new();
    let mut is_open = true;
    for missed in std::mem::take(&mut unit.missed_presses) {
        is_open &= !missed.is_apart || offered.is_empty();
        if is_open && offered.iter().all(|other| other.press.name != missed.press.name) {
            offered.push(missed);
        } else {
            unit.missed_presses.push(missed);
        }
    }
    // This tick's own presses wait behind older ones.
    let is_offered = |press: &Input| offered.iter().any(|other| other.press.is_of(press.player, &press.name));
    let waits = |press: &mut Input| is_offered(press) || (!is_open && Some(press.player) == unit.player);
    let pressed = &mut world.state.inputs.pressed;
    let overtaken: Vec<Input> = pressed.extract_if(.., waits).collect();
    for press in &overtaken {
        keep(&mut unit.missed_presses, press.clone(), world.state.tick, false);
    }
    pressed.extend(offered.iter().map(|missed| missed.press.clone()));
    world.scratch.offered.clone_from(&offered);
    think(world);
    world.scratch.offered.clear();
    let pressed = &mut world.state.inputs.pressed;
    pressed.retain(|press| !is_offered(press));
    pressed.extend(overtaken);
}
