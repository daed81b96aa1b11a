//! The places at which buffs are called: the engine's hooks, and a game's triggers.

use super::BuffModel;
use crate::base::{Category, Error, Result};
use crate::content::hook::Hook;
use crate::schema::{Catalog, field, record};

/// A place where buffs are called: one of the engine's hooks, or after those a game's trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HookPoint(usize);

macro_rules! points {
    ($($constant:ident = $field:ident;)*) => {
        const NAMES: &[&str] = &[$(stringify!($field)),*];

        /// It numbers them.
        #[allow(non_camel_case_types, reason = "they are named as the fields are")]
        enum Place {
            $($field),*
        }

        impl HookPoint {
            $(pub(crate) const $constant: HookPoint = HookPoint(Place::$field as usize);)*

            pub(super) fn fields(model: &BuffModel) -> impl Iterator<Item = (HookPoint, &Option<Hook>)> {
                [$((HookPoint::$constant, &model.$field)),*].into_iter()
            }
        }
    };
}

points! {
    ON_RECEIVE_BUFF = on_receive_buff;
    ON_HIT = on_hit;
    ON_HURT = on_hurt;
    ON_ABSORB = on_absorb;
    ON_LETHAL = on_lethal;
    AFTER_HIT = after_hit;
    AFTER_HURT = after_hurt;
    ON_KILL = on_kill;
    ON_DEATH = on_death;
    ON_HEAL = on_heal;
    ON_HEALED = on_healed;
    AFTER_HEALED = after_healed;
    ON_CAST = on_cast;
    AFTER_CAST = after_cast;
    ON_SPAWN = on_spawn;
    ON_REVIVE = on_revive;
}

impl HookPoint {
    /// Later triggers share the last bit, which only costs a wasted look.
    pub(crate) fn bit(self) -> u32 {
        1 << self.0.min(31)
    }

    pub(crate) fn name(self, catalog: &Catalog) -> &str {
        NAMES.get(self.0).copied().unwrap_or_else(|| &catalog.ids(Category::Trigger)[self.0 - NAMES.len()])
    }

    pub(crate) fn trigger(name: &str, catalog: &Catalog) -> Result<HookPoint> {
        catalog.index_of(Category::Trigger, name).map(|index| HookPoint(NAMES.len() + index))
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }

    pub(crate) fn is_engine_hook(name: &str) -> bool {
        NAMES.contains(&name)
    }
}

/// A trigger with a hook's name would take that hook's listeners. Do not extend the range for a new hook: a pack may
/// already have a trigger with its name, and must still load.
pub(crate) fn check_trigger_id(id: &str) -> Result<()> {
    if NAMES[..=HookPoint::ON_REVIVE.0].contains(&id) {
        return Err(Error::predicate("has the name of one of the engine's hooks")
            .with_help("`on` takes a hook's name with no definition"));
    }
    Ok(())
}

// A pack's own triggers come first, so a hook that a later engine adds cannot take one over.
field!(HookPoint, "trigger id", |value, catalog| {
    let name = value.as_str().ok_or_else(|| Error::expected("the name of a trigger or a hook", value))?;
    if catalog.has(Category::Trigger, name) {
        return HookPoint::trigger(name, catalog);
    }
    let known = || catalog.ids(Category::Trigger).iter().map(|id| &**id).chain(NAMES.iter().copied());
    NAMES
        .iter()
        .position(|known| *known == name)
        .map(HookPoint)
        .ok_or_else(|| Error::unknown("trigger or hook", name, known()))
});

record! {
    /// A hook point of the game's own. It is defined by name alone: `define.trigger("card_drawn")`.
    pub(crate) struct TriggerModel as "TriggerModel" {}
}
