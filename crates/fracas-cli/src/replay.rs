//! `replay`.

use crate::log::{Log, seconds, ticks};
use crate::{complain, packs, say, say_json, show_faults};
use fracas_core::Result;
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

impl Replay {
    pub(crate) fn run(&self) -> Result<bool> {
        let replay = fracas_sim::Replay::open(&self.file)?;
        let recorded = Pack::load(&replay.source())?;
        if let Some(changed) = &self.pack {
            return self.compare(&replay, &recorded, &Pack::load(&packs::open(changed)?)?);
        }
        self.log.check(recorded.content());
        let mut playback = Playback::new(&replay, recorded.content())?;
        let end = self.seconds.map_or(u64::MAX, |seconds| ticks(seconds, playback.fight()));
        // One short, so that the first tick wanted is played and its events are there to print.
        playback.seek(ticks(self.log.from, playback.fight()).saturating_sub(1).min(end))?;
        let first = playback.fight().world().tick();
        self.log.print(playback.fight(), self.json)?;
        while playback.fight().world().tick() < end && playback.step()? {
            self.log.print(playback.fight(), self.json)?;
        }
        let is_clean = crate::run::report(playback.fight(), self.json)?;
        complain(format_args!(
            "replay: ticks {first} to {} of {} went as they were recorded",
            playback.fight().world().tick(),
            replay.ticks()
        ));
        Ok(is_clean)
    }

    fn compare(&self, replay: &fracas_sim::Replay, recorded: &Pack, changed: &Pack) -> Result<bool> {
        let mut faults_seen = 0;
        let result = WhatIf::run(replay, recorded.content(), changed.content(), |fight| {
            if faults_seen == 0 && !show_faults(fight.world()) {
                faults_seen = fight.world().fault_count();
            }
            self.log.print(fight, self.json)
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
