//! Requests that are allowed and do nothing, and so are most likely mistakes.

use crate::{Id, World};

const MOST_KEPT: usize = 20;

impl World {
    /// Only a hook is warned, since a host sees the results of its own requests.
    #[cold]
    pub(crate) fn warn(&mut self, what: std::fmt::Arguments<'_>) {
        if let Some(&subject) = self.calls.stack.last() {
            self.warn_of(subject, what);
        }
    }

    #[cold]
    pub(crate) fn warn_of(&mut self, subject: Id, what: std::fmt::Arguments<'_>) {
        if self.output.warnings.len() < MOST_KEPT {
            let who = self.definition_of(subject).map(|(category, id)| format!("{} \"{id}\": ", category.name()));
            self.output.warnings.insert(format!("{}{what}", who.unwrap_or_default()));
        }
    }

    /// What content has done that is allowed but looks like a mistake, each once. It is no part of the state.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        self.output.warnings.iter().map(String::as_str)
    }
}
