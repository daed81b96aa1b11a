//! A batch's statistics, in the form that every output is made from.

use super::Results;
use super::measure::Metric;
use super::stats::{Estimate, Sample, Standing, is_partial};
use serde::Serialize;
use std::collections::BTreeMap;

const BINS: u64 = 24;
pub(super) const WHOLES: [&str; 5] = ["win_rate", "seconds", "time_to_win", "time_to_kill", "damage_per_second"];

#[derive(Clone, Debug, Serialize)]
pub(super) struct SkillRow {
    pub(super) team: Option<i32>,
    pub(super) skill: String,
    pub(super) damage: Estimate,
    pub(super) healing: f64,
    pub(super) casts: f64,
    pub(super) hits: f64,
    pub(super) crit_rate: f64,
    pub(super) overkill: f64,
    pub(super) kills: f64,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct BuffRow {
    pub(super) team: Option<i32>,
    pub(super) buff: String,
    pub(super) uptime: Estimate,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Difference {
    pub(super) metric: String,
    pub(super) team: Option<i32>,
    pub(super) name: String,
    pub(super) change: Estimate,
    pub(super) beyond_noise: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Lengths {
    pub(super) bin_seconds: f64,
    pub(super) won: Vec<u64>,
    pub(super) other: Vec<u64>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct VariantSummary {
    pub(super) label: String,
    pub(super) settings: BTreeMap<String, String>,
    pub(super) outcomes: BTreeMap<String, u64>,
    pub(super) cut_off: u64,
    pub(super) faulted: u64,
    pub(super) faults_by_seed: BTreeMap<u64, String>,
    #[serde(flatten)]
    pub(super) wholes: BTreeMap<&'static str, Option<Estimate>>,
    pub(super) seeds: BTreeMap<&'static str, u64>,
    pub(super) lengths: Lengths,
    pub(super) skills: Vec<SkillRow>,
    pub(super) buffs: Vec<BuffRow>,
    pub(super) differences: Vec<Difference>,
}

/// How the results move with one swept field, averaged over the others.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Weight {
    pub(super) path: String,
    /// The slope of each metric, for one more of the field.
    pub(super) per_point: BTreeMap<&'static str, f64>,
    pub(super) curves: BTreeMap<&'static str, Vec<(f64, f64)>>,
}

/// A batch's statistics. It holds no timings, so its JSON is the same on any number of threads or shards.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub(super) scenario: String,
    pub(super) seed: u64,
    pub(super) runs: u64,
    pub(super) interrupted: bool,
    #[serde(flatten)]
    pub(super) base: VariantSummary,
    pub(super) broken_bounds: Vec<String>,
    pub(super) variants: Vec<VariantSummary>,
    pub(super) weights: Vec<Weight>,
}

fn lengths(sample: &Sample, tick_rate: u32) -> Lengths {
    let fights = || {
        sample.standings.0.iter().map(|(standing, (count, _))| match standing {
            Standing::Won(ticks) => (true, *ticks, *count),
            Standing::Other(ticks) => (false, ticks.0, *count),
        })
    };
    let width = fights().map(|(_, ticks, _)| ticks).max().unwrap_or(0) / BINS + 1;
    let mut bins = [vec![0u64; BINS as usize], vec![0; BINS as usize]];
    for (is_won, ticks, count) in fights() {
        bins[usize::from(is_won)]
            .iter_mut()
            .skip((ticks / width) as usize)
            .take(1)
            .for_each(|bin| *bin = bin.saturating_add(count))
    }
    let [other, won] = bins;
    Lengths { bin_seconds: width as f64 / f64::from(tick_rate), won, other }
}

fn seeds(sample: &Sample) -> BTreeMap<&'static str, u64> {
    let fights = || sample.standings.0.values();
    let mut passed = 0u64;
    let median = fights().find(|(count, _)| {
        passed = passed.saturating_add(*count);
        passed > sample.runs / 2
    });
    [("best", fights().next()), ("median", median), ("worst", fights().next_back())]
        .into_iter()
        .filter_map(|(name, fight)| Some((name, fight?.1)))
        .collect()
}

fn summarise(results: &Results, index: usize) -> VariantSummary {
    let variant = &results.identity.variants[index];
    let sample = &results.samples[index];
    let count = |metric: &Metric, own: u64| if is_partial(metric) { own } else { sample.runs };
    let estimate = |metric: &Metric| {
        sample.metrics.0.get(metric).map(|moments| moments.estimate(count(metric, moments.count)).at_least_zero())
    };
    let those = |kind: &'static str| sample.metrics.0.keys().filter(move |metric| metric.0 == kind);
    let skill = |Metric(_, team, skill): &Metric| {
        let [damage, healing, casts, hits, could_crit, crits, overkill, kills] =
            ["damage", "healing", "casts", "hits", "could_crit", "crits", "overkill", "kills"]
                .map(|kind| estimate(&Metric(kind.into(), *team, skill.clone())).unwrap_or_default());
        let crit_rate = if could_crit.mean > 0.0 { crits.mean / could_crit.mean } else { 0.0 };
        SkillRow {
            team: *team,
            skill: skill.clone(),
            damage,
            healing: healing.mean,
            casts: casts.mean,
            hits: hits.mean,
            crit_rate,
            overkill: overkill.mean,
            kills: kills.mean,
        }
    };
    let mut skills: Vec<SkillRow> = those("damage").map(skill).collect();
    skills.sort_by(|a, b| {
        (a.team.is_none(), a.team).cmp(&(b.team.is_none(), b.team)).then(b.damage.mean.total_cmp(&a.damage.mean))
    });
    let compared = sample
        .differences
        .0
        .iter()
        .filter(|(metric, _)| metric.0 == "damage" || WHOLES.contains(&metric.0.as_str()))
        .map(|(metric, moments)| {
            let change = if metric.0 == "win_rate" {
                moments.paired_share(sample.runs)
            } else {
                moments.estimate(count(metric, moments.count))
            };
            Difference {
                metric: metric.0.clone(),
                team: metric.1,
                name: metric.2.clone(),
                beyond_noise: change.lies_outside(0.0, 0.0),
                change,
            }
        });
    VariantSummary {
        label: variant.label.clone(),
        settings: variant.settings.iter().cloned().collect(),
        outcomes: sample.outcomes.clone(),
        cut_off: sample.cut_off,
        faulted: sample.faulted,
        faults_by_seed: sample.faults.clone(),
        wholes: WHOLES
            .map(|name| {
                (
                    name,
                    if name == "win_rate" {
                        (sample.runs > 0).then(|| Estimate::share(sample.wins, sample.runs))
                    } else {
                        estimate(&Metric::whole(name))
                    },
                )
            })
            .into(),
        seeds: seeds(sample),
        lengths: lengths(sample, results.identity.tick_rate),
        buffs: those("uptime")
            .map(|metric| BuffRow {
                team: metric.1,
                buff: metric.2.clone(),
                uptime: estimate(metric).unwrap_or_default().at_most_one(),
            })
            .collect(),
        differences: compared.collect(),
        skills,
    }
}

fn weight(path: &str, values: &[String], variants: &[VariantSummary]) -> Option<Weight> {
    let mut values: Vec<(f64, &String)> = values
        .iter()
        .map(|value| Some((value.parse().ok().filter(|number: &f64| number.is_finite())?, value)))
        .collect::<Option<_>>()?;
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mean = |numbers: Vec<f64>| (!numbers.is_empty()).then(|| numbers.iter().sum::<f64>() / numbers.len() as f64);
    let curve = |metric: &str| -> Vec<(f64, f64)> {
        let at = |value: &String| {
            mean(
                variants
                    .iter()
                    .filter(|variant| variant.settings.get(path) == Some(value))
                    .filter_map(|variant| Some(variant.wholes[metric]?.mean))
                    .collect(),
            )
        };
        values.iter().filter_map(|(number, value)| Some((*number, at(value)?))).collect()
    };
    let slope = |points: &[(f64, f64)]| {
        let x = mean(points.iter().map(|point| point.0).collect())?;
        let y = mean(points.iter().map(|point| point.1).collect())?;
        let spread: f64 = points.iter().map(|point| (point.0 - x) * (point.0 - x)).sum();
        (spread > 0.0).then(|| points.iter().map(|point| (point.0 - x) * (point.1 - y)).sum::<f64>() / spread)
    };
    let curves: BTreeMap<_, _> = WHOLES.map(|metric| (metric, curve(metric))).into();
    let per_point: BTreeMap<_, _> =
        curves.iter().filter_map(|(metric, points)| Some((*metric, slope(points)?))).collect();
    (!per_point.is_empty()).then(|| Weight { path: path.into(), per_point, curves })
}

impl Summary {
    pub(super) fn new(results: &Results) -> Summary {
        let identity = &results.identity;
        let base = summarise(results, 0);
        let variants: Vec<VariantSummary> = (1..results.samples.len()).map(|index| summarise(results, index)).collect();
        let broken = |(metric, (least, most)): (&String, &(f64, f64))| {
            let bounds = [least, most].map(|bound| super::text::amount(metric, *bound)).join(" to ");
            match base.wholes.get(metric.as_str()).copied().flatten() {
                Some(found) => found.lies_outside(*least, *most).then(|| {
                    format!("{metric} is {}, outside its bounds of {bounds}", super::text::interval(metric, &found))
                }),
                None => Some(format!("{metric} has bounds of {bounds}, but no fight gave one")),
            }
        };
        Summary {
            scenario: identity.scenario.clone(),
            seed: identity.plan.seed,
            runs: results.samples[0].runs,
            interrupted: !results.is_complete,
            broken_bounds: identity.bounds.iter().filter_map(broken).collect(),
            weights: identity.plan.sweeps.iter().filter_map(|(path, values)| weight(path, values, &variants)).collect(),
            base,
            variants,
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &VariantSummary> {
        [&self.base].into_iter().chain(&self.variants)
    }

    /// Whether it ran to its end with no fault, and within the scenario's bounds.
    pub fn is_clean(&self) -> bool {
        !self.interrupted && self.broken_bounds.is_empty() && self.all().all(|variant| variant.faulted == 0)
    }

    /// One of `win_rate`, `seconds`, `time_to_win`, `time_to_kill` and `damage_per_second`, for the pack as it is.
    pub fn estimate(&self, metric: &str) -> Option<Estimate> {
        self.base.wholes.get(metric).copied().flatten()
    }
}
