//! A host whose only answer is its ground.

use fracas::{Fire, Need, Pack, Source, Spawn, World};
use std::sync::{Arc, Mutex};

#[test]
fn a_standing_unit_and_a_grenade_keep_to_a_floor_that_moves() {
    let script = "define.game({ dimensions = 3 }) define.unit('crate', {})
        define.bullet('grenade', { radius = 0.25, gravity_scale = 1, wall = 'bounce', bounciness = 0.2, touches = 'none' })";
    let pack = Pack::load(&Source::from_files("lift", [("lift.luau", script.as_bytes())])).unwrap();
    let mut world = World::new(pack.content(), 0);
    let floor = Arc::new(Mutex::new(2.0f32));
    let shared = floor.clone();
    let answered = world.answer_sweeps(Need::Ground, move |_, sweeps| {
        let floor = *shared.lock().unwrap();
        for sweep in sweeps.iter_mut().filter(|sweep| sweep.to[2] < floor + sweep.radius) {
            sweep.stop([sweep.from[0], sweep.from[1], floor + sweep.radius], [0.0, 0.0, 1.0]);
        }
        Ok(())
    });
    answered.unwrap();
    let unit = world.spawn("crate", Spawn::new().position([0.0, 0.0, 2.0])).unwrap();
    let grenade = world.fire("grenade", Fire::new().position([5.0, 0.0, 4.0]).speed(0.0)).unwrap();
    for level in [2.0, -6.0] {
        *floor.lock().unwrap() = level;
        (0..150).for_each(|_| world.step().unwrap());
        assert_eq!(world.unit(unit).unwrap().height(), level);
        assert!((world.view(grenade).unwrap().flight().height() - level - 0.25).abs() < 0.02);
    }
}
