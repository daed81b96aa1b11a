//! Whatever the host's process is like, a call works or is a clear error.

use crate::source;
use fracas_core::{AddBuff, Content, EventKind, Id, Spawn, Value, World};
use fracas_script::Pack;

#[test]
fn a_small_stack_is_enough_for_the_deepest_calls() {
    let text = "
        define.game({ limits = { nested_hooks = 64, data_depth = 64 } })
        define.unit('dummy', {})
        local function dive(depth) return depth > 0 and string.gsub('a', 'a', function() return dive(depth - 1) end) end
        define.buff('deep', { merge = 'never', on_apply = function(buff)
            pcall(dive, 1000)
            local nest = {}
            for _ = 1, 62 do nest = { nest } end
            world.data.nest = nest
            buff.carrier:add_buff('deep')
        end })";
    let play = move || {
        let mut world = World::new(Pack::load(&source(text)).unwrap().content(), 0);
        let unit = world.spawn("dummy", Spawn::new()).unwrap();
        world.add_buff(unit, "deep", AddBuff::new()).unwrap();
        world.load_state(&world.save_state().unwrap()).unwrap();
        world.step().unwrap();
        (world.hash().unwrap(), world.buffs(unit).count())
    };
    let on_stack = |size| std::thread::Builder::new().stack_size(size).spawn(play).unwrap().join().unwrap();
    let roomy = on_stack(16 << 20);
    assert!(roomy.1 > 32);
    assert_eq!([on_stack(128 << 10), on_stack(512 << 10)], [roomy; 2]);
}

#[test]
fn a_caught_panic_leaves_the_vm_clean_for_other_worlds() {
    let mut own = Content::builder();
    let panics = own.function("panics", |_, _| -> fracas_core::Result<()> { panic!("boom") });
    own.define(fracas_core::Category::Buff, "bomb", fracas_core::table! { on_apply: panics });
    let text = "
        define.unit('dummy', {})
        define.buff('fuse', { on_apply = function(buff) world.data.left = 'over' buff.carrier:add_buff('bomb') end })
        define.buff('count', { on_apply = function() world.data.count = (world.data.count or 0) + 1 end })";
    let pack = Pack::load_into(&source(text), own).unwrap();
    let with_buff = |buff: &str| {
        let mut world = World::new(pack.content(), 0);
        let unit = world.spawn("dummy", Spawn::new()).unwrap();
        world.add_buff(unit, buff, AddBuff::new()).unwrap();
        world.data(Id::WORLD).unwrap()
    };
    // More often than Luau can nest calls, had each left one open.
    for _ in 0..250 {
        let panic = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| with_buff("fuse"))).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"boom"));
    }
    assert_eq!(Value::from(with_buff("count")).to_string(), "{ count = 1 }");
}

#[test]
fn events_that_were_not_read_do_not_survive_a_restore() {
    let mut world = World::new(Pack::load(&source("define.unit('dummy', {})")).unwrap().content(), 0);
    let (snapshot, state) = (world.snapshot().unwrap(), world.save_state().unwrap());
    world.spawn("dummy", Spawn::new()).unwrap();
    world.restore(&snapshot).unwrap();
    world.spawn("dummy", Spawn::new()).unwrap();
    assert_eq!(world.events().map(|event| event.kind).collect::<Vec<_>>(), [EventKind::Spawn]);
    // This one led to the snapshot, and the next did not, though it has the same number.
    let later = world.snapshot().unwrap();
    world.restore(&later).unwrap();
    assert_eq!(world.events().len(), 1);
    world.restore(&snapshot).unwrap();
    world.spawn("dummy", Spawn::new()).unwrap();
    world.restore(&later).unwrap();
    assert_eq!(world.events().len(), 0);
    world.spawn("dummy", Spawn::new()).unwrap();
    world.load_state(&state).unwrap();
    assert_eq!(world.events().len(), 0);
}
