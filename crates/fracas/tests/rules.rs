//! Seeded random fights, and the general rules that must hold in any of them.

use fastrand::Rng;
use fracas::*;
use std::collections::{BTreeMap, BTreeSet};

const TICK_RATES: [u32; 4] = [20, 50, 60, 120];

fn world_of(pack: &str) -> World {
    World::new(Pack::load(&Source::from_files("pack", [("pack.luau", pack.as_bytes())])).unwrap().content(), 0)
}

fn run(world: &mut World, seconds: u32) {
    (0..seconds * world.content().tick_rate()).for_each(|_| world.step().unwrap());
    assert_eq!(world.fault_count(), 0, "{:?}", world.faults());
}

fn between(rng: &mut Rng, least: f64, most: f64) -> f64 {
    (1000.0 * (least + (most - least) * rng.f64())).round() / 1000.0
}

fn ids(list: Value) -> Vec<Id> {
    list.as_table().unwrap().list().iter().filter_map(Value::as_id).collect()
}

/// A skill that hits, and channels a ticking buff and a ticking area.
fn random_skill(rng: &mut Rng, id: usize) -> String {
    let duration = between(rng, 0.06, 0.9);
    let cooldown = if rng.bool() { between(rng, 0.06, 1.5) } else { 0.0 };
    let (at, period, charges) = (between(rng, 0.0, duration - 0.001), between(rng, 0.11, 0.4), rng.u8(1..4));
    format!(
        "define.buff('drain_{id}', {{ period = {period}, on_tick = hurt }})
        define.area('pool_{id}', {{ period = {period}, touches = 'foes', on_tick = hurt }})
        define.skill('skill_{id}', {{ cooldown = {cooldown}, charges = {charges}, timeline = {{
            duration = {duration}, speed_stat = 'haste', nodes = {{
                {{ action = 'add_buff', args = {{ buff = 'drain_{id}', owned = true }} }},
                {{ action = 'place', args = {{ area = 'pool_{id}', owned = true }} }},
                {{ at = {at}, action = 'damage', args = {{ damage = 1 }} }},
            }} }} }})\n"
    )
}

fn counts_at(tick_rate: u32, seed: u64) -> BTreeMap<(&'static str, String), usize> {
    let mut rng = Rng::with_seed(seed);
    let skills: String = (0..8).map(|id| random_skill(&mut rng, id)).collect();
    let mut world = world_of(&format!(
        "define.game({{ tick_rate = {tick_rate}, stats = {{ haste = 1, max_hp = 1e6 }} }})
        local hurt = {{ {{ action = 'damage', args = {{ damage = 1 }} }} }}
        define.unit('dummy', {{}})
        define.controller('eager', function(unit) unit:cast(unit:skills()[1].id, {{ target = unit.data.foe }}) end)
        {skills}"
    ));
    let foe = world.spawn("dummy", Spawn::new().team(2)).unwrap();
    for id in 0..8 {
        let skill = format!("skill_{id}");
        let request =
            Spawn::new().with("skills", vec![&*skill]).with("controller", "eager").with("data", table! { foe: foe });
        let unit = world.spawn("dummy", request.with("stats", table! { haste: between(&mut rng, 0.5, 1.2) })).unwrap();
        if rng.bool() {
            world.set(unit, "time_scale", between(&mut rng, 0.5, 1.0)).unwrap();
        }
        world.cast(unit, &skill, Aim::new().target(foe)).unwrap().unwrap();
    }
    run(&mut world, 20);
    let mut counts = BTreeMap::new();
    for event in world.events().filter(|event| [EventKind::Cast, EventKind::Hit].contains(&event.kind)) {
        *counts.entry((event.kind.name(), event.name.to_string())).or_default() += 1;
    }
    counts
}

#[test]
fn a_fight_has_the_same_casts_ticks_and_hits_at_any_tick_rate() {
    for seed in 0..12 {
        let all = TICK_RATES.map(|tick_rate| counts_at(tick_rate, seed));
        assert!(all[0].len() > 20);
        for key in all.iter().flat_map(BTreeMap::keys) {
            let counts = all.each_ref().map(|counts| counts.get(key).copied().unwrap_or(0));
            assert!(
                counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1,
                "seed {seed}, {key:?}: {counts:?}"
            );
        }
    }
}

const GIVERS: &str = "
    define.game({ stats = { power = 0, speed = 30 } })
    define.unit('hero', {})
    define.buff('might', {
        merge = MERGE, max_stacks = 99, tags = { 'magic' },
        modifiers = { { stat = 'power', flat = 1 }, { stat = 'max_hp', flat = 10 } },
    })
    define.buff('ward', {
        on_apply = function(buff) buff.carrier:dispel({ tag = 'magic' }) end,
        on_receive_buff = function(_, request) if request:has_tag('magic') then request:cancel() end end,
    })
    define.buff('bond', { modifiers = { { stat = 'max_hp', flat = function(buff) return world.data.bonus end } } })
    define.item('ring', { buffs = { 'might' } })
    define.skill('prowess', { passives = { 'might' } })
    define.area('banner', {
        radius = 2, touches = 'allies', on_enter = { { action = 'add_buff', args = { buff = 'might', owned = true } } },
    })";

const BANNERS: [(f32, i32); 4] = [(-3.0, 1), (0.0, 1), (1.0, 2), (2.0, 1)];

fn meddle(world: &mut World, hero: UnitId, rng: &mut Rng) -> Result<()> {
    let any = |world: &mut World, rng: &mut Rng, list: &str| -> Result<_> {
        Ok(rng.choice(ids(world.call(hero, list, &[])?)))
    };
    match rng.u8(..15) {
        0 | 1 => world.call(hero, "equip", &["ring".into()]).map(drop),
        2 => any(world, rng, "equipment")?.map_or(Ok(()), |item| world.remove(item)),
        3 => world.learn(hero, "prowess", 1).map(drop),
        4 => any(world, rng, "skills")?.map_or(Ok(()), |skill| world.remove(skill)),
        5 => world.call(hero, "dispel", &[]).map(drop),
        6 => world.add_buff(hero, ["ward", "bond"][rng.usize(..2)], AddBuff::new()),
        7 => world.damage(Damage::new(hero, 1e6)),
        8 => world.revive(hero, None),
        9 => world.set(hero, "team", rng.i32(1..3)),
        10 => world.set_position(hero, [rng.f32() * 12.0 - 6.0, 0.0]),
        11 => world.call(hero, "move_to", &[[rng.f32() * 12.0 - 6.0, 0.0].into()]).map(drop),
        12 => {
            world.add_buff(hero, "might", AddBuff::new().caster(hero).duration(0.04))?;
            (0..2).try_for_each(|_| world.step())
        }
        13 => world.set_data(Id::WORLD, table! { bonus: rng.u8(..) as u32 }),
        _ => (0..rng.u8(1..5)).try_for_each(|_| world.step()),
    }
}

fn present_givers(world: &mut World, hero: UnitId) -> usize {
    if !world.is_alive(hero) || world.buff(hero, "ward").unwrap().is_some() {
        return 0;
    }
    let ([x, _], team) = (world.position(hero).unwrap(), world.team(hero));
    let banners = BANNERS.iter().filter(|(at, side)| (x - at).abs() <= 2.5 && Some(*side) == team).count();
    banners + ["equipment", "skills"].map(|list| ids(world.call(hero, list, &[]).unwrap()).len()).iter().sum::<usize>()
}

#[test]
fn a_stat_is_what_the_present_givers_add_up_to_and_health_is_within_its_maximum() {
    for seed in 0..18 {
        let merge = ["'caster'", "'carrier'", "'never'"][seed as usize % 3];
        let (mut world, mut rng) = (world_of(&GIVERS.replace("MERGE", merge)), Rng::with_seed(seed));
        world.set_data(Id::WORLD, table! { bonus: 0 }).unwrap();
        for (x, team) in BANNERS {
            world.place("banner", Place::new().position([x, 0.0]).with("team", team)).unwrap();
        }
        let hero = world.spawn("hero", Spawn::new().team(1)).unwrap();
        let mut seen = BTreeSet::new();
        for turn in 0..400 {
            meddle(&mut world, hero, &mut rng).unwrap();
            if seed >= 9 {
                world.load_state(&world.save_state().unwrap()).unwrap();
            }
            let givers = present_givers(&mut world, hero);
            assert_eq!(world.stat(hero, "power").unwrap(), givers as f64, "seed {seed}, turn {turn}");
            assert!(
                world.resource(hero, "hp").unwrap() <= world.stat(hero, "max_hp").unwrap(),
                "seed {seed}, turn {turn}"
            );
            world.heal(Heal::new(hero, 1e6)).unwrap();
            seen.insert(givers);
        }
        assert!(seen.len() > 5 && world.fault_count() == 0);
    }
}

/// Where a thing starts, and how it moves in a second.
type Track = [[f32; 2]; 2];

fn closest(first: Track, second: Track) -> f32 {
    let [gap, closing] = [0, 1].map(|part| [0, 1].map(|axis| first[part][axis] - second[part][axis]));
    let share = -(gap[0] * closing[0] + gap[1] * closing[1]) / (closing[0].powi(2) + closing[1].powi(2));
    let share = share.clamp(0.0, 1.0);
    (gap[0] + closing[0] * share).hypot(gap[1] + closing[1] * share)
}

#[test]
fn moving_units_meet_the_bullets_and_areas_that_geometry_says_at_any_tick_rate() {
    for (seed, tick_rate) in (0..8).zip(TICK_RATES.into_iter().cycle()) {
        let mut world = world_of(&format!(
            "define.game({{ tick_rate = {tick_rate} }})
            define.unit('dummy', {{ radius = 0.2 }})
            local function note(thing, unit) world:cue('met', {{ unit = unit }}) end
            define.bullet('shot', {{ radius = 0.1, duration = 1, hits = math.huge, on_hit = note }})
            define.area('wave', {{ radius = 0.1, duration = 1, touches_bullets = 'none', on_enter = note }})"
        ));
        let mut rng = Rng::with_seed(seed);
        let mut track =
            || -> Track { [20.0, 200.0 * rng.f32()].map(|side| [(); 2].map(|()| (rng.f32() - 0.5) * side)) };
        let (mut units, mut things) = (Vec::new(), Vec::new());
        for _ in 0..60 {
            let way @ [from, velocity] = track();
            let unit = world.spawn("dummy", Spawn::new().position(from)).unwrap();
            let dash = table! { direction: velocity, distance: velocity[0].hypot(velocity[1]), duration: 1 };
            world.call(unit, "force", &[dash.into()]).unwrap();
            units.push((unit, way));
        }
        for (method, model) in [("fire", "shot"), ("place", "wave")].repeat(60) {
            let way @ [from, velocity] = track();
            let request = table! { position: from, direction: velocity, speed: velocity[0].hypot(velocity[1]) };
            things
                .push((world.call(Id::WORLD, method, &[model.into(), request.into()]).unwrap().as_id().unwrap(), way));
        }
        run(&mut world, 1);
        let cues = world.events().filter(|event| event.kind == EventKind::Cue);
        let met: Vec<(Id, UnitId)> = cues.map(|cue| (cue.subject, cue.target.unwrap())).collect();
        assert!(met.len() > 10);
        for ((thing, way), (unit, dash)) in things.iter().flat_map(|thing| units.iter().map(move |unit| (thing, unit)))
        {
            let (gap, times) =
                (closest(*way, *dash) - 0.3, met.iter().filter(|pair| **pair == (*thing, *unit)).count());
            assert!(gap.abs() < 5e-3 || times == usize::from(gap < 0.0), "seed {seed}: {thing} passed {unit} by {gap}");
        }
    }
}

const SIDE: usize = 14;
/// Points to a cell's side, in the plain search that routes are checked against.
const FINE: usize = 8;

/// Whether a body can get from one point of the fine grid to another, with some room to spare.
fn is_connected(walls: &[Vec<bool>], radius: f32, from: [usize; 2], to: [usize; 2]) -> bool {
    let fits = |point: [usize; 2]| {
        let [x, y] = point.map(|part| part as f32 / FINE as f32);
        let clears = |column: usize, row: usize| {
            (x - x.clamp(column as f32, column as f32 + 1.0)).hypot(y - y.clamp(row as f32, row as f32 + 1.0)) >= radius
        };
        [x, y].iter().all(|part| (radius..=SIDE as f32 - radius).contains(part))
            && (0..SIDE * SIDE).all(|cell| !walls[cell / SIDE][cell % SIDE] || clears(cell % SIDE, cell / SIDE))
    };
    let (mut seen, mut open) = (BTreeSet::from([from]), vec![from]);
    while let Some([x, y]) = open.pop() {
        if fits([x, y]) {
            open.extend([[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].into_iter().filter(|next| seen.insert(*next)));
        }
    }
    seen.contains(&to) && fits(to)
}

#[test]
fn a_way_that_exists_is_found_and_walked_by_a_body_of_any_radius() {
    let mut world = world_of(
        "define.game({ stats = { speed = 9 } }) define.unit('walker', {})
        define.tile('floor', {}) define.tile('rock', { blocks = { 'ground' } })",
    );
    let (mut found, mut refused) = (0, 0);
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let radius = 0.1 + rng.f32() * 1.4;
        let mut is_wall =
            |column: usize| (4..SIDE - 4).contains(&column) && rng.f32() < 0.2 / (radius + 0.2).powi(2).max(0.5);
        let walls: Vec<Vec<bool>> = (0..SIDE).map(|_| (0..SIDE).map(&mut is_wall).collect()).collect();
        let rows: Vec<String> =
            walls.iter().map(|row| row.iter().map(|wall| if *wall { '#' } else { '.' }).collect()).collect();
        let layout = table! { rows: rows, legend: Table::from_iter([(".", "floor"), ("#", "rock")]) };
        world.call(Id::WORLD, "set_map", &[layout.into()]).unwrap();
        let [from, to] = [2, SIDE - 2].map(|column| [column * FINE, rng.usize(2 * FINE..(SIDE - 2) * FINE)]);
        let [start, goal] = [from, to].map(|point| point.map(|part| part as f32 / FINE as f32));
        let unit = world.spawn("walker", Spawn::new().position(start).with("radius", radius)).unwrap();
        let has_way = world.call(unit, "move_to", &[goal.into()]).unwrap().is_truthy();
        run(&mut world, 6);
        assert!(has_way || !is_connected(&walls, radius, from, to), "seed {seed}: a way was missed");
        assert_eq!(world.position(unit), Some(if has_way { goal } else { start }), "seed {seed}");
        *(if has_way { &mut found } else { &mut refused }) += 1;
        world.remove(unit).unwrap();
    }
    assert!(found > 30 && refused > 10, "{found} found, {refused} refused");
}
