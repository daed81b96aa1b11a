//! A table of expiry ticks and a timing wheel for the periodic damage.
//!
//! Expiring costs nothing: a buff is live while its expiry tick lies in the future.

use std::ops::Range;

use super::{Application, BASE_ATTACK, Churn, HEALTH, KINDS, PERIOD, PERIODIC_KINDS, duration, strength};

pub(crate) struct Floor {
    now: u16,
    health: Vec<u32>,
    expiry: Vec<[u16; KINDS]>,
    next_pulse: Vec<[u16; PERIODIC_KINDS]>,
    /// Periodic buffs as (unit, kind), by phase. Stale entries go when they come up.
    wheel: [Vec<(u16, u8)>; PERIOD as usize],
}

impl Churn for Floor {
    fn new(units: usize) -> Self {
        Self {
            now: 0,
            health: vec![HEALTH; units],
            expiry: vec![[0; KINDS]; units],
            next_pulse: vec![[0; PERIODIC_KINDS]; units],
            wheel: Default::default(),
        }
    }

    fn tick(&mut self, applications: &[Application], read: Range<usize>) -> u64 {
        self.now += 1;
        let now = self.now;
        let phase = &mut self.wheel[usize::from(now % PERIOD)];

        phase.retain(|&(unit, kind)| {
            let unit = usize::from(unit);
            let kind = usize::from(kind);
            let fires = self.next_pulse[unit][kind] == now && self.expiry[unit][kind] >= now;
            if fires {
                self.health[unit] -= strength(kind);
                self.next_pulse[unit][kind] += PERIOD;
            }
            fires
        });

        for &Application { unit, kind } in applications {
            let old = std::mem::replace(&mut self.expiry[unit][kind], now + duration(kind));
            if kind < PERIODIC_KINDS && old <= now {
                self.next_pulse[unit][kind] = now + PERIOD;
                phase.push((unit as u16, kind as u8));
            }
        }

        let attack = |expiry: &[u16; KINDS]| {
            let bonus = (0..KINDS).map(|k| u16::from(expiry[k] > now) * strength(k) as u16);
            u64::from(BASE_ATTACK) + u64::from(bonus.sum::<u16>())
        };
        self.expiry[read].iter().map(attack).sum()
    }

    fn total_damage(&self) -> u64 {
        self.health.iter().map(|h| u64::from(HEALTH - h)).sum()
    }

    fn live_buffs(&self) -> usize {
        self.expiry.iter().flatten().filter(|&&e| e > self.now).count()
    }
}
