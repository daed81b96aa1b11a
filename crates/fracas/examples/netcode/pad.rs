//! The shooter's inputs as the small, fixed value that ggrs sends for each frame.

use fracas::{Bot, Category, Input, Name, Result, Value, World};
use serde::{Deserialize, Serialize};

const VECTORS: [&str; 2] = ["move", "aim"];
const PERK: &str = "choose_perk";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pad {
    vectors: [[f32; 2]; 2],
    buttons: u32,
    /// From 1, or 0 for none.
    perk: u8,
}

fn buttons(world: &World) -> Vec<Name> {
    let is_button =
        |id: &&Name| world.content().definition(Category::Input, id).is_ok_and(|input| input.get("kind").is_nil());
    world.content().ids(Category::Input).iter().filter(is_button).cloned().collect()
}

impl Pad {
    /// The bot stands in for a person's hands.
    pub(crate) fn of_bot(bot: &mut Bot, player: u32, world: &mut World) -> Result<Pad> {
        let (changes, mut pad) = (bot.think(world), Pad::default());
        let level = |name: &str| {
            changes
                .iter()
                .find(|input| *input.name == *name)
                .map_or_else(|| world.input(player, name), |input| Ok(input.value.clone()))
        };
        for (vector, name) in pad.vectors.iter_mut().zip(VECTORS) {
            *vector = level(name)?.as_point().unwrap_or_default();
        }
        for (bit, name) in buttons(world).iter().enumerate() {
            pad.buttons |= u32::from(level(name)?.is_truthy()) << bit;
        }
        pad.perk = level(PERK)?.as_number().unwrap_or(0.0) as u8;
        Ok(pad)
    }

    pub(crate) fn give(self, player: u32, world: &mut World) -> Result<()> {
        let vectors = VECTORS.into_iter().zip(self.vectors).map(|(name, vector)| Input::set(player, name, vector));
        let buttons = buttons(world)
            .into_iter()
            .enumerate()
            .map(|(bit, name)| Input::set(player, &name, self.buttons >> bit & 1 == 1));
        let perk = (self.perk > 0).then(|| Input::press(player, PERK, Value::Number(self.perk.into())));
        vectors.chain(buttons).chain(perk).try_for_each(|input| world.give(&input))
    }
}
