//! Carrying one unit from a world to another.

use super::bytes::{decode, encode, fit_stored, take_on};
use super::unseal;
use crate::base::{Error, Id, IdOf, Result, UnitId, with_stack};
use crate::content::Arrival;
use crate::flow::host::{Deed, noted};
use crate::flow::unit::{arrive_from_elsewhere, leave_all_behind};
use crate::flow::{World, check_idle, check_room, check_writable, new_world, together};
use crate::state::{StoredState, StoredTraveller};

impl World {
    /// A living unit as bytes to keep, with its resources, `data`, items, skills, cooldowns, buffs and auras. What others
    /// hold on it, and its timelines, end as if it had walked away. That happens in a copy, so this world is untouched.
    ///
    /// # Errors
    /// If called from a hook, or the unit is dead or gone.
    pub fn export_unit(&self, unit: impl IdOf<UnitId>) -> Result<Vec<u8>> {
        check_idle(self, "export a unit")?;
        let id = self.unit(unit)?.handle().0;
        let mut copy = new_world(&self.source, 0);
        copy.state = self.state.clone();
        copy.host.desk.clone_from(&self.host.desk);
        together(&mut copy, |world| {
            leave_all_behind(world, id);
            Ok(())
        })?;
        let traveller = StoredTraveller::of(&copy.state, &copy.content, id);
        encode(
            "unit",
            &traveller.ok_or_else(|| Error::not_now(format!("{id} is dead, and only the living can be exported")))?,
        )
    }

    /// Brings in a unit from [`export_unit`](Self::export_unit). Its times go on from where they were, and no hook runs
    /// again. The content may have been edited since, as for a save.
    ///
    /// # Errors
    /// If the bytes are damaged, are in a later format or name content that is missing. The world is then untouched.
    pub fn import_unit(&mut self, bytes: &[u8], arrival: Arrival) -> Result<UnitId> {
        check_idle(self, "import a unit")?;
        let deed = || Deed::Import(bytes.to_vec(), arrival.clone().into());
        noted(self, deed, |world| with_stack(|| import(world, bytes, &arrival))).map(UnitId)
    }
}

/// It joins the stored form of the world, so that it is checked and matched up just as a save is.
fn import(world: &mut World, bytes: &[u8], arrival: &Arrival) -> Result<Id> {
    check_writable(world)?;
    let arrival = arrival.clone().check(&world.content)?.fields;
    let traveller: StoredTraveller = decode("unit", unseal("unit", bytes)?)?;
    check_room(world, crate::base::Kind::Unit, 0, 0)?;
    let mut stored = StoredState::of(&world.state, &world.content);
    let id = stored.take_in(traveller, &arrival, world.state.is_3d)?;
    let state = fit_stored(&world.source, stored)
        .map_err(|error| Error::new(error.message().replace("saved state", "saved unit")).with_kind(error.kind()))?;
    take_on(world, state);
    together(world, |world| arrive_from_elsewhere(world, id)).map(|()| id)
}
