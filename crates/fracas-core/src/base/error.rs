//! The one error type: what is wrong, where, and what to do.

use super::id::Id;
use super::nearest::nearest;
use super::value::{Name, Value};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The result of a call that can be refused.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A line of a pack's file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Location {
    /// The path within the pack.
    pub file: Name,
    /// From 1, or 0 for the file as a whole.
    pub line: u32,
    /// In a sheet, the cell of that row, such as `C7`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cell: Option<Name>,
}

impl Location {
    /// A location; `line` 0 means the file as a whole.
    pub fn new(file: impl Into<Name>, line: u32) -> Location {
        Location { file: file.into(), line, cell: None }
    }

    /// The same row of a sheet, at this cell.
    #[must_use]
    pub fn at_cell(self, cell: impl Into<Name>) -> Location {
        Location { cell: Some(cell.into()), ..self }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, &self.cell) {
            (0, _) => f.write_str(&self.file),
            (line, None) => write!(f, "{}:{line}", self.file),
            (line, Some(cell)) => write!(f, "{}:{line}, cell {cell}", self.file),
        }
    }
}

/// What sort of thing is wrong, for a program that handles some errors itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value, a definition or a script is wrong.
    #[default]
    Invalid,
    /// No definition, field or member has the name.
    UnknownName,
    /// The instance no longer exists.
    Gone,
    /// It cannot be done at this moment: a query is running, or the hit has landed.
    NotNow,
    /// One of the [`Limits`](crate::Limits) was passed.
    Limit,
    /// What was stored is damaged, or is in a later format.
    Unreadable,
}

/// Why a definition or a request was refused. It may hold several problems: see [`Error::split`].
#[derive(Clone)]
pub struct Error(Box<Problem>);

#[derive(Clone, Default)]
struct Problem {
    subject: String,
    path: Vec<Value>,
    /// Reads on from the subject ("has no field") rather than standing alone.
    is_predicate: bool,
    text: String,
    word: Option<Name>,
    help: Option<String>,
    location: Option<Location>,
    kind: ErrorKind,
    /// How many names were compared to find the nearest.
    compared: usize,
    more: Vec<Error>,
}

impl Error {
    /// An error with this message.
    #[cold]
    pub fn new(message: impl Into<String>) -> Error {
        Error(Box::new(Problem { text: message.into(), ..Problem::default() }))
    }

    /// An error for a limit that was passed, which is the field `limit` of the game's `limits`. Scripts cannot catch it.
    #[cold]
    pub fn limit(message: impl Into<String>, limit: &str) -> Error {
        Error::new(message)
            .with_kind(ErrorKind::Limit)
            .with_help(format!("if this is intended, raise `limits.{limit}` in the game's definition"))
    }

    /// An error for a table that lacks a field.
    #[cold]
    pub fn needs(field: &str) -> Error {
        Error::predicate(format!("needs the field `{field}`"))
    }

    #[cold]
    pub(crate) fn not_now(message: impl Into<String>) -> Error {
        Error::new(message).with_kind(ErrorKind::NotNow)
    }

    /// What sort of thing is wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Says what sort of thing is wrong.
    #[must_use]
    pub fn with_kind(mut self, kind: ErrorKind) -> Error {
        self.0.kind = kind;
        self
    }

    /// An error for a name that is not among `known`, with the nearest that is.
    #[cold]
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
        Error::new(format!("there is no {what} \"{name}\"")).suggest(name, known)
    }

    /// An error that reads on from the name of the field or the definition, such as "must not be empty".
    pub fn predicate(text: impl Into<String>) -> Error {
        let mut error = Error::new(text);
        error.0.is_predicate = true;
        error
    }

    /// An error for a value that is not what was `wanted`, such as "a whole number".
    #[cold]
    pub fn expected(wanted: &str, found: &Value) -> Error {
        Error::predicate(format!("must be {wanted}, not {}", found.describe()))
    }

    #[cold]
    pub(crate) fn gone(id: Id) -> Error {
        Error::new(format!("{id} no longer exists")).with_kind(ErrorKind::Gone).with_help("test `exists` first")
    }

    /// Adds the nearest of `known` to `name` as help, or lists them if none is near and they are few.
    #[must_use]
    pub fn suggest<'a>(mut self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
        let known: Vec<&str> = known.into_iter().collect();
        self.0.kind = ErrorKind::UnknownName;
        self.0.word = Some(name.into());
        self.0.compared = known.len();
        self.0.help = match nearest(name, &known) {
            Some(other) => Some(format!("did you mean `{other}`?")),
            None if (1..=12).contains(&known.len()) => Some(format!("the choices are `{}`", known.join("`, `"))),
            None => None,
        };
        self
    }

    /// Says what to do about it.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Error {
        self.0.help = Some(help.into());
        self
    }

    /// Says where it is.
    #[must_use]
    pub fn with_location(mut self, location: Location) -> Error {
        self.0.location = Some(location);
        self
    }

    /// Names what was being read, such as `buff "burn"`, unless that is already known.
    #[must_use]
    #[cold]
    pub fn about(self, subject: impl fmt::Display) -> Error {
        self.each(&|problem| {
            if problem.subject.is_empty() {
                problem.subject = subject.to_string();
            }
        })
    }

    /// Says that the problem lies under this key of the table being read.
    #[must_use]
    #[cold]
    pub fn under(self, key: impl Into<Value>) -> Error {
        let key = key.into();
        self.each(&|problem| problem.path.insert(0, key.clone()))
    }

    fn each(mut self, edit: &dyn Fn(&mut Problem)) -> Error {
        edit(&mut self.0);
        for other in self.0.more.iter_mut() {
            edit(&mut other.0);
        }
        self
    }

    /// `Ok` if there are no errors, or else one that holds them all.
    ///
    /// # Errors
    /// If `errors` is not empty.
    pub fn join(errors: Vec<Error>) -> Result<()> {
        if errors.is_empty() {
            return Ok(());
        }
        let mut all: Vec<Error> = errors.into_iter().flat_map(Error::split).collect();
        let mut first = all.remove(0);
        first.0.more = all;
        Err(first)
    }

    /// Each problem as an error of its own.
    pub fn split(mut self) -> Vec<Error> {
        let mut all = std::mem::take(&mut self.0.more);
        all.insert(0, self);
        all
    }

    /// What is wrong, in one line without the location or the help.
    pub fn message(&self) -> String {
        let Problem { subject, path, text, is_predicate, .. } = &*self.0;
        let mut field = String::new();
        for key in path {
            match key.as_str() {
                Some(name) if field.is_empty() => field += name,
                Some(name) => field += &format!(".{name}"),
                None => field += &format!("[{key}]"),
            }
        }
        let joint = if *is_predicate { " " } else { ": " };
        match (subject.is_empty(), field.is_empty()) {
            (true, true) if *is_predicate => format!("the value {text}"),
            (true, true) => text.clone(),
            (true, false) => format!("`{field}`{joint}{text}"),
            (false, true) => format!("{subject}{joint}{text}"),
            (false, false) => format!("{subject}: `{field}`{joint}{text}"),
        }
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Where it is, if it came from a file.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    /// The keys that lead to the wrong value, from the top of the table that was read.
    pub fn path(&self) -> &[Value] {
        &self.0.path
    }

    /// The name that was not known, if that is the problem.
    pub fn unknown_name(&self) -> Option<&str> {
        self.0.word.as_deref()
    }

    /// What making it cost, in steps.
    pub fn cost(&self) -> usize {
        self.0.more.iter().fold(self.0.compared * 20, |sum, other| sum + 20 + other.cost())
    }

    /// Whether a limit was passed.
    pub fn is_limit(&self) -> bool {
        self.kind() == ErrorKind::Limit
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())?;
        if let Some(location) = self.location() {
            write!(f, "\n  --> {location}")?;
        }
        if let Some(help) = self.help() {
            write!(f, "\n  help: {help}")?;
        }
        self.0.more.iter().try_for_each(|other| write!(f, "\n{other}"))
    }
}

impl std::error::Error for Error {}

/// As it is displayed, since this is what `unwrap` and a `main` that fails print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
