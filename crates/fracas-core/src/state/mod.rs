//! Everything that decides a fight's future, as plain data. Nothing here calls a hook.

mod area;
mod buff;
mod bullet;
mod dice;
mod digest;
mod flight;
mod input;
mod invariants;
mod item;
mod map;
mod ownership;
mod place;
mod random;
mod realm;
mod relink;
mod scenario;
mod sight;
mod skill;
mod stored;
mod suspension;
mod timeline;
mod unit;
mod validate;
mod weight;

pub(crate) use area::{Area, AreaEntries, AreaEntry, Closing, Placing, sort_entries};
pub(crate) use buff::{Buff, BuffRequest, CarriedBuff, Gift, GiverHold, Order, Rank};
pub(crate) use bullet::{Bullet, MOST_TICKS, Suspect};
pub(crate) use dice::{Dice, Roll};
pub(crate) use digest::hash_question;
pub(crate) use flight::{Flight, Progress};
pub use input::Input;
pub(crate) use input::Offer;
pub(crate) use item::Item;
pub(crate) use realm::Realm;
pub(crate) use scenario::Scenario;
pub(crate) use sight::Watcher;
pub(crate) use skill::Skill;
pub(crate) use stored::{Loader, StoredState, StoredTraveller};
pub(crate) use timeline::{Aiming, Stop, Timeline, direction_from};
pub(crate) use unit::{CastOrder, KeptStats, Lock, Push, Retreat, Unit, Wish};
pub(crate) use weight::{MEMBER_WEIGHT, STREAM_WEIGHT, record_weight};

use crate::base::{Category, Id, Kind, Name, Store, Table, Time, Tuning};
use crate::content::Definitions;
use crate::schema::Limits;
use crate::space::Map;
use buff::{Alarms, WorldListeners};
use bullet::Coasting;
use input::Inputs;
use ownership::Ownership;
use random::Streams;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use unit::{Departed, Rest};

/// Everything that decides the future.
#[derive(Clone, Default)]
pub(crate) struct State {
    tick: u64,
    time: Time,
    pub(crate) limits: Limits,
    /// As the content has it.
    pub(crate) is_3d: bool,
    /// Whether the host says what the bullets and areas that have `host_contacts` touch.
    pub(crate) host_contacts: bool,
    pub(crate) random: Streams,
    pub(crate) data: Table,
    pub(crate) units: Store<Unit, Rest>,
    pub(crate) buffs: Store<Buff>,
    pub(crate) skills: Store<Skill>,
    pub(crate) items: Store<Item>,
    pub(crate) timelines: Store<Timeline>,
    pub(crate) bullets: Store<Bullet, Coasting>,
    /// Bullets that were fired before the end of their tick and have not moved yet, oldest first, with how long before.
    /// Most never have one, and a bullet's own record must stay small.
    head_starts: Vec<(Id, Time)>,
    pub(crate) areas: Store<Area>,
    pub(crate) ownership: Ownership,
    /// Removed units that ended on another team than the one their id holds.
    last_teams: BTreeMap<Id, i32>,

    pub(crate) departed: Departed,
    pub(crate) map: Option<Arc<Map>>,
    pub(crate) inputs: Inputs,
    pub(crate) scenario: Option<Scenario>,
    pub(crate) outcome: Option<Name>,
    pub(crate) hits_made: u64,
    pub(crate) events_made: u64,
    /// The names of the realms. An instance holds a place in this, from 1, or 0 for the usual one.
    realms: Vec<Name>,
    /// Teams that see only what their units and areas do.
    fogged_teams: BTreeSet<i32>,
    /// While the host judges sight: each watcher and unit between which it last found nothing in the way.
    pub(crate) clear_lines: Option<BTreeSet<(Id, Id)>>,
    /// The units and areas that have sight or true sight.
    watchers: BTreeSet<Id>,
    pub(crate) has_had: HasHad,
    pub(crate) world_listeners: WorldListeners,
    pub(crate) alarms: Alarms,
    /// Units that lack a buff which one of their givers still gives.
    lacking: BTreeSet<Id>,
    /// Units with a maximum or a radius that a function works out, which may follow anything.
    pub(crate) computed_maxima: BTreeSet<Id>,
    /// Units and corpses that are to be removed at some time.
    timed_units: BTreeSet<Id>,
    /// Never less than what it really weighs.
    estimated_weight: usize,
}

impl State {
    /// The definition behind an instance.
    pub(crate) fn definition_of(&self, id: Id) -> Option<(Category, &Name)> {
        Some(match id.kind() {
            Kind::Unit => (Category::Unit, self.units.get(id)?.model.id()),
            Kind::Buff => (Category::Buff, self.buffs.get(id)?.model.id()),
            Kind::Skill => (Category::Skill, self.skills.get(id)?.model.id()),
            Kind::Timeline => self.timelines.get(id)?.definition(),
            Kind::Bullet => (Category::Bullet, self.bullets.get(id)?.model.id()),
            Kind::Area => (Category::Area, self.areas.get(id)?.model.id()),
            Kind::Item => (Category::Item, self.items.get(id)?.model.id()),
            Kind::World => (Category::Scenario, self.scenario.as_ref()?.model.id()),
            _ => return None,
        })
    }

    /// The id of the definition that an instance was made from.
    pub(crate) fn model_id(&self, id: Id) -> Option<&str> {
        self.definition_of(id).map(|(_, name)| &**name)
    }

    pub(crate) fn instance_count(&self) -> usize {
        self.units.len()
            + self.buffs.len()
            + self.skills.len()
            + self.items.len()
            + self.timelines.len()
            + self.bullets.len()
            + self.areas.len()
    }

    pub(crate) fn purge_retired(&mut self) {
        self.units.purge();
        self.buffs.purge();
        self.skills.purge();
        self.items.purge();
        self.timelines.purge();
        self.bullets.purge();
        self.areas.purge();
    }

    pub(crate) fn new(content: &Definitions, seed: u64) -> State {
        State { limits: content.limits.clone(), is_3d: content.is_3d, random: Streams::new(seed), ..State::default() }
    }

    /// Whether it is an instance that has not been removed.
    pub(crate) fn is_live(&self, id: Id) -> bool {
        match id.kind() {
            Kind::Unit => self.units.live(id).is_some(),
            Kind::Buff => self.buffs.live(id).is_some(),
            Kind::Skill => self.skills.live(id).is_some(),
            Kind::Timeline => self.timelines.live(id).is_some(),
            Kind::Bullet => self.bullets.live(id).is_some(),
            Kind::Area => self.areas.live(id).is_some(),
            Kind::Item => self.items.live(id).is_some(),
            _ => false,
        }
    }

    pub(crate) fn begin_tick(&mut self, step: Time) {
        self.tick += 1;
        self.time += step;
        self.units.begin_tick();
        self.buffs.begin_tick();
        self.timelines.begin_tick();
        self.bullets.begin_tick();
        self.areas.begin_tick();
    }

    #[inline]
    pub(crate) fn tick(&self) -> u64 {
        self.tick
    }

    #[inline]
    pub(crate) fn time(&self) -> Time {
        self.time
    }

    #[inline]
    pub(crate) fn lacking(&self) -> &BTreeSet<Id> {
        &self.lacking
    }

    /// The level and the values of an instance.
    pub(crate) fn tuning_of(&self, id: Id) -> Option<Tuning> {
        let cause = match id.kind() {
            Kind::Skill => return self.skills.get(id).map(Skill::tuning),
            Kind::Item => return self.items.get(id).map(Item::tuning),
            Kind::Unit => &self.units.get(id)?.cause,
            Kind::Buff => &self.buffs.get(id)?.cause,
            Kind::Timeline => &self.timelines.get(id)?.cause,
            Kind::Bullet => &self.bullets.get(id)?.cause,
            _ => &self.areas.get(id)?.cause,
        };
        Some(cause.tuning.clone())
    }

    /// Keeps the lists that follow from a unit's or an area's model up to date, when that is new or has changed.
    pub(crate) fn note_model(&mut self, id: Id) {
        self.has_had.solid_units |= self.units.get(id).is_some_and(|unit| unit.model.solid);
        self.has_had.spacing |= self.units.get(id).is_some_and(|unit| unit.model.spacing.0 > 0.0);
        self.has_had.cast_orders |= self.units.get(id).is_some_and(|unit| unit.cast_order.is_some());
        self.has_had.areas_of_areas |= self.areas.get(id).is_some_and(Area::takes_areas);
        self.list_if_watching(id);
    }
}

/// What a fight has ever had. One that never has is spared the work of looking for it.
#[derive(Clone, Copy, Default)]
pub(crate) struct HasHad {
    pub(crate) solid_units: bool,
    pub(crate) spacing: bool,
    pub(crate) suspension: bool,
    pub(crate) cast_orders: bool,
    pub(crate) areas_of_areas: bool,
}
