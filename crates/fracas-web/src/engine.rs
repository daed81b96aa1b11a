//! The calls of the npm package.

use crate::answer::read_meanwhile;
use crate::error::{describe_all, describe_fault, hand_over_faults};
use crate::objects::{self, Object, OwnedPlayback, find, find_pack, keep, wrong_kind};
use crate::recording::Hosted;
use crate::wire::{Arguments, Writer};
use crate::world::{self, Access, describe_events, describe_input, read_input};
use fracas_core::ErrorKind;
use fracas_core::{Category, Certainty, Error, Predictions, Result, Value, World, table};
use fracas_script::{Pack, Source, Test};
use fracas_sim::{Fight, Recorder, Replay, Save};

pub(crate) fn unknown_call(name: &str) -> Error {
    Error::new(format!("there is no call \"{name}\""))
}

/// A pack's name, and then each file's path and bytes. A zip has no path.
pub(crate) fn read_source(arguments: &mut Arguments<'_>) -> Result<Source> {
    let name = arguments.text()?;
    let mut files = Vec::new();
    while !arguments.is_empty() {
        match arguments.optional_text()? {
            Some(path) => files.push((path.to_string(), arguments.bytes()?)),
            None => return Source::from_zip(&name, arguments.bytes()?),
        }
    }
    Ok(Source::from_files(&name, files))
}

pub(crate) fn call(name: &str, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
    let (kind, name) = name.split_once('.').ok_or_else(|| unknown_call(name))?;
    match kind {
        "new" => make(name, arguments).map(|object| keep(object, reply)),
        "object" => arguments.whole().map(objects::free).map(|()| reply.put(Value::Nil)),
        _ => {
            let shared = find(arguments)?;
            let Ok(mut object) = shared.try_borrow_mut() else { return call_meanwhile(kind, name, arguments, reply) };
            let object = &mut *object;
            let result = match (kind, &mut *object) {
                ("world", Object::World(hosted)) => hosted.call(name, arguments, reply),
                ("world", object) => {
                    let is_recorded = matches!(object, Object::Fight(_, Some(_)));
                    let access = if is_recorded { Access::Reading } else { Access::Full };
                    world::call(object.world().ok_or_else(|| wrong_kind("World"))?, access, name, arguments, reply)
                }
                ("pack", Object::Pack(pack)) => call_pack(pack, name, arguments, reply),
                ("fight", Object::Fight(fight, recorder)) => call_fight(fight, recorder, name, arguments, reply),
                ("playback", Object::Playback(own)) => call_playback(own, name, arguments, reply),
                ("predictions", Object::Predictions(own)) => call_predictions(own, name, arguments, reply),
                _ => Err(unknown_call(name)),
            };
            if let Some(world) = object.world() {
                hand_over_faults(world);
            }
            result
        }
    }
}

fn in_an_answer() -> Error {
    Error::new("in an answer, fields can be read, but no method can be called").with_kind(ErrorKind::NotNow)
}

/// For the world that is waiting for an answer.
fn call_meanwhile(kind: &str, name: &str, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
    let read = |world: &World| world.get(arguments.id()?, &arguments.text()?);
    let value = ((kind, name) == ("world", "get")).then(|| read_meanwhile(read)).flatten().ok_or_else(in_an_answer)?;
    value.map(|value| reply.put(value))
}

fn make(name: &str, arguments: &mut Arguments<'_>) -> Result<Object> {
    Ok(match name {
        "pack" => Object::Pack(Pack::load(&read_source(arguments)?)?),
        "tested_pack" => Object::Pack(Pack::load_with_tests(&read_source(arguments)?)?),
        "world" => Object::World(Box::new(Hosted::new(find_pack(arguments)?, arguments.seed()?))),
        "fight" => {
            let pack = find_pack(arguments)?;
            let mut world = World::new(pack.content(), arguments.seed()?);
            let scenario = arguments.optional_text()?;
            let records = arguments.flag()?;
            // A replay's log explains each hit.
            world.set_explaining(records);
            let fight = Fight::start(world, scenario.as_deref())?;
            let recorder = records.then(|| Recorder::new(pack.source(), &fight)).transpose()?;
            Object::Fight(fight, recorder)
        }
        "resumed_fight" => {
            let pack = find_pack(arguments)?;
            Object::Fight(Save::from_bytes(arguments.bytes()?)?.resume(pack.content())?, None)
        }
        "playback" => {
            let replay = Replay::from_bytes(arguments.bytes()?)?;
            let pack = Pack::load(&replay.source())?;
            Object::Playback(OwnedPlayback::new(replay, pack.content())?)
        }
        "snapshot" => Object::Snapshot(
            find(arguments)?
                .try_borrow_mut()
                .map_err(|_| in_an_answer())?
                .world()
                .ok_or_else(|| wrong_kind("World"))?
                .snapshot()?,
        ),
        "predictions" => Object::Predictions(Predictions::new()),
        _ => return Err(unknown_call(name)),
    })
}

fn read_category(arguments: &mut Arguments<'_>) -> Result<Category> {
    let name = arguments.text()?;
    let found = Category::ALL.iter().copied().find(|category| category.name() == &*name);
    found.ok_or_else(|| Error::unknown("category", &name, Category::ALL.iter().map(|category| category.name())))
}

fn run_test(pack: &Pack, test: &Test) -> Value {
    let Err(failure) = pack.run_test(test) else { return Value::Nil };
    let errors = failure.error.clone().map(describe_all).unwrap_or_default();
    let errors = errors.as_table().into_iter().flat_map(|errors| errors.list()).cloned();
    let problems: Vec<Value> = errors.chain(failure.faults.iter().map(describe_fault)).collect();
    table! { text: failure.to_string(), problems: problems }.into()
}

fn call_pack(pack: &Pack, name: &str, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
    match name {
        "tick_rate" => reply.put(pack.content().tick_rate()),
        "ids" => reply.put(pack.content().ids(read_category(arguments)?).to_vec()),
        "definition" => reply.put(pack.content().definition(read_category(arguments)?, &arguments.text()?)?),
        "tests" => {
            let describe =
                |test: &Test| table! { name: &*test.name, file: test.location.file.clone(), line: test.location.line };
            reply.put(pack.tests().map(describe).collect::<Vec<_>>());
        }
        "run_test" => {
            let test =
                pack.tests().nth(arguments.whole()? as usize).ok_or_else(|| Error::new("there is no such test"))?;
            reply.put(run_test(pack, test));
        }
        _ => return Err(unknown_call(name)),
    }
    Ok(())
}

fn report(fight: &Fight) -> Result<String> {
    serde_json::to_string(&fight.report()?).map_err(|error| Error::new(error.to_string()))
}

fn call_fight(
    fight: &mut Fight,
    recorder: &mut Option<Recorder>,
    name: &str,
    arguments: &mut Arguments<'_>,
    reply: &mut Writer,
) -> Result<()> {
    match name {
        "think" => {
            let inputs = if arguments.is_empty() { fight.think() } else { fight.think_for(arguments.whole()? as u32) };
            reply.put(inputs.iter().map(describe_input).collect::<Vec<_>>());
        }
        "step" => {
            let inputs = arguments.rest()?.iter().map(read_input).collect::<Result<Vec<_>>>()?;
            fight.step(&inputs)?;
            if let Some(recorder) = recorder {
                recorder.record(&inputs, fight)?;
            }
            reply.put(Value::Nil);
        }
        "events" => reply.put(describe_events(fight.events())),
        "report" => reply.put(report(fight)?),
        "save" => reply.bytes(&Save::of(fight)?.to_bytes()?),
        "finish_recording" => {
            let missing = || Error::new("this fight is not being recorded").with_help("start it with `record: true`");
            reply.bytes(&recorder.take().ok_or_else(missing)?.finish(fight)?.to_bytes()?);
        }
        _ => return Err(unknown_call(name)),
    }
    Ok(())
}

fn call_playback(own: &mut OwnedPlayback, name: &str, arguments: &mut Arguments<'_>, reply: &mut Writer) -> Result<()> {
    let playback = &mut own.playback;
    match name {
        "ticks" => reply.put(own.replay.ticks() as f64),
        "step" => reply.put(playback.step()?),
        "seek" => reply.put(playback.seek(arguments.whole()?).map(|()| Value::Nil)?),
        "events" => reply.put(describe_events(playback.fight().events())),
        "report" => reply.put(report(playback.fight())?),
        "departures" => reply.put(playback.departures().iter().map(ToString::to_string).collect::<Vec<_>>()),
        _ => return Err(unknown_call(name)),
    }
    Ok(())
}

fn call_predictions(
    own: &mut Predictions,
    name: &str,
    arguments: &mut Arguments<'_>,
    reply: &mut Writer,
) -> Result<()> {
    let mut news = Vec::new();
    match name {
        "observe" => own.observe(
            find(arguments)?
                .try_borrow_mut()
                .map_err(|_| in_an_answer())?
                .world()
                .ok_or_else(|| wrong_kind("World"))?,
        ),
        "confirm" => own.confirm(arguments.whole()?),
        "drain" => news.extend(own.drain().map(|prediction| {
            let certainty = match prediction.certainty {
                Certainty::Predicted => "predicted",
                Certainty::Confirmed => "confirmed",
                _ => "cancelled",
            };
            table! { ticket: prediction.ticket as f64, certainty: certainty, event: prediction.event.to_table() }
        })),
        _ => return Err(unknown_call(name)),
    }
    reply.put(news);
    Ok(())
}
