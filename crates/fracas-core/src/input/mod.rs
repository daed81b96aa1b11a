//! Named inputs: the only way in which a player, or a bot, reaches a match.

mod missed;
mod stick;

pub(crate) use missed::MissedPress;

use crate::content::{Count, Definition, Field, choice, definition, record};
use crate::{Error, Name, Result, Table, Value, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A host that presses without stepping is told, rather than left to fill the memory.
const MOST_WAITING: usize = 1024;

choice!(InputKind { Button = "button", Direction = "direction", Point = "point", Command = "command" });

record! {
    /// Something that a player can do.
    pub(crate) struct InputModel as "InputModel" {
        /// A button is held or not. A direction and a point are vectors. A command is only ever pressed, with any value.
        kind: InputKind = "button",
        /// What it is called on screen.
        label: Option<Name>,
        /// The keys or mouse buttons for it, for hosts that read them. A direction takes four: up, left, down, right.
        keys: Vec<Name>,
    }
}

definition!(InputModel, Input, inputs);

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

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Inputs {
    levels: BTreeMap<Name, BTreeMap<u32, Value>>,
    /// For each direction that is pushed, which way it was when it was last pressed or turned.
    #[serde(default)]
    pushes: BTreeMap<Name, BTreeMap<u32, Vec2>>,
    waiting: Vec<Input>,
    /// This tick's.
    #[serde(skip)]
    pressed: Vec<Input>,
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
    fn follow_stick(&mut self, player: u32, name: &Name, level: &Value) -> bool {
        let point = |level: &Value| Vec2::from(level.as_point().unwrap_or_default());
        let before = point(self.level(player, name));
        let pushes = self.pushes.entry(name.clone()).or_default();
        // A save may have the level alone.
        let push = pushes.remove(&player).or_else(|| stick::follow(None, before).0);
        let (push, is_pressed) = stick::follow(push, point(level));
        pushes.extend(push.map(|way| (player, way)));
        is_pressed
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.levels.keys().chain(self.waiting.iter().map(|press| &press.name))
    }
}

impl InputKind {
    /// Its level before anything is set.
    pub(crate) fn at_rest(self) -> Value {
        match self {
            InputKind::Button | InputKind::Command => false.into(),
            InputKind::Direction | InputKind::Point => [0.0, 0.0].into(),
        }
    }
}

impl World {
    /// The level of a player's input.
    ///
    /// # Errors
    /// If there is no such input.
    pub fn input(&self, player: u32, name: &str) -> Result<Value> {
        let kind = InputModel::find(&self.content, name)?.kind;
        Ok(Some(self.state.inputs.level(player, name))
            .filter(|level| !level.is_nil())
            .cloned()
            .unwrap_or_else(|| kind.at_rest()))
    }

    /// Gives an input, for the next tick to see.
    ///
    /// # Errors
    /// If there is no such input, its value is of the wrong kind, or a query is running.
    pub fn give(&mut self, input: &Input) -> Result<()> {
        self.check_writable()?;
        let Input { player, name, value, is_press } = input;
        let kind = self.check_input(input)?;
        let is_press = kind == InputKind::Command || *is_press;
        let inputs = &mut self.state.inputs;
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
                self.let_go_of(name);
            }
        }
        self.settle_change()
    }

    pub(crate) fn check_input(&self, Input { player, name, value, is_press }: &Input) -> Result<InputKind> {
        let content = &self.content;
        let kind = InputModel::find(&self.content, name)?.kind;
        content.read::<Count>("player", *player)?;
        match kind {
            InputKind::Button if !is_press => bool::read(value, content).map(drop),
            InputKind::Direction | InputKind::Point if !is_press => Vec2::read(value, content).map(drop),
            _ => Table::from_list([value.clone()]).check_storable(&self.state.limits),
        }
        .map(|()| kind)
        .map_err(|error| error.about(format_args!("input \"{name}\"")))
    }
}
