//! Finding the pack that an argument names.

use fracas_core::{Category, Content, Error, Result};
use fracas_script::Source;
use include_dir::{Dir, include_dir};
use std::path::Path;

static GAMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/$FRACAS_GAMES");
static TEMPLATE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/template");

pub(crate) fn names() -> Vec<&'static str> {
    GAMES.dirs().filter_map(|game| game.path().to_str()).collect()
}

fn files(folder: &'static Dir<'_>) -> Vec<(String, &'static [u8])> {
    let inside = |path: &Path| path.iter().skip(1).map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
    folder.files().map(|file| (inside(file.path()), file.contents())).chain(folder.dirs().flat_map(files)).collect()
}

pub(crate) fn embedded(name: &str) -> Option<Source> {
    GAMES.dirs().find(|game| game.path().as_os_str() == name).map(|game| Source::from_files(name, files(game)))
}

pub(crate) fn template() -> Source {
    Source::from_files("template", TEMPLATE.files().map(|file| (file.path().to_string_lossy(), file.contents())))
}

/// A path comes before an embedded game. Naming neither is wrong usage.
pub(crate) fn open(pack: &str) -> Result<Source> {
    if Path::new(pack).exists() {
        return Source::open(pack);
    }
    embedded(pack).map_or_else(
        || {
            let error = Error::new(format!("there is no pack \"{pack}\": it is neither a path nor an embedded game"))
                .suggest(pack, names());
            crate::wrong_usage(error)
        },
        Ok,
    )
}

/// Naming a scenario that the pack lacks is wrong usage, not a finding about the pack.
pub(crate) fn check_scenario(content: &Content, scenario: Option<&str>) {
    if let Some(Err(error)) = scenario.map(|id| content.definition(Category::Scenario, id)) {
        crate::wrong_usage(error);
    }
}
