//! Which instances hold which.

use crate::base::Id;
use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub(crate) struct Ownership {
    pub(crate) by_owner: BTreeSet<(Id, Id)>,
    by_owned: BTreeSet<(Id, Id)>,
    /// Lapses waiting their turn: a long chain of owners would overflow the stack if each ended the next directly.
    pub(crate) lapsing: Option<std::collections::VecDeque<Id>>,
}

pub(crate) fn partners(pairs: &BTreeSet<(Id, Id)>, id: Id) -> impl Iterator<Item = Id> {
    pairs.range((id, Id::WORLD)..=(id, Id::LAST)).map(|pair| pair.1)
}

impl Ownership {
    pub(crate) fn link(&mut self, owner: Id, owned: Id) {
        self.by_owner.insert((owner, owned));
        self.by_owned.insert((owned, owner));
    }

    pub(crate) fn unlink(&mut self, owner: Id, owned: Id) -> bool {
        self.by_owned.remove(&(owned, owner));
        self.by_owner.remove(&(owner, owned))
    }

    pub(crate) fn is_owned(&self, id: Id) -> bool {
        partners(&self.by_owned, id).next().is_some()
    }

    pub(crate) fn owners(&self, owned: Id) -> impl Iterator<Item = Id> {
        partners(&self.by_owned, owned)
    }

    /// Records one request for `owned`, which is not a buff. Once any request comes with no owner, it stands on its own.
    #[inline]
    pub(crate) fn claim(&mut self, owned: Id, owner: Option<Id>, is_new: bool) {
        match owner {
            Some(owner) if is_new || self.is_owned(owned) => self.link(owner, owned),
            None if !is_new && !self.by_owned.is_empty() => self.free(owned),
            _ => {}
        }
    }

    pub(crate) fn free(&mut self, owned: Id) {
        while let Some(owner) = { partners(&self.by_owned, owned).next() } {
            self.unlink(owner, owned);
        }
    }

    /// Each owner, and what it holds.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (Id, Id)> {
        self.by_owner.iter().copied()
    }
}
