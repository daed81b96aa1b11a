//! The request that finds units.

use crate::base::{Error, Name, Result, UnitId};
use crate::schema::{Catalog, Count, Length, choice, record};
use crate::space::{Region, Shape};
use crate::space::{Solid, split_direction};
use glam::{Vec2, Vec3};

choice!(
    /// Whom something touches, by its team.
    pub Touches { Foes = "foes", Allies = "allies", All = "all", Nobody = "none" }
);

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
    pub(crate) struct SearchFields as "Search" {
        /// The point to measure from.
        center: Option<Vec3>,
        /// Only those whose circles come within this of the centre.
        radius: Option<Length>,
        /// With `radius` and `direction`, only those in a sector this many degrees wide.
        angle: Option<Length>,
        /// With `radius` and `direction`, only those in a strip this wide, `radius` long.
        width: Option<Length>,
        /// Which way the sector or the strip points.
        direction: Option<Vec3>,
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
        /// Only those that this team sees. In a controller or a bot, by default its own.
        seen_by: Option<i32>,
        /// Only those that this unit could aim at: seen, in its realm, and not immune to `"targeting"`.
        targetable_by: Option<UnitId>,
        /// Only those in this realm. In an instance's hook, by default its own.
        realm: Option<Name>,
        /// Drops those defaults, and so finds the unseen, the untargetable and those in other realms.
        hidden: bool,
    }
    finish check_search;
    builder Search;
}

fn check_search(search: SearchFields, _: &Catalog) -> Result<SearchFields> {
    if search.radius.is_some() && search.center.is_none() {
        return Err(Error::predicate("has a `radius` but no `center`"));
    }
    if search.angle.or(search.width).is_some() && (search.radius.is_none() || search.direction.is_none()) {
        return Err(Error::predicate("needs a `radius` and a `direction` to go with `angle` or `width`"));
    }
    if search.angle.and(search.width).is_some() {
        return Err(Error::predicate("takes `angle` or `width`, not both"));
    }
    Ok(search)
}

impl SearchFields {
    pub(crate) fn range(&self, is_3d: bool) -> Option<Region> {
        let center = self.center?;
        let radius = self.radius?.0;
        let shape = if self.angle.is_some() {
            Shape::Sector
        } else if self.width.is_some() {
            Shape::Beam
        } else {
            Shape::Circle
        };
        let (direction, slope) =
            split_direction(self.direction.and_then(Vec3::try_normalize).unwrap_or(Vec3::X), Vec2::X);
        let or_zero = |length: Option<Length>| length.map_or(0.0, |length| length.0);
        Some(Region {
            shape,
            center: center.truncate(),
            solid: is_3d.then_some(Solid { height: center.z, slope, tallness: None }),
            direction,
            radius,
            inner_radius: 0.0,
            angle: or_zero(self.angle),
            length: radius,
            width: or_zero(self.width),
        })
    }
}
