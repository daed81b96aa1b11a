//! Exit codes, `new`, and the log.

use crate::{DUEL, Folder};

#[test]
fn wrong_usage_exits_2_with_help() {
    let folder = Folder::new();
    folder.fails("", 2, "Usage:");
    folder.fails("run shooter --seed many", 2, "--help");
    folder.fails("run shoter", 2, "did you mean `shooter`?");
    folder.fails("run duel.luau --record no/where", 2, "there is no folder no");
    folder.fails("run duel.luau --record x --save x", 2, "the same file");
    folder.fails("run duel.luau --log --name brun", 2, "did you mean `burn`?");
    folder.fails("sim duel.luau --runs 1 --html x --csv x", 2, "the same file");
    folder.fails("sim duel.luau --runs 0", 2, "--runs");
    folder.fails("run duel.luau --scenario duell", 2, "did you mean `duel`?");
    folder.fails("sim duel.luau --runs 1 --scenario duell", 2, "did you mean `duel`?");
    folder.fails("sim duel.luau --runs 1 --set buff.burn.duration=long", 2, "in the sweep");
    // The pack's own error is a finding, with or without a sweep.
    folder.write("bare.luau", "define.buff('burn', { duration = 2 })");
    folder.fails("sim bare.luau --runs 1 --set buff.burn.duration=1", 1, "there is no scenario to play");
}

#[test]
fn a_pack_with_errors_does_not_run_and_says_why() {
    let folder = Folder::new();
    folder.write("typos.luau", DUEL.replace("cooldown", "coldown").replace("period", "perod"));
    folder.fails("run typos.luau", 1, "--> typos.luau:4\n  help: did you mean `period`?");
    folder.fails("check typos.luau", 1, "2 errors");
}

#[test]
fn a_hook_that_throws_is_a_fault_and_the_match_goes_on() {
    let folder = Folder::new();
    folder.write("throws.luau", DUEL.replace("buff.data.ticks = buff.ticks", "error('oops')"));
    folder.fails("run throws.luau", 1, "buff \"burn\", on_tick: oops (throws.luau:5)");
    assert!(["victory", "defeat"].iter().any(|outcome| folder.run("run throws.luau").out.contains(outcome)));
}

#[test]
fn what_does_nothing_is_a_fault_in_every_tool() {
    let folder = Folder::new();
    assert_eq!(folder.run("run duel.luau").err, "");
    let mistakes = [
        ("skills = { 'strike' }, ", "", "unit \"hero\", cast: a cast of \"strike\" was refused"),
        ("world:units({ not_team = unit.team })[1]", "nil", "skill \"strike\", damage: a `damage` action had nobody"),
        ("function(unit)", "function(unit) unit:move(vector.create(1, 0))", "the game has no stat `speed`"),
        ("buff.data.ticks = buff.ticks", "buff.carrier:add_buff('idle')", "buff \"idle\", on_tick: it is never called"),
        ("args = { damage = 1,", "args = { to = 'source', damage = 1,", "only a hit or a heal has"),
        (
            "on_start = function()",
            "on_start = function() world:place('zone', { angle = 90, period = 9 })",
            "only a sector uses",
        ),
        (
            "on_start = function()",
            "on_start = function() world:place('zone', { period = 0.1 })",
            "only a buff or a timeline",
        ),
        ("max_hp = 200", "max_hp = -5", "spawned \"hero\" with no health"),
        (
            "define.input",
            "define.hud('h', function() return { widgets = { { anchor = 'up' } } } end) define.input",
            "hud \"h\"",
        ),
    ];
    for (right, wrong, words) in mistakes {
        let rest = "
            define.area('zone', { on_tick = { { action = 'heal', args = { to = 'carrier', amount = 1 } } } })
            define.buff('idle', { on_tick = print })
            local could_complete_them = { period = 1 }
            test('plays', function() world:start() world:play(1) end)";
        folder.write("mistake.luau", DUEL.replace(right, wrong) + rest);
        for command in ["run mistake.luau --seconds 1", "sim mistake.luau --runs 1 --seconds 1", "test mistake.luau"] {
            folder.fails(command, 1, words);
        }
    }
}

#[test]
fn a_right_name_in_the_wrong_place_gets_its_own_help() {
    let folder = Folder::new();
    for (right, wrong, words) in [
        ("unit.player", "unit.attack", "`unit:stat(\"attack\")`"),
        ("function(_, hit)", "function(hit)", "the world first"),
    ] {
        folder.write("mistake.luau", DUEL.replace(right, wrong));
        folder.fails("run mistake.luau --seconds 20", 1, words);
    }
    folder.fails("sim duel.luau --runs 1 --set unit.hero.attack=1", 2, "`unit.hero.stats.attack`");
    folder.ok("new mine");
    folder.fails("test mine/bolt.test.luau", 1, "`fracas test mine bolt`");
}

#[test]
fn a_command_can_be_read_as_a_level() {
    let folder = Folder::new();
    folder.write("command.luau", DUEL.replace("input('strike')", "input('strike', { kind = 'command' })"));
    assert!(folder.json("run command.luau")["kills"].as_u64() >= Some(1));
}

#[test]
fn a_failing_test_shows_the_log_that_led_to_it() {
    let folder = Folder::new();
    folder.write(
        "wrong.luau",
        format!("{DUEL}\ntest('wrong', function() world:start() world:play(0.2) expect.equal(1, 2) end)"),
    );
    folder.fails("test wrong.luau", 1, "dealt <- timeline strike <- cast strike");
    folder.fails("test wrong.luau", 1, "0 passed, 1 failed");
    folder.fails("test wrong.luau nothing", 2, "no test");
}

#[test]
fn the_log_is_filtered_and_changes_nothing() {
    let folder = Folder::new();
    let log = folder.ok("run duel.luau --json --log --kind hit --name burn --unit 1 --from 1");
    let mut lines: Vec<serde_json::Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.pop(), Some(folder.json("run duel.luau")));
    assert!(lines.len() > 5 && lines.iter().all(|hit| hit["name"] == "burn" && hit["tick"].as_u64() >= Some(50)));
    assert_eq!(lines[0]["explanation"], "2 physical; 2 dealt");
}

#[test]
fn new_makes_a_pack_that_works_and_never_overwrites() {
    let folder = Folder::new();
    folder.ok("new mine");
    assert!(folder.ok("test mine").ends_with("1 passed, 0 failed\n"));
    assert!(folder.json("run mine")["outcome"].is_string());
    folder.write("mine/bolt.luau", "-- mine");
    folder.fails("new mine", 1, "already exists, so nothing was written");
    assert_eq!(folder.read("mine/bolt.luau"), b"-- mine");
    folder.ok("new copy --from arpg");
    assert_eq!(folder.json("run copy --seconds 5"), folder.json("run arpg --seconds 5"));
}

#[test]
fn completions_know_the_flags() {
    assert!(Folder::new().ok("completions bash").contains("--until-error"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_play_points_to_run() {
    Folder::new().fails("play duel.luau", 1, "`fracas run` plays without one");
}

#[test]
fn check_knows_a_packs_questions() {
    let folder = Folder::new();
    folder.write(
        "ask.luau",
        "define.question('is_lit', print) define.action('peek', function() world:ask('is_lti') end)",
    );
    folder.fails("check ask.luau", 1, "did you mean `is_lit`");
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let ran = std::process::Command::new(crate::BINARY).arg("reference").stdout(full).output().unwrap();
    assert_eq!(ran.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ran.stderr).contains("cannot write the output"));
}

#[test]
fn a_suggested_command_can_be_typed_as_it_stands() {
    let folder = Folder::new();
    let mut command = std::process::Command::new(crate::BINARY);
    let ran = command.args(["new", "my game"]).current_dir(folder.0.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stdout).contains("fracas play 'my game'\n"));
}
