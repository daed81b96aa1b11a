//! Giving and reading players' inputs.

use crate::base::{Result, Value};
use crate::content::InputModel;
use crate::flow::host::{Deed, noted};
use crate::flow::{World, check_writable, give_input, give_inputs, press_tick};
use crate::schema::{Count, Ref};
use crate::state::Input;
use fracas_macros::members;

#[members(WORLD_INPUTS)]
impl World {
    /// The level of an input: whether a button is held, or a vector. A command has none, so for one it is as `pressed`.
    #[method]
    pub fn input(&self, player: Count, input: Ref<InputModel>) -> Value {
        self.state.inputs.reading(player.0, &input, self.content.model(&input).kind)
    }

    /// False, unless it was pressed for this tick: then true, or the press's argument.
    #[method]
    pub fn pressed(&self, player: Count, input: Ref<InputModel>) -> Value {
        self.state.inputs.pressed(player.0, &input)
    }

    /// The tick in which the press that `pressed` gives was made. It is an earlier one if the unit was not thinking then.
    #[method]
    pub fn press_tick(&self, player: Count, input: Ref<InputModel>) -> Option<u64> {
        press_tick(self, player.0, &input)
    }

    /// As `pressed`, but nothing else then sees the press.
    #[method]
    pub fn take_press(&mut self, player: Count, input: Ref<InputModel>) -> Result<Value> {
        check_writable(self)?;
        let press = self.pressed_checked(player, input.clone());
        self.state.inputs.forget_press(player.0, &input);
        Ok(press)
    }

    /// Sets an input's level, as a host does.
    #[method]
    pub fn set_input(&mut self, player: Count, input: Ref<InputModel>, value: Value) -> Result<()> {
        give_input(self, &Input::set(player.0, &input, value))
    }

    /// Presses an input for the next tick, as a host does.
    #[method]
    pub fn press(&mut self, player: Count, input: Ref<InputModel>, argument: Value) -> Result<()> {
        give_input(self, &Input::press(player.0, &input, argument))
    }
}

impl World {
    /// Gives an input, for the next tick to see.
    ///
    /// # Errors
    /// If there is no such input, its value is of the wrong kind, or a query is running.
    pub fn give(&mut self, input: &Input) -> Result<()> {
        noted(self, || Deed::Give(vec![input.clone()]), |world| give_input(world, input))
    }

    /// Gives several inputs. If one of them is wrong, it gives none.
    ///
    /// # Errors
    /// As for [`give`](Self::give).
    pub fn give_all(&mut self, inputs: &[Input]) -> Result<()> {
        noted(self, || Deed::Give(inputs.to_vec()), |world| give_inputs(world, inputs))
    }
}
