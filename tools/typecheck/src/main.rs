//! `fracas-typecheck DEFINITIONS MODE FILE...` runs Luau's own type checker, which is the one inside luau-lsp.

use luau_analyze::{Checker, Severity};
use std::{error::Error, fs::read_to_string, process::ExitCode};

/// A line that ends with this must get an error.
const MISTAKE: &str = "-- mistake";

/// The library checks one file at a time, so it cannot see what another exports.
fn is_about_another_file(message: &str) -> bool {
    message.starts_with("Unknown require") || (message.starts_with("Unknown type") && message.contains('.'))
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [definitions, mode, files @ ..] = &arguments[..] else { return Err("usage: DEFINITIONS MODE FILE...".into()) };
    let (mut checker, mut findings) = (Checker::new()?, Vec::new());
    checker.add_definitions(&read_to_string(definitions)?)?;
    for file in files {
        let source = read_to_string(file)?;
        // The added line makes the library's line numbers count from 1.
        let mut errors = checker.check(&format!("--!{mode}\n{source}"))?.diagnostics;
        errors.retain(|error| error.severity == Severity::Error && !is_about_another_file(&error.message));
        let meant: Vec<u32> =
            (1..).zip(source.lines()).filter(|line| line.1.ends_with(MISTAKE)).map(|line| line.0).collect();
        let missed = meant.iter().filter(|&&line| errors.iter().all(|error| error.line != line));
        findings.extend(missed.map(|line| format!("{file}:{line}: this mistake got no error")));
        let unwanted = errors.iter().filter(|error| !meant.contains(&error.line));
        findings.extend(unwanted.map(|error| format!("{file}:{}: {}", error.line, error.message)));
    }
    findings.iter().for_each(|finding| println!("{finding}"));
    println!("{} files in {mode} mode, {} findings", files.len(), findings.len());
    Ok(if findings.is_empty() && !files.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
