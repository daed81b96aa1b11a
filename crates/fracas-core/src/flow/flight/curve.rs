//! Where each built-in path has a flight be at a given age.

use crate::base::Time;
use crate::content::{Eased, Lob, Orbit, Wave};
use crate::state::Flight;
use glam::Vec2;
use std::f64::consts::TAU;

impl Eased {
    /// Worked out from the speed as it is, so that a hook may change that on the way.
    pub(super) fn speed_after(&self, flight: &Flight, span: Time) -> f32 {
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
    pub(super) fn sense(&self) -> f32 {
        if self.reverse { -1.0 } else { 1.0 }
    }

    /// Its direction is the tangent, which gives the angle however the centre moves.
    pub(super) fn spoke(&self, flight: &Flight) -> Vec2 {
        flight.direction.perp() * -self.sense() * self.radius.0
    }

    /// The radians that it turns meanwhile.
    pub(super) fn turn_in(&self, flight: &Flight, seconds: f32) -> f32 {
        match self.period {
            Some(period) => self.sense() * (TAU * f64::from(seconds) / period.0.seconds()) as f32,
            None => self.sense() * flight.speed * seconds / self.radius.0.max(1e-3),
        }
    }

    /// Where it is from a centre that another path moves.
    pub(super) fn offset(&self, flight: &Flight, at: Time) -> Vec2 {
        let rate = f64::from(self.turn_in(flight, 1.0));
        let angle = (f64::from(self.phase.to_radians()) + rate * at.seconds()) % TAU;
        Vec2::from_angle(angle as f32) * self.radius.0
    }
}

impl Wave {
    pub(super) fn swing(&self, at: Time) -> f32 {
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

    pub(super) fn height_at(&self, flight: &Flight, at: Time) -> f32 {
        let starts = [Time::ZERO].into_iter().chain(self.times(flight));
        let Some((start, end)) = starts.zip(self.times(flight)).find(|(_, end)| at < *end) else { return 0.0 };
        let first = self.times(flight).next().unwrap_or(end).max(Time(1)).seconds();
        (f64::from(self.height.0) * 4.0 * ((at - start).seconds() / first) * ((end - at).seconds() / first))
            .clamp(0.0, 1e6) as f32
    }
}
