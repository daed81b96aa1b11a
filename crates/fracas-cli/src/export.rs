//! `export`.

use crate::{packs, quoted, say};
use fracas_core::{Error, Result};
use fracas_script::Pack;
use fracas_sim::{Fight, write_atomically};
use std::path::{Path, PathBuf};

/// The npm package's `cli.js` sets it to the folder of the page that plays a pack.
const PLAYER_VARIABLE: &str = "FRACAS_PLAYER";

/// An exported site has it, and so may be written over.
const PACK_FILE: &str = "fracas-pack.zip";

#[derive(clap::Args)]
pub(crate) struct Export {
    /// A folder, a zip, a .luau file, or an embedded game
    pack: String,
    /// The folder to write: a new or empty one, or an earlier export
    #[arg(long, value_name = "SITE")]
    to: PathBuf,
    /// Print nothing unless it fails
    #[arg(long)]
    quiet: bool,
}

fn copy_player(player: &Path, site: &Path) -> std::io::Result<()> {
    for entry in player.read_dir()? {
        let entry = entry?;
        std::fs::write(site.join(entry.file_name()), std::fs::read(entry.path())?)?;
    }
    Ok(())
}

impl Export {
    pub(crate) fn run(self) -> Result<bool> {
        let site = self.to.display();
        let player = std::env::var_os(PLAYER_VARIABLE).ok_or_else(|| {
            Error::new("this build has no player for the web")
                .with_help("the npm package has one: run `npx fracas export`")
        })?;
        let pack = Pack::load(&packs::open(&self.pack)?)?;
        // The page could only say that it has nothing to play.
        Fight::new(pack.content(), None, 0)?;
        let has_files = self.to.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        if has_files && !self.to.join(PACK_FILE).is_file() {
            return Err(Error::new(format!("{site} holds other files, so nothing was written"))
                .with_help("choose a new or empty folder"));
        }
        let failed = |error: std::io::Error| Error::new(format!("cannot write {site}: {error}"));
        std::fs::create_dir_all(&self.to).map_err(failed)?;
        // Only what loading has read, so that no notes, tests or keys are published with it.
        write_atomically(self.to.join(PACK_FILE), &pack.source().to_zip()?)?;
        copy_player(player.as_ref(), &self.to).map_err(failed)?;
        if !self.quiet {
            let site = quoted(&self.to);
            say(format_args!("Wrote {site}. Put it on any static host, or try it:\n  npx fracas serve {site}"));
        }
        Ok(true)
    }
}
