//! The core alone, with no scripts: thorns and a shield, whose hooks are Rust.

use fracas_core::{AddBuff, Args, Category, Content, Damage, Result, Spawn, World, table};

/// Takes damage until it is used up. What is left is kept in `data`, so that snapshots hold it.
fn absorb(world: &mut World, args: Args<'_>) -> Result<()> {
    let (buff, hit) = (args.id(0)?, args.id(1)?);
    let left = world.data(buff)?.get("left").as_number().unwrap_or(0.0);
    let taken = world.call(hit, "absorb", &[left.into()])?.as_number().unwrap_or(0.0);
    if taken < left { world.set_data(buff, table! { left: left - taken }) } else { world.remove(buff) }
}

/// Deals half of what was lost back to the attacker.
fn reflect(world: &mut World, args: Args<'_>) -> Result<()> {
    let hit = args.id(1)?;
    let (victim, dealt) = (world.get(hit, "target")?.as_id(), world.get(hit, "dealt")?.as_number().unwrap_or(0.0));
    match world.get(hit, "source")?.as_id() {
        Some(attacker) if dealt > 0.0 => world.damage(Damage::new(attacker, dealt / 2.0).source(victim)),
        _ => Ok(()),
    }
}

fn main() -> Result<()> {
    let mut content = Content::builder();
    let (absorb, reflect) = (content.function("absorb", absorb), content.function("reflect", reflect));
    content.define(Category::Buff, "shield", table! { data: table! { left: 25 }, on_absorb: absorb });
    content.define(Category::Buff, "thorns", table! { after_hurt: reflect });
    content.define(Category::Unit, "knight", table! { buffs: vec!["thorns"] });
    content.define(Category::Unit, "ogre", table! { stats: table! { max_hp: 300 } });

    let mut world = World::new(&content.build()?, 0);
    world.set_explaining(true);
    let (knight, ogre) = (world.spawn("knight", Spawn::new().team(1))?, world.spawn("ogre", Spawn::new().team(2))?);
    world.add_buff(knight, "shield", AddBuff::new())?;
    (0..2).try_for_each(|_| world.damage(Damage::new(knight, 20).source(ogre)))?;

    world.drain_events().for_each(|event| println!("{event}"));
    assert_eq!([world.resource(knight, "hp")?, world.resource(ogre, "hp")?], [85.0, 292.5]);
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
