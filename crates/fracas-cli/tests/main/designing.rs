//! Parameters, measures, matchups and the solver, on fights whose answers are known.

use crate::Folder;
use serde_json::{Value, json};

/// It is won with a chance of a half and its edge.
const COIN: &str = "
define.scenario('coin', {
    parameters = { edge = 0.1, idle = 0, tosses = 1 },
    measures = {
        roll = function() return world.data.roll - 1 end,
        is_high = function() return world.data.roll > 0.75 end,
        roll_if_high = function() return if world.data.roll > 0.75 then world.data.roll else nil end,
        hump = function() return 1 - (world.parameters.edge - 0.2) ^ 2 * 25 end,
    },
    on_start = function()
        world.data.roll = math.random()
        world:finish(if world.data.roll < 0.5 + world.parameters.edge then 'victory' else 'defeat')
    end,
})";

/// The first side has an advantage of 10%, which swapping sides must cancel.
const HANDS: &str = "
local strength = { rock = 0.2, paper = 0, wisp = -0.2 }
define.scenario('bout', {
    parameters = { blue = 'rock', red = 'paper', boost = 0 },
    on_start = function()
        local given = world.parameters
        local function of(hand) return strength[hand] + (if hand == 'rock' then given.boost else 0) end
        world:finish(if math.random() < 0.6 + (of(given.blue) - of(given.red)) / 2 then 'victory' else 'beaten')
    end,
})";

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("coin.luau", COIN);
    folder.write("hands.luau", HANDS);
    folder
}

#[track_caller]
fn assert_holds(estimate: &Value, truth: f64, widest: f64) {
    let [low, high] = ["low", "high"].map(|end| estimate[end].as_f64().unwrap());
    assert!(low <= truth && truth <= high && high - low < widest, "{estimate} should hold {truth}");
}

#[test]
fn a_parameter_reaches_run_sim_and_the_replay() {
    let folder = folder();
    for (edge, outcome) in [(0.5, "victory"), (-0.5, "defeat")] {
        let set = format!("--set scenario.coin.parameters.edge={edge}");
        assert_eq!(folder.json(&format!("run coin.luau {set} --record fight"))["outcome"], outcome);
        assert_eq!(folder.json("replay fight")["outcome"], outcome);
        assert_eq!(
            folder.json(&format!("sim coin.luau --runs 9 {set}"))["variants"][0]["outcomes"],
            json!({ outcome: 9 })
        );
    }
    folder.ok("replay fight --pack coin.luau");
    let what_if: Value =
        serde_json::from_str(&folder.run("replay fight --set scenario.coin.parameters.edge=0.2 --json").out).unwrap();
    assert_eq!(what_if["measures"]["hump"], 1.0);
    folder.fails("replay fight --set scenario.coin.parameters.edge=0.5", 1, "victory");
    folder.fails("run coin.luau --set scenario.coin.parameters.egde=1", 2, "did you mean `edge`");
    folder.fails("run coin.luau --set scenario.coin.parameters.edge=much", 2, "takes a number");
    folder.fails("run coin.luau --set scenario.coin.parameters.edge=1,2", 2, "one value");
}

#[test]
fn a_path_reaches_a_cell_and_a_value() {
    let folder = Folder::new();
    folder.write("pack/sheets/units.csv", "name;id;health;speed;speed\nTroll;troll;1,5;1;2\nImp;imp;20;3;\n");
    folder.write(
        "pack/pack.luau",
        "local rows = sheet('sheets/units.csv', { columns = { id = 'string', health = 'number', speed = 'integer[]' } })
        define.skill('zap', { values = { damage = { 10, 20 } } })
        define.scenario('show', { on_start = function()
            local damage = world:definition('skill', 'zap').values.damage
            local levels = if type(damage) == 'table' then table.concat(damage, '|') else damage
            world:finish(`{rows[1].health} {table.concat(rows[1].speed, '|')} {rows[2].health} {levels}`)
        end })",
    );
    let cases = [
        ("sheet.sheets/units.csv.troll.health=2.5", "2.5 1|2 20 10|20"),
        ("sheet.units.imp.health=x1.5", "1.5 1|2 30 10|20"),
        ("sheet.units.imp.Health=250%", "1.5 1|2 2.5 10|20"),
        ("sheet.units.csv.E2=7", "1.5 1|7 20 10|20"),
        ("sheet.units.troll.speed=4|5|6", "1.5 4|5|6 20 10|20"),
        ("sheet.units.troll.speed=x2.6", "1.5 3|5 20 10|20"),
        ("skill.zap.values.damage=7", "1.5 1|2 20 7"),
        ("skill.zap.values.damage.2=7", "1.5 1|2 20 10|7"),
        ("skill.zap.values.damage=x0.5", "1.5 1|2 20 5|10"),
    ];
    for (setting, outcome) in cases {
        assert_eq!(folder.json(&format!("run pack --set {setting}"))["outcome"], outcome, "{setting}");
    }
    let mistakes = [
        ("sheet.units.trol.health=1", "did you mean `troll`"),
        ("sheet.units.troll.helth=1", "did you mean `health`"),
        ("sheet.units.troll.health=lots", "cell C2"),
        ("sheet.units.troll.speed=1 --set sheet.units.troll.speed=1.5", "must be an integer"),
        ("skill.zap.cooldown=x2", "none to multiply"),
        ("sheet.units.A2=1", "reads no cell A2"),
        ("sheet.foes.troll.health=1", "no such sheet"),
        ("skill.zap.values.damge=1", "did you mean `damage`"),
    ];
    for (setting, words) in mistakes {
        folder.fails(&format!("run pack --set {setting}"), 2, words);
    }
}

#[test]
fn a_scenarios_own_measures_get_intervals_bounds_and_charts() {
    let folder = folder();
    let measures = &folder.json("sim coin.luau --runs 2000 --html page.html")["measures"];
    assert_holds(&measures["roll"], -0.5, 0.03);
    assert_holds(&measures["is_high"], 0.25, 0.04);
    assert_holds(&measures["roll_if_high"], 0.875, 0.02);
    assert!(String::from_utf8(folder.read("page.html")).unwrap().contains("<h2>is high (%)</h2><svg"));

    folder.write("bounded.luau", COIN.replace("measures =", "bounds = { is_high = { 0.5, 1 } }, measures ="));
    folder.fails("sim bounded.luau --runs 200", 1, "outside its bounds of 50.0% to 100.0%");
    folder.write("misspelt.luau", COIN.replace("measures =", "bounds = { is_hihg = { 0.5, 1 } }, measures ="));
    folder.fails("check misspelt.luau", 1, "did you mean `is_high`");
    folder.write("wordy.luau", COIN.replace("world.data.roll - 1", "'low'"));
    folder.fails("sim wordy.luau --runs 2", 1, "measures.roll");
}

#[test]
fn matchups_swap_sides_and_merge_from_shards() {
    let folder = folder();
    let line = "sim hands.luau --runs 1500 --matchups blue,red=rock,paper,wisp";
    let whole = folder.json(&format!("{line} --html page.html"));
    let grid = &whole["grid"];
    assert_holds(&grid["win_rates"][0][1], 0.6, 0.05);
    assert_holds(&grid["win_rates"][2][0], 0.3, 0.05);
    assert_holds(&grid["overall"][0], 0.65, 0.04);
    assert_holds(&grid["first_side"], 0.6, 0.05);
    assert!(grid["win_rates"][1][1].is_null());
    assert!(String::from_utf8(folder.read("page.html")).unwrap().contains("<table class=heat>"));
    for shard in [1, 2] {
        folder.write(&shard.to_string(), folder.ok(&format!("{line} --shard {shard}/2")));
    }
    assert_eq!(folder.json("merge 1 2"), whole);
    folder.fails("sim hands.luau --runs 1 --matchups blue,rde=rock,wisp", 2, "did you mean `red`");
}

#[test]
fn the_solver_finds_a_coins_edge() {
    let folder = folder();
    let solve =
        |rest: &str| folder.json(&format!("sim coin.luau --solve scenario.coin.parameters.{rest}"))["solved"].take();
    let solved = solve("edge=-0.4..0.45 --for win_rate=70% --runs 2000");
    assert!((solved["value"].as_f64().unwrap() - 0.2).abs() < 0.02);
    assert_holds(&solved, 0.2, 0.05);

    // With no noise, and a curve that comes back down.
    let solved = solve("edge=0..0.4 --for hump=0.84 --runs 3");
    assert!((solved["value"].as_f64().unwrap() - 0.12).abs() < 0.001, "{solved}");

    let line = "sim hands.luau --runs 1000 --matchups blue,red=rock,paper,wisp --solve scenario.bout.parameters.boost=-0.6..0 --for rock=50%";
    assert_holds(&folder.json(line)["solved"], -0.3, 0.12);
}

#[test]
fn the_solvers_interval_holds_the_truth_about_19_times_in_20() {
    let folder = folder();
    let holds = |trial: &u32| {
        let line = format!(
            "sim coin.luau --solve scenario.coin.parameters.edge=-0.4..0.4 --for win_rate=0.65 --runs 100 --threads 1 --seed {}",
            trial * 100
        );
        let solved = &folder.json(&line)["solved"];
        (solved["low"].as_f64().unwrap()..=solved["high"].as_f64().unwrap()).contains(&0.15)
    };
    assert!((0..40).filter(holds).count() >= 35);
}

#[test]
fn the_solver_says_when_there_is_no_answer() {
    let folder = folder();
    let line = |rest: &str| format!("sim coin.luau --runs 400 --solve scenario.coin.parameters.{rest}");
    for (rest, status) in
        [("edge=0..0.2 --for win_rate=0.95", "out_of_range"), ("idle=0..9 --for win_rate=0.6", "does_not_move")]
    {
        let ran = folder.run(&format!("{} --json", line(rest)));
        let solved = &serde_json::from_str::<Value>(&ran.out).unwrap()["solved"];
        assert_eq!((ran.code, &solved["status"], &solved["value"]), (1, &json!(status), &Value::Null));
        folder.fails(&line(rest), 1, "no answer");
    }
    folder.fails(&line("edge=0..1 --for win_rat=0.5"), 2, "did you mean `win_rate`");
    folder.fails(&line("edge=1..0 --for win_rate=0.5"), 2, "lower number");
}

#[test]
fn the_solver_keeps_a_whole_number_whole() {
    let folder = Folder::new();
    folder.write(
        "stacks.luau",
        "define.buff('pile', { max_stacks = 1 }) define.scenario('count', {
        on_start = function() world:finish('victory') end,
        measures = { square = function() return world:definition('buff', 'pile').max_stacks ^ 2 end } })",
    );
    assert_eq!(
        folder.json("sim stacks.luau --runs 2 --solve buff.pile.max_stacks=1..30 --for square=170")["solved"]["value"],
        13.0
    );
}

#[test]
fn under_another_pack_the_bot_plays_a_replay_on_to_its_outcome() {
    let folder = Folder::new();
    folder.write("tough.luau", crate::DUEL.replace("max_hp = 200", "max_hp = 600"));
    let recorded = folder.json("run duel.luau --record fight");
    let changed: Value = serde_json::from_str(&folder.run("replay fight --pack tough.luau --json").out).unwrap();
    let by_bots = folder.json("run tough.luau");
    assert_eq!(changed["bots_from"], recorded["ticks"]);
    assert_eq!(
        [&changed["outcome"], &changed["hash"], &changed["meters"]],
        [&by_bots["outcome"], &by_bots["hash"], &by_bots["meters"]]
    );
}

#[test]
fn the_solver_trusts_no_fight_that_faulted() {
    let folder = Folder::new();
    folder.write("levels.luau", "define.unit('hero', {}) define.scenario('grow', { parameters = { level = 1 },
        on_start = function() world.data.level = world:spawn('hero', { level = world.parameters.level }).level world:finish('victory') end,
        measures = { level = function() return world.data.level or 0 end } })");
    let line = "sim levels.luau --runs 2 --for level=2 --solve scenario.grow.parameters.level";
    assert_eq!(folder.json(&format!("{line}=1..4"))["solved"]["value"], 2.0);
    folder.fails(&format!("{line}=-4..4"), 1, "no answer: fights had faults");
}
