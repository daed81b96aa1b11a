//! A host with a wall, a floor and a light of its own. Run it from the root of the repository, with the replay to write.

use std::fs::File;

use fracas::{Aim, Need, Pack, Recording, Source, Spawn, World};

const WALL: f32 = 8.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let pack = Pack::load(&Source::open("hosts/scene.luau")?)?;
    let mut world = World::new(pack.content(), 7);
    world.answer("is_lit", |_, args| Ok(args.vector(0)?[1] >= 0.0))?;
    world.answer_sweeps(Need::Walls, |_, sweeps| {
        for sweep in sweeps.iter_mut().filter(|sweep| sweep.to[0] > WALL) {
            sweep.stop([WALL, sweep.from[1], sweep.from[2]], [-1.0, 0.0, 0.0]);
        }
        Ok(())
    })?;
    world.answer_moves(|_, moves| {
        for made in moves {
            made.grounded = made.to[2] <= 0.0;
            made.to = [made.to[0].min(WALL - 0.5), made.to[1], made.to[2].max(0.0)];
        }
        Ok(())
    })?;
    let file = File::create(std::env::args().nth(1).ok_or("name the replay")?)?;
    let mut recording = Recording::start(file, pack.source(), &mut world)?;

    let hero = world.spawn("hero", Spawn::new().team(1))?;
    let lit = world.spawn("goblin", Spawn::new().team(2).position([4.0, 0.0]))?;
    let dark = world.spawn("goblin", Spawn::new().team(2).position([4.0, -3.0, 2.0]))?;
    for goblin in [dark, lit] {
        world.edit(goblin)?.set_host_moved(true)?;
        println!("{}", world.cast(hero, "blast", Aim::new().target(goblin))?.err().map_or("cast", |why| why.name()));
    }
    for _ in 0..64 {
        world.step()?;
        recording.write(&mut world)?;
    }
    println!("x {:.2}, z {:.2}", world.unit(lit)?.position()[0], world.unit(dark)?.position()[2]);
    println!("hash {:016x}", world.hash()?);
    recording.finish(&mut world)?;
    Ok(())
}
