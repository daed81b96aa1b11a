//! Mistakes in a pack, and attempts to leave its folder.

use crate::source;
use fracas_core::{Category, Content, Spawn, World, table};
use fracas_script::{Pack, Source};

#[test]
fn check_lists_every_error_with_its_line_and_the_nearest_name() {
    let text = "define.buff('burn', {\n max_stack = 2,\n modifiers = { { stat = 'max_ph', flat = 1 } },\n})\n\
        define.unit('imp', { buffs = { 'brun' } })\n\
        define.buff('spread', { on_tick = function(buff) buff.carrier:add_buff('burm') end })";
    let errors = Pack::check(&source(text)).unwrap_err().split();
    let found: Vec<_> = errors.iter().map(|error| (error.location().unwrap().line, error.help().unwrap())).collect();
    let wanted = [
        (2, "did you mean `max_stacks`?"),
        (3, "did you mean `max_hp`?"),
        (5, "did you mean `burn`?"),
        (6, "did you mean `burn`?"),
    ];
    assert_eq!(found, wanted);
}

#[test]
fn a_file_saved_with_a_byte_order_mark_and_crlf_loads() {
    let pack = Pack::load(&source("\u{feff}-- 火\r\ndefine.unit('火', {})\r\n")).unwrap();
    assert_eq!(&*pack.content().ids(Category::Unit)[0], "火");
}

#[test]
fn an_endless_loop_while_loading_is_named_after_other_files_have_defined_functions() {
    let files = [("a.luau", "define.buff('a', { on_apply = function() end })"), ("b.luau", "\nwhile true do end")];
    let error = Pack::load(&Source::from_files("pack", files.map(|(path, text)| (path, text.as_bytes())))).unwrap_err();
    assert_eq!(error.location().unwrap().to_string(), "b.luau:2");
}

#[test]
fn a_zero_byte_does_not_end_a_file_silently() {
    let error = Pack::load(&source("\n-- a\0\ndefine.unit('imp', {})")).unwrap_err();
    assert_eq!(error.location().unwrap().line, 2);
}

#[test]
fn a_pack_cannot_read_outside_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("pack");
    std::fs::create_dir(&pack).unwrap();
    std::fs::write(folder.path().join("secret.luau"), "return 1").unwrap();
    std::fs::write(folder.path().join("secret.csv"), "id\n1").unwrap();
    let absolute = format!("require({:?})", folder.path().join("secret"));
    let mut attempts = vec![
        "require('../secret')",
        "require('@fracas/../../secret')",
        "sheet('../secret.csv', { columns = { id = 'string' } })",
        "define.cue('x', { sound = '../secret.csv' })",
        &absolute,
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(folder.path(), pack.join("link")).unwrap();
        attempts.push("require('./link/secret')");
    }
    for attempt in attempts {
        std::fs::write(pack.join("main.luau"), attempt).unwrap();
        let error = Pack::load(&Source::open(&pack).unwrap()).unwrap_err();
        assert!(error.message().contains("outside the pack's folder"), "{attempt}: {error}");
    }
}

/// A replay's pack is held in memory.
#[test]
fn a_pack_in_memory_never_reads_the_disk() {
    let error = Pack::load(&source("sheet('tests/std/skills/rows.csv', { columns = { id = 'string' } })")).unwrap_err();
    assert!(error.message().contains("there is no file"), "{error}");
}

#[test]
fn a_pack_and_its_host_use_each_others_content() {
    let mut own = Content::builder();
    let drain = own.function("drain", |world, args| {
        let (carrier, amount) = (world.get(args.id(0)?, "carrier")?, args.get(1).as_table().unwrap().get("to").clone());
        world.set(carrier.as_id().unwrap(), "hp", amount)
    });
    own.define(Category::Action, "drain", table! { run: drain }).define(
        Category::Unit,
        "victim",
        table! { buffs: vec!["curse"] },
    );
    let pack = Pack::load_into(
        &source("define.buff('curse', { on_apply = { { action = 'drain', args = { to = 7 } } } })"),
        own,
    )
    .unwrap();
    let mut world = World::new(pack.content(), 0);
    let victim = world.spawn("victim", Spawn::new()).unwrap();
    assert_eq!(world.resource(victim, "hp").unwrap(), 7.0);
}

#[test]
fn a_definition_that_would_be_misread_does_not_load() {
    let mistakes = [
        ("define.trigger('on_death')", "the name of one of the engine's hooks"),
        ("define.buff('burn', { duration = 2 }, { period = 1 })", "too many arguments"),
        (
            "define.buff('b', { on_apply = { { action = 'damage', args = { damage = 1, crit_chance = 25 } } } })",
            "from 0 to 1",
        ),
        ("define.cue('bang', { volume = 50 })", "from 0 to 1"),
    ];
    for (text, words) in mistakes {
        let error = Pack::load(&source(text)).unwrap_err();
        assert!(error.message().contains(words), "{text}: {error}");
    }
}

#[test]
fn the_nearest_of_many_like_ids_is_suggested() {
    let text = "for n = 1, 500 do define.unit(`wave_{n}`, {}) end";
    let mut world = World::new(Pack::load(&source(text)).unwrap().content(), 0);
    for n in 1..=500 {
        for slip in [format!("wave-{n}"), format!("wvae_{n}"), format!("Wave{n}"), format!("waves_{n}")] {
            let error = world.spawn(&slip, Spawn::new()).unwrap_err();
            assert_eq!(error.help(), Some(&*format!("did you mean `wave_{n}`?")), "{slip}");
        }
    }
}

#[test]
fn a_statement_may_start_with_a_bracket_after_any_other() {
    let statements = ["s ..= 'b'", "t.s ..= 'b'", "s = 'a' .. 'b'", "local _ = #'abc'", "local _ = #{ 1 }", "n ^= 1"];
    for statement in statements {
        for next in ["\n(t :: any).n = 2", " (rawset)(t, 'n', 2)", "\n(t).n += 1"] {
            let text = format!("local s, n, t = 'a', 1, {{ s = 'a', n = 1 }} {statement}{next} assert(t.n == 2)");
            Pack::load(&source(&text)).unwrap_or_else(|error| panic!("{text}: {error}"));
        }
    }
}
