//! Many bullets swept against many walking units.

pub(crate) mod engine;
pub(crate) mod floor;
#[cfg(feature = "peers")]
pub(crate) mod parry;

use std::f64::consts::TAU;
use std::time::Instant;

use crate::{TICKS_PER_SECOND, report::Report, rng::Rng};

const TICKS: u32 = 500;
const FIELD: f64 = 200.0;
const UNITS: usize = 2_000;
const UNIT_RADIUS: f64 = 0.5;
const UNIT_STEP: f64 = 1.0 / TICKS_PER_SECOND as f64;
const BULLETS_PER_TICK: usize = 1_000;
const BULLET_RADIUS: f64 = 0.1;
const BULLET_STEP: f64 = 10.0 / TICKS_PER_SECOND as f64;
const BULLET_LIFE: u32 = 100;

/// Distance between centres at which a bullet touches a unit.
const CONTACT: f64 = UNIT_RADIUS + BULLET_RADIUS;
/// A unit further than this from the middle of a sweep cannot be hit.
const REACH: f64 = CONTACT + BULLET_STEP / 2.0 + 1e-6;

/// A position and its displacement per tick.
#[derive(Clone, Copy)]
pub(crate) struct Body {
    x: f64,
    y: f64,
    dx: f64,
    dy: f64,
}

impl Body {
    fn draw(rng: &mut Rng, step: f64, field: f64) -> Self {
        let x = rng.uniform() * field;
        let y = rng.uniform() * field;
        let (sin, cos) = (rng.uniform() * TAU).sin_cos();
        Self { x, y, dx: cos * step, dy: sin * step }
    }

    fn advance(&mut self) {
        self.x += self.dx;
        self.y += self.dy;
    }

    /// The middle of the next step.
    fn midpoint(&self) -> (f64, f64) {
        (self.x + self.dx * 0.5, self.y + self.dy * 0.5)
    }

    /// A cheap check: when false, this bullet's next step cannot touch `unit`.
    fn is_near(&self, unit: &Body) -> bool {
        let (x, y) = self.midpoint();
        (unit.x - x).powi(2) + (unit.y - y).powi(2) <= REACH * REACH
    }

    /// The fraction of this bullet's next step at which it first touches `unit`.
    fn contact(&self, unit: &Body) -> Option<f64> {
        let mx = self.x - unit.x;
        let my = self.y - unit.y;
        let c = mx * mx + my * my - CONTACT * CONTACT;
        if c <= 0.0 {
            return Some(0.0);
        }
        let a = self.dx * self.dx + self.dy * self.dy;
        let b = mx * self.dx + my * self.dy;
        let discriminant = b * b - a * c;
        if b >= 0.0 || discriminant < 0.0 {
            return None;
        }
        let t = (-b - discriminant.sqrt()) / a;
        (t <= 1.0).then_some(t)
    }

    /// The candidate that this bullet touches first; the lowest index wins a tie.
    fn first_hit(&self, units: &[Body], candidates: impl Iterator<Item = usize>) -> Option<usize> {
        candidates
            .filter_map(|i| Some((self.contact(&units[i])?, i)))
            .reduce(|best, hit| if hit < best { hit } else { best })
            .map(|(_, i)| i)
    }
}

pub(crate) trait Swarm {
    fn new(units: Vec<Body>) -> Self;
    /// Runs one tick, adding each hit to the `damage` that its unit has taken.
    fn tick(&mut self, new_bullets: &[Body], damage: &mut [u32]);
    fn live_bullets(&self) -> usize;
}

pub(crate) fn run<S: Swarm>(scale: usize) -> Report {
    let mut rng = Rng::default();
    let field = FIELD * (scale as f64).sqrt();
    let mut draw = |n, step| -> Vec<_> { (0..n * scale).map(|_| Body::draw(&mut rng, step, field)).collect() };
    let mut swarm = S::new(draw(UNITS, UNIT_STEP));
    let mut damage = vec![0; UNITS * scale];
    let mut ticks = Vec::new();
    for _ in 0..TICKS {
        let new_bullets = draw(BULLETS_PER_TICK, BULLET_STEP);
        let start = Instant::now();
        swarm.tick(&new_bullets, &mut damage);
        ticks.push(start.elapsed());
    }
    let damage = || damage.iter().copied().map(u64::from);
    let checksums = vec![
        ("hits", damage().sum()),
        ("live_bullets", swarm.live_bullets() as u64),
        ("victim_sum", damage().zip(0..).map(|(d, i)| d * i).sum()),
    ];
    Report { ticks, checksums, figures: Vec::new() }
}
