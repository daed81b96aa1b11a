//! Named inputs: the only way in which a player, or a bot, reaches a match.

mod missed;
mod stick;

pub(super) use missed::MissedPress;
pub(crate) use missed::Offer;

use crate::base::{Error, Name, Result, Value};
use crate::content::InputKind;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use stick::follow_push;

/// A host that presses without stepping is told, rather than left to fill the memory.
const MOST_WAITING: usize = 1024;

/// One change to a player's inputs. A replay is a list of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Input {
    /// Whose it is, from 1.
    pub player: u32,
    /// The id of the input.
    pub name: Name,
    /// The new level, or the press's argument.
    pub value: Value,
    /// Whether it is a press, which leaves the level as it was.
    pub is_press: bool,
}

impl Input {
    /// A level that stands until it is set again. A button that goes down is also pressed, and so is a direction that is pushed a new way.
    pub fn set(player: u32, name: &str, value: impl Into<Value>) -> Input {
        Input { player, name: name.into(), value: value.into(), is_press: false }
    }

    /// A press that one tick sees, with an argument, or `true`.
    pub fn press(player: u32, name: &str, argument: impl Into<Value>) -> Input {
        Input { is_press: true, ..Input::set(player, name, argument) }
    }

    fn is_of(&self, player: u32, name: &str) -> bool {
        self.player == player && *self.name == *name
    }
}

#[derive(Clone, Default)]
pub(crate) struct Inputs {
    pub(super) levels: BTreeMap<Name, BTreeMap<u32, Value>>,
    /// For each direction that is pushed, which way it was when it was last pressed or turned.
    pub(super) pushes: BTreeMap<Name, BTreeMap<u32, Vec2>>,
    pub(super) waiting: Vec<Input>,
    /// This tick's.
    pub(super) pressed: Vec<Input>,
}

impl Inputs {
    pub(crate) fn level(&self, player: u32, name: &str) -> &Value {
        self.levels.get(name).and_then(|levels| levels.get(&player)).unwrap_or(&Value::Nil)
    }

    /// The level as content reads it. A command has none, so for one it is its press, or false.
    pub(crate) fn reading(&self, player: u32, name: &str, kind: InputKind) -> Value {
        if kind == InputKind::Command {
            return self.pressed(player, name);
        }
        match self.level(player, name) {
            Value::Nil => kind.at_rest(),
            level => level.clone(),
        }
    }

    pub(crate) fn press(&self, player: u32, name: &str) -> Option<&Value> {
        self.pressed.iter().find(|press| press.is_of(player, name)).map(|press| &press.value)
    }

    /// The press as content reads it: its argument, or false.
    pub(crate) fn pressed(&self, player: u32, name: &str) -> Value {
        self.press(player, name).cloned().unwrap_or(false.into())
    }

    pub(crate) fn forget_press(&mut self, player: u32, name: &str) {
        self.pressed.retain(|press| !press.is_of(player, name));
    }

    /// A second press of the same input waits for the next tick, so that none is lost.
    pub(crate) fn deliver_presses(&mut self) {
        for press in std::mem::take(&mut self.waiting) {
            if self.press(press.player, &press.name).is_some() {
                self.waiting.push(press)
            } else {
                self.pressed.push(press)
            }
        }
    }

    pub(crate) fn forget_presses(&mut self) {
        self.pressed.clear();
    }

    /// Follows a direction to its new level, and gives whether that presses it.
    fn follow_stick(&mut self, player: u32, name: &Name, level: &Value) -> bool {
        let point = |level: &Value| Vec2::from(level.as_point().unwrap_or_default());
        let before = point(self.level(player, name));
        let pushes = self.pushes.entry(name.clone()).or_default();
        // A save may have the level alone.
        let push = pushes.remove(&player).or_else(|| follow_push(None, before).0);
        let (push, is_pressed) = follow_push(push, point(level));
        pushes.extend(push.map(|way| (player, way)));
        is_pressed
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        self.levels.keys().chain(self.waiting.iter().map(|press| &press.name))
    }

    /// Takes an input that has been checked, and gives whether it lets a button go.
    pub(crate) fn take_in(&mut self, input: &Input, kind: InputKind) -> Result<bool> {
        let Input { player, name, value, .. } = input;
        let is_press = kind == InputKind::Command || input.is_press;
        let was_down = kind == InputKind::Button && self.level(*player, name).is_truthy();
        let goes_down = match kind {
            _ if is_press => true,
            InputKind::Button => value.is_truthy() && !was_down,
            InputKind::Direction => self.follow_stick(*player, name, value),
            InputKind::Point | InputKind::Command => false,
        };
        if goes_down {
            if self.waiting.len() >= MOST_WAITING {
                return Err(Error::new(format!("{MOST_WAITING} presses are already waiting for a tick")));
            }
            let argument = if value.is_nil() { true.into() } else { value.clone() };
            self.waiting.push(Input::press(*player, name, argument));
        }
        if !is_press {
            self.levels.entry(name.clone()).or_default().insert(*player, value.clone());
        }
        Ok(!is_press && was_down && !value.is_truthy())
    }
}
