//! `replay`.

use crate::log::{Log, seconds, ticks};
use crate::meters::{Reporting, measures_as_json};
use crate::outputs;
use crate::settings::Settings;
use crate::{FAULTS_SHOWN, complain, packs, say, say_json, show_faults};
use fracas_core::{RULES, Result};
use fracas_script::Pack;
use fracas_sim::{BatchPlan, Chronicle, Fight, Recaps, Roster};
use fracas_sim::{Playback, WhatIf, event_json};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Replay {
    /// What `run --record` wrote
    file: PathBuf,
    /// Give the same inputs to this pack instead, let the bot play on to an outcome, and report what differs
    #[arg(long)]
    pack: Option<String>,
    /// Stop at this much game time
    #[arg(long, value_name = "S", value_parser = seconds, conflicts_with_all = ["pack", "set"])]
    seconds: Option<f64>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    reporting: Reporting,
    #[command(flatten)]
    log: Log,
}

fn other_rules(replay: &fracas_sim::Replay) -> String {
    format!("it was recorded under version {} of the rules, and today's is {RULES}", replay.rules())
}

/// Parameters say which fight it was. Any other `--set` was a part of the recorded pack.
fn with_parameters_of(recorded: &Pack, other: Pack) -> Pack {
    let is_parameter = |(path, _): &(String, _)| path.starts_with("scenario.") && path.contains(".parameters.");
    let (parameters, rest): (Vec<_>, Vec<_>) = recorded.source().changes().iter().cloned().partition(is_parameter);
    for (path, _) in rest {
        complain(format_args!("replay: it was recorded with `{path}` changed, and --pack is played without that"));
    }
    crate::settings::apply(other, parameters)
}

fn play_again(mut playback: Playback<'_>, recaps: &mut Recaps) -> Result<()> {
    loop {
        let events = playback.fight().events().to_vec();
        if !recaps.see(playback.world_mut(), &events) || !playback.step()? {
            return Ok(());
        }
    }
}

impl Replay {
    pub(crate) fn run(&self) -> Result<bool> {
        let is_what_if = self.pack.is_some() || !self.settings.is_empty();
        if is_what_if && self.reporting.html.is_some() {
            crate::wrong_usage("--html is of the fight as it was recorded, so it cannot go with --pack or --set");
        }
        outputs::check(&[("--html", &self.reporting.html)], std::slice::from_ref(&self.file));
        self.reporting.check();
        let replay = fracas_sim::Replay::open(&self.file)?;
        if !replay.is_closed() {
            complain(format_args!(
                "replay: the recording was cut short, or is still being written; it is whole up to tick {}",
                replay.ticks()
            ));
        }
        match replay.logged_tick_rate() {
            _ if is_what_if => self.compare(&replay),
            Some(tick_rate) if replay.rules() != RULES && self.reporting.html.is_none() => {
                self.recount(&replay, tick_rate)
            }
            _ => self.play(&replay),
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
        let mut roster = Roster::of(playback.fight().world());
        let mut chronicle = self.reporting.has_meters().then(|| self.reporting.begin(playback.fight(), None));
        self.log.print(playback.fight(), &mut roster, self.reporting.json);
        while playback.fight().world().tick() < end && playback.step()? {
            self.log.print(playback.fight(), &mut roster, self.reporting.json);
            chronicle.iter_mut().for_each(|chronicle| chronicle.see(playback.fight()));
        }
        let departures = playback.departures().to_vec();
        let mut fight = playback.into_fight();
        self.reporting.say(&mut fight, chronicle.as_ref())?;
        let is_clean = show_faults(fight.world());
        self.reporting.write_page(&fight, chronicle.as_ref(), |recaps| {
            play_again(Playback::new(replay, recorded.content())?, recaps)
        })?;
        let played = format!("ticks {first} to {} of {}", fight.world().tick(), replay.ticks());
        if departures.is_empty() {
            complain(format_args!("replay: {played} went as they were recorded"));
            return Ok(is_clean);
        }
        complain(format_args!("replay: {played} were played; {}", other_rules(replay)));
        for departure in departures {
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
                    self.log.print_entry(entry, tick_rate, self.reporting.json);
                }
            }
        }
        if self.reporting.json {
            say_json(&report)?
        } else {
            say(&report)
        }
        for fault in faults.iter().take(FAULTS_SHOWN) {
            complain(format_args!("fault: {fault}"));
        }
        complain(format_args!(
            "replay: {}, so its log and report are shown as they were recorded",
            other_rules(replay)
        ));
        Ok(report.faults == 0)
    }

    fn compare(&self, replay: &fracas_sim::Replay) -> Result<bool> {
        let recorded = Pack::load(&replay.source())?;
        let other = self.pack.as_deref().map(|pack| Pack::load(&packs::open(pack)?)).transpose()?;
        let changed =
            self.settings.apply(other.map_or_else(|| recorded.clone(), |other| with_parameters_of(&recorded, other)));
        if replay.rules() != RULES {
            complain(format_args!("replay: {}, so both packs are played under today's", other_rules(replay)));
        }
        let mut faults_seen = 0;
        let mut roster = None;
        let mut chronicle: Option<Chronicle> = None;
        let mut watch = |fight: &Fight| {
            if faults_seen == 0 && !show_faults(fight.world()) {
                faults_seen = fight.world().fault_count();
            }
            self.log.print(fight, roster.get_or_insert_with(|| Roster::of(fight.world())), self.reporting.json);
            match &mut chronicle {
                Some(chronicle) => chronicle.see(fight),
                None => chronicle = self.reporting.json.then(|| self.reporting.begin(fight, None)),
            }
            Ok(())
        };
        let mut result = WhatIf::run(replay, recorded.content(), changed.content(), &mut watch)?;
        // Under the very pack that recorded it, there is nothing to learn from going on.
        if !changed.source().is_alike(recorded.source()) {
            result.play_on(BatchPlan::new(1).seconds, &mut watch)?;
        }
        if let Some(chronicle) = &chronicle {
            let mut report = json!(result.changed);
            report["recorded"] = json!(result.recorded);
            report["first_difference"] = json!(result.first_difference.as_ref().map(|first| json!({ "tick": first.tick, "was": first.was.as_ref().map(event_json), "now": first.now.as_ref().map(event_json) })));
            report["measures"] = measures_as_json(result.measures[1].clone()).into_iter().collect();
            report["bots_from"] = json!(result.bots_from);
            report["recorded_played_on"] = json!(result.recorded_played_on);
            report["meters"] = self.reporting.meters(chronicle, changed.content());
            say_json(&report)?;
        } else {
            say(&result);
        }
        Ok(result.first_difference.is_none() && result.changed.faults == 0)
    }
}
