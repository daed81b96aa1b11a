//! A unit: something that has stats, carries buffs, casts and dies.

mod avoidance;
mod clock;
mod control;
mod departed;
mod footing;
mod life;
mod lock;
mod motion;
mod query;
mod resource;
mod rest;
mod route;
mod side;
mod stats;

pub(super) use avoidance::Avoidance;
pub(crate) use avoidance::Retreat;
pub(crate) use control::CastOrder;
pub(super) use departed::{Departed, Memory};
pub(crate) use lock::Lock;
pub(super) use motion::Motion;
pub(crate) use motion::{Push, Wish};
pub(super) use resource::Pool;
pub(super) use rest::Rest;
pub(super) use route::Course;
pub(crate) use stats::KeptStats;

use super::State;
use super::buff::{CarriedBuff, Gift};
use super::dice::Counters;
use super::input::MissedPress;
use super::realm::Realm;
use super::skill::Recharges;
use crate::base::{Category, Cause, Event, EventKind, Id, Instance, Name, Result, Table, Time, UnitId};
use crate::content::{BuffTraits, Definitions, UnitModel};
use crate::schema::{Limits, Model};
use crate::space::{Places, Way};
use glam::Vec2;
use resource::match_up_pools;
use smallvec::SmallVec;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Life {
    Alive,
    /// Dead, with its buffs still there for the hooks of its death.
    Dying,
    Corpse,
    Gone,
}

/// An `Option` marks `None` in the field that has the most values to spare. This has more than any other can, so that
/// looking a unit up reads its first cache line and no other.
#[derive(Clone, Copy)]
#[repr(u64)]
pub(super) enum Presence {
    Present,
}

/// What buffs and hits need comes first, so that they wait for as few cache lines as can be.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Unit {
    pub(super) _presence: Presence,
    pub(super) locks: Vec<Lock>,
    pub(crate) id: Id,
    /// How far its own clock is behind the world's.
    pub(super) lag: Time,
    pub(super) traits: BuffTraits,
    pub(super) queued_hits: i32,
    pub(super) life: Life,
    pub(crate) model: Model<UnitModel>,
    pub(super) pools: SmallVec<[Pool; 1]>,
    pub(super) position: Vec2,
    /// How it has moved in this tick, for what it meets on the way. It holds only once units have moved.
    pub(super) swept: Vec2,
    /// Whether that move had corners, which are then in `motion`.
    pub(super) has_turned: bool,
    pub(crate) facing: Vec2,
    pub(super) own_stats: Vec<(Name, f64)>,
    /// Its skills, items and timelines, and the areas that hold or follow it. Read it through `State::attached_to`.
    pub(super) attached: Vec<Id>,
    pub(crate) team: i32,
    pub(super) realm: Realm,
    pub(super) radius: f32,
    /// Its buffs, by priority and then by age.
    pub(super) carried: SmallVec<[CarriedBuff; 13]>,
    pub(super) body_radius: f32,
    pub(crate) time_scale: f64,
    /// What areas and buffs do to its time in this tick.
    pub(super) imposed_scale: f64,
    /// How fast its clock ran in the last tick.
    pub(super) clock_rate: f64,
    /// When something that kept it from casting last ended, on its own clock.
    pub(super) freed: Option<Time>,
    /// The tick in which that was found.
    pub(super) freed_in: u64,
    /// When one of its buffs last ran out, if it has any skills.
    pub(super) last_expiry: Option<Time>,
    pub(super) removed_at: Time,
    /// For a corpse that had a `duration`: when that ends, which holds again if it is revived.
    pub(super) end_of_duration: Option<Time>,
    pub(super) motion: Motion,
    pub(crate) player: Option<u32>,
    pub(crate) target: Option<Id>,
    pub(super) summoner: Option<Id>,
    pub(super) next_thought: Time,
    pub(crate) cause: Cause,
    pub(crate) data: Table,
    pub(super) deaths: u32,
    pub(super) has_given: bool,
    pub(super) gifts: Vec<Gift>,
    /// Those of skills that were taken back by their givers.
    pub(super) shelved_cooldowns: BTreeMap<Name, Recharges>,
    /// Its player's presses that came while it was not thinking.
    pub(super) missed_presses: Vec<MissedPress>,
    pub(super) hits_dealt: Counters,
    pub(super) roller: Option<u64>,
    /// The team and the realm that it goes back to, while a buff has it in others.
    pub(super) own_team: Option<i32>,
    pub(super) own_realm: Option<Realm>,
    pub(crate) cast_order: Option<Box<CastOrder>>,
    /// Of its buffs that change its team or realm, the one that was last added.
    pub(crate) last_converter: Option<Id>,
    pub(crate) avoidance: Avoidance,
    /// Its stats when it last fired, which the next shot can usually share.
    pub(super) kept: KeptStats,
    /// Being spawned or revived, so that its resources follow their maxima up.
    pub(super) is_filling: bool,
    /// The health that a hook of its death asked it to come back with.
    pub(super) revival: Option<Option<f64>>,
}

impl Instance for Unit {
    fn id(&self) -> Id {
        self.id
    }
    fn is_gone(&self) -> bool {
        self.life == Life::Gone
    }
    fn mark_gone(&mut self) {
        self.life = Life::Gone;
    }

    const HOT_BYTES: usize = std::mem::offset_of!(Unit, body_radius);
}

impl Unit {
    /// Alive at the origin, with no resources yet.
    pub(super) fn blank(id: Id, model: Model<UnitModel>) -> Unit {
        Unit {
            _presence: Presence::Present,
            locks: Vec::new(),
            id,
            lag: Time::ZERO,
            traits: BuffTraits::default(),
            queued_hits: 0,
            life: Life::Alive,
            model,
            pools: SmallVec::new(),
            position: Vec2::ZERO,
            swept: Vec2::ZERO,
            has_turned: false,
            facing: Vec2::X,
            own_stats: Vec::new(),
            attached: Vec::new(),
            team: 0,
            radius: 0.0,
            carried: SmallVec::new(),
            body_radius: 0.0,
            time_scale: 1.0,
            imposed_scale: 1.0,
            clock_rate: 1.0,
            freed: None,
            freed_in: 0,
            last_expiry: None,
            removed_at: Time::NEVER,
            end_of_duration: None,
            motion: Motion::default(),
            player: None,
            target: None,
            summoner: None,
            next_thought: Time::ZERO,
            cause: Cause::default(),
            data: Table::new(),
            deaths: 0,
            has_given: false,
            gifts: Vec::new(),
            shelved_cooldowns: BTreeMap::new(),
            missed_presses: Vec::new(),
            hits_dealt: Counters::default(),
            roller: None,
            realm: Realm::USUAL,
            own_team: None,
            own_realm: None,
            cast_order: None,
            last_converter: None,
            avoidance: Avoidance::default(),
            kept: KeptStats::default(),
            is_filling: false,
            revival: None,
        }
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Where it was when `share` of this tick had passed.
    pub(crate) fn position_at(&self, share: f32) -> Vec2 {
        Way::new(&self.came_from(), self.position).at(share)
    }

    /// A circle round all that it has touched in this tick.
    #[inline]
    pub(crate) fn bounds(&self) -> (Id, Vec2, f32) {
        if self.has_turned {
            let (center, spread) = Way::new(&self.came_from(), self.position).bounds();
            return (self.id, center, self.radius + spread);
        }
        (self.id, self.position - self.swept * 0.5, self.radius + self.swept.length() * 0.5)
    }

    /// How far it has gone in this tick.
    #[inline]
    pub(super) fn length_of_move(&self) -> f32 {
        if self.has_turned { Way::new(&self.came_from(), self.position).length() } else { self.swept.length() }
    }

    /// The places that it has moved from in this tick.
    #[inline]
    pub(crate) fn came_from(&self) -> Places {
        let mut places = Places::new();
        if self.swept != Vec2::ZERO || self.has_turned {
            places.push(self.position - self.swept);
        }
        if self.has_turned {
            places.extend_from_slice(&self.motion.corners);
        }
        places
    }

    pub(crate) fn height(&self) -> f32 {
        self.motion.height
    }

    pub(super) fn is_sound(&self, limits: &Limits) -> bool {
        limits.holds(self.position)
            && self.facing.is_finite()
            && [self.radius, self.body_radius].iter().all(|radius| (0.0..=1e6).contains(radius))
            && [self.time_scale, self.clock_rate].iter().all(|rate| (0.0..=1000.0).contains(rate))
            && self.own_stats.iter().all(|(_, base)| base.is_finite())
            && self.pools.iter().all(Pool::is_sound)
            && self.motion.is_sound()
            && self.avoidance.is_sound()
            && self
                .cast_order
                .as_ref()
                .is_none_or(|order| order.aim.point.into_iter().chain(order.aim.direction).all(glam::Vec3::is_finite))
    }

    /// Lines a saved unit's stats and resources up with the content's.
    pub(super) fn match_up(&mut self, content: &Definitions) -> Result<()> {
        self.own_stats.iter().try_for_each(|(stat, _)| content.index_of(Category::Stat, stat).map(drop))?;

        self.pools = match_up_pools(&self.pools, content)?;
        Ok(())
    }

    pub(crate) fn event(&self, kind: EventKind) -> Event {
        Event { target: Some(UnitId(self.id)), ..Event::new(kind, self.id, self.model.id(), self.position) }
    }

    /// Gives whether the circle that bullets and areas touch has changed.
    pub(crate) fn resize(&mut self, radius: f32, body_radius: f32) -> bool {
        self.body_radius = body_radius;
        std::mem::replace(&mut self.radius, radius) != radius
    }

    /// A dying unit's buffs still hear the hooks of its death.
    #[inline]
    pub(crate) fn can_hear(&self) -> bool {
        matches!(self.life, Life::Alive | Life::Dying)
    }

    #[inline]
    pub(crate) fn traits(&self) -> BuffTraits {
        self.traits
    }

    #[inline]
    pub(crate) fn queued_hits(&self) -> i32 {
        self.queued_hits
    }

    #[inline]
    pub(crate) fn position(&self) -> Vec2 {
        self.position
    }

    #[inline]
    pub(crate) fn swept(&self) -> Vec2 {
        self.swept
    }

    #[inline]
    pub(crate) fn has_turned(&self) -> bool {
        self.has_turned
    }

    #[inline]
    pub(crate) fn attached(&self) -> &[Id] {
        &self.attached
    }

    #[inline]
    pub(crate) fn radius(&self) -> f32 {
        self.radius
    }

    #[inline]
    pub(crate) fn carried(&self) -> &[CarriedBuff] {
        &self.carried
    }

    #[inline]
    pub(crate) fn body_radius(&self) -> f32 {
        self.body_radius
    }

    #[inline]
    pub(crate) fn clock_rate(&self) -> f64 {
        self.clock_rate
    }

    #[inline]
    pub(crate) fn freed(&self) -> Option<Time> {
        self.freed
    }

    #[inline]
    pub(crate) fn freed_in(&self) -> u64 {
        self.freed_in
    }

    #[inline]
    pub(crate) fn last_expiry(&self) -> Option<Time> {
        self.last_expiry
    }

    #[inline]
    pub(crate) fn removed_at(&self) -> Time {
        self.removed_at
    }

    #[inline]
    pub(crate) fn motion(&self) -> &Motion {
        &self.motion
    }

    #[inline]
    pub(crate) fn summoner(&self) -> Option<Id> {
        self.summoner
    }

    #[inline]
    pub(crate) fn next_thought(&self) -> Time {
        self.next_thought
    }

    #[inline]
    pub(crate) fn deaths(&self) -> u32 {
        self.deaths
    }

    #[inline]
    pub(crate) fn gifts(&self) -> &[Gift] {
        &self.gifts
    }

    #[inline]
    pub(crate) fn is_filling(&self) -> bool {
        self.is_filling
    }
}

impl State {
    pub(crate) fn count_queued_hit(&mut self, target: Id, change: i32) {
        if let Some(unit) = self.units.get_quietly(target) {
            unit.queued_hits += change;
        }
    }
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    /// Otherwise one field of every unit would fall into the same few sets of the cache, and loops over units be slower.
    #[test]
    fn a_unit_takes_an_odd_number_of_cache_lines() {
        assert_eq!(size_of::<Option<super::Unit>>() / 64 % 2, 1);
    }
}
