//! The report of one fight, with its meters: `--json`, `--html` and `--between`.

use crate::log::{seconds, ticks};
use crate::{outputs, say, say_json};
use fracas_core::{Content, Name, Result, Value};
use fracas_sim::{Chronicle, Fight, Recaps, fight_page, write_atomically};
use serde_json::{Value as Json, json};
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
#[group(skip)]
pub(crate) struct Reporting {
    /// Report as JSON, with the meters
    #[arg(long)]
    pub(crate) json: bool,
    /// Also write a web page with the meters and a recap of each leading death
    #[arg(long, value_name = "FILE", value_parser = outputs::path)]
    pub(crate) html: Option<PathBuf>,
    /// The seconds that the meters cover, such as 30..45 or 30..
    #[arg(long, value_name = "FROM..TO", value_parser = stretch)]
    between: Option<[f64; 2]>,
}

fn stretch(text: &str) -> Result<[f64; 2], String> {
    let (from, to) = text.split_once("..").ok_or("it must be two times in seconds, such as 30..45")?;
    let end = |text: &str, otherwise: f64| if text.is_empty() { Ok(otherwise) } else { seconds(text) };
    Some([end(from, 0.0)?, end(to, 1e9)?])
        .filter(|[from, to]| from <= to)
        .ok_or("it must not end before it starts".into())
}

pub(crate) fn measures_as_json(measures: Vec<(Name, Value)>) -> Vec<(String, Json)> {
    let as_json = |value: Value| value.as_number().map_or_else(|| json!(value.is_truthy()), |number| json!(number));
    measures.into_iter().map(|(name, value)| (name.to_string(), as_json(value))).collect()
}

impl Reporting {
    pub(crate) fn has_meters(&self) -> bool {
        self.json || self.html.is_some()
    }

    pub(crate) fn check(&self) {
        if self.between.is_some() && !self.has_meters() {
            crate::wrong_usage("--between chooses the stretch of the meters, which only --html and --json have");
        }
    }

    fn ticks(&self, content: &Content) -> RangeInclusive<u64> {
        let [from, to] = self.between.unwrap_or([0.0, 1e9]).map(|seconds| ticks(seconds, content.tick_rate()));
        from..=to
    }

    /// `saved` has the fight so far, but cannot be cut into another stretch.
    pub(crate) fn begin(&self, fight: &Fight, saved: Option<&Chronicle>) -> Chronicle {
        saved
            .filter(|_| self.between.is_none())
            .cloned()
            .unwrap_or_else(|| Chronicle::for_stretch(fight, self.ticks(fight.world().content())))
    }

    pub(crate) fn meters(&self, chronicle: &Chronicle, content: &Content) -> Json {
        json!(chronicle.meters(self.ticks(content)))
    }

    pub(crate) fn say(&self, fight: &mut Fight, chronicle: Option<&Chronicle>) -> Result<()> {
        let measures = measures_as_json(fight.world_mut().measures());
        let report = fight.report()?;
        let Some(chronicle) = chronicle.filter(|_| self.json) else {
            let lines: String = measures
                .iter()
                .map(|(name, value)| {
                    format!(
                        "\n{name} {}",
                        value.as_f64().map_or(value.to_string(), |number| ((number * 1e4).round() / 1e4).to_string())
                    )
                })
                .collect();
            say(format_args!("{report}{lines}"));
            return Ok(());
        };
        let mut report = json!(report);
        report["measures"] = measures.into_iter().collect();
        report["meters"] = self.meters(chronicle, fight.world().content());
        say_json(&report)
    }

    /// A recap needs the tick before its death, so `play_again` shows the fight to the recaps once the deaths are known.
    pub(crate) fn write_page(
        &self,
        fight: &Fight,
        chronicle: Option<&Chronicle>,
        play_again: impl FnOnce(&mut Recaps) -> Result<()>,
    ) -> Result<()> {
        let Some((path, chronicle)) = self.html.as_ref().zip(chronicle) else { return Ok(()) };
        let meters = chronicle.meters(self.ticks(fight.world().content()));
        let mut recaps = Recaps::for_deaths_in(&meters);
        play_again(&mut recaps)?;
        write_atomically(path, fight_page(&fight.report()?, chronicle, &meters, &recaps.finish()).as_bytes())
    }
}
