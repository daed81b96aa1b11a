//! Everything that is authored: the game's settings, its models and its functions.

mod builder;
mod choice;
mod field;
mod function;
mod game;
mod idle;
mod limits;
mod model;
mod record;
mod reference;
pub(crate) mod scope;

pub use builder::ContentBuilder;
pub(crate) use choice::{Choice, Flags, choice};
pub(crate) use field::{
    ByName, Count, Field, Length, Listed, Owner, Period, Position, Rate, Ref, Share, Shared, Tags, UnitId, all, field,
    table_of,
};
pub use function::{Args, Function, Scripts};
pub(crate) use game::{Channel, Game, Maximum, ResourceModel, StatModel, StatOrder};
pub use idle::IdleField;
pub use limits::Limits;
pub(crate) use model::{Definition, Held, Model, definition};
pub(crate) use record::{Changes, Record, left_out, record, set_aside};
pub use record::{FieldInfo, RecordInfo};

use crate::{Error, Location, Name, Result, Table};
use rustc_hash::FxHashMap;
use std::{ops::Deref, sync::Arc};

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

#[derive(Default)]
struct Catalogue {
    ids: Vec<Name>,
    indices: FxHashMap<Name, usize>,
    sources: Vec<(Table, Option<Location>)>,
}

/// A game's checked definitions. It never changes, is cheap to copy, and any number of worlds can share it.
#[derive(Clone)]
pub struct Content(Arc<parts::Parts>);

mod parts {
    use super::{Catalogue, Game, Limits, Model, Scripts, function::NamedFunction};
    use crate::{action, area, buff, bullet, input, presentation, scenario, skill, space, timeline, unit};
    use std::sync::Arc;

    /// Reachable through `Deref`, but neither nameable nor readable from outside.
    #[derive(Default)]
    pub struct Parts {
        pub(super) catalogues: Vec<Catalogue>,
        pub(crate) limits: Limits,
        pub(crate) game: Game,
        pub(crate) units: Vec<Model<unit::UnitModel>>,
        pub(crate) buffs: Vec<Model<buff::BuffModel>>,
        pub(crate) skills: Vec<Model<skill::SkillModel>>,
        pub(crate) timelines: Vec<Model<timeline::TimelineModel>>,
        pub(crate) skill_timelines: Vec<Model<timeline::TimelineModel>>,
        /// Made once, so that a cast allocates nothing.
        pub(crate) skill_causes: Vec<crate::explain::Cause>,
        pub(crate) bullets: Vec<Model<bullet::BulletModel>>,
        pub(crate) areas: Vec<Model<area::AreaModel>>,
        pub(crate) items: Vec<Model<unit::ItemModel>>,
        pub(crate) actions: Vec<Model<action::ActionModel>>,
        pub(crate) controllers: Vec<Model<unit::ControllerModel>>,
        pub(crate) tiles: Vec<Model<space::TileModel>>,
        pub(crate) inputs: Vec<Model<input::InputModel>>,
        pub(crate) scenarios: Vec<Model<scenario::ScenarioModel>>,
        pub(crate) looks: Vec<Model<presentation::LookModel>>,
        pub(crate) cues: Vec<Model<presentation::CueModel>>,
        pub(crate) huds: Vec<Model<presentation::HudModel>>,
        pub(crate) functions: Vec<NamedFunction>,
        pub(crate) scripts: Option<Arc<dyn Scripts>>,
    }
}

#[doc(hidden)]
impl Deref for Content {
    type Target = parts::Parts;
    fn deref(&self) -> &parts::Parts {
        &self.0
    }
}

impl Content {
    /// Starts an empty set of definitions.
    pub fn builder() -> ContentBuilder {
        ContentBuilder::default()
    }

    /// The ids in a category, in the order they were defined.
    pub fn ids(&self, category: Category) -> &[Name] {
        &self.catalogues[category as usize].ids
    }

    /// A definition as it was written.
    ///
    /// # Errors
    /// If there is none with this id. The error suggests the nearest.
    pub fn definition(&self, category: Category, id: &str) -> Result<Table> {
        Ok(self.catalogues[category as usize].sources[self.index_of(category, id)?].0.clone())
    }

    /// Where a definition was written, if it came from a file.
    pub fn location(&self, category: Category, id: &str) -> Option<&Location> {
        let catalogue = &self.catalogues[category as usize];
        catalogue.sources[*catalogue.indices.get(id)?].1.as_ref()
    }

    /// Ticks in a second.
    pub fn tick_rate(&self) -> u32 {
        self.game.tick_rate
    }

    /// The game's limits.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    pub(crate) fn has(&self, category: Category, id: &str) -> bool {
        self.position_of(category, id).is_some()
    }

    pub(crate) fn position_of(&self, category: Category, id: &str) -> Option<usize> {
        self.catalogues[category as usize].indices.get(id).copied()
    }

    /// Checks one field of a request made in Rust, as a script's would be.
    #[inline]
    pub(crate) fn read<T: Field>(&self, field: &str, value: impl Into<crate::Value>) -> Result<T> {
        T::read(&value.into(), self).map_err(|error| error.under(field))
    }

    #[inline]
    pub(crate) fn index_of(&self, category: Category, id: &str) -> Result<usize> {
        let catalogue = &self.catalogues[category as usize];
        catalogue
            .indices
            .get(id)
            .copied()
            .ok_or_else(|| Error::unknown(category.name(), id, catalogue.ids.iter().map(|id| &**id)))
    }

    pub(crate) fn model<M: Definition>(&self, of: &Ref<M>) -> &Model<M> {
        &M::models(self)[of.index]
    }
}

impl std::fmt::Debug for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_map().entries(Category::ALL.iter().map(|&category| (category.name(), self.ids(category)))).finish()
    }
}
