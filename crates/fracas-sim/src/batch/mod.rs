//! Many fights, on all cores, with results that do not depend on how they were shared out.

mod chart;
mod csv;
mod grid;
mod html;
mod measure;
mod runner;
mod solve;
mod stats;
mod summary;
mod text;

pub use grid::Matchups;
pub use solve::{Goal, Solution};
pub use stats::Estimate;
pub use summary::Summary;

use fracas_core::{Category, Error, Result, Table, Value};
use fracas_script::Pack;
use serde::{Deserialize, Serialize};
use stats::Sample;
use std::collections::BTreeMap;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

const MOST_VARIANTS: usize = 1000;
const SHARD_FORMAT: u32 = 1;

/// Which fights to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BatchPlan {
    /// The scenario, instead of the game's default.
    pub scenario: Option<String>,
    /// The first seed. The others follow it.
    pub seed: u64,
    /// How many seeds.
    pub runs: u64,
    /// Game time after which a fight with no outcome is cut off.
    pub seconds: f64,
    /// Paths such as `buff.burn.duration`, each with the values to try. Every combination is played.
    pub sweeps: Vec<(String, Vec<String>)>,
    /// Stop early once the win rate is known to within this, either way.
    pub until_error: Option<f64>,
    /// Also play each of some values against each, on both sides. The `sweeps` may then have one value each.
    #[serde(default)]
    pub matchups: Option<Matchups>,
}

impl BatchPlan {
    /// This many fights of the default scenario, from seed 0.
    pub fn new(runs: u64) -> BatchPlan {
        BatchPlan {
            scenario: None,
            seed: 0,
            runs,
            seconds: 1800.0,
            sweeps: Vec::new(),
            until_error: None,
            matchups: None,
        }
    }

    fn grid(&self) -> Result<Vec<Vec<(String, String)>>> {
        if self
            .sweeps
            .iter()
            .try_fold(1usize, |count, (_, values)| count.checked_mul(values.len()))
            .is_none_or(|count| count > MOST_VARIANTS)
        {
            return Err(Error::new(format!("the sweep has more than {MOST_VARIANTS} combinations")));
        }
        if let Some((_, (path, _))) = self
            .sweeps
            .iter()
            .enumerate()
            .find(|(index, (path, _))| self.sweeps[..*index].iter().any(|other| other.0 == *path))
        {
            return Err(Error::new(format!("`{path}` is swept twice")));
        }
        let extend = |grid: Vec<Vec<_>>, (path, values): &(String, Vec<String>)| {
            grid.iter()
                .flat_map(|row| {
                    values.iter().map(move |value| [row.clone(), vec![(path.clone(), value.clone())]].concat())
                })
                .collect()
        };
        Ok(if self.sweeps.is_empty() { Vec::new() } else { self.sweeps.iter().fold(vec![Vec::new()], extend) })
    }
}

/// A value as `--set` takes it: a number, a percentage, a boolean, a list joined by `|`, or else text.
pub fn parse_setting(text: &str) -> Value {
    if text.contains('|') {
        return text.split('|').map(|item| parse_setting(item.trim())).collect::<Vec<_>>().into();
    }
    let (digits, whole) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
    let number = digits.parse::<f64>().map(|number| Value::from(number / whole));
    number.or_else(|_| text.to_lowercase().parse::<bool>().map(Value::from)).unwrap_or_else(|_| text.into())
}

/// The pack loads as it is, so its files are not the place to look.
fn blame_sweep(label: &str, error: &Error) -> Error {
    let blamed = Error::new(format!("in the sweep, at {label}: {}", error.message()));
    error.help().into_iter().fold(blamed, Error::with_help)
}

/// One version of the content.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Variant {
    label: String,
    /// Of its files, so that shards of different packs are not mixed.
    fingerprint: String,
    settings: Vec<(String, String)>,
}

/// What shards must agree on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Identity {
    engine: String,
    plan: BatchPlan,
    scenario: String,
    tick_rate: u32,
    bounds: BTreeMap<String, (f64, f64)>,
    /// The scenario's own.
    #[serde(default)]
    measures: Vec<String>,
    variants: Vec<Variant>,
}

/// A plan with its content loaded: the pack, then the other pack if there is one, then each combination of the sweep.
#[derive(Debug)]
pub struct Batch {
    identity: Identity,
    packs: Vec<Pack>,
}

fn fingerprint(pack: &Pack) -> String {
    let mut hash = Xxh3Default::new();
    for (path, bytes) in pack.source().files() {
        // Another machine's checkout may have other line endings.
        let text = str::from_utf8(bytes).map(|text| text.replace("\r\n", "\n").replace('\r', "\n"));
        let bytes = text.as_ref().map_or(bytes, String::as_bytes);
        for part in [path.as_bytes(), &(bytes.len() as u64).to_le_bytes(), bytes] {
            hash.update(part);
        }
    }
    for (path, value) in pack.source().changes() {
        hash.update(format!("{path}={value}").as_bytes());
    }
    format!("{:016x}", hash.digest())
}

impl Batch {
    /// Checks the plan against the packs.
    ///
    /// # Errors
    /// If a pack lacks the scenario, or a swept path or value is wrong.
    pub fn new(mut plan: BatchPlan, pack: &Pack, against: Option<&Pack>) -> Result<Batch> {
        let scenario = crate::Fight::new(pack.content(), plan.scenario.as_deref(), plan.seed)?
            .world()
            .scenario()
            .unwrap_or_default()
            .to_owned();
        let variant = |label: String, pack: &Pack, settings| {
            (Variant { label, fingerprint: fingerprint(pack), settings }, pack.clone())
        };
        let mut variants = vec![variant(pack.source().name().into(), pack, Vec::new())];
        if let Some(other) = against {
            other
                .content()
                .definition(Category::Scenario, &scenario)
                .map_err(|error| error.about(other.source().name()))?;
            variants.push(variant(format!("against {}", other.source().name()), other, Vec::new()));
        }
        grid::add_sweeps(&mut plan, &scenario)?;
        let is_wanted = |settings: &Vec<_>| plan.matchups.as_ref().is_none_or(|matchups| matchups.needs(settings));
        for settings in plan.grid()?.into_iter().filter(is_wanted) {
            let label = settings.iter().map(|(path, value)| format!("{path}={value}")).collect::<Vec<_>>().join(" ");
            let changes = settings.iter().map(|(path, value)| (path.clone(), parse_setting(value))).collect();
            let changed = pack.with_changes(changes).map_err(|error| blame_sweep(&label, &error))?;
            variants.push(variant(label, &changed, settings));
        }
        let bound = |(name, range): &(Value, Value)| {
            let list = range.as_table()?.list();
            Some((name.as_str()?.into(), (list.first()?.as_number()?, list.get(1)?.as_number()?)))
        };
        let model = pack.content().definition(Category::Scenario, &scenario)?;
        let entries = |field: &str| model.get(field).as_table().map_or(&[][..], Table::keyed);
        let bounds = entries("bounds").iter().filter_map(bound).collect();
        let measures = entries("measures").iter().filter_map(|(name, _)| name.as_str().map(Into::into)).collect();
        let (variants, packs) = variants.into_iter().unzip();
        Ok(Batch {
            identity: Identity {
                engine: env!("CARGO_PKG_VERSION").into(),
                plan,
                scenario,
                tick_rate: pack.content().tick_rate(),
                bounds,
                measures,
                variants,
            },
            packs,
        })
    }
}

/// The totals of some of a batch's fights. Shards of one batch merge into exactly the whole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Results {
    identity: Identity,
    /// Which shard, from 1, and of how many.
    shard: (u64, u64),
    is_complete: bool,
    samples: Vec<Sample>,
}

#[derive(Serialize, Deserialize)]
struct ShardFile {
    fracas_shard: u32,
    checksum: String,
    results: Results,
}

impl Results {
    /// Of the numbers rather than the text, which a shell may have saved in its own way. The identity is checked by `merge`.
    fn checksum(&self) -> Result<String> {
        let numbers = serde_json::to_vec(&(self.shard, self.is_complete, &self.samples));
        numbers.map(|bytes| format!("{:016x}", xxh3_64(&bytes))).map_err(|error| Error::new(error.to_string()))
    }

    /// As a shard's file holds it.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn to_shard(&self) -> Result<String> {
        let file = ShardFile { fracas_shard: SHARD_FORMAT, checksum: self.checksum()?, results: self.clone() };
        serde_json::to_string(&file).map_err(|error| Error::new(error.to_string()))
    }

    /// Reads what [`to_shard`](Self::to_shard) gave.
    ///
    /// # Errors
    /// If it is something else, or is damaged.
    pub fn from_shard(text: &str) -> Result<Results> {
        let ShardFile { fracas_shard, checksum, results } = serde_json::from_str(text)
            .map_err(|error| Error::new(format!("it is not a shard, or it is damaged: {error}")))?;
        let is_sound = fracas_shard == SHARD_FORMAT
            && checksum == results.checksum()?
            && !results.samples.is_empty()
            && results.samples.len() == results.identity.variants.len()
            && (1..=results.shard.1).contains(&results.shard.0);
        if is_sound { Ok(results) } else { Err(Error::new("it is a shard of another version, or it is damaged")) }
    }

    /// Adds up the shards of one batch.
    ///
    /// # Errors
    /// If one is missing, repeated, unfinished, or from another pack or plan.
    pub fn merge(mut shards: Vec<Results>) -> Result<Results> {
        shards.sort_by_key(|results| results.shard);
        let mut whole =
            Results { shard: (1, 1), ..shards.first().cloned().ok_or_else(|| Error::new("there are no shards"))? };
        let count = shards[0].shard.1;
        for (index, results) in shards.iter().enumerate() {
            let own = results.shard.0;
            let wanted = index as u64 + 1;
            let problem = match () {
                () if results.identity.engine != whole.identity.engine => {
                    format!("shard {own} is from Fracas {}, not {}", results.identity.engine, whole.identity.engine)
                }
                () if results.identity.variants.first() != whole.identity.variants.first() => {
                    format!("shard {own} is from another pack")
                }
                () if results.identity != whole.identity || results.shard.1 != count => {
                    format!("shard {own} was run with other options")
                }
                () if own < wanted => format!("shard {own} is repeated"),
                () if own > wanted => format!("shard {wanted} of {count} is missing"),
                () if !results.is_complete => format!("shard {own} was interrupted"),
                () => continue,
            };
            return Err(Error::new(problem));
        }
        if (shards.len() as u64) < count {
            return Err(Error::new(format!("shard {} of {count} is missing", shards.len() + 1)));
        }
        for results in shards[1..].iter() {
            whole.samples.iter_mut().zip(&results.samples).for_each(|(whole, part)| whole.merge(part))
        }
        Ok(whole)
    }

    /// The statistics.
    pub fn summary(&self) -> Summary {
        Summary::new(self)
    }
}
