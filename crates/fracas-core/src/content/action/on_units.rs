//! Built-in actions that are done to units.

use super::Whom;
use crate::base::{Error, Name, Result, Table, Time};
use crate::content::buff::BuffModel;
use crate::content::game::{ResourceModel, StatModel};
use crate::content::hit::{Amounts, Skip};
use crate::content::unit::{Control, Immunity};
use crate::schema::{Catalog, Count, Flags, Length, Ref, Share, SharedList, Tags, choice, record};

record! {
    /// Deals damage from the caster. In a timeline it is for the target.
    pub(crate) struct DamageAction as "damage" {
        /// Who takes it.
        to: Option<Whom>,
        /// How much. A number means the first channel.
        damage: Amounts,
        /// The amount is for each point of this stat of the caster's.
        from: Option<Ref<StatModel>>,
        /// The amount is for each stack of the buff.
        per_stack: bool,
        /// Labels that hooks can test.
        tags: Tags,
        /// The chance of a crit.
        crit_chance: Share = 0,
        /// The chance that it does not miss.
        hit_chance: Share = 1,
        /// Buffs that go with it.
        buffs: SharedList<Ref<BuffModel>>,
        /// Steps to leave out.
        skip: Flags<Skip>,
        /// Whether a death that it causes counts as the caster's kill.
 credited: bool = true,
/// The hit's `data`.
        data: Table,
    }
}

record! {
    /// Heals, from the caster. In a timeline it is for the target, or with none the caster.
    pub(crate) struct HealAction as "heal" {
        /// Who gets it.
        to: Option<Whom>,
        /// How much.
        amount: f64,
        /// The amount is for each point of this stat of the caster's.
        from: Option<Ref<StatModel>>,
        /// The amount is for each stack of the buff.
        per_stack: bool,
        /// Labels that hooks can test.
        tags: Tags,
    }
}

record! {
    /// Adds a buff, from the caster. In a timeline it is for the target, or with none the caster.
    pub(crate) struct AddBuffAction as "add_buff" {
        /// Who gets it.
        to: Option<Whom>,
        /// Which buff.
        buff: Ref<BuffModel>,
        /// How many stacks. By default 1.
        stacks: Option<Count>,
        /// How long it lasts, instead of the model's.
        duration: Option<Time>,
        /// Put over the model's `data`.
        data: Table,
        /// Whether it lasts only while the context holds it. In an area this makes an aura.
        owned: bool,
    }
}

record! {
    /// Dispels buffs. In a timeline it is for the target, or with none the caster.
    pub(crate) struct RemoveBuffAction as "remove_buff" {
        /// Who loses them.
        to: Option<Whom>,
        /// Only those of this model.
        buff: Option<Ref<BuffModel>>,
        /// Only those with this tag.
        tag: Option<Name>,
        /// At most this many.
        count: Option<Count>,
    }
}

record! {
    /// Adds to a resource, within its bounds. In a timeline it is for the caster.
    pub(crate) struct ChangeResourceAction as "change_resource" {
        /// Whose.
        to: Option<Whom>,
        /// Which resource.
        resource: Ref<ResourceModel>,
        /// How much. Below 0 it takes away.
        amount: f64 = 0,
        /// A share of the maximum to add as well: 1 fills it.
        share: f64 = 0,
    }
}

choice!(pub(crate) Heading { Aim = "aim", Back = "back", Away = "away", Toward = "toward", Point = "point" });

record! {
    /// Starts a forced move. In a timeline it is for the caster, runs at the timeline's speed and stops if that is interrupted.
    pub(crate) struct MoveAction as "move" {
        /// Who is moved.
        to: Option<Whom>,
        /// As in a `Force`. By default `"dash"` for the caster, and `"knockback"` for anyone else.
        kind: Option<Name>,
        /// Along the aim or against it, away from the context's position or toward it, or to the aimed point.
        heading: Heading = "aim",
        /// How far. It may be left out when the heading is a place, which is never passed.
        distance: Option<Length>,
        /// Seconds it takes.
        duration: Time = 0,
    }
    finish check_distance;
}

fn check_distance(action: MoveAction, _: &Catalog) -> Result<MoveAction> {
    if action.distance.is_none() && !matches!(action.heading, Heading::Toward | Heading::Point) {
        Err(Error::predicate("needs the field `distance`"))
    } else {
        Ok(action)
    }
}

record! {
    /// Takes controls away. In a timeline it is for the caster, and ends if that is interrupted.
    pub(crate) struct LockAction as "lock" {
        /// Whose.
        to: Option<Whom>,
        /// Which controls.
        controls: Flags<Control>,
        /// For how long. In a timeline, by default until its end.
        duration: Option<Time>,
    }
}

record! {
    /// Grants immunity. In a timeline it is for the caster, and ends if that is interrupted.
    pub(crate) struct ImmunityAction as "immunity" {
        /// Whose.
        to: Option<Whom>,
        /// What cannot touch them.
        immune: Flags<Immunity>,
        /// For how long. In a timeline, by default until its end.
        duration: Option<Time>,
    }
}
