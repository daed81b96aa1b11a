//! Instances of one kind, in order of creation, found by id in constant time.

use super::error::{Error, Result};
use super::id::{Id, MAX_SLOTS};
use branches::prefetch_read_data;
use std::borrow::Cow;

const VACANT: u32 = u32::MAX;

const CACHE_LINE: usize = 64;

/// How many turns of a loop before an instance is needed to ask for it.
pub(crate) const AHEAD: usize = 8;

pub(crate) trait Instance: Sized {
    fn id(&self) -> Id;
    /// Removed, but readable until the outermost call ends.
    fn is_gone(&self) -> bool;

    fn mark_gone(&mut self);
    /// How many of its first bytes the flows need, which are those that `prefetch` asks for.
    const HOT_BYTES: usize = size_of::<Self>();
}

/// Columns beside a store's order, so that a tick can pass over instances without visiting them.
pub(crate) trait Lanes<T>: Default {
    fn push(&mut self) {}
    /// The instance is about to be changed, so the lanes must bring it up to date and assume nothing more of it.
    fn hand_back(&mut self, _index: usize, _item: &mut T) {}
    /// A copy that is up to date, if the instance is not.
    fn current(&self, _index: usize, _item: &T) -> Option<T> {
        None
    }
    fn vacate(&mut self, _index: usize) {}
    /// Keeps these indices, which rise.
    fn close_up(&mut self, _kept: impl Iterator<Item = usize>) {}
}

impl<T> Lanes<T> for () {}

/// Starts to fetch some bytes of an item from memory. The pointer need not be valid.
#[inline(always)]
pub(crate) fn prefetch_bytes<T>(item: *const T, bytes: std::ops::Range<usize>) {
    let start = item.cast::<u8>();
    for line in bytes.start / CACHE_LINE..bytes.end.div_ceil(CACHE_LINE) {
        prefetch_read_data::<_, 0>(start.wrapping_add(line * CACHE_LINE));
    }
    if align_of::<T>() < CACHE_LINE {
        prefetch_read_data::<_, 0>(start.wrapping_add(bytes.end - 1));
    }
}

/// Grows by a sixteenth, since these lists are most of a large world's memory.
#[inline]
pub(crate) fn push_tightly<T>(list: &mut Vec<T>, item: T) {
    if list.len() == list.capacity() {
        list.reserve_exact(list.len() / 16 + 16);
    }
    list.push(item);
}

#[derive(Clone)]
pub(crate) struct Store<T, L = ()> {
    /// By slot. An instance never moves.
    items: Vec<Option<T>>,
    /// Slots in order of creation. Holes are closed only by `purge`, so an index stays good while hooks run.
    order: Vec<u32>,
    /// Each slot's index in `order`.
    places: Vec<u32>,
    free: Vec<u32>,
    made: u64,
    /// How many had been made when the running tick began.
    made_before: u64,
    retired: Vec<Id>,
    pub(crate) lanes: L,
}

impl<T, L: Default> Default for Store<T, L> {
    fn default() -> Self {
        Store {
            items: Vec::new(),
            order: Vec::new(),
            places: Vec::new(),
            free: Vec::new(),
            made: 0,
            made_before: 0,
            retired: Vec::new(),
            lanes: L::default(),
        }
    }
}

impl<T: Instance, L: Lanes<T>> Store<T, L> {
    /// `make` is given the serial number and the slot to build the id from.
    #[inline]
    pub(crate) fn insert(&mut self, make: impl FnOnce(u64, usize) -> T) -> Id {
        let slot = self.free.pop().map_or_else(|| self.add_slot(), |slot| slot as usize);
        if let Some(&later) = self.free.iter().rev().nth(AHEAD) {
            self.prefetch(later as usize);
        }
        self.made += 1;
        self.enter(slot);
        // Made last, so that it is written in its place and not copied there.
        self.items[slot].get_or_insert_with(|| make(self.made, slot)).id()
    }

    fn add_slot(&mut self) -> usize {
        push_tightly(&mut self.items, None);
        push_tightly(&mut self.places, VACANT);
        self.items.len() - 1
    }

    #[inline]
    fn enter(&mut self, slot: usize) {
        self.places[slot] = self.order.len() as u32;
        push_tightly(&mut self.order, slot as u32);
        self.lanes.push();
    }

    #[inline]
    pub(crate) fn get(&self, id: Id) -> Option<&T> {
        self.items.get(id.slot())?.as_ref().filter(|item| item.id() == id)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        let item = self.items.get_mut(id.slot())?.as_mut().filter(|item| item.id() == id)?;
        self.lanes.hand_back(self.places[id.slot()] as usize, item);
        Some(item)
    }

    /// For a write that the lanes need not hear of.
    #[inline]
    pub(crate) fn get_quietly(&mut self, id: Id) -> Option<&mut T> {
        self.items.get_mut(id.slot())?.as_mut().filter(|item| item.id() == id)
    }

    /// Starts to fetch an instance from memory, so that the wait overlaps other work. Any slot will do.
    #[inline]
    pub(crate) fn prefetch(&self, slot: usize) {
        self.prefetch_first(T::HOT_BYTES, slot);
    }

    #[inline(always)]
    pub(crate) fn prefetch_first(&self, bytes: usize, slot: usize) {
        prefetch_bytes(self.items.as_ptr().wrapping_add(slot), 0..bytes);
    }

    #[inline(always)]
    pub(crate) fn prefetch_part_at(&self, bytes: std::ops::Range<usize>, index: usize) {
        if let Some(&slot) = self.order.get(index) {
            prefetch_bytes(self.items.as_ptr().wrapping_add(slot as usize), bytes);
        }
    }

    /// Starts to fetch what `prefetch_at` would wait for.
    #[inline]
    pub(crate) fn prefetch_slot_at(&self, index: usize) {
        prefetch_read_data::<_, 0>(self.order.as_ptr().wrapping_add(index));
    }

    #[inline]
    pub(crate) fn prefetch_at(&self, index: usize) {
        if let Some(&slot) = self.order.get(index).filter(|&&slot| slot != VACANT) {
            self.prefetch_with_place(slot as usize);
        }
    }

    #[inline]
    fn prefetch_with_place(&self, slot: usize) {
        self.prefetch(slot);
        prefetch_read_data::<_, 0>(self.places.as_ptr().wrapping_add(slot));
    }

    #[inline]
    pub(crate) fn in_slot(&self, slot: usize) -> Option<&T> {
        self.items.get(slot)?.as_ref()
    }

    #[inline]
    pub(crate) fn live(&self, id: Id) -> Option<&T> {
        self.get(id).filter(|item| !item.is_gone())
    }

    #[inline]
    pub(crate) fn live_mut(&mut self, id: Id) -> Option<&mut T> {
        self.get_mut(id).filter(|item| !item.is_gone())
    }

    #[inline]
    pub(crate) fn read(&self, id: Id) -> Result<&T> {
        self.get(id).ok_or_else(|| Error::gone(id))
    }

    #[inline]
    pub(crate) fn edit(&mut self, id: Id) -> Result<&mut T> {
        self.live_mut(id).ok_or_else(|| Error::gone(id))
    }

    #[inline]
    pub(crate) fn at(&self, index: usize) -> Option<&T> {
        self.in_slot(*self.order.get(index)? as usize)
    }

    #[inline]
    pub(crate) fn at_mut(&mut self, index: usize) -> Option<&mut T> {
        let item = self.items.get_mut(*self.order.get(index)? as usize)?.as_mut()?;
        self.lanes.hand_back(index, item);
        Some(item)
    }

    #[inline]
    pub(crate) fn index_of(&self, item: &T) -> usize {
        self.places[item.id().slot()] as usize
    }

    pub(crate) fn begin_tick(&mut self) {
        self.made_before = self.made;
    }

    /// Whether it was made in the running tick.
    #[inline]
    pub(crate) fn is_new(&self, id: Id) -> bool {
        id.number() > self.made_before
    }

    /// The indices in use now. Instances made later lie beyond them.
    pub(crate) fn indices(&self) -> std::ops::Range<usize> {
        0..self.order.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.order.iter().filter_map(|&slot| self.in_slot(slot as usize)).filter(|item| !item.is_gone())
    }

    /// For a change that the lanes could not have foreseen, such as a new map.
    pub(crate) fn hand_all_back(&mut self) {
        for index in self.indices() {
            self.at_mut(index);
        }
    }

    pub(crate) fn ids(&self) -> Vec<Id> {
        self.iter().map(T::id).collect()
    }

    /// How many are held, the retired among them.
    pub(crate) fn len(&self) -> usize {
        self.items.len() - self.free.len()
    }

    /// Removes an instance, which stays readable until the next purge. `None` if it was gone already.
    #[inline]
    pub(crate) fn retire(&mut self, id: Id) -> Option<&T> {
        self.live_mut(id)?.mark_gone();
        self.retired.push(id);
        self.in_slot(id.slot())
    }

    /// The instance at an index, unless it is gone.
    #[inline]
    pub(crate) fn live_at(&self, index: usize) -> Option<&T> {
        self.at(index).filter(|item| !item.is_gone())
    }

    #[inline]
    pub(crate) fn purge(&mut self) {
        if !self.retired.is_empty() {
            self.drop_retired();
        }
    }

    fn drop_retired(&mut self) {
        for turn in 0..self.retired.len() {
            if let Some(later) = self.retired.get(turn + AHEAD) {
                self.prefetch_with_place(later.slot());
            }
            let id = self.retired[turn];
            let index = self.places[id.slot()] as usize;
            self.items[id.slot()] = None;
            self.order[index] = VACANT;
            self.lanes.vacate(index);
            self.free.push(id.slot() as u32);
        }
        self.retired.clear();
        if self.order.len() > self.len() + self.len() / 4 + 8 {
            self.lanes.close_up((0..self.order.len()).filter(|&index| self.order[index] != VACANT));
            self.order.retain(|&slot| slot != VACANT);
            for (index, &slot) in self.order.iter().enumerate() {
                self.places[slot as usize] = index as u32;
            }
        }
    }
}

/// Implements [`Instance`] for a struct with `id` and `gone` fields.
macro_rules! instance {
    ($type:ty) => {
        impl $crate::base::Instance for $type {
            fn id(&self) -> $crate::Id {
                self.id
            }
            fn is_gone(&self) -> bool {
                self.gone
            }
            fn mark_gone(&mut self) {
                self.gone = true;
            }
        }
    };
}

pub(crate) use instance;

/// Saving and loading. The free list is kept because it decides the ids to come.
impl<T: Instance + Clone, L: Lanes<T>> Store<T, L> {
    /// How many instances have ever been made.
    pub(crate) fn made(&self) -> u64 {
        self.made
    }

    pub(crate) fn free_slots(&self) -> &[u32] {
        &self.free
    }

    /// The instances, with what the lanes know of them written in.
    pub(crate) fn up_to_date(&self) -> impl Iterator<Item = Cow<'_, T>> {
        self.iter().map(|item| self.lanes.current(self.index_of(item), item).map_or(Cow::Borrowed(item), Cow::Owned))
    }

    pub(crate) fn from_parts(made: u64, live: Vec<T>, free: Vec<u32>) -> Result<Self> {
        let mut used: Vec<usize> =
            live.iter().map(|item| item.id().slot()).chain(free.iter().map(|&slot| slot as usize)).collect();
        used.sort_unstable();
        let is_sound = used.len() <= MAX_SLOTS
            && made < 1 << 39
            && used.iter().copied().eq(0..used.len())
            && live.is_sorted_by_key(T::id)
            && live.iter().all(|item| item.id().number() <= made);
        if !is_sound {
            return Err(Error::new("its ids contradict each other"));
        }
        let items = vec![None; used.len()];
        let places = vec![VACANT; used.len()];
        let mut store = Store { items, places, free, made, ..Store::default() };
        for item in live {
            let slot = item.id().slot();
            store.enter(slot);
            store.items[slot] = Some(item);
        }
        Ok(store)
    }
}
