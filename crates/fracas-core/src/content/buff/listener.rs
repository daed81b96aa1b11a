//! A buff's entries in `on`.

use super::point::HookPoint;
use crate::base::{Function, Value};
use crate::content::hook::Hook;
use crate::schema::{Record, choice, collect_all, field, record};
use crate::table;

choice!(pub(crate) Scope { Carrier = "carrier", World = "world" });

record! {
    /// The long form of an entry in `on`. An entry may also be a hook alone, or a list of these.
    pub(crate) struct Listener as "Listener" {
        /// `(buff, event)`: what to do.
        run: Hook,
        /// A query `(buff, event)` that says whether to run.
        when: Option<Function>,
        /// `"world"` hears it whoever it happens to.
        scope: Scope = "carrier",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Listens(Vec<Listener>);

/// An entry of `on` as a list of long forms.
pub(crate) fn long_forms(value: &Value) -> Vec<Value> {
    let is_long =
        |item: &Value| item.as_table().is_some_and(|item| !item.get("when").is_nil() || !item.get("scope").is_nil());
    match value {
        Value::Nil => Vec::new(),
        Value::Table(table) if table.list().iter().any(is_long) => table.list().to_vec(),
        Value::Table(table) if !table.keyed().is_empty() => {
            vec![table! { scope: "carrier" }.under(table).into()]
        }
        hook => vec![table! { scope: "carrier", run: hook.clone() }.into()],
    }
}

field!(Listens, "Hook | Listener", |value, catalog| {
    collect_all(long_forms(value).iter().map(|form| Listener::from_table(form.to_table()?, catalog))).map(Listens)
});

impl Listens {
    pub(super) fn at(&self, point: HookPoint) -> impl Iterator<Item = Listening> {
        self.0.iter().map(move |listener| Listening { point, listener: listener.clone() })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Listening {
    pub(crate) point: HookPoint,
    pub(crate) listener: Listener,
}

impl Listening {
    pub(super) fn plain(point: HookPoint, run: Hook) -> Listening {
        Listening { point, listener: Listener { run, when: None, scope: Scope::Carrier } }
    }

    pub(crate) fn hears_all(&self) -> bool {
        self.listener.scope == Scope::World
    }
}
