//! Built-in actions that happen at a place.

use super::{Spot, Steps, Whom};
use crate::base::{Name, Result, Table, Time};
use crate::content::area::AreaModel;
use crate::content::bullet::BulletModel;
use crate::content::game::BaseStats;
use crate::content::search::Touches;
use crate::content::unit::UnitModel;
use crate::schema::{Catalog, Changes, Count, Length, Record, Ref, Request, record};
use crate::space::Layer;

/// Reads arguments that may also override fields of the model `M`, which are checked now although they are applied later.
fn with_overrides<A: Record, M: Record>(args: &Table, catalog: &Catalog) -> Result<Request<A>> {
    let request = A::read_request(args, catalog)?;
    M::from_table(&request.changes.iter().cloned().collect(), catalog)?;
    Ok(request)
}

pub(super) fn read_fire(args: &Table, catalog: &Catalog) -> Result<FireAction> {
    let Request { fields, changes } = with_overrides::<_, BulletModel>(args, catalog)?;
    Ok(FireAction { changes, ..fields })
}

pub(super) fn read_place(args: &Table, catalog: &Catalog) -> Result<PlaceAction> {
    let Request { fields, changes } = with_overrides::<_, AreaModel>(args, catalog)?;
    Ok(PlaceAction { changes, ..fields })
}

pub(super) fn read_summon(args: &Table, catalog: &Catalog) -> Result<SummonAction> {
    let Request { fields, changes } = with_overrides::<_, UnitModel>(args, catalog)?;
    Ok(SummonAction { changes, ..fields })
}

record! {
    /// Finds units and applies actions to each, nearest first.
    pub(crate) struct SelectAction as "select" {
        /// The centre.
        at: Spot = "here",
        /// Metres along the aim from there.
        ahead: f32 = 0,
        /// How far it reaches.
        radius: Length,
        /// Only a sector this many degrees wide, along the aim.
        angle: Option<Length>,
        /// Only a strip this wide, along the aim.
        width: Option<Length>,
        /// Whom it picks, by the caster's team.
        touches: Touches = "foes",
        /// Only those with this tag.
        tag: Option<Name>,
        /// At most this many.
        count: Option<Count>,
        /// Only those that the caster could aim at: seen by its team, and not immune to `"targeting"`.
        targetable: bool,
        /// Only those that are not behind a wall of this layer, seen from the centre.
        blocked_by: Option<Layer>,
        /// What is done to each. Functions get the unit after the context.
        apply: Steps,
    }
}

record! {
    /// Fires a bullet along the aim. It may also override any field of the model.
    pub(crate) struct FireAction as "fire" {
        /// Which bullet.
        bullet: Ref<BulletModel>,
        /// Where it starts.
        at: Spot = "here",
        /// Metres along the aim from there, or less if a wall is in the way.
        ahead: f32 = 0,
        /// Degrees off the aim, from x toward y.
        turn: f32 = 0,
        /// How many.
        count: Count = 1,
        /// Degrees between one and the next.
        spread: f32 = 0,
        /// Metres a second.
        speed: Option<Length>,
        /// Its radius.
        radius: Option<Length>,
        /// Seconds until it expires.
        duration: Option<Time>,
        /// Whether it flies to the aimed point. It does anyway if it has an `on_arrive`.
 to_point: bool,
/// Seconds before it can touch units.
        arm_delay: Time = 0,
        /// Put over the model's `data`.
        data: Table,
    }
    derived {
        changes: Changes,
    }
    overrides BulletModel;
}

record! {
    /// Places an area that points along the aim. It may also override any field of the model.
    pub(crate) struct PlaceAction as "place" {
        /// Which area.
        area: Ref<AreaModel>,
        /// Where it is. With no aimed point or target, `"point"` is here.
        at: Spot = "point",
        /// Metres along the aim from there.
        ahead: f32 = 0,
        /// Degrees off the aim, from x toward y.
        turn: f32 = 0,
        /// Whom it stays on.
        follow: Option<Whom>,
        /// Metres a second.
        speed: Option<Length>,
        /// Its radius.
        radius: Option<Length>,
        /// Seconds until it expires.
        duration: Option<Time>,
        /// Put over the model's `data`.
        data: Table,
        /// Whether it starts here and moves to the aimed point. It does anyway if it has an `on_arrive`.
 to_point: bool,
/// Whether it ends when the context does.
        owned: bool,
    }
    derived {
        changes: Changes,
    }
    overrides AreaModel;
}

record! {
    /// Spawns a unit, with the caster as its summoner. It may also override any field of the model.
    pub(crate) struct SummonAction as "summon" {
        /// Which unit.
        unit: Ref<UnitModel>,
        /// Where it stands, or as near as it fits. With no aimed point or target, `"point"` is here.
        at: Spot = "point",
        /// Metres along the aim from there.
        ahead: f32 = 0,
        /// Its team, instead of the caster's.
        team: Option<i32>,
        /// Base stats, over the model's.
        stats: BaseStats,
        /// Seconds until it is removed.
        duration: Option<Time>,
        /// Put over the model's `data`.
        data: Table,
        /// Whether it is removed when the context ends.
        owned: bool,
    }
    derived {
        changes: Changes,
    }
    overrides UnitModel;
}

record! {
    /// Tells the host to show or play something.
    pub(crate) struct CueAction as "cue" {
        /// What to show.
        name: Name,
        /// The unit that it is on. By default a timeline's caster, a buff's carrier, or the unit that the hook is about.
        to: Option<Whom>,
        /// A place for it, instead of a unit.
        at: Option<Spot>,
        /// A named point on the unit's body.
        point: Option<Name>,
        /// Whatever the host should know.
        data: Table,
    }
}
