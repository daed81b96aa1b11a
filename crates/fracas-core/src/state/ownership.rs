//! Which instances hold which.

use super::State;
use crate::base::{Id, Kind};
use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub(crate) struct Ownership {
    by_owner: BTreeSet<(Id, Id)>,
    by_owned: BTreeSet<(Id, Id)>,
}

fn partners(pairs: &BTreeSet<(Id, Id)>, id: Id) -> impl Iterator<Item = Id> {
    pairs.range((id, Id::WORLD)..=(id, Id::LAST)).map(|pair| pair.1)
}

impl Ownership {
    pub(super) fn link(&mut self, owner: Id, owned: Id) {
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

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.by_owner.is_empty()
    }

    pub(crate) fn owned_by(&self, owner: Id) -> impl Iterator<Item = Id> {
        partners(&self.by_owner, owner)
    }
}

impl State {
    /// Whether a request with this owner may go ahead.
    #[inline]
    pub(crate) fn can_hold(&self, owner: Option<Id>) -> bool {
        owner.is_none_or(|owner| match owner.kind() {
            Kind::Unit => self.is_alive(owner),
            Kind::Area => self.areas.live(owner).is_some_and(|area| !area.is_closing()),
            _ => self.is_live(owner),
        })
    }
}
