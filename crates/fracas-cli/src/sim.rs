//! `sim` and `merge`.

use crate::log::seconds;
use crate::{complain, outputs, packs, say, say_json};
use fracas_core::{Error, Result};
use fracas_script::Pack;
use fracas_sim::{Batch, BatchPlan, Results, Summary, write_atomically};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPT: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct Output {
    /// Report as JSON
    #[arg(long)]
    json: bool,
    /// Also write a web page with charts
    #[arg(long, value_name = "FILE", value_parser = outputs::path)]
    html: Option<PathBuf>,
    /// Also write the report's numbers as CSV
    #[arg(long, value_name = "FILE", value_parser = outputs::path)]
    csv: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct Sim {
    /// A folder, a zip, a .luau file, or an embedded game
    pack: String,
    /// How many seeds to play. With --until-error, the most
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000), required_unless_present = "until_error")]
    runs: Option<u64>,
    /// The scenario to play, instead of the game's default
    #[arg(long, value_name = "ID")]
    scenario: Option<String>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Cut a fight off after this much game time
    #[arg(long, value_name = "S", value_parser = seconds, default_value_t = BatchPlan::new(1).seconds)]
    seconds: f64,
    /// By default, one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop once the win rate is known to within this, such as 1%
    #[arg(long, value_name = "SHARE", value_parser = share)]
    until_error: Option<f64>,
    /// Also play this pack on the same seeds, and compare
    #[arg(long, value_name = "PACK")]
    against: Option<String>,
    /// Also play with a field at each of these values, as in buff.burn.duration=4,6,8. Several make a grid
    #[arg(long, value_name = "PATH=VALUES", value_parser = sweep)]
    set: Vec<(String, Vec<String>)>,
    /// Play only the Ith of N parts, from 1, and print what `merge` reads
    #[arg(long, value_name = "I/N", value_parser = shard, conflicts_with_all = ["until_error", "html", "csv"])]
    shard: Option<(u64, u64)>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args)]
pub(crate) struct Merge {
    /// What each `sim --shard` printed
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let number = text
        .strip_suffix('%')
        .map_or_else(|| text.parse(), |percent| percent.parse().map(|percent: f64| percent / 100.0));
    number.ok().filter(|share| *share > 0.0 && *share < 1.0).ok_or("it must be between 0% and 100%, such as 1% or 0.01")
}

fn sweep(text: &str) -> Result<(String, Vec<String>), &'static str> {
    let parts = text.split_once('=').map(|(path, values)| {
        (path.trim().to_owned(), values.split(',').map(|value| value.trim().to_owned()).collect::<Vec<_>>())
    });
    parts
        .filter(|(_, values)| values.iter().all(|value| !value.is_empty()))
        .ok_or("it must be a path and its values, such as buff.burn.duration=4,6,8")
}

fn shard(text: &str) -> Result<(u64, u64), &'static str> {
    let parts = text
        .split_once('/')
        .and_then(|(shard, shards)| shard.parse().ok().zip(shards.parse::<u32>().ok().map(u64::from)));
    parts.filter(|(shard, shards)| (1..=*shards).contains(shard)).ok_or("it must be I/N, with I from 1 to N")
}

/// What fails only with the sweep is wrong usage, so that CI can tell it from a broken bound.
fn prepare(plan: BatchPlan, pack: &str, against: Option<&str>, output: &Output) -> Result<Batch> {
    let load = |pack: &str| Pack::load(&packs::open(pack)?);
    let pack = load(pack)?;
    let against = against.map(load).transpose()?;
    output.check(
        &against
            .iter()
            .chain([&pack])
            .flat_map(|pack| outputs::files_of(pack.source(), [&output.html, &output.csv]))
            .collect::<Vec<_>>(),
    );
    packs::check_scenario(pack.content(), plan.scenario.as_deref());
    let mut unswept = plan.clone();
    unswept.sweeps.clear();
    Batch::new(plan, &pack, against.as_ref()).or_else(|error| {
        Batch::new(unswept, &pack, against.as_ref())?;
        crate::wrong_usage(error)
    })
}

impl Output {
    fn check(&self, inputs: &[PathBuf]) {
        outputs::check(&[("--html", &self.html), ("--csv", &self.csv)], inputs);
    }

    fn write(&self, summary: &Summary) -> Result<bool> {
        if self.json {
            say_json(summary)?
        } else {
            say(summary)
        }
        self.html.iter().try_for_each(|path| write_atomically(path, summary.to_html()?.as_bytes()))?;
        self.csv.iter().try_for_each(|path| write_atomically(path, &summary.to_csv()?))?;
        Ok(summary.is_clean())
    }
}

impl Sim {
    pub(crate) fn run(self) -> Result<bool> {
        let mut plan = BatchPlan::new(self.runs.unwrap_or(1_000_000));
        plan.scenario = self.scenario;
        plan.seed = self.seed;
        plan.seconds = self.seconds;
        plan.sweeps = self.set;
        plan.until_error = self.until_error;
        let batch = prepare(plan, &self.pack, self.against.as_deref(), &self.output)?;
        #[cfg(not(target_family = "wasm"))]
        ctrlc::set_handler(|| INTERRUPT.store(true, Ordering::Relaxed))
            .map_err(|error| Error::new(error.to_string()))?;

        let threads =
            self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        // WebAssembly has no threads here, and the results do not depend on them.
        let threads = if cfg!(target_family = "wasm") { 1 } else { threads };
        let shard = self.shard.unwrap_or((1, 1));
        // It draws nothing unless it is on a terminal.
        let bar = indicatif::ProgressBar::new(batch.seeds_in(shard));
        let results = batch.run(shard, threads, &INTERRUPT, |done| bar.set_position(done))?;
        let played = bar.position();
        bar.finish_and_clear();
        let is_interrupted = INTERRUPT.load(Ordering::Relaxed);
        if is_interrupted {
            complain("interrupted: these are the results so far");
        } else if self.until_error.is_some() && played == batch.seeds_in(shard) {
            complain("the runs were used up, so the win rate may be known less tightly than --until-error asks");
        }
        match self.shard {
            Some(_) => results.to_shard().map(say).map(|()| !is_interrupted),
            None => self.output.write(&results.summary()),
        }
    }
}

impl Merge {
    pub(crate) fn run(self) -> Result<bool> {
        self.output.check(&self.shards);
        let read = |path: &PathBuf| {
            let bytes = std::fs::read(path).map_err(|error| Error::new(format!("it cannot be read: {error}")));
            // PowerShell's `>` writes UTF-16.
            let shard = bytes.and_then(|bytes| Results::from_shard(&encoding_rs::UTF_8.decode(&bytes).0));
            shard.map_err(|error| error.about(path.display()))
        };
        self.output.write(&Results::merge(self.shards.iter().map(read).collect::<Result<_>>()?)?.summary())
    }
}
