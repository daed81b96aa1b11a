//! What a unit keeps of its buffs, so that most questions need no visit to them.

use super::{BuffModel, Rank};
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
        let own = (carried.model & OVERRIDDEN != 0).then(|| self.state.buffs.get(carried.id)).flatten();
        own.map_or(&self.content.buffs[carried.model_index()], |buff| &buff.model)
    }

    #[inline]
    pub(super) fn rank_of(&self, carried: &Carried) -> Rank {
        Rank(self.model_of(carried).priority, carried.id)
    }

    fn place_among(&self, list: &[Carried], rank: Rank) -> usize {
        let is_before = |other: &Carried| self.rank_of(other).order(&rank).is_lt();
        if list.last().is_none_or(is_before) { list.len() } else { list.partition_point(is_before) }
    }

    /// The carrier of a buff, and the buff's place in its list.
    #[inline]
    fn find_carried(&self, id: Id) -> Option<(Id, usize)> {
        let buff = self.state.buffs.get(id)?;
        let list = &self.state.units.get(buff.carrier)?.carried;
        let first = if list.len() > 32 { self.place_among(list, Rank(buff.model.priority, id)) } else { 0 };
        Some((buff.carrier, first + list[first..].iter().position(|carried| carried.id == id)?))
    }

    /// Enters a buff in its carrier's list and among the world's listeners.
    pub(crate) fn relink_buff(&mut self, id: Id) {
        let Some(buff) = self.state.buffs.get(id) else { return };
        let (model, rank) = (&buff.model, Rank(buff.model.priority, id));
        let place = self.state.units.get(buff.carrier).map_or(0, |unit| self.place_among(&unit.carried, rank));
        let units = &mut self.state.units;
        let Some(unit) = (if model.traits == Traits::default() {
            units.get_quietly(buff.carrier)
        } else {
            units.get_mut(buff.carrier)
        }) else {
            return;
        };
        let index = model.index() as u32 | if model.changes().is_empty() { 0 } else { OVERRIDDEN };
        unit.carried.insert(place, Carried { id, due: buff.due(), stacks: buff.stacks, model: index });
        unit.traits = unit.traits.with(model.traits);
        self.state.world_listeners.set(rank, model, true);
        let next_due = unit.next_due.min(buff.due());
        self.set_next_due(buff.carrier, next_due);
    }

    pub(super) fn unlink_buff(&mut self, id: Id) -> Option<()> {
        let ((carrier, place), model) = (self.find_carried(id)?, &self.state.buffs.get(id)?.model);
        self.state.world_listeners.set(Rank(model.priority, id), model, false);
        self.state.units.get_quietly(carrier)?.carried.remove(place);
        if model.traits != Traits::default() {
            let others = self.state.units.get(carrier)?.carried.iter().map(|carried| self.model_of(carried).traits);
            self.state.units.get_mut(carrier)?.traits = others.fold(Traits::default(), Traits::with);
        }
        Some(())
    }

    /// Called when a buff's times or stacks have changed.
    pub(super) fn reschedule(&mut self, id: Id) {
        if let Some(((carrier, place), buff)) = self.find_carried(id).zip(self.state.buffs.get(id))
            && let Some(unit) = self.state.units.get_quietly(carrier)
        {
            unit.carried[place] = Carried { due: buff.due(), stacks: buff.stacks, ..unit.carried[place] };
            if buff.due() < unit.next_due {
                self.set_next_due(carrier, buff.due());
            }
        }
    }
}
