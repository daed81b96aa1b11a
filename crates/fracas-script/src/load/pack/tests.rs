//! Generated scripts give the same fight, step for step, however the collector is set.

use crate::{Pack, Source};
use fracas_core::World;

const STATEMENTS: &[&str] = &[
    "t[KEY] = table.create(20, 1)",
    "t[KEY] = nil",
    "t[KEY] = KEY",
    "t['k' .. math.random(12)] = nil t['k' .. math.random(12)] = {}",
    "note(#t) note(rawlen(t)) note(table.getn(t))",
    "table.insert(t, 1) table.insert(t, math.random(4), 2)",
    "note(table.remove(t)) note(table.remove(t, 2))",
    "note(select('#', table.unpack(t))) note(select('#', unpack(long, 1, math.random(300))))",
    "note(pcall(table.concat, t, ','))",
    "note(pcall(table.sort, t, function(a, b) return tostring(a) < tostring(b) end))",
    "for key in t do note(key) end",
    "for key in next, t do note(key) t[key] = nil end",
    "local list = { 1, 2, 3 } for key in list do note(key) list['k' .. math.random(12)] = 1 end",
    "note(next(t)) note(next(t) == nil)",
    "note(string.sub(tostring(math.random()), 3, math.random(12))) note(string.char(math.random(65, 90)))",
    "t = table.clone(t) note(table.maxn(t))",
    "table.move(t, 1, math.random(6), math.random(6))",
    "note(table.find(t, 1))",
    "t[0] = nil t[-0 * math.random(-1, 1)] = 1",
    "note(pcall(function() world.data = { a = print, b = 0 / 0, [t] = 1, c = t } end))",
    "world.data.copy = table.clone(t) note(#world.data.copy)",
];

fn script(dice: &mut fastrand::Rng) -> String {
    let key = "(if math.random(2) == 1 then math.random(8) else 'k' .. math.random(12))";
    let body: Vec<String> = (0..24).map(|_| STATEMENTS[dice.usize(..STATEMENTS.len())].replace("KEY", key)).collect();
    format!(
        "local long = table.create(300, 1)
        define.scenario('s', {{ on_tick = function()
            local notes = {{}}
            local function note(a, b) table.insert(notes, `{{a}} {{b}}`) end
            for _ = 1, 6 do
                local t = {{}}
                for _ = 1, 8 do do {} end end
            end
            world.data.notes = table.concat(notes)
        end }})",
        body.join(" end\ndo ")
    )
}

#[test]
fn the_collector_changes_no_result_and_no_count_of_steps() {
    for seed in 0..24 {
        let text = script(&mut fastrand::Rng::with_seed(seed));
        let source = Source::from_files("pack", [("pack.luau", text.as_bytes())]);
        let fights = [None, Some(100), Some(130), Some(400)].map(|goal| {
            let pack = Pack::load(&source).unwrap();
            pack.scripts.0.set_collector(goal);
            let mut world = World::new(pack.content(), seed);
            world.start(None).unwrap();
            let ticks = (0..6).map(|_| world.step().map(|()| (world.hash().unwrap(), world.work())).unwrap());
            let ticks: Vec<_> = ticks.collect();
            assert!(world.faults().is_empty(), "{}\n{text}", world.faults()[0]);
            ticks
        });
        assert!(fights.iter().all(|fight| *fight == fights[0]), "seed {seed}: {fights:?}\n{text}");
    }
}
