//! One fight's meters and recaps, as JSON and as a page.

use crate::Folder;
use serde_json::{Value, json};

/// The wolf bites for 30 at each second. A ward takes the first 40 of that, and the witch heals her knight for 10 at 2.5 s.
const HUNT: &str = "
define.look('unit.knight', { name = 'Sir <Kay>' })
define.buff('ward', { duration = 2.5, data = { left = 40 }, on_absorb = function(buff, hit) buff.data.left -= hit:absorb(buff.data.left) end })
define.skill('mend', { cooldown = 60, timeline = { nodes = { { action = 'add_buff', args = { buff = 'ward' } }, { at = 2.5, action = 'heal', args = { amount = 10 } } } } })
define.skill('parry', { timeline = { nodes = { { action = 'cue', args = { name = 'clang' } } } } })
define.skill('charge', { cooldown = 30 })
define.buff('hunger', { period = 1, on_tick = function(buff)
    world:damage({ source = buff.carrier, target = world.data.knight, damage = 30, skill = 'bite' })
end })
define.skill('call', { timeline = { nodes = { { action = 'summon', args = { unit = 'wolf' } } } } })
define.unit('wolf', { buffs = { 'hunger' } })
define.unit('druid', { skills = { 'call' } })
define.unit('white_witch', { skills = { 'mend' } })
define.unit('knight', { skills = { 'parry', 'charge' } })
define.scenario('hunt', {
    on_start = function()
        local knight, witch = world:spawn('knight', { team = 1 }), world:spawn('white_witch', { team = 1 })
        world.data.knight = knight
                knight:cast('charge')
        witch:cast('mend', { target = knight })
        world:spawn('druid', { team = 2 }):cast('call')
    end,
    on = { on_death = function() world:finish('defeat') end },
})";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("hunt.luau", HUNT);
    folder
}

fn unit<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["meters"]["units"].as_array().unwrap().iter().find(|unit| unit["name"] == name).unwrap_or(&Value::Null)
}

#[test]
fn a_summons_damage_is_its_owners_and_a_shield_counts_for_its_giver() {
    let report = folder().json("run hunt.luau");
    let knight = unit(&report, "Sir <Kay> 1");
    assert_eq!([&knight["damage_taken"], &knight["healing_taken"], &knight["absorbed"]], [110.0, 10.0, 40.0]);
    assert_eq!([&unit(&report, "White witch 2")["shielding"], &unit(&report, "Druid 3")["damage"]], [40.0, 110.0]);
    assert_eq!(unit(&report, "Druid 3")["skills"][0]["skill"], "bite");
    let mend = &unit(&report, "White witch 2")["skills"][0];
    assert_eq!(json!([mend["skill"], mend["shielding"]]), json!(["mend", 40.0]));
    assert!(unit(&report, "Wolf 4").is_null());
    let health: Vec<_> = knight["health"].as_array().unwrap().iter().map(|point| [&point[0], &point[1]]).collect();
    assert_eq!(json!(health), json!([[0.0, 100.0], [2.0, 80.0], [2.5, 90.0], [3.0, 60.0], [4.0, 30.0], [5.0, 0.0]]));
    assert_eq!(knight["buffs"], json!([{ "buff": "ward", "uptime": 0.5, "spans": [[0.0, 2.5]] }]));
}

#[test]
fn a_stretch_counts_only_what_happened_in_it() {
    let report = folder().json("run hunt.luau --between 1.5..3.5");
    let knight = unit(&report, "Sir <Kay> 1");
    assert_eq!([&knight["damage_taken"], &knight["absorbed"], &knight["buffs"][0]["uptime"]], [50.0, 10.0, 0.5]);
    assert_eq!(knight["health"][0], json!([1.5, 100.0, 100.0]));
}

#[test]
fn a_replay_and_a_save_give_the_same_meters_and_page() {
    let folder = folder();
    let whole = folder.json("run hunt.luau --record fight --html run.html");
    assert_eq!(folder.json("replay fight --html replay.html"), whole);
    folder.ok("run hunt.luau --seconds 2.2 --save half");
    assert_eq!(folder.json("run hunt.luau --load half"), whole);

    let page = String::from_utf8(folder.read("run.html")).unwrap();
    assert_eq!(page, String::from_utf8(folder.read("replay.html")).unwrap());
    let wanted = [
        "5.0 s: Sir &lt;Kay&gt; 1 died to bite of Wolf 4",
        "30 physical; -10 ward; 20 dealt",
        "<td>parry</td><td>could have been cast",
        "<td>charge</td><td>cooling down for 25.0",
    ];
    for words in wanted {
        assert!(page.contains(words), "{words}\n{page}");
    }
    assert!(!page.contains("<Kay>"));
    folder.fails("replay fight --html fight", 2, "would overwrite");
}

#[test]
fn a_batch_breaks_down_by_unit() {
    let units = folder().json("sim hunt.luau --runs 2")["units"].take();
    let rows: Vec<_> = units
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["unit"], row["damage"]["mean"], row["deaths"], row["win_rate"]["mean"]]))
        .collect();
    assert_eq!(
        json!(rows),
        json!([["knight", 0.0, 1.0, 0.0], ["white_witch", 0.0, 0.0, 0.0], ["druid", 110.0, 0.0, 1.0]])
    );
}

#[test]
fn the_log_calls_units_by_name() {
    assert!(folder().ok("run hunt.luau --log --kind heal").contains("by White witch 2 on Sir <Kay> 1"));
}
