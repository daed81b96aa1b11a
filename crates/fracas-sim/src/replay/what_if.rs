//! The same inputs on changed content.

use super::playback::restart;
use crate::{Fight, Playback, Replay, Report, Tally};
use crate::{Mark, Roster};
use fracas_core::World;
use fracas_core::{Content, Event, Result};
use fracas_core::{Name, Value};
use std::collections::BTreeMap;
use std::fmt;

/// The first place where two fights' events differ. One side is `None` if it had no more in that tick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Divergence {
    /// The tick.
    pub tick: u64,
    /// What happened in the recording.
    pub was: Option<Event>,
    /// What happens instead.
    pub now: Option<Event>,
}

/// A replay beside the same inputs on changed content.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WhatIf {
    /// `None` if every event is the same.
    pub first_difference: Option<Divergence>,
    /// The fight as it was recorded, or if that was under other rules, as it goes under today's.
    pub recorded: Report,
    /// The fight under the changed content. It stops at its outcome, or where the recording does, until it is [played on](Self::play_on).
    pub changed: Report,
    /// The tick after which bots took over, if they did.
    pub bots_from: Option<u64>,
    /// If the recording had no outcome, how it went on with bots.
    pub recorded_played_on: Option<Report>,
    /// The scenario's own, at the end of the recorded fight and of the changed one.
    pub measures: [Vec<(Name, Value)>; 2],
    /// The recorded fight and the changed one, where the inputs ended.
    ends: [Mark; 2],
    is_hosted: bool,
    /// The units up to the first difference, on each side.
    rosters: [Roster; 2],
}

/// What the changed fight is compared with.
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
enum Baseline<'a> {
    Verified(Playback<'a>),
    /// It keeps off the stored states, so that a change of rules is not taken for one of content.
    Replayed(Fight),
}

impl Baseline<'_> {
    fn fight(&self) -> &Fight {
        match self {
            Baseline::Verified(playback) => playback.fight(),
            Baseline::Replayed(fight) => fight,
        }
    }
}

fn diverge(before: &Fight, after: &Fight) -> Option<Divergence> {
    // How a number was reached may change while the number does not.
    let plain = |fight: &Fight, index: usize| {
        let mut event = fight.events().get(index)?.clone();
        event.explanation = None;
        Some(event)
    };
    let index = (0..before.events().len().max(after.events().len()))
        .find(|&index| plain(before, index) != plain(after, index))?;
    Some(Divergence {
        tick: before.world.tick(),
        was: before.events().get(index).cloned(),
        now: after.events().get(index).cloned(),
    })
}

fn finish(from: &Mark, is_hosted: bool, seconds: f64, watch: &mut dyn FnMut(&Fight) -> Result<()>) -> Result<Fight> {
    let mut fight = Fight::at(from)?;
    fight.world.set_explaining(true);
    if is_hosted {
        fight.world.release_from_host()?;
    }
    let end = fight.world.time() + seconds;
    let goes_on = |world: &World| {
        world.scenario().is_some() && world.outcome().is_none() && world.runaway().is_none() && world.time() < end
    };
    while goes_on(&fight.world) {
        let inputs = fight.think();
        fight.step(&inputs)?;
        watch(&fight)?;
    }
    Ok(fight)
}

impl WhatIf {
    /// Plays `replay` on the content it was `recorded` with and on `changed`, which `watch` sees at the start and after each tick.
    ///
    /// # Errors
    /// If the recording does not verify, or the changed content lacks its scenario or one of its inputs.
    pub fn run(
        replay: &Replay,
        recorded: &Content,
        changed: &Content,
        mut watch: impl FnMut(&Fight) -> Result<()>,
    ) -> Result<WhatIf> {
        let mut before = match replay.has_todays_rules() {
            true => Baseline::Verified(Playback::new(replay, recorded)?),
            false => Baseline::Replayed(restart(replay, recorded)?),
        };
        let mut after = restart(replay, changed)?;
        let mut divergence = diverge(before.fight(), &after);
        let mut rosters = [before.fight(), &after].map(|fight| Roster::of(&fight.world));
        watch(&after)?;
        for tick in replay.first_tick() + 1..=replay.ticks() {
            match &mut before {
                Baseline::Verified(playback) => drop(playback.step()?),
                Baseline::Replayed(fight) => fight.repeat(&replay.turn(tick)?)?,
            }
            if divergence.is_none() || after.world.outcome().is_none() {
                after
                    .repeat(&replay.turn(after.world.tick() + 1)?)
                    .map_err(|error| error.about("the changed content cannot take the recorded inputs"))?;
                if divergence.is_none() {
                    rosters
                        .iter_mut()
                        .zip([before.fight(), &after])
                        .for_each(|(roster, fight)| roster.see(&fight.world, fight.events()));
                    divergence = diverge(before.fight(), &after);
                }
                watch(&after)?;
            }
        }
        let ends = [before.fight().mark()?, after.mark()?];
        Ok(WhatIf {
            measures: [Fight::at(&ends[0])?.world.measures(), after.world.measures()],
            first_difference: divergence,
            recorded: before.fight().report()?,
            changed: after.report()?,
            bots_from: None,
            recorded_played_on: None,
            ends,
            is_hosted: replay.is_hosted(),
            rosters,
        })
    }

    /// Has the scenario's bot take each fight that has no outcome on to one, for at most these seconds. `watch` sees the changed one.
    ///
    /// # Errors
    /// If `watch` fails.
    pub fn play_on(&mut self, seconds: f64, mut watch: impl FnMut(&Fight) -> Result<()>) -> Result<()> {
        let [recorded, changed] = &self.ends;
        if self.recorded.outcome.is_none() {
            let mut fight = finish(recorded, self.is_hosted, seconds, &mut |_| Ok(()))?;
            self.measures[0] = fight.world.measures();
            self.recorded_played_on = Some(fight.report()?);
        }
        if self.changed.outcome.is_none() {
            self.bots_from = Some(self.changed.ticks);
            let mut fight = finish(changed, self.is_hosted, seconds, &mut watch)?;
            self.measures[1] = fight.world.measures();
            let report = fight.report()?;
            self.changed = Report { faults: report.faults + self.changed.faults, ..report };
        }
        Ok(())
    }
}

impl fmt::Display for WhatIf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let before = self.recorded_played_on.as_ref().unwrap_or(&self.recorded);
        let after = &self.changed;
        let shown = |event: &Option<Event>, roster: &Roster| {
            event.as_ref().map_or("nothing more in this tick".into(), |event| {
                format!("{}, at ({:.2}, {:.2})", roster.describe(event), event.position[0], event.position[1])
            })
        };
        match &self.first_difference {
            None if self.bots_from.is_none() => return write!(f, "no event differs\n\n{after}"),
            None => writeln!(f, "no event differs while the recording lasts\n")?,
            Some(Divergence { tick, was, now }) => {
                writeln!(f, "the first event that differs is in tick {tick}")?;
                writeln!(f, "  was: {}\n  now: {}\n", shown(was, &self.rosters[0]), shown(now, &self.rosters[1]))?;
            }
        }

        let mut moved: BTreeMap<(Option<i32>, &str), [f64; 2]> = BTreeMap::new();
        for (side, report) in [before, after].into_iter().enumerate() {
            for Tally { team, skill, damage, .. } in report.skills.iter() {
                moved.entry((*team, skill)).or_default()[side] = *damage;
            }
        }
        let by_skill = moved.into_iter().filter(|(_, [was, now])| was != now).map(|((team, skill), both)| {
            (team.map_or(format!("  {skill}"), |team| format!("  {skill}, team {team}")), both)
        });
        let totals = [
            ("seconds", [before.seconds, after.seconds]),
            ("kills", [before.kills as f64, after.kills as f64]),
            ("damage", [before.damage, after.damage]),
        ];
        let healing = [before, after].map(|report| report.skills.iter().fold(0.0, |sum, tally| sum + tally.healing));
        let healing = (healing != [0.0; 2]).then(|| ("healing".to_owned(), healing));
        let number = |value: &Value| value.as_number().unwrap_or(value.is_truthy().into());
        let measures = self.measures[0].iter().filter_map(|(name, was)| {
            let (_, now) = self.measures[1].iter().find(|(other, _)| other == name)?;
            Some((name.to_string(), [was, now].map(number)))
        });
        let outcome = |report: &Report| report.outcome.clone().unwrap_or("unfinished".into());
        writeln!(f, "{:<32} {:>10} {:>10} {:>10}", "", "was", "now", "change")?;
        write!(f, "{:<32} {:>10} {:>10}", "outcome", outcome(before), outcome(after))?;
        let mut rows = totals.into_iter().map(|(name, both)| (name.to_owned(), both)).chain(by_skill).chain(healing);
        rows.try_for_each(|(name, [was, now])| write!(f, "\n{name:<32} {was:>10.1} {now:>10.1} {:>+10.1}", now - was))?;
        for (name, [was, now]) in measures {
            write!(f, "\n{name:<32} {was:>10.3} {now:>10.3} {:>+10.3}", now - was)?;
        }
        match self.bots_from {
            Some(tick) => write!(f, "\n\nthe recorded inputs ran out at tick {tick}, and the bot played on"),
            None if before.outcome.is_some() && after.outcome.is_none() => {
                f.write_str("\n\nthe recorded inputs ran out before the changed fight ended")
            }
            None => Ok(()),
        }
    }
}
