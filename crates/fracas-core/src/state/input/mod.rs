//! Named inputs: the only way in which a player, or a bot, reaches a match.

mod missed;
mod stick;

pub(crate) use missed::{MissedPress, keep};

use crate::base::{Name, Value};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use stick::follow_push;

/// A host that presses without stepping is told, rather than left to fill the memory.
pub(crate) const MOST_WAITING: usize = 1024;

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

    pub(crate) fn is_of(&self, player: u32, name: &str) -> bool {
        self.player == player && *self.name == *name
    }
}

#[derive(Clone, Default)]
pub(crate) struct Inputs {
    pub(crate) levels: BTreeMap<Name, BTreeMap<u32, Value>>,
    /// For each direction that is pushed, which way it was when it was last pressed or turned.
    pub(super) pushes: BTreeMap<Name, BTreeMap<u32, Vec2>>,
    pub(crate) waiting: Vec<Input>,
    /// This tick's.
    pub(crate) pressed: Vec<Input>,
}

impl Inputs {
    pub(crate) fn level(&self, player: u32, name: &str) -> &Value {
        self.levels.get(name).and_then(|levels| levels.get(&player)).unwrap_or(&Value::Nil)
    }

    pub(crate) fn press(&self, player: u32, name: &str) -> Option<&Value> {
        self.pressed.iter().find(|press| press.is_of(player, name)).map(|press| &press.value)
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
    pub(crate) fn follow_stick(&mut self, player: u32, name: &Name, level: &Value) -> bool {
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
}
