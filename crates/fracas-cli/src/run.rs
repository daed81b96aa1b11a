//! `run`.

use crate::log::{Log, seconds, ticks};
use crate::meters::Reporting;
use crate::settings::Settings;
use crate::{complain, outputs, packs, show_faults};
use fracas_core::{Error, Result, World};
use fracas_core::{Event, Input};
use fracas_script::Pack;
use fracas_sim::{BatchPlan, Fight, ReplayWriter, Save, SyncTest, write_atomically};
use fracas_sim::{Chronicle, Mark, Recaps, Roster};
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub(crate) struct Run {
    /// A folder, a zip, a .luau file, or an embedded game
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
    /// Write a replay, as the match goes on
    #[arg(long, value_name = "FILE", value_parser = outputs::path)]
    record: Option<PathBuf>,
    /// Write a save of the moment at which it stops
    #[arg(long, value_name = "FILE", value_parser = outputs::path)]
    save: Option<PathBuf>,
    /// Go on from a save
    #[arg(long, value_name = "FILE", conflicts_with_all = ["scenario", "seed", "record"])]
    load: Option<PathBuf>,
    /// Do every tick again from a snapshot and from saved bytes, and stop at the first difference
    #[arg(long)]
    sync_test: bool,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    reporting: Reporting,
    #[command(flatten)]
    log: Log,
}

/// What it takes to play a fight again.
struct Past {
    start: Mark,
    first_events: Vec<Event>,
    inputs: Vec<Vec<Input>>,
}

impl Past {
    fn of(fight: &Fight) -> Result<Past> {
        Ok(Past { start: fight.mark()?, first_events: fight.events().to_vec(), inputs: Vec::new() })
    }

    fn play(&self, recaps: &mut Recaps) -> Result<()> {
        let mut fight = Fight::at(&self.start)?;
        fight.world_mut().set_explaining(true);
        let mut events = self.first_events.clone();
        let mut inputs = self.inputs.iter();
        while recaps.see(fight.world_mut(), &events)
            && let Some(inputs) = inputs.next()
        {
            fight.step(inputs)?;
            events = fight.events().to_vec();
        }
        Ok(())
    }
}

fn start_recording(path: &Path, pack: &Pack, fight: &Fight) -> Result<ReplayWriter<File>> {
    let file =
        File::create(path).map_err(|error| Error::new(format!("cannot write {}: {}", path.display(), error.kind())))?;
    ReplayWriter::new(file, pack.source(), fight).map_err(|error| error.about(path.display()))
}

impl Run {
    fn begin(&self, pack: &Pack) -> Result<(Fight, Option<Chronicle>)> {
        let explains = self.log.log || self.record.is_some() || self.reporting.html.is_some();
        let saved = self.load.as_ref().map(|path| Save::open(path).map(|save| (path, save))).transpose()?;
        let mut fight = match &saved {
            Some((path, save)) => save.resume(pack.content()).map_err(|error| error.about(path.display()))?,
            None => {
                let mut world = World::new(pack.content(), self.seed);
                world.set_explaining(explains);
                Fight::start(world, self.scenario.as_deref())?
            }
        };
        fight.world_mut().set_explaining(explains);
        let so_far = saved.as_ref().and_then(|(_, save)| save.chronicle());
        let chronicle =
            (self.reporting.has_meters() || self.save.is_some()).then(|| self.reporting.begin(&fight, so_far));
        Ok((fight, chronicle))
    }

    pub(crate) fn run(&self) -> Result<bool> {
        let pack = self.settings.apply(Pack::load(&packs::open(&self.pack)?)?);
        let Reporting { json, html, .. } = &self.reporting;
        let read = outputs::files_of(pack.source(), &[&self.save, &self.record, html]);
        outputs::check(&[("--save", &self.save), ("--record", &self.record), ("--html", html)], &read);
        outputs::check(&[("--html", html)], self.load.as_slice());
        self.reporting.check();
        self.log.check(pack.content());
        packs::check_scenario(pack.content(), self.scenario.as_deref());
        let (mut fight, mut chronicle) = self.begin(&pack)?;
        let mut roster = Roster::of(fight.world());
        let mut past = html.is_some().then(|| Past::of(&fight)).transpose()?;
        let mut recorder = self.record.as_ref().map(|path| start_recording(path, &pack, &fight)).transpose()?.map(Ok);
        let mut sync =
            self.sync_test.then(|| pack.duplicate().map(|other| SyncTest::new(&fight, other.content()))).transpose()?;
        let start = fight.world().tick();
        let length = ticks(self.seconds, pack.content().tick_rate());
        self.log.print(&fight, &mut roster, *json);
        while fight.world().outcome().is_none() && fight.world().tick() - start < length {
            let inputs = fight.think();
            match &mut sync {
                Some(sync) => sync.step(&mut fight, &inputs)?,
                None => fight.step(&inputs)?,
            }
            // A full disk ends the recording, and not the match.
            if let Some(Ok(writer)) = &mut recorder
                && let Err(error) = writer.record(&inputs, &fight)
            {
                let help = format!("it holds the match until shortly before tick {}", fight.world().tick());
                recorder = Some(Err(error.with_help(help)));
            }
            self.log.print(&fight, &mut roster, *json);
            chronicle.iter_mut().for_each(|chronicle| chronicle.see(&fight));
            if let Some(past) = &mut past {
                past.inputs.push(inputs);
            }
            if fight.world().runaway().is_some() {
                break;
            }
        }
        // Taken first, or a fight that goes on from it would count the HUD's faults twice.
        let save = self.save.as_ref().map(|path| (path, Save::of(&fight)));
        fight.draw_hud();
        // Hashing a state that has leaked is slow, and only a program that reads JSON needs the report of such a fight.
        if *json || fight.world().runaway().is_none() {
            self.reporting.say(&mut fight, chronicle.as_ref())?;
        }
        let is_clean = show_faults(fight.world());
        if let Some(fault) = fight.world().runaway() {
            complain(format_args!(
                "the fight was given up, since it passed a limit tick after tick; the last was in {fault}"
            ));
        }
        if sync.is_some() {
            complain(format_args!(
                "sync test: {} ticks came out the same after a rollback, and after a save and a load",
                fight.world().tick() - start
            ));
        }
        let recorded = self.record.iter().zip(recorder).try_for_each(|(path, writer)| {
            writer.and_then(|writer| writer.finish(&fight)).map(drop).map_err(|error| error.about(path.display()))
        });
        if let Some((path, save)) = save {
            write_atomically(path, &save?.with_chronicle(chronicle.clone()).to_bytes()?)?;
        }
        self.reporting
            .write_page(&fight, chronicle.as_ref(), |recaps| past.iter().try_for_each(|past| past.play(recaps)))?;
        recorded.map(|()| is_clean)
    }
}
