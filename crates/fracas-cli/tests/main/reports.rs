//! A report tells the truth about who did what.

use crate::Folder;
use serde_json::{Value, json};

/// A match in which a hero of team 1 has an ally and a foe, and `script` is run at the start.
fn folder_with(game: &str, script: &str) -> Folder {
    let folder = Folder::new();
    folder.write(
        "pack.luau",
        format!(
            "define.game({{ {game} }})
            define.unit('dummy', {{}})
            local hurt = {{ {{ action = 'damage', args = {{ damage = 100 }} }} }}
            define.buff('poison', {{ period = 0.5, on_tick = hurt }})
            define.buff('rot', {{ period = 0.5, on_tick = hurt }})
            define.bullet('arrow', {{ speed = 10, on_hit = hurt }})
            define.area('pool', {{ period = 0.5, touches = 'foes', on_tick = hurt }})
            define.scenario('match', {{ time_limit = 1, on_start = function()
                local function spawn(team, x) return world:spawn('dummy', {{ team = team, position = vector.create(x, 0) }}) end
                local hero, ally, foe = spawn(1, 0), spawn(1, -5), spawn(2, 5)
                {script}
            end }})"
        ),
    );
    folder
}

/// Each skill's team, name and these fields.
fn rows(report: &Value, fields: &[&str]) -> Value {
    let row =
        |skill: &Value| ["team", "skill"].iter().chain(fields).map(|field| skill[field].clone()).collect::<Value>();
    report["skills"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn harm_to_oneself_or_an_ally_is_neither_damage_dealt_nor_a_kill() {
    let folder = folder_with(
        "",
        "for _, target in { hero, ally, ally, foe } do
            world:damage({ source = hero, target = target, damage = 60, skill = 'blast' })
        end",
    );
    let report = folder.json("run pack.luau");
    let fields = ["hits", "damage", "overkill", "kills", "friendly_damage", "friendly_kills"];
    assert_eq!(rows(&report, &fields), json!([[1, "blast", 1, 60.0, 0.0, 0, 160.0, 1]]));
    assert_eq!([&report["damage"], &report["kills"]], [&json!(60.0), &json!(0)]);
    assert!(folder.ok("run pack.luau").contains("an ally: 160 health, 1 dead"));
    assert_eq!(folder.json("sim pack.luau --runs 2")["damage_per_second"]["mean"], 60.0);
}

#[test]
fn a_hit_counts_for_the_team_that_its_bullet_area_or_buff_had() {
    let folder = folder_with(
        "",
        "world:fire('arrow', { caster = hero, ahead = 1 })
        world:place('pool', { caster = hero, position = spawn(2, 20).position })
        spawn(2, 30):add_buff('poison', { caster = hero })
        hero.team = 2",
    );
    assert_eq!(
        rows(&folder.json("run pack.luau"), &["damage", "kills"]),
        json!([[1, "(arrow)", 100.0, 1], [1, "(poison)", 100.0, 1], [1, "(pool)", 100.0, 1]])
    );
}

#[test]
fn a_kill_goes_to_its_cause_when_deaths_wait_for_the_queue() {
    let folder = folder_with(
        "deaths = 'after_queue'",
        "local other = spawn(2, 9)
        foe:add_buff('poison', { caster = hero })
        other:add_buff('rot', { caster = hero })
        foe:add_buff('rot', { caster = hero })",
    );
    assert_eq!(
        rows(&folder.json("run pack.luau"), &["hits", "kills"]),
        json!([[1, "(poison)", 1, 1], [1, "(rot)", 2, 1]])
    );
}

#[test]
fn a_crit_rate_is_a_share_of_the_hits_that_could_crit() {
    let folder = folder_with(
        "",
        "for _, odds in { { 1, 1 }, { 1, 1e-12 }, { 1, 0 }, { 0, 1 } } do
            world:damage({ source = hero, target = foe, damage = 1, skill = 'stab', hit_chance = odds[1], crit_chance = odds[2] })
        end
        world:damage({ source = hero, target = foe, damage = 1, skill = 'stab', crit_chance = 1, skip = { 'formula' } })",
    );
    assert_eq!(rows(&folder.json("run pack.luau"), &["hits", "could_crit", "crits"]), json!([[1, "stab", 5, 2, 1]]));
    assert_eq!(folder.json("sim pack.luau --runs 2")["skills"][0]["crit_rate"], 0.5);
}
