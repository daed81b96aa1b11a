//! Actions: effects written as data, for nodes and hooks. The built-in ones never enter a script.

mod at_places;
mod context;
mod on_units;

use crate::content::{Field, Record, Ref, definition, field, record, table_of};
use crate::{Category, Content, Error, Function, Name, RecordInfo, Result, Table, Value, World};
use context::Context;
use std::sync::Arc;

record! {
    /// An action of the game's own. It hides a built-in one of the same name.
    pub(crate) struct ActionModel as "ActionModel" {
        /// `(context, args)`, where the context is the timeline, or the instance whose hook it is in.
        run: Function,
    }
}

definition!(ActionModel, Action, actions);

/// Arguments as they were written. They may hold functions, unlike `data`.
#[derive(Clone, Debug)]
pub(crate) struct Arguments(pub(crate) Table);

impl Field for Arguments {
    fn read(value: &Value, _: &Content) -> Result<Arguments> {
        table_of(value).cloned().map(Arguments)
    }
    fn type_name() -> String {
        "table".into()
    }
    fn absent() -> Option<Arguments> {
        Some(Arguments(Table::new()))
    }
}

trait BuiltIn: std::fmt::Debug + Send + Sync {
    fn perform(&self, world: &mut World, context: &Context, args: &[Value]) -> Result<()>;

    fn parse(args: &Table, content: &Content) -> Result<Self>
    where
        Self: Record,
    {
        Self::from_table(args, content)
    }
}

macro_rules! built_in {
    ($($type:ty),*) => {
        pub(crate) const BUILT_IN: &[&RecordInfo] = &[$(<$type>::INFO),*];

        fn parse_built_in(name: &str, args: &Table, content: &Content) -> Option<Result<Native>> {
            $(if name == <$type>::INFO.name {
                return Some(<$type>::parse(args, content).map(|action| Native(Arc::new(action))));
            })*
            None
        }
    };
}

built_in!(
    on_units::Damage,
    on_units::Heal,
    on_units::AddBuff,
    on_units::RemoveBuff,
    on_units::ChangeResource,
    on_units::Move,
    on_units::Lock,
    on_units::Immunity,
    at_places::Select,
    at_places::Fire,
    at_places::Place,
    at_places::Summon,
    at_places::Cue
);

#[derive(Clone, Debug)]
pub(crate) struct Native(Arc<dyn BuiltIn>);

/// What a node or a step does, with its arguments checked.
#[derive(Clone, Debug)]
pub(crate) enum Deed {
    Run(Function),
    Defined(Ref<ActionModel>, Table),
    Native(Native),
}

impl Deed {
    pub(crate) fn read(
        action: Option<&Name>,
        Arguments(args): &Arguments,
        run: Option<Function>,
        content: &Content,
    ) -> Result<Deed> {
        let name = match (action, run) {
            (Some(name), None) => name,
            (None, Some(_)) if !args.is_empty() => {
                return Err(Error::predicate("has `args`, which only an `action` takes"));
            }
            (None, Some(run)) => return Ok(Deed::Run(run)),
            _ => return Err(Error::predicate("needs exactly one of `action` and `run`")),
        };
        if content.has(Category::Action, name) {
            return Ref::find(name, content).map(|action| Deed::Defined(action, args.clone()));
        }
        let known =
            || content.ids(Category::Action).iter().map(|id| &**id).chain(BUILT_IN.iter().map(|info| info.name));
        let parsed = parse_built_in(name, args, content)
            .ok_or_else(|| Error::unknown("action", name, known()).under("action"))?;
        parsed.map(Deed::Native).map_err(|error| error.under("args"))
    }
}

record! {
    /// One entry in a hook's list of actions. It has an `action` or a `run`.
    pub(crate) struct Step as "Step" {
        /// A built-in action, or one from `define.action`.
        action: Option<Name>,
        /// The action's arguments.
        args: Arguments,
        /// A function to call instead, with the hook's arguments.
        run: Option<Function>,
    }
    derived {
        deed: Option<Deed>,
    }
    finish read_deed;
}

fn read_deed(step: Step, content: &Content) -> Result<Step> {
    Ok(Step { deed: Some(Deed::read(step.action.as_ref(), &step.args, step.run, content)?), ..step })
}

/// Steps inside an action's arguments.
#[derive(Clone, Debug)]
pub(crate) struct Steps(Vec<Step>);

field!(Steps, "{ Step }", |value, content| Vec::read(value, content).map(Steps));

impl World {
    pub(crate) fn run_steps(&mut self, steps: &[Step], args: &[Value]) -> Result<()> {
        steps.iter().flat_map(|step| &step.deed).try_for_each(|deed| self.perform(deed, args))
    }

    pub(crate) fn perform(&mut self, deed: &Deed, args: &[Value]) -> Result<()> {
        self.perform_in(deed, None, args)
    }

    fn perform_in(&mut self, deed: &Deed, picked: Option<&Context>, args: &[Value]) -> Result<()> {
        self.spend_steps(2)?;
        match deed {
            Deed::Run(function) => self.invoke(*function, args).map(drop),
            Deed::Defined(action, own) => {
                // The hook's other arguments follow, so that an action in `on_hit` can see who was hit.
                let (context, rest) = args.split_first().unwrap_or((&Value::Nil, &[]));
                self.invoke(self.content.model(action).run, &[&[context.clone(), own.clone().into()], rest].concat())
                    .map(drop)
            }
            Deed::Native(Native(action)) => match picked {
                Some(context) => action.perform(self, context, args),
                None => Context::of(self, args).and_then(|context| action.perform(self, &context, args)),
            },
        }
    }
}
