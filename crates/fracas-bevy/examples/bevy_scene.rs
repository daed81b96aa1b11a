//! An app whose systems are its wall, its floor and its light. Run it from the root of the repository, with the replay to write.

use std::fs::File;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use fracas_bevy::fracas::{Aim, Move, Need, Recording, Source, Spawn, Sweep, Value};
use fracas_bevy::{AnswerWithSystems, Combat, CombatCommands, FracasPlugin, LoadPack};

#[derive(Component)]
struct Wall(f32);

fn is_lit(In(asked): In<Vec<Value>>) -> Value {
    asked[0].as_point().is_some_and(|[_, y]| y >= 0.0).into()
}

fn sweep_walls(InMut(sweeps): InMut<[Sweep]>, wall: Single<&Wall>) {
    for sweep in sweeps.iter_mut().filter(|sweep| sweep.to[0] > wall.0) {
        sweep.stop([wall.0, sweep.from[1], sweep.from[2]], [-1.0, 0.0, 0.0]);
    }
}

fn move_bodies(InMut(moves): InMut<[Move]>, wall: Single<&Wall>) {
    for made in moves {
        made.grounded = made.to[2] <= 0.0;
        made.to = [made.to[0].min(wall.0 - 0.5), made.to[1], made.to[2].max(0.0)];
    }
}

fn begin(mut commands: Commands) {
    commands.combat(|combat| {
        let hero = combat.spawn("hero", Spawn::new().team(1))?;
        let lit = combat.spawn("goblin", Spawn::new().team(2).position([4.0, 0.0]))?;
        let dark = combat.spawn("goblin", Spawn::new().team(2).position([4.0, -3.0, 2.0]))?;
        for goblin in [dark, lit] {
            combat.edit(goblin)?.set_host_moved(true)?;
            println!(
                "{}",
                combat.cast(hero, "blast", Aim::new().target(goblin))?.err().map_or("cast", |why| why.name())
            );
        }
        Ok(())
    });
}

fn main() -> Result {
    let mut app = App::new();
    app.add_plugins((TimePlugin, FracasPlugin::default()))
        .answer("is_lit", is_lit)
        .answer_sweeps(Need::Walls, sweep_walls)
        .answer_moves(move_bodies);
    app.world_mut().spawn(Wall(8.0));
    app.world_mut().write_message(LoadPack::new(Source::open("hosts/scene.luau")?, 7));

    // A game calls `app.run()`. With no window, the first update loads the pack, and each later one plays a tick.
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1)).update();
    let mut combat = app.world_mut().resource_mut::<Combat>();
    let source = combat.source().cloned().ok_or("the pack was not loaded")?;
    let recording =
        Recording::start(File::create(std::env::args().nth(1).ok_or("name the replay")?)?, &source, &mut combat)?;
    app.world_mut().run_system_cached(begin)?;
    while app.world().resource::<Combat>().tick() < 64 {
        app.update();
    }

    let mut combat = app.world_mut().resource_mut::<Combat>();
    let goblins: Vec<_> = combat.units().skip(1).collect();
    println!("x {:.2}, z {:.2}", combat.unit(goblins[0])?.position()[0], combat.unit(goblins[1])?.position()[2]);
    println!("hash {:016x}", combat.hash()?);
    recording.finish(&mut combat)?;
    Ok(())
}
