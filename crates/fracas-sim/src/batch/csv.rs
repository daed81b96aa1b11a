//! A summary as one long table, for a spreadsheet.

use super::stats::Estimate;
use super::summary::Summary;
use fracas_core::{Error, Result};

/// A spreadsheet would run a name that starts like a formula.
fn as_text(name: &str) -> String {
    let name = &fracas_script::printable(name);
    if name.trim_start().starts_with(['=', '+', '-', '@']) || name.starts_with('\t') {
        format!("'{name}")
    } else {
        name.into()
    }
}

impl Summary {
    /// The matchups and the solved value, each with what goes in the columns `metric`, `variant` and `name`.
    fn findings(&self) -> Vec<(&str, &str, &str, Estimate)> {
        let mut rows = Vec::new();
        for grid in self.grid.iter().filter(|grid| grid.sides_swapped) {
            for (index, row) in grid.rows.iter().enumerate() {
                let cells = grid.columns.iter().zip(&grid.win_rates[index]);
                rows.extend(cells.filter_map(|(column, rate)| Some(("matchup", &**row, &**column, (*rate)?))));
                rows.extend(grid.overall[index].map(|rate| ("matchup_overall", &**row, "", rate)));
            }
        }
        for solved in self.solved.iter() {
            rows.extend(solved.value.map(|mean| {
                ("solved", &*self.base.label, &*solved.path, Estimate { mean, low: solved.low, high: solved.high })
            }));
        }
        rows
    }

    /// One row for each number in the report: `variant, metric, team, name, mean, low, high`.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let failed = |cause: &dyn std::fmt::Display| Error::new(format!("the CSV cannot be written: {cause}"));
        // Without a byte-order mark, Excel misreads names that are not ASCII.
        let mut writer = ::csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        writer
            .write_record(["variant", "metric", "team", "name", "mean", "low", "high"])
            .map_err(|error| failed(&error))?;
        let exact = Estimate::exact;
        for variant in self.all() {
            let mut rows: Vec<(String, Option<i32>, &str, Estimate)> = variant
                .wholes
                .iter()
                .filter_map(|(metric, estimate)| Some((metric.to_string(), None, "", (*estimate)?)))
                .collect();
            for row in &variant.skills {
                let means = [
                    ("healing", row.healing),
                    ("casts", row.casts),
                    ("hits", row.hits),
                    ("crit_rate", row.crit_rate),
                    ("overkill", row.overkill),
                    ("kills", row.kills),
                ];
                rows.extend(
                    [("damage", row.damage)]
                        .into_iter()
                        .chain(means.map(|(metric, mean)| (metric, exact(mean))))
                        .map(|(metric, estimate)| (metric.into(), row.team, row.skill.as_str(), estimate)),
                );
            }
            rows.extend(
                variant
                    .measures
                    .iter()
                    .filter_map(|(name, estimate)| Some(("measure".into(), None, name.as_str(), (*estimate)?))),
            );
            for row in &variant.units {
                let means = [
                    ("healing", row.healing),
                    ("shielding", row.shielding),
                    ("damage_taken", row.damage_taken),
                    ("kills", row.kills),
                    ("deaths", row.deaths),
                ];
                let estimates = means
                    .map(|(metric, mean)| (metric, exact(mean)))
                    .into_iter()
                    .chain([("damage", row.damage)])
                    .chain(row.win_rate.map(|rate| ("win_rate", rate)));
                rows.extend(
                    estimates
                        .map(|(metric, estimate)| (format!("unit_{metric}"), row.team, row.unit.as_str(), estimate)),
                );
            }
            rows.extend(variant.buffs.iter().map(|row| ("uptime".into(), row.team, row.buff.as_str(), row.uptime)));
            rows.extend(
                variant
                    .differences
                    .iter()
                    .map(|row| (format!("change_in_{}", row.metric), row.team, row.name.as_str(), row.change)),
            );
            for (metric, team, name, Estimate { mean, low, high }) in rows {
                writer
                    .serialize((as_text(&variant.label), metric, team, as_text(name), mean, low, high))
                    .map_err(|error| failed(&error))?;
            }
            let counts = [("runs", self.runs), ("cut_off", variant.cut_off), ("faulted", variant.faulted)];
            let outcomes = variant.outcomes.iter().map(|(outcome, count)| ("outcome", outcome.as_str(), *count));
            let seeds = variant.seeds.iter().map(|(name, seed)| ("seed", *name, *seed));
            for (metric, name, count) in
                counts.map(|(metric, count)| (metric, "", count)).into_iter().chain(outcomes).chain(seeds)
            {
                writer
                    .serialize((as_text(&variant.label), metric, "", as_text(name), count, "", ""))
                    .map_err(|error| failed(&error))?;
            }
        }
        for weight in &self.weights {
            for (metric, slope) in &weight.per_point {
                let row = (
                    as_text(&self.base.label),
                    format!("weight_on_{metric}"),
                    "",
                    as_text(&weight.path),
                    slope,
                    "",
                    "",
                );
                writer.serialize(row).map_err(|error| failed(&error))?;
            }
        }
        for (metric, variant, name, Estimate { mean, low, high }) in self.findings() {
            writer
                .serialize((as_text(variant), metric, "", as_text(name), mean, low, high))
                .map_err(|error| failed(&error))?;
        }
        writer.into_inner().map_err(|error| failed(&error))
    }
}
