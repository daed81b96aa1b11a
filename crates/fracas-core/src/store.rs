//! Instances of one kind, in order of creation, found by id in constant time.

use crate::id::{Id, MAX_SLOTS};
use crate::{Error, Result};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const VACANT: u32 = u32::MAX;

pub(crate) trait Instance {
    fn id(&self) -> Id;
    /// Removed, but readable until the outermost call ends.
    fn is_gone(&self) -> bool;
}

#[derive(Clone)]
pub(crate) struct Store<T> {
    /// Holes are closed only by `purge`, so an index stays good while hooks run.
    dense: Vec<Option<T>>,
    slots: Vec<u32>,
    free: Vec<u32>,
    made: u64,
    retired: Vec<Id>,
}

impl<T> Default for Store<T> {
    fn default() -> Self {
        Store { dense: Vec::new(), slots: Vec::new(), free: Vec::new(), made: 0, retired: Vec::new() }
    }
}

impl<T: Instance> Store<T> {
    /// `make` is given the serial number and the slot to build the id from.
    pub(crate) fn insert(&mut self, make: impl FnOnce(u64, usize) -> T) -> Id {
        let slot = self.free.pop().map_or(self.slots.len(), |slot| slot as usize);
        if slot == self.slots.len() {
            self.slots.push(VACANT);
        }
        self.made += 1;
        self.slots[slot] = self.dense.len() as u32;
        let item = make(self.made, slot);
        let id = item.id();
        self.dense.push(Some(item));
        id
    }

    #[inline]
    pub(crate) fn get(&self, id: Id) -> Option<&T> {
        self.at(*self.slots.get(id.slot())? as usize).filter(|item| item.id() == id)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        self.at_mut(*self.slots.get(id.slot())? as usize).filter(|item| item.id() == id)
    }

    pub(crate) fn live(&self, id: Id) -> Option<&T> {
        self.get(id).filter(|item| !item.is_gone())
    }

    pub(crate) fn live_mut(&mut self, id: Id) -> Option<&mut T> {
        self.get_mut(id).filter(|item| !item.is_gone())
    }

    pub(crate) fn read(&self, id: Id) -> Result<&T> {
        self.get(id).ok_or_else(|| Error::gone(id))
    }

    pub(crate) fn edit(&mut self, id: Id) -> Result<&mut T> {
        self.live_mut(id).ok_or_else(|| Error::gone(id))
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> Option<&T> {
        self.dense.get(index)?.as_ref()
    }

    #[inline]
    pub(crate) fn at_mut(&mut self, index: usize) -> Option<&mut T> {
        self.dense.get_mut(index)?.as_mut()
    }

    /// The indices in use now. Instances made later lie beyond them.
    pub(crate) fn indices(&self) -> std::ops::Range<usize> {
        0..self.dense.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.dense.iter().flatten().filter(|item| !item.is_gone())
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.dense.iter_mut().flatten().filter(|item| !item.is_gone())
    }

    pub(crate) fn ids(&self) -> Vec<Id> {
        self.iter().map(T::id).collect()
    }

    /// How many are held, the retired among them.
    pub(crate) fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub(crate) fn retire(&mut self, id: Id) {
        self.retired.push(id);
    }

    #[inline]
    pub(crate) fn purge(&mut self) {
        if !self.retired.is_empty() {
            self.drop_retired();
        }
    }

    fn drop_retired(&mut self) {
        for id in self.retired.drain(..) {
            let index = std::mem::replace(&mut self.slots[id.slot()], VACANT);
            self.dense[index as usize] = None;
            self.free.push(id.slot() as u32);
        }
        if self.dense.len() > self.len() + self.len() / 4 + 8 {
            self.dense.retain(Option::is_some);
            for (index, item) in self.dense.iter().flatten().enumerate() {
                self.slots[item.id().slot()] = index as u32;
            }
        }
    }
}

/// The free list is saved because it decides the ids to come.
#[derive(Serialize, Deserialize)]
struct Saved<L, F> {
    made: u64,
    live: L,
    free: F,
}

impl<T: Instance + Serialize> Serialize for Store<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { made: self.made, live: self.iter().collect::<Vec<_>>(), free: &self.free }.serialize(serializer)
    }
}

impl<'de, T: Instance + Deserialize<'de>> Deserialize<'de> for Store<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { made, live, free } = Saved::<Vec<T>, Vec<u32>>::deserialize(deserializer)?;
        let mut used: Vec<usize> =
            live.iter().map(|item| item.id().slot()).chain(free.iter().map(|&slot| slot as usize)).collect();
        used.sort_unstable();
        let sound = used.len() <= MAX_SLOTS
            && made < 1 << 39
            && used.iter().copied().eq(0..used.len())
            && live.is_sorted_by_key(T::id)
            && live.iter().all(|item| item.id().number() <= made && !item.is_gone());
        if !sound {
            return Err(serde::de::Error::custom("its ids contradict each other"));
        }
        let mut slots = vec![VACANT; used.len()];
        for (index, item) in live.iter().enumerate() {
            slots[item.id().slot()] = index as u32;
        }
        Ok(Store { dense: live.into_iter().map(Some).collect(), slots, free, made, retired: Vec::new() })
    }
}

/// Implements [`Instance`] for a struct with `id` and `gone` fields.
macro_rules! instance {
    ($type:ty) => {
        impl $crate::store::Instance for $type {
            fn id(&self) -> $crate::Id {
                self.id
            }
            fn is_gone(&self) -> bool {
                self.gone
            }
        }
    };
}
pub(crate) use instance;
