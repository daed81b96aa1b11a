//! Noticing that a pack's files have changed.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

const SECONDS_BETWEEN_LOOKS: f64 = 0.2;
/// A single file may have been opened in a huge folder.
const MOST_FILES: usize = 10_000;
const WATCHED: [&str; 15] =
    ["luau", "json", "csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods", "png", "wav", "ogg", "ttf", "otf", "ttc"];

type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// It polls, which works the same on network drives and with editors that save by renaming.
pub(crate) struct Watch {
    folder: PathBuf,
    loaded: Listing,
    last_seen: Listing,
    last_look: f64,
}

fn list(folder: &Path) -> Listing {
    // Editors and spreadsheet programs keep lock files beside what they have open.
    let is_own =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(['.', '~']);
    let entries =
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_own).take(MOST_FILES).flatten();
    let watched = entries.filter(|entry| {
        entry
            .path()
            .extension()
            .is_some_and(|extension| WATCHED.iter().any(|known| extension.eq_ignore_ascii_case(known)))
    });
    watched
        .filter_map(|entry| {
            entry.path().metadata().ok().map(|metadata| (entry.into_path(), metadata.len(), metadata.modified().ok()))
        })
        .collect()
}

impl Watch {
    pub(crate) fn new(folder: &Path) -> Watch {
        let loaded = list(folder);
        Watch { folder: folder.into(), last_seen: loaded.clone(), loaded, last_look: 0.0 }
    }

    /// True once for each change, when it has stood still from one look to the next and so is not half written.
    pub(crate) fn has_changed(&mut self, now: f64) -> bool {
        if now - self.last_look < SECONDS_BETWEEN_LOOKS {
            return false;
        }
        let listing = list(&self.folder);
        let is_new = listing == self.last_seen && listing != self.loaded;
        if is_new {
            self.loaded.clone_from(&listing);
        }
        self.last_seen = listing;
        self.last_look = now;
        is_new
    }
}
