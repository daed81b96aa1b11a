//! A fight's numbers over time, in bounded memory.

use super::sums::{Means, Sums, share_out};
use super::{Death, Roster};
use crate::Fight;
use fracas_core::{Event, EventKind, Id, Name, UnitId, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Of each kind of record. Beyond it neighbours are merged, so a long fight is known less finely.
const MOST_RECORDS: usize = 1 << 20;
const MOST_DEATHS: usize = 100_000;
/// For health that changes with no hit or heal.
const LOOKS_PER_SECOND: u32 = 4;

type SumsByTick = Vec<(u64, Sums)>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Health {
    pub(super) tick: u64,
    pub(super) hp: f32,
    pub(super) most: f32,
}

/// Ticks within which a unit had a buff. `up` is fewer than all of them only where spans have been merged.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Span {
    pub(super) from: u64,
    pub(super) to: u64,
    pub(super) up: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct BuffHistory {
    pub(super) spans: Vec<Span>,
    /// The copies that are on the unit, and the tick since which some have been.
    copies: u32,
    since: u64,
}

impl BuffHistory {
    pub(super) fn open_span(&self, now: u64) -> Option<Span> {
        (self.copies > 0).then(|| Span { from: self.since, to: now, up: now.saturating_sub(self.since) })
    }
}

pub(super) fn merge_pairs(spans: &[Span]) -> Vec<Span> {
    let merge = |a: Span, b: Span| Span { from: a.from, to: b.to, up: a.up.saturating_add(b.up) };
    spans.chunks(2).filter_map(|pair| pair.iter().copied().reduce(merge)).collect()
}

/// Follows a fight, and gives its [`Meters`](super::Meters).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chronicle {
    pub(super) roster: Roster,
    pub(super) tick_rate: u32,
    pub(super) first: u64,
    pub(super) last: u64,
    /// Sums are kept apart for each so many ticks, and on either side of each of the `cuts`.
    grain: u64,
    cuts: [u64; 2],
    pub(super) sums: BTreeMap<(Option<UnitId>, Means), SumsByTick>,
    sum_count: usize,
    pub(super) health: BTreeMap<UnitId, Vec<Health>>,
    pub(super) buffs: BTreeMap<(UnitId, Name), BuffHistory>,
    carriers: BTreeMap<Id, UnitId>,
    pub(super) deaths: Vec<Death>,
}

impl Chronicle {
    /// Starts with the fight as it is, and its last events. It can give the meters of any stretch.
    pub fn new(fight: &Fight) -> Chronicle {
        Chronicle::begin(fight, 1, [0, 0])
    }

    /// One that takes less memory, and whose sums are right only for the whole fight and for these ticks.
    pub fn for_stretch(fight: &Fight, ticks: RangeInclusive<u64>) -> Chronicle {
        Chronicle::begin(fight, u64::MAX, [*ticks.start(), ticks.end().saturating_add(1)])
    }

    fn begin(fight: &Fight, grain: u64, cuts: [u64; 2]) -> Chronicle {
        let world = fight.world();
        let mut chronicle = Chronicle {
            roster: Roster::default(),
            tick_rate: world.content().tick_rate(),
            first: world.tick(),
            last: world.tick(),
            grain,
            cuts,
            sums: BTreeMap::new(),
            sum_count: 0,
            health: BTreeMap::new(),
            buffs: BTreeMap::new(),
            carriers: BTreeMap::new(),
            deaths: Vec::new(),
        };
        chronicle.go_on_from(world);
        chronicle.see(fight);
        chronicle
    }

    /// Who has been in the fight.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The deaths so far, oldest first.
    pub fn deaths(&self) -> &[Death] {
        &self.deaths
    }

    /// Forgets what came after the world's tick, and takes the world as it is: after a rollback, an edit or a reload.
    pub fn go_on_from(&mut self, world: &World) {
        let tick = world.tick();
        self.roster.look_at(world);
        self.deaths.retain(|death| death.tick <= tick);
        self.sums.values_mut().for_each(|sums| sums.retain(|(at, _)| *at <= tick));
        self.health.values_mut().for_each(|points| points.retain(|point| point.tick <= tick));
        for history in self.buffs.values_mut() {
            history.spans.extend(history.open_span(self.last));
            history.copies = 0;
            history.spans.retain(|span| span.from < tick);
            if let Some(last) = history.spans.last_mut().filter(|last| last.to > tick) {
                *last = Span { to: tick, up: last.up.min(tick - last.from), ..*last };
            }
        }
        self.carriers.clear();
        self.last = tick;
        for unit in world.units() {
            self.note_health(world, unit);
            for buff in world.buffs(unit) {
                self.begin_buff(buff.into(), unit, world.model_id(buff).unwrap_or_default().into(), tick);
            }
        }
    }

    /// Call it after each tick.
    pub fn see(&mut self, fight: &Fight) {
        let world = fight.world();
        self.last = world.tick();
        self.roster.see(world, fight.events());
        for event in fight.events() {
            self.add_to_sums(event);
            let Some(unit) = event.target else { continue };
            match event.kind {
                EventKind::BuffAdd => self.begin_buff(event.subject, unit, event.name.clone(), event.tick),
                EventKind::BuffEnd => self.end_buff(event),
                EventKind::Death => self.note_death(event, unit),
                _ => {}
            }
            if matches!(event.kind, EventKind::Hit | EventKind::Heal | EventKind::Spawn | EventKind::Revive) {
                self.note_health(world, unit);
            }
        }
        if self.last.is_multiple_of((self.tick_rate / LOOKS_PER_SECOND).max(1).into()) {
            world.units().for_each(|unit| self.note_health(world, unit));
        }
        if self.sum_count > MOST_RECORDS && self.grain < u64::MAX {
            self.coarsen_sums();
        }
    }

    fn add_to_sums(&mut self, event: &Event) {
        share_out(event, &self.roster, |unit, means, more| {
            let sums = self.sums.entry((unit, means)).or_default();
            self.sum_count += usize::from(append(sums, (event.tick, more), self.grain, self.cuts));
        });
    }

    fn coarsen_sums(&mut self) {
        self.grain = self.grain.saturating_mul(2);
        self.sum_count = 0;
        for sums in self.sums.values_mut() {
            for old in std::mem::take(sums) {
                self.sum_count += usize::from(append(sums, old, self.grain, self.cuts));
            }
        }
    }

    fn note_death(&mut self, event: &Event, unit: UnitId) {
        if self.deaths.len() < MOST_DEATHS {
            self.deaths.push(Death { tick: event.tick, unit, killer: event.source, skill: Means::label_of(event) });
        }
        let most = self.health.get(&unit).and_then(|points| points.last()).map_or(0.0, |last| last.most);
        self.add_health(unit, Health { tick: event.tick, hp: 0.0, most });
    }

    fn note_health(&mut self, world: &World, unit: UnitId) {
        if let Ok(view) = world.unit(unit) {
            let most = view.max_resource("hp").unwrap_or_default() as f32;
            self.add_health(unit, Health { tick: world.tick(), hp: view.hp() as f32, most });
        }
    }

    fn add_health(&mut self, unit: UnitId, now: Health) {
        let room = (MOST_RECORDS / (self.health.len() + 1)).max(16);
        let points = self.health.entry(unit).or_default();
        points.pop_if(|last| last.tick >= now.tick);
        if points.last().is_none_or(|last| (last.hp, last.most) != (now.hp, now.most)) {
            if points.len() >= room {
                *points = points.iter().step_by(2).copied().collect();
            }
            points.push(now);
        }
    }

    fn begin_buff(&mut self, buff: Id, unit: UnitId, name: Name, tick: u64) {
        if self.carriers.insert(buff, unit).is_none() {
            let history = self.buffs.entry((unit, name)).or_default();
            if history.copies == 0 {
                let joined =
                    history.spans.pop_if(|last| last.to == tick && last.to.checked_sub(last.from) == Some(last.up));
                history.since = joined.map_or(tick, |last| last.from);
            }
            history.copies = history.copies.saturating_add(1);
        }
    }

    fn end_buff(&mut self, event: &Event) {
        let room = (MOST_RECORDS / (self.buffs.len() + 1)).max(16);
        let carrier = self.carriers.remove(&event.subject);
        let Some(history) = carrier.and_then(|unit| self.buffs.get_mut(&(unit, event.name.clone()))) else { return };
        if history.copies == 1 {
            if history.spans.len() >= room {
                history.spans = merge_pairs(&history.spans);
            }
            history.spans.extend(history.open_span(event.tick));
        }
        history.copies = history.copies.saturating_sub(1);
    }
}

/// Gives whether it took a record of its own.
fn append(sums: &mut SumsByTick, (tick, more): (u64, Sums), grain: u64, cuts: [u64; 2]) -> bool {
    let bucket = |tick: u64| (tick / grain.max(1), cuts.map(|cut| tick >= cut));
    match sums.last_mut().filter(|(last, _)| bucket(*last) == bucket(tick)) {
        Some((_, sums)) => {
            *sums += more;
            false
        }
        None => {
            sums.push((tick, more));
            true
        }
    }
}
