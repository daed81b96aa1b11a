//! The files that a command will write. They are checked before the work is done, which may take long.

use fracas_script::{Pack, Source};
use fracas_sim::destination;
use std::path::{Path, PathBuf};

pub(crate) fn path(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => Err(format!("there is no folder {}", folder.display())),
        None if path.is_dir() => Err("it is a folder".into()),
        None => Ok(path),
    }
}

/// However each is spelt, and whether or not it is there yet. A device such as `/dev/null` takes any number.
fn are_one_file(a: &Path, b: &Path) -> bool {
    // Many disks ignore letter case.
    let place = |path| destination(path).map(|path| path.to_string_lossy().to_lowercase());
    match a.exists() && b.exists() {
        true => a.is_file() && same_file::is_same_file(a, b).unwrap_or(false),
        false => place(a).is_ok_and(|a| place(b).is_ok_and(|b| a == b)),
    }
}

/// What loading read. If an output would replace a file in the pack's folder, also what its tests read.
pub(crate) fn files_of(loaded: &Source, outputs: &[&Option<PathBuf>]) -> Vec<PathBuf> {
    let Some(folder) = loaded.folder() else { return Vec::new() };
    let mut existing = outputs.iter().copied().flatten().filter_map(|path| path.canonicalize().ok());
    let whole = existing.any(|path| path.starts_with(folder)).then(|| loaded.reopen().ok()).flatten();
    let has_tests = |whole: &Source| whole.scripts().len() > loaded.scripts().len();
    let tested = whole.filter(has_tests).and_then(|whole| Pack::load_with_tests(&whole).ok());
    tested.as_ref().map_or(loaded, Pack::source).files().map(|(path, _)| folder.join(path)).collect()
}

/// It is wrong usage for one to replace another, a script, or any of the `inputs`.
pub(crate) fn check(outputs: &[(&str, &Option<PathBuf>)], inputs: &[PathBuf]) {
    let given: Vec<(&str, &PathBuf)> =
        outputs.iter().filter_map(|(flag, path)| Some((*flag, path.as_ref()?))).collect();
    let is_script = |name: &str| name.ends_with(".luau") || name.ends_with(".timeline.json");
    for (index, (flag, path)) in given.iter().enumerate() {
        if let Some((other, _)) = given[..index].iter().find(|(_, other)| are_one_file(path, other)) {
            crate::wrong_usage(format_args!("{other} and {flag} name the same file"));
        }
        if inputs.iter().any(|input| are_one_file(path, input)) {
            crate::wrong_usage(format_args!("{flag} would overwrite {}, which this command reads", path.display()));
        }
        if destination(path).is_ok_and(|path| is_script(&path.to_string_lossy().to_lowercase())) {
            crate::wrong_usage(format_args!("{flag} names {}, which would be taken for a script", path.display()));
        }
    }
}
