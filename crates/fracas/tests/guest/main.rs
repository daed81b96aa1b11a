//! Fracas in a game that has its own level and moves its own bodies.

mod ground;
mod questions;
mod recording;
mod scene;
mod transfer;
mod watching;

use fracas::{Move, Need, Pack, Source, Spawn, Sweep, UnitId, World};

const PACK: &str = r#"
local hurt = { { action = "damage", args = { damage = 10 } } }
define.game({ dimensions = 3, stats = { speed = 4, armor = 0 }, resources = { mana = { max = 10 } } })
define.question("weight", { gives = "number", fallback = function() return 1 end })
define.unit("soldier", { skills = { "shoot", "weigh" } })
define.bullet("bolt", { speed = 20, duration = 2, on_hit = hurt })
define.area("trap", { radius = 0.1, on_enter = hurt })
define.skill("shoot", { cooldown = 2, charges = 2, cost = { mana = 1 }, target = { range = 30, blocked_by = "air" },
    timeline = { nodes = { { action = "fire", args = { bullet = "bolt" } } } } })
define.action("weigh", function(timeline)
    timeline.caster.data.asked = true
    timeline.caster.data.weight = world:ask("weight", timeline.caster)
end)
define.skill("weigh", { timeline = { nodes = { { action = "weigh" } } } })
define.buff("plated", { duration = 4, max_stacks = 3, modifiers = { { stat = "armor", flat = 2 } },
    on_apply = function(buff) buff.carrier.data.applied = (buff.carrier.data.applied or 0) + 1 end })
define.buff("guarded", { modifiers = { { stat = "armor", flat = 10 } } })
define.area("banner", { radius = 3, touches = "allies", on_enter = { { action = "add_buff", args = { buff = "guarded", owned = true } } } })
define.buff("standard", { on_apply = function(buff)
    buff.data.area = world:place("banner", { caster = buff.carrier, follow = buff.carrier, owner = buff })
end })
define.item("flag", { buffs = { "standard" } })
"#;

fn load(text: &str) -> Pack {
    Pack::load(&Source::from_files("pack", [("pack.luau", text.as_bytes())])).unwrap()
}

fn spawn(world: &mut World, team: i32, place: [f32; 3]) -> UnitId {
    world.spawn("soldier", Spawn::new().team(team).position(place)).unwrap()
}

fn run(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.step().unwrap());
}

#[track_caller]
fn assert_at(world: &World, unit: UnitId, wanted: [f32; 3]) {
    let found = world.unit(unit).unwrap().position();
    assert!(
        found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 0.01),
        "{found:?} is not {wanted:?}"
    );
}

/// A wall 3 m high across x = 10.
fn sweep_wall(_: &World, sweeps: &mut [Sweep]) -> fracas::Result<()> {
    for sweep in sweeps {
        let side = (sweep.from[0] - 10.0).signum();
        let share = (10.0 + side * sweep.radius - sweep.from[0]) / (sweep.to[0] - sweep.from[0]);
        let center: [f32; 3] =
            std::array::from_fn(|axis| sweep.from[axis] + (sweep.to[axis] - sweep.from[axis]) * share);
        if (0.0..=1.0).contains(&share) && center[2] < 3.0 {
            sweep.stop(center, [side, 0.0, 0.0]);
        }
    }
    Ok(())
}

/// A ramp that rises toward -x, and a pit 6 m deep beyond y = 5.
fn ground_at([x, y, _]: [f32; 3]) -> f32 {
    if y > 5.0 { -6.0 } else { (-x / 2.0).max(0.0) }
}

fn move_bodies(_: &World, moves: &mut [Move]) -> fracas::Result<()> {
    for made in moves {
        made.grounded = made.to[2] <= ground_at(made.to);
        made.to[2] = made.to[2].max(ground_at(made.to));
    }
    Ok(())
}

fn in_level(pack: &Pack) -> World {
    let mut world = World::new(pack.content(), 3);
    world.answer_sweeps(Need::Walls, sweep_wall).unwrap();
    world.answer_sweeps(Need::Sight, sweep_wall).unwrap();
    let find_ground = |_: &World, lines: &mut [Sweep]| {
        lines
            .iter_mut()
            .for_each(|line| line.stop([line.from[0], line.from[1], ground_at(line.from)], [0.0, 0.0, 1.0]));
        Ok(())
    };
    world.answer_sweeps(Need::Ground, find_ground).unwrap();
    world.answer_moves(move_bodies).unwrap();
    world
}
