//! Runs one workload and prints one line of JSON, or runs them all and prints their ratios.

mod awkward;
mod churn;
mod fight_time;
mod games;
mod growth;
mod heap;
mod memory;
mod report;
mod rng;
mod scripted;
mod swarm;
mod table;

use clap::{Parser, ValueEnum};
use fracas::{Error, Pack, Result, Source};
use report::Report;
use std::path::PathBuf;

const TICKS_PER_SECOND: u32 = 50;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Workload {
    /// Every other workload, each in a process of its own, as a table of ratios
    Table,
    /// 57,000 bullets among 2,000 units
    Swarm,
    /// 82,000 buffs on 10,000 units
    Churn,
    /// The same, with `on_tick` in Luau
    ChurnLuau,
    /// What a Luau shield adds to a hit
    Hook,
    /// A restore and eight ticks with snapshots, beside eight plain ticks
    Rollback,
    /// The tower defence game with 200 monsters and 20 towers, or with ten times as many
    Crowd,
    /// Units, bullets and areas all in one spot
    OneSpot,
    /// One area over every unit and bullet
    HugeArea,
    /// 100 buffs on one unit
    ManyBuffs,
    /// 500 buffs that hear every hit in the world
    Listeners,
    /// A hook that changes one number in a `data` of 1,000 others, beside one in a `data` of 1
    OneNumber,
    /// 200 buffs that each keep a score in one table of `world.data`
    WorldData,
    /// One hook that changes the `data` of 400 units
    UnitData,
    /// 200 homing bullets among 50 scattered units
    Homing,
    /// 200 units with `spacing`, which all walk to one point
    Spacing,
    /// 200 solid units, which all walk to one point
    Solid,
    /// 500 timelines on one caster
    Timelines,
    /// Loading a pack with 100 misspelt ids
    Misspelt,
    /// Bytes for each bullet and buff, and those allocated in a steady tick
    Footprint,
    /// Memory over an hour of game time
    Hour,
    /// Fights in a second for each game, on one thread, on two, and in two processes
    Games,
    /// The time for a second of fight in each game, on one thread
    FightTime,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Implementation {
    Fracas,
    Floor,
    Parry,
    BevyAlchemy,
}

#[derive(Parser)]
#[command(about)]
struct Cli {
    workload: Workload,
    /// For `swarm` and `churn`. The peers need the feature `peers`
    #[arg(default_value = "fracas")]
    implementation: Implementation,
    /// This many times as much, at the same density
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10))]
    scale: u16,
    /// For `fight-time`: the folder that holds the games, such as that of an earlier release
    #[arg(long, value_name = "FOLDER", default_value = games::FOLDER, hide_default_value = true)]
    games: PathBuf,
    /// For `fight-time`: another build of `fracas`, which plays them too
    #[arg(long, value_name = "COMMAND")]
    beside: Option<PathBuf>,
    /// Only play this game's batch on one thread, as `games` has its child processes do
    #[arg(long, hide = true)]
    alone: Option<String>,
}

fn name(choice: impl ValueEnum) -> String {
    choice.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn load(text: &str) -> Result<Pack> {
    Pack::load(&Source::from_files("bench", [("bench.luau", text.as_bytes())]))
}

fn measure(cli: &Cli) -> Result<Report> {
    use Implementation::{Floor, Fracas};
    let scale = usize::from(cli.scale);
    match (cli.workload, cli.implementation, scale) {
        (Workload::Swarm, Fracas, _) => Ok(swarm::run::<swarm::engine::Engine>(scale)),
        (Workload::Swarm, Floor, 1) => Ok(swarm::run::<swarm::floor::Floor>(1)),
        #[cfg(feature = "peers")]
        (Workload::Swarm, Implementation::Parry, _) => Ok(swarm::run::<swarm::parry::Parry>(scale)),
        (Workload::Churn, Fracas, _) => Ok(churn::run::<churn::engine::Engine<false>>(scale)),
        (Workload::ChurnLuau, Fracas, _) => Ok(churn::run::<churn::engine::Engine<true>>(scale)),
        (Workload::Churn, Floor, 1) => Ok(churn::run::<churn::floor::Floor>(1)),
        #[cfg(feature = "peers")]
        (Workload::Churn, Implementation::BevyAlchemy, _) => Ok(churn::run::<churn::alchemy::Alchemy>(scale)),
        (Workload::Hook, Fracas, _) => scripted::hook(scale),
        (Workload::Rollback, Fracas, _) => scripted::rollback(scale),
        (Workload::Crowd, Fracas, 1 | 10) => games::crowd(scale),
        (Workload::OneSpot, Fracas, _) => awkward::one_spot(scale),
        (Workload::HugeArea, Fracas, _) => awkward::huge_area(scale),
        (Workload::ManyBuffs, Fracas, _) => awkward::many_buffs(scale),
        (Workload::Listeners, Fracas, _) => awkward::listeners(scale),
        (Workload::OneNumber, Fracas, _) => growth::one_number(scale),
        (Workload::WorldData, Fracas, _) => growth::world_data(scale),
        (Workload::UnitData, Fracas, _) => growth::unit_data(scale),
        (Workload::Homing, Fracas, _) => growth::homing(scale),
        (Workload::Spacing, Fracas, _) => growth::press("jostler", scale),
        (Workload::Solid, Fracas, _) => growth::press("soldier", scale),
        (Workload::Timelines, Fracas, _) => growth::timelines(scale),
        (Workload::Misspelt, Fracas, _) => growth::misspelt(scale),
        (Workload::Footprint, Fracas, _) => memory::footprint(scale),
        (Workload::Hour, Fracas, 1) => memory::hour(),
        (Workload::Games, Fracas, _) => games::fights(scale),
        (Workload::FightTime, Fracas, _) => fight_time::run(&cli.games, cli.beside.as_deref(), scale),
        _ => Err(Error::new("this build has no such combination of workload, implementation and scale")),
    }
}

fn main() -> std::process::ExitCode {
    let cli = Cli::parse();
    let result = match (cli.workload, &cli.alone) {
        (Workload::Table, _) => table::print(),
        (Workload::Games, Some(game)) => games::alone(game, cli.scale.into()),
        _ => {
            measure(&cli).map(|report| println!("{}", report.into_json(&name(cli.workload), &name(cli.implementation))))
        }
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error}");
            1.into()
        },
        |()| 0.into(),
    )
}
