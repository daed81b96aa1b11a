//! From the stored form to a state, whose lists of who carries and holds what are still to be rebuilt.

use super::format::{
    StoredAim, StoredArea, StoredBuff, StoredBullet, StoredCastOrder, StoredCourse, StoredDeparted, StoredExtra,
    StoredFlight, StoredGift, StoredInput, StoredInputs, StoredItem, StoredLife, StoredList, StoredLock, StoredMap,
    StoredMemory, StoredMissedPress, StoredModel, StoredMotion, StoredNode, StoredOrder, StoredPool, StoredPush,
    StoredRetreat, StoredScenario, StoredSkill, StoredStanding, StoredState, StoredStreams, StoredTimeline,
    StoredTuning, StoredUnit, StoredValue,
};
use crate::base::{Cause, Error, Function, Instance, Lanes, Name, Result, Store, Table, Time, Tuning, Value};
use crate::content::{Definition, Definitions, ItemModel, NodeKey, SkillModel, TileModel};
use crate::schema::{Changes, Flags, Model, Values};
use crate::space::{Map, Places};
use crate::state::State;
use crate::state::Wish;
use crate::state::area::Area;
use crate::state::buff::{Buff, Gift, GiverHold, Order, Standing};
use crate::state::bullet::{Bullet, Extra};
use crate::state::dice::Counters;
use crate::state::flight::Flight;
use crate::state::input::{Input, Inputs, MissedPress};
use crate::state::item::Item;
use crate::state::ownership::Ownership;
use crate::state::random::Streams;
use crate::state::realm::Realm;
use crate::state::scenario::Scenario;
use crate::state::skill::{Recharges, Skill};
use crate::state::timeline::{Aiming, Timeline, TurnState};
use crate::state::unit::{
    Avoidance, CastOrder, Course, Departed, KeptStats, Life, Lock, Memory, Motion, Pool, Push, Retreat, Unit,
};
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Finds the models and the functions that a stored state names.
pub(crate) struct Loader<'a> {
    pub(crate) content: &'a Definitions,
    /// For a function that is no longer known by its stored name.
    pub(crate) find_renamed: &'a dyn Fn(&str) -> Option<Function>,
}

fn load_list<S, T: Instance + Clone, L: Lanes<T>>(
    list: StoredList<S>,
    load: impl Fn(S) -> Result<T>,
) -> Result<Store<T, L>> {
    Store::from_parts(list.made, list.live.into_iter().map(load).collect::<Result<_>>()?, list.free)
}

fn load_times(times: Vec<i64>) -> Recharges {
    times.into_iter().map(Time).collect()
}

impl Loader<'_> {
    pub(crate) fn state(&self, stored: StoredState) -> Result<State> {
        let mut ownership = Ownership::default();
        for (owner, owned) in stored.ownership {
            ownership.link(owner, owned);
        }
        Ok(State {
            tick: stored.tick,
            time: Time(stored.time),
            limits: stored.limits,
            random: load_streams(stored.random),
            data: stored.data,
            units: load_list(stored.units, |unit| self.unit(unit))?,
            buffs: load_list(stored.buffs, |buff| self.buff(buff))?,
            skills: load_list(stored.skills, |skill| self.skill(skill))?,
            items: load_list(stored.items, |item| self.item(item))?,
            timelines: load_list(stored.timelines, |timeline| self.timeline(timeline))?,
            bullets: load_list(stored.bullets, |bullet| self.bullet(bullet))?,
            head_starts: stored.head_starts.into_iter().map(|(bullet, late)| (bullet, Time(late))).collect(),
            areas: load_list(stored.areas, |area| self.area(area))?,
            ownership,
            last_teams: stored.turncoats,
            departed: load_departed(stored.departed),
            map: stored.map.map(|map| self.map(map).map(Arc::new)).transpose()?,
            inputs: load_inputs(stored.inputs),
            scenario: stored.scenario.map(|scenario| self.scenario(scenario)).transpose()?,
            outcome: stored.outcome,
            hits_made: stored.hits_made,
            events_made: stored.events_made,
            realms: stored.realms,
            fogged_teams: stored.fogged_teams.into_iter().collect(),
            is_3d: self.content.is_3d,
            host_contacts: stored.host_contacts,
            clear_lines: stored.clear_lines.map(|lines| lines.into_iter().collect()),
            ..State::default()
        })
    }

    fn model<M: Definition>(&self, (id, changes): StoredModel) -> Result<Model<M>> {
        let changes = changes.into_iter().map(|(field, value)| Ok((field, self.value(value)?)));
        let changes = changes.collect::<Result<Changes>>()?;
        if id.is_empty() {
            return Model::new(id, &changes.into_iter().collect(), self.content);
        }
        let changed = M::find(self.content, &id)?.with(&changes, self.content);
        changed.map_err(|error| error.about(format_args!("{} \"{id}\"", M::CATEGORY)))
    }

    fn value(&self, stored: StoredValue) -> Result<Value> {
        Ok(match stored {
            StoredValue::Nil => Value::Nil,
            StoredValue::Bool(value) => Value::Bool(value),
            StoredValue::Number(number) => Value::Number(number),
            StoredValue::Text(text) => Value::Text(text),
            StoredValue::Vector(parts) => Value::Vector(parts),
            StoredValue::Id(id) => Value::Id(id),
            StoredValue::Function(name) => Value::Function(self.function(&name)?),
            StoredValue::Table(entries) => {
                let entries = entries.into_iter().map(|(key, value)| Ok((self.value(key)?, self.value(value)?)));
                Value::Table(entries.collect::<Result<Table>>()?)
            }
        })
    }

    fn function(&self, name: &Name) -> Result<Function> {
        let index = self.content.function_names.iter().position(|other| other == name);
        let found = index.map(|index| Function(index as u32)).or_else(|| (self.find_renamed)(name));
        found.ok_or_else(|| Error::new(format!("there is no function \"{name}\"")))
    }

    fn unit(&self, stored: StoredUnit) -> Result<Unit> {
        let load_lock = |lock: StoredLock| Lock {
            forbids: Flags::from_bits(lock.forbids),
            immune: Flags::from_bits(lock.immune),
            timeline: lock.timeline,
            until: Time(lock.until),
        };
        let load_pool = |StoredPool { name, value, max, lost_share }| Pool { name, value, max, lost_share };
        let load_missed =
            |StoredMissedPress { press, tick, is_apart }| MissedPress { press: load_input(press), tick, is_apart };
        let cooldowns = stored.shelved_cooldowns.into_iter().map(|(skill, times)| (skill, load_times(times)));
        let cause = self.cause(stored.cause, stored.tuning)?;
        let model = self.model_at(stored.model, &cause)?;
        let load_order = |StoredCastOrder { skill, aim, data }| Box::new(CastOrder { skill, aim: load_aim(aim), data });
        Ok(Unit {
            locks: stored.locks.into_iter().map(load_lock).collect(),
            lag: Time(stored.lag),
            life: match stored.life {
                StoredLife::Alive => Life::Alive,
                StoredLife::Corpse => Life::Corpse,
            },
            pools: stored.pools.into_iter().map(load_pool).collect(),
            position: stored.position.into(),
            facing: stored.facing.into(),
            own_stats: stored.own_stats,
            team: stored.team,
            radius: stored.radius,
            body_radius: stored.body_radius,
            time_scale: stored.time_scale,
            clock_rate: stored.clock_rate.unwrap_or(1.0),
            freed: stored.freed.map(Time),
            freed_in: stored.freed_in,
            last_expiry: stored.last_expiry.map(Time),
            removed_at: Time(stored.removed_at),
            end_of_duration: stored.end_of_duration.map(Time),
            motion: load_motion(stored.motion),
            player: stored.player,
            target: stored.target,
            summoner: stored.summoner,
            next_thought: Time(stored.next_thought),
            cause,
            data: stored.data,
            deaths: stored.deaths,
            has_given: stored.has_given,
            gifts: stored.gifts.into_iter().map(|gift| self.gift(gift)).collect::<Result<_>>()?,
            shelved_cooldowns: cooldowns.collect(),
            missed_presses: stored.missed_presses.into_iter().map(load_missed).collect(),
            hits_dealt: Counters(stored.hits_dealt.into()),
            roller: stored.roller,
            realm: Realm(stored.realm),
            own_team: stored.own_team,
            own_realm: stored.own_realm.map(Realm),
            cast_order: stored.cast_order.map(load_order),
            last_converter: stored.last_converter,
            avoidance: Avoidance {
                next_detour: stored.next_detour,
                held_ticks: stored.held_ticks,
                retreat: stored.retreat.map(|StoredRetreat { direction, until, winner }| Retreat {
                    direction: direction.into(),
                    until,
                    winner,
                }),
            },
            ..Unit::blank(stored.id, model)
        })
    }

    fn gift(&self, stored: StoredGift) -> Result<Gift> {
        let load_order = |StoredOrder { model, caster, stacks, data, cause, tuning }| -> Result<Order> {
            Ok(Order { model: self.model(model)?, caster, stacks, data, cause: self.cause(cause, tuning)? })
        };
        Ok(Gift {
            giver: stored.giver,
            standing: match stored.standing {
                StoredStanding::In(buff) => Standing::In(buff),
                StoredStanding::Missing => Standing::Missing,
                StoredStanding::Spent => Standing::Spent,
            },
            stacks: stored.stacks,
            until: stored.until.map(Time),
            order: stored.order.map(load_order).transpose()?,
        })
    }

    fn buff(&self, stored: StoredBuff) -> Result<Buff> {
        let cause = self.cause(stored.cause, stored.tuning)?;
        Ok(Buff {
            id: stored.id,
            model: self.model_at(stored.model, &cause)?,
            carrier: stored.carrier,
            caster: stored.caster,
            team: stored.team,
            stacks: stored.stacks,
            loose: stored.loose,
            loose_until: Time(stored.loose_until),
            hold: GiverHold::Free,
            is_counted: stored.is_counted,
            is_suspended: false,
            ticks: stored.ticks,
            started: Time(stored.started),
            renewed: Time(stored.renewed),
            expires: Time(stored.expires),
            last_tick: Time(stored.last_tick),
            cause,
            data: stored.data,
            gone: false,
        })
    }

    fn skill(&self, StoredSkill { id, model, unit, level, is_counted, recharges, data }: StoredSkill) -> Result<Skill> {
        let level = level.max(1);
        let model: Model<SkillModel> = self.model(model)?;
        let model = model.at(&model.values.at_level(level), self.content)?;
        Ok(Skill { id, model, unit, level, is_counted, recharges: load_times(recharges), data, gone: false })
    }

    fn item(&self, StoredItem { id, level, model, unit, data }: StoredItem) -> Result<Item> {
        let level = level.unwrap_or(1).max(1);
        let model: Model<ItemModel> = self.model(model)?;
        Ok(Item { id, model: model.at(&model.values.at_level(level), self.content)?, unit, level, data, gone: false })
    }

    fn timeline(&self, stored: StoredTimeline) -> Result<Timeline> {
        // In format 1 only a timeline has a level.
        let tuning = stored.tuning.unwrap_or(StoredTuning { level: stored.level, values: None });
        let cause = self.cause(stored.cause, Some(tuning))?;
        let load_node = |StoredNode { at, label, deed }| NodeKey { at: Time(at), label, fingerprint: deed };
        Ok(Timeline {
            id: stored.id,
            model: self.model_at(stored.model, &cause)?,
            aim: load_aim(stored.aim),
            speed: stored.speed,
            elapsed: Time(stored.elapsed),
            played: Time(stored.played),
            passed: stored.passed,
            outline: stored.outline.into_iter().map(load_node).collect(),
            loops: stored.loops,
            held: stored.held,
            is_released: stored.is_released,
            was_let_go: stored.was_let_go,
            owed: Time(stored.owed),
            rate: 0.0,
            turn: TurnState::Idle,
            data: stored.data,
            cause,
            gone: false,
        })
    }

    fn bullet(&self, stored: StoredBullet) -> Result<Bullet> {
        let load_extra = |extra: StoredExtra| Extra {
            arm_delay: Time(extra.arm_delay),
            victims: extra.victims.into_iter().map(|(unit, age)| (unit, Time(age))).collect(),
            areas: Vec::new(),
            destination: extra.destination.map(Vec3::from),
        };
        let cause = self.cause(stored.cause, stored.tuning)?;
        Ok(Bullet {
            id: stored.id,
            model: self.model_at(stored.model, &cause)?,
            flight: load_flight(stored.flight),
            hits_made: stored.hits_made,
            last_victim: None,
            realm: Realm(stored.realm),
            extra: stored.extra.map(load_extra).map(Box::new),
            data: stored.data,
            cause,
            gone: false,
        })
    }

    fn area(&self, stored: StoredArea) -> Result<Area> {
        let cause = self.cause(stored.cause, stored.tuning)?;
        Ok(Area {
            id: stored.id,
            model: self.model_at(stored.model, &cause)?,
            flight: load_flight(stored.flight),
            follow: stored.follow,
            realm: Realm(stored.realm),
            destination: stored.destination.map(Vec3::from),
            parked_speed: stored.parked_speed,
            is_foreign: stored.is_foreign,
            members: stored.members,
            last_tick: Time(stored.last_tick),
            ticks: stored.ticks,
            owed: Time(stored.owed),
            way: Places::new(),
            risen: 0.0,
            turned_from: None,
            arrived_late: 0,
            aged: 0,
            closing: None,
            has_changed: stored.has_changed,
            data: stored.data,
            cause,
            gone: false,
        })
    }

    fn map(&self, stored: StoredMap) -> Result<Map> {
        let palette = stored.palette.into_iter().map(|(id, _)| Ok(TileModel::find(self.content, &id)?.terrain()));
        Ok(Map::new(
            stored.size.into(),
            stored.cell,
            stored.origin.into(),
            palette.collect::<Result<_>>()?,
            stored.cells,
        ))
    }

    fn scenario(&self, stored: StoredScenario) -> Result<Scenario> {
        Ok(Scenario {
            model: self.model(stored.model)?,
            started: Time(stored.started),
            next_tick: Time(stored.next_tick),
        })
    }

    fn cause(&self, skill: Option<Name>, tuning: Option<StoredTuning>) -> Result<Cause> {
        let StoredTuning { level, values } = tuning.unwrap_or(StoredTuning { level: 1, values: None });
        let values = match values {
            Some(values) => self.content.read::<Values>("values", values)?.0,
            None => self.content.values_of(skill.as_ref()),
        };
        Ok(Cause::default().put_down_to(skill).tuned(&Tuning { level: level.max(1), values }))
    }

    fn model_at<M: Definition>(&self, stored: StoredModel, cause: &Cause) -> Result<Model<M>> {
        self.model::<M>(stored)?.at(&cause.tuning, self.content)
    }
}

fn load_streams(StoredStreams { seed, streams, unowned, spawned }: StoredStreams) -> Streams {
    Streams { seed, streams, unowned: Counters(unowned.into()), spawned: Counters(spawned.into()) }
}

fn load_motion(stored: StoredMotion) -> Motion {
    let load_push = |push: StoredPush| Push {
        kind: push.kind,
        left: push.left.into(),
        time_left: Time(push.time_left),
        born: push.born,
        owed: Time(push.owed),
        timeline: push.timeline,
    };
    Motion {
        heading: stored.heading.into(),
        route: stored.route.into_iter().map(Vec2::from).collect(),
        course: match stored.course {
            StoredCourse::Clear => Course::Clear,
            StoredCourse::Stale => Course::Stale,
            StoredCourse::Blocked => Course::Blocked,
        },
        pushes: stored.pushes.into_iter().map(load_push).collect(),
        residue: stored.residue.into(),
        corners: Vec::new(),
        velocity: stored.velocity.into(),
        height: stored.height,
        rise: stored.rise,
        walked: stored.walked,
        climb: stored.climb,
        risen: 0.0,
        ground: stored.ground,
        wish: stored.wish.map(|wish| Wish { velocity: wish.velocity.into(), stride: wish.stride }),
    }
}

fn load_departed(stored: StoredDeparted) -> Departed {
    let load_memory =
        |StoredMemory { summoner, stats }| Memory { summoner, stats: KeptStats::new(stats.unwrap_or_default()) };
    let units = stored.units.into_iter().map(|(unit, memory)| (unit, load_memory(memory)));
    Departed { units: units.collect(), kept: stored.kept }
}

fn load_flight(stored: StoredFlight) -> Flight {
    Flight {
        position: stored.position.into(),
        direction: stored.direction.into(),
        slope: stored.slope.map_or(Vec2::X, Vec2::from),
        speed: stored.speed,
        radius: stored.radius,
        height: stored.height,
        time_scale: stored.time_scale,
        residue: stored.residue.into(),
        travelled: stored.travelled,
        elapsed: Time(stored.elapsed),
        duration: Time(stored.duration),
        team: stored.team,
        caster: stored.caster,
        target: stored.target,
        stats: KeptStats::new(stored.stats.unwrap_or_default()),
    }
}

fn load_inputs(stored: StoredInputs) -> Inputs {
    let load_ways =
        |ways: BTreeMap<u32, [f32; 2]>| ways.into_iter().map(|(player, way)| (player, way.into())).collect();
    Inputs {
        levels: stored.levels,
        pushes: stored.pushes.into_iter().map(|(input, ways)| (input, load_ways(ways))).collect(),
        waiting: stored.waiting.into_iter().map(load_input).collect(),
        pressed: Vec::new(),
    }
}

fn load_input(StoredInput { player, name, value, is_press }: StoredInput) -> Input {
    Input { player, name, value, is_press }
}

fn load_aim(StoredAim { caster, target, point, direction, from }: StoredAim) -> Aiming {
    let [point, direction, from] = [point, direction, from].map(|vector| vector.map(Vec3::from));
    Aiming { caster, target, point, direction, from }
}
