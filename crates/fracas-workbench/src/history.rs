//! Enough of the past to go back to any tick: every input, and a mark now and then.

use fracas_core::Error;
use fracas_core::Result;
use fracas_sim::Turn;
use fracas_sim::{Fight, Mark};
use std::collections::BTreeMap;

/// Beyond this many, every other mark goes, so that a long match takes longer to seek in and no more memory.
const MOST_MARKS: usize = 300;

pub(crate) struct History {
    /// Those with no inputs are left out.
    turns: BTreeMap<u64, Turn>,
    /// With whether it holds an edit, which no input would bring back.
    marks: BTreeMap<u64, (Mark, bool)>,
    spacing: u64,
    pub(crate) end: u64,
}

impl History {
    pub(crate) fn new(fight: &Fight) -> Result<History> {
        let tick = fight.world().tick();
        Ok(History {
            turns: BTreeMap::new(),
            marks: [(tick, (fight.mark()?, tick > 0))].into(),
            spacing: 25,
            end: tick,
        })
    }

    pub(crate) fn start(&self) -> u64 {
        self.marks.keys().next().copied().unwrap_or(0)
    }

    /// Whether its inputs alone would give the same fight again.
    pub(crate) fn is_replayable(&self) -> bool {
        self.marks.values().all(|(_, is_edit)| !is_edit)
            && self.turns.values().all(|turn| matches!(turn, Turn::Inputs(_)))
    }

    pub(crate) fn turn(&self, tick: u64) -> &Turn {
        static IDLE: Turn = Turn::Inputs(Vec::new());
        self.turns.get(&tick).unwrap_or(&IDLE)
    }

    pub(crate) fn edit_at(&self, tick: u64) -> Option<&Mark> {
        self.marks.get(&tick).filter(|(_, is_edit)| *is_edit).map(|(mark, _)| mark)
    }

    pub(crate) fn mark_before(&self, tick: u64) -> Option<&Mark> {
        self.marks.range(..=tick).next_back().or(self.marks.first_key_value()).map(|(_, (mark, _))| mark)
    }

    /// Another fight, at a moment of the past.
    pub(crate) fn fight_at(&self, tick: u64) -> Result<Fight> {
        let mut fight = Fight::at(self.mark_before(tick).ok_or_else(|| Error::new("there is no past"))?)?;
        while fight.world().tick() < tick.min(self.end) {
            fight.repeat(self.turn(fight.world().tick() + 1))?;
        }
        Ok(fight)
    }

    pub(crate) fn forget_after(&mut self, tick: u64) {
        self.turns.split_off(&(tick + 1));
        self.marks.split_off(&(tick + 1));
        self.end = tick;
    }

    /// Notes the tick that has just run. Any other future is forgotten.
    pub(crate) fn record(&mut self, turn: Turn, fight: &Fight) -> Result<()> {
        let tick = fight.world().tick();
        self.forget_after(tick - 1);
        self.turns.extend((turn != Turn::Inputs(Vec::new())).then_some((tick, turn)));
        self.end = tick;
        if tick.is_multiple_of(self.spacing) {
            self.marks.insert(tick, (fight.mark()?, false));
            if self.marks.values().filter(|(_, is_edit)| !is_edit).count() > MOST_MARKS {
                self.spacing *= 2;
                self.marks.retain(|tick, (_, is_edit)| *is_edit || tick.is_multiple_of(self.spacing));
            }
        }
        Ok(())
    }

    pub(crate) fn record_edit(&mut self, fight: &Fight) -> Result<()> {
        self.forget_after(fight.world().tick());
        self.marks.insert(self.end, (fight.mark()?, true));
        Ok(())
    }
}
