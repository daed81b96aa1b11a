//! A mage burns a goblin, in a headless app. Run it from the root of the repository.

use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use fracas_bevy::fracas::{Aim, EventKind, Source, Spawn};
use fracas_bevy::{Combat, CombatEvent, FracasPlugin, FracasSystems, LoadPack};

fn begin(mut combat: ResMut<Combat>) -> Result {
    let mage = combat.spawn("mage", Spawn::new().team(1))?;
    let goblin = combat.spawn("goblin", Spawn::new().team(2).position([5.0, 0.0]))?;
    combat.cast(mage, "fireball", Aim::new().target(goblin))?.expect("the mage is ready");
    Ok(())
}

fn show_hits(mut events: MessageReader<CombatEvent>) {
    for CombatEvent(hit) in events.read().filter(|event| event.0.kind == EventKind::Hit) {
        println!("{} {:.1}", hit.name, hit.amount);
    }
}

fn main() -> Result {
    let mut app = App::new();
    app.add_plugins((TimePlugin, FracasPlugin::default()))
        .add_systems(FixedUpdate, begin.run_if(resource_added::<Combat>).before(FracasSystems))
        .add_systems(FixedUpdate, show_hits.after(FracasSystems));
    app.world_mut().write_message(LoadPack::new(Source::open("hosts/duel.luau")?, 7));

    // A game calls `app.run()`. With no window, this plays one tick for each update.
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1)).update();
    while app.world().resource::<Combat>().tick() < 200 {
        app.update();
    }
    println!("hash {:016x}", app.world().resource::<Combat>().hash()?);
    Ok(())
}
