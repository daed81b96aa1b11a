//! Handing questions to the host: the pack's own, and the engine's about the scene.

use fracas_macros::members;

use crate::base::{Category, Error, Name, Result, Value};
use crate::flow::host::{Answerer, Deed, Needs, ROUTE, STAND, ask_question, is_noting, note_deed};
use crate::flow::unit::set_host_moved;
use crate::flow::{Args, Move, Need, Sweep, World, check_idle, check_writable, together};

#[members(WORLD_HOST)]
impl World {
    /// Whether the host's hitboxes say what the bullets and areas that have `host_contacts` touch.
    #[field]
    pub fn host_contacts(&self) -> bool {
        self.state.host_contacts
    }

    /// For a host that has hitboxes of its own, and calls `touch`. Until then the engine finds every contact.
    #[method]
    pub fn set_host_contacts(&mut self, is_on: bool) -> Result<()> {
        check_writable(self)?;
        self.state.host_contacts = is_on;
        Ok(())
    }

    /// Has the engine move every unit and find every contact again, for a fight that goes on without its game.
    #[method]
    pub fn release_from_host(&mut self) -> Result<()> {
        together(self, |world| {
            world.state.host_contacts = false;
            world.state.units.ids().into_iter().try_for_each(|unit| set_host_moved(world, unit, false))
        })
    }
}

impl World {
    /// Asks one of the pack's questions. The host answers it if it has said that it would, and otherwise its fallback.
    ///
    /// # Errors
    /// If there is no such question, or the fallback gives what the question does not.
    pub fn ask(&mut self, question: &str, arguments: &[Value]) -> Result<Value> {
        ask_question(self, question, arguments)
    }

    /// Answers one of the pack's questions from now on. An error, a panic or a bad answer is a fault, and the fallback
    /// then answers.
    ///
    /// The engine has two questions of its own. Both are given the body's radius and its layer last.
    /// - `"scene.stand"` is given a place. It is answered with the nearest where a body can stand, or nil.
    /// - `"scene.route"` is given two places. It is answered with the points to walk through, or nil if there is no way.
    ///
    /// # Errors
    /// If there is no such question, or a hook is running.
    pub fn answer<T: Into<Value>>(
        &mut self,
        question: &str,
        mut answer: impl FnMut(&World, Args<'_>) -> Result<T> + Send + 'static,
    ) -> Result<()> {
        let need = match question {
            STAND => Needs::STAND,
            ROUTE => Needs::ROUTE,
            _ if self.content.has(Category::Question, question) => 0,
            _ => {
                let known = self.content.ids(Category::Question).iter().map(|id| &**id);
                return Err(Error::unknown("question", question, known.chain([STAND, ROUTE])));
            }
        };
        let answerer = Answerer::Value(Box::new(move |world, args| answer(world, args).map(Into::into)));
        self.seat(question.into(), need, answerer)
    }

    /// Sweeps the host's own scene for walls, for sight or for the ground from now on, beside any map.
    ///
    /// # Errors
    /// If a hook is running.
    pub fn answer_sweeps(
        &mut self,
        need: Need,
        answer: impl FnMut(&World, &mut [Sweep]) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        self.seat(need.question().into(), need.bit(), Answerer::Sweeps(Box::new(answer)))
    }

    /// Moves the bodies of all units that are `host_moved`, once in each tick from now on.
    ///
    /// # Errors
    /// If a hook is running.
    pub fn answer_moves(
        &mut self,
        answer: impl FnMut(&World, &mut [Move]) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        self.seat("scene.moves".into(), Needs::MOVES, Answerer::Moves(Box::new(answer)))
    }

    fn seat(&mut self, question: Name, need: u8, answerer: Answerer) -> Result<()> {
        check_idle(self, "take a question over")?;
        self.host.open_desk()?.answerers.insert(question, answerer);
        self.host.needs.0 |= need;
        if is_noting(self) {
            note_deed(self, Deed::Needs(self.host.needs.0));
        }
        Ok(())
    }
}
