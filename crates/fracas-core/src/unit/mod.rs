//! Units: the things that have stats, carry buffs, cast and die.

mod control;
mod death;
mod departed;
mod equipment;
mod footing;
mod lock;
mod members;
mod model;
mod movement;
mod orders;
mod resource;
mod rest;
mod search;
mod spacing;
mod stat;
mod walk;

pub(crate) use control::{Control, ControllerModel, Immunity};
pub(crate) use departed::Departed;
pub(crate) use equipment::{ITEM_MEMBERS, Item, ItemModel};
pub(crate) use lock::{EndedImmunities, Lock};
pub use model::Spawn;
pub(crate) use model::{SpawnFields, UnitModel};
pub(crate) use movement::Force;
pub(crate) use resource::Shift;
pub(crate) use rest::Rest;
pub(crate) use search::{Search, Touches};
pub(crate) use stat::{KeptStats, stat_bit};

pub(crate) const MEMBERS: &[&[crate::Member]] = &[members::MEMBERS, orders::MEMBERS];

use crate::buff::{Carried, Gift, Point, Traits};
use crate::content::{Definition, Model, Record};
use crate::explain::Cause;
use crate::space::{Places, Way};
use crate::store::Instance;
use crate::time::Time;
use crate::{Category, Content, Error, Event, EventKind, Id, Kind, Limits, Name, Result, Table, World};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Life {
    Alive,
    /// Dead, with its buffs still there for the hooks of its death.
    #[serde(skip)]
    Dying,
    Corpse,
    #[serde(skip)]
    Gone,
}

/// What buffs and hits need comes first, so that they wait for as few cache lines as can be.
#[derive(Clone, Serialize, Deserialize)]
#[repr(C, align(64))]
pub(crate) struct Unit {
    pub(crate) locks: Vec<Lock>,
    pub(crate) id: Id,
    /// How far its own clock is behind the world's.
    lag: Time,
    #[serde(skip)]
    pub(crate) traits: Traits,
    #[serde(skip)]
    pub(crate) queued_hits: i32,
    pub(crate) life: Life,
    pub(crate) model: Model<UnitModel>,
    pools: SmallVec<[resource::Pool; 1]>,
    pub(crate) position: Vec2,
    /// How it has moved in this tick, for what it meets on the way. It holds only once units have moved.
    #[serde(skip)]
    pub(crate) swept: Vec2,
    /// Whether that move had corners, which are then in `motion`.
    #[serde(skip)]
    pub(crate) has_turned: bool,
    pub(crate) facing: Vec2,
    own_stats: Vec<(Name, f64)>,
    /// Its skills, items and timelines, and the areas that hold or follow it. Read it through `World::attached`.
    #[serde(skip)]
    pub(crate) attached: Vec<Id>,
    pub(crate) team: i32,
    pub(crate) radius: f32,
    /// Its buffs, by priority and then by age.
    #[serde(skip)]
    pub(crate) carried: SmallVec<[Carried; 12]>,
    pub(crate) body_radius: f32,
    pub(crate) time_scale: f64,
    /// What areas and buffs do to its time in this tick.
    #[serde(skip)]
    imposed_scale: f64,
    /// How fast its clock ran in the last tick.
    #[serde(default = "normal_rate")]
    pub(crate) clock_rate: f64,
    /// When something that kept it from casting last ended, on its own clock.
    #[serde(default)]
    pub(crate) freed: Option<Time>,
    /// The tick in which that was found.
    #[serde(default)]
    pub(crate) freed_in: u64,
    /// When one of its buffs last ran out, if it has any skills.
    #[serde(default)]
    pub(crate) last_expiry: Option<Time>,
    removed_at: Time,
    /// For a corpse that had a `duration`: when that ends, which holds again if it is revived.
    #[serde(default)]
    end_of_duration: Option<Time>,
    motion: movement::Motion,
    pub(crate) player: Option<u32>,
    target: Option<Id>,
    summoner: Option<Id>,
    next_thought: Time,
    pub(crate) cause: Cause,
    pub(crate) data: Table,
    #[serde(default)]
    deaths: u32,
    #[serde(default)]
    has_given: bool,
    #[serde(default)]
    pub(crate) gifts: Vec<Gift>,
    /// Those of skills that were taken back by their givers.
    #[serde(default)]
    pub(crate) shelved_cooldowns: BTreeMap<Name, crate::skill::Recharges>,
    /// Its player's presses that came while it was not thinking.
    #[serde(default)]
    pub(crate) missed_presses: Vec<crate::input::MissedPress>,
    #[serde(default)]
    pub(crate) hits_dealt: crate::hit::Series,
    #[serde(default)]
    pub(crate) roller: Option<u64>,
    /// Its stats when it last fired, which the next shot can usually share.
    #[serde(skip)]
    kept: KeptStats,
    /// Being spawned or revived, so that its resources follow their maxima up.
    #[serde(skip)]
    is_filling: bool,
    /// The health that a hook of its death asked it to come back with.
    #[serde(skip)]
    revival: Option<Option<f64>>,
}

fn normal_rate() -> f64 {
    1.0
}

impl Instance for Unit {
    fn id(&self) -> Id {
        self.id
    }
    fn is_gone(&self) -> bool {
        self.life == Life::Gone
    }
    const HOT_BYTES: usize = std::mem::offset_of!(Unit, body_radius);
}

impl Unit {
    pub(crate) fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Its own time, which runs at `time_scale`. Its buffs and cooldowns are set against it.
    #[inline]
    pub(crate) fn clock(&self, world_time: Time) -> Time {
        world_time - self.lag
    }

    /// What its clock showed `late` before the world's time.
    #[inline]
    pub(crate) fn clock_before(&self, world_time: Time, late: Time) -> Time {
        let clock = self.clock(world_time);
        if late == Time::ZERO { clock } else { clock - late.scaled(self.clock_rate) }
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
    pub(crate) fn length_of_move(&self) -> f32 {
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

    /// The world's time at which its own clock shows `own`, if it keeps pace.
    pub(crate) fn world_time(&self, own: Time) -> Time {
        own + self.lag
    }

    /// How fast its time runs. It holds only within a tick.
    #[inline]
    pub(crate) fn rate(&self) -> f64 {
        (self.time_scale * self.imposed_scale).min(1000.0)
    }

    pub(crate) fn height(&self) -> f32 {
        self.motion.height
    }

    pub(crate) fn is_sound(&self, limits: &Limits) -> bool {
        limits.holds(self.position)
            && self.facing.is_finite()
            && [self.radius, self.body_radius].iter().all(|radius| (0.0..=1e6).contains(radius))
            && [self.time_scale, self.clock_rate].iter().all(|rate| (0.0..=1000.0).contains(rate))
            && self.own_stats.iter().all(|(_, base)| base.is_finite())
            && self.pools.iter().all(resource::Pool::is_sound)
            && self.motion.is_sound()
    }

    /// Lines a saved unit's stats and resources up with the content's.
    pub(crate) fn match_up(&mut self, content: &Content) -> Result<()> {
        self.own_stats.iter().try_for_each(|(stat, _)| content.index_of(Category::Stat, stat).map(drop))?;
        // A save leaves it out, and nothing reads it before the next tick sets it.
        self.imposed_scale = 1.0;
        self.pools = resource::match_up(&self.pools, content)?;
        Ok(())
    }

    fn event(&self, kind: EventKind) -> Event {
        Event { target: Some(self.id), ..Event::new(kind, self.id, self.model.id(), self.position) }
    }
}

impl World {
    /// Brings a unit into the world, with its model's equipment, skills and buffs.
    ///
    /// # Errors
    /// If there is no such model, a field is wrong, or a limit is passed.
    pub fn spawn(&mut self, model: &str, request: Spawn) -> Result<Id> {
        let mut changes = Vec::new();
        let fields = SpawnFields::read_beside(&request.0.into(), &self.content, &[UnitModel::INFO], &mut changes)?;
        let model = UnitModel::find(&self.content, model)?.with(&changes, &self.content)?;
        self.spawn_unit(model, &fields)
    }

    pub(crate) fn spawn_unit(&mut self, model: Model<UnitModel>, request: &SpawnFields) -> Result<Id> {
        self.together(|world| {
            world.check_room(Kind::Unit, model.weight(), request.data.weight())?;
            world.charge(50);
            let id = world.insert_unit(model, request);
            world.list_if_timed(id);
            let owner = request.owner.map(|owner| owner.0);
            world.state.ownership.claim(id, owner, true);
            world.refresh_unit(id);
            world.find_footing(id, request.summoner.is_some());
            world.note_jump(id);
            let unit = world.state.units.read(id)?;
            let model = unit.model.clone();
            let event =
                Event { source: unit.summoner, skill: unit.cause.skill.clone(), ..unit.event(EventKind::Spawn) };
            world.emit(event);
            let outfitted = world.outfit(id, &model);
            world.finish_filling(id);
            if world.state.units.get(id).is_some_and(|unit| unit.hp() <= 0.0) {
                let error = Error::new(format!("it spawned \"{}\" with no health, which dies at once", model.id()));
                world.fault_running_hook("spawn", &error);
            }
            world.notify(Some(id), Point::ON_SPAWN, id);
            if !world.can_hold(owner) {
                world.remove_unit(id);
            }
            outfitted.map(|()| id)
        })
    }

    fn insert_unit(&mut self, model: Model<UnitModel>, request: &SpawnFields) -> Id {
        let team = request.team.unwrap_or(0);
        let cause = self.cause();
        let pools = resource::empty_pools(&self.content);
        let roller = Some(self.next_roller(model.id(), team));
        self.state.units.insert(|number, slot| Unit {
            id: Id::unit(number, team, slot),
            life: Life::Alive,
            position: request.position.map_or(Vec2::ZERO, |position| position.0),
            facing: request.facing.and_then(Vec2::try_normalize).unwrap_or(Vec2::X),
            radius: 0.0,
            body_radius: 0.0,
            swept: Vec2::ZERO,
            has_turned: false,
            lag: self.state.time - self.passing.instant.late,
            clock_rate: 1.0,
            freed: None,
            freed_in: 0,
            last_expiry: None,
            time_scale: 1.0,
            imposed_scale: 1.0,
            traits: Traits::default(),
            kept: KeptStats::default(),
            end_of_duration: None,
            removed_at: request.duration.unwrap_or(Time::NEVER),
            own_stats: request.stats.0.iter().map(|(stat, base)| (stat.name.clone(), *base)).collect(),
            motion: movement::Motion::default(),
            locks: Vec::new(),
            player: request.player.map(|player| player.0),
            target: None,
            summoner: request.summoner.map(|summoner| summoner.0),
            next_thought: Time::ZERO,
            data: request.data.clone(),
            deaths: 0,
            has_given: false,
            gifts: Vec::new(),
            shelved_cooldowns: BTreeMap::new(),
            missed_presses: Vec::new(),
            hits_dealt: Default::default(),
            roller,
            carried: SmallVec::new(),
            attached: Vec::new(),
            queued_hits: 0,
            is_filling: true,
            revival: None,
            model,
            team,
            pools,
            cause,
        })
    }

    fn outfit(&mut self, id: Id, model: &UnitModel) -> Result<()> {
        let content = self.content.clone();
        model.items.iter().try_for_each(|item| self.equip(id, content.model(item).clone()).map(drop))?;
        model
            .skills
            .iter()
            .try_for_each(|skill| self.learn_model(id, content.model(skill).clone(), None, None).map(drop))?;
        self.grant_buffs(id, &model.buffs, None)
    }

    /// Starts to fetch what a hit needs of a unit.
    #[inline]
    pub(crate) fn prefetch_body(&self, unit: Id) {
        self.state.units.prefetch_first(std::mem::offset_of!(Unit, carried), unit.slot());
    }

    /// False for a corpse, and for anything that is not a unit in the world.
    #[inline]
    pub fn is_alive(&self, unit: Id) -> bool {
        self.state.units.get(unit).is_some_and(Unit::is_alive)
    }

    /// A unit's team, even after it has been removed. `None` if the id is not a unit's.
    pub fn team(&self, unit: Id) -> Option<i32> {
        let remembered = || self.state.turncoats.get(&unit).copied().unwrap_or(unit.first_team());
        (unit.kind() == Kind::Unit).then(|| self.state.units.get(unit).map_or_else(remembered, |unit| unit.team))
    }

    fn set_team(&mut self, id: Id, team: i32) -> Result<()> {
        let before = std::mem::replace(&mut self.state.units.edit(id)?.team, team);
        if before != team {
            self.turn_auras(id, before, team);
            self.ask_to_regroup(id);
        }
        Ok(())
    }

    /// Where a unit, a bullet or an area is.
    pub fn position(&self, id: Id) -> Option<[f32; 2]> {
        self.position_of(id).map(Into::into)
    }

    #[inline]
    pub(crate) fn position_of(&self, id: Id) -> Option<Vec2> {
        match id.kind() {
            Kind::Unit => self.state.units.get(id).map(|unit| unit.position),
            _ => self.flight_of(id).map(|flight| flight.position),
        }
    }

    /// Whether the unit or any of its buffs or items has the tag.
    pub fn has_tag(&self, unit: Id, tag: &str) -> bool {
        let state = &self.state;
        state.units.get(unit).is_some_and(|unit| {
            unit.model.tags.has(tag)
                || unit.carried.iter().any(|carried| self.model_of(carried).tags.has(tag))
                || unit.attached.iter().any(|&id| {
                    id.kind() == Kind::Item && state.items.get(id).is_some_and(|item| item.model.tags.has(tag))
                })
        })
    }

    /// What is attached to a unit, oldest first.
    pub(crate) fn attached(&self, unit: Id, kind: Kind) -> SmallVec<[Id; 8]> {
        let all = self.state.units.get(unit).into_iter().flat_map(|unit| &unit.attached);
        let mut ids: SmallVec<[Id; 8]> = all.copied().filter(|id| id.kind() == kind).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    pub(crate) fn attach(&mut self, unit: Option<Id>, id: Id) {
        if let Some(unit) = unit.and_then(|unit| self.state.units.get_mut(unit)) {
            unit.attached.push(id);
        }
    }

    pub(crate) fn detach(&mut self, unit: Option<Id>, id: Id) {
        if let Some(unit) = unit.and_then(|unit| self.state.units.get_mut(unit))
            && let Some(index) = unit.attached.iter().position(|other| *other == id)
        {
            unit.attached.swap_remove(index);
        }
    }

    pub(crate) fn advance_unit_clocks(&mut self) {
        let step = self.content.game.step;
        let mut walk = self.restless_units();
        while let Some(index) = walk.next(self) {
            let Some(unit) = self.state.units.at(index) else { continue };
            let by_areas =
                if self.state.areas.len() > 0 { self.imposed_time_scale(unit.id, &unit.attached) } else { 1.0 };
            let imposed = if unit.traits.scales_time { by_areas * self.buffs_time_scale(unit) } else { by_areas };
            if [imposed, unit.time_scale, unit.imposed_scale, unit.clock_rate] == [1.0; 4]
                && unit.locks.is_empty()
                && !unit.traits.scales_time
            {
                continue;
            }
            let Some(unit) = self.state.units.at_mut(index) else { continue };
            unit.imposed_scale = imposed;
            unit.clock_rate = unit.rate();
            let lost = step - step.scaled(unit.clock_rate);
            unit.lag += lost;
            self.state.alarms.delay(unit.id.slot(), lost);
            let id = unit.id;
            let scales_time = unit.traits.scales_time;
            if !unit.locks.is_empty() {
                self.expire_locks(id);
            }
            if scales_time {
                self.exempt_time_buffs(id, Time::ZERO - lost);
            }
        }
    }
}
