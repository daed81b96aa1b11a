//! The parts of a chart, as SVG. Plotters would need a browser's document to measure text under WebAssembly.

use html_escape::encode_text;

pub(crate) const WIDTH: f64 = 560.0;
const MOST_BARS: usize = 24;
pub(crate) const BLUE: &str = "#3478c8";
pub(crate) const RED: &str = "#d75f50";

/// Maps the values from `low` to `high` onto the pixels from `from` to `to`.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) from: f64,
    pub(crate) to: f64,
}

impl Axis {
    pub(crate) fn place(self, value: f64) -> f64 {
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

pub(crate) fn short(value: f64) -> String {
    if value.abs() >= 1e7 { format!("{value:.1e}") } else { ((value * 1e4).round() / 1e4 + 0.0).to_string() }
}

pub(crate) fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' dy='.35em' text-anchor='{anchor}'>{}</text>", encode_text(words))
}

pub(crate) fn rectangle([left, right]: [f64; 2], [top, bottom]: [f64; 2], color: &str) -> String {
    format!(
        "<rect x='{left:.1}' y='{top:.1}' width='{:.1}' height='{:.1}' fill='{color}'/>",
        right - left,
        bottom - top
    )
}

pub(crate) fn marks_along(x: Axis, y: Axis) -> String {
    let mark = |(label, place): (String, f64)| {
        rectangle([place, place + 1.0], [y.to, y.from], "#e4e4e4") + &text(place, y.from + 12.0, "middle", &label)
    };
    x.marks().map(mark).collect()
}

pub(crate) fn grid(x: Axis, y: Axis) -> String {
    let mark = |(label, place): (String, f64)| {
        rectangle([x.from, x.to], [place, place + 1.0], "#e4e4e4") + &text(x.from - 6.0, place, "end", &label)
    };
    y.marks().map(mark).chain([marks_along(x, y)]).collect()
}

pub(crate) fn figure(title: &str, height: f64, drawing: &str) -> String {
    let size = format!("width='{WIDTH}' height='{height}' viewBox='0 0 {WIDTH} {height}'");
    format!("<figure><h2>{}</h2><svg {size} font-size='12'>{drawing}</svg></figure>", encode_text(title))
}

/// Each row has a label, a colour and a value. The largest come first.
pub(crate) fn bars(title: &str, mut rows: Vec<(String, &str, f64)>) -> String {
    rows.retain(|row| row.2 > 0.0);
    rows.sort_by(|a, b| b.2.total_cmp(&a.2));
    rows.truncate(MOST_BARS);
    let Some(longest) = rows.first().map(|row| row.2) else { return String::new() };
    let count = rows.len() as f64;
    let x = Axis { low: 0.0, high: longest * 1.03, from: 198.0, to: WIDTH - 24.0 };
    let y = Axis { low: 0.0, high: count, from: 8.0 + 20.0 * count, to: 8.0 };
    let mut drawing = marks_along(x, y);
    for (index, (label, color, value)) in rows.iter().enumerate() {
        let middle = y.place(count - index as f64 - 0.5);
        drawing += &rectangle([x.from, x.place(*value)], [middle - 7.5, middle + 7.5], color);
        drawing += &text(x.from - 6.0, middle, "end", &label.chars().take(30).collect::<String>());
    }
    figure(title, y.from + 28.0, &drawing)
}

pub(crate) fn team_color(team: Option<i32>) -> &'static str {
    match team {
        Some(1) => BLUE,
        Some(2) => RED,
        _ => "#8a8f98",
    }
}
