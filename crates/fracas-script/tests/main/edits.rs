//! A state that is loaded under an edited pack goes on rightly, or is refused by name.

use crate::source;
use fracas_core::{Id, Result, Table, UnitId, Value, World};
use fracas_script::Pack;

fn world_of(definitions: &str) -> World {
    let text = format!(
        "define.unit('dummy', {{ stats = {{ max_hp = 1000 }} }})
        local function hit(at, damage) return {{ at = at, action = 'damage', args = {{ damage = damage }} }} end
        local function cue(at) return {{ at = at, action = 'cue', args = {{ name = 'whoosh' }} }} end
        local harm = {{ {{ action = 'damage', args = {{ damage = 1, per_stack = true }} }} }}
        {definitions}
        define.scenario('edit', {{ on_start = function() start(world:spawn('dummy')) end }})"
    );
    World::new(Pack::load(&source(&text)).unwrap().content(), 0)
}

fn run(world: &mut World, ticks: u32) {
    (0..ticks).try_for_each(|_| world.step()).unwrap();
    assert!(world.faults().is_empty(), "{}", world.faults()[0]);
}

/// Plays 1.5 s under one pack, and loads that under the other.
fn edited(before: &str, after: &str) -> Result<(World, UnitId)> {
    let (mut old, mut new) = (world_of(before), world_of(after));
    old.start(None).unwrap();
    run(&mut old, 75);
    new.load_state(&old.save_state().unwrap())?;
    let unit = new.units().next().unwrap();
    Ok((new, unit))
}

/// The damage that has been taken 1.5 s after the edit.
fn damage_after(before: &str, after: &str) -> Result<f64> {
    let (mut world, unit) = edited(before, after)?;
    run(&mut world, 75);
    Ok(1000.0 - world.resource(unit, "hp")?)
}

#[test]
fn each_node_of_a_running_timeline_runs_once() {
    let strike = |nodes: &str| {
        format!(
            "define.timeline('strike', {{ duration = 3, nodes = {{ {nodes} }} }})
            local function start(unit) world:start_timeline('strike', {{ target = unit }}) end"
        )
    };
    let under = |nodes| damage_after(&strike("cue(0.2), hit(0.5, 100), hit(2, 1)"), &strike(nodes));
    let cases = [
        ("cue(0.1), cue(0.2), hit(0.5, 100), hit(2, 1)", 101.0),
        ("hit(0.5, 100), hit(2, 1)", 101.0),
        ("hit(0.1, 50), cue(0.2), hit(0.5, 100), hit(2, 2), hit(2.5, 10)", 112.0),
        ("cue(0.2), hit(1.8, 100), hit(2, 1)", 101.0),
        ("cue(0.2), hit(0.5, 100), hit(1, 1)", 101.0),
        ("cue(0.2), hit(2.1, 1)", 101.0),
        ("hit(0.1, 50), cue(0.2), hit(1.8, 100), hit(2, 1)", 101.0),
    ];
    for (nodes, damage) in cases {
        assert_eq!(under(nodes).unwrap(), damage, "{nodes}");
    }
    assert!(under("cue(0.2), hit(1.8, 120), hit(2, 1)").unwrap_err().message().contains("cannot be told"));
    let swapped = under("hit(0.5, 100), hit(2, 1), cue(2.5)").unwrap_err();
    assert!(swapped.message().contains("timeline \"strike\" is running"), "{swapped}");
}

fn rot(fields: &str) -> String {
    format!("define.buff('rot', {{ {fields} }}) local function start(unit) unit:add_buff('rot', {{ stacks = 5 }}) end")
}

#[test]
fn a_changed_period_owes_no_ticks_for_the_past() {
    let quick = rot("period = 0.1, on_tick = harm");
    assert_eq!(damage_after(&rot(""), &quick).unwrap(), 15.0);
    assert_eq!(damage_after(&rot("period = 2, on_tick = harm"), &quick).unwrap(), 15.0);
    assert_eq!(damage_after(&quick, &rot("period = 1, on_tick = harm")).unwrap(), 16.0);
}

#[test]
fn stacks_are_cut_to_a_lowered_maximum() {
    let with = |most: u32| rot(&format!("max_stacks = {most}, period = 2, on_tick = harm"));
    assert_eq!(damage_after(&with(5), &with(2)).unwrap(), 2.0);
}

#[test]
fn a_buff_keeps_what_it_has_left_on_another_clock() {
    let (timed, counted) = (rot("duration = 4"), rot("duration = 4, clock = 'turn'"));
    for (before, after, left) in [(&timed, &counted, 2.5), (&counted, &timed, 4.0)] {
        let (world, unit) = edited(before, after).unwrap();
        let buff = world.buff(unit, "rot").unwrap().unwrap();
        assert_eq!(world.get(buff, "remaining").unwrap(), left.into());
    }
}

#[test]
fn a_function_in_a_list_is_known_by_what_it_is_and_not_by_its_place() {
    let effect = |id: &str, damage: &str| {
        format!(
            "{{ id = '{id}', run = function(buff) world:damage({{ target = buff.carrier, damage = {damage} }}) end }},\n"
        )
    };
    let pack = |effects: &[String]| {
        format!(
            "local effects = {{\n{} }} define.buff('charm', {{ period = 2 }})
            local function start(unit)
                unit:add_buff('charm')
                for _, effect in effects do if effect.id == 'pinch' then unit:buff('charm').on_tick = effect.run end end
            end",
            effects.concat()
        )
    };
    let before = pack(&[effect("pinch", "1"), effect("bomb", "300")]);
    let under = |effects: &[String]| damage_after(&before, &pack(effects));
    assert_eq!(under(&[effect("bomb", "300"), effect("pinch", "1")]).unwrap(), 1.0);
    assert_eq!(under(&[effect("pinch", "1 + 1"), effect("bomb", "400")]).unwrap(), 2.0);
    assert_eq!(damage_after(&before, &before.replace('\n', "\r\n")).unwrap(), 1.0);
    for effects in [&[effect("bomb", "300"), effect("pinch", "2")][..], &[effect("bomb", "300")]] {
        assert!(under(effects).unwrap_err().message().contains("effects[1"));
    }
    assert!(under(&[effect("nuke", "900"), effect("bomb", "300")]).unwrap_err().message().contains("effects[1"));
}

#[test]
fn functions_that_differ_only_in_their_numbers_are_not_taken_for_each_other() {
    let pack = |amounts: &str| {
        format!(
            "local function make(amount) return function(buff) world:damage({{ target = buff.carrier, damage = amount }}) end end
            local effects = {{}} for index, amount in {{ {amounts} }} do effects[index] = make(amount) end
            define.buff('charm', {{ period = 2 }})
            local function start(unit) unit:add_buff('charm', {{ on_tick = effects[1] }}) end"
        )
    };
    assert_eq!(damage_after(&pack("1, 2, 3"), &pack("5, 2, 3")).unwrap(), 5.0);
    assert!(damage_after(&pack("1, 2, 3"), &pack("2, 3, 4")).is_err());
}

fn any_value(dice: &mut fastrand::Rng, depth: u32) -> Value {
    let lengths = [0, 1, 16, 17, 4095, 4096, 4097, 70_000];
    let numbers = [0.0, -0.0, 1.0, 2.0, 0.1, -1e308, 5e-324, 9_007_199_254_740_993.0];
    match dice.u8(..if depth == 0 { 5 } else { 8 }) {
        0 => dice.bool().into(),
        1 => numbers[dice.usize(..numbers.len())].into(),
        2 => (0..lengths[dice.usize(..lengths.len())]).map(|_| dice.char(..)).collect::<String>().into(),
        3 => Value::Vector([dice.f32(), -dice.f32(), dice.f32() * 1e30]),
        4 => Id::WORLD.into(),
        _ => (0..dice.u8(..4)).map(|_| (any_value(dice, 0), any_value(dice, depth - 1))).collect::<Table>().into(),
    }
}

#[test]
fn whatever_can_be_stored_can_be_loaded() {
    let definitions = "define.game({ limits = { data_depth = 64 } }) local function start() end";
    let (mut world, mut other) = (world_of(definitions), world_of(definitions));
    for seed in 0..60 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let value = any_value(&mut dice, 3);
        let data = (0..seed).fold(Table::from_list([value]), |inner, _| Table::from_list([inner]));
        world.set_data(Id::WORLD, data.clone()).unwrap();
        other.load_state(&world.save_state().unwrap()).unwrap();
        assert!(other.data(Id::WORLD).unwrap() == data && other.hash().unwrap() == world.hash().unwrap(), "{seed}");
    }
}
