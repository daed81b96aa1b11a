//! Imports point one way through the layers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 8] = ["base", "schema", "space", "content", "state", "flow", "api", "save"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// The layer of each name that can follow `crate::`: a layer's own, and those that the root exports from it.
fn layers_by_name() -> BTreeMap<String, usize> {
    let root = std::fs::read_to_string("src/lib.rs").unwrap();
    let mut layers: BTreeMap<String, usize> = LAYERS.iter().map(ToString::to_string).zip(0..).collect();
    for export in root.split("\npub use ").skip(1) {
        let mut names = words(export.split(';').next().unwrap());
        let layer = layers[names.next().unwrap()];
        layers.extend(names.map(|name| (name.to_owned(), layer)));
    }
    layers.insert("scripting".into(), layers["api"]);
    layers
}

/// The names that code in `layer` takes from a later one. `depth` is how many modules deep its file is.
fn upward_imports(source: &str, layer: usize, depth: usize) -> Vec<String> {
    let layers = layers_by_name();
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut found = Vec::new();
    for root in ["crate::", "fracas_core::", &"super::".repeat(depth)] {
        for path in code.split(root).skip(1) {
            let named =
                path.strip_prefix('{').map_or(words(path).next().unwrap(), |list| list.split(';').next().unwrap());
            found.extend(
                words(named).filter(|name| layers.get(*name).is_some_and(|other| *other > layer)).map(String::from),
            );
        }
    }
    found
}

#[test]
fn no_layer_imports_from_a_later_one() {
    for (layer, name) in LAYERS.iter().enumerate() {
        for path in sources(&Path::new("src").join(name)) {
            let depth = path.components().count() - 1 - usize::from(path.ends_with("mod.rs"));
            let found = upward_imports(&std::fs::read_to_string(&path).unwrap(), layer, depth);
            assert!(found.is_empty(), "{} imports {found:?}", path.display());
        }
    }
}

#[test]
fn every_module_is_in_a_layer() {
    for entry in std::fs::read_dir("src").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name == "lib.rs" || LAYERS.contains(&&*name), "{name}");
    }
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    let state = 4;
    assert_eq!(upward_imports("use crate::flow::World;", state, 2), ["flow"]);
    assert_eq!(upward_imports("use crate::{Id, World};", state, 2), ["World"]);
    assert_eq!(upward_imports("fn f(_: &super::super::api::Member) {}", state, 2), ["api"]);
    assert_eq!(upward_imports("use crate::{Id, content::Hook};", state, 2), [""; 0]);
}
