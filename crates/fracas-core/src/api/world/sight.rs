//! What a team sees.

use crate::base::Vector;
use crate::base::{Error, Id, Kind, Result, Value};
use crate::flow::World;
use crate::flow::host::is_line_clear;
use crate::flow::unit::charge_for_sight;
use fracas_macros::members;

#[members(WORLD_SIGHT)]
impl World {
    /// Whether a team sees a unit, a bullet, an area or a place.
    #[method(name = "sees", query)]
    fn sees_either(&mut self, team: i32, #[shown("Unit | Bullet | Area | vector")] thing: Value) -> Result<bool> {
        charge_for_sight(self, 1);
        match thing.as_id() {
            Some(id) if matches!(id.kind(), Kind::Unit | Kind::Bullet | Kind::Area) => Ok(self.sees(team, id)),
            None if thing.as_point().is_some() => {
                let place = self.content.read("thing", thing)?;
                Ok(self.state.sees_point(team, place, |watcher| is_line_clear(self, watcher, place)))
            }
            _ => Err(Error::expected("a unit, a bullet, an area or a vector", &thing).under("thing")),
        }
    }

    /// Whether a team sees only what its units and areas do, as it does once any of its units has had `sight`.
    #[method]
    pub fn has_fog(&self, team: i32) -> bool {
        self.state.has_fog(team)
    }
}

impl World {
    /// Whether a team sees a unit, a bullet or an area. It always sees its own.
    pub fn sees(&self, team: i32, thing: impl Into<Id>) -> bool {
        self.state.sees(team, thing.into())
    }

    /// Whether a team would see something that stood there, but for the host's own walls.
    pub fn sees_point(&self, team: i32, point: impl Vector) -> bool {
        self.state.sees_point(team, point.into().as_vector().unwrap_or_default().into(), |_| true)
    }
}
