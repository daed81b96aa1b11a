//! A summary as titled tables, which the terminal and the web page both show.

use super::grid::Grid;
use super::stats::Estimate;
use super::summary::{Difference, Summary, UnitRow, VariantSummary};
use crate::page::{Section, team};
use fracas_core::MEASURES;
use std::collections::BTreeMap;
use std::fmt;

/// How a measure is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scale {
    Share,
    Seconds,
    Damage,
    Any,
}

/// To four significant digits, or as a whole number if that has more.
pub(super) fn significant(value: f64) -> String {
    let rounded = if value.abs() >= 1000.0 { value.round() } else { format!("{value:.3e}").parse().unwrap_or(value) };
    (rounded + 0.0).to_string()
}

impl Scale {
    pub(super) fn amount(self, value: f64) -> String {
        match self {
            Scale::Share => format!("{:.1}%", value * 100.0),
            Scale::Seconds => format!("{value:.2} s"),
            Scale::Damage => format!("{value:.1}"),
            Scale::Any => significant(value),
        }
    }

    pub(super) fn interval(self, estimate: &Estimate) -> String {
        let range = estimate
            .low
            .zip(estimate.high)
            .map(|(low, high)| format!(" ({} to {})", self.amount(low), self.amount(high)));
        self.amount(estimate.mean) + &range.unwrap_or_default()
    }
}

fn fights(count: u64) -> String {
    format!("{count} fight{}", if count == 1 { "" } else { "s" })
}

fn tenths<const N: usize>(values: [f64; N]) -> [String; N] {
    values.map(|value| format!("{value:.1}"))
}

fn skills(title: &str, variant: &VariantSummary) -> Section {
    let rows = variant.skills.iter().map(|row| {
        let [damage, healing, casts, overkill, kills] =
            tenths([row.damage.mean, row.healing, row.casts, row.overkill, row.kills]);
        [team(row.team), row.skill.clone(), damage, healing, casts, Scale::Share.amount(row.crit_rate), overkill, kills]
    });
    Section::new(title, 2, ["team", "skill", "damage", "healing", "casts", "crits", "overkill", "kills"], rows)
}

fn units(units: &[UnitRow]) -> Section {
    let rows = units.iter().map(|row| {
        let [damage, healing, shielding, taken, kills, deaths] =
            tenths([row.damage.mean, row.healing, row.shielding, row.damage_taken, row.kills, row.deaths]);
        [team(row.team), row.unit.clone(), row.fights.to_string(), damage, healing, shielding, taken, kills, deaths]
    });
    let header = ["team", "unit", "fights", "damage", "healing", "shielding", "taken", "kills", "deaths"];
    Section::new("By kind of unit, in a fight that has it", 2, header, rows)
}

/// For a kind that is always on one team, it would only repeat the win rate.
fn wins_by_unit(units: &[UnitRow]) -> Section {
    let changes_sides = |row: &&UnitRow| units.iter().any(|other| other.unit == row.unit && other.team != row.team);
    let rates: BTreeMap<&str, Estimate> =
        units.iter().filter(changes_sides).filter_map(|row| Some((&*row.unit, row.win_rate?))).collect();
    let rows = rates.into_iter().map(|(unit, rate)| [unit.into(), Scale::Share.interval(&rate)]);
    Section::new("How often the side that has a unit wins", 2, ["unit", "mean (95% interval)"], rows)
}

/// In whole percents, so that it fits a terminal.
fn grid_table(grid: &Grid) -> Section {
    let cell = |rate: &Option<Estimate>| {
        rate.map_or("-".into(), |rate| {
            let [low, high] = rate.ends().map(|end| end * 100.0);
            format!("{:.0}% ({low:.0}-{high:.0})", rate.mean * 100.0)
        })
    };
    let overall = |row: usize| grid.sides_swapped.then(|| cell(&grid.overall[row]));
    let header =
        [String::new()].into_iter().chain(grid.columns.clone()).chain(grid.sides_swapped.then(|| "overall".into()));
    let rows = grid.rows.iter().enumerate().map(|(row, name)| {
        [name.clone()].into_iter().chain(grid.win_rates[row].iter().map(cell)).chain(overall(row)).collect()
    });
    Section { title: grid.title(), rows: [header.collect()].into_iter().chain(rows).collect(), words: 1 }
}

fn matchup_sections(grid: &Grid) -> [Section; 2] {
    let first_side = grid.first_side.iter().map(|rate| ["the first side wins".into(), Scale::Share.interval(rate)]);
    let skills = grid.skills.iter().map(|row| {
        let [damage, healing, casts, kills] = tenths([row.damage, row.healing, row.casts, row.kills]);
        [row.skill.clone(), damage, healing, casts, kills]
    });
    [
        Section::new("Sides", 2, ["", ""], first_side),
        Section::new("By skill, in a fight that has it", 1, ["skill", "damage", "healing", "casts", "kills"], skills),
    ]
}

impl Summary {
    pub(super) fn heading(&self) -> String {
        let ending = if self.interrupted { ", interrupted" } else { "" };
        format!(
            "{}, scenario {}: {} from seed {}{ending}",
            self.base.label,
            self.scenario,
            fights(self.runs),
            self.seed
        )
    }

    pub(super) fn measures(&self) -> impl Iterator<Item = &str> {
        MEASURES.into_iter().chain(self.base.measures.keys().map(String::as_str))
    }

    fn overview(&self) -> Section {
        let base = &self.base;
        let measures = self
            .measures()
            .filter_map(|name| Some([name.replace('_', " "), self.scale(name).interval(&base.estimate(name)?)]));
        let outcomes = base.outcomes.iter().map(|(outcome, count)| format!("{count} {outcome}"));
        let outcomes = outcomes.chain((base.cut_off > 0).then(|| format!("{} cut off", base.cut_off)));
        let seeds = base.seeds.iter().map(|(name, seed)| format!("{name} {seed}"));
        let lists = [
            ["outcomes".into(), outcomes.collect::<Vec<_>>().join(", ")],
            ["seeds".into(), seeds.collect::<Vec<_>>().join(", ")],
        ];
        let has_no_win = !base.outcomes.is_empty() && base.wholes["win_rate"].is_some_and(|rate| rate.mean == 0.0);
        let hint = has_no_win
            .then(|| ["wins".into(), "none: only outcomes in the scenario's `wins` count, by default victory".into()]);
        Section::new("Overall", 2, ["", "mean (95% interval)"], measures.chain(lists).chain(hint))
    }

    /// A row for each of `rows`, with a column for each measure.
    fn by_measure<'a, T: 'a>(
        &self,
        title: &str,
        rows: impl Iterator<Item = (&'a String, &'a T)>,
        cell: impl Fn(&T, &str) -> Option<String>,
    ) -> Section {
        let measures = || self.measures().filter(|name| *name != "time_to_win");
        let header = [""].into_iter().chain(measures()).map(|name| name.replace('_', " ")).collect();
        let row = |(label, row): (&String, &T)| {
            [label.clone()].into_iter().chain(measures().map(|name| cell(row, name).unwrap_or("-".into()))).collect()
        };
        Section { title: title.into(), rows: [header].into_iter().chain(rows.map(row)).collect(), words: 1 }
    }

    fn differences(&self) -> Section {
        let rows = self.variants.iter().flat_map(|variant| {
            // For a sweep the skills would drown the rest. They are in the JSON and the CSV.
            let is_shown = |row: &&Difference| match (row.name.is_empty(), variant.settings.is_empty()) {
                (true, is_other_pack) => row.beyond_noise || is_other_pack || row.metric == "win_rate",
                (false, is_other_pack) => row.beyond_noise && is_other_pack,
            };
            let mut rows: Vec<_> = variant.differences.iter().filter(is_shown).collect();
            rows.sort_by_key(|row| {
                self.measures().position(|name| name == row.metric && row.name.is_empty()).unwrap_or(usize::MAX)
            });
            rows.into_iter().map(|row| {
                let what = match &*row.name {
                    "" => row.metric.replace('_', " "),
                    skill => format!("damage of {skill}, team {}", team(row.team)),
                };
                let verdict = if row.beyond_noise { "beyond noise" } else { "within noise" };
                [variant.label.clone(), what, verdict.into(), self.scale(&row.metric).interval(&row.change)]
            })
        });
        Section::new("Change from the pack as it is, on the same seeds", 3, ["", "", "", "mean (95% interval)"], rows)
    }

    fn usual_sections(&self) -> Vec<Section> {
        let buffs =
            self.base.buffs.iter().map(|row| [team(row.team), row.buff.clone(), Scale::Share.amount(row.uptime.mean)]);
        let variants = self.all().filter(|_| !self.variants.is_empty()).map(|variant| (&variant.label, variant));
        let weights = self.weights.iter().map(|weight| (&weight.path, &weight.per_point));
        let slope = |slopes: &BTreeMap<String, f64>, name: &str| {
            let slope = slopes.get(name)?;
            Some(if self.scale(name) == Scale::Share {
                format!("{:+.3}%", slope * 100.0)
            } else {
                format!("{slope:+.3}")
            })
        };
        let mut sections = vec![
            self.overview(),
            skills("By skill, in a fight", &self.base),
            units(&self.base.units),
            wins_by_unit(&self.base.units),
            Section::new(
                "Buffs: the share of a fight in which anyone on the team has one",
                2,
                ["team", "buff", "uptime"],
                buffs,
            ),
            self.by_measure("Variants", variants, |variant, name| {
                Some(self.scale(name).amount(variant.estimate(name)?.mean))
            }),
            self.differences(),
            self.by_measure("Weights: the change for one more of each field", weights, slope),
        ];
        if let [only] = &self.variants[..]
            && !only.settings.is_empty()
        {
            sections.push(skills(&format!("By skill, with {}", only.label), only));
        }
        sections
    }

    /// Without the grid, which a page draws in its own way.
    pub(super) fn sections(&self) -> Vec<Section> {
        let mut sections = match &self.grid {
            Some(grid) if grid.sides_swapped => matchup_sections(grid).into(),
            _ => self.usual_sections(),
        };
        let faults = self.all().flat_map(|variant| {
            variant.faults_by_seed.iter().map(|(seed, fault)| [variant.label.clone(), seed.to_string(), fault.clone()])
        });
        let faulted = self.all().map(|variant| variant.faulted).fold(0, u64::saturating_add);
        sections.push(Section::new(&format!("Faults, in {}", fights(faulted)), 3, ["", "seed", "first fault"], faults));
        sections.push(Section::new("Out of bounds", 1, [""], self.broken_bounds.iter().map(|line| [line.clone()])));
        sections.retain(|section| !section.is_empty());
        sections
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading())?;
        let mut sections = self.sections();
        if let Some(grid) = &self.grid {
            sections.insert(usize::from(!grid.sides_swapped), grid_table(grid));
        }
        sections.iter().try_for_each(|section| write!(f, "\n\n{section}"))?;
        let Some(solution) = &self.solved else { return Ok(()) };
        let scale = self.scale(&solution.measure);
        let tried = solution
            .tried
            .iter()
            .map(|(value, found)| [((value * 1e6).round() / 1e6).to_string(), scale.interval(found)]);
        write!(
            f,
            "\n\n{}\n\n{}",
            Section::new("Tried", 2, [&solution.path, &solution.measure], tried),
            solution.message
        )
    }
}
