//! What is authored for inputs.

use super::definition::definition;
use super::skill::SkillModel;
use crate::base::{Name, Value};
use crate::schema::{Ref, choice, record};

choice!(pub(crate) InputKind { Button = "button", Direction = "direction", Point = "point", Command = "command" });

record! {
    /// Something that a player can do.
    pub(crate) struct InputModel as "InputModel" {
        /// A button is held or not. A direction and a point are vectors. A command is only ever pressed, with any value.
        kind: InputKind = "button",
        /// What it is called on screen.
        label: Option<Name>,
        /// The keys or mouse buttons for it, for hosts that read them. A direction takes four: up, left, down, right.
        keys: Vec<Name>,
        /// Whether a touch screen gets a control for it, if it has keys. Turn it off for one that the HUD has a button for.
        touch: bool = true,
        /// The skills that it casts. Its touch button shows the cooldown of the first that the player's unit knows. By default, the skill with its id.
        skills: Vec<Ref<SkillModel>>,
    }
}

definition!(InputModel, Input, inputs);

impl InputKind {
    /// Its level before anything is set.
    pub(crate) fn at_rest(self) -> Value {
        match self {
            InputKind::Button | InputKind::Command => false.into(),
            InputKind::Direction | InputKind::Point => [0.0, 0.0].into(),
        }
    }
}
