//! Taking one unit out of a state, and giving it new ids in another.

use std::collections::BTreeMap;

use super::format::{StoredList, StoredStanding, StoredState, StoredTraveller, StoredUnit};
use super::write::{store_area, store_buff, store_item, store_motion, store_skill, store_unit};
use crate::base::{Error, Id, Kind, Result, Table, Value};
use crate::content::{ArrivalFields, Definitions};
use crate::state::State;
use crate::state::unit::Motion;

impl StoredTraveller {
    /// `None` unless it is alive.
    pub(crate) fn of(state: &State, content: &Definitions, id: Id) -> Option<StoredTraveller> {
        let mut unit = store_unit(state.units.live(id).filter(|unit| unit.is_alive())?, content);
        let parts = state.parts_of(id);
        unit.gifts.retain(|gift| parts.contains(&gift.giver));
        let all = || parts.iter().copied();
        let mut areas: Vec<_> = all().filter_map(|part| Some(store_area(state.areas.live(part)?, content))).collect();
        for area in &mut areas {
            area.members.retain(|member, _| *member == id);
        }
        Some(StoredTraveller {
            time: state.time.0,
            unit,
            buffs: all().filter_map(|part| Some(store_buff(state.buffs.live(part)?, content))).collect(),
            skills: all().filter_map(|part| Some(store_skill(state.skills.live(part)?, content))).collect(),
            items: all().filter_map(|part| Some(store_item(state.items.live(part)?, content))).collect(),
            areas,
            ownership: state
                .ownership
                .pairs()
                .filter(|(owner, owned)| parts.contains(owner) && parts.contains(owned))
                .collect(),
        })
    }
}

/// The new id of each part. Any other id is of something that was left behind.
#[derive(Default)]
struct NewIds(BTreeMap<Id, Id>);

impl NewIds {
    /// Takes the ids that a list would give its next instances. They must then be added to it, in this order.
    fn reserve<T>(&mut self, list: &mut StoredList<T>, old: impl Iterator<Item = Id>, make: impl Fn(u64, usize) -> Id) {
        let mut slots = list.live.len() + list.free.len()..;
        for old in old {
            list.made += 1;
            let slot = list.free.pop().map(|slot| slot as usize).or_else(|| slots.next());
            self.0.insert(old, make(list.made, slot.unwrap_or_default()));
        }
    }

    fn of(&self, old: Id) -> Id {
        self.0.get(&old).copied().unwrap_or(old.stranded())
    }

    fn renew<'a>(&self, ids: impl IntoIterator<Item = &'a mut Id>) {
        for id in ids {
            *id = self.of(*id);
        }
    }

    fn in_value(&self, value: &Value) -> Value {
        match value {
            Value::Id(id) => self.of(*id).into(),
            Value::Table(table) => self.in_table(table).into(),
            other => other.clone(),
        }
    }

    fn in_table(&self, table: &Table) -> Table {
        table.entries().map(|(key, value)| (self.in_value(&key), self.in_value(value))).collect()
    }
}

/// Drops what only meant something where it was: its orders, its way, its realm and the side that a buff had it on.
fn settle_in(unit: &mut StoredUnit, arrival: &ArrivalFields, is_3d: bool) {
    let height = arrival.position.map_or(unit.motion.height, |position| position.0.z);
    let motion = Motion { height: if is_3d { height } else { 0.0 }, walked: unit.motion.walked, ..Motion::default() };
    unit.motion = store_motion(&motion);
    unit.position = arrival.position.map_or(unit.position, |position| position.ground().into());
    unit.facing = arrival.facing.and_then(glam::Vec2::try_normalize).map_or(unit.facing, Into::into);
    unit.team = arrival.team.or(unit.own_team.take()).unwrap_or(unit.team);
    unit.player = arrival.player.map(|player| player.0).or(unit.player);
    unit.locks.retain(|lock| lock.timeline.is_none());
    unit.missed_presses.clear();
    unit.realm = 0;
    unit.own_realm = None;
    unit.target = None;
    unit.cast_order = None;
    unit.retreat = None;
    unit.freed_in = 0;
    unit.next_detour = 0;
    unit.held_ticks = 0;
}

impl StoredState {
    /// Gives the unit's new id.
    pub(crate) fn take_in(&mut self, traveller: StoredTraveller, arrival: &ArrivalFields, is_3d: bool) -> Result<Id> {
        let StoredTraveller { time, mut unit, buffs, skills, items, areas, ownership } = traveller;
        settle_in(&mut unit, arrival, is_3d);
        // Its own clock, which all its times are set against, goes on from where it was.
        unit.lag = unit.lag.saturating_sub(time).saturating_add(self.time);
        let mut ids = NewIds::default();
        ids.reserve(&mut self.units, [unit.id].into_iter(), |number, slot| Id::unit(number, unit.team, slot));
        ids.reserve(&mut self.buffs, buffs.iter().map(|buff| buff.id), |serial, slot| {
            Id::new(Kind::Buff, serial, slot)
        });
        ids.reserve(&mut self.skills, skills.iter().map(|skill| skill.id), |serial, slot| {
            Id::new(Kind::Skill, serial, slot)
        });
        ids.reserve(&mut self.items, items.iter().map(|item| item.id), |serial, slot| {
            Id::new(Kind::Item, serial, slot)
        });
        ids.reserve(&mut self.areas, areas.iter().map(|area| area.id), |serial, slot| {
            Id::new(Kind::Area, serial, slot)
        });
        if ids.0.len() != 1 + buffs.len() + skills.len() + items.len() + areas.len() {
            return Err(Error::new("the saved unit does not fit: its ids contradict each other"));
        }
        let id = ids.of(unit.id);
        for mut buff in buffs {
            ids.renew([&mut buff.id, &mut buff.carrier].into_iter().chain(&mut buff.caster));
            buff.team = arrival.team.filter(|_| buff.caster == Some(id)).or(buff.team);
            buff.data = ids.in_table(&buff.data);
            self.buffs.live.push(buff);
        }
        for mut skill in skills {
            ids.renew([&mut skill.id, &mut skill.unit]);
            skill.data = ids.in_table(&skill.data);
            self.skills.live.push(skill);
        }
        for mut item in items {
            ids.renew([&mut item.id, &mut item.unit]);
            item.data = ids.in_table(&item.data);
            self.items.live.push(item);
        }
        for mut area in areas {
            let flight = &mut area.flight;
            ids.renew(
                [&mut area.id].into_iter().chain(&mut area.follow).chain(&mut flight.caster).chain(&mut flight.target),
            );
            flight.position = unit.position;
            flight.team = flight.team.map(|own| if area.is_foreign { own } else { unit.team });
            area.members = area.members.iter().map(|(member, is_greeted)| (ids.of(*member), *is_greeted)).collect();
            area.realm = 0;
            area.data = ids.in_table(&area.data);
            self.areas.live.push(area);
        }
        for gift in &mut unit.gifts {
            let held = if let StoredStanding::In(buff) = &mut gift.standing { Some(buff) } else { None };
            ids.renew([&mut gift.giver].into_iter().chain(held));
            if let Some(order) = &mut gift.order {
                ids.renew(&mut order.caster);
                order.data = ids.in_table(&order.data);
            }
        }
        ids.renew([&mut unit.id].into_iter().chain(&mut unit.summoner).chain(&mut unit.last_converter));
        unit.data = ids.in_table(&unit.data);
        self.units.live.push(unit);
        self.ownership.extend(
            ownership.into_iter().filter_map(|(owner, owned)| Some((*ids.0.get(&owner)?, *ids.0.get(&owned)?))),
        );
        Ok(id)
    }
}
