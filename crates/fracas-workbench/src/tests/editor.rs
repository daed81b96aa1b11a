//! The timeline editor.

use super::{JAB, PACK, Window};
use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

const SWEEP: &str = r#"{ "format": 1, "duration": 1, "nodes": [
    {"at": 0.1, "name": "sweep", "action": "select", "args": {"radius": 0.5, "angle": 90, "apply": [{"action": "damage", "args": {"damage": 10}}]}}
] }"#;

impl Window {
    fn editing(timeline: &str) -> Window {
        let mut window = Window::new();
        window.write("jab.timeline.json", timeline);
        window.key(Key::F8);
        window
    }

    fn previewed(&mut self) -> Vec<f64> {
        self.workspace().editor.as_ref().unwrap().preview.hits.iter().map(|(_, amount)| *amount).collect()
    }
}

#[test]
fn a_hit_dragged_later_and_saved_lands_later() {
    let mut window = Window::new();
    assert_eq!(window.jab(), 5);
    window.key(Key::F8);
    window.drag_part("Node punch", 200.0);
    let previewed = window.workspace().editor.as_ref().unwrap().preview.hits[0].0;
    window.click("Save");
    window.harness.run_steps(50);
    window.key(Key::F8);
    assert!(previewed > 0.3 && window.jab() == (previewed * 50.0).round() as u64);
    assert_eq!(window.file("jab.timeline.json"), JAB.replace("0.1,", &format!("{previewed},")));
}

#[test]
fn nodes_are_resized_deleted_and_added_and_each_edit_is_undone() {
    let mut window = Window::new();
    let nodes = |window: &mut Window| window.workspace().editor.as_ref().unwrap().document.as_ref().unwrap().nodes();
    window.key(Key::F8);
    let before = nodes(&mut window);
    window.drag_part("End of root", 100.0);
    assert!(nodes(&mut window)[1].get("args").as_table().unwrap().get("duration").as_number() > Some(0.3));
    for label in ["Node punch", "Delete", "Add", "heal"] {
        window.click(label);
    }
    let after = nodes(&mut window);
    assert_eq!(after.iter().map(|node| node.get("action").to_string()).collect::<Vec<_>>(), ["\"lock\"", "\"heal\""]);
    for (label, wanted) in [("Undo", before), ("Redo", after)] {
        for _ in 0..3 {
            window.click(label);
        }
        assert_eq!(nodes(&mut window), wanted);
    }
}

#[test]
fn neither_unsaved_work_nor_a_changed_file_is_lost_without_asking() {
    let mut window = Window::new();
    let theirs = JAB.replace("10", "777");
    window.key(Key::F8);
    window.drag_part("Node punch", 200.0);
    window.click("shout.timeline");
    assert!(window.shows("changes that are not saved"));
    window.click("Cancel");
    window.write("jab.timeline.json", &theirs);
    window.click("Save");
    assert!(window.shows("changed on disk") && window.file("jab.timeline.json") == theirs);
    window.click("Drop my changes");
    window.click("shout.timeline");
    assert!(window.shows("read-only"));
}

#[test]
fn a_timeline_inside_a_skill_previews_with_its_values() {
    let mut window = Window::new();
    let skill = "define.skill('kick', { values = { force = 8 }, timeline = { nodes = { { action = 'damage', args = { damage = '{force}' } } } } })";
    window.write("pack.luau", &format!("{PACK}\n{skill}"));
    window.key(Key::F8);
    window.click("kick.timeline");
    assert_eq!(window.previewed(), [12.0]);
}

#[test]
fn a_hit_shape_is_resized_until_it_reaches_and_a_nested_action_has_fields() {
    let mut window = Window::editing(SWEEP);
    window.click("Node sweep");
    assert!(window.previewed().is_empty());
    window.drag_part("Handle of radius", 80.0);
    assert_eq!(window.previewed(), [15.0]);
    window.drag_part("Handle of ahead", -200.0);
    assert!(window.previewed().is_empty());
    window.click("Undo");
    window.dial("damage", "20");
    assert_eq!(window.previewed(), [30.0]);
}

#[test]
fn typed_json_outlasts_a_click_elsewhere_and_no_mistake_is_saved() {
    let mut window = Window::editing(JAB);
    window.click("Node punch");
    window.type_in(Role::MultilineTextInput, "The arguments as JSON", r#"{"damage": 4"#);
    for label in ["Node root", "Save", "Go to it"] {
        window.click(label);
    }
    assert!(window.shows("It was not saved"));
    assert_eq!(window.harness.get_by_role(Role::MultilineTextInput).value().unwrap(), r#"{"damage": 4"#);

    window.type_in(Role::MultilineTextInput, "The arguments as JSON", r#"{"damage": 4, "crit_chanse": 1}"#);
    window.click("Save");
    assert!(window.shows("did you mean `crit_chance`") && window.file("jab.timeline.json") == JAB);
    window.click("×");
    window.click("Save");
    assert_eq!(window.file("jab.timeline.json"), JAB.replace("10", "4"));
}

#[test]
fn timelines_are_made_copied_and_renamed_and_a_node_is_pasted_into_another() {
    let mut window = Window::editing(JAB);
    let press = |window: &mut Window, button: &str, name: &str| {
        window.type_in(Role::TextInput, "A new name", name);
        window.click(button);
        window.harness.run_steps(50);
    };
    press(&mut window, "Rename", "poke");
    assert_eq!(
        (window.file("poke.timeline.json"), window.file("pack.luau")),
        (JAB.into(), PACK.replace("timeline = 'jab'", "timeline = 'poke'"))
    );
    press(&mut window, "Copy", "prod");
    assert_eq!(window.file("prod.timeline.json"), JAB);
    press(&mut window, "New", "POKE");
    assert!(window.shows("already"));

    window.click("Node punch");
    window.click("Copy node");
    press(&mut window, "New", "fresh");
    window.click("Paste node");
    window.click("Save");
    assert!(window.file("fresh.timeline.json").contains(r#"{"at": 0, "name": "punch", "action": "damage""#));
}

#[test]
fn a_rename_that_would_break_the_pack_changes_nothing() {
    let mut window = Window::new();
    window.write("pack.luau", &PACK.replace("timeline = 'jab'", "timeline = 'ja' .. 'b'"));
    window.key(Key::F8);
    window.type_in(Role::TextInput, "A new name", "poke");
    window.click("Rename");
    assert!(window.shows("was not renamed") && window.file("jab.timeline.json") == JAB);
}
