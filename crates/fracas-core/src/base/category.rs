//! The kinds of content.

use std::fmt;

macro_rules! categories {
    ($($(#[$doc:meta])* $variant:ident = $word:literal,)*) => {
        /// A kind of content. Each has ids of its own, so a skill and its bullet may share one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Category {
            $($(#[$doc])* $variant,)*
        }

        impl Category {
            /// Every category.
            pub const ALL: &[Category] = &[$(Category::$variant),*];

            /// The word that content uses: the `buff` of `define.buff`.
            pub fn name(self) -> &'static str {
                [$($word),*][self as usize]
            }
        }
    };
}

categories! {
    /// The game's settings. There is at most one, and its id is empty.
    Game = "game",
    /// A kind of unit.
    Unit = "unit",
    /// A buff.
    Buff = "buff",
    /// A skill.
    Skill = "skill",
    /// A timeline that skills and scripts start by id.
    Timeline = "timeline",
    /// A bullet.
    Bullet = "bullet",
    /// An area.
    Area = "area",
    /// A piece of equipment.
    Item = "item",
    /// A function that nodes and action lists call by name.
    Action = "action",
    /// A hook point of the game's own.
    Trigger = "trigger",
    /// What gives a unit its orders.
    Controller = "controller",
    /// A kind of map cell.
    Tile = "tile",
    /// Something that a player can do.
    Input = "input",
    /// A match: its start, its rules and its bot.
    Scenario = "scenario",
    /// Something that content asks of the host.
    Question = "question",
    /// How something is drawn.
    Look = "look",
    /// What a cue shows and plays.
    Cue = "cue",
    /// A part of the player's screen.
    Hud = "hud",
    /// A stat. Declared in the game's settings.
    Stat = "stat",
    /// A resource. Declared in the game's settings.
    Resource = "resource",
    /// A damage channel. Declared in the game's settings.
    Channel = "channel",
}

impl Category {
    /// Whether its ids are declared in the game's definition, and have none of their own.
    pub fn is_part_of_game(self) -> bool {
        matches!(self, Category::Stat | Category::Resource | Category::Channel)
    }

    /// Whether its instances have a level, so that its numbers may be lists.
    pub fn has_levels(self) -> bool {
        use Category::{Area, Buff, Bullet, Item, Skill, Timeline, Unit};
        matches!(self, Unit | Buff | Skill | Timeline | Bullet | Area | Item)
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
