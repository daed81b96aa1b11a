//! `run`.

use crate::log::{Log, seconds, ticks};
use crate::{complain, packs, say, say_json, show_faults};
use fracas_core::{Result, World};
use fracas_script::Pack;
use fracas_sim::{BatchPlan, Fight, Recorder, Save, SyncTest, write_atomically};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Run {
    /// A folder, a .luau file, or an embedded game
    pack: String,
    /// The scenario to play, instead of the game's default
    #[arg(long, value_name = "ID")]
    scenario: Option<String>,
    /// The seed of its random numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after this much game time, if there is no outcome by then
    #[arg(long, value_name = "S", value_parser = seconds, default_value_t = BatchPlan::new(1).seconds)]
    seconds: f64,
    /// Write a replay
    #[arg(long, value_name = "FILE", value_parser = crate::output_path)]
    record: Option<PathBuf>,
    /// Write a save of the moment at which it stops
    #[arg(long, value_name = "FILE", value_parser = crate::output_path)]
    save: Option<PathBuf>,
    /// Go on from a save
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed", "record"])]
    load: Option<PathBuf>,
    /// Do every tick again from a snapshot and from saved bytes, and stop at the first difference
    #[arg(long)]
    sync_test: bool,
    /// Report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    log: Log,
}

pub(crate) fn report(fight: &Fight, as_json: bool) -> Result<bool> {
    let report = fight.report()?;
    if as_json {
        say_json(&report)?
    } else {
        say(report)
    }
    Ok(show_faults(fight.world()))
}

/// Nothing else draws the HUD without a window, so it is tried once here.
fn warn(world: &mut World) {
    let known = world.faults().len();
    world.screens(1, &fracas_script::windowless_view());
    let in_hud = world.faults()[known..].iter().map(|fault| fault.message.as_str());
    world.warnings().chain(in_hud).for_each(|warning| complain(format_args!("warning: {warning}")));
}

impl Run {
    fn begin(&self, pack: &Pack) -> Result<Fight> {
        let Some(path) = &self.load else {
            let mut world = World::new(pack.content(), self.seed);
            world.set_explaining(self.log.log);
            return Fight::start(world, self.scenario.as_deref());
        };
        let mut fight = Save::open(path)?.resume(pack.content()).map_err(|error| error.about(path.display()))?;
        fight.world_mut().set_explaining(self.log.log);
        Ok(fight)
    }

    pub(crate) fn run(&self) -> Result<bool> {
        if self.save.is_some() && self.save == self.record {
            crate::wrong_usage("--save and --record name the same file");
        }
        let pack = Pack::load(&packs::open(&self.pack)?)?;
        self.log.check(pack.content());
        packs::check_scenario(pack.content(), self.scenario.as_deref());
        let mut fight = self.begin(&pack)?;
        let mut recorder = self.record.as_ref().map(|_| Recorder::new(pack.source(), &fight)).transpose()?;
        let mut sync =
            self.sync_test.then(|| pack.duplicate().map(|other| SyncTest::new(&fight, other.content()))).transpose()?;
        let (start, length) = (fight.world().tick(), ticks(self.seconds, &fight));
        self.log.print(&fight, self.json)?;
        while fight.world().outcome().is_none() && fight.world().tick() - start < length {
            let inputs = fight.think();
            match &mut sync {
                Some(sync) => sync.step(&mut fight, &inputs)?,
                None => fight.step(&inputs)?,
            }
            recorder.iter_mut().try_for_each(|recorder| recorder.record(&inputs, &fight))?;
            self.log.print(&fight, self.json)?;
        }
        let is_clean = report(&fight, self.json)?;
        warn(fight.world_mut());
        if sync.is_some() {
            complain(format_args!(
                "sync test: {} ticks came out the same after a rollback, and after a save and a load",
                fight.world().tick() - start
            ));
        }
        if let Some((path, recorder)) = self.record.as_ref().zip(recorder) {
            write_atomically(path, &recorder.finish(&fight)?.to_bytes()?)?;
        }
        self.save.iter().try_for_each(|path| write_atomically(path, &Save::of(&fight)?.to_bytes()?)).map(|()| is_clean)
    }
}
