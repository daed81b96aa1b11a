//! `data`: the only place where a hook may keep anything.

use super::budget::charge;
use super::memory::allow_growth;
use super::skill::cast_of;
use super::world::{World, check_writable, settle_change};
use crate::base::{Edit, Error, Id, Kind, Result, Table};

const ENTRIES_MOVED_PER_STEP: usize = 32;

/// A table that several hooks see in turn.
pub(crate) struct SharedTable {
    pub(super) id: Id,
    data: Table,
    /// How many queries were running when it was made. Those inside them may not edit it.
    queries: u32,
}

/// Runs `work` with a handle to `data`, and returns the table as hooks left it.
pub(crate) fn sharing<T>(world: &mut World, data: Table, work: impl FnOnce(&mut World, Id) -> T) -> (T, Table) {
    let id = world.scratch.next_id(Kind::Record);
    world.scratch.records.push(SharedTable { id, data, queries: world.calls.queries });
    let result = work(world, id);
    (result, world.scratch.records.pop().map(|record| record.data).unwrap_or_default())
}

/// Whether the running code may change this thing. A query may change only the cast it is asked about.
#[inline]
pub(crate) fn may_edit(world: &World, id: Id) -> bool {
    match id.kind() {
        Kind::Cast | Kind::Plan | Kind::Node => {
            cast_of(world, id).is_ok_and(|cast| cast.open_at == Some(world.calls.queries))
        }
        Kind::Record => {
            world.scratch.records.iter().any(|record| record.id == id && record.queries == world.calls.queries)
        }
        _ => world.calls.queries == 0,
    }
}

#[inline]
fn check_editable(world: &World, id: Id) -> Result<()> {
    if may_edit(world, id) {
        return Ok(());
    }
    check_writable(world)?;
    Err(Error::not_now(format!("the {id} can no longer be changed")))
}

fn data_mut(world: &mut World, id: Id) -> Option<&mut Table> {
    let state = &mut world.state;
    let scratch = &mut world.scratch;
    Some(match id.kind() {
        Kind::World => &mut state.data,
        Kind::Unit => &mut state.units.get_mut(id)?.data,
        Kind::Buff => &mut state.buffs.get_mut(id)?.data,
        Kind::Skill => &mut state.skills.get_mut(id)?.data,
        Kind::Timeline => &mut state.timelines.get_mut(id)?.data,
        Kind::Bullet => &mut state.bullets.get_mut(id)?.data,
        Kind::Area => &mut state.areas.get_mut(id)?.data,
        Kind::Item => &mut state.items.get_mut(id)?.data,
        Kind::Hit => &mut scratch.hits.iter_mut().rfind(|hit| hit.id == id)?.data,
        Kind::Heal => &mut scratch.heal.as_mut().filter(|heal| heal.id == id)?.data,
        Kind::Request => &mut scratch.requests.iter_mut().rfind(|request| request.id == id)?.data,
        Kind::Cast | Kind::Plan => &mut scratch.casts.iter_mut().rfind(|cast| cast.id.serial() == id.serial())?.data,
        Kind::Record => &mut scratch.records.iter_mut().rfind(|record| record.id == id)?.data,
        Kind::Node => return None,
    })
}

/// Replaces a thing's `data`.
pub(crate) fn set_data(world: &mut World, id: Id, data: Table) -> Result<()> {
    check_editable(world, id)?;
    check_data(world, id, &data)?;
    let before = data_mut(world, id).ok_or_else(|| Error::gone(id))?.weight();
    if data.weight() > before && !id.kind().is_fleeting() {
        allow_growth(world, data.weight() - before)?;
    }
    *data_mut(world, id).ok_or_else(|| Error::gone(id))? = data;
    settle_change(world)
}

/// Changes some entries of a thing's `data`, at the cost of those alone. See [`Table::edit`].
pub(crate) fn edit_data(world: &mut World, id: Id, edits: &mut [Edit]) -> Result<()> {
    check_editable(world, id)?;
    let mut data = std::mem::take(data_mut(world, id).ok_or_else(|| Error::gone(id))?);
    let before = data.weight();
    let moved = data.edit(edits);
    let growth = data.weight().saturating_sub(before);
    let mut result = check_data(world, id, &data);
    *data_mut(world, id).ok_or_else(|| Error::gone(id))? = data;
    charge(world, moved / ENTRIES_MOVED_PER_STEP);
    if result.is_ok() && growth > 0 && !id.kind().is_fleeting() {
        world.state.note_growth(growth);
        result = allow_growth(world, 0);
    }
    if result.is_err()
        && let Some(data) = data_mut(world, id)
    {
        data.edit(edits);
    }
    result.and_then(|()| settle_change(world))
}

#[inline]
fn check_data(world: &World, id: Id, data: &Table) -> Result<()> {
    // An event may carry the cast or request that it is about, since it ends before they do.
    if id.kind() == Kind::Record {
        return Ok(());
    }
    data.check_storable(&world.state.limits).map_err(|error| error.under("data"))
}

#[inline]
pub(crate) fn data_of(world: &World, id: Id) -> Option<&Table> {
    let state = &world.state;
    let scratch = &world.scratch;
    Some(match id.kind() {
        Kind::World => &state.data,
        Kind::Unit => &state.units.get(id)?.data,
        Kind::Buff => &state.buffs.get(id)?.data,
        Kind::Skill => &state.skills.get(id)?.data,
        Kind::Timeline => &state.timelines.get(id)?.data,
        Kind::Bullet => &state.bullets.get(id)?.data,
        Kind::Area => &state.areas.get(id)?.data,
        Kind::Item => &state.items.get(id)?.data,
        Kind::Hit => &scratch.hit(id).ok()?.data,
        Kind::Heal => &scratch.heal(id).ok()?.data,
        Kind::Request => &scratch.request(id).ok()?.data,
        Kind::Cast | Kind::Plan => &cast_of(world, id).ok()?.data,
        Kind::Record => &scratch.records.iter().rfind(|record| record.id == id)?.data,
        Kind::Node => return None,
    })
}
