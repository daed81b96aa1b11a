//! A summary as one web page, with its charts inside it.

use super::chart::{curve, intervals, lengths};
use super::grid::Grid;
use super::stats::Estimate;
use super::summary::Summary;
use super::text::Scale;
use crate::page::svg::{bars, team_color};
use crate::page::{Section, page, team};
use fracas_core::Result;
use html_escape::encode_text;

/// Red below a half and blue above, and bold where the interval leaves a half out.
fn heat_cell(rate: Option<Estimate>) -> String {
    let Some(rate) = rate else { return "<td></td>".into() };
    let color = if rate.mean < 0.5 { "215,95,80" } else { "52,120,200" };
    let weight = if rate.lies_outside(0.5, 0.5) { "bold" } else { "normal" };
    let [low, high] = rate.ends().map(|end| end * 100.0);
    format!(
        "<td style='background:rgba({color},{:.2});font-weight:{weight}'>{:.0}%<small>{low:.0} to {high:.0}</small></td>",
        (rate.mean - 0.5).abs() * 1.3,
        rate.mean * 100.0
    )
}

fn heat_map(grid: &Grid) -> String {
    let heading = |name: &str| format!("<th>{}</th>", encode_text(name));
    let columns = grid.columns.iter().map(String::as_str).chain(grid.sides_swapped.then_some("overall"));
    let mut table = format!("<tr><th></th>{}</tr>", columns.map(heading).collect::<String>());
    for (row, name) in grid.rows.iter().enumerate() {
        let rates = grid.win_rates[row].iter().copied().chain(grid.sides_swapped.then(|| grid.overall[row]));
        table += &format!("<tr>{}{}</tr>", heading(name), rates.map(heat_cell).collect::<String>());
    }
    format!("<h2>{}</h2><table class=heat>{table}</table>\n", encode_text(&grid.title()))
}

impl Summary {
    fn curves(&self) -> Vec<String> {
        let is_charted = |name: &&str| !["seconds", "time_to_win", "time_to_kill"].contains(name);
        let mut charts = Vec::new();
        for (weight, name) in
            self.weights.iter().flat_map(|weight| self.measures().filter(is_charted).map(move |name| (weight, name)))
        {
            // A point that is averaged over another sweep has no interval of its own.
            let estimate = |&(along, mean): &(f64, f64)| {
                let is_here = |value: &String| value.parse() == Ok(along);
                let here: Vec<_> = self
                    .variants
                    .iter()
                    .filter(|variant| variant.settings.get(&weight.path).is_some_and(is_here))
                    .collect();
                (along, here[0].estimate(name).filter(|_| here.len() == 1).unwrap_or(Estimate::exact(mean)))
            };
            let points: Vec<_> = weight.curves[name].iter().map(estimate).collect();
            charts.push(curve(
                &format!("{} by {}", name.replace('_', " "), weight.path),
                self.scale(name) == Scale::Share,
                &points,
                None,
            ));
        }
        charts
    }

    fn charts(&self) -> Vec<String> {
        if let Some(grid) = self.grid.as_ref().filter(|grid| grid.sides_swapped) {
            let skills = grid.skills.iter().map(|row| (row.skill.clone(), team_color(None), row.damage));
            return vec![bars("Damage in a fight, by skill", skills.collect())];
        }
        let labelled =
            |name: &str, own: Option<i32>, value: f64| (format!("{name}, team {}", team(own)), team_color(own), value);
        let base = &self.base;
        let mut charts = vec![
            lengths(&base.lengths),
            bars(
                "Damage in a fight, by skill",
                base.skills.iter().map(|row| labelled(&row.skill, row.team, row.damage.mean)).collect(),
            ),
            bars(
                "Damage in a fight, by kind of unit",
                base.units.iter().map(|row| labelled(&row.unit, row.team, row.damage.mean)).collect(),
            ),
            bars(
                "Buff uptime (%)",
                base.buffs.iter().map(|row| labelled(&row.buff, row.team, row.uptime.mean * 100.0)).collect(),
            ),
        ];
        for name in base.measures.keys() {
            let rows: Vec<_> =
                self.all().filter_map(|variant| Some((&*variant.label, variant.estimate(name)?))).collect();
            charts.push(intervals(&name.replace('_', " "), self.scale(name) == Scale::Share, &rows));
        }
        charts.extend(self.curves());
        charts
    }

    /// One page that needs no other file.
    ///
    /// # Errors
    /// None today.
    pub fn to_html(&self) -> Result<String> {
        let mut body = String::new();
        if let Some(solution) = &self.solved {
            let title = format!("{} by {}", solution.measure.replace('_', " "), solution.path);
            let is_share = self.scale(&solution.measure) == Scale::Share;
            body += &format!(
                "<p>{}</p>{}",
                encode_text(&solution.message),
                curve(&title, is_share, &solution.tried, Some(solution.target))
            );
        }
        body.extend(self.grid.as_ref().map(heat_map));
        let tables: Vec<String> = self.sections().iter().map(Section::to_html).collect();
        let (first, rest) = tables.split_at(tables.len().min(1));
        body += &format!("{}<div class=charts>{}</div>\n{}", first.concat(), self.charts().concat(), rest.concat());
        Ok(page(&self.heading(), &body))
    }
}
