//! A pack as one zip file.

use super::source::{LARGEST_FILE, is_script};
use fracas_core::{Error, Result};
use std::io::{Cursor, Read, Seek, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// Where macOS keeps its own notes on each file.
const FINDER_FOLDER: &str = "__MACOSX/";

pub(super) fn unzip(bytes: impl Read + Seek) -> Result<Vec<(String, Vec<u8>)>> {
    let failed = |cause: &dyn std::fmt::Display| Error::new(format!("it cannot be read as a zip: {cause}"));
    let mut archive = ZipArchive::new(bytes).map_err(|error| failed(&error))?;
    let mut files = Vec::new();
    let mut room = LARGEST_FILE;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| failed(&error))?;
        let path = entry.name().map_err(|error| failed(&error))?.replace('\\', "/");
        if path.ends_with('/') || path.starts_with(FINDER_FOLDER) {
            continue;
        }
        let mut contents = Vec::new();
        entry.take(room + 1).read_to_end(&mut contents).map_err(|error| failed(&error))?;
        let too_large = || Error::new(format!("it unpacks to more than {} MiB", LARGEST_FILE >> 20));
        room = room.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
        files.push((path, contents));
    }
    leave_folder(&mut files);
    if files.iter().all(|(path, _)| !is_script(path)) {
        return Err(Error::new("it is not a pack").with_help("a pack has `.luau` files"));
    }
    Ok(files)
}

/// People zip the pack's folder as often as what is in it.
fn leave_folder(files: &mut [(String, Vec<u8>)]) {
    let Some(folder) = files.first().and_then(|(path, _)| Some(path[..=path.find('/')?].to_owned())) else { return };
    if files.iter().all(|(path, _)| path.starts_with(&folder)) {
        for (path, _) in files {
            path.drain(..folder.len());
        }
    }
}

/// The files go in one folder, so that a pack which has only one of its own keeps it.
pub(super) fn zip<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<Vec<u8>> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            writer.start_file(format!("pack/{path}"), SimpleFileOptions::default())?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    write().map_err(|error| Error::new(format!("the zip cannot be written: {error}")))
}
