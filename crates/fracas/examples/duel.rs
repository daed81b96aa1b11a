//! A mage burns a goblin. Run it from the root of the repository.

use fracas::{Aim, EventKind, Pack, Source, Spawn, World};

fn main() -> fracas::Result<()> {
    let pack = Pack::load(&Source::open("hosts/duel.luau")?)?;
    let mut world = World::new(pack.content(), 7);
    let mage = world.spawn("mage", Spawn::new().team(1))?;
    let goblin = world.spawn("goblin", Spawn::new().team(2).position([5.0, 0.0]))?;
    world.cast(mage, "fireball", Aim::new().target(goblin))?.expect("the mage is ready");
    for _ in 0..200 {
        world.step()?;
        for hit in world.drain_events().filter(|event| event.kind == EventKind::Hit) {
            println!("{} {:.1}", hit.name, hit.amount);
        }
    }
    println!("hash {:016x}", world.hash()?);
    Ok(())
}
