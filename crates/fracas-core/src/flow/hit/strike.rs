//! The channels, the tags and the part that a hit's event tells of.

use std::sync::Arc;

use super::Hit;
use crate::base::{Category, Name, Strike};
use crate::flow::World;

/// So many kinds of blow are kept to be shared, so that a steady fight allocates nothing for them.
const MOST_KEPT: usize = 16;

/// A hit that has no damage left counts under its first channel.
fn shares<'a>(hit: &'a Hit, channels: &'a [Name]) -> impl Iterator<Item = (&'a Name, f64)> {
    let total = hit.total();
    let dealt = channels.iter().zip(&hit.damage).filter(|(_, amount)| **amount > 0.0);
    dealt
        .map(move |(channel, amount)| (channel, amount / total))
        .chain(channels.first().filter(|_| total == 0.0).zip(Some(1.0)))
}

/// For the hit that is being resolved.
#[inline]
pub(super) fn describe_strike(world: &mut World) -> Option<Arc<Strike>> {
    let hit = world.scratch.hits.last()?;
    if world.content.game.is_all_physical
        && hit.tags.is_empty()
        && hit.part.is_none()
        && world.scratch.absorbed.is_empty()
    {
        return None;
    }
    let channels = world.content.ids(Category::Channel);
    let is_alike = |strike: &&Arc<Strike>| {
        (world.content.game.is_all_physical
            || strike.channels.iter().map(|(channel, share)| (channel, *share)).eq(shares(hit, channels)))
            && *strike.tags == *hit.tags
            && strike.part == hit.part
            && strike.absorbed == world.scratch.absorbed
    };
    if let Some(known) = world.scratch.strikes.iter().find(is_alike) {
        return Some(known.clone());
    }
    let strike = Arc::new(Strike {
        channels: shares(hit, channels).map(|(channel, share)| (channel.clone(), share)).collect(),
        tags: hit.tags.to_vec(),
        part: hit.part.clone(),
        absorbed: world.scratch.absorbed.clone(),
    });
    world.scratch.strikes.truncate(MOST_KEPT - 1);
    world.scratch.strikes.push_front(strike.clone());
    Some(strike)
}
