//! Which files make a pack, and how they find each other.

use fracas_core::{Category, Result};
use fracas_script::{Pack, Source};

fn units(source: &Source) -> Result<Vec<String>> {
    Ok(Pack::load(source)?.content().ids(Category::Unit).iter().map(ToString::to_string).collect())
}

fn in_memory(files: &[(&str, &str)]) -> Result<Vec<String>> {
    units(&Source::from_files("pack", files.iter().map(|(path, text)| (*path, text.as_bytes()))))
}

#[test]
fn paths_from_memory_may_be_spelt_as_any_system_does() {
    let files = [("./a.luau", "define.unit(require('dir/b'), {})"), ("dir\\b.luau", "return 'imp'")];
    assert_eq!(in_memory(&files).unwrap(), ["imp"]);
    for path in ["../a.luau", "/home/a.luau", "C:\\pack\\a.luau"] {
        assert!(in_memory(&[(path, "")]).unwrap_err().message().contains("outside the pack"), "{path}");
    }
    assert!(in_memory(&[("a.luau", ""), ("./a.luau", "")]).unwrap_err().message().contains("given twice"));
}

#[test]
fn a_folder_is_required_through_its_init_file() {
    let files = [
        ("main.luau", "define.unit(require('./rules/dice'), {})"),
        ("rules/dice/init.luau", "return require('@self/sides') .. require('./luck') .. require('./inner')"),
        ("rules/dice/sides.luau", "return 'six'"),
        ("rules/dice/inner.luau", "return ' roll'"),
        ("rules/dice/user.luau", "define.unit(require('./') .. '!', {})"),
        ("rules/luck.luau", "return ' lucky'"),
    ];
    assert_eq!(in_memory(&files).unwrap(), ["six lucky roll", "six lucky roll!"]);
    let at_top = [
        ("init.luau", "return require('@self/name')"),
        ("name.luau", "return 'imp'"),
        ("sub/a.luau", "define.unit(require('../'), {})"),
    ];
    assert_eq!(in_memory(&at_top).unwrap(), ["imp"]);
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_loaded_once_or_refused() {
    use std::os::unix::fs::symlink;
    let top = tempfile::tempdir().unwrap();
    let pack = top.path().join("pack");
    for (folder, id) in [("pack/own", "own"), ("pack/.kept", "kept"), ("common", "common")] {
        std::fs::create_dir_all(top.path().join(folder)).unwrap();
        std::fs::write(top.path().join(folder).join("unit.luau"), format!("define.unit('{id}', {{}})")).unwrap();
    }
    for (target, link) in [(".kept", "linked"), ("own", "again"), (".", "loop"), ("nowhere", "dangling")] {
        symlink(target, pack.join(link)).unwrap();
    }
    std::fs::write(pack.join("user.luau"), "require('again/unit')").unwrap();
    assert_eq!(units(&Source::open(&pack).unwrap()).unwrap(), ["kept", "own"]);
    symlink("../common", pack.join("common")).unwrap();
    let error = units(&Source::open(&pack).unwrap()).unwrap_err();
    assert_eq!(error.message(), "\"common/unit.luau\" is a link that leads outside the pack's folder");
}

#[test]
fn the_names_that_guard_a_script_cannot_be_hidden() {
    let error = in_memory(&[("a.luau", "\nlocal function __fracas_guard() end")]).unwrap_err();
    assert_eq!(error.location().unwrap().to_string(), "a.luau:2");
}

#[test]
fn a_zip_gives_the_pack_back_even_if_that_is_all_in_one_folder() {
    let files = [("units/a.luau", "define.unit(require('units/名'), {})"), ("units/名.luau", "return 'imp'")];
    let zip = Source::from_files("pack", files.map(|(path, text)| (path, text.as_bytes()))).to_zip().unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.ZIP"), &zip).unwrap();
    assert_eq!(units(&Source::open(folder.path().join("mine.ZIP")).unwrap()).unwrap(), ["imp"]);
    assert!(Source::from_zip("cut", &zip[..zip.len() - 30]).unwrap_err().message().contains("cannot be read as a zip"));
    let notes = Source::from_files("notes", [("a.txt", &b"a"[..])]).to_zip().unwrap();
    assert!(Source::from_zip("notes", &notes).unwrap_err().message().contains("not a pack"));
}

#[test]
fn letter_case_counts_on_every_disk() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.luau"), "require('Names')").unwrap();
    std::fs::write(folder.path().join("names.luau"), "return 1").unwrap();
    assert_eq!(units(&Source::open(&folder).unwrap()).unwrap_err().help(), Some("did you mean `names.luau`?"));
}

#[test]
fn a_loaded_pack_lists_only_what_it_read_and_can_still_reach_the_rest() {
    let files = [
        ("a.luau", "define.unit(sheet('units.csv', { columns = { id = 'string' } })[1].id, {})"),
        ("a.test.luau", "test('holds', function() end)"),
        ("units.csv", "id\nimp"),
        ("secrets.json", "{}"),
    ];
    let pack = Pack::load(&Source::from_files("pack", files.map(|(path, text)| (path, text.as_bytes())))).unwrap();
    assert_eq!(pack.source().files().map(|(path, _)| path).collect::<Vec<_>>(), ["a.luau", "units.csv"]);
    assert_eq!(units(pack.source()).unwrap(), ["imp"]);
    assert_eq!(&*pack.source().clone().asset("secrets.json").unwrap(), b"{}");
}

#[test]
fn a_changed_pack_lists_its_scripts_and_the_pictures_that_a_hud_names() {
    let script = "define.unit('imp', {})
        define.hud('h', function() return { overlay = { { shape = 'image', image = 'art/a.png' } } } end)";
    let files = [("a.luau", script), ("art/a.png", ""), ("art/unused.png", "")];
    let pack = Pack::load(&Source::from_files("pack", files.map(|(path, text)| (path, text.as_bytes())))).unwrap();
    let changed = pack.with_changes(vec![("unit.imp.radius".into(), 2.into())]).unwrap();
    for pack in [pack, changed] {
        assert_eq!(pack.source().files().map(|(path, _)| path).collect::<Vec<_>>(), ["a.luau", "art/a.png"]);
    }
}

#[cfg(unix)]
#[test]
fn a_script_that_is_a_link_to_nowhere_is_named_as_one() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("nowhere", folder.path().join("lost.luau")).unwrap();
    let error = units(&Source::open(&folder).unwrap()).unwrap_err();
    assert!(error.message().contains("lost.luau: it is a link that leads nowhere"), "{error}");
}
