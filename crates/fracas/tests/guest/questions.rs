//! The pack's own questions.

use fracas::{Aim, Args, Error, Result, UnitId, Value, World};

use crate::{PACK, load, spawn};

/// What the pack then holds, and the fault.
fn weigh(answer: impl FnMut(&World, Args<'_>) -> Result<Value> + Send + 'static) -> (Value, String) {
    let mut world = World::new(load(PACK).content(), 0);
    world.answer("weight", answer).unwrap();
    let unit = spawn(&mut world, 4, [0.0; 3]);
    world.cast(unit, "weigh", Aim::new()).unwrap().unwrap();
    (world.data(unit).unwrap().get("weight").clone(), world.faults().iter().map(|fault| &*fault.message).collect())
}

#[test]
fn the_host_answers_and_sees_what_the_hook_has_just_written() {
    let (weight, faults) = weigh(|world, args| {
        let unit = world.unit(args.typed::<UnitId>(0)?)?;
        Ok((unit.team() * i32::from(unit.data().get("asked").is_truthy())).into())
    });
    assert_eq!((weight, &*faults), (4.into(), ""));
}

#[test]
fn a_failed_or_bad_answer_is_a_fault_that_names_the_question_and_the_fallback_answers() {
    let cases = [
        (weigh(|_, _| Err(Error::new("no scales"))), "no scales"),
        (weigh(|_, _| panic!("dropped")), "panicked"),
        (weigh(|_, _| Ok("heavy".into())), "must be a number"),
        (weigh(|_, _| Ok(f64::NAN.into())), "NaN"),
    ];
    for ((weight, fault), cause) in cases {
        assert_eq!(weight, 1.into());
        assert!(fault.starts_with("question \"weight\", the host's answer") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_misspelt_question_is_refused_and_answers_outlast_a_reload() {
    let mut world = World::new(load(PACK).content(), 0);
    assert_eq!(world.answer("wieght", |_, _| Ok(2)).unwrap_err().help(), Some("did you mean `weight`?"));
    world.answer("weight", |_, _| Ok(2)).unwrap();
    world.reload(load(&PACK.replace("return 1", "return 5")).content()).unwrap();
    assert_eq!(world.ask("weight", &[]).unwrap(), 2.into());
}
