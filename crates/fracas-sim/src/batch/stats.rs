//! Sums that come out the same in any order, and the intervals that follow from them.

use super::measure::{Measured, Metric};
use fracas_core::MEASURES;
use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Values are summed as whole numbers of these, since sums of floats depend on their order.
const STEPS_PER_UNIT: f64 = 10_000.0;
/// So that a variance still fits in a float.
const LARGEST: f64 = 1e100;
const MOST_SEEDS_KEPT: usize = 20;
const MOST_OUTCOMES: usize = 64;
pub(super) const Z_95: f64 = 1.959_963_984_540_054;

/// A mean with its 95% confidence interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean over the fights.
    pub mean: f64,
    /// The interval's lower end. `None` with fewer than two fights.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
}

impl Estimate {
    /// Wilson's interval, which holds near 0 and 1 and for few fights.
    pub(super) fn share(hits: u64, count: u64) -> Estimate {
        let count = count.max(1) as f64;
        Estimate::wilson(hits as f64 / count, count)
    }

    pub(super) fn exact(mean: f64) -> Estimate {
        Estimate { mean, low: None, high: None }
    }

    /// With no interval, both are the mean.
    pub(super) fn ends(&self) -> [f64; 2] {
        [self.low, self.high].map(|end| end.unwrap_or(self.mean))
    }

    fn wilson(mean: f64, count: f64) -> Estimate {
        let z2 = Z_95 * Z_95;
        let middle = (mean + z2 / 2.0 / count) / (1.0 + z2 / count);
        let half = Z_95 * (mean * (1.0 - mean) / count + z2 / 4.0 / count / count).sqrt() / (1.0 + z2 / count);
        Estimate {
            mean,
            low: Some((middle - half).clamp(0.0, mean.max(0.0))),
            high: Some((middle + half).clamp(mean.min(1.0), 1.0)),
        }
    }

    /// No quantity of a fight is negative.
    pub(super) fn at_least_zero(self) -> Estimate {
        Estimate { low: self.low.map(|low| low.max(0.0)), ..self }
    }

    pub(super) fn at_most_one(self) -> Estimate {
        Estimate { high: self.high.map(|high| high.min(1.0)), ..self }
    }

    pub(super) fn half_width(&self) -> f64 {
        self.low.zip(self.high).map_or(f64::INFINITY, |(low, high)| (high - low) / 2.0)
    }

    pub(super) fn lies_outside(&self, least: f64, most: f64) -> bool {
        self.low.is_some_and(|low| low > most) || self.high.is_some_and(|high| high < least)
    }
}

/// Student's t at 97.5%: from a table for few degrees of freedom, and then by the Cornish-Fisher expansion.
fn t_95(freedom: u64) -> f64 {
    let z = Z_95;
    let n = freedom as f64;
    let expanded =
        z + (z * z * z + z) / (4.0 * n) + (5.0 * z * z * z * z * z + 16.0 * z * z * z + 3.0 * z) / (96.0 * n * n);
    [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365].get(freedom as usize - 1).copied().unwrap_or(expanded)
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Moments {
    pub(super) count: u64,
    sum: BigInt,
    squares: BigInt,
}

fn float(number: &BigInt) -> f64 {
    number.to_f64().unwrap_or_default()
}

impl Moments {
    fn of(value: f64) -> Moments {
        let steps = BigInt::from_f64((value.clamp(-LARGEST, LARGEST) * STEPS_PER_UNIT).round()).unwrap_or_default();
        Moments { count: 1, squares: &steps * &steps, sum: steps }
    }

    fn add(&mut self, other: &Moments) {
        self.count = self.count.saturating_add(other.count);
        self.sum += &other.sum;
        self.squares += &other.squares;
    }

    /// For differences of -1, 0 and 1 in paired wins: Agresti and Min's interval, which holds when all are alike.
    pub(super) fn paired_share(&self, count: u64) -> Estimate {
        let net = float(&self.sum) / STEPS_PER_UNIT;
        let changed = float(&self.squares) / STEPS_PER_UNIT / STEPS_PER_UNIT;
        let mean = net / count.max(1) as f64;
        let n = count as f64 + 2.0;
        let half = Z_95 * (changed + 1.0 - net * net / n).max(0.0).sqrt() / n;
        Estimate {
            mean,
            low: Some((net / n - half).max(-1.0).min(mean)),
            high: Some((net / n + half).min(1.0).max(mean)),
        }
    }

    /// For values that are each the share won of some `fights` on one seed. Those may go alike, so they count for as many
    /// independent ones as their spread shows, after Korn and Graubard.
    pub(super) fn share(&self, fights: usize) -> Estimate {
        let n = self.count.max(1) as f64;
        let mean = (float(&self.sum) / n / STEPS_PER_UNIT).clamp(0.0, 1.0);
        let variance = float(&self.squares) / n / STEPS_PER_UNIT / STEPS_PER_UNIT - mean * mean;
        let worth = if mean * (1.0 - mean) > 0.0 { mean * (1.0 - mean) / variance.max(1e-12) } else { 1.0 };
        Estimate::wilson(mean, n * worth.clamp(1.0, fights.max(1) as f64))
    }

    /// Over `count` fights, of which those that it has not seen were 0.
    pub(super) fn estimate(&self, count: u64) -> Estimate {
        let n = count.max(1) as f64;
        let spread = float(&(&self.squares * count - &self.sum * &self.sum));
        let mean = float(&self.sum) / n / STEPS_PER_UNIT;
        let half = (count > 1).then(|| t_95(count - 1) * (spread.max(0.0) / (n - 1.0)).sqrt() / n / STEPS_PER_UNIT);
        Estimate { mean, low: half.map(|half| mean - half), high: half.map(|half| mean + half) }
    }
}

/// A map that JSON can hold whatever its keys are.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<(K, V)>", into = "Vec<(K, V)>")]
pub(super) struct Keyed<K: Ord + Clone, V: Clone>(pub(super) BTreeMap<K, V>);

impl<K: Ord + Clone, V: Clone> Default for Keyed<K, V> {
    fn default() -> Self {
        Keyed(BTreeMap::new())
    }
}

impl<K: Ord + Clone, V: Clone> From<Vec<(K, V)>> for Keyed<K, V> {
    fn from(entries: Vec<(K, V)>) -> Self {
        Keyed(entries.into_iter().collect())
    }
}

impl<K: Ord + Clone, V: Clone> From<Keyed<K, V>> for Vec<(K, V)> {
    fn from(map: Keyed<K, V>) -> Self {
        map.0.into_iter().collect()
    }
}

/// Orders fights from best to worst: wins from the quickest, then the rest from the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Standing {
    Won(u64),
    Other(std::cmp::Reverse<u64>),
}

/// The fights of one variant. Its size is bounded by the length of a fight, and not by their number.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Sample {
    pub(super) runs: u64,
    pub(super) wins: u64,
    pub(super) cut_off: u64,
    pub(super) faulted: u64,
    pub(super) outcomes: BTreeMap<String, u64>,
    /// The lowest seeds, each with its first fault.
    pub(super) faults: BTreeMap<u64, String>,
    /// How many fights, and the lowest seed among them.
    pub(super) standings: Keyed<Standing, (u64, u64)>,
    pub(super) metrics: Keyed<Metric, Moments>,
    /// Of this variant minus the first, seed by seed.
    pub(super) differences: Keyed<Metric, Moments>,
}

/// These are left out of a fight that has none, rather than being 0.
pub(super) fn is_partial(metric: &Metric) -> bool {
    matches!(metric.0.as_str(), "time_to_win" | "time_to_kill" | "measure" | "is_share")
        || metric.0.starts_with("unit_")
}

fn is_compared(metric: &Metric) -> bool {
    matches!(&*metric.0, "damage" | "measure") || MEASURES.contains(&&*metric.0)
}

impl Sample {
    /// Whether one of the scenario's own measures has given only booleans.
    pub(super) fn is_share(&self, measure: &str) -> bool {
        self.metrics
            .0
            .get(&Metric::about("is_share", measure))
            .is_some_and(|moments| moments.estimate(moments.count).mean == 1.0)
    }

    pub(super) fn of(seed: u64, fight: &Measured, base: Option<&Measured>) -> Sample {
        let compared = base.into_iter().flat_map(|base| {
            let metrics: BTreeSet<&Metric> = fight.metrics.keys().chain(base.metrics.keys()).collect();
            metrics.into_iter().filter(|metric| is_compared(metric)).filter_map(move |metric| {
                let [own, other] = [fight, base]
                    .map(|fight| fight.metrics.get(metric).copied().or((!is_partial(metric)).then_some(0.0)));
                Some((metric.clone(), Moments::of(own? - other?)))
            })
        });
        Sample {
            runs: 1,
            wins: fight.is_won.into(),
            cut_off: fight.is_cut_off.into(),
            faulted: fight.fault.is_some().into(),
            outcomes: fight.outcome.iter().map(|outcome| (outcome.clone(), 1)).collect(),
            faults: fight.fault.iter().map(|fault| (seed, fault.clone())).collect(),
            standings: Keyed(
                [(
                    if fight.is_won {
                        Standing::Won(fight.ticks)
                    } else {
                        Standing::Other(std::cmp::Reverse(fight.ticks))
                    },
                    (1, seed),
                )]
                .into(),
            ),
            metrics: Keyed(fight.metrics.iter().map(|(metric, value)| (metric.clone(), Moments::of(*value))).collect()),
            differences: Keyed(compared.collect()),
        }
    }

    pub(super) fn merge(&mut self, other: &Sample) {
        let add = |own: &mut u64, other: u64| *own = own.saturating_add(other);
        for (own, other) in [
            (&mut self.runs, other.runs),
            (&mut self.wins, other.wins),
            (&mut self.cut_off, other.cut_off),
            (&mut self.faulted, other.faulted),
        ] {
            add(own, other);
        }
        for (outcome, count) in other.outcomes.iter() {
            add(self.outcomes.entry(outcome.clone()).or_default(), *count);
        }
        self.faults.extend(other.faults.clone());
        // The least are kept, which are the same whatever the order.
        while self.faults.len() > MOST_SEEDS_KEPT && self.faults.pop_last().is_some() {}
        while self.outcomes.len() > MOST_OUTCOMES && self.outcomes.pop_last().is_some() {}
        for (standing, (count, seed)) in &other.standings.0 {
            let own = self.standings.0.entry(*standing).or_insert((0, *seed));
            *own = (own.0.saturating_add(*count), own.1.min(*seed));
        }
        for (own, other) in [(&mut self.metrics, &other.metrics), (&mut self.differences, &other.differences)] {
            for (metric, moments) in other.0.iter() {
                own.0.entry(metric.clone()).or_default().add(moments);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_agree_with_published_values() {
        let wilson = Estimate::share(81, 263);
        assert_eq!([wilson.low, wilson.high].map(|end| format!("{:.4}", end.unwrap())), ["0.2553", "0.3662"]);
        assert_eq!([8, 30, 120].map(|freedom| format!("{:.2}", t_95(freedom))), ["2.30", "2.04", "1.98"]);

        let mut moments = Moments::default();
        for value in [2.0, 4.0, 6.0] {
            moments.add(&Moments::of(value));
        }
        let mut all_lost = Moments::default();
        for _ in 0..20 {
            all_lost.add(&Moments::of(-1.0));
        }
        let change = all_lost.paired_share(20);
        assert_eq!(
            (change.mean, change.low, format!("{:.3}", change.high.unwrap())),
            (-1.0, Some(-1.0), "-0.760".into())
        );
        assert!((moments.estimate(3).half_width() - 4.303 * 2.0 / 3f64.sqrt()).abs() < 1e-9);
    }

    #[test]
    fn large_numbers_keep_their_mean_and_their_spread() {
        let mut moments = Moments::default();
        for value in [2e30, 4e30, 6e30] {
            moments.add(&Moments::of(value));
        }
        let found = moments.estimate(3);
        assert_eq!([found.mean, found.half_width()].map(|number| format!("{number:.3e}")), ["4.000e30", "4.969e30"]);
    }
}
