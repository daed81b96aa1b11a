//! Win rates over two swept fields, and matchups, in which each pair also swaps sides.

use super::measure::{Measured, Metric};
use super::stats::Estimate;
use super::summary::VariantSummary;
use super::{BatchPlan, Identity, Results};
use fracas_core::{Error, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each of some values against each, such as hero against hero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Matchups {
    /// The scenario's parameters, or paths, that seat each side. The first side is the one whose outcomes are its `wins`.
    pub seats: [String; 2],
    /// Who sit there.
    pub values: Vec<String>,
    /// Play only the pairs that have this one.
    pub only: Option<String>,
}

impl Matchups {
    /// Every pair.
    pub fn new(seats: [String; 2], values: Vec<String>) -> Matchups {
        Matchups { seats, values, only: None }
    }

    pub(super) fn needs(&self, settings: &[(String, String)]) -> bool {
        let seated: Vec<&String> =
            settings.iter().filter(|(path, _)| self.seats.contains(path)).map(|(_, value)| value).collect();
        seated.first() != seated.last() && self.only.as_ref().is_none_or(|only| seated.contains(&only))
    }
}

/// Makes a plan's matchups its first two sweeps.
pub(super) fn add_sweeps(plan: &mut BatchPlan, scenario: &str) -> Result<()> {
    let Some(Matchups { seats, values, .. }) = &mut plan.matchups else { return Ok(()) };
    if let Some((path, _)) = plan.sweeps.iter().find(|(_, values)| values.len() > 1) {
        return Err(Error::new(format!("beside matchups, `{path}` can have only one value")));
    }
    if values.len() < 2 || (1..values.len()).any(|index| values[..index].contains(&values[index])) {
        return Err(Error::new("matchups need two or more values, each given once"));
    }
    for seat in seats.iter_mut().filter(|seat| !seat.contains('.')) {
        *seat = format!("scenario.{scenario}.parameters.{seat}");
    }
    plan.sweeps.splice(0..0, seats.iter().map(|seat| (seat.clone(), values.clone())));
    Ok(())
}

/// Which variant has each pair of values of the two fields that are swept.
pub(super) struct Seating<'a> {
    sweeps: [&'a (String, Vec<String>); 2],
    variants: BTreeMap<(usize, usize), usize>,
    swaps_sides: bool,
}

fn points(fight: &Measured) -> f64 {
    (1.0 + f64::from(fight.is_won) - f64::from(fight.is_lost)) / 2.0
}

impl<'a> Seating<'a> {
    pub(super) fn of(identity: &'a Identity) -> Option<Seating<'a>> {
        let swept: Vec<_> = identity.plan.sweeps.iter().filter(|(_, values)| values.len() > 1).collect();
        let sweeps: [_; 2] = swept.try_into().ok()?;
        let seat = |(index, variant): (usize, &super::Variant)| {
            let [row, column] = sweeps.map(|(path, values)| {
                values.iter().position(|value| variant.settings.contains(&(path.clone(), value.clone())))
            });
            Some(((row?, column?), index))
        };
        let variants = identity.variants.iter().enumerate().filter_map(seat).collect();
        Some(Seating { sweeps, variants, swaps_sides: identity.plan.matchups.is_some() })
    }

    /// Adds to one seed's fights what takes several of them to tell. Each value's whole result goes with the first.
    pub(super) fn score(&self, fights: &mut [Measured]) {
        if !self.swaps_sides {
            return;
        }
        let mut by_row: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
        for (&(row, column), &variant) in &self.variants {
            let Some(&swapped) = self.variants.get(&(column, row)) else { continue };
            let share = (points(&fights[variant]) + 1.0 - points(&fights[swapped])) / 2.0;
            fights[variant].metrics.insert(Metric::whole("matchup"), share);
            by_row.entry(row).or_default().push(share);
        }
        let mean = |shares: &[f64]| shares.iter().sum::<f64>() / shares.len() as f64;
        let values = &self.sweeps[0].1;
        for (row, shares) in by_row.iter().filter(|(_, shares)| shares.len() + 1 == values.len()) {
            fights[0].metrics.insert(Metric::about("overall", &values[*row]), mean(shares));
        }
        let first_side: Vec<f64> = self.variants.values().map(|variant| points(&fights[*variant])).collect();
        fights[0].metrics.insert(Metric::whole("first_side"), mean(&first_side));
    }
}

/// What a skill does in a fight, over the pairs in which it does anything.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct GridSkill {
    pub(super) skill: String,
    pub(super) damage: f64,
    pub(super) healing: f64,
    pub(super) casts: f64,
    pub(super) kills: f64,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Grid {
    pub(super) paths: [String; 2],
    pub(super) rows: Vec<String>,
    pub(super) columns: Vec<String>,
    pub(super) sides_swapped: bool,
    /// By row, then by column. In a matchup it is the row's share.
    pub(super) win_rates: Vec<Vec<Option<Estimate>>>,
    /// Each row's share against all the others.
    pub(super) overall: Vec<Option<Estimate>>,
    /// The share of whoever sat first.
    pub(super) first_side: Option<Estimate>,
    pub(super) skills: Vec<GridSkill>,
}

fn skills_over<'a>(variants: impl Iterator<Item = &'a VariantSummary>) -> Vec<GridSkill> {
    let mut by_skill: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for row in variants.flat_map(|variant| &variant.skills) {
        by_skill.entry(&row.skill).or_default().push([row.damage.mean, row.healing, row.casts, row.kills]);
    }
    let average = |(skill, rows): (&str, Vec<[f64; 4]>)| {
        let [damage, healing, casts, kills] =
            std::array::from_fn(|column| rows.iter().map(|row| row[column]).sum::<f64>() / rows.len() as f64);
        GridSkill { skill: skill.into(), damage, healing, casts, kills }
    };
    let mut skills: Vec<GridSkill> = by_skill.into_iter().map(average).collect();
    skills.sort_by(|a, b| b.damage.total_cmp(&a.damage));
    skills
}

impl Grid {
    /// `variants` are without the first, which is the pack as it is.
    pub(super) fn of(results: &Results, variants: &[VariantSummary]) -> Option<Grid> {
        let seating = Seating::of(&results.identity)?;
        let [(_, rows), (_, columns)] = seating.sweeps.map(Clone::clone);
        let share = |variant: usize, metric: Metric, fights: usize| {
            Some(results.samples[variant].metrics.0.get(&metric)?.share(fights))
        };
        let cell = |row: usize, column: usize| {
            let variant = *seating.variants.get(&(row, column))?;
            if seating.swaps_sides {
                share(variant, Metric::whole("matchup"), 2)
            } else {
                share(variant, Metric::whole("win_rate"), 1)
            }
        };
        let seated = seating.variants.values().filter_map(|variant| variants.get(variant.checked_sub(1)?));
        Some(Grid {
            paths: seating.sweeps.map(|(path, _)| path.clone()),
            sides_swapped: seating.swaps_sides,
            win_rates: (0..rows.len())
                .map(|row| (0..columns.len()).map(|column| cell(row, column)).collect())
                .collect(),
            overall: rows.iter().map(|row| share(0, Metric::about("overall", row), 2 * (rows.len() - 1))).collect(),
            first_side: share(0, Metric::whole("first_side"), seating.variants.len()),
            skills: skills_over(seated.filter(|_| seating.swaps_sides)),
            rows,
            columns,
        })
    }

    pub(super) fn title(&self) -> String {
        match &self.paths {
            _ if self.sides_swapped => "Matchups: how often each row beats each column, over both sides".into(),
            [rows, columns] => format!("Win rate, with {rows} down and {columns} across"),
        }
    }
}
