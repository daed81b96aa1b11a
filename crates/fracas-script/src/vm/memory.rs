//! The VM's allocator, and its guard against work that steps cannot count.
//!
//! Real sizes depend on the machine and on when the collector ran, so passing a bound on them stops the world and is no
//! mere fault. They lie well beyond the nominal bounds, which a script therefore meets first.

use crate::bridge::held;
use crate::bridge::runtime::located;
use fracas_core::{Error, Location, Result};
use std::alloc::{self, Layout};
use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::ptr;

/// Luau's pages of small objects. Any other block is one long string or table.
const PAGES: [usize; 2] = [(16 << 10) - 24, (32 << 10) - 24];
/// One hook may make long texts and lists of this many times the limit on memory, in nominal bytes.
const MOST_MADE: usize = 4;
/// The same in real bytes, for whatever else it copies and for the empty room that it scans.
const MOST_WASTE: usize = 2 * MOST_MADE;
/// Real bytes may come to this many times the limit, for tables that are in the middle of growing.
const HEADROOM: usize = 2;
/// A text is made in a buffer that grows by halves, and is then copied. All that comes to less than this many times its length.
const COPIES_OF_A_TEXT: usize = 6;
/// Less room than this is scanned too quickly to matter.
const ROOMY: usize = 256;
const BYTES_PER_PLACE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Failure {
    Full,
    Wasteful,
}

pub(crate) struct Memory {
    used: Cell<usize>,
    /// For what is made beside the pack.
    limit: Cell<usize>,
    /// What lived when the pack had loaded.
    pack: Cell<usize>,
    /// Real bytes of large blocks that are not counted in `made`, and of empty room that was scanned, since the outermost entry.
    wasted: Cell<usize>,
    /// Nominal bytes of the long texts and lists that scripts have made, since the outermost entry.
    made: Cell<usize>,
    failure: Cell<Option<Failure>>,
    /// The script's line at which the failure was first raised.
    place: RefCell<Option<Location>>,
    /// What was left after the last collection that the limit brought on.
    live: Cell<usize>,
    /// It needs a collection, or is heavy.
    needs_attention: Cell<bool>,
}

impl Memory {
    pub(super) fn new(limit: usize) -> Memory {
        Memory {
            used: Cell::new(0),
            limit: Cell::new(limit),
            pack: Cell::new(0),
            wasted: Cell::new(0),
            made: Cell::new(0),
            failure: Cell::new(None),
            place: RefCell::new(None),
            live: Cell::new(0),
            needs_attention: Cell::new(false),
        }
    }

    /// For places of a table that were looked at and found empty.
    #[inline]
    pub(super) fn scan_room(&self, places: usize) {
        if places >= ROOMY {
            self.waste(places.saturating_mul(BYTES_PER_PLACE));
        }
    }

    /// Gives whether that is still within bounds.
    fn waste(&self, bytes: usize) -> bool {
        self.wasted.set(self.wasted.get().saturating_add(bytes));
        let is_within = self.wasted.get() / MOST_WASTE <= self.limit.get();
        if !is_within {
            self.fail(Failure::Wasteful);
        }
        is_within
    }

    /// Gives how much had been made before. What the allocator would refuse on some machines is refused on all.
    pub(crate) fn count_made(&self, bytes: usize) -> Result<usize> {
        let before = self.made.replace(self.made.get().saturating_add(bytes));
        self.wasted.set(self.wasted.get().saturating_sub(bytes.saturating_mul(COPIES_OF_A_TEXT)));
        if bytes > self.limit.get() / 2 {
            self.fail(Failure::Full);
        } else if self.made.get() / MOST_MADE > self.limit.get() {
            self.fail(Failure::Wasteful);
        }
        self.failure().map_or(Ok(before), Err)
    }

    fn fail(&self, failure: Failure) {
        self.failure.set(self.failure.get().or(Some(failure)));
    }

    pub(crate) fn forgive_waste(&self) {
        self.made.set(0);
        self.wasted.set(0);
    }

    #[inline]
    pub(crate) fn has_failed(&self) -> bool {
        self.failure.get().is_some()
    }

    #[inline]
    pub(crate) fn failure(&self) -> Option<Error> {
        let limit = self.limit.get() >> 20;
        let message = match self.failure.get()? {
            Failure::Full => format!("scripts ran out of memory: the limit is {limit} MiB"),
            Failure::Wasteful => format!(
                "a script went through more than {} MiB of memory in long strings and tables: is there an endless loop?",
                limit * MOST_MADE
            ),
        };
        Some(located(Error::limit(message, "memory"), self.place.borrow().clone()))
    }

    pub(super) fn note_place(&self, place: Option<Location>) {
        self.place.replace(self.place.take().or(place));
    }

    fn set_used(&self, used: usize) {
        self.used.set(used);
        self.needs_attention.set(self.needs_collection() || self.is_heavy());
    }

    #[inline]
    pub(super) fn needs_attention(&self) -> bool {
        self.needs_attention.get()
    }

    /// Luau's collector knows nothing of the limit, and may let garbage reach it. So there is a full collection each time
    /// that half of the room left has gone.
    pub(super) fn needs_collection(&self) -> bool {
        let live = self.live.get();
        self.used.get() > live.midpoint(self.most()).max(live + self.limit.get() / 16)
    }

    /// Whether a hook could be holding more than it may.
    pub(crate) fn is_heavy(&self) -> bool {
        self.used.get().saturating_sub(self.pack.get()) > self.limit.get() / held::PARTS
    }

    fn most(&self) -> usize {
        self.pack.get().saturating_add(self.limit.get())
    }

    fn has_room_for(&self, used: usize) -> bool {
        used.saturating_sub(self.pack.get()) / HEADROOM <= self.limit.get()
    }

    pub(super) fn set_pack(&self, bytes: usize) {
        self.pack.set(bytes);
    }

    pub(crate) fn set_limit(&self, limit: usize) {
        self.limit.set(limit);
        self.set_used(self.used.get());
    }

    pub(crate) fn limit(&self) -> usize {
        self.limit.get()
    }

    pub(super) fn note_collection(&self) {
        self.live.set(self.used.get());
        self.set_used(self.used.get());
    }

    pub(super) fn recover(&self) {
        self.note_collection();
        self.failure.set(None);
        self.place.take();
    }
}

pub(super) unsafe extern "C" fn allocate(
    memory: *mut c_void,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    // SAFETY: Luau passes back the pointer it was given, and blocks with the sizes it asked for.
    unsafe {
        let memory = &*memory.cast::<Memory>();
        let layout = |size| Layout::from_size_align_unchecked(size, 16);
        let used = (memory.used.get() - old).saturating_add(new);
        if new > old && !memory.has_room_for(used) {
            memory.failure.set(Some(Failure::Full));
            return ptr::null_mut();
        }
        if new > old && new >= ROOMY * BYTES_PER_PLACE && !PAGES.contains(&new) && !memory.waste(new) {
            return ptr::null_mut();
        }
        let moved = match (block.is_null(), new) {
            (true, 0) => ptr::null_mut(),
            (true, _) => alloc::alloc(layout(new)),
            (false, 0) => {
                alloc::dealloc(block.cast(), layout(old));
                ptr::null_mut()
            }
            (false, _) => alloc::realloc(block.cast(), layout(old), new),
        };
        if !moved.is_null() || new == 0 {
            memory.set_used(used);
        }
        moved.cast()
    }
}
