//! Questions that go out to JavaScript, in the middle of one of its calls.

use std::cell::Cell;

use fracas_core::{Error, Move, Need, Result, Sweep, Value, World, table};

use crate::REQUEST;
use crate::wire::{Arguments, Writer};
use fracas_core::schema::Choice;

/// The function that `addFunction` made. It is given an answerer's number and the question, and leaves its reply as a request.
type Callback = extern "C" fn(u32, *const u8);

thread_local! {
    /// The world that is waiting for an answer.
    static ASKING: Cell<Option<*const World>> = const { Cell::new(None) };
}

/// Reads the world that is waiting for an answer. `None` if none is.
pub(crate) fn read_meanwhile<T>(read: impl FnOnce(&World) -> T) -> Option<T> {
    // SAFETY: it was lent to the call that is still running further up the stack.
    ASKING.get().map(|world| read(unsafe { &*world }))
}

#[derive(Clone, Copy)]
struct Answerer {
    callback: Callback,
    number: u32,
}

impl Answerer {
    fn ask(self, world: &World, question: &[Value]) -> Result<Value> {
        let mut writer = Writer::default();
        writer.begin(true);
        writer.list(question.len());
        question.iter().for_each(|value| writer.value(value));
        let outer = ASKING.replace(Some(world));
        (self.callback)(self.number, writer.finish());
        ASKING.set(outer);
        let reply = REQUEST.take();
        let mut reply = Arguments::new(&reply);
        if reply.flag()? { reply.value() } else { Err(Error::new(&*reply.text()?)) }
    }

    /// Asks about each of several things. An answer that is false or missing stands for nothing.
    fn ask_each<T>(
        self,
        world: &World,
        items: &mut [T],
        describe: fn(&T) -> Value,
        take: fn(&mut T, &Value) -> Result<()>,
    ) -> Result<()> {
        let answers = self.ask(world, &items.iter().map(describe).collect::<Vec<_>>())?;
        let answered = items.iter_mut().zip(answers.to_table()?.list()).filter(|(_, answer)| answer.is_truthy());
        answered.into_iter().try_for_each(|(item, answer)| take(item, answer))
    }
}

fn vector_in(answer: &Value, field: &str) -> Result<[f32; 3]> {
    let value = answer.to_table()?.get(field);
    value.as_vector().ok_or_else(|| Error::expected("a vector", value).under(field))
}

fn describe_sweep(&Sweep { subject, from, to, radius, layer, .. }: &Sweep) -> Value {
    table! { subject: subject, from: from, to: to, radius: radius, layer: layer.name() }.into()
}

fn stop_sweep(sweep: &mut Sweep, answer: &Value) -> Result<()> {
    sweep.stop(vector_in(answer, "center")?, vector_in(answer, "normal")?);
    Ok(())
}

fn describe_move(&Move { unit, from, velocity, to, grounded, .. }: &Move) -> Value {
    table! { unit: unit, from: from, velocity: velocity, to: to, grounded: grounded }.into()
}

fn end_move(made: &mut Move, answer: &Value) -> Result<()> {
    made.to = vector_in(answer, "to")?;
    made.grounded = answer.to_table()?.get("grounded").is_truthy();
    Ok(())
}

/// For the calls `answer`, `answer_sweeps` and `answer_moves`.
pub(crate) fn take_over(world: &mut World, call: &str, arguments: &mut Arguments<'_>) -> Result<()> {
    let address = std::num::NonZeroUsize::new(arguments.whole()? as usize)
        .ok_or_else(|| Error::new("there is no function to call"))?;
    // SAFETY: the package passes only what `addFunction` gave for this signature, and WebAssembly checks that at each call.
    let callback = unsafe { std::mem::transmute::<usize, Callback>(address.get()) };
    let answerer = Answerer { callback, number: arguments.whole()? as u32 };
    match call {
        "answer_moves" => {
            world.answer_moves(move |world, moves| answerer.ask_each(world, moves, describe_move, end_move))
        }
        "answer_sweeps" => {
            let need = arguments.text()?;
            let need = Need::from_name(&need)
                .ok_or_else(|| Error::unknown("need", &need, Need::ALL.iter().map(|need| need.name())))?;
            world.answer_sweeps(need, move |world, sweeps| answerer.ask_each(world, sweeps, describe_sweep, stop_sweep))
        }
        _ => world.answer(&arguments.text()?, move |world, args| answerer.ask(world, args.all())),
    }
}
