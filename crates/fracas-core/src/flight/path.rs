//! How a bullet or an area moves.

use super::Flight;
use crate::content::{Length, Period, Rate, Record, all, choice, field, record};
use crate::hook::Site;
use crate::time::Time;
use crate::unit::Touches;
use crate::{Content, Error, Function, Id, Result, Table, Value, World};
use glam::Vec2;
use std::f64::consts::TAU;

choice!(PathKind { Straight = "straight", Eased = "eased", Homing = "homing", Orbit = "orbit", Wave = "wave", Lob = "lob" });

record! {
    /// The path `{ kind = "eased" }`: straight, while the speed changes.
    pub(crate) struct Eased as "Eased" {
        /// The speed that it reaches.
        to: Length,
        /// Seconds until it does.
        over: Period,
        /// 1 changes evenly, 2 starts gently, and 0.5 starts sharply.
        power: Rate = 1,
    }
}

record! {
    /// The path `{ kind = "homing" }`: toward its `target` while that lives and can be hit, or else the nearest unit it could touch.
    pub(crate) struct Homing as "Homing" {
        /// Degrees that it can turn in a second. Left out, it turns at once.
        turn: Option<Length>,
        /// How far it looks for the nearest.
        range: Length = 100,
        /// It looks only for units with this tag.
        tag: Option<crate::Name>,
    }
}

record! {
    /// The path `{ kind = "orbit" }`: round its `target`, or else its caster, starting on the side of its `direction`. With them gone it flies straight.
    pub(crate) struct Orbit as "Orbit" {
        /// The distance that it keeps.
        radius: Length,
        /// Whether it turns from y toward x, rather than from x toward y.
        reverse: bool,
    }
}

record! {
    /// The path `{ kind = "wave" }`: from side to side about a straight line.
    pub(crate) struct Wave as "Wave" {
        /// How far it swings to each side. Below 0 it starts on the other.
        amplitude: f32,
        /// Seconds for a whole swing.
        period: Period,
    }
}

record! {
    /// The path `{ kind = "lob" }`: straight, in hops. It needs a `duration`.
    pub(crate) struct Lob as "Lob" {
        /// The height of the first hop. Shorter hops are lower.
        height: Length = 1,
        /// The shares of its duration at which it lands, rising.
        landings: Vec<f64> = vec![1],
    }
    finish check_landings;
}

fn check_landings(lob: Lob, _: &Content) -> Result<Lob> {
    let before = [0.0].iter().chain(&lob.landings);
    let rises = |(before, at): (&f64, &f64)| {
        if before < at && *at <= 1.0 {
            Ok(())
        } else {
            Err(Error::predicate("must rise, from above 0 to at most 1").under("landings"))
        }
    };
    all(before.zip(&lob.landings).map(rises)).map(|_| lob)
}

#[derive(Clone, Debug)]
pub(crate) enum Path {
    Straight,
    Eased(Eased),
    Homing(Homing),
    Orbit(Orbit),
    Wave(Wave),
    Lob(Lob),
    Custom(Function),
}

field!(
    Path,
    "\"straight\" | \"homing\" | \"lob\" | Eased | Homing | Orbit | Wave | Lob | function",
    |value, content| {
        let (kind, rest) = match value {
            Value::Function(_) => return Function::read(value, content).map(Path::Custom),
            Value::Table(table) => (content.read("kind", table.get("kind").clone())?, table.without("kind")),
            _ => (PathKind::read(value, content)?, Table::new()),
        };
        match kind {
            PathKind::Straight if rest.is_empty() => Ok(Path::Straight),
            PathKind::Straight => Err(Error::predicate("is straight, which takes no other fields")),
            PathKind::Eased => Eased::from_table(&rest, content).map(Path::Eased),
            PathKind::Homing => Homing::from_table(&rest, content).map(Path::Homing),
            PathKind::Orbit => Orbit::from_table(&rest, content).map(Path::Orbit),
            PathKind::Wave => Wave::from_table(&rest, content).map(Path::Wave),
            PathKind::Lob => Lob::from_table(&rest, content).map(Path::Lob),
        }
    }
);

impl Eased {
    /// Worked out from the speed as it is, so that a hook may change that on the way.
    fn speed_after(&self, flight: &Flight, span: Time) -> f32 {
        let progress = |at: Time| {
            if at == Time::ZERO {
                0.0
            } else {
                libm::pow((at.seconds() / self.over.0.seconds()).min(1.0), self.power.0)
            }
        };
        let before = progress(flight.elapsed);
        let after = progress(flight.elapsed + span);
        if before >= 1.0 {
            flight.speed
        } else {
            flight.speed + (self.to.0 - flight.speed) * ((after - before) / (1.0 - before)) as f32
        }
    }
}

impl Orbit {
    fn sense(&self) -> f32 {
        if self.reverse { -1.0 } else { 1.0 }
    }

    /// Its direction is the tangent, which gives the angle however the centre moves.
    fn spoke(&self, flight: &Flight) -> Vec2 {
        flight.direction.perp() * -self.sense() * self.radius.0
    }
}

impl Wave {
    fn swing(&self, at: Time) -> f32 {
        self.amplitude * libm::sin(TAU * at.seconds() / self.period.0.seconds()) as f32
    }
}

impl Lob {
    fn times(&self, flight: &Flight) -> impl Iterator<Item = Time> + Clone {
        self.landings.iter().map(|&share| flight.duration.scaled(share))
    }

    pub(crate) fn lands_within(&self, flight: &Flight, after: Time) -> bool {
        self.times(flight).any(|landing| after < landing && landing <= flight.elapsed)
    }

    fn height_at(&self, flight: &Flight, at: Time) -> f32 {
        let starts = [Time::ZERO].into_iter().chain(self.times(flight));
        let Some((start, end)) = starts.zip(self.times(flight)).find(|(_, end)| at < *end) else { return 0.0 };
        let first = self.times(flight).next().unwrap_or(end).max(Time(1)).seconds();
        (f64::from(self.height.0) * 4.0 * ((at - start).seconds() / first) * ((end - at).seconds() / first))
            .clamp(0.0, 1e6) as f32
    }
}

impl World {
    fn orbit_center(&self, flight: &Flight) -> Option<Vec2> {
        self.position_of(flight.target.or(flight.caster)?)
    }

    pub(super) fn begin_path(&self, flight: &mut Flight, path: &Path) -> Result<()> {
        match (path, self.orbit_center(flight)) {
            (Path::Lob(_), _) if flight.duration == Time::NEVER => {
                return Err(Error::predicate("needs a `duration`, since its path is a lob"));
            }
            (Path::Orbit(orbit), Some(center)) => {
                flight.direction = flight.direction.perp() * orbit.sense();
                flight.position = center + orbit.spoke(flight);
            }
            _ => {}
        }
        Ok(())
    }

    fn quarry(&mut self, id: Id, homing: &Homing, touches: Touches) -> Option<Id> {
        let Flight { position, team, target, .. } = *self.flight_of(id)?;
        let is_open = |world: &World, unit: Id| {
            world.state.bullets.get(id).is_none_or(|bullet| bullet.model.rehit_delay.is_some() || bullet.may_hit(unit))
        };
        if let Some(target) = target.filter(|&target| self.is_alive(target) && is_open(self, target)) {
            return Some(target);
        }
        let filter = self.state.bullets.get(id).and_then(|bullet| bullet.model.filter);
        // Looking close by first keeps a crowd from costing every missile a look at everyone.
        [4.0, 16.0, 48.0, f32::MAX].into_iter().find_map(|reach: f32| {
            let reach = reach.min(homing.range.0);
            let units = self.units_near(position, reach).into_iter().filter_map(|unit| self.state.units.get(unit));
            let fair = units.filter(|unit| {
                touches.includes(team, unit.team)
                    && is_open(self, unit.id)
                    && homing.tag.as_ref().is_none_or(|tag| self.has_tag(unit.id, tag))
            });
            let mut found: Vec<(f32, Id)> =
                fair.map(|unit| (unit.position.distance(position), unit.id)).filter(|found| found.0 <= reach).collect();
            found.sort_by(|a, b| a.0.total_cmp(&b.0));
            let passes = |&(_, unit): &(f32, Id)| {
                filter.is_none_or(|filter| self.agrees(filter, Site::new(id, "filter"), &[id.into(), unit.into()]))
            };
            found.into_iter().find(passes).map(|(_, nearest)| nearest)
        })
    }

    /// Where a unit is, in this tick's move, when the flight can reach it.
    fn meeting_point(&self, id: Id, quarry: Id, seconds: f32) -> Option<Vec2> {
        let flight = self.flight_of(id)?;
        let unit = self.state.units.get(quarry)?;
        let reach = flight.speed * seconds;
        let mut point = unit.position;
        for _ in 0..3 {
            let distance = point.distance(flight.position);
            point = if distance < reach { unit.position_at(distance / reach) } else { unit.position };
        }
        Some(point)
    }

    /// Turns it along its path, and gives its move over the next `span`. `None` if its own function ended it.
    pub(crate) fn steer(&mut self, id: Id, path: &Path, touches: Touches, span: Time) -> Option<Vec2> {
        let seconds = span.seconds() as f32;
        let guide = match path {
            Path::Homing(homing) => {
                self.quarry(id, homing, touches).and_then(|unit| self.meeting_point(id, unit, seconds))
            }
            Path::Orbit(_) => self.orbit_center(&*self.flight_of(id)?),
            Path::Custom(function) => {
                let site = Site::new(id, "path");
                let velocity = self.run_function(*function, site, &[id.into(), span.seconds().into()]);
                self.read_result::<Option<Vec2>>(velocity, site).flatten()
            }
            _ => None,
        };
        let flight = self.edit_flight(id).ok()?;
        match (path, guide) {
            (Path::Custom(_), Some(velocity)) => flight.set_velocity(velocity),
            (Path::Homing(homing), Some(quarry)) => {
                let wanted = (quarry - flight.position).normalize_or(flight.direction);
                flight.direction = homing.turn.map_or(wanted, |turn| {
                    flight.direction.rotate_towards(wanted, turn.0.to_radians() * seconds).normalize_or(wanted)
                });
            }
            (Path::Orbit(orbit), Some(center)) => {
                let angle = orbit.sense() * flight.speed * seconds / orbit.radius.0.max(1e-3);
                flight.direction = Vec2::from_angle(angle).rotate(flight.direction).normalize_or(Vec2::X);
                return Some(center + orbit.spoke(flight) - flight.position - flight.residue);
            }
            (Path::Eased(eased), _) => {
                let before = flight.speed;
                flight.speed = eased.speed_after(flight, span).clamp(0.0, 1e6);
                return Some(flight.direction * ((before + flight.speed) / 2.0 * seconds));
            }
            (Path::Wave(wave), _) => {
                let aside = flight.direction.perp() * (wave.swing(flight.elapsed + span) - wave.swing(flight.elapsed));
                return Some(flight.direction * (flight.speed * seconds) + aside);
            }
            (Path::Lob(lob), _) => flight.height = lob.height_at(flight, flight.elapsed + span),
            _ => {}
        }
        Some(flight.direction * (flight.speed * seconds))
    }
}
