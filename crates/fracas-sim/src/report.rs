//! What happened in a fight, by skill.

use fracas_core::{Event, EventKind, Id, Name, Result, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// What one skill did for one team.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// The team of the source. `None` if there was no source.
    pub team: Option<i32>,
    /// The skill whose cast it goes back to, or else in brackets the buff, bullet or area that made it.
    pub skill: String,
    /// Casts that started.
    pub casts: u64,
    /// Hits, those that missed included.
    pub hits: u64,
    /// Hits that were critical.
    pub crits: u64,
    /// Health taken.
    pub damage: f64,
    /// Damage beyond the health that the target had.
    pub overkill: f64,
    /// Health restored.
    pub healing: f64,
    /// Deaths.
    pub kills: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Totals {
    /// By team, whether it is a skill's, and name.
    tallies: BTreeMap<(Option<i32>, bool, Name), Tally>,
    /// What made the last hit, which a death without a skill is put down to.
    last_origin: Name,
    last_target: Option<Id>,
}

impl Totals {
    pub(crate) fn add(&mut self, event: &Event, world: &World) {
        match event.kind {
            EventKind::Hit | EventKind::Heal => {
                (self.last_origin, self.last_target) = (event.name.clone(), event.target)
            }
            EventKind::Death if event.target != self.last_target => self.last_origin = Name::default(),
            EventKind::Cast | EventKind::Death => {}
            _ => return,
        }
        let (team, name) =
            (event.source.and_then(|source| world.team(source)), event.skill.as_ref().unwrap_or(&self.last_origin));
        let tally = self.tallies.entry((team, event.skill.is_some(), name.clone())).or_insert_with(|| {
            let skill = if event.skill.is_some() {
                name.to_string()
            } else {
                format!("({})", if name.is_empty() { "other" } else { name })
            };
            Tally { team, skill, ..Tally::default() }
        });
        match event.kind {
            EventKind::Cast => tally.casts = tally.casts.saturating_add(1),
            EventKind::Death => tally.kills = tally.kills.saturating_add(1),
            EventKind::Heal => tally.healing += event.amount,
            _ => {
                (tally.hits, tally.crits) =
                    (tally.hits.saturating_add(1), tally.crits.saturating_add((event.reason == "critical").into()));
                (tally.damage, tally.overkill) = (tally.damage + event.amount, tally.overkill + event.excess);
            }
        }
    }

    pub(crate) fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.values()
    }
}

/// How a fight went. It holds no timings, so the same fight always gives the same report.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The id of its scenario.
    pub scenario: String,
    /// Its seed.
    pub seed: u64,
    /// Ticks that have run.
    pub ticks: u64,
    /// Game time that has passed.
    pub seconds: f64,
    /// The hash of the state, in hexadecimal.
    pub hash: String,
    /// How it ended, if it has.
    pub outcome: Option<String>,
    /// Health taken, by everyone.
    pub damage: f64,
    /// Deaths, on every team.
    pub kills: u64,
    /// How many faults there were.
    pub faults: u64,
    /// By team, then from the most damage to the least.
    pub skills: Vec<Tally>,
}

impl Report {
    pub(crate) fn new(world: &World, totals: &Totals) -> Result<Report> {
        let mut skills: Vec<Tally> = totals.tallies().cloned().collect();
        skills.sort_by(|a, b| {
            (a.team.is_none(), a.team).cmp(&(b.team.is_none(), b.team)).then(b.damage.total_cmp(&a.damage))
        });
        Ok(Report {
            scenario: world.scenario().unwrap_or_default().into(),
            seed: world.seed(),
            ticks: world.tick(),
            seconds: world.time(),
            hash: format!("{:016x}", world.hash()?),
            outcome: world.outcome().map(Into::into),
            damage: skills.iter().fold(0.0, |sum, tally| sum + tally.damage),
            kills: skills.iter().fold(0, |sum, tally| tally.kills.saturating_add(sum)),
            faults: world.fault_count(),
            skills,
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { scenario, seed, ticks, seconds, hash, damage, kills, faults, .. } = self;
        writeln!(f, "scenario {scenario}, seed {seed}")?;
        writeln!(f, "outcome: {} after {seconds:.1} s ({ticks} ticks)\n", self.outcome.as_deref().unwrap_or("none"))?;
        let width = self.skills.iter().map(|tally| tally.skill.chars().count()).fold(5, usize::max);
        writeln!(f, "team  {:<width$}  casts   hits    damage   healing  kills", "skill")?;
        for Tally { team, skill, casts, hits, damage, healing, kills, .. } in &self.skills {
            writeln!(
                f,
                "{:>4}  {skill:<width$} {casts:>6} {hits:>6} {damage:>9.0} {healing:>9.0} {kills:>6}",
                team.map_or("-".into(), |team| team.to_string())
            )?;
        }
        write!(f, "\ndamage {damage:.0}, kills {kills}, faults {faults}, hash {hash}")
    }
}
