//! Presses that come while a player's unit is frozen, or between two of its thoughts.

use super::Input;
use crate::base::Id;
use crate::state::State;

/// How many presses of one input wait. Two make a double tap; more are mashing.
const MOST_MISSED: usize = 2;

#[derive(Clone)]
pub(crate) struct MissedPress {
    pub(in crate::state) press: Input,
    pub(in crate::state) tick: u64,
    /// Those before it had been let go, so seeing it together with them would make a chord that was never played.
    pub(in crate::state) is_apart: bool,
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

/// Missed presses, while they stand in for this tick's own.
pub(crate) struct Offer {
    missed: Vec<MissedPress>,
    overtaken: Vec<Input>,
}

impl Offer {
    /// The tick in which a press was made, if it is one of these.
    pub(crate) fn tick_of(&self, player: u32, name: &str) -> Option<u64> {
        self.missed.iter().find(|missed| missed.press.is_of(player, name)).map(|missed| missed.tick)
    }

    fn has(&self, press: &Input) -> bool {
        self.tick_of(press.player, &press.name).is_some()
    }
}

impl State {
    /// Puts the presses that a unit missed among this tick's: the oldest first, and one of each input.
    pub(crate) fn offer_missed_presses(&mut self, id: Id) -> Option<Offer> {
        let unit = self.units.get_quietly(id).filter(|unit| !unit.missed_presses.is_empty())?;
        let mut offer = Offer { missed: Vec::new(), overtaken: Vec::new() };
        let mut is_open = true;
        for missed in std::mem::take(&mut unit.missed_presses) {
            is_open &= !missed.is_apart || offer.missed.is_empty();
            if is_open && offer.missed.iter().all(|other| other.press.name != missed.press.name) {
                offer.missed.push(missed);
            } else {
                unit.missed_presses.push(missed);
            }
        }
        // This tick's own presses wait behind older ones.
        let waits = |press: &mut Input| offer.has(press) || (!is_open && Some(press.player) == unit.player);
        offer.overtaken = self.inputs.pressed.extract_if(.., waits).collect();
        for press in &offer.overtaken {
            keep(&mut unit.missed_presses, press.clone(), self.tick, false);
        }
        self.inputs.pressed.extend(offer.missed.iter().map(|missed| missed.press.clone()));
        Some(offer)
    }

    pub(crate) fn withdraw_offer(&mut self, offer: Offer) {
        self.inputs.pressed.retain(|press| !offer.has(press));
        self.inputs.pressed.extend(offer.overtaken);
    }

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
