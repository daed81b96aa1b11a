//! The host's answers: to the pack's questions, and to the engine's about its scene and its bodies.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_void};

use fracas_core::schema::Choice;
use fracas_core::{Error, Layer, Move, Need, Sweep, World};

use crate::boundary::{FracasStatus, Outcome, check_size, given, text};
use crate::value::{FracasValue, Lent, NIL};
use crate::world::{FracasWorld, known, with_world};

/// A ball's move through the host's scene. If anything is in its way, the host sets the last three fields.
#[repr(C)]
pub struct FracasSweep {
    /// The bullet, area or unit that it is for, or else FRACAS_WORLD.
    subject: u64,
    /// Where its centre starts. In a flat game z is the height.
    from: [f32; 3],
    /// Where its centre would end.
    to: [f32; 3],
    /// Its radius. At 0 it is a ray.
    radius: f32,
    /// Whether it is on the air layer, and not the ground layer.
    is_air: bool,
    /// Whether it touches something.
    is_stopped: bool,
    /// Where its centre then is.
    center: [f32; 3],
    /// The way out of what it touches.
    normal: [f32; 3],
}

/// One tick's move of a unit that the host moves. The host sets the last two fields.
#[repr(C)]
pub struct FracasMove {
    /// Whose it is.
    unit: u64,
    /// Where its feet are. After a teleport or a rollback, the host's body is to be put here first.
    from: [f32; 3],
    /// Its walk, its forced moves and its fall together, in metres a second.
    velocity: [f32; 3],
    /// Where its feet end. At first it is where that velocity takes them in one tick.
    to: [f32; 3],
    /// Whether it then stands on something. At first it is whether it did before.
    grounded: bool,
}

/// Answers a question. It gives null, or else text that says why it failed, which becomes a fault. That text, and what the
/// answer points to, must outlast the call. Meanwhile the world takes `fracas_get`, and no other call.
pub type FracasAnswerer = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        arguments: *const FracasValue,
        count: usize,
        answer: *mut FracasValue,
    ) -> *const c_char,
>;

/// Makes sweeps. It gives what a FracasAnswerer does.
pub type FracasSweeper =
    Option<unsafe extern "C" fn(context: *mut c_void, sweeps: *mut FracasSweep, count: usize) -> *const c_char>;

/// Moves bodies. It gives what a FracasAnswerer does.
pub type FracasMover =
    Option<unsafe extern "C" fn(context: *mut c_void, moves: *mut FracasMove, count: usize) -> *const c_char>;

thread_local! {
    /// The handle whose answer this thread is giving, and its world.
    static ASKING: Cell<Option<(*mut FracasWorld, *const World)>> = const { Cell::new(None) };
    static READ_MEANWHILE: RefCell<Lent> = RefCell::default();
}

#[derive(Clone, Copy)]
struct Caller {
    handle: *mut FracasWorld,
    context: *mut c_void,
}

// SAFETY: the handle is only compared, and the context is only handed back, on whichever thread the host calls the world.
unsafe impl Send for Caller {}

impl Caller {
    fn call(self, world: &World, answer: impl FnOnce(*mut c_void) -> *const c_char) -> fracas_core::Result<()> {
        let outer = ASKING.replace(Some((self.handle, world)));
        let failure = answer(self.context);
        ASKING.set(outer);
        // SAFETY: by the header's rules, text that is not null ends with a zero byte.
        if failure.is_null() { Ok(()) } else { Err(Error::new(unsafe { CStr::from_ptr(failure) }.to_string_lossy())) }
    }
}

pub(crate) fn is_answering(handle: *mut FracasWorld) -> bool {
    ASKING.get().is_some_and(|(asking, _)| asking == handle)
}

/// Reads a field of the world that is waiting for this thread's answer.
pub(crate) fn read_meanwhile(id: u64, field: &str) -> Outcome<FracasValue> {
    let (_, world) = given(ASKING.get(), "world")?;
    // SAFETY: it was lent to the call that is still running further up this thread's stack.
    let value = unsafe { &*world }.get(known(id)?, field)?;
    Ok(READ_MEANWHILE.with_borrow_mut(|lent| lent.lend(&value)))
}

/// Answers one of the pack's questions from now on, or the engine's "scene.stand" or "scene.route".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_answer(
    world: *mut FracasWorld,
    question: *const c_char,
    answerer: FracasAnswerer,
    context: *mut c_void,
) -> FracasStatus {
    let caller = Caller { handle: world, context };
    unsafe {
        with_world(world, |own| {
            let answerer = given(answerer, "answerer")?;
            Ok(own.world.answer(text(question, "question")?, move |world, args| {
                let mut lent = Lent::default();
                let arguments: Vec<FracasValue> = args.all().iter().map(|value| lent.write(value)).collect();
                let mut answer = NIL;
                caller.call(world, |context| answerer(context, arguments.as_ptr(), arguments.len(), &mut answer))?;
                answer.read().map_err(|failure| Error::new(failure.1))
            })?)
        })
    }
}

/// Sweeps the host's own scene from now on, for the need "walls", "sight" or "ground".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_answer_sweeps(
    world: *mut FracasWorld,
    need: *const c_char,
    sweeper: FracasSweeper,
    item_size: usize,
    context: *mut c_void,
) -> FracasStatus {
    let caller = Caller { handle: world, context };
    let describe = |&Sweep { subject, from, to, radius, layer, .. }: &Sweep| FracasSweep {
        subject: subject.into(),
        from,
        to,
        radius,
        is_air: layer == Layer::Air,
        is_stopped: false,
        center: to,
        normal: [0.0; 3],
    };
    unsafe {
        with_world(world, |own| {
            check_size::<FracasSweep>(item_size, "item_size")?;
            let sweeper = given(sweeper, "sweeper")?;
            let need = text(need, "need")?;
            let need = Need::from_name(need)
                .ok_or_else(|| Error::unknown("need", need, Need::ALL.iter().map(|need| need.name())))?;
            Ok(own.world.answer_sweeps(need, move |world, sweeps| {
                let mut items: Vec<FracasSweep> = sweeps.iter().map(describe).collect();
                caller.call(world, |context| sweeper(context, items.as_mut_ptr(), items.len()))?;
                for (sweep, item) in sweeps.iter_mut().zip(items).filter(|(_, item)| item.is_stopped) {
                    sweep.stop(item.center, item.normal);
                }
                Ok(())
            })?)
        })
    }
}

/// Moves the bodies of all units that are "host_moved", once in each tick from now on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_answer_moves(
    world: *mut FracasWorld,
    mover: FracasMover,
    item_size: usize,
    context: *mut c_void,
) -> FracasStatus {
    let caller = Caller { handle: world, context };
    let describe = |&Move { unit, from, velocity, to, grounded, .. }: &Move| FracasMove {
        unit: unit.into(),
        from,
        velocity,
        to,
        grounded,
    };
    unsafe {
        with_world(world, |own| {
            check_size::<FracasMove>(item_size, "item_size")?;
            let mover = given(mover, "mover")?;
            Ok(own.world.answer_moves(move |world, moves| {
                let mut items: Vec<FracasMove> = moves.iter().map(describe).collect();
                caller.call(world, |context| mover(context, items.as_mut_ptr(), items.len()))?;
                for (made, item) in moves.iter_mut().zip(items) {
                    made.to = item.to;
                    made.grounded = item.grounded;
                }
                Ok(())
            })?)
        })
    }
}
