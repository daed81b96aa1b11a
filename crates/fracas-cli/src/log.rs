//! `--log` and its filters.

use crate::say;
use clap::builder::PossibleValuesParser;
use fracas_core::{Category, Content, Error, EventKind, Result};
use fracas_sim::{Fight, LogEntry, Roster};

#[derive(clap::Args)]
#[command(next_help_heading = "Log")]
#[group(skip)]
pub(crate) struct Log {
    /// Print each event, with every hit explained. With --json, one JSON object a line, and the report last
    #[arg(long)]
    pub(crate) log: bool,
    /// Only these kinds of event. By default all but cues
    #[arg(long, requires = "log", value_delimiter = ',', value_parser = PossibleValuesParser::new(EventKind::ALL.iter().map(|kind| kind.name())))]
    kind: Vec<String>,
    /// Only events by or on these units: 3 for Goblin 3
    #[arg(long, requires = "log", value_delimiter = ',', value_name = "N")]
    unit: Vec<u64>,
    /// Only events of these skills, buffs, bullets, areas or kinds of unit
    #[arg(long, requires = "log", value_delimiter = ',', value_name = "ID")]
    name: Vec<String>,
    /// Only events from this many seconds on. A replay seeks there
    #[arg(long, requires = "log", value_name = "S", value_parser = seconds, default_value_t = 0.0, hide_default_value = true)]
    pub(crate) from: f64,
}

pub(crate) fn seconds(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|seconds| (0.0..=1e9).contains(seconds))
        .ok_or("it must be a number of seconds, 0 or more".into())
}

pub(crate) fn ticks(seconds: f64, tick_rate: u32) -> u64 {
    (seconds * f64::from(tick_rate)).round() as u64
}

impl Log {
    /// A misspelt filter must not look like a quiet fight. Cues need no definition, so with them any name may be meant.
    pub(crate) fn check(&self, content: &Content) {
        let known = || Category::ALL.iter().flat_map(|category| content.ids(*category)).map(|id| &**id);
        let unknown = self.name.iter().find(|name| known().all(|id| id != *name));
        if let Some(name) = unknown.filter(|_| self.kind.iter().all(|kind| kind != "cue")) {
            crate::wrong_usage(Error::unknown("definition", name, known()));
        }
    }

    fn shows(&self, entry: &LogEntry) -> bool {
        let is_kind = if self.kind.is_empty() {
            &*entry.kind != "cue"
        } else {
            self.kind.iter().any(|kind| *entry.kind == **kind)
        };
        let is_unit = self.unit.is_empty() || entry.units.iter().any(|unit| self.unit.contains(unit));
        let is_named =
            self.name.is_empty() || self.name.iter().any(|name| entry.names.iter().any(|own| **own == **name));
        is_kind && is_unit && is_named
    }

    pub(crate) fn print_entry(&self, entry: &LogEntry, tick_rate: u32, as_json: bool) {
        if !self.shows(entry) {
            return;
        }
        if as_json {
            say(&entry.json)
        } else {
            say(format_args!("{:>8.2}  {}", entry.tick as f64 / f64::from(tick_rate), entry.text))
        }
    }

    /// Prints the events of the fight's last tick.
    pub(crate) fn print(&self, fight: &Fight, roster: &mut Roster, as_json: bool) {
        let tick_rate = fight.world().content().tick_rate();
        if self.log {
            roster.see(fight.world(), fight.events());
        }
        if self.log && fight.world().tick() >= ticks(self.from, tick_rate) {
            for event in fight.events().iter() {
                self.print_entry(&LogEntry::new(event, roster), tick_rate, as_json);
            }
        }
    }
}
