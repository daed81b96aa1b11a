//! A summary as one web page, with its charts inside it.

use super::summary::{Lengths, Summary};
use super::text::{Section, team};
use fracas_core::{Error, Result};
use html_escape::encode_text;
use plotters::coord::Shift;
use plotters::prelude::*;

const WIDTH: u32 = 560;
const MOST_BARS: usize = 24;
const BLUE: RGBColor = RGBColor(52, 120, 200);
const RED: RGBColor = RGBColor(215, 95, 80);
const FONT: (&str, u32) = ("sans-serif", 15);
const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;color:#222;background:#fff;max-width:1200px;margin:2em auto;padding:0 1em}\
h1{font-size:1.5em}h2{font-size:1.1em;margin:1.6em 0 .4em}table{border-collapse:collapse}\
td,th{padding:2px 14px 2px 0;text-align:left;border-bottom:1px solid #e4e4e4}.n{text-align:right;font-variant-numeric:tabular-nums}\
.charts{display:flex;flex-wrap:wrap;gap:0 32px;align-items:flex-start}figure{margin:0}svg{max-width:100%;height:auto}";

type Drawn = std::result::Result<(), DrawingAreaErrorKind<std::io::Error>>;

fn figure(title: &str, height: u32, draw: impl FnOnce(&DrawingArea<SVGBackend<'_>, Shift>) -> Drawn) -> Result<String> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
    draw(&area)
        .and_then(|()| area.present())
        .map_err(|error| Error::new(format!("a chart cannot be drawn: {error}")))?;
    drop(area);
    Ok(format!("<figure><h2>{}</h2>{svg}</figure>", encode_text(title)))
}

fn lengths(Lengths { bin_seconds, won, other }: &Lengths) -> Result<String> {
    let tallest = won.iter().zip(other).map(|(won, other)| *won as f64 + *other as f64).fold(1.0, f64::max);
    let end = bin_seconds * won.len() as f64;
    figure("How long fights last", 300, |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(12)
            .x_label_area_size(40)
            .y_label_area_size(52)
            .build_cartesian_2d(0.0..end, 0.0..tallest * 1.15)?;
        let plain = |value: &f64| value.to_string().chars().take(6).collect::<String>();
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.08))
            .label_style(FONT)
            .x_desc("seconds")
            .y_desc("fights")
            .x_label_formatter(&plain)
            .y_label_formatter(&plain)
            .draw()?;
        for (label, color, counts, below) in [("won", BLUE, won, None), ("not won", RED, other, Some(won))] {
            let bar = |(bin, count): (usize, &u64)| {
                let floor = below.map_or(0.0, |below| below[bin] as f64);
                Rectangle::new(
                    [
                        ((bin as f64 + 0.05) * bin_seconds, floor),
                        ((bin as f64 + 0.95) * bin_seconds, floor + *count as f64),
                    ],
                    color.filled(),
                )
            };
            chart
                .draw_series(counts.iter().enumerate().filter(|(_, count)| **count > 0).map(bar))?
                .label(label)
                .legend(move |(x, y)| Rectangle::new([(x, y - 5), (x + 10, y + 5)], color.filled()));
        }
        chart.configure_series_labels().position(SeriesLabelPosition::UpperLeft).label_font(FONT).draw()
    })
}

/// Each has a label, whether it is the first team's, and a value.
fn bars(title: &str, mut rows: Vec<(String, bool, f64)>) -> Result<String> {
    rows.retain(|row| row.2 > 0.0);
    rows.sort_by(|a, b| b.2.total_cmp(&a.2));
    rows.truncate(MOST_BARS);
    let Some(longest) = rows.first().map(|row| row.2) else { return Ok(String::new()) };
    rows.reverse();
    figure(title, 50 + 20 * rows.len() as u32, |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(8)
            .margin_right(24)
            .x_label_area_size(28)
            .y_label_area_size(190)
            .build_cartesian_2d(0.0..longest * 1.03, -0.5..rows.len() as f64 - 0.5)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .disable_y_axis()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.08))
            .label_style(FONT)
            .x_labels(6)
            .x_label_formatter(&|value| value.to_string().chars().take(7).collect())
            .draw()?;
        for (index, (label, is_first, value)) in rows.iter().enumerate() {
            chart.draw_series([Rectangle::new(
                [(0.0, index as f64 - 0.38), (*value, index as f64 + 0.38)],
                if *is_first { BLUE } else { RED }.filled(),
            )])?;
            let (x, y) = chart.backend_coord(&(0.0, index as f64));
            let anchor = plotters::style::text_anchor::Pos::new(
                plotters::style::text_anchor::HPos::Right,
                plotters::style::text_anchor::VPos::Center,
            );
            area.draw(&Text::new(
                label.chars().take(30).collect::<String>(),
                (x - 6, y),
                TextStyle::from(FONT).pos(anchor),
            ))?;
        }
        Ok(())
    })
}

fn curve(path: &str, metric: &str, points: &[(f64, f64)]) -> Result<String> {
    let ([(first, _), .., (last, _)], factor) = (points, if metric == "win_rate" { 100.0 } else { 1.0 }) else {
        return Ok(String::new());
    };
    let points: Vec<(f64, f64)> = points.iter().map(|(x, y)| (*x, y * factor)).collect();
    let pad = (last - first) * 0.04;
    let top = if metric == "win_rate" { 100.0 } else { points.iter().map(|point| point.1).fold(1.0, f64::max) * 1.1 };
    figure(
        &format!("{}{} by {path}", metric.replace('_', " "), if metric == "win_rate" { " (%)" } else { "" }),
        260,
        |area| {
            let mut chart = ChartBuilder::on(area)
                .margin(12)
                .x_label_area_size(28)
                .y_label_area_size(52)
                .build_cartesian_2d(first - pad..last + pad, 0.0..top)?;
            chart.configure_mesh().max_light_lines(0).bold_line_style(BLACK.mix(0.08)).label_style(FONT).draw()?;
            chart.draw_series(LineSeries::new(points, BLUE.filled().stroke_width(2)).point_size(4)).map(drop)
        },
    )
}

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
    /// If a chart cannot be drawn.
    pub fn to_html(&self) -> Result<String> {
        let labelled =
            |name: &str, own: Option<i32>, value: f64| (format!("{name}, team {}", team(own)), own == Some(1), value);
        let mut charts = vec![
            lengths(&self.base.lengths)?,
            bars(
                "Damage in a fight, by skill",
                self.base.skills.iter().map(|row| labelled(&row.skill, row.team, row.damage.mean)).collect(),
            )?,
            bars(
                "Buff uptime (%)",
                self.base.buffs.iter().map(|row| labelled(&row.buff, row.team, row.uptime.mean * 100.0)).collect(),
            )?,
        ];
        for (weight, metric) in
            self.weights.iter().flat_map(|weight| [(weight, "win_rate"), (weight, "damage_per_second")])
        {
            charts.push(curve(&weight.path, metric, &weight.curves[metric])?);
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
