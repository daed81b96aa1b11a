//! Finding units.

use super::Unit;
use crate::area::{Range, Shape};
use crate::content::{Count, Length, UnitId, choice, record};
use crate::space::Near;
use crate::{Id, Name, World};
use glam::Vec2;

choice!(Touches { Foes = "foes", Allies = "allies", All = "all", Nobody = "none" });

impl Touches {
    /// With no team of its own, everyone is a foe.
    #[inline]
    pub(crate) fn includes(self, own: Option<i32>, other: i32) -> bool {
        match self {
            Touches::Foes => own != Some(other),
            Touches::Allies => own == Some(other),
            Touches::All => true,
            Touches::Nobody => false,
        }
    }
}

record! {
    /// Which units to find. With a `center` they come nearest first, and otherwise oldest first.
    pub(crate) struct Search as "Search" {
        /// The point to measure from.
        center: Option<Vec2>,
        /// Only those whose circles come within this of the centre.
        radius: Option<Length>,
        /// With `radius` and `direction`, only those in a sector this many degrees wide.
        angle: Option<Length>,
        /// With `radius` and `direction`, only those in a strip this wide, `radius` long.
        width: Option<Length>,
        /// Which way the sector or the strip points.
        direction: Option<Vec2>,
        /// Only those on this team.
        team: Option<i32>,
        /// Only those on any team but this.
        not_team: Option<i32>,
        /// Only those with this tag.
        tag: Option<Name>,
        /// Not this one.
        except: Option<UnitId>,
        /// At most this many.
        count: Option<Count>,
        /// Find corpses instead of the living.
        dead: bool,
    }
    finish check_search;
}

fn check_search(search: Search, _: &crate::Content) -> crate::Result<Search> {
    if search.radius.is_some() && search.center.is_none() {
        return Err(crate::Error::predicate("has a `radius` but no `center`"));
    }
    if search.angle.or(search.width).is_some() && (search.radius.is_none() || search.direction.is_none()) {
        return Err(crate::Error::predicate("needs a `radius` and a `direction` to go with `angle` or `width`"));
    }
    if search.angle.and(search.width).is_some() {
        return Err(crate::Error::predicate("takes `angle` or `width`, not both"));
    }
    Ok(search)
}

impl Search {
    fn range(&self) -> Option<Range> {
        let center = self.center?;
        let radius = self.radius?.0;
        let shape = if self.angle.is_some() {
            Shape::Sector
        } else if self.width.is_some() {
            Shape::Beam
        } else {
            Shape::Circle
        };
        let direction = self.direction.and_then(Vec2::try_normalize).unwrap_or(Vec2::X);
        let or_zero = |length: Option<Length>| length.map_or(0.0, |length| length.0);
        Some(Range {
            shape,
            center,
            direction,
            radius,
            inner_radius: 0.0,
            angle: or_zero(self.angle),
            length: radius,
            width: or_zero(self.width),
        })
    }
}

impl World {
    pub(crate) fn search(&mut self, search: &Search) -> Near {
        let range = search.range();
        let mut found = match range.filter(|_| !search.dead).and_then(|range| range.reach()) {
            Some(reach) => self.units_near(search.center.unwrap_or_default(), reach),
            None => self.state.units.iter().map(|unit| unit.id).collect(),
        };
        // Charged by the world's size, not the candidates', which depend on the state of the index.
        self.charge(if range.is_some() && !search.dead { 4 } else { found.len() / 4 });
        let is_near = |unit: &Unit| {
            unit.is_alive() != search.dead && range.is_none_or(|range| range.overlaps(unit.position, unit.radius))
        };
        found.retain(|&mut id| self.state.units.get(id).is_some_and(is_near));
        self.charge(found.len() / 2);
        let fits = |unit: &Unit| {
            search.team.is_none_or(|team| team == unit.team)
                && search.not_team != Some(unit.team)
                && search.except != Some(UnitId(unit.id))
                && search.tag.as_ref().is_none_or(|tag| self.has_tag(unit.id, tag))
        };
        found.retain(|&mut id| self.state.units.get(id).is_some_and(fits));
        if let Some(center) = search.center {
            // Distances are never negative, so their bits sort as they do.
            let distance = |id| self.position_of(id).map_or(0, |position| position.distance_squared(center).to_bits());
            let mut keyed: smallvec::SmallVec<[(u32, Id); 16]> = found.iter().map(|&id| (distance(id), id)).collect();
            keyed.sort_unstable();
            for (place, (_, id)) in found.iter_mut().zip(keyed) {
                *place = id;
            }
        }
        self.charge(found.len());
        found.truncate(search.count.map_or(usize::MAX, |count| count.0 as usize));
        found
    }

    /// The living units, oldest first.
    pub fn units(&self) -> impl Iterator<Item = Id> {
        self.state.units.iter().filter(|unit| unit.is_alive()).map(|unit| unit.id)
    }
}
