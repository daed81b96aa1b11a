//! What is authored for questions, which content asks of its host.

use super::definition::definition;
use crate::base::{Error, Function, Result, Value};
use crate::schema::{choice, record};

choice!(pub(crate) AnswerKind {
    Boolean = "boolean", Number = "number", Text = "string", Vector = "vector", Handle = "handle", Table = "table"
});

record! {
    /// Something that content asks of its host, with `world:ask`.
    pub(crate) struct QuestionModel as "QuestionModel" {
        /// A query that is given what `ask` was. It answers when no host does.
        fallback: Function,
        /// What an answer must be. Left out, it may be anything that `data` could hold.
        gives: Option<AnswerKind>,
        /// With `gives`, whether nil will do too.
        or_nil: bool,
    }
}

definition!(QuestionModel, Question, questions);

pub(super) fn check_question_id(id: &str) -> Result<()> {
    if id.starts_with("scene.") {
        return Err(Error::predicate("needs another id, since those that start with `scene.` are the engine's"));
    }
    Ok(())
}

impl QuestionModel {
    pub(crate) fn check_answer(&self, answer: &Value) -> Result<()> {
        let Some(wanted) = self.gives.filter(|_| !(self.or_nil && answer.is_nil())) else { return Ok(()) };
        match (wanted, answer) {
            (AnswerKind::Boolean, Value::Bool(_))
            | (AnswerKind::Number, Value::Number(_))
            | (AnswerKind::Text, Value::Text(_))
            | (AnswerKind::Vector, Value::Vector(_))
            | (AnswerKind::Handle, Value::Id(_))
            | (AnswerKind::Table, Value::Table(_)) => Ok(()),
            _ => Err(Error::expected(&format!("a {}", wanted.name()), answer)),
        }
    }
}
