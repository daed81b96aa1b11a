//! A fight is saved under one pack and loaded under another. It must be refused by name, or go on rightly.
#![no_main]

use fracas::{EventKind, Pack, Source, World};
use libfuzzer_sys::arbitrary::{Result, Unstructured};
use std::collections::BTreeMap;

const TICKS_AFTER: u32 = 25;

struct Edition {
    pack: Pack,
    period: f64,
    max_stacks: f64,
}

fn edition(dice: &mut Unstructured<'_>) -> Result<Edition> {
    let period = *dice.choose(&[0.0, 0.05, 0.1, 0.7, 3.0])?;
    let ticking = if period > 0.0 { format!("period = {period}, on_tick = cue('rot'),") } else { String::new() };
    let max_stacks = *dice.choose(&[1.0, 2.0, 9.0])?;
    let clock = dice.choose(&["time", "turn"])?;
    let lasting = dice.choose(&["", "duration = 0.5,", "duration = 4,", "time_scale = 0.5,", "merge = 'never',"])?;
    let given = dice.choose(&["", "'rot'", "'rot', 'charm'"])?;
    let path = dice.choose(&["'straight'", "'homing'"])?;
    let mut nodes = String::new();
    for name in ["a", "b", "c", "d"] {
        if let Some(at) = dice.choose(&[None, Some(0.0), Some(0.3), Some(0.5), Some(1.0), Some(1.4)])? {
            nodes += &format!("{{ at = {at}, name = '{name}', action = 'cue', args = {{ name = 'node {name}' }} }},");
        }
    }
    let mut effects = vec!["heal", "bomb", "hex"];
    effects.rotate_left(dice.int_in_range(0..=2)?);
    effects.truncate(dice.int_in_range(1..=3)?);
    let tuning = dice.int_in_range(1..=2)?;
    let effects: String = (effects.iter())
        .map(|id| format!("{{ id = '{id}', run = function() world:cue('{id}', {{ data = {{ {tuning} }} }}) end }},\n"))
        .collect();
    let text = format!(
        "local function cue(name) return {{ {{ action = 'cue', args = {{ name = name }} }} }} end
        local effects = {{\n{effects} }}
        define.unit('dummy', {{}})
        define.item('ring', {{ buffs = {{ {given} }} }})
        define.buff('rot', {{ {ticking} {lasting} max_stacks = {max_stacks}, clock = '{clock}' }})
        define.buff('charm', {{ period = 0.2 }})
        define.area('pool', {{ {ticking} radius = {max_stacks} }})
        define.bullet('dart', {{ speed = 1, path = {path} }})
        define.timeline('strike', {{ duration = 2, nodes = {{ {nodes} }} }})
        define.scenario('edit', {{
            on_start = function()
                local unit = world:spawn('dummy')
                unit:equip('ring')
                unit:add_buff('rot', {{ stacks = 5, caster = unit }})
                unit:add_buff('charm')
                for _, effect in effects do if effect.id == 'heal' then unit:buff('charm').on_tick = effect.run end end
                world:place('pool', {{ position = vector.zero }})
                world:fire('dart', {{ position = vector.create(1, 0), target = unit }})
                world:start_timeline('strike', {{ caster = unit }})
            end,
            on_tick = function() if world.tick % 50 == 0 then world:advance('turn') end end,
        }})"
    );
    let pack = Pack::load(&Source::from_files("edit", [("edit.luau", text.as_bytes())])).unwrap();
    Ok(Edition { pack, period, max_stacks })
}

/// Counts the cues by name.
fn play(world: &mut World, ticks: u32) -> BTreeMap<String, u32> {
    (0..ticks).try_for_each(|_| world.step()).unwrap();
    assert!(world.faults().is_empty(), "{}", world.faults()[0]);
    let mut cues = BTreeMap::new();
    for event in world.drain_events().filter(|event| event.kind == EventKind::Cue) {
        *cues.entry(event.name.to_string()).or_default() += 1;
    }
    cues
}

fn try_edit(dice: &mut Unstructured<'_>) -> Result<()> {
    let (before, after) = (edition(dice)?, edition(dice)?);
    let mut old = World::new(before.pack.content(), 0);
    old.start(None).unwrap();
    let earlier = play(&mut old, dice.int_in_range(0..=110)?);
    let state = old.save_state().unwrap();

    let mut same = World::new(before.pack.content(), 0);
    same.load_state(&state).unwrap();
    assert_eq!(same.hash().unwrap(), old.hash().unwrap());

    let mut new = World::new(after.pack.content(), 0);
    if let Err(error) = new.load_state(&state) {
        assert!(["\"strike\"", "effects["].iter().any(|name| error.message().contains(name)), "{error}");
        return Ok(());
    }
    let unit = new.units().next().unwrap();
    let rots: Vec<_> = new.buffs(unit).filter(|buff| new.model_id(*buff) == Some("rot")).collect();
    for &buff in &rots {
        assert!(new.get(buff, "stacks").unwrap().as_number() <= Some(after.max_stacks));
    }
    // Each buff and the area tick at their rate, and a turn is a second's worth at once.
    let most_ticks = (rots.len() + 2) as f64 * (1.0 / after.period + 2.0);
    for (name, count) in play(&mut new, TICKS_AFTER) {
        match name.as_str() {
            "rot" => assert!(f64::from(count) <= most_ticks, "{count} ticks"),
            "heal" => {}
            _ => assert!(name.starts_with("node") && count == 1 && !earlier.contains_key(&name), "{name}"),
        }
    }
    new.load_state(&new.save_state().unwrap()).unwrap();
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = try_edit(&mut Unstructured::new(bytes));
});
