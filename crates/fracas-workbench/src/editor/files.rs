//! Making, copying and renaming timeline files. Each is first tried on the pack in memory, so none can leave it broken.

use super::document::path_of;
use fracas_core::{Category, Error, Result, Table};
use fracas_script::{Pack, Source, TimelineFile};
use fracas_sim::write_atomically;
use std::path::{Path, PathBuf};

/// The pack as it is on the disk, and its folder.
fn on_disk(pack: &Pack) -> Result<(Source, PathBuf)> {
    let folder = pack.source().folder().map(Path::to_owned);
    let folder = folder.ok_or_else(|| {
        Error::new("the game is embedded, so it is read-only").with_help("`fracas new DIR --from GAME` makes a copy")
    })?;
    Ok((pack.source().reopen()?, folder))
}

/// Beside the timeline `neighbour`, if that is a file.
fn path_for(pack: &Pack, folder: &Path, id: &str, neighbour: &str) -> Result<String> {
    if id.is_empty()
        || id.starts_with('.')
        || !id.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter))
    {
        return Err(Error::new("type a name above the list, with only letters, digits, `_`, `-` and `.`"));
    }
    let beside = path_of(pack, neighbour).and_then(|path| Some(format!("{}/", path.rsplit_once('/')?.0)));
    let path = format!("{}{id}{}", beside.unwrap_or_default(), TimelineFile::ENDING);
    let is_taken = pack.content().ids(Category::Timeline).iter().any(|other| other.to_lowercase() == id.to_lowercase());
    if is_taken || folder.join(&path).exists() {
        return Err(Error::new(format!("there is a timeline \"{id}\" already")));
    }
    Ok(path)
}

/// Gives the pack that has it.
pub(super) fn create(pack: &Pack, id: &str, neighbour: &str, fields: Table) -> Result<Pack> {
    let (source, folder) = on_disk(pack)?;
    let path = path_for(pack, &folder, id, neighbour)?;
    let text = TimelineFile::new(id, fields).to_text()?;
    let made = Pack::load(&source.clone().with_file(&path, Some(text.as_bytes())))?;
    write_atomically(folder.join(&path), text.as_bytes())?;
    if source.reopen()?.scripts().contains(&path) {
        return Ok(made);
    }
    std::fs::remove_file(folder.join(&path)).map_err(|error| Error::new(format!("cannot remove {path}: {error}")))?;
    Err(Error::new("a pack of one file has no timeline files").with_help("play the folder that it is in"))
}

/// Also mends each `timeline = "old"` and `start_timeline("old"` in the scripts. Any other use keeps it from being renamed.
pub(super) fn rename(pack: &Pack, old: &str, new: &str) -> Result<Pack> {
    let (mut source, folder) = on_disk(pack)?;
    let from = path_of(pack, old).ok_or_else(|| Error::new("it is written in Luau, so it is renamed there"))?;
    let to = path_for(pack, &folder, new, old)?;
    let mut mended = Vec::new();
    for script in source.scripts().to_vec().into_iter().filter(|script| script.ends_with(".luau")) {
        let Ok(text) = String::from_utf8(source.asset(&script)?.to_vec()) else { continue };
        let uses = ["timeline = \"ID\"", "timeline = 'ID'", "start_timeline(\"ID\"", "start_timeline('ID'"];
        let changed = uses
            .iter()
            .fold(text.clone(), |text, usage| text.replace(&usage.replace("ID", old), &usage.replace("ID", new)));
        mended.extend((changed != text).then_some((script, changed)));
    }
    let bytes = source.asset(&from)?;
    let moved = source.clone().with_file(&from, None).with_file(&to, Some(&bytes));
    let after = mended.iter().fold(moved, |after, (script, text)| after.with_file(script, Some(text.as_bytes())));
    let refused =
        |error: Error| Error::new(format!("\"{old}\" was not renamed, since the pack would no longer load:\n{error}"));
    // `check` also reads the hooks, but may have complaints of its own already.
    if Pack::check(&source).is_ok() {
        Pack::check(&after).map_err(refused)?;
    }
    let renamed = Pack::load(&after).map_err(refused)?;
    std::fs::rename(folder.join(&*from), folder.join(&to))
        .map_err(|error| Error::new(format!("cannot rename {from}: {error}")))?;
    mended.iter().try_for_each(|(script, text)| write_atomically(folder.join(script), text.as_bytes()))?;
    Ok(renamed)
}
