//! Every workload beside what it is compared with, as Markdown.

use fracas::{Error, Result};
use serde_json::Value;

/// Each timed workload is run this often, and the run with the least median counts: other programs only ever add time.
const RUNS: usize = 5;
const RUNS_AT_SCALE: usize = 2;

const SCALED: [&str; 16] = [
    "swarm",
    "churn",
    "churn-luau",
    "rollback",
    "crowd",
    "one-spot",
    "huge-area",
    "many-buffs",
    "listeners",
    "world-data",
    "unit-data",
    "homing",
    "spacing",
    "solid",
    "timelines",
    "misspelt",
];

fn once(arguments: &str) -> Result<Value> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(format!("`{arguments}`: {cause}"));
    let program = std::env::current_exe().map_err(|error| failed(&error))?;
    let output =
        std::process::Command::new(program).args(arguments.split(' ')).output().map_err(|error| failed(&error))?;
    serde_json::from_slice(&output.stdout).map_err(|_| failed(&String::from_utf8_lossy(&output.stderr)))
}

fn figure(run: &Value, name: &str) -> f64 {
    run[name].as_f64().unwrap_or(f64::NAN)
}

fn median(run: &Value) -> f64 {
    figure(run, "median_tick_us")
}

/// The workloads take turns, so that a busy minute does not fall on one of them alone.
fn best(workloads: &[&str], runs: usize) -> Result<Vec<Value>> {
    let round = || workloads.iter().map(|arguments| once(arguments)).collect::<Result<Vec<_>>>();
    let better = |(best, run)| if median(&run) < median(&best) { run } else { best };
    (1..runs).try_fold(round()?, |best, _| Ok(best.into_iter().zip(round()?).map(better).collect()))
}

fn against_others() -> Result<()> {
    println!("| Workload | Median tick | Times the floor | p99 over median | Checksums |\n|---|--:|--:|--:|---|");
    let groups: [&[&str]; 2] =
        [&["swarm floor", "swarm", "swarm parry"], &["churn floor", "churn", "churn-luau", "churn bevy-alchemy"]];
    for group in groups {
        let group = &group[..group.len() - usize::from(!cfg!(feature = "peers"))];
        let runs = best(group, RUNS)?;
        for (arguments, run) in group.iter().zip(&runs) {
            let sums: Vec<String> =
                run["checksums"].as_object().into_iter().flatten().map(|(_, sum)| sum.to_string()).collect();
            let own = median(run);
            let tail = figure(run, "p99_tick_us");
            println!(
                "| `{arguments}` | {own:.0} µs | {:.1} | {:.1} | {} |",
                own / median(&runs[0]),
                tail / own,
                sums.join(", ")
            );
        }
    }
    let runs = best(&["hook", "one-number", "rollback"], RUNS)?;
    let hook = &runs[0];
    let one_number = &runs[1];
    let rollback = &runs[2];
    let shield = figure(hook, "shield_ns");
    let empty = figure(hook, "empty_call_ns");
    let plain = figure(rollback, "eight_plain_ticks_us");
    println!("\n| Workload | Cost | Beside | Ratio |\n|---|--:|--:|--:|");
    println!("| `hook` | {shield:.0} ns | an empty mlua call, {empty:.0} ns | {:.1} |", shield / empty);
    let [many, one] = ["beside_many_ns", "beside_one_ns"].map(|name| figure(one_number, name));
    println!("| `one-number` | {many:.0} ns | the same beside 1 entry, {one:.0} ns | {:.1} |", many / one);
    println!(
        "| `rollback` | {:.2} ms | 8 plain ticks, {:.2} ms | {:.1} |",
        median(rollback) / 1e3,
        plain / 1e3,
        median(rollback) / plain
    );
    let hash = figure(rollback, "hash_us");
    let tick = plain / 8.0;
    println!("| The hash of that world | {hash:.0} µs | a plain tick, {tick:.0} µs | {:.1} |", hash / tick);
    Ok(())
}

fn against_scale() -> Result<()> {
    println!("\n| Workload | Median tick | At scale 10 | Times the time | Times the memory |\n|---|--:|--:|--:|--:|");
    for workload in SCALED {
        let runs = best(&[workload, &format!("{workload} --scale 10")], RUNS_AT_SCALE)?;
        let small = &runs[0];
        let large = &runs[1];
        // The crowd's units all think in the same few ticks, which a median would leave out.
        let time = if workload == "crowd" { "total_ms" } else { "median_tick_us" };
        let [time, memory] = [time, "peak_bytes"].map(|name| figure(large, name) / figure(small, name));
        println!("| `{workload}` | {:.0} µs | {:.0} µs | {time:.1} | {memory:.1} |", median(small), median(large));
    }
    Ok(())
}

pub(crate) fn print() -> Result<()> {
    against_others()?;
    against_scale()?;
    println!("\n| Memory | Bytes |\n|---|--:|");
    for run in [once("footprint")?, once("hour")?] {
        for (name, bytes) in run.as_object().into_iter().flatten().filter(|(name, _)| name.starts_with("bytes_")) {
            println!("| {} | {:.0} |", name["bytes_".len()..].replace('_', " "), bytes.as_f64().unwrap_or_default());
        }
    }
    println!("\n| Game | Fights in a CPU-second | Two threads over one | Two processes over one |\n|---|--:|--:|--:|");
    let games = once("games")?;
    for game in crate::games::GAMES {
        let [one, two, apart] =
            ["1", "2", "2_processes"].map(|way| figure(&games, &format!("{game}_fights_per_second_on_{way}")));
        println!("| `{game}` | {one:.1} | {:.2} | {:.2} |", two / one, apart / one);
    }
    Ok(())
}
