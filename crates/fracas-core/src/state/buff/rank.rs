//! The order in which buffs are called.

use crate::base::Id;
use crate::content::{BuffModel, HookPoint};

/// A buff's place in the order of calls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    /// Bits that sort as the priority does.
    priority: u64,
    pub(crate) buff: Id,
}

impl Rank {
    #[inline]
    pub(crate) fn new(model: &BuffModel, id: Id) -> Rank {
        // Adding zero makes -0 and 0 one priority.
        let bits = (model.priority + 0.0).to_bits();
        Rank { priority: if bits >> 63 == 0 { bits | 1 << 63 } else { !bits }, buff: id }
    }
}

/// For each point, the buffs that hear it wherever it happens, in the order of calls.
#[derive(Clone, Default)]
pub(crate) struct WorldListeners(Vec<Vec<Rank>>);

impl WorldListeners {
    #[inline]
    pub(super) fn set(&mut self, rank: Rank, model: &BuffModel, is_listening: bool) {
        for point in
            model.listeners.iter().filter(|listening| listening.hears_all()).map(|listening| listening.point.index())
        {
            self.0.resize(self.0.len().max(point + 1), Vec::new());
            match (self.0[point].binary_search(&rank), is_listening) {
                (Err(index), true) => self.0[point].insert(index, rank),
                (Ok(index), false) => drop(self.0[point].remove(index)),
                _ => {}
            }
        }
    }

    pub(crate) fn at(&self, point: HookPoint) -> &[Rank] {
        self.0.get(point.index()).map_or(&[], Vec::as_slice)
    }
}
