//! What the hash takes of each part of the state. That is what is stored, so a load leaves the hash as it was.

use super::{Digest, Digestible};
use crate::base::Store;
use crate::base::{Category, Cause};
use crate::schema::Limits;
use crate::space::Map;
use crate::state::State;
use crate::state::Wish;
use crate::state::area::Area;
use crate::state::buff::{Buff, Gift, Order};
use crate::state::bullet::Coasting;
use crate::state::bullet::{Bullet, Extra};
use crate::state::dice::Counters;
use crate::state::flight::Flight;
use crate::state::input::{Input, Inputs, MissedPress};
use crate::state::item::Item;
use crate::state::ownership::Ownership;
use crate::state::random::Streams;
use crate::state::scenario::Scenario;
use crate::state::skill::Skill;
use crate::state::timeline::{Aiming, Timeline};
use crate::state::unit::{Avoidance, CastOrder, Departed, KeptStats, Lock, Memory, Motion, Pool, Push, Retreat, Unit};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use std::borrow::Cow;
use std::sync::Arc;

/// Every field must be named, as hashed or else after `-` as left out, so that a new one cannot be forgotten.
macro_rules! digestible {
    ($($type:ident { $($field:ident),* } $(- { $($other:ident),* })?)*) => {$(
        impl Digestible for $type {
            #[inline]
            fn feed(&self, digest: &mut Digest<'_>) {
                let $type { $($field,)* $($($other: _,)*)? } = self;
                $($field.feed(digest);)*
            }
        }
    )*};
}

digestible! {
    State {
        tick, time, limits, random, data, units, buffs, skills, items, timelines, bullets, head_starts, areas,
        ownership, last_teams, departed, map, inputs, scenario, outcome, hits_made, events_made,
        realms, fogged_teams, host_contacts, clear_lines
    } - { is_3d, watchers, has_had, world_listeners, alarms, lacking, computed_maxima, timed_units, estimated_weight }

    Unit {
        locks, id, lag, life, model, pools, position, facing, own_stats, team, radius, body_radius, time_scale,
        clock_rate, freed, freed_in, last_expiry, removed_at, end_of_duration, motion, player, target, summoner,
        next_thought, cause, data, deaths, has_given, gifts, shelved_cooldowns, missed_presses, hits_dealt, roller,
        realm, own_team, own_realm, cast_order, last_converter, avoidance
    } - {
        _presence, traits, queued_hits, swept, has_turned, attached, carried, imposed_scale, kept, is_filling, revival
    }

    Lock { forbids, immune, timeline, until }
    CastOrder { skill, aim, data }
    Avoidance { next_detour, held_ticks, retreat }

    Retreat { direction, until, winner }

    Pool { name, value, max, lost_share }
    Motion { heading, route, course, pushes, residue, velocity, height, rise, walked, climb, ground, wish }
        - { corners, risen }
    Wish { velocity, stride }
    Push { kind, left, time_left, born, owed, timeline }
    Gift { giver, standing, stacks, until, order }
    Order { model, caster, stacks, data, cause }
    MissedPress { press, tick, is_apart }
    Departed { units, kept }
    Memory { summoner, stats }

    Buff {
        id, model, carrier, caster, team, stacks, loose, loose_until, is_counted, ticks, started, renewed, expires,
        last_tick, cause, data
    } - { hold, is_suspended, gone }

    Skill { id, model, unit, level, is_counted, recharges, data } - { gone }
    Item { id, model, unit, level, data } - { gone }

    Timeline {
        id, model, aim, speed, elapsed, played, passed, loops, held, is_released, was_let_go, owed, data, cause
    } - { outline, rate, turn, gone }

    Aiming { caster, target, point, direction, from }

    Flight {
        position, direction, slope, speed, radius, height, time_scale, residue, travelled, elapsed, duration, team, caster,
        target, stats
    }

    Extra { arm_delay, victims, destination } - { areas }

    Area {
        id, model, flight, follow, realm, destination, parked_speed, is_foreign, members, last_tick, ticks, owed, has_changed, data,
        cause
    } - { way, risen, turned_from, arrived_late, aged, closing, gone }

    Streams { seed, streams, unowned, spawned }
    Inputs { levels, pushes, waiting } - { pressed }
    Input { player, name, value, is_press }
    Scenario { model, started, next_tick }
}

/// A bullet, with its flight up to date.
struct Flying<'a>(&'a Bullet, Cow<'a, Flight>);

impl Digestible for Store<Bullet, Coasting> {
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.word(self.made());
        digest.list(self.iter().map(|bullet| Flying(bullet, self.flight(bullet))));
        self.free_slots().feed(digest);
    }
}

impl Digestible for Flying<'_> {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        let Flying(bullet, flight) = self;
        let Bullet { id, model, flight: _, hits_made, realm, data, cause, extra: _, last_victim: _, gone: _ } = bullet;
        id.feed(digest);
        model.feed(digest);
        flight.feed(digest);
        digest.word(u64::from(*hits_made) << 16 | u64::from(realm.0));
        data.feed(digest);
        cause.feed(digest);
        bullet.lasting_extra().feed(digest);
    }
}

impl Digestible for Cause {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        self.skill.feed(digest);
        (!self.tuning.is_plain()).then_some((self.tuning.level, &self.tuning.values)).feed(digest);
    }
}

impl Digestible for KeptStats {
    #[inline]
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.word(self.fingerprint(|| Digest::of(self.entries(), digest.catalog)));
    }
}

impl Digestible for Counters {
    fn feed(&self, digest: &mut Digest<'_>) {
        self.0.feed(digest);
    }
}

/// A generator does not show its state, but its next numbers tell it from any other.
impl Digestible for Pcg32 {
    fn feed(&self, digest: &mut Digest<'_>) {
        let mut copy = self.clone();
        digest.list([copy.next_u64(), copy.next_u64()]);
    }
}

impl Digestible for Limits {
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.list(self.values());
    }
}

impl Digestible for Ownership {
    fn feed(&self, digest: &mut Digest<'_>) {
        digest.list(self.pairs());
    }
}

impl Digestible for Arc<Map> {
    fn feed(&self, digest: &mut Digest<'_>) {
        (self.size.x, self.size.y).feed(digest);
        (self.cell, self.origin).feed(digest);
        let tiles = digest.catalog.ids(Category::Tile);
        digest.list(self.palette().iter().map(|terrain| &tiles[terrain.tile]));
        digest.word(self.fingerprint());
    }
}
