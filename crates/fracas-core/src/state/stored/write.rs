//! From the state to its stored form. What is left out is either rebuilt by a load, or holds only within a tick.

use super::format::StoredWish;
use super::format::{
    StoredAim, StoredArea, StoredBuff, StoredBullet, StoredCastOrder, StoredCourse, StoredDeparted, StoredExtra,
    StoredFlight, StoredGift, StoredInput, StoredInputs, StoredItem, StoredLife, StoredList, StoredLock, StoredMap,
    StoredMemory, StoredMissedPress, StoredModel, StoredMotion, StoredNode, StoredOrder, StoredPool, StoredPush,
    StoredRetreat, StoredScenario, StoredSkill, StoredStanding, StoredState, StoredStreams, StoredTimeline,
    StoredTuning, StoredUnit, StoredValue,
};
use crate::base::{Cause, Instance, Lanes, Name, Store, Time, Tuning, Value};
use crate::content::{Definitions, NodeKey};
use crate::schema::{Model, Modelled};
use crate::space::Map;
use crate::state::State;
use crate::state::area::Area;
use crate::state::buff::{Buff, Gift, Standing};
use crate::state::bullet::Bullet;
use crate::state::flight::Flight;
use crate::state::input::{Input, Inputs, MissedPress};
use crate::state::item::Item;
use crate::state::random::Streams;
use crate::state::skill::Skill;
use crate::state::timeline::{Aiming, Timeline};
use crate::state::unit::{Course, Departed, KeptStats, Lock, Memory, Motion, Pool, Push, Retreat, Unit};
use glam::Vec2;
use std::collections::BTreeMap;

impl StoredState {
    pub(crate) fn of(state: &State, content: &Definitions) -> StoredState {
        StoredState {
            tick: state.tick,
            time: state.time.0,
            limits: state.limits.clone(),
            random: store_streams(&state.random),
            data: state.data.clone(),
            units: store_list(&state.units, |unit| store_unit(unit, content)),
            buffs: store_list(&state.buffs, |buff| store_buff(buff, content)),
            skills: store_list(&state.skills, |skill| store_skill(skill, content)),
            items: store_list(&state.items, |item| store_item(item, content)),
            timelines: store_list(&state.timelines, |timeline| store_timeline(timeline, content)),
            bullets: store_list(&state.bullets, |bullet| store_bullet(bullet, content)),
            head_starts: state.head_starts.iter().map(|(bullet, late)| (*bullet, late.0)).collect(),
            areas: store_list(&state.areas, |area| store_area(area, content)),
            ownership: state.ownership.pairs().collect(),
            turncoats: state.last_teams.clone(),
            has_gifts: true,
            departed: store_departed(&state.departed),
            map: state.map.as_ref().map(|map| store_map(map, content)),
            inputs: store_inputs(&state.inputs),
            scenario: state.scenario.as_ref().map(|scenario| StoredScenario {
                model: store_model(&scenario.model, content),
                started: scenario.started.0,
                next_tick: scenario.next_tick.0,
            }),
            outcome: state.outcome.clone(),
            hits_made: state.hits_made,
            events_made: state.events_made,
            realms: state.realms.clone(),
            fogged_teams: state.fogged_teams.iter().copied().collect(),
            host_contacts: state.host_contacts,
            clear_lines: state.clear_lines.as_ref().map(|lines| lines.iter().copied().collect()),
        }
    }
}

fn store_list<T: Instance + Clone, S>(list: &Store<T, impl Lanes<T>>, store: impl Fn(&T) -> S) -> StoredList<S> {
    let live = list.up_to_date().map(|item| store(&item)).collect();
    StoredList { made: list.made(), live, free: list.free_slots().to_vec() }
}

fn store_model<M: Modelled>(model: &Model<M>, content: &Definitions) -> StoredModel {
    let changes = model.changes().iter().map(|(field, value)| (field.clone(), store_value(value, content)));
    (model.id().clone(), changes.collect())
}

fn store_value(value: &Value, content: &Definitions) -> StoredValue {
    match value {
        Value::Nil => StoredValue::Nil,
        Value::Bool(value) => StoredValue::Bool(*value),
        Value::Number(number) => StoredValue::Number(*number),
        Value::Text(text) => StoredValue::Text(text.clone()),
        Value::Vector(parts) => StoredValue::Vector(*parts),
        Value::Id(id) => StoredValue::Id(*id),
        Value::Function(function) => StoredValue::Function(content.function_name(*function).into()),
        Value::Table(table) => {
            let entries = table.entries().map(|(key, value)| (store_value(&key, content), store_value(value, content)));
            StoredValue::Table(entries.collect())
        }
    }
}

fn store_times(times: &[Time]) -> Vec<i64> {
    times.iter().map(|time| time.0).collect()
}

fn store_stats(stats: &KeptStats) -> Option<Vec<(Name, f64)>> {
    Some(stats.entries().to_vec()).filter(|entries| !entries.is_empty())
}

fn store_streams(random: &Streams) -> StoredStreams {
    StoredStreams {
        seed: random.seed,
        streams: random.streams.clone(),
        unowned: random.unowned.0.to_vec(),
        spawned: random.spawned.0.to_vec(),
    }
}

pub(super) fn store_unit(unit: &Unit, content: &Definitions) -> StoredUnit {
    let store_lock = |lock: &Lock| StoredLock {
        forbids: lock.forbids.bits(),
        immune: lock.immune.bits(),
        timeline: lock.timeline,
        until: lock.until.0,
    };
    let store_pool = |pool: &Pool| StoredPool {
        name: pool.name.clone(),
        value: pool.value,
        max: pool.max,
        lost_share: pool.lost_share,
    };
    let store_missed = |missed: &MissedPress| StoredMissedPress {
        press: store_input(&missed.press),
        tick: missed.tick,
        is_apart: missed.is_apart,
    };
    let cooldowns = unit.shelved_cooldowns.iter().map(|(skill, times)| (skill.clone(), store_times(times)));
    StoredUnit {
        locks: unit.locks.iter().map(store_lock).collect(),
        id: unit.id,
        lag: unit.lag.0,
        life: if unit.is_alive() { StoredLife::Alive } else { StoredLife::Corpse },
        model: store_model(&unit.model, content),
        pools: unit.pools.iter().map(store_pool).collect(),
        position: unit.position.into(),
        facing: unit.facing.into(),
        own_stats: unit.own_stats.clone(),
        team: unit.team,
        radius: unit.radius,
        body_radius: unit.body_radius,
        time_scale: unit.time_scale,
        clock_rate: Some(unit.clock_rate),
        freed: unit.freed.map(|time| time.0),
        freed_in: unit.freed_in,
        last_expiry: unit.last_expiry.map(|time| time.0),
        removed_at: unit.removed_at.0,
        end_of_duration: unit.end_of_duration.map(|time| time.0),
        motion: store_motion(&unit.motion),
        player: unit.player,
        target: unit.target,
        summoner: unit.summoner,
        next_thought: unit.next_thought.0,
        cause: unit.cause.skill.clone(),
        tuning: store_tuning(&unit.cause, content),
        data: unit.data.clone(),
        deaths: unit.deaths,
        has_given: unit.has_given,
        gifts: unit.gifts.iter().map(|gift| store_gift(gift, content)).collect(),
        shelved_cooldowns: cooldowns.collect(),
        missed_presses: unit.missed_presses.iter().map(store_missed).collect(),
        hits_dealt: unit.hits_dealt.0.to_vec(),
        roller: unit.roller,
        realm: unit.realm.0,
        own_team: unit.own_team,
        own_realm: unit.own_realm.map(|realm| realm.0),
        cast_order: unit.cast_order.as_ref().map(|order| StoredCastOrder {
            skill: order.skill.clone(),
            aim: store_aim(order.aim),
            data: order.data.clone(),
        }),
        last_converter: unit.last_converter,
        next_detour: unit.avoidance.next_detour,
        held_ticks: unit.avoidance.held_ticks,
        retreat: unit.avoidance.retreat.map(|Retreat { direction, until, winner }| StoredRetreat {
            direction: direction.into(),
            until,
            winner,
        }),
    }
}

pub(super) fn store_motion(motion: &Motion) -> StoredMotion {
    let store_push = |push: &Push| StoredPush {
        kind: push.kind.clone(),
        left: push.left.into(),
        time_left: push.time_left.0,
        born: push.born,
        owed: push.owed.0,
        timeline: push.timeline,
    };
    StoredMotion {
        heading: motion.heading.into(),
        route: motion.route.iter().map(Vec2::to_array).collect(),
        course: match motion.course {
            Course::Clear => StoredCourse::Clear,
            Course::Stale => StoredCourse::Stale,
            Course::Blocked => StoredCourse::Blocked,
        },
        pushes: motion.pushes.iter().map(store_push).collect(),
        residue: motion.residue.into(),
        velocity: motion.velocity.into(),
        height: motion.height,
        rise: motion.rise,
        walked: motion.walked,
        climb: motion.climb,
        ground: motion.ground,
        wish: motion.wish.map(|wish| StoredWish { velocity: wish.velocity.into(), stride: wish.stride }),
    }
}

fn store_gift(gift: &Gift, content: &Definitions) -> StoredGift {
    StoredGift {
        giver: gift.giver,
        standing: match gift.standing {
            Standing::In(buff) => StoredStanding::In(buff),
            Standing::Missing => StoredStanding::Missing,
            Standing::Spent => StoredStanding::Spent,
        },
        stacks: gift.stacks,
        until: gift.until.map(|time| time.0),
        order: gift.order.as_ref().map(|order| StoredOrder {
            model: store_model(&order.model, content),
            caster: order.caster,
            stacks: order.stacks,
            data: order.data.clone(),
            cause: order.cause.skill.clone(),
            tuning: store_tuning(&order.cause, content),
        }),
    }
}

fn store_departed(departed: &Departed) -> StoredDeparted {
    let store_memory = |memory: &Memory| StoredMemory { summoner: memory.summoner, stats: store_stats(&memory.stats) };
    let units = departed.units.iter().map(|(unit, memory)| (*unit, store_memory(memory)));
    StoredDeparted { units: units.collect(), kept: departed.kept }
}

pub(super) fn store_buff(buff: &Buff, content: &Definitions) -> StoredBuff {
    StoredBuff {
        id: buff.id,
        model: store_model(&buff.model, content),
        carrier: buff.carrier,
        caster: buff.caster,
        team: buff.team,
        stacks: buff.stacks,
        loose: buff.loose,
        loose_until: buff.loose_until.0,
        is_counted: buff.is_counted,
        ticks: buff.ticks,
        started: buff.started.0,
        renewed: buff.renewed.0,
        expires: buff.expires.0,
        last_tick: buff.last_tick.0,
        cause: buff.cause.skill.clone(),
        tuning: store_tuning(&buff.cause, content),
        data: buff.data.clone(),
    }
}

pub(super) fn store_skill(skill: &Skill, content: &Definitions) -> StoredSkill {
    StoredSkill {
        id: skill.id,
        model: store_model(&skill.model, content),
        unit: skill.unit,
        level: skill.level,
        is_counted: skill.is_counted,
        recharges: store_times(&skill.recharges),
        data: skill.data.clone(),
    }
}

pub(super) fn store_item(item: &Item, content: &Definitions) -> StoredItem {
    StoredItem {
        id: item.id,
        level: Some(item.level),
        model: store_model(&item.model, content),
        unit: item.unit,
        data: item.data.clone(),
    }
}

fn store_timeline(timeline: &Timeline, content: &Definitions) -> StoredTimeline {
    let store_node = |node: &NodeKey| StoredNode { at: node.at.0, label: node.label.clone(), deed: node.fingerprint };
    StoredTimeline {
        id: timeline.id,
        model: store_model(&timeline.model, content),
        aim: store_aim(timeline.aim),
        level: timeline.cause.tuning.level,
        speed: timeline.speed,
        elapsed: timeline.elapsed.0,
        played: timeline.played.0,
        passed: timeline.passed,
        outline: timeline.outline.iter().map(store_node).collect(),
        loops: timeline.loops,
        held: timeline.held,
        is_released: timeline.is_released,
        was_let_go: timeline.was_let_go,
        owed: timeline.owed.0,
        data: timeline.data.clone(),
        cause: timeline.cause.skill.clone(),
        tuning: store_tuning(&timeline.cause, content),
    }
}

fn store_flight(flight: &Flight) -> StoredFlight {
    StoredFlight {
        position: flight.position.into(),
        direction: flight.direction.into(),
        slope: (flight.slope != Vec2::X).then(|| flight.slope.into()),
        speed: flight.speed,
        radius: flight.radius,
        height: flight.height,
        time_scale: flight.time_scale,
        residue: flight.residue.into(),
        travelled: flight.travelled,
        elapsed: flight.elapsed.0,
        duration: flight.duration.0,
        team: flight.team,
        caster: flight.caster,
        target: flight.target,
        stats: store_stats(&flight.stats),
    }
}

fn store_bullet(bullet: &Bullet, content: &Definitions) -> StoredBullet {
    StoredBullet {
        id: bullet.id,
        model: store_model(&bullet.model, content),
        flight: store_flight(&bullet.flight),
        hits_made: bullet.hits_made,
        realm: bullet.realm.0,
        extra: bullet.lasting_extra().map(|extra| StoredExtra {
            arm_delay: extra.arm_delay.0,
            destination: extra.destination.map(Into::into),
            victims: extra.victims.iter().map(|(unit, age)| (*unit, age.0)).collect(),
        }),
        data: bullet.data.clone(),
        cause: bullet.cause.skill.clone(),
        tuning: store_tuning(&bullet.cause, content),
    }
}

pub(super) fn store_area(area: &Area, content: &Definitions) -> StoredArea {
    StoredArea {
        id: area.id,
        model: store_model(&area.model, content),
        flight: store_flight(&area.flight),
        follow: area.follow,
        realm: area.realm.0,
        destination: area.destination.map(Into::into),
        parked_speed: area.parked_speed,
        is_foreign: area.is_foreign,
        members: area.members.clone(),
        last_tick: area.last_tick.0,
        ticks: area.ticks,
        owed: area.owed.0,
        has_changed: area.has_changed,
        data: area.data.clone(),
        cause: area.cause.skill.clone(),
        tuning: store_tuning(&area.cause, content),
    }
}

fn store_map(map: &Map, content: &Definitions) -> StoredMap {
    StoredMap {
        size: map.size.into(),
        cell: map.cell,
        origin: map.origin.into(),
        palette: map.palette().iter().map(|terrain| store_model(&content.tiles[terrain.tile], content)).collect(),
        cells: map.cells().to_vec(),
    }
}

fn store_inputs(inputs: &Inputs) -> StoredInputs {
    let store_ways = |ways: &BTreeMap<u32, Vec2>| ways.iter().map(|(player, way)| (*player, way.to_array())).collect();
    StoredInputs {
        levels: inputs.levels.clone(),
        pushes: inputs.pushes.iter().map(|(input, ways)| (input.clone(), store_ways(ways))).collect(),
        waiting: inputs.waiting.iter().map(store_input).collect(),
    }
}

fn store_input(input: &Input) -> StoredInput {
    StoredInput { player: input.player, name: input.name.clone(), value: input.value.clone(), is_press: input.is_press }
}

fn store_aim(Aiming { caster, target, point, direction, from }: Aiming) -> StoredAim {
    let [point, direction, from] = [point, direction, from].map(|vector| vector.map(Into::into));
    StoredAim { caster, target, point, direction, from }
}

fn store_tuning(cause: &Cause, content: &Definitions) -> Option<StoredTuning> {
    let Tuning { level, values } = &cause.tuning;
    let values = (*values != content.values_of(cause.skill.as_ref())).then(|| values.clone());
    (*level != 1 || values.is_some()).then_some(StoredTuning { level: *level, values })
}
