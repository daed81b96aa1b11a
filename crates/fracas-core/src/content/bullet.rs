//! What is authored for bullets, and the request that fires one.

use super::definition::definition;
use super::hook::Hook;
use super::path::{AtWall, Path};
use super::search::Touches;
use crate::base::Result;
use crate::base::{Function, Name, Table, Time, UnitId};
use crate::schema::Height;
use crate::schema::{Catalog, Share};
use crate::schema::{Count, Length, Owner, Position, Tags, Values, record};
use crate::space::Layer;
use glam::Vec3;

record! {
    /// A bullet: a moving circle that touches units one at a time.
    pub(crate) struct BulletModel as "BulletModel" {
        /// Labels that content can test.
        tags: Tags,
        /// The circle that touches units and areas.
        radius: Length = 0.1,
        /// The circle that walls stop. By default `radius`.
        body_radius: Option<Length>,
        /// Metres a second, when the request gives none.
        speed: Length = 0,
        /// Seconds until it expires, when the request gives none. Left out, it flies until it leaves the world.
        duration: Option<Time>,
        /// How many hits it makes before it is spent. `math.huge` pierces all.
        hits: Count = 1,
        /// Seconds until it may hit the same unit again. Left out, it never does.
        rehit_delay: Option<Time>,
        /// Whom it touches, by its team.
        touches: Touches = "foes",
        /// A query `(bullet, unit)`. It passes through a unit unless this gives true.
        filter: Option<Function>,
        /// Whether it touches its `target` alone, on any team. One that is homing expires when it loses them.
 only_target: bool,
/// It touches only units whose height is within this of its own. Left out, height does not matter.
        height_reach: Option<Length>,
        /// Which walls stop it. A lob also meets the ground layer where it lands.
        layer: Layer = "air",
        /// What a wall does to it.
        wall: AtWall = "end",
        /// The share of its speed that it keeps at each bounce.
        bounciness: Share = 1,
        /// In three dimensions, what the game's gravity is multiplied by for it. With a `point` it is thrown to land there.
        gravity_scale: Length = 0,
        /// While `world.host_contacts` is on, it hits only the units that the host says it touches.
        host_contacts: bool,
        /// How it moves: one path, or a list of them at once. A function `(bullet, seconds)` gives its velocity for the next move, or nil to go on as it is.
        path: Path = "straight",
        /// What each instance's `data` starts as, under the request's.
        data: Table,
        /// `(bullet)`: it has been fired.
        on_create: Option<Hook>,
        /// `(bullet, unit, part)`: it has touched a unit, and is at the place where it did. Only the host's hitboxes name a part.
        on_hit: Option<Hook>,
        /// `(bullet, normal)`: it has slid along or bounced off a wall, or is about to end at one.
        on_wall: Option<Hook>,
        /// `(bullet)`: a lob has landed.
        on_land: Option<Hook>,
        /// `(bullet)`: it has reached its `point`. It then ends, unless this gives it another.
        on_arrive: Option<Hook>,
        /// `(bullet, reason)`, where the reason is `"expired"`, `"spent"`, `"wall"`, `"arrived"` or `"removed"`.
        on_remove: Option<Hook>,
    }
    finish check_fall;
    builder BulletDefinition;
    view BulletModelView;
}

fn check_fall(model: BulletModel, catalog: &Catalog) -> Result<BulletModel> {
    catalog.needs_3d("gravity_scale", model.gravity_scale.0 > 0.0).map(|()| model)
}

definition!(BulletModel, Bullet, bullets, fixed["on_create"]);

record! {
    /// What varies from one shot to the next. It may also override any field of the model.
    pub(crate) struct FireFields as "Fire" {
        /// Who fires it. It keeps their team and stats from this moment.
        caster: Option<UnitId>,
        /// Its team, instead of the caster's.
        team: Option<i32>,
        /// Where it starts. By default at the caster.
        position: Option<Position>,
        /// Which way it flies. By default toward the target, or the way the caster faces.
        direction: Option<Vec3>,
        /// Metres along that direction at which it starts, or less if a wall is in the way.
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
        /// A place that it flies to, and no further. With a `duration` and no speed, it takes that long.
        point: Option<Position>,
        /// Seconds before it can touch units.
        arm_delay: Time = 0,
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
    overrides BulletModel;
    builder Fire;
}

record! {
    /// How a bullet's copy differs from it. It may also override any field of the model.
    pub(crate) struct BulletCopyFields as "BulletCopy" {
        /// Where it starts.
        position: Option<Position>,
        /// Which way it flies.
        direction: Option<Vec3>,
        /// Degrees off that direction, from x toward y.
        turn: f32 = 0,
        /// Metres a second.
        speed: Option<Length>,
        /// Its radius.
        radius: Option<Length>,
        /// Seconds from now until it expires.
        duration: Option<Time>,
        /// Whom its path follows or circles.
        target: Option<UnitId>,
        /// Put over the copied `data`.
        data: Table,
    }
    overrides BulletModel;
    builder BulletCopy;
}

impl BulletModel {
    /// How far above a point the centre of one with this radius is, when it has all but come down there.
    pub(crate) fn clearance(&self, radius: f32) -> f32 {
        self.body_radius.map_or(radius, |body| body.0) + 0.01
    }
}
