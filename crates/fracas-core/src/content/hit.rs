//! The requests for damage and healing.

use super::buff::BuffModel;
use super::game::Channel;
use crate::base::{Category, Id, Name, Table, UnitId, Value};
use crate::schema::Position;
use crate::schema::{ByName, Flags, Ref, SharedList, Tags, choice, field, record};
use glam::Vec3;
use smallvec::{SmallVec, smallvec};

record! {
    /// A heal, to join the queue.
    pub(crate) struct HealFields as "Heal" {
        /// Who gives it.
        source: Option<UnitId>,
        /// Who gets it.
        target: UnitId,
        /// How much. Below 0 counts as 0.
        amount: f64,
        /// Labels that hooks can test.
        tags: Tags,
        /// Whatever its hooks should know.
        data: Table,
    }
    builder Heal(target, amount);
}

choice!(
    /// A step that a hit may leave out.
    pub Skip { OnHit = "on_hit", OnHurt = "on_hurt", Formula = "formula", OnAbsorb = "on_absorb" }
);

/// An amount for each channel, in declared order.
#[derive(Clone, Debug)]
pub(crate) struct Amounts(pub(crate) SmallVec<[f64; 4]>);

field!(Amounts, "number | { [channel id]: number }", |value, catalog| {
    let mut amounts: SmallVec<[f64; 4]> = smallvec![0.0; catalog.ids(Category::Channel).len().max(1)];
    match value {
        Value::Table(_) => {
            for (channel, amount) in ByName::<Ref<Channel>, f64>::read(value, catalog)?.0.iter() {
                amounts[channel.index] = *amount;
            }
        }
        _ => amounts[0] = f64::read(value, catalog)?,
    }
    Ok(Amounts(amounts))
});

record! {
    /// A hit, to join the queue.
    pub(crate) struct DamageFields as "Damage" {
        /// Who deals it.
        source: Option<UnitId>,
        /// Who takes it.
        target: UnitId,
        /// How much. A number means the first channel.
        damage: Amounts,
        /// Labels that hooks can test.
        tags: Tags,
        /// Which way it travels. By default that of the bullet that made it, or from the source to the target.
        direction: Option<Vec3>,
        /// Where it strikes. By default where its bullet or the host's hitbox touched, or else the target's middle.
        place: Option<Position>,
        /// The part of the body that it strikes, such as `"head"`. By default the one that the host's hitbox touched.
        part: Option<Name>,
        /// The chance of a crit, from 0 to 1.
        crit_chance: f64 = 0,
        /// The chance that it does not miss.
        hit_chance: f64 = 1,
        /// Buffs that the source gives the target, unless it misses or is cancelled.
        buffs: SharedList<Ref<BuffModel>>,
        /// Steps to leave out, for damage that is dealt again and must not be amplified twice.
        skip: Flags<Skip>,
        /// Whether a death that it causes counts as its source's kill.
 credited: bool = true,
/// What logs and reports put it down to. By default the skill whose cast it goes back to.
        skill: Option<Name>,
        /// Whatever its hooks should know.
        data: Table,
    }
    builder Damage(target, damage);
}

impl DamageFields {
    pub(crate) fn new(source: Option<Id>, target: Id, damage: Amounts) -> DamageFields {
        DamageFields {
            source: source.map(UnitId),
            target: UnitId(target),
            damage,
            tags: Tags::default(),
            direction: None,
            place: None,
            part: None,
            crit_chance: 0.0,
            hit_chance: 1.0,
            buffs: SharedList::default(),
            skip: Flags::default(),
            credited: true,
            skill: None,
            data: Table::new(),
        }
    }
}

record! {
    /// Where the host's hitboxes found a bullet or an area to touch a unit.
    pub(crate) struct TouchFields as "Touch" {
        /// The part of the body, such as `"head"`. The hits that follow have it as their `part`.
        part: Option<Name>,
        /// The point. They have it as their `place`, and a bullet is there while its `on_hit` runs.
        place: Option<Position>,
    }
    builder Touch;
}
