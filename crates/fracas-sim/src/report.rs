//! What happened in a fight, by skill.

use crate::study::Means;
use fracas_core::{Event, EventKind, Name, Result, World};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

/// What one skill did for one team.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// The team that it counts for: that of its bullet, area or buff, or else of its source. `None` if it had none.
    pub team: Option<i32>,
    /// The skill whose cast it goes back to, or else in brackets the buff, bullet or area that made it.
    pub skill: String,
    /// Casts that started.
    pub casts: u64,
    /// Hits on foes, those that missed included.
    pub hits: u64,
    /// Those of them that landed and had any chance to crit.
    pub could_crit: u64,
    /// Those of them that were critical.
    pub crits: u64,
    /// Health taken from foes.
    pub damage: f64,
    /// Damage beyond the health that the target had.
    pub overkill: f64,
    /// Health restored.
    pub healing: f64,
    /// Deaths of foes.
    pub kills: u64,
    /// Health taken from the source itself, or from its allies.
    pub friendly_damage: f64,
    /// Deaths of the source itself, or of its allies.
    pub friendly_kills: u64,
}

impl Tally {
    fn add(&mut self, event: &Event) {
        let count = |total: &mut u64, counts: bool| *total = total.saturating_add(counts.into());
        match event.kind {
            EventKind::Cast => count(&mut self.casts, true),
            EventKind::Death if event.is_friendly() => count(&mut self.friendly_kills, true),
            EventKind::Death => count(&mut self.kills, true),
            EventKind::Heal => self.healing += event.amount,
            _ if event.is_friendly() => self.friendly_damage += event.amount,
            _ => {
                count(&mut self.hits, true);
                count(&mut self.could_crit, event.could_crit());
                count(&mut self.crits, event.reason == "critical");
                self.damage += event.amount;
                self.overkill += event.excess;
            }
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Totals {
    /// By team, whether it is a skill's, and name. Saves hold it in this form.
    tallies: BTreeMap<(Option<i32>, bool, Name), Tally>,
}

impl Totals {
    pub(crate) fn add(&mut self, event: &Event) {
        if !matches!(event.kind, EventKind::Cast | EventKind::Hit | EventKind::Heal | EventKind::Death) {
            return;
        }
        let means = Means::of(event);
        let start = || Tally { team: event.team(), skill: means.label(), ..Tally::default() };
        let tally = self.tallies.entry((event.team(), means.is_skill, means.name.clone())).or_insert_with(start);
        tally.add(event);
    }

    pub(crate) fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.values()
    }
}

/// How a fight went. It holds no timings, so the same fight always gives the same report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Health taken from foes, by everyone.
    pub damage: f64,
    /// Deaths on every team, but for those at the hands of an ally or oneself.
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
        let scenario = if scenario.is_empty() { "no scenario".into() } else { format!("scenario {scenario}") };
        writeln!(f, "{scenario}, seed {seed}")?;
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
        let harm: f64 = self.skills.iter().map(|tally| tally.friendly_damage).sum();
        let fallen = self.skills.iter().fold(0, |sum, tally| tally.friendly_kills.saturating_add(sum));
        if harm > 0.0 || fallen > 0 {
            writeln!(f, "\nnot counted, as harm to oneself or an ally: {harm:.0} health, {fallen} dead")?;
        }
        write!(f, "\ndamage {damage:.0}, kills {kills}, faults {faults}, hash {hash}")
    }
}
