//! `new`.

use crate::{packs, quoted, say};
use clap::builder::PossibleValuesParser;
use fracas_core::{Error, Result};
use fracas_sim::write_atomically;
use std::path::PathBuf;

const EDITOR_SETTINGS: &str = r#"{
  "luau-lsp.platform.type": "standard",
  "luau-lsp.sourcemap.enabled": false,
  "luau-lsp.fflags.enableNewSolver": true,
  "luau-lsp.ignoreGlobs": [".fracas/**"],
  "luau-lsp.types.definitionFiles": { "@fracas": ".fracas/fracas.d.luau" }
}
"#;

#[derive(clap::Args)]
pub(crate) struct New {
    /// The folder to make. Nothing in it is overwritten
    dir: PathBuf,
    /// Start from a copy of an embedded game
    #[arg(long, value_name = "GAME", value_parser = PossibleValuesParser::new(packs::names()))]
    from: Option<String>,
}

impl New {
    pub(crate) fn run(self) -> Result<bool> {
        let source = self.from.as_deref().and_then(packs::embedded).unwrap_or_else(packs::template);
        let types = fracas_script::type_definitions();
        // The games do not test for nil everywhere that strict mode would ask.
        let mode = if self.from.is_some() { "nonstrict" } else { "strict" };
        let luaurc =
            format!("{{\n  \"languageMode\": \"{mode}\",\n  \"aliases\": {{ \"fracas\": \"./.fracas/std\" }}\n}}\n");
        // For the editor alone. A pack does not load folders whose names start with a dot.
        let settings =
            [(".luaurc", &*luaurc), (".vscode/settings.json", EDITOR_SETTINGS), (".fracas/fracas.d.luau", &types)]
                .map(|(path, text)| (path, text.as_bytes()));
        let mut files: Vec<(PathBuf, &[u8])> =
            source.files().chain(settings).map(|(path, bytes)| (self.dir.join(path), bytes)).collect();
        files.extend(
            fracas_script::standard_library().map(|(name, bytes)| (self.dir.join(".fracas/std").join(name), bytes)),
        );
        if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            return Err(Error::new(format!("{} already exists, so nothing was written", path.display()))
                .with_help("choose a new or empty folder"));
        }
        for (path, bytes) in &files {
            let folder = path.parent().unwrap_or(&self.dir);
            std::fs::create_dir_all(folder)
                .map_err(|error| Error::new(format!("cannot make {}: {error}", folder.display())))?;
            write_atomically(path, bytes)?;
        }
        let dir = quoted(&self.dir);
        say(format_args!("Made {dir}. Next:\n  fracas play {dir}\n  fracas test {dir}"));
        Ok(true)
    }
}
