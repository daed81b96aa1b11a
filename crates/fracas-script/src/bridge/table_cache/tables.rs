//! The tables that the running hooks have opened, oldest first.

use super::is_data;
use crate::vm::Stored;
use fracas_core::{Id, Member, Table};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::cell::{Cell, Ref, RefCell, RefMut};

/// So many are searched one by one, which is quicker than an index. Most hooks open fewer.
const UNINDEXED: usize = 8;

#[derive(Clone)]
pub(super) struct Opened {
    pub(super) id: Id,
    pub(super) member: &'static Member,
    pub(super) table: Stored,
    /// What the engine has.
    pub(super) known: Table,
    pub(super) state: Standing,
    /// It was made to be kept for a later hook, and so has no pooled table in it.
    pub(super) is_reusable: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Editable,
    /// A copy for a query.
    Frozen,
    /// Its hook has returned, and it is a plain table that holds just what the engine has.
    Stored,
    /// The engine has it for now, so a nested hook opens its own.
    Lent,
    /// The field has been replaced, or its owner is gone.
    Detached,
}

#[derive(Default)]
pub(crate) struct Tables {
    all: RefCell<Vec<Opened>>,
    /// The places of the later ones, by their owner.
    index: RefCell<FxHashMap<Id, SmallVec<[usize; 2]>>>,
    /// The places of those that are not `data`, and so are lent for every request.
    fields: RefCell<Vec<usize>>,
    /// The earliest place of those that the running frame has found open and been given to edit.
    pub(super) least_given: Cell<usize>,
}

impl Tables {
    #[inline]
    pub(super) fn count(&self) -> usize {
        self.all.borrow().len()
    }

    #[inline]
    pub(super) fn get(&self, place: usize) -> Ref<'_, Opened> {
        Ref::map(self.all.borrow(), |all| &all[place])
    }

    #[inline]
    pub(super) fn get_mut(&self, place: usize) -> RefMut<'_, Opened> {
        RefMut::map(self.all.borrow_mut(), |all| &mut all[place])
    }

    /// The scripts' copies.
    pub(crate) fn copies(&self) -> Vec<Stored> {
        self.all.borrow().iter().map(|opened| opened.table).collect()
    }

    pub(super) fn at(&self, place: usize) -> Opened {
        self.get(place).clone()
    }

    pub(super) fn edit(&self, place: usize, change: impl FnOnce(&mut Opened)) {
        change(&mut self.get_mut(place));
    }

    #[inline]
    pub(super) fn push(&self, opened: Opened) {
        let place = self.count();
        if place >= UNINDEXED {
            self.index.borrow_mut().entry(opened.id).or_default().push(place);
        }
        if !is_data(opened.member) {
            self.fields.borrow_mut().push(place);
        }
        self.all.borrow_mut().push(opened);
    }

    #[inline]
    pub(super) fn pop(&self) -> Option<Opened> {
        let opened = self.all.borrow_mut().pop()?;
        let place = self.count();
        if place >= UNINDEXED {
            self.unindex(opened.id, place);
        }
        self.fields.borrow_mut().pop_if(|last| *last == place);
        Some(opened)
    }

    fn unindex(&self, id: Id, place: usize) {
        let mut index = self.index.borrow_mut();
        let Some(places) = index.get_mut(&id) else { return };
        if places.last() == Some(&place) {
            places.pop();
        }
        if places.is_empty() {
            index.remove(&id);
        }
    }

    /// The newest.
    #[inline(always)]
    pub(super) fn find(&self, id: Id, member: &Member, state: Standing) -> Option<usize> {
        let all = self.all.borrow();
        let fits = |opened: &Opened| opened.id == id && std::ptr::eq(opened.member, member) && opened.state == state;
        if all.len() <= UNINDEXED {
            return all.iter().rposition(fits);
        }
        self.find_in_index(id, &fits).or_else(|| all[..UNINDEXED].iter().rposition(fits))
    }

    fn find_in_index(&self, id: Id, fits: &dyn Fn(&Opened) -> bool) -> Option<usize> {
        let all = self.all.borrow();
        let mut index = self.index.borrow_mut();
        let places = index.get_mut(&id)?;
        // A loop that replaces one field again and again would leave ever more of these.
        places.retain(|place| all[*place].state != Standing::Detached);
        places.iter().copied().rfind(|place| fits(&all[*place]))
    }

    /// Whether all are `data`, as they mostly are.
    #[inline]
    pub(super) fn are_all_data(&self) -> bool {
        self.fields.borrow().is_empty()
    }

    /// Those that the engine must see before a request.
    #[inline]
    pub(super) fn to_lend(&self, with_data: bool) -> SmallVec<[usize; 8]> {
        let mut all = self.all.borrow_mut();
        if !with_data {
            let mut fields = self.fields.borrow_mut();
            fields.retain(|place| all[*place].state != Standing::Detached);
            return fields.iter().copied().filter(|place| all[*place].state == Standing::Editable).collect();
        }
        // The world may be another by the time a query next asks.
        for opened in all.iter_mut().filter(|opened| opened.state == Standing::Frozen) {
            opened.state = Standing::Detached;
        }
        (0..all.len()).filter(|place| all[*place].state == Standing::Editable).collect()
    }

    #[inline]
    pub(super) fn note_given(&self, place: usize) {
        self.least_given.set(self.least_given.get().min(place));
    }

    /// The field has been assigned, so a table that was read from it before is no longer it.
    pub(crate) fn detach(&self, id: Id, member: &Member) {
        if let Some(place) = self.find(id, member, Standing::Editable) {
            self.get_mut(place).state = Standing::Detached;
        }
    }
}
