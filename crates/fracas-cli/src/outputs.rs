//! The files that a command will write. They are checked before the work is done, which may take long.

use fracas_script::Source;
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
    match a.exists() && b.exists() {
        true => a.is_file() && same_file::is_same_file(a, b).unwrap_or(false),
        false => destination(a).is_ok_and(|a| destination(b).is_ok_and(|b| a == b)),
    }
}

/// What loading read, and the scripts that it left out, such as tests.
pub(crate) fn files_of(loaded: &Source) -> Vec<PathBuf> {
    let Some(folder) = loaded.folder() else { return Vec::new() };
    let on_disk = loaded.reopen().map(|source| source.scripts().to_vec()).unwrap_or_default();
    loaded.files().map(|(path, _)| folder.join(path)).chain(on_disk.iter().map(|path| folder.join(path))).collect()
}

/// It is wrong usage for one to replace another, a script, or any of the `inputs`.
pub(crate) fn check(outputs: &[(&str, &Option<PathBuf>)], inputs: &[PathBuf]) {
    let given: Vec<(&str, &PathBuf)> =
        outputs.iter().filter_map(|(flag, path)| Some((*flag, path.as_ref()?))).collect();
    for (index, (flag, path)) in given.iter().enumerate() {
        if let Some((other, _)) = given[..index].iter().find(|(_, other)| are_one_file(path, other)) {
            crate::wrong_usage(format_args!("{other} and {flag} name the same file"));
        }
        if let Some(input) = inputs.iter().find(|input| are_one_file(path, input)) {
            crate::wrong_usage(format_args!("{flag} would overwrite {}, which this command reads", input.display()));
        }
        if destination(path).is_ok_and(|path| path.extension().is_some_and(|ending| ending == "luau")) {
            crate::wrong_usage(format_args!("{flag} names {}, which would be taken for a script", path.display()));
        }
    }
}
