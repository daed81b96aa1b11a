//! Reports as titled tables, and as web pages that need no other file.

pub(crate) mod svg;

use html_escape::encode_text;
use std::fmt;

const STYLE: &str = "body{font:15px/1.45 system-ui,sans-serif;color:#222;background:#fff;max-width:1200px;margin:2em auto;padding:0 1em}\
h1{font-size:1.5em}h2{font-size:1.1em;margin:1.6em 0 .4em}table{border-collapse:collapse}\
td,th{padding:2px 14px 2px 0;text-align:left;border-bottom:1px solid #e4e4e4}.n{text-align:right;font-variant-numeric:tabular-nums}\
.charts{display:flex;flex-wrap:wrap;gap:0 32px;align-items:flex-start}figure{margin:0}svg{max-width:100%;height:auto}\
details{border-bottom:1px solid #e4e4e4;padding:4px 0}summary{cursor:pointer}details h2{margin-top:.8em;font-size:1em}\
.heat td,.heat th{padding:5px 12px;text-align:center;border:2px solid #fff}.heat small{display:block;color:#444}";

pub(crate) struct Section {
    pub(crate) title: String,
    /// The first is the header.
    pub(crate) rows: Vec<Vec<String>>,
    /// How many columns, from the left, hold words.
    pub(crate) words: usize,
}

impl Section {
    pub(crate) fn new<const N: usize>(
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

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.len() < 2
    }

    pub(crate) fn to_html(&self) -> String {
        if self.is_empty() {
            return String::new();
        }
        let row = |(index, cells): (usize, &Vec<String>)| {
            let tag = if index == 0 { "th" } else { "td" };
            let cells = cells.iter().enumerate().map(|(column, cell)| {
                format!("<{tag}{}>{}</{tag}>", if column < self.words { "" } else { " class=n" }, encode_text(cell))
            });
            format!("<tr>{}</tr>", cells.collect::<String>())
        };
        format!(
            "<div><h2>{}</h2><table>{}</table></div>\n",
            encode_text(&self.title),
            self.rows.iter().enumerate().map(row).collect::<String>()
        )
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Section { title, rows, words } = self;
        f.write_str(title)?;
        let widths: Vec<usize> = (0..rows[0].len())
            .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(200))
            .collect();
        for row in rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty())) {
            let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
                if column < *words { format!("  {cell:<width$}") } else { format!("  {cell:>width$}") }
            });
            write!(f, "\n{}", cells.collect::<String>().trim_end())?;
        }
        Ok(())
    }
}

pub(crate) fn team(team: Option<i32>) -> String {
    team.map_or("-".into(), |team| team.to_string())
}

/// `body` is HTML.
pub(crate) fn page(heading: &str, body: &str) -> String {
    let heading = encode_text(heading);
    fracas_script::printable(&format!(
        "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content=\"width=device-width\"><title>{heading}</title><style>{STYLE}</style>\n<h1>{heading}</h1>{body}</html>\n"
    ))
}
