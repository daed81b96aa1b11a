//! No command loses a user's files, obeys a pack's control codes, or goes on with a fight that has run away.

use crate::{DUEL, Folder};

#[test]
fn an_output_never_replaces_a_file_of_the_pack_or_another_output() {
    let folder = Folder::new();
    folder.write("pack/duel.luau", format!("{DUEL} sheet('rows.csv', {{ columns = {{ id = 'string' }} }})"));
    folder.write("pack/rows.csv", "id\na");
    folder.write("pack/duel.test.luau", "sheet('cases.csv', { columns = { id = 'string' } })");
    folder.write("pack/cases.csv", "id\na");
    for command in [
        "run pack --save",
        "run pack --record",
        "sim pack --runs 1 --csv",
        "sim duel.luau --against pack --runs 1 --html",
    ] {
        for file in ["pack/duel.luau", "./pack/../pack/rows.csv", "pack/duel.test.luau", "pack/cases.csv"] {
            folder.fails(&format!("{command} {file}"), 2, "would overwrite");
        }
    }
    assert_eq!(folder.read("pack/rows.csv"), b"id\na");
    folder.fails("run pack --save pack/new.luau", 2, "taken for a script");
    folder.fails("run pack --save out --record pack/../out", 2, "the same file");
    folder.fails("run pack --save out --record OUT", 2, "the same file");
    folder.write("shard", folder.ok("sim pack --runs 1 --shard 1/1"));
    folder.fails("merge shard --csv ./shard", 2, "would overwrite");
    folder.ok("sim pack --runs 1 --csv pack/report.csv");
}

#[cfg(unix)]
#[test]
fn an_output_is_written_through_a_link() {
    let folder = Folder::new();
    folder.write("kept/old", "");
    for (link, target, command) in
        [("a", "kept/old", "run duel.luau --save"), ("b", "kept/new", "sim duel.luau --runs 1 --csv")]
    {
        std::os::unix::fs::symlink(target, folder.0.path().join(link)).unwrap();
        folder.ok(&format!("{command} {link}"));
        assert!(folder.0.path().join(link).is_symlink() && !folder.read(target).is_empty());
    }
    folder.fails("run duel.luau --save a --record kept/old", 2, "the same file");
}

#[test]
fn control_codes_in_a_pack_stay_text() {
    let folder = Folder::new();
    let pack = DUEL
        .replace("'burn'", "'bu\\27[2Jrn\\u{9b}'")
        .replace("buff.data.ticks = buff.ticks", "print(buff.id) error(buff.id)");
    folder.write("loud.luau", pack + " test('a \\27]0;title\\7', function() world:start() world:play(1) end)");
    for command in [
        "run loud.luau --log --record r",
        "replay r --log",
        "run loud.luau --log --json",
        "sim loud.luau --runs 1",
        "test loud.luau",
    ] {
        let ran = folder.run(command);
        let text = ran.out + &ran.err;
        assert!(text.contains("bu\\u001b[2Jrn\\u009b"), "{command}: {text}");
        assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{command}");
    }
    folder.run("sim loud.luau --runs 1 --html page.html");
    let page = String::from_utf8(folder.read("page.html")).unwrap();
    assert!(page.contains("bu\\u001b[2Jrn\\u009b") && !page.contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn a_fight_that_passes_a_limit_tick_after_tick_is_given_up() {
    let folder = Folder::new();
    let spinning = |when: &str| {
        format!("define.scenario('s', {{ time_limit = 10, on_tick = function() while {when} do end end }})")
    };
    folder.write("always.luau", spinning("true"));
    folder.fails("run always.luau", 1, "given up, since it passed a limit tick after tick; the last was in tick 3");
    folder.fails("sim always.luau --runs 2", 1, "given up");
    folder.write("rarely.luau", spinning("world.tick % 150 < 2"));
    folder.fails("run rarely.luau", 1, "time_up");
}

#[test]
fn a_save_keeps_its_faults() {
    let folder = Folder::new();
    folder.write("throws.luau", DUEL.replace("buff.data.ticks = buff.ticks", "assert(world.time > 1, 'oops')"));
    let whole = folder.run("run throws.luau");
    folder.run("run throws.luau --seconds 2 --save s");
    let resumed = folder.run("run throws.luau --load s");
    assert!(whole.err.contains("oops"));
    assert_eq!((resumed.code, resumed.out, resumed.err), (1, whole.out, whole.err));
}

#[test]
fn shards_merge_whatever_the_line_endings_of_their_packs() {
    let folder = Folder::new();
    folder.write("first", folder.ok("sim duel.luau --runs 2 --shard 1/2"));
    folder.write("duel.luau", DUEL.replace('\n', "\r\n"));
    folder.write("second", folder.ok("sim duel.luau --runs 2 --shard 2/2"));
    assert_eq!(folder.ok("merge first second"), folder.ok("sim duel.luau --runs 2"));
}

#[test]
fn bullets_that_pile_up_end_the_fight_by_name_and_as_many_that_expire_do_not() {
    let folder = Folder::new();
    let spray = "define.game({ tick_rate = 10 }) define.bullet('spark', { speed = 0, touches = 'none' })
        define.scenario('spray', { time_limit = 40, on_tick = function() for _ = 1, 80 do world:fire('spark', {}) end end })";
    folder.write("leak.luau", spray);
    folder.fails("run leak.luau", 1, "bullet \"spark\", duration: 20800 of them have piled up");
    folder.write("honest.luau", spray.replace("speed = 0", "speed = 0, duration = 60"));
    folder.ok("run honest.luau");
}
