//! `sim` and `merge`.

use crate::log::seconds;
use crate::{complain, outputs, packs, say, say_json};
use fracas_core::{Error, Result};
use fracas_script::Pack;
use fracas_sim::{Batch, BatchPlan, Results, Summary, write_atomically};
use fracas_sim::{Goal, Matchups, parse_setting};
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
    /// Play each value against each on both sides, in two of the scenario's parameters, as in blue,red=knight,mage,rogue
    #[arg(long, value_name = "FIRST,SECOND=VALUES", value_parser = matchups, conflicts_with = "against")]
    matchups: Option<Matchups>,
    /// Find the value of a field that gives the result of --for, as in buff.burn.duration=2..10. With x0.5..x2 it is a factor
    #[arg(long, value_name = "PATH=LOW..HIGH", value_parser = range, requires = "target", conflicts_with_all = ["against", "shard"])]
    solve: Option<Goal>,
    /// What --solve is after, as in win_rate=50%. With --matchups, name one of its values
    #[arg(long = "for", value_name = "MEASURE=VALUE", value_parser = target, requires = "solve")]
    target: Option<(String, f64)>,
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

fn number(text: &str) -> Option<f64> {
    let (digits, whole) = text.trim().strip_suffix('%').map_or((text.trim(), 1.0), |digits| (digits, 100.0));
    digits.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number / whole)
}

fn share(text: &str) -> Result<f64, &'static str> {
    number(text)
        .filter(|share| *share > 0.0 && *share < 1.0)
        .ok_or("it must be between 0% and 100%, such as 1% or 0.01")
}

fn matchups(text: &str) -> Result<Matchups, &'static str> {
    let read = |(seats, values): (String, _)| {
        seats
            .split_once(',')
            .map(|(first, second)| Matchups::new([first, second].map(|seat| seat.trim().into()), values))
    };
    sweep(text).ok().and_then(read).ok_or("it must be two parameters and their values, such as blue,red=knight,mage")
}

fn range(text: &str) -> Result<Goal, &'static str> {
    let read = || {
        let (path, range) = text.split_once('=')?;
        let (low, high) = range.trim().split_once("..")?;
        let is_factor = low.starts_with('x');
        let [low, high] = [low, high].map(|end| number(if is_factor { end.trim_start_matches('x') } else { end }));
        let mut goal = Goal::new(path.trim(), [low?, high?], "", 0.0);
        goal.is_factor = is_factor;
        Some(goal)
    };
    read().ok_or("it must be a path and a range, such as buff.burn.duration=2..10")
}

fn target(text: &str) -> Result<(String, f64), &'static str> {
    let parts = text.split_once('=').and_then(|(measure, value)| Some((measure.trim().into(), number(value)?)));
    parts.ok_or("it must be a measure and a number, such as win_rate=50% or seconds=90")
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
fn prepare(plan: BatchPlan, pack: &Pack, against: Option<&Pack>) -> Result<Batch> {
    let mut unswept = plan.clone();
    unswept.sweeps.clear();
    unswept.matchups = None;
    Batch::new(plan, pack, against).or_else(|error| {
        Batch::new(unswept, pack, against)?;
        crate::wrong_usage(error)
    })
}

/// Each `--set` holds throughout the search.
fn solve(goal: &Goal, mut plan: BatchPlan, pack: Pack, threads: usize) -> Result<Summary> {
    let fixed = |(path, values): (String, Vec<String>)| match &values[..] {
        [value] => (path, parse_setting(value)),
        _ => crate::wrong_usage(format_args!("beside --solve, `{path}` can have only one value")),
    };
    let pack = crate::settings::apply(pack, plan.sweeps.drain(..).map(fixed).collect());
    goal.check(&plan, &pack).unwrap_or_else(|error| crate::wrong_usage(error));
    let bar = indicatif::ProgressBar::new(plan.runs);
    let summary = goal.solve(&plan, &pack, threads, &INTERRUPT, |done| bar.set_position(done));
    bar.finish_and_clear();
    summary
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
        plan.matchups = self.matchups;
        let load = |pack: &str| Pack::load(&packs::open(pack)?);
        let pack = load(&self.pack)?;
        let against = self.against.as_deref().map(load).transpose()?;
        let files_of = |pack: &Pack| outputs::files_of(pack.source(), &[&self.output.html, &self.output.csv]);
        self.output.check(&against.iter().chain([&pack]).flat_map(files_of).collect::<Vec<_>>());
        packs::check_scenario(pack.content(), plan.scenario.as_deref());
        #[cfg(not(target_family = "wasm"))]
        ctrlc::set_handler(|| INTERRUPT.store(true, Ordering::Relaxed))
            .map_err(|error| Error::new(error.to_string()))?;

        let threads =
            self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
        // WebAssembly has no threads here, and the results do not depend on them.
        let threads = if cfg!(target_family = "wasm") { 1 } else { threads };
        if let Some((mut goal, (measure, target))) = self.solve.zip(self.target) {
            goal.measure = measure;
            goal.target = target;
            return self.output.write(&solve(&goal, plan, pack, threads)?);
        }
        let batch = prepare(plan, &pack, against.as_ref())?;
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
