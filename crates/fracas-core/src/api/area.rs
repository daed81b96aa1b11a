//! What only areas have. The rest is in `flight.rs`.

use super::view::{view, with_model};
use crate::base::{AreaId, BulletId, Id, Kind, Result, UnitId};
use crate::content::TouchFields;
use crate::content::{AreaDefinition, AreaModelView};
use crate::flow::area::clear_length;
use crate::flow::area::touch_with_area;
use crate::flow::{World, charge};
use crate::schema::Request;
use crate::space::Capsule;
use crate::state::Area;
use fracas_macros::members;
use glam::Vec3;

view!(AreaId, AreaView { area: Area }, AreaMut, |world, id| world.state.areas.read(id)?);

with_model!(AreaView { area }, AreaMut, AreaModelView, AreaDefinition);

#[members(AREA_READS)]
impl<'w> AreaView<'w> {
    /// The skill whose cast it goes back to.
    #[field]
    pub fn skill(&self) -> Option<&'w str> {
        self.area.cause.skill.as_deref()
    }

    /// The unit that it stays on.
    #[field]
    pub fn follow(&self) -> Option<UnitId> {
        self.area.follow().map(UnitId)
    }

    /// How often it has ticked, this time included.
    #[field]
    pub fn ticks(&self) -> u32 {
        self.area.ticks()
    }

    /// How much of its `length` lies before a wall that it is `blocked_by`, or the last of its `hits`.
    #[field]
    pub fn clear_length(&self) -> f32 {
        clear_length(self.world, self.area)
    }

    /// Whether it has the tag.
    #[method]
    pub fn has_tag(&self, tag: &str) -> bool {
        self.area.model.tags.has(tag)
    }

    /// Whether it is a member.
    #[method(gone = false)]
    pub fn holds(&self, #[shown("Unit | Bullet | Area")] thing: Id) -> bool {
        self.world.state.area_holds(self.id, thing)
    }

    /// Whether a point is in its range.
    #[method]
    pub fn covers(&self, point: Vec3) -> bool {
        self.area.range().overlaps(Capsule::ball(point, 0.0))
    }

    /// The units in it, oldest first.
    pub fn units(&self) -> Vec<UnitId> {
        self.world.state.members_of(self.id, Kind::Unit).into_iter().map(UnitId).collect()
    }

    /// The bullets in it, oldest first.
    pub fn bullets(&self) -> Vec<BulletId> {
        self.world.state.members_of(self.id, Kind::Bullet).into_iter().map(BulletId).collect()
    }

    /// The areas in it, oldest first.
    #[method]
    pub fn areas(&self) -> Vec<AreaId> {
        self.world.state.members_of(self.id, Kind::Area).into_iter().map(AreaId).collect()
    }
}

/// A script pays for the length of a list, which it cannot through a view.
#[members(AREA_LISTS)]
impl AreaMut<'_> {
    /// The units in it, oldest first.
    #[method(query)]
    fn units(&mut self) -> Result<Vec<UnitId>> {
        let units = self.view()?.units();
        charge(self.world, units.len());
        Ok(units)
    }

    /// The bullets in it, oldest first.
    #[method(query)]
    fn bullets(&mut self) -> Result<Vec<BulletId>> {
        let bullets = self.view()?.bullets();
        charge(self.world, bullets.len());
        Ok(bullets)
    }
}

#[members(AREA_WRITES)]
impl AreaMut<'_> {
    /// For a host: says that its hitboxes found it to touch a unit. Gives whether that takes the unit in. One with `host_contacts` then holds it until it ends.
    #[method]
    pub fn touch(&mut self, unit: UnitId, touch: Request<TouchFields>) -> Result<bool> {
        touch_with_area(self.world, self.id, unit.0, touch.fields)
    }
}
