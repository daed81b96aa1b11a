//! An allocator that counts. The crates that do this use locked instructions, which would be a tenth of what is timed.
//! These counts are exact only on one thread.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

#[global_allocator]
pub(crate) static HEAP: Heap = Heap([const { AtomicUsize::new(0) }; 3]);

/// Bytes held now, at most, and ever.
pub(crate) struct Heap([AtomicUsize; 3]);

impl Heap {
    pub(crate) fn allocated(&self) -> usize {
        self.0[0].load(Relaxed)
    }

    pub(crate) fn max_allocated(&self) -> usize {
        self.0[1].load(Relaxed)
    }

    pub(crate) fn total_allocated(&self) -> usize {
        self.0[2].load(Relaxed)
    }

    fn count(&self, freed: usize, taken: usize) {
        if IS_COUNTING.load(Relaxed) {
            let now = self.allocated().wrapping_sub(freed).wrapping_add(taken);
            let counts = [now, self.max_allocated().max(now), self.total_allocated().wrapping_add(taken)];
            for (count, bytes) in self.0.iter().zip(counts) {
                count.store(bytes, Relaxed);
            }
        }
    }
}

/// Turned off for several threads, which would fight over the counts.
pub(crate) static IS_COUNTING: AtomicBool = AtomicBool::new(true);

// SAFETY: every call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.count(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.count(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.count(layout.size(), size);
        unsafe { System.realloc(block, layout, size) }
    }
}
