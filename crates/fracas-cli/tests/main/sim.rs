//! The balance simulator.

use crate::{DUEL, Folder};

#[test]
fn results_are_the_same_on_any_number_of_threads_and_shards() {
    let (folder, sim) = (Folder::new(), "sim duel.luau --runs 41 --seed 5 --set buff.burn.duration=1,3");
    let whole = folder.ok(&format!("{sim} --threads 1 --json"));
    assert_eq!(folder.ok(&format!("{sim} --threads 5 --json")), whole);
    (1..=3).for_each(|shard| folder.write(&shard.to_string(), folder.ok(&format!("{sim} --shard {shard}/3"))));
    assert_eq!(folder.ok("merge 3 1 2 --json"), whole);
    let shard = String::from_utf8(folder.read("3")).unwrap();
    folder.write("wide", format!("\u{feff}{shard}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(folder.ok("merge 1 2 wide --json"), whole);
    folder.write("later", shard.replace(&format!("{:?}", env!("CARGO_PKG_VERSION")), "\"99.0.0\""));
    folder.fails("merge 1 2 later", 1, "shard 3 is from Fracas 99.0.0");
    folder.write("edited", shard.replacen("\"wins\":", "\"wins\":1", 1));
    folder.fails("merge 1 2 edited", 1, "damaged");
    folder.fails("merge 1 3", 1, "shard 2 of 3 is missing");
    folder.fails("merge 1 2 2 3", 1, "shard 2 is repeated");
    folder.fails("merge duel.luau", 1, "not a shard");
    folder.write("duel.luau", DUEL.replace("0.3", "0.4"));
    folder.write("3", folder.ok(&format!("{sim} --shard 3/3")));
    folder.fails("merge 1 2 3", 1, "shard 3 is from another pack");
}

#[test]
fn the_statistics_are_those_of_the_single_runs() {
    let folder = Folder::new();
    let (summary, runs) = (
        folder.json("sim duel.luau --runs 10"),
        (0..10).map(|seed| folder.json(&format!("run duel.luau --seed {seed}"))).collect::<Vec<_>>(),
    );
    let wins: Vec<_> = runs.iter().filter(|run| run["outcome"] == "victory").collect();
    assert!((1..10).contains(&wins.len()));
    assert_eq!(summary["win_rate"]["mean"], wins.len() as f64 / 10.0);
    let total = |field: &str| runs.iter().map(|run| run["skills"][0][field].as_f64().unwrap()).sum::<f64>();
    let skill = &summary["skills"][0];
    assert_eq!(skill["damage"]["mean"], total("damage") / 10.0);
    for field in ["casts", "overkill"] {
        assert!(total(field) > 0.0);
        assert_eq!(skill[field], total(field) / 10.0, "{field}");
    }
    assert!(total("crits") > 0.0 && total("could_crit") < total("hits"));
    assert!((skill["crit_rate"].as_f64().unwrap() - total("crits") / total("could_crit")).abs() < 1e-12);
    assert_eq!(summary["seeds"]["best"], wins.iter().min_by_key(|run| run["ticks"].as_u64()).unwrap()["seed"]);
    // Quick wins are best, and quick defeats worst. Fights of one length tie.
    let rank = |run: &serde_json::Value| {
        let ticks = run["ticks"].as_i64().unwrap();
        if run["outcome"] == "victory" { (0, ticks) } else { (1, -ticks) }
    };
    let mut ranks: Vec<_> = runs.iter().map(rank).collect();
    ranks.sort_unstable();
    let rank_of = |which: &str| rank(&runs[summary["seeds"][which].as_u64().unwrap() as usize]);
    assert!(ranks[4..=5].contains(&rank_of("median")));
    assert_eq!(rank_of("worst"), ranks[9]);
}

#[test]
fn a_scripted_fight_gives_the_numbers_worked_out_on_paper() {
    let folder = Folder::new();
    let pack = "
        define.buff('guard', { duration = 1 })
        define.skill('mend', { timeline = { nodes = { { run = function(timeline)
            world:heal({ source = timeline.caster, target = timeline.caster, amount = 50 })
        end } } } })
        define.unit('dummy', { stats = { max_hp = 100 }, skills = { 'mend' } })
        define.scenario('script', {
            on_start = function()
                world.data.hero = world:spawn('dummy', { team = 1, player = 1 })
                world.data.ally = world:spawn('dummy', { team = 1 })
                world.data.foe = world:spawn('dummy', { team = 2 })
            end,
            on_tick = function()
                local hero, ally, foe, tick = world.data.hero, world.data.ally, world.data.foe, world.tick
                if tick == 50 or tick == 175 then hero:add_buff('guard') end
                if tick == 75 then ally:add_buff('guard') end
                if tick == 50 or tick == 150 then world:damage({ source = hero, target = foe, damage = 60 }) end
                if tick == 100 then world:damage({ source = foe, target = hero, damage = 30 }) end
                if tick == 110 then hero:cast('mend') end
                if tick == 140 then world:damage({ source = foe, target = ally, damage = 100 }) end
                if tick == 200 then world:finish('victory') end
            end,
        })";
    folder.write("script.luau", pack);
    let summary = folder.json("sim script.luau --runs 3");
    // The ally's instant death is no kill of a foe, and overkill is no damage.
    for (measure, value) in [("time_to_win", 4.0), ("time_to_kill", 2.0), ("damage_per_second", 25.0)] {
        assert_eq!(summary[measure]["mean"], value, "{measure}");
    }
    let mend = summary["skills"].as_array().unwrap().iter().find(|row| row["skill"] == "mend").unwrap();
    assert_eq!(mend["healing"], 30.0);
    // Ticks 50 to 125, where two overlap, and 175 to the end.
    assert_eq!(summary["buffs"][0]["uptime"]["mean"], 0.5);
}

#[test]
fn more_fights_do_not_load_the_pack_more_often() {
    let folder = Folder::new();
    folder.write("chatty.luau", format!("print('loading'){DUEL}"));
    let [few, many] = [2, 20].map(|runs| {
        let ran = folder.run(&format!("sim chatty.luau --runs {runs} --threads 2"));
        assert_eq!(ran.code, 0, "{ran:#?}");
        ran.err.matches("loading").count()
    });
    assert!(few > 0);
    assert_eq!(many, few);
}

#[test]
fn a_comparison_tells_a_change_from_noise() {
    let folder = Folder::new();
    folder.write("strong.luau", DUEL.replacen("max_hp = 200", "max_hp = 300", 1));
    for (other, is_real) in [("duel.luau", false), ("strong.luau", true)] {
        let summary = folder.json(&format!("sim duel.luau --runs 60 --against {other}"));
        let win_rate = summary["variants"][0]["differences"]
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["metric"] == "win_rate")
            .unwrap();
        assert_eq!(win_rate["beyond_noise"], is_real);
    }
}

#[test]
fn a_sweep_is_a_grid_with_weights_and_a_wrong_path_gets_the_nearest() {
    let folder = Folder::new();
    let summary = folder
        .json("sim duel.luau --runs 20 --set unit.hero.stats.attack=8,10,12 --set unit.ogre.stats.max_hp=150,250");
    assert_eq!(summary["variants"].as_array().unwrap().len(), 6);
    let weight = |index: usize| summary["weights"][index]["per_point"]["win_rate"].as_f64().unwrap();
    assert!(weight(0) > 0.0 && weight(1) < 0.0);
    for (path, nearest) in
        [("buf.burn.duration", "buff"), ("buff.brn.duration", "burn"), ("buff.burn.duraton", "duration")]
    {
        folder.fails(&format!("sim duel.luau --runs 2 --set {path}=1"), 2, &format!("did you mean `{nearest}`?"));
    }
}

#[test]
fn a_swept_value_of_the_wrong_kind_is_blamed_on_the_sweep() {
    let folder = Folder::new();
    folder.write("duel.luau", DUEL.replace("duration = 2,", "duration = 2, data = { hard = false, bonus = 1 },"));
    folder.ok("sim duel.luau --runs 1 --set buff.burn.data.hard=False,true");
    for (setting, words) in
        [("data.hard=no", "true or false"), ("data.bonus=1O", "a number"), ("duration=long", "seconds")]
    {
        let said = folder.run(&format!("sim duel.luau --runs 1 --set buff.burn.{setting}")).err;
        assert!(said.contains("in the sweep") && said.contains(words) && !said.contains("duel.luau"), "{said}");
    }
}

#[test]
fn the_sheet_has_the_counts_and_the_weights() {
    let folder = Folder::new();
    let summary = folder.json("sim duel.luau --runs 3 --set buff.burn.duration=1,3 --csv rows.csv");
    let rows = String::from_utf8(folder.read("rows.csv")).unwrap();
    for row in [
        "duel,runs,,,3,,".into(),
        "duel,faulted,,,0,,".into(),
        format!("duel,seed,,worst,{},,", summary["seeds"]["worst"]),
        "duel,weight_on_seconds,,buff.burn.duration,".into(),
    ] {
        assert!(rows.contains(&row), "{row}\n{rows}");
    }
    assert!(summary["buffs"][0]["uptime"]["high"].as_f64().unwrap() <= 1.0);
}

#[test]
fn it_stops_once_the_estimate_is_tight() {
    let summary = Folder::new().json("sim duel.luau --until-error 10%");
    let width = summary["win_rate"]["high"].as_f64().unwrap() - summary["win_rate"]["low"].as_f64().unwrap();
    assert!((0.19..=0.2).contains(&width), "{width}");
    let warns =
        |error| Folder::new().run(&format!("sim duel.luau --runs 30 --until-error {error}")).err.contains("used up");
    assert_eq!([warns("1%"), warns("40%")], [true, false]);
}

#[test]
fn bounds_decide_the_exit_code() {
    let folder = Folder::new();
    folder.write("fair.luau", DUEL.replace("players = 2,", "players = 2, bounds = { win_rate = { 0.4, 0.7 } },"));
    folder.ok("sim fair.luau --runs 50");
    folder.write("unfair.luau", DUEL.replace("players = 2,", "players = 2, bounds = { win_rate = { 0, 0.1 } },"));
    folder.fails("sim unfair.luau --runs 50", 1, "outside its bounds of 0.0% to 10.0%");
}

#[test]
fn a_bound_that_could_never_fail_is_refused() {
    let folder = Folder::new();
    folder.write("percent.luau", DUEL.replace("players = 2,", "players = 2, bounds = { win_rate = { 0, 60 } },"));
    folder.fails("sim percent.luau --runs 5", 1, "must be shares from 0 to 1");
    folder.write("slow.luau", DUEL.replace("players = 2,", "players = 2, bounds = { time_to_win = { 0, 9 } },"));
    folder.fails("sim slow.luau --runs 5 --seconds 1", 1, "no fight gave one");
}

#[test]
fn the_batch_goes_on_past_faults_and_endless_fights() {
    let folder = Folder::new();
    folder.write(
        "flaky.luau",
        "define.scenario('s', { on_start = function() assert(math.random() < 0.5, 'unlucky') end })",
    );
    let summary: serde_json::Value =
        serde_json::from_str(&folder.run("sim flaky.luau --runs 12 --seconds 1 --json").out).unwrap();
    assert_eq!(summary["cut_off"], 12);
    assert_eq!(folder.json("sim duel.luau --runs 3 --seconds 0")["cut_off"], 3);
    let faulted: Vec<String> = (0..12)
        .filter(|seed| folder.run(&format!("run flaky.luau --seconds 0 --seed {seed}")).code == 1)
        .map(|seed| seed.to_string())
        .collect();
    assert!(!faulted.is_empty() && summary["faults_by_seed"].as_object().unwrap().keys().eq(&faulted));
}

#[test]
fn names_stay_text_in_the_page_and_the_sheet() {
    let folder = Folder::new();
    folder.write("sly.luau", DUEL.replace("'burn'", "'=1+<script>x</script>'"));
    folder.ok("sim sly.luau --runs 5 --html page.html --csv rows.csv");
    let [page, rows] = ["page.html", "rows.csv"].map(|name| String::from_utf8(folder.read(name)).unwrap());
    assert!(page.contains("<svg") && page.contains("&lt;script&gt;") && !page.contains("<script"));
    assert!(rows.contains(",'=1+") && !rows.contains(",=1+"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_results_so_far() {
    use std::io::BufRead;
    use std::process::{Command, Stdio};
    let folder = Folder::new();
    folder.write("chatty.luau", DUEL.replace("on_start = function()", "on_start = function() print('start')"));
    let mut command = Command::new(crate::BINARY);
    let arguments = "sim chatty.luau --runs 1000000000 --threads 1 --json".split(' ');
    let mut child =
        command.current_dir(&folder.0).args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut starts = std::io::BufReader::new(child.stderr.take().unwrap()).lines();
    starts.nth(10);
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert!(starts.last().unwrap().unwrap().starts_with("interrupted"));
    let summary: serde_json::Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert!(summary["interrupted"] == true && summary["runs"].as_u64() >= Some(9));
}

#[test]
fn a_bot_sees_each_change_to_a_large_table() {
    let folder = Folder::new();
    let pack = "
        define.scenario('watch', {
            time_limit = 1,
            on_start = function() world.data.counts, world.data.turn = table.create(40, 0), 0 end,
            on_tick = function()
                if world.tick % 3 == 0 then world.data.turn += 1 end
                if world.tick % 5 == 0 then world.data.counts[7] += 1 end
            end,
            bot = function()
                assert(world.data.turn == world.tick // 3 and world.data.counts[7] == world.tick // 5)
                assert(not pcall(function() world.data.counts[7] = -1 end))
                return {}
            end,
        })";
    folder.write("watch.luau", pack);
    assert_eq!(folder.json("sim watch.luau --runs 3 --threads 1")["outcomes"]["time_up"], 3);
}
