//! The tables that the engine fills again for each hook, which a script must never be able to tell from new ones.
//!
//! A content test is itself a script, round every hook that it sets off, so these are driven from Rust.

use crate::source;
use fracas_core::{Id, World};
use fracas_script::Pack;

/// Runs the scenario for some ticks with the shortcuts and without, and gives the `checked` that it counted.
fn checks_passed(script: &str) -> Option<f64> {
    let pack = Pack::load(&source(script)).unwrap();
    let [quick, plain] = [true, false].map(|takes_shortcuts| {
        let mut world = World::new(pack.content(), 0);
        world.set_shortcuts(takes_shortcuts);
        world.start(None).unwrap();
        for _ in 0..10 {
            world.step().unwrap();
        }
        assert!(world.faults().is_empty(), "{}", world.faults()[0]);
        world
    });
    assert_eq!((quick.hash().unwrap(), quick.work()), (plain.hash().unwrap(), plain.work()));
    quick.data(Id::WORLD).unwrap().get("checked").as_number()
}

#[test]
fn nothing_that_a_hook_does_to_a_list_reaches_the_next() {
    let script = "
    define.unit('imp', {})
    local spoilers = {
        function(list) table.freeze(list) end,
        function(list) setmetatable(list, { __index = function() return 1 end, __len = function() return 9 end }) end,
        function(list) list.name = 'left' end,
        function(list) list[4] = 'left' end,
        function(list) for index = 1, 100 do list[index] = index end end,
    }
    define.scenario('s', {
        on_start = function() for _ = 1, 3 do world:spawn('imp') end end,
        on_tick = function()
            local list, count = world:units(), 0
            for _ in pairs(list) do count += 1 end
            assert(count == 3 and #list == 3 and getmetatable(list) == nil and not table.isfrozen(list))
            spoilers[world.tick % #spoilers + 1](list)
            world.data.checked = (world.data.checked or 0) + 1
        end,
    })";
    assert_eq!(checks_passed(script), Some(10.0));
}

#[test]
fn a_hook_keeps_its_tables_while_others_run_inside_it() {
    let script = "
    define.unit('imp', {})
    define.buff('look', { merge = 'never', on_apply = function() table.clear(world:units()) end })
    define.scenario('s', {
        on_start = function() world:spawn('imp') end,
        on_tick = function()
            local lists = {}
            for index = 1, 50 do
                lists[index] = world:units()
                lists[index][1]:add_buff('look')
                lists[index][1] = index
            end
            for index, list in lists do assert(list[1] == index) end
            world.data.checked = (world.data.checked or 0) + 1
        end,
    })";
    assert_eq!(checks_passed(script), Some(10.0));
}

#[test]
fn data_that_is_kept_for_the_next_hook_is_not_filled_again() {
    let script = "
    define.unit('imp', {})
    define.buff('flat', { data = { left = 7 }, period = 0.02, on_tick = function(buff) assert(buff.data.left == 7) end })
    define.buff('nested', {
        data = { inner = { 7 } },
        period = 0.02,
        on_tick = function() end,
        modifiers = { { stat = 'max_hp', flat = function(buff) return buff.data.inner[1] end } },
    })
    local large = {}
    for index = 1, 40 do large[`key{index}`] = index end
    define.buff('shrinks', { data = large, period = 0.02, on_tick = function(buff)
        if buff.ticks == 1 then
            table.clear(buff.data)
            buff.data.left = 7
        end
        assert(buff.data.left == 7)
    end })
    define.buff('other', { data = { a = { 1 }, b = { c = 1 } }, period = 0.02, on_tick = function(buff)
        local _ = buff.data.a, world:units(), buff.carrier:buffs(), world.data.large.key1
    end })
    define.scenario('s', {
        on_start = function()
            world.data.large = large
            world:spawn('imp', { stats = { max_hp = 100 }, buffs = { 'flat', 'nested', 'shrinks', 'other' } })
        end,
        on_tick = function()
            assert(world:units()[1]:stat('max_hp') == 107)
            world.data.checked = (world.data.checked or 0) + 1
        end,
    })";
    assert_eq!(checks_passed(script), Some(10.0));
}

#[test]
fn what_a_hook_leaves_in_its_lists_is_garbage() {
    let script = "
    define.game({ limits = { memory = 8 } })
    define.unit('imp', {})
    define.scenario('s', {
        on_start = function() world:spawn('imp') end,
        on_tick = function()
            for index = 1, 28 do world:units()[1] = string.rep(string.char(64 + index), 900_000) end
            world.data.checked = (world.data.checked or 0) + 1
        end,
    })";
    assert_eq!(checks_passed(script), Some(10.0));
}
