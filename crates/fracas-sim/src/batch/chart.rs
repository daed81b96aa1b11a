//! The charts of a batch's report.

use super::stats::Estimate;
use super::summary::Lengths;
use crate::page::svg::{Axis, BLUE, RED, WIDTH, figure, grid, marks_along, rectangle, text};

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

/// Each point is drawn with its interval, if it has one. `target` is marked with a line.
pub(super) fn curve(title: &str, is_share: bool, points: &[(f64, Estimate)], target: Option<f64>) -> String {
    let [(first, _), .., (last, _)] = points else { return String::new() };
    let factor = if is_share { 100.0 } else { 1.0 };
    let values = || points.iter().flat_map(|(_, estimate)| estimate.ends()).chain(target);
    let top = if is_share { 100.0 } else { values().fold(1e-3, f64::max) * 1.1 };
    let pad = (last - first) * 0.04;
    let x = Axis { low: first - pad, high: last + pad, from: 60.0, to: WIDTH - 20.0 };
    let y = Axis { low: values().fold(0.0, f64::min) * 1.1, high: top, from: 230.0, to: 12.0 };
    let line: String =
        points.iter().map(|(along, up)| format!("{:.1},{:.1} ", x.place(*along), y.place(up.mean * factor))).collect();
    let mut drawing = grid(x, y) + &format!("<polyline points='{line}' fill='none' stroke='{BLUE}' stroke-width='2'/>");
    drawing.extend(
        target
            .map(|target| y.place(target * factor))
            .map(|level| rectangle([x.from, x.to], [level - 0.7, level + 0.7], RED)),
    );
    for (along, estimate) in points {
        let along = x.place(*along);
        let [low, high] = estimate.ends().map(|end| y.place(end * factor));
        drawing += &rectangle([along - 0.6, along + 0.6], [high, low], BLUE);
        drawing +=
            &format!("<circle cx='{along:.1}' cy='{:.1}' r='3.5' fill='{BLUE}'/>", y.place(estimate.mean * factor));
    }
    figure(&format!("{title}{}", if is_share { " (%)" } else { "" }), 260.0, &drawing)
}

/// One measure under each variant, as a dot on its interval.
pub(super) fn intervals(title: &str, is_share: bool, rows: &[(&str, Estimate)]) -> String {
    let rows = &rows[..rows.len().min(24)];
    if rows.is_empty() {
        return String::new();
    }
    let factor = if is_share { 100.0 } else { 1.0 };
    let ends = || rows.iter().flat_map(|(_, estimate)| estimate.ends()).map(|end| end * factor);
    let x = Axis {
        low: ends().fold(0.0, f64::min) * 1.05,
        high: ends().fold(0.0, f64::max) * 1.05,
        from: 198.0,
        to: WIDTH - 24.0,
    };
    let y = Axis { low: 0.0, high: 1.0, from: 8.0 + 20.0 * rows.len() as f64, to: 8.0 };
    let mut drawing = marks_along(x, y);
    for (index, (label, estimate)) in rows.iter().enumerate() {
        let middle = 18.0 + 20.0 * index as f64;
        // Labels of one sweep differ at their ends.
        let label: String = label.chars().skip(label.chars().count().saturating_sub(30)).collect();
        drawing += &text(x.from - 6.0, middle, "end", &label);
        drawing += &rectangle(estimate.ends().map(|end| x.place(end * factor)), [middle - 1.0, middle + 1.0], BLUE);
        drawing += &format!("<circle cx='{:.1}' cy='{middle}' r='4' fill='{BLUE}'/>", x.place(estimate.mean * factor));
    }
    figure(&format!("{title}{}", if is_share { " (%)" } else { "" }), y.from + 28.0, &drawing)
}
