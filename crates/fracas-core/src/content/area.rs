//! What is authored for areas, and the request that places one.

use super::definition::definition;
use super::hook::Hook;
use super::idle::IdleField;
use super::path::{AtWall, Path};
use super::search::Touches;
use crate::base::{Error, Function, Name, Result, Table, Time, UnitId};
use crate::schema::Height;
use crate::schema::{Catalog, Count, Length, Owner, Period, Position, Rate, Tags, Values, record};
use crate::space::{Layer, Shape};
use glam::Vec3;

record! {
    /// An area: a range that knows which units and bullets are in it.
    pub(crate) struct AreaModel as "AreaModel" {
        /// Labels that content can test.
        tags: Tags,
        /// A rectangle is centred on its position, and a beam starts there. Both lie along its direction.
        shape: Shape = "circle",
        /// For a circle, a sector or a ring, when the request gives none.
        radius: Length = 1,
        /// The hole of a ring.
        inner_radius: Option<Length>,
        /// The degrees that a sector spans.
        angle: Option<Length>,
        /// For a rectangle or a beam.
        length: Option<Length>,
        /// For a rectangle or a beam.
        width: Option<Length>,
        /// In three dimensions it is then its flat shape, standing this many metres tall on its position.
        tallness: Option<Length>,
        /// While `world.host_contacts` is on, it takes in only the units that the host says it touches.
        host_contacts: bool,
        /// It holds only what is not behind a wall of this layer, seen from its position.
        blocked_by: Option<Layer>,
        /// It holds only what is within this of its own height. Left out, height does not matter.
        height_reach: Option<Length>,
        /// Which units it holds, by its team.
        touches: Touches = "all",
        /// Which bullets it holds, by its team.
        touches_bullets: Touches = "all",
        /// Which other areas it holds, by its team: those whose `radius` reaches into it.
        touches_areas: Touches = "none",
        /// A beam ends at this many units, nearest first. Left out, it passes through all.
        hits: Option<Count>,
        /// A query `(area, unit)`, asked every tick. It holds a unit only while this gives true.
        filter: Option<Function>,
        /// A query `(area, bullet)`, likewise.
        bullet_filter: Option<Function>,
/// A query `(area, other)`, likewise.
area_filter: Option<Function>,
        /// Seconds until it expires, when the request gives none. Left out, it is permanent.
        duration: Option<Time>,
        /// The time between calls of `on_tick`.
        period: Option<Period>,
        /// With any other name, `duration` and `period` count calls of `advance` with that name.
        clock: Name = "time",
        /// Metres that it sees for its team.
        sight: Option<Length>,
        /// Metres within which its team also sees the invisible.
        true_sight: Option<Length>,
        /// Whether other teams see it only by true sight.
        invisible: bool,
        /// Metres a second, when the request gives none.
        speed: Length = 0,
        /// How it moves, as for a bullet. Any path but straight takes the place of following.
        path: Path = "straight",
        /// What the `time_scale` of each unit and bullet in it is multiplied by.
        member_time_scale: Rate = 1,
        /// Whether it turns with the unit that it follows.
        follows_facing: bool,
        /// Which walls its `radius` meets, unless it passes them.
        layer: Layer = "air",
        /// What a wall does to it.
        wall: AtWall = "pass",
        /// What each instance's `data` starts as, under the request's.
        data: Table,
        /// `(area)`: it has been placed, and lists its first members.
        on_create: Option<Hook>,
        /// `(area, unit, why)`, where why is `"created"` or `"moved"`.
        on_enter: Option<Hook>,
        /// `(area, unit, why)`, where why is `"moved"`, `"died"`, `"removed"` or `"ended"`.
        on_leave: Option<Hook>,
        /// `(area, bullet, why)`.
        on_bullet_enter: Option<Hook>,
        /// `(area, bullet, why)`.
        on_bullet_leave: Option<Hook>,
        /// `(area, other, why)`.
        on_area_enter: Option<Hook>,
        /// `(area, other, why)`.
        on_area_leave: Option<Hook>,
        /// `(area)`: it has reached its `point`, and stopped.
        on_arrive: Option<Hook>,
        /// `(area)`: each period.
        on_tick: Option<Hook>,
        /// `(area, reason)`, where the reason is `"expired"`, `"wall"` or `"removed"`. Its members are still listed.
        on_remove: Option<Hook>,
    }
    derived { is_timed: bool,
        is_solid: bool, }
 finish complete_area;
 builder AreaDefinition;
    view AreaModelView;
}

definition!(AreaModel, Area, areas, fixed["on_create", "clock"]);

impl AreaModel {
    /// Whether it tilts, and starts at a unit's middle and not at its feet.
    pub(crate) fn is_aimed(&self) -> bool {
        self.is_solid && self.shape.is_aimed() && self.tallness.is_none()
    }

    /// A field that it has, and that can do nothing as it stands.
    pub(crate) fn idle_field(&self) -> Option<IdleField> {
        let is_long = matches!(self.shape, Shape::Rectangle | Shape::Beam);
        let of_shape = |field, why| Some(IdleField { field, needs: "shape", why });
        if self.angle.is_some() && self.shape != Shape::Sector {
            of_shape("angle", "only a sector uses it")
        } else if self.inner_radius.is_some() && self.shape != Shape::Ring {
            of_shape("inner_radius", "only a ring uses it")
        } else if self.length.is_some() && !is_long {
            of_shape("length", "only a rectangle or a beam uses it")
        } else if self.width.is_some() && !is_long {
            of_shape("width", "only a rectangle or a beam uses it")
        } else if self.hits.is_some() && self.shape != Shape::Beam {
            of_shape("hits", "only a beam uses it")
        } else if self.touches_areas == Touches::Nobody && self.on_area_enter.is_some() {
            Some(IdleField {
                field: "on_area_enter",
                needs: "touches_areas",
                why: "it is never called, since it holds no areas",
            })
        } else {
            (self.on_tick.is_some() && self.period.is_none()).then_some(IdleField::NO_PERIOD)
        }
    }

    /// Not checked in the definition, since the request may bring these.
    pub(crate) fn check_complete(&self) -> Result<()> {
        let needed: &[(&str, bool)] = match self.shape {
            Shape::Sector => &[("angle", self.angle.is_some())],
            Shape::Ring => &[("inner_radius", self.inner_radius.is_some())],
            Shape::Rectangle | Shape::Beam => &[("length", self.length.is_some()), ("width", self.width.is_some())],
            Shape::Circle | Shape::Everywhere => &[],
        };
        let missing = needed.iter().find(|(_, is_given)| !is_given);
        missing.map_or(Ok(()), |(field, _)| {
            Err(Error::predicate(format!("needs `{field}` for its shape, in the definition or the request")))
        })
    }
}

record! {
    /// What varies from one placed area to the next. It may also override any field of the model.
    pub(crate) struct PlaceFields as "Place" {
        /// Who places it. It keeps their team and stats from this moment.
        caster: Option<UnitId>,
        /// Its team, instead of the caster's.
        team: Option<i32>,
        /// Where it is. By default at the caster.
        position: Option<Position>,
        /// Which way it points and moves. By default toward the target, or the way the caster faces.
        direction: Option<Vec3>,
        /// Metres along that direction at which it starts, or less if a wall that it heeds is in the way.
        ahead: f32 = 0,
        /// Degrees off that direction, from x toward y.
        turn: f32 = 0,
        /// Metres above level 0. By default the caster's.
        height: Option<Height>,
        /// Metres a second.
        speed: Option<Length>,
        /// Its radius.
        radius: Option<Length>,
        /// Seconds until it expires.
        duration: Option<Time>,
        /// Whom its path follows or circles.
        target: Option<UnitId>,
        /// A place that it moves to, and stops at. With a `duration` and no speed, it takes that long.
        point: Option<Position>,
        /// A unit that it stays on. It ends when they die.
        follow: Option<UnitId>,
        /// Put over the model's `data`.
        data: Table,
        /// It is removed when this ends.
        owner: Option<Owner>,
/// Its level. By default that of the hook which asks for it, or else 1.
        level: Option<Count>,
        /// Put over the values of the hook which asks for it.
        values: Values,
/// The realm that it is in. By default that of what makes it.
        realm: Option<Name>,

    }
    overrides AreaModel;
    builder Place;
}

fn complete_area(model: AreaModel, catalog: &Catalog) -> Result<AreaModel> {
    catalog.needs_3d("tallness", model.tallness.is_some())?;
    Ok(AreaModel { is_timed: &*model.clock == "time", is_solid: catalog.is_3d, ..model })
}
