//! `data`: the only place where a hook may keep anything.

use crate::{Edit, Error, Id, Kind, Result, Table, World};

const ENTRIES_MOVED_PER_STEP: usize = 32;

/// A table that several hooks see in turn.
pub(crate) struct Shared {
    pub(crate) id: Id,
    data: Table,
    /// How many queries were running when it was made. Those inside them may not edit it.
    queries: u32,
}

impl World {
    /// Runs `work` with a handle to `data`, and returns the table as hooks left it.
    pub(crate) fn sharing<T>(&mut self, data: Table, work: impl FnOnce(&mut World, Id) -> T) -> (T, Table) {
        let id = self.passing.next_id(Kind::Record);
        self.passing.records.push(Shared { id, data, queries: self.calls.queries });
        let result = work(self, id);
        (result, self.passing.records.pop().map(|record| record.data).unwrap_or_default())
    }

    /// Whether the running code may change this thing. A query may change only the cast it is asked about.
    #[inline]
    #[doc(hidden)]
    pub fn may_edit(&self, id: Id) -> bool {
        match id.kind() {
            Kind::Cast | Kind::Plan | Kind::Node => {
                self.cast_of(id).is_ok_and(|cast| cast.open_at == Some(self.calls.queries))
            }
            Kind::Record => {
                self.passing.records.iter().any(|record| record.id == id && record.queries == self.calls.queries)
            }
            _ => self.calls.queries == 0,
        }
    }

    #[inline]
    fn check_editable(&self, id: Id) -> Result<()> {
        if self.may_edit(id) {
            return Ok(());
        }
        self.check_writable()?;
        Err(Error::new(format!("the {id} can no longer be changed")))
    }

    fn data_mut(&mut self, id: Id) -> Option<&mut Table> {
        let state = &mut self.state;
        let passing = &mut self.passing;
        Some(match id.kind() {
            Kind::World => &mut state.data,
            Kind::Unit => &mut state.units.get_mut(id)?.data,
            Kind::Buff => &mut state.buffs.get_mut(id)?.data,
            Kind::Skill => &mut state.skills.get_mut(id)?.data,
            Kind::Timeline => &mut state.timelines.get_mut(id)?.data,
            Kind::Bullet => &mut state.bullets.get_mut(id)?.data,
            Kind::Area => &mut state.areas.get_mut(id)?.data,
            Kind::Item => &mut state.items.get_mut(id)?.data,
            Kind::Hit => &mut passing.hits.iter_mut().rfind(|hit| hit.id == id)?.data,
            Kind::Heal => &mut passing.heal.as_mut().filter(|heal| heal.id == id)?.data,
            Kind::Request => &mut passing.requests.iter_mut().rfind(|request| request.id == id)?.data,
            Kind::Cast | Kind::Plan => {
                &mut passing.casts.iter_mut().rfind(|cast| cast.id.serial() == id.serial())?.data
            }
            Kind::Record => &mut passing.records.iter_mut().rfind(|record| record.id == id)?.data,
            Kind::Node => return None,
        })
    }

    /// A copy of a thing's `data`.
    ///
    /// # Errors
    /// If it no longer exists.
    pub fn data(&mut self, id: Id) -> Result<Table> {
        self.data_mut(id).map(|data| data.clone()).ok_or_else(|| Error::gone(id))
    }

    /// Replaces a thing's `data`.
    ///
    /// # Errors
    /// If it no longer exists, a query is running, or the table holds what cannot be stored or passes a limit.
    pub fn set_data(&mut self, id: Id, data: Table) -> Result<()> {
        self.check_editable(id)?;
        self.check_data(id, &data)?;
        let before = self.data_mut(id).ok_or_else(|| Error::gone(id))?.weight();
        if data.weight() > before && !id.kind().is_fleeting() {
            self.grow(data.weight() - before)?;
        }
        *self.data_mut(id).ok_or_else(|| Error::gone(id))? = data;
        self.settle_change()
    }

    /// Changes some entries of a thing's `data`, at the cost of those alone. See [`Table::edit`].
    ///
    /// # Errors
    /// As for [`set_data`](Self::set_data). The table is then as it was.
    pub fn edit_data(&mut self, id: Id, edits: &mut [Edit]) -> Result<()> {
        self.check_editable(id)?;
        let mut data = std::mem::take(self.data_mut(id).ok_or_else(|| Error::gone(id))?);
        let before = data.weight();
        let moved = data.edit(edits);
        let growth = data.weight().saturating_sub(before);
        let mut result = self.check_data(id, &data);
        *self.data_mut(id).ok_or_else(|| Error::gone(id))? = data;
        self.charge(moved / ENTRIES_MOVED_PER_STEP);
        if result.is_ok() && growth > 0 && !id.kind().is_fleeting() {
            self.state.note_growth(growth);
            result = self.grow(0);
        }
        if result.is_err()
            && let Some(data) = self.data_mut(id)
        {
            data.edit(edits);
        }
        result.and_then(|()| self.settle_change())
    }

    #[inline]
    fn check_data(&self, id: Id, data: &Table) -> Result<()> {
        // An event may carry the cast or request that it is about, since it ends before they do.
        if id.kind() == Kind::Record {
            return Ok(());
        }
        data.check_storable(&self.state.limits).map_err(|error| error.under("data"))
    }
}
