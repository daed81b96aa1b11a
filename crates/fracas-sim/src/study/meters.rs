//! One stretch of a fight, added up by unit and by skill.

use super::chronicle::{Span, merge_pairs};
use super::{Chronicle, Roster, Sums};
use fracas_core::{Name, UnitId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// The units that did and took the most have a row each. The rest share one for each team and kind.
const MOST_UNITS: usize = 100;
/// So many of them have their health and their buffs.
const MOST_DETAILED: usize = 24;
const MOST_POINTS: usize = 300;

/// A death, and what it is put down to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Death {
    /// When.
    pub tick: u64,
    /// Whose.
    pub unit: UnitId,
    /// Who has the credit.
    pub killer: Option<UnitId>,
    /// The skill, or in brackets the buff, bullet or area.
    pub skill: String,
}

impl Death {
    /// Such as `Goblin 4 died to fireball of Mage`.
    pub fn headline(&self, roster: &Roster) -> String {
        let killer = self.killer.map(|killer| format!(" of {}", roster.name(killer))).unwrap_or_default();
        format!("{} died to {}{killer}", roster.name(self.unit), self.skill)
    }
}

/// The part of some sums that one skill made up. For what was taken, it is another's skill.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SkillMeter {
    /// The team of the unit whose sums they are.
    pub team: Option<i32>,
    /// The skill, or in brackets the buff, bullet or area that goes back to no cast.
    pub skill: String,
    /// How much.
    #[serde(flatten)]
    pub sums: Sums,
}

/// When a unit had a buff.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Uptime {
    /// Its id.
    pub buff: Name,
    /// The share of the stretch.
    pub uptime: f64,
    /// From when to when, in seconds.
    pub spans: Vec<[f64; 2]>,
}

/// One unit's part in a stretch.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct UnitMeter {
    /// `None` for what had no source, and for the lesser units that share a row.
    #[serde(skip)]
    pub unit: Option<UnitId>,
    /// The 4 of `unit#4`.
    pub number: Option<u64>,
    /// Such as `Goblin 4`.
    pub name: String,
    /// The id of its definition.
    pub id: Name,
    /// The team that it came in on.
    pub team: Option<i32>,
    /// In all.
    #[serde(flatten)]
    pub sums: Sums,
    /// By skill.
    pub skills: Vec<SkillMeter>,
    /// The seconds of each change, with its health and its maximum from then on.
    pub health: Vec<[f64; 3]>,
    /// Those that came or went first.
    pub buffs: Vec<Uptime>,
}

/// A stretch of a fight, added up.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Meters {
    /// The seconds at which it starts.
    pub from: f64,
    /// Those at which it ends.
    pub to: f64,
    /// From the one that did and took the most.
    pub units: Vec<UnitMeter>,
    /// By team and skill.
    pub skills: Vec<SkillMeter>,
    /// Oldest first.
    #[serde(skip)]
    pub deaths: Vec<Death>,
}

type BySkill = BTreeMap<String, Sums>;

fn weight(sums: &Sums) -> f64 {
    sums.damage + sums.healing + sums.shielding + sums.damage_taken
}

fn total(skills: &BySkill) -> Sums {
    let mut total = Sums::default();
    skills.values().for_each(|sums| total += *sums);
    total
}

fn skill_meters(team: Option<i32>, skills: BySkill) -> Vec<SkillMeter> {
    let mut meters: Vec<SkillMeter> =
        skills.into_iter().map(|(skill, sums)| SkillMeter { team, skill, sums }).collect();
    meters.sort_by(|a, b| b.sums.damage.total_cmp(&a.sums.damage).then(weight(&b.sums).total_cmp(&weight(&a.sums))));
    meters
}

fn add_all(into: &mut BySkill, more: &BySkill) {
    for (skill, sums) in more {
        *into.entry(skill.clone()).or_default() += *sums;
    }
}

impl Chronicle {
    fn seconds(&self, tick: u64) -> f64 {
        tick as f64 / f64::from(self.tick_rate.max(1))
    }

    fn within(&self, ticks: &RangeInclusive<u64>) -> (u64, u64) {
        let to = (*ticks.end()).min(self.last).max(self.first);
        ((*ticks.start()).max(self.first).min(to), to)
    }

    /// What happened in these ticks, as far as it has seen them.
    pub fn meters(&self, ticks: RangeInclusive<u64>) -> Meters {
        let mut by_unit: BTreeMap<Option<UnitId>, BySkill> = BTreeMap::new();
        for ((unit, means), records) in &self.sums {
            let mut sums = Sums::default();
            records.iter().filter(|(tick, _)| ticks.contains(tick)).for_each(|(_, more)| sums += *more);
            if sums != Sums::default() {
                *by_unit.entry(*unit).or_default().entry(means.label()).or_default() += sums;
            }
        }
        let mut ranked: Vec<_> =
            by_unit.into_iter().map(|(unit, skills)| (weight(&total(&skills)), unit, skills)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));

        let mut units = Vec::new();
        let mut by_team: BTreeMap<Option<i32>, BySkill> = BTreeMap::new();
        let mut lesser: BTreeMap<(Option<i32>, Name), (usize, BySkill)> = BTreeMap::new();
        for (rank, (_, unit, skills)) in ranked.into_iter().enumerate() {
            let member = unit.and_then(|unit| self.roster.member(unit));
            let (team, id) = member.map(|member| (member.team, member.model.clone())).unwrap_or_default();
            add_all(by_team.entry(team).or_default(), &skills);
            if rank >= MOST_UNITS && unit.is_some() {
                let (count, sums) = lesser.entry((team, id)).or_default();
                *count += 1;
                add_all(sums, &skills);
                continue;
            }
            let detailed = unit.filter(|_| rank < MOST_DETAILED);
            units.push(UnitMeter {
                unit,
                number: unit.map(UnitId::number),
                name: unit.map_or("Nobody".into(), |unit| self.roster.name(unit)),
                id,
                team,
                sums: total(&skills),
                skills: skill_meters(team, skills),
                health: detailed.map(|unit| self.health(unit, &ticks)).unwrap_or_default(),
                buffs: detailed.map(|unit| self.uptimes(unit, &ticks)).unwrap_or_default(),
            });
        }
        units.extend(lesser.into_iter().map(|((team, id), (count, skills))| UnitMeter {
            name: format!("{}, {count} more", self.roster.name_of_model(&id)),
            id,
            team,
            sums: total(&skills),
            skills: skill_meters(team, skills),
            ..UnitMeter::default()
        }));
        let (from, to) = self.within(&ticks);
        Meters {
            from: self.seconds(from),
            to: self.seconds(to),
            units,
            skills: by_team.into_iter().flat_map(|(team, skills)| skill_meters(team, skills)).collect(),
            deaths: self.deaths.iter().filter(|death| ticks.contains(&death.tick)).cloned().collect(),
        }
    }

    /// As [`UnitMeter::health`], for any unit. Where there are many changes, the lowest of each few stands for them.
    pub fn health(&self, unit: UnitId, ticks: &RangeInclusive<u64>) -> Vec<[f64; 3]> {
        let (from, to) = self.within(ticks);
        let points = self.health.get(&unit).map_or(&[][..], Vec::as_slice);
        let points = &points[..points.partition_point(|point| point.tick <= to)];
        let points = &points[points.partition_point(|point| point.tick <= from).saturating_sub(1)..];
        let Some((last, rest)) = points.split_last() else { return Vec::new() };
        let lowest = rest
            .chunks(rest.len().div_ceil(MOST_POINTS).max(1))
            .filter_map(|few| few.iter().min_by(|a, b| a.hp.total_cmp(&b.hp)));
        let tidy = |number: f32| (f64::from(number) * 100.0).round() / 100.0;
        lowest
            .chain([last])
            .map(|point| [self.seconds(point.tick.max(from)), tidy(point.hp), tidy(point.most)])
            .collect()
    }

    /// As [`UnitMeter::buffs`], for any unit.
    pub fn uptimes(&self, unit: UnitId, ticks: &RangeInclusive<u64>) -> Vec<Uptime> {
        let (from, to) = self.within(ticks);
        let cut = |span: Span| {
            let start = span.from.max(from);
            let end = span.to.min(to);
            let share = || (end - start) as f64 / (span.to - span.from) as f64;
            (start < end).then(|| Span { from: start, to: end, up: (span.up as f64 * share()).round() as u64 })
        };
        let own = self.buffs.range((unit, Name::default())..).take_while(|((carrier, _), _)| *carrier == unit);
        let mut uptimes = Vec::new();
        for ((_, buff), history) in own {
            let mut spans: Vec<Span> =
                history.spans.iter().copied().chain(history.open_span(self.last)).filter_map(cut).collect();
            while spans.len() > MOST_POINTS {
                spans = merge_pairs(&spans);
            }
            if !spans.is_empty() {
                let uptime = spans.iter().map(|span| span.up as f64).sum::<f64>() / (to - from) as f64;
                let spans = spans.iter().map(|span| [span.from, span.to].map(|tick| self.seconds(tick))).collect();
                uptimes.push(Uptime { buff: buff.clone(), uptime, spans });
            }
        }
        uptimes.sort_by(|a, b| a.uptime.total_cmp(&b.uptime));
        uptimes
    }
}
