//! The manual: its examples run, its links lead somewhere, and its generated pages are current.

use crate::{Folder, assert_current, root};
use std::path::{Path, PathBuf};

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let is_own = |entry: &walkdir::DirEntry| {
        entry.depth() == 0
            || !matches!(entry.file_name().to_str(), Some("target" | ".git" | "node_modules" | "site" | "dist"))
    };
    let entries = walkdir::WalkDir::new(root().join(folder))
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_own)
        .map(Result::unwrap);
    entries.map(walkdir::DirEntry::into_path).filter(|path| path.to_string_lossy().ends_with(ending)).collect()
}

fn text(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(root().join(path)).unwrap()
}

/// Each fenced block's language, the file that it names if any, and its text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, Option<&str>, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|block| {
        let (info, code) = block.split_once('\n').unwrap_or((block, ""));
        info.split_once(' ').map_or((info, None, code), |(language, file)| (language, Some(file), code))
    })
}

/// A block that names a file is written there. One of Luau that names none is a pack, which must pass its tests.
#[test]
fn luau_examples_pass() {
    let mut count = 0;
    for page in files("", ".md").iter().filter(|page| !page.ends_with("cookbook.md") && !page.ends_with("tutorial.md"))
    {
        let folder = Folder::new();
        for (language, file, code) in blocks(&text(page)) {
            folder.write(file.unwrap_or("example.luau"), code);
            if (language, file) == ("luau", None) {
                let ran = [folder.run("check example.luau"), folder.run("test example.luau")];
                assert!(ran.iter().all(|ran| ran.code == 0), "{}:\n{code}\n{ran:#?}", page.display());
                count += 1;
            }
        }
    }
    assert!(count >= 30);
}

/// A page is followed from top to bottom. In a `console` block each command must succeed, and print the lines under it.
fn follow(page: &str) {
    let (folder, mut commands) = (Folder::new(), 0);
    for (language, file, code) in blocks(&text(page)) {
        file.into_iter().for_each(|file| folder.write(file, code));
        for step in code.split("$ fracas ").skip(1).filter(|step| language == "console" && !step.starts_with("play")) {
            let printed = folder.ok(step.lines().next().unwrap());
            step.lines()
                .skip(1)
                .filter(|line| *line != "...")
                .for_each(|line| assert!(printed.contains(line), "{line}\nis not in\n{printed}"));
            commands += 1;
        }
    }
    assert!(commands >= 4);
}

#[test]
fn the_tutorial_goes_as_it_says() {
    follow("docs/tutorial.md");
}

#[test]
fn balancing_a_hero_goes_as_it_says() {
    follow("docs/balancing-a-hero.md");
}

/// Those programs are run by `scripts/test-hosts` and `scripts/test-web`, or as tests.
#[test]
fn examples_in_other_languages_are_cut_from_programs() {
    let programs: Vec<String> =
        [".rs", ".c", ".cs", ".js"].into_iter().flat_map(|ending| files("", ending)).map(text).collect();
    let squeezed = |code: &str| code.split_whitespace().collect::<String>();
    let programs: String = programs.iter().map(|program| squeezed(program)).collect();
    for page in files("", ".md") {
        for (_, _, code) in
            blocks(&text(&page)).filter(|(language, ..)| ["rust", "c", "csharp", "js"].contains(language))
        {
            assert!(programs.contains(&squeezed(code)), "{}:\n{code}", page.display());
        }
    }
}

#[test]
fn links_lead_to_files() {
    for page in files("", ".md") {
        let prose = text(&page).split("```").step_by(2).collect::<String>();
        for link in prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|link| !link.contains("://"))
        {
            assert!(page.parent().unwrap().join(link).exists(), "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_reference_and_the_types_are_current() {
    let folder = Folder::new();
    assert_current("docs/reference.md", &folder.ok("reference"));
    assert_current("api/fracas.d.luau", &folder.ok("reference --types"));
}

#[test]
fn the_list_of_flags_and_json_fields_is_current() {
    fn fields(value: &serde_json::Value, path: &str, into: &mut std::collections::BTreeSet<String>) {
        into.insert(path.into());
        value.as_array().into_iter().flatten().for_each(|item| fields(item, &format!("{path}[]"), into));
        let is_keyed_by_content = ["outcomes", "settings", "data", "measures"].iter().any(|name| path.ends_with(name));
        value
            .as_object()
            .into_iter()
            .flatten()
            .filter(|_| !is_keyed_by_content)
            .for_each(|(key, item)| fields(item, &format!("{path}.{key}"), into));
    }
    let (folder, mut names) = (Folder::new(), Default::default());
    let commands =
        ["check", "test", "run", "replay", "play", "sim", "merge", "new", "export", "completions", "reference"];
    assert_current("api/flags.txt", &commands.map(|command| folder.ok(&format!("{command} --help"))).join("\n"));
    folder.write("changed.luau", crate::DUEL.replace("damage = 2", "damage = 3"));
    let outputs = [
        ("run", "run duel.luau --record fight"),
        ("what-if", "replay fight --pack changed.luau"),
        ("log", "run duel.luau --log"),
        ("sim", "sim duel.luau --runs 9 --set buff.burn.duration=1,2"),
        ("sim", "sim duel.luau --runs 9 --solve unit.hero.stats.attack=1..40 --for win_rate=0.5"),
        ("sim", "sim duel.luau --runs 2 --matchups unit.hero.stats.attack,unit.ogre.stats.attack=5,9"),
    ];
    for (name, command) in outputs {
        let printed = folder.run(&format!("{command} --json")).out;
        let lines: Vec<&str> = printed.lines().collect();
        lines[..lines.len() - usize::from(name == "log")]
            .iter()
            .for_each(|line| fields(&serde_json::from_str(line).unwrap(), name, &mut names));
    }
    assert_current("api/json.txt", &names.into_iter().map(|name| name + "\n").collect::<String>());
}

#[test]
fn the_cookbook_page_is_current() {
    let groups = [
        ("change-damage", "Change damage"),
        ("react-to-hits", "React to hits"),
        ("react-to-death", "React to a death"),
        ("over-time", "Act over time"),
        ("heal-and-protect", "Heal and protect"),
        ("change-casts", "Change casts"),
        ("bullets", "Bullets"),
        ("areas", "Areas"),
        ("control", "Control units"),
        ("time", "Bend time"),
    ];
    let (mut index, mut recipes, mut count) = (String::new(), String::new(), 0);
    for (folder, heading) in groups {
        recipes += &format!("\n## {heading}\n");
        let mut links = Vec::new();
        for path in files(&format!("games/cookbook/{folder}"), ".luau")
            .iter()
            .filter(|path| !path.to_string_lossy().ends_with(".test.luau"))
        {
            let name = path.file_stem().unwrap().to_string_lossy();
            let title = name[..1].to_uppercase() + &name[1..].replace(['_', '-'], " ");
            links.push(format!("[{title}](#{})", name.replace('_', "-")));
            recipes += &format!(
                "\n### {title}\n\n[Its test](../games/cookbook/{folder}/{name}.test.luau)\n\n```luau\n{}```\n",
                text(path)
            );
            count += 1;
        }
        index += &format!("| {heading} | {} |\n", links.join(", "));
    }
    assert_eq!(count, 46);
    let introduction = "# Cookbook\n\nEach recipe is one file of [`games/cookbook`](../games/cookbook), from which this page is generated.\n`fracas play cookbook` tries any of them against dummies.\n\n| To | Recipes |\n|---|---|\n";
    assert_current("docs/cookbook.md", &format!("{introduction}{index}{recipes}"));
}
