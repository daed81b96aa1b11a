//! A world with its bots and its running totals.

use crate::report::{Report, Totals};
use fracas_core::Deeds;
use fracas_core::{Bot, Content, Event, Input, Result, Snapshot, World};

/// A match in progress.
#[derive(Debug)]
pub struct Fight {
    pub(crate) world: World,
    pub(crate) bots: Vec<Bot>,
    pub(crate) totals: Totals,
    events: Vec<Event>,
}

/// A moment of a fight to go back to. Unlike a [`Save`](crate::Save) it stays in memory, and is quick.
#[derive(Clone, Debug)]
pub struct Mark {
    content: Content,
    snapshot: Snapshot,
    bots: Vec<Bot>,
    totals: Totals,
}

/// What it takes to run one tick again.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    /// The players' inputs, in a fight that runs by itself.
    Inputs(Vec<Input>),
    /// All that a host did and answered.
    Host(Deeds),
}

pub(crate) fn bots_for(world: &World) -> Vec<Bot> {
    // A damaged or careless pack may claim any number.
    (1..=world.players().min(1024)).map(Bot::new).collect()
}

impl Fight {
    /// Starts a scenario: the one named, or else the game's default.
    ///
    /// # Errors
    /// If there is no such scenario.
    pub fn new(content: &Content, scenario: Option<&str>, seed: u64) -> Result<Fight> {
        Fight::start(World::new(content, seed), scenario)
    }

    /// Starts a scenario in a world that has been set up, for example to explain its hits.
    ///
    /// # Errors
    /// If there is no such scenario, or one has started already.
    pub fn start(mut world: World, scenario: Option<&str>) -> Result<Fight> {
        world.start(scenario)?;
        let mut fight = Fight::resume(world);
        fight.collect();
        Ok(fight)
    }

    /// Another fight, at a marked moment and under the content that it had then.
    ///
    /// # Errors
    /// None today.
    pub fn at(mark: &Mark) -> Result<Fight> {
        let mut fight = Fight::resume(World::new(&mark.content, 0));
        fight.rewind(mark).map(|()| fight)
    }

    pub(crate) fn resume(world: World) -> Fight {
        Fight { bots: bots_for(&world), world, totals: Totals::default(), events: Vec::new() }
    }

    /// Its world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Its world, to query. A change made through this is in no replay but a [`Recording`](crate::Recording).
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// What the scenario's bot would do now, for every player.
    pub fn think(&mut self) -> Vec<Input> {
        self.bots.iter_mut().flat_map(|bot| bot.think(&mut self.world)).collect()
    }

    /// What the scenario's bot would do now, for one player.
    pub fn think_for(&mut self, player: u32) -> Vec<Input> {
        self.bots.get_mut((player as usize).wrapping_sub(1)).map(|bot| bot.think(&mut self.world)).unwrap_or_default()
    }

    /// Gives the inputs, and runs one tick.
    ///
    /// # Errors
    /// If an input is wrong, which changes nothing, or if the world has been stopped.
    pub fn step(&mut self, inputs: &[Input]) -> Result<()> {
        self.world.give_all(inputs)?;
        self.world.step()?;
        self.collect();
        Ok(())
    }

    /// Runs one tick as it was run before.
    ///
    /// # Errors
    /// As for [`step`](Self::step), or if the turn is not one tick's.
    pub fn repeat(&mut self, turn: &Turn) -> Result<()> {
        match turn {
            Turn::Inputs(inputs) => self.step(inputs),
            Turn::Host(deeds) => self.repeat_deeds(deeds, self.world.tick() + 1),
        }
    }

    pub(crate) fn repeat_deeds(&mut self, deeds: &Deeds, tick: u64) -> Result<()> {
        self.world.repeat(deeds)?;
        if self.world.tick() != tick {
            return Err(crate::file::damaged("replay"));
        }
        // A host may start its scenario at any time.
        if self.bots.is_empty() {
            self.bots = bots_for(&self.world);
        }
        self.collect();
        Ok(())
    }

    /// For a fight that only follows another world's.
    pub(crate) fn take_events(&mut self, events: Vec<Event>) {
        self.events = events;
        self.events.iter().for_each(|event| self.totals.add(event));
    }

    /// Draws the first player's HUD and throws it away, so that its faults show where there is no window.
    pub fn draw_hud(&mut self) {
        fracas_look::screens(&mut self.world, 1, &fracas_look::windowless_view());
    }

    fn collect(&mut self) {
        self.events.clear();
        self.events.extend(self.world.drain_events());
        for event in self.events.iter() {
            self.totals.add(event);
        }
    }

    /// This moment.
    ///
    /// # Errors
    /// If a hook is running.
    pub fn mark(&self) -> Result<Mark> {
        Ok(Mark {
            content: self.world.content().clone(),
            snapshot: self.world.snapshot()?,
            bots: self.bots.clone(),
            totals: self.totals.clone(),
        })
    }

    /// Goes to a marked moment, even one from before the content changed.
    ///
    /// # Errors
    /// If that moment needs content that is missing. The fight then stays as it was.
    pub fn rewind(&mut self, mark: &Mark) -> Result<()> {
        self.world.restore(&mark.snapshot)?;
        self.bots = mark.bots.clone();
        self.totals = mark.totals.clone();
        self.events.clear();
        Ok(())
    }

    /// Goes to a marked moment under the content that it had then, so that what followed it follows again.
    ///
    /// # Errors
    /// If a hook is running.
    pub fn return_to(&mut self, mark: &Mark) -> Result<()> {
        if !self.world.content().is_shared_with(&mark.content) {
            let mut world = World::new(&mark.content, 0);
            world.set_explaining(self.world.is_explaining());
            self.world = world;
        }
        self.rewind(mark)
    }

    /// The events of the last tick, or of the start.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How it has gone so far.
    ///
    /// # Errors
    /// If the state cannot be hashed.
    pub fn report(&self) -> Result<Report> {
        Report::new(&self.world, &self.totals)
    }
}
