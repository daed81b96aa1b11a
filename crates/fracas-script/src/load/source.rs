//! A pack's files. Nothing outside its folder can be reached through this.

use super::archive;
use fracas_core::Value;
use fracas_core::{Error, Location, Result};
use include_dir::{Dir, include_dir};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where `require` finds the standard library. A pack's own folder of this name comes first, and a replay keeps its own copy.
const STANDARD: &str = "@fracas/";
static STANDARD_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/std");
pub(super) const LARGEST_FILE: u64 = 256 << 20;

/// A pack's files: a folder, one `.luau` file, or files held in memory.
#[derive(Clone, Debug)]
pub struct Source {
    /// The file or folder that it was opened from.
    path: Option<PathBuf>,
    name: String,
    scripts: Vec<String>,
    held: BTreeMap<String, Arc<[u8]>>,
    /// Files in memory that loading has not read. Like those on a disk, they are in no replay or export.
    unread: BTreeMap<String, Arc<[u8]>>,
    folder: Option<PathBuf>,
    /// Paths that were given from memory and cannot be used.
    strays: Vec<Error>,
    is_recorded: bool,
    changes: Vec<(String, Value)>,
}

/// The files of the standard library, by name, which `require("@fracas/NAME")` finds.
pub fn standard_library() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    STANDARD_FILES.files().map(|file| (file.path(), file.contents()))
}

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot read {}: {cause}", path.display()))
}

/// Editors and operating systems leave their own files beside the user's, under names that start with a dot.
pub(super) fn is_script(path: &str) -> bool {
    (path.ends_with(".luau") || path.ends_with(crate::load::timeline_file::ENDING))
        && !path.starts_with(STANDARD)
        && !path.split('/').any(|part| part.starts_with('.'))
}

/// The scripts under `path`, by their names within `folder`. One that links lead to as well is listed once.
fn find_scripts(path: &Path, folder: &Path) -> Result<Vec<String>, walkdir::Error> {
    let visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let name_of = |path: &Path| {
        let parts = path.strip_prefix(folder).into_iter().flatten();
        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    };
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(path).follow_links(true).into_iter().filter_entry(visible) {
        match entry {
            Ok(entry) if !entry.file_type().is_dir() && is_script(&name_of(entry.path())) => {
                let real = entry.path().canonicalize().unwrap_or_else(|_| entry.path().into());
                found.push((real != entry.path(), name_of(entry.path()), real));
            }
            Ok(_) => {}
            // All that lies in a loop has been reached already.
            Err(error) if error.loop_ancestor().is_some() => {}
            // A link that leads nowhere matters only if it is a script, and reading that will name it.
            Err(error) if error.path().is_some_and(|path| path.is_symlink() && !path.exists()) => {
                let link = error.path().filter(|path| is_script(&name_of(path)));
                found.extend(link.map(|path| (true, name_of(path), path.into())));
            }
            Err(error) => return Err(error),
        }
    }
    found.sort();
    let mut seen = BTreeSet::new();
    let mut scripts: Vec<String> =
        found.into_iter().filter_map(|(_, name, real)| seen.insert(real).then_some(name)).collect();
    scripts.sort();
    Ok(scripts)
}

/// Letter case counts even where the disk ignores it, or a pack that loads on Windows would fail everywhere else.
fn is_file_in(folder: &Path, path: &str) -> bool {
    let mut place = folder.to_owned();
    let is_spelt_so = |part: &str| {
        let names = place.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let alike: Vec<_> = names.filter(|name| name.to_string_lossy().to_lowercase() == part.to_lowercase()).collect();
        place.push(part);
        // A disk may also keep accents in another form, and then none is alike.
        alike.is_empty() || alike.iter().any(|name| name == part)
    };
    folder.join(path).is_file() && path.split('/').all(is_spelt_so)
}

impl Source {
    /// A folder, a `.zip` of one, or one `.luau` file, which may `require` and read sheets from the folder that it is in.
    ///
    /// # Errors
    /// If it cannot be read, or holds no `.luau` file.
    pub fn open(path: impl AsRef<Path>) -> Result<Source> {
        let given = path.as_ref();
        let path = given.canonicalize().map_err(|error| unreadable(given, error))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
            let file = std::fs::File::open(&path).map_err(|error| unreadable(given, error))?;
            let files = archive::unzip(std::io::BufReader::new(file)).map_err(|error| error.about(given.display()))?;
            return Ok(Source { path: Some(path), ..Source::from_files(&name, files) });
        }
        let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
        let scripts = find_scripts(&path, folder).map_err(|error| unreadable(given, error))?;
        if scripts.is_empty() {
            return Err(Error::new(format!("{} is not a pack", given.display()))
                .with_help("a pack is a `.luau` file, or a folder with some in it"));
        }
        let empty = Source::from_files::<String, Vec<u8>>(&name, []);
        Ok(Source { scripts, folder: Some(folder.to_owned()), path: Some(path.clone()), ..empty })
    }

    /// Files by their paths within the pack, with `/` or `\` between folders. The disk is never read. A path that leads
    /// outside the pack, or names a file twice, is an error when it is loaded.
    pub fn from_files<P: Into<String>, B: Into<Arc<[u8]>>>(
        name: &str,
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Source {
        let mut held = BTreeMap::new();
        let mut strays = Vec::new();
        for (path, bytes) in files {
            let given: String = path.into();
            match within_pack(Vec::new(), &given) {
                Ok(path) if held.insert(path.clone(), bytes.into()).is_none() => {}
                Ok(path) => strays.push(Error::new(format!("the file \"{path}\" is given twice"))),
                Err(error) => strays.push(error.with_help("give each file its path from the pack's folder")),
            }
        }
        let scripts = held.keys().filter(|path| is_script(path)).cloned().collect();
        Source {
            name: name.into(),
            scripts,
            held,
            unread: BTreeMap::new(),
            folder: None,
            path: None,
            strays,
            is_recorded: false,
            changes: Vec::new(),
        }
    }

    /// The files in a zip. If they are all in one folder, that is the pack's.
    ///
    /// # Errors
    /// If it is damaged, too large, or holds no `.luau` file.
    pub fn from_zip(name: &str, bytes: &[u8]) -> Result<Source> {
        archive::unzip(std::io::Cursor::new(bytes)).map(|files| Source::from_files(name, files))
    }

    /// A zip of the files that it holds, without the standard library's.
    ///
    /// # Errors
    /// If they are too many or too large for one.
    pub fn to_zip(&self) -> Result<Vec<u8>> {
        archive::zip(self.files().filter(|(path, _)| {
            !path.starts_with(STANDARD) || self.folder.as_ref().is_some_and(|folder| folder.join(path).is_file())
        }))
    }

    /// For a load, after which it lists only what that has read.
    pub(crate) fn with_nothing_read(mut self) -> Source {
        self.unread.append(&mut self.held);
        self
    }

    pub(crate) fn check(&self) -> Result<()> {
        Error::join(self.strays.clone())
    }

    /// The pack of a replay, which ran these files in this order. It is past mending, so what does nothing in it is
    /// left to be a fault.
    #[must_use]
    pub fn recorded(self, scripts: Vec<String>) -> Source {
        Source { is_recorded: true, ..self.with_scripts(scripts) }
    }

    pub(crate) fn is_recorded(&self) -> bool {
        self.is_recorded
    }

    /// Loads only these files, in this order. The rest can still be required.
    #[must_use]
    pub fn with_scripts(self, scripts: Vec<String>) -> Source {
        Source { scripts, ..self }
    }

    /// The pack as it is on the disk now. One that is held in memory stays as it is.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn reopen(&self) -> Result<Source> {
        let Some(path) = &self.path else { return Ok(self.clone()) };
        Ok(Source::open(path)?.with_changes(self.changes.clone()))
    }

    /// Has these put over what its files say, in place of any others. See [`Pack::with_changes`](crate::Pack::with_changes).
    #[must_use]
    pub fn with_changes(self, changes: Vec<(String, Value)>) -> Source {
        Source { changes, ..self }
    }

    /// Whether the two hold the same files, with the same changes.
    pub fn is_alike(&self, other: &Source) -> bool {
        self.held == other.held && self.changes == other.changes
    }

    /// What is put over its files, by path.
    pub fn changes(&self) -> &[(String, Value)] {
        &self.changes
    }

    /// The pack as it would be if a file held this, or with `None` if that were gone. The disk is not touched.
    #[must_use]
    pub fn with_file(mut self, path: &str, bytes: Option<&[u8]>) -> Source {
        match bytes {
            Some(bytes) => drop(self.held.insert(path.into(), bytes.into())),
            None => self.scripts.retain(|script| script != path),
        }
        if bytes.is_some() && is_script(path) && self.scripts.iter().all(|script| script != path) {
            self.scripts.push(path.into());
            self.scripts.sort();
        }
        self
    }

    /// The name of its folder or file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The folder that it was opened from.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The `.luau` and `.timeline.json` files that are loaded, in order.
    pub fn scripts(&self) -> &[String] {
        &self.scripts
    }

    /// The files that it holds. For a loaded pack's source, these are all that loading read.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.held.iter().map(|(path, bytes)| (path.as_str(), &**bytes))
    }

    /// Any file of the pack, by its path from the pack's folder.
    ///
    /// # Errors
    /// If it is missing, or outside the folder.
    pub fn asset(&mut self, path: &str) -> Result<Arc<[u8]>> {
        self.read(&resolve("", path)?)
    }

    /// If `path` is another way to one of the scripts, it is held as a file that requires that one, which so runs once.
    pub(crate) fn follow_link(&mut self, path: &str) -> Option<()> {
        let folder = self.folder.as_ref().filter(|_| self.scripts.iter().all(|script| script != path))?;
        let real = folder.join(path).canonicalize().ok().filter(|_| is_file_in(folder, path))?;
        let script =
            self.scripts.iter().find(|script| folder.join(script).canonicalize().is_ok_and(|other| other == real))?;
        self.held.insert(path.into(), format!("return require([==[{script}]==])").into_bytes().into());
        Some(())
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.held.contains_key(path)
            || self.unread.contains_key(path)
            || self.folder.as_ref().is_some_and(|folder| is_file_in(folder, path))
    }

    /// Keeps what it reads, so that loading again gives the same pack.
    pub(crate) fn read(&mut self, path: &str) -> Result<Arc<[u8]>> {
        if let Some(bytes) = self.held.get(path) {
            return Ok(bytes.clone());
        }
        if let Some(bytes) = self.unread.remove(path) {
            self.held.insert(path.into(), bytes.clone());
            return Ok(bytes);
        }
        let Some(folder) = self.folder.as_ref().filter(|_| self.has(path)) else {
            if let Some(name) = path.strip_prefix(STANDARD) {
                let known = STANDARD_FILES.files().filter_map(|file| file.path().file_stem()?.to_str());
                let file = STANDARD_FILES
                    .get_file(name)
                    .ok_or_else(|| Error::unknown("standard module", name.trim_end_matches(".luau"), known))?;
                return Ok(self.held.entry(path.into()).or_insert(file.contents().into()).clone());
            }
            if self.folder.is_some() && self.scripts.iter().any(|script| script == path) {
                let cause = "it is a link that leads nowhere, is no ordinary file, or has a name that is not UTF-8";
                return Err(unreadable(Path::new(path), cause));
            }
            return Err(Error::unknown(
                "file",
                path,
                self.scripts
                    .iter()
                    .chain(self.held.keys())
                    .chain(self.unread.keys())
                    .map(String::as_str)
                    .filter(|other| Path::new(other).extension() == Path::new(path).extension()),
            ));
        };
        let failed = |error| unreadable(Path::new(path), error);
        let real = folder.join(path).canonicalize().map_err(failed)?;
        if !real.starts_with(folder) {
            return Err(Error::new(format!("\"{path}\" is a link that leads outside the pack's folder")));
        }
        if real.metadata().map_err(failed)?.len() > LARGEST_FILE {
            return Err(Error::new(format!("\"{path}\" is larger than {} MiB", LARGEST_FILE >> 20)));
        }
        let bytes: Arc<[u8]> = std::fs::read(real).map_err(failed)?.into();
        self.held.insert(path.into(), bytes.clone());
        Ok(bytes)
    }

    /// A script as loading reads it.
    ///
    /// # Errors
    /// If it is missing, or is not text.
    pub fn read_text(&mut self, path: &str) -> Result<String> {
        let bytes = self.read(path)?;
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
        // Luau would take a zero byte for the end of the file.
        if has_errors || text.contains('\0') {
            let line =
                text.split([char::REPLACEMENT_CHARACTER, '\0']).next().unwrap_or_default().matches('\n').count() + 1;
            return Err(Error::new("the file is not UTF-8 text, or holds a zero byte")
                .with_help("save it as UTF-8")
                .with_location(Location::new(path, line as u32)));
        }
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

/// The path within the pack of `wanted`, as written in the file `from`. Only `./` and `../` start from that file's folder.
pub(crate) fn resolve(from: &str, wanted: &str) -> Result<String> {
    if wanted.contains(':') {
        return Err(outside(wanted));
    }
    let folder = from.rsplit_once('/').filter(|_| wanted.starts_with('.'));
    within_pack(folder.map_or_else(Vec::new, |(folder, _)| folder.split('/').collect()), wanted)
}

fn outside(path: &str) -> Error {
    Error::new(format!("\"{path}\" is outside the pack's folder"))
}

fn within_pack<'a>(mut parts: Vec<&'a str>, path: &'a str) -> Result<String> {
    if path.starts_with(['/', '\\']) || path.get(1..3).is_some_and(|drive| matches!(drive, ":/" | ":\\")) {
        return Err(outside(path));
    }
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(|| outside(path))?),
            _ => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}
