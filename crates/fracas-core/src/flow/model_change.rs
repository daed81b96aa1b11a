//! Writing a field of a model, which changes one instance alone.

use super::area::override_area;
use super::budget::charge;
use super::buff::override_buff;
use super::memory::{allow_growth, note_own_model};
use super::skill::edit_cast;
use super::unit::{refresh_unit, regain_footing};
use super::world::World;
use crate::base::{Id, Kind, Result, Value};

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

fn change_model(world: &mut World, id: Id, field: &str, value: &Value) -> Result<()> {
    let World { state, content, .. } = world;
    match id.kind() {
        Kind::Unit => {
            state.units.edit(id)?.model.override_field(field, value, content)?;
            refresh_unit(world, id);
            if matches!(field, "layer" | "body_radius") {
                regain_footing(world, id);
            }
            Ok(())
        }
        Kind::Buff => override_buff(world, id, field, value),
        Kind::Skill => state.skills.edit(id)?.model.override_field(field, value, content),
        Kind::Timeline => state.timelines.edit(id)?.model.override_field(field, value, content),
        Kind::Bullet => state.bullets.edit(id)?.model.override_field(field, value, content),
        Kind::Area => override_area(world, id, field, value),
        Kind::Item => {
            let item = state.items.edit(id)?;
            let unit = item.unit();
            item.model.override_field(field, value, content)?;
            refresh_unit(world, unit);
            Ok(())
        }
        _ => change_plan(world, id, field, value.clone()),
    }
}

/// Nothing of a cast's timeline has been used yet, so any field may change.
pub(crate) fn change_plan(world: &mut World, id: Id, field: &str, value: Value) -> Result<()> {
    let content = world.content.clone();
    let cast = edit_cast(world, id)?;
    cast.timeline = cast.timeline.with(&[(field.into(), value)], &content)?;
    Ok(())
}
