//! The core alone, with no scripts: thorns and a shield, whose hooks are Rust.

use fracas_core::{
    AddBuff, Args, BuffDefinition, BuffId, Category, Content, Damage, HitId, Result, Spawn, UnitDefinition, World,
    table,
};

/// Takes damage until it is used up. What is left is kept in `data`, so that snapshots hold it.
fn absorb(world: &mut World, args: Args<'_>) -> Result<()> {
    let buff: BuffId = args.typed(0)?;
    let hit: HitId = args.typed(1)?;
    let left = world.view(buff)?.data().get("left").as_number().unwrap_or(0.0);
    let taken = world.edit(hit)?.absorb(left, None)?;
    if taken < left { world.set_data(buff, table! { left: left - taken }) } else { world.remove(buff) }
}

/// Deals half of what was lost back to the attacker.
fn reflect(world: &mut World, args: Args<'_>) -> Result<()> {
    let hit = world.view(args.typed::<HitId>(1)?)?;
    match hit.source() {
        Some(attacker) if hit.dealt() > 0.0 => {
            world.damage(Damage::new(attacker, hit.dealt() / 2.0).source(hit.target()))
        }
        _ => Ok(()),
    }
}

fn main() -> Result<()> {
    let mut content = Content::builder();
    let absorb = content.function("absorb", absorb);
    let reflect = content.function("reflect", reflect);
    content.define(Category::Buff, "shield", BuffDefinition::new().data(table! { left: 25 }).on_absorb(absorb));
    content.define(Category::Buff, "thorns", BuffDefinition::new().after_hurt(reflect));
    content.define(Category::Unit, "knight", UnitDefinition::new().buffs(&["thorns"]));
    content.define(Category::Unit, "ogre", table! { stats: table! { max_hp: 300 } });

    let mut world = World::new(&content.build()?, 0);
    world.set_explaining(true);
    let knight = world.spawn("knight", Spawn::new().team(1))?;
    let ogre = world.spawn("ogre", Spawn::new().team(2))?;
    world.add_buff(knight, "shield", AddBuff::new())?;
    for _ in 0..2 {
        world.damage(Damage::new(knight, 20).source(ogre))?;
    }

    for event in world.drain_events() {
        println!("{event}");
    }
    assert_eq!([world.unit(knight)?.hp(), world.unit(ogre)?.hp()], [85.0, 292.5]);
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
