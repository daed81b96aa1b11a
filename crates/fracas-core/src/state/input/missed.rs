//! Presses that come while a player's unit is frozen, or between two of its thoughts.

use super::Input;
use crate::base::Id;
use crate::state::State;

/// How many presses of one input wait. Two make a double tap; more are mashing.
const MOST_MISSED: usize = 2;

#[derive(Clone)]
pub(crate) struct MissedPress {
    pub(crate) press: Input,
    pub(crate) tick: u64,
    /// Those before it had been let go, so seeing it together with them would make a chord that was never played.
    pub(crate) is_apart: bool,
}

pub(crate) fn keep(missed: &mut Vec<MissedPress>, press: Input, tick: u64, is_apart: bool) {
    let is_alike = |other: &MissedPress| other.press.name == press.name;
    if missed.iter().filter(|other| is_alike(other)).count() >= MOST_MISSED
        && let Some(oldest) = missed.iter().position(is_alike)
    {
        missed.remove(oldest);
    }
    missed.push(MissedPress { press, tick, is_apart });
}

impl State {
    /// Keeps this tick's presses for a unit that does not think in it. Only a frozen one has ticks to spare for keeping
    /// them apart.
    pub(crate) fn keep_presses_for(&mut self, id: Id, is_frozen: bool) {
        let Some(unit) = self.units.get_quietly(id) else { return };
        let inputs = &self.inputs;
        let is_down = |missed: &MissedPress| inputs.level(missed.press.player, &missed.press.name).is_truthy();
        let mut is_apart = is_frozen && !unit.missed_presses.iter().any(is_down);
        for press in inputs.pressed.iter().filter(|press| Some(press.player) == unit.player) {
            keep(&mut unit.missed_presses, press.clone(), self.tick, std::mem::take(&mut is_apart));
        }
    }
}
