//! A report's three kinds of chart, as SVG. Plotters would need a browser's document to measure text under WebAssembly.

use super::summary::Lengths;
use html_escape::encode_text;

const WIDTH: f64 = 560.0;
const MOST_BARS: usize = 24;
const BLUE: &str = "#3478c8";
const RED: &str = "#d75f50";

/// Maps the values from `low` to `high` onto the pixels from `from` to `to`.
#[derive(Clone, Copy)]
struct Axis {
    low: f64,
    high: f64,
    from: f64,
    to: f64,
}

impl Axis {
    fn place(self, value: f64) -> f64 {
        let share = if self.high > self.low { (value - self.low) / (self.high - self.low) } else { 0.5 };
        self.from + (self.to - self.from) * share
    }

    /// Up to seven round values, each with its place.
    fn marks(self) -> impl Iterator<Item = (String, f64)> {
        let least = ((self.high - self.low) / 6.0).max(1e-4);
        let steps = std::iter::successors(Some(1e-4), |power| Some(power * 10.0))
            .flat_map(|power: f64| [power, 2.0 * power, 5.0 * power]);
        let step = steps.take_while(|step| step.is_finite()).find(|step| *step >= least).unwrap_or(least);
        let values = (0..7).map(move |count| ((self.low / step).ceil() + f64::from(count)) * step);
        values
            .filter(move |value| *value <= self.high + step * 1e-6)
            .map(move |value| (short(value), self.place(value)))
    }
}

fn short(value: f64) -> String {
    if value.abs() >= 1e7 { format!("{value:.1e}") } else { ((value * 1e4).round() / 1e4 + 0.0).to_string() }
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' dy='.35em' text-anchor='{anchor}'>{}</text>", encode_text(words))
}

fn rectangle([left, right]: [f64; 2], [top, bottom]: [f64; 2], color: &str) -> String {
    format!(
        "<rect x='{left:.1}' y='{top:.1}' width='{:.1}' height='{:.1}' fill='{color}'/>",
        right - left,
        bottom - top
    )
}

fn marks_along(x: Axis, y: Axis) -> String {
    let mark = |(label, place): (String, f64)| {
        rectangle([place, place + 1.0], [y.to, y.from], "#e4e4e4") + &text(place, y.from + 12.0, "middle", &label)
    };
    x.marks().map(mark).collect()
}

fn grid(x: Axis, y: Axis) -> String {
    let mark = |(label, place): (String, f64)| {
        rectangle([x.from, x.to], [place, place + 1.0], "#e4e4e4") + &text(x.from - 6.0, place, "end", &label)
    };
    y.marks().map(mark).chain([marks_along(x, y)]).collect()
}

fn figure(title: &str, height: f64, drawing: &str) -> String {
    let size = format!("width='{WIDTH}' height='{height}' viewBox='0 0 {WIDTH} {height}'");
    format!("<figure><h2>{}</h2><svg {size} font-size='12'>{drawing}</svg></figure>", encode_text(title))
}

pub(super) fn lengths(Lengths { bin_seconds, won, other }: &Lengths) -> String {
    let tallest = won.iter().zip(other).map(|(won, other)| *won as f64 + *other as f64).fold(1.0, f64::max);
    let x = Axis { low: 0.0, high: bin_seconds * won.len() as f64, from: 60.0, to: WIDTH - 20.0 };
    let y = Axis { low: 0.0, high: tallest * 1.05, from: 255.0, to: 28.0 };
    let mut drawing =
        grid(x, y) + &text(300.0, 288.0, "middle", "seconds") + &text(x.from - 6.0, 12.0, "end", "fights");
    for (bin, (won, other)) in won.iter().zip(other).enumerate() {
        let sides = [0.05, 0.95].map(|share| x.place((bin as f64 + share) * bin_seconds));
        let [floor, middle, top] = [0.0, *won as f64, *won as f64 + *other as f64].map(|count| y.place(count));
        drawing += &(rectangle(sides, [middle, floor], BLUE) + &rectangle(sides, [top, middle], RED));
    }
    for (left, label, color) in [(400.0, "won", BLUE), (460.0, "not won", RED)] {
        drawing += &(rectangle([left, left + 10.0], [7.0, 17.0], color) + &text(left + 15.0, 12.0, "start", label));
    }
    figure("How long fights last", 300.0, &drawing)
}

/// Each has a label, whether it is the first team's, and a value.
pub(super) fn bars(title: &str, mut rows: Vec<(String, bool, f64)>) -> String {
    rows.retain(|row| row.2 > 0.0);
    rows.sort_by(|a, b| b.2.total_cmp(&a.2));
    rows.truncate(MOST_BARS);
    let Some(longest) = rows.first().map(|row| row.2) else { return String::new() };
    let count = rows.len() as f64;
    let x = Axis { low: 0.0, high: longest * 1.03, from: 198.0, to: WIDTH - 24.0 };
    let y = Axis { low: 0.0, high: count, from: 8.0 + 20.0 * count, to: 8.0 };
    let mut drawing = marks_along(x, y);
    for (index, (label, is_first, value)) in rows.iter().enumerate() {
        let middle = y.place(count - index as f64 - 0.5);
        drawing +=
            &rectangle([x.from, x.place(*value)], [middle - 7.5, middle + 7.5], if *is_first { BLUE } else { RED });
        drawing += &text(x.from - 6.0, middle, "end", &label.chars().take(30).collect::<String>());
    }
    figure(title, y.from + 28.0, &drawing)
}

pub(super) fn curve(path: &str, metric: &str, points: &[(f64, f64)]) -> String {
    let [(first, _), .., (last, _)] = points else { return String::new() };
    let is_share = metric == "win_rate";
    let factor = if is_share { 100.0 } else { 1.0 };
    let top = if is_share { 100.0 } else { points.iter().map(|point| point.1).fold(1.0, f64::max) * 1.1 };
    let pad = (last - first) * 0.04;
    let x = Axis { low: first - pad, high: last + pad, from: 60.0, to: WIDTH - 20.0 };
    let y = Axis { low: 0.0, high: top, from: 230.0, to: 12.0 };
    let places = || points.iter().map(|(along, up)| (x.place(*along), y.place(up * factor)));
    let line: String = places().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    let mut drawing = grid(x, y) + &format!("<polyline points='{line}' fill='none' stroke='{BLUE}' stroke-width='2'/>");
    drawing.extend(places().map(|(x, y)| format!("<circle cx='{x:.1}' cy='{y:.1}' r='4' fill='{BLUE}'/>")));
    figure(&format!("{}{} by {path}", metric.replace('_', " "), if is_share { " (%)" } else { "" }), 260.0, &drawing)
}
