//! `replay`.

use crate::log::{Log, seconds, ticks};
use crate::{FAULTS_SHOWN, complain, packs, say, say_json, show_faults};
use fracas_core::{RULES, Result};
use fracas_script::Pack;
use fracas_sim::{Playback, WhatIf, event_json};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Replay {
    /// What `run --record` wrote
    file: PathBuf,
    /// Give the same inputs to this pack instead, and report what differs
    #[arg(long)]
    pack: Option<String>,
    /// Stop at this much game time
    #[arg(long, value_name = "S", value_parser = seconds, conflicts_with = "pack")]
    seconds: Option<f64>,
    /// Report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    log: Log,
}

fn other_rules(replay: &fracas_sim::Replay) -> String {
    format!("it was recorded under version {} of the rules, and today's is {RULES}", replay.rules())
}

impl Replay {
    pub(crate) fn run(&self) -> Result<bool> {
        let replay = fracas_sim::Replay::open(&self.file)?;
        if !replay.is_closed() {
            complain(format_args!(
                "replay: the recording was cut short, or is still being written; it is whole up to tick {}",
                replay.ticks()
            ));
        }
        match (&self.pack, replay.logged_tick_rate()) {
            (Some(changed), _) => {
                self.compare(&replay, &Pack::load(&replay.source())?, &Pack::load(&packs::open(changed)?)?)
            }
            (None, Some(tick_rate)) if replay.rules() != RULES => self.recount(&replay, tick_rate),
            (None, _) => self.play(&replay),
        }
    }

    fn end(&self, tick_rate: u32) -> u64 {
        self.seconds.map_or(u64::MAX, |seconds| ticks(seconds, tick_rate))
    }

    fn play(&self, replay: &fracas_sim::Replay) -> Result<bool> {
        let recorded = Pack::load(&replay.source())?;
        self.log.check(recorded.content());
        let mut playback = Playback::new(replay, recorded.content())?;
        let tick_rate = recorded.content().tick_rate();
        let end = self.end(tick_rate);
        // One short, so that the first tick wanted is played and its events are there to print.
        playback.seek(ticks(self.log.from, tick_rate).saturating_sub(1).min(end))?;
        let first = playback.fight().world().tick();
        self.log.print(playback.fight(), self.json);
        while playback.fight().world().tick() < end && playback.step()? {
            self.log.print(playback.fight(), self.json);
        }
        let is_clean = crate::run::report(playback.fight(), self.json)?;
        let played = format!("ticks {first} to {} of {}", playback.fight().world().tick(), replay.ticks());
        if playback.departures().is_empty() {
            complain(format_args!("replay: {played} went as they were recorded"));
            return Ok(is_clean);
        }
        complain(format_args!("replay: {played} were played; {}", other_rules(replay)));
        for departure in playback.departures().iter() {
            complain(format_args!("replay: {departure}"));
        }
        // A fault in a fight that was never recorded is no finding about the replay.
        Ok(true)
    }

    /// Tells what happened from the replay's own log and reports. Its pack need not even load under today's rules.
    fn recount(&self, replay: &fracas_sim::Replay, tick_rate: u32) -> Result<bool> {
        let (report, faults) = replay.report(self.end(tick_rate))?;
        if self.log.log {
            for entries in replay.log(ticks(self.log.from, tick_rate)) {
                for entry in entries?.iter().take_while(|entry| entry.tick <= report.ticks) {
                    self.log.print_entry(entry, tick_rate, self.json);
                }
            }
        }
        crate::run::say_report(&report, self.json)?;
        for fault in faults.iter().take(FAULTS_SHOWN) {
            complain(format_args!("fault: {fault}"));
        }
        complain(format_args!(
            "replay: {}, so its log and report are shown as they were recorded",
            other_rules(replay)
        ));
        Ok(report.faults == 0)
    }

    fn compare(&self, replay: &fracas_sim::Replay, recorded: &Pack, changed: &Pack) -> Result<bool> {
        if replay.rules() != RULES {
            complain(format_args!("replay: {}, so both packs are played under today's", other_rules(replay)));
        }
        let mut faults_seen = 0;
        let result = WhatIf::run(replay, recorded.content(), changed.content(), |fight| {
            if faults_seen == 0 && !show_faults(fight.world()) {
                faults_seen = fight.world().fault_count();
            }
            self.log.print(fight, self.json);
            Ok(())
        })?;
        if self.json {
            let mut report = json!(result.changed);
            report["recorded"] = json!(result.recorded);
            report["first_difference"] = json!(result.first_difference.as_ref().map(|first| json!({ "tick": first.tick, "was": first.was.as_ref().map(event_json), "now": first.now.as_ref().map(event_json) })));
            say_json(&report)?;
        } else {
            say(&result);
        }
        Ok(result.first_difference.is_none() && result.changed.faults == 0)
    }
}
