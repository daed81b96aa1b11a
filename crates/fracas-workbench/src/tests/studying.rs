//! The views that say what happened and why, and tuning.

use super::{PACK, Window, games, harness};
use crate::Launch;
use crate::session::Session;
use egui::{Key, Pos2, Vec2};
use egui_kittest::kittest::Queryable;
use fracas_core::{Category, Value};
use fracas_core::{Id, Kind, Spawn, World};
use fracas_script::{Pack, Source};
use fracas_sim::Recording;

impl Window {
    /// The bot jabs every 0.4 s, for 15. The dummy dies of the eighth.
    fn after(ticks: u64, pack: &str) -> Window {
        let mut window = Window::open(0.02, true);
        window.write("pack.luau", pack);
        window.key(Key::F5);
        while window.workspace().session.tick() < ticks {
            window.workspace().tick().unwrap();
        }
        window.workspace().session.is_paused = true;
        window.key(Key::F1);
        window
    }

    fn click_on(&mut self, words: &str) {
        self.harness.query_all_by_label_contains(words).next().unwrap().click();
        self.harness.run_steps(3);
    }

    fn hash(&mut self) -> u64 {
        self.workspace().session.world().hash().unwrap()
    }

    fn click_at(&mut self, x: f32, y: f32) -> Option<Id> {
        let spot = self.workspace().stage.to_screen(Vec2::new(x, y));
        self.drag(spot, 0.0);
        self.workspace().stage.selected
    }

    fn painted_words(&self) -> Vec<String> {
        let words = |shape: &egui::epaint::ClippedShape| {
            if let egui::Shape::Text(text) = &shape.shape { Some(text.galley.text().into()) } else { None }
        };
        self.harness.output().shapes.iter().filter_map(words).collect()
    }
}

#[test]
fn a_click_on_a_deaths_mark_opens_its_recap() {
    let pack = PACK.replace("{ buffs = { 'mark' } }", "{ buffs = { 'mark' }, skills = { 'shout' } }");
    let mut window = Window::after(200, &pack);
    let death = window.workspace().session.chronicle.deaths()[0].tick;
    let bar = window.harness.get_by_label("Time").rect().shrink2(Vec2::X * 6.0);
    window.drag(Pos2::new(bar.left() + bar.width() * death as f32 / 200.0 + 3.0, bar.top() + 5.0), 0.0);
    assert_eq!(window.workspace().session.tick(), death);
    for words in
        ["Dummy 2 died to jab of Hero 1", "at 15 health", "shout could have been cast", "-0.40  hit jab", "×1.5"]
    {
        assert!(window.shows(words), "{words}");
    }
    window.click("on_hurt");
    assert!(window.shows("   4  define.buff('mark'"));
}

#[test]
fn meters_add_up_any_stretch_and_forget_an_undone_future() {
    let mut window = Window::after(100, PACK);
    window.click("Meters");
    assert!(window.shows("Hero 1 75  (37.5/s, 100%)") && window.shows("jab 75"));
    window.click("Damage taken");
    window.click_on("Dummy 2 75");
    assert!(window.shows("health 45 to 120") && window.shows("Throughout: mark"));

    let bar = window.harness.get_by_label("Time").rect();
    window.harness.input_mut().events.push(egui::Event::ModifiersChanged(egui::Modifiers::SHIFT));
    window.drag(bar.center(), bar.width() / 2.0);
    assert!(window.shows("Dummy 2 30 ") && window.workspace().session.tick() == 100);

    window.workspace().seek(30).unwrap();
    window.workspace().session.take_over().unwrap();
    assert_eq!(window.workspace().session.chronicle.meters(0..=100).units[0].sums.damage, 30.0);
}

#[test]
fn the_log_follows_the_newest_event_and_says_what_it_hides() {
    let mut window = Window::after(2000, &PACK.replace("flat = 20", "flat = 9000"));
    window.click("Log");
    let newest = |window: &mut Window| {
        let session = &window.workspace().session;
        let hit = session.log.iter().rfind(|event| event.amount > 0.0).unwrap();
        let line = format!("{:.2}  hit jab by Hero 1 on Dummy 2", session.seconds(hit.tick));
        (hit.tick / 100, window.shows(&line))
    };
    assert_eq!(newest(&mut window), (19, true));
    assert!(window.shows("Filters hide 3 of 20"));
    window.key(Key::Escape);
    window.harness.run_steps(100);
    assert_eq!(newest(&mut window), (20, true));
    window.click("Show all");
    assert!(!window.shows("Filters hide"));
}

#[test]
fn the_past_stays_as_it_was_across_a_reload_and_can_be_played() {
    let mut window = Window::after(60, PACK);
    let hash = window.hash();
    window.workspace().seek(10).unwrap();
    window.write("pack.luau", &PACK.replace("1.5", "3"));
    assert_eq!((window.workspace().session.tick(), window.workspace().session.history.end), (10, 60));
    window.click("Play");
    window.harness.run_steps(70);
    assert_eq!((window.workspace().session.tick(), window.hash(), window.hp()), (60, hash, 75.0));

    window.click("Play");
    window.harness.run_steps(10);
    assert_eq!(window.hp(), 45.0);
    window.workspace().seek(59).unwrap();
    assert_eq!(window.hp(), 75.0);
}

#[test]
fn edits_still_apply_after_a_replay_is_opened() {
    let mut window = Window::after(30, PACK);
    let path = window.folder.path().join("fight.replay");
    window.workspace().write(&path, true).and_then(|()| window.workspace().open(&path)).unwrap();
    window.write("pack.luau", &PACK.replace("1.5", "3"));
    window.click("Take over");
    window.jab();
    assert_eq!(window.hp(), 60.0);
}

#[test]
fn a_head_a_bullet_and_an_area_can_be_clicked_and_the_camera_dragged() {
    let more = "define.look('unit.dummy', { shapes = { {}, { at = vector.create(0, -4) } } })
        define.bullet('dart', { speed = 0, data = { barbs = 3 } }) define.area('pool', { radius = 2 })";
    let pack = PACK.replace(
        "on_start = function()",
        "on_start = function()
        world:fire('dart', { position = vector.create(0, 3) }) world:place('pool', { position = vector.create(4, 1) })",
    );
    let mut window = Window::after(1, &format!("{pack}\n{more}"));
    assert_eq!(window.click_at(4.0, -2.0), Some(window.dummy().into()));
    assert_eq!(window.click_at(0.0, 3.0).map(Id::kind), Some(Kind::Bullet));
    assert!(window.shows("barbs: 3"));
    assert_eq!(window.click_at(5.0, 2.0).map(Id::kind), Some(Kind::Area));
    assert!(window.shows("1: Dummy 2"));

    let before = window.workspace().stage.to_screen(Vec2::ZERO);
    window.drag(before + Vec2::splat(-150.0), 100.0);
    assert!((window.workspace().stage.to_screen(Vec2::ZERO).x - before.x - 100.0).abs() < 1.0);
    window.click("Camera back");
    window.harness.run_steps(100);
    assert!(window.workspace().stage.to_screen(Vec2::ZERO).distance(before) < 1.0);
}

#[test]
fn minds_show_a_branch_and_threat() {
    let brain = "local tree, threat = require('@fracas/tree'), require('@fracas/threat')
        define.controller('sulk', tree.new('sulk', tree.sequence('brood', { tree.action('glare', function(unit)
            threat.add(unit, world:units({ team = 1 })[1], 7) return 'running' end) })))";
    let mut window =
        Window::after(10, &format!("{}\n{brain}", PACK.replace("{ buffs =", "{ controller = 'sulk', buffs =")));
    assert!(!window.painted_words().contains(&"brood > glare".into()));
    window.click("Minds");
    let words = window.painted_words();
    assert!(words.contains(&"brood > glare".into()) && words.contains(&"70".into()), "{words:?}");
}

#[test]
fn numbers_are_tuned_live_outlast_a_restart_and_go_into_the_replay() {
    let mut window = Window::after(1, PACK);
    window.click_at(4.0, 0.0);
    window.dial("max_hp", "200");
    window.dial("hp", "210");
    assert_eq!(window.hp(), 210.0);
    window.harness.get_all_by_label("fields").last().unwrap().click();
    window.harness.run_steps(3);
    window.dial("flat", "50");
    window.harness.get_by_label("Copy as --set").click();
    window.harness.step();
    let copied = "--set unit.dummy.stats.max_hp=200 --set buff.mark.modifiers.1.flat=50";
    assert_eq!(window.harness.output().platform_output.commands, [egui::OutputCommand::CopyText(copied.into())]);

    window.click("Restart");
    assert_eq!(window.hp(), 250.0);
    let replayed = Session::from_replay(&window.workspace().session.to_replay().unwrap(), None).unwrap();
    assert_eq!(replayed.world().resource(window.dummy(), "hp").unwrap(), 250.0);
    assert_eq!(window.file("pack.luau"), PACK);
}

#[test]
fn a_running_game_is_followed_through_its_replay() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("live.replay");
    let mut window =
        Window { harness: harness(Launch { follow: Some(path.clone()), ..Launch::default() }, 0.02), folder };
    window.harness.run_steps(10);
    assert!(window.shows("Waiting for a game"));

    let script = "define.game({ dimensions = 3 }) define.unit('kite', { gravity_scale = 0 })";
    let pack = Pack::load(&Source::from_files("sky", [("sky.luau", script.as_bytes())])).unwrap();
    let mut world = World::new(pack.content(), 0);
    let mut recording = Recording::start(std::fs::File::create(path).unwrap(), pack.source(), &mut world).unwrap();
    let kite = world.spawn("kite", Spawn::new()).unwrap();
    for tick in 0..300 {
        world.edit(kite).unwrap().set_height(tick as f32).unwrap();
        world.step().and_then(|()| recording.write(&mut world)).unwrap();
        window.harness.step();
    }
    let shown = window.workspace().session.world();
    assert!(shown.tick() > 180 && shown.unit(kite).unwrap().height() == shown.tick() as f32, "{}", shown.tick());
    assert!(window.shows("Side view") && window.shows("Live"));
}

#[test]
fn every_view_of_every_game_draws_without_a_fault() {
    for game in games() {
        let launch = Launch { pack: Some(game.clone()), bot: true, pause_at: Some(1500), ..Launch::default() };
        let mut window = Window { harness: harness(launch, 0.1), folder: tempfile::tempdir().unwrap() };
        let hash = window.hash();
        for label in ["Minds", "Inspect", "Log", "Meters", "By skill", "Tune", "Deaths"] {
            window.harness.get_all_by_label(label).next().unwrap().click();
            window.harness.run_steps(3);
        }
        if !window.workspace().session.chronicle.deaths().is_empty() {
            window.click_on(" died to ");
            assert!(window.shows("A tick before"), "{}", game.name());
        }
        assert_eq!(window.hash(), hash);
        assert!(
            window.workspace().error.is_none() && window.workspace().session.world().faults().is_empty(),
            "{}",
            game.name()
        );
    }
}

#[test]
fn a_definition_leads_to_its_own_row_and_not_to_a_sheet_of_settings() {
    let script = "local rules = sheet('rules.csv', { columns = { gold = 'number' } })[1]
        define.buff('greed', { duration = rules.gold })
        for _, row in sheet('units.csv', { columns = { id = 'string' } }) do define.unit(row.id, {}) end";
    let files = [("pack.luau", script), ("rules.csv", "gold\n7\n"), ("units.csv", "id\nimp\ntroll\n")];
    let pack = Pack::load(&Source::from_files("pack", files.map(|(path, text)| (path, text.as_bytes())))).unwrap();
    let place = |category, id: &str, path: &[Value]| pack.locate(category, id, path).unwrap().to_string();
    assert_eq!(place(Category::Unit, "troll", &[]), "units.csv:3, cell A3");
    assert_eq!(place(Category::Buff, "greed", &[]), "pack.luau:2");
    assert_eq!(place(Category::Buff, "greed", &["duration".into()]), "rules.csv:2, cell A2");
}
