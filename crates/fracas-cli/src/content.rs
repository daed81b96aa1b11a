//! `check` and `test`.

use crate::{complain, packs, say};
use fracas_core::{Category, Result};
use fracas_script::{Pack, Test};
use std::path::Path;

pub(crate) fn check(pack: &str) -> Result<bool> {
    let pack = Pack::check(&packs::open(pack)?)?;
    let counted = |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
    let defined = Category::ALL.iter().filter(|&&category| category != Category::Game && !category.is_part_of_game());
    let counts =
        defined.map(|&category| (pack.content().ids(category).len(), category.name())).filter(|(count, _)| *count > 0);
    let counts: Vec<String> =
        counts.chain([(pack.tests().count(), "test")]).map(|(count, what)| counted(count, what)).collect();
    say(format_args!("{} is ok: {}", pack.source().name(), counts.join(", ")));
    Ok(true)
}

fn hint_at_folder(pack: &str) {
    if let Some((path, name)) =
        pack.strip_suffix(".test.luau").map(Path::new).and_then(|path| path.parent().zip(path.file_name()))
    {
        let folder = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        complain(format_args!(
            "note: this file was loaded alone; to run it within its pack, name the pack's folder and a filter, as in `fracas test {} {}`",
            crate::quoted(folder),
            crate::quoted(name.as_ref())
        ));
    }
}

pub(crate) fn test(path: &str, filter: Option<&str>, checks_sync: bool) -> Result<bool> {
    let pack = Pack::load_with_tests(&packs::open(path)?).inspect_err(|_| hint_at_folder(path))?;
    let is_chosen =
        |test: &&Test| filter.is_none_or(|filter| test.name.contains(filter) || test.location.file.contains(filter));
    let mut passed = 0;
    let mut failed = 0;
    for test in pack.tests().filter(is_chosen) {
        match if checks_sync { pack.run_sync_test(test) } else { pack.run_test(test) } {
            Ok(()) => {
                passed += 1;
                say(format_args!("ok    {}", test.name));
            }
            Err(failure) => {
                failed += 1;
                let details: String = failure.to_string().lines().map(|line| format!("\n      {line}")).collect();
                say(format_args!("FAIL  {} ({}){details}", test.name, test.location));
            }
        }
    }
    // A misspelt filter must not look like a pass.
    if let Some(filter) = filter.filter(|_| passed + failed == 0) {
        crate::wrong_usage(format_args!("no test's name or file holds \"{filter}\""));
    }
    say(format_args!("\n{passed} passed, {failed} failed"));
    if failed > 0 {
        hint_at_folder(path);
    }
    Ok(failed == 0)
}
