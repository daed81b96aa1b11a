//! Actions: effects written as data, for nodes and hooks. The built-in ones never enter a script.

mod at_places;
mod on_units;

pub(crate) use at_places::{CueAction, FireAction, PlaceAction, SelectAction, SummonAction};
pub(crate) use on_units::{
    AddBuffAction, ChangeResourceAction, DamageAction, Heading, HealAction, ImmunityAction, LockAction, MoveAction,
    RemoveBuffAction,
};

use super::definition::definition;
use crate::base::{Category, Error, Function, Name, Result, Table, Value};
use crate::schema::{Catalog, Field, Record, RecordInfo, Ref, choice, field, record};
use at_places::{read_fire, read_place, read_summon};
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
    fn read(value: &Value, _: &Catalog) -> Result<Arguments> {
        value.to_table().cloned().map(Arguments)
    }
    fn type_name() -> String {
        "table".into()
    }
    fn absent() -> Option<Arguments> {
        Some(Arguments(Table::new()))
    }
}

/// What a node or a step does, with its arguments checked.
#[derive(Clone, Debug)]
pub(crate) enum ActionCall {
    Run(Function),
    Defined(Ref<ActionModel>, Table),
    BuiltIn(Arc<BuiltIn>),
}

impl ActionCall {
    pub(super) fn read(
        action: Option<&Name>,
        Arguments(args): &Arguments,
        run: Option<Function>,
        catalog: &Catalog,
    ) -> Result<ActionCall> {
        let name = match (action, run) {
            (Some(name), None) => name,
            (None, Some(_)) if !args.is_empty() => {
                return Err(Error::predicate("has `args`, which only an `action` takes"));
            }
            (None, Some(run)) => return Ok(ActionCall::Run(run)),
            _ => return Err(Error::predicate("needs exactly one of `action` and `run`")),
        };
        if catalog.has(Category::Action, name) {
            return Ref::find(name, catalog).map(|action| ActionCall::Defined(action, args.clone()));
        }
        let known =
            || catalog.ids(Category::Action).iter().map(|id| &**id).chain(BUILT_IN.iter().map(|info| info.name()));
        let parsed = parse_built_in(name, args, catalog)
            .ok_or_else(|| Error::unknown("action", name, known()).under("action"))?;
        parsed.map(|action| ActionCall::BuiltIn(Arc::new(action))).map_err(|error| error.under("args"))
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
        call: Option<ActionCall>,
    }
    finish read_call;
}

fn read_call(step: Step, catalog: &Catalog) -> Result<Step> {
    Ok(Step { call: Some(ActionCall::read(step.action.as_ref(), &step.args, step.run, catalog)?), ..step })
}

/// Steps inside an action's arguments.
#[derive(Clone, Debug)]
pub(crate) struct Steps(pub(crate) Vec<Step>);

field!(Steps, "{ Step }", |value, catalog| Vec::read(value, catalog).map(Steps));

choice!(pub(crate) Whom { Target = "target", Caster = "caster", Carrier = "carrier", Source = "source" });

choice!(pub(crate) Spot { Here = "here", Caster = "caster", Target = "target", Point = "point" });

macro_rules! built_in {
    ($($variant:ident($read:path) of $type:ty,)*) => {
        /// One of the engine's own actions, with its arguments.
        #[derive(Debug)]
        pub(crate) enum BuiltIn {
            $($variant($type),)*
        }

        pub(super) const BUILT_IN: &[&RecordInfo] = &[$(<$type>::INFO),*];

        fn parse_built_in(name: &str, args: &Table, catalog: &Catalog) -> Option<Result<BuiltIn>> {
            $(if name == <$type>::INFO.name() {
                return Some($read(args, catalog).map(BuiltIn::$variant));
            })*
            None
        }
    };
}

built_in! {
    Damage(Record::from_table) of DamageAction,
    Heal(Record::from_table) of HealAction,
    AddBuff(Record::from_table) of AddBuffAction,
    RemoveBuff(Record::from_table) of RemoveBuffAction,
    ChangeResource(Record::from_table) of ChangeResourceAction,
    Move(Record::from_table) of MoveAction,
    Lock(Record::from_table) of LockAction,
    Immunity(Record::from_table) of ImmunityAction,
    Select(Record::from_table) of SelectAction,
    Fire(read_fire) of FireAction,
    Place(read_place) of PlaceAction,
    Summon(read_summon) of SummonAction,
    Cue(Record::from_table) of CueAction,
}
