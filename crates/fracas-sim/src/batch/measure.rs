//! One fight, as numbers.

use crate::Fight;
use fracas_core::{Category, Content, Error, Event, EventKind, FieldInfo, Id, Name, Result, UnitId, Value, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A quantity, with the team and the skill or buff that it is about, if any.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Metric(pub(super) String, pub(super) Option<i32>, pub(super) String);

impl Metric {
    pub(super) fn whole(name: &str) -> Metric {
        Metric(name.into(), None, String::new())
    }
}

#[derive(Default)]
pub(super) struct Measured {
    pub(super) is_won: bool,
    pub(super) is_cut_off: bool,
    pub(super) outcome: Option<String>,
    pub(super) ticks: u64,
    pub(super) fault: Option<String>,
    pub(super) metrics: BTreeMap<Metric, f64>,
}

/// What the running totals do not keep.
#[derive(Default)]
struct Watch {
    first_hurt: BTreeMap<UnitId, u64>,
    /// For each team that lost units: the ticks from their first wound to their death, and how many they were.
    lifetimes: BTreeMap<Option<i32>, (u64, u64)>,
    buffs: BTreeMap<Id, (Option<i32>, Name)>,
    /// Instances that are up, the tick since which some have been, and the ticks before that.
    uptimes: BTreeMap<(Option<i32>, Name), (u64, u64, u64)>,
}

impl Watch {
    fn see(&mut self, event: &Event, world: &World) {
        let Some(unit) = event.target else { return };
        match event.kind {
            EventKind::Hit if event.amount > 0.0 && !event.is_friendly() => {
                self.first_hurt.entry(unit).or_insert(event.tick);
            }
            EventKind::Despawn => drop(self.first_hurt.remove(&unit)),
            EventKind::Death if event.is_friendly() => drop(self.first_hurt.remove(&unit)),
            EventKind::Death => {
                let (ticks, count) = self.lifetimes.entry(world.team(unit)).or_default();
                if let Some(first) = self.first_hurt.remove(&unit) {
                    (*ticks, *count) = (*ticks + event.tick - first, *count + 1);
                }
            }
            EventKind::BuffAdd if !self.buffs.contains_key(&event.subject) => {
                let key = self.buffs.entry(event.subject).or_insert((world.team(unit), event.name.clone()));
                let (up, since, _) = self.uptimes.entry(key.clone()).or_default();
                *since = if *up == 0 { event.tick } else { *since };
                *up += 1;
            }
            EventKind::BuffEnd => {
                if let Some((up, since, before)) =
                    self.buffs.remove(&event.subject).and_then(|key| self.uptimes.get_mut(&key))
                {
                    *up -= 1;
                    *before += if *up == 0 { event.tick - *since } else { 0 };
                }
            }
            _ => {}
        }
    }
}

fn is_win(content: &Content, scenario: &str, outcome: &str) -> Result<bool> {
    let field = Category::Scenario.fields().and_then(|info| info.fields().iter().find(|field| field.name() == "wins"));
    let wins = match content.definition(Category::Scenario, scenario)?.get("wins") {
        Value::Nil => field.map(FieldInfo::default).unwrap_or_default(),
        given => given.clone(),
    };
    Ok(wins.as_table().is_some_and(|wins| wins.list().iter().any(|win| win.as_str() == Some(outcome))))
}

/// `None` if it was told to stop first.
pub(super) fn measure(
    content: &Content,
    scenario: &str,
    seed: u64,
    seconds: f64,
    is_stopped: &dyn Fn() -> bool,
) -> Option<Measured> {
    play(content, scenario, seed, seconds, is_stopped)
        .unwrap_or_else(|error| Some(Measured { fault: Some(error.message()), ..Measured::default() }))
}

fn play(
    content: &Content,
    scenario: &str,
    seed: u64,
    seconds: f64,
    is_stopped: &dyn Fn() -> bool,
) -> Result<Option<Measured>> {
    let mut fight = Fight::new(content, Some(scenario), seed)?;
    let mut watch = Watch::default();
    let rate = f64::from(content.tick_rate());
    let own_team = fight.world.unit_of(1).and_then(|unit| fight.world.team(unit)).or(Some(1));
    loop {
        for event in fight.events().iter() {
            watch.see(event, &fight.world);
        }
        if fight.world.outcome().is_some() || fight.world.tick() >= (seconds * rate).round() as u64 {
            break;
        }
        if let Some(fault) = fight.world.runaway() {
            return Err(Error::new(format!("given up, since it passed a limit tick after tick: {}", fault.message)));
        }
        if is_stopped() {
            return Ok(None);
        }
        let inputs = fight.think();
        fight.step(&inputs)?;
    }
    fight.draw_hud();
    let world = &fight.world;
    let ticks = fight.world.tick();
    let is_won = world.outcome().map_or(Ok(false), |outcome| is_win(content, scenario, outcome))?;
    let dealt: f64 = fight.totals.tallies().filter(|tally| tally.team == own_team).map(|tally| tally.damage).sum();
    let (lived, killed) = watch
        .lifetimes
        .iter()
        .filter(|(team, _)| **team != own_team)
        .fold((0, 0), |sum, (_, (ticks, count))| (sum.0 + ticks, sum.1 + count));
    let mut wholes = vec![
        ("win_rate", f64::from(is_won)),
        ("seconds", world.time()),
        ("damage_per_second", dealt / world.time().max(1.0 / rate)),
    ];
    wholes.extend(is_won.then_some(("time_to_win", world.time())));
    wholes.extend((killed > 0).then(|| ("time_to_kill", lived as f64 / killed as f64 / rate)));
    let mut metrics: BTreeMap<Metric, f64> =
        wholes.into_iter().map(|(name, value)| (Metric::whole(name), value)).collect();
    for tally in fight.totals.tallies() {
        let counts = [
            ("casts", tally.casts),
            ("hits", tally.hits),
            ("could_crit", tally.could_crit),
            ("crits", tally.crits),
            ("kills", tally.kills),
        ]
        .map(|(name, count)| (name, count as f64));
        let values = [("damage", tally.damage), ("healing", tally.healing), ("overkill", tally.overkill)]
            .into_iter()
            .chain(counts);
        metrics.extend(values.map(|(name, value)| (Metric(name.into(), tally.team, tally.skill.clone()), value)));
    }
    for ((team, buff), (up, since, before)) in watch.uptimes {
        metrics.insert(
            Metric("uptime".into(), team, buff.to_string()),
            (before + if up > 0 { ticks - since } else { 0 }) as f64 / ticks.max(1) as f64,
        );
    }
    Ok(Some(Measured {
        is_won,
        is_cut_off: world.outcome().is_none(),
        outcome: world.outcome().map(Into::into),
        ticks,
        fault: world.faults().first().map(|fault| fault.message.clone()),
        metrics,
    }))
}
