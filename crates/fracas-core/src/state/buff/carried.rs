//! What a unit keeps of its buffs, so that most questions need no visit to them.

use super::Buff;
use super::rank::Rank;
use crate::base::{Id, Time};
use crate::content::{BuffModel, BuffTraits, Definitions};
use crate::state::State;

const OVERRIDDEN: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(crate) struct CarriedBuff {
    pub(crate) id: Id,
    pub(crate) due: Time,
    pub(crate) stacks: u32,
    /// The index of its definition, with a bit for whether this instance has another model, or is suspended.
    model: u32,
}

impl CarriedBuff {
    pub(super) fn model_index(&self) -> usize {
        (self.model & !OVERRIDDEN) as usize
    }
}

impl State {
    #[inline]
    pub(crate) fn model_of<'a>(&'a self, content: &'a Definitions, carried: &CarriedBuff) -> &'a BuffModel {
        // With the bit for an override, the index is out of range.
        match content.buffs.get(carried.model as usize) {
            Some(listed) => listed,
            None => self.own_model_of(content, carried),
        }
    }

    #[cold]
    fn own_model_of<'a>(&'a self, content: &'a Definitions, carried: &CarriedBuff) -> &'a BuffModel {
        let own = self.buffs.get(carried.id);
        own.map_or(&content.buffs[carried.model_index()], Buff::acting_model)
    }

    #[inline]
    fn rank_of(&self, content: &Definitions, carried: &CarriedBuff) -> Rank {
        let own = || self.buffs.get(carried.id).map_or(&content.buffs[carried.model_index()], |buff| &buff.model);
        Rank::new(content.buffs.get(carried.model as usize).unwrap_or_else(own), carried.id)
    }

    fn place_among(&self, content: &Definitions, list: &[CarriedBuff], rank: Rank) -> usize {
        let is_before = |other: &CarriedBuff| self.rank_of(content, other) < rank;
        if list.last().is_none_or(is_before) { list.len() } else { list.partition_point(is_before) }
    }

    #[inline]
    fn place_among_carried(&self, content: &Definitions, buff: &Buff) -> Option<usize> {
        let list = &self.units.get(buff.carrier)?.carried;
        let place = if list.len() > 32 {
            // With one priority, as most have, the list is in order of age.
            let by_age = list.binary_search_by_key(&buff.id, |carried| carried.id);
            by_age.unwrap_or_else(|_| self.place_among(content, list, Rank::new(&buff.model, buff.id)))
        } else {
            // Looking at all of a short list costs less than a branch that cannot be foreseen.
            list.iter().enumerate().map(|(place, carried)| place * usize::from(carried.id == buff.id)).sum()
        };
        list.get(place).is_some_and(|carried| carried.id == buff.id).then_some(place)
    }

    /// Enters a buff in its carrier's list and among the world's listeners.
    pub(in crate::state) fn relink_buff(&mut self, content: &Definitions, id: Id) -> Option<()> {
        let buff = self.buffs.get(id)?;
        let model = buff.acting_model();
        let rank = Rank::new(&buff.model, id);
        let due = buff.due();
        let place = self.place_among(content, &self.units.get(buff.carrier)?.carried, rank);
        if model.traits != BuffTraits::default() {
            let unit = self.units.get_mut(buff.carrier)?;
            unit.traits = unit.traits.with(model.traits);
            self.world_listeners.set(rank, model, true);
            self.has_had.suspension |= model.traits.suspends;
        }
        let unit = self.units.get_quietly(buff.carrier)?;
        let is_listed = !buff.is_suspended && buff.model.is_shared_with(&content.buffs[buff.model.index()]);
        let index = buff.model.index() as u32 | if is_listed { 0 } else { OVERRIDDEN };
        unit.carried.insert(place, CarriedBuff { id, due, stacks: buff.stacks, model: index });
        self.alarms.bring_forward(unit.id.slot(), unit.world_time(due), self.time);
        if model.traits.watches {
            self.list_if_watching(buff.carrier);
        }
        Some(())
    }

    pub(crate) fn unlink_buff(&mut self, content: &Definitions, id: Id) -> Option<()> {
        let buff = self.buffs.get(id)?;
        let carrier = buff.carrier;
        let model = buff.acting_model();
        let place = self.place_among_carried(content, buff)?;
        self.units.get_quietly(carrier)?.carried.remove(place);
        if model.traits != BuffTraits::default() {
            self.world_listeners.set(Rank::new(model, id), model, false);
            let others = self.units.get(carrier)?.carried.iter().map(|carried| self.model_of(content, carried).traits);
            self.units.get_mut(carrier)?.traits = others.fold(BuffTraits::default(), BuffTraits::with);
            if model.traits.watches {
                self.list_if_watching(carrier);
            }
        }
        Some(())
    }

    pub(in crate::state) fn ring_every_alarm(&mut self) {
        for unit in self.units.iter() {
            // Early enough that no slowing of the unit in this tick puts it off.
            self.alarms.bring_forward(unit.id.slot(), Time::ZERO, self.time);
        }
    }

    pub(in crate::state) fn assert_buffs_are_carried(&self, content: &Definitions) {
        let mut count = 0;
        for unit in self.units.iter() {
            let id = unit.id;
            let mut traits = BuffTraits::default();
            for carried in &unit.carried {
                let buff = self.buffs.live(carried.id).filter(|buff| buff.carrier == id);
                let Some(buff) = buff else { panic!("{id} lists {}, which it does not carry", carried.id) };
                assert!(
                    std::ptr::eq(self.model_of(content, carried), buff.acting_model()),
                    "{id} has another model for {}",
                    buff.id
                );
                assert_eq!((carried.stacks, carried.due), (buff.stacks, buff.due()), "{id} is behind with {}", buff.id);
                let is_in_time = self.alarms.time_of(id.slot()) <= unit.world_time(carried.due).max(self.time);
                assert!(is_in_time || carried.due == Time::NEVER, "the alarm of {id} is too late for {}", buff.id);
                assert_eq!(
                    buff.is_suspended,
                    self.is_suspended(buff.id),
                    "{id} is behind with what suspends {}",
                    buff.id
                );
                traits = traits.with(buff.acting_model().traits);
            }
            assert_eq!(unit.traits, traits, "{id} does not have the traits of its buffs");
            assert!(
                unit.carried.is_sorted_by_key(|carried| self.rank_of(content, carried)),
                "the buffs of {id} are out of order"
            );
            count += unit.carried.len();
        }
        assert_eq!(count, self.buffs.iter().count(), "some buffs are not listed by their carriers");
    }

    /// Called when a buff's times or stacks have changed.
    pub(crate) fn reschedule(&mut self, content: &Definitions, id: Id) {
        if let Some(buff) = self.buffs.get(id)
            && let Some(place) = self.place_among_carried(content, buff)
            && let Some(unit) = self.units.get_quietly(buff.carrier)
        {
            let carried = &mut unit.carried[place];
            let due = buff.due();
            carried.due = due;
            carried.stacks = buff.stacks;
            self.alarms.bring_forward(unit.id.slot(), unit.world_time(due), self.time);
        }
    }
}
