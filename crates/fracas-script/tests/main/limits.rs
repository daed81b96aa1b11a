//! The limits that a content test cannot reach: those of loading, of a test's body, and of memory.

use crate::source;
use fracas_core::{AddBuff, Spawn, World};
use fracas_script::Pack;

fn load_error(text: &str) -> String {
    Pack::load(&source(text)).unwrap_err().to_string()
}

fn world_with(limits: &str, on_apply: &str) -> (World, fracas_core::Result<()>) {
    let text = format!(
        "define.game({{ limits = {{ {limits} }} }}) define.unit('dummy', {{}}) define.bullet('shot', {{}}) define.buff('hog', {{ on_apply = function(buff) {on_apply} end }})"
    );
    let mut world = World::new(Pack::load(&source(&text)).unwrap().content(), 0);
    let unit = world.spawn("dummy", Spawn::new()).unwrap();
    let added = world.add_buff(unit, "hog", AddBuff::new());
    (world, added)
}

#[test]
fn loading_cannot_loop_for_ever() {
    assert!(
        load_error("\nwhile true do pcall(function() while true do end end) end")
            .contains("100000000 steps: is there an endless loop?\n  --> pack.luau:2")
    );
}

#[test]
fn a_test_cannot_loop_for_ever() {
    let pack = Pack::load_with_tests(&source("test('spins', function() while true do world:run(1) end end)")).unwrap();
    assert!(pack.run_test(pack.tests().next().unwrap()).unwrap_err().to_string().contains("100000000 steps"));
}

#[test]
fn a_memory_hog_is_a_fault_even_inside_pcall() {
    let hog = "local t = {} while true do pcall(function() t[#t + 1] = string.rep('x', 1e5) .. #t end) end";
    let (mut world, added) = world_with("hook_steps = 1e9, tick_steps = 1e9", hog);
    added.unwrap();
    assert!(world.faults()[0].to_string().contains("hold more than 64 MiB"), "{:?}", world.faults());
    world.step().unwrap();
}

#[test]
fn garbage_and_what_is_held_twice_do_not_count_against_a_hook() {
    let churn = "local all, kept = {}, string.rep('x', 1e6)
        for index = 1, 100000 do all[index % 100 + 1] = { kept, { index }, function() return kept end } end";
    assert_eq!(faults_of("memory = 8", churn), [""; 0]);
}

#[test]
fn one_text_of_over_half_the_memory_stops_the_world_with_its_name() {
    for copies in [140, 1000] {
        let hog = format!("local _ = string.rep(string.rep('x', 1e6), {copies})");
        let (mut world, added) = world_with("hook_steps = 1e9, tick_steps = 1e9", &hog);
        assert_eq!(added.unwrap_err().message(), "buff \"hog\": scripts ran out of memory: the limit is 256 MiB");
        assert!(world.step().is_err());
    }
    let doubling = load_error("local s = 'x'\nwhile true do s ..= s end");
    assert!(doubling.contains("out of memory") && doubling.contains("pack.luau:2"), "{doubling}");
}

#[test]
fn text_that_is_copied_again_and_again_stops_the_world_at_a_nominal_count() {
    for longer in ["text .. 'x'", "`{text}x`", "table.concat({ text, 'x' })", "string.format('%sx', text)"] {
        let scribe = format!(
            "local text = ''\nwhile true do buff.carrier.position = vector.create(#text, 0) text = {longer} end"
        );
        let (world, added) = world_with("memory = 16, hook_steps = 1e8, tick_steps = 1e8", &scribe);
        let error = added.unwrap_err();
        assert!(error.message().contains("more than 64 MiB of memory in long strings"), "{error}");
        assert_eq!(error.location().unwrap().to_string(), "pack.luau:2");
        // The lengths from 1,024 up to the next one are the first to come to over 64 MiB.
        assert_eq!(world.units().next().map(|unit| world.position(unit).unwrap()[0]), Some(11_629.0), "{longer}");
    }
}

#[test]
fn copying_text_is_charged_to_the_tick_and_not_to_the_hook() {
    let copies = "for index = 1, 100 do local _ = text .. index end";
    assert_eq!(faults_of("hook_steps = 100000", copies), [""; 0]);
    assert!(faults_of("tick_steps = 100000", copies)[0].contains("100000 steps in one tick"));
}

#[test]
fn a_game_sets_its_own_limits_and_a_save_keeps_them() {
    let cases = [
        ("instances = 50", "world:fire('shot')", "already 50 live instances"),
        ("requests = 50", "world:damage({ target = buff.carrier, damage = 0 })", "more than 50 requests"),
    ];
    for (limit, request, words) in cases {
        let (world, _) = world_with(limit, &format!("for _ = 1, 60 do {request} end"));
        assert!(world.faults()[0].message.contains(words), "{}", world.faults()[0]);
        assert!(world_with("", &format!("for _ = 1, 60 do {request} end")).0.faults().is_empty());
    }
    let (raised, (mut plain, _)) = (world_with("bounces = 99", "").0, world_with("", ""));
    plain.load_state(&raised.save_state().unwrap()).unwrap();
    assert_eq!(plain.limits().bounces, 99);
}

#[test]
fn stats_are_derived_through_at_most_sixteen_others() {
    let chain = |length: u32| {
        let text = format!(
            "local stats, modifiers = {{ s0 = 1 }}, {{}}
            for i = 1, {length} do stats[`s{{i}}`], modifiers[i] = 0, {{ stat = `s{{i}}`, flat = 1, from = `s{{i - 1}}` }} end
            define.game({{ stats = stats }}) define.buff('chain', {{ modifiers = modifiers }}) define.unit('dummy', {{ buffs = {{ 'chain' }} }})"
        );
        let mut world = World::new(Pack::load(&source(&text)).unwrap().content(), 0);
        let unit = world.spawn("dummy", Spawn::new()).unwrap();
        (
            world.stat(unit, &format!("s{length}")).unwrap(),
            world.faults().first().map(|fault| fault.message.contains("more than 16 others")),
        )
    };
    assert_eq!([chain(16), chain(17)], [(1.0, None), (0.0, Some(true))]);
}

#[test]
fn a_definition_beyond_a_limit_does_not_load() {
    assert!(load_error("define.game({ tick_rate = 11 })").contains("divisor of 705,600,000"));
    assert!(load_error("define.game({ tick_rate = 2000 })").contains("from 1 to 1,000"));
    assert!(load_error("define.timeline('t', { hold = { from = 0, to = 0.0001 } })").contains("shortest allowed"));
    assert!(load_error(&format!("local x = {}1{}", "(".repeat(5000), ")".repeat(5000))).contains("pack.luau:1"));
}

/// The faults of a hook, on a large map with a wall across it and with many definitions.
fn faults_of(limits: &str, body: &str) -> Vec<String> {
    let text = format!(
        "define.game({{ limits = {{ {limits} }} }}) define.unit('dummy', {{}}) define.bullet('shot', {{}})
        define.item('ring', {{}}) define.area('zone', {{ radius = 1000 }}) define.tile('floor', {{}}) define.tile('wall', {{ blocks = {{ 'ground' }} }})
        for index = 1, 2000 do define.buff(`buff{{index}}`, {{}}) end
        local rows = table.create(200, string.rep('.', 200)) rows[190] = string.rep('#', 200)
        local long, near, far = table.create(20000, 1), vector.create(1, 1), vector.create(199, 199)
        local text = string.rep('x', 100000)
        define.scenario('s', {{
            on_start = function()
                world:set_map({{ rows = rows, legend = {{ ['.'] = 'floor', ['#'] = 'wall' }} }})
                for _ = 1, 500 do world:spawn('dummy', {{ position = near }}) end
            end,
            on_tick = function() {body} end,
        }})"
    );
    let mut world = World::new(Pack::load(&source(&text)).unwrap().content(), 0);
    world.start(None).unwrap();
    let stop = world.step().err().map(|error| error.message());
    world.faults().iter().map(|fault| fault.message.clone()).chain(stop).collect()
}

#[test]
fn native_work_is_charged_by_its_size() {
    let calls = [
        ("world:definitions('buff')", 2000),
        ("world:route(near, far)", 100),
        ("world:raycast(near, far)", 10_000),
        ("world:can_stand(vector.create(95, 95), { radius = 90 })", 1000),
        ("world:units({ center = near, radius = 9, tag = 'none' })", 10_000),
        ("world:place('zone', { position = near, touches = 'allies', team = 7 }):remove()", 10_000),
        ("pcall(function() world:units()[1]:add_buff('buf') end)", 100),
        ("pcall(error)", 20_000),
        ("world:units({ count = 1 })[1]:equip('ring')", 1000),
        ("table.clone(long)", 1000),
        ("text:gmatch('.*')()", 1000),
    ];
    for (call, times) in calls {
        assert_eq!(faults_of("", call), [""; 0]);
        let faults = faults_of("", &format!("for _ = 1, {times} do {call} end"));
        assert!(faults.first().is_some_and(|fault| fault.contains("1000000 steps")), "{call}: {faults:?}");
    }
}

#[test]
fn data_costs_what_is_touched() {
    let work_beside = |others: u32| {
        let text = format!(
            "define.scenario('s', {{
                on_start = function()
                    world.data = {{ count = 0, log = table.create({others}, 1), rows = {{}} }}
                    for index = 1, {others} do
                        world.data[`k{{index}}`], world.data.rows[index] = index, {{ n = index }}
                    end
                end,
                on_tick = function()
                    local data = world.data
                    data.count += data.k7 + #data.log
                    data.rows[20].n += 1
                    table.insert(data.log, table.remove(data.log))
                    table.insert(data.log, next(data.rows) ~= nil)
                end,
            }})"
        );
        let mut world = World::new(Pack::load(&source(&text)).unwrap().content(), 0);
        world.start(None).unwrap();
        let before = world.work();
        (0..10).for_each(|_| world.step().unwrap());
        assert_eq!(world.fault_count(), 0, "{:?}", world.faults());
        world.work() - before
    };
    assert_eq!(work_beside(10_000), work_beside(100));
}

#[test]
fn scanning_or_copying_that_steps_cannot_count_stops_the_world() {
    for body in [
        "local empty = table.create(1e6, 0) table.clear(empty) for _ = 1, 1000 do for _ in empty do end end",
        "local text = string.rep('x', 50000) for index = 1, 100000 do local _ = text .. index end",
    ] {
        assert!(faults_of("memory = 32", body).last().unwrap().contains("long strings and tables"), "{body}");
    }
}

#[test]
fn what_the_state_holds_is_counted_and_what_leaves_makes_room() {
    let leaks = [
        "world:fire('shot', { data = { long } })",
        "world:units()[index].data.long = long",
        "world:spawn('dummy').tags = { string.rep('x', 500000) }",
        "world:random(string.rep('x', 500000) .. index)",
        "world:place('zone', { position = near, touches = 'all' })",
    ];
    let limits = "memory = 16, hook_steps = 2e7";
    for leak in leaks {
        let faults = faults_of(limits, &format!("for index = 1, 80 do {leak} end"));
        assert!(faults.first().is_some_and(|fault| fault.contains("more than 16 MiB")), "{leak}: {faults:?}");
    }
    let churn = "for _ = 1, 80 do world.data = { long } world:units()[1].data = {} world.data = {} end";
    assert_eq!(faults_of(limits, churn), [""; 0]);
}

#[test]
fn the_limit_on_the_state_is_passed_at_the_same_request_after_a_load() {
    let text = "define.game({ limits = { memory = 8 } }) define.bullet('shot', {}) local long = table.create(5000, 1)
        define.scenario('s', { on_tick = function()
            world:fire('shot', { data = { long } })
            world:fire('shot', { data = { long }, duration = 0.1 })
        end })";
    let pack = Pack::load(&source(text)).unwrap();
    let first_fault = |reloads: bool| {
        let mut world = World::new(pack.content(), 0);
        world.start(None).unwrap();
        while world.faults().is_empty() {
            world.step().unwrap();
            if reloads && world.tick().is_multiple_of(20) {
                world.load_state(&world.save_state().unwrap()).unwrap();
            }
        }
        (world.tick(), world.hash().unwrap())
    };
    assert_eq!(first_fault(true), first_fault(false));
}
