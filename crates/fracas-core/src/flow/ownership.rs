//! Things that last only while an owner holds them.

use super::area::{close_area, end_area};
use super::buff::{end_buff, withdraw_gifts};
use super::bullet::end_bullet;
use super::skill::{forget_skill, take_skill_back};
use super::timeline::interrupt_timeline;
use super::unit::{remove_unit, take_off};
use super::world::World;
use crate::base::{Id, Kind};
use crate::content::{AreaEnding, BuffEnding, BulletEnding, Interruption};

/// Ends what `id` alone held, and forgets who held `id`.
#[inline]
pub(super) fn disown(world: &mut World, id: Id) {
    if !world.state.ownership.is_empty() {
        world.state.ownership.free(id);
        release_all(world, id);
    }
}

pub(super) fn release_all(world: &mut World, owner: Id) {
    for owned in world.state.ownership.owned_by(owner).collect::<Vec<_>>() {
        release_owned(world, owner, owned);
    }
}

pub(crate) fn release_owned(world: &mut World, owner: Id, owned: Id) {
    if !world.state.ownership.unlink(owner, owned) {
        return;
    }
    let stands = match owned.kind() {
        Kind::Buff => withdraw_gifts(world, owned, owner),
        _ => world.state.ownership.is_owned(owned),
    };
    if stands {
        return;
    }

    if let Some(waiting) = &mut world.scratch.lapsing {
        return waiting.push_back(owned);
    }
    world.scratch.lapsing = Some([owned].into());
    while let Some(next) = world.scratch.lapsing.as_mut().and_then(|waiting| waiting.pop_front()) {
        match next.kind() {
            Kind::Area => close_area(world, next, AreaEnding::Removed),
            Kind::Skill => take_skill_back(world, next),
            _ => remove_now(world, next),
        }
    }
    world.scratch.lapsing = None;
}

pub(crate) fn remove_now(world: &mut World, id: Id) {
    match id.kind() {
        Kind::Unit => remove_unit(world, id),
        Kind::Buff => end_buff(world, id, BuffEnding::Removed, None),
        Kind::Skill => forget_skill(world, id),
        Kind::Item => take_off(world, id),
        Kind::Timeline => interrupt_timeline(world, id, Interruption::Removed),
        Kind::Bullet => end_bullet(world, id, BulletEnding::Removed),
        Kind::Area => end_area(world, id, AreaEnding::Removed),
        _ => {}
    }
}
