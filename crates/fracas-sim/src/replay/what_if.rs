//! The same inputs on changed content.

use super::playback::restart;
use crate::{Fight, Playback, Replay, Report, Tally};
use fracas_core::{Content, Event, Result};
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
    /// The fight under the changed content. It stops at its outcome, or where the recording does.
    pub changed: Report,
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
                divergence = divergence.or_else(|| diverge(before.fight(), &after));
                watch(&after)?;
            }
        }
        Ok(WhatIf { first_difference: divergence, recorded: before.fight().report()?, changed: after.report()? })
    }
}

impl fmt::Display for WhatIf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let WhatIf { recorded: before, changed: after, .. } = self;
        let Some(divergence) = &self.first_difference else { return write!(f, "no event differs\n\n{after}") };
        let shown = |event: &Option<Event>| {
            event.as_ref().map_or("nothing more in this tick".into(), |event| {
                format!("{event}, at ({:.2}, {:.2})", event.position[0], event.position[1])
            })
        };
        writeln!(f, "the first event that differs is in tick {}", divergence.tick)?;
        writeln!(f, "  was: {}\n  now: {}\n", shown(&divergence.was), shown(&divergence.now))?;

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
        let outcome = |report: &Report| report.outcome.clone().unwrap_or("unfinished".into());
        writeln!(f, "{:<32} {:>10} {:>10} {:>10}", "", "was", "now", "change")?;
        write!(f, "{:<32} {:>10} {:>10}", "outcome", outcome(before), outcome(after))?;
        let mut rows = totals.into_iter().map(|(name, both)| (name.to_owned(), both)).chain(by_skill);
        rows.try_for_each(|(name, [was, now])| write!(f, "\n{name:<32} {was:>10.1} {now:>10.1} {:>+10.1}", now - was))?;
        if before.outcome.is_some() && after.outcome.is_none() {
            f.write_str("\n\nthe recorded inputs ran out before the changed fight ended")?;
        }
        Ok(())
    }
}
