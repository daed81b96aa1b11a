//! Running lists of actions.

mod at_places;
mod context;
mod on_units;

use super::budget::spend_steps;
use super::functions::invoke;
use super::world::World;
use crate::base::{Result, Value};
use crate::content::{ActionCall, BuiltIn, Step};
use at_places::{do_cue, do_fire, do_place, do_select, do_summon};
use context::Context;
use on_units::{do_add_buff, do_change_resource, do_damage, do_heal, do_immunity, do_lock, do_move, do_remove_buff};

pub(super) fn run_steps(world: &mut World, steps: &[Step], args: &[Value]) -> Result<()> {
    steps.iter().flat_map(|step| &step.call).try_for_each(|call| perform_action(world, call, args))
}

pub(super) fn perform_action(world: &mut World, call: &ActionCall, args: &[Value]) -> Result<()> {
    perform_in(world, call, None, args)
}

fn perform_in(world: &mut World, call: &ActionCall, picked: Option<&Context>, args: &[Value]) -> Result<()> {
    spend_steps(world, 2)?;
    match call {
        ActionCall::Run(function) => invoke(world, *function, args).map(drop),
        ActionCall::Defined(action, own) => {
            // The hook's other arguments follow, so that an action in `on_hit` can see who was hit.
            let (context, rest) = args.split_first().unwrap_or((&Value::Nil, &[]));
            invoke(world, world.content.model(action).run, &[&[context.clone(), own.clone().into()], rest].concat())
                .map(drop)
        }
        ActionCall::BuiltIn(action) => match picked {
            Some(context) => do_built_in(world, action, context, args),
            None => Context::of(world, args).and_then(|context| do_built_in(world, action, &context, args)),
        },
    }
}

fn do_built_in(world: &mut World, action: &BuiltIn, context: &Context, args: &[Value]) -> Result<()> {
    match action {
        BuiltIn::Damage(action) => do_damage(world, action, context),
        BuiltIn::Heal(action) => do_heal(world, action, context),
        BuiltIn::AddBuff(action) => do_add_buff(world, action, context),
        BuiltIn::RemoveBuff(action) => do_remove_buff(world, action, context),
        BuiltIn::ChangeResource(action) => do_change_resource(world, action, context),
        BuiltIn::Move(action) => do_move(world, action, context),
        BuiltIn::Lock(action) => do_lock(world, action, context),
        BuiltIn::Immunity(action) => do_immunity(world, action, context),
        BuiltIn::Select(action) => do_select(world, action, context),
        BuiltIn::Fire(action) => do_fire(world, action, context),
        BuiltIn::Place(action) => do_place(world, action, context),
        BuiltIn::Summon(action) => do_summon(world, action, context),
        BuiltIn::Cue(action) => do_cue(world, action, context, args),
    }
}
