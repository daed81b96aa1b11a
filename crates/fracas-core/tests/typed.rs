//! The typed interface gives what the names do, and checks what they check.

use fracas_core::*;

fn content() -> Content {
    let mut content = Content::builder();
    let shield = content.function("shield", |world, args| {
        let mut hit = world.edit(args.typed::<HitId>(1)?)?;
        hit.absorb(5.0, Some("physical"))
    });
    let quicken = content.function("quicken", |world, args| {
        let mut cast = world.edit(args.typed::<CastId>(1)?)?;
        cast.set_cooldown(1.0)?;
        let plan = cast.view()?.timeline();
        world.edit(plan)?.insert(NodeDefinition::new().action("cue").args(table! { name: "spark" }).into())
    });
    let per_point_of_hp = content.function("per_point_of_hp", |world, args| {
        let carrier = world.view(args.typed::<BuffId>(0)?)?.carrier();
        Ok(world.unit(carrier)?.hp())
    });
    let armor = || ModifierDefinition::new("armor");
    content.define(Category::Game, "", table! { stats: table! { armor: 2, might: 10 } });
    content.define(Category::Unit, "mage", UnitDefinition::new().skills(&["zap"]).tags(&["wise"]));
    content.define(Category::Skill, "zap", SkillDefinition::new().cooldown(3.0));
    content.define(Category::Bullet, "shot", BulletDefinition::new().speed(5.0).duration(0.1));
    content.define(Category::Buff, "shield", BuffDefinition::new().max_stacks(5).duration(4.0).on_absorb(shield));
    content.define(Category::Buff, "haste", BuffDefinition::new().on_cast(quicken));
    content.define(Category::Buff, "plate", BuffDefinition::new().modifiers(vec![armor().flat(0.5).from("might")]));
    content.define(Category::Buff, "rage", BuffDefinition::new().modifiers(vec![armor().flat(per_point_of_hp)]));
    content.define(Category::Buff, "weak", BuffDefinition::new().modifiers(vec![armor().percent(-0.1).group("curse")]));
    content.build().unwrap()
}

fn with_mage() -> (World, UnitId) {
    let mut world = World::new(&content(), 0);
    let mage = world.spawn("mage", Spawn::new().team(2).position([1.0, 2.0])).unwrap();
    (world, mage)
}

#[test]
fn views_read_through_a_shared_world() -> Result<()> {
    let (mut world, mage) = with_mage();
    world.add_buff(mage, "shield", AddBuff::new().stacks(3).overriding(BuffDefinition::new().tags(&["holy"])))?;
    let world = &world;
    let unit = world.unit(mage)?;
    assert_eq!(
        (unit.id(), unit.team(), unit.position(), unit.max_resource("hp")?),
        ("mage", 2, [1.0, 2.0, 0.0], 100.0)
    );
    let buff = unit.buffs().next().unwrap();
    assert_eq!((buff.id(), buff.stacks(), buff.remaining(), buff.carrier()), ("shield", 3, Some(4.0), mage));
    assert_eq!(
        (buff.model().max_stacks(), buff.model().tags(), buff.model().merge()),
        (5, vec!["holy"], Merge::Caster)
    );
    assert_eq!(world.get(buff.handle(), "stacks")?, 3.into());
    Ok(())
}

#[test]
fn a_view_gives_the_stat_that_a_script_would_get() -> Result<()> {
    let (mut world, mage) = with_mage();
    for (buff, wanted) in [("plate", 7.0), ("weak", 6.3), ("rage", 96.3)] {
        world.add_buff(mage, buff, AddBuff::new())?;
        let seen = world.unit(mage)?.stat("armor")?;
        assert_eq!(seen, world.stat(mage, "armor")?);
        assert!((seen - wanted).abs() < 1e-9, "{seen} with {buff}");
    }
    Ok(())
}

#[test]
fn hooks_edit_hits_and_casts_in_their_types() -> Result<()> {
    let (mut world, mage) = with_mage();
    let mut unit = world.unit_mut(mage)?;
    unit.add_buff("shield", AddBuff::new())?;
    unit.add_buff("haste", AddBuff::new())?;
    assert_eq!(unit.cast("zap", Aim::new())?, Ok(()));
    assert_eq!(unit.can_cast("zap", Aim::new())?, Err(Refusal::Cooldown));
    world.damage(Damage::new(mage, 20))?;
    let unit = world.unit(mage)?;
    assert_eq!((unit.hp(), world.view(unit.skills()[0])?.remaining()), (85.0, 1.0));
    assert!(world.events().any(|event| matches!(event.payload(), Payload::Cue { name: "spark", .. })));
    assert_eq!(world.fault_count(), 0);
    Ok(())
}

#[test]
fn an_instance_changes_its_own_model_alone() -> Result<()> {
    let (mut world, mage) = with_mage();
    let changed = world.fire("shot", Fire::new().caster(mage))?;
    let other = world.fire("shot", Fire::new())?;
    let mut bullet = world.edit(changed)?;
    bullet.change_model(BulletDefinition::new().wall(AtWall::Bounce))?;
    bullet.flight().set_velocity([0.0, 2.0])?;
    let bullet = world.view(changed)?;
    assert_eq!(
        (bullet.model().wall(), bullet.flight().speed(), bullet.flight().team()),
        (AtWall::Bounce, 2.0, Some(2))
    );
    assert_eq!(world.view(other)?.model().wall(), AtWall::End);
    Ok(())
}

#[test]
fn payloads_name_their_reasons() -> Result<()> {
    let (mut world, mage) = with_mage();
    let shot = world.fire("shot", Fire::new().position([9.0, 9.0]))?;
    world.add_buff(mage, "haste", AddBuff::new())?;
    world.drain_events().for_each(drop);
    world.damage(Damage::new(mage, 60).crit_chance(1.0))?;
    for _ in 0..10 {
        world.step()?;
    }
    let payloads: Vec<Payload<'_>> = world.events().map(Event::payload).collect();
    let is_as_told = matches!(
        payloads[..],
        [
            Payload::Hit { target, dealt: 100.0, overkill: 20.0, outcome: HitOutcome::Critical, .. },
            Payload::Death { unit, killer: None, .. },
            Payload::BuffEnd { reason: BuffEnding::Died, .. },
            Payload::BulletEnd { bullet, reason: BulletEnding::Expired, .. },
        ] if target == mage && unit == mage && bullet == shot
    );
    assert!(is_as_told, "{payloads:?}");
    Ok(())
}

#[test]
fn errors_have_kinds() -> Result<()> {
    let (mut world, mage) = with_mage();
    let kind = |result: Result<()>| result.unwrap_err().kind();
    assert_eq!(kind(world.unit_mut(mage)?.set_time_scale(-1.0)), ErrorKind::Invalid);
    assert_eq!(kind(world.unit_mut(mage)?.set_hp(f64::NAN)), ErrorKind::Invalid);
    assert_eq!(kind(world.add_buff(mage, "sheild", AddBuff::new())), ErrorKind::UnknownName);
    assert_eq!(kind(world.add_buff(mage, "shield", AddBuff::new().with("stack", 2))), ErrorKind::UnknownName);
    assert_eq!(kind(world.set_position(mage, [1e6, 0.0])), ErrorKind::Limit);
    assert_eq!(kind(world.together(World::step)), ErrorKind::NotNow);
    assert_eq!(kind(world.load_state(b"fracas state 1 0\n")), ErrorKind::Unreadable);
    assert_eq!(kind(world.unit(Id::WORLD).map(drop)), ErrorKind::Invalid);
    world.remove(mage)?;
    assert_eq!(kind(world.unit(mage).map(drop)), ErrorKind::Gone);
    assert_eq!(kind(world.unit_mut(mage).map(drop)), ErrorKind::Gone);
    Ok(())
}

#[test]
fn the_hash_sees_each_change_and_survives_a_load() -> Result<()> {
    let (mut world, mage) = with_mage();
    let changes: [fn(&mut UnitMut<'_>) -> Result<()>; 7] = [
        |unit| unit.set_hp(5.0),
        |unit| unit.set_facing([0.0, 1.0]),
        |unit| unit.set_data(table! { list: vec![1, 2] }),
        |unit| unit.set_data(table! { list: vec![2, 1] }),
        |unit| unit.set_player(Some(1)),
        |unit| unit.change_model(UnitDefinition::new().spacing(1.0)),
        |unit| unit.add_buff("rage", AddBuff::new()),
    ];
    let mut seen = vec![world.hash()?];
    for change in changes {
        change(&mut world.unit_mut(mage)?)?;
        let hash = world.hash()?;
        assert!(!seen.contains(&hash));
        seen.push(hash);
        let mut loaded = World::new(&content(), 9);
        loaded.load_state(&world.save_state()?)?;
        assert_eq!(loaded.hash()?, hash);
    }
    Ok(())
}

fn describe(world: &mut World, mage: UnitId) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for buff in world.unit(mage)?.buffs() {
        lines.push(format!("{} x{}, {:?} s left", buff.id(), buff.stacks(), buff.remaining()));
    }
    if let Err(Refusal::Cooldown) = world.can_cast(mage, "zap", Aim::new())? {
        lines.push("zap is cooling down".to_owned());
    }
    for event in world.drain_events() {
        if let Payload::Hit { dealt, outcome: HitOutcome::Critical, .. } = event.payload() {
            lines.push(format!("a critical hit for {dealt}"));
        }
    }
    Ok(lines)
}

#[test]
fn the_manuals_example_describes_a_unit() -> Result<()> {
    let (mut world, mage) = with_mage();
    world.damage(Damage::new(mage, 4).crit_chance(1.0))?;
    world.add_buff(mage, "shield", AddBuff::new().stacks(2))?;
    assert_eq!(world.cast(mage, "zap", Aim::new())?, Ok(()));
    let wanted = ["shield x2, Some(4.0) s left", "zap is cooling down", "a critical hit for 8"];
    assert_eq!(describe(&mut world, mage)?, wanted);
    Ok(())
}

#[test]
fn a_refused_change_of_model_changes_nothing() -> Result<()> {
    let (mut world, mage) = with_mage();
    world.add_buff(mage, "shield", AddBuff::new())?;
    let shield = world.buff(mage, "shield")?.unwrap();
    let error = world.edit(shield)?.change_model(BuffDefinition::new().max_stacks(7).tick_on_apply(true)).unwrap_err();
    assert!(format!("{error:?}").contains("`tick_on_apply` has no effect once the buff exists"));
    assert_eq!(world.view(shield)?.model().max_stacks(), 5);
    Ok(())
}

#[test]
fn values_reach_rust_hooks_at_the_level_of_the_cast() -> Result<()> {
    let mut content = Content::builder();
    let burn = content.function("burn", |world, args| {
        let buff = world.view(args.typed::<BuffId>(0)?)?;
        world.damage(Damage::new(buff.carrier(), buff.value("burn")?))
    });
    let add = NodeDefinition::new().action("add_buff").args(table! { buff: "burn" });
    let skill = SkillDefinition::new().description("Burns for {burn}.").values(table! { burn: vec![5, 8] });
    content.define(Category::Skill, "ignite", skill.timeline(TimelineDefinition::new().nodes(vec![add])));
    content.define(Category::Buff, "burn", BuffDefinition::new().on_apply(burn));
    content.define(Category::Unit, "mage", UnitDefinition::new());
    let mut world = World::new(&content.build()?, 0);
    let mage = world.spawn("mage", Spawn::new())?;
    let ignite = world.learn(mage, "ignite", 2)?.unwrap();
    assert_eq!(world.cast(mage, "ignite", Aim::new())?, Ok(()));
    assert_eq!((world.unit(mage)?.hp(), world.view(ignite)?.describe(None)?.as_str()), (92.0, "Burns for 8."));
    Ok(())
}
