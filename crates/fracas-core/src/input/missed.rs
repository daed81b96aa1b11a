//! Presses that come while a player's unit is frozen, or between two of its thoughts. Its next thought sees them.

use super::Input;
use crate::{Id, World};
use serde::{Deserialize, Serialize};

/// How many presses of one input wait. Two make a double tap; more are mashing.
const MOST_MISSED: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct MissedPress {
    press: Input,
    tick: u64,
    /// Those before it had been let go, so seeing it together with them would make a chord that was never played.
    is_apart: bool,
}

fn keep(missed: &mut Vec<MissedPress>, press: Input, tick: u64, is_apart: bool) {
    let is_alike = |other: &MissedPress| other.press.name == press.name;
    if missed.iter().filter(|other| is_alike(other)).count() >= MOST_MISSED
        && let Some(oldest) = missed.iter().position(is_alike)
    {
        missed.remove(oldest);
    }
    missed.push(MissedPress { press, tick, is_apart });
}

impl World {
    /// Keeps this tick's presses for a unit that does not think in it. Only a frozen one has ticks to spare for keeping
    /// them apart.
    pub(crate) fn keep_presses_for(&mut self, id: Id, is_frozen: bool) {
        let Some(unit) = self.state.units.get_quietly(id) else { return };
        let inputs = &self.state.inputs;
        let is_down = |missed: &MissedPress| inputs.level(missed.press.player, &missed.press.name).is_truthy();
        let mut is_apart = is_frozen && !unit.missed_presses.iter().any(is_down);
        for press in inputs.pressed.iter().filter(|press| Some(press.player) == unit.player) {
            keep(&mut unit.missed_presses, press.clone(), self.state.tick, std::mem::take(&mut is_apart));
        }
    }

    pub(crate) fn press_tick(&self, player: u32, name: &str) -> Option<u64> {
        self.state.inputs.press(player, name)?;
        let late = self.passing.offered.iter().find(|missed| missed.press.is_of(player, name));
        Some(late.map_or(self.state.tick, |missed| missed.tick))
    }

    /// Runs a unit's thought, which alone sees the presses that it missed: the oldest first, and one of each input.
    #[inline]
    pub(crate) fn with_missed_presses(&mut self, id: Id, think: impl FnOnce(&mut World)) {
        let Some(unit) = self.state.units.get_quietly(id).filter(|unit| !unit.missed_presses.is_empty()) else {
            return think(self);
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
        let pressed = &mut self.state.inputs.pressed;
        let overtaken: Vec<Input> = pressed.extract_if(.., waits).collect();
        for press in &overtaken {
            keep(&mut unit.missed_presses, press.clone(), self.state.tick, false);
        }
        pressed.extend(offered.iter().map(|missed| missed.press.clone()));
        self.passing.offered.clone_from(&offered);
        think(self);
        self.passing.offered.clear();
        let pressed = &mut self.state.inputs.pressed;
        pressed.retain(|press| !is_offered(press));
        pressed.extend(overtaken);
    }
}
