//! Finding units.

use crate::base::{Id, UnitId};
use crate::content::SearchFields;
use crate::flow::budget::charge;
use crate::flow::nearby::units_near;
use crate::flow::world::World;
use crate::space::IdList;
use crate::state::Unit;

pub(crate) fn search_units(world: &mut World, search: &SearchFields) -> IdList {
    let range = search.range();
    let mut found = match range.filter(|_| !search.dead).and_then(|range| range.reach()) {
        Some(reach) => units_near(world, search.center.unwrap_or_default(), reach),
        None => world.state.units.iter().map(|unit| unit.id).collect(),
    };
    // Charged by the world's size, not the candidates', which depend on the state of the index.
    charge(world, if range.is_some() && !search.dead { 4 } else { found.len() / 4 });
    let is_near = |unit: &Unit| {
        unit.is_alive() != search.dead && range.is_none_or(|range| range.overlaps(unit.position(), unit.radius()))
    };
    found.retain(|&mut id| world.state.units.get(id).is_some_and(is_near));
    charge(world, found.len() / 2);
    let fits = |unit: &Unit| {
        search.team.is_none_or(|team| team == unit.team)
            && search.not_team != Some(unit.team)
            && search.except != Some(UnitId(unit.id))
            && search.tag.as_ref().is_none_or(|tag| world.state.has_tag(&world.content, unit.id, tag))
    };
    found.retain(|&mut id| world.state.units.get(id).is_some_and(fits));
    if let Some(center) = search.center {
        // Distances are never negative, so their bits sort as they do.
        let distance =
            |id| world.state.position_of(id).map_or(0, |position| position.distance_squared(center).to_bits());
        let mut keyed: smallvec::SmallVec<[(u32, Id); 16]> = found.iter().map(|&id| (distance(id), id)).collect();
        keyed.sort_unstable();
        for (place, (_, id)) in found.iter_mut().zip(keyed) {
            *place = id;
        }
    }
    charge(world, found.len());
    found.truncate(search.count.map_or(usize::MAX, |count| count.0 as usize));
    found
}
