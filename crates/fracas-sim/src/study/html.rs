//! One fight as a web page.

use super::{Chronicle, Meters, Recap, SkillMeter, Sums, UnitMeter};
use crate::Report;
use crate::page::svg::{Axis, WIDTH, bars, figure, grid, marks_along, rectangle, team_color, text};
use crate::page::{Section, page, team};
use html_escape::encode_text;

const MOST_BUFFS: usize = 30;

/// Nothing is left blank, so that the numbers stand out.
fn amounts<const N: usize>(amounts: [f64; N]) -> [String; N] {
    amounts.map(|amount| if amount == 0.0 { String::new() } else { format!("{amount:.0}") })
}

fn time_axis(meters: &Meters) -> Axis {
    Axis { low: meters.from, high: meters.to, from: 130.0, to: WIDTH - 20.0 }
}

fn health_chart(meters: &Meters, unit: &UnitMeter) -> String {
    let Some(&[_, last, _]) = unit.health.last() else { return String::new() };
    let x = time_axis(meters);
    let y = Axis {
        low: 0.0,
        high: unit.health.iter().map(|[_, _, most]| *most).fold(1.0, f64::max),
        from: 130.0,
        to: 10.0,
    };
    let steps: String = unit
        .health
        .iter()
        .enumerate()
        .map(|(index, [seconds, hp, _])| {
            format!(
                "{}{:.1}{}{:.1}",
                if index == 0 { 'M' } else { 'H' },
                x.place(*seconds),
                if index == 0 { ' ' } else { 'V' },
                y.place(*hp)
            )
        })
        .collect();
    let line = format!(
        "<path d='{steps}H{:.1}V{:.1}' fill='none' stroke='{}' stroke-width='2'/>",
        x.to,
        y.place(last),
        team_color(unit.team)
    );
    figure("Health, by the second", 155.0, &(grid(x, y) + &line))
}

fn uptime_chart(meters: &Meters, unit: &UnitMeter) -> String {
    let buffs = &unit.buffs[..unit.buffs.len().min(MOST_BUFFS)];
    if buffs.is_empty() {
        return String::new();
    }
    let x = time_axis(meters);
    let y = Axis { low: 0.0, high: 1.0, from: 6.0 + 17.0 * buffs.len() as f64, to: 4.0 };
    let mut drawing = marks_along(x, y);
    for (index, buff) in buffs.iter().enumerate() {
        let middle = 14.0 + 17.0 * index as f64;
        drawing += &text(x.from - 6.0, middle, "end", &format!("{:.14} {:.0}%", &*buff.buff, buff.uptime * 100.0));
        for [from, to] in buff.spans.iter().map(|span| span.map(|seconds| x.place(seconds))) {
            drawing += &rectangle([from, to.max(from + 1.0)], [middle - 6.0, middle + 6.0], "#5a9e6f");
        }
    }
    figure("Buffs", y.from + 24.0, &drawing)
}

fn skills_table(title: &str, skills: &[SkillMeter]) -> String {
    let rows = skills.iter().filter_map(|SkillMeter { team: own, skill, sums }| {
        let cells = amounts([sums.casts.into(), sums.damage, sums.healing, sums.shielding, sums.kills.into()]);
        let [casts, damage, healing, shielding, kills] = cells.iter().any(|cell| !cell.is_empty()).then_some(cells)?;
        Some([team(*own), skill.clone(), casts, damage, healing, shielding, kills])
    });
    Section::new(title, 2, ["team", "skill", "casts", "damage", "healing", "shielding", "kills"], rows).to_html()
}

fn taken_table(skills: &[SkillMeter]) -> String {
    let mut taken: Vec<&SkillMeter> =
        skills.iter().filter(|row| row.sums.damage_taken + row.sums.healing_taken + row.sums.absorbed > 0.0).collect();
    taken.sort_by(|a, b| b.sums.damage_taken.total_cmp(&a.sums.damage_taken));
    let rows = taken.into_iter().map(|SkillMeter { skill, sums, .. }| {
        let [damage, healing, absorbed] = amounts([sums.damage_taken, sums.healing_taken, sums.absorbed]);
        [skill.clone(), damage, healing, absorbed]
    });
    Section::new("Taken", 1, ["from", "damage", "healing", "absorbed"], rows).to_html()
}

fn units_table(meters: &Meters) -> String {
    let rows = meters.units.iter().map(|UnitMeter { name, team: own, sums, .. }| {
        let per_second = if meters.to > meters.from { sums.damage / (meters.to - meters.from) } else { 0.0 };
        let [damage, rate, healing, shielding] = amounts([sums.damage, per_second, sums.healing, sums.shielding]);
        let [taken, healed, absorbed, kills, deaths] =
            amounts([sums.damage_taken, sums.healing_taken, sums.absorbed, sums.kills.into(), sums.deaths.into()]);
        [name.clone(), team(*own), damage, rate, healing, shielding, taken, healed, absorbed, kills, deaths]
    });
    let header = [
        "unit",
        "team",
        "damage",
        "a second",
        "healing",
        "shielding",
        "damage taken",
        "healing taken",
        "absorbed",
        "kills",
        "deaths",
    ];
    Section::new("By unit. What a summon does counts for its owner", 2, header, rows).to_html()
}

fn folded(summary: &str, parts: &[String]) -> String {
    format!(
        "<details><summary>{}</summary><div class=charts>{}</div></details>\n",
        encode_text(summary),
        parts.concat()
    )
}

fn recap(chronicle: &Chronicle, Recap { death, events, standing }: &Recap) -> String {
    let roster = chronicle.roster();
    let seconds = |ticks: u64| ticks as f64 / f64::from(chronicle.tick_rate);
    let lines =
        events.iter().map(|event| [format!("-{:.2} s", seconds(death.tick - event.tick)), roster.describe(event)]);
    let skills = standing.iter().flat_map(|standing| &standing.skills);
    let skills =
        skills.map(|(skill, obstacle)| [skill.to_string(), obstacle.clone().unwrap_or("could have been cast".into())]);
    let buffs = standing.iter().flat_map(|standing| &standing.buffs).map(|buff| [buff.clone()]);
    let tables = [
        Section::new("What last happened to it", 2, ["", ""], lines),
        Section::new("Its skills, a tick before", 2, ["", ""], skills),
        Section::new("Its buffs", 1, [""], buffs),
    ];
    let summary = format!("{:.1} s: {}", seconds(death.tick), death.headline(roster));
    folded(&summary, &tables.map(|table| table.to_html()))
}

/// A page that needs no other file, with the meters, each leading unit's health and buffs, and these recaps.
pub fn fight_page(report: &Report, chronicle: &Chronicle, meters: &Meters, recaps: &[Recap]) -> String {
    let by_unit = |title: &str, amount: fn(&Sums) -> f64| {
        bars(
            title,
            meters.units.iter().map(|unit| (unit.name.clone(), team_color(unit.team), amount(&unit.sums))).collect(),
        )
    };
    let by_skill = meters.skills.iter().map(|row| (row.skill.clone(), team_color(row.team), row.sums.damage));
    let charts = [
        by_unit("Damage dealt", |sums| sums.damage),
        bars("Damage by skill", by_skill.collect()),
        by_unit("Damage taken", |sums| sums.damage_taken),
        by_unit("Healing and shielding", |sums| sums.healing + sums.shielding),
    ];
    let mut body =
        format!("<p>From {:.1} s to {:.1} s.</p><div class=charts>{}</div>", meters.from, meters.to, charts.concat());
    if !recaps.is_empty() {
        body += &format!("<h2>Deaths: {} of {}</h2>", recaps.len(), meters.deaths.len());
        body.extend(recaps.iter().map(|one| recap(chronicle, one)));
    }
    body += "<h2>Each unit</h2>";
    for unit in meters.units.iter().filter(|unit| !unit.health.is_empty()) {
        let charts = format!("<div>{}{}</div>", health_chart(meters, unit), uptime_chart(meters, unit));
        body += &folded(
            &unit.name,
            &[charts, format!("<div>{}{}</div>", skills_table("Done", &unit.skills), taken_table(&unit.skills))],
        );
    }
    body += &(units_table(meters) + &skills_table("By skill", &meters.skills));
    let outcome = report.outcome.as_deref().unwrap_or("no outcome");
    page(&format!("Scenario {}, seed {}: {outcome} after {:.1} s", report.scenario, report.seed, report.seconds), &body)
}
