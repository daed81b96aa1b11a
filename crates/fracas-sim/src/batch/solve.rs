//! Finding the number that gives a wanted result.
//!
//! Every value plays the same seeds, so the measure is one fixed curve, which can be bisected. The answer's interval is the
//! stretch of that curve whose own intervals hold the target.

use super::stats::Estimate;
use super::text::significant;
use super::{Batch, BatchPlan, Summary};
use fracas_core::{Error, MEASURES, Result, Value};
use fracas_script::Pack;
use serde::Serialize;
use std::sync::atomic::AtomicBool;

/// The range is first tried at the ends of so many equal parts.
const PARTS: u32 = 4;
/// A search ends once it is within this share of the range, if noise has not ended it before.
const FINEST: f64 = 1.0 / 2048.0;

/// A number to find.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Goal {
    /// The field, as for a sweep.
    pub path: String,
    /// The least and the most that it may be.
    pub range: [f64; 2],
    /// Whether those multiply what the field holds, which may be a list.
    pub is_factor: bool,
    /// As for [`Summary::estimate`].
    pub measure: String,
    /// What that should come to.
    pub target: f64,
}

/// What a search found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Solution {
    pub(super) path: String,
    is_factor: bool,
    pub(super) measure: String,
    pub(super) target: f64,
    /// `"solved"`, `"out_of_range"`, `"does_not_move"`, `"not_measured"`, `"faulted"` or `"interrupted"`.
    pub status: &'static str,
    /// The number, if there is one.
    pub value: Option<f64>,
    /// The lower end of its 95% interval, within the range.
    pub low: Option<f64>,
    /// The upper end.
    pub high: Option<f64>,
    /// All that in a sentence.
    pub message: String,
    /// Each value that was played, from the least, with its measure.
    pub(super) tried: Vec<(f64, Estimate)>,
}

/// Why a search stops short.
enum Halt {
    Failed(Error),
    NoAnswer(&'static str),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}

struct Search<'a> {
    goal: &'a Goal,
    play: &'a mut dyn FnMut(&Pack) -> Result<Summary>,
    pack: &'a Pack,
    is_whole: bool,
    /// In order of value.
    tried: Vec<(f64, Estimate)>,
    /// That of the value which came nearest.
    best: Option<(f64, Summary)>,
}

impl Goal {
    /// Seeks the value of `path`, within `range`, at which `measure` is `target`.
    pub fn new(path: &str, range: [f64; 2], measure: &str, target: f64) -> Goal {
        Goal { path: path.into(), range, is_factor: false, measure: measure.into(), target }
    }

    fn pack_at(&self, pack: &Pack, number: f64) -> Result<Pack> {
        let value: Value = if self.is_factor { format!("x{number}").into() } else { number.into() };
        pack.with_changes(vec![(self.path.clone(), value)])
            .map_err(|error| super::blame_sweep(&self.setting(number), &error))
    }

    fn shown(&self, number: f64) -> String {
        format!("{}{}", if self.is_factor { "x" } else { "" }, significant(number))
    }

    fn setting(&self, number: f64) -> String {
        format!("{}={}", self.path, self.shown(number))
    }

    /// Whether it can be sought at all.
    ///
    /// # Errors
    /// If the range is empty, the field cannot take its ends, or the scenario has no such measure.
    pub fn check(&self, plan: &BatchPlan, pack: &Pack) -> Result<()> {
        let [low, high] = self.range;
        if !(low < high && (high - low).is_finite() && self.target.is_finite()) {
            return Err(Error::new(
                "the range must go from a lower number to a higher one, and the target must be a number",
            ));
        }
        if (self.measure == "win_rate" || plan.matchups.is_some()) && !(0.0..=1.0).contains(&self.target) {
            return Err(Error::new("a share of wins is from 0 to 1, or a percentage such as 50%"));
        }
        self.pack_at(pack, low)?;
        let measures = Batch::new(plan.clone(), &self.pack_at(pack, high)?, None)?.identity.measures;
        let known: Vec<&str> = match &plan.matchups {
            Some(matchups) => matchups.values.iter().map(String::as_str).collect(),
            None => MEASURES.into_iter().chain(measures.iter().map(String::as_str)).collect(),
        };
        if known.contains(&&*self.measure) { Ok(()) } else { Err(Error::unknown("measure", &self.measure, known)) }
    }

    /// Plays the plan at value after value. It gives the summary of the one that came nearest, with its [`Solution`].
    /// `threads`, `interrupt` and `progress` are as for [`Batch::run`].
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn solve(
        &self,
        plan: &BatchPlan,
        pack: &Pack,
        threads: usize,
        interrupt: &AtomicBool,
        mut progress: impl FnMut(u64),
    ) -> Result<Summary> {
        self.check(plan, pack)?;
        let mut plan = plan.clone();
        if let Some(matchups) = &mut plan.matchups {
            matchups.only = Some(self.measure.clone());
        }
        let mut play = |pack: &Pack| {
            Ok(Batch::new(plan.clone(), pack, None)?.run((1, 1), threads, interrupt, &mut progress)?.summary())
        };
        let [low, high] = self.range;
        let is_whole = self.pack_at(pack, low + ((high - low) / 2.0).min(0.5)).is_err();
        let mut search = Search { goal: self, play: &mut play, pack, is_whole, tried: Vec::new(), best: None };
        let mut outcome = search.run();
        // Such as a parameter that a script takes for a level.
        if matches!(outcome, Err(Halt::NoAnswer("faulted")))
            && !is_whole
            && search.best.as_ref().is_some_and(|(value, _)| value.fract() != 0.0)
        {
            search = Search { is_whole: true, tried: Vec::new(), best: None, ..search };
            outcome = search.run();
        }
        let (status, found) = match outcome {
            Ok(found) => ("solved", Some(found)),
            Err(Halt::NoAnswer(status)) => (status, None),
            Err(Halt::Failed(error)) => return Err(error),
        };
        let (nearest, mut summary) = search.best.ok_or_else(|| Error::new("no value was played"))?;
        summary.base.label += &format!(" with {}", self.setting(nearest));
        summary.solved = Some(Solution {
            path: self.path.clone(),
            is_factor: self.is_factor,
            measure: self.measure.clone(),
            target: self.target,
            status,
            value: found.map(|found| found.mean),
            low: found.and_then(|found| found.low),
            high: found.and_then(|found| found.high),
            message: self.verdict(&summary, status, found, &search.tried),
            tried: search.tried,
        });
        Ok(summary)
    }

    fn verdict(&self, summary: &Summary, status: &str, found: Option<Estimate>, tried: &[(f64, Estimate)]) -> String {
        let Goal { path, measure, .. } = self;
        let scale = summary.scale(measure);
        let target = scale.amount(self.target);
        let range = self.range.map(|end| self.shown(end)).join(" to ");
        let means = || tried.iter().map(|(_, estimate)| estimate.mean);
        let seen = [means().fold(f64::MAX, f64::min), means().fold(f64::MIN, f64::max)]
            .map(|mean| scale.amount(mean))
            .join(" to ");
        match (found, status) {
            (Some(found), _) => {
                let interval = found.ends().map(|end| self.shown(end)).join(" to ");
                let there = summary
                    .estimate(measure)
                    .filter(|there| there.lies_outside(self.target, self.target) && there.half_width() < f64::MAX);
                let at = format!("at {} (95% interval {interval})", self.setting(found.mean));
                match there {
                    Some(there) => format!(
                        "{measure} jumps past {target} {at}, and comes no nearer than {}",
                        scale.amount(there.mean)
                    ),
                    None => format!("{measure} is {target} {at}"),
                }
            }
            (_, "does_not_move") => format!(
                "no answer: {measure} does not move beyond noise as {path} goes from {range}. It was from {seen}. More runs would show a smaller effect"
            ),
            (_, "out_of_range") => format!(
                "no answer in the range: as {path} goes from {range}, {measure} is from {seen}, and never {target}"
            ),
            (_, "not_measured") => format!("no answer: too few values of {path} had any fight that gave {measure}"),
            (_, "faulted") => "no answer: fights had faults, so their results cannot be trusted".into(),
            _ => "no answer: the search was interrupted".into(),
        }
    }
}

type Step<T> = std::result::Result<T, Halt>;

impl Search<'_> {
    fn snap(&self, value: f64) -> f64 {
        if self.is_whole { value.round() } else { value }
    }

    fn probe(&mut self, value: f64) -> Step<Option<Estimate>> {
        let place = self.tried.partition_point(|(other, _)| *other < value);
        if let Some((_, known)) = self.tried.get(place).filter(|(other, _)| *other == value) {
            return Ok(Some(*known));
        }
        let summary = (self.play)(&self.goal.pack_at(self.pack, value)?)?;
        if summary.all().any(|variant| variant.faulted > 0) {
            self.best = Some((value, summary));
            return Err(Halt::NoAnswer("faulted"));
        }
        let is_interrupted = summary.interrupted;
        let estimate = summary.estimate(&self.goal.measure).filter(|_| !is_interrupted);
        let miss =
            |estimate: Option<Estimate>| estimate.map_or(f64::MAX, |estimate| (estimate.mean - self.goal.target).abs());
        if self.best.as_ref().is_none_or(|(_, best)| miss(estimate) <= miss(best.estimate(&self.goal.measure))) {
            self.best = Some((value, summary));
        }
        self.tried.splice(place..place, estimate.map(|estimate| (value, estimate)));
        if is_interrupted { Err(Halt::NoAnswer("interrupted")) } else { Ok(estimate) }
    }

    /// Where `gap` passes 0 between two values that have been tried, and on whose two sides it has opposite signs.
    fn crossing(&mut self, mut ends: [(f64, Estimate); 2], gap: impl Fn(&Estimate) -> f64) -> Step<f64> {
        let finest = (self.goal.range[1] - self.goal.range[0]) * FINEST;
        loop {
            let [(from, first), (to, last)] = ends;
            let [before, after] = [gap(&first), gap(&last)];
            let middle = self.snap(from.midpoint(to));
            let is_within_noise =
                (after - before).abs() <= first.half_width().min(last.half_width()) && first.low.is_some();
            if before == 0.0
                || after == 0.0
                || is_within_noise
                || (to - from).abs() <= finest
                || middle == from
                || middle == to
            {
                return Ok(if before == 0.0 { from } else { from + (to - from) * before / (before - after) });
            }
            let estimate = self.probe(middle)?.ok_or(Halt::NoAnswer("not_measured"))?;
            ends[usize::from(gap(&estimate) * before <= 0.0)] = (middle, estimate);
        }
    }

    /// Goes out from the answer, down or up, to where the target has left the measure's interval.
    fn edge(&mut self, answer: f64, is_upward: bool) -> Step<f64> {
        let target = self.goal.target;
        let mut onward: Vec<_> = self
            .tried
            .iter()
            .copied()
            .filter(|(value, _)| (*value > answer) == is_upward && *value != answer)
            .collect();
        let mut behind: Vec<_> = self.tried.iter().copied().filter(|tried| !onward.contains(tried)).collect();
        if is_upward {
            behind.reverse()
        } else {
            onward.reverse()
        }
        let mut inner = behind.first().copied();
        for outer in onward {
            let [low, high] = outer.1.ends();
            if target < low || target > high {
                let gap = |estimate: &Estimate| estimate.ends()[usize::from(target > high)] - target;
                let Some(inner) = inner.filter(|inner| gap(&inner.1) * gap(&outer.1) <= 0.0) else { return Ok(answer) };
                let edge = self.crossing([inner, outer], gap)?;
                return Ok(if is_upward { edge.max(answer) } else { edge.min(answer) });
            }
            inner = Some(outer);
        }
        Ok(self.goal.range[usize::from(is_upward)])
    }

    fn run(&mut self) -> Step<Estimate> {
        let Goal { range: [low, high], target, .. } = *self.goal;
        for part in 0..=PARTS {
            let share = f64::from(part) / f64::from(PARTS);
            self.probe(self.snap(low * (1.0 - share) + high * share))?;
        }
        let ends = |side: usize| self.tried.iter().map(move |(_, estimate)| estimate.ends()[side]);
        if self.tried.len() < 2 {
            return Err(Halt::NoAnswer("not_measured"));
        }
        // What every interval holds. A drift that is only just within noise still says on which side the answer is.
        let common = ends(0).fold(f64::MIN, f64::max)..=ends(1).fold(f64::MAX, f64::min);
        if common.contains(&target) || self.tried.iter().all(|(_, estimate)| common.contains(&estimate.mean)) {
            return Err(Halt::NoAnswer("does_not_move"));
        }
        let gap = |estimate: &Estimate| estimate.mean - target;
        let bracket = self.tried.windows(2).find(|pair| gap(&pair[0].1) * gap(&pair[1].1) <= 0.0);
        let root = match bracket {
            Some(pair) => self.crossing([pair[0], pair[1]], gap)?,
            // Noise alone may keep an answer at an end of the range from being passed.
            None => {
                let near = self
                    .tried
                    .iter()
                    .filter(|(_, estimate)| estimate.low.is_some() && !estimate.lies_outside(target, target));
                near.min_by(|a, b| gap(&a.1).abs().total_cmp(&gap(&b.1).abs())).ok_or(Halt::NoAnswer("out_of_range"))?.0
            }
        };
        let value = self.snap(root);
        let [least, most] = [self.edge(root, false)?, self.edge(root, true)?];
        self.probe(value)?;
        Ok(Estimate { mean: value, low: Some(self.snap(least).min(value)), high: Some(self.snap(most).max(value)) })
    }
}
