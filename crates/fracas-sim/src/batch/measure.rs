//! One fight, as numbers.

use crate::Fight;
use crate::study::share_out;
use crate::{Roster, Sums};
use fracas_core::{
    Category, Content, Error, Event, EventKind, FieldInfo, Id, Name, Result, Table, UnitId, Value, World,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::collections::BTreeSet;

pub(super) const UNIT_METRICS: [&str; 7] =
    ["unit_present", "unit_damage", "unit_healing", "unit_shielding", "unit_damage_taken", "unit_kills", "unit_deaths"];

/// A quantity, with the team and the skill or buff that it is about, if any.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Metric(pub(super) String, pub(super) Option<i32>, pub(super) String);

impl Metric {
    pub(super) fn whole(name: &str) -> Metric {
        Metric::about(name, "")
    }

    pub(super) fn about(kind: &str, name: &str) -> Metric {
        Metric(kind.into(), None, name.into())
    }
}

#[derive(Default)]
pub(super) struct Measured {
    pub(super) is_won: bool,
    /// Whether it has an outcome that is neither a win nor a draw.
    pub(super) is_lost: bool,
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
    roster: Roster,
    sums: BTreeMap<UnitId, Sums>,
}

impl Watch {
    fn see(&mut self, event: &Event, world: &World) {
        share_out(event, &self.roster, |unit, _, more| {
            if let Some(unit) = unit {
                *self.sums.entry(unit).or_default() += more;
            }
        });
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

/// `list` is `"wins"` or `"draws"`.
fn is_among(list: &str, world: &World, scenario: &str) -> Result<bool> {
    let field = Category::Scenario.fields().and_then(|info| info.fields().iter().find(|field| field.name() == list));
    let outcomes = match world.content().definition(Category::Scenario, scenario)?.get(list) {
        Value::Nil => field.map(FieldInfo::default).unwrap_or_default(),
        given => given.clone(),
    };
    let outcomes = outcomes.as_table().map_or(&[][..], Table::list);
    Ok(world.outcome().is_some_and(|outcome| outcomes.iter().any(|listed| listed.as_str() == Some(outcome))))
}

/// By team and kind of unit. A kind that only one side had is also given that side's result.
fn unit_metrics(watch: &Watch, has_won: impl Fn(Option<i32>) -> bool) -> Vec<(Metric, f64)> {
    let mut kinds: BTreeMap<(Option<i32>, &Name), Sums> = BTreeMap::new();
    for (member, sums) in watch.sums.iter().filter_map(|(unit, sums)| Some((watch.roster.member(*unit)?, sums))) {
        *kinds.entry((member.team, &member.model)).or_default() += *sums;
    }
    let mut metrics = Vec::new();
    for ((team, model), sums) in kinds {
        let values =
            [1.0, sums.damage, sums.healing, sums.shielding, sums.damage_taken, sums.kills.into(), sums.deaths.into()];
        metrics.extend(
            UNIT_METRICS
                .into_iter()
                .zip(values)
                .map(|(kind, value)| (Metric(kind.into(), team, model.to_string()), value)),
        );
    }
    let mut teams: BTreeMap<&Name, BTreeSet<Option<i32>>> = BTreeMap::new();
    for member in watch.roster.members() {
        teams.entry(&member.model).or_default().insert(member.team);
    }
    for (model, teams) in teams.into_iter().filter(|(_, teams)| teams.len() == 1) {
        metrics.extend(teams.into_iter().map(|team| (Metric::about("unit_wins", model), has_won(team).into())));
    }
    metrics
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
        watch.roster.see(&fight.world, fight.events());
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
    let measures = fight.world.measures();
    let world = &fight.world;
    let ticks = fight.world.tick();
    let is_won = is_among("wins", world, scenario)?;
    let is_lost = world.outcome().is_some() && !is_won && !is_among("draws", world, scenario)?;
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
    for (name, value) in measures {
        metrics.insert(Metric::about("measure", &name), value.as_number().unwrap_or(value.is_truthy().into()));
        metrics.insert(Metric::about("is_share", &name), value.as_number().is_none().into());
    }
    metrics.extend(unit_metrics(&watch, |team| if team == own_team { is_won } else { is_lost }));
    for ((team, buff), (up, since, before)) in watch.uptimes {
        metrics.insert(
            Metric("uptime".into(), team, buff.to_string()),
            (before + if up > 0 { ticks - since } else { 0 }) as f64 / ticks.max(1) as f64,
        );
    }
    Ok(Some(Measured {
        is_won,
        is_lost,
        is_cut_off: world.outcome().is_none(),
        outcome: world.outcome().map(Into::into),
        ticks,
        fault: world.faults().first().map(|fault| fault.message.clone()),
        metrics,
    }))
}
