//! A hook: a function, or a list of actions.

use super::action::Step;
use crate::base::{Error, Function, Value};
use crate::schema::field;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) enum Hook {
    Function(Function),
    Actions(Arc<[Step]>),
}

field!(Hook, "Hook", |value, catalog| match value {
    Value::Function(_) => Function::read(value, catalog).map(Hook::Function),
    Value::Table(_) => Vec::read(value, catalog).map(|steps| Hook::Actions(steps.into())),
    _ => Err(Error::expected("a function or a list of actions", value)),
});
