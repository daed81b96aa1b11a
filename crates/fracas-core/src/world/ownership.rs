//! Things that last only while an owner holds them.

use crate::buff::Ending;
use crate::{Id, Kind, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "BTreeSet<(Id, Id)>", into = "BTreeSet<(Id, Id)>")]
pub(crate) struct Ownership {
    by_owner: BTreeSet<(Id, Id)>,
    by_owned: BTreeSet<(Id, Id)>,
    /// Lapses waiting their turn: a long chain of owners would overflow the stack if each ended the next directly.
    lapsing: Option<std::collections::VecDeque<Id>>,
}

impl From<BTreeSet<(Id, Id)>> for Ownership {
    fn from(by_owner: BTreeSet<(Id, Id)>) -> Ownership {
        Ownership { by_owned: by_owner.iter().map(|&(owner, owned)| (owned, owner)).collect(), by_owner, lapsing: None }
    }
}

impl From<Ownership> for BTreeSet<(Id, Id)> {
    fn from(ownership: Ownership) -> Self {
        ownership.by_owner
    }
}

fn partners(pairs: &BTreeSet<(Id, Id)>, id: Id) -> impl Iterator<Item = Id> {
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

    fn is_owned(&self, id: Id) -> bool {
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

    fn free(&mut self, owned: Id) {
        while let Some(owner) = { partners(&self.by_owned, owned).next() } {
            self.unlink(owner, owned);
        }
    }
}

impl World {
    /// Whether a request with this owner may go ahead.
    #[inline]
    pub(crate) fn can_hold(&self, owner: Option<Id>) -> bool {
        owner.is_none_or(|owner| match owner.kind() {
            Kind::Unit => self.is_alive(owner),
            Kind::Area => self.state.areas.live(owner).is_some_and(|area| !area.is_closing()),
            _ => self.exists(owner),
        })
    }

    /// Ends what `id` alone held, and forgets who held `id`.
    #[inline]
    pub(crate) fn disown(&mut self, id: Id) {
        if !self.state.ownership.by_owner.is_empty() {
            self.state.ownership.free(id);
            self.release_all(id);
        }
    }

    pub(crate) fn release_all(&mut self, owner: Id) {
        for owned in partners(&self.state.ownership.by_owner, owner).collect::<Vec<_>>() {
            self.release(owner, owned);
        }
    }

    pub(crate) fn release(&mut self, owner: Id, owned: Id) {
        if !self.state.ownership.unlink(owner, owned) {
            return;
        }
        let stands = match owned.kind() {
            Kind::Buff => self.withdraw_gifts(owned, owner),
            _ => self.state.ownership.is_owned(owned),
        };
        if stands {
            return;
        }
        let ownership = &mut self.state.ownership;
        if let Some(waiting) = &mut ownership.lapsing {
            return waiting.push_back(owned);
        }
        ownership.lapsing = Some([owned].into());
        while let Some(next) = self.state.ownership.lapsing.as_mut().and_then(|waiting| waiting.pop_front()) {
            match next.kind() {
                Kind::Area => self.close_area(next, "removed"),
                Kind::Skill => self.take_skill_back(next),
                _ => self.remove_now(next),
            }
        }
        self.state.ownership.lapsing = None;
    }

    /// Takes a unit, buff, skill, item, timeline, bullet or area out of the world. If it is gone already, nothing happens.
    ///
    /// # Errors
    /// If a query is running or the world is stopped.
    pub fn remove(&mut self, id: Id) -> crate::Result<()> {
        self.together(|world| {
            world.remove_now(id);
            Ok(())
        })
    }

    pub(crate) fn remove_now(&mut self, id: Id) {
        match id.kind() {
            Kind::Unit => self.remove_unit(id),
            Kind::Buff => self.end_buff(id, Ending::Removed, None),
            Kind::Skill => self.forget_skill(id),
            Kind::Item => self.take_off(id),
            Kind::Timeline => self.interrupt(id, "removed"),
            Kind::Bullet => self.end_bullet(id, "removed"),
            Kind::Area => self.end_area(id, "removed"),
            _ => {}
        }
    }
}
