//! Taking players' inputs, and showing a unit the presses that it missed.

use super::world::{World, check_writable, settle_change};
use crate::base::{Id, Result, Table};
use crate::content::{Definition, InputKind, InputModel};
use crate::schema::{Count, Field};
use crate::state::Input;
use glam::Vec2;

pub(crate) fn give_input(world: &mut World, input: &Input) -> Result<()> {
    check_writable(world)?;
    let kind = check_input(world, input)?;
    if world.state.inputs.take_in(input, kind)? {
        world.state.let_go_of(&input.name);
    }
    settle_change(world)
}

pub(crate) fn give_inputs(world: &mut World, inputs: &[Input]) -> Result<()> {
    inputs.iter().try_for_each(|input| check_input(world, input).map(drop))?;
    inputs.iter().try_for_each(|input| give_input(world, input))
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
    let missed = world.scratch.offer.as_ref().and_then(|offer| offer.tick_of(player, name));
    Some(missed.unwrap_or(world.state.tick()))
}

/// Runs a unit's thought, which alone sees the presses that it missed.
#[inline]
pub(super) fn with_missed_presses(world: &mut World, id: Id, think: impl FnOnce(&mut World)) {
    world.scratch.offer = world.state.offer_missed_presses(id);
    think(world);
    if let Some(offer) = world.scratch.offer.take() {
        world.state.withdraw_offer(offer);
    }
}
