//! Writing a field of a model, which changes one instance alone.

use super::area::swap_area_model;
use super::budget::charge;
use super::buff::override_buff;
use super::memory::{allow_growth, note_own_model};
use super::skill::{edit_cast, swap_skill_model};
use super::unit::{make_room, refresh_unit, regain_footing, swap_item_model};
use super::world::World;
use crate::base::{Error, Id, Kind, Result, Value};
use crate::content::UnitModel;
use crate::schema::{Model, Modelled};

/// What making a changed copy of a model costs, beside its size.
pub(crate) const STEPS_PER_OVERRIDE: usize = 20;

pub(crate) fn override_field(world: &mut World, id: Id, field: &str, value: &Value) -> Result<()> {
    charge(world, STEPS_PER_OVERRIDE);
    if value.weight() > 0 {
        allow_growth(world, 0)?;
    }
    let changed = change_model(world, id, field, value);
    note_own_model(world, id);
    changed
}

/// A model with one field changed, at the instance's level.
fn changed<M: Modelled>(world: &World, id: Id, model: &Model<M>, field: &str, value: &Value) -> Result<Model<M>> {
    let model = model.overridden(field, value, &world.content)?;
    if model.has_levels() {
        model.at(&world.state.tuning_of(id).ok_or_else(|| Error::gone(id))?, &world.content)
    } else {
        Ok(model)
    }
}

fn change_model(world: &mut World, id: Id, field: &str, value: &Value) -> Result<()> {
    let state = &world.state;
    match id.kind() {
        Kind::Unit => {
            swap_unit_model(world, id, changed(world, id, &state.units.read(id)?.model, field, value)?)?;
            if matches!(field, "layer" | "body_radius") {
                regain_footing(world, id);
            }
        }
        Kind::Buff => override_buff(world, id, field, value)?,
        Kind::Skill => {
            swap_skill_model(world, id, state.skills.read(id)?.model.overridden(field, value, &world.content)?)?
        }
        Kind::Timeline => {
            world.state.timelines.edit(id)?.model = changed(world, id, &state.timelines.read(id)?.model, field, value)?
        }
        Kind::Bullet => {
            world.state.bullets.edit(id)?.model = changed(world, id, &state.bullets.read(id)?.model, field, value)?
        }
        Kind::Area => swap_area_model(world, id, changed(world, id, &state.areas.read(id)?.model, field, value)?)?,
        Kind::Item => {
            swap_item_model(world, id, state.items.read(id)?.model.overridden(field, value, &world.content)?)?
        }
        _ => change_plan(world, id, field, value.clone())?,
    }
    Ok(())
}

pub(super) fn swap_unit_model(world: &mut World, id: Id, model: Model<UnitModel>) -> Result<()> {
    let unit = world.state.units.edit(id)?;
    let turns_solid = model.solid && (!unit.model.solid || model.layer != unit.model.layer);
    unit.model = model;
    world.state.note_model(id);
    refresh_unit(world, id);
    if turns_solid {
        make_room(world, id);
    }
    Ok(())
}

/// Nothing of a cast's timeline has been used yet, so any field may change.
pub(crate) fn change_plan(world: &mut World, id: Id, field: &str, value: Value) -> Result<()> {
    let content = world.content.clone();
    let cast = edit_cast(world, id)?;
    cast.timeline = cast.timeline.with(&[(field.into(), value)], &content)?.at(&cast.tuning, &content)?;
    Ok(())
}
