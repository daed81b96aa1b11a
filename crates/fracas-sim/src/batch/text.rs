//! A summary as titled tables, which the terminal and the web page both show.

use super::stats::Estimate;
use super::summary::{Summary, VariantSummary, WHOLES};
use std::fmt;

pub(super) struct Section {
    pub(super) title: String,
    /// The first is the header.
    pub(super) rows: Vec<Vec<String>>,
    /// How many columns, from the left, hold words.
    pub(super) words: usize,
}

pub(super) fn amount(metric: &str, value: f64) -> String {
    match metric {
        "win_rate" | "uptime" => format!("{:.1}%", value * 100.0),
        "seconds" | "time_to_win" | "time_to_kill" => format!("{value:.2} s"),
        _ => format!("{value:.1}"),
    }
}

pub(super) fn interval(metric: &str, estimate: &Estimate) -> String {
    let range = estimate
        .low
        .zip(estimate.high)
        .map(|(low, high)| format!(" ({} to {})", amount(metric, low), amount(metric, high)));
    amount(metric, estimate.mean) + &range.unwrap_or_default()
}

pub(super) fn team(team: Option<i32>) -> String {
    team.map_or("-".into(), |team| team.to_string())
}

fn fights(count: u64) -> String {
    format!("{count} fight{}", if count == 1 { "" } else { "s" })
}

fn section<const N: usize>(
    title: &str,
    words: usize,
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Section {
    Section {
        title: title.into(),
        rows: [header.map(String::from)].into_iter().chain(rows).map(Vec::from).collect(),
        words,
    }
}

fn overview(base: &VariantSummary) -> Section {
    let wholes =
        WHOLES.iter().filter_map(|metric| Some([metric.replace('_', " "), interval(metric, &base.wholes[metric]?)]));
    let outcomes = base
        .outcomes
        .iter()
        .map(|(outcome, count)| format!("{count} {outcome}"))
        .chain((base.cut_off > 0).then(|| format!("{} cut off", base.cut_off)));
    let seeds = base.seeds.iter().map(|(name, seed)| format!("{name} {seed}"));
    let lists = [
        ["outcomes".into(), outcomes.collect::<Vec<_>>().join(", ")],
        ["seeds".into(), seeds.collect::<Vec<_>>().join(", ")],
    ];
    let has_no_win = !base.outcomes.is_empty() && base.wholes["win_rate"].is_some_and(|rate| rate.mean == 0.0);
    let hint = has_no_win
        .then(|| ["wins".into(), "none: only outcomes in the scenario's `wins` count, by default victory".into()]);
    section("Overall", 2, ["", "mean (95% interval)"], wholes.chain(lists).chain(hint))
}

impl Summary {
    pub(super) fn heading(&self) -> String {
        format!(
            "{}, scenario {}: {} from seed {}{}",
            self.base.label,
            self.scenario,
            fights(self.runs),
            self.seed,
            if self.interrupted { ", interrupted" } else { "" }
        )
    }

    pub(super) fn sections(&self) -> Vec<Section> {
        let skills = self.base.skills.iter().map(|row| {
            let [damage, healing, casts, overkill, kills] =
                [row.damage.mean, row.healing, row.casts, row.overkill, row.kills].map(|value| format!("{value:.1}"));
            [
                team(row.team),
                row.skill.clone(),
                damage,
                healing,
                casts,
                amount("uptime", row.crit_rate),
                overkill,
                kills,
            ]
        });
        let buffs =
            self.base.buffs.iter().map(|row| [team(row.team), row.buff.clone(), amount("uptime", row.uptime.mean)]);
        let variants = self.all().filter(|_| !self.variants.is_empty()).map(|variant| {
            let [win_rate, seconds, _, time_to_kill, damage] = WHOLES
                .map(|metric| variant.wholes[metric].map_or("-".into(), |estimate| amount(metric, estimate.mean)));
            [variant.label.clone(), win_rate, seconds, time_to_kill, damage]
        });
        let differences = self.variants.iter().flat_map(|variant| {
            // For a sweep the skills would drown the rest. They are in the JSON and the CSV.
            let shown = variant
                .differences
                .iter()
                .filter(|row| row.metric != "damage" || (row.beyond_noise && variant.settings.is_empty()));
            let mut rows: Vec<_> = shown
                .filter(|row| row.beyond_noise || variant.settings.is_empty() || row.metric == "win_rate")
                .collect();
            rows.sort_by_key(|row| WHOLES.iter().position(|metric| *metric == row.metric).unwrap_or(WHOLES.len()));
            rows.into_iter().map(|row| {
                let what = if row.name.is_empty() {
                    row.metric.replace('_', " ")
                } else {
                    format!("damage of {}, team {}", row.name, team(row.team))
                };
                [
                    variant.label.clone(),
                    what,
                    if row.beyond_noise { "beyond noise" } else { "within noise" }.into(),
                    interval(&row.metric, &row.change),
                ]
            })
        });
        let weights = self.weights.iter().map(|weight| {
            let [win_rate, seconds, _, time_to_kill, damage] = WHOLES.map(|metric| {
                weight.per_point.get(metric).map_or("-".into(), |slope| {
                    if metric == "win_rate" { format!("{:+.3}%", slope * 100.0) } else { format!("{slope:+.3}") }
                })
            });
            [weight.path.clone(), win_rate, seconds, time_to_kill, damage]
        });
        let faults = self.all().flat_map(|variant| {
            variant.faults_by_seed.iter().map(|(seed, fault)| [variant.label.clone(), seed.to_string(), fault.clone()])
        });
        let sections = [
            overview(&self.base),
            section(
                "By skill, in a fight",
                2,
                ["team", "skill", "damage", "healing", "casts", "crits", "overkill", "kills"],
                skills,
            ),
            section(
                "Buffs: the share of a fight in which anyone on the team has one",
                2,
                ["team", "buff", "uptime"],
                buffs,
            ),
            section("Variants", 1, ["", "win rate", "seconds", "time to kill", "damage per second"], variants),
            section(
                "Change from the pack as it is, on the same seeds",
                3,
                ["", "", "", "mean (95% interval)"],
                differences,
            ),
            section(
                "Weights: the change for one more of each field",
                1,
                ["", "win rate", "seconds", "time to kill", "damage per second"],
                weights,
            ),
            section(
                &format!(
                    "Faults, in {}",
                    fights(self.all().map(|variant| variant.faulted).fold(0, u64::saturating_add))
                ),
                3,
                ["", "seed", "first fault"],
                faults,
            ),
            section("Out of bounds", 1, [""], self.broken_bounds.iter().map(|line| [line.clone()])),
        ];
        sections.into_iter().filter(|section| section.rows.len() > 1).collect()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading())?;
        for Section { title, rows, words } in self.sections() {
            write!(f, "\n\n{title}")?;
            let widths: Vec<usize> = (0..rows[0].len())
                .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(200))
                .collect();
            for row in rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty())) {
                let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
                    if column < words { format!("  {cell:<width$}") } else { format!("  {cell:>width$}") }
                });
                write!(f, "\n{}", cells.collect::<String>().trim_end())?;
            }
        }
        Ok(())
    }
}
