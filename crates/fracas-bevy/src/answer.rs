//! Systems that answer the engine. While it runs, the app's world is lent to them.

use std::sync::{Arc, Mutex, PoisonError};

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemId;
use fracas::{Error, Move, Need, Sweep, Value};

use crate::{Combat, CombatError};

/// Holds the app's world while a request runs, and an empty one in its place otherwise.
#[derive(Default)]
struct Desk {
    world: World,
    is_lent: bool,
}

#[derive(Clone, Default)]
struct SharedDesk(Arc<Mutex<Desk>>);

impl SharedDesk {
    fn swap(&self, world: &mut World) {
        let mut desk = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::swap(&mut desk.world, world);
        desk.is_lent = !desk.is_lent;
    }

    fn run<I: SystemInput + 'static, O: 'static>(
        &self,
        system: SystemId<I, O>,
        input: I::Inner<'_>,
    ) -> fracas::Result<O> {
        let mut desk = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !desk.is_lent {
            return Err(Error::new("its system cannot run inside another: make this request with `commands.combat`"));
        }
        desk.world.run_system_with(system, input).map_err(|error| Error::new(error.to_string()))
    }
}

type Seat = Box<dyn Fn(&mut fracas::World) -> fracas::Result<()> + Send + Sync>;

#[derive(Resource, Default)]
pub(crate) struct Answers {
    desk: SharedDesk,
    /// Each hands one question over. They are kept for the next fight.
    seats: Vec<Seat>,
    pub(crate) moves_bodies: bool,
}

/// Lets systems answer the engine, in this fight and in every later one. They cannot reach [`Combat`].
pub trait AnswerWithSystems {
    /// Answers one of the pack's questions, or the engine's `"scene.stand"` or `"scene.route"`.
    fn answer<M>(&mut self, question: &str, system: impl IntoSystem<In<Vec<Value>>, Value, M> + 'static) -> &mut Self;

    /// Sweeps the game's own scene. The points are the fight's, which [`Plane`](crate::Plane) turns into Bevy's.
    fn answer_sweeps<M>(
        &mut self,
        need: Need,
        system: impl IntoSystem<InMut<'static, [Sweep]>, (), M> + 'static,
    ) -> &mut Self;

    /// Moves the bodies of the units that are [`HostMoved`](crate::HostMoved), within the tick.
    fn answer_moves<M>(&mut self, system: impl IntoSystem<InMut<'static, [Move]>, (), M> + 'static) -> &mut Self;
}

fn add_seat(
    app: &mut App,
    seat: impl Fn(&mut fracas::World, SharedDesk) -> fracas::Result<()> + Send + Sync + 'static,
) -> &mut App {
    let mut answers = app.world_mut().get_resource_or_init::<Answers>();
    let desk = answers.desk.clone();
    answers.seats.push(Box::new(move |world| seat(world, desk.clone())));
    app
}

impl AnswerWithSystems for App {
    fn answer<M>(&mut self, question: &str, system: impl IntoSystem<In<Vec<Value>>, Value, M> + 'static) -> &mut App {
        let system = self.world_mut().register_system(system);
        let question = question.to_owned();
        add_seat(self, move |world, desk| world.answer(&question, move |_, args| desk.run(system, args.all().to_vec())))
    }

    fn answer_sweeps<M>(
        &mut self,
        need: Need,
        system: impl IntoSystem<InMut<'static, [Sweep]>, (), M> + 'static,
    ) -> &mut App {
        let system = self.world_mut().register_system(system);
        add_seat(self, move |world, desk| world.answer_sweeps(need, move |_, sweeps| desk.run(system, sweeps)))
    }

    fn answer_moves<M>(&mut self, system: impl IntoSystem<InMut<'static, [Move]>, (), M> + 'static) -> &mut App {
        let system = self.world_mut().register_system(system);
        self.world_mut().get_resource_or_init::<Answers>().moves_bodies = true;
        add_seat(self, move |world, desk| world.answer_moves(move |_, moves| desk.run(system, moves)))
    }
}

/// Hands the fight the answers that it does not have yet.
pub(crate) fn seat_answers(answers: Res<Answers>, mut combat: ResMut<Combat>, mut errors: MessageWriter<CombatError>) {
    for seat in answers.seats.iter().skip(combat.seated) {
        errors.write_batch(seat(&mut combat).err().map(CombatError));
    }
    combat.bypass_change_detection().seated = answers.seats.len();
}

/// Makes requests of the fight while the answering systems can run. An error becomes a [`CombatError`].
pub(crate) fn with_answers(world: &mut World, requests: impl FnOnce(&mut Combat) -> fracas::Result<()>) {
    struct Lent<'a>(SharedDesk, &'a mut World);
    impl Drop for Lent<'_> {
        fn drop(&mut self) {
            self.0.swap(self.1);
        }
    }

    let desk = world.resource::<Answers>().desk.clone();
    let added = world.get_resource_ref::<Combat>().map(|combat| combat.added());
    let result = world.try_resource_scope(|world, mut combat: Mut<Combat>| {
        desk.swap(world);
        let _lent = Lent(desk, world);
        requests(&mut combat)
    });
    // Putting it back counts as adding it, and `resource_added` is how an app knows of a new fight.
    if let Some((mut combat, added)) = world.get_resource_mut::<Combat>().zip(added) {
        combat.set_last_added(added);
        combat.set_changed();
    }
    if let Err(error) = result.unwrap_or_else(|| Err(Error::new("there is no fight to make a request of"))) {
        world.write_message(CombatError(error));
    }
}

/// Requests that may lead to a question.
pub trait CombatCommands {
    /// Makes requests once this system is over, when those that answer can run. An error becomes a [`CombatError`].
    fn combat(&mut self, requests: impl FnOnce(&mut Combat) -> fracas::Result<()> + Send + 'static);
}

impl CombatCommands for Commands<'_, '_> {
    fn combat(&mut self, requests: impl FnOnce(&mut Combat) -> fracas::Result<()> + Send + 'static) {
        self.queue(|world: &mut World| with_answers(world, requests));
    }
}
