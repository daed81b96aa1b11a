//! The plugin in a headless app.

use bevy_app::App;
use bevy_app::TaskPoolPlugin;
use bevy_asset::{AssetPlugin, AssetServer};
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::components::Transform;
use fracas_bevy::fracas::{AddBuff, EventKind, Fire, Id, Place, Source, Spawn, UnitId};
use fracas_bevy::fracas::{Category, Force, Value};
use fracas_bevy::*;
use fracas_bevy::{AnswerWithSystems, Body, CombatCommands, PlayPack};
use std::time::Duration;

const PACK: &str = "
    define.game({ tick_rate = 20 })
    define.unit('dummy', {})
    define.area('pool', {})
    define.buff('broken', { on_apply = function() error('oops') end })
    define.bullet('shot', { speed = 10, on_hit = { { action = 'damage', args = { damage = 25 } } } })";

fn source(text: &str) -> Source {
    Source::from_files("pack", [("pack.luau", text.as_bytes())])
}

fn start(plane: Plane) -> (App, UnitId) {
    let mut app = App::new();
    app.add_plugins((TimePlugin, FracasPlugin::in_plane(plane)));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
    app.world_mut().write_message(LoadPack::new(source(PACK), 0));
    app.update();
    let unit = combat(&mut app).spawn("dummy", Spawn::new().position([2.0, 3.0]).with("facing", [0.0, 1.0])).unwrap();
    app.update();
    (app, unit)
}

fn combat(app: &mut App) -> Mut<'_, Combat> {
    app.world_mut().resource_mut()
}

fn entity(app: &App, id: impl Into<Id>) -> Option<Entity> {
    app.world().resource::<Mirrors>().entity(id)
}

fn take<M: Message>(app: &mut App) -> Vec<M> {
    app.world_mut().resource_mut::<Messages<M>>().drain().collect()
}

fn mirrored(app: &mut App) -> usize {
    app.world_mut().query::<&Mirror>().iter(app.world()).count()
}

#[test]
fn ticks_follow_the_packs_rate_whatever_the_frame_rate() {
    let (mut app, _) = start(Plane::Xy);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(10)));
    (0..100).for_each(|_| app.update());
    assert_eq!(combat(&mut app).tick(), 21);
}

#[test]
fn a_mirror_stands_and_faces_as_its_unit_does_in_either_plane() {
    for (plane, place, facing) in
        [(Plane::Xy, [2.0, 3.0, 0.0], [0.0, 1.0, 0.0]), (Plane::Xz, [2.0, 0.0, 3.0], [0.0, 0.0, 1.0])]
    {
        let (app, unit) = start(plane);
        let transform = app.world().get::<Transform>(entity(&app, unit).unwrap()).unwrap();
        assert_eq!(transform.translation.to_array(), place);
        assert!(transform.local_x().distance(facing.into()) < 1e-5);
    }
}

#[test]
fn a_bullet_has_an_entity_until_it_hits_and_the_hit_is_a_message() {
    let (mut app, unit) = start(Plane::Xy);
    let bullet = combat(&mut app).fire("shot", Fire::new().position([0.6, 3.0])).unwrap();
    app.update();
    let shown = entity(&app, bullet).unwrap();
    assert_eq!(app.world().get::<Transform>(shown).unwrap().translation.x, 1.1);
    app.update();
    assert!(app.world().get_entity(shown).is_err());
    let hits = take::<CombatEvent>(&mut app).into_iter().filter(|event| event.0.kind == EventKind::Hit);
    assert_eq!(hits.map(|hit| (hit.0.target, hit.0.amount)).collect::<Vec<_>>(), [(Some(unit), 25.0)]);
    assert_eq!(app.world().get::<Mirror>(entity(&app, unit).unwrap()).unwrap().health, 0.75);
}

#[test]
fn mirrors_follow_a_restore_and_go_with_the_fight() {
    let (mut app, _) = start(Plane::Xy);
    let snapshot = combat(&mut app).snapshot().unwrap();
    combat(&mut app).place("pool", Place::new()).unwrap();
    app.update();
    assert_eq!(mirrored(&mut app), 2);
    combat(&mut app).restore(&snapshot).unwrap();
    app.update();
    assert_eq!(mirrored(&mut app), 1);
    app.world_mut().remove_resource::<Combat>();
    app.update();
    assert_eq!(mirrored(&mut app), 0);
}

#[test]
fn the_host_can_keep_movement() {
    let (mut app, unit) = start(Plane::Xz);
    let shown = entity(&app, unit).unwrap();
    app.world_mut().entity_mut(shown).insert((HostMoved, Transform::from_xyz(8.0, 1.5, 9.0)));
    app.update();
    assert_eq!(combat(&mut app).position(unit), Some([8.0, 9.0]));
    assert_eq!(app.world().get::<Transform>(shown).unwrap().translation.y, 1.5);
}

#[test]
fn a_reload_keeps_the_fight_and_a_broken_pack_changes_nothing() {
    let (mut app, unit) = start(Plane::Xy);
    app.world_mut().write_message(LoadPack::new(source("define.unit('dummy', { radios = 1 })"), 0));
    app.update();
    assert!(take::<CombatError>(&mut app)[0].0.to_string().contains("radios"));
    app.world_mut().write_message(LoadPack::reload(source(&PACK.replace("25", "40"))));
    app.update();
    combat(&mut app).fire("shot", Fire::new().position([2.0, 3.0])).unwrap();
    app.update();
    assert_eq!(combat(&mut app).resource(unit, "hp").unwrap(), 60.0);
}

#[test]
fn a_fault_is_a_message() {
    let (mut app, unit) = start(Plane::Xy);
    combat(&mut app).add_buff(unit, "broken", AddBuff::new()).unwrap();
    app.update();
    assert!(take::<CombatFault>(&mut app)[0].0.message.contains("oops"));
}

#[test]
fn a_host_moved_body_is_told_of_a_knockback_and_follows_a_teleport() {
    let (mut app, unit) = start(Plane::Xz);
    let shown = entity(&app, unit).unwrap();
    app.world_mut().entity_mut(shown).insert(HostMoved);
    app.update();
    combat(&mut app).edit(unit).unwrap().force(Force::new().kind("knockback").distance(2.0).duration(0.1)).unwrap();
    for _ in 0..4 {
        app.update();
        let wished = app.world().get::<Body>(shown).unwrap().wished_velocity;
        app.world_mut().get_mut::<Transform>(shown).unwrap().translation.z += wished[2] * 0.05;
    }
    assert_eq!(combat(&mut app).position(unit), Some([2.0, 5.0]));
    combat(&mut app).set_position(unit, [7.0, 7.0]).unwrap();
    app.update();
    assert_eq!(app.world().get::<Transform>(shown).unwrap().translation.to_array(), [7.0, 0.0, 7.0]);
    app.world_mut().entity_mut(shown).remove::<HostMoved>();
    app.update();
    assert!(!combat(&mut app).unit(unit).unwrap().is_host_moved());
}

#[test]
fn another_pack_starts_afresh_with_new_entities_even_as_a_reload() {
    let other = Source::from_files("other", [("pack.luau", PACK.as_bytes())]);
    for request in [LoadPack::new(other.clone(), 0), LoadPack::reload(other)] {
        let (mut app, unit) = start(Plane::Xy);
        let old = entity(&app, unit).unwrap();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO)).world_mut().write_message(request);
        app.update();
        assert_eq!(combat(&mut app).spawn("dummy", Spawn::new()).unwrap(), unit);
        app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1)).update();
        assert_eq!((combat(&mut app).tick(), mirrored(&mut app)), (1, 1));
        assert!(app.world().get_entity(old).is_err());
    }
}

#[test]
fn an_interpolated_mirror_moves_in_every_frame() {
    let mut app = App::new();
    app.add_plugins((TimePlugin, FracasPlugin::default().interpolated()));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(25)));
    app.world_mut().write_message(LoadPack::new(source(PACK), 0));
    app.update();
    let bullet = combat(&mut app).fire("shot", Fire::new()).unwrap();
    (0..3).for_each(|_| app.update());
    let mut next = || {
        app.update();
        app.world().get::<Transform>(entity(&app, bullet).unwrap()).unwrap().translation.x
    };
    assert_eq!([next(), next(), next(), next()], [0.5, 0.75, 1.0, 1.25]);
}

#[test]
fn a_question_from_inside_a_system_is_a_fault_that_says_what_to_do() {
    let (mut app, _) = start(Plane::Xy);
    app.answer("scene.stand", |In(_): In<Vec<Value>>| Value::from([4.0, 4.0])).update();
    app.world_mut().commands().combat(|combat| combat.spawn("dummy", Spawn::new()).map(drop));
    app.world_mut().flush();
    let newest = combat(&mut app).units().last().unwrap();
    assert_eq!(combat(&mut app).position(newest), Some([4.0, 4.0]));
    combat(&mut app).spawn("dummy", Spawn::new()).unwrap();
    assert!(combat(&mut app).faults()[0].message.contains("commands.combat"));
}

#[test]
fn a_folder_loads_as_an_asset_and_an_edit_carries_the_fight_over() {
    let folder = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &str| std::fs::write(folder.path().join("duel").join(path), text).unwrap();
    std::fs::create_dir_all(folder.path().join("duel/units")).unwrap();
    write("duel.fracas", "");
    write("units/all.luau", PACK);
    let mut app = App::new();
    let assets = AssetPlugin { file_path: folder.path().to_string_lossy().into(), ..AssetPlugin::default() };
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, assets, FracasPlugin::default()));
    let server = app.world().resource::<AssetServer>().clone();
    app.insert_resource(PlayPack::new(server.load("duel/duel.fracas"), 5));
    let update_until = |app: &mut App, is_done: fn(&Combat) -> bool| {
        let has_come = (0..5000).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            app.update();
            app.world().get_resource::<Combat>().is_some_and(is_done)
        });
        assert!(has_come, "{:?}", take::<CombatError>(app));
    };
    update_until(&mut app, |combat| combat.seed() == 5);
    let unit = combat(&mut app).spawn("dummy", Spawn::new()).unwrap();
    write("more.luau", "define.unit('ogre', {})");
    server.reload("duel/duel.fracas");
    update_until(&mut app, |combat| combat.content().ids(Category::Unit).len() == 2);
    assert!(combat(&mut app).is_alive(unit));
}
