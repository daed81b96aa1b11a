//! A hit's rolls. They depend only on the seed and on which hit it is: the third of this unit's with this skill. So
//! changing one chance, or adding hits of another kind, leaves every other roll as it was.

use super::State;
use super::random::share_from;
use crate::base::{Id, Name};
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// How many things of each kind there have been. Kinds share 1,024 counters, so that made-up skill names cannot fill
/// the memory. Two that share one are still fair, and only lose their pairing.
#[derive(Clone, Default)]
pub(crate) struct Counters(pub(super) SmallVec<[(u16, u32); 2]>);

impl Counters {
    #[inline]
    fn count(&mut self, kind: u16) -> u32 {
        let place = self.0.iter().position(|counter| counter.0 == kind).unwrap_or_else(|| {
            self.0.push((kind, 0));
            self.0.len() - 1
        });
        let count = &mut self.0[place].1;
        *count = count.wrapping_add(1);
        *count
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Roll {
    Hit,
    Crit,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Dice {
    /// The unit that counted it, or 0.
    source: u64,
    kind: u16,
    count: u32,
}

impl Dice {
    #[inline]
    pub(crate) fn succeeds(self, roll: Roll, chance: f64, seed: u64) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.draw(roll, seed) < chance)
    }

    fn draw(self, roll: Roll, seed: u64) -> f64 {
        let key =
            u128::from(self.source) << 64 | u128::from(self.count) << 32 | u128::from(self.kind) << 8 | roll as u128;
        // The library's seed is too weakly mixed for seeds that count up, so it is hashed first.
        share_from(xxh3_64_with_seed(&key.to_le_bytes(), xxh3_64_with_seed(&seed.to_le_bytes(), 0)))
    }
}

#[inline]
fn kind_of(name: &Name, seed: u64) -> u16 {
    (xxh3_64_with_seed(name.as_bytes(), seed) % 1024) as u16
}

impl State {
    /// What tells a new unit's rolls from others': that it is the third of its model on its team. Unlike its number, that
    /// stays the same when something else is summoned first.
    pub(super) fn next_roller(&mut self, model: &Name, team: i32) -> u64 {
        let kind = kind_of(model, team as u64);
        1 << 48 | u64::from(kind) << 32 | u64::from(self.random.spawned.count(kind))
    }

    #[inline(always)]
    pub(crate) fn next_dice(&mut self, source: Option<Id>, skill: Option<&Name>, origin: &Name) -> Dice {
        let of_skill = skill.map_or(0, |skill| xxh3_64_with_seed(skill.as_bytes(), 0));
        let kind = kind_of(origin, of_skill);
        match source.and_then(|source| self.units.get_quietly(source)) {
            Some(unit) => {
                Dice { source: unit.roller.unwrap_or(unit.id.number()), kind, count: unit.hits_dealt.count(kind) }
            }
            None => Dice { source: 0, kind, count: self.random.unowned.count(kind) },
        }
    }
}
