//! What a unit keeps of its buffs, so that most questions need no visit to them.

use super::{Buff, BuffModel, Rank};
use crate::content::Flags;
use crate::time::Time;
use crate::unit::{Control, Immunity};
use crate::{Id, World};

const OVERRIDDEN: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(crate) struct Carried {
    pub(crate) id: Id,
    pub(super) due: Time,
    pub(crate) stacks: u32,
    /// The index of its definition, with a bit for whether this instance overrides it.
    model: u32,
}

impl Carried {
    pub(super) fn model_index(&self) -> usize {
        (self.model & !OVERRIDDEN) as usize
    }
}

/// What one buff, or all of a unit's together, may do beside changing stats.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Traits {
    pub(super) points: u32,
    pub(crate) forbids: Flags<Control>,
    pub(crate) immune: Flags<Immunity>,
    pub(crate) takes_over: bool,
    pub(crate) scales_time: bool,
    pub(crate) is_computed: bool,
}

impl Traits {
    pub(super) fn of(model: &BuffModel) -> Traits {
        Traits {
            points: model.listeners.iter().fold(0, |bits, listening| bits | listening.point.bit()),
            forbids: model.forbids,
            immune: model.immune,
            takes_over: model.controller.is_some() || model.taunts,
            scales_time: model.time_scale.0 != 1.0,
            is_computed: model.stat_bits == u64::MAX,
        }
    }

    fn with(self, other: Traits) -> Traits {
        Traits {
            points: self.points | other.points,
            forbids: self.forbids.with(other.forbids),
            immune: self.immune.with(other.immune),
            takes_over: self.takes_over | other.takes_over,
            scales_time: self.scales_time | other.scales_time,
            is_computed: self.is_computed | other.is_computed,
        }
    }
}

impl World {
    #[inline]
    pub(crate) fn model_of(&self, carried: &Carried) -> &BuffModel {
        // With the bit for an override, the index is out of range.
        match self.content.buffs.get(carried.model as usize) {
            Some(listed) => listed,
            None => self.own_model_of(carried),
        }
    }

    #[cold]
    fn own_model_of(&self, carried: &Carried) -> &BuffModel {
        let own = self.state.buffs.get(carried.id);
        own.map_or(&self.content.buffs[carried.model_index()], |buff| &buff.model)
    }

    #[inline]
    pub(super) fn rank_of(&self, carried: &Carried) -> Rank {
        Rank::new(self.model_of(carried), carried.id)
    }

    fn place_among(&self, list: &[Carried], rank: Rank) -> usize {
        let is_before = |other: &Carried| self.rank_of(other) < rank;
        if list.last().is_none_or(is_before) { list.len() } else { list.partition_point(is_before) }
    }

    #[inline]
    fn place_of(&self, buff: &Buff) -> Option<usize> {
        let list = &self.state.units.get(buff.carrier)?.carried;
        let place = if list.len() > 32 {
            // With one priority, as most have, the list is in order of age.
            let by_age = list.binary_search_by_key(&buff.id, |carried| carried.id);
            by_age.unwrap_or_else(|_| self.place_among(list, Rank::new(&buff.model, buff.id)))
        } else {
            // Looking at all of a short list costs less than a branch that cannot be foreseen.
            list.iter().enumerate().map(|(place, carried)| place * usize::from(carried.id == buff.id)).sum()
        };
        list.get(place).is_some_and(|carried| carried.id == buff.id).then_some(place)
    }

    /// Enters a buff in its carrier's list and among the world's listeners.
    pub(crate) fn relink_buff(&mut self, id: Id) -> Option<()> {
        let buff = self.state.buffs.get(id)?;
        let model = &buff.model;
        let rank = Rank::new(&buff.model, id);
        let due = buff.due();
        let place = self.place_among(&self.state.units.get(buff.carrier)?.carried, rank);
        if model.traits != Traits::default() {
            let unit = self.state.units.get_mut(buff.carrier)?;
            unit.traits = unit.traits.with(model.traits);
            self.state.world_listeners.set(rank, model, true);
        }
        let unit = self.state.units.get_quietly(buff.carrier)?;
        let index = model.index() as u32 | if model.changes().is_empty() { 0 } else { OVERRIDDEN };
        unit.carried.insert(place, Carried { id, due, stacks: buff.stacks, model: index });
        self.state.alarms.bring_forward(unit.id.slot(), unit.world_time(due), self.state.time);
        Some(())
    }

    pub(super) fn unlink_buff(&mut self, id: Id) -> Option<()> {
        let buff = self.state.buffs.get(id)?;
        let carrier = buff.carrier;
        let model = &buff.model;
        let place = self.place_of(buff)?;
        self.state.units.get_quietly(carrier)?.carried.remove(place);
        if model.traits != Traits::default() {
            self.state.world_listeners.set(Rank::new(model, id), model, false);
            let others = self.state.units.get(carrier)?.carried.iter().map(|carried| self.model_of(carried).traits);
            self.state.units.get_mut(carrier)?.traits = others.fold(Traits::default(), Traits::with);
        }
        Some(())
    }

    pub(crate) fn ring_every_alarm(&mut self) {
        for unit in self.state.units.iter() {
            // Early enough that no slowing of the unit in this tick puts it off.
            self.state.alarms.bring_forward(unit.id.slot(), Time::ZERO, self.state.time);
        }
    }

    pub(crate) fn assert_buffs_are_carried(&self) {
        let mut count = 0;
        for unit in self.state.units.iter() {
            let id = unit.id;
            let mut traits = Traits::default();
            for carried in &unit.carried {
                let buff = self.state.buffs.live(carried.id).filter(|buff| buff.carrier == id);
                let Some(buff) = buff else { panic!("{id} lists {}, which it does not carry", carried.id) };
                assert!(std::ptr::eq(self.model_of(carried), &*buff.model), "{id} has another model for {}", buff.id);
                assert_eq!((carried.stacks, carried.due), (buff.stacks, buff.due()), "{id} is behind with {}", buff.id);
                let is_in_time =
                    self.state.alarms.time_of(id.slot()) <= unit.world_time(carried.due).max(self.state.time);
                assert!(is_in_time || carried.due == Time::NEVER, "the alarm of {id} is too late for {}", buff.id);
                traits = traits.with(buff.model.traits);
            }
            assert_eq!(unit.traits, traits, "{id} does not have the traits of its buffs");
            assert!(
                unit.carried.is_sorted_by_key(|carried| self.rank_of(carried)),
                "the buffs of {id} are out of order"
            );
            count += unit.carried.len();
        }
        assert_eq!(count, self.state.buffs.iter().count(), "some buffs are not listed by their carriers");
    }

    /// Called when a buff's times or stacks have changed.
    pub(super) fn reschedule(&mut self, id: Id) {
        if let Some(buff) = self.state.buffs.get(id)
            && let Some(place) = self.place_of(buff)
            && let Some(unit) = self.state.units.get_quietly(buff.carrier)
        {
            let carried = &mut unit.carried[place];
            let due = buff.due();
            carried.due = due;
            carried.stacks = buff.stacks;
            self.state.alarms.bring_forward(unit.id.slot(), unit.world_time(due), self.state.time);
        }
    }
}
