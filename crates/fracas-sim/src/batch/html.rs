//! A summary as one web page, with its charts inside it.

use super::chart::{bars, curve, lengths};
use super::summary::Summary;

use super::text::{Section, team};

use fracas_core::Result;

use html_escape::encode_text;

const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;color:#222;background:#fff;max-width:1200px;margin:2em auto;padding:0 1em}\
h1{font-size:1.5em}h2{font-size:1.1em;margin:1.6em 0 .4em}table{border-collapse:collapse}\
td,th{padding:2px 14px 2px 0;text-align:left;border-bottom:1px solid #e4e4e4}.n{text-align:right;font-variant-numeric:tabular-nums}\
.charts{display:flex;flex-wrap:wrap;gap:0 32px;align-items:flex-start}figure{margin:0}svg{max-width:100%;height:auto}";

fn table(Section { title, rows, words }: &Section) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        let cells = cells.iter().enumerate().map(|(column, cell)| {
            format!("<{tag}{}>{}</{tag}>", if column < *words { "" } else { " class=n" }, encode_text(cell))
        });
        format!("<tr>{}</tr>", cells.collect::<String>())
    };
    format!("<h2>{}</h2><table>{}</table>\n", encode_text(title), rows.iter().enumerate().map(row).collect::<String>())
}

impl Summary {
    /// One page that needs no other file.
    ///
    /// # Errors
    /// None today.
    pub fn to_html(&self) -> Result<String> {
        let labelled =
            |name: &str, own: Option<i32>, value: f64| (format!("{name}, team {}", team(own)), own == Some(1), value);
        let mut charts = vec![
            lengths(&self.base.lengths),
            bars(
                "Damage in a fight, by skill",
                self.base.skills.iter().map(|row| labelled(&row.skill, row.team, row.damage.mean)).collect(),
            ),
            bars(
                "Buff uptime (%)",
                self.base.buffs.iter().map(|row| labelled(&row.buff, row.team, row.uptime.mean * 100.0)).collect(),
            ),
        ];
        for (weight, metric) in
            self.weights.iter().flat_map(|weight| [(weight, "win_rate"), (weight, "damage_per_second")])
        {
            charts.push(curve(&weight.path, metric, &weight.curves[metric]));
        }
        let heading = self.heading();
        let tables = self.sections().iter().map(table).collect::<Vec<_>>();
        let heading = encode_text(&heading);
        let (first, rest) = tables.split_at(tables.len().min(1));
        let [first, charts, rest] = [first, &charts, rest].map(<[String]>::concat);
        Ok(fracas_script::printable(&format!(
            "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\"><title>{heading}</title><style>{STYLE}</style>\n<h1>{heading}</h1>{first}<div class=charts>{charts}</div>\n{rest}</html>\n"
        )))
    }
}
