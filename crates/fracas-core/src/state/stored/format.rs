//! The stored form of the state. The names here are in users' files: never change one, and give a new field a default.

use crate::base::{Id, Name, Table, Value};
use crate::schema::Limits;
use glam::Vec3;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Times are in the units of `Time`, and sets of choices are their bits.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredState {
    pub(super) tick: u64,
    pub(super) time: i64,
    pub(super) limits: Limits,
    pub(super) random: StoredStreams,
    pub(super) data: Table,
    pub(super) units: StoredList<StoredUnit>,
    pub(super) buffs: StoredList<StoredBuff>,
    pub(super) skills: StoredList<StoredSkill>,
    pub(super) items: StoredList<StoredItem>,
    pub(super) timelines: StoredList<StoredTimeline>,
    pub(super) bullets: StoredList<StoredBullet>,
    #[serde(default)]
    pub(super) head_starts: Vec<(Id, i64)>,
    pub(super) areas: StoredList<StoredArea>,
    /// Each owner, and what it holds.
    pub(super) ownership: Vec<(Id, Id)>,
    /// The teams on which removed units ended.
    pub(super) turncoats: BTreeMap<Id, i32>,
    /// False in a state of 0.1.0, whose units did not keep their gifts.
    #[serde(default)]
    pub(crate) has_gifts: bool,
    #[serde(default)]
    pub(super) departed: StoredDeparted,
    pub(super) map: Option<StoredMap>,
    pub(super) inputs: StoredInputs,
    pub(super) scenario: Option<StoredScenario>,
    pub(super) outcome: Option<Name>,
    pub(super) hits_made: u64,
    pub(super) events_made: u64,
    #[serde(default)]
    pub(super) realms: Vec<Name>,
    #[serde(default)]
    pub(super) fogged_teams: Vec<i32>,
    #[serde(default)]
    pub(super) host_contacts: bool,
    #[serde(default)]
    pub(super) clear_lines: Option<Vec<(Id, Id)>>,
}

/// One unit with its parts, as it is carried from a world to another.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredTraveller {
    /// That of the world which it left.
    pub(super) time: i64,
    pub(super) unit: StoredUnit,
    pub(super) buffs: Vec<StoredBuff>,
    pub(super) skills: Vec<StoredSkill>,
    pub(super) items: Vec<StoredItem>,
    pub(super) areas: Vec<StoredArea>,
    pub(super) ownership: Vec<(Id, Id)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredList<T> {
    pub(super) made: u64,
    pub(super) live: Vec<T>,
    pub(super) free: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredStreams {
    pub(super) seed: u64,
    pub(super) streams: BTreeMap<Name, Pcg32>,
    #[serde(default)]
    pub(super) unowned: Vec<(u16, u32)>,
    #[serde(default)]
    pub(super) spawned: Vec<(u16, u32)>,
}

/// A `cause` is the skill that an instance goes back to.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredUnit {
    pub(super) locks: Vec<StoredLock>,
    pub(super) id: Id,
    pub(super) lag: i64,
    pub(super) life: StoredLife,
    pub(super) model: StoredModel,
    pub(super) pools: Vec<StoredPool>,
    pub(super) position: [f32; 2],
    pub(super) facing: [f32; 2],
    pub(super) own_stats: Vec<(Name, f64)>,
    pub(super) team: i32,
    pub(super) radius: f32,
    pub(super) body_radius: f32,
    pub(super) time_scale: f64,
    #[serde(default)]
    pub(super) clock_rate: Option<f64>,
    #[serde(default)]
    pub(super) freed: Option<i64>,
    #[serde(default)]
    pub(super) freed_in: u64,
    #[serde(default)]
    pub(super) last_expiry: Option<i64>,
    pub(super) removed_at: i64,
    #[serde(default)]
    pub(super) end_of_duration: Option<i64>,
    pub(super) motion: StoredMotion,
    pub(super) player: Option<u32>,
    pub(super) target: Option<Id>,
    pub(super) summoner: Option<Id>,
    pub(super) next_thought: i64,
    pub(super) cause: Option<Name>,
    #[serde(default)]
    pub(super) tuning: Option<StoredTuning>,
    pub(super) data: Table,
    #[serde(default)]
    pub(super) deaths: u32,
    #[serde(default)]
    pub(super) has_given: bool,
    #[serde(default)]
    pub(super) gifts: Vec<StoredGift>,
    #[serde(default)]
    pub(super) shelved_cooldowns: BTreeMap<Name, Vec<i64>>,
    #[serde(default)]
    pub(super) missed_presses: Vec<StoredMissedPress>,
    #[serde(default)]
    pub(super) hits_dealt: Vec<(u16, u32)>,
    #[serde(default)]
    pub(super) roller: Option<u64>,
    #[serde(default)]
    pub(super) realm: u16,
    #[serde(default)]
    pub(super) own_team: Option<i32>,
    #[serde(default)]
    pub(super) own_realm: Option<u16>,
    #[serde(default)]
    pub(super) cast_order: Option<StoredCastOrder>,
    #[serde(default)]
    pub(super) last_converter: Option<Id>,
    #[serde(default)]
    pub(super) next_detour: u64,
    #[serde(default)]
    pub(super) held_ticks: u32,
    #[serde(default)]
    pub(super) retreat: Option<StoredRetreat>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredRetreat {
    pub(super) direction: [f32; 2],
    pub(super) until: u64,
    pub(super) winner: Id,
}

/// Left out at level 1 with the values of the skill in `cause`. Those are left out too, so that a save follows its pack.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredTuning {
    pub(super) level: u32,
    pub(super) values: Option<Table>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCastOrder {
    pub(super) skill: Name,
    pub(super) aim: StoredAim,
    pub(super) data: Table,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLock {
    pub(super) forbids: u16,
    pub(super) immune: u16,
    pub(super) timeline: Option<Id>,
    pub(super) until: i64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPool {
    pub(super) name: Name,
    pub(super) value: f64,
    pub(super) max: Option<f64>,
    #[serde(default)]
    pub(super) lost_share: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMotion {
    pub(super) heading: [f32; 2],
    pub(super) route: Vec<[f32; 2]>,
    #[serde(default)]
    pub(super) course: StoredCourse,
    pub(super) pushes: Vec<StoredPush>,
    #[serde(default)]
    pub(super) residue: [f32; 2],
    pub(super) velocity: [f32; 2],
    pub(super) height: f32,
    pub(super) rise: f32,
    pub(super) walked: f64,
    #[serde(default)]
    pub(super) climb: f32,
    #[serde(default)]
    pub(super) ground: Option<f32>,
    #[serde(default)]
    pub(super) wish: Option<StoredWish>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredWish {
    pub(super) velocity: [f32; 3],
    pub(super) stride: f32,
}

/// Two numbers, or three if its z is not 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum StoredVector {
    Flat([f32; 2]),
    Solid([f32; 3]),
}

impl From<Vec3> for StoredVector {
    fn from(vector: Vec3) -> StoredVector {
        if vector.z == 0.0 { StoredVector::Flat(vector.truncate().into()) } else { StoredVector::Solid(vector.into()) }
    }
}

impl From<StoredVector> for Vec3 {
    fn from(stored: StoredVector) -> Vec3 {
        match stored {
            StoredVector::Flat([x, y]) => Vec3::new(x, y, 0.0),
            StoredVector::Solid(parts) => parts.into(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPush {
    pub(super) kind: Name,
    pub(super) left: StoredVector,
    pub(super) time_left: i64,
    pub(super) born: u64,
    #[serde(default)]
    pub(super) owed: i64,
    pub(super) timeline: Option<Id>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGift {
    pub(super) giver: Id,
    pub(super) standing: StoredStanding,
    pub(super) stacks: u32,
    pub(super) until: Option<i64>,
    pub(super) order: Option<StoredOrder>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredOrder {
    pub(super) model: StoredModel,
    pub(super) caster: Option<Id>,
    pub(super) stacks: u32,
    pub(super) data: Table,
    pub(super) cause: Option<Name>,
    #[serde(default)]
    pub(super) tuning: Option<StoredTuning>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMissedPress {
    pub(super) press: StoredInput,
    pub(super) tick: u64,
    pub(super) is_apart: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredDeparted {
    pub(super) units: BTreeMap<Id, StoredMemory>,
    pub(super) kept: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMemory {
    pub(super) summoner: Option<Id>,
    pub(super) stats: Option<Vec<(Name, f64)>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBuff {
    pub(super) id: Id,
    pub(super) model: StoredModel,
    pub(super) carrier: Id,
    pub(super) caster: Option<Id>,
    #[serde(default)]
    pub(super) team: Option<i32>,
    pub(super) stacks: u32,
    #[serde(default)]
    pub(super) loose: u32,
    #[serde(default)]
    pub(super) loose_until: i64,
    #[serde(default)]
    pub(super) is_counted: bool,
    pub(super) ticks: u32,
    pub(super) started: i64,
    pub(super) renewed: i64,
    pub(super) expires: i64,
    pub(super) last_tick: i64,
    pub(super) cause: Option<Name>,
    #[serde(default)]
    pub(super) tuning: Option<StoredTuning>,
    pub(super) data: Table,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSkill {
    pub(super) id: Id,
    pub(super) model: StoredModel,
    pub(super) unit: Id,
    pub(super) level: u32,
    #[serde(default)]
    pub(super) is_counted: bool,
    pub(super) recharges: Vec<i64>,
    pub(super) data: Table,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredItem {
    pub(super) id: Id,
    #[serde(default)]
    pub(super) level: Option<u32>,
    pub(super) model: StoredModel,
    pub(super) unit: Id,
    pub(super) data: Table,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTimeline {
    pub(super) id: Id,
    pub(super) model: StoredModel,
    pub(super) aim: StoredAim,
    pub(super) level: u32,
    pub(super) speed: f64,
    pub(super) elapsed: i64,
    pub(super) played: i64,
    pub(super) passed: usize,
    #[serde(default)]
    pub(super) outline: Vec<StoredNode>,
    pub(super) loops: u32,
    pub(super) held: Option<bool>,
    pub(super) is_released: bool,
    #[serde(default)]
    pub(super) was_let_go: bool,
    #[serde(default)]
    pub(super) owed: i64,
    pub(super) data: Table,
    pub(super) cause: Option<Name>,
    #[serde(default)]
    pub(super) tuning: Option<StoredTuning>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredAim {
    pub(super) caster: Option<Id>,
    pub(super) target: Option<Id>,
    pub(super) point: Option<StoredVector>,
    pub(super) direction: Option<StoredVector>,
    pub(super) from: Option<StoredVector>,
}

/// `deed` is a hash of the node's action and arguments.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredNode {
    pub(super) at: i64,
    pub(super) label: Name,
    pub(super) deed: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredFlight {
    pub(super) position: [f32; 2],
    pub(super) direction: [f32; 2],
    #[serde(default)]
    pub(super) slope: Option<[f32; 2]>,
    pub(super) speed: f32,
    pub(super) radius: f32,
    pub(super) height: f32,
    pub(super) time_scale: f32,
    #[serde(default)]
    pub(super) residue: [f32; 2],
    pub(super) travelled: f64,
    pub(super) elapsed: i64,
    pub(super) duration: i64,
    pub(super) team: Option<i32>,
    pub(super) caster: Option<Id>,
    pub(super) target: Option<Id>,
    pub(super) stats: Option<Vec<(Name, f64)>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBullet {
    pub(super) id: Id,
    pub(super) model: StoredModel,
    pub(super) flight: StoredFlight,
    pub(super) hits_made: u32,
    #[serde(default)]
    pub(super) realm: u16,
    #[serde(default)]
    pub(super) extra: Option<StoredExtra>,
    pub(super) data: Table,
    pub(super) cause: Option<Name>,
    #[serde(default)]
    pub(super) tuning: Option<StoredTuning>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredExtra {
    pub(super) arm_delay: i64,
    pub(super) victims: BTreeMap<Id, i64>,
    #[serde(default)]
    pub(super) destination: Option<StoredVector>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredArea {
    pub(super) id: Id,
    pub(super) model: StoredModel,
    pub(super) flight: StoredFlight,
    pub(super) follow: Option<Id>,
    #[serde(default)]
    pub(super) realm: u16,
    #[serde(default)]
    pub(super) destination: Option<StoredVector>,
    #[serde(default)]
    pub(super) parked_speed: f32,
    #[serde(default)]
    pub(super) is_foreign: bool,
    pub(super) members: BTreeMap<Id, bool>,
    pub(super) last_tick: i64,
    pub(super) ticks: u32,
    #[serde(default)]
    pub(super) owed: i64,
    pub(super) has_changed: bool,
    pub(super) data: Table,
    pub(super) cause: Option<Name>,
    #[serde(default)]
    pub(super) tuning: Option<StoredTuning>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMap {
    pub(super) size: [i32; 2],
    pub(super) cell: f32,
    pub(super) origin: [f32; 2],
    pub(super) palette: Vec<StoredModel>,
    pub(super) cells: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredInputs {
    pub(super) levels: BTreeMap<Name, BTreeMap<u32, Value>>,
    #[serde(default)]
    pub(super) pushes: BTreeMap<Name, BTreeMap<u32, [f32; 2]>>,
    pub(super) waiting: Vec<StoredInput>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredInput {
    pub(super) player: u32,
    pub(super) name: Name,
    pub(super) value: Value,
    pub(super) is_press: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredScenario {
    pub(super) model: StoredModel,
    pub(super) started: i64,
    pub(super) next_tick: i64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredLife {
    Alive,
    Corpse,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) enum StoredCourse {
    #[default]
    Clear,
    Stale,
    Blocked,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredStanding {
    In(Id),
    Missing,
    Spent,
}

/// A definition's id, and an instance's changes to it. So a save follows its pack when that is rebalanced.
pub(super) type StoredModel = (Name, Vec<(Name, StoredValue)>);

/// A value in a model, where it may be a function. That is stored by name.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredValue {
    Nil,
    Bool(bool),
    Number(f64),
    Text(Name),
    Vector([f32; 3]),
    Id(Id),
    Function(Name),
    Table(Vec<(StoredValue, StoredValue)>),
}
