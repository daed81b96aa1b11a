//! A batch's statistics, in the form that every output is made from.

use super::Results;
use super::grid::Grid;
use super::measure::Metric;
use super::measure::UNIT_METRICS;
use super::solve::Solution;
use super::stats::{Estimate, Sample, Standing, is_partial};
use super::text::Scale;
use fracas_core::MEASURES;
use serde::Serialize;
use std::collections::BTreeMap;

const BINS: u64 = 24;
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

/// All the units of one kind on one team together, over the fights in which they did or took anything.
#[derive(Clone, Debug, Serialize)]
pub(super) struct UnitRow {
    pub(super) team: Option<i32>,
    pub(super) unit: String,
    pub(super) fights: u64,
    pub(super) damage: Estimate,
    pub(super) healing: f64,
    pub(super) shielding: f64,
    pub(super) damage_taken: f64,
    pub(super) kills: f64,
    pub(super) deaths: f64,
    /// Of whichever side had it, over the fights in which only one did.
    pub(super) win_rate: Option<Estimate>,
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
    /// The scenario's own.
    pub(super) measures: BTreeMap<String, Option<Estimate>>,
    pub(super) seeds: BTreeMap<&'static str, u64>,
    pub(super) lengths: Lengths,
    pub(super) skills: Vec<SkillRow>,
    pub(super) units: Vec<UnitRow>,
    pub(super) buffs: Vec<BuffRow>,
    pub(super) differences: Vec<Difference>,
}

impl VariantSummary {
    pub(super) fn estimate(&self, measure: &str) -> Option<Estimate> {
        *self.wholes.get(measure).or(self.measures.get(measure))?
    }
}

/// How the results move with one swept field, averaged over the others.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Weight {
    pub(super) path: String,
    /// The slope of each metric, for one more of the field.
    pub(super) per_point: BTreeMap<String, f64>,
    pub(super) curves: BTreeMap<String, Vec<(f64, f64)>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) grid: Option<Grid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) solved: Option<Solution>,
    /// The scenario's own measures that count booleans.
    #[serde(skip)]
    shares: Vec<String>,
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

fn units(sample: &Sample) -> Vec<UnitRow> {
    let metrics = &sample.metrics.0;
    let row = |Metric(_, team, unit): &Metric| {
        let moments = UNIT_METRICS.map(|kind| metrics.get(&Metric(kind.into(), *team, unit.clone())));
        let fights = moments[0].map_or(0, |moments| moments.count);
        let [_, damage, healing, shielding, damage_taken, kills, deaths] =
            moments.map(|moments| moments.map(|moments| moments.estimate(fights).at_least_zero()).unwrap_or_default());
        UnitRow {
            team: *team,
            unit: unit.clone(),
            fights,
            damage,
            healing: healing.mean,
            shielding: shielding.mean,
            damage_taken: damage_taken.mean,
            kills: kills.mean,
            deaths: deaths.mean,
            win_rate: metrics.get(&Metric::about("unit_wins", unit)).map(|moments| moments.share(1)),
        }
    };
    let mut rows: Vec<UnitRow> = metrics.keys().filter(|metric| metric.0 == UNIT_METRICS[0]).map(row).collect();
    rows.sort_by(|a, b| a.team.cmp(&b.team).then(b.damage.mean.total_cmp(&a.damage.mean)));
    rows
}

fn own_measure(sample: &Sample, name: &str) -> Option<Estimate> {
    let moments = sample.metrics.0.get(&Metric::about("measure", name))?;
    Some(if sample.is_share(name) { moments.share(1) } else { moments.estimate(moments.count) })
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
    let compared = sample.differences.0.iter().map(|(metric, moments)| {
        let is_own = metric.0 == "measure";
        let change = if metric.0 == "win_rate" || (is_own && sample.is_share(&metric.2)) {
            moments.paired_share(count(metric, moments.count))
        } else {
            moments.estimate(count(metric, moments.count))
        };
        Difference {
            metric: if is_own { &metric.2 } else { &metric.0 }.clone(),
            team: metric.1,
            name: if is_own { String::new() } else { metric.2.clone() },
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
        wholes: MEASURES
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
        measures: results.identity.measures.iter().map(|name| (name.clone(), own_measure(sample, name))).collect(),
        units: units(sample),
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
                    .filter_map(|variant| Some(variant.estimate(metric)?.mean))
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
    let measures = MEASURES.into_iter().chain(variants.first()?.measures.keys().map(String::as_str));
    let curves: BTreeMap<_, _> = measures.map(|metric| (metric.to_owned(), curve(metric))).collect();
    let per_point: BTreeMap<_, _> =
        curves.iter().filter_map(|(metric, points)| Some((metric.clone(), slope(points)?))).collect();
    (!per_point.is_empty()).then(|| Weight { path: path.into(), per_point, curves })
}

impl Summary {
    pub(super) fn new(results: &Results) -> Summary {
        let identity = &results.identity;
        let base = summarise(results, 0);
        let variants: Vec<VariantSummary> = (1..results.samples.len()).map(|index| summarise(results, index)).collect();
        let mut summary = Summary {
            scenario: identity.scenario.clone(),
            seed: identity.plan.seed,
            runs: results.samples[0].runs,
            interrupted: !results.is_complete,
            broken_bounds: Vec::new(),
            weights: identity.plan.sweeps.iter().filter_map(|(path, values)| weight(path, values, &variants)).collect(),
            grid: Grid::of(results, &variants),
            solved: None,
            shares: identity
                .measures
                .iter()
                .filter(|name| results.samples.iter().any(|sample| sample.is_share(name)))
                .cloned()
                .collect(),
            base,
            variants,
        };
        summary.broken_bounds =
            identity.bounds.iter().filter_map(|(measure, bounds)| summary.break_of(measure, *bounds)).collect();
        summary
    }

    fn break_of(&self, measure: &str, (least, most): (f64, f64)) -> Option<String> {
        let scale = self.scale(measure);
        let bounds = [least, most].map(|bound| scale.amount(bound)).join(" to ");
        match self.base.estimate(measure) {
            Some(found) => found
                .lies_outside(least, most)
                .then(|| format!("{measure} is {}, outside its bounds of {bounds}", scale.interval(&found))),
            None => Some(format!("{measure} has bounds of {bounds}, but no fight gave one")),
        }
    }

    pub(super) fn scale(&self, measure: &str) -> Scale {
        match measure {
            "win_rate" => Scale::Share,
            "seconds" | "time_to_win" | "time_to_kill" => Scale::Seconds,
            _ if self.shares.iter().any(|share| share == measure) => Scale::Share,
            _ if self.base.measures.contains_key(measure) => Scale::Any,
            "damage" | "damage_per_second" => Scale::Damage,
            // One of the values of a matchup.
            _ => Scale::Share,
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &VariantSummary> {
        [&self.base].into_iter().chain(&self.variants)
    }

    /// Whether it ran to its end with no fault, and within the scenario's bounds. A search must have found its value instead.
    pub fn is_clean(&self) -> bool {
        let is_as_wanted = self.solved.as_ref().map_or(self.broken_bounds.is_empty(), |solved| solved.value.is_some());
        !self.interrupted && is_as_wanted && self.all().all(|variant| variant.faulted == 0)
    }

    /// For the pack as it is: one of `win_rate`, `seconds`, `time_to_win`, `time_to_kill` and `damage_per_second`, or of the
    /// scenario's own measures. For one of the values of a matchup, its share against all the others.
    pub fn estimate(&self, metric: &str) -> Option<Estimate> {
        let overall = |grid: &Grid| grid.overall[grid.rows.iter().position(|row| row == metric)?];
        self.grid.as_ref().and_then(overall).or_else(|| self.base.estimate(metric))
    }

    /// What [`Goal::solve`](super::Goal::solve) found.
    pub fn solution(&self) -> Option<&Solution> {
        self.solved.as_ref()
    }
}
