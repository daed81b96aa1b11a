//! The window, driven through its buttons and keys.

mod editor;
mod studying;

use crate::{Launch, app::App, workspace::Workspace};
use egui::{Event, Key, Modifiers, Pos2, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use fracas_core::{EventKind, UnitId};
use fracas_script::{Source, TimelineFile};
use std::path::Path;

const PACK: &str = "
define.input('jab', { keys = { 'Space' } })
define.input('buy', { kind = 'command' })
define.buff('mark', { modifiers = { { stat = 'max_hp', flat = 20 } }, on_hurt = function(_, hit) hit:scale(1.5) end })
define.skill('jab', { timeline = 'jab', when_busy = 'overlap' })
define.skill('shout', { timeline = { nodes = { { action = 'cue', args = { name = 'roar' } } } } })
define.controller('hero', function(hero)
    if world:pressed(1, 'jab') then hero:cast('jab', { target = world:units({ team = 2 })[1] }) end
    world.data.bought = world:pressed(1, 'buy') or world.data.bought
end)
define.unit('hero', { skills = { 'jab' }, controller = 'hero' })
define.unit('dummy', { buffs = { 'mark' } })
define.hud('shop', function()
    return { widgets = { { kind = 'button', anchor = 'bottom', text = 'Buy', input = 'buy', value = 'sword' } } }
end)
define.scenario('spar', {
    on_start = function()
        world:spawn('hero', { team = 1, player = 1 })
        world:spawn('dummy', { team = 2, position = vector.create(4, 0) })
    end,
    bot = function() return { jab = world.tick % 20 == 0 } end,
})";

const JAB: &str = r#"{
  "format": 1,
  "duration": 1,
  "nodes": [
    {"at": 0.1, "name": "punch", "action": "damage", "args": {"damage": 10}},
    {"at": 0.5, "name": "root", "action": "lock", "args": {"controls": ["move"], "duration": 0.2}}
  ]
}
"#;

struct Window {
    harness: Harness<'static, App>,
    folder: tempfile::TempDir,
}

fn harness(launch: Launch, frame: f32) -> Harness<'static, App> {
    let builder = Harness::builder()
        .with_size([1280.0, 800.0])
        .with_step_dt(frame)
        .with_max_steps(1)
        .with_accessibility_check(false);
    builder.allow_missing_glyphs().build_ui_state(|ui, app: &mut App| app.show(ui), App::new(launch).unwrap())
}

impl Window {
    fn open(frame: f32, bot: bool) -> Window {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("pack.luau"), PACK).unwrap();
        std::fs::write(folder.path().join("jab.timeline.json"), JAB).unwrap();
        let launch = Launch {
            pack: Some(Source::open(&folder).unwrap()),
            games: vec![Source::open(&folder).unwrap()],
            bot,
            ..Launch::default()
        };
        Window { harness: harness(launch, frame), folder }
    }

    /// One tick a frame.
    fn new() -> Window {
        Window::open(0.02, false)
    }

    fn workspace(&mut self) -> &mut Workspace {
        self.harness.state_mut().workspace.as_mut().unwrap()
    }

    fn dummy(&mut self) -> UnitId {
        self.workspace().session.world().units().nth(1).unwrap()
    }

    fn hp(&mut self) -> f64 {
        let dummy = self.dummy();
        self.workspace().session.world().resource(dummy, "hp").unwrap()
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run_steps(3);
    }

    fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.harness.run_steps(3);
    }

    /// Into the last field that has this label.
    fn type_in(&mut self, role: egui::accesskit::Role, label: &str, text: &str) {
        self.harness.get_all_by_role_and_label(role, label).last().unwrap().click();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.run_steps(1);
        self.harness.input_mut().events.push(Event::Text(text.into()));
        self.harness.run_steps(2);
    }

    fn dial(&mut self, label: &str, number: &str) {
        self.type_in(egui::accesskit::Role::SpinButton, label, number);
        self.key(Key::Enter);
    }

    fn shows(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    fn drag(&mut self, from: Pos2, by: f32) {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        for share in [0.5, 1.0] {
            self.harness.hover_at(from + Vec2::X * by * share);
        }
        self.harness.drop_at(from + Vec2::X * by);
        self.harness.run_steps(3);
    }

    fn drag_part(&mut self, label: &str, by: f32) {
        self.drag(self.harness.get_by_label(label).rect().center(), by);
    }

    fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    /// It must be taken up within a second.
    fn write(&mut self, name: &str, text: &str) {
        std::fs::write(self.folder.path().join(name), text).unwrap();
        self.harness.run_steps(50);
    }

    /// Gives the ticks from the cast to its hit.
    fn jab(&mut self) -> u64 {
        self.key(Key::Space);
        self.harness.run_steps(60);
        let log = &self.workspace().session.log;
        let last = |kind| log.iter().rfind(|event| event.kind == kind).unwrap().tick;
        last(EventKind::Hit) - last(EventKind::Cast)
    }
}

#[test]
fn the_frame_rate_never_changes_the_hash() {
    let hashes = [1.0 / 144.0, 1.0 / 23.0].map(|frame| {
        let mut window = Window::open(frame, true);
        window.harness.run_steps((2.2 / frame) as usize);
        window.workspace().seek(100).unwrap();
        assert!(window.hp() < 120.0 && window.workspace().session.tick() == 100);
        window.workspace().session.world().hash().unwrap()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_press_within_one_frame_is_delivered_exactly_once_and_presses_no_button() {
    for frame in [0.004, 0.1] {
        let mut window = Window::open(frame, false);
        let events =
            [(Key::Tab, true), (Key::Space, true), (Key::Space, false), (Key::Space, true), (Key::Space, false)];
        let events = events.map(|(key, pressed)| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
        window.harness.input_mut().events.extend(events);
        window.harness.run_steps((0.4 / frame) as usize);
        assert_eq!(window.hp(), 90.0);
    }
}

#[test]
fn a_click_on_the_hud_is_a_recorded_input() {
    let mut window = Window::new();
    window.click("Buy");
    let replay = window.workspace().session.to_replay().unwrap();
    let presses: Vec<_> = (0..=replay.ticks())
        .flat_map(|tick| replay.inputs(tick))
        .map(|input| format!("{} {}", input.name, input.value))
        .collect();
    assert_eq!(presses, ["buy \"sword\""]);
}

#[test]
fn time_can_be_stopped_stepped_rewound_and_played_on_from() {
    let mut window = Window::new();
    window.jab();
    window.click("Pause");
    let paused = window.workspace().session.tick();
    window.click("Step");
    assert_eq!((window.workspace().session.tick(), window.hp()), (paused + 1, 105.0));
    let bar = window.harness.get_by_label("Time").rect();
    window.drag(bar.center(), -bar.width());
    assert_eq!((window.workspace().session.tick(), window.hp()), (0, 120.0));
    window.click("Play on");
    window.harness.run_steps(100);
    assert!(window.workspace().session.tick() > paused && window.hp() == 120.0);
}

#[test]
fn a_tap_within_one_frame_seeks() {
    let mut window = Window::new();
    window.harness.run_steps(100);
    window.click("Pause");
    let end = window.workspace().session.tick();
    let pos = window.harness.get_by_label("Time").rect().center();
    let button = |pressed| Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.harness.input_mut().events.extend([Event::PointerMoved(pos), button(true), button(false)]);
    window.harness.run_steps(2);
    assert!(window.workspace().session.tick().abs_diff(end / 2) <= 1);
}

#[test]
fn a_click_on_a_unit_shows_its_stats_and_a_click_on_a_hit_explains_it() {
    let mut window = Window::new();
    window.jab();
    window.key(Key::Escape);
    let stage = &window.workspace().stage;
    let spot = (0..1280).map(|x| Pos2::new(x as f32, 390.0)).find(|spot| stage.to_world(*spot).x >= 4.0).unwrap();
    window.drag(spot, 0.0);
    assert!(window.shows("100 base; +20 mark; 120 in all"));
    window.click("Log");
    window.harness.get_by_label_contains("hit jab by Hero 1 on Dummy 2: 15").click();
    window.harness.run_steps(3);
    assert!(window.shows("×1.5") && window.shows("because of cast jab"));
}

#[test]
fn the_tools_change_the_fight_and_a_save_brings_it_back() {
    let mut window = Window::new();
    for key in [Key::Escape, Key::F1] {
        window.key(key);
    }
    for label in ["Tools", "Spawn", "Add buff"] {
        window.click(label);
    }
    let counts = |window: &mut Window| {
        let world = window.workspace().session.world();
        (world.units().count(), world.units().flat_map(|unit| world.buffs(unit)).count())
    };
    assert_eq!(counts(&mut window), (3, 2));
    let path = window.folder.path().join("middle.save");
    window.workspace().write(&path, false).unwrap();
    window.click("Restart");
    assert_eq!(counts(&mut window), (2, 1));
    window.workspace().open(&path).unwrap();
    assert_eq!(counts(&mut window), (3, 2));
}

#[test]
fn a_replay_opens_with_its_whole_log() {
    let mut window = Window::open(0.1, true);
    window.harness.run_steps(25);
    let path = window.folder.path().join("fight.replay");
    let end = window.workspace().session.tick();
    let log: Vec<_> = window.workspace().session.log.iter().map(ToString::to_string).collect();
    window
        .workspace()
        .write(&path, true)
        .and_then(|()| window.workspace().open(&path))
        .and_then(|()| window.workspace().seek(end))
        .unwrap();
    assert!(log.len() > 10 && window.workspace().session.log.iter().map(ToString::to_string).eq(log));
}

#[test]
fn a_replay_from_other_rules_opens_and_follows_its_stored_states() {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../fracas-cli/tests/format-1/fight.replay");
    let replay = fracas_sim::Replay::open(&path).unwrap();
    let mut window = Window::new();
    window.workspace().open(&path).unwrap();
    assert_eq!(window.workspace().session.departures[0].rejoined, Some(1000));
    let mut playback = fracas_sim::Playback::new(&replay, window.workspace().session.pack.content()).unwrap();
    for tick in [1010, 990, 1250] {
        playback.seek(tick).unwrap();
        window.workspace().seek(tick).unwrap();
        assert_eq!(window.workspace().session.world().hash().unwrap(), playback.fight().world().hash().unwrap());
    }
}

#[test]
fn a_saved_file_applies_at_once_and_a_broken_one_changes_nothing() {
    let mut window = Window::new();
    window.write("pack.luau", &PACK.replace("1.5", "2"));
    window.jab();
    assert_eq!(window.hp(), 100.0);
    window.write("pack.luau", &PACK.replace("1.5", "3").replace("when_busy", "when_bust"));
    assert!(window.shows("pack.luau:5"));
    window.jab();
    assert_eq!(window.hp(), 80.0);
    window.write("pack.luau", &PACK.replace("hit:scale(1.5)", "error('oops')"));
    window.jab();
    assert!(window.shows("oops (pack.luau:4)") && !window.shows("pack.luau:5"));
}

fn games() -> impl Iterator<Item = Source> {
    std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games"))
        .unwrap()
        .map(|game| Source::open(game.unwrap().path()).unwrap())
}

#[test]
fn every_game_draws_without_a_fault() {
    for game in games() {
        let mut harness =
            harness(Launch { pack: Some(game.clone()), bot: true, pause_at: Some(400), ..Launch::default() }, 0.25);
        harness.key_press(Key::Escape);
        harness.run_steps(6);
        let workspace = harness.state().workspace.as_ref().unwrap();
        let problems = (
            workspace.session.world().faults(),
            &workspace.error,
            workspace.stage.problems(),
            workspace.controls.unknown_keys().next(),
        );
        assert!(
            matches!(problems, ([], None, [], None)) && workspace.session.tick() > 400,
            "{}: {problems:?}",
            game.name()
        );
    }
}

/// So the first save of one shows only the edit.
#[test]
fn the_games_timeline_files_are_as_the_editor_writes_them() {
    let paths: Vec<_> = games()
        .flat_map(|game| game.scripts().iter().map(|file| game.folder().unwrap().join(file)).collect::<Vec<_>>())
        .collect();
    let texts: Vec<_> = paths
        .iter()
        .filter(|path| path.to_string_lossy().ends_with(TimelineFile::ENDING))
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    assert!(!texts.is_empty());
    for text in texts.iter() {
        assert_eq!(*text, TimelineFile::parse("", text).unwrap().to_text().unwrap());
    }
}
