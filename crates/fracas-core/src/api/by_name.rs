//! Reaching any member by its name, for scripts and tools.

use super::area::AREA_WRITES;
use super::area::{AREA_LISTS, AREA_READS};
use super::buff::{BUFF_READS, BUFF_WRITES};
use super::buff_request::{REQUEST_READS, REQUEST_WRITES};
use super::bullet::{BULLET_READS, BULLET_WRITES};
use super::cast::{CAST_READS, CAST_WRITES};
use super::flight::{FLIGHT_READS, FLIGHT_WRITES};
use super::heal::{HEAL_READS, HEAL_WRITES};
use super::hit::{HIT_READS, HIT_WRITES};
use super::item::ITEM_READS;
use super::level::{
    AREA_LEVEL, BUFF_LEVEL, BUFF_TEXT, BULLET_LEVEL, CAST_LEVEL, HEAL_LEVEL, HIT_LEVEL, ITEM_LEVEL, ITEM_TEXT,
    REQUEST_LEVEL, SET_AREA_LEVEL, SET_BUFF_LEVEL, SET_BULLET_LEVEL, SET_ITEM_LEVEL, SET_SKILL_LEVEL,
    SET_TIMELINE_LEVEL, SET_UNIT_LEVEL, SKILL_LEVEL, SKILL_TEXT, TIMELINE_LEVEL, UNIT_LEVEL,
};
use super::member::{Declaration, Member, join_members};
use super::plan::{NODE_READS, NODE_WRITES, PLAN_READS, PLAN_WRITES};
use super::skill::{SKILL_READS, SKILL_WRITES};
use super::timeline::{TIMELINE_READS, TIMELINE_WRITES};
use super::unit::{UNIT_READS, UNIT_WRITES};
use super::unit_motion::{UNIT_MOTION, UNIT_ORDERS};
use super::world::WORLD_HOST;
use super::world::{WORLD_FIELDS, WORLD_INPUTS, WORLD_MAP, WORLD_REQUESTS, WORLD_SEARCHES, WORLD_SIGHT};
use crate::base::{Error, Id, Kind, Result, Table, Value};
use crate::content::{AreaModel, Arguments, BuffModel, BulletModel, ItemModel, SkillModel, TimelineModel, UnitModel};
use crate::flow::{World, exists, set_data};
use crate::schema::{Modelled, Record};
use fracas_macros::members;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// Any handle, for the members that several kinds share. Their typed forms are made by `view!`.
struct AnyView<'w> {
    world: &'w World,
    id: Id,
}

struct AnyMut<'w> {
    world: &'w mut World,
    id: Id,
}

impl<'w> AnyView<'w> {
    fn new(world: &'w World, id: Id) -> Result<AnyView<'w>> {
        Ok(AnyView { world, id })
    }
}

impl<'w> AnyMut<'w> {
    fn new(world: &'w mut World, id: Id) -> AnyMut<'w> {
        AnyMut { world, id }
    }
}

#[members(COMMON)]
impl AnyView<'_> {
    /// False once it has been removed.
    #[field]
    fn exists(&self) -> bool {
        exists(self.world, self.id)
    }

    /// What it is, such as `"unit"` or `"bullet"`.
    #[field]
    fn kind(&self) -> &'static str {
        self.id.kind().name()
    }
}

#[members(MODEL_ID)]
impl<'w> AnyView<'w> {
    /// The id of its definition.
    #[field]
    fn id(&self) -> Result<&'w str> {
        self.world.model_id(self.id).ok_or_else(|| Error::gone(self.id))
    }
}

#[members(DATA)]
impl AnyView<'_> {
    /// Whatever hooks keep on it.
    #[field]
    fn data(&self) -> Result<Table> {
        self.world.data(self.id)
    }
}

#[members(SET_DATA)]
impl AnyMut<'_> {
    #[setter]
    fn set_data(&mut self, data: Arguments) -> Result<()> {
        set_data(self.world, self.id, data.0)
    }
}

#[members(REMOVE)]
impl AnyMut<'_> {
    /// Takes it out of the world.
    #[method]
    fn remove(&mut self) -> Result<()> {
        self.world.remove(self.id)
    }
}

fn members_of(kind: Kind) -> Vec<Member> {
    let other = |own: &[&[Declaration]], model| join_members(&[own, &[DATA, SET_DATA, COMMON]].concat(), model, &[]);
    match kind {
        Kind::World => other(
            &[WORLD_FIELDS, WORLD_REQUESTS, WORLD_SEARCHES, WORLD_INPUTS, WORLD_MAP, WORLD_SIGHT, WORLD_HOST],
            None,
        ),
        Kind::Unit => instance_members::<UnitModel>(&[
            UNIT_READS,
            UNIT_WRITES,
            UNIT_MOTION,
            UNIT_ORDERS,
            UNIT_LEVEL,
            SET_UNIT_LEVEL,
        ]),
        Kind::Buff => instance_members::<BuffModel>(&[BUFF_READS, BUFF_WRITES, BUFF_LEVEL, SET_BUFF_LEVEL, BUFF_TEXT]),
        Kind::Skill => {
            instance_members::<SkillModel>(&[SKILL_READS, SKILL_WRITES, SKILL_LEVEL, SET_SKILL_LEVEL, SKILL_TEXT])
        }
        Kind::Timeline => {
            instance_members::<TimelineModel>(&[TIMELINE_READS, TIMELINE_WRITES, TIMELINE_LEVEL, SET_TIMELINE_LEVEL])
        }
        Kind::Bullet => instance_members::<BulletModel>(&[
            FLIGHT_READS,
            FLIGHT_WRITES,
            BULLET_READS,
            BULLET_WRITES,
            BULLET_LEVEL,
            SET_BULLET_LEVEL,
        ]),
        Kind::Area => instance_members::<AreaModel>(&[
            FLIGHT_READS,
            FLIGHT_WRITES,
            AREA_READS,
            AREA_LISTS,
            AREA_WRITES,
            AREA_LEVEL,
            SET_AREA_LEVEL,
        ]),
        Kind::Item => instance_members::<ItemModel>(&[ITEM_READS, ITEM_LEVEL, SET_ITEM_LEVEL, ITEM_TEXT]),
        Kind::Hit => other(&[HIT_READS, HIT_LEVEL, HIT_WRITES], None),
        Kind::Heal => other(&[HEAL_READS, HEAL_LEVEL, HEAL_WRITES], None),
        Kind::Request => other(&[REQUEST_READS, REQUEST_LEVEL, REQUEST_WRITES], None),
        Kind::Cast => other(&[CAST_READS, CAST_LEVEL, CAST_WRITES], None),
        Kind::Plan => other(&[PLAN_READS, PLAN_WRITES], Some(TimelineModel::INFO)),
        Kind::Node => join_members(&[NODE_READS, NODE_WRITES, COMMON], None, &[]),
        Kind::Record => other(&[], None),
    }
}

struct Listing {
    members: Vec<Member>,
    places: FxHashMap<&'static str, usize>,
}

static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let list = |&kind| {
        let members = members_of(kind);
        Listing { places: members.iter().map(Member::name).zip(0..).collect(), members }
    };
    Kind::ALL.iter().map(list).collect()
});

impl Kind {
    /// Its fields and methods.
    pub fn members(self) -> &'static [Member] {
        &LISTINGS[self as usize - 1].members
    }

    /// The field or method with this name.
    ///
    /// # Errors
    /// If there is none. The error suggests the nearest.
    pub fn member(self, name: &str) -> Result<&'static Member> {
        let Listing { members, places } = &LISTINGS[self as usize - 1];
        places.get(name).map(|&place| &members[place]).ok_or_else(|| {
            Error::new(format!("{} has no field or method `{name}`", self.name()))
                .suggest(name, members.iter().map(Member::name))
        })
    }
}

impl World {
    /// Reads any field that the reference lists: `world.get(buff, "stacks")`. [`view`](Self::view) is the typed way.
    ///
    /// # Errors
    /// If there is no such field, or the thing no longer exists.
    pub fn get(&self, id: impl Into<Id>, field: &str) -> Result<Value> {
        let id = id.into();
        id.kind().member(field)?.get(self, id)
    }

    /// Writes any field that the reference lists. Writing a model's field changes this instance alone.
    /// [`edit`](Self::edit) is the typed way.
    ///
    /// # Errors
    /// If there is no such field, it would have no effect now, or the value is wrong.
    pub fn set(&mut self, id: impl Into<Id>, field: &str, value: impl Into<Value>) -> Result<()> {
        let id = id.into();
        id.kind().member(field)?.set(self, id, &value.into())
    }

    /// Calls any method that the reference lists, but for those that only scripts have: `world.call(hit, "scale", &[1.5.into()])`.
    /// For the reason why `can_cast` gives false, use [`Member::call`].
    ///
    /// # Errors
    /// If there is no such method, or the request is refused.
    pub fn call(&mut self, id: impl Into<Id>, method: &str, args: &[Value]) -> Result<Value> {
        let id = id.into();
        // It takes any number of arguments, which no other does.
        if let (Id::WORLD, "ask", [Value::Text(question), arguments @ ..]) = (id, method, args) {
            return self.ask(question, arguments);
        }
        id.kind().member(method)?.call(self, id, args).map(|(result, _)| result)
    }
}

fn instance_members<M: Modelled>(own: &[&[Declaration]]) -> Vec<Member> {
    join_members(&[&[MODEL_ID], own, &[DATA, SET_DATA, REMOVE, COMMON]].concat(), Some(M::INFO), M::FIXED)
}
