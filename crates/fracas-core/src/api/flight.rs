//! What bullets and areas share.

use super::area::{AreaMut, AreaView};
use super::bullet::{BulletMut, BulletView};
use crate::base::{Error, Id, Kind, Name, Result, Time, UnitId, metres};
use crate::content::StatModel;
use crate::flow::World;
use crate::flow::area::ask_to_review;
use crate::flow::flight::change_flight;
use crate::schema::Height;
use crate::schema::{Catalog, Length, Position, Rate, Ref};
use crate::state::{Flight, Realm};
use fracas_macros::members;
use glam::Vec3;
use std::borrow::Cow;

/// Reads the place, the velocity and the age of a bullet or an area.
#[derive(Clone)]
pub struct FlightView<'w> {
    world: &'w World,
    id: Id,
    flight: Cow<'w, Flight>,
}

/// Changes the place, the velocity and the age of a bullet or an area.
pub struct FlightMut<'w> {
    world: &'w mut World,
    id: Id,
}

impl<'w> FlightView<'w> {
    #[inline]
    fn new(world: &'w World, id: Id) -> Result<FlightView<'w>> {
        Ok(FlightView { world, id, flight: world.state.flight(id)? })
    }

    fn catalog(&self) -> &Catalog {
        self.world.catalog()
    }
}

impl FlightMut<'_> {
    fn new(world: &mut World, id: Id) -> FlightMut<'_> {
        FlightMut { world, id }
    }

    fn catalog(&self) -> &Catalog {
        self.world.catalog()
    }
}

impl<'w> BulletView<'w> {
    /// Its place, velocity and age.
    pub fn flight(&self) -> FlightView<'w> {
        FlightView { world: self.world, id: self.id, flight: self.world.state.bullets.flight(self.bullet) }
    }
}

impl BulletMut<'_> {
    /// Its place, velocity and age.
    pub fn flight(&mut self) -> FlightMut<'_> {
        FlightMut::new(self.world, self.id)
    }
}

impl<'w> AreaView<'w> {
    /// Its place, velocity and age.
    pub fn flight(&self) -> FlightView<'w> {
        FlightView { world: self.world, id: self.id, flight: Cow::Borrowed(&self.area.flight) }
    }
}

impl AreaMut<'_> {
    /// Its place, velocity and age.
    pub fn flight(&mut self) -> FlightMut<'_> {
        FlightMut::new(self.world, self.id)
    }
}

#[members(FLIGHT_READS)]
impl<'w> FlightView<'w> {
    /// Who made it. Setting it also sets its team.
    #[field]
    pub fn caster(&self) -> Option<UnitId> {
        self.flight.caster.map(UnitId)
    }

    /// Its caster's team when it was made, or for an aura its bearer's. With none, everyone is a foe.
    #[field]
    pub fn team(&self) -> Option<i32> {
        self.flight.team
    }

    /// Whom its path follows or circles.
    #[field]
    pub fn target(&self) -> Option<UnitId> {
        self.flight.target.map(UnitId)
    }

    /// The place that it is making for.
    #[field]
    pub fn point(&self) -> Option<[f32; 3]> {
        self.world.state.destination_of(self.id).map(Into::into)
    }

    /// The realm that it is in, or nil for the usual one.
    #[field]
    pub fn realm(&self) -> Option<&'w str> {
        self.world.state.realm_name(self.world.state.realm_of(self.id)?).map(|name| &**name)
    }

    /// Where it is. Setting it skips what lies between.
    #[field]
    pub fn position(&self) -> [f32; 3] {
        self.world.state.place_of_flight(&self.flight).into()
    }

    /// Which way it points and moves, with length 1.
    #[field]
    pub fn direction(&self) -> [f32; 3] {
        self.flight.heading().into()
    }

    /// Metres a second.
    #[field]
    pub fn speed(&self) -> f32 {
        self.flight.speed
    }

    /// Its direction times its speed.
    #[field]
    pub fn velocity(&self) -> [f32; 3] {
        self.flight.velocity().into()
    }

    /// Its radius.
    #[field]
    pub fn radius(&self) -> f32 {
        self.flight.radius
    }

    /// Metres above level 0.
    #[field]
    pub fn height(&self) -> f32 {
        self.flight.height
    }

    /// How fast it moves and ages.
    #[field]
    pub fn time_scale(&self) -> f32 {
        self.flight.time_scale
    }

    /// Metres that it has moved by itself.
    #[field]
    pub fn travelled(&self) -> f64 {
        metres(self.flight.travelled)
    }

    /// Its age in seconds. In `path` it is that before the move, and in a bullet's `on_hit` that at the end of the tick.
    #[field]
    pub fn elapsed(&self) -> f64 {
        self.flight.elapsed.min(self.flight.duration).seconds()
    }

    /// The age at which it expires, or nil for never.
    #[field]
    pub fn duration(&self) -> Option<f64> {
        self.flight.duration.finite_seconds()
    }

    /// Seconds until it expires, or nil for never.
    #[field]
    pub fn remaining(&self) -> Option<f64> {
        (self.flight.duration - self.flight.elapsed).max(Time::ZERO).finite_seconds()
    }

    /// Its caster's stat, as it was when this was made.
    #[method]
    pub fn stat(&self, name: Ref<StatModel>) -> Result<f64> {
        let default = || self.flight.caster.map(|_| self.world.content.game.stats[name.index].default);
        let kept = self.flight.stats.get(&name).or_else(default);
        kept.ok_or_else(|| Error::new(format!("{} has no caster, so it has no stats", self.id)))
    }
}

#[members(FLIGHT_WRITES)]
impl FlightMut<'_> {
    #[setter]
    pub fn set_caster(&mut self, caster: Option<UnitId>) -> Result<()> {
        let team = caster.and_then(|caster| self.world.team(caster));
        change_flight(self.world, self.id, |flight| {
            flight.caster = caster.map(Id::from);
            flight.team = team;
        })
    }

    #[setter]
    pub fn set_team(&mut self, team: Option<i32>) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.team = team)
    }

    #[setter]
    pub fn set_target(&mut self, target: Option<UnitId>) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.target = target.map(Id::from))
    }

    #[setter]
    pub fn set_point(&mut self, point: Option<Position>) -> Result<()> {
        self.world.state.set_destination(self.id, point.map(|point| point.0))
    }

    #[setter]
    pub fn set_realm(&mut self, realm: Option<Name>) -> Result<()> {
        let state = &mut self.world.state;
        let realm = realm.map_or(Ok(Realm::USUAL), |name| state.enter_realm(&name))?;
        if self.id.kind() == Kind::Bullet {
            state.bullets.edit(self.id)?.realm = realm;
        } else {
            state.areas.edit(self.id)?.realm = realm;
            ask_to_review(self.world, self.id);
        }
        Ok(())
    }

    #[setter]
    pub fn set_position(&mut self, position: Position) -> Result<()> {
        let is_3d = self.world.state.is_3d;
        change_flight(self.world, self.id, |flight| flight.put_at(position.0, is_3d))
    }

    #[setter]
    pub fn set_direction(&mut self, direction: Vec3) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.point_along(direction))
    }

    #[setter]
    pub fn set_speed(&mut self, speed: Length) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.speed = speed.0)
    }

    #[setter]
    pub fn set_velocity(&mut self, velocity: Vec3) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.set_velocity(velocity))
    }

    #[setter]
    pub fn set_radius(&mut self, radius: Length) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.radius = radius.0)
    }

    #[setter]
    pub fn set_height(&mut self, height: Height) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.height = height.0)
    }

    #[setter]
    pub fn set_time_scale(&mut self, time_scale: Rate) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.time_scale = time_scale.0 as f32)
    }

    #[setter]
    pub fn set_duration(&mut self, duration: Option<Time>) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.duration = duration.unwrap_or(Time::NEVER))
    }

    #[setter]
    pub fn set_remaining(&mut self, remaining: Option<Time>) -> Result<()> {
        change_flight(self.world, self.id, |flight| flight.duration = flight.elapsed + remaining.unwrap_or(Time::NEVER))
    }
}
